import type { VNode } from 'preact';
import { type CardRef, type StudioScreens, useDeck, useStudio } from '../../../../ui/studio/contract.ts';
import { Button, IconButton } from '../../../../ui/studio/controls.tsx';
import { lazily } from '../../../../ui/studio/editing.tsx';
import type { EmotionsDeck } from '../../deck/deck.ts';
import { copiedEmotion, itemsOf, newEmotion } from '../../edit/emotions.ts';
import { LEVELS } from '../../rules/board.ts';
import { LEVEL_NAMES } from '../../rules/words.ts';
import { useSaver } from './deck.ts';
import { EMOTIONS_STUDIO } from './words.ts';

// These screens are loaded on demand. Importing their artwork draws it, which takes time and needs fonts that are not
// yet loaded when the page starts.
const BoardScreen = lazily(async () => (await import('./board.tsx')).BoardScreen);
const EmotionScreen = lazily(async () => (await import('./emotion.tsx')).EmotionScreen);
const PhrasesScreen = lazily(async () => (await import('./phrases.tsx')).PhrasesScreen);
const ChooseLessons = lazily(async () => (await import('./lessons.tsx')).ChooseLessons);

export const screens: StudioScreens = {
  game: 'emotions',
  editors: [
    { id: 'emotion', takes: ({ section }) => section === 'emotions', Screen: EmotionScreen },
    {
      id: 'phrases',
      title: EMOTIONS_STUDIO.phrases,
      takes: ({ section }) => section === 'phrases',
      Screen: PhrasesScreen,
    },
    { id: 'board', title: EMOTIONS_STUDIO.board, takes: ({ section }) => section === 'board', Screen: BoardScreen },
  ],
  DeckActions,
  CardActions,
  PrintActions: ChooseLessons,
  printChoices: () => [
    {
      flag: 'level',
      label: EMOTIONS_STUDIO.level,
      options: LEVELS.toReversed().map((level) => [level, LEVEL_NAMES[level]]),
    },
  ],
};

function DeckActions(): VNode {
  const { deck, open } = useDeck();
  const { save } = useSaver('emotions');
  const { lang } = deck;
  const add = (): boolean =>
    save(
      (now) => newEmotion(now, lang.say(EMOTIONS_STUDIO.newName), lang.say(EMOTIONS_STUDIO.newExclamation)),
      (next) => open({ id: itemsOf(next).at(-1)?.id ?? '', section: 'emotions' }),
    );
  return <Button label={EMOTIONS_STUDIO.add} icon="plus" look="main" onClick={add} />;
}

function CardActions({ card, name }: { card: CardRef; name: string }): VNode | null {
  const { tell } = useStudio();
  const { lang } = useDeck().deck;
  const { save } = useSaver('emotions');
  if (card.section !== 'emotions') return null;
  // If two emotions have the same id, the later one has the error, so that is the one to act on.
  const indexIn = (deck: EmotionsDeck): number => itemsOf(deck).findLastIndex(({ id }) => id === card.id);
  const copy = (): boolean =>
    save((deck) => copiedEmotion(deck, indexIn(deck), lang.say(EMOTIONS_STUDIO.copyName({ card: name }))));
  const remove = (): boolean =>
    save(
      (deck) => [{ remove: [indexIn(deck)] }],
      () => tell(EMOTIONS_STUDIO.removed({ card: name })),
    );
  return (
    <div class="card-actions">
      <IconButton label={EMOTIONS_STUDIO.copy({ card: name })} icon="copy" onClick={copy} />
      <IconButton label={EMOTIONS_STUDIO.remove({ card: name })} icon="remove" onClick={remove} />
    </div>
  );
}
