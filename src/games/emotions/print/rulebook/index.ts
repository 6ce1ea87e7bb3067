import { memoize, sum } from '../../../../engine/core/list.ts';
import type { Part } from '../../../../engine/print/piece.ts';
import { bookletOf, bookletPart } from '../../../common/booklet.ts';
import type { Guide } from '../../../common/start-here.ts';
import { BOOKLET } from '../../../common/words.ts';
import { EMOTIONS_RULES } from '../../rules/board.ts';
import { PLUM } from '../art/style.ts';
import type { Kit } from '../kit.ts';
import { actionsPage } from './actions.ts';
import { emotionsBanner } from './art.ts';
import { facesPage, purposePage } from './background.ts';
import { contextOf } from './context.ts';
import { examplePage } from './example.ts';
import { introductionPage, NOVICE_PAGES } from './introduction.ts';
import { modesPage } from './modes.ts';
import { openingPage } from './opening.ts';
import { playerAidPage } from './player-aid.ts';
import { roundPage } from './round.ts';
import { specialsPage } from './specials.ts';
import { starredPage } from './starred.ts';

const FOR_EVERYONE = [introductionPage, openingPage, roundPage, examplePage, modesPage];
const BACKGROUND = [facesPage, purposePage];
const PAGES = {
  novice: [...FOR_EVERYONE, ...BACKGROUND],
  enthusiast: [...FOR_EVERYONE, starredPage, actionsPage, specialsPage, ...BACKGROUND],
};

/** The stand takes two paper clips. Each figure takes one, and one more is worn by whoever fails a mini-game. */
const CLIPS = { tray: 2, props: EMOTIONS_RULES.players.most + 1 };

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
    supplies(isPrinted) {
      const count = sum(Object.entries(CLIPS), ([part, clips]) => (isPrinted(part) ? clips : 0));
      const supplies = [...(count > 0 ? ['clips'] : []), ...(isPrinted('props') ? ['tape', 'punch', 'string'] : [])];
      return supplies.map((supply) => context().say(`supply-${supply}`, { count }));
    },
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
