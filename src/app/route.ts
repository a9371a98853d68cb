import { computed, signal } from '@preact/signals';

const hash = signal(location.hash);
addEventListener('hashchange', () => (hash.value = location.hash));

/** `#/join/CDFH` is the page `join` with the id `CDFH`. Chat apps may add a query, which is ignored. */
export const route = computed(() => {
  const [, page = '', id = ''] = hash.value.split('?')[0]!.split('/');
  return { page, id };
});

/** These pages are a game, or the way into one. */
export const onPlayPage = computed(() => {
  const { page, id } = route.value;
  return page === 'party' || (id !== '' && ['new', 'join', 'tv', 'quick'].includes(page));
});

export function navigate(address: string): void {
  location.hash = address;
  hash.value = location.hash;
}

/** Like `navigate`, but the back button skips the address that it replaces. */
export function replaceAddress(address: string): void {
  history.replaceState(null, '', address);
  hash.value = location.hash;
}
