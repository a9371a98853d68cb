import type { VNode } from 'preact';
import { Button, classes, Icon, PlayerName, Timer } from '../../../ui';
import type { ScreenProps } from '../../../kit/screens';
import { themePhrase } from '../../../pixels/words';
import { wordingOf } from '../../../ui/phrases';
import type { Mask } from '../hints';
import type { Action } from '../state';
import type { View, ViewOf } from '../view';
import { t } from './messages';

export type PhaseProps<Phase extends View['phase']> = ScreenProps<ViewOf<Phase>, Action>;

/** The time that this phase has left, and the turn's number until a hint of the theme takes its place. */
export function Clock(props: { view: View; now(): number; quiet?: boolean }): VNode {
  const { turn, turns, startsAt, endsAt } = props.view;
  const theme = props.view.phase === 'guessing' && !props.view.word && props.view.theme;
  return (
    <div class="guesser-clock">
      <Timer endsAt={endsAt} now={props.now} totalMs={endsAt - startsAt} quiet={props.quiet} />
      {theme ? (
        <span key="theme" class="guesser-theme pop-in" role="status">
          {wordingOf(themePhrase(theme))}
        </span>
      ) : (
        <span class="muted">{t.turn({ turn, turns })}</span>
      )}
    </div>
  );
}

const MOST_IN_STRIP = 3;

/** The leaders and the viewer in one line, where there is no room for the whole ranking. */
export function ScoreStrip({ view, me, player }: PhaseProps<'guessing'>): VNode {
  const own = view.ranking.findIndex(({ seat }) => seat === me);
  const leaders = own >= MOST_IN_STRIP ? MOST_IN_STRIP - 1 : MOST_IN_STRIP;
  const rows = view.ranking.filter((_, index) => index < leaders || index === own);
  return (
    <ol class="guesser-strip" aria-label={t.scores}>
      {rows.map(({ seat, place, score }) => (
        <li key={seat} class={classes(seat === me && 'guesser-strip-me')}>
          <span class="muted">{place}.</span>
          <PlayerName player={player(seat)} />
          <b key={score} class="pop-in">
            {score}
          </b>
        </li>
      ))}
    </ol>
  );
}

/** Tells a player who missed a turn why they get no other, and lets them back in. */
export function Skipped({ send }: Pick<ScreenProps<View, Action>, 'send'>): VNode {
  return (
    <div class="banner tone-warning">
      <Icon name="clock" />
      <p role="status">{t.skipped}</p>
      <Button size="sm" variant="primary" onClick={() => send({ type: 'rejoin' })}>
        {t.rejoin}
      </Button>
    </div>
  );
}

/** A blank for each hidden letter. It shrinks to keep a long word on one or two lines. */
export function Blanks({ mask, isRightToLeft }: { mask: Mask; isRightToLeft: boolean }): VNode {
  const count = mask.filter((character) => character !== ' ' && character !== '-').length;
  const hinted = mask.some((character) => character !== null && /[\p{L}\p{N}]/u.test(character));
  const shown = mask.map((character) => character ?? t.blank).join(', ');
  return (
    <p
      class="guesser-blanks clear-type"
      dir={isRightToLeft ? 'rtl' : 'ltr'}
      style={{ '--letters': Math.min(mask.length, 20) + 2 }}
      role="img"
      aria-label={hinted ? t.lettersShown({ count, shown }) : t.letters({ count })}
    >
      {mask.map((character, index) => (
        <span
          key={`${index}${character}`}
          class={
            character === ' ' ? undefined : character ? 'guesser-letter pop-in' : 'guesser-letter'
          }
        >
          {character}
        </span>
      ))}
      <small>{count}</small>
    </p>
  );
}
