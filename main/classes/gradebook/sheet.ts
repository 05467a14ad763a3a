import { windows1252fromString, windows1252toString } from '@exodus/bytes/single-byte.js';
import { isUtf8 } from 'node:buffer';
import Papa from 'papaparse';

/** A cell, and where it lies in the file's text, so that it can be replaced and nothing else. */
export interface Cell {
  value: string;
  start: number;
  end: number;
}

export interface SheetText {
  text: string;
  /** Gives back the very bytes that were read, for as much of the text as is unchanged. */
  encode(text: string): Buffer;
}

/** The three forms in which Excel saves text. A byte order mark stays in the text. */
export function textOf(bytes: Buffer): SheetText {
  const encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf16le' : 'utf8';
  return encoding === 'utf8' && !isUtf8(bytes)
    ? {
        text: windows1252toString(bytes),
        encode: (text) => Buffer.from(windows1252fromString(text)),
      }
    : { text: bytes.toString(encoding), encode: (text) => Buffer.from(text, encoding) };
}

export interface Sheet {
  rows: Cell[][];
  /** The number of the first row whose quotes are wrong, which puts every later cell in doubt. */
  brokenRow?: number;
}

export function parseSheet(text: string, delimiter: string): Sheet {
  const sheet: Sheet = { rows: [] };
  const offset = text.startsWith('\uFEFF') ? 1 : 0;
  let rowStart = offset;
  Papa.parse<string[]>(text.slice(offset), {
    delimiter,
    // A CR before it is trimmed from the last cell, so a file may have both kinds of line.
    newline: text.includes('\n') ? '\n' : '\r',
    step({ data, errors, meta }) {
      let start = rowStart;
      const cells = data.map((value): Cell => {
        const isQuoted = text[start] === '"';
        const length = isQuoted
          ? value.replaceAll('"', '""').length + 2
          : value.replace(/\r$/, '').length;
        const cell = { value: value.trim(), start, end: start + length };
        start = text.indexOf(delimiter, cell.end) + 1;
        return cell;
      });
      sheet.rows.push(cells);
      if (errors.length > 0) sheet.brokenRow ??= sheet.rows.length;
      rowStart = offset + meta.cursor;
    },
  });
  return sheet;
}
