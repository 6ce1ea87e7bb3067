import type { Diff } from '../../src/app/diff.ts';
import { DIFF } from '../../src/i18n/changes.ts';
import { choiceName, FEATURE_NAMES, type FeatureId } from '../../src/i18n/names.ts';
import { CARD_TABLE } from '../../src/i18n/terminal.ts';
import { plain, type Terminal } from './terminal.ts';

const CHOICE = /^(blue|pink|yellow)-(triangle|circle|square)$/;

/** A line for each card, and one for each of its answers that changed, as in `cat: unique yellow-circle → blue-square`. */
export function changeLines(changes: Diff['changes'], { lang, colours }: Terminal): string[] {
  const value = (answer: unknown): string =>
    lang !== 'en' && CHOICE.test(String(answer))
      ? choiceName(answer as `${FeatureId}-${FeatureId}`)[lang]
      : plain(String(answer));
  const name = (key: string): string =>
    key in FEATURE_NAMES
      ? `${CARD_TABLE.points[lang]} ${FEATURE_NAMES[key as FeatureId][lang]}`
      : CARD_TABLE[key as keyof typeof CARD_TABLE][lang];
  return changes.flatMap(({ id, status, front, back, answers }) => {
    const what = status === 'changed' ? (front && back ? 'both' : front ? 'front' : 'back') : status;
    const tint = { added: colours.green, removed: colours.red, changed: colours.yellow }[status];
    const lines = [
      tint(DIFF[what][lang]),
      ...Object.entries(answers).map(([key, { from, to }]) => `${name(key)} ${value(from)} → ${value(to)}`),
    ];
    return lines.map((line) => `${colours.bold(plain(id))}: ${line}`);
  });
}
