import { isFault } from '../../../../words/answers/verdict';
import type { View } from '../model/view';
import type { WordScreens } from './parts/contract';
import { t } from './messages';

function describeWord({ question, reveal, solution }: View): string {
  if (reveal) {
    const verdict = reveal.judgement?.verdict;
    const fault = isFault(verdict) ? `${t.faults[verdict]}. ` : '';
    return fault + t.answerWas({ answer: solution!.answer });
  }
  const choices = question!.choices.filter((text) => text !== null);
  return [
    `${question!.prompt} ${question!.hint}`.trim(),
    ...choices.map((text, place) => `${place + 1}: ${text}`),
  ].join('. ');
}

/** What a screen reader hears at each step. */
export function describe(screens: WordScreens, view: View): string {
  if (view.question) return `${screens.heading(view)}. ${describeWord(view)}`;
  if (view.phase === 'teams' || view.phase === 'tables') return screens.heading(view);
  return view.phase === 'results' ? t.results : t.getReady;
}
