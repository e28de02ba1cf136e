import type { ColumnSpec } from './format.js';

// What a spreadsheet leaves in a cell in place of what its author meant.

/** Stands for a formula that the workbook has never worked out. */
export const NO_STORED_VALUE = '#FORMULA!';

const ERROR = /^(?:#(?:N\/A|NAME\?|(?:DIV\/0|VALUE|REF|NUM|NULL|SPILL|CALC|ERROR)!)|Err:\d{3})$/;
const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)';
const DATE = new RegExp(
  String.raw`^(?:\d\d?[ -]${MONTH}(?:[ -]\d{2,4})?|${MONTH}[ -]\d{1,4}|\d{4}([/-])\d\d?\1\d\d?|\d\d?([/.])\d\d?\2\d{2,4})(?:[ T][\d:]+)?$`,
  'i',
);

/** Why a cell cannot be trusted, if it cannot. A name or a description may well be a date. */
export function spoiledBy(text: string, { name, anyText }: ColumnSpec): string | undefined {
  if (text === NO_STORED_VALUE)
    return 'A formula has no stored value; open the workbook in a spreadsheet and save it again';
  if (ERROR.test(text)) return 'A cell holds a spreadsheet’s error';
  if (name !== 'name' && !anyText && DATE.test(text))
    return 'A spreadsheet has made a date of a value such as 1/4 or 1-6; format the column as text and type it again';
  return undefined;
}
