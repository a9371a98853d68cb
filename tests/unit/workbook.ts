import { strToU8, zipSync } from 'fflate';

type Cell =
  string | number | boolean | null | { days: number } | { value: number; format: string | number };

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

/** An .xlsx file with these sheets. `{ days }` is a date or a time, as a spreadsheet counts it. */
export function workbook(
  sheets: Record<string, Cell[][]>,
  change = (files: Record<string, string>) => files,
): Uint8Array {
  const formats: (string | number)[] = [0, 22];
  const strings = [];
  const cell = (value: Cell, address: string) => {
    if (value === null) return '';
    if (typeof value === 'string')
      return `<c r="${address}" t="s"><v>${strings.push(value) - 1}</v></c>`;
    if (typeof value === 'object' && 'format' in value)
      return `<c r="${address}" s="${formats.push(value.format) - 1}"><v>${value.value}</v></c>`;
    if (typeof value === 'object') return `<c r="${address}" s="1"><v>${value.days}</v></c>`;
    return `<c r="${address}" t="${typeof value === 'boolean' ? 'b' : 'n'}"><v>${Number(value)}</v></c>`;
  };
  const row = (cells: Cell[], index: number) =>
    `<row r="${index + 1}">${cells.map((value, column) => cell(value, 'ABCDEFGHIJ'[column] + (index + 1))).join('')}</row>`;
  const names = Object.keys(sheets);
  const relation = (type: string, target: string, id = type) =>
    `<Relationship Id="${id}" Type="${RELATIONS}/${type}" Target="${target}.xml"/>`;
  const files = {
    ...Object.fromEntries(
      names.map((name, n) => [
        `xl/worksheets/sheet${n}.xml`,
        `<worksheet ${MAIN}><sheetData>${sheets[name].map(row).join('')}</sheetData></worksheet>`,
      ]),
    ),
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${names.map((name, n) => `<sheet name="${name}" sheetId="${n + 1}" r:id="s${n}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((_, n) => relation('worksheet', `worksheets/sheet${n}`, `s${n}`)).join('')}${relation('styles', 'styles')}${relation('sharedStrings', 'sharedStrings')}</Relationships>`,
    'xl/styles.xml': `<styleSheet ${MAIN}><numFmts>${formats.map((code, n) => (typeof code === 'string' ? `<numFmt numFmtId="${164 + n}" formatCode='${code}'/>` : '')).join('')}</numFmts><cellXfs>${formats.map((code, n) => `<xf numFmtId="${typeof code === 'string' ? 164 + n : code}"/>`).join('')}</cellXfs></styleSheet>`,
    'xl/sharedStrings.xml': `<sst ${MAIN}>${strings.map((text) => `<si><t>${text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</t></si>`).join('')}</sst>`,
  };
  return zipSync(
    Object.fromEntries(Object.entries(change(files)).map(([path, xml]) => [path, strToU8(xml)])),
  );
}
