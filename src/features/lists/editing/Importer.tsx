import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { beginsLikeBackup } from '../../../storage/exchange/backup';
import type { ListDraft } from '../../../storage/lists';
import { Button, Card } from '../../../ui';
import { FileButton } from '../../../ui/atoms/FileButton';
import { isAnkiPackage } from '../../../words/import';
import { MAX_LIST_BYTES } from '../../../words/list';
import { fragmentIn } from '../sharing/links';
import { isListsFile } from '../sharing/lists-file';
import { TakeLists } from '../files/TakeLists';
import { navigate } from '../../../shell/address/route';
import { lazy } from '../../../shell/page/lazy';
import { DropEdits } from './DropEdits';
import { ImportReview, type Input } from './ImportReview';
import { t } from './messages';
import './import.css';

const PackageReview = lazy(async () => (await import('./PackageReview')).PackageReview, 'part');

const TYPING_PAUSE_MS = 300;
/** Text this short is read on every key. */
const INSTANT_LENGTH = 20_000;

/** Opens the link that a text or file begins with, if it holds a shared list. */
function openShared(content: string | Uint8Array | null): boolean {
  const read = (length?: number): string =>
    typeof content === 'string' ? content : new TextDecoder().decode(content?.subarray(0, length));
  const fragment = /^\s*https?:\S+#\/list\//.test(read(1000)) && fragmentIn(read());
  if (fragment) navigate(fragment);
  return !!fragment;
}

export function Importer({
  save,
  refresh,
  startEmpty,
}: {
  save(draft: ListDraft): void;
  refresh(): void;
  startEmpty(): void;
}): VNode {
  const id = useId();
  const [text, setText] = useState('');
  const [source, setSource] = useState<Input | null>(null);
  /** Each file or paste starts with fresh guesses; typing on keeps the answers given. */
  const [attempt, setAttempt] = useState(0);
  const [listsFile, setListsFile] = useState<File | null>(null);
  const [problem, setProblem] = useState<'unreadable' | 'isBackup' | null>(null);
  const [pause, setPause] = useState<ReturnType<typeof setTimeout>>();

  function show(next: Input | null, isFresh: boolean): void {
    clearTimeout(pause);
    if (next && openShared(next.content)) return;
    setSource(next);
    setProblem(null);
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
      const start = await file.slice(0, 200).text();
      if (beginsLikeBackup(start)) return setProblem('isBackup');
      if (isAnkiPackage(file.name, start))
        return show({ fileName: file.name, content: null, ankiPackage: file }, true);
      if (await isListsFile(file)) return setListsFile(file);
      const content = file.size > MAX_LIST_BYTES ? null : new Uint8Array(await file.arrayBuffer());
      show({ fileName: file.name, content }, true);
    } catch {
      setProblem('unreadable');
    }
  }

  function discard(): void {
    if (!source?.fileName) setText('');
    show(null, true);
  }

  const Review = source?.ankiPackage ? PackageReview : ImportReview;
  return (
    <>
      <Card title={t.newList}>
        <div class="field">
          <label class="field-label" for={id}>
            {t.paste}
          </label>
          <textarea
            id={id}
            class="input clear-type import-paste"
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
        <div class="row">
          <FileButton class="btn-action" onFile={open}>
            {t.pickFile}
          </FileButton>
          <span class="muted import-small">{t.formats}</span>
        </div>
        {!source && (
          <Button variant="ghost" icon="pencil" onClick={startEmpty}>
            {t.emptyList}
          </Button>
        )}
        {problem && (
          <p class="lists-problem" role="alert">
            {t[problem]}
          </p>
        )}
      </Card>
      {listsFile && (
        <TakeLists file={listsFile} onKept={refresh} onClose={() => setListsFile(null)} />
      )}
      {source && <DropEdits isEdited hasButton={false} onDrop={discard} />}
      {source && (
        <Review
          key={attempt}
          input={source}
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
