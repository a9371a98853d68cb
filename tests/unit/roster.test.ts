import { describe, expect, test } from 'vitest';
import {
  namedPupils,
  needsRepair,
  renamed,
  shortRoster,
} from '../../src/features/classroom/pupils/pupils';
import { openSource } from '../../src/words/import/source';
import { likeliestTable, readRoster } from '../../src/words/roster/read';
import { shortNames } from '../../src/words/roster/short-names';
import { tablesOf } from '../../src/words/roster/table';

/** Each as "first/last". */
async function read(input, choices?) {
  const tables = tablesOf((await openSource(input)) as never, choices?.isList);
  const { entries } = readRoster(tables[likeliestTable(tables)], choices);
  return entries
    .filter(({ isPupil }) => isPupil)
    .map(({ name }) => [name.first, name.last].filter(Boolean).join('/'));
}

/** None of these first names is among those that the reader knows. */
const PEOPLE = [
  ['Wren', 'Adeyemi'],
  ['Maëlys', 'Kühn'],
  ['Thuy', 'Pham'],
  ['Sunniva', 'Aas'],
];
const ALL = PEOPLE.map((name) => name.join('/'));
const mail = (first, last) => `${first[0]}.${last}@school.example`.toLowerCase();
/** A line for each, with F, L, U (the surname in capitals), M (an address) and N (a number) filled in. */
const each = (pattern, between = '\n') =>
  PEOPLE.map(([F, L], at) =>
    pattern.replace(
      /\{(.)\}/g,
      (_, key) => ({ F, L, U: L.toUpperCase(), M: mail(F, L), N: at + 1 })[key],
    ),
  ).join(between);

