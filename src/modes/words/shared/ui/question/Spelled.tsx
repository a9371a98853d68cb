import type { ComponentChildren, VNode } from 'preact';
import { CellPicture, SoundButton } from '../../../../../kit/media/ui';
import { Badge } from '../../../../../ui';
import { inLanguage } from '../../../../../ui/words/inLanguage';
import { writtenIn } from '../../../../../ui/words/languages';
import { WordButton } from '../../../../../ui/words/WordButton';
import type { Solution } from '../../model/solution';
import { speak, voiceOf } from '../../../../../kit/speech/ui';
import { t } from '../messages';

interface Spoken {
  text: string;
  lang: string | null;
}

export const longestWord = (text: string): number =>
  Math.max(1, ...text.split(/\s/).map((word) => word.length));

/** A word being learned. It tells the CSS how wide it needs to be. `children` may mark it up. */
export function Spelled({
  text,
  lang,
  children,
}: Spoken & { children?: ComponentChildren }): VNode {
  const word = longestWord(text);
  return (
    <span
      class="words-spelled"
      style={{ '--word': word, '--letters': Math.max(word, text.length / 1.6) }}
      {...writtenIn(lang, text)}
      translate={false}
    >
      {children ?? text}
    </span>
  );
}

/** A button that says the text, where the device has a voice for its language. */
export function Speak({ text, lang }: Spoken): VNode | null {
  const voice = voiceOf(lang);
  if (!voice) return null;
  return (
    <WordButton
      variant="ghost"
      icon="sound"
      label={t.speak({ text, word: inLanguage(lang) })}
      onClick={() => speak(text, voice).catch(() => {})}
    />
  );
}

interface AnswerProps {
  solution: Solution;
  lang: string | null;
  silent: boolean;
}

/** A translation with its picture, its gender and its sound. */
export function Answer({ solution, lang, silent }: AnswerProps): VNode {
  const gender = solution.gender
    .replace(/[mfnps]/g, (letter) => t.genders[letter as 'm'])
    .replace('-', ' ');
  return (
    <span class="words-answer">
      {solution.picture && <CellPicture picture={solution.picture} class="words-sprite" />}
      <Spelled text={solution.answer} lang={lang} />
      {gender && <Badge>{gender}</Badge>}
      {solution.sound ? (
        <SoundButton sound={solution.sound} />
      ) : (
        !silent && <Speak text={solution.answer} lang={lang} />
      )}
    </span>
  );
}
