const SAMPLE_LINES = 300;

export const hasText = (cell: string): boolean => cell.trim() !== '';
export const filledCount = (cells: readonly string[]): number => cells.filter(hasText).length;

/** Lines from all over the file, the first ones among them. */
export function sampleOf<T>(items: readonly T[]): T[] {
  const stride = Math.ceil(items.length / SAMPLE_LINES);
  return items.filter((_, index) => index < 20 || index % stride === 0);
}