describe('a roster is read from', () => {
  test.each(
    Object.entries({
      'a list under its teacher': `Frau Dr. Kurz\n${each('{F} {L}')}`,
      'two numbered columns': '1 Wren Adeyemi\t16 Maëlys Kühn\n2 Thuy Pham\t17 Sunniva Aas',
      'a seating plan': 'Table 1: Wren Adeyemi, Maëlys Kühn\nTable 2: Thuy Pham, Sunniva Aas',
      Moodle: `"First name","Last name","ID number","Email address",Groups\n${each('{F},{L},,{M},7B')}`,
      'German Moodle': `Vorname;Nachname;E-Mail-Adresse;Rollen\nUte;Lenz;lenz@school.example;Trainer/in\n${each('{F};{L};{M};Teilnehmer/in')}`,
      Canvas: `Student,ID,SIS Login ID,Section,Quiz 1 (77)\n    Points Possible,,,,10.00\n${each('"{L}, {F}",51{N},{M},French 7B,8.00')}\n"Student, Test",9,ab12,French 7B,`,
      'Google Classroom': `Last Name,First Name,Email Address,Essay\nDate,,,3 Sep\nPoints,,,100\nClass average,,,71\n${each('{L},{F},{M},80')}`,
      'its page of people': `Teachers\nUte Lenz\nStudents\n4 students\n${each('{F} {L}')}`,
      Teams: `1. Summary\nMeeting title\tFrench\nAttended participants\t5\n\n2. Participants\nName\tFirst Join\tEmail\tRole\nUte Lenz\t9:00\tlenz@school.example\tOrganizer\n${each('{F} {L} (Guest)\t9:01\t{M}\tAttendee')}\n\n3. In-Meeting Activities\nName\tJoin Time\tLeave Time\tEmail\tRole\nUte Lenz\t9:00\t9:45\tlenz@school.example\tOrganizer\n${each('{F} {L}\t9:01\t9:45\t\tAttendee')}`,
      Untis: `name\tlongName\tforeName\tgender\tbirthDate\tklasse.name\n${each('{L}Xy\t{L}\t{F}\tFEMALE\t0{N}.03.2014\t7b')}`,
      SIMS: `Class List Report\nTeacher: Mrs Lenz\n\nSurname Forename,Gender,DOB,Reg Group\n${each('{U} {F},F,0{N}/03/2014,7B')}\nMales: 0 Females: 4`,
      'legal and preferred names': `UPN,Legal Surname,Preferred Forename,Parent first name\n${each('A12345{N},{L},{F},Anna')}`,
      'a German list': `Klassenliste 7b;;;\nSchuljahr 2026/27;;;\n;;;\nNr.;Name;Vorname;Bemerkung\n${each('{N};{L};{F};Nussallergie')}\n;;;\nStand: 01.09.2026;;;`,
      'one German column': `Name, Vorname\n${each('{L}, {F}')}`,
      Pronote: `Élève;Né(e) le;Sexe\n${each('{U} {F};0{N}/03/2014;F')}`,
      'French columns': `Nom de l'élève;Prénom;Classe\n${each('{U};{F};5e B')}`,
      'Spanish columns': `Apellidos;Nombre;Fecha de nacimiento\n${each('{L};{F};0{N}/03/2014')}`,
      'one Spanish column': `Alumno/a,Unidad\n${each('"{L}, {F}",1º ESO A')}`,
      'a header in an unknown language': `Keresztnév\tVezetéknév\tSzületett\n${each('{F}\t{L}\t2014.03.0{N}')}`,
      'a header on each page': `First name\tSurname\n${each('{F}\t{L}', '\nPage 1\nFirst name\tSurname\n')}`,
      'plain lines': each('{F} {L}'),
      'lines under a title': `French 7B\n\n${each('{N}. {F} {L}')}\nTotal: 4`,
      'numbers without a dot': each('{N} {F} {L}'),
      bullets: each('- {F} {L}'),
      'surnames first': each('{L}, {F}'),
      'quoted surnames first': each('"{L}, {F}"'),
      'surnames in capitals': each('{U} {F}'),
      'semicolons on one line': each('{L}, {F}', '; '),
      'commas on one line': each('{F} {L}', ', '),
      recipients: each('{F} {L} <{M}>', ', '),
      'Outlook’s recipients': `To: ${each('{L}, {F} <{M}>', '; ')}`,
      'quoted recipients': each('"{L}, {F}" <{M}>', ', '),
      'recipients on lines': each('{F} {L} <{M}>'),
      'cells without a header': each('S209{N}\t{F}\t{L}\t0{N}.03.2014\tneeds a front seat'),
      'cells whose order the address tells': each('{L},{F},{M}'),
      'cells after a class and a sex': each('7b;w;{F};{L};Hamburg'),
      'whole names beside a town': each('{F} {L}\tTown{F}\t0171 55501{N}'),
      'cells beside a role': each('{F},{L},Student'),
      'an id under the pupil’s heading': `Student ID,Group name,Student\n${each('{N},Blue,{F} {L}')}`,
      'cells under a title': `Frau Lenz\n${each('{F}\t{L}\t7b')}`,
      'dates after a space': each('{F} {L} 0{N}.03.2014 Asthma'),
      'dates after a comma': each('{L}, {F}, 0{N}.03.2014, sits in front'),
      'spelled dates before the name': each('{N} March 2014\t{F}\t{L}'),
      'spelled dates after it': each('{F} {L} March {N}, 2014'),
      'notes that begin with a capital': each('{F} {L} Sits in front'),
      'notes on lines of their own': each('{F} {L}', '\nsits in front\n'),
      'notes after a dash': each('{F} {L} - Shy'),
      'notes in brackets': each('{F} {L} (Shy, new)'),
      'notes after a space': each('{F} {L} sits in front'),
      'notes after a comma': each('{F} {L}, sits in front'),
      Markdown: `| First name | Surname | Born |\n|---|---|---|\n${each('| {F} | {L} | 2014 |')}`,
      HTML: `<table><tr><th>Surname<th>Forename</tr>${each('<tr><td>{L}<td>{F}</tr>')}</table>`,
    }),
  )('%s', async (_, text) => {
    expect(await read(text)).toEqual(ALL);
    expect(await read(`\ufeff${text.replaceAll('\n', '\r\n')}\r\n\r\n`)).toEqual(ALL);
  });

  test.each([
    ['Adeyemi, Wren', 'Wren/Adeyemi'],
    ['Wren\tAdeyemi\tw.adeyemi@school.example', 'Wren/Adeyemi'],
    ['Adeyemi;Wren;w.adeyemi@school.example', 'Wren/Adeyemi'],
    ['Wren', 'Wren'],
    ['Ng, Cy\nAda', 'Cy/Ng|Ada'],
    ['Wren\tAdeyemi\tfemale', 'Wren/Adeyemi'],
    ['Ada, Bo, Cy', 'Ada|Bo|Cy'],
    ['Ada, Bo; Cy', 'Ada|Bo|Cy'],
    ['Ada,Bo,Cy and Di', 'Ada|Bo|Cy|Di'],
    ['Ada Meier, Bo Ng', 'Ada/Meier|Bo/Ng'],
    ['García López, María José', 'María José/García López'],
    ['Ada, Ben, Clara\nDavid, Emma, Finn', 'Ada|Ben|Clara|David|Emma|Finn'],
    ['Adeyemi, Wren; Aas, Sunniva', 'Wren/Adeyemi|Sunniva/Aas'],
    ['1. Ada\n2. =Bo\n\n3) Cy', 'Ada|=Bo|Cy'],
    ['Ada\nBo Meier\nNg, Cy\nDi Lenz, Shy', 'Ada|Bo/Meier|Cy/Ng|Di/Lenz'],
    ['Ada\nBo\tMeier\nCy', 'Ada|Bo/Meier|Cy'],
    ['Ada\nAda\nAda 3\nP7\nPupil 12', 'Ada|Ada|Ada 3|P7|Pupil 12'],
    ['ada meier\nbo ng', 'ada/meier|bo/ng'],
    ['Ada\tDyslexia\nBo\tAsthma\nCy\t', 'Ada|Bo|Cy'],
    ['Ada\tfemale\nBo\tmale\nCy\tmale', 'Ada|Bo|Cy'],
    ['Meier Anna Lena\nNg Paul\nvan der Berg Wren', 'Anna Lena/Meier|Paul/Ng|Wren/van der Berg'],
    ['Jan van der Berg\nTJ O’Neil\nKing, Martin, Jr.', 'Jan/van der Berg|TJ/O’Neil|Martin/King'],
    ['Schüler, Wren\nKind, Thuy\nList, Sunniva', 'Wren/Schüler|Thuy/Kind|Sunniva/List'],
    [
      'Wren Child\nThuy Page\nSunniva Last\nNo Min\nBo Class',
      'Wren/Child|Thuy/Page|Sunniva/Last|No/Min|Bo/Class',
    ],
    ['García López\tMaría\nRuiz Gil\tPablo', 'María/García López|Pablo/Ruiz Gil'],
    ['Aas\tWren\nBerg\tThuy\nCole\tUma\nDunn\tIvo', 'Wren/Aas|Thuy/Berg|Uma/Cole|Ivo/Dunn'],
    ['Name,Surname\nWren,Adeyemi', 'Wren/Adeyemi'],
    ['Vorname\nAnna Lena\nWren', 'Anna Lena|Wren'],
    ['wren.adeyemi@school.example\ns20931@school.example', 'Wren/Adeyemi'],
    ['王小明\nمحمد علي\nИванова, Анна', '王小明|محمد/علي|Анна/Иванова'],
    ['**Wren Adeyemi**\nZo&euml;&nbsp;Aas\n"Ivo\nLenz"\nBo', 'Wren/Adeyemi|Zoë/Aas|Ivo/Lenz|Bo'],
    ['12.03.2014\nS20931\n0171 555012', ''],
  ])('%j', async (text, names) => expect((await read(text)).join('|')).toBe(names));

  test('a file in an older encoding', async () => {
    const text = `Vorname;Nachname;Bemerkung\n${each('{F};{L};Größere Schrift für die Prüfung')}`;
    expect(await read(new Uint8Array(Buffer.from(text, 'latin1')))).toEqual(ALL);
    expect(await read(new Uint8Array(Buffer.from(`\ufeff${text}`, 'utf16le')))).toEqual(ALL);
  });

  test('the sheet of a workbook that has the names', () => {
    const sheet = (...rows) => ({
      name: '',
      rows: rows.map((cells, at) => ({ line: at + 1, text: cells.join(' / '), cells })),
    });
    const sheets = [
      sheet(['Read me'], ['Keep safe']),
      sheet(['Surname', 'Forename'], ['Aas', 'Ivo']),
    ];
    expect(likeliestTable(tablesOf({ kind: 'workbook', sheets }))).toBe(1);
  });

  test('what the teacher chooses', async () => {
    const text = 'Wren\tAdeyemi\tBirdie';
    expect(await read(text, { isList: false, columns: { first: 2, last: 1 } })).toEqual([
      'Birdie/Adeyemi',
    ]);
    expect(await read('Pham Thuy', { isSurnameFirst: true })).toEqual(['Thuy/Pham']);
    expect(await read('Wren, Thuy', { isList: true })).toEqual(['Wren', 'Thuy']);
  });
});

