import type { Ref } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Point } from '../../engine/core/geometry.ts';

const STEP_MS = 260;

export function placedAt([x, y]: Point): { transform: string } {
  return { transform: `translate(${x}px, ${y}px)` };
}

/** After each round, walks every `.figure` of a drawing through its spots, unless the device asks for less motion. */
export function useWalks(round: number, spotsOf: (seat: number) => readonly Point[]): Ref<SVGSVGElement> {
  const drawing = useRef<SVGSVGElement>(null);
  useLayoutEffect(() => {
    if (round === 0 || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    drawing.current?.querySelectorAll('.figure').forEach((figure, seat) => {
      const spots = spotsOf(seat);
      figure.animate(spots.map(placedAt), { duration: spots.length * STEP_MS, delay: STEP_MS, fill: 'backwards' });
    });
  }, [round]);
  return drawing;
}
