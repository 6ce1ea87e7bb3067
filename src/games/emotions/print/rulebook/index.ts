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

const PAGES = {
  novice: [introductionPage, openingPage, roundPage, examplePage, backgroundPage],
  enthusiast: [introductionPage, openingPage, roundPage, examplePage, starredPage, specialsPage, backgroundPage],
};

/** The rules for the kit's level, in a game that is printed without the `absent` parts. */
export function rulebook(kit: Kit, absent: readonly Part[]): Part {
  const part = bookletPart('rulebook', BOOKLET.rulebook, kit.deck.settings.title, kit.options, () => {
    const context = contextOf(kit, absent);
    return PAGES[kit.level].map((page) => page(context));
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
  return {
    title: kit.deck.settings.title,
    booklet: bookletOf(PLUM, kit.options.lang),
    banner: (subtitle) => emotionsBanner(context(), subtitle, 38),
    steps(isPrinted) {
      const play = kit.level === 'novice' && !isPrinted('player-aid') ? 'play-no-aid' : `play-${kit.level}`;
      const steps = [
        isPrinted('tray') ? 'the-board' : isPrinted('board') && 'the-flat-board',
        isPrinted('props') && 'the-props',
        isPrinted('box') && 'the-box',
        isPrinted('rulebook') && play,
      ];
      return steps.flatMap((step) => (step ? context().say(`make-${step}`, { last: NOVICE_PAGES }) : []));
    },
  };
}
