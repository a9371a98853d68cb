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
  },
  de: {
    react: 'Reaktion senden',
    reactOrChat: 'Reaktion senden oder chatten',
    reactions: ['Liebe es', 'Lachen', 'Wow', 'Weinen', 'Feuer', 'Daumen hoch'],
    chat: 'Chat',
    say: 'Sag etwas',
    send: 'Senden',
    whisper: 'Nur für alle, die die Lösung kennen',
  },
});
