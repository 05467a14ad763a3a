import { isLaptop, type Device } from '../../../common/devices/devices';
import type { Finding } from '../../../common/findings';
import { titleOf } from '../../../common/games';
import type { Rect } from '../../../common/inspection';
import { intersection } from '../../../common/rects';
import type { FiledShot } from '../report';
import { worstOf } from './groups';
import { html, type Html } from './html';
import { sceneTitle, screenName } from './wording';

/** Keeps an outline in sight when the thing that it marks is tiny or off the screen. */
const MIN_OUTLINE_PT = 8;

function screenClass({ width, height, cornerRadius }: Device): string {
  return `screen-${[width, height, cornerRadius].map(Math.round).join('-')}`;
}

/** The content security policy forbids style attributes, so each size has a class. */
export function screenStyle(device: Device): string {
  const { width, height, cornerRadius } = device;
  return `.${screenClass(device)}{--width:${width};--height:${height};--radius:${cornerRadius}}`;
}

/** A phone's screen with `findings` outlined, at the scale that `--pt` gives. */
export function picture(shot: FiledShot, only?: Finding[]): Html {
  const { device } = shot;
  const findings = only ?? shot.findings;
  // Lilypad's own games say where their buttons are, so there is nothing to verify.
  const shown = only || titleOf(shot.game) !== shot.game ? [] : (shot.controls ?? []);
  const controls = shown.filter(({ bounds }) => intersection(bounds, { ...device, x: 0, y: 0 }));
  const description = `${sceneTitle(shot)} on ${screenName(device)}`;
  const image = shot.picture
    ? html`<img src="${shot.picture}" alt="${description}" decoding="async" />`
    : html`<span class="missing">No picture</span>`;
  const outlines = html`<svg viewBox="0 0 ${device.width} ${device.height}" aria-hidden="true">
    ${controls.map(({ bounds }) => outline({ bounds, severity: 'control' }, device))}
    ${findings.map((finding) => outline(finding, device))}
  </svg>`;
  return html`<span
    class="screen ${screenClass(device)} ${isLaptop(device) && 'laptop'} ${worstOf(findings)}"
  >
    ${image}${outlines}${findings.length > 0 && html`<b class="badge">${findings.length}</b>`}
  </span>`;
}

export function linkedPicture(shot: FiledShot, findings?: Finding[]): Html {
  const screen = picture(shot, findings);
  return shot.picture ? html`<a href="${shot.picture}">${screen}</a>` : screen;
}

export function screenCaption(device: Device): Html {
  return html`<b>${screenName(device).replace(/^iPhone /, '')}</b>
    <small>${device.width}×${device.height}</small>`;
}

function outline(
  { bounds, severity }: { bounds?: Rect; severity: string },
  device: Device,
): Html | undefined {
  if (!bounds) return undefined;
  const [x, width] = visibleSpan(bounds.x, bounds.width, device.width);
  const [y, height] = visibleSpan(bounds.y, bounds.height, device.height);
  return ['halo', severity].reduce(
    (rects, kind) =>
      html`${rects}<rect class="${kind}" x="${x}" y="${y}" width="${width}" height="${height}" />`,
    html``,
  );
}

function visibleSpan(start: number, length: number, limit: number): [number, number] {
  const from = Math.min(Math.max(start, 0), limit - MIN_OUTLINE_PT);
  return [from, Math.max(Math.min(start + length, limit) - from, MIN_OUTLINE_PT)];
}
