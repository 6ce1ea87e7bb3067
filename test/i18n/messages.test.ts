import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { fill } from '../../src/engine/language/messages.ts';
import { assetPath } from '../../src/node/package-path.ts';

/** Every call of text, message or advice in the source that is given three strings. */
function templates() {
  const found = [];
  for (const folder of ['src', 'cli']) {
    for (const file of readdirSync(assetPath(folder), { recursive: true }).filter((name) => name.endsWith('.ts'))) {
      const visit = (node) => {
        const maker = ts.isCallExpression(node) && node.expression.text;
        if (
          ['text', 'message', 'advice'].includes(maker) &&
          node.arguments.length === 3 &&
          node.arguments.every(ts.isStringLiteralLike)
        )
          found.push({ maker, forms: node.arguments.map(({ text }) => text) });
        ts.forEachChild(node, visit);
      };
      visit(ts.createSourceFile(file, readFileSync(assetPath(folder, file), 'utf8'), ts.ScriptTarget.Latest));
    }
  }
  return found;
}

const ALL = templates();
const holesOf = (template) => [...new Set(template.match(/(?<=\{)\w+(?=[|}])/g))].sort();

test('all three languages have the same holes', () => {
  expect(ALL.length).toBeGreaterThan(100);
  for (const { forms } of ALL) expect(forms.map(holesOf), forms[0]).toEqual(forms.map(() => holesOf(forms[0])));
});

test('a plural has two forms in English and three in Czech and Russian', () => {
  for (const { forms } of ALL) {
    forms.forEach((template, lang) => {
      for (const hole of template.match(/\{\w+\|[^}]*\}/g) ?? [])
        expect(hole.split('|'), template).toHaveLength(lang ? 4 : 3);
    });
  }
});

test('advice says what is wrong and what to do', () => {
  for (const { forms } of ALL.filter(({ maker }) => maker === 'advice'))
    for (const template of forms) expect(template.split(' => '), template).toHaveLength(2);
});

test.each([
  ['en', '{n} {n|a|b}', ['1 a', '2 b', '5 b', '21 b', '1.5 b']],
  ['cs', '{n} {n|a|b|c}', ['1 a', '2 b', '5 c', '21 c', '1,5 b']],
  ['ru', '{n} {n|a|b|c}', ['1 a', '2 b', '5 c', '21 a', '1,5 b']],
])('numbers and plurals in %s', (lang, template, expected) => {
  expect([1, 2, 5, 21, 1.5].map((n) => fill(template, { n }, lang))).toEqual(expected);
});
