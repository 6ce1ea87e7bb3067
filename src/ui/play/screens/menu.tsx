import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { range } from '../../../engine/core/list.ts';
import { CreditLine } from '../../credit.tsx';
import { Options } from '../../options.tsx';
import { SETUP, TALLY } from '../../score/words.ts';
import { usePlay } from '../context.ts';
import type { Way } from '../contract.ts';
import { Dialog, GlyphButton, SoundButton, useFocus } from '../controls.tsx';
import { isPhone } from '../device.ts';
import { Glyph } from '../glyph.tsx';
import { mascotName } from '../mascots.tsx';
import { PLAY } from '../words.ts';
import { HowMany } from './how-many.tsx';
import { Settings } from './settings.tsx';

/** The numbers of players that a way has room for on this screen. */
function playerCounts({ players }: Way): number[] {
  return players ? range((isPhone() ? players.mostOnPhone : players.most) + 1).slice(players.least) : [];
}

/** Everything here has a default, so one tap on a way begins a game. */
export function Menu(): VNode {
  const { say, session } = usePlay();
  const { deck, decks, screens, choices, unfinished } = session;
  const heading = useFocus<HTMLHeadingElement>();
  const [hasSettings, showSettings] = useState(false);
  const [counting, setCounting] = useState<Way>();
  const [replacing, setReplacing] = useState<Way>();
  const obstacle = screens.obstacle(deck, choices);
  const begin = (way: Way, count = 0): void =>
    session.begin(
      way,
      range(count).map((seat) => say(mascotName(seat))),
    );
  const choose = (way: Way): void => {
    setReplacing(undefined);
    const counts = playerCounts(way);
    if (counts.length > 1) setCounting(way);
    else begin(way, counts[0]);
  };
  return (
    <main class="menu">
      <div class="bar">
        <h1 ref={heading} tabIndex={-1}>
          {say(deck.title)}
        </h1>
        {unfinished && (
          <GlyphButton look="pill go" glyph="play" words={PLAY.goOn} onTap={() => session.open(unfinished)} />
        )}
        <SoundButton />
        <GlyphButton glyph="settings" words={PLAY.settings} onTap={() => showSettings(true)} />
      </div>
      {decks.length > 1 && <Decks />}
      <screens.MenuFields deck={deck} choices={choices} onChange={(changed) => session.choose(changed)} />
      {session.hasLostGame && <p class="notice">{say(PLAY.cannotGoOn)}</p>}
      {obstacle && <p class="notice">{say(obstacle)}</p>}
      <div class="ways">
        {screens.ways.map((way) => (
          <button
            key={way.id}
            type="button"
            class="way"
            data-way={way.id}
            disabled={!!obstacle}
            onClick={() => (unfinished?.way.hasPoints?.(unfinished.progress) ? setReplacing(way) : choose(way))}
          >
            <way.Emblem />
            <span>
              <b>{say(way.name)}</b> <small>{say(way.hint)}</small>
            </span>
            <span class="knob go">
              <Glyph name="play" />
            </span>
          </button>
        ))}
      </div>
      <CreditLine credit={deck.credit} say={say} />
      {hasSettings && <Settings onClose={() => showSettings(false)} />}
      {replacing && unfinished && (
        <Dialog title={PLAY.waitingAsk} onClose={() => setReplacing(undefined)}>
          <div class="pills">
            <GlyphButton look="pill go" glyph="play" words={PLAY.goOn} onTap={() => session.open(unfinished)} />
            <GlyphButton look="pill" glyph="again" words={TALLY.newGame} onTap={() => choose(replacing)} />
          </div>
        </Dialog>
      )}
      {counting && (
        <HowMany
          title={PLAY.howManyPlayers}
          counts={playerCounts(counting)}
          onChoose={(count) => begin(counting, count)}
          onClose={() => setCounting(undefined)}
        />
      )}
    </main>
  );
}

function Decks(): VNode {
  const { say, session } = usePlay();
  return (
    <Options
      legend={say(SETUP.deck)}
      look="decks bare"
      options={session.decks}
      chosen={session.deck}
      content={(deck) => {
        const { Cover } = session.screensOf(deck);
        return (
          <>
            <span class="cover">
              <Cover deck={deck} />
            </span>
            {say(deck.title)}
          </>
        );
      }}
      onChoose={(deck) => session.chooseDeck(deck)}
    />
  );
}
