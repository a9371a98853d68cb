import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { WordList } from '../../../storage/lists';
import { Button, Card, Select, TextField, useBack } from '../../../ui';
import { DirectionSelect } from '../../../ui/words/DirectionSelect';
import { askedWords, distinctRows } from '../../../words/lists/list-words';
import { Flashcards } from './Flashcards';
import { flashcardsOf, letterOf, testOf, type Range } from './paper';
import { Test } from './Test';
import { t } from './messages';
import './print.css';

/** 126 pages of flashcards. A longer list is printed in parts. */
const MAX_PRINTED_ROWS = 500;
const VERSIONS = ['0', '1', '2', '3'];

/** A browser prints what it has at that moment, and photos come from storage one by one. */
async function printWhole(papers: HTMLElement): Promise<void> {
  while (papers.querySelector('[data-kind=photo]:empty')) await new Promise(requestAnimationFrame);
  const photos = [...papers.querySelectorAll('img')].map((photo) => photo.decode());
  await Promise.allSettled([...photos, document.fonts.ready]);
  if (papers.isConnected) print();
}

/** The choices for printing a list, above the pages as they will be. */
export function PrintList({ list, close }: { list: WordList; close(): void }): VNode {
  const rowCount = useMemo(() => distinctRows(list.rows).length, [list]);
  const canTurn = useMemo(
    () => list.rows.some((row) => askedWords({ ...list, direction: 'mixed' }, row).length > 1),
    [list],
  );
  const [form, setForm] = useState<'cards' | 'test'>('cards');
  const [direction, setDirection] = useState(list.direction);
  const [version, setVersion] = useState(0);
  const [typed, setTyped] = useState(['1', String(Math.min(rowCount, MAX_PRINTED_ROWS))]);
  const papers = useRef<HTMLDivElement>(null);
  useBack(close);

  const range = typed.map(Number) as Range;
  const [first, last] = range;
  const isRange =
    range.every(Number.isInteger) &&
    first >= 1 &&
    first <= last &&
    last <= rowCount &&
    last - first < MAX_PRINTED_ROWS;
  const { cards = [], questions = [] } = useMemo(() => {
    if (!isRange) return {};
    return form === 'cards'
      ? { cards: flashcardsOf(list, range) }
      : { questions: testOf({ ...list, direction }, range, version) };
  }, [list, form, direction, version, typed]);
  const count = cards.length + questions.length;
  const hasVersions =
    !list.inOrder || direction === 'mixed' || questions.some(({ choices }) => choices.length > 0);
  const leftOut = isRange ? last - first + 1 - count : 0;

  return (
    <>
      <Card title={t.title({ name: list.name })} class="print-options">
        <div class="button-row">
          {(['cards', 'test'] as const).map((one) => (
            <Button aria-pressed={form === one} onClick={() => setForm(one)}>
              {t.forms[one]}
            </Button>
          ))}
        </div>
        {form === 'test' && canTurn && (
          <DirectionSelect list={{ ...list, direction }} onValue={setDirection} />
        )}
        {form === 'test' && hasVersions && (
          <Select
            label={t.version}
            value={String(version)}
            options={VERSIONS.map((value) => ({ value, label: letterOf(Number(value)) }))}
            onValue={(value) => setVersion(Number(value))}
          />
        )}
        <div class="print-range">
          {[t.first, t.last].map((label, at) => (
            <TextField
              label={label}
              inputMode="numeric"
              value={typed[at]!}
              onValue={(value) => setTyped(typed.with(at, value))}
            />
          ))}
        </div>
        {!isRange && (
          <p class="lists-problem" role="alert">
            {t.badRange({
              rows: rowCount,
              most: MAX_PRINTED_ROWS,
              isLong: rowCount > MAX_PRINTED_ROWS,
            })}
          </p>
        )}
        <p class="muted">{t.advice[form]}</p>
        {questions.some(({ kind }) => kind === 'listen') && <p class="muted">{t.aboutListening}</p>}
        {leftOut > 0 && <p class="banner tone-warning">{t.leftOut[form]({ count: leftOut })}</p>}
        <div class="button-row">
          <Button onClick={close}>{t.back}</Button>
          <Button
            variant="primary"
            disabled={count === 0}
            onClick={() => printWhole(papers.current!)}
          >
            {t.print}
          </Button>
        </div>
      </Card>
      <div ref={papers} class="papers">
        <Flashcards cards={cards} languages={list.languages} />
        {questions.length > 0 && <Test name={list.name} version={version} questions={questions} />}
      </div>
    </>
  );
}
