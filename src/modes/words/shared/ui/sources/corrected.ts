// Gives a paused round the corrections that its list has had since.
import * as v from 'valibot';
import { lists } from '../../../../../storage/lists';
import { listDeck } from '../../../../../words/decks/deck';
import { addWrongOrders } from '../../../../../words/decks/questions';
import type { ListRow } from '../../../../../words/list';
import { correctedRows } from '../../../../../words/lists/list-changes';
import { distinctRows, wordOfRow, type PlayedList } from '../../../../../words/lists/list-words';
import { wordKey } from '../../../../../words/word';
import { AttachmentSchema, type WordAttachment } from '../../model/content';

/** How many entries a row gives a deck: as it is, and with the wrong orders that a setting may add. */
function placesOf(list: PlayedList, row: ListRow): string {
  const deck = listDeck({ ...list, rows: [row] });
  const sizes = [deck.entries.length, row.length > 2];
  for (const ask of ['written', 'order'] as const) {
    addWrongOrders(deck, ask);
    sizes.push(deck.entries.length);
  }
  return sizes.join();
}

/** A saved match names its words by their places, so no row may come, go or gain a choice. */
function correctionsOf(played: PlayedList, today: readonly ListRow[]): Map<ListRow, ListRow> {
  const fitting = correctedRows(played.rows, today).filter(
    ({ was, now }) => placesOf(played, was) === placesOf(played, now),
  );
  const changes = new Map(fitting.map(({ was, now }) => [was, now]));
  const rows = played.rows.map((row) => changes.get(row) ?? row);
  return distinctRows(rows).length === distinctRows(played.rows).length ? changes : new Map();
}

export function withCorrections(attachment: WordAttachment, today: ListRow[]): WordAttachment {
  const played = ('practice' in attachment ? attachment.list : attachment)!;
  const changes = correctionsOf(played, today);
  const list = { ...played, rows: played.rows.map((row) => changes.get(row) ?? row) };
  if (!('practice' in attachment)) return list;
  const words = new Map(
    [...changes].flatMap(([was, now]) =>
      (['forwards', 'backwards'] as const).map(
        (way) => [wordKey(wordOfRow(list, was, way)), wordOfRow(list, now, way)] as const,
      ),
    ),
  );
  const practice = attachment.practice.map(({ word, ...progress }) => ({
    word: { ...word, ...words.get(wordKey(word)) },
    ...progress,
  }));
  return { list, practice };
}

export async function corrected(attachment: unknown): Promise<unknown> {
  if (!v.is(AttachmentSchema, attachment)) return attachment;
  const id = 'practice' in attachment ? attachment.list?.id : attachment.id;
  const today = id === undefined ? undefined : await lists.atHand.value(id);
  return today ? withCorrections(attachment, today.rows) : attachment;
}
