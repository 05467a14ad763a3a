import { driveGame } from './agent';
import { CONFINED, folderWith } from './outside';

const HEAD = `${CONFINED}<meta charset="utf-8"><meta name="viewport" content="width=device-width"><body style="margin: 0">`;
const library = (file) => `<script src="https://cdn.jsdelivr.net/npm/${file}"></script>`;

export const PHASER = library('phaser@3.60.0/dist/phaser.min.js');
export const PIXI = library('pixi.js@5.3.12/dist/pixi.min.js');
/** A canvas of 300 by 300, whose context is `pen`. */
export const CANVAS = `<canvas width="300" height="300"></canvas>
  <script>const pen = document.querySelector('canvas').getContext('2d');</script>`;

/** Drives a page on which a CSS pixel is a point. `look` lists its elements of one role. */
export async function drivePage(body, files = {}) {
  const { phone, run } = await driveGame(folderWith({ 'index.html': HEAD + body, ...files }));
  await phone.advance(200);
  const look = async (role) =>
    (await run((agent) => agent.look())).elements.filter((each) => each.role === role);
  return { phone, run, look };
}
