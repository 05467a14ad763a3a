import { isBuiltin } from 'node:module';
import { dirname, relative, resolve, sep } from 'node:path';
import { root } from '../support/project.mjs';

/** @import { Rule } from 'eslint' */

/** @type {(path: string) => string | undefined} */
const gameOf = (path) => /^renderer\/games\/(?!shared\/)([^/.]+)\//.exec(path)?.[1];

/** @type {(path: string) => boolean} */
const isPure = (path) => /\/rules\/|\/tuning(\.ts)?\/$/.test(path);

/** The folders of main/, lowest first. Each may import only from those before it. */
const mainLayers = [
  ...['app', 'storage', 'page', 'phone', 'judge', 'lms', 'submissions', 'games', 'play'],
  ...['rubric', 'report', 'cli', 'classes', 'check', 'remote', 'workbench', 'sheet', 'desk'],
  ...['menu', 'panel', 'launch'],
];

/** @type {(path: string) => number} */
const layerOf = (path) => mainLayers.indexOf(/^main\/([^/]+)\//.exec(path)?.[1] ?? '');

/**
 * Paths are from the project's root, and end in a slash so that a folder's index matches as the
 * folder does. A package keeps its name.
 * @type {{ message: string, forbids: (from: string, to: string) => boolean }[]}
 */
const boundaries = [
  {
    message: 'The kit knows no game.',
    forbids: (from, to) => from.startsWith('renderer/kit/') && to.startsWith('renderer/games/'),
  },
  {
    message: 'A game imports no other game. Move what they share to renderer/games/shared/.',
    forbids: (from, to) => !!gameOf(from) && !!gameOf(to) && gameOf(from) !== gameOf(to),
  },
  {
    message: 'What games share imports no game.',
    forbids: (from, to) => from.startsWith('renderer/games/shared/') && !!gameOf(to),
  },
  {
    message: 'The renderer imports nothing from main/. What both need is in common/.',
    forbids: (from, to) => from.startsWith('renderer/') && to.startsWith('main/'),
  },
  {
    message: "main/ imports nothing from renderer/, but for the games' pure rules in their tours.",
    forbids: (from, to) =>
      from.startsWith('main/') &&
      to.startsWith('renderer/') &&
      !(from.startsWith('main/play/tours/') && isPure(to)),
  },
  {
    message: 'common/ runs on both sides, so it imports neither, nor Electron or Node.',
    forbids: (from, to) =>
      from.startsWith('common/') &&
      (/^(main|renderer|electron)\//.test(to) || isBuiltin(to.slice(0, -1))),
  },
  {
    message: 'The test library runs outside the app, so it shares only common/ with it.',
    forbids: (from, to) => from.startsWith('testing/') && /^(main|renderer|electron)\//.test(to),
  },
  {
    message: `Imports in main/ run one way: ${mainLayers.join(' < ')}.`,
    forbids: (from, to) => layerOf(from) >= 0 && layerOf(to) > layerOf(from),
  },
  {
    message: 'Pure code imports no Phaser, Electron or Node.',
    forbids: (from, to) =>
      isPure(from) && (/^(phaser|electron)\//.test(to) || isBuiltin(to.slice(0, -1))),
  },
  {
    message: 'Pure code imports only pure code from renderer/: a rules/ folder or a tuning file.',
    forbids: (from, to) => isPure(from) && to.startsWith('renderer/') && !isPure(to),
  },
];

/** @type {(file: string) => string} */
const projectPath = (file) => `${relative(root, file).replaceAll(sep, '/')}/`;

/**
 * Holds imports to one direction. It resolves each path, which `no-restricted-imports` does not:
 * that rule cannot tell whether `../memory` is another game.
 * @type {Rule.RuleModule}
 */
export const layers = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const from = projectPath(context.filename);

    /** @type {(node: Rule.Node) => void} */
    const check = (node) => {
      if (node.type !== 'Literal' || typeof node.value !== 'string') return;
      const to = node.value.startsWith('.')
        ? projectPath(resolve(dirname(context.filename), node.value))
        : `${node.value}/`;
      const crossed = boundaries.find(({ forbids }) => forbids(from, to));
      if (crossed) context.report({ node, message: crossed.message });
    };

    return { 'Literal.source': check };
  },
};
