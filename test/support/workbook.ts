import { strToU8, zipSync } from 'fflate';

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
/** A cell's `format` is one of these. */
const FORMATS = ['General', '0 &quot;ft&quot;', 'd-mmm', '0.00'];

type Cell = string | number | { value?: number; error?: string; formula?: string; format?: number };

interface Extras {
  hidden?: string[];
  /** Tabs that hold only a chart. */
  charts?: string[];
  /** On every sheet, as in `B2:B4`. */
  merges?: string[];
}

function cellXml(cell: Cell, address: string): string {
  if (typeof cell === 'string') return `<c r="${address}" t="inlineStr"><is><t>${cell}</t></is></c>`;
  const { value, error, formula, format = 0 } = typeof cell === 'number' ? { value: cell } : cell;
  const inside = `${formula ? `<f>${formula}</f>` : ''}<v>${error ?? value ?? ''}</v>`;
  return `<c r="${address}"${format ? ` s="${format}"` : ''}${error ? ' t="e"' : ''}>${inside}</c>`;
}

const rowXml = (row: Cell[], index: number): string =>
  `<row r="${index + 1}">${row.map((value, at) => cellXml(value, `${String.fromCharCode(65 + at)}${index + 1}`)).join('')}</row>`;

const STYLES = `<styleSheet ${MAIN}><numFmts>${FORMATS.map((code, at) => `<numFmt numFmtId="${164 + at}" formatCode="${code}"/>`).join('')}</numFmts><cellXfs>${FORMATS.map((_, at) => `<xf numFmtId="${164 + at}" applyNumberFormat="1"/>`).join('')}</cellXfs></styleSheet>`;

/** The least that makes an .xlsx file. A sheet is its rows, or the XML of them. */
export function workbook(
  sheets: Record<string, Cell[][] | string>,
  { hidden = [], charts = [], merges = [] }: Extras = {},
): Uint8Array {
  const merged = `<mergeCells>${merges.map((ref) => `<mergeCell ref="${ref}"/>`).join('')}</mergeCells>`;
  const tabs = [
    ...charts.map((name) => ({ name, kind: 'chartsheet', inside: '' })),
    ...Object.entries(sheets).map(([name, rows]) => ({
      name,
      kind: 'worksheet',
      inside: `<sheetData>${typeof rows === 'string' ? rows : rows.map(rowXml).join('')}</sheetData>${merged}`,
    })),
  ].map((tab, index) => ({ ...tab, id: index + 1, path: `${tab.kind}s/sheet${index + 1}.xml` }));
  const relation = (id: number, kind: string, path: string): string =>
    `<Relationship Id="rId${id}" Type="${RELATIONS}/${kind}" Target="${path}"/>`;
  const listed = tabs.map(
    ({ name, id }) =>
      `<sheet name="${name}" sheetId="${id}"${hidden.includes(name) ? ' state="hidden"' : ''} r:id="rId${id}"/>`,
  );
  const parts = {
    '_rels/.rels': `<Relationships>${relation(1, 'officeDocument', 'xl/workbook.xml')}</Relationships>`,
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${listed.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${tabs.map(({ id, kind, path }) => relation(id, kind, path)).join('')}${relation(0, 'styles', 'styles.xml')}</Relationships>`,
    'xl/styles.xml': STYLES,
    ...Object.fromEntries(
      tabs.map(({ kind, path, inside }) => [`xl/${path}`, `<${kind} ${MAIN}>${inside}</${kind}>`]),
    ),
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])));
}
