import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { randomNames } from './random-names';
import { LANGUAGE_CODES } from '../../src/text/languages';
import { wordingsIn } from '../../src/pixels/phrasebook';
import { PREFIXES, promptPhrase, SUFFIXES } from '../../src/pixels/prompt';
import { SPRITES } from '../../src/pixels/sprites';
import { isRude } from '../../src/words/rude';
import { ADDED, LISTED } from '../../src/words/rude/other-languages';
import { readTable } from '../../scripts/message-files.js';
import { flat, translatedFolders } from '../../scripts/translation-faults.js';
import { ACCENTED_NAMES, ENGLISH, GERMAN } from '../../src/words/rude/terms';
import { loadVocabulary } from '../../src/words/decks/vocabulary';
import { book } from './phrases';

const list = (text) => text.trim().split(/\s*[,\n]\s*/);
const flagged = (texts) => [...new Set(texts)].filter(isRude);
const missed = (texts) => texts.filter((text) => !isRude(text));

describe('passes', () => {
  test('names and words that hold or resemble a rude one', () => {
    const ordinary = list(`
      Scunthorpe, Dickens, Marschall, Dickmann, Kassel, Arshak, Hancock, Cummings, Lakshit, Penistone
      Van Dyke, Pissarro, Essex, Nigel, Nigeria, Titus, Fukuoka, Yamashita, McAssey, Player455
      dick, weniger, Fagott, Analyse, Cocktail, Sextett, Barsch, Kanal, Fackel, Minute, Mose, Mist
      Ass, Pik-Ass, ich aß, Tischlampen, verschlampen, trafficker, Boner
      Teufelchen, Ansporn, Pazifistin, Wichtel, Stuhl, Spieler*innen
      class, assassin, cockpit, peacock, therapist, grape, shiitake, cucumber, title, pussycat
      the pen is red, he's hit it, who're you, a b c d e, 455, 7175, sooooo gooood!!!, z. B. u. a.`);
    expect(flagged([...ordinary, '', '🎉', '***'])).toEqual([]);
  });

  test('given names and surnames from many languages, also in capitals or lower case', () => {
    const names = list(readFileSync('tests/fixtures/real-names.txt', 'utf8'));
    expect(names.length).toBeGreaterThan(450);
    const plain = names.filter((name) => !ACCENTED_NAMES.includes(name));
    const cased = plain.flatMap((name) => [name.toLowerCase(), name.toUpperCase()]);
    expect(flagged([...names, ...cased])).toEqual([]);
  });

  test.each(
    Object.entries({
      es: `cono, concha, martillo, negro, computadora, disputa, diputado, cálculo, vehículo, pollo, año
        fagot, huso horario, bastardilla, pelota, con leche, Concha, Marica, Conchita, Paco, Pilar, Jesús, Iñaki, Putumayo, Mercedes`,
      fr: `chatte, baiser, pédale, cul-de-sac, en retard, député, concours, calcul, culotte, salopette
        pissenlit, Râpé, des retards, queue, phoque, pain, un ami, UN AMI, Fanny, Constance, Connor, Gaëtan, Benoît, Pénélope`,
      it: `pesce, regina, pisello, finocchio, palle, tirare, scopare, pompa, cozza, fico, asso, sesso
        penisola, cavallo di Troia, cazzuola, Mona Lisa, Pippa, Niccolò, Assunta, Gennaro, Pisa, Cacciatore`,
      tr: `sık sık, SIK SIK, sıkı, SIKI, sıkıntı, klasik, eksik, götürmek, amca, ama, tamam, şikayet, kitap
        cunta, kavağına, kaçkın, yararlı, piknik, Işık, Sıtkı, Amine, Gökçe, İpek, Ufuk, Şafak, Anıl, Bora, Faruk, Tuğçe`,
      uk: `рахуй, порахуй, застрахуй, сукня, сук, борсуки, корабля, шабля, бляха, хліба, їжак, підарена
        мудрий, сум, кум, рак, сік, курка, Педро, Гліб, Сергій, Соломія, Ганна, Херсон, Семен,
        дороги, каска, рояль, кікер`,
      ar: `كَسَرَ, كسر, عكس, مكسور, زبدة, زبون, قضيب, لبوة, فعل شاذ, مصر, جماعة, تكنيك, كأس, كيس
        فرج, إسحاق, خولة, نيك, زبير, لوط, محمد, فاطمة, عائشة, يوسف`,
      'en and de': 'a bite, pros and cons, I am, got, gotten, bitte, Pute, Zinne, Götter, Gerber',
    }),
  )('ordinary words and names in %s', (_, words) => expect(flagged(list(words))).toEqual([]));

  test.each(LANGUAGE_CODES)('all our own text in %s', (code) => {
    const texts = translatedFolders().flatMap((folder) => flat(readTable(folder, code)));
    expect(flagged(texts.map(([, text]) => text))).toEqual([]);
  });

  test('every generated name', () => {
    const names = LANGUAGE_CODES.flatMap(randomNames);
    expect(names.length).toBeGreaterThan(200);
    expect(flagged(names)).toEqual([]);
  });

  test('the vocabulary in all its languages', async () => {
    const words = (await loadVocabulary()).flatMap(({ text }) => Object.values(text));
    expect(words.length).toBeGreaterThan(15_000);
    expect(flagged(words)).toEqual([]);
  });

  test('every sprite, alone and beside each other part of a prompt', () => {
    const prompts = SPRITES.flatMap(({ id: subject }) => [
      { prefix: null, subject, suffix: null },
      ...PREFIXES.map((prefix) => ({ prefix, subject, suffix: null })),
      ...SUFFIXES.map((suffix) => ({ prefix: null, subject, suffix })),
    ]);
    expect(flagged(prompts.flatMap((prompt) => wordingsIn(book, promptPhrase(prompt))))).toEqual(
      [],
    );
  });
});

