import type { Contribution, SeatId } from '../../engine';
import { lengthOf } from '../../text/characters';
import { MAX_CONTRIBUTION_LENGTH, MAX_CONTRIBUTIONS } from '../model/limits';
import { cleanLine } from '../model/names';
import type { RoomRefusal } from '../model/refusal';
import { findMember, type Room } from '../model/room';

/** The lines that members write in the lobby for the next game. Only the host may read them. */
export class Contributions {
  /** `lines` is replaced, never changed, since checkpoints share it. */
  constructor(public lines: Contribution[]) {}

  add(seat: SeatId, raw: string): RoomRefusal | undefined {
    const text = cleanLine(raw);
    if (text === null) return 'blank';
    if (lengthOf(text) > MAX_CONTRIBUTION_LENGTH) return 'too-long';
    if ((this.counts()[seat] ?? 0) >= MAX_CONTRIBUTIONS) return 'too-many';
    this.lines = [...this.lines, { seat, text }];
  }

  withdraw(seat: SeatId): void {
    this.lines = this.lines.filter((line) => line.seat !== seat);
  }

  counts(): Record<SeatId, number> {
    const counts: Record<SeatId, number> = {};
    for (const { seat } of this.lines) counts[seat] = (counts[seat] ?? 0) + 1;
    return counts;
  }

  /** Without the lines of those whom the owner has removed. */
  usableIn(room: Room): Contribution[] {
    return this.lines.filter(({ seat }) => !findMember(room, seat)?.sanction);
  }
}
