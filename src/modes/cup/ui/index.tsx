import type { VNode } from 'preact';
import * as v from 'valibot';
import type { ModeCard } from '../../../engine';
import type { ModeUi, ScreenProps } from '../../../kit/screens';
import { RecordSchema, type Action, type View } from '../state';
import { CupResults } from './Results';
import { BigRound, Round } from './Round';
import { roundName } from './wording';
import { t } from './messages';
import './cup.css';
import './bracket.css';
import './duels.css';
import './table.css';

/** The cup around a duel's own screens. `unused` are the duel's settings that a cup has no use for. */
export function cupScreens(
  card: ModeCard,
  duel: ModeUi,
  unused: string[],
): ModeUi<View, Action, 'predictions-closed' | 'still-playing'> {
  function Screen(props: ScreenProps<View, Action>): VNode {
    if (props.view.phase === 'results') return <CupResults {...props} duel={duel} />;
    const Shown = props.tv ? BigRound : Round;
    return <Shown key={props.view.round} {...props} duel={duel} />;
  }
  return {
    Screen,
    revealsItself: true,
    announce: (view) =>
      view.phase === 'results'
        ? t.over
        : `${roundName(view, view.round)}. ${view.phase === 'draw' ? t.bracket : t.duels}`,
    howTo: {
      art: [duel.howTo.art[0], duel.howTo.art[2], card.art],
      lines: () => [duel.howTo.lines()[0], duel.howTo.lines()[2], t.howTo],
    },
    settingLabels: duel.settingLabels,
    refusals: () => ({ ...duel.refusals(), ...t.refusals }),
    async keep(records, matchId, isOwnOnly) {
      if (!v.is(RecordSchema, records)) return;
      for (const { table, record } of records)
        await duel.keep?.(record, `${matchId}/${table}`, isOwnOnly);
    },
    lobby: {
      unusedSettings: (lobby) => [...unused, ...(duel.lobby?.unusedSettings?.(lobby) ?? [])],
    },
  };
}
