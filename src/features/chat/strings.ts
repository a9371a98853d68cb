import { defineStrings } from '../../ui';

export const strings = defineStrings({
  en: {
    react: 'Send a reaction',
    reactOrChat: 'Send a reaction or chat',
    reactions: ['Love it', 'Laughing', 'Wow', 'Crying', 'On fire', 'Thumbs up'],
    chat: 'Chat',
    say: 'Say something',
    send: 'Send',
    whisper: 'Only for those who know the answer',
    refusals: {
      'chat-off': 'Chat is switched off in this room.',
      'slow-down': 'Give the others a moment, then send it again.',
    },
  },
  de: {
    react: 'Reaktion senden',
    reactOrChat: 'Reaktion senden oder chatten',
    reactions: ['Liebe es', 'Lachen', 'Wow', 'Weinen', 'Feuer', 'Daumen hoch'],
    chat: 'Chat',
    say: 'Sag etwas',
    send: 'Senden',
    whisper: 'Nur für alle, die die Lösung kennen',
    refusals: {
      'chat-off': 'In diesem Raum ist der Chat aus.',
      'slow-down': 'Lass den anderen einen Moment, und schick es dann noch einmal.',
    },
  },
});
