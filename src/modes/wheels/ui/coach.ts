import { preference } from '../../../ui';
import { other } from '../board';
import { leadingSymbol } from '../habits';
import { panelsAt } from '../panels';
import type { View } from '../state';
import { t } from './messages';

export const isTaught = preference('wheels-taught', false);

/** A device's first game against the easy bot is the lesson. */
export const isLesson = ({ own, bots }: View): boolean =>
  !!own && bots[other(own.side)] === 'easy' && !isTaught.value;

export const pickingTip = (view: View): string | null => (isLesson(view) ? t.coach.pick : null);

/** The first round has a tip for each move, and the next few have one each. */
export function roundTip(view: View): string | null {
  const { own, board, round, phase } = view;
  if (!own || !board || view.outcome || !isLesson(view)) return null;
  if (round > 1) {
    const foes = board[other(own.side)].heroes;
    const hasAssassin = foes.some(({ figurine }) => figurine === 'assassin');
    const later = [...t.coach.rounds, ...(hasAssassin ? [t.coach.assassin] : [])];
    return later[round - 2] ?? null;
  }
  if (phase !== 'spinning') return t.coach.reveal;
  const { spins, faces } = own.hand;
  if (spins > 1) return t.coach.last;
  if (faces)
    return t.coach.lock({ symbols: t.symbols[leadingSymbol(panelsAt(faces), ['S', 'D'])] });
  const [left, right] = board[own.side].heroes;
  return t.coach.start({ left: t.figurines[left.figurine], right: t.figurines[right.figurine] });
}
