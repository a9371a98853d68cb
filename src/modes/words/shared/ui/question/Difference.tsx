import { signal } from '@preact/signals';
import type { diffArrays } from 'diff';
import type { VNode } from 'preact';
import { graphemes } from '../../../../../text/characters';
import { stillJoined } from '../../../../../text/joining';
import type { Judgement } from '../../../../../words/answers/matching';
import { isFault } from '../../../../../words/answers/verdict';
import { Spelled } from './Spelled';
import { t } from '../messages';

const differ = signal<typeof diffArrays | null>(null);

/** Call it when a field shows. Until it has loaded, both spellings stand unmarked. */
export function loadDiffer(): void {
  import('./differ').then(({ diffArrays }) => (differ.value = diffArrays)).catch(() => {});
}

/** A letter stays together with its accents and vowel marks. */
const lettersIn = (text: string): string[] => graphemes(text.normalize('NFC'));

/** What was typed, and under it the right spelling, with the letters marked in which they differ. */
export function Difference({
  typed,
  judgement,
  lang,
}: {
  typed: string;
  judgement: Judgement;
  lang: string | null;
}): VNode {
  const { verdict, nearest } = judgement;
  const lower = (letter: string): string => letter.toLocaleLowerCase(lang ?? 'en');
  const comparator = (a: string, b: string): boolean =>
    verdict === 'capitals' ? a === b : lower(a) === lower(b);
  function line(text: string, other: string, Mark: 'del' | 'ins'): VNode {
    const runs = differ
      .value?.(lettersIn(other), lettersIn(text), { comparator })
      .filter(({ removed }) => !removed);
    const pieces = stillJoined(runs?.map(({ value }) => value.join('')) ?? []);
    return (
      <Spelled text={text} lang={lang}>
        {runs?.map(({ added }, at) => (added ? <Mark>{pieces[at]}</Mark> : pieces[at]))}
      </Spelled>
    );
  }
  const isNear = isFault(verdict);
  return (
    <dl class="words-difference" data-verdict={verdict}>
      <dt>{t.youTyped}</dt>
      <dd>{isNear ? line(typed, nearest, 'del') : <Spelled text={typed} lang={lang} />}</dd>
      {isNear && (
        <>
          <dt>{t.faults[verdict]}</dt>
          <dd>{line(nearest, typed, 'ins')}</dd>
        </>
      )}
    </dl>
  );
}
