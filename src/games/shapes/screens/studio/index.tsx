import { collectingProblems } from '../../../../engine/core/problem.ts';
import { extensionOf } from '../../../../engine/deck/source.ts';
import type { Text } from '../../../../engine/language/language.ts';
import { staysInside } from '../../../../engine/studio/contents.ts';
import type { OpenDeck, StudioScreens } from '../../../../ui/studio/contract.ts';
import { shapesSettings } from '../../deck/settings.ts';
import { DIFFICULTIES } from '../../rules/difficulty.ts';
import { DIFFICULTY_NAMES } from '../../rules/words.ts';
import { cardEditor } from './card/index.tsx';
import { simpleEditor } from './card/simple/index.tsx';
import { CardActions } from './card-actions.tsx';
import { DeckActions } from './deck-actions.tsx';
import { Balance, Facts } from './gallery.tsx';
import { ChooseCardsToPrint, StartWithCards } from './picker/index.tsx';
import { CARD_PICKER } from './picker/words.ts';
import { Settings } from './settings.tsx';
import { SHAPES_DECK } from './words.ts';

function categoriesOf({ settings }: OpenDeck): [id: string, name: Text][] {
  return (collectingProblems([], () => shapesSettings(settings))?.categories ?? []).map(({ id, name }) => [id, name]);
}

export const screens: StudioScreens = {
  game: 'shapes',
  editors: [cardEditor, simpleEditor],
  cardChooser: { label: CARD_PICKER.start, Dialog: StartWithCards },
  Settings,
  DeckActions,
  CardActions,
  Facts,
  Balance,
  // A drawing takes its category from its folder.
  foldersFor: (name, deck) =>
    extensionOf(name) === 'svg'
      ? { legend: SHAPES_DECK.category, options: categoriesOf(deck).filter(([id]) => staysInside(id)) }
      : undefined,
  PrintActions: ChooseCardsToPrint,
  printChoices: (deck) => [
    { flag: 'cards', label: CARD_PICKER.chosen, several: true, isOpenEnded: true, options: [] },
    {
      flag: 'difficulty',
      label: SHAPES_DECK.difficulty,
      several: true,
      options: DIFFICULTIES.map((id) => [id, DIFFICULTY_NAMES[id]]),
    },
    { flag: 'category', label: SHAPES_DECK.categories, several: true, options: categoriesOf(deck) },
  ],
};
