import * as v from 'valibot';
import { SeatIdSchema } from '../../engine';

export const IndexSchema = v.pipe(v.number(), v.integer(), v.minValue(0));
export const SeatsSchema = v.array(SeatIdSchema);

/** The fields of a phase that has a timer. */
export const TIMED = { startsAt: v.number(), endsAt: v.number() };
export type Timed = Fields<typeof TIMED>;

/** Whom a phase asks to act, and who has done so. */
export const PROGRESS = { asked: SeatsSchema, done: SeatsSchema };
export type Progress = Fields<typeof PROGRESS>;

export type Fields<Entries extends v.ObjectEntries> = v.InferOutput<
  v.ObjectSchema<Entries, undefined>
>;

/** A state or a view, narrowed to some of its phases. */
export type During<Of extends { phase: string }, Name extends Of['phase']> = Extract<
  Of,
  { phase: Name }
>;

export type PhaseSchema<Output> = v.GenericSchema<unknown, Output> & {
  fieldsOf(phase: string): string[];
};

/** The schema of a state or a view: the fields that every phase has, and then those of each. */
export function byPhase<
  Common extends v.ObjectEntries,
  Own extends Record<string, v.ObjectEntries>,
>(
  common: Common,
  own: Own,
): PhaseSchema<{ [Name in keyof Own]: { phase: Name } & Fields<Common & Own[Name]> }[keyof Own]> {
  const entriesOf = (phase: string) => ({ phase: v.literal(phase), ...common, ...own[phase] });
  const options = Object.keys(own).map((phase) => v.object(entriesOf(phase)));
  const fieldsOf = (phase: string): string[] => Object.keys(entriesOf(phase));
  const schema: v.GenericSchema = v.variant('phase', options);
  return Object.assign(schema as v.GenericSchema<unknown, never>, { fieldsOf });
}
