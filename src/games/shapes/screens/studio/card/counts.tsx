import type { ComponentChildren, VNode } from 'preact';
import type { Name } from '../../../../../engine/language/language.ts';
import { useStudio } from '../../../../../ui/studio/contract.ts';
import type { ShapesSettings } from '../../../deck/settings.ts';
import { countsOf, type Picture, shapesOf } from '../../../picture/picture.ts';
import { answersOf } from '../../../rules/answers.ts';
import { type Combination, type Feature, isColour } from '../../../rules/features.ts';
import { CountsTable } from '../counts-table.tsx';
import { Back } from './back.tsx';
import { ShapeIcon } from './figures.tsx';
import { CARD_SCREEN } from './words.ts';

interface Props {
  readonly name: Name;
  readonly artist?: string;
  readonly category: string;
  readonly picture: Picture;
  readonly settings: ShapesSettings;
  highlight(shapes?: readonly number[]): void;
}

/** The 3 × 3 counts, and the back that they make. */
export function Counts({ name, artist, category, picture, settings, highlight }: Props): VNode {
  const { say } = useStudio();
  const { palette, names } = settings;
  const answers = answersOf(countsOf(picture), settings.points);

  const cell = (thing: Combination | Feature, count: number): VNode => (
    <button
      type="button"
      aria-label={say(CARD_SCREEN.count({ shape: names.name(thing), count }))}
      onPointerEnter={() => highlight(shapesOf(picture, thing))}
      onPointerLeave={({ pointerType }) => pointerType !== 'touch' && highlight()}
      onFocus={() => highlight(shapesOf(picture, thing))}
      onBlur={() => highlight()}
    >
      {count}
    </button>
  );
  const heading = (feature?: Feature): ComponentChildren =>
    feature ? (
      <>
        {isColour(feature) ? <ShapeIcon kind="paint" fill={palette[feature]} /> : <ShapeIcon kind={feature} />}
        <span class="unseen">{say(names.name(feature))}</span>
      </>
    ) : (
      say(CARD_SCREEN.total)
    );
  return (
    <section class="card-counts panel" aria-label={say(CARD_SCREEN.back)}>
      <CountsTable label={CARD_SCREEN.counts} answers={answers} heading={heading} cell={cell} />
      <figure>
        <Back name={name} artist={artist} category={category} answers={answers} settings={settings} />
        <figcaption>{say(CARD_SCREEN.backCaption)}</figcaption>
      </figure>
      <p class="hint">{say(CARD_SCREEN.rule)}</p>
    </section>
  );
}
