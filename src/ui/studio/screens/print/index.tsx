import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isError } from '../../../../engine/core/problem.ts';
import { type Flags, gameFlags } from '../../../../engine/deck/flags.ts';
import { allOf } from '../../../../engine/language/messages.ts';
import type { ProblemView } from '../../../../engine/preview/view.ts';
import { isDuplex, PAPERS, paperName } from '../../../../engine/print/options.ts';
import { GAMES } from '../../../../games/index.ts';
import { type StudioScreens, useStudio } from '../../contract.ts';
import { Icon, Segments } from '../../controls.tsx';
import { Tick } from '../../fields.tsx';
import { ICONS } from '../../icons.ts';
import { usePage, useTask } from '../../page-context.ts';
import { Problems } from '../../problems.tsx';
import { keepPrinted, lastPrinted } from '../../state/browser-store.ts';
import { type Entry, fileStemOf, momentOf } from '../../state/decks.ts';
import { download } from '../../state/files.ts';
import { linkTo } from '../../state/route.ts';
import { HOME, STUDIO } from '../../words.ts';
import { type Choices, useChoices } from './choices.ts';
import { More } from './more.tsx';
import { Sheets } from './sheets.tsx';
import { PRINT } from './words.ts';

const MOST_NAMED = 8;

/** A reprint finds its cards by itself. */
const NO_CHOOSING = Object.fromEntries(
  ['only', 'parts', ...gameFlags(GAMES).flatMap(([name, { choosesCards }]) => (choosesCards ? name : []))].map(
    (name) => [name, undefined],
  ),
);

interface Props {
  readonly entry: Entry;
  readonly screens?: StudioScreens;
  readonly flags: Flags;
}

