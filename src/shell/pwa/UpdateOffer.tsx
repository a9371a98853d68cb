import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, defineStrings, toast } from '../../ui/basics';
import { inRoom } from '../visit/visit';
import { onPlayPage } from '../feature';
import { applyUpdate, updateReady } from './updates';

const strings = defineStrings({
  en: {
    ready: 'A new version is ready.',
    update: 'Update',
    busy: 'A game is open in another tab. Leave it first, then update.',
  },
  de: {
    ready: 'Eine neue Version ist da.',
    update: 'Aktualisieren',
    busy: 'In einem anderen Tab läuft ein Spiel. Verlasse es und aktualisiere dann.',
  },
});

export function UpdateButton(): VNode {
  const [updating, setUpdating] = useState(false);
  async function update(): Promise<void> {
    setUpdating(true);
    if (await applyUpdate()) return;
    setUpdating(false);
    toast(strings().busy, 'warning');
  }
  return (
    <Button variant="primary" icon="refresh" disabled={updating} onClick={update}>
      {strings().update}
    </Button>
  );
}

export function UpdateOffer(): VNode | null {
  if (!updateReady.value || inRoom.value || onPlayPage.value) return null;
  return (
    <aside class="banner banner-sticky tone-success" aria-label={strings().ready}>
      <p role="status">{strings().ready}</p>
      <UpdateButton />
    </aside>
  );
}
