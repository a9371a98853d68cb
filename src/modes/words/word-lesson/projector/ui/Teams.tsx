import type { VNode } from 'preact';
import { Button, Icon, playSound } from '../../../../../ui';
import type { Props } from '../../../shared/ui/parts/contract';
import { keepFocus, teamColour, useKey } from '../../../shared/ui/parts/helpers';
import type { ProjectorView } from '../rules';
import { t } from './messages';

/** The teams with the most points. None while nobody has one. */
export function leadersOf({ teams }: ProjectorView): number[] {
  const most = Math.max(1, ...teams.map(({ score }) => score));
  return [...teams.keys()].filter((team) => teams[team]!.score === most);
}

/** A tap or a team's number gives it a point. With Shift, the number takes one back. */
export function Teams({ view, send }: Props<ProjectorView>): VNode {
  const { teams } = view.own;
  const leaders = leadersOf(view.own);
  const best = Math.max(1, ...teams.map(({ score }) => score));
  function point(team: number, isGiven: boolean): void {
    playSound(isGiven ? 'correct' : 'pop');
    void send({ type: 'point', team, isGiven });
  }
  // By its place on the keyboard, since Shift changes a key's character.
  useKey(({ code, shiftKey }) => {
    const team = Number(/^(?:Digit|Numpad)(\d)$/.exec(code)?.[1]) - 1;
    if (teams[team]) point(team, !shiftKey);
  });
  return (
    <ul class="projector-teams" style={{ '--teams': teams.length }}>
      {teams.map(({ score, gained }, team) => {
        const values = { team: team + 1, score };
        return (
          <li key={team} style={{ ...teamColour(team), '--share': score / best }}>
            <button
              type="button"
              class="projector-team"
              aria-label={t.give(values)}
              data-repeats
              {...keepFocus}
              onClick={() => point(team, true)}
            >
              <span>
                {leaders.includes(team) && leaders.length < teams.length && <Icon name="crown" />}{' '}
                {t.team(values)}
              </span>
              <b key={score} class="pop-in">
                {score}
                {gained > 0 && !view.results && <ins>+{gained}</ins>}
              </b>
            </button>
            <Button
              variant="ghost"
              icon="minus"
              label={t.take(values)}
              disabled={score === 0}
              data-repeats
              {...keepFocus}
              onClick={() => point(team, false)}
            />
          </li>
        );
      })}
    </ul>
  );
}
