import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inBrowser } from '../../../support/browser.ts';
import { shapedeck } from '../../../support/cli.ts';
import { CAT } from '../../../support/files.ts';
import { pdfText } from '../../../support/pdf.ts';
import { DESKTOP, expectAccessible, onDisk, open } from '../../../ui/studio/support.ts';
import { editing } from './card-support.ts';

const box = (page, name) => page.locator('dialog').getByRole('checkbox', { name, exact: true });

async function tick(page, ...names) {
  for (const name of names) await box(page, name).click();
}

const showJunior = (page) => page.getByRole('radio', { name: 'Shapes Junior' }).click();

inBrowser('the card picker', () => {
  test('starts a deck from both built-in decks, and stops at nine categories', async () => {
    const { page, button, field, shows, text } = await open(onDisk());
    await page.getByRole('button', { name: 'Make my own' }).click();
    await page.keyboard.type('Zoo');
    await field('Ready-made cards of Shapes, chosen by their pictures').check();
    await button('Start').press('Enter');
    await tick(page, 'Owl', 'House', 'Cup', 'Bed', 'Ant', 'Cat', 'Tulip', 'Cook');
    await showJunior(page);
    await tick(page, 'Cow');
    await shows('dialog', 'all nine are in use');
    expect(await box(page, 'Whale').isDisabled()).toBe(true);
    await tick(page, 'Pig');
    await expectAccessible(page);
    await button('Start with 10 cards').click();
    await shows('#status', 'No problems');
    expect(await text('.deck-title')).toContain('Zoo');
    expect(await text('#pictures .count')).toBe('10');
  });

  test("adds cards in a deck's own colours and categories, as one step, and keeps a card of the same name", async () => {
    const own = CAT.replaceAll('pink', 'red').replace('category: mammals', 'category: hof');
    const files = {
      'deck.yaml': 'palette: {red: "#d22", blue: "#16c", yellow: "#fc2"}\ncategories: {hof: {name: Bauernhof}}\n',
      'cards/cow.yaml': own,
    };
    const { page, deck, button, read, holds, shows } = await editing(files, undefined, undefined, DESKTOP, 'deck');
    await button('Add ready-made cards').click();
    await tick(page, 'Dog');
    await showJunior(page);
    await tick(page, 'Cow', 'Sea');
    await button('Add 14 cards').click();
    await holds('cards/cow-2.yaml').toContain('category: hof');
    await page.waitForSelector('.keeping[data-saved=true]');
    expect(read('cards/cow.yaml')).toBe(own);
    expect(readdirSync(join(deck, 'icons'))).toEqual(['sea.svg']);
    const { status, json } = shapedeck(['check', '--json'], deck);
    expect([status, json.cards.length]).toEqual([0, 15]);

    await button('Add ready-made cards').click();
    await shows('dialog', 'DogAlready in the deck');
    await page.keyboard.press('Escape');

    // A category's picture follows its card.
    await page.click('.category-list > summary');
    await button('Choose a picture for Bauernhof').click();
    await button('Cow').click();
    await holds('deck.yaml').toContain('icon: cow-2');
    await button('Delete Cow').click();
    await holds('deck.yaml').not.toContain('cow-2');
    for (let step = 0; step < 3; step++) await page.keyboard.press('Control+z');
    await holds('deck.yaml').toBe(files['deck.yaml']);
    await holds('cards/dog.yaml').toBe('');
  });

  test('prints a game of some cards, those cards alone, or a new deck if the other built-in deck has some', async () => {
    const { page, button, shows, downloaded } = await open(`${onDisk()}#deck=shapes&screen=print`);
    const printed = async () => pdfText(await downloaded(() => button('Download PDF').click()));
    const choose = () => button('Choose cards by their pictures').click();
    await choose();
    await tick(page, 'Owl', 'Teapot');
    await button('Use 2 cards').click();
    await shows('.departures', 'Chosen picture cards: 2');
    const game = await printed();
    for (const words of ['Owl', 'Teapot', 'Start here']) expect(game).toContain(words);
    expect(game).not.toContain('Penguin');

    await choose();
    await tick(page, 'Owl', 'Only these cards, without the rest of the game');
    await button('Use 1 card').click();
    await shows('.departures', 'Only these cards: Teapot');
    expect(await printed()).not.toMatch(/Owl|Start here/);

    await choose();
    await showJunior(page);
    await tick(page, 'Whale');
    await button('Use 2 cards').click();
    await shows('h1', 'Print My choice of cards');
    expect(await printed()).toMatch(/Teapot.*Whale|Whale.*Teapot/s);
  });
});
