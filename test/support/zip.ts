import { crc32, deflateRawSync } from 'node:zlib';

export interface ZipEntry {
  /** Text is written as flagged UTF-8, and bytes as they are, unflagged. */
  name: string | Buffer;
  data?: string | Buffer;
  /** Unix type and permissions, such as 0o120777 for a link. */
  mode?: number;
  encrypted?: boolean;
  /** What the zip claims, whatever is true. */
  size?: number;
  checksum?: number;
  method?: number;
}

/** The bytes of a zip, from contents by name, or from entries that may be as wrong as you like. */
export function zipOf(files: Record<string, string | Buffer> | ZipEntry[]): Buffer {
  const entries: ZipEntry[] = Array.isArray(files)
    ? files
    : Object.entries(files).map(([name, data]) => ({ name, data }));
  const bodies: Buffer[] = [];
  const records: Buffer[] = [];
  let offset = 0;
  for (const entry of entries) {
    const name = Buffer.from(entry.name);
    const data = Buffer.from(entry.data ?? '');
    const packed = data.length > 0 ? deflateRawSync(data) : data;
    const flags = (typeof entry.name === 'string' ? 0x800 : 0) | (entry.encrypted ? 1 : 0);
    const header = [
      u16(20, flags, entry.method ?? (data.length > 0 ? 8 : 0), 0, 0x21),
      u32(entry.checksum ?? crc32(data), packed.length, entry.size ?? data.length),
      u16(name.length, 0),
    ];
    const body = Buffer.concat([u32(0x04034b50), ...header, name, packed]);
    const place = u32((entry.mode ?? 0) * 0x10000, offset);
    records.push(u32(0x02014b50), u16(0x314), ...header, u16(0, 0, 0), place, name);
    bodies.push(body);
    offset += body.length;
  }
  const directory = Buffer.concat(records);
  const counts = u16(0, 0, entries.length, entries.length);
  const end = [u32(0x06054b50), counts, u32(directory.length, offset), u16(0)];
  return Buffer.concat([...bodies, directory, ...end]);
}

const u16 = (...values: number[]) => littleEndian(2, values);
const u32 = (...values: number[]) => littleEndian(4, values);

function littleEndian(width: number, values: number[]) {
  const bytes = Buffer.alloc(width * values.length);
  values.forEach((value, index) => bytes.writeUIntLE(value, index * width, width));
  return bytes;
}
