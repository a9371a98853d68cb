import * as v from 'valibot';
import { PICTURE_PATTERN } from './picture';

export const PictureSchema = v.pipe(v.string(), v.regex(PICTURE_PATTERN));
