// Every choice that departs from the whole game, printed in the usual way. They are listed beside Download.

import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isSameData } from '../../../../engine/core/list.ts';
import type { Language, Text } from '../../../../engine/language/language.ts';
import { allOf, joined } from '../../../../engine/language/messages.ts';
import { gapOf, withDefaults } from '../../../../engine/print/options.ts';
import { SHEET } from '../../../../engine/print/words.ts';
import { type PrintChoice, useStudio } from '../../contract.ts';
import { Button, IconButton } from '../../controls.tsx';
import { languageOptions } from '../../fields.tsx';
import { useRedraw } from '../../hooks.ts';
import { shortenedList } from '../../problems.tsx';
import { DECK_SCREEN } from '../../words.ts';
import type { Choices } from './choices.ts';
import { chosenValues } from './contents.tsx';
import { MORE, PRINT } from './words.ts';

const MOST_NAMED = 8;
/** Of the flags that are not about parts or cards, only these change a taster. */
const TASTER_FLAGS = ['only', 'lang', 'patterns', 'reverse', 'margin'];

interface Departure {
  readonly flag: string;
  readonly text: Text;
}

interface Props {
  readonly choices: Choices;
  readonly contents: readonly PrintChoice[];
  /** The names of chosen cards, by id. */
  readonly names?: ReadonlyMap<string, string>;
}

export function Departures({ choices, contents, names }: Props): VNode | null {
  const { say, lang } = useStudio();
  const { usual, shortcut, isTaster, choose, reset } = choices;
  // A shortcut's own tick already says which parts it prints, and which cards if it chooses them.
  const isOpen = (flag: string): boolean => !shortcut || (flag !== 'parts' && Boolean(shortcut.keepsCards));
  const ofContents = contents.filter(({ flag, several }) => (several ? isOpen(flag) : !isTaster));
  const departures = useHeldWhilePressed([
    ...ofContents.flatMap((choice) => contentDepartures(choice, choices, lang)),
    ...optionDepartures(choices, names).filter(({ flag }) => !isTaster || TASTER_FLAGS.includes(flag)),
  ]);
  if (departures.length === 0) return null;
  return (
    <section class="departures" aria-label={say(PRINT.departures)}>
      <h2>{say(PRINT.departures)}</h2>
      <ul>
        {departures.map(({ flag, text }) => (
          <li key={flag}>
            <span>{say(text)}</span>
            <IconButton
              label={PRINT.clear({ choice: text })}
              icon="cross"
              onClick={() => choose({ [flag]: usual[flag] })}
            />
          </li>
        ))}
      </ul>
      {departures.length > 1 && <Button label={MORE.reset} icon="undo" look="quiet" onClick={reset} />}
    </section>
  );
}

function labelled(label: Text, text: Text | number): Text {
  return SHEET.labelled({ label, text });
}

function contentDepartures(choice: PrintChoice, { flags, usual: usualFlags }: Choices, lang: Language): Departure[] {
  const { flag, label, options, several } = choice;
  if (flags[flag] === undefined) return [];
  const [chosen, usual] = [chosenValues(choice, flags, lang), chosenValues(choice, usualFlags, lang)];
  const named = (values: readonly string[]): Text =>
    allOf(options.flatMap(([value, name]) => (values.includes(value) ? [name] : [])));
  const given = [flags[flag]].flat().map(String);
  if (choice.isOpenEnded) return [{ flag, text: labelled(label, given.length) }];
  // A value that the deck no longer has is shown as it was chosen, since it may be what stops the PDF.
  if (chosen.length === 0 || (flag !== 'parts' && chosen.length < given.length))
    return [{ flag, text: labelled(label, allOf(given)) }];

  const without = usual.filter((value) => !chosen.includes(value));
  const also = chosen.filter((value) => !usual.includes(value));
  if (without.length + also.length === 0) return [];
  if (!several) return [{ flag, text: labelled(label, named(chosen)) }];
  if (without.length >= chosen.length || also.length === chosen.length)
    return [{ flag, text: labelled(label, PRINT.only({ list: named(chosen) })) }];
  const changes = joined('; ', [
    without.length > 0 && PRINT.without({ list: named(without) }),
    also.length > 0 && PRINT.also({ list: named(also) }),
  ]);
  return [{ flag, text: labelled(label, changes) }];
}

function optionDepartures({ flags, options, usual, shortcut }: Choices, names: Props['names']): Departure[] {
  const { only, copies = 1 } = flags;
  const named = only?.map((id) => names?.get(id) ?? id);
  const { lang, layout, ink, sides, marks = 'corners' } = options;
  const plain = withDefaults({ ...usual, lang: undefined, layout, ink });
  const measure = (label: Text, value: number | readonly number[], ordinary: unknown): Text | false =>
    !isSameData(value, ordinary) && labelled(label, typeof value === 'number' ? value : value.join(', '));
  const texts: Record<string, Text | false | undefined> = {
    only: (!shortcut || shortcut.keepsCards) && named && labelled(MORE.only, shortenedList(named, MOST_NAMED)),
    copies: measure(MORE.copies, copies, 1),
    lang:
      flags.lang !== usual.lang &&
      labelled(DECK_SCREEN.cardLanguage, new Map(languageOptions([lang])).get(lang.code) ?? lang.code),
    patterns: options.patterns !== plain.patterns && PRINT.withPatterns,
    layout: layout === 'single' && labelled(MORE.layout, MORE.single),
    sides: sides !== plain.sides && labelled(MORE.sides, MORE[sides]),
    reverse: options.reverse && MORE.reverse,
    margin: measure(MORE.margin, options.margin, plain.margin),
    thickness: measure(MORE.thickness, options.thickness, plain.thickness),
    marks: marks !== plain.marks && labelled(MORE.marks, MORE[marks]),
    gap: measure(MORE.gap, gapOf(options), gapOf(plain)),
    bleed: measure(MORE.bleed, options.bleed, plain.bleed),
  };
  return Object.entries(texts).flatMap(([flag, text]) => (text ? { flag, text } : []));
}

/**
 * Keeps the earlier value while a pointer is down. A field saves as soon as the user presses elsewhere, and a list that
 * grew at that moment would move the button away from under the press.
 */
function useHeldWhilePressed<T>(value: T): T {
  const redraw = useRedraw();
  const held = useRef({ value, isPressed: false }).current;
  // The listeners are added once, before any field's, so that a press is known by the time that a field saves.
  useLayoutEffect(() => {
    const stop = new AbortController();
    const listening = { capture: true, signal: stop.signal };
    const press = ({ target }: Event): void => {
      // An open menu swallows the pointer's release.
      held.isPressed = !(target instanceof HTMLSelectElement);
    };
    const release = (): void => {
      held.isPressed = false;
      redraw();
    };
    addEventListener('pointerdown', press, listening);
    for (const type of ['pointerup', 'pointercancel', 'contextmenu'])
      addEventListener(type, () => setTimeout(release), listening);
    return () => stop.abort();
  }, []);
  if (!held.isPressed) held.value = value;
  return held.value;
}