describe('pupils see', () => {
  const seen = (names) =>
    shortNames(
      names.split('|').map((text) => {
        const [name, shortName] = text.split('=');
        return { name, firstName: name.split(' ')[0], shortName };
      }),
      12,
    ).join('|');

  test.each([
    ['Ada Meier|Bo Meier', 'Ada|Bo'],
    ['Ada Meier|Ada Ng|Ada', 'Ada M.|Ada N.|Ada'],
    ['Ada Meier|Ada Meyer|Ada Kim', 'Ada Mei.|Ada Mey.|Ada K.'],
    ['Ada Li|Ada Lindqvist', 'Ada Li|Ada Lin.'],
    ['Zoë Meier|Zoe Ng', 'Zoë M.|Zoe N.'],
    ['Jan van Berg|Jan van Dam', 'Jan B.|Jan D.'],
    ['Ada Meier|Ada Meier 2', 'Ada M.|Ada M. 2'],
    ['Ada Meier|Adelheid Ng=Ada', 'Ada M.|Ada'],
    ['Ada Meier=Addy|Ada Ng', 'Addy|Ada'],
    ['Maximiliane Aas|Maximiliane Ng', 'Maximilia A.|Maximilia N.'],
  ])('%s as %s', (names, short) => expect(seen(names)).toBe(short));

  test('a first name that follows a correction', () => {
    const firstName = (name, first, typed) =>
      renamed({ id: '1', name, firstName: first }, typed, []).firstName;
    expect(firstName('Pham Thuy', 'Pham', 'Thuy Pham')).toBe('Thuy');
    expect(firstName('Anna Lena Meier', 'Anna Lena', 'Anna Lena Mayer')).toBe('Anna Lena');
    expect(firstName('Ada', 'Ada', 'Meier, Ada')).toBe('Ada');
  });
});

