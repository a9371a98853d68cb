import type { VNode } from 'preact';
import { Badge, Confetti, Icon, nameOf, PlayerName, Timer } from '../../../ui';
import type { ScreenProps } from '../../../kit/screens';
import { soleWinner } from '../../../kit/copying/round';
import { CopyLayout, MarkedCopy, Original, PictureActions, shared } from '../../../kit/copying/ui';
import type { Action, ViewOf } from '../state';
import { wordingOf } from '../../../ui/phrases';
import { ScoreBadge, sidesOf } from './Score';
import { t } from './messages';

export function Result(screen: ScreenProps<ViewOf<'copycat-result'>, Action>): VNode {
  const { view, me, player, now } = screen;
  const { reference, copies } = view;
  const winner = soleWinner(copies);
  const bySpeed = winner !== null && copies[0]!.accuracy === copies[1]?.accuracy;
  const verdict =
    winner === null ? t.draw : winner === me ? t.youWin : t.wins({ name: nameOf(player(winner)) });
  const sound = me === null || winner === null ? 'reveal' : winner === me ? 'win' : 'lose';

  const [left, right] = sidesOf(screen).map(({ seat }) => {
    const copy = copies.find((candidate) => candidate.seat === seat);
    const name = (
      <>
        {seat === winner && <Icon name="crown" class="duel-crown" />}
        <PlayerName player={player(seat)} you={seat === me} />
      </>
    );
    return (
      copy && (
        <MarkedCopy
          key={seat}
          reference={reference.picture}
          copy={copy}
          name={name}
          label={shared.copyBy({ name: nameOf(player(seat)) })}
          winner={seat === winner}
          timeDigits={bySpeed ? 3 : 1}
        >
          <PictureActions
            screen={screen}
            picture={copy.picture}
            title={reference.title}
            author={seat}
          />
        </MarkedCopy>
      )
    );
  });
  return (
    <>
      <CopyLayout class="duel-result" sound={sound}>
        <div>
          <h2 class="copy-verdict">{verdict}</h2>
          {bySpeed && <p class="copy-details">{t.bySpeed}</p>}
        </div>
        <div class="duel-pictures">
          {left}
          <Original picture={reference.picture}>
            <p class="copy-subject">{wordingOf(reference.title)}</p>
          </Original>
          {right}
        </div>
        <div class="copy-footer">
          <Badge>{shared.round({ round: view.round })}</Badge>
          <ScoreBadge view={view} me={me} />
          <Timer endsAt={view.endsAt} now={now} quiet />
        </div>
      </CopyLayout>
      {winner !== null && winner === me && <Confetti />}
    </>
  );
}
