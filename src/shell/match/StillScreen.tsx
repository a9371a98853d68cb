import type { VNode } from 'preact';
import type { MatchView } from '../../room';
import { Boundary } from '../page/Notice';
import { tallyAfter } from '../results/counting';
import { modeIfLoaded } from '../modes/modes';
import { playerFinder } from '../session/players';
import { showRefusal } from '../session/refusals';
import type { RoomProps } from '../visit/context';

/** The last screen of a match that is over. Nothing on it reaches the rules. */
export function StillScreen({ context, match }: RoomProps & { match: MatchView }): VNode {
  const ui = modeIfLoaded(match.mode)?.ui;
  const { ranking, forfeits, until } = match.ending!;
  return (
    <div class="match">
      <div class="stage" data-held tabIndex={0}>
        <Boundary retryOn={match.id}>
          {ui && (
            <ui.Screen
              view={match.view}
              me={ranking.some((row) => row.seat === context.me) ? context.me : null}
              isOwner={false}
              ownsRoom={context.runsGames}
              isAlone={context.visit.kind === 'solo'}
              isOver
              tv={context.tv}
              matchId={match.id}
              player={playerFinder(context.room.members, forfeits)}
              result={match.ending}
              bests={tallyAfter(match.id)?.before.bests ?? {}}
              now={() => until}
              send={async () => showRefusal('late')}
              quit={() => {}}
            />
          )}
        </Boundary>
      </div>
    </div>
  );
}
