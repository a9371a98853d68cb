import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { lists, loadLists, newListId, type ListDraft, type WordList } from '../../../storage/lists';
import { storageNews } from '../../../storage/database/news';
import { Badge, Button, Card, TextField, Toggle, fill } from '../../../ui';
import {
  findEarlierList,
  foreignName,
  openSource,
  readList,
  refused,
  swapColumns,
  type Choices,
  type Encoding,
  type Reading,
  type Source,
  type Update,
} from '../../../words/import';
import {
  MAX_LIST_NAME_LENGTH,
  MAX_LIST_BYTES,
  MAX_LIST_ROWS,
  MIN_LIST_ANSWERS,
} from '../../../words/list';
import { Preview } from './Preview';
import { wordsFor } from './RowDialog';
import { EncodingSelect, ReadingOptions } from './ReadingOptions';
import { t } from './messages';

const LIMITS = {
  minAnswers: MIN_LIST_ANSWERS,
  maxRows: MAX_LIST_ROWS,
  maxMb: MAX_LIST_BYTES / 1e6,
};

/** A file too large to read has no content. Pasted text has no name. */
export type Input = {
  fileName: string;
  content: string | Uint8Array | null;
  /** In place of the content, since only parts of it are read. */
  ankiPackage?: Blob;
};

export interface Props {
  input: Input;
  save(draft: ListDraft): void;
  discard(): void;
}

/** The last source stays until the next is open, so that typing does not make the preview blink. */
function useSource({ fileName, content }: Input, encoding?: Encoding): Source | 'failed' | null {
  const [source, setSource] = useState<Source | 'failed' | null>(null);
  useEffect(() => {
    if (content === null) return setSource(refused(foreignName(fileName) ?? 'too-large'));
    let isWanted = true;
    void openSource(content, fileName, encoding)
      .catch(() => 'failed' as const)
      .then((opened) => isWanted && setSource(opened));
    return () => void (isWanted = false);
  }, [fileName, content, encoding]);
  return source;
}

export const Problem = ({ text }: { text: string }): VNode => (
  <p class="lists-problem" role="alert">
    {text}
  </p>
);

function Summary({
  fileName,
  reading,
  isPlayable,
}: {
  fileName: string;
  reading: Reading;
  isPlayable: boolean;
}): VNode {
  const { rows, places, skipped, emptyLines, questions } = reading;
  const noted = places.filter(({ note }) => note).length;
  return (
    <div class="row" role="status">
      {fileName && <bdi class="lists-file-name">{fileName}</bdi>}
      <Badge tone={isPlayable ? 'success' : 'error'}>{t.words({ count: rows.length })}</Badge>
      {noted > 0 && <Badge tone="warning">{t.noted({ count: noted })}</Badge>}
      {skipped.length > 0 && (
        <Badge tone="warning">{wordsFor(skipped[0]).skipped({ count: skipped.length })}</Badge>
      )}
      {questions.length > 0 && (
        <Badge tone="warning" icon="help">
          {t.pleaseCheck}
        </Badge>
      )}
      {emptyLines > 0 && <Badge>{t.empty({ count: emptyLines })}</Badge>}
    </div>
  );
}

function UpdateOffer({
  update,
  save,
}: {
  update: Update<WordList>;
  save(draft: ListDraft): void;
}): VNode {
  const { list, added, changed, removed } = update;
  const differs = added + changed + removed > 0;
  return (
    <div class="import-update">
      <p class="lists-file-name">
        <strong>{t.earlier({ name: list.name })}</strong>{' '}
        {differs ? t.differences({ added, changed, removed }) : t.noDifferences}
      </p>
      <Button variant="brand" icon="refresh" onClick={() => save(list)}>
        {t.update}
      </Button>
      <p class="muted">{t.orSave}</p>
    </div>
  );
}

