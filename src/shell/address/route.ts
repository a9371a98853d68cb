import { computed } from '@preact/signals';
import { address } from './history';

export { navigate, replaceAddress } from './history';

/** `#/join/CDFH` is the page `join` with the id `CDFH`. Chat apps may add a query, which is ignored. */
export const route = computed(() => {
  const [, page = '', id = '', detail = ''] = address.value.split('?')[0]!.split('/');
  return { page, id, detail };
});

/** These pages are a game, or the way into one. */
export const onPlayPage = computed(() => {
  const { page, id } = route.value;
  return page === 'party' || (id !== '' && ['new', 'alone', 'join', 'tv', 'quick'].includes(page));
});
