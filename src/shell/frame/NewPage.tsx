import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { findMode } from '../../modes/catalogue';
import { LoadingPage, NotFound } from '../page/Notice';
import { route } from '../address/route';
import { chooseVariant } from '../modes/variants';
import { AskBeforeLeaving } from './AskBeforeLeaving';
import { openRoom } from '../session/enter';

function Opening({ mode }: { mode: string }): VNode {
  useEffect(() => {
    chooseVariant(mode, route.peek().detail);
    void openRoom('join', mode);
  }, [mode]);
  return <LoadingPage />;
}

/** `#/new/<mode>` for a mode with several seats: a moment on the way to a new room. */
export function NewPage(): VNode {
  const { id } = route.value;
  if (!findMode(id)) return <NotFound />;
  return (
    <AskBeforeLeaving>
      <Opening mode={id} />
    </AskBeforeLeaving>
  );
}
