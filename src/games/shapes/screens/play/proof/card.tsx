import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { joined } from '../../../../../engine/language/messages.ts';
import { usePlay } from '../../../../../ui/play/context.ts';
import { prefersStillness, useClock } from '../../../../../ui/play/device.ts';
import { Glyph } from '../../../../../ui/play/glyph.tsx';
import type { CardProps } from '../../../../../ui/play/question.ts';
import { nameOf } from '../../../../../ui/score/components.tsx';
import type { Figure } from '../../../picture/figure.ts';
import { namesOfDeck } from '../../../rules/log/names.ts';
import { drawShape, type PageShape, shapesOn } from '../../picture.tsx';
import { SHAPES_PLAY } from '../words.ts';
import { flightAt, inFlight, timingOf } from './flight.ts';
import { combinationOf } from './layout.ts';
import { type ProofOf, type Stop, stopsOf } from './stops.tsx';

/** In the example, the picture is seen whole for this long before it comes apart by itself. */
const EXAMPLE_WAIT_MS = 1100;

interface Props extends CardProps, ProofOf {
  /** Called when the answer can be seen, or the proof has been skipped. */
  onProved?(): void;
}

/**
 * A picture that comes apart once it is answered. In the example it does so by itself, and stays apart until then. A
 * tap skips the proof, and another shows it again.
 */
export function ProvingCard({ stage, onTap, onProved, ...proof }: Props): VNode {
  const { say, lang } = usePlay();
  const { game, deck, card, answer, pick } = proof;
  const isAsking = stage === 'asking';
  const shapes = useMemo(() => shapesOn(card), [card]);
  const stops = useMemo(() => (isAsking ? [] : stopsOf(proof, shapes)), [isAsking, shapes, deck, answer, pick]);
  const timing = timingOf(Math.max(1, stops.length));
  const until = { asking: 0, example: timing.leaving, answered: timing.end }[stage];
  const [time, setTime] = useClock(stage === 'example' ? -EXAMPLE_WAIT_MS : 0, until);
  const isRunning = time < until;
  const isProved = time >= timing.proved;
  useEffect(() => (isAsking ? setTime(0) : undefined), [isAsking]);
  useEffect(() => (isProved ? onProved?.() : undefined), [isProved]);

  // A screen reader is told what others see: what the picture is of, or else its shapes in no helpful order.
  const label = useMemo(() => {
    const seen = game === 'category' ? [] : shapes.map((shape) => namesOfDeck(deck).name(combinationOf(shape)));
    return say(joined(', ', [nameOf(card), ...seen]));
  }, [shapes, lang]);
  const tap = isRunning ? () => setTime(until) : (onTap ?? (isAsking ? undefined : () => setTime(0)));
  const tapWords = isRunning ? SHAPES_PLAY.skipProof : onTap ? undefined : SHAPES_PLAY.proofAgain;
  return (
    <div class="picture-card" data-card={card.id}>
      <svg viewBox="0 0 1000 1000" role="img" aria-label={label}>
        <Frame shapes={shapes} stops={stops} time={time} deck={deck} />
      </svg>
      {tap && (
        <button
          type="button"
          class="veil"
          aria-label={tapWords && say(tapWords)}
          // Without words it only repeats the button that goes on.
          aria-hidden={tapWords ? undefined : true}
          tabIndex={tapWords ? undefined : -1}
          onClick={tap}
        >
          {stage === 'answered' && !isRunning && !onTap && <Glyph name="again" />}
        </button>
      )}
    </div>
  );
}

interface FrameProps extends Pick<ProofOf, 'deck'> {
  readonly shapes: readonly PageShape[];
  readonly stops: readonly Stop[];
  readonly time: number;
}

/** The proof at one moment. On a device that asks for less motion, the shapes arrive without flying. */
function Frame({ shapes, stops, time, deck }: FrameProps): VNode {
  const isStill = useMemo(prefersStillness, []);
  const { flight, share: flown } = stops.length > 0 ? flightAt(time, stops.length) : { flight: 0, share: 0 };
  const share = isStill ? Math.ceil(flown) : flown;
  const [from, to] = [stops[flight - 1], stops[flight]];
  const picture = shapes.map(({ figure }) => figure);
  const figures = inFlight(from?.figures ?? picture, to?.figures ?? picture, share, !to);
  const landed = share === 1 ? to : undefined;
  return (
    <>
      <g opacity={to ? 1 : 1 - share}>{to ? to.kept : share < 1 && from?.kept}</g>
      <g opacity={1 - share}>{share < 1 && !to?.kept && from?.ground}</g>
      <g opacity={share}>{share > 0 && to?.ground}</g>
      <g class="found">{landed?.under}</g>
      <g class="shapes">
        {shapes.map(({ colour }, index) => drawShape({ colour, figure: figures[index] as Figure }, deck))}
      </g>
      <g class="found">{landed?.over}</g>
    </>
  );
}
