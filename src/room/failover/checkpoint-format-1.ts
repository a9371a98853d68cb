// Reads a room that was stored in checkpoint format 1.
import * as v from 'valibot';
import { MemberSchema, NEW_MEMBER, RoomSchema, runningMatch } from '../model/room';
import { newRoom, readRoom } from '../model/whole-room';
import type { Platform } from '../platform';
import { RefusalsSchema } from '../protocol/messages';
import { firstTerm } from '../protocol/term';
import { bareCheckpoint, newAttachment, type SavedRoom } from './checkpoint';

const Format1Schema = v.object({
  format: v.literal(1),
  // What else it has belongs to features, whose own schemas read that.
  room: v.looseObject({
    ...v.pick(RoomSchema, [
      'id',
      'code',
      'owner',
      'nextSeat',
      'isPublic',
      'locked',
      'passwordHash',
      'mode',
      'settings',
      'lastMatch',
    ]).entries,
    paused: v.boolean(),
    key: v.string(),
    epoch: v.number(),
    host: v.number(),
    members: v.array(
      v.object({
        ...v.pick(MemberSchema, [
          'id',
          'name',
          'tag',
          'kind',
          'bot',
          'presence',
          'filler',
          'satOut',
        ]).entries,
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
  const {
    key,
    epoch,
    host,
    members,
    matchId,
    paused,
    attachment: named,
    ...same
  } = parsed.output.room;
  const isThere = v.is(AttachmentSchema, attached) && attached.hash === named?.hash;
  const attachment = isThere ? newAttachment(platform, attached.data) : null;
  const seats = v.is(SeatsSchema, match) ? match.seats.map(({ id }) => id) : [];

  const upgraded = {
    ...newRoom({ ...same, secret: key }, platform.features),
    ...same,
    // Its guests have pledged nothing, so two hosts that stored it can only be told apart as branches.
    branch: `${same.id}-${epoch}`,
    hosts: [host],
    members: members.map(({ credential, removed, instance, done, refusals, ...member }) => ({
      ...NEW_MEMBER,
      ...member,
      device: credential && { id: member.id, label: credential.label },
      sanction: removed && credential ? 'removed' : null,
    })),
    attachment: named && { id: attachment?.id ?? '', label: named.label },
    match: matchId === null ? null : runningMatch(matchId, seats),
    pausedBy: paused ? same.owner : null,
  };
  const room = readRoom(upgraded, platform.features);
  if (!room) return null;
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
