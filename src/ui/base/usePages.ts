import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

const PAGE_MS = 5000;

/** The items of each page, given the height that the list has room for. */
function pagesOf(items: HTMLElement[], height: number): HTMLElement[][] {
  const pages: HTMLElement[][] = [];
  let top = -Infinity;
  for (const item of items) {
    if (item.offsetTop > top && item.offsetTop + item.offsetHeight > top + height + 1) {
      top = item.offsetTop;
      pages.push([]);
    }
    pages.at(-1)!.push(item);
  }
  return pages;
}

/**
 * Nobody can scroll a big screen, so there a list that is too long turns its pages by itself. Give
 * the ref to a list that would otherwise scroll, and in `contents` what tells when its items change.
 */
export function usePages<List extends HTMLElement>(contents: unknown): RefObject<List | null> {
  const ref = useRef<List>(null);
  useLayoutEffect(() => {
    const list = ref.current;
    const screen = list?.closest('dialog') ? null : list?.closest('.frame-tv, [data-projected]');
    if (!list || !screen) return;
    const items = [...list.children] as HTMLElement[];
    const showOnly = (shown: HTMLElement[], height = ''): void => {
      for (const item of items) item.style.display = shown.includes(item) ? '' : 'none';
      list.style.height = height;
    };
    let turns = 0;
    const fit = (): void => {
      showOnly(items);
      const pages = pagesOf(items, list.clientHeight);
      // A short last page keeps the height, or what stands around the list would move.
      if (pages.length > 1) showOnly(pages[turns % pages.length]!, `${list.clientHeight}px`);
    };
    const timer = setInterval(() => {
      // A page stays while someone is about to tick something on it.
      if (!list.querySelector('label:hover')) turns++;
      fit();
    }, PAGE_MS);
    fit();
    const resizing = new ResizeObserver(fit);
    resizing.observe(list.closest('.stage') ?? screen);
    return () => {
      clearInterval(timer);
      resizing.disconnect();
      showOnly(items);
    };
  }, [contents]);
  return ref;
}
