// Keeps two tabs of one browser out of the same seat. Web Locks would do, but plain http has none.

interface Message {
  type: 'ask' | 'take' | 'held' | 'released';
  room: string;
}

/** Stands for whatever room or solo match a tab is in. */
export const ANY_ROOM = '*';
const ANSWER_MS = 1500;

const channel = new BroadcastChannel('pixel-parlor-tabs');
const post = (message: Message): void => channel.postMessage(message);

function listen(hear: (message: Message) => void): () => void {
  const listener = (event: MessageEvent<Message>): void => hear(event.data);
  channel.addEventListener('message', listener);
  return () => channel.removeEventListener('message', listener);
}

/** A holder leaves a mark, so that nobody waits for an answer where there can be none. */
function marks(room: string, change?: 'set' | 'clear'): boolean {
  const prefix = 'pixel-parlor-open:';
  try {
    if (change === 'set') localStorage.setItem(prefix + room, '1');
    if (change === 'clear') localStorage.removeItem(prefix + room);
    if (room !== ANY_ROOM) return prefix + room in localStorage;
    return Object.keys(localStorage).some((key) => key.startsWith(prefix));
  } catch {
    return true;
  }
}

function request(type: 'ask' | 'take', room: string, answer: Message['type']): Promise<boolean> {
  if (!marks(room)) return Promise.resolve(false);
  return new Promise((resolve) => {
    const finish = (answered: boolean): void => {
      stop();
      resolve(answered);
    };
    const stop = listen((heard) => heard.type === answer && heard.room === room && finish(true));
    setTimeout(finish, ANSWER_MS, false);
    post({ type, room });
  });
}

export const isOpenElsewhere = (room: string): Promise<boolean> => request('ask', room, 'held');

/** Resolves when the other tab has saved and stopped, or has had its time to. */
export const takeOver = (room: string): Promise<boolean> => request('take', room, 'released');

/** Answers for `room` until the returned function is called. */
export function holdRoom(room: string, giveUp: () => Promise<void>): () => void {
  marks(room, 'set');
  // A frozen tab could not answer. It must hear, when it thaws, that the seat has moved.
  post({ type: 'take', room });
  const stop = listen(async (heard) => {
    if (heard.type === 'ask' && [room, ANY_ROOM].includes(heard.room)) {
      post({ type: 'held', room: heard.room });
    } else if (heard.type === 'take' && heard.room === room) {
      taken = true;
      await giveUp();
      post({ type: 'released', room });
    }
  });
  let taken = false;
  return () => {
    stop();
    if (!taken) marks(room, 'clear');
  };
}
