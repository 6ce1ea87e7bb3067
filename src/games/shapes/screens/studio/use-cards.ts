// A deck's pictures, names and categories, read by the page itself. No picture is checked, which keeps it quick.

import { useEffect, useState } from 'preact/hooks';
import { memoizeWeakly } from '../../../../engine/core/list.ts';
import type { DeckSource } from '../../../../engine/deck/source.ts';
import { type OpenDeck, useDeck } from '../../../../ui/studio/contract.ts';
import { readShapesDeck, type ShapesDeck, UNCHECKED } from '../../deck/deck.ts';
import type { Draft } from '../../deck/readers/yaml/card-reader.ts';
import { shapesSettings } from '../../deck/settings.ts';

const NO_SETTINGS = {};

/** The cards that have been read, by the bytes of deck.yaml, the bytes of their file, and its name. */
const draftsUnder = memoizeWeakly((_settings: object) =>
  memoizeWeakly((_bytes: Uint8Array) => new Map<string, Promise<readonly Draft[]>>()),
);
const readings = new WeakMap<DeckSource, Promise<ShapesDeck>>();

/** Reads only the files that have changed since the last time. */
export function readUnchecked({ source, settings }: Pick<OpenDeck, 'source' | 'settings'>): Promise<ShapesDeck> {
  const read = async (): Promise<ShapesDeck> => {
    const draftsOf = draftsUnder(source.settingsFile ? source.read(source.settingsFile).bytes : NO_SETTINGS);
    return readShapesDeck(source, shapesSettings(settings), source.files(), {
      ...UNCHECKED,
      drafts({ name, bytes }, readFile) {
        const drafts = draftsOf(bytes).get(name) ?? readFile();
        draftsOf(bytes).set(name, drafts);
        return drafts;
      },
    });
  };
  const reading = readings.get(source) ?? read();
  readings.set(source, reading);
  return reading;
}

/** The open deck's cards. It is undefined until they have first been read, and nothing is read unless `isNeeded`. */
export function useCards(isNeeded = true): ShapesDeck | undefined {
  const { deck } = useDeck();
  const [read, setRead] = useState<ShapesDeck>();
  useEffect(() => {
    if (!isNeeded) return;
    let wanted = true;
    readUnchecked(deck).then(
      (cards) => wanted && setRead(cards),
      // A deck that is past a limit says so on its own screen.
      () => undefined,
    );
    return () => {
      wanted = false;
    };
  }, [deck.source, isNeeded]);
  return read;
}
