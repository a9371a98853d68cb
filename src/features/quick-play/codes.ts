export const publicCode = (mode: string, number: number): string => `quick-${mode}-${number}`;

export function readPublicCode(code: string): { mode: string; number: number } | null {
  const [, mode, number] = /^quick-([a-z-]+)-(\d+)$/.exec(code) ?? [];
  return mode ? { mode, number: Number(number) } : null;
}
