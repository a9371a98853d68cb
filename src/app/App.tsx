import { signal } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Toasts, undeliveredFile } from '../ui/basics';
import { Home } from './home/Home';
import { featurePage } from '../shell/feature';
import { invitationDialled } from '../shell/platform/invitation';
import { lazy } from '../shell/page/lazy';
import { Boundary, NotFound } from '../shell/page/Notice';
import { UpdateOffer } from '../shell/pwa/UpdateOffer';
import { route } from '../shell/address/route';
import { StillInRoom } from './StillInRoom';

const play = () => import('../shell/frame');

/** A guest needs PeerJS next, and asking for it now saves a round trip. Dialling reports a failure. */
async function playAsGuest(): ReturnType<typeof play> {
  import('../net/broker').catch(() => {});
  await invitationDialled();
  return play();
}

/** Likewise for the host's code. Opening the room reports a failure. */
function playAsHost(): ReturnType<typeof play> {
  import('../room/host').catch(() => {});
  return play();
}

const PAGES = new Map<string, ComponentType>([
  ['', Home],
  ['new', lazy(async () => (await playAsHost()).NewPage)],
  ['join', lazy(async () => (await playAsGuest()).RoomPage)],
  ['settings', lazy(async () => (await import('./settings/SettingsPage')).SettingsPage)],
]);

const FileDialog = lazy(async () => (await import('./download/FileDialog')).FileDialog, 'part');

const DebugPanel =
  import.meta.env.DEV && lazy(async () => (await import('./DebugPanel')).DebugPanel, 'part');

/** A page that comes back from the browser's history cache has let go of its room, so it starts anew. */
const revivals = signal(0);
addEventListener('pageshow', (event) => event.persisted && revivals.value++);

export function App(): VNode {
  const { page } = route.value;
  const Current = featurePage.value?.Component ?? PAGES.get(page) ?? NotFound;
  useEffect(() => {
    // The home screen goes back to where it was.
    if (page !== '') scrollTo(0, 0);
    undeliveredFile.value = null;
  }, [page]);
  return (
    <>
      <StillInRoom />
      <UpdateOffer />
      <Boundary retryOn={page}>
        <Current key={revivals.value} />
      </Boundary>
      {undeliveredFile.value && <FileDialog file={undeliveredFile.value} />}
      <Toasts />
      {DebugPanel && <DebugPanel />}
    </>
  );
}
