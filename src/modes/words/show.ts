import type { GenericSchema } from 'valibot';
import type { ModeCard, Seat, SeatId, SettingList } from '../../engine';
import type { WordFilter } from '../../words/deck';
import type { Bot } from './bot';
import type { RunFacts } from './record';
import type { CommonSettings } from './settings';
import type { Game, Marks } from './state';
import type { Ctx, Event, Outcome } from './table';

/**
 * What sets one word mode apart. All go countdown, then question and reveal in turn, then results.
 * `Own` is the mode's part of the state, and `Shown` its part of a view.
 */
export interface Show<Own, Shown, Settings extends CommonSettings> {
  card: ModeCard;
  settings: SettingList;
  own: GenericSchema<unknown, Own>;
  shown: GenericSchema<unknown, Shown>;
  /** Replaces parts of the filter that the settings give. */
  widen?(settings: Settings): Partial<WordFilter>;
  /** Without a clock there is nothing to get ready for, so the countdown is left out. */
  isUntimed?(settings: Settings): boolean;
  start(settings: Settings, seats: Seat[], ctx: Ctx): Own;
  /** Opens the next question. */
  ask(game: Game<Own, Settings>, ctx: Ctx): void;
  /** Handles whatever happens while a question is open. */
  play(game: Game<Own, Settings>, event: Event, ctx: Ctx): Outcome;
  /** Scores the question that has just closed. */
  settle(game: Game<Own, Settings>): Marks;
  /** Replaces the time that the settings give a reveal. */
  revealMs?(game: Game<Own, Settings>): number;
  isDecided(game: Game<Own, Settings>): boolean;
  /** Whether a seat may read a choice before the reveal. Left out, all may. */
  mayRead?(game: Game<Own, Settings>, choice: number, seat: SeatId | null): boolean;
  view(game: Game<Own, Settings>, seat: SeatId | null): Shown;
  /** A solo mode describes its run for the player's record. */
  run?(game: Game<Own, Settings>): RunFacts;
  bot: Bot<Shown>;
}

export type AnyShow = Show<unknown, unknown, CommonSettings>;

export const isSolo = ({ card }: { card: ModeCard }): boolean => card.seats.max === 1;
