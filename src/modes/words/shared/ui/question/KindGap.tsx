import type { VNode } from 'preact';
import { language } from '../../../../../ui';
import { fillsOf, GAP } from '../../../../../words/kind';
import type { KindScreen, PromptProps } from './kind';
import { TextPrompt } from './KindText';
import { t } from '../messages';

/** All gaps have one width, which tells nothing of the answer's. */
function Prompt(props: PromptProps): VNode {
  const { cue, solution } = props;
  const fills = solution && fillsOf(cue.prompt, solution.answer);
  const [first, ...rest] = cue.prompt.split(GAP);
  return (
    <TextPrompt {...props}>
      {first}
      {rest.map((piece, gap) => (
        <>
          {fills ? (
            <ins class="words-gap">{fills[gap]}</ins>
          ) : (
            <span class="words-gap" role="img" aria-label={t.gap} lang={language.value} />
          )}
          {piece}
        </>
      ))}
    </TextPrompt>
  );
}

export const gap: KindScreen = {
  Prompt,
  tasks: () => t.tasks.gap,
  readOut: ({ prompt }) => prompt.split(GAP).join('…'),
};
