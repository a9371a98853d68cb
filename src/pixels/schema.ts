import * as v from 'valibot';
import { ANY_PICTURE_PATTERN, PICTURE_PATTERN } from './picture';

/** 8×8 alone, for rules that count on 64 cells. */
export const PictureSchema = v.pipe(v.string(), v.regex(PICTURE_PATTERN));

/** 8×8 or 16×16. */
export const AnyPictureSchema = v.pipe(v.string(), v.regex(ANY_PICTURE_PATTERN));
