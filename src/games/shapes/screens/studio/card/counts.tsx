import type { VNode } from 'preact';
import type { Name } from '../../../../../engine/language/language.ts';
import { useStudio } from '../../../../../ui/studio/contract.ts';
import type { ShapesSettings } from '../../../deck/settings.ts';
import { shapesOf } from '../../../edit/coach.ts';
import { countsOf, type Picture } from '../../../picture/picture.ts';
import { answersOf } from '../../../rules/answers.ts';
import { COLOURS, type Combination, combine, type Feature, SHAPES } from '../../../rules/features.ts';
import { Back } from './back.tsx';
import { ShapeIcon } from './figures.tsx';
import { CARD_SCREEN } from './words.ts';

interface Props {
  readonly name: Name;
  readonly category: string;
  readonly picture: Picture;
  readonly settings: ShapesSettings;
  light(shapes?: readonly number[]): void;
}

/** The 3 × 3 counts, and the back that they make. */
export function Counts({ name, category, picture, settings, light }: Props): VNode {
  const { say } = useStudio();

  const { palette, printedNames: names } = settings;
  const answers = answersOf(countsOf(picture), settings.points);

  const cell = (thing: Combination | Feature, look: string): VNode => {
    const shapes = shapesOf(picture, thing);
    return (
      <td key={thing}>
        <button
          type="button"
          class={look}
          aria-label={say(CARD_SCREEN.count({ shape: names.name(thing), count: shapes.length }))}
          onPointerEnter={() => light(shapes)}
          onPointerLeave={({ pointerType }) => pointerType !== 'touch' && light()}
          onFocus={() => light(shapes)}
          onBlur={() => light()}
        >
          {shapes.length}
        </button>
      </td>
    );
  };
  const total = (feature: Feature): VNode =>
    cell(feature, answers.points[feature] === null && picture.length > 0 ? 'sum tied' : 'sum');
  const heading = (feature: Feature, icon: VNode, scope: 'row' | 'col'): VNode => (
    <th key={feature} scope={scope}>
      {icon}
      <span class="unseen">{say(names.name(feature))}</span>
    </th>
  );
  return (
    <section class="card-counts panel" aria-label={say(CARD_SCREEN.back)}>
      <table>
        <caption class="unseen">{say(CARD_SCREEN.counts)}</caption>
        <thead>
          <tr>
            <td />
            {SHAPES.map((shape) => heading(shape, <ShapeIcon kind={shape} />, 'col'))}
            <th scope="col">{say(CARD_SCREEN.total)}</th>
          </tr>
        </thead>
        <tbody>
          {COLOURS.map((colour) => (
            <tr key={colour}>
              {heading(colour, <ShapeIcon kind="paint" fill={palette[colour]} />, 'row')}
              {SHAPES.map((shape) => combine(colour, shape)).map((each) =>
                cell(each, answers.counts[each] < 2 ? 'rare' : ''),
              )}
              {total(colour)}
            </tr>
          ))}
          <tr>
            <th scope="row">{say(CARD_SCREEN.total)}</th>
            {SHAPES.map(total)}
            <td>
              <b>{picture.length}</b>
            </td>
          </tr>
        </tbody>
      </table>
      <figure>
        <Back name={name} category={category} answers={answers} settings={settings} />
        <figcaption>{say(CARD_SCREEN.backCaption)}</figcaption>
      </figure>
      <p class="hint">{say(CARD_SCREEN.rule)}</p>
    </section>
  );
}
