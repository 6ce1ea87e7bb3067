// Home is painted before the engine is loaded, so it imports nothing that reads or draws a deck. What needs the engine is
// a link to another screen, or one of the `EngineScreens`.

import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { assets } from '../../../engine/assets.ts';
import { GENERATOR } from '../../../engine/core/generator.ts';
import { readText } from '../../../engine/files.ts';
import type { Text } from '../../../engine/language/language.ts';
import { TALLY_PAGE } from '../../../engine/score/page-data.ts';
import { Icon, type IconName } from '../../icon.tsx';
import { chooseFiles } from '../../user-files.ts';
import { useStudio } from '../contract.ts';
import { COVERS_FILE, type Cover, type CoverCard } from '../covers.ts';
import type { EngineScreens } from '../engine-screens.ts';
import { useDroppedFiles } from '../hooks.ts';
import { linkTo, type Route } from '../state/route.ts';
import { HOME, STUDIO } from '../words.ts';
import { MainArea } from './main-area.tsx';

interface Props {
  readonly route: Route;
  readonly languageMenu: VNode;
  /** Whether the score page lies beside this one. */
  readonly site?: boolean;
  /** Undefined at the first paint. */
  readonly engine?: EngineScreens;
}

export function Home({ route, languageMenu, site, engine }: Props): VNode {
  const { say } = useStudio();
  const covers = useMemo((): Cover[] => JSON.parse(readText(assets().files, COVERS_FILE)), []);
  const scoring = route.screen === 'score';
  return (
    <>
      <header class="top">
        <a class="brand" href={linkTo({})}>
          {scoring ? (
            <Icon name="home" />
          ) : (
            <svg viewBox="0 0 16 16" aria-hidden="true">
              <path d="M8 0l5 8H3z" fill="#1f6fc4" />
              <circle cx="4" cy="12.4" r="3.6" fill="#f2679f" />
              <path d="M9 9h7v7H9z" fill="#ffc928" />
            </svg>
          )}
          {scoring ? say(STUDIO.home) : GENERATOR}
        </a>
        {!scoring && languageMenu}
      </header>
      {scoring ? (
        <MainArea screen="score" look="framed">
          {engine ? <engine.BuiltInScore /> : <h1 class="waiting">{say(STUDIO.loading)}</h1>}
        </MainArea>
      ) : (
        <MainArea screen="home" look="home stack">
          <div class="welcome">
            <h1>{say(HOME.heading)}</h1>
            <p>{say(HOME.lead)}</p>
          </div>
          <div class="games">
            {covers.map((cover) => (
              <GameCover key={cover.deck} {...cover} />
            ))}
          </div>
          <OtherWays site={site} engine={engine} />
          {engine && <engine.MyDecks />}
        </MainArea>
      )}
    </>
  );
}

function GameCover({ deck, game, title, summary, audience, canPlay, cards }: Cover): VNode {
  const { say } = useStudio();
  return (
    <section class="cover" data-game={game} data-deck={deck}>
      <div class="fan">
        {cards.map((card, index) => (
          <Card key={index} {...card} />
        ))}
      </div>
      <h2>{say(title)}</h2>
      <div>
        <p>{say(summary)}</p>
        <p>
          <b>{say(audience)}</b>
        </p>
      </div>
      <div class="buttons">
        {canPlay && (
          <a class="button main play" href={linkTo({ deck, screen: 'play' })}>
            <Icon name="play" />
            {say(HOME.play({ game: title }))}
          </a>
        )}
        <a class={canPlay ? 'button' : 'button main'} href={linkTo({ deck, screen: 'print' })}>
          <Icon name="print" />
          {say(HOME.print({ game: title }))}
        </a>
        <a class="button" href={linkTo({ deck })}>
          {say(HOME.look)}
        </a>
      </div>
    </section>
  );
}

function Card({ width, height, file }: CoverCard): VNode {
  const path = useStudio().say(file);
  const address = useMemo(() => `data:image/svg+xml,${encodeURIComponent(readText(assets().files, path))}`, [path]);
  return (
    <span class="picture" style={{ aspectRatio: `${width} / ${height}` }}>
      <img src={address} alt="" draggable={false} />
    </span>
  );
}

function OtherWays({ site, engine }: Pick<Props, 'site' | 'engine'>): VNode {
  const { say } = useStudio();
  const [making, setMaking] = useState(false);
  const [zip, setZip] = useState<File>();
  const openZip = ([file]: File[]): void => setZip(file);
  const dropping = useDroppedFiles(openZip);
  const face = (icon: IconName, label: Text, hint: Text): VNode => (
    <>
      <Icon name={icon} />
      <b>{say(label)}</b>
      <small>{say(hint)}</small>
    </>
  );
  return (
    <div class="ways">
      <button type="button" class="panel" onClick={() => setMaking(true)}>
        {face('pencil', HOME.make, HOME.makeHint)}
      </button>
      <a class="panel" href={site ? TALLY_PAGE : linkTo({ screen: 'score' })}>
        {face('cup', STUDIO.keepScore, HOME.scoreHint)}
      </a>
      <button type="button" class="panel" onClick={() => chooseFiles(['zip', 'html']).then(openZip)}>
        {face('open', HOME.open, HOME.openHint)}
      </button>
      {dropping && <p class="dropping">{say(HOME.open)}</p>}
      {engine && making && <engine.NewDeck onClose={() => setMaking(false)} />}
      {engine && zip && <engine.OpenZip file={zip} onClose={() => setZip(undefined)} />}
    </div>
  );
}
