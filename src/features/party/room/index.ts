import { upgradePhrases } from '../../../engine';
import type { RoomFeature } from '../../../room';
import { commands } from './commands';
import { fields, newParty, nextGame, turnToNextGame } from './party';
import { scoreGame } from './scoring';
import { joinSmallestTeam } from './teams';

export const feature: RoomFeature = {
  fields,
  // Older rooms lack teams, games and highlights, or have a highlight's title in two languages.
  upgrade: ({ party }) => (party ? { party: upgradePhrases({ ...newParty([]), ...party }) } : {}),
  admitted: joinSmallestTeam,
  namedSeats: ({ party }) => party?.standings.map(({ seat }) => seat) ?? [],
  modesNeeded: ({ party }) => party?.playlist ?? [],

  dropUnknownModes(draft, modes) {
    const { party } = draft;
    if (party)
      party.playlist = party.playlist.filter((id, at) => at < party.played || modes.has(id));
    if (!modes.has(draft.mode)) turnToNextGame(draft, modes);
  },

  modePicked({ party, mode }) {
    if (nextGame(party)) party!.playlist[party!.played] = mode;
  },

  preferredSettings: ({ party }, mode) => (nextGame(party) ? mode.partySettings : undefined),

  // Each game of the night gets a title card. A game after the last one ends the night.
  matchBegan(draft) {
    if (nextGame(draft.party)) draft.match!.isIntro = true;
    else draft.party = null;
  },

  matchEnded(draft, result, modes) {
    if (!result || !nextGame(draft.party)) return;
    scoreGame(draft, draft.party!, result);
    turnToNextGame(draft, modes);
  },

  host: () => ({ commands }),
};
