import type { Reading } from '../../../words/import';
import { t } from './messages';

export const sideNames = ({ used }: Pick<Reading, 'used'>): string[] =>
  used.quiz ? [t.quizQuestion, t.quizAnswer] : [t.term, t.translation];
