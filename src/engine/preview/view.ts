// A gallery as plain data in one language, which can cross from a worker to its page.

import { isError, type Place, type Problem } from '../core/problem.ts';
import { capitalised } from '../core/strings.ts';
import type { Language } from '../language/language.ts';
import { type Gallery, type Image, numbered, type Section, type Tile, tilesOf } from './gallery.ts';

type Severity = Problem['severity'] | 'unfinished' | 'fine';

export interface ProblemView {
  readonly severity: Problem['severity'];
  readonly code: string;
  readonly unfinished?: boolean;
  readonly message: string;
  readonly hint?: string;
  readonly where: string;
  readonly readings?: Problem['readings'];
  readonly offeredFlag?: Problem['offeredFlag'];
  /** The number on the problem's pin in the picture, or 0 if it has no pin. */
  readonly number: number;
}

type ImageView = Omit<Image, 'address'>;

export interface TileView extends Omit<Tile, 'images' | 'sharedBack' | 'problems' | 'place'> {
  readonly file?: string;
  /** The id of its section. */
  readonly section: string;
  readonly images: readonly ImageView[];
  readonly sharedBack?: ImageView;
  readonly problems: readonly ProblemView[];
}

export interface SectionView extends Omit<Section, 'tiles'> {
  readonly tiles: readonly TileView[];
}

export interface GalleryView extends Pick<Gallery, 'balance' | 'style'> {
  readonly sections: readonly SectionView[];
  /** The problems that are not shown on any tile. */
  readonly problems: readonly ProblemView[];
  /** The deck as a whole cannot be read, so the tiles are the last good ones. */
  readonly frozen: boolean;
}

export function galleryView(
  gallery: Gallery | undefined,
  failure: readonly Problem[] | undefined,
  lang: Language,
): GalleryView {
  const onTiles = new Set(tilesOf(gallery).flatMap(({ problems }) => problems));
  const imageView = ({ address: _, ...image }: Image): ImageView => image;
  const tileView = ({ place, images, sharedBack, problems, ...tile }: Tile, section: string): TileView => ({
    ...tile,
    section,
    file: place?.file,
    images: images.map(imageView),
    sharedBack: sharedBack && imageView(sharedBack),
    problems: failure ? [] : problemViews(problems, lang),
  });
  return {
    sections: (gallery?.sections ?? [])
      .filter(({ tiles }) => tiles.length > 0)
      .map((section) => ({
        ...section,
        title: capitalised(section.title),
        tiles: section.tiles.map((tile) => tileView(tile, section.id)),
      })),
    problems: problemViews(failure ?? gallery?.problems.filter((problem) => !onTiles.has(problem)) ?? [], lang),
    balance: gallery?.balance,
    style: gallery?.style,
    frozen: failure !== undefined,
  };
}

export function problemViews(problems: readonly Problem[], lang: Language): ProblemView[] {
  const pinned = numbered(problems);
  return problems.map((problem) => ({
    severity: problem.severity,
    code: problem.code,
    unfinished: problem.unfinished,
    message: lang.say(problem.message),
    hint: problem.hint && capitalised(lang.say(problem.hint)),
    where: whereIs(problem),
    readings: problem.readings,
    offeredFlag: problem.offeredFlag,
    number: pinned.indexOf(problem) + 1,
  }));
}

export function severityOf(problems: readonly ProblemView[]): Severity {
  const errors = problems.filter(isError);
  if (errors.length > 0) return errors.every(({ unfinished }) => unfinished) ? 'unfinished' : 'error';
  return problems.length > 0 ? 'warning' : 'fine';
}

function whereIs({ file, sheet, line, column }: Place): string {
  return [file, sheet, line, column].filter(Boolean).join(':');
}
