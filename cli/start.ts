#!/usr/bin/env node
// This file is compiled to dist/shapedeck.cjs. It runs the bundle of main.ts from V8's code cache, which takes a sixth
// off a build of 54 cards.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { tuneEngine } from './engine.ts';

// This comes first, because V8 accepts a code cache only under the flags that it was made with.
tuneEngine();

const filename = join(__dirname, 'command.cjs');
// The file's name includes Node's version, because V8 would accept a cache from another Node with the same V8. If there
// is no cache, the command only starts more slowly.
const cacheFile = join(__dirname, `command-${process.version}-${process.platform}-${process.arch}.cache`);
const cachedData = existsSync(cacheFile) ? readFileSync(cacheFile) : undefined;
export const script = new Script(readFileSync(filename, 'utf8'), { filename, cachedData });

/**
 * Saves the code that V8 has compiled so far. Only `npm run compile` calls this: a command never writes to the folder
 * that it is installed in.
 */
export function saveCodeCache(): void {
  writeFileSync(cacheFile, script.createCachedData());
}

script.runInThisContext()(require, filename);
