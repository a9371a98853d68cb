import type { Link, LinkListener } from './link';

/** One end of a link, holding what arrives until someone listens. Null is the other end closing. */
export class Inbox {
  private listener: LinkListener | null = null;
  private early: (Uint8Array | null)[] = [];
  open = true;

  listen(listener: LinkListener): void {
    this.listener = listener;
    for (const frame of this.early.splice(0)) this.receive(frame);
  }

  receive(frame: Uint8Array | null): void {
    if (!this.open) return;
    if (!this.listener) this.early.push(frame);
    else if (frame) this.listener.frame(frame);
    else {
      this.open = false;
      this.listener.closed();
    }
  }
}

/** Carries one frame (null is a close) away from end 0 or 1, by calling `arrive` later and in order. */
export type Courier = (from: 0 | 1, frame: Uint8Array | null, arrive: () => void) => void;

const atOnce: Courier = (_from, _frame, arrive) => void Promise.resolve().then(arrive);

/** Two links joined in memory. A host's own player, and solo play, use it like any other link. */
export function pipe(carry: Courier = atOnce): [Link, Link] {
  const inboxes = [new Inbox(), new Inbox()] as const;
  const end = (side: 0 | 1): Link => {
    const mine = inboxes[side];
    const send = (frame: Uint8Array | null): void => {
      if (mine.open) carry(side, frame, () => inboxes[side ? 0 : 1].receive(frame));
    };
    return {
      send,
      backlog: () => 0,
      listen: (listener) => mine.listen(listener),
      close() {
        send(null);
        mine.open = false;
      },
    };
  };
  return [end(0), end(1)];
}
