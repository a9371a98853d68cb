import type { GenericSchema } from 'valibot';
import type { ModeCard, Seat, SeatId, SettingList } from '../../../../engine';
import type { WordFilter } from '../../../../words/decks/deck';
import type { Ctx } from '../model/content';
import type { Mark, Marks } from '../model/marks';
import type { RunFacts } from '../model/record';
import type { CommonSettings } from '../model/settings';
import type { Game, Player, QuestionStatus, WordEvent } from '../model/state';
import type { Bot } from '../steps/bot';
import type { OwnClocks } from '../steps/extra-time';
import type { WordTables } from '../steps/tables';

/**
 * What sets one word game apart. All go countdown, then question and reveal in turn, then results.
 * `Own` is the game's part of the state, and `Shown` its part of a view.
 */
export interface WordRules<
  Own,
  Shown,
  Settings extends CommonSettings,
  State = Game<Own, Settings>,
> {
  card: ModeCard;
  settings: SettingList;
  own: GenericSchema<unknown, Own>;
  shown: GenericSchema<unknown, Shown>;
  start(settings: Settings, seats: Seat[], ctx: Ctx): Own;
  /** Opens the next question. */
  ask(game: State, ctx: Ctx): void;
  /** Handles whatever happens while a question is open, or in `teams` and `tables`. */
  play(game: State, event: WordEvent, ctx: Ctx): QuestionStatus;
  /** Scores the question that has just closed. */
  score(game: State): Marks;
  isDecided(game: State): boolean;
  /** Other players' seats go through `alias`, which masks them in an anonymous game. */
  view(
    game: State,
    seat: SeatId | null,
    alias: (seat: SeatId) => SeatId,
    isTeacher: boolean,
  ): Shown;
  bot: Bot<Shown>;

  /** Replaces parts of the filter that the settings give. */
  widen?(settings: Settings): Partial<WordFilter>;
  /** Elsewhere, extra time for one pupil goes to everyone. */
  ownClocks?: OwnClocks;
  /** Runs what is played in the phase `tables`. */
  tables?: WordTables;
  /** The players answer and win as one, and so know each other even in an anonymous game. */
  team?: { hasWon(game: State): boolean };
  /**
   * Points are marks: only a first try scores, and a ruling counts however late it comes. Whoever
   * leaves is absent, and not out.
   */
  isLesson?: boolean;
  /** A solo game describes its run for the player's record. */
  run?(game: State): RunFacts;
  /** Where the game departs from the usual order of things. */
  flow?: {
    /** Changes or replaces the countdown. */
    begin?(game: State, ctx: Ctx): void;
    /** Replaces the time that the settings give a reveal. */
    revealMs?(game: State): number;
    /** Left out, latecomers watch. The seat is already among the players. */
    seatLatecomer?(game: State, seat: SeatId, ctx: Ctx): void;
    /** The last step before the results. */
    close?(game: State, ctx: Ctx): void;
  };
  /** For a game in which a miss costs something. */
  corrections?: {
    /** Undoes what `score` did to a player whose missing answer proves to be an absence. */
    excuse(game: State, player: Player): void;
    /** For a game that scores answers as they come: follows a ruling that changes a mark. */
    rescore?(player: Player, before: Mark, now: Mark): void;
  };
  secrecy?: {
    /** Whether a seat may read a choice before the reveal. Left out, all may. */
    mayRead?(game: State, choice: number, seat: SeatId | null): boolean;
    /** A seat's place in any order of turns that the view shows. Masks must not give it away. */
    turnOf?(game: State, seat: SeatId): number;
  };
}

export type AnyRules = WordRules<unknown, unknown, CommonSettings>;

export const isSolo = ({ card }: { card: ModeCard }): boolean => card.seats.max === 1;
