import type { VNode } from 'preact';
import { isTyped } from '../../../../../words/decks/entry';
import { Choices, type ChoicesProps } from './Choices';
import { Typing } from './Typing';

/** The open question's choices, or its field. */
export const Answering = (props: ChoicesProps): VNode =>
  isTyped(props.view.question!) ? (
    <Typing {...props} />
  ) : (
    <Choices key={props.view.step} {...props} />
  );