export function PrintScreen({ entry, screens, flags: deckFlags }: Props): VNode {
  const { say } = useStudio();
  const { engine } = usePage();
  const choices = useChoices(entry, deckFlags);
  const key = entry.path ?? entry.origin.id;
  const [last, setLast] = useState<{ printed?: string }>();
  useEffect(() => void lastPrinted(key).then((printed) => setLast({ printed })), []);
  const [reprint, setReprint] = useState(false);
  const order = { flags: { ...choices.flags, ...(reprint && NO_CHOOSING), changed: reprint }, ...last };
  const { result: plan, problems: failure, current } = useTask('plan', entry, last && order);

  const [done, setDone] = useState<number>();
  const [made, setMade] = useState<{ file?: string; problems?: readonly ProblemView[]; of: string }>();
  const makePdf = async (): Promise<void> => {
    if (done !== undefined) return;
    setDone(0);
    const { result, problems } = await engine.run('pdf', entry, order, setDone);
    const file = result?.file.size ? `${fileStemOf(entry, choices.options.lang)}.pdf` : undefined;
    if (file && result) download(file, result.file);
    setMade({ file, problems, of: JSON.stringify([choices.flags, reprint]) });
    setDone(undefined);
    // The screen goes on with the manifest that it began with, so that the same reprint can be downloaded again.
    if (file && result?.printed && !entry.origin.builtIn) await keepPrinted(key, result.printed);
  };

  const outcome = made?.of === JSON.stringify([choices.flags, reprint]) ? made : undefined;
  const problems = (failure ?? outcome?.problems ?? plan?.problems ?? []).map((problem): ProblemView => {
    // These hints name flags, and files.
    if (problem.code === 'no-cards') return { ...problem, message: say(PRINT.noCards), hint: undefined };
    return problem.code === 'paper'
      ? { ...problem, hint: say(PRINT[isError(problem) ? 'fitHint' : 'roomHint']) }
      : problem;
  });
  const ready = plan && 'pages' in plan ? plan : undefined;
  const skipped = ready?.skipped ?? [];
  const isBlocked = current && !ready?.sheets;
  const toDeck = <a href={linkTo({ deck: entry.origin.id })}>{say(PRINT.toDeck)}</a>;
  return (
    <>
      <div class="stack order">
        <h1>{say(HOME.print({ game: momentOf(entry).title }))}</h1>
        <fieldset class="panel stack" disabled={done !== undefined}>
          <Questions choices={choices} />
          {(reprint || Boolean(plan?.changed)) && (
            <Tick label={PRINT.onlyChanged({ count: plan?.changed ?? 0 })} checked={reprint} onChange={setReprint} />
          )}
        </fieldset>
        <div class="panel stack outcome" aria-busy={!current}>
          <Problems problems={problems.slice(0, MOST_NAMED)} />
          {problems.some(({ where, code }) => where || code === 'no-cards') && toDeck}
          {skipped.length > 0 && (
            <p class="notice">
              {say(
                PRINT.skipped({
                  cards: allOf(skipped.length > MOST_NAMED ? [...skipped.slice(0, MOST_NAMED), '…'] : skipped),
                }),
              )}{' '}
              {toDeck}
            </p>
          )}
          {ready && !ready.sheets && <p class="notice">{say(PRINT.nothing)}</p>}
          {!isBlocked && (
            <div class="needs">
              <h2>{say(PRINT.youNeed)}</h2>
              <ul>
                {(['card', 'plain'] as const).map(
                  (stock) =>
                    Boolean(ready?.sheets?.[stock]) && (
                      <li key={stock}>{say(PRINT[stock]({ count: ready?.sheets?.[stock] ?? 0 }))}</li>
                    ),
                )}
              </ul>
            </div>
          )}
          <button
            type="button"
            class="button main download"
            disabled={isBlocked}
            aria-disabled={done !== undefined}
            style={{ '--done': done ?? 0 }}
            onClick={makePdf}
          >
            <Icon path={ICONS.download} />
            {say(done === undefined ? PRINT.download : PRINT.making({ percent: Math.round(100 * done) }))}
          </button>
          <p role="status" class={outcome?.file ? 'downloaded' : 'hint'}>
            {outcome?.file && <b>{say(PRINT.downloaded({ file: outcome.file }))} </b>}
            {ready?.sheets && say(PRINT[ready.flip ? (`${ready.flip}Edge` as const) : 'oneSided'])}
          </p>
        </div>
        <More {...{ entry, screens, choices, order, reprint }} parts={plan?.parts ?? []} />
      </div>
      {ready ? (
        <Sheets entry={entry} plan={ready} paper={choices.options.paper} />
      ) : (
        !current && <p class="waiting">{say(STUDIO.loading)}</p>
      )}
    </>
  );
}

function Questions({ choices: { options, choose } }: { choices: Choices }): VNode {
  const { say } = useStudio();
  const { layout, ink } = options;
  const paper = paperName(options.paper);
  const common = (['a4', 'letter'] as const).map((name) => paperName(PAPERS[name]));
  return (
    <>
      <Segments
        legend={PRINT.paper}
        options={[...new Set([...common, paper])].map((name) => [name, name])}
        value={paper}
        onChange={(name) => choose({ paper: name })}
      />
      <div>
        <Segments
          legend={PRINT.bothSides}
          options={[
            [false, PRINT.no],
            [true, PRINT.yes],
          ]}
          value={isDuplex(layout)}
          onChange={(both) => choose({ layout: both ? 'duplex' : 'fold' })}
        />
        <p class="hint">
          {say(PRINT[isDuplex(layout) ? 'duplexHint' : layout === 'fold' ? 'foldHint' : 'singleHint'])}
        </p>
      </div>
      <div>
        <Segments
          legend={PRINT.ink}
          options={[
            [false, PRINT.colour],
            [true, PRINT.black],
          ]}
          value={ink === 'mono'}
          onChange={(black) => choose({ ink: black ? 'mono' : 'full' })}
        />
        {ink === 'mono' && <p class="hint">{say(PRINT.blackHint)}</p>}
      </div>
    </>
  );
}
