import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Confetti, Figures, Icon, PlayerPicture, playSound, Podium, Timer } from '../../../ui';
import { asItCounts } from '../../../ui';
import { TooFewCells } from '../../../ui/drawing';
import { PodiumCardButton, Showcase } from '../../shared/ui';
import { pointsFor, titleOf } from '../standings';
import type { Row } from '../view';
import { captionOf } from './captions';
import { PromptLine, type PhaseProps } from './parts';
import { strings } from './strings';

function Statistics({ row }: { row: Row }): VNode {
  const t = strings();
  const duels = row.wins + row.losses;
  const figures: [string, string | number][] = [[t.place, row.place]];
  if (duels > 0)
    figures.push([t.rating, Math.round(row.rating)], [t.duelsWon, `${row.wins}/${duels}`]);
  if (row.votes !== null) figures.push([t.finaleVotes, row.votes]);
  return <Figures figures={figures} />;
}

export function NoEntries(): VNode {
  const t = strings();
  return (
    <div class="battle-empty">
      <Icon name="picture" />
      <h2>{t.nobodyDrew}</h2>
      <p class="muted">{t.nobodyDrewHint}</p>
    </div>
  );
}

export function Results(props: PhaseProps<'results'>): VNode {
  const { view, me, tv, isOwner, matchId, player, now, send } = props;
  const isOfSeveral = view.heats > 1;
  // With several prompts a place is worth points, and leaving counts only in the final standings.
  const rows = isOfSeveral ? view.rows : asItCounts(view.rows, player);
  const hasLeft = ({ seat }: Row): boolean => !isOfSeveral && !!player(seat).hasForfeited;
  const stayed = rows.filter((row) => !hasLeft(row));
  const mine = rows.find(({ seat }) => seat === me);
  const title = titleOf(view.prompt);
  const votes = rows.reduce((sum, row) => sum + row.wins + (row.votes ?? 0), 0);
  const t = strings();
  useEffect(() => playSound(!mine || mine.place <= 3 ? 'win' : 'reveal'), []);

  const podiumScore = (row: Row): string => {
    if (rows.length === 1) return t.unopposed;
    return row.votes === null ? captionOf(row, rows) : t.votes(row.votes);
  };
  const verdict =
    mine &&
    (isOfSeveral
      ? t.placeAndPoints(mine.place, pointsFor(mine.place, rows.length))
      : mine.place === 1
        ? t.youWon
        : t.yourPlace(mine.place, rows.length));
  const groups = [
    { heading: t.byVotes, members: stayed.filter((row) => row.votes !== null) },
    { heading: t.byDuels, members: stayed.filter((row) => row.votes === null) },
    { heading: t.leftEarly, members: rows.filter(hasLeft) },
  ].filter(({ members }) => members.length > 0);
  return (
    <div class="battle-results">
      <Confetti />
      <div class="battle-stage">
        <PromptLine
          label={isOfSeveral ? t.heat(view.heat, view.heats) : undefined}
          prompt={view.prompt}
        />
        <Podium
          ranking={rows}
          me={me}
          player={player}
          figure={({ picture, seat }) => <PlayerPicture picture={picture} seat={seat} />}
          detail={podiumScore}
        />
      </div>
      <div class="battle-gallery">
        <p class="battle-verdict">
          {verdict && <b>{verdict}</b>}
          {rows.length > 1 && <span class="muted">{t.totals(rows.length, votes)}</span>}
        </p>
        {me !== null && !mine && <TooFewCells />}
        <div class="battle-groups">
          {groups.map(({ heading, members }) => (
            <section key={heading}>
              {groups.length > 1 && <h3>{heading}</h3>}
              <Showcase
                items={members.map((row) => ({
                  ...row,
                  title,
                  caption: rows.length > 1 ? captionOf(row, members) : t.unopposed,
                  details: <Statistics row={row} />,
                }))}
                me={me}
                player={player}
                onHide={
                  isOwner ? (entry, hidden) => send({ type: 'hide', entry, hidden }) : undefined
                }
              />
            </section>
          ))}
        </div>
        <div class="battle-foot">
          <Timer endsAt={view.endsAt} now={now} totalMs={view.durationMs} quiet />
          {!tv && (
            <PodiumCardButton
              matchId={view.heat > 1 ? `${matchId}/${view.heat}` : matchId}
              title={title}
              ranking={rows}
              player={player}
            />
          )}
        </div>
      </div>
    </div>
  );
}
