import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../../engine/core/limits.ts';
import { SETTINGS_FILE } from '../../../../engine/deck/folder.ts';
import { extensionOf, stemOf } from '../../../../engine/deck/source.ts';
import { pathIn } from '../../../../engine/files.ts';
import type { Text } from '../../../../engine/language/language.ts';
import { allOf, oneOf } from '../../../../engine/language/messages.ts';
import { deckExtensions, isDeckFile, staysInside } from '../../../../engine/studio/contents.ts';
import { GAMES } from '../../../../games/index.ts';
import { type StudioScreens, useStudio } from '../../contract.ts';
import { Button, Dialog } from '../../controls.tsx';
import { ICONS } from '../../icons.ts';
import { cardsFolderOf } from '../../new-file.ts';
import { useDroppedFiles } from '../../page-context.ts';
import { type Entry, momentOf } from '../../state/decks.ts';
import { bytesOf, chooseFiles } from '../../state/files.ts';
import { DECK_SCREEN, STUDIO } from '../../words.ts';

interface Placing {
  readonly file: string;
  readonly legend: Text;
  readonly options: readonly (readonly [folder: string, label: Text])[];
  done(folder?: string): void;
}

/** Takes files into the deck, from a button or from a drop. It works while deck.yaml is broken too, to replace that. */
export function AddFiles({ entry, screens }: { entry: Entry; screens?: StudioScreens }): VNode {
  const { say, ask, tell, lang } = useStudio();
  const [placing, setPlacing] = useState<Placing>();
  const { files, source, settings } = momentOf(entry);
  const games = settings ? [settings.game] : GAMES;
  const extensions = games.some(({ cardFiles }) => cardFiles) ? deckExtensions(games) : ['yaml'];

  async function pathFor(name: string): Promise<string | undefined> {
    if (SETTINGS_FILE.test(name)) return name;
    if (games.some(({ deckFiles }) => deckFiles?.includes(stemOf(name).toLowerCase()))) return name;
    if (!settings?.game.cardFiles) return void tell(DECK_SCREEN.notThisGames({ file: name }));
    // A newer copy of a file goes where the old one is.
    const old = source.files().find((path) => path.split('/').at(-1)?.toLowerCase() === name.toLowerCase());
    if (old) return old;
    const choice = screens?.foldersFor?.(name, { files, source, settings, lang });
    const folder = choice
      ? await new Promise<string | undefined>((done) => setPlacing({ ...choice, file: name, done }))
      : '';
    setPlacing(undefined);
    return folder === undefined ? undefined : pathIn(pathIn(cardsFolderOf(source), folder), name);
  }

  async function add(given: readonly File[]): Promise<void> {
    const wrong = given.find(
      ({ name }) => !extensions.includes(extensionOf(name)) || !isDeckFile(name, GAMES) || !staysInside(name),
    );
    const large = given.find(({ size }) => size > LIMITS.fileBytes);
    if (wrong)
      return tell(
        DECK_SCREEN.notForDeck({ file: wrong.name, extensions: oneOf(extensions.map((each) => `.${each}`)) }),
      );
    if (large) return tell(DECK_SCREEN.tooLarge({ file: large.name, most: LIMITS.fileBytes / 2 ** 20 }));
    const added = new Map<string, Uint8Array>();
    for (const file of given) {
      const path = await pathFor(file.name);
      if (path === undefined) return;
      added.set(path, await bytesOf(file));
    }
    const taken = [...added.keys()].filter((path) => entry.session.files.has(path));
    const { replaceTitle, replaceDetail: detail, replaceYes: yes } = DECK_SCREEN;
    if (taken.length > 0 && !(await ask({ title: replaceTitle({ file: allOf(taken) }), detail, yes }))) return;
    entry.session.change(Object.fromEntries(added));
    tell(DECK_SCREEN.added({ count: added.size }));
  }

  const dropping = useDroppedFiles(add);
  const place = (event: Event & { currentTarget: HTMLFormElement }): void => {
    event.preventDefault();
    placing?.done(String(new FormData(event.currentTarget).get('folder')));
  };
  return (
    <>
      <Button label={DECK_SCREEN.addFiles} icon={ICONS.open} onClick={() => chooseFiles(extensions, true).then(add)} />
      {dropping && <p class="dropping">{say(DECK_SCREEN.drop)}</p>}
      {placing && (
        <Dialog key={placing.file} title={placing.file} onClose={() => placing.done()}>
          <form class="stack" onSubmit={place}>
            <label class="field">
              <span>{say(placing.legend)}</span>
              <select name="folder">
                {placing.options.map(([folder, label]) => (
                  <option key={folder} value={folder}>
                    {say(label)}
                  </option>
                ))}
              </select>
            </label>
            <div class="buttons">
              <Button label={STUDIO.cancel} onClick={() => placing.done()} />
              <button type="submit" class="button main">
                {say(DECK_SCREEN.add)}
              </button>
            </div>
          </form>
        </Dialog>
      )}
    </>
  );
}
