// Spanish, French, Italian, Turkish and Arabic come from the List of Dirty, Naughty, Obscene, and
// Otherwise Bad Words (CC BY 4.0). They count as whole words, and mostly with their accents: cono is a cone.
import arabic from 'naughty-words/ar.json' with { type: 'json' };
import spanish from 'naughty-words/es.json' with { type: 'json' };
import french from 'naughty-words/fr.json' with { type: 'json' };
import italian from 'naughty-words/it.json' with { type: 'json' };
import turkish from 'naughty-words/tr.json' with { type: 'json' };
import { plainLetters } from '../../text/fold';
import { terms } from './terms';

/** Entries that are mild, or an ordinary word or a name in one of our languages. */
const ORDINARY = new Set(
  terms(`
    asesinato asno bastardo bollera caca chupada chupetón concha drogas esperma haciendo_el_amor
    heroína idiota imbécil infierno maciza maldito marica martillo nazi orina pedo pezón pinche pis
    racista sádico semen sexo travesti trio verga vulva tía_buena pervertido

    baiser bander bigornette bite bitte bordel bourré bourrée chatte con cul déconne déconner folle
    gerbe gerber gueule jouir meuf negro pédale péter pipi pute ramoner suce tanche tapette trique zizi

    ammucchiata anale bagnarsi balle battere belino biga boiata bordello brinca busone cacca cadavere cagna
    casci cesso checca chiappa cornuto cozza ditalino fava femminuccia fica finocchio goldone guardone
    imbecille ingoio lecchino mannaggia mona monta montare mussa nave_scuola padulo palle palloso
    patacca pecorina pesce picio pippa pipì pisello pistolotto pompa porca porca_miseria porco potta
    quaglia regina rizzarsi ruffiano sbattere sbattersi sbrodolata scopare scopata sega soccia sorca
    spagnola tette tirare topa troia trombare vacca vangare zinne

    am amı göte götte götten sik sike siki sikin

    شرج لعق لحس مص تمص بيضان ثدي بز بزاز حلمة فرج شهوة شاذ مبادل قضيب خنثي احتلام نيك خول لبوة اغتصاب`),
);

/** What the list lacks, which is all of Ukrainian. A star stands for any ending. */
export const ADDED = terms(`
  puto putos putas putita joder jódete cabrona cabrones pendeja pendejos maricones mierdas chinga_tu_madre
  sale_pute putes salopes salopard* connards merdes ta_gueule ntm fdp trouduc
  cazzi fanculo puttane stronzi porca_troia figlio_di_troia porco_dio porcodio
  amk amcik amına amina_koy* orospu* sikerim sikeyim piç pezevenk* yavşak* ibne
  كسمك كسختك منيوك* شرموط* شراميط ابن_الكلب
  хуй хуя хую хуєм хуї хуйн* хуйл* хуйов* хуєс* нахуй похуй охуї* охує* ніхуя пизд* пізд* спизд*
  бля бляд* блять їбат* їбан* їбал* їбуч* єбат* єбан* ебат* ебан* йобан* заїб* наїб* виїб* уїб* уйоб*
  довбойоб* долбойоб* сука суки сучка сучара курва курви підар підара підари підарас* підор підори
  підорас* мудак* мудил* залупа гандон* гівн* говно шльондр* шлюх* дрочи* жопа жопу срака сраку`);

/** The Turkish word for the Roma is on the list in all its cases. */
const isOrdinary = (term: string): boolean => ORDINARY.has(term) || term.startsWith('çingene');

/** From this length on, a term is no other word when it is typed without its accents. */
const DISTINCT_LENGTH = 6;

export const LISTED = [...spanish, ...french, ...italian, ...turkish, ...arabic]
  .map((term) => term.toLowerCase().replaceAll('-', ' '))
  .filter((term) => !isOrdinary(term));

const patterns = [...LISTED, ...ADDED]
  .flatMap((term) =>
    term.length >= DISTINCT_LENGTH && /^[a-zà-ş]/.test(term) ? [term, plainLetters(term)] : term,
  )
  .map((term) => term.replace('*', '\\S*'));

/** Arabic writes "and", "the" and "you" as part of the word. */
const RUDE = new RegExp(`(?:^| )(?:و?ال|يا)?(?:${[...new Set(patterns)].join('|')})(?: |$)`);

const LEET: Record<string, string> = { 0: 'o', 1: 'i', 3: 'e', 4: 'a', '@': 'a', $: 's' };

/** `words` are in lower case, with single spaces between them. */
export const hasListedWord = (words: string): boolean =>
  RUDE.test(words.replace(/[0134@$]/g, (sign) => LEET[sign]!));
