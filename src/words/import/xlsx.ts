// A workbook's filled cells. The libraries that fit our budget fill a sheet out to its last cell,
// and tell neither how a number is shown nor which cells are merged.
import { strFromU8, unzipSync } from 'fflate';
import { Parser } from 'htmlparser2';
import { MAX_LIST_BYTES } from '../list';
import { hasText, MAX_COLUMNS } from './cells';
import { shownNumber, type Shown } from './number-format';
import type { Problem, Row } from './types';

export interface Sheet {
  name: string;
  /** Those that are not empty. */
  rows: Row[];
}

interface Element {
  name: string;
  attributes: Record<string, string | undefined>;
  children: Element[];
  text: string;
}

const MAX_DEPTH = 100;
/** A cell may name a long text in a few bytes, so what they hold together has a limit too. */
const MAX_CHARACTERS = 2 * MAX_LIST_BYTES;

/** The sheets' cells. Pictures and charts stay packed, and do not count. */
const isData = (path: string): boolean =>
  /^xl\/.*\.xml(\.rels)?$/.test(path) && !/^xl\/(theme|drawings|chart|pivot|calcChain)/.test(path);

function parseXml(bytes: Uint8Array | undefined): Element {
  const open: Element[] = [{ name: '', attributes: {}, children: [], text: '' }];
  const onopentag = (name: string, attributes: Element['attributes']): void => {
    const element = { name: name.slice(name.indexOf(':') + 1), attributes, children: [], text: '' };
    open.at(-1)!.children.push(element);
    if (open.push(element) > MAX_DEPTH) throw new Error('Nested too deeply');
  };
  new Parser(
    { onopentag, onclosetag: () => open.pop(), ontext: (text) => (open.at(-1)!.text += text) },
    { xmlMode: true },
  ).end(bytes ? strFromU8(bytes) : '');
  return open[0]!;
}

/** The elements at a path such as `sst/si`. */
const find = (parent: Element, path: string): Element[] =>
  path
    .split('/')
    .reduce(
      (found, step) =>
        found.flatMap(({ children }) => children.filter(({ name }) => name === step)),
      [parent],
    );

