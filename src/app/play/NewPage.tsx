import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { findMode } from '../../modes/catalogue';
import { LoadingPage, NotFound } from '../Notice';
import { route } from '../route';
import { openRoom } from './enter';
import { SoloPage } from './SoloPage';

/** `#/new/<mode>`: a solo mode itself, or a moment on the way to a new room. */
export function NewPage(): VNode {
  const { id } = route.value;
  const seats = findMode(id)?.card.seats.max ?? 0;
  useEffect(() => void (seats > 1 && openRoom('join', id)), [id]);
  if (seats === 0) return <NotFound />;
  if (seats === 1) return <SoloPage key={id} mode={id} />;
  return <LoadingPage />;
}
