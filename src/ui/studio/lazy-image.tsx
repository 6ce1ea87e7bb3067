import type { RefObject, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Size } from '../../engine/core/geometry.ts';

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
  /** Changes whenever the drawing does. */
  readonly drawing: string;
  readonly alt: string;
  /** Gives its SVG. */
  draw(): Promise<string | undefined>;
}

/** A drawing that is asked for only when it comes near the screen. The last one stays until the next is there. */
export function LazyImage({ drawing, alt, width, height, draw }: LazyImageProps): VNode {
  const element = useRef<HTMLSpanElement>(null);
  const near = useNear(element);
  const [shown, setShown] = useState<{ drawing: string; url: string }>();
  useEffect(() => {
    if (!near || shown?.drawing === drawing) return;
    let wanted = true;
    void draw().then(
      (svg) =>
        wanted && svg && setShown({ drawing, url: URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' })) }),
    );
    return () => {
      wanted = false;
    };
  }, [near, drawing]);
  useEffect(() => () => shown && URL.revokeObjectURL(shown.url), [shown]);
  return (
    <span ref={element} class="picture" style={{ aspectRatio: `${width} / ${height}` }}>
      {shown ? <img src={shown.url} alt={alt} draggable={false} /> : <span class="unseen">{alt}</span>}
    </span>
  );
}
