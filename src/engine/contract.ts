import type { GenericSchema } from 'valibot';
import type { Phrase } from './phrase';
import type { Random } from './random';
import type { Refusal } from './refusal';
import type { SettingList, SettingValues } from './settings';

/** A member's number in its room: small, stable, never reused, and not an index. */
export type SeatId = number;

export const BOT_LEVELS = ['easy', 'normal', 'hard'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

export interface Seat {
  id: SeatId;
  /** Null for a person. */
  bot: BotLevel | null;
}

/** `idle` is connected but has not touched the device for a minute; `left` is gone for good. */
export const PRESENCES = ['here', 'idle', 'away', 'left'] as const;
export type Presence = (typeof PRESENCES)[number];

/** A line that a member wrote in the lobby. */
export interface Contribution {
  seat: SeatId;
  text: string;
}

/** Some people get more time to answer. Who they are is a secret, which no view may give away. */
export interface ExtraTime {
  /** By seat, what the usual time is multiplied by. A seat that is left out has 1. */
  factors: Record<SeatId, number>;
  /** The greatest factor, also among those who are not in the room. It says nothing about who is. */
  most: number;
}

export interface Context<Content = undefined> {
  /** Game time in ms. It stops in a pause, and during a wake it reads the scheduled time. */
  now: number;
  random: Random;
  content: Content;
  /**
   * Draws `count` of these ids of built-in content, such as `scene:dog+cake`. None that the host's
   * device has seen played comes back until the pool is used up, not even one that `isPreferred`.
   */
  deal(pool: readonly string[], count: number, isPreferred?: (id: string) => boolean): string[];
  /** All that `deal` would draw from, in random order, for a rule that chooses among them and deals its choice. */
  due(pool: readonly string[], count: number): string[];
  /** Only those who are `here` may hold up the early end of a phase. Bots are always here. */
  presence(seat: SeatId): Presence;
  /** People without a seat who are here. */
  spectators(): SeatId[];
  /** What members wrote in the lobby, for a mode with `writing.lobbyToggle`. Only `setup` gets any. */
  contributions(): Contribution[];
  /** Left out if nobody has any, and in `setup`. */
  extraTime?: ExtraTime;
}

export type MatchEvent<Action> =
  | {
      type: 'action';
      seat: SeatId;
      action: Action;
      /** Time from the player's device showing this phase key to the action. */
      reactionMs: number;
    }
  | { type: 'wake' }
  /** `ctx.presence` already gives the new presence. Only spectators `join`. */
  | { type: 'join' | 'leave' | 'away' | 'idle' | 'back'; seat: SeatId };

export interface Placing {
  seat: SeatId;
  /** From 1; ties share a place. */
  place: number;
  score?: number;
}

export interface Highlight {
  seat: SeatId;
  picture: string;
  title: Phrase;
}

/** Who came where, and who has won. Read the winners with `winnersOf`. */
export interface Placings {
  /** Best first. May be empty when nobody took part. */
  readonly ranking: readonly Placing[];
  /** Left out, they are those in first place, unless everyone shares it. Empty if nobody has won. */
  readonly winners?: readonly SeatId[];
}

/** The result on a match's last screen, which shows from `since` to `until` unless the owner holds it. */
export interface FinalResult extends Placings {
  since: number;
  until: number;
}

export interface Result extends Placings {
  /** Pictures that everyone has seen and that stood out, best first, for a party night's finale. */
  highlights?: Highlight[];
}

export interface BotContext<Content = undefined> {
  now: number;
  random: Random;
  content: Content;
  seat: SeatId;
  level: BotLevel;
}

export interface BotMove<Action, Memory> {
  action?: Action;
  /** Plain JSON, given back at the next call. Left out, the old memory stays. */
  memory?: Memory;
  /** Think again this much later. A bot always thinks when the phase key changes. */
  againInMs?: number;
}

/** Compact bytes for a view that changes many times a second. */
export interface Codec<View> {
  /** `previous` is the receiver's last view. Return null to send JSON, and no bytes if nothing changed. */
  encode(view: View, previous: View): Uint8Array | null;
  /** Throws on bytes that `encode` cannot have written. Leaves `previous` as it is. */
  decode(bytes: Uint8Array, previous: View): View;
}

/**
 * Marks a game that ticks many times a second. Its actions are acknowledged with the next tick, and a change of
 * host may lose its last second.
 */
export interface RealTime<View> {
  codec?: Codec<View>;
}

/** Who may send which action. An action that is not listed is for those with a seat. */
export interface ActionsFor<Action extends { type: string }> {
  /** Only the room's owner may send these, with or without a seat. */
  owner?: readonly Action['type'][];
  /** Spectators may send these too. */
  spectators?: readonly Action['type'][];
}

/** What becomes of seats that are empty or that people leave. */
export interface Seating<Settings> {
  /** How many seats the match should have. Bots take those that people leave empty. */
  fillTo?(settings: Settings): number;
  /** The bot plays for a person who is away or has left. */
  botCoversAway?: boolean;
  /** The rules put out whoever leaves. Otherwise the engine ranks them behind those who stayed. */
  ranksLeavers?: boolean;
}

/** Text that people write for others to read. */
export interface Writing<State, Action> {
  /** What a person wrote in this action. The room's filter sees it before the rules do. */
  inAction?(action: Action): string[];
  /** Names a toggle. While it is on, each member may write up to 5 lines of 80 characters in the lobby. */
  lobbyToggle?: string;
  /** Who may read what this seat says in the chat at present. Null is everyone. */
  chatAudience?(state: State, seat: SeatId): SeatId[] | null;
}

/** The language of each person's screen, such as `de`, with or without a seat. */
export type Languages = Readonly<Record<SeatId, string>>;

/**
 * Large fixed data. It stays outside snapshots, so every host loads it for itself. A guest who may
 * have to host loads it early, without the attachment, so as to have its files.
 */
export interface ContentSource<Settings, Content> {
  /** The shape of what the owner may attach to the room, such as a word list. */
  attachment?: GenericSchema<unknown, unknown>;
  /** Where that schema takes several kinds, names this one for the lobby. Guests are told it. */
  kindOf?(attachment: unknown): string;
  /** `attachment` has passed that schema, or is null. Equal input must give equal content. */
  load(settings: Settings, attachment: unknown): Promise<Content>;
  /**
   * Adds what the room's languages need to what `load` gave. It is called before `setup`, and again
   * whenever they change. If it fails, the content stays as it was.
   */
  inLanguages?(content: Content, languages: Languages): Promise<Content>;
}

/** What a room knows about a mode without loading it. */
export interface ModeIdentity {
  id: string;
  /** Raise it when state, views or actions change shape. */
  version: number;
  /** A mode whose `max` is 1 is a solo mode. */
  seats: { min: number; max: number };
  /** A public room starts `waitMs` after it has `min` people, and at once when it is full. */
  publicStart?: { min: number; waitMs: number };
  /** Replaces the defaults of these settings on a party night. What the owner has chosen still wins. */
  partySettings?: SettingValues;
}

/**
 * A game, as pure functions over plain JSON: no `undefined`, no Map, no NaN, and no function changes
 * the state it is given. Times in states and views are game time.
 *
 * `Reason` lists why the rules may refuse, and the catalogue demands words for each from the screens.
 * A mode that leaves it out cannot refuse. A bare `Mode` stands for any mode, with any reason.
 */
export interface Mode<
  State = unknown,
  Action extends { type: string } = { type: string },
  View extends { phase: string } = { phase: string },
  Settings = SettingValues,
  Content = unknown,
  Memory = unknown,
  Reason extends string = unknown extends State ? string : never,
> extends ModeIdentity {
  settings: SettingList;
  /** Checks an action that comes from a player. The rules get no other input. */
  actions: GenericSchema<unknown, Action>;
  /** Checks a state that comes from storage or from another host. */
  states: GenericSchema<unknown, State>;
  /** Checks a view that comes over a link. */
  views: GenericSchema<unknown, View>;

  setup(settings: Settings, seats: Seat[], ctx: Context<Content>): State | Refusal<Reason>;
  /** Return `state` itself for an event that changes nothing. */
  reduce(state: State, event: MatchEvent<Action>, ctx: Context<Content>): State | Refusal<Reason>;
  /**
   * Takes in a player who arrives in mid-match, while there are fewer than `seats.max` seats.
   * Null leaves them a spectator, and the engine asks again later.
   */
  seatLatecomer?(state: State, seat: SeatId, ctx: Context<Content>): State | null;
  /**
   * This seat has nothing to do for now, such as after being knocked out. Once that holds for every
   * person, anyone may skip ahead. Everyone can tell, so it must depend on no secret.
   */
  onlyWatches?(state: State, seat: SeatId): boolean;
  /** Ends the game at once with its results so far. Return `state` itself if they already show. */
  finish?(state: State, ctx: Context<Content>): State;
  wakeAt(state: State): number | null;
  /** Whom the present phase asks to act, and who has done so. Null if it does not say. */
  waitsFor?(state: State, ctx: Context<Content>): { asked: SeatId[]; done: SeatId[] } | null;
  /**
   * Names the moment that actions belong to, such as `voting:3`. An action made under another key is
   * refused as late. Keys are public, and never come back within a match.
   */
  phaseKey(state: State): string;
  /**
   * Lists what that seat, or a spectator, may see. Screens and bots get nothing else. `isOwner` is
   * set for a spectator who owns the room, such as a big screen.
   */
  view(state: State, seat: SeatId | null, content: Content, isOwner?: boolean): View;
  /** The ranking so far, from the first results screen on. Called after every change. */
  result(state: State, content: Content): Result | null;
  /** What this seat has made or learned so far, for its device to keep. Sent to that seat alone. */
  record?(state: State, seat: SeatId, content: Content): unknown;
  /**
   * A JSON list of all play so far, which only the device that opened the room gets. An entry that has
   * not changed must stay the same object.
   */
  report?(state: State, content: Content): unknown;
  /** True when the last screen has had its time and the room returns to its lobby. */
  isOver(state: State): boolean;
  bot(view: View, memory: Memory | null, ctx: BotContext<Content>): BotMove<Action, Memory>;

  actionsFor?: ActionsFor<Action>;
  seating?: Seating<Settings>;
  writing?: Writing<State, Action>;
  realTime?: RealTime<View>;
  content?: ContentSource<Settings, Content>;
  /** Turns a state saved by an older `version` into today's. Make it with `upgrades`. */
  upgrade?(state: unknown, version: number): unknown;
}
