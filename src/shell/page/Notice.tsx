import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useErrorBoundary } from 'preact/hooks';
import { Button, Icon, PixelArt } from '../../ui/basics';
import { MASCOT } from './mascot';
import { t } from './messages';

export interface NoticeProps {
  mood?: keyof typeof MASCOT;
  title: string;
  text?: string;
  children?: ComponentChildren;
}

/** Fills its space with what is going on, and what to do next. */
export function Notice({ mood = 'sad', title, text, children }: NoticeProps): VNode {
  return (
    <div class={`notice notice-${mood}`}>
      <PixelArt art={MASCOT[mood]} />
      <div class="stack" role="status">
        <h1>{title}</h1>
        {text && <p>{text}</p>}
      </div>
      {children}
    </div>
  );
}

export const Loading = (): VNode => <Notice mood="waiting" title={t.loading} />;

export const LoadingPage = (): VNode => (
  <main aria-busy>
    <Loading />
  </main>
);

export const HomeLink = (): VNode => (
  <a class="btn" href="#/">
    <Icon name="home" />
    {t.home}
  </a>
);

export function Broken({
  cause,
  children,
}: {
  cause: 'load' | 'crash';
  children?: ComponentChildren;
}): VNode {
  const [title, text] =
    cause === 'load' ? [t.loadFailed, t.loadAdvice] : [t.crashed, t.crashAdvice];
  return (
    <Notice title={title} text={text}>
      <div class="row">
        <Button variant="primary" icon="refresh" onClick={() => location.reload()}>
          {t.reload}
        </Button>
        {children}
        <HomeLink />
      </div>
    </Notice>
  );
}

export const NotFound = (): VNode => (
  <main>
    <Notice title={t.notFound} text={t.notFoundAdvice}>
      <HomeLink />
    </Notice>
  </main>
);

interface BoundaryProps {
  retryOn: string;
  /** Offered beside reloading, for when that does not help. */
  waysOn?: ComponentChildren;
  children: ComponentChildren;
}

/** Shows `Broken` in place of children that threw, and tries them again when `retryOn` changes. */
export function Boundary(props: BoundaryProps): VNode {
  const [error, retry] = useErrorBoundary((thrown) => console.error(thrown));
  useEffect(() => void (error && retry()), [props.retryOn]);
  return error ? <Broken cause="crash">{props.waysOn}</Broken> : <>{props.children}</>;
}
