import { upgrades, withDefaults, type Mode, type SettingList } from '../../../../engine';
import { gradeOf } from '../../../../words/answers/verdict';
import type { Game } from './state';

type GameOfVersion1 = Omit<Game, 'answers'> & {
  answers: { seat: number; choice: number; ms: number }[];
};

/** Version 1 had no typed answers, absences or tables, and did not log what was answered. */
function fromVersion1(game: GameOfVersion1, settings: SettingList): unknown {
  const { question } = game;
  return {
    ...game,
    settings: withDefaults(settings, game.settings),
    players: game.players.map((player) => ({ ...player, awayFor: 0 })),
    absent: [],
    log: game.log.map((row) => ({ ...row, given: [] })),
    tables: [],
    order: [],
    answers: game.answers.map(({ seat, choice, ms }) => ({
      seat,
      given: choice,
      verdict: question!.choices[choice] === question!.word ? 'right' : 'wrong',
      ms,
    })),
  };
}

/** Version 2 had no second tries, no rulings and one kind of question. A game that was begun forgiving stays so. */
function fromVersion2(old: unknown): Game {
  const { reportFor: _, ...game } = old as Game & { reportFor: unknown };
  const { bots = [], ...own } = Object(game.own);
  const { spelling = 'exact' } = game.settings;
  const strictness = String(spelling) === 'lenient' ? 'forgiving' : spelling;
  return {
    ...game,
    settings: {
      ...game.settings,
      ...(strictness !== spelling && { spelling: strictness }),
      ask: 'written',
    },
    answers: game.answers.map((one) => ({ ...one, grade: gradeOf(one.verdict, strictness) })),
    tables: game.tables.map((table) => ({ ...table, state: fromVersion2(table.state) })),
    own: game.own && own,
    bots,
    rulings: [],
    unsettled: null,
    isHeld: false,
  };
}

/** Version 3 asked everyone in the same two languages, and a game that was begun so stays so. */
function fromVersion3(game: Game): Game {
  return {
    ...game,
    settings: { ...game.settings, ownLanguage: false, learned: 'auto' },
    tables: game.tables.map((table) => ({ ...table, state: fromVersion3(table.state) })),
  };
}

export const upgradeOf = (settings: SettingList): Mode['upgrade'] =>
  upgrades({
    // Lesson and Team Race came later, and called the shape of version 2 their first.
    1: (old) => ('tables' in Object(old) ? old : fromVersion1(old as GameOfVersion1, settings)),
    2: fromVersion2,
    3: (old) => ('ownLanguage' in settings ? fromVersion3(old as Game) : old),
  });
