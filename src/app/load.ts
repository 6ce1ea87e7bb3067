import { Failure, fail, type Problem } from '../core/problem.ts';
import { draftProblems, pictureProblems } from '../deck/card-problems.ts';
import type { EmotionsDeck } from '../deck/emotions-deck.ts';
import { readSettings, type Settings } from '../deck/settings.ts';
import { readShapesDeck, type ShapesDeck, type Steps } from '../deck/shapes-deck.ts';
import type { DeckSource } from '../deck/source.ts';
import { USAGE } from '../i18n/usage.ts';
import { builtInDeck } from './locate.ts';
import { type ReadAhead, readingAhead, SHARED_SHAPES } from './read-ahead.ts';

export type Deck = ShapesDeck | EmotionsDeck;

export function loadSettings(source: DeckSource): Settings {
  return readSettings(source, builtInDeck);
}

/** For a command, `what`, that has no meaning for another game. */
export function loadShapesSettings(source: DeckSource, what: string): Settings {
  const settings = loadSettings(source);
  if (settings.game !== 'shapes') fail('usage', USAGE.wrongGame({ what, wanted: 'shapes', deck: source.name }));
  return settings;
}

/** Reads and checks a whole deck. It fails only if the deck's settings cannot be read, or a limit is passed. */
export async function loadDeck(source: DeckSource): Promise<Deck> {
  const settings = loadSettings(source);
  const ahead = readingAhead(source);
  if (settings.game === 'shapes')
    return readShapesDeck(source, settings, undefined, ahead && stepsWith(ahead)).finally(ahead?.stop);
  const { readEmotionsDeck } = await import('../deck/emotions-reader.ts');
  return readEmotionsDeck(source, builtInDeck('emotions'), settings);
}

/** While the other thread is at work, each card is checked as soon as it is read, so that the two share both steps. */
function stepsWith(ahead: ReadAhead): Steps {
  const checked = new WeakMap<object, readonly Problem[]>();
  let shapes = 0;
  return {
    drafts({ name }, read) {
      const ready = ahead.take(name);
      const drafts = ready ? [ready.draft] : read();
      for (const draft of drafts) {
        // Past `SHARED_SHAPES`, checking waits as usual, so that a deck that is too large is refused at once.
        shapes += draft.content?.picture.length ?? 0;
        if (draft.content && (ready || shapes < SHARED_SHAPES))
          checked.set(draft.content.picture, ready?.problems ?? draftProblems(draft));
      }
      return drafts;
    },
    pictureProblems: (picture, counts, place) => [...(checked.get(picture) ?? pictureProblems(picture, counts, place))],
  };
}

/** Problems that say which deck's folder their files are in, for showing them where that is not plain. */
export function rooted(problems: readonly Problem[], { root, builtIn }: DeckSource): Problem[] {
  return problems.map((problem) => (builtIn || problem.file === undefined ? problem : { root, ...problem }));
}

/** Runs `work`. If it fails, its problems are rooted in the deck. */
export async function withinDeck<T>(source: DeckSource, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (thrown) {
    throw thrown instanceof Failure ? new Failure(rooted(thrown.problems, source)) : thrown;
  }
}