/** A text and its formatted runs, without the readings above Japanese. `_x000D_` is a control. */
const textIn = (item: Element): string =>
  [...find(item, 't'), ...find(item, 'r/t')]
    .map(({ text }) => text)
    .join('')
    .replace(/_x([\dA-F]{4})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

/** 0 for "A7". */
const columnOf = (address: string): number =>
  [.../^[A-Z]{1,3}/.exec(address)![0]].reduce((sum, sign) => sum * 26 + parseInt(sign, 36) - 9, 0) -
  1;

type CellReader = (cell: Element) => Shown;

function cellReader(shared: Element, styles: Element, isFrom1904: boolean): CellReader {
  const texts = find(shared, 'sst/si').map(textIn);
  const codes = new Map(
    find(styles, 'styleSheet/numFmts/numFmt').map(({ attributes: a }) => [
      a.numFmtId,
      a.formatCode,
    ]),
  );
  const formats = find(styles, 'styleSheet/cellXfs/xf').map(({ attributes: { numFmtId } }) =>
    shownNumber(codes.get(numFmtId) ?? Number(numFmtId ?? 0), isFrom1904),
  );
  const general = shownNumber(0, isFrom1904);
  return (cell) => {
    const { t: type = 'n', s: style = 0 } = cell.attributes;
    const value = find(cell, 'v')[0]?.text ?? '';
    if (type === 'inlineStr') return { text: find(cell, 'is').map(textIn).join('') };
    if (!value) return { text: '' };
    if (type === 's') return { text: texts[Number(value)] ?? '' };
    if (type === 'b') return { text: String(value === '1'), isConverted: true };
    if (type === 'n') return (formats[Number(style)] ?? general)(Number(value));
    return { text: value, isConverted: type === 'd' };
  };
}

function rowsOf(sheet: Element, read: CellReader, count: (text: string) => void): Row[] {
  const lastLines = new Map(
    find(sheet, 'worksheet/mergeCells/mergeCell').map(({ attributes: { ref = '' } }) => {
      const [start, end = ''] = ref.split(':');
      return [start, Number(end.replace(/\D/g, ''))];
    }),
  );
  /** By column. A cell that is merged downwards counts for each of its rows. */
  const merged = new Map<number, Shown & { lastLine: number }>();
  let line = 0;
  return find(sheet, 'worksheet/sheetData/row').flatMap((row): Row[] => {
    line = Number(row.attributes.r ?? line + 1);
    const filled = new Map<number, Shown>();
    let column = -1;
    for (const cell of find(row, 'c')) {
      const { r: address } = cell.attributes;
      column = address ? columnOf(address) : column + 1;
      const shown = read(cell);
      count(shown.text);
      if (!hasText(shown.text)) continue;
      filled.set(column, shown);
      const lastLine = lastLines.get(address);
      if (lastLine && column < MAX_COLUMNS) merged.set(column, { ...shown, lastLine });
    }
    if (filled.size === 0) return [];
    const text = [...filled.values()].map(({ text }) => text).join(' / ');
    for (const [at, shown] of merged) {
      if (shown.lastLine < line || filled.has(at)) continue;
      count(shown.text);
      filled.set(at, shown);
    }
    const columns = [...filled.keys()].filter((at) => at < MAX_COLUMNS);
    const length = Math.max(0, ...columns) + 1;
    const cells = Array.from({ length }, (_, at) => filled.get(at)?.text.trim() ?? '');
    return [{ line, text, cells, converted: columns.filter((at) => filled.get(at)!.isConverted) }];
  });
}

/** Every row as wide as the widest, as in a sheet that was saved as CSV. */
function evened(rows: Row[]): Row[] {
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
  for (const { cells } of rows) while (cells.length < width) cells.push('');
  return rows;
}

function readSheets(files: Record<string, Uint8Array>, count: (text: string) => void): Sheet[] {
  const book = parseXml(files['xl/workbook.xml']);
  const links = find(parseXml(files['xl/_rels/workbook.xml.rels']), 'Relationships/Relationship');
  const take = (link: Element | undefined): Element => {
    const target = link?.attributes.Target ?? '';
    const path = target.startsWith('/') ? target.slice(1) : `xl/${target}`;
    const bytes = files[path];
    // No part is read twice, however many sheets name it.
    delete files[path];
    return parseXml(bytes);
  };
  const part = (type: string): Element =>
    take(links.find(({ attributes }) => attributes.Type?.endsWith(type)));
  const isFrom1904 = /1|true/.test(find(book, 'workbook/workbookPr')[0]?.attributes.date1904 ?? '');
  const read = cellReader(part('/sharedStrings'), part('/styles'), isFrom1904);
  const linksById = new Map(links.map((link) => [link.attributes.Id, link]));
  return find(book, 'workbook/sheets/sheet').map(({ attributes }) => {
    const id = Object.entries(attributes).find(([name]) => name.endsWith(':id'))?.[1];
    return {
      name: attributes.name ?? '',
      rows: evened(rowsOf(take(linksById.get(id)), read, count)),
    };
  });
}

/** The sheets that hold anything. */
export function readWorkbook(bytes: Uint8Array): Sheet[] | Problem {
  let [unpackedBytes, characters] = [0, 0];
  const count = ({ length }: string): void => {
    if ((characters += length) > MAX_CHARACTERS) throw new Error('Too much text');
  };
  try {
    // fflate unpacks no more than the size that an entry declares.
    const files = unzipSync(bytes, {
      filter: ({ name, originalSize }) =>
        isData(name) && (unpackedBytes += originalSize) <= MAX_LIST_BYTES,
    });
    if (unpackedBytes > MAX_LIST_BYTES) return 'too-large';
    const sheets = readSheets(files, count);
    return sheets.length > 0 ? sheets.filter(({ rows }) => rows.length > 0) : 'workbook';
  } catch {
    return characters > MAX_CHARACTERS ? 'too-large' : 'workbook';
  }
}
