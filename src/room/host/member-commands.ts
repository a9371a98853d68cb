// The commands about who is in the room.
import * as v from 'valibot';
import { LanguageSchema, BOT_LEVELS, SeatIdSchema } from '../../engine';
import { requiredIn } from '../model/feature';
import { AvatarSchema, PasswordSchema, RawNameSchema } from '../model/limits';
import { actingOwner, addBot, dealSeats, dismiss, giveSeat } from '../model/members';
import {
  hasFreeId,
  leave,
  mayModerate,
  memberInRoom,
  rankOfRemote,
  remoteOf,
} from '../model/members';
import { cleanName } from '../model/names';
import { isOpenersAlone } from '../model/policy';
import { findMember, isPresent, OptionsSchema, type RoomOptions } from '../model/room';
import { passwordHash } from '../protocol/secrets';
import { command } from './command';

export const MEMBER_COMMANDS = {
  rename: command({
    schema: v.object({ seat: SeatIdSchema, name: RawNameSchema }),
    who: ({ seat }, { sender }) => (seat === sender.id ? 'member' : 'moderator'),
    when: 'any',
    written: ({ name }) => name,
    edit(draft, input, { sender }) {
      const [member, name] = [memberInRoom(draft, input.seat), cleanName(input.name)];
      if (!member || !name) return member ? 'bad-name' : 'no-such-seat';
      const isOwn = member.id === sender.id;
      if (isOwn && member.isNameFixed && actingOwner(draft) !== sender.id) return 'name-fixed';
      Object.assign(member, { name, isNameFixed: !isOwn });
    },
  }),

  face: command({
    schema: v.object({ tag: v.pipe(v.string(), v.regex(/^\d{4}$/)), avatar: AvatarSchema }),
    who: 'member',
    when: 'any',
    edit: (draft, face, { sender }) => void Object.assign(findMember(draft, sender.id)!, face),
  }),

  language: command({
    schema: v.object({ language: LanguageSchema }),
    who: 'member',
    when: 'any',
    edit: (draft, { language }, { sender }) =>
      void (findMember(draft, sender.id)!.language = language),
  }),

  watch: command({
    schema: v.object({ watching: v.boolean() }),
    who: 'member',
    when: 'any',
    edit(draft, { watching }, { sender }) {
      if (sender.kind === 'screen') return 'not-seated';
      findMember(draft, sender.id)!.kind = watching ? 'watcher' : 'player';
    },
  }),

  leave: command({
    schema: v.object({}),
    who: 'member',
    when: 'any',
    run: (_, { room, sender, features }) =>
      isOpenersAlone(room, 'owns') && sender.id === room.owner
        ? 'owner-stays'
        : leave(room, sender.id, features),
  }),

  'add-bot': command({
    schema: v.object({ level: v.picklist(BOT_LEVELS) }),
    who: 'for-bots',
    when: 'lobby',
    edit(draft, { level }, { driver, features }) {
      const mode = driver.modeOf(draft);
      const isFull = dealSeats(draft, mode, features).length >= mode.seats.max;
      if (isFull || !hasFreeId(draft)) return 'full';
      addBot(draft, level, features);
    },
  }),

  /** Removes a bot, or a person until `readmit`. */
  kick: command({
    schema: v.object({ seat: SeatIdSchema }),
    who: ({ seat }, { room }) => (findMember(room, seat)?.bot ? 'for-bots' : 'moderator'),
    when: 'any',
    edit(draft, { seat }, { sender, features }) {
      const member = memberInRoom(draft, seat);
      if (!member || seat === sender.id) return 'no-such-seat';
      if (seat === actingOwner(draft)) return 'not-owner';
      if (member.bot && draft.match) return 'playing';
      dismiss(draft, seat, member.bot ? null : 'removed', features);
    },
  }),

  readmit: command({
    schema: v.object({ seat: SeatIdSchema }),
    who: 'moderator',
    when: 'any',
    edit(draft, { seat }) {
      const member = findMember(draft, seat);
      if (member?.sanction !== 'removed') return 'no-such-seat';
      member.sanction = null;
    },
  }),

  /** Moves the person `to` into the `seat` of someone who is away. */
  'give-seat': command({
    schema: v.object({ seat: SeatIdSchema, to: SeatIdSchema }),
    who: 'moderator',
    when: 'any',
    edit(draft, { seat, to }, { driver, features }) {
      if (isOpenersAlone(draft, 'owns') && seat === draft.owner) return 'owner-stays';
      const [absent, newcomer] = [memberInRoom(draft, seat), memberInRoom(draft, to)];
      if (!absent || !newcomer) return 'no-such-seat';
      return giveSeat(draft, driver.modeOf(draft), absent, newcomer, features);
    },
  }),

  'pass-ownership': command({
    schema: v.object({ to: SeatIdSchema }),
    who: 'owner',
    when: 'any',
    edit(draft, { to }) {
      if (isOpenersAlone(draft, 'owns')) return 'owner-stays';
      const member = memberInRoom(draft, to);
      if (!member || member.bot || !isPresent(member)) return 'no-such-seat';
      draft.owner = to;
    },
  }),

  'pass-remote': command({
    schema: v.object({ to: SeatIdSchema }),
    // Whoever stands in while the remote's phone is locked must not make off with it.
    who: (_, { room }) => (rankOfRemote(room) === 'stand-in' ? 'owner' : 'game-runner'),
    when: 'any',
    edit(draft, { to }, { room, sender }) {
      draft.chosenRemote = to;
      draft.isRemoteTrusted = mayModerate(room, sender.id);
      if (remoteOf(draft) !== to) return 'no-such-seat';
    },
  }),

  lock: command({
    schema: v.object({ locked: v.boolean() }),
    who: 'moderator',
    when: 'any',
    edit: (draft, { locked }) => void (draft.locked = locked),
  }),

  /** An empty password removes it. */
  password: command({
    schema: v.object({ password: PasswordSchema }),
    who: 'moderator',
    when: 'any',
    edit(draft, { password }) {
      draft.passwordHash = password ? passwordHash(draft, password) : null;
    },
  }),

  /** Only the host knows which options its features add, so `run` checks them. */
  options: command({
    schema: v.object({ options: v.custom<Partial<RoomOptions>>(() => true) }),
    who: 'moderator',
    when: 'any',
    edit(draft, { options }, { sender, features }) {
      const entries = { ...requiredIn('options', features), ...OptionsSchema.entries };
      const parsed = v.safeParse(v.partial(v.object(entries)), options);
      if (!parsed.success) return 'malformed';
      // A remote that switched itself off would leave nobody on the sofa to switch it on.
      if ('remote' in parsed.output && actingOwner(draft) !== sender.id) return 'not-owner';
      Object.assign(draft.options, parsed.output);
    },
  }),
};
