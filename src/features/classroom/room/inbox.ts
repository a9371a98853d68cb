import * as v from 'valibot';
import type { GuestPart } from '../../../room/client/feature';
import { DeliveryPartSchema, type Delivery, type DeliveryPart } from './delivery';

const HandoutSchema = v.object({ t: v.literal('handout'), data: v.string() });
const FiledSchema = v.object({ type: v.literal('filed'), id: v.string() });

interface Received {
  /**
   * For the opener: reports and homework. Store each, and answer a final one with `filed`. Only whole
   * ones are listed, so that one which is sent anew never seems to have shrunk.
   */
  deliveries: Delivery[];
  /** What the owner has last handed out to everyone. */
  handout: { data: string } | null;
}

declare module '../../../room/client/feature' {
  interface SessionFields extends Received {}
}

/** Takes the owner's handout, and puts the opener's deliveries together from their parts. */
export class Inbox implements GuestPart {
  readonly state: Received = { deliveries: [], handout: null };
  private readonly arriving = new Map<string, Delivery>();

  receive(message: unknown): void {
    if (v.is(DeliveryPartSchema, message)) this.add(message);
    else if (v.is(HandoutSchema, message) && message.data !== this.state.handout?.data)
      this.state.handout = { data: message.data };
  }

  commanded(command: unknown): void {
    if (!v.is(FiledSchema, command)) return;
    this.arriving.delete(command.id);
    this.state.deliveries = this.without(command.id);
  }

  private add({ id, changes, total, isWhole, isFinal, ...part }: DeliveryPart): void {
    const before = this.arriving.get(id);
    const head = part.head ?? before?.head;
    if (!head) return;
    const entries = before?.entries.slice(0, total) ?? [];
    for (const [place, entry] of changes) if (place <= entries.length) entries[place] = entry;
    const delivery = { id, head, entries, isFinal };
    this.arriving.set(id, delivery);
    if (isWhole && entries.length === total)
      this.state.deliveries = [...this.without(id), delivery];
  }

  private without(id: string): Delivery[] {
    return this.state.deliveries.filter((delivery) => delivery.id !== id);
  }
}
