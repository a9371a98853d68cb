import { useLayoutEffect, useRef } from 'preact/hooks';
import { keyOf } from '../base/keys';

/** Keys are written as `f`, `shift+c` or `ctrl+z`; a Mac's command key counts as `ctrl`. */
export type Shortcuts = Record<string, (() => void) | undefined>;

function nameOf(event: KeyboardEvent): string {
  const ctrl = event.ctrlKey || event.metaKey ? 'ctrl+' : '';
  return `${ctrl}${event.altKey ? 'alt+' : ''}${event.shiftKey ? 'shift+' : ''}${keyOf(event)}`;
}

/** Listens on the whole page, except while the player types, or a dialog or a pause is on. */
export function useShortcuts(shortcuts: Shortcuts): void {
  const latest = useRef(shortcuts);
  latest.current = shortcuts;
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const run = latest.current[nameOf(event)];
      const target = event.target as Element;
      if (!run || target.closest('dialog, textarea, select, input:not([type=radio])')) return;
      if (document.querySelector('[inert] .editor')) return;
      event.preventDefault();
      run();
    };
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, []);
}
