import * as v from 'valibot';
import { withPlayed } from '../../engine';
import type { Played } from '../../room/platform';
import { preference } from '../../ui';

/** Above all the built-in content that there is. */
const MAX_PLAYED = 5000;

/** Read anew each time, since another tab may have played meanwhile. */
const stored = (): { value: readonly string[] } =>
  preference<readonly string[]>('played', [], (value) => v.is(v.array(v.string()), value));

export const played: Played = {
  read: () => stored().value,
  add(ids) {
    const list = stored();
    list.value = withPlayed(list.value, ids).slice(-MAX_PLAYED);
  },
};
