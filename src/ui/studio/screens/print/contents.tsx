// The choices of what goes into the PDF: its parts, and the game's own flags.

import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { capitalised, fold } from '../../../../engine/core/strings.ts';
import type { Flags } from '../../../../engine/deck/flags.ts';
import type { Language } from '../../../../engine/language/language.ts';
import { DeckContext, type PrintChoice, useStudio } from '../../contract.ts';
import { Select, Tick } from '../../fields.tsx';
import { useGameScreens } from '../../page-context.ts';
import type { Offer } from '../../worker/printing.ts';
import type { Choices } from './choices.ts';
import { MORE } from './words.ts';

/** The choice of parts, and then the game's own choices, with only the values that some card has. */
export function useContentChoices(offer: Offer | undefined): PrintChoice[] {
  const deck = useContext(DeckContext)?.deck;
  const screens = useGameScreens();
  const { parts = [], inUse = {} } = offer ?? {};
  // Until the offer has come, it is not known which values are in use.
  const ofGame = (offer && deck && screens?.printChoices?.(deck)) ?? [];
  return [
    {
      flag: 'parts',
      label: MORE.parts,
      several: true,
      options: parts.map(({ name, title }) => [name, title]),
      usual: parts.filter(({ isUsual }) => isUsual).map(({ name }) => name),
    },
    ...ofGame.map((choice) => ({
      ...choice,
      options: choice.options.filter(([value]) => inUse[choice.flag]?.has(value) ?? true),
    })),
  ];
}

/** The values that a choice has unless the user changes it. */
export function usualValues({ options, several, usual }: PrintChoice): readonly string[] {
  const values = options.map(([value]) => value);
  return several ? (usual ?? values) : values.slice(0, 1);
}

/** The values that the flags choose. deck.yaml may give a value by its name instead. */
export function chosenValues(choice: PrintChoice, flags: Flags, lang: Language): readonly string[] {
  if (flags[choice.flag] === undefined) return usualValues(choice);
  const given = [flags[choice.flag]].flat().map((value) => fold(String(value)));
  return choice.options
    .filter(([value, name]) => given.includes(fold(value)) || given.includes(fold(lang.say(name))))
    .map(([value]) => value);
}

export function ContentChoice({ choice, choices }: { choice: PrintChoice; choices: Choices }): VNode | null {
  const { say, lang } = useStudio();
  const { flag, label, options, several } = choice;
  const { flags, choose, shortcut, isTaster } = choices;
  const chosen = chosenValues(choice, flags, lang);
  if (options.length < 2 || (several ? shortcut : isTaster)) return null;
  if (!several)
    return (
      <Select label={label} options={options} value={chosen[0] ?? ''} onChange={(value) => choose({ [flag]: value })} />
    );
  const tick = (value: string, on: boolean): void => {
    const next = options.map(([each]) => each).filter((each) => (each === value ? on : chosen.includes(each)));
    choose({ [flag]: next.join() === usualValues(choice).join() ? undefined : next });
  };
  return (
    <fieldset class="ticks">
      <legend>{say(label)}</legend>
      <div>
        {options.map(([value, name]) => (
          <Tick
            key={value}
            label={capitalised(say(name))}
            checked={chosen.includes(value)}
            disabled={chosen.length === 1 && chosen[0] === value}
            onChange={(on) => tick(value, on)}
          />
        ))}
      </div>
    </fieldset>
  );
}
