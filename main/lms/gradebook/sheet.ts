import { windows1252toString } from '@exodus/bytes/single-byte.js';
import { isUtf8 } from 'node:buffer';
import Papa from 'papaparse';

const BYTE_ORDER_MARK = '\uFEFF';
/** What a spreadsheet would run. A signed number is safe, and so is Moodle's lone dash. */
const FORMULA = /^[=@]|^[+-](?![\d.,]*$)/;

/** How a file was saved, which its copy follows. */
export interface SheetForm {
  delimiter: string;
  encoding: 'utf8' | 'utf16le';
  hasByteOrderMark: boolean;
}

export interface Sheet {
  form: SheetForm;
  rows: string[][];
  /** The number of the first row whose quotes are wrong, which puts every later cell in doubt. */
  brokenRow?: number;
}

/** Reads the three encodings in which Excel saves text. */
export function parseSheet(bytes: Buffer, delimiter: string): Sheet {
  const encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf16le' : 'utf8';
  const text =
    encoding === 'utf8' && !isUtf8(bytes) ? windows1252toString(bytes) : bytes.toString(encoding);
  const { data, errors } = Papa.parse<string[]>(text, {
    delimiter,
    // A CR before it is trimmed from the last cell, so a file may have both kinds of line.
    newline: text.includes('\n') ? '\n' : '\r',
    transform: (value) => value.trim(),
  });
  return {
    form: { delimiter, encoding, hasByteOrderMark: text.startsWith(BYTE_ORDER_MARK) },
    rows: data,
    brokenRow: errors[0] && (errors[0].row ?? 0) + 1,
  };
}

/** Windows-1252 is written as UTF-8, which an LMS expects and which can hold any comment. */
export function writeSheet(rows: string[][], form: SheetForm): Buffer {
  const text = Papa.unparse(rows, { delimiter: form.delimiter, escapeFormulae: FORMULA });
  return Buffer.from(`${form.hasByteOrderMark ? BYTE_ORDER_MARK : ''}${text}\r\n`, form.encoding);
}
