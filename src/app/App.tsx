import { signal } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { findMode } from '../modes/catalogue';
import { Toasts, undeliveredFile } from '../ui/basics';
import { Home } from './home/Home';
import { invitationDialled } from '../shell/invitation';
import { lazy } from '../shell/lazy';
import { Boundary, NotFound } from '../shell/Notice';
import { UpdateOffer } from '../shell/pwa/UpdateOffer';
import { route } from '../shell/route';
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

// prettier-ignore
const PAGES = new Map<string, ComponentType>([
  ['', Home],
  ['new', lazy(async () => (await playAsHost()).NewPage)],
  ['alone', lazy(async () => (await import('../features/alone/AlonePage')).AlonePage)],
  ['join', lazy(async () => (await playAsGuest()).RoomPage)],
  ['tv', lazy(async () => (await import('../features/big-screen/TvPage')).TvPage)],
  ['party', lazy(async () => (await play()).PartyPage)],
  ['quick', lazy(async () => (await import('../features/quick-play/QuickPage')).QuickPage)],
  ['pair', lazy(async () => (await import('../features/pairing/PairPage')).PairPage)],
  ['gallery', lazy(async () => (await import('../features/gallery/GalleryPage')).GalleryPage)],
  ['lists', lazy(async () => (await import('../features/lists/editing/ListsPage')).ListsPage)],
  ['list', lazy(async () => (await import('../features/lists/sharing/ListPage')).ListPage)],
  ['progress', lazy(async () => (await import('../features/classroom/homework/ProgressPage')).ProgressPage)],
  ['classes', lazy(async () => (await import('../features/classroom/classes/ClassesPage')).ClassesPage)],
  ['sync', lazy(async () => (await import('../features/sync/entrance')).loadSyncPage())],
  ['settings', lazy(async () => (await import('./settings/SettingsPage')).SettingsPage)],
]);

const FileDialog = lazy(async () => (await import('../shell/FileDialog')).FileDialog, 'part');

const DebugPanel =
  import.meta.env.DEV && lazy(async () => (await import('./DebugPanel')).DebugPanel, 'part');

/** A page that comes back from the browser's history cache has let go of its room, so it starts anew. */
const revivals = signal(0);
addEventListener('pageshow', (event) => event.persisted && revivals.value++);

export function App(): VNode {
  const { page, id } = route.value;
  const isSoloMode = page === 'new' && findMode(id)?.card.seats.max === 1;
  const Current = PAGES.get(isSoloMode ? 'alone' : page) ?? NotFound;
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
