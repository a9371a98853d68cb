// Which fields of a note type are the two sides of a row, going by its card's templates.
import { lowerWords } from '../../../text/fold';
import { isNumber, mostCommon, sampleOf, share } from '../cells';
import { roleOf } from '../headings';
import { visibleText } from '../html';
import { isReading } from '../readings';
import type { Column } from '../types';
import { readField, type Attachment } from './field';
import type { AnkiNote, NoteType } from './types';

export type Side = 0 | 1;

export interface Layout {
  /** The fields of the front and the back. If they are the same one, its gaps are asked. */
  sides: [number, number];
  /** The side that a field of pictures or sounds goes with. Without one, it is left out. */
  extras: Record<number, Side | null>;
  /** The same for a field of text that shares a line of the card with a side, as an article does. */
  joined?: Record<number, Side | null>;
}

export interface FieldInfo extends Column {
  kind: 'text' | Attachment['kind'];
  /** What the templates do with it, such as `cloze` and `furigana`. */
  filters: string[];
  /** Where the card first shows it. */
  rank: number;
}

export interface TypeInfo {
  type: NoteType;
  /** Those that any note fills. */
  fields: FieldInfo[];
  layout: Layout;
  isSure: boolean;
  /** Its cards hide parts of a picture, which a row cannot do. */
  isOcclusion: boolean;
}

interface Candidate extends FieldInfo {
  values: string[];
  /** The share of the notes that have it. */
  filled: number;
}
type Sieve = (field: Candidate) => boolean;

/** A field in a template, such as `{{hint:furigana:Word}}`. */
interface Use {
  name: string;
  filters: string[];
}

