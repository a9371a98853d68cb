import * as v from 'valibot';
import type { Context, Contribution, MatchEvent, Mode, Presence, Result } from './contract';
import type { ExtraTime, Seat, SeatId } from './contract';
import { dealFrom, dueIn, withPlayed } from './deal';
import { clone } from './json';
import { Random, type RandomState } from './random';
import { placingsAmong, winnersOf, withForfeitsLast } from './ranking';
import { Refusal, refuse, type EngineRefusal } from './refusal';
import { withDefaults, type SettingValues } from './settings';
import { SNAPSHOT_FORMAT, type Snapshot } from './snapshot';
import { seatsOf } from './waiting';

export interface MatchOptions {
  seats: Seat[];
  seed: RandomState;
  settings?: Partial<SettingValues>;
  content?: unknown;
  contributions?: Contribution[];
  played?: readonly string[];
}

export interface ActionOrigin {
  /** The phase key that the player saw. Left out, the present one. */
  key?: string;
  isOwner?: boolean;
  /** The reaction time that the player's device claims. */
  reactionMs?: number;
  /** How much of the time since the phase began the link can account for. */
  delayMs?: number;
}

type AnyMode<State, View extends { phase: string }> = Mode<
  State,
  { type: string },
  View,
  SettingValues,
  unknown,
  unknown,
  string
>;

/** Rules that wake this often without time passing will never stop. */
const MAX_WAKES_AT_ONCE = 1000;
const MAX_THOUGHTS_AT_ONCE = 100;
const PRESENCE_EVENTS = { here: 'back', idle: 'idle', away: 'away', left: 'leave' } as const;
const refuseAction = refuse<EngineRefusal>;
const noContributions = (): Contribution[] => [];

/** A `ctx.deal` that adds what it gives to `dealt`, and its `ctx.due`. */
const dealing = (
  played: readonly string[],
  dealt: string[],
  random: Random,
): Pick<Context, 'deal' | 'due'> => ({
  deal(pool, count, isPreferred) {
    const ids = dealFrom(pool, count, withPlayed(played, dealt), random, isPreferred);
    dealt.push(...ids);
    return ids;
  },
  due: (pool, count) => dueIn(pool, count, withPlayed(played, dealt), random),
});

/** Runs one match of a mode, with its bots. It knows no links and no real clock. */
export class Match<State = unknown, View extends { phase: string } = { phase: string }> {
  state: State;
  now: number;
  key: string;
  /** Rises with every change of state. */
  revision = 0;
  /** Set when the rules could not handle a wake, after which the match cannot go on. */
  broken = false;
  /** Hears what rules and bots throw. */
  onFault: (error: unknown) => void = () => {};
  /** While set, the last screen stays up although its time is over. */
  isHeld = false;
  /** The host keeps it up to date, so it is in no snapshot. */
  extraTime?: ExtraTime;
  /** What the host's device has seen played, oldest first. It is in no snapshot either. */
  played: readonly string[] = [];
  /** What this match has dealt. */
  readonly dealt: string[];
  /** Seats that were given up before the last screen. They rank behind everyone else. */
  forfeits: SeatId[];
  /** When the present phase key began. */
  keySince: number;
  seats: Seat[];
  readonly settings: SettingValues;

  private lookedAhead: { state: State; isLast: boolean } | null = null;
  private readonly seatsById: Map<SeatId, Seat>;
  private readonly presence: Snapshot['presence'];
  private readonly random: Random;
  private readonly botRandom: Random;
  private bots: Snapshot['bots'];

  /** Continues from a snapshot. One from outside must pass `readSnapshot` first. */
  constructor(
    readonly mode: AnyMode<State, View>,
    snapshot: Snapshot,
    private content?: unknown,
  ) {
    this.state = snapshot.state as State;
    this.now = snapshot.now;
    this.key = mode.phaseKey(this.state);
    this.keySince = snapshot.keySince;
    this.forfeits = snapshot.forfeits ?? [];
    this.dealt = [...(snapshot.dealt ?? [])];
    this.seats = snapshot.seats;
    this.seatsById = new Map(snapshot.seats.map((seat) => [seat.id, seat]));
    this.settings = snapshot.settings;
    this.presence = { ...snapshot.presence };
    this.random = new Random(snapshot.random);
    this.botRandom = new Random(snapshot.botRandom);
    this.bots = clone(snapshot.bots);
  }

