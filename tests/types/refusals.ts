// Checked by `tsc` and never run. Each `@ts-expect-error` fails the build if its line compiles.
import { refuse, type Mode, type Refusal, type SettingValues } from '../../src/engine';
import { entry } from '../../src/modes/catalogue';
import { card } from '../../src/modes/lone-number/card';
import type { Action, State } from '../../src/modes/lone-number/mode';
import type { ModeUi } from '../../src/kit/screens';

type Rules<Reason extends string> = Mode<
  State,
  Action,
  State,
  SettingValues,
  undefined,
  boolean,
  Reason
>;
type Ui<Reason extends string> = ModeUi<State, Action, Reason>;

declare const rules: Rules<never>;
declare const screens: Omit<Ui<never>, 'refusals'>;
declare const anyRefusal: Refusal;
declare function loads<Module>(): () => Promise<Module>;
const words = { en: 'No.', de: 'Nein.' };

export const rulesGiveOnlyListedReasons: Rules<'taken'>[] = [
  { ...rules, reduce: () => refuse('taken') },
  // @ts-expect-error The reason is not listed.
  { ...rules, reduce: () => refuse('other') },
  // @ts-expect-error Nor may `setup` give one that is not.
  { ...rules, setup: () => refuse('other') },
  // @ts-expect-error A helper cannot hide its reasons behind the bare type.
  { ...rules, reduce: () => anyRefusal },
];

export const screensCoverEveryReason: Ui<'taken' | 'twice' | 'late'>[] = [
  { ...screens, refusals: { taken: words, twice: 'silent' } },
  { ...screens, refusals: { taken: words, twice: words, late: 'silent' } },
  // @ts-expect-error One reason has no message.
  { ...screens, refusals: { taken: words } },
  // @ts-expect-error One message has no German.
  { ...screens, refusals: { taken: words, twice: { en: 'No.' } } },
  // @ts-expect-error One message has no reason.
  { ...screens, refusals: { taken: words, twice: words, other: words } },
  // @ts-expect-error There is no table.
  screens,
];

const listed = loads<{ mode: Rules<'taken' | 'twice'> }>();
export const catalogueMatchesScreensToRules = [
  entry(card, listed, loads<{ ui: Ui<'taken' | 'twice'> }>()),
  // @ts-expect-error The screens know fewer reasons than the rules.
  entry(card, listed, loads<{ ui: Ui<'taken'> }>()),
  // @ts-expect-error The screens list no reasons.
  entry(card, listed, loads<{ ui: ModeUi<State, Action> }>()),
];

// @ts-expect-error A mode that lists no reasons cannot refuse.
export const unlisted: Mode<State, Action, State> = { ...rules, reduce: () => refuse('any') };
// @ts-expect-error Nor can it list every reason there is.
entry(card, loads<{ mode: Rules<string> }>(), loads<{ ui: Ui<string> }>());
