// Words for the settings and the refusals that several games have. A game spreads them into its own.
import { MIN_PAINTED } from '../../../pixels/picture';
import { MIN_DRAW_MS, type SubmissionRefusal } from '../../../pixels/submission';
import { LANGUAGE_CODES, LANGUAGES, type InterfaceLanguage } from '../../../text/languages';
import type { RefusalMessages } from '../../screens';
import { MAX_LINE_LENGTH, type WritingRefusal } from '../../writing';
import { t } from './messages';

type Shared = typeof t.settings;

const OWN_NAMES = Object.fromEntries(
  LANGUAGE_CODES.map((code) => [code, LANGUAGES[code].name]),
) as Record<InterfaceLanguage, string>;

/** Two settings have a second key, because rooms have stored them under either. */
export const sharedSettingLabels = (): Shared & {
  canvasSize: Shared['canvas'];
  resultsSeconds: Shared['resultSeconds'];
  writingLanguage: { options: typeof OWN_NAMES };
} => ({
  ...t.settings,
  canvasSize: t.settings.canvas,
  resultsSeconds: t.settings.resultSeconds,
  writingLanguage: { ...t.settings.writingLanguage, options: OWN_NAMES },
});

export const drawingRefusals = (): RefusalMessages<SubmissionRefusal> => ({
  ...t.drawingRefusals,
  'too-few-cells': t.drawingRefusals['too-few-cells']({ cells: MIN_PAINTED }),
  'too-early': t.drawingRefusals['too-early']({ seconds: MIN_DRAW_MS / 1000 }),
});

export const writingRefusals = (): RefusalMessages<WritingRefusal> => ({
  ...t.writingRefusals,
  'too-long': t.writingRefusals['too-long']({ length: MAX_LINE_LENGTH }),
  'not-asked': 'silent',
  'already-written': 'silent',
});
