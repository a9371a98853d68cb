// One match on one device. It knows no screens and no real clock.
import { refuse, type Match, type Refusal, type SeatId, type Snapshot } from '../../../engine';
import { planRound, type Round } from './round';
import { hasTask, isTalk, matchAt, peopleIn, runOut, type Game } from './tasks';

/** Members from here on have no seat. They stand for the people round the phone, one each. */
const FIRST_ONLOOKER = 1000;
/** A turn's screen gets no further into its phase than this, so it neither warns nor hands in by itself. */
const SHOWN_SHARE = 1 / 3;

export interface Shown {
  /** Null while all are looking. */
  seat: SeatId | null;
  view: { phase: string };
  key: string;
}

export class Phone {
  /** Nothing of the match shows. It is never saved, so a game always resumes behind a curtain. */
  isCovered = true;
  /** Rises whenever the phone changes hands or is covered. */
  handovers = 0;

  constructor(
    private readonly game: Game,
    readonly match: Match,
    public round: Round | null,
  ) {
    match.isHeld = true;
  }

  static begin(game: Game, match: Match): Phone {
    const round = planRound(game, match, null, false);
    return Object.assign(new Phone(game, match, round), { isCovered: round !== null });
  }

  /** Whose turn it is. Null is everyone. */
  get holder(): SeatId | null {
    return this.round?.order[this.round.turn] ?? null;
  }

  get isEnded(): boolean {
    return !this.round && (this.match.isOver || this.match.isOnLastScreen);
  }

  /** All are talking, until somebody taps Next. */
  get isTalking(): boolean {
    return !this.round && isTalk(this.game, this.match);
  }

  /** Whose vote is to be tapped in, while all are looking. */
  get voter(): SeatId | null {
    return this.round?.isAloud ? this.holder : null;
  }

  /** The holder is having their timed look. */
  get isLooking(): boolean {
    return !!this.round && this.round.spentMs < this.lookMs;
  }

  /** The holder has no move to make, and passes the phone on when they have read enough. */
  get isReading(): boolean {
    const { round } = this;
    return !!round && !round.isAloud && !this.isLooking && !round.asked.includes(this.holder!);
  }

  /** Game time as the screen sees it. Every turn begins at the start of its phase. */
  get now(): number {
    const { round } = this;
    if (!round) return this.match.now;
    if (this.isLooking) return round.look!.now + round.spentMs;
    const shownMs = Math.floor(this.lengthOf(round.start) * SHOWN_SHARE);
    return round.start.now + Math.min(round.spentMs - this.lookMs, shownMs);
  }

  /** Null behind a curtain. */
  shown(): Shown | null {
    if (this.isCovered) return null;
    return this.shownTo(this.round?.isAloud ? null : this.holder, this.present());
  }

  /** What all may see between two turns. It is the phase's start, which tells nothing of the turns. */
  shownBetweenTurns(): Shown {
    return this.shownTo(null, this.round ? matchAt(this.game, this.round.start) : this.match);
  }

  /** Between turns it is worth a look: at a vote, a picture, or where one goes on from the last. */
  get hasSomethingForAll(): boolean {
    const { round } = this;
    if (!round || round.isPublic || round.isAloud || round.look) return false;
    const { view } = this.shownBetweenTurns();
    return round.order.length === 1 || 'mayVote' in view || 'picture' in view;
  }

  /** The name of the phase, which is no secret. */
  get phase(): string {
    return this.present().view(null).phase;
  }

  replaceContent(content: unknown): void {
    this.game.content = content;
    this.match.replaceContent(content);
  }

  open(): void {
    this.isCovered = false;
  }

  cover(): void {
    this.isCovered = true;
    this.handovers++;
  }

  /** Lets time pass. In a turn it runs nothing out but a look. */
  wait(ms: number): void {
    const { match, round } = this;
    if (this.isCovered) return;
    if (round) return void (this.round = { ...round, spentMs: round.spentMs + ms });
    const until = match.now + ms;
    for (let next = match.nextAt(); next !== null && next <= until; next = match.nextAt()) {
      const isDeadline = next === this.game.mode.wakeAt(match.state);
      if (isDeadline && this.isTalking) return match.advance(next - 1);
      this.inFrontOfAll(() => match.advance(next));
      if (this.round) return;
    }
    match.advance(until);
  }

