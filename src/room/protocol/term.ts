// Who has a say in who hosts. docs/rooms.md explains why these rules lose nothing.
import * as v from 'valibot';
import { MAX_DEVICES, text } from '../model/limits';
import { DeviceIdSchema, type DeviceId } from '../model/room';

export const CountSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const DevicesSchema = v.pipe(v.array(DeviceIdSchema), v.maxLength(MAX_DEVICES));

const ElectorateSchema = v.object({ host: DeviceIdSchema, guests: DevicesSchema });
export type Electorate = v.InferOutput<typeof ElectorateSchema>;

/** A host issues a new term whenever the voters or the holders change. */
export const TermSchema = v.object({
  branch: text(64),
  /** The epoch of the host that issued it. */
  epoch: CountSchema,
  serial: CountSchema,
  /** While the voters change, the old ones and the new: a decision then needs both. */
  electorates: v.pipe(v.array(ElectorateSchema), v.nonEmpty(), v.maxLength(2)),
  /** Guests whose sealed copy has all that was acknowledged. */
  holders: DevicesSchema,
});
export type Term = v.InferOutput<typeof TermSchema>;

/** A device's word: it supports no host below this epoch, and this is the newest term it knows. */
export const PledgeSchema = v.object({ epoch: CountSchema, term: TermSchema });
export type Pledge = v.InferOutput<typeof PledgeSchema>;

type Moment = Pick<Term, 'epoch' | 'serial'>;

/** Positive if `a` is the newer of two terms of one branch. */
export const compareTerms = (a: Moment, b: Moment): number =>
  a.epoch - b.epoch || a.serial - b.serial;

export const firstTerm = (branch: string, epoch: number, host: DeviceId): Term => ({
  branch,
  epoch,
  serial: 0,
  electorates: [{ host, guests: [] }],
  holders: [],
});

/**
 * Whether these devices may decide for the room. Guests alone need more than half of their number,
 * and at least two; a side with the host needs the others to be short of that. So of two sides
 * that share no device, only one can have it.
 */
export function hasMajority(term: Term, supports: (device: DeviceId) => boolean): boolean {
  return term.electorates.every(({ host, guests }) => {
    const needed = Math.max(2, (guests.length >> 1) + 1);
    const votes = guests.filter(supports).length;
    return supports(host) ? guests.length - votes < needed : votes >= needed;
  });
}

/** An epoch ends in its host's number, so no two hosts ever have the same. */
const DEVICE_IDS = 0x10000;
export const hostOfEpoch = (epoch: number): DeviceId => epoch % DEVICE_IDS;
export const roundOf = (epoch: number): number => Math.floor(epoch / DEVICE_IDS);
export const epochAbove = (epoch: number, host: DeviceId): number =>
  (roundOf(epoch) + 1) * DEVICE_IDS + host;
