import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Options } from '../../../../ui/options.tsx';
import { Tick } from '../../../../ui/play/answers.tsx';
import { usePlay } from '../../../../ui/play/context.ts';
import type { ChoiceProps } from '../../../../ui/play/contract.ts';
import { GlyphButton, Toggles } from '../../../../ui/play/controls.tsx';
import { Art, Caption, nameOf } from '../../../../ui/score/components.tsx';
import { SETUP } from '../../../../ui/score/words.ts';
import type { ShapesPlayDeck } from '../../report/play-deck.ts';
import { DIFFICULTIES } from '../../rules/difficulty.ts';
import { SHAPES_RULES } from '../../rules/games.ts';
import { GAME_NAMES } from '../../rules/log/words.ts';
import { DIFFICULTY_NAMES } from '../../rules/words.ts';
import { Picture } from '../picture.tsx';
import { optionOf } from './art.tsx';
import { cardWithId } from './cards.ts';
import { asDrawn, type Choices, chosenCards, chosenIds, gamesOf } from './choices.ts';
import { Scene } from './scene.tsx';
import { SHAPES_PLAY } from './words.ts';

type Props = ChoiceProps<ShapesPlayDeck, Choices>;

export function MenuFields(props: Props): VNode {
  const { say } = usePlay();
  const { choices, onChange } = props;
  const deck = asDrawn(props.deck, choices);
  return (
    <>
      <Options
        legend={say(SETUP.game)}
        look="games bare"
        options={gamesOf(deck)}
        chosen={choices.game}
        content={(game) => (
          <>
            <span class="sample">
              <Scene game={game} deck={deck} />
            </span>
            <span class="name">
              <Caption words={say(GAME_NAMES[game])} /> <small>{`${SHAPES_RULES.ages[game]}+`}</small>
            </span>
            {game === choices.game && <Tick />}
          </>
        )}
        onChoose={(game) => onChange({ ...choices, game })}
      />
      <ChosenCount {...props} />
    </>
  );
}

/** Says that some cards are left out, and offers to bring them back. */
function ChosenCount({ deck, choices, onChange }: Props): VNode | null {
  const { say } = usePlay();
  const count = chosenCards(deck, choices).length;
  if (count === deck.cards.length) return null;
  return (
    <div class="chosen-count">
      <p role="status">{say(SHAPES_PLAY.chosen({ count, all: deck.cards.length }))}</p>
      <GlyphButton
        look="pill"
        glyph="cards"
        words={SHAPES_PLAY.useAll}
        onTap={() => onChange({ ...choices, difficulties: [], categories: [], cards: [] })}
      />
    </div>
  );
}

export function SettingsFields(props: Props): VNode {
  const { say } = usePlay();
  const { choices, onChange } = props;
  const deck = asDrawn(props.deck, choices);
  // A large deck's pictures are drawn only when they are asked for.
  const [showsCards, showCards] = useState(false);
  const used = deck.categories.filter(({ id }) => deck.cards.some(({ answers }) => answers.category === id));
  // Changing a difficulty or a category begins the choice of single pictures anew, since it may hide some of them.
  const narrow = (changed: Partial<Choices>): void => onChange({ ...choices, ...changed, cards: [] });
  return (
    <>
      <Options
        legend={say(SHAPES_PLAY.colours)}
        options={[false, true]}
        chosen={choices.patterns ?? deck.patterns}
        content={(patterns) => (
          <>
            <Art id={`${patterns ? deck.patternedArt : props.deck.art}pink-circle`} />
            {say(patterns ? SHAPES_PLAY.withPatterns : SHAPES_PLAY.plain)}
          </>
        )}
        onChoose={(patterns) => onChange({ ...choices, patterns })}
      />
      <Toggles
        legend={SHAPES_PLAY.difficulties}
        options={DIFFICULTIES}
        chosen={choices.difficulties}
        content={(difficulty) => say(DIFFICULTY_NAMES[difficulty])}
        onChange={(difficulties) => narrow({ difficulties })}
      />
      {used.length > 1 && (
        <Toggles
          legend={SHAPES_PLAY.categories}
          look="tiles"
          options={used.map(({ id }) => id)}
          chosen={choices.categories}
          content={(pick) => optionOf({ game: 'category', deck, pick }).content}
          onChange={(categories) => narrow({ categories })}
        />
      )}
      <details onToggle={({ currentTarget }) => showCards(currentTarget.open)}>
        <summary>{say(SHAPES_PLAY.pictures)}</summary>
        {showsCards && (
          <Toggles
            legend={SHAPES_PLAY.pictures}
            look="tiles bare"
            options={chosenIds(deck, { ...choices, cards: [] })}
            chosen={choices.cards}
            content={(id) => (
              <>
                <Picture card={cardWithId(deck, id)} deck={deck} />
                <Caption words={say(nameOf(cardWithId(deck, id)))} />
              </>
            )}
            onChange={(cards) => onChange({ ...choices, cards })}
          />
        )}
      </details>
      <ChosenCount {...props} />
    </>
  );
}
