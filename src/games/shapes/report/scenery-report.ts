import { sum } from '../../../engine/core/list.ts';
import type { Language, Text } from '../../../engine/language/language.ts';
import { allOf } from '../../../engine/language/messages.ts';
import { type Style, withoutControlCharacters } from '../../../engine/terminal/style.ts';
import { table } from '../../../engine/terminal/table.ts';
import type { FileEntry } from '../edit/fix/fix.ts';
import { FIX } from '../edit/fix/words.ts';
import type { CardScenery, DeckScenery, NumberedScene } from '../edit/scenery/deck-scenery.ts';
import { MOTIF_NAMES, SCENERY, THEME_NAMES } from '../edit/scenery/words.ts';
import { shapeCount } from '../picture/expand.ts';
import { countsOf } from '../picture/picture.ts';
import { occurring } from '../rules/answers.ts';
import type { Colour, Combination } from '../rules/features.ts';
import type { Names } from '../rules/names.ts';
import { publishedRecolouring, stepRows } from './fix-report.ts';

/** One scene in the output of `fix --scenery --json`. */
export interface SceneReport {
  /** What `--scene` takes. */
  readonly number: number;
  readonly theme: string;
  readonly name: string;
  readonly motifs: readonly string[];
  /** How many shapes it adds. */
  readonly added: number;
  readonly fair: boolean;
  readonly missing: string;
  readonly unique: string;
  /** How the drawing is scaled and then shifted, or null if it stays where it is. */
  readonly fit: { readonly x: number; readonly y: number; readonly scale: number } | null;
  readonly recolour: readonly (FileEntry & { readonly from: string; readonly to: string })[];
  /** The group, as it stands in a card file. */
  readonly scenery: object;
}

export interface CardSceneryReport {
  readonly card: string;
  readonly file: string;
  /** The table or drawing from which `file` is made, if the card has no file of its own. */
  readonly from: string | null;
  readonly replaces: boolean;
  readonly written: boolean;
  readonly scenes: readonly SceneReport[];
}

export function sceneryReport(
  { ok, cards, settings }: DeckScenery,
  lang: Language,
): { ok: boolean; cards: CardSceneryReport[] } {
  return {
    ok,
    cards: cards.map(({ card, file, conversion, replaces, written, scenes }) => ({
      card,
      file,
      from: conversion?.from ?? null,
      replaces,
      written,
      scenes: scenes.map((scene) => sceneReport(scene, settings.names, lang)),
    })),
  };
}

function sceneReport(scene: NumberedScene, names: Names, lang: Language): SceneReport {
  const { number, theme, motifs, scenery, fair, fit, recolour, picture } = scene;
  const only = (times: number): string => names.id(occurring(countsOf(picture), times)[0] as Combination);
  const withColourIds = (key: string, value: unknown): unknown =>
    key === 'colour' ? names.id(value as Colour) : value;
  return {
    number,
    theme,
    name: lang.say(THEME_NAMES[theme]),
    motifs,
    added: shapeCount(scenery),
    fair,
    missing: only(0),
    unique: only(1),
    fit: fit ?? null,
    recolour: recolour.map((each) => publishedRecolouring(each, names)),
    scenery: JSON.parse(JSON.stringify(scenery, withColourIds)),
  };
}

/** `sheet` is the file that shows the scenes, if one was written. */
export function sceneryLines({ ok, cards, kept, settings }: DeckScenery, style: Style, sheet?: string): string[] {
  const isPreview = sum(cards, ({ written }) => Number(!written)) > 0;
  const notes = [
    ok && (cards.length === 0 || !isPreview) && FIX.allPlayable,
    kept > 0 && cards.length === 0 && SCENERY.toReplace,
    sheet !== undefined && SCENERY.sheetWritten({ path: sheet }),
    isPreview && SCENERY.toWrite,
    isPreview && sheet === undefined && SCENERY.toSee,
  ];
  return [
    ...cards.flatMap((card) => cardLines(card, style, settings.names)),
    ...notes.flatMap((note) => (note ? said(note, style) : [])),
  ];
}

function said(text: Text, { lang }: Style): string {
  return withoutControlCharacters(lang.say(text));
}

function cardLines(
  { card, file, conversion, replaces, written, scenes }: CardScenery,
  style: Style,
  names: Names,
): string[] {
  const heading = written
    ? (replaces ? SCENERY.replaced : SCENERY.added)({ card, file })
    : (replaces ? SCENERY.otherScenes : SCENERY.scenes)({ card, count: scenes.length });
  return [
    style.colours.bold(said(heading, style)),
    ...scenes.flatMap((scene) => sceneLines(scene, style, names)),
    ...(conversion ? [`  ${said(conversion.notice, style)}`] : []),
    '',
  ];
}

function sceneLines(
  { number, theme, motifs, scenery, fit, recolour, fair }: NumberedScene,
  style: Style,
  names: Names,
): string[] {
  const { green, yellow } = style.colours;
  const summary = SCENERY.scene({
    theme: THEME_NAMES[theme],
    motifs: allOf(motifs.map((motif) => MOTIF_NAMES[motif])),
    count: shapeCount(scenery),
  });
  const change = fit && (fit.scale < 1 ? SCENERY.shrunk({ percent: Math.round(100 * fit.scale) }) : SCENERY.moved);
  const details = [
    ...(change ? [yellow(said(change, style))] : []),
    ...table(stepRows({ recolour, remove: [], add: [] }, style, names)),
    ...(fair ? [green(said(FIX.fair, style))] : []),
  ];
  return [`  ${number}. ${said(summary, style)}`, ...details.map((line) => `     ${line}`)];
}
