// Keeps two tabs of one browser out of the same seat. Web Locks would do, but plain http has none.

interface Message {
  type: 'ask' | 'take' | 'held' | 'released';
  room: string;
}

/** Stands for whatever room or solo match a tab is in. */
export const ANY_ROOM = '*';
const ANSWER_MS = 1500;

const channel = new BroadcastChannel('pixel-parlor-tabs');
const broadcast = (message: Message): void => channel.postMessage(message);

function listen(hear: (message: Message) => void): () => void {
  const listener = (event: MessageEvent<Message>): void => hear(event.data);
  channel.addEventListener('message', listener);
  return () => channel.removeEventListener('message', listener);
}

/** A holder leaves a mark, so that nobody waits for an answer where there can be none. */
const MARK = 'pixel-parlor-open:';
const heldHere = new Set<string>();

/** Null where storage is blocked. */
function withMarks<T>(use: () => T): T | null {
  try {
    return use();
  } catch {
    return null;
  }
}

const markedRooms = (): string[] | null =>
  withMarks(() => Object.keys(localStorage).flatMap((key) => key.split(MARK).slice(1)));
const mark = (room: string): unknown => withMarks(() => localStorage.setItem(MARK + room, '1'));
const unmark = (room: string): unknown => withMarks(() => localStorage.removeItem(MARK + room));

const isMarked = (room: string): boolean =>
  markedRooms()?.some((marked) => room === ANY_ROOM || marked === room) ?? true;

/** Removes the marks of tabs that were killed. One that was only frozen renews its mark when it thaws. */
export function sweepMarks(): void {
  const silent = new Set(markedRooms());
  if (silent.size === 0) return;
  const stop = listen(({ type, room }) => type !== 'ask' && silent.delete(room));
  broadcast({ type: 'ask', room: ANY_ROOM });
  setTimeout(() => {
    stop();
    for (const room of silent) if (!heldHere.has(room)) unmark(room);
  }, ANSWER_MS);
}

function request(type: 'ask' | 'take', room: string, answer: Message['type']): Promise<boolean> {
  if (!isMarked(room)) return Promise.resolve(false);
  return new Promise((resolve) => {
    const finish = (answered: boolean): void => {
      stop();
      resolve(answered);
    };
    const stop = listen(
      (heard) => heard.type === answer && [heard.room, ANY_ROOM].includes(room) && finish(true),
    );
    setTimeout(finish, ANSWER_MS, false);
    broadcast({ type, room });
  });
}

export const isOpenElsewhere = (room: string): Promise<boolean> => request('ask', room, 'held');

/** Resolves when the other tab has saved and stopped, or has had its time to. */
export const takeOver = (room: string): Promise<boolean> => request('take', room, 'released');

/** Answers for `room` until the returned function is called. */
export function holdRoom(room: string, giveUp: () => Promise<void>): () => void {
  mark(room);
  heldHere.add(room);
  // A frozen tab could not answer. It must hear, when it thaws, that the seat has moved.
  broadcast({ type: 'take', room });
  const stop = listen(async (heard) => {
    if (heard.type === 'ask' && [room, ANY_ROOM].includes(heard.room)) {
      mark(room);
      broadcast({ type: 'held', room });
    } else if (heard.type === 'take' && heard.room === room) {
      taken = true;
      await giveUp();
      broadcast({ type: 'released', room });
    }
  });
  let taken = false;
  return () => {
    stop();
    heldHere.delete(room);
    if (!taken) unmark(room);
  };
}
