import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { WordList } from '../../../storage/lists';
import { Button } from '../../../ui';
import { lazy } from '../../../shell/page/lazy';
import { strings } from './strings';

const ShareDialog = lazy(async () => (await import('./dialogs')).ShareDialog, 'part');
const ProgressDialog = lazy(async () => (await import('./dialogs')).ProgressDialog, 'part');

/** Shares a list, and for one that came from somebody else, the progress on it too. */
export function ShareButtons({ list }: { list: WordList }): VNode {
  const t = strings();
  const [open, setOpen] = useState<'list' | 'progress' | null>(null);
  const close = (): void => setOpen(null);
  return (
    <>
      <Button icon="qr" label={`${t.share}: ${list.name}`} onClick={() => setOpen('list')}>
        {t.share}
      </Button>
      {list.edition !== undefined && (
        <Button
          icon="chart"
          label={`${t.sendProgress}: ${list.name}`}
          onClick={() => setOpen('progress')}
        >
          {t.sendProgress}
        </Button>
      )}
      {open === 'list' && <ShareDialog list={list} onClose={close} />}
      {open === 'progress' && <ProgressDialog list={list} onClose={close} />}
    </>
  );
}
