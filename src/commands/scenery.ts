import { realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Progress } from '../engine/core/pause.ts';
import { fail } from '../engine/core/problem.ts';
import { withinDeck } from '../engine/deck/load.ts';
import type { DeckSource } from '../engine/deck/source.ts';
import { READING, WANTED } from '../engine/formats/words.ts';
import type { Language, Text } from '../engine/language/language.ts';
import { quotable } from '../engine/language/suggest.ts';
import { printedLanguage } from '../engine/print/options.ts';
import type { DeckChanges } from '../games/shapes/edit/scenery/deck-draft.ts';
import { type DeckScenery, sceneryForDeck } from '../games/shapes/edit/scenery/deck-scenery.ts';
import { SCENERY } from '../games/shapes/edit/scenery/words.ts';
import { type OutputOptions, writeSingleFile, writeToFolders } from '../node/disk/output.ts';
import { outputFile } from '../node/locate.ts';
import { loadShapesSettings } from './shapes-settings.ts';

export interface SceneryOptions {
  readonly write: boolean;
  readonly scene: number;
  readonly lang: Language;
  readonly progress?: Progress;
}

/** Checks the number of a scene as it was typed. `key` names it in the error. */
export function sceneNumber(typed: unknown, key: string): number {
  const text = String(typed ?? 1);
  const refuse = (wanted: Text): never => fail('usage', READING.wrongValue({ key, value: quotable(text), wanted }));
  if (!/^-?\d{1,9}$/.test(text)) refuse(WANTED.whole);
  return Number(text) < 1 ? refuse(WANTED.atLeast({ bound: 1 })) : Number(text);
}

export function scenery(source: DeckSource, { write, ...options }: SceneryOptions): Promise<DeckScenery> {
  return withinDeck(source, () =>
    sceneryForDeck(source, loadShapesSettings(source, 'fix'), {
      ...options,
      write: write && !source.builtIn ? (changes) => saveDeckChanges(source, changes) : undefined,
    }),
  );
}

/** Makes all the changes or none. */
function saveDeckChanges(source: DeckSource, changes: DeckChanges): Promise<void> {
  return writeToFolders(async (open) => {
    for (const [file, content] of changes) {
      const named = join(source.root, file);
      // If a card's file is a symbolic link, its target is changed and the link is kept.
      const path = content && source.has(file) ? realpathSync(named) : named;
      const output = open(dirname(path), { force: source.has(file) });
      if (content) await output.write(basename(path), content);
      else output.removeUsersFile(basename(path));
    }
  });
}

/** Writes a PDF that shows the scenes, and returns its path. */
export async function writeScenerySheet(
  { cards, settings }: DeckScenery,
  out: string,
  { lang, force }: OutputOptions & { readonly lang: Language },
): Promise<string> {
  const { pdfChunks } = await import('../engine/render/pdf.ts');
  const { scenerySheet } = await import('../games/shapes/print/scenery-sheet.ts');
  const path = outputFile(out, 'scenes.pdf');
  await writeSingleFile(
    path,
    pdfChunks(scenerySheet(cards, settings, printedLanguage(settings, lang.code)), {
      title: lang.say(SCENERY.title),
      lang,
    }),
    { force },
  );
  return path;
}
