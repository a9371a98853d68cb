import { defineStrings, preference } from '../../../ui';
import { other } from '../board';
import { leadingSymbol } from '../habits';
import { panelsAt } from '../panels';
import type { View } from '../state';
import { strings } from './strings';

export const isTaught = preference('wheels-taught', false);

const tips = defineStrings({
  en: {
    pick: 'Tip: Warrior and Archer are a good first team.',
    start: (left: string, right: string) =>
      `Bring the other crown to 0. Squares charge your ${left}, Diamonds your ${right}. Press Spin.`,
    lock: (symbols: string) =>
      `Press a drum to lock it. The first two of a symbol give nothing, so keep your ${symbols} and spin for more.`,
    last: 'Under the drums you see what they give. Confirm, or use your last spin.',
    reveal: 'Now both results play out. The book at the top explains every step.',
    assassin:
      'A dagger under the drums means that their Assassin may take the energy before your hero acts.',
    rounds: [
      'A hero acts when its energy boxes are full. Spare energy is lost, so spin for what is missing.',
      'Three or more Hammers build a bulwark. It stops low shots, and crumbles by 1 each round.',
      'Starred panels give 1 XP and acting gives 2. At 10 XP a hero rises in rank; at Gold it throws a bomb.',
      'Watch the enemy’s energy, and build before it fills. Press any hero’s plate to see its card.',
    ],
  },
  de: {
    pick: 'Tipp: Krieger und Schützin sind ein guter Anfang.',
    start: (left, right) =>
      `Bring die andere Krone auf 0. Quadrate laden ${left}, Rauten ${right}. Drück auf Drehen.`,
    lock: (symbols) =>
      `Drück eine Walze, um sie festzuhalten. Ein Symbol zählt erst ab dem dritten: Behalte die ${symbols} und dreh weiter.`,
    last: 'Unter den Walzen steht, was sie bringen. Drück Fertig oder dreh ein letztes Mal.',
    reveal: 'Jetzt werden beide Ergebnisse ausgespielt. Das Buch oben erklärt jeden Schritt.',
    assassin: 'Ein Dolch unter den Walzen heißt: Der Assassine kann die Energie noch rauben.',
    rounds: [
      'Ein Held legt los, wenn seine Energie voll ist. Überschuss verfällt, also dreh auf das, was fehlt.',
      'Ab drei Hämmern wächst deine Mauer. Sie hält tiefe Schüsse auf und bröckelt jede Runde um 1.',
      'Sternfelder geben 1 EP, Aktionen 2. Mit 10 EP steigt ein Held auf; bei Gold wirft er eine Bombe.',
      'Achte auf die Energie der Gegner und bau rechtzeitig. Drück auf ein Heldenschild, um die Karte zu sehen.',
    ],
  },
});

/** A device's first game against the easy bot is the lesson. */
export const isLesson = ({ own, bots }: View): boolean =>
  !!own && bots[other(own.side)] === 'easy' && !isTaught.value;

export const pickingTip = (view: View): string | null => (isLesson(view) ? tips().pick : null);

/** The first round has a tip for each move, and the next few have one each. */
export function roundTip(view: View): string | null {
  const { own, board, round, phase } = view;
  if (!own || !board || view.outcome || !isLesson(view)) return null;
  const t = strings();
  if (round > 1) {
    const foes = board[other(own.side)].heroes;
    const hasAssassin = foes.some(({ figurine }) => figurine === 'assassin');
    const later = [...tips().rounds, ...(hasAssassin ? [tips().assassin] : [])];
    return later[round - 2] ?? null;
  }
  if (phase !== 'spinning') return tips().reveal;
  const { spins, faces } = own.hand;
  if (spins > 1) return tips().last;
  if (faces) return tips().lock(t.symbols[leadingSymbol(panelsAt(faces), ['S', 'D'])]);
  const [left, right] = board[own.side].heroes;
  return tips().start(t.figurines[left.figurine], t.figurines[right.figurine]);
}
