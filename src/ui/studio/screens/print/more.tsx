import type { VNode } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { fold } from '../../../../engine/core/strings.ts';
import type { Text } from '../../../../engine/language/language.ts';
import { gapOf, isDuplex, LAYOUTS, PAPERS, paperName, SIDES } from '../../../../engine/print/options.ts';
import { download } from '../../../user-files.ts';
import { DeckContext, type PrintChoice, useStudio } from '../../contract.ts';
import { Button } from '../../controls.tsx';
import { languageOptions, Select, Tick } from '../../fields.tsx';
import { useGameScreens, useWorkspace } from '../../page-context.ts';
import { TextField } from '../../text-field.tsx';
import { DECK_SCREEN } from '../../words.ts';
import type { PrintOrder } from '../../worker/printing.ts';
import { Calibration } from './calibration.tsx';
import type { Choices } from './choices.ts';
import { MORE } from './words.ts';

const OTHER = 'other';

interface Props {
  readonly choices: Choices;
  readonly order: PrintOrder;
  /** Whether a checkbox such as "Print only what changed" has chosen the cards, so that they cannot be chosen here. */
  readonly selected: boolean;
  readonly parts: readonly { readonly name: string; readonly title: string; readonly optional?: boolean }[];
}

export function More({ choices, order, selected, parts }: Props): VNode {
  const { say, tell } = useStudio();
  const workspace = useWorkspace();
  const screens = useGameScreens();
  const deck = useContext(DeckContext)?.deck;
  const { flags, options, choose } = choices;
  const [ownPaper, setOwnPaper] = useState(false);
  const paper = (!ownPaper && Object.keys(PAPERS).find((name) => name === fold(paperName(options.paper)))) || OTHER;

  const field = (flag: string, label: Text, value: unknown, hint?: Text): VNode => (
    <TextField
      name={`print ${flag}`}
      label={label}
      hint={hint}
      numeric={typeof value === 'number' && flag !== 'margin'}
      value={[value].flat().join(', ')}
      check={(typed) => choices.check({ [flag]: typed || undefined })}
    />
  );
  const select = (flag: string, label: Text, value: string, values: readonly (keyof typeof MORE)[]): VNode => (
    <Select
      label={label}
      value={value}
      options={values.map((each) => [each, MORE[each] as Text])}
      onChange={(each) => choose({ [flag]: each })}
    />
  );
  const getCutFiles = async (): Promise<void> => {
    const { result, problems } = await workspace.run('cutFiles', order);
    if (result) download(`${workspace.fileStem(options.lang)}-cut.zip`, result);
    else tell(problems?.[0]?.message);
  };
  const partChoice: PrintChoice = {
    flag: 'parts',
    label: MORE.parts,
    several: true,
    options: parts.map(({ name, title }) => [name, title]),
    usual: parts.filter(({ optional }) => !optional).map(({ name }) => name),
  };
  const ofGame = (deck && screens?.printChoices?.(deck)) ?? [];

  return (
    <details class="panel more">
      <summary>
        <h2>{say(MORE.more)}</h2>
      </summary>
      <div class="stack">
        <h3>{say(MORE.what)}</h3>
        {[partChoice, ...ofGame]
          .filter(({ several }) => !(selected && several))
          .map((choice) => (
            <Choice key={choice.flag} choice={choice} choices={choices} />
          ))}
        {!selected && field('only', MORE.only, flags.only ?? '', MORE.onlyHint)}
        {field('copies', MORE.copies, flags.copies ?? 1)}
        <Select
          label={DECK_SCREEN.cardLanguage}
          value={options.lang.code}
          options={languageOptions(deck?.settings.languages)}
          onChange={(lang) => choose({ lang })}
        />

        <h3>{say(MORE.ink)}</h3>
        <div>
          <Tick
            label={MORE.saver}
            checked={options.ink === 'saver'}
            disabled={options.ink === 'mono'}
            onChange={(on) => choose({ ink: on ? 'saver' : 'full' })}
          />
          <Tick
            label={MORE.patterns}
            checked={options.patterns}
            disabled={options.ink === 'mono'}
            onChange={(patterns) => choose({ patterns })}
          />
        </div>

        <h3>{say(MORE.sheets)}</h3>
        <Select
          label={MORE.paper}
          value={paper}
          options={[
            ...Object.entries(PAPERS).map(([name, size]) => [name, paperName(size)] as const),
            [OTHER, MORE.otherPaper],
          ]}
          onChange={(name) => {
            setOwnPaper(name === OTHER);
            if (name !== OTHER) choose({ paper: name });
          }}
        />
        {paper === OTHER && field('paper', MORE.paperSize, `${options.paper.width} × ${options.paper.height}`)}
        {select('layout', MORE.layout, options.layout, LAYOUTS)}
        {isDuplex(options.layout) && <Calibration {...choices} />}
        {select('sides', MORE.sides, options.sides, SIDES)}
        <Tick label={MORE.reverse} checked={options.reverse} onChange={(reverse) => choose({ reverse })} />
        {field('margin', MORE.margin, options.margin, MORE.marginHint)}
        {field('thickness', MORE.thickness, options.thickness, MORE.thicknessHint)}

        <h3>{say(MORE.cutting)}</h3>
        {select('marks', MORE.marks, options.marks ?? 'corners', ['lines', 'corners', 'silhouette', 'none'])}
        <div class="pair">
          {field('gap', MORE.gap, gapOf(options))}
          {field('bleed', MORE.bleed, options.bleed)}
        </div>
        <div>
          <Button label={MORE.cutFiles} icon="download" onClick={getCutFiles} />
          <p class="hint">{say(MORE.cutFilesHint)}</p>
        </div>
        <Button label={MORE.reset} icon="undo" look="quiet" onClick={choices.reset} />
      </div>
    </details>
  );
}

function Choice({ choice, choices: { flags, choose } }: { choice: PrintChoice; choices: Choices }): VNode {
  const { say } = useStudio();
  const { flag, label, options, several } = choice;
  const values = options.map(([value]) => value);
  const usual = choice.usual ?? values;
  if (!several)
    return (
      <Select
        label={label}
        options={options}
        value={String(flags[flag] ?? values[0])}
        onChange={(value) => choose({ [flag]: value })}
      />
    );
  const given = (flags[flag] as readonly string[] | undefined)?.map(fold);
  const ticked = options
    .filter(([value, name]) =>
      given ? given.includes(fold(value)) || given.includes(fold(say(name))) : usual.includes(value),
    )
    .map(([value]) => value);
  const tick = (value: string, on: boolean): void => {
    const next = values.filter((each) => (each === value ? on : ticked.includes(each)));
    choose({ [flag]: next.join() === usual.join() ? undefined : next });
  };
  return (
    <fieldset class="ticks">
      <legend>{say(label)}</legend>
      <div>
        {options.map(([value, name]) => (
          <Tick
            key={value}
            label={name}
            checked={ticked.includes(value)}
            disabled={ticked.length === 1 && ticked[0] === value}
            onChange={(on) => tick(value, on)}
          />
        ))}
      </div>
    </fieldset>
  );
}
