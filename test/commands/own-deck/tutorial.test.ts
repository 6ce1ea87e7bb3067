import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { assetPath } from '../../../src/node/package-path.ts';
import { shapedeck } from '../../support/cli.ts';
import { scratch } from '../../support/files.ts';

test('"Your first card" goes as it is written', () => {
  const folder = scratch();
  const card = join(folder, 'my-deck/cards/chick.yaml');
  const blocks = readFileSync(assetPath('docs/tutorial.md'), 'utf8').matchAll(/```(\w+)\n(.*?)```/gs);
  const commands: string[] = [];
  let unsaved = '';
  for (const [, kind, text] of blocks) {
    if (kind === 'yaml') unsaved += text;
    // The file is shown before there is a deck to save it in.
    if (unsaved && commands.includes('init')) {
      appendFileSync(card, unsaved);
      unsaved = '';
    }
    if (kind === 'diff') {
      const [before, after] = text.split('\n').map((line) => line.slice(1));
      writeFileSync(card, readFileSync(card, 'utf8').replace(before, after));
    }
    for (const session of kind === 'console' ? text.split('$ shapedeck ').slice(1) : []) {
      const [command, ...lines] = session.trim().split('\n');
      const { status, stdout, stderr } = shapedeck(command.split(' '), folder);
      expect(status, command).toBe(command.startsWith('check') ? 1 : 0);
      for (const line of lines) expect((stdout + stderr).replaceAll('\\', '/')).toContain(line);
      commands.push(command.split(' ')[0]);
    }
  }
  expect(commands).toEqual(['init', 'check', 'fix', 'points', 'build', 'diff', 'build']);
});
