import { signal } from '@preact/signals';
import { openDB, type IDBPDatabase, type IDBPObjectStore, type IDBPTransaction } from 'idb';
import { faultOf, StorageError } from './fault';
import { DATABASE } from './name';
import { leaving } from './page';

/** All shelves share one store, keyed by `[shelf, key]`, so a new shelf needs no migration. */
const STORE = 'records';
/** How long the database may go without answering any request. */
const SILENCE_MS = 5000;
/** A commit shows no progress and cannot be called off, so it gets longer, and more if it is large. */
const COMMIT_MS = 10_000;
const COMMIT_MS_PER_REQUEST = 1;
const TICK_MS = 1000;
/** After the database has hung, nobody is made to wait for it again for this long. */
const REST_MS = 10_000;
/** How long to wait before a retry, so that it comes just after that pause. */
export const RETRY_MS = REST_MS + 100;
/** Long jobs go in steps of this many records, each of which is a sign of progress. */
export const BATCH = 500;

export type Mode = 'readonly' | 'readwrite';
export type Store<M extends Mode> = IDBPObjectStore<unknown, [typeof STORE], typeof STORE, M>;
/** It must await nothing but the store, or the transaction commits under it. */
type Work<M extends Mode, T> = (store: Store<M>) => Promise<T>;

let handle: Promise<IDBPDatabase> | null = null;
let restUntil = 0;
let queue: Promise<unknown> = Promise.resolve();

function drop(): void {
  handle?.then((database) => database.close()).catch(() => {});
  handle = null;
}

let wasRefused = false;

/** True if this browser lets the page store nothing at all, so that memory is all there is. */
export const isRefused = (): boolean => wasRefused;

async function open(): Promise<IDBPDatabase> {
  try {
    const database = await (handle ??= openDB(DATABASE, 1, {
      upgrade: (database) => void database.createObjectStore(STORE),
      blocking: drop,
      terminated: drop,
    }));
    wasRefused = false;
    return database;
  } catch (error) {
    const { name, message } = error as Error;
    // Chromium's refusal has the name of any other fault.
    wasRefused = name === 'SecurityError' || !globalThis.indexedDB || /denied/.test(message);
    throw error;
  }
}

function attempt<M extends Mode, T>(mode: M, work: Work<M, T>): Promise<T> {
  const left = leaving();
  if (left.aborted) return Promise.reject(new StorageError('interrupted'));
  const ended = new AbortController();
  let transaction: IDBPTransaction<unknown, [typeof STORE], M> | undefined;
  let isCommitting = false;
  let answers = 0;
  let quietMs = 0;

  async function run(): Promise<T> {
    const database = await open();
    ended.signal.throwIfAborted();
    transaction = database.transaction(STORE, mode);
    const noteAnswer = (): void => {
      answers++;
      quietMs = 0;
    };
    transaction.addEventListener('success', noteAnswer, true);
    const working = work(transaction.store).then((result) => {
      isCommitting = mode === 'readwrite';
      return result;
    });
    return (await Promise.all([working, transaction.done]))[0];
  }

  let watchdog: ReturnType<typeof setInterval>;
  return new Promise<T>((resolve, reject) => {
    function fail(error: unknown): void {
      if (ended.signal.aborted) return;
      ended.abort();
      // When the browser gives up, the requests say only that. The transaction knows why.
      const cause = transaction?.error ?? error;
      try {
        transaction?.abort();
      } catch {
        // It has ended already, or is past the point where it could be stopped.
      }
      drop();
      reject(new StorageError(faultOf(cause), cause));
    }
    const giveUp = (fault: 'silent' | 'interrupted'): void =>
      fail(new StorageError(isCommitting ? 'unconfirmed' : fault));

    // Counts ticks, not time: while the page is busy or asleep, it could not have heard an answer.
    watchdog = setInterval(() => {
      quietMs += TICK_MS;
      const patienceMs = isCommitting ? COMMIT_MS + answers * COMMIT_MS_PER_REQUEST : SILENCE_MS;
      if (quietMs >= patienceMs) giveUp('silent');
    }, TICK_MS);
    left.addEventListener('abort', () => giveUp('interrupted'), { signal: ended.signal });
    run().then(resolve, fail);
  }).finally(() => {
    clearInterval(watchdog);
    ended.abort();
  });
}

/** Runs `work` in one transaction, and rejects with a `StorageError`. */
export async function transact<M extends Mode, T>(mode: M, work: Work<M, T>): Promise<T> {
  if (performance.now() < restUntil) throw new StorageError('silent');
  try {
    return await attempt(mode, work).catch((error: StorageError) => {
      // iOS kills handles under a live page. A new one may work.
      if (error.fault === 'blocked' || error.fault === 'silent') return attempt(mode, work);
      throw error;
    });
  } catch (error) {
    const hasHung = ['silent', 'unconfirmed'].includes(faultOf(error)) && !leaving().aborted;
    if (hasHung) restUntil = performance.now() + REST_MS;
    throw error;
  }
}

/** Runs jobs one after the other, so that not even a retry changes their order. */
export function inTurn<T>(job: () => Promise<T>): Promise<T> {
  const result = queue.then(job);
  queue = result.catch(() => {});
  return result;
}

/** The browser's last answer to `requestPersistence` on this page. */
export const persistenceAnswer = signal(false);

/** Asks the browser not to evict our data. Firefox prompts, so call it after a player's action. */
export async function requestPersistence(): Promise<boolean> {
  try {
    const { storage } = navigator;
    return (persistenceAnswer.value = (await storage.persisted()) || (await storage.persist()));
  } catch {
    return false;
  }
}
