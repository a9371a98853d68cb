import { computed } from '@preact/signals';
import { address } from './history';

export { navigate, replaceAddress } from './history';

/** `#/join/CDFH` is the page `join` with the id `CDFH`. Chat apps may add a query, which is ignored. */
export const route = computed(() => {
  const [, page = '', id = '', detail = ''] = address.value.split('?')[0]!.split('/');
  return { page, id, detail };
});
