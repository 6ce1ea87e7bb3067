import type { VNode } from 'preact';
import { nameOf } from '../../../../ui/score/components.tsx';
import type { Screens } from '../../../../ui/score/contract.ts';
import { answerLines, type Draft, FIRST } from '../../../../ui/score/state/draft.ts';
import type { ShapesPageDeck } from '../../report/score/page-deck.ts';
import type { ShapesLog } from '../../rules/log/log.ts';
import { pickName } from '../../rules/log/names.ts';
import { shapesReferee } from '../../rules/log/referee.ts';
import { Picture } from '../picture.tsx';
import { useCategoryIcons } from './art.tsx';
import { type ShapesDraft, shapesDrafts } from './drafts.ts';
import type { OpenShapes } from './game.ts';
import { categoryNotes } from './notes.ts';
import { Picks } from './picks.tsx';
import { pileDoubts } from './pile-doubts.ts';
import { Piles } from './piles.tsx';
import { shapesSetup } from './setup.tsx';
import { ShapesTable } from './table.tsx';
import { Places, Winner } from './winners.tsx';
import { SHAPES_PAGE } from './words.ts';

function Playing({ draft, ...game }: OpenShapes & { draft?: Draft }): VNode {
  useCategoryIcons(game);
  if (!draft) return <ShapesTable {...game} />;
  const Quick = game.log.game === 'perception' ? Places : Winner;
  const Entry = draft.kind === 'final' ? Piles : draft.kind === 'picks' ? Picks : Quick;
  return <Entry key={draft.at} {...game} draft={draft} />;
}

export const screens: Screens<ShapesLog, ShapesPageDeck, OpenShapes> = {
  id: 'shapes',
  referee: shapesReferee,
  setup: shapesSetup,
  drafts: shapesDrafts,
  Playing,
  startDoubts: pileDoubts,
  notes: categoryNotes,
  cardOf({ card: id }: ShapesDraft, deck) {
    const card = deck.cards.find((each) => each.id === id);
    return id === undefined
      ? undefined
      : { name: nameOf(card ?? { id }), picture: card && <Picture card={card} deck={deck} /> };
  },
  asEntered: (draft, { log, deck }) =>
    answerLines(draft, log, (answer) =>
      draft.kind === 'picks' ? pickName(answer, deck, log) : SHAPES_PAGE[answer === FIRST ? 'first' : 'second'],
    ),
};
