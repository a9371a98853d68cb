import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { LoadingPage } from '../../../shell/page/Notice';
import { AskBeforeLeaving } from '../../../shell/frame/AskBeforeLeaving';
import { openRoom } from '../../../shell/session/enter';
import { planning } from './planning';

function Opening(): VNode {
  useEffect(() => void openRoom('join').then((opened) => (planning.value = !!opened)), []);
  return <LoadingPage />;
}

/** `#/party`: a new room that opens with the planner. */
export const PartyPage = (): VNode => (
  <AskBeforeLeaving>
    <Opening />
  </AskBeforeLeaving>
);
