import { join } from 'node:path';
import { Failure } from './messages.mjs';
import { readJson, root } from './project.mjs';

/**
 * @param {string} version
 * @returns {void}
 */
export function requireNodeVersion(version = process.versions.node) {
  const manifest = /** @type {{ engines: { node: string } }} */ (
    readJson(join(root, 'package.json'))
  );
  const oldest = manifest.engines.node.replace('>=', '');
  if (version.localeCompare(oldest, 'en', { numeric: true }) < 0) {
    throw new Failure(`Node ${oldest} or later is needed, and this is Node ${version}.`);
  }
}
