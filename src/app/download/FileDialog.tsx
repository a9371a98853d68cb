import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { share } from '../../kit/pictures/ui/sharing';
import { Button, Modal, startDownload, toast, undeliveredFile } from '../../ui';
import { copy } from '../../shell/page/clipboard';
import { t } from './messages';

/** A backup with photos can be larger than a tab's memory, and far larger than a clipboard. */
const MAX_COPIED_BYTES = 5_000_000;

/** A text file's text, or an image's data: address. Read ahead, since copying cannot wait after the tap. */
function useContents(file: File | null, isImage: boolean): string | null {
  const [contents, setContents] = useState<string | null>(null);
  useEffect(() => {
    if (!file) return;
    const reader = new FileReader();
    reader.onload = () => setContents(reader.result as string);
    if (isImage) reader.readAsDataURL(file);
    else reader.readAsText(file);
    return () => reader.abort();
  }, [file]);
  return contents;
}

/** The ways out for a file where a download would fail. */
export function FileDialog({ file }: { file: File }): VNode {
  const isImage = file.type.startsWith('image/');
  const canCopy = !isImage && file.size <= MAX_COPIED_BYTES;
  const contents = useContents(isImage || canCopy ? file : null, isImage);
  const shareFile = async (): Promise<void> => {
    if (!(await share({ files: [file] }))) toast(t.failed, 'error');
  };
  const copyText = async (): Promise<void> => {
    if (await copy(contents!)) toast(t.copied, 'success');
    else toast(t.failed, 'error');
  };
  return (
    <Modal title={t.title} onClose={() => (undeliveredFile.value = null)}>
      <p>
        {t.why} {isImage ? t.image : canCopy ? t.text({ name: file.name }) : t.tooLarge}
      </p>
      {isImage && contents && <img class="file-preview" src={contents} alt={file.name} />}
      {navigator.canShare?.({ files: [file] }) && (
        <Button variant="primary" icon="upload" onClick={shareFile}>
          {t.share}
        </Button>
      )}
      {canCopy && (
        <Button variant="action" icon="copy" disabled={contents === null} onClick={copyText}>
          {t.copy}
        </Button>
      )}
      <Button icon="download" onClick={() => startDownload(file)}>
        {t.anyway}
      </Button>
    </Modal>
  );
}
