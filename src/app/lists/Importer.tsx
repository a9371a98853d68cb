import type { VNode } from 'preact';
import { useEffect, useId, useMemo, useRef, useState } from 'preact/hooks';
import { newListId } from '../../storage/lists';
import { Badge, Button, Card, Icon, TextField } from '../../ui';
import { foreignName, importList, type Choices, type Imported } from '../../words/import';
import { MAX_LIST_BYTES, MAX_LIST_NAME_LENGTH } from '../../words/list';
import type { Draft } from './ListEditor';
import { PreviewTable, SkippedLines } from './Preview';
import { ReadingOptions } from './ReadingOptions';
import { strings } from './strings';

/** A file too large to read has no content. */
type Source = { fileName: string; content: string | Uint8Array | null };

const TYPING_PAUSE_MS = 300;
/** Text this short is read on every key. */
const INSTANT_LENGTH = 20_000;

function read({ fileName, content }: Source, choices: Choices): Imported {
  if (content === null) return { problem: foreignName(fileName) ?? 'too-large', reading: null };
  return importList(content, choices);
}

function Review({
  source,
  save,
  discard,
}: {
  source: Source;
  save(draft: Draft): void;
  discard(): void;
}): VNode {
  const t = strings();
  const [choices, setChoices] = useState<Choices>({});
  const [typedName, setName] = useState<string | null>(null);
  // Line numbers mean nothing once the text has changed.
  useEffect(() => setChoices((old) => (old.keep ? { ...old, keep: undefined } : old)), [source]);
  const { problem, reading } = useMemo(() => read(source, choices), [source, choices]);
  const choose = (change: Choices): void => setChoices({ ...choices, ...change });
  const refusal = problem && (
    <p class="lists-problem" role="alert">
      {t.problem(problem)}
    </p>
  );
  if (!reading) return <Card title={source.fileName || t.preview}>{refusal}</Card>;

  const { rows, used, skipped, emptyLines, questions } = reading;
  const suggested = reading.title || source.fileName.replace(/\.\w+$/, '') || t.untitled;
  const name = typedName ?? suggested.slice(0, MAX_LIST_NAME_LENGTH);
  return (
    <Card title={t.preview}>
      <div class="row" role="status">
        {source.fileName && <bdi class="lists-file-name">{source.fileName}</bdi>}
        <Badge tone={problem ? 'error' : 'success'}>{t.words(rows.length)}</Badge>
        {skipped.length > 0 && <Badge tone="warning">{t.skipped(skipped.length)}</Badge>}
        {questions.length > 0 && (
          <Badge tone="warning" icon="help">
            {t.pleaseCheck}
          </Badge>
        )}
        {emptyLines > 0 && <Badge>{t.empty(emptyLines)}</Badge>}
      </div>
      {refusal}

      {rows.length > 0 && <PreviewTable reading={reading} />}
      <Button
        icon="refresh"
        onClick={() => choose({ columns: [used.columns[1], used.columns[0]] })}
      >
        {t.swap}
      </Button>
      <ReadingOptions reading={reading} choose={choose} />
      {skipped.length > 0 && (
        <SkippedLines
          reading={reading}
          keep={(line) => choose({ keep: [...(choices.keep ?? []), line] })}
        />
      )}
      <TextField label={t.name} value={name} maxLength={MAX_LIST_NAME_LENGTH} onValue={setName} />
      {questions.length > 0 && <p class="muted">{t.answerFirst}</p>}
      <div class="lists-actions">
        <Button onClick={discard}>{t.discard}</Button>
        <Button
          variant="primary"
          icon="check"
          disabled={problem !== null || questions.length > 0}
          onClick={() => save({ id: newListId(), name, languages: [null, null], rows })}
        >
          {t.save}
        </Button>
      </div>
    </Card>
  );
}

export function Importer({ save }: { save(draft: Draft): void }): VNode {
  const t = strings();
  const id = useId();
  const picker = useRef<HTMLDivElement>(null);
  const [text, setText] = useState('');
  const [source, setSource] = useState<Source | null>(null);
  /** Each file or paste starts with fresh guesses; typing on keeps the answers given. */
  const [attempt, setAttempt] = useState(0);
  const [isUnreadable, setUnreadable] = useState(false);
  const [pause, setPause] = useState<ReturnType<typeof setTimeout>>();

  // On a phone, what became of a file would be out of sight.
  useEffect(() => {
    if (source?.fileName) picker.current?.scrollIntoView();
  }, [source]);

  function show(next: Source | null, isFresh: boolean): void {
    clearTimeout(pause);
    setSource(next);
    setUnreadable(false);
    if (isFresh) setAttempt((old) => old + 1);
  }

  function type(content: string): void {
    const isFresh = !!source?.fileName || content.slice(0, 10) !== text.slice(0, 10);
    const update = (): void => show(content.trim() ? { fileName: '', content } : null, isFresh);
    setText(content);
    clearTimeout(pause);
    if (content.length < INSTANT_LENGTH) update();
    else setPause(setTimeout(update, TYPING_PAUSE_MS));
  }

  async function open(file: File | undefined): Promise<void> {
    if (!file) return;
    try {
      const content = file.size > MAX_LIST_BYTES ? null : new Uint8Array(await file.arrayBuffer());
      show({ fileName: file.name, content }, true);
    } catch {
      setUnreadable(true);
    }
  }

  function discard(): void {
    if (!source?.fileName) setText('');
    show(null, true);
  }

  return (
    <>
      <Card title={t.newList}>
        <div class="field">
          <label class="field-label" for={id}>
            {t.paste}
          </label>
          <textarea
            id={id}
            class="input clear-type lists-paste"
            rows={6}
            spellcheck={false}
            autocapitalize="off"
            placeholder={t.example}
            value={text}
            onInput={(event) => type(event.currentTarget.value)}
            onDrop={(event) => {
              const file = event.dataTransfer?.files[0];
              if (file) event.preventDefault();
              void open(file);
            }}
          />
        </div>
        <div ref={picker} class="row lists-picker">
          <label class="btn btn-action lists-file">
            <Icon name="upload" />
            {t.pickFile}
            <input
              type="file"
              onChange={({ currentTarget: input }) =>
                void open(input.files?.[0]).then(() => (input.value = ''))
              }
            />
          </label>
          <span class="muted lists-small">{t.formats}</span>
        </div>
        {isUnreadable && (
          <p class="lists-problem" role="alert">
            {t.unreadable}
          </p>
        )}
      </Card>
      {source && (
        <Review
          key={attempt}
          source={source}
          discard={discard}
          save={(draft) => {
            save(draft);
            discard();
          }}
        />
      )}
    </>
  );
}
