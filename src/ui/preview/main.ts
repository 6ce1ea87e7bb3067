// The page's script. The server makes all the HTML, and this puts it in place without moving what is on screen.
import type { Update } from '../../engine/preview/update.ts';

const FOCUSABLE = 'a, button, input';

/** Cards off screen catch up so many at a time, with a pause in which the page can paint. */
const CATCH_UP = { cards: 12, pauseMs: 50, afterMs: 300 };

const fragments = new Map<string, { readonly element: HTMLElement; html: string }>();
/** The new HTML of cards that were off screen when it came. */
const waiting = new Map<string, string>();
let catchingUp: ReturnType<typeof setTimeout> | undefined;
let updates: EventSource | undefined;

function byId(id: string): HTMLElement {
  return document.getElementById(id) as HTMLElement;
}

function isInView(element: Element): boolean {
  const { top, bottom, height } = element.getBoundingClientRect();
  return height > 0 && bottom > 0 && top < innerHeight;
}

/** An element that is there already stays, so that it keeps its place and the keyboard's. */
function setFragment(id: string, html: string): void {
  waiting.delete(id);
  const known = fragments.get(id);
  if (known?.html === html) return;
  const template = document.createElement('template');
  template.innerHTML = html;
  const fresh = template.content.firstElementChild as HTMLElement;
  if (!known) return void fragments.set(id, { element: fresh, html });
  const { element } = known;
  const controls = (): HTMLElement[] => [...element.querySelectorAll<HTMLElement>(FOCUSABLE)];
  const focused = controls().indexOf(document.activeElement as HTMLElement);
  known.html = html;
  element.className = fresh.className;
  element.replaceChildren(...fresh.childNodes);
  controls()[focused]?.focus({ preventScroll: true });
}

function arrange(slots: Update['slots']): void {
  const wanted = new Set(Object.values(slots).flat());
  for (const [id, { element }] of fragments) {
    if (wanted.has(id)) continue;
    element.remove();
    fragments.delete(id);
    waiting.delete(id);
  }
  for (const [slot, ids] of Object.entries(slots)) {
    const parent = byId(slot);
    let next = parent.firstElementChild;
    for (const element of ids.flatMap((id) => fragments.get(id)?.element ?? [])) {
      if (element === next) next = element.nextElementSibling;
      else parent.insertBefore(element, next);
    }
  }
}

/** Makes a change, and scrolls so that the first card on screen that outlasts it stays where it was. */
function keepingPlace(change: () => void): void {
  const seen = scrollY > 0 ? [...document.querySelectorAll('main .tile')].filter(isInView) : [];
  const tops = seen.map((tile) => ({ tile, top: tile.getBoundingClientRect().top }));
  change();
  const anchor = tops.find(({ tile }) => tile.getBoundingClientRect().height > 0);
  if (anchor) scrollBy(0, anchor.tile.getBoundingClientRect().top - anchor.top);
}

/** A lazy picture would wait for the next frame before it began to load. */
function loadAtOnce(id: string): void {
  for (const image of fragments.get(id)?.element.querySelectorAll('img') ?? []) image.loading = 'eager';
}

function updateOnScreen(): void {
  const seen = [...waiting].filter(([id]) => isInView(byId(id)));
  if (seen.length === 0) return;
  keepingPlace(() => {
    for (const [id, html] of seen) {
      setFragment(id, html);
      loadAtOnce(id);
    }
  });
}

function catchUpAfter(delay: number): void {
  clearTimeout(catchingUp);
  if (waiting.size === 0) return;
  catchingUp = setTimeout(() => {
    keepingPlace(() => {
      for (const [id, html] of [...waiting].slice(0, CATCH_UP.cards)) setFragment(id, html);
    });
    catchUpAfter(CATCH_UP.pauseMs);
  }, delay);
}

/** Rings the saved card. If it is off screen, a copy comes up in the corner, so that the page need not move. */
function showSaved(id = ''): void {
  const tile = fragments.get(id)?.element;
  const corner = byId('saved');
  corner.hidden = !tile || isInView(tile.querySelector('.sides') ?? tile);
  for (const other of document.querySelectorAll('.tile.saved')) other.classList.remove('saved');
  if (!tile) return;
  loadAtOnce(id);
  const copy = tile.cloneNode(true) as HTMLElement;
  copy.removeAttribute('id');
  tile.classList.add('saved');
  byId('saved-card').replaceChildren(...(corner.hidden ? [] : [copy]));
  byId('saved-link').setAttribute('href', `#${tile.id}`);
}

/** A card whose classes change cannot, since they decide whether the filter shows it. */
function canWait(id: string, html: string): boolean {
  const known = fragments.get(id);
  const openingTag = (text: string): string => text.slice(0, text.indexOf('>'));
  return Boolean(known?.element.classList.contains('tile') && openingTag(known.html) === openingTag(html));
}

function apply(update: Update): void {
  const isFirst = fragments.size === 0;
  document.documentElement.lang = update.lang;
  document.title = update.title;
  keepingPlace(() => {
    document.body.className = update.classes;
    for (const { id, html } of update.fragments) {
      if (id !== update.saved && canWait(id, html)) waiting.set(id, html);
      else setFragment(id, html);
    }
    arrange(update.slots);
  });
  updateOnScreen();
  catchUpAfter(CATCH_UP.afterMs);
  byId('offline').hidden = true;
  if (isFirst) document.getElementById(location.hash.slice(1))?.scrollIntoView();
  if (update.saved || update.fragments.length > 0) showSaved(update.saved);
}

/** A browser keeps only six connections to one server, so a tab that is out of sight gives up its own. */
function connect(): void {
  updates?.close();
  if (document.hidden && fragments.size > 0) return;
  updates = new EventSource('/updates');
  updates.onmessage = ({ data }) => apply(JSON.parse(data));
  updates.onerror = () => document.getElementById('offline')?.removeAttribute('hidden');
}

document.addEventListener('visibilitychange', connect);
document.addEventListener('scroll', updateOnScreen);
document.addEventListener('click', ({ target }) => {
  if ((target as Element).closest('#saved a, #saved button')) byId('saved').hidden = true;
  // A link may lead to something that the filter hides.
  if ((target as Element).closest('nav a, #saved a')) (byId('only') as HTMLInputElement).checked = false;
});
document.addEventListener('keydown', ({ key }) => {
  if (key === 'Escape') byId('saved').hidden = true;
});
connect();
