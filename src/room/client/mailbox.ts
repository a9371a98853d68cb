import type { Letter } from '../protocol/mail';
import type { ToGuest } from '../protocol/messages';

/** Puts the owner's letters together from their parts. */
export class Mailbox {
  /** Only whole letters, so that one which is sent anew never seems to have shrunk. */
  letters: Letter[] = [];
  private readonly arriving = new Map<string, Letter>();

  receive({ id, from, total, isFinal, ...part }: Extract<ToGuest, { t: 'letter' }>): void {
    const before = this.arriving.get(id);
    const head = part.head ?? before?.head;
    const earlier = from === 0 ? [] : before?.entries;
    if (!head || earlier?.length !== from) return;
    const letter = { id, head, entries: earlier.concat(part.entries), isFinal };
    this.arriving.set(id, letter);
    if (letter.entries.length === total) this.letters = [...this.without(id), letter];
  }

  discard(id: string): void {
    this.arriving.delete(id);
    this.letters = this.without(id);
  }

  private without(id: string): Letter[] {
    return this.letters.filter((letter) => letter.id !== id);
  }
}
