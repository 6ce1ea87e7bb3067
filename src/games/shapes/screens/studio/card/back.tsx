import type { VNode } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import type { Size } from '../../../../../engine/core/geometry.ts';
import type { Name } from '../../../../../engine/language/language.ts';
import { toSvg } from '../../../../../engine/render/svg.ts';
import { group } from '../../../../../engine/scene/draw.ts';
import type { Drawing } from '../../../../../engine/scene/frame.ts';
import { useDeck, useStudio } from '../../../../../ui/studio/contract.ts';
import { Art } from '../../../../../ui/studio/editing.tsx';
import { findCategory, type ShapesSettings } from '../../../deck/settings.ts';
import { backPainter } from '../../../print/cards/back.ts';
import type { Answers } from '../../../rules/answers.ts';
import type { Combination } from '../../../rules/features.ts';
import { useEmblem } from '../use-emblem.ts';
import { CARD_SCREEN } from './words.ts';

interface Props {
  readonly name: Name;
  readonly artist?: string;
  /** The category as it is written in the card's file. */
  readonly category: string;
  readonly answers: Answers;
  readonly settings: ShapesSettings;
}

/**
 * The card's back as it is printed. Its background is a separate image that is reused, since a new one takes a browser
 * 30 ms.
 */
export function Back({ name, artist, category: typed, answers, settings }: Props): VNode {
  const { say } = useStudio();
  const { lang } = useDeck().deck;
  const { palette, card: size, names } = settings;
  const { missing, unique, points } = answers;
  const drawBack = useMemo(() => backPainter(size, { palette, patterns: false, ink: 'full' }, lang), [settings, lang]);
  const category = findCategory(settings, typed);
  const emblem = useEmblem(category, lang.say(category?.name ?? '?'), [category]);
  const [ground, ...pieces] = useMemo(
    () => drawBack({ name: lang.say(name), artist }, answers, emblem, 0).children,
    [drawBack, emblem, lang.say(name), artist, missing, unique, JSON.stringify(points)],
  );
  const nameOf = (answer: Combination | null) => (answer ? names.name(answer) : CARD_SCREEN.undecided);
  return (
    <div class="card-back">
      <Art
        alt={say(CARD_SCREEN.backSays({ missing: nameOf(missing), unique: nameOf(unique) }))}
        draw={() => ({ ...size, content: group(ground) })}
        inputs={[ground]}
      />
      <div aria-hidden="true">
        {pieces.map((piece, index) => (
          <Piece key={index} size={size} drawing={piece} />
        ))}
      </div>
    </div>
  );
}

/**
 * One answer, or the name. `backPainter` reuses the artwork of an answer that has not changed, so its SVG is not made
 * again.
 */
function Piece({ size, drawing }: { size: Size; drawing: Drawing }): VNode {
  const idPrefix = `${useId()}-`;
  const artwork = drawing.kind === 'group' ? drawing.children[0] : drawing;
  const markup = useMemo(() => toSvg({ ...size, content: drawing }, { idPrefix, places: 2 }), [artwork]);
  return <div class="piece" dangerouslySetInnerHTML={{ __html: markup }} />;
}
