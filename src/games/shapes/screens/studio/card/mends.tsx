import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { collectingProblems } from '../../../../../engine/core/problem.ts';
import { useStudio } from '../../../../../ui/studio/contract.ts';
import { Dialog } from '../../../../../ui/studio/controls.tsx';
import { STUDIO } from '../../../../../ui/studio/words.ts';
import { applyMend } from '../../../edit/editor/actions.ts';
import { type Mend, mendsOf } from '../../../edit/fix/mends.ts';
import type { Shape } from '../../../picture/picture.ts';
import { combine } from '../../../rules/features.ts';
import type { CardEditor } from './editor.ts';
import { Outlines, StillPicture } from './figures.tsx';
import { CARD_SCREEN } from './words.ts';

/** The dialog of "Make it playable". */
export function Mends({ editor, onClose }: { editor: CardEditor; onClose(): void }): VNode {
  const { say } = useStudio();
  const { scene, settings, names } = editor;
  // The search fails on a card with too many colourings, and then no mends are offered.
  const mends = useMemo(() => collectingProblems([], () => mendsOf(scene.picture)) ?? [], [scene]);
  const nameOf = ({ colour, figure }: Shape): string => say(names.name(combine(colour, figure.kind)));
  const choice = (mend: Mend, key: number): VNode => {
    const { picture, recolour, remove, add } = mend;
    const changed = picture.flatMap(({ origin }, index) =>
      recolour.has(origin) || index >= picture.length - add.length ? index : [],
    );
    const gone = scene.picture.flatMap(({ origin }, index) => (remove.includes(origin) ? index : []));
    const repainted = scene.picture.flatMap((shape) => {
      const colour = recolour.get(shape.origin);
      return colour ? `${nameOf(shape)} → ${nameOf({ ...shape, colour })}` : [];
    });
    const changes = [
      [CARD_SCREEN.recolours, repainted],
      [CARD_SCREEN.adds, picture.slice(picture.length - add.length).map(nameOf)],
      [CARD_SCREEN.removes, gone.map((index) => nameOf(scene.picture[index] as Shape))],
    ] as const;
    const choose = (): void => {
      editor.save(applyMend(scene, mend));
      onClose();
    };
    return (
      <button key={key} type="button" class="button" onClick={choose}>
        <StillPicture picture={picture} palette={settings.palette} marked={changed}>
          <Outlines picture={scene.picture} shapes={gone} look="lit twins" />
        </StillPicture>
        <span>
          {key === 0 && <em>{say(CARD_SCREEN.recommended)}</em>}
          {changes
            .filter(([, shapes]) => shapes.length > 0)
            .map(([words, shapes], index) => (
              <span key={index}>
                {say(words({ count: shapes.length }))} <small>{[...new Set(shapes)].join(', ')}</small>
              </span>
            ))}
        </span>
      </button>
    );
  };
  return (
    <Dialog title={CARD_SCREEN.chooseMend} close={STUDIO.close} onClose={onClose}>
      <p>{say(mends.length > 0 ? CARD_SCREEN.mendsMarked : CARD_SCREEN.noMend)}</p>
      <div class="card-mends">{mends.map(choice)}</div>
    </Dialog>
  );
}