describe('catches', () => {
  const RUDE = list(`
    fuck, motherfucker, shit, bullshit, bitch, cunt, asshole, dickhead, cock, pussy, whore, slut
    wanker, twat, bastard, nigger, faggot, penis, porn, tits, blowjob, dildo, retarded, bollocks
    arsch, arschloch, ficken, fotze, hure, hurensohn, nutte, schlampe, wichser, scheiße, kacke
    pimmel, möse, muschi, titten, schwuchtel, neger, kanake, missgeburt, drecksau, hitler`);
  const LEET = { a: '4', e: '3', i: '1', o: '0', s: '$' };

  test.each(
    Object.entries({
      plain: (word) => word,
      'in a sentence': (word) => `na, du ${word}! Well played`,
      capitals: (word) => word.toUpperCase(),
      'mixed case': (word) => word.replace(/(.)(.)/g, (_, a, b) => a + b.toUpperCase()),
      leetspeak: (word) => word.replace(/[aeios]/g, (letter) => LEET[letter]),
      stretched: (word) => word.replace(/[aeiouö]/g, (vowel) => vowel.repeat(4)),
      'stretched at the end': (word) => word + word.at(-1).repeat(5),
      'spaced out': (word) => [...word].join(' '),
      dotted: (word) => [...word].join('.'),
      'with invisible gaps': (word) => [...word].join('\u200b'),
      'in a name': (word) => `Mega${word[0].toUpperCase()}${word.slice(1)}99`,
    }),
  )('%s', (_, disguise) => expect(missed(RUDE.map(disguise))).toEqual([]));

  test('each of our own terms, which the matcher must be able to spell', () => {
    const terms = [...ENGLISH, ...GERMAN].map((term) => term.replace(/[|[\]]/g, ''));
    expect(missed(terms)).toEqual([]);
  });

  test('each listed word of the other languages', () =>
    expect(missed([...LISTED, ...ADDED].map((term) => term.replace('*', '')))).toEqual([]));

  test('those in capitals, in sentences and in disguise', () => {
    const rude = list(`
      ¡Qué MIERDA!, cabron, c0ño, p u t a, espèce d’enculé, ENCULE, puuuutain, SuperConnard, che cazzo
      str0nz0, SİKTİR git, AMCIK, orospunun, іди нахуй, СУКА, бляяяять, піздець, يا شَرْمُوطَة, العاهرة, كـس`);
    expect(missed(rude)).toEqual([]);
  });

  test('rude words that begin or end like a name', () => {
    const rude = list(`
      shitty, shitting, shite, shitface, shitlord, shitass, shít, bullshito, porno, Pornofilm, pornhub
      pornstar, pornpics, gayporn, childporn, teenporn, youporn, ilikeporn, SupaPorn, Supaporn porn
      bitches, biatch, you bich, Bích bitch, nigga, ngga, a nigga, Spacko, Negerlein, tit, anus`);
    expect(missed(rude)).toEqual([]);
  });

  test('compounds, phrases and look-alike letters', () => {
    const rude = list(`
      Riesenarschloch, Arschgesicht, Scheißspiel, Dreckshure, Kackbratze, Oberwichser, Hurensöhne
      Drecksfotze, verfickt, Fick dich, halt die Fresse, suck my dick, kiss my Ass, ass, a$$
      f*ck, sh*t, sh!t, fu.ck, fück, ｆｕｃｋ, fuсk, 𝐟𝐮𝐜𝐤, xXfuckXx, big_tits, niiigggeeer`);
    expect(missed(rude)).toEqual([]);
  });
});
