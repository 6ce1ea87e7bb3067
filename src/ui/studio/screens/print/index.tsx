import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isError } from '../../../../engine/core/problem.ts';
import { type Flags, gameFlags } from '../../../../engine/deck/flags.ts';
import type { ProblemView } from '../../../../engine/preview/view.ts';
import { GAMES } from '../../../../games/index.ts';
import { useStudio } from '../../contract.ts';
import { Icon } from '../../controls.tsx';
import { Tick } from '../../fields.tsx';
import { ICONS } from '../../icons.ts';
import { useWorkspace } from '../../page-context.ts';
import { firstOf, Problems } from '../../problems.tsx';
import { keepPrinted, lastPrinted } from '../../state/browser-store.ts';
import { linkTo } from '../../state/route.ts';
import { download } from '../../user-files.ts';
import { HOME, STUDIO } from '../../words.ts';
import { useTask } from '../../worker/use-task.ts';
import { useChoices } from './choices.ts';
import { More } from './more.tsx';
import { Questions } from './questions.tsx';
import { Sheets } from './sheets.tsx';
import { PRINT } from './words.ts';

const MOST_NAMED = 8;

/** A reprint finds its cards by itself. */
const NO_CHOOSING = Object.fromEntries(
  ['only', 'parts', ...gameFlags(GAMES).flatMap(([name, { choosesCards }]) => (choosesCards ? name : []))].map(
    (name) => [name, undefined],
  ),
);

export function PrintScreen({ flags: deckFlags }: { flags: Flags }): VNode {
  const { say } = useStudio();
  const workspace = useWorkspace();
  const choices = useChoices(deckFlags);
  const deckKey = workspace.origin.path ?? workspace.origin.id;
  // Undefined until the store has answered.
  const [last, setLast] = useState<{ printed?: string }>();
  useEffect(() => void lastPrinted(deckKey).then((printed) => setLast({ printed })), []);
  const [reprint, setReprint] = useState(false);
  const order = { flags: { ...choices.flags, ...(reprint && NO_CHOOSING), changed: reprint }, ...last };
  const { result: plan, problems: failure, current } = useTask(workspace, 'plan', last && order);

  const chosen = JSON.stringify([choices.flags, reprint]);
  const [done, setDone] = useState<number>();
  const [made, setMade] = useState<{ file?: string; problems?: readonly ProblemView[]; of: string }>();
  const makePdf = async (): Promise<void> => {
    if (done !== undefined) return;
    setDone(0);
    const { result, problems } = await workspace.run('pdf', order, setDone);
    const file = result?.file.length ? (`${workspace.fileStem(choices.options.lang)}.pdf` as const) : undefined;
    if (file && result) download(file, result.file);
    setMade({ file, problems, of: chosen });
    setDone(undefined);
    // The screen goes on with the manifest that it began with, so that the same reprint can be downloaded again.
    if (file && result?.printed && !workspace.origin.builtIn) await keepPrinted(deckKey, result.printed);
  };

  const outcome = made?.of === chosen ? made : undefined;
  const problems = (failure ?? outcome?.problems ?? plan?.problems ?? []).map((problem): ProblemView => {
    // The command's hints for these name flags and files, which mean nothing here.
    if (problem.code === 'no-cards') return { ...problem, message: say(PRINT.noCards), hint: undefined };
    return problem.code === 'paper'
      ? { ...problem, hint: say(PRINT[isError(problem) ? 'fitHint' : 'roomHint']) }
      : problem;
  });
  const ready = plan && 'pages' in plan ? plan : undefined;
  const skipped = ready?.skipped ?? [];
  const { card = 0, plain = 0 } = ready?.sheets ?? {};
  const isBlocked = current && !ready?.sheets;
  const toDeck = <a href={linkTo({ deck: workspace.origin.id })}>{say(PRINT.toDeck)}</a>;
  return (
    <>
      <div class="stack order">
        <h1>{say(HOME.print({ game: workspace.snapshot.title }))}</h1>
        <fieldset class="panel stack" disabled={done !== undefined}>
          <Questions {...choices} />
          {(reprint || Boolean(plan?.changed)) && (
            <Tick label={PRINT.onlyChanged({ count: plan?.changed ?? 0 })} checked={reprint} onChange={setReprint} />
          )}
        </fieldset>
        <div class="panel stack outcome" aria-busy={!current}>
          <Problems problems={problems.slice(0, MOST_NAMED)} />
          {problems.some(({ where, code }) => where || code === 'no-cards') && toDeck}
          {skipped.length > 0 && (
            <p class="notice">
              {say(PRINT.skipped({ cards: firstOf(skipped, MOST_NAMED) }))} {toDeck}
            </p>
          )}
          {ready && !ready.sheets && <p class="notice">{say(PRINT.nothing)}</p>}
          {!isBlocked && (
            <div class="needs">
              <h2>{say(PRINT.youNeed)}</h2>
              <ul>
                {card > 0 && <li>{say(PRINT.card({ count: card }))}</li>}
                {plain > 0 && <li>{say(PRINT.plain({ count: plain }))}</li>}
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
        <More choices={choices} order={order} reprint={reprint} parts={plan?.parts ?? []} />
      </div>
      {ready ? (
        <Sheets plan={ready} paper={choices.options.paper} />
      ) : (
        !current && <p class="waiting">{say(STUDIO.loading)}</p>
      )}
    </>
  );
}
