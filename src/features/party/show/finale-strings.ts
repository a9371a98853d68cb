import { defineStrings, plural } from '../../../ui';
import type { AwardKind } from './awards';

type Wording = (count: number, game: string) => [title: string, reason: string];

export const awardStrings = defineStrings<Record<AwardKind, Wording>>({
  en: {
    'serial-winner': (count) => ['Trophy hoarder', `Won ${count} games`],
    comeback: (count) => ['Comeback of the night', `Climbed ${count} places`],
    master: (_, game) => ['Specialist', `Won ${game}`],
    artist: (count) => [
      'Old master',
      `${plural(count, '# picture', '# pictures')} in tonight’s gallery`,
    ],
    'fast-start': () => ['Rocket start', 'Won the first game'],
    'strong-finish': (place, game) => [
      'Late bloomer',
      `Saved the best for last: place ${place} in ${game}`,
    ],
    'so-close': (count) => ['So close', plural(count, 'Runner-up once', 'Runner-up # times')],
    regular: (count) => ['Podium regular', `${count} times in the top three`],
    steady: (place) => ['Steady as a rock', `Place ${place}, every single time`],
    'finest-hour': (place, game) => ['Finest hour', `Place ${place} in ${game}`],
    backbone: () => ['Backbone', 'Most points in the team'],
    'team-player': (_, game) => ['Team player', `Won ${game} with everyone`],
    'good-sport': (_, game) => ['Good sport', `Played ${game}`],
    audience: () => ['Best seat in the house', 'Here for the finale'],
  },
  de: {
    'serial-winner': (count) => ['Pokalhamster', `${count} Spiele gewonnen`],
    comeback: (count) => ['Aufholjagd des Abends', `${count} Plätze gutgemacht`],
    master: (_, game) => ['Vom Fach', `${game} gewonnen`],
    artist: (count) => [
      'Große Kunst',
      `${plural(count, '# Bild', '# Bilder')} in der Galerie des Abends`,
    ],
    'fast-start': () => ['Raketenstart', 'Das erste Spiel gewonnen'],
    'strong-finish': (place, game) => [
      'Spätzünder',
      `Das Beste zum Schluss: Platz ${place} bei ${game}`,
    ],
    'so-close': (count) => ['Ganz knapp', plural(count, 'Einmal auf Platz 2', '#-mal auf Platz 2')],
    regular: (count) => ['Stammgast auf dem Treppchen', `${count}-mal unter den ersten drei`],
    steady: (place) => ['Fels in der Brandung', `Jedes Mal Platz ${place}`],
    'finest-hour': (place, game) => ['Sternstunde', `Platz ${place} bei ${game}`],
    backbone: () => ['Stütze des Teams', 'Die meisten Punkte im Team'],
    'team-player': (_, game) => ['Teamgeist', `${game} mit allen gewonnen`],
    'good-sport': (_, game) => ['Dabei sein ist alles', `${game} mitgespielt`],
    audience: () => ['Bester Platz im Haus', 'Beim Finale dabei'],
  },
});

export const strings = defineStrings({
  en: {
    champions: (count: number) => plural(count, 'Champion of the night', 'Champions of the night'),
    teams: (count: number) => plural(count, 'Team of the night', 'Teams of the night'),
    level: 'The night ends level',
    nobody: 'Nobody scored.',
    points: (points: number) => plural(points, '# point', '# points'),
    over: 'The night is over',
    awards: 'Awards',
    pictures: 'Pictures of the night',
    poster: 'Keep the poster',
    again: 'Another night',
    done: 'Back to single games',
  },
  de: {
    champions: (count) => plural(count, 'Champion des Abends', 'Champions des Abends'),
    teams: (count) => plural(count, 'Team des Abends', 'Teams des Abends'),
    level: 'Der Abend endet unentschieden',
    nobody: 'Niemand hat gepunktet.',
    points: (points) => plural(points, '# Punkt', '# Punkte'),
    over: 'Der Abend ist vorbei',
    awards: 'Auszeichnungen',
    pictures: 'Bilder des Abends',
    poster: 'Poster behalten',
    again: 'Noch ein Abend',
    done: 'Zurück zu Einzelspielen',
  },
});
