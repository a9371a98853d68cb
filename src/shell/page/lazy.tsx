import { signal } from '@preact/signals';
import type { ComponentType, FunctionComponent } from 'preact';
import { useEffect } from 'preact/hooks';
import { Broken, LoadingPage } from './Notice';

/**
 * A component whose code loads when it is first drawn. A `page` shows that it is loading. A `part`
 * lets the screen around it be painted first, since asking for its files takes a phone a while.
 */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  kind: 'page' | 'part' = 'page',
): FunctionComponent<Props> {
  const loaded = signal<ComponentType<Props> | 'failed' | null>(null);
  let loading: Promise<unknown> | undefined;
  function start(): void {
    loading ??= load().then(
      (component) => (loaded.value = component),
      () => (loaded.value = 'failed'),
    );
  }
  return (props) => {
    if (kind === 'page') start();
    useEffect(start, []);
    const Component = loaded.value;
    if (typeof Component === 'function') return <Component {...props} />;
    if (kind === 'part') return Component && <Broken cause="load" />;
    return Component ? (
      <main>
        <Broken cause="load" />
      </main>
    ) : (
      <LoadingPage />
    );
  };
}
