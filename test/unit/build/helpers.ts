import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';

export const root = join(__dirname, '../../..');

const folders: string[] = [];
afterAll(() => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

export function write(folder: string, files: Record<string, string | object>) {
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    const text = typeof content === 'string' ? content : JSON.stringify(content);
    writeFileSync(path, text, { mode: 0o755 });
  }
}

/** A temporary folder whose name has a space and an accent, as users' folders do. */
export function folderWith(files: Record<string, string | object> = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'lilypad tést-')));
  folders.push(folder);
  write(folder, files);
  return folder;
}

/** Jest cannot import ES modules, so they are called in a Node of their own. */
export function call(file: string, name: string, args: unknown[], env: NodeJS.ProcessEnv = {}) {
  const script = `
    const module = await import(${JSON.stringify(pathToFileURL(join(root, file)))});
    try {
      const args = JSON.parse(process.argv[1]);
      console.log(JSON.stringify({ value: await module.${name}(...args) }));
    } catch (error) {
      console.log(JSON.stringify({ error: error.message }));
    }`;
  const { stdout, stderr } = spawnSync(
    process.execPath,
    ['--input-type=module', '-e', script, JSON.stringify(args)],
    { encoding: 'utf8', env: { ...process.env, ...env } },
  );
  if (!stdout) throw new Error(stderr);
  const { value, error } = JSON.parse(stdout);
  if (error) throw new Error(error);
  return value;
}

export const onLinux = process.platform === 'linux' ? describe : describe.skip;
