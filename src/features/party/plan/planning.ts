import { signal } from '@preact/signals';

/** Whether the lobby of whoever runs the games shows the planner. */
export const planning = signal(false);
