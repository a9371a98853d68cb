import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { CellPicture, SoundButton } from '../../../../kit/media/ui';
import { Button, fill, Icon, Modal } from '../../../../ui';
import { FileButton } from '../../../../ui/atoms/FileButton';
import { mediaOf, textOf, type ListRow } from '../../../../words/list';
import {
  MAX_RECORDING_SECONDS,
  MAX_SOUND_BYTES,
  MAX_SOURCE_BYTES,
  MAX_SOURCE_PIXELS,
  type WordPicture,
} from '../../../../words/media';
import { takingFiles } from './brought-file';
import { Drawing } from './Drawing';
import { Library } from './Library';
import { useSideFiles, type Change } from './useSideFiles';
import { t } from './messages';
import './side.css';

const MICROPHONE = '...##... ..####.. ..####.. #.####.# #..##..# .######. ...##... ..####..';
const LIMITS = {
  photoMb: MAX_SOURCE_BYTES / 1e6,
  megapixels: MAX_SOURCE_PIXELS / 1e6,
  soundMb: MAX_SOUND_BYTES / 1e6,
};

interface Props {
  title: string;
  row: ListRow;
  side: 0 | 1;
  /** What was pasted or dropped on the cell. */
  brought?: File;
  change: Change;
  close(): void;
}

/** The picture and the recording of one side of a row. */
export function SideDialog({ title, row, side, brought, change, close }: Props): VNode {
  const { picture, sound } = mediaOf(row[side]);
  const [inner, setInner] = useState<'drawing' | 'library' | null>(null);
  const { step, problem, takePhoto, takeSound, startRecording, finish } = useSideFiles(change);
  const take = (file: File): void =>
    (/^(audio|video)\//.test(file.type) ? takeSound : takePhoto)(file);
  const leave = (): void => void finish().then(close);
  function pick(picked: WordPicture): void {
    change({ picture: picked });
    setInner(null);
  }

  const foot = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (step ?? problem) foot.current!.scrollIntoView({ block: 'nearest' });
  }, [step, problem]);
  useEffect(() => brought && take(brought), []);
  // On the whole page, since the focus may be anywhere and a drop may miss the dialog.
  useEffect(() => {
    const [{ onPaste, onDragOver, onDrop }, open] = [takingFiles(take), new AbortController()];
    addEventListener('paste', onPaste, { signal: open.signal });
    addEventListener('dragover', onDragOver, { signal: open.signal });
    addEventListener('drop', onDrop, { signal: open.signal });
    return () => open.abort();
  }, []);

  const isRecording = step === 'recording';
  return (
    <>
      <Modal title={title} class="side-dialog" onClose={leave}>
        <section class="side-part" aria-label={t.picture}>
          <div class="side-shown">
            {picture ? <CellPicture picture={picture} /> : <Icon name="picture" />}
          </div>
          <div class="side-head">
            <h3>{t.picture}</h3>
            {picture && (
              <Button
                variant="ghost"
                icon="trash"
                label={t.removePicture}
                onClick={() => change({ picture: undefined })}
              />
            )}
          </div>
          <p class="muted">{t.pasteOrDrop}</p>
          <div class="button-row">
            <FileButton accept="image/*" onFile={takePhoto}>
              {t.photo}
            </FileButton>
            <Button icon="pencil" onClick={() => setInner('drawing')}>
              {t.draw}
            </Button>
            <Button icon="star" onClick={() => setInner('library')}>
              {t.library}
            </Button>
          </div>
        </section>
        <section class="side-part" aria-label={t.recording}>
          <div class="side-head">
            <h3>{t.recording}</h3>
            {sound && !isRecording && (
              <>
                <SoundButton sound={sound} />
                <Button
                  variant="ghost"
                  icon="trash"
                  label={t.removeRecording}
                  onClick={() => change({ sound: undefined })}
                />
              </>
            )}
          </div>
          <div class="button-row">
            <Button
              variant={isRecording ? 'danger' : 'secondary'}
              onClick={step === 'asking' || isRecording ? finish : startRecording}
            >
              {isRecording ? (
                <Icon name="stop" class="side-recording" />
              ) : (
                <Icon rows={MICROPHONE} />
              )}
              {step === 'asking' || isRecording ? t.stop : sound ? t.recordAgain : t.record}
            </Button>
            <FileButton accept="audio/*,.mp3,.m4a,.ogg,.opus,.wav,.webm" onFile={takeSound}>
              {t.soundFile}
            </FileButton>
          </div>
        </section>
        <div ref={foot} class="side-foot">
          <p role="status">{step && fill(t.steps[step], { seconds: MAX_RECORDING_SECONDS })}</p>
          {problem && (
            <p class="lists-problem" role="alert">
              {fill(t.problems[problem], LIMITS)}
            </p>
          )}
          <Button variant="primary" icon="check" block onClick={leave}>
            {t.done}
          </Button>
        </div>
      </Modal>
      {inner === 'drawing' && (
        <Drawing picture={picture} pick={pick} close={() => setInner(null)} />
      )}
      {inner === 'library' && (
        <Library
          rowTexts={[textOf(row[0]), textOf(row[1])]}
          pick={pick}
          close={() => setInner(null)}
        />
      )}
    </>
  );
}
