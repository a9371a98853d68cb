import type { Feature } from '../../shell/feature';

export const backup: Feature = {};
