// A command is a request about the room. It is declared once, with `command`.
import type * as v from 'valibot';
import type { Features } from '../model/feature';
import { actingOwner, mayModerate, mayRunGames } from '../model/members';
import { OPENER } from '../model/policy';
import type { RoomRefusal } from '../model/refusal';
import { change, type Member, type Room, type RoomDraft } from '../model/room';
import type { Connection, Connections } from '../peers/connection';
import type { Contributions } from './contributions';
import type { Driver } from './driver';

/**
 * `game-runner` is the owner, or the phone that runs a big screen's room, and `moderator` is that phone
 * only if it is trusted. In a public room nobody has those powers, except for the commands that are `for-bots`.
 */
type Who = 'member' | 'opener' | 'owner' | 'moderator' | 'game-runner' | 'for-bots';

export interface Call {
  room: Room;
  sender: Member;
  connection: Connection;
  connections: Connections;
  driver: Driver;
  contributions: Contributions;
  features: Features;
}

interface Conditions<Input> {
  /** For all of the command but its `type`. */
  schema: v.GenericSchema<unknown, Input>;
  who: Who | ((input: NoInfer<Input>, call: Call) => Who);
  when: 'lobby' | 'match' | 'any' | 'even-closed';
  /** What the sender has written for others to read. The filter for rude words sees it first. */
  written?(input: NoInfer<Input>, call: Call): string | string[] | null;
  /** What has to be fetched before it can run, if anything. It is asked again afterwards. */
  load?(input: NoInfer<Input>, call: Call): Promise<void> | null;
}

type Effect<Input> =
  /** Writes to a draft of the room, or returns the reason for a refusal, which discards the draft. */
  | { edit(draft: RoomDraft, input: Input, call: Call): string | undefined }
  /** Returns the room afterwards, or the reason for a refusal, in which case nothing may have changed. */
  | { run(input: Input, call: Call): Room | string };

export type CommandRule<Input> = Conditions<Input> & Effect<NoInfer<Input>>;

// A list of rules has no one type of input. Each rule is only given what its own schema has passed.
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type AnyCommandRule = CommandRule<any>;

export const command = <Input>(rule: CommandRule<Input>): CommandRule<Input> => rule;

/** By type, what each of these commands carries. */
export type InputsOf<Rules extends Record<string, { schema: v.GenericSchema }>> = {
  [Type in keyof Rules]: v.InferOutput<Rules[Type]['schema']>;
};

/** Why the sender may not give this command now, if there is a reason. */
export function forbids(rule: AnyCommandRule, input: unknown, call: Call): RoomRefusal | null {
  const { room, sender } = call;
  if (room.isClosed && rule.when !== 'even-closed') return 'closed';
  const who = typeof rule.who === 'function' ? rule.who(input, call) : rule.who;
  if (who === 'opener' && sender.device?.id !== OPENER) return 'not-owner';
  if (who !== 'member' && who !== 'opener') {
    const may = who === 'moderator' ? mayModerate : mayRunGames;
    const isRemote = who !== 'owner' && may(room, sender.id);
    if (actingOwner(room) !== sender.id && !isRemote) return 'not-owner';
    if (room.isPublic && who !== 'for-bots') return 'public-room';
  }
  if (room.match) return rule.when === 'lobby' ? 'playing' : null;
  return rule.when === 'match' ? 'late' : null;
}

/** The room after a command that `forbids` has let pass, or the reason for a refusal. */
export function carryOut(rule: AnyCommandRule, input: unknown, call: Call): Room | string {
  if ('run' in rule) return rule.run(input, call);
  let refusal: string | undefined;
  const next = change(call.room, (draft) => (refusal = rule.edit(draft, input, call)));
  return refusal ?? next;
}