const shownIn = (template: string): Use[] =>
  [...visibleText(template, true).matchAll(/\{\{([^{}#^/][^{}]*)\}\}/g)].map(([, inside]) => {
    const parts = inside!.split(':').map((part) => part.trim());
    return { name: parts.pop()!, filters: parts };
  });

/** The names of the fields that follow each other with only spaces between: `{{Article}} {{Noun}}`. */
const phrasesIn = (template: string): string[][] =>
  (
    visibleText(template.replace(/\{\{[#^/][^{}]*\}\}/g, ''), false).match(
      /\{\{[^{}]*\}\}(?:\s+\{\{[^{}]*\}\})+/g,
    ) ?? []
  ).map((phrase) => shownIn(phrase).map(({ name }) => name));

function candidatesOf(type: NoteType, notes: readonly AnkiNote[]): Candidate[] {
  const shown = [type.front, type.back].flatMap(shownIn);
  return type.fields.flatMap((name, index): Candidate | [] => {
    const written = notes.flatMap(({ fields }) => fields[index] || []);
    const read = sampleOf(written).map((html) => readField(html));
    const values = read.flatMap(({ text }) => text || []);
    const attachments = read.flatMap((field) => field.attachments);
    if (values.length + attachments.length === 0) return [];
    const isMedia = attachments.length > 9 * values.length;
    return {
      index,
      name,
      kind: isMedia ? mostCommon(attachments.map(({ kind }) => kind))! : 'text',
      example: isMedia ? attachments[0]!.name : values[0]!,
      filters: shown.flatMap((use) => (use.name === name ? use.filters : [])),
      rank: shown.findIndex((use) => use.name === name),
      values,
      filled: written.length / notes.length,
    };
  });
}

/** A sieve that nothing passes is not used. */
const sift = (fields: Candidate[], sieves: readonly Sieve[]): Candidate[] =>
  sieves.reduce((left, sieve) => (left.some(sieve) ? left.filter(sieve) : left), fields);

/** The fields that could be a side's words, the likeliest first. */
function likelyAmong(fields: Candidate[], all: readonly Candidate[]): Candidate[] {
  const columns = all.map(({ values }) => values);
  return sift(fields, [
    ({ filters }) => filters.includes('cloze'),
    ({ filters }) => filters.includes('type'),
    ({ filters }) => !filters.includes('hint'),
    ({ filled }) => filled > 0.5,
    ({ values }) => share(values, isNumber) < 0.8,
    ({ kind }) => kind === 'text',
    ({ name }) => roleOf(name) !== 'other',
    ({ values }) => !isReading(values, columns),
    ({ kind }) => kind === 'picture',
  ]);
}

const isVaried: Sieve = ({ values }) => new Set(values).size > values.length / 2;

interface Faces {
  front: Candidate[];
  back: Candidate[];
}

/** The fields that a card shows, in its order. The back's are those that the front does not show. */
function facesOf(type: NoteType, fields: readonly Candidate[]): Faces {
  const fieldsOf = (uses: Use[]): Candidate[] => [
    ...new Set(uses.flatMap((use) => fields.find(({ name }) => name === use.name) ?? [])),
  ];
  const asked = shownIn(type.front);
  // A box to type the answer into stands on the front, but does not show it.
  const front = fieldsOf(asked.filter(({ filters }) => !filters.includes('type')));
  const all = fieldsOf([...asked, ...shownIn(type.back)]);
  return { front, back: all.filter((field) => !front.includes(field)) };
}

type Pair = [Candidate, Candidate];

function guessPair({ front, back }: Faces, fields: Candidate[]): { pair: Pair; isSure: boolean } {
  // Where a script draws the card, the templates may show nothing.
  const terms = likelyAmong(front.length > 0 ? front : fields, fields);
  const term = sift(terms, [isVaried])[0]!;
  if (term.filters.includes('cloze')) return { pair: [term, term], isSure: terms.length === 1 };
  const others = fields.filter((field) => field !== term);
  const shown = back.filter((field) => field !== term);
  const translations = likelyAmong(shown.length > 0 ? shown : others, fields);
  const [translation = term] = sift(translations, [
    ({ example }) => example !== term.example,
    isVaried,
    ({ name }) => roleOf(name) === 'translation',
  ]);
  const isShown = front.length > 0 && shown.length > 0;
  return {
    pair: [term, translation],
    isSure: fields.length <= 2 || (isShown && terms.length === 1 && translations.length === 1),
  };
}

/** A sound on the back often speaks the front, or an example. Undefined if its name does not tell. */
function sideOfSound(
  sound: Candidate,
  [term, translation]: Pair,
  fields: readonly Candidate[],
): Side | null | undefined {
  // Beside a gap it speaks the whole sentence, which is neither side.
  if (term === translation) return null;
  const words = lowerWords(sound.name);
  const namesakes = fields.filter(
    ({ kind, name }) => kind === 'text' && lowerWords(name).some((word) => words.includes(word)),
  );
  if (namesakes.length === 0) return undefined;
  return namesakes.includes(term) ? 0 : namesakes.includes(translation) ? 1 : null;
}

/** A pronunciation, a number or a hint beside a side is offered, but left out. */
function joinedTo(
  sides: readonly Candidate[],
  type: NoteType,
  fields: Candidate[],
): Layout['extras'] {
  const phrases = [type.front, type.back].flatMap(phrasesIn);
  const columns = fields.map(({ values }) => values);
  const joined: Layout['extras'] = {};
  for (const field of fields.filter((one) => one.kind === 'text' && !sides.includes(one))) {
    const { index, name, values, filters } = field;
    const side = sides.findIndex((one) =>
      phrases.some((names) => names.includes(name) && names.includes(one.name)),
    );
    if (side < 0 || sides[0] === sides[1] || sides[side]!.kind !== 'text') continue;
    const isAside =
      filters.includes('hint') || share(values, isNumber) >= 0.8 || isReading(values, columns);
    joined[index] = isAside ? null : (side as Side);
  }
  return joined;
}

function guessLayout(type: NoteType, fields: Candidate[]): Pick<TypeInfo, 'layout' | 'isSure'> {
  if (fields.length === 0) return { layout: { sides: [0, 1], extras: {} }, isSure: true };
  const faces = facesOf(type, fields);
  const guess = guessPair(faces, fields);
  const { pair } = guess;
  // Only a term can do without text.
  const isTurned = pair[0].kind === 'text' && pair[1].kind !== 'text';
  const extras: Layout['extras'] = {};
  const taken = new Set(pair.map(({ kind }, side) => `${side} ${kind}`));
  for (const [face, shown] of [faces.front, faces.back].entries()) {
    for (const field of shown.filter((one) => one.kind !== 'text' && !pair.includes(one))) {
      const named = face === 1 && field.kind === 'sound' ? sideOfSound(field, pair, fields) : face;
      const side = named === undefined ? face : named;
      if (side === null || taken.has(`${side} ${field.kind}`)) continue;
      taken.add(`${side} ${field.kind}`);
      extras[field.index] = (isTurned ? 1 - side : side) as Side;
      guess.isSure &&= named !== undefined;
    }
  }
  const sides = isTurned ? pair.toReversed() : pair;
  const joined = joinedTo(sides, type, fields);
  return {
    layout: { sides: sides.map(({ index }) => index) as Layout['sides'], extras, joined },
    isSure: guess.isSure && Object.values(joined).every((side) => side === null),
  };
}

export function describeType(type: NoteType, notes: readonly AnkiNote[]): TypeInfo {
  const fields = candidatesOf(type, notes);
  const isOcclusion = /image-occlusion|io-overlay/.test(type.front);
  return { type, fields, isOcclusion, ...guessLayout(type, fields) };
}
