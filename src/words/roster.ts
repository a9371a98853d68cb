// Reads a class's names as a teacher pastes them.
import { textKey } from './word';

export const MAX_PUPILS = 100;

const NUMBERING = /^\s*(?:\d+[.)]?\s|[-*•]\s)/;

/**
 * One name to a line, where a spreadsheet's cells are joined; or all on one line, between commas.
 * "Meier, Ada" on a line of its own is one pupil.
 */
export function namesIn(text: string): string[] {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim());
  const names = lines.length === 1 ? lines[0]!.split(/[,;]/) : lines;
  return names.map((name) =>
    name
      .replace(NUMBERING, '')
      .replace(/[\s;]+/g, ' ')
      .trim(),
  );
}

/** Two pupils must be able to tell their names apart, so the second Ada becomes "Ada 2". */
export function distinctName(name: string, taken: readonly string[], maxLength: number): string {
  const keys = new Set(taken.map(textKey));
  for (let count = 1; ; count++) {
    const suffix = count > 1 ? ` ${count}` : '';
    const candidate = [...name].slice(0, maxLength - suffix.length).join('') + suffix;
    if (!keys.has(textKey(candidate))) return candidate;
  }
}
