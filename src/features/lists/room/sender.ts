import * as v from 'valibot';
import type { HostContext, HostPart } from '../../../room/host/feature';
import { remoteOf } from '../../../room/model/members';
import { memberAt, type Room } from '../../../room/model/room';
import type { Connection } from '../../../room/peers/connection';
import { Kind } from '../../../room/protocol/channel';
import { filesOfRows, listRowsSchema, mediaOf } from '../../../words/list';
import type { FileId } from '../../../words/media';
import { FromGuestSchema, MAX_FILES_AHEAD, type FromHost } from './protocol';
import { openFile, tagOf, tagOn, type Tag } from './sealed-file';

/** A device is sent no more than this of a list that it may never need. */
const MAX_BYTES_AHEAD = 5_000_000;
/** A larger file would hold up one that is needed now, so it is sent only when asked for. */
const MAX_FILE_AHEAD_BYTES = 120_000;
/** So many files are fetched before their turn, so that no link waits for a disk. */
const FETCHED_EARLY = 4;

const ListSchema = v.object({ rows: listRowsSchema });

export const hasFiles = (attachment: unknown): boolean =>
  v.is(ListSchema, attachment) && [...filesOfRows(attachment.rows)].length > 0;

/** How things stand with one device, for one link and one list. */
interface Receiver {
  needed: Set<Tag>;
  wanted: Tag[];
  bytesAhead: number;
  isBusy: boolean;
  /** The files that the host has asked it for, and what it said. */
  asked: Map<Tag, 'waiting' | 'lacks'>;
}

/** Sends each device the list's files, one at a time, and first the one that its screen is waiting for. */
export class FileSender implements HostPart {
  private attachment: unknown = null;
  private ids = new Map<Tag, FileId>();
  private offered: Tag[] = [];
  private readonly fetched = new Map<Tag, Uint8Array>();
  private receivers = new WeakMap<Connection, Receiver>();
  /** Once there have been files, devices hear of every list, so that none waits for a file in vain. */
  private isInUse = false;

  constructor(private readonly host: HostContext) {}

  follow(room: Room): void {
    const attachment = this.host.driver.usableAttachment(room);
    if (attachment === this.attachment) return;
    this.attachment = attachment;
    const rows = v.is(ListSchema, attachment) ? attachment.rows : [];
    this.ids = new Map([...filesOfRows(rows)].map((id) => [tagOf(id), id]));
    const sounds = new Set(rows.flatMap((row) => row.map((cell) => mediaOf(cell).sound)));
    const rank = (tag: Tag): number => Number(sounds.has(this.ids.get(tag)));
    // Sorted by tag, so that their order tells nothing about the rows.
    const tags = [...this.ids.keys()].sort().sort((a, b) => rank(a) - rank(b));
    this.offered = tags.slice(0, MAX_FILES_AHEAD);
    for (const tag of this.fetched.keys()) if (!this.ids.has(tag)) this.fetched.delete(tag);
    this.receivers = new WeakMap();
    this.isInUse ||= this.ids.size > 0;
  }

  receive(message: unknown, from: Connection): void {
    const receiver = this.receivers.get(from);
    if (message instanceof Uint8Array) return receiver && this.take(message, receiver);
    if (!v.is(FromGuestSchema, message)) return;
    if (message.t === 'need-file') {
      if (this.ids.has(message.tag)) receiver?.needed.add(message.tag);
      else say(from, { t: 'no-file', tag: message.tag });
    } else if (message.t === 'lack-file') {
      if (receiver?.asked.has(message.tag)) receiver.asked.set(message.tag, 'lacks');
    } else if (receiver) receiver.wanted = message.tags.filter((tag) => this.ids.has(tag));
  }

  send(room: Room): void {
    if (!this.isInUse) return;
    const connections = [...this.host.connections.values()].filter((one) => one.isWelcomed);
    const [owner, remote] = [room.owner, remoteOf(room)].map((seat) =>
      connections.find(({ device }) => memberAt(room, device)?.id === seat),
    );
    const local = connections.find(({ isLocal }) => isLocal);
    const suppliers = [local, owner, remote].filter((one) => !!one);
    for (const connection of connections)
      if (!this.receivers.has(connection)) this.greet(connection);
    if (!suppliers[0]?.isLocal) return;
    for (const connection of connections) this.serve(connection, suppliers, connection === owner);
  }

  private greet(connection: Connection): void {
    const receiver = { needed: new Set<Tag>(), wanted: [], bytesAhead: 0, isBusy: false };
    this.receivers.set(connection, { ...receiver, asked: new Map() });
    connection.contact.channel.dropBulk(Kind.feature);
    say(connection, { t: 'files', tags: this.offered });
  }

  private take(sealed: Uint8Array, from: Receiver): void {
    const tag = tagOn(sealed);
    if (from.asked.get(tag) !== 'waiting') return;
    if (openFile(this.ids.get(tag)!, sealed)) this.fetched.set(tag, sealed);
    else from.asked.set(tag, 'lacks');
  }

  private serve(connection: Connection, suppliers: Connection[], isOwner: boolean): void {
    const receiver = this.receivers.get(connection)!;
    // The owner has the files, and the host's own player gets one without delay.
    if (isOwner || connection.isLocal || receiver.bytesAhead >= MAX_BYTES_AHEAD)
      receiver.wanted = [];
    for (const tag of [...receiver.needed, ...receiver.wanted.slice(0, FETCHED_EARLY)]) {
      if (this.fetch(tag, suppliers)) continue;
      if (receiver.needed.delete(tag)) say(connection, { t: 'no-file', tag });
      receiver.wanted = receiver.wanted.filter((other) => other !== tag);
      this.host.wake();
    }

    const [tag = receiver.wanted[0]] = receiver.needed;
    const sealed = tag && this.fetched.get(tag);
    if (!sealed || receiver.isBusy) return;
    receiver.wanted = receiver.wanted.filter((other) => other !== tag);
    if (!receiver.needed.delete(tag)) {
      receiver.bytesAhead += sealed.length;
      if (sealed.length > MAX_FILE_AHEAD_BYTES) return this.host.wake();
    }
    receiver.isBusy = true;
    connection.contact.channel.sendBulk(Kind.feature, sealed, () => {
      receiver.isBusy = false;
      this.host.wake();
    });
  }

  /** True if the host has the file, or may yet get it. */
  private fetch(tag: Tag, suppliers: Connection[]): boolean {
    if (this.fetched.has(tag)) return true;
    const supplier = suppliers.find((one) => this.receivers.get(one)!.asked.get(tag) !== 'lacks');
    if (!supplier) return false;
    const { asked } = this.receivers.get(supplier)!;
    if (!asked.has(tag)) say(supplier, { t: 'give-file', id: this.ids.get(tag)! });
    asked.set(tag, 'waiting');
    return true;
  }
}

const say = (to: Connection, message: FromHost): void => to.contact.channel.send(message);
