// Asks each player in their own language. The state and the report stay in the room's two.
import { seatsOf, type SeatId } from '../../../../engine';
import type { Family, Side } from '../../../../words/decks/entry';
import type { Version } from '../../../../words/decks/versions';
import type { Content } from '../model/content';
import { ownSideOf, type CommonSettings } from '../model/settings';
import type { Game } from '../model/state';

function versionIn(
  language: string | undefined,
  settings: CommonSettings,
  content: Content,
): Version | undefined {
  const side = content.languages && ownSideOf(settings);
  return side && language ? content.tools.versionOf(content, side, language) : undefined;
}

const inVersion = (content: Content, version: Version | undefined): Content =>
  version ? { ...content, entries: version.entries } : content;

export const languagesAt = (seats: SeatId[], { languages }: Content): string[] =>
  seats.flatMap((seat) => languages?.[seat] ?? []);

/** Those that a question for these seats must suit, besides the room's. */
export const versionsAt = (seats: SeatId[], settings: CommonSettings, content: Content): Family[] =>
  [...new Set(languagesAt(seats, content))]
    .sort()
    .flatMap((language) => versionIn(language, settings, content)?.family ?? []);

/** Holds these seats to their language until the next word, so that nobody reads one in several. */
export function holdLanguages(game: Game, content: Content, seats = seatsOf(game.players)): void {
  for (const seat of seats) {
    const language = content.languages?.[seat];
    if (language) (game.askedIn ??= {})[seat] ??= language;
  }
}

/** The words as a seat keeps them: in the language that its screen has now. */
export function deckOf({ settings }: Game, seat: SeatId | null, content: Content): Content {
  if (seat === null) return content;
  return inVersion(content, versionIn(content.languages?.[seat], settings, content));
}

/** The words in the two languages of a question on the screen. */
export function deckShown(shown: Record<Side, string | null>, content: Content): Content {
  if (!content.languages) return content;
  const { versionOf } = content.tools;
  return inVersion(
    content,
    versionOf(content, 'from', shown.from!) ?? versionOf(content, 'to', shown.to!),
  );
}

/** The words as a seat reads the open question. A latecomer's first may suit only the room's language. */
export function deckAsked(game: Game, seat: SeatId | null, content: Content): Content {
  if (seat === null || !game.question) return content;
  const language = game.askedIn?.[seat] ?? content.languages?.[seat];
  const version = versionIn(language, game.settings, content);
  const isFair = version && content.tools.canAskIn(version, content, game.question);
  return isFair ? inVersion(content, version) : content;
}
