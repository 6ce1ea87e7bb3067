import { fold } from '../core/text.ts';
import type { FeatureId } from './names.ts';

/** Finds the id that a typed word stands for. */
export type Vocabulary<Id extends string> = (typed: string) => Id | undefined;

/** Each id stands for itself and for its other spellings, whatever their case and accents. */
export function vocabulary<Id extends string>(spellings: Readonly<Record<Id, readonly string[]>>): Vocabulary<Id> {
  const ids = new Map<string, Id>();
  const all = Object.keys(spellings) as Id[];
  for (const id of all) for (const spelling of spellings[id]) ids.set(fold(spelling), id);
  for (const id of all) ids.set(fold(id), id);
  return (typed) => ids.get(typed) ?? ids.get(fold(typed));
}

export const featureWord: Vocabulary<FeatureId> = vocabulary({
  triangle: ['triangles', 'trojúhelník', 'trojúhelníky', 'треугольник', 'треугольники'],
  circle: ['circles', 'kruh', 'kruhy', 'kolečko', 'kružnice', 'круг', 'круги', 'кружок'],
  square: ['squares', 'čtverec', 'čtverce', 'čtvereček', 'квадрат', 'квадраты'],
  blue: ['modrá', 'modrý', 'modré', 'синий', 'синяя', 'синее', 'синие', 'голубой'],
  pink: ['růžová', 'růžový', 'růžové', 'розовый', 'розовая', 'розовое', 'розовые'],
  yellow: ['žlutá', 'žlutý', 'žluté', 'жёлтый', 'жёлтая', 'жёлтое', 'жёлтые'],
});

export const truthWord: Vocabulary<'true' | 'false'> = vocabulary({
  true: ['yes', 'on', 'ano', 'pravda', 'да', 'истина'],
  false: ['no', 'off', 'ne', 'nepravda', 'нет', 'ложь'],
});

/** The other headings of a table's columns. On a Russian keyboard, x and y come out as their Cyrillic doubles. */
export const COLUMN_WORDS = {
  card: ['card id', 'karta', 'kartička', 'карточка', 'карта'],
  category: ['kategorie', 'категория'],
  name: ['card name', 'název', 'jméno', 'название', 'имя'],
  shape: ['tvar', 'útvar', 'фигура', 'форма'],
  colour: ['color', 'barva', 'цвет'],
  x: ['х'],
  y: ['у'],
  size: ['velikost', 'rozměr', 'размер'],
  height: ['výška', 'высота'],
  rotate: ['rotation', 'angle', 'otočení', 'otočit', 'natočení', 'rotace', 'úhel', 'поворот', 'вращение', 'угол'],
  mirror: ['mirrored', 'zrcadlení', 'zrcadlit', 'zrcadlo', 'отражение', 'отразить', 'зеркало', 'зеркально'],
  part: ['část', 'díl', 'часть', 'деталь'],
  lock: ['locked', 'zámek', 'zamknout', 'zamčeno', 'замок', 'закрепить', 'блокировка'],
} as const;
export type Column = keyof typeof COLUMN_WORDS;

export const columnWord: Vocabulary<Column> = vocabulary<Column>(COLUMN_WORDS);

/** The features named in `Square+circle`, `blueCircle` or `modrý kruh`. A word that is none gives undefined. */
export function featureWords(typed: string): (FeatureId | undefined)[] {
  const split = (words: string): (FeatureId | undefined)[] =>
    fold(words)
      .split(/\P{L}+/u)
      .filter((word) => !['', 'and', 'a', 'и'].includes(word))
      .map(featureWord);
  const features = split(typed);
  return features.includes(undefined) ? split(typed.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')) : features;
}
