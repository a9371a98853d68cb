import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { WordList } from '../../../storage/lists';
import { Button, labelled } from '../../../ui';
import { lazy } from '../../../shell/page/lazy';
import { Slot } from '../../../shell/feature';
import { t } from './messages';

const ShareDialog = lazy(async () => (await import('./ShareDialog')).ShareDialog, 'part');

export function ShareButtons({ list }: { list: WordList }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon="qr" label={labelled(t.share, list.name)} onClick={() => setOpen(true)}>
        {t.share}
      </Button>
      <Slot name="listButtons" list={list} />
      {isOpen && <ShareDialog list={list} onClose={() => setOpen(false)} />}
    </>
  );
}
