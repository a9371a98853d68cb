import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Badge, Button, classes, toast } from '../../../ui';
import type { WordLanguage } from '../../../words/word';
import { strings } from './strings';
import { chooseVoice, localeOf, mayBeMissing } from './voices';

const GERMAN_ARTICLES: Record<string, string> = { m: 'der', f: 'die', n: 'das', p: 'die' };

interface SpelledProps {
  text: string;
  lang: WordLanguage | null;
  class?: string;
}

/** A word being learned. It tells the CSS how wide it needs to be, in letters. */
export function Spelled({ text, lang, ...rest }: SpelledProps): VNode {
  const longestWord = Math.max(...text.split(/\s/).map((word) => word.length));
  return (
    <span
      class={classes('words-spelled', rest.class)}
      style={{ '--letters': Math.max(longestWord, text.length / 1.6) }}
      lang={lang ?? undefined}
      dir="auto"
      translate={false}
    >
      {text}
    </span>
  );
}

interface AnswerProps {
  answer: string;
  gender: string;
  to: WordLanguage | null;
}

/** German nouns are learned with their article. Elsewhere it depends on more than the gender. */
function withArticle({ answer, gender, to }: AnswerProps): string {
  const article = to === 'de' && GERMAN_ARTICLES[gender.includes('p') ? 'p' : gender];
  return article ? `${article} ${answer}` : answer;
}

function useVoice(lang: WordLanguage | null): SpeechSynthesisVoice | undefined {
  const speech = globalThis.speechSynthesis as SpeechSynthesis | undefined;
  const [voices, setVoices] = useState(() => speech?.getVoices() ?? []);
  useEffect(() => {
    const update = (): void => setVoices(speech!.getVoices());
    speech?.addEventListener?.('voiceschanged', update);
    return () => speech?.removeEventListener?.('voiceschanged', update);
  }, []);
  return lang ? chooseVoice(voices, lang, navigator.languages) : undefined;
}

let hasWarned = false;

function speak(text: string, voice: SpeechSynthesisVoice): void {
  if (!hasWarned && mayBeMissing(voice, navigator.languages)) {
    hasWarned = true;
    toast(strings().voiceMissing);
  }
  speechSynthesis.cancel();
  speechSynthesis.speak(
    Object.assign(new SpeechSynthesisUtterance(text), {
      voice,
      lang: localeOf(voice.lang)!.baseName,
    }),
  );
}

/** A translation with its gender, and a button that says it where the device has a voice. */
export function Answer(props: AnswerProps & { silent: boolean }): VNode {
  const t = strings();
  const text = withArticle(props);
  const voice = useVoice(props.to);
  const gender = props.gender
    .replace(/[mfnps]/g, (letter) => t.genders[letter as 'm'])
    .replace('-', ' ');
  return (
    <span class="words-answer">
      <Spelled text={text} lang={props.to} />
      {gender && <Badge>{gender}</Badge>}
      {voice && !props.silent && (
        <Button
          variant="ghost"
          icon="sound"
          label={t.speak(text)}
          onClick={() => speak(text, voice)}
        />
      )}
    </span>
  );
}
