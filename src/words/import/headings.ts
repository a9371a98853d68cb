/** The words that head columns. Words in one group are translations of each other. */
const GROUPS = {
  language: [
    'english englisch anglais inglés inglese inglês en eng',
    'german deutsch allemand alemán tedesco alemão de ger deu',
    'french französisch français francés francese francês fr',
    'spanish spanisch espagnol español spagnolo espanhol es',
    'italian italienisch italien italiano it',
    'portuguese portugiesisch portugais português pt',
    'dutch niederländisch nederlands nl',
    'latin latein lateinisch',
    'russian russisch русский ru',
    'ukrainian ukrainisch українська',
    'polish polnisch polski pl',
    'czech tschechisch čeština',
    'swedish schwedisch svenska',
    'turkish türkisch türkçe',
    'greek griechisch ελληνικά',
    'arabic arabisch العربية',
    'japanese japanisch 日本語',
    'chinese chinesisch 中文',
    'korean koreanisch 한국어',
    'language sprache langue idioma lingua',
  ],
  term: [
    'term terms begriff begriffe terme término termine',
    'word words wort wörter mot mots palabra parola',
    'vocabulary vocab vokabel vokabeln vocabulaire vocabulario',
    'front vorderseite recto',
    'question frage pregunta domanda prompt',
    'source quelle original foreign fremdsprache',
    'expression ausdruck phrase',
    'column spalte l',
  ],
  translation: [
    'translation translations übersetzung traduction traducción traduzione',
    'definition definitions définition definición definizione erklärung',
    'meaning bedeutung sens significado significato',
    'back rückseite verso',
    'answer antwort réponse respuesta risposta lösung',
    'target ziel zielsprache native muttersprache',
  ],
  other: [
    '# no nr id number nummer index',
    'note notes notiz notizen comment comments kommentar bemerkung anmerkung remarks hint hinweis',
    'example examples beispiel beispielsatz sentence satz',
    'unit lesson lektion chapter kapitel page seite week woche date datum',
    'level niveau cefr difficulty',
    'tag tags deck category kategorie topic thema',
    'pos part type class wortart gender genus article artikel plural',
    'pronunciation aussprache lautschrift ipa audio image bild',
  ],
};

export type Role = keyof typeof GROUPS;

const HEADINGS = new Map(
  Object.entries(GROUPS).flatMap(([role, groups]) =>
    groups.flatMap((group) =>
      group.split(' ').map((word) => [word, { role: role as Role, group }] as const),
    ),
  ),
);
const FILLERS = new Set(['of', 'speech', 'in', 'auf', 'text', 'side', 'uk', 'us', 'gb']);
const MAX_HEADING_LENGTH = 40;

/** What a cell such as "English word" or "Translation (German)" would head. */
function headingsIn(cell: string): { role: Role; group: string }[] {
  if (cell.length > MAX_HEADING_LENGTH) return [];
  const words = cell.toLowerCase().match(/[\p{L}#]+/gu) ?? [];
  const found = words
    .filter((word) => !FILLERS.has(word))
    .map((word) => HEADINGS.get(word) ?? HEADINGS.get(word.replace(/e[sr]?$/, '')));
  return found.every((heading) => heading !== undefined) ? found : [];
}

export function roleOf(cell: string): Role | null {
  const roles = headingsIn(cell).map(({ role }) => role);
  return (
    (['other', 'term', 'translation', 'language'] as const).find((role) => roles.includes(role)) ??
    null
  );
}

export const namesWords = (cell: string): boolean => ![null, 'other'].includes(roleOf(cell));

/** "English, German" heads two columns, but "English, Englisch" and "it, es" are pairs to learn. */
export function isHeader(cells: readonly string[]): boolean {
  const meanings = cells.filter(namesWords).map(
    (cell) =>
      headingsIn(cell)
        .map(({ group }) => group)
        .join() + cell.replace(/\D/g, ''),
  );
  return new Set(meanings).size > 1 && !/^(it es|es it)$/.test(cells.join(' ').trim());
}

const NUMBERED_PART =
  /\b(unit|unité|unidad|lesson|lektion|leçon|lección|chapter|kapitel|week|woche|module?|part|teil|page|seite|class|klasse|year|list|liste) ?\d/i;
const LIST_WORD = /vocab|vokabel|word ?list|wortschatz|wortliste|wörterliste|\bwords\b/i;

const FORM_FIELD = /^(Name|Topic|Thema|Date|Datum|Class|Klasse|Teacher|Subject|Fach|Title|Titel):/;

export const isSectionTitle = (cell: string): boolean => NUMBERED_PART.test(cell);

/** "Unit 4: Food" or "Vocabulary - March", which a separator would split into a pair. */
export const isListTitle = (cells: readonly string[], text: string): boolean =>
  FORM_FIELD.test(text) ||
  cells.some(isSectionTitle) ||
  cells.filter((cell) => LIST_WORD.test(cell)).length === 1;
