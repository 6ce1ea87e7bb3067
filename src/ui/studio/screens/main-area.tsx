import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { STUDIO_COMMAND } from '../../../engine/studio/words.ts';
import { useStudio } from '../contract.ts';

interface MainAreaProps {
  /** Identifies the screen. When it changes, the page scrolls to the top and the heading takes the focus. */
  readonly screen: string;
  readonly title?: string;
  /** The id of the game whose colours the page takes. */
  readonly game?: string;
  readonly look?: string;
  readonly children: ComponentChildren;
}

export function MainArea({ screen, title, game = '', look, children }: MainAreaProps): VNode {
  const main = useRef<HTMLElement>(null);
  const pageTitle = useStudio().say(STUDIO_COMMAND.title);
  useLayoutEffect(() => {
    document.documentElement.dataset.game = game;
    document.title = title ? `${title} · ${pageTitle}` : pageTitle;
  });
  useLayoutEffect(() => scrollTo(0, 0), [screen]);
  useEffect(() => {
    const heading = main.current?.querySelector('h1');
    if (!heading || main.current?.contains(document.activeElement)) return;
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
  }, [screen]);
  return (
    <main ref={main} class={look}>
      {children}
    </main>
  );
}
