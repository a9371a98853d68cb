// What the mascot says. `a` and `b` are players or teams, `n` is the news's number, and `game` the one just played.
import { defineStrings, formatNumber, plural } from '../../../ui';
import type { News } from './story';

export interface Facts {
  a: string;
  b: string;
  n: number;
  game: string;
}

type Lines = Record<News['is'] | 'last-game', (facts: Facts) => string[]>;

export const lines = defineStrings<Lines>({
  en: {
    opening: () => [
      'Good evening! Thumbs warm? Friendships insured?',
      'Welcome to the parlor. Everyone is still unbeaten. Enjoy it.',
      'Lights down, phones up. Somebody leaves here a champion.',
      'No points yet, so for now you are all my favourite.',
    ],
    'nobody-won': ({ game }) => [
      `Nobody won ${game}, so I am keeping the points.`,
      `No winner in ${game}. The points go back in the jar.`,
      `${game} ends with no winner. We shall not speak of it.`,
    ],
    'bots-won': ({ game }) => [
      `The bots took ${game}, and none of you got ahead. No points!`,
      `${game} goes to the machines. I have nothing to hand out.`,
      `A bot won ${game}. I am trying not to look proud.`,
    ],
    streak: ({ a, n }) => [
      `${formatNumber(n)} wins in a row for ${a}. Will somebody do something?`,
      `${a} again! That makes ${formatNumber(n)} running.`,
      `${formatNumber(n)} in a row. I am checking ${a} for hidden batteries.`,
    ],
    comeback: ({ a, n }) => [
      `${a} climbs ${formatNumber(n)} places! Who left that ladder there?`,
      `Up ${formatNumber(n)} places: ${a} was only pretending.`,
      `Mind your backs. ${a} has just jumped ${formatNumber(n)} places.`,
    ],
    'new-leader': ({ a, b }) => [
      `${a} takes the lead from ${b}!`,
      `Sorry, ${b}. That crown now fits ${a}.`,
      `A new name on top: ${a}. ${b}, any comment?`,
    ],
    tie: ({ a, b }) => [
      `${a} and ${b} are level at the top. I counted twice.`,
      `Not a pixel between ${a} and ${b}!`,
      `${a} and ${b} share the throne. It is a small throne.`,
    ],
    crowd: ({ n }) => [
      `${formatNumber(n)} of you in first place. I need a wider podium.`,
      `A traffic jam at the top: ${formatNumber(n)} are level.`,
      `${formatNumber(n)} leaders! Somebody will have to be rude about this.`,
    ],
    close: ({ a, b, n }) => [
      `Only ${plural(n, '# point', '# points')} between ${a} and ${b}!`,
      `${a} leads by ${formatNumber(n)}, and can hear ${b} breathing.`,
      `${b} is just ${formatNumber(n)} behind ${a}. My aerials are tingling.`,
    ],
    runaway: ({ a, n }) => [
      `${a} is ${formatNumber(n)} points clear. Send a postcard!`,
      `${formatNumber(n)} points ahead. ${a} can barely see you from up there.`,
      `${a} leads by ${formatNumber(n)}. The rest of you: form an alliance.`,
    ],
    won: ({ a, game }) => [
      `${game} goes to ${a}!`,
      `${a} wins ${game}, and is trying to look modest.`,
      `That was ${game}, and ${a} made it look easy.`,
    ],
    leads: ({ a, n }) => [
      `${a} is in front with ${plural(n, '# point', '# points')}.`,
      `The one to catch is ${a}, on ${formatNumber(n)}.`,
      `${a} sits on top. Do not get comfortable.`,
    ],
    'last-game': () => ['Last game!', 'One game to go!', 'Now or never!'],
  },
  de: {
    opening: () => [
      'Guten Abend! Daumen warm? Freundschaften versichert?',
      'Willkommen! Noch sind alle ungeschlagen. Genießt es.',
      'Licht aus, Handys hoch. Heute geht jemand als Champion heim.',
      'Noch keine Punkte, also habe ich euch alle gleich lieb.',
    ],
    'nobody-won': ({ game }) => [
      `Bei ${game} hat niemand gewonnen, also behalte ich die Punkte.`,
      `Kein Sieg bei ${game}. Die Punkte wandern zurück ins Glas.`,
      `${game} endet ohne Sieg. Reden wir nicht mehr davon.`,
    ],
    'bots-won': ({ game }) => [
      `${game} geht an die Bots, und von euch lag niemand vorn. Keine Punkte!`,
      `Bei ${game} siegen die Maschinen. Ich habe nichts zu verteilen.`,
      `Ein Bot hat ${game} gewonnen. Ich versuche, nicht stolz auszusehen.`,
    ],
    streak: ({ a, n }) => [
      `${formatNumber(n)} Siege in Folge für ${a}. Tut doch mal jemand was!`,
      `Schon wieder ${a}! Das sind ${formatNumber(n)} am Stück.`,
      `${formatNumber(n)} hintereinander. Ich suche bei ${a} nach versteckten Batterien.`,
    ],
    comeback: ({ a, n }) => [
      `${a} klettert ${formatNumber(n)} Plätze! Wer hat da die Leiter stehen lassen?`,
      `${formatNumber(n)} Plätze nach oben: ${a} hat sich nur verstellt.`,
      `Achtung von hinten: ${a} macht ${formatNumber(n)} Plätze gut.`,
    ],
    'new-leader': ({ a, b }) => [
      `${a} zieht an ${b} vorbei an die Spitze!`,
      `Tut mir leid, ${b}. Die Krone passt jetzt ${a}.`,
      `Ganz oben steht ein neuer Name: ${a}. ${b}, ein Kommentar?`,
    ],
    tie: ({ a, b }) => [
      `${a} und ${b} liegen gleichauf. Ich habe zweimal gezählt.`,
      `Zwischen ${a} und ${b} passt kein Pixel!`,
      `${a} und ${b} teilen sich den Thron. Es wird eng da oben.`,
    ],
    crowd: ({ n }) => [
      `${formatNumber(n)} von euch auf Platz eins. Ich brauche ein breiteres Treppchen.`,
      `Stau an der Spitze: ${formatNumber(n)} liegen gleichauf.`,
      `${formatNumber(n)} Führende! Irgendwer muss jetzt unhöflich werden.`,
    ],
    close: ({ a, b, n }) => [
      `Nur ${plural(n, '# Punkt', '# Punkte')} zwischen ${a} und ${b}!`,
      `${a} führt knapp und hat ${b} im Nacken.`,
      `${b} liegt nur ${plural(n, '# Punkt', '# Punkte')} hinter ${a}. Mir kribbeln die Antennen.`,
    ],
    runaway: ({ a, n }) => [
      `${a} ist ${formatNumber(n)} Punkte voraus. Schreib mal eine Postkarte!`,
      `${formatNumber(n)} Punkte Vorsprung. ${a} sieht euch kaum noch.`,
      `${a} führt mit ${formatNumber(n)} Punkten Abstand. Ihr anderen: Verbündet euch.`,
    ],
    won: ({ a, game }) => [
      `${game} geht an ${a}!`,
      `${a} gewinnt ${game} und versucht, bescheiden zu gucken.`,
      `Das war ${game}, und bei ${a} sah es ganz leicht aus.`,
    ],
    leads: ({ a, n }) => [
      `${a} liegt mit ${plural(n, '# Punkt', '# Punkten')} vorn.`,
      `Wer gewinnen will, muss an ${a} vorbei.`,
      `${a} sitzt ganz oben. Mach es dir nicht zu bequem.`,
    ],
    'last-game': () => ['Letztes Spiel!', 'Nur noch ein Spiel!', 'Jetzt oder nie!'],
  },
});
