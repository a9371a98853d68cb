import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import {
  Avatar,
  Button,
  classes,
  Confetti,
  hiddenSeats,
  Icon,
  language,
  PixelArt,
  PlayerName,
} from '../../../ui';
import { LastResults } from '../../../shell/lobby/LastResults';
import { TeamTable } from '../plan/PartyTable';
import { planning } from '../plan/planning';
import { TeamMark } from '../plan/teams';
import { rowsToShow } from '../plan/anonymous';
import type { RoomProps } from '../../../shell/visit/context';
import { useStinger } from '../../../shell/match/Music';
import { Slot } from '../../../shell/feature';
import { summaryOf, type NightSummary } from './night-summary';
import { t } from './messages';
import './finale.css';

const DRUMROLL_MS = 2500;
const FACES_SHOWN = 5;
/** Nobody can scroll a big screen, so it turns the pages of a long list by itself. */
const TV_PAGE = { rows: 6, ms: 6000 };

/** The end of a party night: its champion, an award for everyone, and its best pictures. */
export function Finale({ context }: RoomProps): VNode {
  const night = useMemo(
    () => summaryOf(context),
    [context.room.party, context.player, language.value, hiddenSeats.value],
  );
  const { champion, pictures } = night;
  const [isTold, setTold] = useState(champion === null);
  useEffect(() => {
    const timer = setTimeout(setTold, DRUMROLL_MS, true);
    return () => clearTimeout(timer);
  }, []);
  useStinger(context, isTold ? 'champion' : 'drumroll');
  const keepPoster = async (): Promise<void> => (await import('./poster')).offerPoster(night);
  return (
    <div class={classes('finale party-finale', isTold && 'rays')}>
      <div class="finale-scroll" tabIndex={0}>
        <section class="finale-champion" aria-live="polite">
          <h2>{night.title}</h2>
          {!champion && <p>{t.nobody}</p>}
          {champion && !isTold && <p class="finale-secret">?</p>}
          {champion && isTold && (
            <>
              <Confetti pieces={120} />
              <Icon name="crown" class="podium-crown" />
              <div class="finale-faces">
                {champion.players.slice(0, FACES_SHOWN).map((player) => (
                  <Avatar key={player.id} player={player} size="100%" />
                ))}
              </div>
              <p class="finale-name" data-champion>
                <bdi>{champion.name}</bdi>
              </p>
              <p>{t.points({ points: champion.points })}</p>
              {context.room.party!.teams.length > 0 && <TeamTable context={context} />}
            </>
          )}
        </section>
        {isTold && <Honours context={context} honours={[...rowsToShow(context, night.honours)]} />}
        {isTold && pictures.length > 0 && (
          <ul class="finale-pictures" aria-label={t.pictures}>
            {pictures.map(({ picture, caption, artist }, index) => (
              <li key={index} style={{ '--order': index }}>
                <PixelArt board art={picture} label={caption} />
                <bdi>{caption}</bdi>
                <PlayerName player={artist} />
              </li>
            ))}
          </ul>
        )}
      </div>
      <div class="chips finale-controls" inert={!isTold}>
        {!context.tv && champion && (
          <Button variant="action" size="sm" icon="download" onClick={keepPoster}>
            {t.poster}
          </Button>
        )}
        {!context.tv && <LastResults context={context} />}
        <Slot name="resultButtons" context={context} />
        {context.runsGames && (
          <>
            <Button variant="brand" size="sm" icon="trophy" onClick={() => (planning.value = true)}>
              {t.again}
            </Button>
            <Button size="sm" onClick={() => context.ask({ type: 'playlist', modes: [] })}>
              {t.done}
            </Button>
          </>
        )}
      </div>
    </div>
  );
}

function Honours({ context, honours }: RoomProps & Pick<NightSummary, 'honours'>): VNode {
  const pages = context.tv ? Math.ceil(honours.length / TV_PAGE.rows) : 1;
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    if (pages < 2) return;
    const timer = setInterval(() => setTurns((count) => count + 1), TV_PAGE.ms);
    return () => clearInterval(timer);
  }, [pages]);
  const first = (turns % pages) * TV_PAGE.rows;
  const shown = pages > 1 ? honours.slice(first, first + TV_PAGE.rows) : honours;
  return (
    <ol class="finale-honours" aria-label={t.awards}>
      {shown.map(({ player, team, place, points, award }, index) => (
        <li
          key={player.id}
          class={classes('ranking-row', `place-${place}`, player.id === context.me && 'ranking-me')}
          style={{ '--order': Math.min(index, 10) * 6 }}
        >
          {team === null ? (
            <span class="ranking-place">{place ?? '–'}</span>
          ) : (
            <TeamMark team={team} />
          )}
          <Avatar player={player} size="2.25em" />
          <div>
            <PlayerName player={player} you={player.id === context.me} />
            {award && (
              <p data-award>
                <b>{award[0]}</b> <span class="muted">{award[1]}</span>
              </p>
            )}
          </div>
          <span class="ranking-score">{points}</span>
        </li>
      ))}
    </ol>
  );
}
