import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { LIMITS } from '../../../../engine/core/limits.ts';
import { memoize } from '../../../../engine/core/list.ts';
import { isError, type Problem } from '../../../../engine/core/problem.ts';
import { isPressed } from '../../../../ui/keys.ts';
import { type CardRef, useDeck, useStudio } from '../../../../ui/studio/contract.ts';
import { Button, IconButton } from '../../../../ui/studio/controls.tsx';
import { Art, Unopened } from '../../../../ui/studio/editing.tsx';
import { useDraft } from '../../../../ui/studio/state/drafts.ts';
import { TextField } from '../../../../ui/studio/text-field.tsx';
import { DECK_SCREEN } from '../../../../ui/studio/words.ts';
import { isAbout, type Phrase, phrasesIn } from '../../deck/deck.ts';
import { problemsOfFile } from '../../edit/files.ts';
import { type PhraseKind, tidyPhrase, withPhrase } from '../../edit/phrases.ts';
import { textProblems } from '../../print/cards/fitting.ts';
import { layoutOf } from '../../print/cards/layout.ts';
import { phraseFront } from '../../print/cards/phrase-fronts.ts';
import { emotionsIn, useSaver } from './deck.ts';
import { Notices } from './notices.tsx';
import { EMOTIONS_STUDIO } from './words.ts';

const KINDS = {
  plain: { itemLabel: EMOTIONS_STUDIO.phrase, newLabel: EMOTIONS_STUDIO.newPhrase },
  rhymes: { itemLabel: EMOTIONS_STUDIO.rhyme, newLabel: EMOTIONS_STUDIO.newRhyme },
} as const;

export function PhrasesScreen({ card }: { card?: CardRef }): VNode {
  const { say } = useStudio();
  const { deck: opened } = useDeck();
  const { check, save } = useSaver('phrases');
  const { lang } = opened;
  const deck = emotionsIn(opened);
  const phrases = phrasesIn(deck, lang);
  const [current, setCurrent] = useState(card?.id);
  // What is being typed over the current phrase. Its card and its notices follow this before it is saved.
  const [typed, setTyped] = useState<string>();
  const textOf = ({ id, text }: Phrase): string => (id === current && typed) || text;
  const fitProblems = useMemo(
    () =>
      memoize((text: string) =>
        textProblems(
          { ...deck, emotions: [], phrases: { [lang.code]: [{ id: '', text, rhymes: false, place: {} }] } },
          lang,
        ),
      ),
    [deck.settings.card.width, deck.settings.card.height, deck.settings.fonts],
  );
  const fileProblems = problemsOfFile(deck, 'phrases');
  if (fileProblems.some(isError)) return <Unopened problems={fileProblems} />;

  const shown = phrases.find(({ id }) => id === current) ?? phrases.findLast(({ rhymes }) => !rhymes) ?? phrases[0];
  const layout = layoutOf(deck.settings);
  const problemsOf = (phrase: Phrase): Problem[] => [
    ...fileProblems.filter((problem) => isAbout(problem, phrase)),
    ...fitProblems(textOf(phrase)),
  ];
  const section = (kind: PhraseKind): VNode => {
    const own = phrases.filter(({ rhymes }) => rhymes === (kind === 'rhymes'));
    const add = (text: string): boolean =>
      save(
        (now) => withPhrase(now, lang, kind, own.length, text),
        (next) => setCurrent(phrasesIn(next, lang).find((each) => each.text === text)?.id),
      );
    return (
      <section key={kind} class="panel stack">
        <h2>{say(EMOTIONS_STUDIO[kind]({ count: own.length }))}</h2>
        <NewPhrase kind={kind} onAdd={add} />
        {/* The newest first, so that it appears just under where it was typed. */}
        <ul class="stack">
          {own
            .map((phrase, index) => {
              const label = KINDS[kind].itemLabel({ n: index + 1 });
              return (
                <li key={phrase.id} class="phrase-row">
                  <TextField
                    bare
                    name={`phrase ${phrase.id}`}
                    label={label}
                    value={phrase.text}
                    lines={kind === 'plain' ? 'one' : 'several'}
                    startsFocused={phrase.id === card?.id}
                    check={(text) =>
                      text
                        ? check((now) => withPhrase(now, lang, kind, index, tidyPhrase(text, kind)))
                        : { fault: DECK_SCREEN.needsWords }
                    }
                    onDraft={(text) => phrase.id === current && setTyped(text && tidyPhrase(text, kind))}
                    onFocus={() => setCurrent(phrase.id)}
                  />
                  <IconButton
                    label={EMOTIONS_STUDIO.remove({ card: label })}
                    icon="remove"
                    disabled={phrases.length === 1}
                    onClick={() => save((now) => withPhrase(now, lang, kind, index))}
                  />
                  <Notices problems={problemsOf(phrase)} />
                </li>
              );
            })
            .reverse()}
        </ul>
      </section>
    );
  };
  return (
    <div class="emotion-screen stack of-phrases">
      <div>
        <h1>{say(EMOTIONS_STUDIO.phrases)}</h1>
        <p class="hint">{say(EMOTIONS_STUDIO.phrasesAre)}</p>
      </div>
      <div class="shown-card">
        {shown && (
          <Art
            alt={say(EMOTIONS_STUDIO.card)}
            draw={() => ({ ...layout.card, content: phraseFront({ ...shown, text: textOf(shown) }, layout, lang, 0) })}
            inputs={[textOf(shown), shown.rhymes, deck.settings, lang]}
          />
        )}
      </div>
      <div class="stack">{(['plain', 'rhymes'] as const).map(section)}</div>
    </div>
  );
}

/** The field for adding a phrase. It is cleared only when `onAdd` reports that the phrase was saved. */
function NewPhrase({ kind, onAdd }: { kind: PhraseKind; onAdd(text: string): boolean }): VNode {
  const label = useStudio().say(KINDS[kind].newLabel);
  const [typed = '', setTyped] = useDraft(`new phrase ${kind}`);
  const add = (): void => {
    if (typed.trim() && onAdd(tidyPhrase(typed, kind))) setTyped(undefined);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (kind !== 'plain' || !isPressed(event, 'Enter')) return;
    event.preventDefault();
    add();
  };
  return (
    <div class="phrase-row">
      <textarea
        aria-label={label}
        placeholder={label}
        rows={kind === 'plain' ? 1 : 4}
        maxLength={LIMITS.characters}
        value={typed}
        onKeyDown={onKeyDown}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      />
      <Button label={EMOTIONS_STUDIO.addPhrase} icon="plus" look="main" disabled={!typed.trim()} onClick={add} />
    </div>
  );
}
