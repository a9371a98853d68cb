import type { Mode, ModeCard } from '../engine';
import { card as copyCatSolo } from './copy-cat-solo/card';
import { card as copyCat } from './copy-cat/card';
import { card as copycatRoyale } from './copycat-royale/card';
import { cupCard } from './cup/card';
import { card as pixelBattle } from './pixel-battle/card';
import { card as pixelBluff } from './pixel-bluff/card';
import { card as pixelImpostor } from './pixel-impostor/card';
import { card as pixelTelephone } from './pixel-telephone/card';
import { card as pixelGuesser } from './pixel-guesser/card';
import { card as punchline } from './punchline/card';
import type { ModeUi, Unfinished } from '../kit/screens';
import { card as wheels } from './wheels/card';
import { card as wheelsLadder } from './wheels/ladder/card';
import * as words from './words/cards';
import { card as pixelSurvivor } from './pixel-survivor/card';
import { card as zombiePixel } from './zombie-pixel/card';

export interface CatalogueEntry {
  card: ModeCard;
  rules(): Promise<{ mode: Mode }>;
  screens(): Promise<{ ui: ModeUi }>;
  /** For a solo mode that keeps saves of its own. The app saves the matches of all others. */
  saves?(): Promise<{ unfinished(): Promise<Unfinished[]> }>;
}

type AnyView = { phase: string };
type AnyAction = { type: string };
type Rules<Settings, Reason extends string> = Mode<
  unknown,
  AnyAction,
  AnyView,
  Settings,
  unknown,
  unknown,
  Reason
>;
type Screens<Settings, Reason extends string> = string extends Reason
  ? never
  : ModeUi & Pick<ModeUi<AnyView, AnyAction, Reason, Settings>, 'refusals' | 'settingLabels'>;

/** Does not compile unless the screens have words for every setting and every reason of the rules. */
export function entry<Settings extends object, Reason extends string>(
  card: ModeCard,
  rules: () => Promise<{ mode: Rules<Settings, Reason> }>,
  screens: () => Promise<{ ui: NoInfer<Screens<Settings, Reason>> }>,
  saves?: CatalogueEntry['saves'],
): CatalogueEntry {
  return { card, rules: rules as CatalogueEntry['rules'], screens, saves };
}

/** A knockout tournament in a game for two. `unused` are its settings that a cup has no use for. */
function cup(duel: CatalogueEntry, unused: string[] = []): CatalogueEntry {
  const card = cupCard(duel.card);
  return {
    card,
    async rules() {
      const [{ cupOf }, { mode }] = await Promise.all([import('./cup/mode'), duel.rules()]);
      return { mode: cupOf(card, mode) };
    },
    async screens() {
      const [{ cupScreens }, { ui }] = await Promise.all([import('./cup/ui'), duel.screens()]);
      return { ui: cupScreens(card, ui, unused) };
    },
  };
}

// prettier-ignore
const copyCatEntry = entry(copyCat, () => import('./copy-cat/mode'), () => import('./copy-cat/ui'));
// prettier-ignore
const wheelsEntry = entry(wheels, () => import('./wheels/mode'), () => import('./wheels/ui'));

// prettier-ignore
export const CATALOGUE: readonly CatalogueEntry[] = [
  entry(pixelBattle, () => import('./pixel-battle/mode'), () => import('./pixel-battle/ui')),
  copyCatEntry,
  entry(copyCatSolo, () => import('./copy-cat-solo/mode'), () => import('./copy-cat-solo/ui')),
  entry(copycatRoyale, () => import('./copycat-royale/mode'), () => import('./copycat-royale/ui')),
  entry(pixelGuesser, () => import('./pixel-guesser/mode'), () => import('./pixel-guesser/ui')),
  entry(pixelTelephone, () => import('./pixel-telephone/mode'), () => import('./pixel-telephone/ui')),
  entry(pixelBluff, () => import('./pixel-bluff/mode'), () => import('./pixel-bluff/ui')),
  entry(pixelImpostor, () => import('./pixel-impostor/mode'), () => import('./pixel-impostor/ui')),
  entry(punchline, () => import('./punchline/mode'), () => import('./punchline/ui')),
  entry(zombiePixel, () => import('./zombie-pixel/mode'), () => import('./zombie-pixel/ui')),
  entry(pixelSurvivor, () => import('./pixel-survivor/mode'), () => import('./pixel-survivor/ui'), () => import('./pixel-survivor/ui/unfinished')),
  wheelsEntry,
  entry(wheelsLadder, () => import('./wheels/ladder/mode'), () => import('./wheels/ladder/ui')),
  entry(words.tvQuizCard, () => import('./words/tv-quiz/rules'), () => import('./words/tv-quiz/ui')),
  entry(words.raceToTopCard, () => import('./words/race-to-top/rules'), () => import('./words/race-to-top/ui')),
  entry(words.chainLinkCard, () => import('./words/chain-link/rules'), () => import('./words/chain-link/ui')),
  entry(words.eliminationCard, () => import('./words/elimination/rules'), () => import('./words/elimination/ui')),
  entry(words.wordCoopCard, () => import('./words/word-coop/rules'), () => import('./words/word-coop/ui')),
  entry(words.wordSoloCard, () => import('./words/word-solo/rules'), () => import('./words/word-solo/ui'), () => import('./words/word-solo/ui/home')),
  entry(words.wordLessonCard, () => import('./words/word-lesson/rules'), () => import('./words/word-lesson/ui')),
  entry(words.wordProjectorCard, () => import('./words/word-lesson/projector/rules'), () => import('./words/word-lesson/projector/ui')),
  entry(words.wordTeamsCard, () => import('./words/word-teams/rules'), () => import('./words/word-teams/ui')),
  cup(wheelsEntry),
  cup(copyCatEntry, ['rematchSeconds']),
];

export const findMode = (id: string): CatalogueEntry | undefined =>
  CATALOGUE.find(({ card }) => card.id === id);

export function requireMode(id: string): CatalogueEntry {
  const found = findMode(id);
  if (!found) throw new Error(`No mode is called ${id}`);
  return found;
}

export const loadRules = async (id: string): Promise<Mode> => (await requireMode(id).rules()).mode;
