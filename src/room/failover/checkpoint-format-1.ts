// Reads a room that was stored in checkpoint format 1.
import * as v from 'valibot';
import { MemberSchema, RoomSchema, type Room } from '../model/room';
import type { Platform } from '../platform';
import { RefusalsSchema } from '../protocol/messages';
import { firstTerm } from '../protocol/term';
import { bareCheckpoint, newAttachment, type SavedRoom } from './checkpoint';

const Format1Schema = v.object({
  format: v.literal(1),
  room: v.object({
    ...v.omit(RoomSchema, ['secret', 'branch', 'edition', 'hosts', 'match']).entries,
    key: v.string(),
    epoch: v.number(),
    host: v.number(),
    members: v.array(
      v.object({
        ...v.omit(MemberSchema, ['device', 'sanction']).entries,
        credential: v.nullable(v.object({ label: v.string() })),
        removed: v.boolean(),
        instance: v.string(),
        done: v.number(),
        refusals: RefusalsSchema,
      }),
    ),
    attachment: v.nullable(v.object({ label: v.string(), hash: v.string() })),
    matchId: v.nullable(v.string()),
  }),
  match: v.unknown(),
});
const SeatsSchema = v.object({ seats: v.array(v.object({ id: v.number() })) });
const AttachmentSchema = v.object({ hash: v.string(), data: v.unknown() });

/** `attached` is what the slot `attachment` held. Null if `data` is not of that format. */
export function upgradeFormat1(
  platform: Platform,
  data: unknown,
  attached: unknown,
): SavedRoom | null {
  const parsed = v.safeParse(Format1Schema, data);
  if (!parsed.success) return null;
  const { match } = parsed.output;
  const { key, epoch, host, members, matchId, attachment: named, ...same } = parsed.output.room;
  const isThere = v.is(AttachmentSchema, attached) && attached.hash === named?.hash;
  const attachment = isThere ? newAttachment(platform, attached.data) : null;
  const seats = v.is(SeatsSchema, match) ? match.seats.map(({ id }) => id) : [];

  const room: Room = {
    ...same,
    secret: key,
    // Its guests have pledged nothing, so two hosts that stored it can only be told apart as branches.
    branch: `${same.id}-${epoch}`,
    edition: 0,
    hosts: [host],
    members: members.map(({ credential, removed, instance, done, refusals, ...member }) => ({
      ...member,
      device: credential && { id: member.id, label: credential.label },
      sanction: removed && credential ? 'removed' : null,
    })),
    attachment: named && { id: attachment?.id ?? '', label: named.label },
    match: matchId === null ? null : { id: matchId, seats },
  };
  const ledgers = Object.fromEntries(
    members.map(({ id, instance, done, refusals }) => [id, { instance, done, refusals }]),
  );
  const term = firstTerm(room.branch, epoch, host);
  const attachmentKey = attachment?.key ?? null;
  return {
    checkpoint: { ...bareCheckpoint(platform, room), term, attachmentKey, ledgers, match },
    attachment,
  };
}
