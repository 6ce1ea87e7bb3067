import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { STUDIO_COMMAND } from '../../../engine/studio/words.ts';
import { useStudio } from '../contract.ts';

interface MainAreaProps {
  /** A new one is a new screen, which starts at its top and with its heading in focus. */
  readonly screen: string;
  readonly title?: string;
  /** Gives the page its colours. */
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
