import { range, recordOf } from '../../core/list.ts';
import type { PrintOptions } from '../../core/print-options.ts';
import { LANGS, type Lang } from '../../core/text.ts';
import type { EmotionsDeck } from '../../deck/emotions-deck.ts';
import { BOARD_SIZE, boardPicture, houseCentre } from '../../games/emotions/board/index.ts';
import { siteOf } from '../../games/emotions/board/layout.ts';
import { houseSign } from '../../games/emotions/board/paths.ts';
import { HEROES } from '../../games/emotions/heroes/index.ts';
import { modeIcon, specialIcon } from '../../games/emotions/icons/index.ts';
import { MODES, PATHS, SPECIALS, TOWER } from '../../rules/board.ts';
import { at, group } from '../../scene/draw.ts';
import type { Drawing } from '../../scene/frame.ts';
import type { EmotionsPageDeck } from '../../score/page-data.ts';
import { iconSprite, type Packed, shortened, sprite } from './art.ts';

/** The signs of the two letters, to lay over the board's own when the page changes its language. */
function letters(lang: Lang): Drawing {
  return group(
    PATHS.flatMap((path) =>
      Object.entries(SPECIALS[path]).map(([number, special]) => {
        const [x, y] = siteOf(path, Number(number)).icon;
        return special?.startsWith('letter') && at({ x, y }, houseSign({ special }, lang));
      }),
    ),
  );
}

export function packEmotions(deck: EmotionsDeck, art: string, options: PrintOptions): Packed<EmotionsPageDeck> {
  return {
    deck: {
      game: 'emotions',
      name: deck.source.name,
      title: deck.settings.title,
      art,
      board: deck.board,
      size: BOARD_SIZE,
      houses: recordOf(PATHS, (path) => range(TOWER + 1).map((number) => houseCentre(path, number))),
      heroes: HEROES.map(({ id, name }) => ({ id, name })),
    },
    drawings: [
      sprite(`${art}board`, boardPicture({ deck, options, level: 'enthusiast' }), BOARD_SIZE),
      ...LANGS.map((lang) => sprite(`${art}letters-${lang}`, letters(lang), BOARD_SIZE)),
      ...HEROES.map(({ id, emblem }) => iconSprite(art + id, emblem)),
      ...MODES.map((mode) => iconSprite(art + mode, modeIcon(mode))),
      iconSprite(`${art}thirteen`, specialIcon('thirteen', options.lang)),
    ].map(shortened),
  };
}
