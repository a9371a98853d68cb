import type { ComponentChildren } from 'preact';
import { inLanguage } from '../../../../ui/words/inLanguage';
import { isFault } from '../../../../words/answers/verdict';
import type { View } from '../model/view';
import type { WordScreens } from './parts/contract';
import { readOut, taskOf } from './question/kinds';
import { readableChoices } from './parts/helpers';
import { t } from './messages';

function describeWord({ question, reveal, solution }: View): ComponentChildren {
  const [asked, answer] = [inLanguage(question!.from), inLanguage(question!.to)];
  if (reveal) {
    const verdict = reveal.judgement?.verdict;
    const fault = isFault(verdict) ? `${t.faults[verdict]}. ` : '';
    return [fault, t.answerWas({ answer: solution!.answer, word: answer })];
  }
  return [
    question!.kind !== 'translate' && `${taskOf(question!)}. `,
    asked(readOut(question!)),
    ...readableChoices(question!).map(({ text, label }) => [`. ${label}: `, answer(text)]),
  ];
}

/** What a screen reader hears at each step. */
export function describe(screens: WordScreens, view: View): ComponentChildren {
  if (view.question) return [`${screens.heading(view)}. `, describeWord(view)];
  if (view.phase === 'teams' || view.phase === 'tables') return screens.heading(view);
  return view.phase === 'results' ? t.results : t.getReady;
}
