import * as v from 'valibot';
import type { SeatId } from '../../../engine';
import { command, type Call, type InputsOf } from '../../../room/host/command';
import type { HostContext, HostPart } from '../../../room/host/feature';
import { LineSchema } from '../../../room/model/limits';
import { cleanLine } from '../../../room/model/names';
import { change, type Room, type RoomDraft } from '../../../room/model/room';
import { Allowance } from '../../../room/peers/allowance';
import type { Connection } from '../../../room/peers/connection';
import { lengthOf } from '../../../text/characters';
import { CHAT_LINES_KEPT, MAX_CHAT_LENGTH, type ChatLine, type Whisper } from './lines';

declare module '../../../room/host/feature' {
  interface Commands extends InputsOf<ChatHost['commands']> {}
}

/** Adds what members say to the room, or keeps it for the seats that alone may hear it. */
export class ChatHost implements HostPart {
  readonly commands = {
    say: command({
      schema: v.object({ text: LineSchema }),
      who: 'member',
      when: 'any',
      written: ({ text }) => text,
      edit: (draft, { text }, call) => this.say(draft, text, call),
    }),
  };
  private whispers: Whisper[];
  /** The match in which `whispers` were said. They end with it. */
  private matchId: string | undefined;
  private readonly allowances = new WeakMap<Connection, Allowance>();

  constructor(private readonly context: HostContext) {
    this.whispers = context.checkpoint.whispers;
    this.matchId = context.checkpoint.room.match?.id;
  }

  update(room: Room): Room {
    const hasLines = !room.options.chat && Object.keys(room.chat).length > 0;
    return hasLines ? change(room, (draft) => (draft.chat = {})) : room;
  }

  follow({ match }: Room): void {
    if (match?.id !== this.matchId) [this.matchId, this.whispers] = [match?.id, []];
  }

  matchView(seat: SeatId | null): { whispers: ChatLine[] } {
    const heard = this.whispers.filter(({ to }) => seat !== null && to.includes(seat));
    return { whispers: heard.map(({ to, ...line }) => line) };
  }

  saved(): { whispers: Whisper[] } {
    return { whispers: this.whispers };
  }

  private say(
    draft: RoomDraft,
    raw: string,
    { sender, connection, driver }: Call,
  ): string | undefined {
    if (!this.allowances.has(connection)) this.allowances.set(connection, new Allowance(5, 1 / 2));
    if (!this.allowances.get(connection)!.take(this.context.platform.clock.now()))
      return 'slow-down';
    if (!draft.options.chat || sender.kind === 'screen') return 'chat-off';
    const text = cleanLine(raw);
    if (text === null || lengthOf(text) > MAX_CHAT_LENGTH) return text ? 'too-long' : 'blank';

    const line = { n: draft.nextLine++, seat: sender.id, text };
    const to = driver.match?.mode.writing?.chatAudience?.(driver.match.state, sender.id);
    if (to) {
      this.follow(draft);
      this.whispers = [...this.whispers, { ...line, to: [...to, sender.id] }].slice(
        -CHAT_LINES_KEPT,
      );
      return;
    }
    draft.chat[line.n] = line;
    for (const key of Object.keys(draft.chat).slice(0, -CHAT_LINES_KEPT)) delete draft.chat[key];
  }
}
