import { openDB, type IDBPDatabase, type IDBPObjectStore } from 'idb';

/** Sibling sites may share the origin, so the name says whose it is. */
const DATABASE = 'pixel-parlor';
/** All shelves share one store, keyed by `[shelf, key]`, so a new shelf needs no migration. */
const STORE = 'records';
const TIMEOUT_MS = 5000;
/** After the database has hung twice, nobody is made to wait for it again for this long. */
const REST_MS = 30_000;

export type Store = IDBPObjectStore<unknown, [typeof STORE], typeof STORE, 'readwrite'>;

let handle: Promise<IDBPDatabase> | null = null;
let restUntil = 0;
let queue: Promise<unknown> = Promise.resolve();

function drop(): void {
  handle?.then((database) => database.close()).catch(() => {});
  handle = null;
}

const open = (): Promise<IDBPDatabase> =>
  (handle ??= openDB(DATABASE, 1, {
    upgrade: (database) => void database.createObjectStore(STORE),
    blocking: drop,
    terminated: drop,
  }));

async function attempt<T>(work: (store: Store) => Promise<T>): Promise<T> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const timeout = new Promise<never>((_, reject) => {
    timer = setTimeout(reject, TIMEOUT_MS, 'timeout');
  });
  let transaction;
  try {
    transaction = (await Promise.race([open(), timeout])).transaction(STORE, 'readwrite');
    const finished = Promise.all([transaction.done, work(transaction.store)]);
    return (await Promise.race([finished, timeout]))[1];
  } catch (error) {
    drop();
    try {
      transaction?.abort();
    } catch {
      // It has ended already.
    }
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

/** Runs `work` in one transaction. iOS kills handles under a live page, so it tries twice. */
export async function transact<T>(work: (store: Store) => Promise<T>): Promise<T> {
  if (Date.now() < restUntil) throw new Error('The database does not answer');
  try {
    return await attempt(work).catch(() => attempt(work));
  } catch (error) {
    if (error === 'timeout') restUntil = Date.now() + REST_MS;
    throw error;
  }
}

/** Runs jobs one after the other, so that not even a retry changes their order. */
export function inTurn<T>(job: () => Promise<T>): Promise<T> {
  const result = queue.then(job);
  queue = result.catch(() => {});
  return result;
}

/** Asks the browser not to evict our data. Firefox prompts, so call it after a player's action. */
export async function requestPersistence(): Promise<boolean> {
  try {
    return (await navigator.storage.persisted()) || (await navigator.storage.persist());
  } catch {
    return false;
  }
}
