// Draws build/resources/icon.svg in every format. The results are committed, because
// electron-builder would have to download a converter.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensureDependencies } from '../setup/dependencies.mjs';
import { Failure, say } from '../support/messages.mjs';
import { readJson, root } from '../support/project.mjs';
import { runScript } from '../support/script.mjs';

const resources = join(root, 'build/resources');
const linuxSizes = [16, 24, 32, 48, 64, 128, 256, 512];
/** Apple's grid has a tile of 824 pixels in a picture of 1024. */
const macViewBox = '-24.3 -24.3 248.6 248.6';

/** @returns {string} The icon, with the logo in it and real colours. */
function composeIcon() {
  const themes = /** @type {{ id: string, colours: Record<string, string> }[]} */ (
    readJson(join(root, 'assets/themes.json'))
  );
  const colours = themes.find(({ id }) => id === 'light')?.colours;
  const logo = readFileSync(join(root, 'assets/art/logo.svg'), 'utf8');
  return readFileSync(join(resources, 'icon.svg'), 'utf8')
    .replace(/<image [^>]*>/, () => logo.replace(/<\/?svg[^>]*>/g, ''))
    .replace(/var\(--(\w+)\)/g, (_all, /** @type {string} */ role) => {
      const colour = colours?.[role];
      if (!colour) throw new Failure(`The icon uses "${role}", which the Light theme lacks.`);
      return colour;
    });
}

/**
 * @param {string} name
 * @param {Buffer | null} content
 * @returns {void}
 */
function save(name, content) {
  if (!content) throw new Failure(`${name} could not be drawn.`);
  writeFileSync(join(resources, name), content);
}

runScript(async () => {
  await ensureDependencies();
  const { Resvg } = await import('@resvg/resvg-js');
  const { BICUBIC, clearCache, createICNS, createICO } = await import('png2icons');
  /** @type {(svg: string, size: number) => Buffer} */
  const draw = (svg, size) =>
    new Resvg(svg, { fitTo: { mode: 'width', value: size } }).render().asPng();

  const icon = composeIcon();
  mkdirSync(join(resources, 'icons'), { recursive: true });
  for (const size of linuxSizes) save(`icons/${size}x${size}.png`, draw(icon, size));
  save('icon.ico', createICO(draw(icon, 1024), BICUBIC, 0, false, true));
  clearCache();
  const macIcon = icon.replace(/viewBox="[^"]*"/, `viewBox="${macViewBox}"`);
  save('icon.icns', createICNS(draw(macIcon, 1024), BICUBIC, 0));
  say('Drew the icons in build/resources/.');
  return 0;
});
