import type { SeatId } from '../../engine';
import type { Features } from '../model/feature';
import { mayBeSeated } from '../model/members';
import { isOpenersAlone } from '../model/policy';
import { isPresent, peopleOf, type Member, type Room } from '../model/room';
import { AWAY_MS, BEAT_MS, COUNTDOWN_MS, SILENCE_MS } from '../protocol/timing';
import type { Connection, Connections } from '../peers/connection';
import type { Driver } from './driver';

/** How far the clock runs past the last word from any player, and how long it then waits for one. */
const UNHEARD_MS = 2 * BEAT_MS;
/** So many are asked for a sign of life at a deadline. The next beat asks all. */
const ASKED_AT_ONCE = 3;

type State =
  /** `held` is set while the clock stands at a time that no player has been heard after. */
  | { is: 'in-touch'; held: { at: number; since: number } | null }
  /** `awaited` are those who were here and are not back. The last to return did so at `latestAt`. */
  | { is: 'gathering'; since: number; awaited: SeatId[]; latestAt: number | null }
  | { is: 'resuming'; at: number };

const IN_TOUCH: State = { is: 'in-touch', held: null };

/**
 * A host that needs no majority has no vote to tell it that it is cut off. So its match passes no
 * deadline until a player has been heard after it, and pauses when none is heard at all.
 */
export class Attendance {
  private state = IN_TOUCH;
  /** The latest word from any player, as of the last step. Infinity while there is nobody to wait for. */
  private heardAt = Infinity;

  constructor(
    private readonly driver: Driver,
    private readonly connections: Connections,
    private readonly features: Features,
  ) {}

  get pause(): 'gathering' | 'resuming' | null {
    return this.state.is === 'in-touch' ? null : this.state.is;
  }

  get resumesAt(): number | null {
    return this.state.is === 'resuming' ? this.state.at : null;
  }

  /** The real time up to which the match may run. */
  get limit(): number {
    const { heardAt, driver } = this;
    if (heardAt === Infinity) return heardAt;
    return Math.max(heardAt, Math.min(heardAt + UNHEARD_MS, driver.deadlineAt() - 1));
  }

  /** For a host that has been away. Play goes on once those who were here have had time to return. */
  gather(room: Room, now: number): void {
    const players = this.playersOf(room);
    if (players.length === 0) return;
    const awaited = players.filter(isPresent).map(({ id }) => id);
    this.state = { is: 'gathering', since: now, awaited, latestAt: null };
  }

  /** Call after the step's requests, so that an answer which proves the link is itself in time. */
  update(room: Room, isClockRunning: boolean, now: number): void {
    const players = this.playersOf(room);
    if (players.length === 0) {
      [this.state, this.heardAt] = [IN_TOUCH, Infinity];
      return;
    }
    const linked = players.flatMap(({ device }) => this.connections.get(device!.id) ?? []);
    this.heardAt = Math.max(...linked.map(({ heardAt }) => heardAt));
    const { state } = this;
    if (state.is === 'gathering') this.countReturns(state, players, now);
    else if (state.is === 'resuming') this.state = now < state.at ? state : IN_TOUCH;
    else if (!isClockRunning || this.limit >= now) this.state = IN_TOUCH;
    else if (state.held?.at !== this.limit) this.hold(linked, now);
    else if (now - state.held.since >= UNHEARD_MS) this.gather(room, now);
  }

  private hold(linked: Connection[], now: number): void {
    this.state = { is: 'in-touch', held: { at: this.limit, since: now } };
    const liveliest = linked.filter(({ isWelcomed }) => isWelcomed);
    liveliest.sort((a, b) => b.heardAt - a.heardAt);
    for (const connection of liveliest.slice(0, ASKED_AT_ONCE))
      connection.beat(this.driver.match!.now);
  }

  private countReturns(state: State & { is: 'gathering' }, players: Member[], now: number): void {
    const isBack = ({ device }: Member): boolean =>
      (this.connections.get(device!.id)?.heardAt ?? -Infinity) >
      Math.max(state.since, now - SILENCE_MS);
    const missing = players.filter((one) => state.awaited.includes(one.id) && !isBack(one));
    const hasGrown = state.latestAt === null || missing.length < state.awaited.length;
    const latestAt = !players.some(isBack) ? null : hasGrown ? now : state.latestAt;
    // By then the missing count as away, so no game takes their silence for an answer.
    const isOver = latestAt !== null && (missing.length === 0 || now - latestAt >= AWAY_MS);
    this.state = isOver
      ? { is: 'resuming', at: now + COUNTDOWN_MS }
      : { ...state, awaited: missing.map(({ id }) => id), latestAt };
  }

  /** Those on other devices who play or could. None where a majority is watched, or nothing is at stake. */
  private playersOf(room: Room): Member[] {
    const { match } = this.driver;
    if (!isOpenersAlone(room, 'hosts') || !match || match.isOnLastScreen) return [];
    const players = peopleOf(room).filter(
      (member) =>
        member.device &&
        member.device.id !== room.hosts[0] &&
        (match.hasSeat(member.id) || mayBeSeated(room, member, this.features)),
    );
    return players.some(({ id }) => match.hasSeat(id)) ? players : [];
  }
}
