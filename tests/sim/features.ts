// The room's part of every feature that has one, as the app gives them to a room.
const parts = import.meta.glob('../../src/features/*/room/index.ts', {
  eager: true,
  import: 'feature',
});

export const features = Object.values(parts);
