import type { Cue } from '../../../../../words/decks/cue';
import { isTyped } from '../../../../../words/decks/entry';
import type { QuestionKind } from '../../../../../words/kind';
import type { ShownQuestion } from '../../model/view';
import type { KindScreen } from './kind';
import { gap } from './KindGap';
import { listen } from './KindListen';
import { order } from './KindOrder';
import { picture } from './KindPicture';
import { quiz, translate } from './KindText';

const KINDS: { [Kind in QuestionKind]: KindScreen | KindScreen<Cue & { kind: Kind }> } = {
  translate,
  quiz,
  picture,
  listen,
  gap,
  order,
};

export const screenOf = ({ kind }: Cue): KindScreen => KINDS[kind] as KindScreen;

export const taskOf = (question: ShownQuestion): string =>
  screenOf(question).tasks()[isTyped(question) ? 'type' : 'pick'];

export const readOut = (question: ShownQuestion): string =>
  screenOf(question).readOut?.(question, question.from) ??
  `${question.prompt} ${question.hint}`.trim();
