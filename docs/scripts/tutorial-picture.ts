import { readFileSync } from 'node:fs';
import { parseYaml } from '../../src/engine/formats/yaml.ts';
import type { Frame } from '../../src/engine/scene/frame.ts';
import { TEAL } from '../../src/engine/scene/style.ts';
import { arrow, pieceOnTable } from '../../src/games/common/illustration.ts';
import type { PlayableCard } from '../../src/games/shapes/deck/deck.ts';
import { contentOf } from '../../src/games/shapes/deck/readers/yaml/card-reader.ts';
import { mendsOf } from '../../src/games/shapes/edit/fix/mends.ts';
import { countsOf, type Picture } from '../../src/games/shapes/picture/picture.ts';
import { answersOf } from '../../src/games/shapes/rules/answers.ts';
import { BUILT_IN_NAMES } from '../../src/games/shapes/rules/names.ts';
import { assetPath } from '../../src/node/package-path.ts';
import { kit, onTable } from './shapes-pictures.ts';

/** The chick as the tutorial's own text has it: begun, finished, and fixed. */
export function tutorialPicture(): Frame {
  const blocks = [...readFileSync(assetPath('docs', 'tutorial.md'), 'utf8').matchAll(/```yaml\n(.*?)```/gs)].map(
    ([, text]) => text,
  );
  const after = (count: number): Picture =>
    contentOf(parseYaml({ name: 'chick.yaml', bytes: Buffer.from(blocks.slice(0, count).join('')) }), BUILT_IN_NAMES)
      .picture;
  const drawn = after(2);
  const fixed = mendsOf(drawn)[0]?.picture ?? drawn;
  const bird = kit.deck.cards.find(({ category }) => category?.id === 'birds') as PlayableCard;
  const stages = [after(1), drawn, fixed, fixed].map((picture, index) => {
    const card = kit.pictureCard({
      ...bird,
      id: 'chick',
      name: 'Chick',
      picture,
      answers: answersOf(countsOf(picture), kit.deck.settings.points),
    });
    const x = 46 + index * 98;
    return [
      pieceOnTable(card, index < 3 ? 'front' : 'back', 80, { x, y: 46 }),
      index > 0 &&
        arrow(
          [
            [x - 55, 46],
            [x - 43, 46],
          ],
          TEAL,
          1,
        ),
    ];
  });
  return onTable({ width: 386, height: 92 }, stages);
}
