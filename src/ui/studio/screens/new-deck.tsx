import { dump } from 'js-yaml';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { FORMAT_VERSION } from '../../../engine/core/generator.ts';
import { freeName } from '../../../engine/core/strings.ts';
import { type BuiltIn, builtInDecks } from '../../../engine/deck/built-in.ts';
import { allFiles, type FileContents } from '../../../engine/files.ts';
import { editYamlFile } from '../../../engine/formats/yaml-edit.ts';
import { ENGLISH, type Language, type Text } from '../../../engine/language/language.ts';
import { GAMES } from '../../../games/index.ts';
import { useStudio } from '../contract.ts';
import { NameDialog } from '../fields.tsx';
import { usePage } from '../page-context.ts';
import { keptDecks } from '../state/browser-store.ts';
import { HOME } from '../words.ts';

const SETTINGS = 'deck.yaml';

/** What a new deck may start as: a game with no cards, or a copy of a built-in deck. */
interface Start {
  readonly deck: BuiltIn;
  readonly copy: boolean;
}

const STARTS: readonly Start[] = [
  ...builtInDecks(GAMES)
    .filter(({ name, game }) => name === game.id && game.cardFiles)
    .map((deck) => ({ deck, copy: false })),
  ...builtInDecks(GAMES).map((deck) => ({ deck, copy: true })),
];

/**
 * The files of a new deck. deck.yaml names the language, so that the command prints the deck just as the studio does.
 */
function newFiles({ deck, copy }: Start, title: string, lang: Language): FileContents {
  const print = lang === ENGLISH ? undefined : { lang: lang.code };
  if (!copy)
    return new Map([[SETTINGS, dump({ version: FORMAT_VERSION, game: deck.game.id, title, ...(print && { print }) })]]);
  const builtIn = deck.files();
  const edits = [{ set: ['title'], value: title }, ...(print ? [{ set: ['print', 'lang'], value: print.lang }] : [])];
  return new Map([
    ...allFiles(builtIn).map((path) => [path, builtIn.read(path)] as const),
    [SETTINGS, editYamlFile({ name: SETTINGS, bytes: builtIn.read(SETTINGS) }, edits)],
  ]);
}

export function NewDeck({ copyOf, onClose }: { copyOf?: string; onClose(): void }): VNode {
  const { say, lang, create } = useStudio();
  const { decks } = usePage();
  const [chosen, choose] = useState(
    STARTS.find(({ deck, copy }) => copy && deck.name === copyOf) ?? (STARTS[0] as Start),
  );
  const [titles, setTitles] = useState<readonly string[]>([]);
  useEffect(() => void keptDecks().then((kept) => setTitles(kept.map(({ title }) => say(title)))), []);
  const labelOf = ({ deck, copy }: Start): Text =>
    HOME[copy ? 'copy' : 'empty']({ game: decks.opened.get(deck.name)?.snapshot.title ?? deck.name });
  return (
    <NameDialog
      words={{ title: HOME.make, label: HOME.name, yes: HOME.start }}
      usual={freeName(say(HOME.untitled), titles)}
      onName={(title) => create(title, newFiles(chosen, title, lang))}
      onClose={onClose}
    >
      <fieldset hidden={copyOf !== undefined}>
        <legend>{say(HOME.from)}</legend>
        {STARTS.map((start, index) => (
          <label key={index} class="tick">
            <input type="radio" name="start" checked={start === chosen} onChange={() => choose(start)} />
            {say(labelOf(start))}
          </label>
        ))}
      </fieldset>
    </NameDialog>
  );
}
