// Guessers that see only the titles under a picture in Pixel Bluff, and the matches that they watch.
import { Match, Random } from '../../src/engine';
import { withPlayed } from '../../src/engine/deal';
import { mode } from '../../src/modes/pixel-bluff/mode';
import { runUntil } from './table';

const content = await mode.content.load({}, null);

/** One device's matches between bots, in a row. Gives each picture's titles, and the true one's index. */
export function watch(seed, matches, { language = 'en', bots = 3 } = {}) {
  const pictures = [];
  let played = [];
  for (let number = 0; number < matches; number++) {
    const match = Match.start(mode, {
      seats: Array.from({ length: bots }, (_, id) => ({ id, bot: 'normal' })),
      seed: Random.from(`${seed} ${number}`).save(),
      settings: { writingLanguage: language },
      content,
      played,
    });
    for (;;) {
      runUntil(match, ({ state }) => ['picking', 'results'].includes(state.phase));
      if (match.state.phase === 'results') break;
      const titles = match.view(null).titles.map(({ text }) => text.text);
      runUntil(match, ({ state }) => state.phase === 'reveal');
      const truth = match.state.titles.findIndex(({ isTrue }) => isTrue);
      const picks = match.state.titles.map(({ pickers }) => pickers.length);
      pictures.push({ titles, truth, picks });
    }
    played = withPlayed(played, match.dealt);
  }
  return pictures;
}

const total = (values) => values.reduce((sum, value) => sum + value, 0);
const wordsIn = (title) => title.split(' ');
const endingOf = (title) => wordsIn(title).slice(-2).join(' ');
const others = (title, titles) => titles.filter((other) => other !== title);

/** How many of the other titles' words, short ones aside, are in this one too. */
const repeats = (title, titles) =>
  others(title, titles)
    .flatMap(wordsIn)
    .filter((word) => word.length > 2 && wordsIn(title).includes(word)).length;
const gaps = (title, titles) =>
  others(title, titles).map(({ length }) => Math.abs(length - title.length));

/** Each gives a title a score, and picks the highest. */
const BY_RULE = {
  longest: (title) => title.length,
  shortest: (title) => -title.length,
  'middle length': (title, titles) => -total(gaps(title, titles)),
  'closest pair in length': (title, titles) => -Math.min(...gaps(title, titles)),
  'most repeated nouns': repeats,
  'fewest repeated nouns': (title, titles) => -repeats(title, titles),
  first: (title, titles) => -titles.indexOf(title),
};

function featuresOf(title, titles) {
  const rankBy = (score) =>
    titles.filter((one) => score(one, titles) > score(title, titles)).length;
  return [
    ...wordsIn(title),
    `is ${title}`,
    `ends ${endingOf(title)}`,
    `has ${wordsIn(title).length}`,
    ...Object.entries(BY_RULE).map(([name, score]) => `${name} ${rankBy(score)}`),
  ];
}

/** Logistic regression on words, endings and each rule's ranking. */
function trainedOn(pictures) {
  const weights = new Map();
  const scoreOf = (features) => total(features.map((name) => weights.get(name) ?? 0));
  const examples = pictures.map(({ titles, truth }) => {
    return { truth, choices: titles.map((title) => featuresOf(title, titles)) };
  });
  for (let pass = 0; pass < 5; pass++) {
    for (const { choices, truth } of examples) {
      const odds = choices.map((features) => Math.exp(scoreOf(features)));
      choices.forEach((features, at) => {
        const error = Number(at === truth) - odds[at] / total(odds);
        for (const name of features) weights.set(name, (weights.get(name) ?? 0) + 0.1 * error);
      });
    }
  }
  return (title, titles) => scoreOf(featuresOf(title, titles));
}

/** The percentage of truths that each guesser finds. Titles that tie share its guess. */
export function guess(pictures, training) {
  const endings = training.flatMap(({ titles }) => titles.map(endingOf));
  const lastSeen = new Map();
  const guessers = {
    ...BY_RULE,
    'style: the rarest ending': (title) => -endings.filter((one) => one === endingOf(title)).length,
    'trained on other matches': trainedOn(training),
    'veteran: longest unseen': (title) => -(lastSeen.get(title) ?? -1),
  };
  const found = Object.fromEntries(Object.keys(guessers).map((name) => [name, 0]));
  pictures.forEach(({ titles, truth }, number) => {
    for (const [name, score] of Object.entries(guessers)) {
      const scores = titles.map((title) => score(title, titles));
      const best = scores.filter((one) => one === Math.max(...scores));
      if (scores[truth] === best[0]) found[name] += 100 / best.length / pictures.length;
    }
    for (const title of titles) lastSeen.set(title, number);
  });
  return found;
}
