import { app } from 'electron';
import path from 'node:path';
import { freeFolder } from '../classes/class-folder';
import type { DeskClass } from './desk-class';

/** An export replaces the one before, so a class's first goes where no other class's has. */
export function exportFolder({ bookmark, marked }: DeskClass): string {
  return (
    bookmark.exportTo ??
    freeFolder(marked.name, path.join(app.getPath('documents'), 'Lilypad Marks'))
  );
}
