import type { Point, Size } from '../../../../engine/core/geometry.ts';
import { range, recordOf } from '../../../../engine/core/list.ts';
import type { Language } from '../../../../engine/language/language.ts';
import { at, group } from '../../../../engine/scene/draw.ts';
import type { Drawing } from '../../../../engine/scene/frame.ts';
import type { PageDeck } from '../../../../engine/score/page-data.ts';
import type { PageOptions } from '../../../../engine/score/scoring.ts';
import { compacted, iconSprite, type Packed, sprite } from '../../../../engine/score/sprites.ts';
import type { EmotionsDeck } from '../../deck/deck.ts';
import { HEROES } from '../../print/art/heroes/index.ts';
import { modeIcon, specialIcon } from '../../print/art/icons/index.ts';
import { boardPicture } from '../../print/board/index.ts';
import { BOARD_SIZE, houseCentre, siteOf } from '../../print/board/layout.ts';
import { houseSign } from '../../print/board/paths.ts';
import { type Board, MODES, PATHS, type PathName, SPECIALS, TOWER } from '../../rules/board.ts';

export interface EmotionsPageDeck extends PageDeck {
  readonly board: Board;
  readonly size: Size;
  /** Where figures stand on the board's picture, by house number. */
  readonly houses: Readonly<Record<PathName, readonly Point[]>>;
}

/**
 * The signs of the two letter houses. They are drawn over the board's picture, so that they follow the page's language.
 */
function letterSigns(lang: Language): Drawing {
  return group(
    PATHS.flatMap((path) =>
      Object.entries(SPECIALS[path]).map(([number, special]) => {
        const [x, y] = siteOf(path, Number(number)).icon;
        return special?.startsWith('letter') && at({ x, y }, houseSign({ special }, lang));
      }),
    ),
  );
}

export function packEmotions(deck: EmotionsDeck, art: string, options: PageOptions): Packed<EmotionsPageDeck> {
  return {
    deck: {
      game: 'emotions',
      name: deck.source.name,
      title: deck.settings.title,
      art,
      board: deck.board,
      size: BOARD_SIZE,
      houses: recordOf(PATHS, (path) => range(TOWER + 1).map((number) => houseCentre(path, number))),
    },
    drawings: [
      sprite(`${art}board`, boardPicture({ deck, options, level: 'enthusiast' }), BOARD_SIZE),
      ...options.languages.map((lang) => sprite(`${art}letters-${lang.code}`, letterSigns(lang), BOARD_SIZE)),
      ...HEROES.map(({ id, emblem }) => iconSprite(art + id, emblem)),
      ...MODES.map((mode) => iconSprite(art + mode, modeIcon(mode))),
      iconSprite(`${art}thirteen`, specialIcon('thirteen', options.lang)),
    ].map(compacted),
  };
}
