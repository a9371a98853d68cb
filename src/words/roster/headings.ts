// What school systems write around their pupils' names: column headings, titles, sums and roles.
import { folded } from '../../text/fold';

export type Heading = 'first' | 'last' | 'whole' | 'last-first' | 'name' | 'role' | 'other';

const anyOf = (words: string): string => words.trim().split(/\s+/).join('|');
const exactly = (words: string): RegExp => new RegExp(`^(?:${anyOf(words)})$`);

const PUPIL = anyOf(`students? pupils? learners? child(?:ren)? participants? members?
  schu?e?ler(?:in(?:nen)?|s)? sus kind(?:er|es)? teilnehmer(?:in(?:nen)?)? teilnehmende eleves?
  etudiante?s? alumn[oa]s?a?s? alumnado estudiantes? alunn[oaie] student[ei] alunos? leerling(?:en)?
  uczen ученик`);
const FIRST = anyOf(`first(?:names?)? given(?:names?)? forenames? christianname vornamen? rufname
  prenoms?(?:usuel|dusage|1)? nombredepila voornaam roepnaam imie fornamn fornavn etunimi jmeno имя 名`);
const LAST =
  anyOf(`last(?:names?)? surnames? family(?:name)? nachnamen? familienname zuname langname
  longname nom(?:defamille|dusage) (?:primer|1er)?apellidos?(?:1|paterno)? cognome cognoms? sobrenome
  apelido achternaam nazwisko efternamn etternavn sukunimi prijmeni soyadı? фамилия 姓`);
const NAME = anyOf('namen? names noms? nombres? nome naam namn navn adı?');
const AND = '(?:and|und|et|y|e)?';

/** In the order in which they are tried. */
const HEADINGS: [Heading, RegExp][] = [
  ['first', exactly(FIRST)],
  ['last', exactly(LAST)],
  ['name', exactly(NAME)],
  ['last-first', exactly(`(?:${LAST}|${NAME})${AND}(?:${FIRST}) (?:${LAST})${AND}(?:${NAME}) фио`)],
  [
    'whole',
    exactly(`(?:${FIRST}|${NAME})${AND}(?:${LAST}|${NAME}) (?:full|display)name anzeigename
      vollstandigername vorundnachname nomcomplet nombrecompleto nomecompleto 姓名 氏名`),
  ],
  ['role', exactly('roll?e?s? rollen participanttype usertype')],
  [
    'other',
    exactly(`.*e?mail(?:address|adresse)? courriel correo(?:electronico)? (?:sis|user|login)*id(?:number)?
      n[or]? nummer number numero user(?:name)? benutzername kurzname login class klasse classe clase curso
      groups? gruppen? groupes? grupos? section year form reg(?:group)? gender sexe?o? geschlecht dob
      (?:dateof)?birth(?:date|day)? geb(?:urtsdatum|urtstag)? datedenaissance neele fechadenacimiento
      notes? comments? bemerkung(?:en)? remarques? observaciones phone telefon address adresse age alter`),
  ],
];
/** As in "Student's legal surname" and "Nom de l'élève". */
const QUALIFIERS = new RegExp(
  `^(?:(?:${PUPIL})s?)?(?:legal|preferred|chosen)?|(?:of(?:the)?|de[sl]?|dela|der)?(?:${PUPIL})$`,
  'g',
);
const PUPILS = exactly(PUPIL);

function exactHeading(text: string): Heading | undefined {
  const key = folded(text).replace(/\(.*?\)|[^\p{L}\d]/gu, '');
  if (PUPILS.test(key)) return 'whole';
  const bare = key.replace(QUALIFIERS, '');
  return HEADINGS.find(([, words]) => words.test(bare))?.[0];
}

export const isAboutName = (heading: Heading | undefined): boolean =>
  !!heading && heading !== 'other' && heading !== 'role';

/** Also of several headings with only spaces between them, as in "Nr. Name Vorname Telefon". */
export function headingOf(cell: string): Heading | undefined {
  const words = cell.replace(/\b(first|last|given|family) (?=name)/gi, '$1').split(' ', 8);
  const exact = exactHeading(cell);
  if ((exact && exact !== 'other') || words.length < 2) return exact;
  const headings = [...words.map(exactHeading), undefined];
  const run = headings.slice(0, headings.indexOf(undefined));
  const names = run.filter(isAboutName);
  // "Student ID" and "Group name" head no names.
  if (names.length < 2 && (exact || names.length === 0 || run.length < 3)) return exact;
  return names[0] !== 'first' && names.includes('first') ? 'last-first' : 'whole';
}

const STAFF =
  anyOf(`teachers? tutor instructor trainer(?:.?in)? (?:klassen)?lehrer(?:.?in)? lehrkraft
  (?:klassen)?leitung professeur enseignante? profesora? docente organi[sz]er organisator owner besitzer`);
const IS_STAFF = new RegExp(`^(?:(?:non-)?editing ?)?(?:${STAFF})$`);

export const isStaff = (role: string): boolean => IS_STAFF.test(folded(role));

const TITLE = new RegExp(
  `^(?:${anyOf(`class(?:e|list|es)? klassen?(?:liste)? (?:schuler|namens|kurs|teilnehmer)liste schuljahr
    clase curso kurs course list[ae] listado roster register attendance year groupe? gruppe grupo
    totale? summe gesamt anzahl effectif average durchschnitt moyenne promedio boys girls jungen madchen
    garcons filles printed exported generated gedruckt erstellt imprime teachers classmates`)})(?![\\p{L}-])` +
    `|^(?:${STAFF}|stand|date|datum|fecha|fach|subject|room|raum|school|schule|term|males|females) ?:` +
    `|^(?:frau|herr|mr|mrs|miss|mme|mlle|monsieur|madame|sr|sra|senora?)\\.? \\p{L}` +
    `|^(?:page|seite|pagina) \\d|^\\d+ (?:${PUPIL})|:$` +
    `|(?:^| )(?:school|schule|gymnasium|college|lycee|colegio|academy|list|roster)(?: |$)|schule(?: |$)` +
    `|^(?:points(?: possible)?|date|student, test|test student|overall average)$`,
  'u',
);

/** A line about the list, or one that a gradebook adds to it. */
export const isTitle = (cell: string): boolean => TITLE.test(folded(cell));

const CATEGORY =
  exactly(`[mfwdxhjny] (?:fe)?male mannlich weiblich divers masculino? femenino feminin
  boy girl junge madchen garcon fille hombre mujer yes no ja nein oui non true false active aktiv
  inactive present absent anwesend none keine ${PUPIL} ${STAFF}`);

/** A cell such as "female" or "Student", which looks like a name. */
export const isCategory = (cell: string): boolean => CATEGORY.test(folded(cell));
