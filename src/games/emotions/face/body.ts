import { mix, WHITE } from '../../../engine/core/colour.ts';
import { apply, chain, heading, type Matrix, type Point, polar, reflection } from '../../../engine/core/geometry.ts';
import { at, group, path } from '../../../engine/scene/draw.ts';
import type { Drawing } from '../../../engine/scene/frame.ts';
import { INK } from '../../../engine/scene/style.ts';
import type { Face } from '../rules/faces.ts';
import { CAST, type Child } from './cast.ts';
import { drawHand } from './hands.ts';
import { capsule, FINE, merged, outlined, patch, stroke } from './pen.ts';
import { type Arm, LEANS, POSES } from './poses.ts';

const NECK_PIT = 25;
const SHOULDER_X = 16;
/** An elbow nearer to the middle than this leaves no gap between arm and trunk, so a line is drawn to separate them. */
const ELBOW_OUT = 25;
/** The waist stays below the edge of the picture, however the body sways. */
const WAIST = 60;

/** The trunk, the upper arms and the neck: all that lies behind the head. */
export function drawTrunk({ look, lean, hands }: Face): Drawing {
  const { skin, shirt, trim } = CAST[look];
  const { shoulders } = LEANS[lean];
  const trunk = `M-17 ${WAIST}V${shoulders - 5.6}L-7 ${NECK_PIT - 2}H7L17 ${shoulders - 5.6}V${WAIST}Z`;
  const elbows = POSES[hands].map(({ elbow: [x, y] }, index) => ({ side: index === 0 ? -1 : 1, x, y }));
  const upperArms = elbows.map(({ side, x, y }) => capsule([side * SHOULDER_X, shoulders], [side * x, y], 5.8, 4.8));
  return group(
    merged([trunk, ...upperArms], shirt),
    elbows.map(({ side, x }) => x < ELBOW_OUT && stroke(`M${side * 16} ${shoulders + 9}L${side * 17} ${WAIST}`, FINE)),
    path(`M-6.6 10V${NECK_PIT - 2}Q0 ${NECK_PIT + 8} 6.6 ${NECK_PIT - 2}V10Z`, outlined(mix(skin, INK, 0.1))),
    at({ y: NECK_PIT }, trim),
  );
}

function forearm({ elbow, hand }: Arm, { skin, shirt }: Child, head: Matrix, shoulder: Point): Drawing | undefined {
  if (!hand) return undefined;
  const wrist = hand.onHead ? apply(head, hand.wrist) : hand.wrist;
  const tilt = hand.onHead ? heading(apply(head, [0, 0]), apply(head, [1, 0])) : 0;
  const back = heading(wrist, elbow);
  const angle = hand.angle + tilt;
  // The cuff's angle lies between that of the forearm and that of the hand.
  const cuff = heading([0, 0], polar(polar([0, 0], 1, back), 2, angle + 90));
  const cuffEnd = (side: number): Point => polar(polar(wrist, 1.2, cuff), 3.2, cuff + side);
  return group(
    path(capsule(elbow, polar(wrist, 3.6, back), 5.4, 4.4), outlined(shirt)),
    path(capsule(elbow, polar(elbow, 3, heading(elbow, shoulder)), 4.7), patch(shirt)),
    at({ x: wrist[0], y: wrist[1], rotate: angle, flip: hand.turned, scale: hand.scale }, drawHand(hand.shape)(skin)),
    path(capsule(cuffEnd(90), cuffEnd(-90), 1.7), outlined(mix(shirt, WHITE, 0.55), 1)),
  );
}

/** The forearms and hands, which lie in front of the head. `head` is the transform that places the head. */
export function drawForearms({ look, lean, hands }: Face, head: Matrix): Drawing {
  const [left, right] = POSES[hands];
  const shoulder: Point = [SHOULDER_X, LEANS[lean].shoulders];
  const mirroredHead = chain(reflection(0), head, reflection(0));
  return group(
    at({ flip: true }, forearm(left, CAST[look], mirroredHead, shoulder)),
    forearm(right, CAST[look], head, shoulder),
  );
}
