import { defineStrings } from '../../../../ui';
import type { OpponentId } from '../opponents';

interface Character {
  name: string;
  /** How it spins, in its own words. */
  habit: string;
  /** What it says after taking a heavy blow, and after dealing one. */
  hurt: string;
  hits: string;
  /** What it says once a game is over. */
  beaten: string;
  gloats: string;
}

export const strings = defineStrings({
  en: {
    characters: {
      pip: {
        name: 'Pip the Potboy',
        habit: 'I lock whichever drums look nice. Is that not how it goes?',
        hurt: 'Ow! Was that on purpose?',
        hits: 'Oh! Did I do that?',
        beaten: 'So that is what the locks are for! Try Hazel, if you can catch her.',
        gloats: 'I won? Keep one symbol and spin the rest, they tell me.',
      },
      hazel: {
        name: 'Hasty Hazel',
        habit: 'Two spins and I am done. Who has time for a third?',
        hurt: 'No time to hurt. Spin!',
        hits: 'Blink and you miss it.',
        beaten: 'Yes, yes, well played. Must dash!',
        gloats: 'Too slow! You do have a third spin, you know.',
      },
      granny: {
        name: 'Granny Brick',
        habit: 'No bulwark? Then it is Hammers, dear, and nothing else.',
        hurt: 'Mind the geraniums!',
        hits: 'That will teach you to slouch.',
        beaten: 'Right over my lovely wall! Have a biscuit.',
        gloats: 'Low shots only scratch my bricks, dear. Aim higher.',
      },
      stella: {
        name: 'Stella Stargazer',
        habit: 'I never let go of a star. My heroes reach Gold before yours.',
        hurt: 'A passing eclipse, no more.',
        hits: 'Just as it was written.',
        beaten: 'The stars did not mention this.',
        gloats: 'Long games are mine. You should have struck early.',
      },
      foursquare: {
        name: 'Sir Foursquare',
        habit: 'Squares, always Squares. My Warrior wants for nothing.',
        hurt: 'A dent! In my right angle!',
        hits: 'Have at you!',
        beaten: 'Beaten fair and square. How galling.',
        gloats: 'One brick would have stopped that blow. One!',
      },
      vex: {
        name: 'Vex',
        habit: 'Walls are for cowards. I only ever attack.',
        hurt: 'Is that all? Again.',
        hits: 'You did not even see it.',
        beaten: 'Fine. Perhaps one small wall.',
        gloats: 'My crown stood wide open, and still you missed it.',
      },
      moss: {
        name: 'Brother Moss',
        habit: 'I build, I heal, I wait. And I think before every spin.',
        hurt: 'That, too, will grow back.',
        hits: 'Slowly, slowly, and then all at once.',
        beaten: 'Even moss gives way in the end. The Queen will see you.',
        gloats: 'Small blows heal, child. Bring large ones.',
      },
      aurelia: {
        name: 'Queen Aurelia',
        habit: 'I know the odds of every drum, and I watch your energy.',
        hurt: 'Interesting. Few get that far.',
        hits: 'As calculated.',
        beaten: 'The crown is yours. Wear it better than I did.',
        gloats: 'You spin for what you want. Spin against what I want.',
      },
    } satisfies Record<OpponentId, Character>,
    tied: 'A tie settles nothing. Again?',
    title: 'The ladder',
    champion: 'Champion of the ladder',
    stars: (stars: number, of: number) => `${stars} of ${of} stars`,
    starRule: (second: number, third: number) =>
      `A win earns a star. Keep a crown of ${second} for two, and of ${third} for three.`,
    nextStar: (crown: number) => `Win with a crown of ${crown} for another star.`,
    allStars: 'All three stars!',
    lesson: 'With tips',
    tally: (won: number, lost: number) => `Won ${won}, lost ${lost}`,
    locked: 'Locked',
    challenge: 'Challenge',
    climb: 'Next rival',
    again: 'Play again',
    toLadder: 'To the ladder',
  },
  de: {
    characters: {
      pip: {
        name: 'Küchenjunge Pip',
        habit: 'Ich halte die Walzen fest, die hübsch aussehen. Geht das nicht so?',
        hurt: 'Aua! War das Absicht?',
        hits: 'Huch! War ich das?',
        beaten: 'Dafür ist das Festhalten also gut! Versuch es mit Hanna, wenn du sie erwischst.',
        gloats: 'Gewonnen? Ich? Behalte ein Symbol und dreh den Rest, heißt es.',
      },
      hazel: {
        name: 'Hastige Hanna',
        habit: 'Zweimal drehen, fertig. Wer hat schon Zeit für ein drittes Mal?',
        hurt: 'Keine Zeit für Schmerzen. Dreh!',
        hits: 'Einmal geblinzelt, schon verpasst.',
        beaten: 'Ja, ja, gut gespielt. Ich muss los!',
        gloats: 'Zu langsam! Du darfst übrigens dreimal drehen.',
      },
      granny: {
        name: 'Oma Ziegel',
        habit: 'Keine Mauer? Dann gibt es Hämmer, Kindchen, und sonst nichts.',
        hurt: 'Pass auf die Geranien auf!',
        hits: 'Das kommt davon. Und sitz gerade.',
        beaten: 'Einfach über meine schöne Mauer! Nimm dir einen Keks.',
        gloats: 'Tiefe Schüsse kratzen nur am Putz, Kindchen. Ziel höher.',
      },
      stella: {
        name: 'Stella Sternauge',
        habit: 'Einen Stern gebe ich nie her. Meine Helden sind vor deinen bei Gold.',
        hurt: 'Nur eine kurze Finsternis.',
        hits: 'Genau so stand es geschrieben.',
        beaten: 'Davon stand nichts in den Sternen.',
        gloats: 'Lange Spiele gehören mir. Schlag früher zu.',
      },
      foursquare: {
        name: 'Ritter Viereck',
        habit: 'Quadrate, immer Quadrate. Meinem Krieger soll es an nichts fehlen.',
        hurt: 'Eine Delle! Mitten im rechten Winkel!',
        hits: 'Nimm das!',
        beaten: 'An allen vier Ecken geschlagen. Wie ärgerlich.',
        gloats: 'Ein einziger Stein hätte diesen Hieb aufgehalten. Einer!',
      },
      vex: {
        name: 'Vex',
        habit: 'Mauern sind für Feiglinge. Ich greife nur an.',
        hurt: 'War das alles? Noch mal.',
        hits: 'Du hast es nicht einmal kommen sehen.',
        beaten: 'Na gut. Vielleicht doch ein Mäuerchen.',
        gloats: 'Meine Krone stand völlig frei, und du triffst sie nicht.',
      },
      moss: {
        name: 'Bruder Moos',
        habit: 'Ich baue, ich heile, ich warte. Und ich denke vor jedem Dreh nach.',
        hurt: 'Auch das wächst wieder nach.',
        hits: 'Steter Tropfen höhlt die Krone.',
        beaten: 'Auch Moos gibt einmal nach. Die Königin erwartet dich.',
        gloats: 'Kleine Wunden heilen, mein Kind. Schlag fester zu.',
      },
      aurelia: {
        name: 'Königin Aurelia',
        habit: 'Ich kenne die Chancen jeder Walze, und ich sehe deine Energie.',
        hurt: 'Sieh an. So weit kommen nur wenige.',
        hits: 'Wie berechnet.',
        beaten: 'Die Krone gehört dir. Trag sie besser als ich.',
        gloats: 'Du drehst nur für deinen Plan. Dreh auch gegen meinen.',
      },
    },
    tied: 'Unentschieden zählt nicht. Noch einmal?',
    title: 'Die Leiter',
    champion: 'Ganz oben auf der Leiter',
    stars: (stars, of) => `${stars} von ${of} Sternen`,
    starRule: (second, third) =>
      `Ein Sieg bringt einen Stern. Steht deine Krone noch bei ${second}, gibt es zwei, bei ${third} drei.`,
    nextStar: (crown) => `Gewinne mit Krone ${crown} für einen Stern mehr.`,
    allStars: 'Alle drei Sterne!',
    lesson: 'Mit Tipps',
    tally: (won, lost) => `${won} gewonnen, ${lost} verloren`,
    locked: 'Gesperrt',
    challenge: 'Herausfordern',
    climb: 'Nächster Gegner',
    again: 'Noch einmal',
    toLadder: 'Zur Leiter',
  },
});
