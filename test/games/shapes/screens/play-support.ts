import { memoize } from '../../../../src/engine/core/list.ts';
import { type CardReport, loadDeck } from '../../../../src/index.ts';
import type { Player } from '../../../ui/play/player.ts';

/** By id, what `points --json` says of each card of a deck. */
export const reportsOf = memoize(
  async (deck: string) => new Map(((await loadDeck(deck)).cards as CardReport[]).map((card) => [card.card, card])),
);

export const onPad = (seat: number, what: string) => `.seat[data-seat="${seat}"] ${what}`;
export const choiceOnPad = (seat: number, id: string) => onPad(seat, `[data-id="${id}"]`);

/** Waits until a picture has been dealt, and gives the choice cards that a seat can take. */
export async function freeChoices({ page }: Player, seat = 0) {
  await page.waitForSelector(onPad(seat, '.answer:enabled'));
  return page.$$eval(onPad(seat, '.answer:enabled'), (all) => all.map(({ dataset }) => dataset.id));
}

/** Skips the proof with a tap on the picture, and waits for the round's result. */
export async function skipsProof(player: Player) {
  await player.tapAt('.veil', 0);
  await player.page.waitForSelector('.result');
}

/** Each player's points at the end, and the winners. */
export async function podium({ page }: Player) {
  const columns = await page.$$eval('.podium > li', (all) =>
    all.map((column) => ({
      name: column.querySelector('span').textContent,
      points: Number(column.querySelector('b').textContent),
      hasWon: column.matches('.winner'),
    })),
  );
  return {
    points: Object.fromEntries(columns.map(({ name, points }) => [name, points])),
    winners: columns.filter(({ hasWon }) => hasWon).map(({ name }) => name),
  };
}
