import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { LoadingPage } from '../Notice';
import { openRoom } from '../play/enter';
import { planning } from './Planner';

/** `#/party`: a new room that opens with the planner. */
export function PartyPage(): VNode {
  useEffect(() => void openRoom('join').then((opened) => (planning.value = !!opened)), []);
  return <LoadingPage />;
}
