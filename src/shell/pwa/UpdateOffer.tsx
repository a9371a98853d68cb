import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, toast } from '../../ui/basics';
import { inRoom } from '../visit/visit';
import { onPlayPage } from '../feature';
import { applyUpdate, updateReady } from './updates';
import { t } from './messages';

export function UpdateButton(): VNode {
  const [updating, setUpdating] = useState(false);
  async function update(): Promise<void> {
    setUpdating(true);
    if (await applyUpdate()) return;
    setUpdating(false);
    toast(t.busy, 'warning');
  }
  return (
    <Button variant="primary" icon="refresh" disabled={updating} onClick={update}>
      {t.update}
    </Button>
  );
}

export function UpdateOffer(): VNode | null {
  if (!updateReady.value || inRoom.value || onPlayPage.value) return null;
  return (
    <aside class="banner banner-sticky tone-success" aria-label={t.ready}>
      <p role="status">{t.ready}</p>
      <UpdateButton />
    </aside>
  );
}
