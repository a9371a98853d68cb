// Checked by `tsc` and never run. Each `@ts-expect-error` fails the build if its line compiles.
import { refuse, type Mode, type Refusal } from '../../src/engine';
import { entry } from '../../src/modes/catalogue';
import { card } from '../../src/modes/lone-number/card';
import type { Action, State } from '../../src/modes/lone-number/mode';
import type { ModeUi } from '../../src/kit/screens';

type Rules<Reason extends string, Settings = object> = Mode<
  State,
  Action,
  State,
  Settings,
  undefined,
  boolean,
  Reason
>;
type Ui<Reason extends string> = ModeUi<State, Action, Reason>;

declare const rules: Rules<never>;
declare const screens: Omit<Ui<never>, 'refusals'>;
declare const anyRefusal: Refusal;
declare function loads<Module>(): () => Promise<Module>;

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
  { ...screens, refusals: () => ({ taken: 'No.', twice: 'silent' }) },
  { ...screens, refusals: () => ({ taken: 'No.', twice: 'No.', late: 'silent' }) },
  // @ts-expect-error One reason has no message.
  { ...screens, refusals: () => ({ taken: 'No.' }) },
  // @ts-expect-error One message has not been given its values.
  { ...screens, refusals: () => ({ taken: 'No.', twice: ({ max }: { max: number }) => `${max}` }) },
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

type Chosen = { seconds: number; size: 'small' | 'large' };
type Labelled<Settings> = ModeUi<State, Action, never, Settings>;
const label = 'Label';

type Labels = ReturnType<Labelled<Chosen>['settingLabels']>;
export const screensLabelEverySetting: Labels[] = [
  { seconds: { label }, size: { label, options: { small: label, large: label } } },
  // @ts-expect-error One setting has no label.
  { size: { label, options: { small: label, large: label } } },
  // @ts-expect-error One option has no label.
  { seconds: { label }, size: { label, options: { small: label } } },
];

const withSettings = loads<{ mode: Rules<never, Chosen> }>();
export const catalogueMatchesLabelsToSettings = [
  entry(card, withSettings, loads<{ ui: Labelled<Chosen> }>()),
  // @ts-expect-error The screens know fewer settings than the rules.
  entry(card, withSettings, loads<{ ui: Labelled<{ seconds: number }> }>()),
  // @ts-expect-error The screens list no settings.
  entry(card, withSettings, loads<{ ui: Ui<never> }>()),
];
