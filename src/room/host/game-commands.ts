// The commands about what the room plays.
import * as v from 'valibot';
import { allows, SettingValuesSchema } from '../../engine';
import { chooseMode, chooseSettings, isRoomMode, settingsOf } from '../model/games';
import { LineSchema, ModeIdSchema, text } from '../model/limits';
import { mayModerate } from '../model/members';
import { peopleOf } from '../model/room';
import { mustUpdate } from '../peers/versions';
import { command } from './command';

const textsIn = (data: unknown): string[] =>
  typeof data === 'string' ? [data] : Object.values(data ?? {}).flatMap(textsIn);

export const GAME_COMMANDS = {
  mode: command({
    schema: v.object({ mode: ModeIdSchema }),
    who: 'game-runner',
    when: 'lobby',
    load: ({ mode }, { driver }) => driver.loadModes([mode]),
    edit(draft, { mode }, { driver, features }) {
      if (!isRoomMode(mode, driver.modes)) return 'unknown-mode';
      chooseMode(draft, mode, driver.modes);
      for (const feature of features) feature.modePicked?.(draft);
    },
  }),

  settings: command({
    schema: v.object({ settings: SettingValuesSchema }),
    who: 'game-runner',
    when: 'lobby',
    edit(draft, { settings }, { driver }) {
      const mode = driver.modeOf(draft);
      const areValid = Object.entries(settings).every(
        ([key, value]) => Object.hasOwn(mode.settings, key) && allows(mode.settings[key]!, value),
      );
      if (!areValid) return 'bad-settings';
      chooseSettings(draft, mode, settings);
    },
  }),

  attach: command({
    schema: v.object({ attachment: v.nullable(v.object({ label: text(200), data: v.unknown() })) }),
    who: 'game-runner',
    when: 'lobby',
    written: ({ attachment }, { room, sender }) =>
      mayModerate(room, sender.id) ? null : textsIn(attachment),
    run: ({ attachment }, { room, sender, driver, features }) =>
      !mayModerate(room, sender.id) && features.some((one) => one.needsTrust?.(attachment?.data))
        ? 'untrusted'
        : driver.attach(room, attachment),
  }),

  /** Adds a line for the next game to draw on, or with null takes one's own lines out again. */
  contribute: command({
    schema: v.object({ text: v.nullable(LineSchema) }),
    who: 'member',
    when: 'lobby',
    written: ({ text }) => text,
    // The room itself stays as it is, but a new edition has the counts published.
    edit(_, { text }, { sender, contributions }) {
      if (text !== null) return contributions.add(sender.id, text);
      contributions.withdraw(sender.id);
    },
  }),

  start: command({
    schema: v.object({}),
    who: 'game-runner',
    when: 'lobby',
    load: (_, { room, driver }) => driver.prepareStart(room),
    run(_, { room, driver, connections, contributions, features }) {
      const mode = driver.modeOf(room);
      if (room.mode in mustUpdate(room, [mode], connections)) return 'update-needed';
      const toggle = mode.writing?.lobbyToggle;
      const usesLines = toggle && settingsOf(room, mode, features)[toggle];
      const started = driver.start(room, {
        contributions: usesLines ? contributions.usableIn(room) : [],
      });
      if (usesLines && typeof started !== 'string') contributions.lines = [];
      return started;
    },
  }),

  pause: command({
    schema: v.object({ paused: v.boolean() }),
    who: 'game-runner',
    when: 'match',
    edit: (draft, { paused }, { sender }) => void (draft.pausedBy = paused ? sender.id : null),
  }),

  skip: command({
    schema: v.object({ what: v.picklist(['intro', 'reveal']) }),
    who: 'game-runner',
    when: 'match',
    edit({ match }, { what }) {
      if (what === 'intro') match!.isIntro = false;
      else match!.isRevealSkipped = true;
    },
  }),

  'skip-ahead': command({
    schema: v.object({}),
    who: 'member',
    when: 'match',
    run(_, { room, sender, driver }) {
      if (room.pausedBy !== null || room.match!.isIntro) return 'paused';
      if (!driver.match?.isLeftToBots) return 'late';
      return driver.skipAhead(room, sender.id) ? room : 'others-must-ask';
    },
  }),

  /** Keeps the match's last screen up, or lets its time run out again. */
  hold: command({
    schema: v.object({ isHeld: v.boolean() }),
    who: 'game-runner',
    when: 'match',
    edit: ({ match }, { isHeld }) => void (match!.isHeld = isHeld),
  }),

  /** Returns to the lobby at once. A result that is already showing counts. */
  'end-match': command({
    schema: v.object({}),
    who: 'game-runner',
    when: 'match',
    run: (_, { room, driver }) => driver.finish(room),
  }),

  /** Goes to the match's results at once, in a mode that can `finish`. */
  finish: command({
    schema: v.object({}),
    who: 'game-runner',
    when: 'match',
    edit(draft, _, { driver }) {
      if (!driver.match?.finish()) return 'late';
      // The clock has to run, so that the results have their time.
      draft.match!.isIntro = false;
      draft.pausedBy = null;
    },
  }),

  /** Has the bot make the sender's next move. Against other people that would be cheating. */
  'stand-in': command({
    schema: v.object({}),
    who: 'game-runner',
    when: 'match',
    run: (_, { room, sender, driver }) =>
      peopleOf(room).length > 1 ? 'not-owner' : (driver.match!.standIn(sender.id)?.reason ?? room),
  }),
};
