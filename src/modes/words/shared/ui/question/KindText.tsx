// A word to translate, and a quiz question. The other kinds build on their parts.
import type { ComponentChildren, VNode } from 'preact';
import { CellPicture } from '../../../../../kit/media/ui';
import { Button, toast } from '../../../../../ui';
import { writtenIn } from '../../../../../ui/words/languages';
import { keepFocus } from '../parts/helpers';
import type { KindScreen, PromptProps } from './kind';
import { Speak, Spelled } from './Spelled';
import { useSound } from './useSound';
import { t } from '../messages';

/** How often a sound plays by itself. Nobody can ask a big screen to say it again. */
export const timesPlayed = ({ speaker, solution }: PromptProps): number =>
  solution ? 0 : { device: 1, screen: 2, elsewhere: 0, 'on-request': 0 }[speaker];

/** The button for the recording that goes with a prompt. */
export function Recording(props: PromptProps): VNode | null {
  const { play, isLoading, problem } = useSound(props.cue.sound, '', null, timesPlayed(props));
  if (props.speaker === 'elsewhere' && !props.solution) return null;
  return (
    <Button
      variant="ghost"
      icon="sound"
      label={t.listening.play}
      disabled={isLoading}
      {...keepFocus}
      onClick={() => (problem === 'unable' ? toast(t.listening.unplayable) : play())}
    />
  );
}

/** A prompt's text with its picture and its sound. `children` may mark the text up. */
export function TextPrompt(props: PromptProps & { children?: ComponentChildren }): VNode {
  const { cue, lang, speaker, children } = props;
  const { prompt, hint, picture, sound } = cue;
  return (
    <>
      {picture && <CellPicture picture={picture} class="words-picture" />}
      <div class="words-asked" data-kind={cue.kind}>
        {prompt && (
          <h2 class="words-prompt pop-in">
            <Spelled text={prompt} lang={lang}>
              {children}
            </Spelled>
          </h2>
        )}
        {sound ? (
          <Recording {...props} />
        ) : (
          speaker !== 'screen' && prompt && !children && <Speak text={prompt} lang={lang} />
        )}
      </div>
      {hint && (
        <p class="words-hint" {...writtenIn(lang, hint)}>
          ({hint})
        </p>
      )}
    </>
  );
}

export const translate: KindScreen = { Prompt: TextPrompt, tasks: () => t.tasks.translate };

export const quiz: KindScreen = { Prompt: TextPrompt, tasks: () => t.tasks.quiz };
