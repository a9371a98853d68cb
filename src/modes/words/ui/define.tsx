import type { ModeUi } from '../../screens';
import { picksOnly, WORD_SETTINGS } from '../settings';
import type { Action, Reason } from '../state';
import type { View } from '../view';
import { keep } from './keep';
import type { Look } from './look';
import { Play } from './Play';
import { Results } from './Results';
import { REFUSALS, strings } from './strings';
import { LobbyExtras } from './WordSource';
import './words.css';

function describe({ phase, question, reveal, solution }: View): string {
  const t = strings();
  if (!question) return phase === 'results' ? t.results : t.getReady;
  if (reveal) {
    const verdict = reveal.judgement?.verdict;
    const fault =
      verdict && verdict !== 'right' && verdict !== 'wrong' ? `${t.faults[verdict]}. ` : '';
    return `${fault}${t.rightAnswer}: ${solution!.answer}`;
  }
  const choices = question.choices.filter((text) => text !== null);
  return [
    `${question.prompt} ${question.hint}`.trim(),
    ...choices.map((text, place) => `${place + 1}: ${text}`),
  ].join('. ');
}

export function defineScreens<Shown>(own: Look<Shown>): ModeUi<View<Shown>, Action, Reason> {
  // The shared screens hand a mode's own part of the view back to it unread.
  const look = own as unknown as Look;
  return {
    Screen: (props) =>
      props.view.results ? <Results {...props} look={look} /> : <Play {...props} look={look} />,
    howTo: look.howTo,
    announce: (view) => (view.question ? `${look.heading(view)}. ` : '') + describe(view),
    refusals: REFUSALS,
    keep,
    LobbyExtras,
    unusedSettings: ({ settings, attachedLabel }) => [
      ...(attachedLabel === null ? [] : Object.keys(WORD_SETTINGS)),
      ...(picksOnly(settings) ? ['spelling'] : []),
    ],
  };
}