  act(action: { type: string }): Refusal | null {
    if (this.isCovered || this.isLooking) return refuse('late');
    const { round } = this;
    if (!round) return this.inFrontOfAll(() => this.actForAll(action));
    return round.isAloud ? this.voteAloud(round, action) : this.actInTurn(round, action);
  }

  /** Ends the holder's turn, or cuts short what all are watching. */
  goOn(): void {
    const { match, round } = this;
    if (!round) return this.inFrontOfAll(() => runOut(match));
    const isOpen = match.key === this.keyOf(round.start);
    // Those with no move still get the phone when all moves are in, or the round's end would name them.
    const turn = round.order.findIndex(
      (seat, place) => place > round.turn && (isOpen || !round.asked.includes(seat)),
    );
    if (turn >= 0) this.round = { ...round, turn, own: round.start, spentMs: 0 };
    else this.endRound(round, isOpen);
    this.cover();
    if ((round.isPublic || round.isAloud) && (!this.round || this.round.isAloud)) this.open();
  }

  /** Goes to the results so far. */
  finish(): void {
    if (!this.match.finish()) return;
    this.round = planRound(this.game, this.match, null, true);
    this.cover();
  }

  private endRound(round: Round, isOpen: boolean): void {
    const { game, match } = this;
    if (isOpen) {
      // The bots play the same seconds as everyone else has.
      match.now = round.start.now;
      runOut(match);
    }
    this.round = planRound(game, match, matchAt(game, round.start), round.asked.length > 0);
  }

  /** A move counts as made that long into the phase as it was into the turn, but never as too late. */
  private actInTurn(round: Round, action: { type: string }): Refusal | null {
    const { game, match } = this;
    const [seat, key] = [this.holder!, this.keyOf(round.start)];
    // A reader's optional move cannot count once the phase is over, and a refusal would tell them that.
    const isMoot = match.key !== key;
    const tookMs = Math.min(round.spentMs - this.lookMs, this.lengthOf(round.start) - 1);
    const now = round.start.now + Math.max(1, tookMs);
    // With the match's own generator, so that both roll the same.
    const own = matchAt(game, { ...round.own, now, random: match.snapshot().random });
    if (!isMoot) match.now = now;
    const refusal = (isMoot ? own : match).act(seat, action);
    if (refusal) return refusal;
    if (!isMoot) own.act(seat, action);
    const isDone = round.asked.includes(seat) && (match.key !== key || !hasTask(game, match, seat));
    if (isDone) this.goOn();
    else if (own.key === key) this.round = { ...round, own: own.snapshot() };
    return null;
  }

  /** Whatever a spectator could send is taken alike, since a refusal would name an author. */
  private voteAloud(round: Round, action: { type: string }): Refusal | null {
    const { game, match } = this;
    const refusal = matchAt(game, round.start).act(FIRST_ONLOOKER, action);
    if (refusal) return refusal;
    if (match.key === this.keyOf(round.start)) match.act(this.holder!, action);
    this.goOn();
    return null;
  }

  /** The table does what an owner may, and what a spectator may do as often as it has people. */
  private actForAll(action: { type: string }): Refusal | null {
    let refusal: Refusal | null = null;
    for (const place of peopleIn(this.match).keys()) {
      refusal = this.match.act(FIRST_ONLOOKER + place, action, { isOwner: true });
      if (!refusal) break;
    }
    return refusal;
  }

  /** Makes a change in a shared phase, and covers the phone if a private one follows. */
  private inFrontOfAll<Outcome>(change: () => Outcome): Outcome {
    const { game, match } = this;
    const [before, key] = [match.snapshot(), match.key];
    const outcome = change();
    if (match.key !== key) this.round = planRound(game, match, matchAt(game, before), false);
    if (this.round) this.cover();
    if (this.round?.isAloud) this.open();
    return outcome;
  }

  private present(): Match {
    const { game, round } = this;
    return round ? matchAt(game, this.isLooking ? round.look! : round.own) : this.match;
  }

  private shownTo(seat: SeatId | null, match: Match): Shown {
    return { seat, view: match.view(seat), key: match.key };
  }

  private get lookMs(): number {
    return this.round?.look ? this.lengthOf(this.round.look) : 0;
  }

  private lengthOf({ state, now }: Snapshot): number {
    return (this.game.mode.wakeAt(state) ?? Infinity) - now;
  }

  private keyOf({ state }: Snapshot): string {
    return this.game.mode.phaseKey(state);
  }
}
