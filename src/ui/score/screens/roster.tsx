import type { VNode } from 'preact';
import { cyclic } from '../../../engine/core/list.ts';
import type { EmotionsPageDeck } from '../../../engine/score/page-data.ts';
import { heroesInOrder } from '../../../games/emotions/screens/game.ts';
import { usePage } from '../page.ts';
import { Art, Button, Icon, nameOf } from '../parts.tsx';
import { SETUP } from '../words.ts';

const LONGEST_NAME = 30;

interface Props {
  readonly typed: readonly string[];
  /** As they will stand in the log. */
  readonly players: readonly string[];
  readonly limits: { readonly least: number; readonly most: number };
  /** Given when the players have figures. */
  readonly deck?: EmotionsPageDeck;
}

/** The players' names and figures. They are remembered as they are typed. */
export function Roster({ typed, players, limits, deck }: Props): VNode {
  const { say, session } = usePage();
  const heroes = deck ? heroesInOrder(deck, session.preferences.heroes) : [];
  const ids = heroes.map(({ id }) => id);
  /** Takes the deck's next figure, and leaves one's own to whoever had that. */
  function swapFigure(seat: number, all: EmotionsPageDeck['heroes']): void {
    const own = cyclic(ids, seat);
    const next = cyclic(all, all.findIndex(({ id }) => id === own) + 1).id;
    session.prefer({ heroes: ids.with(ids.indexOf(next), own).with(seat, next) });
  }
  const drop = (seat: number): void =>
    session.prefer({ players: typed.toSpliced(seat, 1), heroes: session.preferences.heroes?.toSpliced(seat, 1) });
  return (
    <fieldset class="roster">
      <legend>{say(SETUP.players)}</legend>
      {players.map((player, seat) => (
        <div key={seat}>
          {deck && (
            <Button
              look="tile thumb"
              label={say(SETUP.figure({ player, hero: nameOf(cyclic(heroes, seat)) }))}
              onTap={() => swapFigure(seat, deck.heroes)}
            >
              <Art id={deck.art + cyclic(ids, seat)} />
            </Button>
          )}
          <input
            type="text"
            autocomplete="off"
            autocapitalize="words"
            spellcheck={false}
            maxLength={LONGEST_NAME}
            aria-label={say(SETUP.player({ n: seat + 1 }))}
            placeholder={say(SETUP.player({ n: seat + 1 }))}
            value={typed[seat]}
            onInput={({ currentTarget }) => session.prefer({ players: typed.with(seat, currentTarget.value) })}
          />
          <Button
            look="button square"
            label={say(SETUP.drop({ player }))}
            disabled={players.length <= limits.least}
            onTap={() => drop(seat)}
          >
            <Icon name="cross" />
          </Button>
        </div>
      ))}
      {players.length < limits.most && (
        <Button onTap={() => session.prefer({ players: [...typed, ''] })}>
          <Icon name="plus" />
          {say(SETUP.add)}
        </Button>
      )}
      {deck && <p class="hint">{say(SETUP.figures)}</p>}
    </fieldset>
  );
}
