import type { GenericSchema } from 'valibot';
import type { ModeCard, Seat, SeatId, SettingList } from '../../../../engine';
import type { WordFilter } from '../../../../words/decks/deck';
import type { WordTables } from '../steps/tables';
import type { Bot } from '../steps/bot';
import type { RunFacts } from '../model/record';
import type { CommonSettings } from '../model/settings';
import type { Game, Mark, Marks, Player } from '../model/state';
import type { Ctx, Event, Outcome } from '../steps/questions';

/**
 * What sets one word mode apart. All go countdown, then question and reveal in turn, then results.
 * `Own` is the mode's part of the state, and `Shown` its part of a view.
 */
export interface Show<Own, Shown, Settings extends CommonSettings> {
  card: ModeCard;
  settings: SettingList;
  own: GenericSchema<unknown, Own>;
  shown: GenericSchema<unknown, Shown>;
  /** Runs what is played in the phase `tables`. */
  tables?: WordTables;
  /** The players answer as one, and so must know each other even in an anonymous game. */
  isTeam?: boolean;
  /** A player who leaves is absent from then on, and not out. */
  keepsLeavers?: boolean;
  /** Replaces parts of the filter that the settings give. */
  widen?(settings: Settings): Partial<WordFilter>;
  /** Without a clock there is nothing to get ready for, so the countdown is left out. */
  isUntimed?(settings: Settings): boolean;
  start(settings: Settings, seats: Seat[], ctx: Ctx): Own;
  /** Replaces the countdown. */
  begin?(game: Game<Own, Settings>, ctx: Ctx): void;
  /** Opens the next question. */
  ask(game: Game<Own, Settings>, ctx: Ctx): void;
  /** Handles whatever happens while a question is open, or in `teams` and `tables`. */
  play(game: Game<Own, Settings>, event: Event, ctx: Ctx): Outcome;
  /** Scores the question that has just closed. */
  settle(game: Game<Own, Settings>): Marks;
  /** Which marks score a point. Left out, a second try does too. */
  scores?(mark: string | undefined): boolean;
  /** Its points are marks, so they follow a ruling on a word that is long past. A contest's stand. */
  isMarked?: boolean;
  /** For a mode that scores answers as they come: corrects that when a ruling changes a mark. */
  rescore?(player: Player, before: Mark, now: Mark): void;
  /** Replaces the time that the settings give a reveal. */
  revealMs?(game: Game<Own, Settings>): number;
  isDecided(game: Game<Own, Settings>): boolean;
  /** Left out, the ranking decides. */
  winners?(game: Game<Own, Settings>): SeatId[];
  /** Undoes what `settle` did to a player whose missing answer proves to be an absence. */
  excuse?(game: Game<Own, Settings>, player: Player): void;
  /** The last step before the results. */
  close?(game: Game<Own, Settings>, ctx: Ctx): void;
  /** Left out, latecomers watch. The seat is already among the players. */
  welcome?(game: Game<Own, Settings>, seat: SeatId, ctx: Ctx): void;
  /** A seat's place in any order of turns that the view shows. Masks must not give it away. */
  turnOf?(game: Game<Own, Settings>, seat: SeatId): number;
  /** Whether a seat may read a choice before the reveal. Left out, all may. */
  mayRead?(game: Game<Own, Settings>, choice: number, seat: SeatId | null): boolean;
  /** Other players' seats go through `alias`, which masks them in an anonymous game. */
  view(
    game: Game<Own, Settings>,
    seat: SeatId | null,
    alias: (seat: SeatId) => SeatId,
    isTeacher: boolean,
  ): Shown;
  /** A solo mode describes its run for the player's record. */
  run?(game: Game<Own, Settings>): RunFacts;
  bot: Bot<Shown>;
}

export type AnyShow = Show<unknown, unknown, CommonSettings>;

export const isSolo = ({ card }: { card: ModeCard }): boolean => card.seats.max === 1;
