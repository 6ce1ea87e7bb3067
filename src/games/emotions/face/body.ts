import { mix, WHITE } from '../../../core/colour.ts';
import { apply, chain, type Matrix, type Point, polar, reflection } from '../../../core/geometry.ts';
import type { Face } from '../../../rules/faces.ts';
import { at, group, path } from '../../../scene/draw.ts';
import type { Drawing } from '../../../scene/frame.ts';
import { INK } from '../../../scene/style.ts';
import { CAST, type Child } from './cast.ts';
import { drawHand } from './hands.ts';
import { capsule, FINE, heading, merged, outlined, paired, stroke } from './pen.ts';
import { type Arm, LEANS, POSES } from './poses.ts';

const NECK_PIT = 25;
const SHOULDER_X = 16;
/** Below the edge of the picture, however the body sways. */
const WAIST = 60;

/** The trunk, the upper arms and the neck: all that lies behind the head. */
export function drawTrunk({ look, lean, hands }: Face): Drawing {
  const { skin, shirt, trim } = CAST[look];
  const { shoulders } = LEANS[lean];
  const top = shoulders - 5.6;
  const trunk = `M-18 ${WAIST}V${top + 1}L-7 ${NECK_PIT - 2}H7L18 ${top + 1}V${WAIST}Z`;
  const upperArms = POSES[hands].map(({ elbow: [x, y] }, index) => {
    const side = index === 0 ? -1 : 1;
    return capsule([side * SHOULDER_X, shoulders], [side * x, y], 5.8, 5);
  });
  return group(
    merged([trunk, ...upperArms], shirt),
    paired(stroke(`M16 ${shoulders + 8}L17.4 ${WAIST}`, FINE)),
    path(`M-6.6 10V${NECK_PIT - 2}Q0 ${NECK_PIT + 8} 6.6 ${NECK_PIT - 2}V10Z`, outlined(mix(skin, INK, 0.1))),
    at({ y: NECK_PIT }, trim),
  );
}

function forearm({ elbow, hand }: Arm, { skin, shirt }: Child, head: Matrix): Drawing | undefined {
  if (!hand) return undefined;
  const wrist = hand.onHead ? apply(head, hand.wrist) : hand.wrist;
  const tilt = hand.onHead ? heading(apply(head, [0, 0]), apply(head, [1, 0])) : 0;
  const back = heading(wrist, elbow);
  const cuff: Point = polar(wrist, 1.2, back);
  return group(
    path(capsule(elbow, polar(wrist, 3.6, back), 5.4, 4.4), outlined(shirt)),
    at(
      { x: wrist[0], y: wrist[1], rotate: hand.angle + tilt, flip: hand.turned, scale: hand.scale },
      drawHand(hand.shape, skin),
    ),
    path(capsule(polar(cuff, 3.2, back + 90), polar(cuff, 3.2, back - 90), 1.7), outlined(mix(shirt, WHITE, 0.55), 1)),
  );
}

/** The forearms and hands, which lie in front. `head` is where the head stands. */
export function drawForearms({ look, hands }: Face, head: Matrix): Drawing {
  const [left, right] = POSES[hands];
  const mirroredHead = chain(reflection(0), head, reflection(0));
  return group(at({ flip: true }, forearm(left, CAST[look], mirroredHead)), forearm(right, CAST[look], head));
}
