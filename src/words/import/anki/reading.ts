// From cards and their files to the rows of a preview.
import { hasEnoughAnswers, type ListLanguages } from '../../list';
import type { FileId, Media } from '../../media';
import { share } from '../cells';
import { collect } from '../collect';
import type { Choices, Imported, MediaFault, Place, Row } from '../types';
import type { Card } from './cards';
import type { Attachment, Field } from './field';
import type { Selection } from './select';

/** What became of a picture or a sound. */
export type Taken = { id: FileId } | { fault: MediaFault };
type Lookup = (attachment: Attachment) => Taken;

/** A side has room for one picture and one recording. */
const usedOf = ({ attachments }: Field): Attachment[] =>
  ['picture', 'sound'].flatMap((wanted) => attachments.find(({ kind }) => kind === wanted) ?? []);

export const wantedBy = (cards: readonly Card[]): Attachment[] =>
  cards.flatMap(({ sides }) => sides.flatMap(usedOf));

interface Side {
  text: string;
  media: Media;
  fault?: MediaFault;
  hasMore: boolean;
}

function sideOf(field: Field, lookUp: Lookup): Side {
  const { text, attachments } = field;
  const used = usedOf(field);
  const side: Side = {
    text,
    media: {},
    fault: attachments.some(({ kind }) => kind === 'video') ? 'video' : undefined,
    hasMore: attachments.some(({ name }) => !used.some((other) => other.name === name)),
  };
  for (const attachment of used) {
    const taken = lookUp(attachment);
    if ('fault' in taken) side.fault = taken.fault;
    else if (attachment.kind === 'sound') side.media.sound = taken.id;
    else side.media.picture = { kind: 'photo', file: taken.id };
  }
  return side;
}

const hasMedia = ({ media }: Side): boolean => Boolean(media.picture ?? media.sound);

type CardRow = Row & { isTurned: boolean };

function rowOf(card: Card, [term, translation]: [number, number], lookUp: Lookup): CardRow {
  const sides = card.sides.map((field) => sideOf(field, lookUp));
  // Only a term can do without text.
  const answer = sides[translation]!;
  const isTurned = !card.isGap && !answer.text && hasMedia(answer) && !!sides[term]!.text;
  if (isTurned) sides.reverse();
  const lacking = sides.filter(({ fault }) => fault);
  return {
    isTurned,
    line: card.number,
    text: card.written,
    cells: sides.map(({ text }) => text),
    media: sides.map(({ media }) => media),
    fault: card.fault ?? lacking.find((side) => !side.text && !hasMedia(side))?.fault,
    note: lacking[0]?.fault ?? (sides.some(({ hasMore }) => hasMore) ? 'more-media' : card.note),
  };
}

const asNote = <T extends Place>(place: T): T => ({ ...place, isNote: true });

export function readCards(selection: Selection, choices: Choices, lookUp: Lookup): Imported {
  const { cards, title, languages, isSure } = selection;
  if (!cards) return { problem: 'too-many-rows', reading: null };
  const { columns = [0, 1], edits } = choices;
  const rows = cards.map((card) => rowOf(card, columns, lookUp));
  // A row that is turned against the rest has its words in the other column's language.
  const isTurned = share(rows, (row) => row.isTurned) > 0.5;
  const isStray = (row: CardRow): boolean => row.isTurned !== isTurned && languages.some(Boolean);
  const found = collect(
    rows.map((row): Row => (isStray(row) ? { ...row, fault: row.fault ?? 'other-language' } : row)),
    {
      separator: undefined,
      columns,
      headerWidth: 2,
      answerColumn: undefined,
      isExact: false,
      edits,
    },
  );
  return {
    problem: hasEnoughAnswers(found.rows) ? null : 'too-few-answers',
    reading: {
      rows: found.rows,
      places: found.places.map(asNote),
      skipped: found.skipped.map(asNote),
      emptyLines: 0,
      title,
      languages: columns.map(
        (column) => languages[isTurned ? 1 - column : column],
      ) as ListLanguages,
      columns: [],
      sheets: [],
      used: { header: false, columns },
      questions: isSure ? [] : ['columns'],
    },
  };
}
