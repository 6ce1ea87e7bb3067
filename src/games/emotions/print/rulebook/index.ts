import { memoize } from '../../../../engine/core/list.ts';
import type { Part } from '../../../../engine/print/piece.ts';
import { bookletOf, bookletPart } from '../../../common/booklet.ts';
import type { Guide } from '../../../common/start-here.ts';
import { BOOKLET } from '../../../common/words.ts';
import { PLUM } from '../art/style.ts';
import type { Kit } from '../kit.ts';
import { emotionsBanner } from './art.ts';
import { backgroundPage } from './background.ts';
import { contextOf } from './context.ts';
import { examplePage } from './example.ts';
import { introductionPage, NOVICE_PAGES } from './introduction.ts';
import { starredPage } from './modes.ts';
import { openingPage } from './opening.ts';
import { playerAidPage } from './player-aid.ts';
import { roundPage } from './round.ts';
import { specialsPage } from './specials.ts';

const PAGES = [introductionPage, openingPage, roundPage, examplePage, starredPage, specialsPage, backgroundPage];

/** The rulebook has the rules of both levels, whichever level is printed. */
export function rulebook(kit: Kit): Part {
  const part = bookletPart('rulebook', BOOKLET.rulebook, kit.deck.settings.title, kit.options, () => {
    const context = contextOf(kit);
    return PAGES.map((page) => page(context));
  });
  return { ...part, twoSided: true };
}

export function playerAid(kit: Kit): Part {
  return bookletPart('player-aid', BOOKLET.playerAid, kit.deck.settings.title, kit.options, () => [
    playerAidPage(contextOf(kit)),
  ]);
}

/** What start-here.pdf says about making this game. */
export function guide(kit: Kit): Guide {
  const context = memoize(() => contextOf(kit));
  const step = (key: string, ...parts: string[]) => ({
    text: context().say(`make-${key}`, { last: NOVICE_PAGES }),
    parts,
  });
  return {
    title: kit.deck.settings.title,
    booklet: bookletOf(PLUM, kit.options.lang),
    banner: (subtitle) => emotionsBanner(context(), subtitle, 38),
    steps: () => [
      step('the-board', 'board', 'tray'),
      step('the-props', 'props'),
      step('the-box', 'box'),
      step(`play-${kit.level}`, 'rulebook'),
    ],
  };
}
