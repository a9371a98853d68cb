// The order of a quiz question's choices, some of which may speak of the others.
import type { Random } from '../../engine';
import { folded } from '../../text/fold';
import type { Entry } from './entry';

/** "All of the above" and "None of these" in the languages that quizzes are most often written in. */
const ABOUT_THE_OTHERS = new RegExp(
  [
    '^(all|none|both|neither|any|either)( of)?( the)? (above|these|them|those|others|preceding|previous|(answers|options|choices)( above)?)( (answers?|options?|choices?))?( (is|are) (correct|true|right))?$',
    '^(all|none|both|neither)( (is|are) (correct|true|right))$|^(both|neither|beides?|keine?s von beiden?)$',
    '^(alles?|keine?[rs]?|nichts|beide)\\b.*\\b(oben|obige[ns]?|(oben)?genannten?|davon|antworten|optionen|richtig)\\b',
    '^(tod[ao]s|ningun[ao]|nenhuma?|amb[ao]s)\\b.*\\b(anteriores|acima|respuestas|opciones|alternativas|correctas?|corretas?|ell[ao]s|est[ao]s)$',
    '^(tou(te)?s|aucune?|rien)\\b.*\\b(ci-dessus|precedente?s|reponses?|propositions?)\\b',
    '^(tutt[ei]|nessun[ao]|entramb[ei])\\b.*\\b(precedenti|sopra|risposte|quest[ei])\\b',
    '^(alle|geen)\\b.*\\b(bovenstaande|antwoorden)\\b',
    '^(wszystkie|zadn[ae])\\b.*\\b(powyzsz|odpowiedzi)',
    '^(yukarıdakilerin )?(hepsi|hicbiri)$',
    '^(все|вс[іе]|усі|ничего|ни один|жоден|жодна) .*(перечисленн|ответ|вариант|переліч|відповід)',
    '^(جميع|كل|لا شيء) ?م?ما (سبق|ذكر)',
    '^(以上|上記)(都|皆|均|全|すべて|の)',
  ]
    .map((pattern) => folded(pattern))
    .join('|'),
  'u',
);

const [LETTERS, NUMBERS] = ['ABCDEFGH', '12345678'];
const LABEL = /^[a-h1-8]$/;
/** What stands beside the labels in "Both A and C are correct". */
const AND =
  /^(&|and|both|only|answers|options|are|correct|true|und|beide|sowohl|als|auch|nur|antworten|sind|richtig|y|ambas|solo|son|correctas|et|sont|correctes|sono|corrette|sao|corretas|en|i)$/;
const OR = /^(or|either|neither|nor|oder|entweder|weder|noch|o|ou|ni|ne|nem|of)$/;

/** The places that a choice such as "A and C" or "Neither 1 nor 2" names. */
interface Naming {
  labels: string;
  places: number[];
  /** It could be true although not all of them are. */
  isLoose: boolean;
}

function namingIn({ answer }: Entry): Naming | null {
  // In Italian and Portuguese, "e" is "and".
  const words = folded(answer.replace(/(?<!,) e /, ' & ').replaceAll('&', ' & '))
    .split(/[\s,()]+|\.$/)
    .filter(Boolean);
  const named = words.filter((word) => LABEL.test(word)).map((word) => word.toUpperCase());
  const rest = words.filter((word) => !LABEL.test(word));
  const labels = [LETTERS, NUMBERS].find((all) => named.every((one) => all.includes(one)));
  if (!labels || named.length < 2 || rest.length === 0) return null;
  if (!rest.every((word) => AND.test(word) || OR.test(word))) return null;
  const places = named.map((one) => labels.indexOf(one));
  return { labels, places, isLoose: rest.some((word) => OR.test(word)) };
}

export const isAboutAll = ({ answer }: Entry): boolean =>
  ABOUT_THE_OTHERS.test(folded(answer).replace(/^[\s\p{P}]+|[\s\p{P}]+$/gu, ''));

const isAboutTheOthers = (entry: Entry): boolean => isAboutAll(entry) || !!namingIn(entry);

const plainOf = (choices: Entry[]): Entry[] => choices.filter((one) => !isAboutTheOthers(one));

/** Beside the blood groups "A" and "B", or beside "1 and 6", the same words name no choice. */
function namingsAmong(choices: Entry[]): Naming[] {
  const plain = plainOf(choices);
  return choices
    .flatMap((choice) => namingIn(choice) ?? [])
    .filter(
      ({ labels, places }) =>
        places.every((place) => place < plain.length) &&
        !plain.some(({ answer }) => [...labels].includes(answer.toUpperCase())),
    );
}

/** The letters or the numbers by which a question's choices name each other, if they do. */
export const labelsOf = ({ ownWrong }: Entry, choices: Entry[]): string | undefined =>
  ownWrong.length > 0 ? namingsAmong(choices)[0]?.labels : undefined;

/** The choices that a right answer such as "A and C" or "All of the above" speaks of. */
export function choicesMeantBy(entry: Entry): string[] {
  const plain = plainOf(entry.ownWrong).map(({ answer }) => answer);
  const naming = namingIn(entry);
  if (!naming) return isAboutAll(entry) ? plain : [];
  return labelsOf(entry, [entry, ...entry.ownWrong])
    ? plain.filter((_, place) => naming.places.includes(place))
    : [];
}

const byText = (a: Entry, b: Entry): number =>
  Number(a.answer > b.answer) - Number(a.answer < b.answer);

/** A row does not say where its right answer stood. It may stand wherever it leaves the others wrong. */
function inRowOrder([right, ...wrong]: Entry[], namings: Naming[], random: Random): Entry[] {
  const plain = plainOf(wrong);
  if (isAboutTheOthers(right!)) return plain;
  const loose = namings.find(({ isLoose }) => isLoose);
  return plain.toSpliced(
    loose ? random.pick(loose.places) : random.int(0, plain.length),
    0,
    right!,
  );
}

/**
 * Shuffles the right answer and the wrong ones after it, but what speaks of the others stays last.
 * Choices that every row shares keep their places, and so do those that another one names.
 */
export function arranged(choices: Entry[], random: Random): Entry[] {
  const [right, other] = choices as [Entry, Entry?];
  const namings = right.ownWrong.length > 0 ? namingsAmong(choices) : [];
  const areShared = right.word.isQuiz && other?.family === right.family;
  const first =
    namings.length > 0
      ? inRowOrder(choices, namings, random)
      : (areShared ? choices.toSorted(byText) : random.shuffled(choices)).filter(
          (one) => !isAboutAll(one),
        );
  const last = choices.filter((one) => !first.includes(one)).sort(byText);
  return [...first, ...last.filter((one) => !isAboutAll(one)), ...last.filter(isAboutAll)];
}
