import { protocol, type Session } from 'electron';
import { readFile } from 'node:fs/promises';
import path from 'node:path';

const SCHEME = 'lilypad';
export const APP_ORIGIN = `${SCHEME}://app`;
export const PAGES_FOLDER = path.join(__dirname, 'renderer');

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  // Art is recoloured in the page, and Phaser's built-in textures are data: addresses.
  "img-src 'self' data: blob:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.map': 'application/json',
  '.woff2': 'font/woff2',
};

/** Must run before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

export function servePages(session: Session): void {
  session.protocol.handle(SCHEME, async ({ url }) => {
    // The pages' folder is flat, so the last part of the path is all that is ever needed.
    const name = path.posix.basename(new URL(url).pathname);
    const type = CONTENT_TYPES[path.extname(name)];
    const body = type && (await readFile(path.join(PAGES_FOLDER, name)).catch(() => undefined));
    if (!body) return new Response('Not found', { status: 404 });
    return new Response(body, {
      headers: { 'Content-Type': type, 'Content-Security-Policy': CONTENT_SECURITY_POLICY },
    });
  });
}
