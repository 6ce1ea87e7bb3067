import { WHITE } from '../../../../engine/core/colour.ts';
import { netPiece } from '../../../../engine/print/net-piece.ts';
import { netArea } from '../../../../engine/print/nets.ts';
import { turnFor } from '../../../../engine/print/packing.ts';
import type { Part } from '../../../../engine/print/piece.ts';
import { reusable } from '../../../../engine/scene/draw.ts';
import { assemblyPage } from '../../../common/steps.ts';
import { STEP_COLOURS } from '../art/style.ts';
import { boardPiece } from '../board/index.ts';
import { BOARD_SIZE } from '../board/layout.ts';
import type { Kit } from '../kit.ts';
import { standNets } from './nets.ts';
import { traySteps } from './steps.ts';
import { TRAY } from './words.ts';

/** The board's stand: its tray, wings and ledge. */
export function trayPart(kit: Kit): Part {
  const { lang } = kit.options;
  return {
    name: 'tray',
    title: TRAY.part,
    form: 'nets',
    pieces: () =>
      Object.entries(standNets(lang)).map(([name, net]) =>
        netPiece(name === 'tray' ? name : `tray-${name}`, 'tray', net, WHITE),
      ),
    instructions(area) {
      const tiled = !turnFor(BOARD_SIZE, netArea(kit.options));
      const steps = traySteps(standNets(lang), reusable(boardPiece(kit).front.draw(0)), tiled);
      return assemblyPage({ title: TRAY.title, note: TRAY.note, steps, colours: STEP_COLOURS }, area, lang);
    },
  };
}
