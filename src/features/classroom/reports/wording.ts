import type { SavedReport } from '../shelves/reports';
import { percentage } from '../../../ui';
import type { Score } from '../../../words/reports/gradebook';
import { modeName } from '../../../shell/modes/names';
import { t } from './messages';

export const percentOf = ({ right, asked }: Score): string =>
  asked > 0 ? `${percentage(right, asked)} %` : '–';

export const gameOf = ({ mode }: SavedReport): string => modeName(mode);

export const listOf = ({ listName }: SavedReport): string => listName ?? t.builtIn;
