// Symbolic links that lead out of a folder.

import { readdirSync, realpathSync } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';
import { unlessThrown } from '../../engine/core/problem.ts';
import { type Link, pathIn } from '../../engine/files.ts';

/** To stay quick when a deck lies in a large folder, only this many subfolders are searched, the nearest first. */
const MOST_FOLDERS = 2000;
/** Hidden files, backups, packages and build output, which are no part of a deck. */
const PASSED_OVER = /(^|\/)([.~#]|node_modules$)|~$|^out$/;

/** Where `path` really lies, if a link along it leads out of `root`. */
export function targetOutside(root: string, path: string): string | undefined {
  const target = unlessThrown(() => realpathSync.native(join(root, path)));
  if (target === undefined) return undefined;
  const fromRoot = relative(realpathSync.native(root), target);
  return isAbsolute(fromRoot) || fromRoot.split(sep)[0] === '..' ? target : undefined;
}

/** The links in and below `root` that lead out of it. No link is followed in the search. */
export function linksOutOf(root: string): Link[] {
  const links: Link[] = [];
  const folders = [''];
  for (const folder of folders) {
    for (const entry of unlessThrown(() => readdirSync(join(root, folder), { withFileTypes: true })) ?? []) {
      const path = pathIn(folder, entry.name);
      if (entry.isFile() || PASSED_OVER.test(path)) continue;
      if (entry.isDirectory() && folders.length < MOST_FOLDERS) folders.push(path);
      const target = entry.isSymbolicLink() && targetOutside(root, path);
      if (target) links.push({ path, target });
    }
  }
  return links;
}