function Saving({
  input,
  reading,
  isPlayable,
  save,
  discard,
}: Props & { reading: Reading; isPlayable: boolean }): VNode {
  const [typedName, setName] = useState<string | null>(null);
  const [inOrder, setInOrder] = useState(false);
  const [saved, setSaved] = useState<WordList[]>([]);
  const { rows, languages, questions } = reading;
  // Lists may be deleted or edited on this page while the preview is open.
  useEffect(() => void loadLists(lists.atHand).then(setSaved), [input, save, storageNews.value]);

  const suggested = reading.title || input.fileName.replace(/\.\w+$/, '');
  const name = typedName ?? (suggested || t.untitled).slice(0, MAX_LIST_NAME_LENGTH);
  // Two lists that nobody named are not the same list for that.
  const givenName = typedName ?? suggested.slice(0, MAX_LIST_NAME_LENGTH);
  const update = useMemo(
    () => findEarlierList({ name: givenName, languages, rows }, saved),
    [givenName, reading, saved],
  );
  const keep = (draft: ListDraft): void => save({ ...draft, ...(inOrder && { inOrder }) });
  const isReady = isPlayable && questions.length === 0;
  return (
    <>
      <TextField label={t.name} value={name} maxLength={MAX_LIST_NAME_LENGTH} onValue={setName} />
      {reading.used.quiz && <Toggle label={t.inOrder} checked={inOrder} onValue={setInOrder} />}
      {questions.length > 0 && <p class="muted">{t.answerFirst}</p>}
      {isReady && update && <UpdateOffer update={update} save={keep} />}
      <div class="lists-actions">
        <Button onClick={discard}>{t.discard}</Button>
        <Button
          variant="primary"
          icon="check"
          disabled={!isReady}
          onClick={() => keep({ id: newListId(), name, languages, rows })}
        >
          {t.save}
        </Button>
      </div>
    </>
  );
}

interface Choosing<T> {
  choices: T;
  choose(change: T): void;
  /** Null before the first choice. */
  undo: (() => void) | null;
}

export function useChoosing<T extends Choices>(first: T): Choosing<T> {
  const [history, setHistory] = useState([first]);
  const choices = history.at(-1)!;
  return {
    choices,
    choose: (change) => setHistory([...history, { ...choices, ...change }]),
    undo: history.length > 1 ? () => setHistory(history.slice(0, -1)) : null,
  };
}

const Undo = ({ undo }: Choosing<Choices>): VNode => (
  <Button icon="back" disabled={!undo} onClick={() => undo?.()}>
    {t.undo}
  </Button>
);

interface ResultProps extends Props, Choosing<Choices> {
  reading: Reading;
  /** Why it cannot be saved as it is. */
  refusal: string | null;
  /** The options of its format. */
  children?: ComponentChildren;
}

/** The rows that a file of any format has given, to put right and save. */
export function Result({ refusal, children, ...props }: ResultProps): VNode {
  const { input, reading, choices, choose } = props;
  return (
    <>
      <Summary fileName={input.fileName} reading={reading} isPlayable={!refusal} />
      {refusal && <Problem text={refusal} />}
      <Preview
        reading={reading}
        edit={(edits) => choose({ edits: { ...choices.edits, ...edits } })}
      >
        <div class="lists-actions">
          <Button icon="refresh" onClick={() => choose(swapColumns(reading, choices.edits))}>
            {t.swap}
          </Button>
          <Undo {...props} />
        </div>
        {children}
      </Preview>
      <Saving {...props} isPlayable={!refusal} />
    </>
  );
}

function Review({ onOpened, ...props }: Props & { onOpened(): void }): VNode {
  const { fileName } = props.input;
  const choosing = useChoosing<Choices>({});
  const { choices, choose } = choosing;
  const source = useSource(props.input, choices.encoding);
  const imported = useMemo(
    () =>
      source && source !== 'failed'
        ? readList(source, { ...choices, trueAndFalse: [t.isTrue, t.isFalse] })
        : null,
    [source, choices],
  );
  useEffect(() => void (source && onOpened()), [source === null]);
  if (!imported) {
    return (
      <Card title={t.preview}>
        {source ? <Problem text={t.unreadable} /> : <p role="status">{t.reading}</p>}
      </Card>
    );
  }

  const { problem, reading } = imported;
  const encoding = choices.encoding ?? imported.encoding;
  const refusal = problem && fill(t.problems[problem], LIMITS);
  if (!reading) {
    return (
      <Card title={fileName || t.preview}>
        <Problem text={refusal!} />
        {encoding && problem === 'binary' && <EncodingSelect encoding={encoding} choose={choose} />}
        {choosing.undo && <Undo {...choosing} />}
      </Card>
    );
  }
  return (
    <Card title={t.preview}>
      <Result {...props} {...choosing} reading={reading} refusal={refusal}>
        <ReadingOptions reading={reading} encoding={encoding} choices={choices} choose={choose} />
      </Result>
    </Card>
  );
}

/** What became of a file or a pasted text, with everything to put it right and save it. */
export function ImportReview(props: Props): VNode {
  const top = useRef<HTMLDivElement>(null);
  // On a phone, what became of a file would be out of sight.
  const show = (): void => void (props.input.fileName && top.current?.scrollIntoView());
  return (
    <div ref={top} class="import-review">
      <Review {...props} onOpened={show} />
    </div>
  );
}
