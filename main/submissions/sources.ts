import { stat } from 'node:fs/promises';
import path from 'node:path';
import { entriesIn, readText } from './files';

const CODE = /\.(html?|m?[jt]sx?|css|vue|svelte)$/i;
const SOUND = /\.(mp3|wav|ogg|oga|opus|m4a|aac|webm|flac|mid)$/i;
const NOT_THEIRS = /^(\..*|node_modules|__MACOSX|bower_components)$/;
const LIBRARY =
  /(^|[/.-])(phaser|pixi|p5|howler|jquery|three|kaboom|kaplay|matter|tone)[\w.-]*\.js$|\.min\.js$|\.d\.ts$/i;
const MAKES_SOUND = /audio|\bsound|Howl|\bTone\.|zzfx|speechSynthesis|\.(mp3|wav|ogg|m4a)\b/i;
const LIMITS = { files: 3000, sources: 200, bytes: 300_000 };

export interface SourceFile {
  /** From the submission's root, with forward slashes. */
  path: string;
  text: string;
}

/** Shallowest first, and with bounded effort. Links are not followed. */
export async function filesIn(root: string): Promise<string[]> {
  const files: string[] = [];
  const folders = [''];
  for (const folder of folders) {
    if (files.length + folders.length > LIMITS.files) break;
    for (const { name, isFolder } of await entriesIn(path.join(root, folder)).catch(() => [])) {
      if (!NOT_THEIRS.test(name)) (isFolder ? folders : files).push(path.posix.join(folder, name));
    }
  }
  return files;
}

/** The code that the student wrote, as far as that can be told from libraries and bundles. */
export async function sourcesOf(root: string): Promise<SourceFile[]> {
  const sources: SourceFile[] = [];
  const files = root === '' ? [] : await filesIn(root);
  for (const file of files
    .filter((each) => CODE.test(each) && !LIBRARY.test(each))
    .slice(0, LIMITS.sources)) {
    const { size = Infinity } = (await stat(path.join(root, file)).catch(() => undefined)) ?? {};
    if (size <= LIMITS.bytes) sources.push({ path: file, text: await readText(root, file) });
  }
  return sources;
}

/** True also where that cannot be told, as of a game on the web or one that is all bundle. */
export async function mentionsSound(root: string): Promise<boolean> {
  if (root === '') return true;
  const [files, sources] = [await filesIn(root), await sourcesOf(root)];
  const isUnread = (file: string): boolean =>
    /\.(m?js|wasm)$/i.test(file) &&
    !sources.some((source) => source.path === file) &&
    !/phaser|pixi|p5|jquery/i.test(file);
  return (
    files.some((file) => SOUND.test(file) || isUnread(file)) ||
    sources.some(({ text }) => MAKES_SOUND.test(text))
  );
}
