import type { VNode } from 'preact';
import { CellPicture, useFile } from '../../../../../kit/media/ui';
import { writtenIn } from '../../../../../ui/words/languages';
import type { KindScreen, PromptProps } from './kind';
import { Recording, TextPrompt } from './KindText';
import { t } from '../messages';

/** The word that the picture stands for is there for a screen reader, and for a photo that is missing. */
function Prompt(props: PromptProps): VNode {
  const { prompt, hint, picture, sound } = props.cue;
  const isMissing = useFile(picture!.kind === 'photo' ? picture!.file : undefined) === null;
  if (isMissing && prompt)
    return <TextPrompt {...props} cue={{ ...props.cue, picture: undefined }} />;
  return (
    <div class="words-asked" data-kind="picture">
      <h2 class="words-prompt pop-in">
        <CellPicture picture={picture!} class="words-picture" />
        <span class="sr-only" {...writtenIn(props.lang, prompt)}>
          {prompt} {hint}
        </span>
      </h2>
      {sound && <Recording {...props} />}
    </div>
  );
}

export const picture: KindScreen = { Prompt, tasks: () => t.tasks.picture };
