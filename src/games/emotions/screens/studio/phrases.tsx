import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { LIMITS } from '../../../../engine/core/limits.ts';
import { memoize } from '../../../../engine/core/list.ts';
import { isError, type Problem } from '../../../../engine/core/problem.ts';
import { type CardRef, useDeck, useStudio } from '../../../../ui/studio/contract.ts';
import { Button, IconButton } from '../../../../ui/studio/controls.tsx';
import { Art, Unopened } from '../../../../ui/studio/editing.tsx';
import { useDeferOutsideChanges } from '../../../../ui/studio/hooks.ts';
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
  const { save } = useSaver('phrases');
  const { lang } = opened;
  const deck = emotionsIn(opened);
  const phrases = phrasesIn(deck, lang);
  const [current, setCurrent] = useState(card?.id);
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
    ...fitProblems(phrase.text),
  ];
  const section = (kind: PhraseKind): VNode => {
    const own = phrases.filter(({ rhymes }) => rhymes === (kind === 'rhymes'));
    const write = (index: number, text?: string, run?: string): boolean =>
      save((now) => withPhrase(now, lang, kind, index, text), {
        run,
        after: (next) => setCurrent(phrasesIn(next, lang).find((each) => each.text === text)?.id),
      });
    return (
      <section key={kind} class="panel stack">
        <h2>{say(EMOTIONS_STUDIO[kind]({ count: own.length }))}</h2>
        <NewPhrase kind={kind} onAdd={(text) => write(own.length, text)} />
        {/* The newest first, so that it appears just under where it was typed. */}
        <ul class="stack">
          {own
            .map((phrase, index) => {
              const label = KINDS[kind].itemLabel({ n: index + 1 });
              return (
                <li key={phrase.id} class="phrase-row">
                  <PhraseField
                    kind={kind}
                    label={say(label)}
                    text={phrase.text}
                    startsFocused={phrase.id === card?.id}
                    onFocus={() => setCurrent(phrase.id)}
                    onText={(text) => write(index, text, phrase.id)}
                  />
                  <IconButton
                    label={EMOTIONS_STUDIO.remove({ card: label })}
                    icon="remove"
                    disabled={phrases.length === 1}
                    onClick={() => write(index)}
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
            draw={() => ({ ...layout.card, content: phraseFront(shown, layout, lang, 0) })}
            inputs={[shown.text, shown.rhymes, deck.settings, lang]}
          />
        )}
      </div>
      <div class="stack">{(['plain', 'rhymes'] as const).map(section)}</div>
    </div>
  );
}

interface FieldProps {
  readonly kind: PhraseKind;
  readonly label: string;
  readonly text: string;
  /** Whether the user opened this phrase from the gallery, so that it gets the focus. */
  readonly startsFocused: boolean;
  onFocus(): void;
  onText(text: string): void;
}

/** The field for one phrase. An empty field is not saved, so the phrase keeps its last text. */
function PhraseField({ kind, label, text, startsFocused, onFocus, onText }: FieldProps): VNode {
  const [typed, setTyped] = useState<string>();
  useDeferOutsideChanges(typed !== undefined);
  const field = useRef<HTMLTextAreaElement>(null);
  // The focus waits for a frame, so that it comes after the page has scrolled to its top.
  useLayoutEffect(() => void (startsFocused && requestAnimationFrame(() => field.current?.focus())), []);
  return (
    <textarea
      ref={field}
      aria-label={label}
      rows={(typed ?? text).split('\n').length}
      maxLength={LIMITS.characters}
      value={typed ?? text}
      onFocus={onFocus}
      onBlur={() => setTyped(undefined)}
      onKeyDown={(event) => kind === 'plain' && event.key === 'Enter' && event.preventDefault()}
      onInput={({ currentTarget: { value } }) => {
        setTyped(value);
        if (value.trim()) onText(tidyPhrase(value, kind));
      }}
    />
  );
}

/** The field for adding a phrase. It is cleared only when `onAdd` reports that the phrase was saved. */
function NewPhrase({ kind, onAdd }: { kind: PhraseKind; onAdd(text: string): boolean }): VNode {
  const label = useStudio().say(KINDS[kind].newLabel);
  const [typed, setTyped] = useState('');
  const [hasFocus, setFocus] = useState(false);
  useDeferOutsideChanges(hasFocus && typed !== '');
  const add = (): void => {
    if (typed.trim() && onAdd(tidyPhrase(typed, kind))) setTyped('');
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (kind !== 'plain' || event.key !== 'Enter') return;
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
        onFocus={() => setFocus(true)}
        onBlur={() => setFocus(false)}
        onKeyDown={onKeyDown}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      />
      <Button label={EMOTIONS_STUDIO.addPhrase} icon="plus" look="main" disabled={!typed.trim()} onClick={add} />
    </div>
  );
}
