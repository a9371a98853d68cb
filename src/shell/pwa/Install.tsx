import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/basics';
import { lazy } from '../page/lazy';
import { t } from './messages';

const InstallSteps = lazy(async () => (await import('./steps/InstallSteps')).InstallSteps, 'part');

export const installed = signal(matchMedia('(display-mode: standalone)').matches);
addEventListener('appinstalled', () => (installed.value = true));

/** Chromium's own dialog, good for one use. Other browsers need instructions. */
let offer: { prompt(): Promise<unknown> } | undefined;
addEventListener('beforeinstallprompt', (event) => {
  event.preventDefault();
  offer = event as Event & typeof offer;
});

/** The install button, or what stands in its way. */
export function Install(): VNode | null {
  const [explaining, setExplaining] = useState(false);
  if (!isSecureContext) return <p class="small">{t.plainHttp}</p>;
  if (installed.value) return null;
  const install = (): void => {
    if (offer) offer.prompt().catch(() => setExplaining(true));
    else setExplaining(true);
    offer = undefined;
  };
  return (
    <>
      <Button variant="brand" icon="download" onClick={install}>
        {t.install}
      </Button>
      {explaining && <InstallSteps title={t.install} onClose={() => setExplaining(false)} />}
    </>
  );
}
