#!/usr/bin/env node
// dist/shapedeck.cjs. It runs the bundle of main.ts from V8's code cache, which takes a sixth off a build of 54 cards.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { tuneEngine } from './engine.ts';

// V8 takes a cache only under the flags that it was made with.
tuneEngine();

const filename = join(__dirname, 'command.cjs');
// V8's own check would let through the cache of another Node that has the same V8. With no cache, the start is just slower.
const cacheFile = join(__dirname, `command-${process.version}-${process.platform}-${process.arch}.cache`);
const cachedData = existsSync(cacheFile) ? readFileSync(cacheFile) : undefined;
export const script = new Script(readFileSync(filename, 'utf8'), { filename, cachedData });

/** Keeps all that has been compiled so far. Only `npm run compile` calls it: a command never writes where it is installed. */
export function saveCodeCache(): void {
  writeFileSync(cacheFile, script.createCachedData());
}

script.runInThisContext()(require, filename);
