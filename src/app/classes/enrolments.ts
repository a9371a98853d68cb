import * as v from 'valibot';
import { preference } from '../../ui';

const EnrolmentsSchema = v.record(v.string(), v.object({ pupil: v.string(), name: v.string() }));

/** By class id, which pupil this device is. */
export const enrolments = preference<v.InferOutput<typeof EnrolmentsSchema>>('pupil', {}, (value) =>
  v.is(EnrolmentsSchema, value),
);
