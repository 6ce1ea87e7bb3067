import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { freeName } from '../../../engine/core/strings.ts';
import { builtInDecks } from '../../../engine/deck/built-in.ts';
import type { FileContents } from '../../../engine/files.ts';
import type { Text } from '../../../engine/language/language.ts';
import { GAMES } from '../../../games/index.ts';
import { type CardChooser, useStudio } from '../contract.ts';
import { NameDialog } from '../fields.tsx';
import { blankDeck, copiedDeck, useKeptTitles } from '../new-deck-files.ts';
import { usePage } from '../page-context.ts';
import { HOME } from '../words.ts';

/** What a new deck may start as: a game with no cards, some built-in cards, or a copy of a built-in deck. */
interface Start {
  readonly label: Text;
  files(title: string): FileContents;
  /** The dialog that follows, and adds cards to those files. */
  readonly Next?: CardChooser['Dialog'];
}

/** With `copyOf`, only the ways to start from that built-in deck. */
function useStarts(copyOf?: string): Start[] {
  const { lang } = useStudio();
  const { decks, games } = usePage();
  const titleOf = (name: string): Text => decks.opened.get(name)?.snapshot.title ?? name;
  const builtIn = builtInDecks(GAMES).filter(({ name }) => name === (copyOf ?? name));
  const drawn = GAMES.filter((game) => game.cardFiles && builtIn.some((deck) => deck.game === game));
  const empty = drawn.map(
    (game): Start => ({
      label: HOME.empty({ game: titleOf(game.id) }),
      files: (title) => blankDeck(game, title, lang),
    }),
  );
  const chosen = drawn.flatMap((game): Start[] => {
    const chooser = games.find((screens) => screens.game === game.id)?.cardChooser;
    return chooser
      ? [{ label: chooser.label, files: (title) => blankDeck(game, title, lang), Next: chooser.Dialog }]
      : [];
  });
  const copies = builtIn.map(
    (deck): Start => ({
      label: HOME.copy({ game: titleOf(deck.name) }),
      files: (title) => copiedDeck(deck, title, lang),
    }),
  );
  return copyOf === undefined ? [...empty, ...chosen, ...copies] : [...copies, ...chosen];
}

export function NewDeck({ copyOf, onClose }: { copyOf?: string; onClose(): void }): VNode {
  const { say, create } = useStudio();
  const starts = useStarts(copyOf);
  const [chosen, choose] = useState(0);
  const titles = useKeptTitles();
  const [named, setNamed] = useState<{ title: string; files: FileContents }>();
  const { files, Next } = starts[chosen] as Start;
  if (Next && named)
    return <Next files={named.files} from={copyOf} onFiles={(all) => create(named.title, all)} onClose={onClose} />;
  return (
    <NameDialog
      words={{ title: HOME.make, label: HOME.name, yes: HOME.start }}
      usual={freeName(say(HOME.untitled), titles)}
      leadsOn={Next !== undefined}
      onName={(title) => (Next ? setNamed({ title, files: files(title) }) : create(title, files(title)))}
      onClose={onClose}
    >
      <fieldset hidden={starts.length === 1}>
        <legend>{say(HOME.from)}</legend>
        {starts.map(({ label }, index) => (
          <label key={index} class="tick">
            <input type="radio" name="start" checked={index === chosen} onChange={() => choose(index)} />
            {say(label)}
          </label>
        ))}
      </fieldset>
    </NameDialog>
  );
}
