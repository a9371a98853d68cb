import * as v from 'valibot';
import { SeatIdSchema } from '../../../engine';
import { command, type InputsOf } from '../../../room/host/command';
import { isRoomMode } from '../../../room/model/games';
import { ModeIdSchema } from '../../../room/model/limits';
import { mayRunGames } from '../../../room/model/members';
import { change, findMember } from '../../../room/model/room';
import { MAX_PLAYLIST, MAX_TEAMS, newParty, nextGame, turnToNextGame } from './party';
import { formTeams } from './teams';

declare module '../../../room/host/feature' {
  interface Commands extends InputsOf<typeof commands> {}
}

const PlaylistSchema = v.object({
  modes: v.pipe(v.array(ModeIdSchema), v.maxLength(MAX_PLAYLIST)),
});

export const commands = {
  /** Begins a party night, or with no modes ends it. */
  playlist: command({
    schema: PlaylistSchema,
    who: 'game-runner',
    when: 'lobby',
    load: ({ modes }, { driver }) => driver.loadModes(modes),
    edit(draft, { modes }, { driver }) {
      if (!modes.every((id) => isRoomMode(id, driver.modes))) return 'unknown-mode';
      draft.party = modes.length > 0 ? newParty(modes, driver.platform.played.read()) : null;
      for (const member of draft.members) member.team = null;
      turnToNextGame(draft, driver.modes);
    },
  }),

  /** Replaces the games that are still to come tonight. */
  replan: command({
    schema: PlaylistSchema,
    who: 'game-runner',
    when: 'lobby',
    load: ({ modes }, { driver }) => driver.loadModes(modes),
    edit(draft, { modes }, { driver }) {
      const { party } = draft;
      if (!modes.every((id) => isRoomMode(id, driver.modes))) return 'unknown-mode';
      if (!party) return 'no-party';
      if (party.played + modes.length > MAX_PLAYLIST) return 'too-many';
      party.playlist = [...party.playlist.slice(0, party.played), ...modes];
      turnToNextGame(draft, driver.modes);
    },
  }),

  /** Drops tonight's present game, also one that is running. */
  'skip-game': command({
    schema: v.object({}),
    who: 'game-runner',
    when: 'any',
    run(_, { room, driver }) {
      if (!nextGame(room.party)) return 'no-party';
      return change(driver.abandon(room, false), (draft) => {
        draft.party!.playlist.splice(draft.party!.played, 1);
        turnToNextGame(draft, driver.modes);
      });
    },
  }),

  /** Deals `count` teams round in this order, before the first game. */
  teams: command({
    schema: v.object({
      count: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_TEAMS), v.notValue(1)),
      order: v.array(SeatIdSchema),
    }),
    who: 'game-runner',
    when: 'lobby',
    edit(draft, { count, order }) {
      const { party } = draft;
      if (!party || party.played > 0) return party ? 'night-begun' : 'no-party';
      formTeams(draft, party, count, order);
    },
  }),

  team: command({
    schema: v.object({ seat: SeatIdSchema, team: v.number() }),
    who: ({ seat }, { sender }) => (seat === sender.id ? 'member' : 'game-runner'),
    when: 'any',
    edit(draft, { seat, team }, { sender }) {
      const { party } = draft;
      const member = findMember(draft, seat);
      if (!party?.teams.some((row) => row.team === team)) return 'no-party';
      if (!member || member.team === null) return 'no-such-seat';
      // Nobody changes to the side that is winning, unless they are sent there.
      if (!mayRunGames(draft, sender.id) && (party.played > 0 || draft.match)) return 'night-begun';
      member.team = team;
    },
  }),
};
