import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import pacote from 'pacote';
import validVersion from 'semver/functions/valid';
import { Unpack } from 'tar';
import { type Allowance, LIMITS, MB } from './limits';
import { npmOptions } from './npm-options';
import { labelOf, type Spec, Unavailable } from './spec';

export interface Release {
  version: string;
  /** @returns The folder, inside the scratch folder, that now holds its files. */
  download(allowance: Allowance): Promise<string>;
}

/** Asks the registry which version is meant. Nothing is written outside `scratch`. */
export async function findRelease(spec: Spec, scratch: string): Promise<Release> {
  const options = {
    ...(await npmOptions(scratch)),
    cache: path.join(scratch, 'npm'),
    packumentCache: new Map(),
  };
  const manifest = await pacote.manifest(labelOf(spec), options);
  const { _resolved: resolved, _integrity: integrity } = manifest;
  // It becomes the name of a folder.
  const version = validVersion(manifest.version);
  if (!version) throw new Unavailable(`the registry gives no version for ${labelOf(spec)}`);
  const label = labelOf({ name: spec.name, wanted: version });
  if (!integrity) throw new Unavailable(`the registry gives no checksum for ${label}`);

  return {
    version,
    async download(allowance) {
      const archive = path.join(scratch, 'package.tgz');
      // Saved whole first, so that nothing is unpacked before its checksum is known to be right.
      await pacote.tarball.stream(
        label,
        (stream) => pipeline(stream, limited(label), createWriteStream(archive)),
        { ...options, resolved, integrity },
      );
      const folder = path.join(scratch, 'package');
      await mkdir(folder);
      await unpack(label, archive, folder, allowance);
      return folder;
    },
  };
}

function limited(label: string) {
  return async function* (chunks: AsyncIterable<Buffer | string>): AsyncGenerator<Buffer | string> {
    let bytes = 0;
    for await (const chunk of chunks) {
      bytes += chunk.length;
      if (bytes > LIMITS.downloadBytes) {
        throw new Unavailable(`${label} is a download of over ${LIMITS.downloadBytes / MB} MB`);
      }
      yield chunk;
    }
  };
}

function unpack(label: string, archive: string, cwd: string, allowance: Allowance): Promise<void> {
  let files = 0;
  let bytes = 0;
  const excess = (): string | undefined => {
    if (files > LIMITS.files) return `${label} has over ${LIMITS.files} files`;
    if (bytes > LIMITS.unpackedBytes) return `${label} is over ${LIMITS.unpackedBytes / MB} MB`;
    if (allowance.bytes < 0) return `the game's libraries are over ${LIMITS.totalBytes / MB} MB`;
    return undefined;
  };
  return new Promise((resolve, reject) => {
    const source = createReadStream(archive).on('error', reject);
    const unpacker: Unpack = new Unpack({
      cwd,
      strip: 1,
      preserveOwner: false,
      // Or a full disk would leave a package with files missing in the cache.
      strict: true,
      filter(name, entry) {
        files += 1;
        bytes += entry.size;
        allowance.bytes -= entry.size;
        const cause = excess();
        if (cause) {
          source.destroy();
          reject(new Unavailable(cause));
        }
        return !cause && 'type' in entry && entry.type.endsWith('File') && !name.endsWith('.d.ts');
      },
    });
    unpacker.on('error', reject).on('close', resolve);
    source.pipe(unpacker);
  });
}
