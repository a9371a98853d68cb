import { defineStrings } from '../../../ui';

export const strings = defineStrings({
  en: {
    skipGame: 'Skip this game',
    skipGameQuestion: 'Skip this game?',
    skipGameWarning: 'It ends now and gives no points. The night goes on with the next.',
    refusals: {
      'no-party': 'That needs a party night.',
      'night-begun': 'The night has begun, so the teams stay as they are.',
    },
  },
  de: {
    skipGame: 'Spiel überspringen',
    skipGameQuestion: 'Dieses Spiel überspringen?',
    skipGameWarning:
      'Es endet sofort und bringt keine Punkte. Der Abend geht mit dem nächsten weiter.',
    refusals: {
      'no-party': 'Das geht nur an einem Spieleabend.',
      'night-begun': 'Der Abend hat begonnen, darum bleiben die Teams, wie sie sind.',
    },
  },
});
