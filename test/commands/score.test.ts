import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scoreFile, scoreReport } from '../../src/commands/score.ts';
import { ENGLISH } from '../../src/engine/language/language.ts';
import { assetPath } from '../../src/node/package-path.ts';
import { shapedeck } from '../support/cli.ts';
import { CAT, scratch } from '../support/files.ts';

const fixture = (name) => assetPath('test/fixtures/v1', name);
const PERCEPTION = readFileSync(fixture('perception-log.json'), 'utf8');
const inFile = (content) => `${scratch({ 'game.json': content })}/game.json`;

test('the published piles make 12, 13 and 8', () => {
  const { status, json } = shapedeck(['score', '--final', 'Katka=5+2', 'Petra=4+5', 'Monika=3+2', '--json']);
  expect(status).toBe(0);
  expect(json).toMatchObject({
    finished: true,
    winners: ['Petra'],
    players: { Katka: { points: 12 }, Petra: { points: 13 }, Monika: { points: 8 } },
  });
});

test.each([[['--final', 'Katka']], [['--final', 'A=1+1', 'A=2+2']], [['a.json', 'b.json']], [[]]])(
  'score %j is wrong usage',
  (args) => {
    expect(shapedeck(['score', ...args]).status).toBe(2);
  },
);

test('a version 1 log of each game opens', () => {
  expect(shapedeck(['score', fixture('perception-log.json'), '--json']).json.players).toEqual({
    Katka: { pictures: 1, choices: 0, points: 2 },
    Petra: { pictures: 1, choices: 1, points: 3 },
    Monika: { pictures: 0, choices: 1, points: 1 },
  });
  expect(shapedeck(['score', fixture('emotions-log.json'), '--json']).json).toMatchObject({
    lead: 'C',
    players: {
      A: { position: 1, marker: false },
      B: { position: 1, marker: false },
      C: { position: null, marker: false },
    },
  });
});

test('each round is explained in the language asked for', () => {
  expect(shapedeck(['score', fixture('perception-log.json'), '--lang', 'cs']).stdout).toContain(
    'Petra: modrá 4 + kruh 2 = 6, 2. místo, nechává si kartu',
  );
});

test('an impossible log exits 1, and names the round and its line', () => {
  const { status, json } = shapedeck([
    'score',
    inFile(PERCEPTION.replace('"second": "Monika"', '"second": "Monica"')),
    '--json',
  ]);
  expect(status).toBe(1);
  expect(json.problems).toMatchObject([
    { code: 'impossible', line: 3, message: 'round 2: "Monica" is not playing: did you mean "Monika"?' },
  ]);
});

test("--deck gives the cards, their points and the box's size", async () => {
  const deck = scratch({ 'deck.yaml': 'points: {colours: [9, 1, 0]}', 'cards/cat.yaml': CAT, 'cards/other.yaml': CAT });
  const report = scoreReport(await scoreFile(inFile(PERCEPTION), deck), ENGLISH);
  expect(report.rounds[0][0]).toContain('blue 9 + triangle 4 = 13');
  expect(report).toMatchObject({ finished: true, winners: ['Petra'] });
});

test.each([
  ['UTF-16', Buffer.from(`\ufeff${PERCEPTION}`, 'utf16le')],
  ['capitals', PERCEPTION.toUpperCase()],
  ['a trailing comma', PERCEPTION.replace('} ] }', '}, ] }')],
])('a log with %s gives the same points', async (_, content) => {
  const { players } = scoreReport(await scoreFile(inFile(content)), ENGLISH);
  expect(Object.values(players).map(({ points }) => points)).toEqual([2, 3, 1]);
});

test.each([
  [PERCEPTION.replace('"version": 1', '"version": 2, "new": 1'), 'version', 1, 'update shapedeck'],
  [PERCEPTION.replace('"cat"', '"cta"'), 'impossible', 2, 'did you mean "cat"'],
  [PERCEPTION.replace('"second"', '"secnod"'), 'schema', 3, 'did you mean "second"'],
  [PERCEPTION.replace('blue-circle', 'blue-cricle'), 'schema', 2, 'did you mean "blue-circle"'],
  [PERCEPTION.replace(', "Petra", "Monika"]', ']'), 'schema', 1, 'add or remove'],
  [PERCEPTION.replace('{ "winners"', `${'{"winners":[]},'.repeat(2000)}{ "winners"`), 'limit', 2, 'one game'],
  [PERCEPTION.slice(0, -8), 'syntax', 3, 'close it'],
  ['[1]', 'schema', 1, '"players"'],
])('a faulty log is refused with its line and a hint (%#)', async (content, code, line, hint) => {
  const { problems } = await (async () => scoreFile(inFile(content)))().catch((failure) => failure);
  expect(problems).toMatchObject([{ code, line }]);
  expect(ENGLISH.say(problems[0].hint)).toContain(hint);
});
