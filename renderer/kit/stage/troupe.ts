import type { Sprite } from './sprite';

/** Keeps one sprite for each item of a changing list: made when it joins, removed when it leaves. */
export function troupe<Item extends { id: number | string }>(
  create: (item: Item) => Sprite,
): (items: readonly Item[], update: (sprite: Sprite, item: Item) => void) => void {
  const sprites = new Map<Item['id'], Sprite>();
  return (items, update) => {
    for (const [id, sprite] of sprites) {
      if (items.some((item) => item.id === id)) continue;
      sprite.remove();
      sprites.delete(id);
    }
    for (const item of items) {
      const sprite = sprites.get(item.id) ?? create(item);
      sprites.set(item.id, sprite);
      update(sprite, item);
    }
  };
}
