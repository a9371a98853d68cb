import { signal } from '@preact/signals';
import type { ComponentType, FunctionComponent } from 'preact';
import { Broken, LoadingPage } from './Notice';

/** A component whose code loads when it is first drawn. A `page` shows that it is loading. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  kind: 'page' | 'part' = 'page',
): FunctionComponent<Props> {
  const loaded = signal<ComponentType<Props> | 'failed' | null>(null);
  let loading: Promise<unknown> | undefined;
  return (props) => {
    loading ??= load().then(
      (component) => (loaded.value = component),
      () => (loaded.value = 'failed'),
    );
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
