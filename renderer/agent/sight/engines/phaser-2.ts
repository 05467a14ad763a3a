import type { Rect } from '../../../../common/inspection';
import { boundsOf } from '../../../../common/rects';
import { fileOf } from '../../files';
import { tinted } from '../style';
import {
  boxOfArea,
  hexOf,
  LEAST_ALPHA,
  pixelsIn,
  scaleOf,
  shapeIn,
  transformed,
  type Adapter,
  type HitArea,
  type Matrix,
  type Thing,
} from '../thing';

// The parts of Phaser 2 and Phaser CE that are read.

interface DisplayObject {
  name?: string;
  visible: boolean;
  renderable: boolean;
  worldAlpha: number;
  tint?: number;
  worldTransform: Matrix;
  children: DisplayObject[];
  getBounds(): Rect;
  inputEnabled?: boolean;
  fixedToCamera?: boolean;
  hitArea?: HitArea | null;
  key?: unknown;
  frameName?: string | null;
  frame?: number;
  animations?: { frameTotal: number };
  texture?: { baseTexture?: { source?: object } };
  text?: unknown;
  fontSize?: unknown;
  graphicsData?: { fillColor?: number }[];
}

export interface Phaser2Game {
  canvas?: HTMLCanvasElement | null;
  width: number;
  height: number;
  stage?: (DisplayObject & { updateTransform(): void }) | null;
  camera?: { x: number; y: number } | null;
  state?: { current: string } | null;
  renderer?: { render(stage: unknown): void } | null;
}

export function isPhaser2Game(found: object): found is Phaser2Game {
  return ['physicsConfig', 'stage', 'raf'].every((part) => Object.hasOwn(found, part));
}

export function phaser2Adapter(game: Phaser2Game): Adapter {
  return {
    canvas: () => game.canvas ?? undefined,
    repaint: () => game.renderer?.render(game.stage),
    look() {
      const { canvas, width, height, stage, camera } = game;
      if (!canvas || !stage) return undefined;
      stage.updateTransform();
      const things: Thing[] = [];
      const pans = !!camera && (camera.x !== 0 || camera.y !== 0);
      for (const child of stage.children) visit(child, undefined, pans, things);
      const { Phaser } = window as { Phaser?: { VERSION?: string } };
      const engine = `Phaser ${Phaser?.VERSION ?? 2}`;
      return { engine, canvas, width, height, scene: game.state?.current, things };
    },
  };
}

function visit(
  object: DisplayObject,
  owner: Thing | undefined,
  pans: boolean,
  things: Thing[],
): void {
  if (!object.visible || (object.worldAlpha < LEAST_ALPHA && !object.inputEnabled)) return;
  const looks = looksOf(object);
  const style = tinted(object.worldAlpha, object.tint);
  const base = { key: object, name: object.name || undefined, owner, style, ...looks };
  let inner = owner;
  if (object.inputEnabled) {
    const area = object.hitArea && boxOfArea(object.hitArea);
    const box = area ? transformed(area, object.worldTransform) : boundsOf(object.getBounds());
    const scrolls = pans && !object.fixedToCamera;
    things.push((inner = { ...base, ...box, role: 'button', traits: scrolls ? ['scrolls'] : [] }));
  } else if (looks.label ?? looks.picture) {
    things.push({
      ...base,
      ...boundsOf(object.getBounds()),
      role: looks.label ? 'text' : 'sprite',
    });
  }
  // A bitmap text's children are its letters.
  if (!looks.label) for (const child of object.children) visit(child, inner, pans, things);
}

function looksOf(object: DisplayObject): Partial<Thing> {
  const { key, graphicsData } = object;
  // A retro font is a texture with words, which an image shows.
  const font = key as { text?: unknown; characterHeight?: number } | null | undefined;
  const text = object.text ?? font?.text;
  if (typeof text === 'string') {
    const fontSize =
      (pixelsIn(object.fontSize ?? font?.characterHeight) ?? 0) * scaleOf(object.worldTransform);
    return text.trim() ? { label: text, fontSize: fontSize || undefined } : {};
  }
  if (graphicsData?.[0]) return shapeIn(hexOf(graphicsData[0].fillColor ?? 0));
  if (!key || key === '__default') return {};
  const isSheet = (object.animations?.frameTotal ?? 1) > 1;
  const frame = isSheet ? `@${object.frameName || String(object.frame)}` : '';
  const source = object.texture?.baseTexture?.source;
  return {
    picture: `${typeof key === 'string' ? key : 'drawn'}${frame}`,
    file: source && fileOf(source),
  };
}
