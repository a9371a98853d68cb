/** Every number at a third of its default, where the mode allows: fewer rounds, seats and seconds. */
export function shortSettings(mode) {
  const numbers = Object.entries(mode.settings).filter(([, { kind }]) => kind === 'number');
  return Object.fromEntries(
    numbers.map(([key, { min, default: usual }]) => [key, Math.max(min, Math.ceil(usual / 3))]),
  );
}
