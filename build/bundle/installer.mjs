import { join } from 'node:path';
import { promisify } from 'node:util';
import { Failure } from '../support/messages.mjs';
import { root, shippedFolder } from '../support/project.mjs';
import { filesIn } from './compiler.mjs';

/**
 * Makes Electron's install script one file, for the npm package. To depend on `electron` would
 * fail the install wherever GitHub is out of reach, and leave our override of yauzl behind.
 * @returns {Promise<string[]>} The files that went into it.
 */
export async function bundleInstaller() {
  const { default: webpack } = await import('webpack');
  const compiler = webpack({
    mode: 'production',
    target: 'node20',
    entry: join(root, 'node_modules/electron/install.js'),
    resolve: {
      alias: { '@electron-internal/extract-zip': join(root, 'build/bundle/extract-zip.cjs') },
    },
    output: { path: shippedFolder, filename: 'install-electron.js', asyncChunks: false },
    optimization: { minimize: false, concatenateModules: false, nodeEnv: false },
  });
  const stats = await promisify(compiler.run.bind(compiler))();
  if (!stats || stats.hasErrors()) {
    throw new Failure(
      `Electron's installer did not build.\n${stats?.toString('errors-only') ?? ''}`,
    );
  }
  return filesIn(stats);
}
