// Choices of a quiz that speak of the others.
import { folded } from '../text/fold';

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
export interface Naming {
  labels: string;
  places: number[];
  /** It could be true although not all of them are. */
  isLoose: boolean;
}

export function namingIn(answer: string): Naming | null {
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

export const speaksOfAll = (answer: string): boolean =>
  ABOUT_THE_OTHERS.test(folded(answer).replace(/^[\s\p{P}]+|[\s\p{P}]+$/gu, ''));

/**
 * Such choices are shown last, so one that was written before a choice that is named shifts its letter.
 * Nothing corrects the letters, since "A and C" may as well mean two vitamins.
 */
export function shiftsNamedChoice(written: readonly string[]): boolean {
  const first = written.findIndex((choice) => speaksOfAll(choice) || namingIn(choice));
  const named = written.flatMap((choice) => namingIn(choice)?.places ?? []);
  return named.some((place) => place > first && place < written.length);
}
