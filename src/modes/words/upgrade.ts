import { withDefaults, type SettingList } from '../../engine';
import type { Game } from './state';

type GameOfVersion1 = Omit<Game, 'answers'> & {
  answers: { seat: number; choice: number; ms: number }[];
};

/** Version 1 had no typed answers, absences or tables, and did not log what was answered. */
export function upgrade(state: unknown, settings: SettingList): unknown {
  const game = state as GameOfVersion1;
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
