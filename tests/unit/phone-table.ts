import * as v from 'valibot';
import { expect } from 'vitest';
import { Match, Random, withDefaults, type SeatId, type SettingValues } from '../../src/engine';
import { Phone } from '../../src/features/one-phone/turns/phone';
import {
  restorePhone,
  SavedPhoneSchema,
  savePhone,
} from '../../src/features/one-phone/turns/saving';
import { peopleIn, type Game } from '../../src/features/one-phone/turns/tasks';
import { loadRules } from '../../src/modes/catalogue';

type View = { phase: string } & Record<string, unknown>;
/** A curtain, and the first view behind it. */
type Turn = { seat: SeatId | null; key: string; view: View };

/** People round one phone. Each plays with the mode's bot, from nothing but what they were shown. */
export class Table {
  readonly turns: Turn[] = [];
  private readonly memories = new Map<SeatId, unknown>();
  private readonly random = Random.from('people');
  /** Whom the last curtain named. Undefined while it is down. */
  private named: SeatId | null | undefined;
  /** A turn's screen stops its clock, and a bot needs one that goes on. */
  private thought = { turn: '', ms: 0 };

  constructor(
    readonly game: Game,
    public phone: Phone,
  ) {
    if (!phone.isCovered) this.named = null;
  }

  static async of(id: string, people: number, bots = 0, chosen: SettingValues = {}, seed = 1) {
    const mode = await loadRules(id);
    const settings = withDefaults(mode.settings, chosen);
    const game = { mode, content: await mode.content?.load(settings, null) };
    const seats = Array.from({ length: people + bots }, (_, seat) => ({
      id: seat,
      bot: seat < people ? null : ('easy' as const),
    }));
    const options = { seats, settings, content: game.content, seed: Random.from(seed).save() };
    return new Table(game, Phone.begin(game, Match.start(mode, options) as Match));
  }

  get view(): View {
    return this.phone.shown()!.view as View;
  }

  reload(): void {
    const saved = v.parse(SavedPhoneSchema, JSON.parse(JSON.stringify(savePhone(this.phone))));
    this.phone = restorePhone(this.game, saved) as Phone;
    expect(this.phone.shown()).toBeNull();
    this.named = this.phone.holder;
    this.phone.open();
  }

  /** Lifts the curtain, or lets whoever has the phone do one thing. */
  step(): void {
    const { phone } = this;
    phone.match.onFault = (error) => expect.unreachable(String(error));
    if (phone.isCovered) {
      expect(phone.shown()).toBeNull();
      this.named = phone.holder;
      phone.open();
      this.turns.push(phone.shown() as Turn);
    } else this.move();

    const shown = phone.shown();
    if (!shown) return;
    if (shown.seat === null) expect(shown).toEqual(phone.shownBetweenTurns());
    else expect(shown.seat, `${shown.key} shows without its curtain`).toBe(this.named);
  }

  move(): void {
    const { holder } = this.phone;
    if (holder === null) this.watch();
    else this.play(holder);
  }

  until(isReached: (phone: Phone) => boolean, reloads = false): this {
    for (let steps = 0; !isReached(this.phone); steps++) {
      expect(steps, `stuck in ${this.phone.match.key}`).toBeLessThan(5000);
      this.step();
      if (reloads && !this.phone.isCovered) this.reload();
    }
    return this;
  }

  /** Stops with the phone in the first hand of that phase. */
  untilTurnIn(phase: string): this {
    return this.until((phone) => phone.holder !== null && phone.shown()?.view.phase === phase);
  }

  toEnd(reloads = false): this {
    return this.until((phone) => phone.isEnded, reloads);
  }

  /** For each round of that phase, who had the phone. */
  ordersIn(phase: string): SeatId[][] {
    const turns = this.turns.filter(({ seat, view }) => seat !== null && view.phase === phase);
    return [...new Set(turns.map(({ key }) => key))].map((round) =>
      turns.filter(({ key }) => key === round).map(({ seat }) => seat!),
    );
  }

  private think(seat: SeatId, now: number) {
    const { game, random, view } = this;
    const ctx = { now, random, content: game.content, seat, level: 'easy' } as const;
    const move = game.mode.bot(view, this.memories.get(seat) ?? null, ctx);
    if (move.memory !== undefined) this.memories.set(seat, move.memory);
    return move;
  }

  private watch(): void {
    const { phone } = this;
    // Royale's bot plans its original during the countdown.
    if (this.view.phase === 'countdown')
      for (const seat of peopleIn(phone.match)) this.think(seat, phone.now);
    phone.wait(2500);
    if (phone.isTalking) phone.goOn();
  }

  private play(seat: SeatId): void {
    const { phone, view } = this;
    if (phone.isReading) return phone.goOn();
    const turn = `${seat} ${phone.shown()!.key}`;
    if (this.thought.turn !== turn) this.thought = { turn, ms: 0 };
    const move = this.think(seat, phone.now + this.thought.ms);
    const ms = Math.ceil(move.againInMs ?? 1000);
    // CopyCat's bot never asks for a second rematch.
    const action =
      view.phase === 'copycat-rematch' ? { type: 'rematch', yes: view.round === 1 } : move.action;
    if (action) phone.act(action);
    this.thought.ms += ms;
    phone.wait(ms);
  }
}
