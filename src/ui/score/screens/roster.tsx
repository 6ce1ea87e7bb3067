import type { VNode } from 'preact';
import { cyclic } from '../../../engine/core/list.ts';
import type { Named } from '../../../engine/language/named.ts';
import type { PageDeck } from '../../../engine/score/page-data.ts';
import { Art, Button, nameOf } from '../components.tsx';
import { usePage } from '../context.ts';
import { SETUP } from '../words.ts';

const LONGEST_NAME = 30;

interface Props {
  readonly typed: readonly string[];
  /** The names as they will be written in the log. */
  readonly players: readonly string[];
  readonly limits: { readonly least: number; readonly most: number };
  readonly deck: PageDeck;
  /** Given when the players have figures. */
  readonly figures?: readonly Named[];
  onRemove(seat: number): void;
}

/** All the figures in the order of the seats. The chosen ones come first. */
export function figuresInOrder(figures: readonly Named[], chosen: readonly string[] = []): Named[] {
  return [...new Set([...chosen.flatMap((id) => figures.find((figure) => figure.id === id) ?? []), ...figures])];
}

/** The players' names and figures. They are remembered as they are typed. */
export function Roster({ typed, players, limits, deck, figures, onRemove }: Props): VNode {
  const { say, session } = usePage();
  const heroes = figuresInOrder(figures ?? [], session.preferences.heroes);
  const ids = heroes.map(({ id }) => id);
  /** Gives this seat the deck's next figure. Whoever had that figure gets this seat's old one. */
  function swapFigure(seat: number, all: readonly Named[]): void {
    const own = cyclic(ids, seat);
    const next = cyclic(all, all.findIndex(({ id }) => id === own) + 1).id;
    session.prefer({ heroes: ids.with(ids.indexOf(next), own).with(seat, next) });
  }
  function drop(seat: number): void {
    const chosen = figures ? ids : session.preferences.heroes;
    session.prefer({ players: typed.toSpliced(seat, 1), heroes: chosen?.toSpliced(seat, 1) });
    onRemove(seat);
  }
  return (
    <fieldset class="roster">
      <legend>{say(SETUP.players)}</legend>
      {players.map((player, seat) => (
        <div key={seat}>
          {figures && (
            <Button
              look="tile thumb"
              label={SETUP.figure({ player, hero: nameOf(cyclic(heroes, seat)) })}
              onTap={() => swapFigure(seat, figures)}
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
            label={SETUP.drop({ player })}
            disabled={players.length <= limits.least}
            icon="cross"
            onTap={() => drop(seat)}
          />
        </div>
      ))}
      {players.length < limits.most && (
        <Button icon="plus" words={SETUP.add} onTap={() => session.prefer({ players: [...typed, ''] })} />
      )}
      {figures && <p class="hint">{say(SETUP.figures)}</p>}
    </fieldset>
  );
}
