import type { RefObject, VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Size } from '../../engine/core/geometry.ts';

/** A drawing that is just off the screen waits this long, so that the visible ones are drawn first. */
const ON_SCREEN_FIRST_MS = 200;

const watchers = new WeakMap<Element, (near: boolean) => void>();
let observer: IntersectionObserver | undefined;

/** Whether an element is on screen, or nearly. */
export function useNear(element: RefObject<Element | null>): boolean {
  const [near, setNear] = useState(false);
  useEffect(() => {
    const { current } = element;
    if (!current) return;
    observer ??= new IntersectionObserver(
      (entries) => {
        for (const { target, isIntersecting } of entries) watchers.get(target)?.(isIntersecting);
      },
      { rootMargin: '250px' },
    );
    watchers.set(current, setNear);
    observer.observe(current);
    return () => observer?.unobserve(current);
  }, []);
  return near;
}

interface LazyImageProps extends Size {
  /** A key that changes whenever the drawing does. */
  readonly drawing: string;
  readonly alt: string;
  /** Draws the image, and returns its URL. */
  draw(): Promise<string | undefined>;
}

/** An image that is drawn only when it comes near the screen. The old image stays until a new one is ready. */
export function LazyImage({ drawing, alt, width, height, draw }: LazyImageProps): VNode {
  const element = useRef<HTMLSpanElement>(null);
  const near = useNear(element);
  const [shown, setShown] = useState<{ drawing: string; url: string }>();
  useLayoutEffect(() => {
    if (!near || shown?.drawing === drawing) return;
    let wanted = true;
    const load = async (): Promise<void> => {
      const url = wanted && (await draw());
      if (wanted && url) setShown({ drawing, url });
    };
    const { top = 0, bottom = 0 } = element.current?.getBoundingClientRect() ?? {};
    if (bottom >= 0 && top <= innerHeight) void load();
    else setTimeout(load, ON_SCREEN_FIRST_MS);
    return () => {
      wanted = false;
    };
  }, [near, drawing]);
  return (
    <span ref={element} class="picture" style={{ aspectRatio: `${width} / ${height}` }}>
      {shown ? <img src={shown.url} alt={alt} draggable={false} /> : <span class="unseen">{alt}</span>}
    </span>
  );
}
