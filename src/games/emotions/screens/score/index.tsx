import type { VNode } from 'preact';
import { cyclic } from '../../../../engine/core/list.ts';
import { usePage } from '../../../../ui/score/context.ts';
import type { Screens } from '../../../../ui/score/contract.ts';
import { figuresInOrder } from '../../../../ui/score/screens/roster.tsx';
import { answerLines } from '../../../../ui/score/state/draft.ts';
import type { EmotionsPageDeck } from '../../report/score/page-deck.ts';
import type { EmotionsLog, EmotionsRound } from '../../rules/log/log.ts';
import { emotionsReferee } from '../../rules/log/referee.ts';
import { EMOTIONS_EVENTS } from '../../rules/log/words.ts';
import { MODE_NAMES } from '../../rules/words.ts';
import { type EmotionsDraft, emotionsDrafts } from './drafts.ts';
import type { EmotionsEntry, ReplayedGame } from './game.ts';
import { Opening } from './opening.tsx';
import { PathCorrections } from './paths.tsx';
import { Kaleidoscope, MiniGame, Row, Slip, Swap, Votes } from './rounds.tsx';
import { emotionsSetup, FIGURES } from './setup.tsx';
import { EmotionsTable } from './table.tsx';
import { EMOTIONS_PAGE } from './words.ts';

const ENTRY_SCREENS: Partial<Record<string, (entry: EmotionsEntry) => VNode>> = {
  opening: Opening,
  correct: Kaleidoscope,
  miniGame: MiniGame,
  slip: Slip,
};

function isTurn(round: EmotionsRound): boolean {
  return !('slip' in round);
}

function Playing({ draft, ...open }: ReplayedGame & { draft?: EmotionsDraft }): VNode {
  const heroes = figuresInOrder(FIGURES, usePage().session.save?.heroes);
  const game = {
    ...open,
    heroOf: (player: string) => open.deck.art + cyclic(heroes, open.log.players.indexOf(player)).id,
  };
  if (!draft) return <EmotionsTable {...game} />;
  if (draft.swapping) return <Swap {...game} draft={draft} />;
  const Entry = ENTRY_SCREENS[draft.kind] ?? (draft.row && draft.row.length < game.log.players.length ? Row : Votes);
  return <Entry key={draft.at} {...game} draft={draft} />;
}

export const screens: Screens<EmotionsLog, EmotionsPageDeck, ReplayedGame> = {
  id: 'emotions',
  referee: emotionsReferee,
  setup: emotionsSetup,
  drafts: emotionsDrafts,
  Playing,
  SetupCorrections: PathCorrections,
  leads: {
    of({ log, played }, at) {
      const round = log.rounds[at - 1];
      return (round && isTurn(round) && played.turns[at - 1]?.state.lead) || undefined;
    },
    passesAfter: isTurn,
  },
  asEntered(draft, { log }) {
    if (draft.kind === 'miniGame') return [EMOTIONS_PAGE.miniGameName];
    if (draft.kind === 'correct') return answerLines(draft, log, () => MODE_NAMES.kaleidoscope);
    return answerLines(draft, log, (owner) => (draft.kind === 'slip' ? EMOTIONS_EVENTS.slip : `→ ${owner}`));
  },
};
