// The order of a quiz question's choices.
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

export const isAboutTheOthers = ({ answer }: Entry): boolean =>
  ABOUT_THE_OTHERS.test(folded(answer).replace(/^[\s\p{P}]+|[\s\p{P}]+$/gu, ''));

const byText = (a: Entry, b: Entry): number =>
  Number(a.answer > b.answer) - Number(a.answer < b.answer);

/** Shuffled, but what speaks of the others stays last. Choices that every row shares keep their places. */
export function arranged(choices: Entry[], random: Random): Entry[] {
  const [{ word, family }, other] = choices as [Entry, Entry?];
  const areShared = word.isQuiz && other?.family === family;
  const all = areShared ? choices.toSorted(byText) : random.shuffled(choices);
  return [
    ...all.filter((one) => !isAboutTheOthers(one)),
    ...all.filter(isAboutTheOthers).sort(byText),
  ];
}