  static start<State, View extends { phase: string }>(
    mode: AnyMode<State, View>,
    { seats, seed, settings: chosen, content, contributions = [], played = [] }: MatchOptions,
  ): Match<State, View> | Refusal {
    const settings = withDefaults(mode.settings, chosen);
    const random = new Random(seed);
    // Bots draw from their own stream, so their whims never change what the rules roll.
    const botRandom = random.fork();
    const dealt: string[] = [];
    const ctx: Context<unknown> = {
      now: 0,
      random,
      content,
      ...dealing(played, dealt, random),
      presence: () => 'here',
      spectators: () => [],
      contributions: () => contributions,
    };
    const state = mode.setup(settings, seats, ctx);
    if (state instanceof Refusal) return state;
    const snapshot: Snapshot = {
      format: SNAPSHOT_FORMAT,
      mode: mode.id,
      version: mode.version,
      settings,
      seats,
      presence: Object.fromEntries(seats.map((seat) => [seat.id, 'here'])),
      dealt,
      now: 0,
      keySince: 0,
      random: random.save(),
      botRandom,
      bots: seats
        .filter((seat) => seat.bot)
        .map(({ id }) => ({ seat: id, memory: null, thinkAt: 1 })),
      state,
    };
    return Object.assign(new Match(mode, snapshot, content), { played });
  }

  snapshot(): Snapshot {
    return {
      format: SNAPSHOT_FORMAT,
      mode: this.mode.id,
      version: this.mode.version,
      settings: this.settings,
      seats: this.seats,
      presence: { ...this.presence },
      forfeits: this.forfeits,
      dealt: [...this.dealt],
      now: this.now,
      keySince: this.keySince,
      random: this.random.save(),
      botRandom: this.botRandom.save(),
      bots: clone(this.bots),
      state: this.state,
    };
  }

  /** Views are made anew, since they may show it. */
  replaceContent(content: unknown): void {
    this.content = content;
    this.revision++;
  }

  get isOver(): boolean {
    return this.broken || this.mode.isOver(this.state);
  }

  /** There is a result, and the next wake would end the match. */
  get isOnLastScreen(): boolean {
    const { state } = this;
    if (this.lookedAhead?.state !== state)
      this.lookedAhead = { state, isLast: this.wouldWakeEnd() };
    return this.lookedAhead.isLast;
  }

  /** Bots are playing on, and no person is. */
  get isLeftToBots(): boolean {
    const { mode, state, seats } = this;
    const isOut = ({ id, bot }: Seat): boolean =>
      !!bot || this.presence[id] === 'left' || !!mode.onlyWatches?.(state, id);
    const hasBots = seats.some(({ bot }) => bot);
    return hasBots && seats.every(isOut) && this.nextAt() !== null && !this.isOnLastScreen;
  }

  hasSeat(member: SeatId): boolean {
    return this.seatsById.has(member);
  }

  /** Anyone without a seat gets the spectators' view. */
  view(member: SeatId | null, isOwner = false): View {
    const seat = member !== null && this.hasSeat(member) ? member : null;
    return this.mode.view(this.state, seat, this.content, isOwner);
  }

  result(): Result | null {
    const result = this.mode.result(this.state, this.content);
    if (!result || this.forfeits.length === 0) return result;
    const hasForfeited = (seat: SeatId): boolean => this.forfeits.includes(seat);
    const stayed = placingsAmong(result, (seat) => !hasForfeited(seat));
    const isWalkover = stayed.ranking.length === 1 && winnersOf(result).length > 0;
    const winners = isWalkover ? seatsOf(stayed.ranking) : stayed.winners;
    return { ...result, ranking: withForfeitsLast(result.ranking, hasForfeited), winners };
  }

  /** Null while that seat has nothing to keep. */
  record(seat: SeatId): unknown {
    return this.mode.record?.(this.state, seat, this.content) ?? null;
  }

