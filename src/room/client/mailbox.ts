import type { Letter } from '../protocol/mail';
import type { ToGuest } from '../protocol/messages';

type LetterPart = Extract<ToGuest, { t: 'letter' }>;

/** Puts the opener's letters together from their parts. */
export class Mailbox {
  /** Only whole letters, so that one which is sent anew never seems to have shrunk. */
  letters: Letter[] = [];
  private readonly arriving = new Map<string, Letter>();

  receive({ id, changes, total, isWhole, isFinal, ...part }: LetterPart): void {
    const before = this.arriving.get(id);
    const head = part.head ?? before?.head;
    if (!head) return;
    const entries = before?.entries.slice(0, total) ?? [];
    for (const [place, entry] of changes) if (place <= entries.length) entries[place] = entry;
    const letter = { id, head, entries, isFinal };
    this.arriving.set(id, letter);
    if (isWhole && entries.length === total) this.letters = [...this.without(id), letter];
  }

  discard(id: string): void {
    this.arriving.delete(id);
    this.letters = this.without(id);
  }

  private without(id: string): Letter[] {
    return this.letters.filter((letter) => letter.id !== id);
  }
}
