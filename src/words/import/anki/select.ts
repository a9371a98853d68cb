// The decks and note types that a package offers, and the cards of those that are chosen.
import { tidy } from '../../../text/tidy';
import { MAX_LIST_ROWS, type ListLanguages } from '../../list';
import { languageIn } from '../headings';
import type { Choices } from '../types';
import { cardsOf, type Card } from './cards';
import { describeType, type Layout, type TypeInfo } from './layout';
import { SUBDECK, type AnkiNote, type NoteType } from './types';

export interface PackageChoices extends Choices {
  /** With its subdecks. Left out, all decks. */
  deck?: string;
  /** By the id of the note type. */
  layouts?: Readonly<Record<number, Layout>>;
}

export interface Contents {
  notes: readonly AnkiNote[];
  /** Each deck with the notes in it and below it. A parent comes before its subdecks. */
  decks: Map<string, AnkiNote[]>;
  types: Map<NoteType, TypeInfo>;
}

export interface Selection {
  /** Those of the chosen deck, with the chosen layouts. The most used comes first. */
  types: (TypeInfo & { count: number })[];
  /** Null if there are more than a list can hold. */
  cards: Card[] | null;
  title: string | null;
  languages: ListLanguages;
  isSure: boolean;
}

function groupNotes<Key>(
  notes: readonly AnkiNote[],
  keysOf: (note: AnkiNote) => Key[],
): Map<Key, AnkiNote[]> {
  const groups = new Map<Key, AnkiNote[]>();
  for (const note of notes) {
    for (const key of new Set(keysOf(note))) {
      if (!groups.has(key)) groups.set(key, []);
      groups.get(key)!.push(note);
    }
  }
  return groups;
}

const byType = (notes: readonly AnkiNote[]): [NoteType, AnkiNote[]][] => [
  ...groupNotes(notes, ({ type }) => [type]),
];

const withParents = (deck: string): string[] =>
  deck.split(SUBDECK).map((_, depth, parts) => parts.slice(0, depth + 1).join(SUBDECK));

export function contentsOf(notes: readonly AnkiNote[]): Contents {
  const { compare } = new Intl.Collator('en', { numeric: true });
  // A tab sorts before a space, so that no other deck gets between a parent and its subdecks.
  const path = (deck: string): string => deck.replaceAll(SUBDECK, '\t');
  const decks = [...groupNotes(notes, (note) => note.decks.flatMap(withParents))];
  return {
    notes,
    decks: new Map(decks.sort(([a], [b]) => compare(path(a), path(b)))),
    types: new Map(byType(notes).map(([type, its]) => [type, describeType(type, its)])),
  };
}

/** The chosen deck, or the innermost that has every note. */
function titleOf({ notes, decks }: Contents, chosen: string | undefined): string | null {
  const deck = chosen ?? [...decks].findLast(([, its]) => its.length === notes.length)?.[0];
  return deck && deck !== 'Default' ? tidy(deck.split(SUBDECK).slice(-2).join(' – ')) : null;
}

function cardsIn(notes: readonly AnkiNote[], types: readonly TypeInfo[]): Card[] | null {
  if (notes.length > MAX_LIST_ROWS) return null;
  const infos = new Map(types.map((info) => [info.type, info]));
  const cards: Card[] = [];
  for (const note of notes)
    if (cards.push(...cardsOf(note, infos.get(note.type)!)) > MAX_LIST_ROWS) return null;
  return cards;
}

export function select(contents: Contents, { deck, layouts }: PackageChoices): Selection {
  const notes = deck === undefined ? contents.notes : contents.decks.get(deck)!;
  const types = byType(notes)
    .map(([type, { length: count }]) => {
      const [info, layout] = [contents.types.get(type)!, layouts?.[type.id]];
      return { ...info, count, ...(layout && { layout, isSure: true }) };
    })
    .sort((a, b) => b.count - a.count);
  const usable = types.filter(({ isOcclusion }) => !isOcclusion);
  const languages = [0, 1].map((side) => {
    const tags = usable.map(({ type, layout }) =>
      languageIn(type.fields[layout.sides[side]!] ?? ''),
    );
    return new Set(tags).size === 1 ? tags[0] : null;
  });
  return {
    types: usable,
    cards: cardsIn(notes, types),
    title: titleOf(contents, deck),
    languages: languages as ListLanguages,
    isSure: usable.every(({ isSure }) => isSure),
  };
}
