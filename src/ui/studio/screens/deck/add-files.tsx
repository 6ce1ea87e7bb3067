import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { SETTINGS_FILE } from '../../../../engine/deck/folder.ts';
import { extensionOf, stemOf } from '../../../../engine/deck/source.ts';
import { pathIn } from '../../../../engine/files.ts';
import type { Text } from '../../../../engine/language/language.ts';
import { allOf, oneOf } from '../../../../engine/language/messages.ts';
import { deckExtensions, isDeckFile, staysInside } from '../../../../engine/studio/contents.ts';
import { GAMES } from '../../../../games/index.ts';
import { bytesOf, chooseFiles } from '../../../user-files.ts';
import { useStudio } from '../../contract.ts';
import { Button, FormDialog } from '../../controls.tsx';
import { sizeFault } from '../../faults.ts';
import { Select } from '../../fields.tsx';
import { useDroppedFiles } from '../../hooks.ts';
import { cardsFolderOf } from '../../new-file.ts';
import { useGameScreens, useWorkspace } from '../../page-context.ts';
import { DECK_SCREEN } from '../../words.ts';

/** The question of which folder a file goes in. */
interface FolderQuestion {
  readonly file: string;
  readonly legend: Text;
  readonly options: readonly (readonly [folder: string, label: Text])[];
  done(folder?: string): void;
}

/** A file's name without its folder, normalised because some file systems ignore case and the encoding of accents. */
const comparable = (path: string): string => path.replace(/^.*\//, '').normalize('NFC').toLowerCase();

/**
 * Adds files to the deck, from a button or a drop. It also works while deck.yaml is broken, so that it can be replaced.
 */
export function AddFiles(): VNode {
  const workspace = useWorkspace();
  const screens = useGameScreens();
  const { say, ask, tell, lang } = useStudio();
  const [folderQuestion, setFolderQuestion] = useState<FolderQuestion>();
  const { files, source, settings } = workspace.snapshot;
  const games = settings ? [settings.game] : GAMES;
  const extensions = games.some(({ cardFiles }) => cardFiles) ? deckExtensions(games) : ['yaml'];

  async function pathFor(name: string): Promise<string | undefined> {
    // A newer copy of a file goes where the old one is.
    if (SETTINGS_FILE.test(name)) return source.settingsFile ?? name.toLowerCase();
    const old = source.files().find((path) => comparable(path) === comparable(name));
    if (old) return old;
    if (games.some(({ deckFiles }) => deckFiles?.includes(stemOf(name).toLowerCase()))) return name.toLowerCase();
    if (!settings?.game.cardFiles) return void tell(DECK_SCREEN.notThisGames({ file: name }));
    const choice = screens?.foldersFor?.(name, { files, source, settings, lang });
    const folder = choice
      ? await new Promise<string | undefined>((done) => setFolderQuestion({ ...choice, file: name, done }))
      : '';
    setFolderQuestion(undefined);
    return folder === undefined ? undefined : pathIn(pathIn(cardsFolderOf(source), folder), name);
  }

  async function add(given: readonly File[]): Promise<void> {
    if (given.some(({ name }) => extensionOf(name) === 'zip')) return tell(DECK_SCREEN.zipAtHome);
    const wrong = given.find(
      ({ name }) => !extensions.includes(extensionOf(name)) || !isDeckFile(name, GAMES) || !staysInside(name),
    );

    if (wrong)
      return tell(
        DECK_SCREEN.notForDeck({ file: wrong.name, extensions: oneOf(extensions.map((each) => `.${each}`)) }),
      );
    const tooLarge = given.map(sizeFault).find(Boolean);
    if (tooLarge) return tell(tooLarge);
    const added = new Map<string, Uint8Array>();
    for (const file of given) {
      const path = await pathFor(file.name);
      if (path === undefined) return;
      added.set(path, await bytesOf(file));
    }
    const taken = [...added.keys()].filter((path) => workspace.session.files.has(path));
    const { replaceTitle, replaceDetail: detail, replaceYes: yes } = DECK_SCREEN;
    if (taken.length > 0 && !(await ask({ title: replaceTitle({ file: allOf(taken) }), detail, yes }))) return;
    workspace.session.change(Object.fromEntries(added));
    tell(DECK_SCREEN.added({ count: added.size }));
  }

  const dropping = useDroppedFiles(add);
  return (
    <>
      <Button label={DECK_SCREEN.addFiles} icon="open" onClick={() => chooseFiles(extensions, true).then(add)} />
      {dropping && <p class="dropping">{say(DECK_SCREEN.drop)}</p>}
      {folderQuestion && <FolderDialog key={folderQuestion.file} {...folderQuestion} />}
    </>
  );
}

function FolderDialog({ file, legend, options, done }: FolderQuestion): VNode {
  const [folder, setFolder] = useState(options[0]?.[0] ?? '');
  return (
    <FormDialog title={file} yes={DECK_SCREEN.add} onYes={() => done(folder)} onClose={() => done()}>
      <Select label={legend} options={options} value={folder} onChange={setFolder} />
    </FormDialog>
  );
}
