import { defineStrings } from '../../../../ui';

export const quizStrings = defineStrings({
  en: {
    suddenDeath: 'Sudden death',
    buzzer: {
      wait: 'Wait…',
      early: 'Too early!',
      open: 'Buzz!',
      buzzed: 'Buzzed!',
      barred: 'Locked out',
      watching: 'Who knows it?',
    },
    open: 'The first to buzz gets the choices',
    openToType: 'The first to buzz types the word',
    reopened: (name: string) => `${name} loses a point. Who else?`,
    yours: (seconds: string) => `Yours, after ${seconds} s. Answer!`,
    theirs: (name: string, seconds: string) => `${name} buzzed after ${seconds} s`,
    youScore: 'Right! A point for you',
    youLose: 'That cost you a point',
    scores: (name: string) => `A point for ${name}`,
    nobody: 'Nobody got it',
  },
  de: {
    suddenDeath: 'Stechen',
    buzzer: {
      wait: 'Warte …',
      early: 'Zu früh!',
      open: 'Drück!',
      buzzed: 'Gedrückt!',
      barred: 'Gesperrt',
      watching: 'Wer weiß es?',
    },
    open: 'Wer zuerst drückt, darf antworten',
    openToType: 'Wer zuerst drückt, schreibt das Wort',
    reopened: (name) => `${name} verliert einen Punkt. Wer noch?`,
    yours: (seconds) => `Du, nach ${seconds} s. Antworte!`,
    theirs: (name, seconds) => `${name} drückte nach ${seconds} s`,
    youScore: 'Richtig! Ein Punkt für dich',
    youLose: 'Das kostet dich einen Punkt',
    scores: (name) => `Ein Punkt für ${name}`,
    nobody: 'Niemand wusste es',
  },
});
