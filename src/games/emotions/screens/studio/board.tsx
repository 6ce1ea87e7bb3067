import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { range } from '../../../../engine/core/list.ts';
import { isError } from '../../../../engine/core/problem.ts';
import { capitalised } from '../../../../engine/core/strings.ts';
import type { Text } from '../../../../engine/language/language.ts';
import { withDefaults } from '../../../../engine/print/options.ts';
import { at } from '../../../../engine/scene/draw.ts';
import { NUNITO_ONLY } from '../../../../engine/scene/fonts.ts';
import { centredBold, label } from '../../../../engine/scene/text.ts';
import { useDeck, useStudio } from '../../../../ui/studio/contract.ts';
import { Dialog } from '../../../../ui/studio/controls.tsx';
import { Art, Unopened } from '../../../../ui/studio/editing.tsx';
import { STUDIO } from '../../../../ui/studio/words.ts';
import { problemsOfFile } from '../../edit/files.ts';
import { modeIcon, STAR_ICON } from '../../print/art/icons/index.ts';
import { boardPiece } from '../../print/board/index.ts';
import { BOARD_SIZE, siteOf } from '../../print/board/layout.ts';
import type { Kit } from '../../print/kit.ts';
import { HOUSES, type House, houseAt, isStarred, MODES, type Mode, PATHS } from '../../rules/board.ts';
import { MODE_NAMES, PATH_NAMES, SPECIAL_NAMES } from '../../rules/words.ts';
import { emotionsIn, useSaver } from './deck.ts';
import { EMOTIONS_STUDIO } from './words.ts';

function houseName({ path, number }: House): Text {
  return (lang) => capitalised(lang.say(EMOTIONS_STUDIO.house({ path: PATH_NAMES[path], n: number })));
}

function modeName(mode?: Mode): Text {
  if (!mode) return EMOTIONS_STUDIO.noMode;
  return isStarred(mode) ? EMOTIONS_STUDIO.starred({ mode: MODE_NAMES[mode] }) : MODE_NAMES[mode];
}

function ModeArt({ mode }: { mode?: Mode }): VNode {
  const none = label(NUNITO_ONLY, '–', [0, 0], centredBold(60));
  const star = mode && isStarred(mode) && at({ x: 38, y: -38, scale: 0.36 }, STAR_ICON);
  return (
    <Art
      draw={() => ({ width: 120, height: 120, content: at({ x: 60, y: 60 }, mode ? modeIcon(mode) : none, star) })}
      inputs={[mode]}
    />
  );
}

export function BoardScreen(): VNode {
  const { say, tell } = useStudio();
  const { deck: open } = useDeck();
  // The Enthusiasts' board has both paths and every mode.
  const kit: Kit = { deck: emotionsIn(open), options: { ...withDefaults({}), lang: open.lang }, level: 'enthusiast' };
  const { save } = useSaver('board');
  const [chosen, choose] = useState<House>();
  const { board } = kit.deck;
  const errors = problemsOfFile(kit.deck, 'board').filter(isError);
  if (errors.length > 0) return <Unopened problems={errors} />;

  const button = (house: House): VNode => {
    const { path, number, mode, special } = house;
    const { x, y, width, height } = siteOf(path, number).plot;
    const across = (mm: number): string => `${(100 * mm) / BOARD_SIZE.width}%`;
    const down = (mm: number): string => `${(100 * mm) / BOARD_SIZE.height}%`;
    const name = say(
      EMOTIONS_STUDIO.houseWith({ house: houseName(house), mode: special ? SPECIAL_NAMES[special] : modeName(mode) }),
    );
    return (
      <button
        key={`${path} ${number}`}
        type="button"
        aria-label={name}
        title={name}
        style={{ left: across(x), top: down(y), width: across(width), height: down(height) }}
        onClick={() => (special ? tell(EMOTIONS_STUDIO.special({ special: SPECIAL_NAMES[special] })) : choose(house))}
      />
    );
  };
  const pick = ({ path, number }: House, mode?: Mode): void => {
    save(() => [{ set: [path, String(number)], value: mode }]);
    choose(undefined);
  };
  return (
    <div class="board-screen stack">
      <div>
        <h1>{say(EMOTIONS_STUDIO.board)}</h1>
        <p class="hint">{say(EMOTIONS_STUDIO.boardIs)}</p>
      </div>
      <div class="houses">
        <Art
          draw={() => ({ ...BOARD_SIZE, content: boardPiece(kit).front.draw(0) })}
          inputs={[kit.deck, kit.options.lang]}
        />
        {PATHS.flatMap((path) => range(HOUSES).map((index) => button(houseAt(board, kit.level, path, index + 1))))}
      </div>
      {chosen && (
        <Dialog title={houseName(chosen)} close={STUDIO.close} onClose={() => choose(undefined)}>
          <div class="pictured">
            {[undefined, ...MODES].map((mode) => (
              <button
                key={mode ?? ''}
                type="button"
                aria-pressed={mode === chosen.mode}
                onClick={() => pick(chosen, mode)}
              >
                <ModeArt mode={mode} />
                {say(modeName(mode))}
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </div>
  );
}