  /** Null if the mode keeps none. It is for the owner's device alone. */
  report(): unknown {
    return this.mode.report?.(this.state, this.content) ?? null;
  }

  /** Who has yet to act in this phase. Null if the mode does not say. */
  awaited(): SeatId[] | null {
    const ctx = this.contextAt(this.now, new Random(this.random.save()), [...this.dealt]);
    const progress = this.mode.waitsFor?.(this.state, ctx);
    return progress ? progress.asked.filter((seat) => !progress.done.includes(seat)) : null;
  }

  /** Game time of the next wake or bot's thought. */
  nextAt(): number | null {
    if (this.isOver) return null;
    let next = this.wakeAt();
    for (const { thinkAt } of this.bots) if (thinkAt !== null && thinkAt < next) next = thinkAt;
    return next === Infinity ? null : Math.max(next, this.now);
  }

  /** Moves the clock to `time`, running everything due on the way at its own scheduled time. */
  advance(time: number): void {
    let wakesAtOnce = 0;
    for (let next = this.nextAt(); next !== null && next <= time; next = this.nextAt()) {
      if (next > this.now) wakesAtOnce = 0;
      this.now = next;
      if (this.wakeAt() > next) this.runBots();
      else if (this.apply({ type: 'wake' }) || ++wakesAtOnce > MAX_WAKES_AT_ONCE) {
        this.broken = true;
        this.onFault(new Error(`${this.mode.id} cannot get past its wake in ${this.key}`));
      }
    }
    this.now = Math.max(this.now, time);
  }

  /** Applies untrusted input, or says why not. A refusal changes nothing. */
  act(seat: SeatId, input: unknown, origin: ActionOrigin = {}): Refusal | null {
    const parsed = v.safeParse(this.mode.actions, input, { abortEarly: true });
    if (!parsed.success) return refuseAction('malformed');
    const action = parsed.output;
    if (this.isOver || (origin.key ?? this.key) !== this.key) return refuseAction('late');
    if (this.mode.actionsFor?.owner?.includes(action.type)) {
      if (!origin.isOwner) return refuseAction('not-owner');
    } else if (!this.hasSeat(seat) && !this.mode.actionsFor?.spectators?.includes(action.type)) {
      return refuseAction('not-seated');
    }
    const elapsedMs = this.now - this.keySince;
    const fastestMs = Math.max(0, elapsedMs - (origin.delayMs ?? 0));
    const reactionMs = Math.min(elapsedMs, Math.max(fastestMs, origin.reactionMs ?? elapsedMs));
    return this.apply({ type: 'action', seat, action, reactionMs });
  }

  /** Makes the bot's next move for a person whose screen cannot, without the bot's time to think. */
  standIn(seat: SeatId): Refusal | null {
    const { botRandom: random, content } = this;
    let [now, memory]: [number, unknown] = [this.now, null];
    for (let thought = 0; thought < MAX_THOUGHTS_AT_ONCE; thought++) {
      const ctx = { now, random, content, seat, level: 'normal' } as const;
      const move = this.mode.bot(this.view(seat), memory, ctx);
      if (move.action) return this.act(seat, move.action, { isOwner: true });
      if (move.againInMs === undefined) break;
      now += move.againInMs;
      memory = move.memory ?? memory;
    }
    return refuseAction('late');
  }

  /** Reports where a player or a spectator is. Telling it twice does no harm. */
  setPresence(member: SeatId, presence: Presence): void {
    const before = this.presence[member];
    if (before === presence || (!before && presence !== 'here')) return;
    this.presence[member] = presence;
    if (
      this.hasSeat(member) &&
      !this.mode.seating?.ranksLeavers &&
      !this.isOver &&
      !this.isOnLastScreen
    ) {
      const others = this.forfeits.filter((seat) => seat !== member);
      this.forfeits = presence === 'left' ? [...others, member] : others;
    }
    if (this.mode.seating?.botCoversAway && this.hasSeat(member)) {
      this.bots = this.bots.filter((bot) => bot.seat !== member);
      if (presence === 'away' || presence === 'left') {
        this.bots.push({ seat: member, memory: null, thinkAt: this.now + 1 });
      }
    }
    if (!this.isOver)
      this.apply({ type: before ? PRESENCE_EVENTS[presence] : 'join', seat: member });
  }

