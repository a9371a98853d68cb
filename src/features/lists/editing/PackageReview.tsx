import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { isWithinFileLimit, storeFiles } from '../../../storage/files';
import type { ListDraft } from '../../../storage/lists';
import { Button, Card, fill, Modal, ProgressBar } from '../../../ui';
import type { Reading } from '../../../words/import';
import type { PackageChoices } from '../../../words/import/anki/select';
import {
  MAX_DATABASE_BYTES,
  MAX_NOTES,
  MAX_PACKAGE_BYTES,
  MAX_PACKAGE_FILES,
} from '../../../words/import/anki/types';
import { filesOfRows, MAX_LIST_ROWS, MIN_LIST_ANSWERS } from '../../../words/list';
import { MAX_LIST_FILE_BYTES } from '../../../words/media';
import { t } from './anki/messages';
import { PackageOptions } from './PackageOptions';
import { useOpened, useReading, type Opened, type Progress } from './anki/usePackage';
import { Problem, Result, useChoosing, type Props } from './ImportReview';
import { t as common } from './messages';
import './anki/anki.css';

const LIMITS = {
  maxGb: MAX_PACKAGE_BYTES / 1e9,
  maxMb: MAX_DATABASE_BYTES / 1e6,
  maxFiles: MAX_PACKAGE_FILES,
  maxNotes: MAX_NOTES,
};

const MEDIA_LIMIT = { maxMb: MAX_LIST_FILE_BYTES / 1e6 };

interface WaitProps {
  text: string;
  progress: Progress;
  cancel(): void;
}

const Wait = ({ text, progress: [done, total], cancel }: WaitProps): VNode => (
  <>
    <p>{text}</p>
    <ProgressBar label={text} value={done} max={total} />
    <Button onClick={cancel}>{common.cancel}</Button>
  </>
);

/** Stores a list's files, and only then the list. `dialog` shows how that goes. */
function useSaving(
  { reader }: Opened,
  saveList: Props['save'],
): { save(draft: ListDraft): void; dialog: VNode | null } {
  const [state, setState] = useState<Progress | keyof typeof t.unsaved | null>(null);
  const storing = useRef<AbortController | null>(null);
  function cancel(): void {
    storing.current?.abort();
    storing.current = null;
    setState(null);
  }
  useEffect(() => cancel, []);

  async function save(draft: ListDraft): Promise<void> {
    if (storing.current) return;
    const { signal } = (storing.current = new AbortController());
    const files = [...filesOfRows(draft.rows)].flatMap((id) => reader.files.get(id) ?? []);
    const show = (...now: Progress): void => void (signal.aborted || setState(now));
    if (files.length > 0) show(0, files.length);
    // An update keeps what the saved list has, so it may be larger than the package's part.
    const fits = await isWithinFileLimit(draft.rows, reader.files);
    const isStored = fits && (await storeFiles(files, show, signal));
    if (signal.aborted) return;
    if (isStored) saveList(draft);
    else setState(fits ? 'no-room' : 'too-large');
  }

  const dialog = state && (
    <Modal title={t.saving} onClose={typeof state === 'string' ? cancel : undefined}>
      {typeof state === 'string' ? (
        <Problem text={fill(t.unsaved[state], MEDIA_LIMIT)} />
      ) : (
        <Wait
          text={t.storing({ done: state[0], total: state[1] })}
          progress={state}
          cancel={cancel}
        />
      )}
    </Modal>
  );
  return { save, dialog };
}

function Notes({ opened, onRead, ...props }: Props & { opened: Opened; onRead(): void }): VNode {
  const choosing = useChoosing<PackageChoices>({});
  const { selection, imported, progress } = useReading(opened, choosing.choices);
  const { save, dialog } = useSaving(opened, props.save);
  const isRead = typeof imported === 'object' && imported;
  // The last reading is only hidden while the next is made, so that a typed name is not lost.
  const last = useRef<Reading | null>(null);
  const reading = isRead ? imported.reading : null;
  last.current = reading ?? last.current;
  useEffect(onRead, [last.current ? null : progress[1]]);
  const [done, total] = progress;
  return (
    <>
      <PackageOptions contents={opened.contents} selection={selection} {...choosing} />
      {!imported && done < total && (
        <Wait text={t.taking({ done, total })} progress={progress} cancel={props.discard} />
      )}
      {imported === 'too-much-media' && <Problem text={t.unsaved['too-large'](MEDIA_LIMIT)} />}
      {isRead && !reading && <Problem text={t.tooMany({ maxRows: MAX_LIST_ROWS })} />}
      {imported && !reading && <Button onClick={props.discard}>{common.discard}</Button>}
      {last.current && (
        <div class="stack" hidden={!reading}>
          <Result
            {...props}
            {...choosing}
            save={save}
            reading={last.current}
            refusal={isRead && imported.problem ? t.tooFew({ minAnswers: MIN_LIST_ANSWERS }) : null}
          />
        </div>
      )}
      {dialog}
    </>
  );
}

/** The preview of an Anki package, with its decks and fields to choose from. */
export function PackageReview(props: Props): VNode {
  const top = useRef<HTMLDivElement>(null);
  const opened = useOpened(props.input.ankiPackage!);
  // The page can only scroll this to the top once there is enough below it.
  const show = (): void => void top.current?.scrollIntoView();
  useEffect(show, [opened]);
  return (
    <div ref={top} class="import-review">
      <Card title={typeof opened === 'string' ? props.input.fileName : common.preview}>
        {!opened && <Wait text={t.opening} progress={[0, 1]} cancel={props.discard} />}
        {typeof opened === 'string' && <Problem text={fill(t.problems[opened], LIMITS)} />}
        {typeof opened === 'object' && opened && <Notes {...props} opened={opened} onRead={show} />}
      </Card>
    </div>
  );
}
