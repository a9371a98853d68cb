import { languageNamed } from './languages';

/** The words that head columns. Words in one group are translations of each other. */
const GROUPS = {
  language: ['language sprache langue idioma lingua język 语言 語言 言語'],
  term: [
    'term terms begriff begriffe terme término termine termo termin термин 术语 用語 용어 مصطلح',
    'word words wort wörter mot mots palabra parola palavra woord ord słowo słówko slovo slovíčko szó sana kelime sözcük cuvânt kata từ слово слова дума λέξη 单词 單詞 單字 词语 詞語 単語 言葉 단어 كلمة الكلمة واژه کلمه מילה शब्द คำ',
    'vocabulary vocab vokabel vokabeln vocabulaire vocabulario vocabolario 词汇 詞彙 生词 語彙 어휘 คำศัพท์',
    'front vorderseite recto anverso 正面 表面 앞면',
    'question frage pregunta domanda prompt вопрос 问题 問題 질문',
    'source quelle original foreign fremdsprache',
    'expression ausdruck phrase фраза 表現',
    'hanzi kanji character characters simplified 汉字 漢字',
    'noun nomen substantiv verb verben verbe verbo infinitive infinitiv infinitif infinitivo grundform',
    'column spalte l',
  ],
  translation: [
    'translation translations übersetzung traduction traducción traduzione tradução vertaling översättning oversettelse oversættelse tłumaczenie překlad preklad fordítás käännös çeviri traducere terjemahan перевод переклад превод μετάφραση 翻译 翻譯 翻訳 訳 和訳 번역 ترجمة الترجمة ترجمه תרגום अनुवाद คำแปล',
    'definition definitions définition definición definizione definição definicja erklärung определение 释义 釋義 解释 定义 定義 정의 تعريف',
    'meaning bedeutung sens signification significado significato betekenis betydelse znaczenie význam jelentés merkitys anlam anlamı arti nghĩa значение значення σημασία 意思 含义 词义 意味 뜻 의미 معنى المعنى معنی פירוש משמעות अर्थ ความหมาย',
    'back rückseite verso reverso 背面 裏面 뒷면',
    'answer antwort réponse respuesta risposta lösung ответ 答案 答え 정답',
    'target ziel zielsprache native muttersprache',
  ],
  other: [
    '# no nr id number nummer index 序号 番号 번호',
    'note notes notiz notizen comment comments kommentar bemerkung anmerkung remarks hint hinweis 备注 メモ',
    'example examples beispiel beispielsatz sentence satz exemple ejemplo esempio пример 例句 例文 예문',
    'unit lesson lektion chapter kapitel page seite week woche date datum',
    'level niveau cefr difficulty hsk jlpt',
    'tag tags deck category kategorie topic thema',
    'pos part type class wortart gender genus article artikel plural 词性 品詞 품사',
    'past simple participle präteritum partizip perfekt participe participio',
    'pronunciation aussprache lautschrift ipa phonetic phonetics prononciation pronunciación pronuncia transcription transliteration umschrift romanization romanisation reading lesung pinyin jyutping romaji kana hiragana furigana транскрипция произношение 拼音 注音 音标 发音 读音 読み 読み方 よみ ふりがな ひらがな ローマ字 発音 발음',
    'audio image bild',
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
const FILLERS = new Set(['of', 'speech', 'in', 'auf', 'text', 'side', 'uk', 'us', 'gb', 'язык']);
const MAX_HEADING_LENGTH = 40;

interface Heading {
  role: Role;
  /** The same for words that mean the same. For a language, its tag. */
  group: string;
}

function headingOf(word: string): Heading | undefined {
  const tag = languageNamed(word);
  return tag ? { role: 'language', group: tag } : HEADINGS.get(word);
}

/** What a cell such as "English word" or "Translation (German)" would head. */
function headingsIn(cell: string): Heading[] {
  if (cell.length > MAX_HEADING_LENGTH) return [];
  const whole = headingOf(cell.trim().toLowerCase());
  if (whole) return [whole];
  const words = cell.toLowerCase().match(/[\p{L}\p{M}#]+/gu) ?? [];
  const found = words
    .filter((word) => !FILLERS.has(word))
    .map((word) => headingOf(word) ?? headingOf(word.replace(/e[sr]?$/, '')));
  return found.every((heading) => heading !== undefined) ? found : [];
}

/** Equal for "English" and "Inglés", and for a heading that is simply repeated. */
export function meaningOf(cell: string): string {
  const groups = headingsIn(cell).map(({ group }) => group);
  return groups.length > 0 ? groups.join() + cell.replace(/\D/g, '') : cell.toLowerCase();
}

/** The tag of the language that a heading names. */
export const languageIn = (cell: string): string | null =>
  headingsIn(cell).find(({ role, group }) => role === 'language' && !group.includes(' '))?.group ??
  null;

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
  const meanings = cells.filter(namesWords).map(meaningOf);
  return new Set(meanings).size > 1 && !/^((it|es|en|de|ja) ?){2}$/.test(cells.join(' ').trim());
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
