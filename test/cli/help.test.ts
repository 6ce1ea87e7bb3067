import { spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { nameOf } from '../../cli/command.ts';
import { COMMANDS } from '../../cli/commands/index.ts';
import { parse } from '../../cli/parse.ts';
import { parseRequest } from '../../src/commands/export.ts';
import { parseFlags } from '../../src/node/flags.ts';
import { assetPath } from '../../src/node/package-path.ts';
import { BIN, shapedeck } from '../support/cli.ts';
import { CAT, scratch } from '../support/files.ts';

const wordsOf = (line: string) =>
  (line.replace(/ >> .*/, '').match(/"[^"]*"|\S+/g) ?? []).map((word) => word.replaceAll('"', ''));

test.each(['-h', '--help', 'help', '--version', 'biuld --help'])('%s is no error', (line) => {
  expect(shapedeck(line.split(' '))).toMatchObject({ status: 0, stderr: '', stdout: expect.stringMatching(/\w/) });
});

describe.each(COMMANDS.map((command) => [nameOf(command), command] as const))('%s', (name, command) => {
  test('--help shows examples', () => {
    expect(shapedeck([name, '--help']).stdout).toMatch(new RegExp(`Examples:\\s+shapedeck ${name}`));
  });

  test.each(command.examples)('%s', (line) => {
    const { command: found, args = {} } = parse(wordsOf(line)) ?? {};
    expect(found).toBe(command);
    expect(() => (name === 'export' ? parseRequest(args) : parseFlags(args))).not.toThrow();
    // Servers never end, and a whole built-in game is slow. Both have tests of their own.
    if (command.serves?.(args) || /^(build|export \w+) (shapes|emotions)/.test(line)) return;
    const home = scratch({
      'cards/fox.yaml': CAT,
      'cards/cat.yaml': CAT,
      ...(name !== 'init' && { 'my-deck/cat.yaml': CAT }),
    });
    cpSync(assetPath('test/fixtures/v1/exported-log.json'), join(home, 'game.json'));
    if (name === 'diff') shapedeck(['build', 'my-deck', '--parts', 'picture-cards'], home);
    expect(shapedeck(wordsOf(line), home)).toMatchObject({ status: 0 });
  });
});

/** What each shell does at a Tab, with the words as its arguments. zsh's own functions need a terminal, so they have stand-ins. */
const SHELLS = {
  bash: {
    before: '',
    tab: `COMP_WORDS=(shapedeck "$@"); COMP_CWORD=$#; _shapedeck; for w in "\${COMPREPLY[@]}"; do eval echo "$w"; done`,
  },
  zsh: {
    before: 'compdef() {}; compset() {}; _files() {}; compadd() { print -l -- $offered };',
    tab: 'words=(shapedeck "$@"); CURRENT=$#words; _shapedeck',
  },
};

for (const [shell, { before, tab }] of Object.entries(SHELLS)) {
  test.skipIf(process.platform === 'win32' || spawnSync(shell, ['-c', ':']).error).each([
    ['ca', ['calibrate']],
    ['--lang cs ex', ['export']],
    ['build --la', ['--lang', '--layout']],
    ['build shapes --layout ', ['duplex', 'duplex-short', 'fold', 'single']],
    [shell === 'bash' ? 'build --ink = m' : 'build --ink=m', ['mono']],
    ['calibrate --paper l', ['letter', 'legal']],
    ['build --difficulty easy,h', ['easy,hard']],
    ['export --dpi 150 ', ['png', 'svg', 'sheet', 'tts']],
    ['export png sh', ['shapes', 'shapes-junior', 'shop deck']],
    ['build --out ', []],
  ])(`${shell} completes "%s"`, (line, offered) => {
    const script = `shapedeck() { "$NODE" "$BIN" "$@"; }; ${before} eval "$(shapedeck completion ${shell})"; ${tab}`;
    const { stdout, stderr } = spawnSync(shell, ['-c', script, shell, ...line.split(' ')], {
      cwd: scratch({ 'shop deck/cat.yaml': CAT }),
      env: { ...process.env, NODE: process.execPath, BIN },
      encoding: 'utf8',
    });
    expect([stderr, stdout.split('\n').filter(Boolean)]).toEqual(['', offered]);
  });
}
