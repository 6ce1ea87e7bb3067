import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { fold } from '../../../../engine/core/strings.ts';
import type { Text } from '../../../../engine/language/language.ts';
import { gapOf, isDuplex, LAYOUTS, PAPERS, paperName, SIDES } from '../../../../engine/print/options.ts';
import { download } from '../../../user-files.ts';
import { type PrintChoice, useStudio } from '../../contract.ts';
import { Button } from '../../controls.tsx';
import { languageOptions, Select, Tick } from '../../fields.tsx';
import { useWorkspace } from '../../page-context.ts';
import { TextField } from '../../text-field.tsx';
import { DECK_SCREEN } from '../../words.ts';
import type { PrintOrder } from '../../worker/printing.ts';
import { Calibration } from './calibration.tsx';
import type { Choices } from './choices.ts';
import { ContentChoice } from './contents.tsx';
import { MORE } from './words.ts';

const OTHER = 'other';

interface Props {
  readonly choices: Choices;
  readonly contents: readonly PrintChoice[];
  readonly order: PrintOrder;
}

/** The other choices, in sections by who needs them, with those that most people need first. */
export function More({ choices, contents, order }: Props): VNode {
  const { say } = useStudio();
  const { flags, shortcut, isTaster } = choices;
  return (
    <details class="panel more">
      <summary>
        <h2>{say(MORE.more)}</h2>
      </summary>
      <div class="stack">
        {!(shortcut && isTaster) && <h3>{say(MORE.what)}</h3>}
        {contents.map((choice) => (
          <ContentChoice key={choice.flag} choice={choice} choices={choices} />
        ))}
        {!shortcut && <FlagField flag="only" value={flags.only ?? ''} hint={MORE.onlyHint} choices={choices} />}
        <ForPlayers choices={choices} />
        <ForPrinter choices={choices} />
        {!isTaster && <ForCutting choices={choices} order={order} />}
      </div>
    </details>
  );
}

function ForPlayers({ choices }: Pick<Props, 'choices'>): VNode {
  const { say } = useStudio();
  const { settings } = useWorkspace().snapshot;
  const { flags, options, isTaster, choose } = choices;
  return (
    <>
      <h3>{say(MORE.players)}</h3>
      {!isTaster && <FlagField flag="copies" value={flags.copies ?? 1} choices={choices} />}
      <Select
        label={DECK_SCREEN.cardLanguage}
        value={options.lang.code}
        options={languageOptions(settings?.languages)}
        onChange={(lang) => choose({ lang })}
      />
      <Tick
        label={MORE.patterns}
        checked={options.patterns}
        disabled={options.ink === 'mono'}
        onChange={(patterns) => choose({ patterns })}
      />
    </>
  );
}

function ForPrinter({ choices }: Pick<Props, 'choices'>): VNode {
  const { say } = useStudio();
  const { options, isTaster, choose } = choices;
  const [ownPaper, setOwnPaper] = useState(false);
  const paper = (!ownPaper && Object.keys(PAPERS).find((name) => name === fold(paperName(options.paper)))) || OTHER;
  const { width, height } = options.paper;
  return (
    <>
      <h3>{say(MORE.printer)}</h3>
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
      {paper === OTHER && (
        <FlagField flag="paper" label={MORE.paperSize} value={`${width} × ${height}`} choices={choices} />
      )}
      {!isTaster && (
        <>
          <FlagMenu flag="layout" value={options.layout} values={LAYOUTS} choices={choices} />
          {isDuplex(options.layout) && <Calibration {...choices} />}
          <FlagMenu flag="sides" value={options.sides} values={SIDES} choices={choices} />
        </>
      )}
      <Tick label={MORE.reverse} checked={options.reverse} onChange={(reverse) => choose({ reverse })} />
      <FlagField flag="margin" value={options.margin} hint={MORE.marginHint} choices={choices} />
    </>
  );
}

function ForCutting({ choices, order }: Pick<Props, 'choices' | 'order'>): VNode {
  const { say, tell } = useStudio();
  const workspace = useWorkspace();
  const { options } = choices;
  const getCutFiles = async (): Promise<void> => {
    const { result, problems } = await workspace.run('cutFiles', order);
    if (result) download(`${workspace.fileStem(options.lang)}-cut.zip`, result);
    else tell(problems?.[0]?.message);
  };
  const marks = ['lines', 'corners', 'silhouette', 'none'] as const;
  return (
    <>
      <h3>{say(MORE.tools)}</h3>
      <FlagMenu flag="marks" value={options.marks ?? 'corners'} values={marks} choices={choices} />
      <div class="pair">
        <FlagField flag="gap" value={gapOf(options)} choices={choices} />
        <FlagField flag="bleed" value={options.bleed} choices={choices} />
      </div>
      <FlagField flag="thickness" value={options.thickness} hint={MORE.thicknessHint} choices={choices} />
      <div>
        <Button label={MORE.cutFiles} icon="download" onClick={getCutFiles} />
        <p class="hint">{say(MORE.cutFilesHint)}</p>
      </div>
    </>
  );
}

interface FlagFieldProps {
  readonly flag: 'only' | 'copies' | 'paper' | 'margin' | 'gap' | 'bleed' | 'thickness';
  readonly value: unknown;
  readonly label?: Text;
  readonly hint?: Text;
  readonly choices: Choices;
}

function FlagField({ flag, value, label = MORE[flag], hint, choices }: FlagFieldProps): VNode {
  return (
    <TextField
      name={`print ${flag}`}
      label={label}
      hint={hint}
      numeric={typeof value === 'number' && flag !== 'margin'}
      value={[value].flat().join(', ')}
      check={(typed) => choices.check({ [flag]: typed || choices.usual[flag] })}
    />
  );
}

interface FlagMenuProps {
  readonly flag: 'layout' | 'sides' | 'marks';
  readonly value: string;
  readonly values: readonly (keyof typeof MORE)[];
  readonly choices: Choices;
}

function FlagMenu({ flag, value, values, choices }: FlagMenuProps): VNode {
  return (
    <Select
      label={MORE[flag]}
      value={value}
      options={values.map((each) => [each, MORE[each] as Text])}
      onChange={(each) => choices.choose({ [flag]: each })}
    />
  );
}
