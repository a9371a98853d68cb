const SAMPLE = Array.from({ length: 20 }, (_, seat) => ({ seat, name: `Player ${seat}` }));
const [TRIES, TRY_MS] = [3, 10];

/** How often a message can be written and read in a moment. The best try counts, as other work gets into some. */
export function measureSpeed(): number {
  const counts = Array.from({ length: TRIES }, () => {
    const until = performance.now() + TRY_MS;
    let count = 1;
    for (; performance.now() < until; count++) JSON.parse(JSON.stringify(SAMPLE));
    return count;
  });
  return Math.max(...counts);
}
