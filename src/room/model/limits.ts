import * as v from 'valibot';
import { MAX_NAME_LENGTH } from './names';

export const MAX_PASSWORD_LENGTH = 128;
export const MAX_DEVICES = 110;
export const MAX_SEATS = 100;
export const MAX_CONTRIBUTIONS = 5;
export const MAX_CONTRIBUTION_LENGTH = 80;

export const text = (maxLength: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.maxLength(maxLength));

/** Generous in code units, since the limit itself counts characters. */
export const RawNameSchema = text(MAX_NAME_LENGTH * 8);
export const PasswordSchema = text(MAX_PASSWORD_LENGTH);
export const ModeIdSchema = text(40);
export const AvatarSchema = v.nullable(v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/)));
/** Longer than any limit on a line, so that the refusal can name the limit. */
export const LineSchema = text(4000);
