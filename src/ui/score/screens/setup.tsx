import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { FORMAT_VERSION } from '../../../engine/core/generator.ts';
import { cyclic, range } from '../../../engine/core/list.ts';
import type { PageDeck } from '../../../engine/score/page-data.ts';
import { ownerOf } from '../../../engine/score/read-log.ts';
import { CreditLine } from '../../credit.tsx';
import { Options } from '../../options.tsx';
import { Button, Languages, Screen } from '../components.tsx';
import { showColoursOf, usePage } from '../context.ts';
import type { Screens } from '../contract.ts';
import type { Session } from '../state/session.ts';
import { SETUP, TALLY } from '../words.ts';
import { figuresInOrder, Roster } from './roster.tsx';
import { Import, leaveGame, SavedGames } from './saved-games.tsx';

const USUAL_PLAYERS = 3;

function usualForm({ id, setup }: Screens, session: Session): unknown {
  const last = session.save?.log;
  return setup.usual(last && session.screensOf(last).id === id ? last : undefined, session.preferences);
}

export function Setup(): VNode {
  const page = usePage();
  const { say, show, decks, session } = page;
  const { save, preferences } = session;
  const offered = session.games.filter(({ id }) => decks.some(({ game }) => game === id));
  const variants = offered.flatMap(({ referee }) => Object.keys(referee.variants));
  const [variant, setVariant] = useState(variants.find((each) => each === save?.log.game) ?? cyclic(variants, 0));
  const [chosenDeck, setDeck] = useState(save && session.deckFor(save));
  const [forms, setForms] = useState(() => new Map(offered.map((game) => [game.id, usualForm(game, session)])));
  const { id, setup } = ownerOf(variant, offered);
  const form = forms.get(id);
  const fitting = decks.filter(({ game }) => game === id);
  const deck = fitting.find((each) => each === chosenDeck) ?? cyclic(fitting, 0);
  useLayoutEffect(() => showColoursOf(deck), [deck]);

  const { players: limits, figures } = setup;
  const seats = Math.min(limits.most, Math.max(limits.least, preferences.players?.length ?? USUAL_PLAYERS));
  const typed = range(seats).map((seat) => preferences.players?.[seat] ?? '');
  const players = typed.map((name, seat) => name.normalize('NFC').trim() || say(SETUP.player({ n: seat + 1 })));
  const twice = players.find((player, seat) => players.indexOf(player) < seat);
  function removeSeat(seat: number): void {
    const without = ({ id, setup }: Screens): unknown => setup.withoutSeat?.(forms.get(id), seat) ?? forms.get(id);
    setForms(new Map(offered.map((game) => [game.id, without(game)])));
  }
  const start = (): void =>
    leaveGame(page, () => {
      const empty = { version: FORMAT_VERSION, game: variant, players, rounds: [] };
      const { log, draft, remember } = setup.begin(empty, form, deck);
      const heroes =
        figures &&
        figuresInOrder(figures, preferences.heroes)
          .slice(0, seats)
          .map((figure) => figure.id);
      if (remember) session.prefer(remember);
      session.start({ deck: deck.name, log, heroes, drafts: draft ? [draft] : [] });
    });

  return (
    <Screen
      title={TALLY.newGame}
      actions={
        <>
          {twice !== undefined && (
            <p class="notice" role="alert">
              {say(SETUP.twice({ player: twice }))}
            </p>
          )}
          {save && <Button words={TALLY.cancel} onTap={() => show('game')} />}
          <Button look="button main" disabled={twice !== undefined} words={SETUP.start} onTap={start} />
        </>
      }
    >
      <Languages />
      {variants.length > 1 && (
        <Options
          legend={say(SETUP.game)}
          look="games"
          options={variants}
          chosen={variant}
          onChoose={(each) => setVariant(each)}
          content={(each) => <Variant variant={each} decks={[deck, ...decks]} />}
        />
      )}
      {fitting.length > 1 && (
        <Options
          legend={say(SETUP.deck)}
          options={fitting}
          chosen={deck}
          content={({ title, name }) => <span class="line">{`${say(title)} (${name})`}</span>}
          onChoose={(each) => setDeck(each)}
        />
      )}
      <CreditLine credit={deck.credit} say={say} />
      <Roster typed={typed} players={players} limits={limits} deck={deck} figures={figures} onRemove={removeSeat} />
      <setup.Fields
        variant={variant}
        deck={deck}
        form={form}
        players={players}
        onChange={(own) => setForms(new Map(forms).set(id, own))}
      />
      {!save && <Import />}
      {!save && <SavedGames />}
    </Screen>
  );
}

/** A variant's emblem, name and hint. The emblem comes from the first of `decks` that is for the variant's game. */
function Variant({ variant, decks }: { variant: string; decks: readonly PageDeck[] }): VNode {
  const { say, session } = usePage();
  const { id, referee, setup } = ownerOf(variant, session.games);
  return (
    <>
      <setup.Emblem variant={variant} deck={decks.find(({ game }) => game === id) as PageDeck} />
      <span>
        <b>{say(referee.variants[variant] ?? variant)}</b> <small>{say(setup.hints[variant] ?? '')}</small>
      </span>
    </>
  );
}
