import { art } from '../../../../pixels/art';

/** Like `art`, but a row that is half as long as the picture is high is completed by its mirror. */
export function mirrored(text: string): string {
  const rows = text.trim().split(/\s+/);
  const whole = (row: string): string =>
    row.length < rows.length ? row + [...row].reverse().join('') : row;
  return art(rows.map(whole).join(''));
}
