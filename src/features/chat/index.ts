import type { Feature } from '../../shell/feature';

export const chat: Feature = {
  room: () => import('./room'),
  inRoom: () => import('./in-room'),
};
