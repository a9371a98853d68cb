// From notes to the two sides that are asked, with the names of their pictures and sounds.
import { MAX_CELL_LENGTH } from '../../list';
import { MAX_LINE_LENGTH } from '../cells';
import { CLOZE, clozeRows, withGapsFilled } from '../cloze';
import type { Note, SkipReason } from '../types';
import { attachmentsIn, readField, withoutRuby, type Field } from './field';
import type { TypeInfo } from './layout';
import type { AnkiNote } from './types';

export interface Card {
  /** The number of its note. */
  number: number;
  /** What the note says, for the person to know it by. */
  written: string;
  sides: [Field, Field];
  isGap?: boolean;
  fault?: SkipReason;
  note?: Note;
}

const NOTHING: Field = { text: '', attachments: [] };
const FORMULA = /\[latex\]|\[\$\$?\]|\\[([]/i;

const shown = ({ text, attachments }: Field): string =>
  [text, ...attachments.map(({ name }) => `[${name.slice(0, MAX_CELL_LENGTH)}]`)].join(' ').trim();

/** A picture or a sound inside a gap is hidden with it. */
function gapSides(html: string, { text, attachments }: Field): [Field, Field][] {
  const gaps = attachments.length > 0 ? [...html.matchAll(CLOZE)] : [];
  return clozeRows(text).map(([sentence, answer]) => {
    const hidden = gaps
      .map((gap) => gap[2]!.split('::')[0]!)
      .filter((inside) => answer.includes(readField(inside).text))
      .flatMap(attachmentsIn);
    const rest = attachments.filter(({ name }) => !hidden.some((other) => other.name === name));
    return [
      { text: sentence, attachments: rest },
      { text: answer, attachments: hidden },
    ];
  });
}

export function cardsOf(note: AnkiNote, info: TypeInfo): Card[] {
  const { sides, extras, joined = {} } = info.layout;
  const { number, fields } = note;
  if (info.isOcclusion) {
    const pictures = fields.flatMap(attachmentsIn).slice(0, 1);
    const written = shown({ text: info.type.name, attachments: pictures });
    return [{ number, written, sides: [NOTHING, NOTHING], fault: 'occlusion' }];
  }
  const [front, back] = sides.map((main, side): Field => {
    const parts = info.fields
      .filter(({ index }) => index === main || (joined[index] === side && !sides.includes(index)))
      .sort((a, b) => a.rank - b.rank)
      .map(({ index, filters }) => ({ ...readField(fields[index]), filters }));
    const texts = parts.flatMap(({ text, filters }) => withoutRuby(text, filters) || []);
    return { text: texts.join(' '), attachments: parts.flatMap((part) => part.attachments) };
  }) as [Field, Field];
  const added = [0, 1].map((side) =>
    Object.keys(extras)
      .map(Number)
      .filter((index) => extras[index] === side && !sides.includes(index))
      .map((index) => readField(fields[index])),
  );

  const isGap = sides[0] === sides[1];
  const filled = (field: Field): Field => ({ ...field, text: withGapsFilled(field.text) });
  const pairs = isGap ? gapSides(fields[sides[0]] ?? '', front) : [[filled(front), filled(back)]];
  const written = [front, ...added[0]!, ...(isGap ? [] : [back]), ...added[1]!]
    .map(shown)
    .filter(Boolean)
    .join(' / ');
  return (pairs.length > 0 ? pairs : [[front, NOTHING]]).map((pair): Card => ({
    number,
    written,
    sides: pair.map((field, side) => ({
      text: field.text,
      attachments: [field, ...added[side]!].flatMap(({ attachments }) => attachments),
    })) as [Field, Field],
    isGap,
    fault: front.text.length >= MAX_LINE_LENGTH ? 'too-long' : undefined,
    note: pair.some(({ text }) => FORMULA.test(text))
      ? 'formula'
      : added.flat().some(({ text }) => text)
        ? 'more-text'
        : undefined,
  }));
}
