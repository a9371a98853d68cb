import type { ModeCard } from '../../engine';

export const isOffered = ({ seats, needsOwnDevices }: ModeCard): boolean =>
  seats.max > 1 && !needsOwnDevices;
