import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Icon } from '../../../../../ui';
import { languageName, writtenIn } from '../../../../../ui/words/languages';
import type { Cue } from '../../../../../words/decks/cue';
import { keepFocus } from '../parts/helpers';
import type { KindScreen, PromptProps } from './kind';
import { timesPlayed } from './KindText';
import { voiceOf } from '../../../../../kit/speech/ui';
import { Spelled } from './Spelled';
import { useSound } from './useSound';
import { t } from '../messages';

type Heard = Extract<Cue, { kind: 'listen' }>;

function Prompt(props: PromptProps<Heard>): VNode {
  const { cue, lang, solution, speaker, isAlone } = props;
  const { play, isLoading, problem } = useSound(cue.sound, cue.spoken, lang, timesPlayed(props));
  const [isWanted, setWanted] = useState(false);
  if (speaker === 'elsewhere' && !solution) {
    return (
      <h2 class="words-asked words-elsewhere">
        <Icon name="tv" /> {t.listening.elsewhere}
      </h2>
    );
  }
  // A phone's player can tap the button. A big screen that is silent leaves the room with nothing.
  const isUnheard = problem === 'unable' || (problem === 'silent' && speaker === 'screen');
  const text = (isUnheard || isWanted || solution) && cue.prompt;
  const silence = speaker === 'screen' ? t.listening.silentScreen : t.listening.tap;
  const note = problem === 'unable' ? !text && t.listening.unplayable : problem && silence;
  return (
    <>
      <div class="words-asked" data-kind="listen">
        {text && (
          <h2 class="words-prompt pop-in">
            <Spelled text={text} lang={lang} />
          </h2>
        )}
        {problem !== 'unable' && (
          <Button
            variant={text ? 'ghost' : 'brand'}
            class={text ? undefined : 'words-listen pop-in'}
            icon="sound"
            label={t.listening.again}
            disabled={isLoading}
            data-repeats
            {...keepFocus}
            onClick={play}
          />
        )}
        {isAlone && !text && cue.prompt && (
          <Button
            variant="ghost"
            icon="eye"
            class="words-peek"
            label={t.listening.show}
            {...keepFocus}
            onClick={() => setWanted(true)}
          />
        )}
      </div>
      {text && cue.hint && (
        <p class="words-hint" {...writtenIn(lang, cue.hint)}>
          ({cue.hint})
        </p>
      )}
      {note && !solution && speaker !== 'on-request' && <p class="words-note">{note}</p>}
    </>
  );
}

/** Says before a game that this device cannot speak its words. */
export function VoiceNotice({ lang }: { lang: string | null }): VNode | null {
  if (!lang || voiceOf(lang) !== null) return null;
  return (
    <p class="words-notice" role="status">
      <Icon name="mute" /> {t.listening.noVoice({ language: languageName(lang) })}
    </p>
  );
}

export const listen: KindScreen<Heard> = {
  Prompt,
  tasks: () => t.tasks.listen,
  // Where a screen reader is the only voice, it says the word.
  readOut: ({ spoken, sound }, lang) => (sound || voiceOf(lang) !== null ? '' : spoken),
};
