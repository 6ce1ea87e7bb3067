import { dump } from 'js-yaml';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { FORMAT_VERSION } from '../../../engine/core/generator.ts';
import { allFiles, type FileContents } from '../../../engine/files.ts';
import { editYamlFile } from '../../../engine/formats/yaml-edit.ts';
import type { Game } from '../../../engine/game.ts';
import { ENGLISH, type Language } from '../../../engine/language/language.ts';
import { GAMES } from '../../../games/index.ts';
import { useStudio } from '../contract.ts';
import { NameDialog } from '../fields.tsx';
import { usePage } from '../page-context.ts';
import { type Entry, momentOf } from '../state/decks.ts';
import { HOME } from '../words.ts';

const SETTINGS = 'deck.yaml';

/** The deck says its language, so that the command builds its zip as the studio does. */
function newFiles(game: Game, copy: boolean, title: string, lang: Language): FileContents {
  const print = lang === ENGLISH ? undefined : { lang: lang.code };
  if (!copy)
    return new Map([[SETTINGS, dump({ version: FORMAT_VERSION, game: game.id, title, ...(print && { print }) })]]);
  const builtIn = game.builtIn();
  const edits = [{ set: ['title'], value: title }, ...(print ? [{ set: ['print', 'lang'], value: print.lang }] : [])];
  return new Map([
    ...allFiles(builtIn).map((path) => [path, builtIn.read(path)] as const),
    [SETTINGS, editYamlFile({ name: SETTINGS, bytes: builtIn.read(SETTINGS) }, edits)],
  ]);
}

export function NewDeck({ copyOf, onClose }: { copyOf?: string; onClose(): void }): VNode {
  const { say, lang, create } = useStudio();
  const { decks } = usePage();
  const starts = [
    ...GAMES.filter(({ cardFiles }) => cardFiles).map((game) => ({ game, copy: false })),
    ...GAMES.map((game) => ({ game, copy: true })),
  ];
  const [chosen, choose] = useState(
    Math.max(
      0,
      starts.findIndex(({ game, copy }) => copy && game.id === copyOf),
    ),
  );
  const start = (title: string): void => {
    const { game, copy } = starts[chosen] as (typeof starts)[number];
    create(title, newFiles(game, copy, title, lang));
  };
  return (
    <NameDialog
      title={HOME.make}
      label={HOME.name}
      yes={HOME.start}
      usual={say(HOME.untitled)}
      onName={start}
      onClose={onClose}
    >
      <fieldset>
        <legend>{say(HOME.from)}</legend>
        {starts.map(({ game, copy }, index) => (
          <label key={index} class="tick">
            <input type="radio" name="start" checked={index === chosen} onChange={() => choose(index)} />
            {say(HOME[copy ? 'copy' : 'empty']({ game: momentOf(decks.known(game.id) as Entry).title }))}
          </label>
        ))}
      </fieldset>
    </NameDialog>
  );
}
