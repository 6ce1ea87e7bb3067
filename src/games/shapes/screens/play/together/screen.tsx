import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { joined } from '../../../../../engine/language/messages.ts';
import { winnersLine } from '../../../../../engine/score/explain.ts';
import { usePlay } from '../../../../../ui/play/context.ts';
import type { WayProps } from '../../../../../ui/play/contract.ts';
import {
  GlyphButton,
  keepFocus,
  LeaveButton,
  SoundButton,
  TimeLimit,
  useFocus,
} from '../../../../../ui/play/controls.tsx';
import { keysFor, NEXT_KEYS, useKeys } from '../../../../../ui/play/device.ts';
import { TurningCard } from '../../../../../ui/play/emblems.tsx';
import { Glyph } from '../../../../../ui/play/glyph.tsx';
import { NO_PICK } from '../../../../../ui/play/question.ts';
import { End, PlayAgainButton, Podium } from '../../../../../ui/play/screens/end.tsx';
import { useSpeech, useTune } from '../../../../../ui/play/sound.ts';
import { PLAY } from '../../../../../ui/play/words.ts';
import { exportLog } from '../../../../../ui/score/state/files.ts';
import { SAVING } from '../../../../../ui/score/words.ts';
import type { ShapesPlayDeck } from '../../../report/play-deck.ts';
import { explainShapes } from '../../../rules/log/explain.ts';
import { SHAPES_EVENTS } from '../../../rules/log/words.ts';
import { pointsOf } from '../../../rules/scoring.ts';
import { cardWithId, rightPicks } from '../cards.ts';
import { asDrawn, type Choices } from '../choices.ts';
import { ProvingCard } from '../proof/card.tsx';
import { questionAbout } from '../question.tsx';
import { SHAPES_PLAY } from '../words.ts';
import { cardShown, lastTurn, movedOn, stateAtDraw, type Together, turnedOver } from './game.ts';
import { Pad } from './pad.tsx';

/** The pads wait this long after a picture is drawn, so that a touch meant for the last round takes no card. */
const DEAL_MS = 450;

type Props = WayProps<ShapesPlayDeck, Choices, Together>;

export function TogetherScreen(props: Props): VNode {
  const game = props.progress;
  if (game.stage === 'over') return <TogetherEnd game={game} />;
  return <Table key={cardShown(game)} {...props} deck={asDrawn(props.deck, props.choices)} />;
}

/** One round: the picture in the middle, and a pad for each player. */
function Table({ deck, progress: game, change }: Props): VNode {
  const { say } = usePlay();
  const { log, stage, picks } = game;
  const { table, box } = stateAtDraw(game);
  const card = cardWithId(deck, cardShown(game));
  const question = questionAbout(card, log.game, deck, table);
  const [isDealt, setDealt] = useState(stage !== 'asking');
  const [isProved, setProved] = useState(false);
  const hasResult = stage === 'answered' && isProved;
  useEffect(() => {
    const timer = setTimeout(() => setDealt(true), DEAL_MS);
    return () => clearTimeout(timer);
  }, []);

  const held = picks.filter((pick) => pick !== null).length;
  const next = (): void => change(movedOn);
  const turnOver = (): void => change((now) => turnedOver(now, deck));
  const asking = joined(' ', [stage === 'example' && PLAY.example, question.words]);
  const words = hasResult ? question.explanation(NO_PICK) : asking;
  const events = hasResult ? lastTurn(game).events.map((event) => explainShapes(event, deck)) : [];
  const heading = useFocus<HTMLHeadingElement>(hasResult);
  useTune(hasResult ? 'right' : held > 0 ? 'take' : undefined, held);
  useSpeech(words);
  useKeys(stage === 'asking' ? {} : keysFor(NEXT_KEYS, next));
  return (
    <main class="together" data-players={picks.length} onMouseDown={keepFocus}>
      <h1 key={hasResult} ref={heading} class="unseen" tabIndex={-1}>
        {say(joined(' ', [words, ...events]))}
      </h1>
      <div class="middle">
        <div class="tools">
          <LeaveButton />
          <SoundButton />
        </div>
        <div class="card-space">
          <ProvingCard
            stage={stage === 'over' ? 'answered' : stage}
            game={log.game}
            deck={deck}
            card={card}
            answer={rightPicks(log.game, card, deck, table)[0]}
            onProved={() => setProved(true)}
          />
          {stage === 'asking' && <TimeLimit onUp={turnOver} />}
        </div>
        <div class="tools">
          <p class="in-box" role="img" aria-label={say(SHAPES_PLAY.inBox({ count: box }))}>
            <Glyph name="cards" />
            {box}
          </p>
          {stage === 'asking' ? (
            <GlyphButton glyph={<TurningCard />} words={PLAY.show} disabled={held === 0} onTap={turnOver} />
          ) : (
            <GlyphButton glyph="next" words={PLAY.next} disabled={stage === 'answered' && !isProved} onTap={next} />
          )}
        </div>
      </div>
      {picks.map((_, seat) => (
        <Pad
          key={seat}
          words={hasResult ? words : question.words}
          {...{ seat, game, deck, question, isDealt, hasResult, change }}
        />
      ))}
    </main>
  );
}

function TogetherEnd({ game }: { game: Together }): VNode {
  const { log } = game;
  const { state, events } = lastTurn(game);
  const actions = (
    <>
      <PlayAgainButton />
      <GlyphButton look="pill" glyph="save" words={SAVING.asFile} onTap={() => exportLog(log)} />
    </>
  );
  const isByCards = events.some((event) => event.type === 'end' && event.byCards);
  return (
    <End title={winnersLine(state.winners)} detail={isByCards ? SHAPES_EVENTS.byCards : undefined} actions={actions}>
      <Podium
        points={state.piles.map((pile) => pointsOf(log.game, pile))}
        winners={state.winners.map((player) => log.players.indexOf(player))}
      />
    </End>
  );
}