describe('a roster that was stored as it was pasted', () => {
  /** As released: cells joined by spaces, and cut at 32 characters. */
  const stored = (text) =>
    text.split('\n').map((line, at) => ({
      id: String(at),
      name: line
        .replace(/[\s;]+/g, ' ')
        .trim()
        .slice(0, 32),
    }));

  test.each([
    `"First name","Last name","Email address"\n${each('{F},{L},{M},7B')}`,
    `Student,ID,SIS User ID,Section\nPoints Possible,,,,10.00\n${each('"{L}, {F}",512{N},S2093{N},"French 7B, set 2"')}`,
    `Name;Vorname;Geburtsdatum;Bemerkung\n${each('{L};{F};0{N}.03.2014;Asthma')}`,
    `First name\tLast name\tEmail\n${each('{F}\t{L}\t{M}')}`,
    each('{F} {L} <{M}>'),
    each('S2093{N}\t{F}\t{L}\tsits in front'),
    each('{L}, {F}\t0{N}.03.2014'),
  ])('gives phones only first names: %j', (text) => {
    const roster = stored(text);
    const ids = roster.slice(-4).map(({ id }) => id);
    expect(shortRoster(roster)).toEqual(PEOPLE.map(([name], at) => ({ id: ids[at], name })));
    expect(namedPupils(roster).map(({ name }) => name)).toEqual(
      PEOPLE.map((name) => name.join(' ')),
    );
    expect(needsRepair(roster)).toBe(true);
  });

  test('keeps pupils who were added by hand, before or after a table', () => {
    const roster = stored(`Ivo\nFirst name,Last name,Email\n${each('{F},{L},{M}')}\nUma Lenz`);
    expect(shortRoster(roster).map(({ name }) => name)).toEqual([
      'Ivo',
      ...PEOPLE.map(([first]) => first),
      'Uma',
    ]);
  });

  test('needs no mending if it has only first names', () => {
    const roster = stored('Ada\nAda 2\nBo');
    expect([needsRepair(roster), shortRoster(roster)]).toEqual([false, roster]);
  });
});
