import { useEffect, useRef } from 'preact/hooks';

type Listeners = { readonly [Type in keyof WindowEventMap]?: (event: WindowEventMap[Type]) => void };

/** Listens on the whole window while the component is shown, always with the listeners of its last drawing. */
export function useWindowEvents(listeners: Listeners): void {
  const latest = useRef(listeners);
  latest.current = listeners;
  useEffect(() => {
    const stop = new AbortController();
    for (const type of Object.keys(listeners) as (keyof Listeners)[])
      addEventListener(type, (event) => latest.current[type]?.(event as never), stop);
    return () => stop.abort();
  }, []);
}