  /** Goes to the results at once. Returns false if the mode cannot, which leaves the match as it is. */
  finish(): boolean {
    const { mode } = this;
    if (!mode.finish) return false;
    return this.isOver || this.change((ctx) => mode.finish!(this.state, ctx)) === null;
  }

  /** Offers a seat to a person who is here and has none. Returns whether the mode took them in. */
  seatLatecomer(member: SeatId): boolean {
    const { mode, seats } = this;
    if (!mode.seatLatecomer || this.isOver || seats.length >= mode.seats.max) return false;
    if (this.hasSeat(member) || this.presence[member] !== 'here') return false;
    const refusal = this.change(
      (ctx) => mode.seatLatecomer!(this.state, member, ctx) ?? refuseAction('not-seated'),
    );
    if (refusal) return false;
    const seat = { id: member, bot: null };
    this.seats = [...seats, seat];
    this.seatsById.set(member, seat);
    return true;
  }

  private readonly presenceOf = (seat: SeatId): Presence => this.presence[seat] ?? 'left';

  private readonly spectators = (): SeatId[] =>
    Object.keys(this.presence)
      .map(Number)
      .filter((member) => !this.hasSeat(member) && this.presence[member] === 'here');

  private wakeAt(): number {
    return this.isHeld && this.isOnLastScreen
      ? Infinity
      : (this.mode.wakeAt(this.state) ?? Infinity);
  }

  /** Rules are pure, so the wake can be tried without anything happening. */
  private wouldWakeEnd(): boolean {
    const { mode, state, content } = this;
    const now = mode.wakeAt(state);
    if (now === null || mode.isOver(state) || !mode.result(state, content)) return false;
    try {
      const next = mode.reduce(
        state,
        { type: 'wake' },
        this.contextAt(now, new Random(this.random.save()), [...this.dealt]),
      );
      return !(next instanceof Refusal) && mode.isOver(next);
    } catch {
      return false;
    }
  }

  private contextAt(now: number, random: Random, dealt: string[]): Context<unknown> {
    const { content, presenceOf: presence, spectators, extraTime } = this;
    return {
      now,
      random,
      content,
      ...dealing(this.played, dealt, random),
      presence,
      spectators,
      contributions: noContributions,
      extraTime,
    };
  }

  private apply(event: MatchEvent<{ type: string }>): Refusal | null {
    return this.change((ctx) => this.mode.reduce(this.state, event, ctx));
  }

  private change(rule: (ctx: Context<unknown>) => State | Refusal): Refusal | null {
    const { now, random, dealt } = this;
    const [randomBefore, dealtBefore] = [random.save(), dealt.length];
    let next: State | Refusal;
    let key = this.key;
    try {
      next = rule(this.contextAt(now, random, dealt));
      if (!(next instanceof Refusal)) key = this.mode.phaseKey(next);
    } catch (error) {
      this.onFault(error);
      next = refuseAction('rule-error');
    }
    if (next instanceof Refusal) {
      random.restore(randomBefore);
      dealt.length = dealtBefore;
      return next;
    }
    if (next !== this.state) this.revision++;
    this.state = next;
    if (key !== this.key) {
      this.key = key;
      this.keySince = now;
      // One millisecond later, so that bots alone cannot play on without time passing.
      for (const bot of this.bots) bot.thinkAt = now + 1;
    }
    return null;
  }

  private runBots(): void {
    const { now, content } = this;
    const random = this.botRandom;
    for (const bot of this.bots) {
      if (bot.thinkAt === null || bot.thinkAt > now) continue;
      bot.thinkAt = null;
      const { seat } = bot;
      const level = this.seatsById.get(seat)?.bot ?? 'normal';
      try {
        const move = this.mode.bot(this.view(seat), bot.memory, {
          now,
          random,
          content,
          seat,
          level,
        });
        if (move.memory !== undefined) bot.memory = move.memory;
        if (move.againInMs !== undefined)
          bot.thinkAt = now + Math.max(1, Math.round(move.againInMs));
        if (move.action) this.act(seat, move.action);
      } catch (error) {
        this.onFault(error);
      }
    }
  }
}
