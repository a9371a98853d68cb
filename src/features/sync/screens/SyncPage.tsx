import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { toast, useBack } from '../../../ui';
import { Broken } from '../../../shell/page/Notice';
import { Page } from '../../../shell/page/Page';
import { replaceAddress, route } from '../../../shell/address/route';
import { PendingPage } from '../../../shell/stored-data/Unread';
import { useLoaded } from '../../../shell/stored-data/useLoaded';
import { openSync } from '../exchange/browser';
import { readSyncCode } from '../exchange/code';
import type { Sync } from '../exchange/sync';
import { t as entryText } from '../entry/messages';
import { MoveIntoApp } from './MoveIntoApp';
import { Done, Failed } from './Outcome';
import { Pairing, type PairingStep } from './Pairing';
import { Start } from './Start';
import { UnderWay } from './UnderWay';
import { t } from './messages';
import './sync.css';

/** `#/sync`, and under it `<CODE>`, which a QR code holds, and `install`. */
export function SyncPage(): VNode {
  const opened = useRef<Sync | null>(null);
  // This runs again with every merge, which must not replace the sync that made it.
  const [sync, , isUnread] = useLoaded(async () => {
    const fresh = opened.current ?? (await openSync());
    return (opened.current ??= fresh);
  });
  if (route.value.id === 'install') return <MoveIntoApp />;
  if (sync === null)
    return (
      <main>
        <Broken cause="load" />
      </main>
    );
  return sync ? <Steps title={entryText.name} sync={sync} /> : <PendingPage isUnread={isUnread} />;
}

function Steps({ title, sync }: { title: string; sync: Sync }): VNode {
  const { id } = route.value;
  const state = sync.state.value;
  const [pairing, setPairing] = useState<PairingStep | null>(null);
  const pair = (step: PairingStep | null): void => {
    sync.reset();
    setPairing(step);
  };
  useBack((state.step !== 'idle' || pairing !== null) && (() => pair(null)));
  useEffect(() => () => sync.reset(), []);
  useEffect(() => {
    scrollTo(0, 0);
    if (state.step !== 'idle') setPairing(null);
  }, [state.step]);
  useEffect(() => {
    if (id === '') return;
    // A code serves once, so a reload must not call it again.
    replaceAddress('#/sync');
    const code = readSyncCode(id);
    if (code) void sync.enterCode(code);
    else toast(t.badCode, 'error');
  }, [id]);

  function screen(): VNode {
    if (state.step === 'done') return <Done {...state} sync={sync} />;
    if (state.step === 'failed') return <Failed {...state} sync={sync} pair={pair} />;
    if (state.step !== 'idle') return <UnderWay state={state} sync={sync} />;
    if (pairing) return <Pairing step={pairing} sync={sync} pair={pair} />;
    return <Start sync={sync} pair={pair} />;
  }
  return (
    <Page title={title} class="page-narrow sync">
      <div class="sync-step" data-sync-step={state.step}>
        {screen()}
      </div>
    </Page>
  );
}
