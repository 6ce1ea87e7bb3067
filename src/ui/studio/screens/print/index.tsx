import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isError } from '../../../../engine/core/problem.ts';
import type { Flags } from '../../../../engine/deck/flags.ts';
import type { ProblemView } from '../../../../engine/preview/view.ts';
import { Icon } from '../../../icon.tsx';
import { download } from '../../../user-files.ts';
import { useStudio } from '../../contract.ts';
import { useGameScreens, useWorkspace } from '../../page-context.ts';
import { Problems, shortenedList } from '../../problems.tsx';
import { linkTo } from '../../state/route.ts';
import { HOME, STUDIO } from '../../words.ts';
import { useTask } from '../../worker/use-task.ts';
import { useChoices } from './choices.ts';
import { useContentChoices } from './contents.tsx';
import { Departures } from './departures.tsx';
import { More } from './more.tsx';
import { Questions } from './questions.tsx';
import { Sheets } from './sheets.tsx';
import { cardAlone, Shortcuts } from './shortcuts.tsx';
import { UnneededParts } from './unneeded.tsx';
import { PRINT } from './words.ts';

const MOST_NAMED = 8;

/** What tells a file that holds only a part or a few cards from that of the whole game. */
function suffixFor({ parts = [], only, changed }: Flags): string {
  if (parts.length === 1 || parts.length === 2) return `-${parts.join('-')}`;
  return only || changed ? '-reprint' : '';
}

interface Props {
  readonly flags: Flags;
  /** The id of the card that the user has come from, and whether to start with it alone. */
  readonly card?: string;
  readonly alone: boolean;
}

export function PrintScreen({ flags: deckFlags, card: from, alone }: Props): VNode {
  const { say } = useStudio();
  const workspace = useWorkspace();
  const choices = useChoices(deckFlags, alone && from !== undefined ? cardAlone(from) : undefined);
  const { flags } = choices;
  const PrintActions = useGameScreens()?.PrintActions;
  // Undefined until the store has answered.
  const [last, setLast] = useState<{ printed?: string }>();
  useEffect(() => void workspace.lastPrinted().then((printed) => setLast({ printed })), []);
  const order = { flags, card: from, ...last };
  const { result: plan, problems: failure, current } = useTask(workspace, 'plan', last && order);
  const contents = useContentChoices(plan?.offer);

  const chosen = JSON.stringify(flags);
  const [done, setDone] = useState<number>();
  const [made, setMade] = useState<{ file?: string; problems?: readonly ProblemView[]; of: string }>();
  const makePdf = async (): Promise<void> => {
    if (done !== undefined) return;
    setDone(0);
    // Any PDF but a reprint adds to the latest record, which an earlier download on this screen may have changed.
    const printed = flags.changed ? order.printed : await workspace.lastPrinted();
    const { result, problems } = await workspace.run('pdf', { ...order, printed }, (pages, total) =>
      setDone(pages / total),
    );
    const stem = workspace.fileStem(choices.options.lang) + suffixFor(flags);
    const file = result?.file.length ? (`${stem}.pdf` as const) : undefined;
    if (file && result) download(file, result.file);
    setMade({ file, problems, of: chosen });
    setDone(undefined);
    // `last` is not updated, so that the same reprint can be downloaded again while this screen is open.
    if (file && result?.printed && !workspace.origin.builtIn && !workspace.origin.received)
      await workspace.keepPrinted(result.printed);
  };

  const outcome = made?.of === chosen ? made : undefined;
  const problems = (failure ?? outcome?.problems ?? plan?.problems ?? []).map((problem): ProblemView => {
    // The command's hints for these name flags and files, which mean nothing here.
    if (problem.code === 'no-cards') return { ...problem, message: say(PRINT.noCards), hint: undefined };
    return problem.code === 'paper'
      ? { ...problem, hint: say(PRINT[isError(problem) ? 'fitHint' : 'roomHint']) }
      : problem;
  });
  const ready = plan?.pages ? plan : undefined;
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
        </fieldset>
        <div class="panel stack outcome" aria-busy={!current}>
          <fieldset class="stack what" disabled={done !== undefined}>
            <Shortcuts choices={choices} offer={plan?.offer} />
            {PrintActions && <PrintActions flags={flags} onChoose={choices.chooseCards} />}
            <Departures choices={choices} contents={contents} names={plan?.offer.namesOfOnly} />
            <UnneededParts choices={choices} offer={plan?.offer} />
          </fieldset>
          <Problems problems={problems.slice(0, MOST_NAMED)} />
          {problems.some(({ where, code }) => where || code === 'no-cards') && toDeck}
          {skipped.length > 0 && (
            <p class="notice">
              {say(PRINT.skipped({ cards: shortenedList(skipped, MOST_NAMED) }))} {toDeck}
            </p>
          )}
          {ready && ready.unfinished.length > 0 && (
            <p class="not-finished">{say(PRINT.unfinished({ cards: shortenedList(ready.unfinished, MOST_NAMED) }))}</p>
          )}
          {ready && !ready.sheets && <p class="notice">{say(PRINT.nothing)}</p>}
          {!isBlocked && (
            <div class="needs">
              <h2>{say(PRINT.youNeed)}</h2>
              <ul>
                {card > 0 && <li>{say(PRINT.card({ count: card }))}</li>}
                {plain > 0 && <li>{say(PRINT.plain({ count: plain }))}</li>}
              </ul>
              {ready?.someCards && <p class="hint">{say(PRINT.someCards(ready.someCards))}</p>}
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
            <Icon name="download" />
            {say(done === undefined ? PRINT.download : PRINT.making({ percent: Math.round(100 * done) }))}
          </button>
          <p role="status" class={outcome?.file ? 'downloaded' : 'hint'}>
            {outcome?.file && <b>{say(PRINT.downloaded({ file: outcome.file }))} </b>}
            {ready?.sheets && say(PRINT[ready.flip ? (`${ready.flip}Edge` as const) : 'oneSided'])}
          </p>
        </div>
        <More choices={choices} contents={contents} order={order} />
      </div>
      {ready ? (
        <Sheets plan={ready} paper={choices.options.paper} />
      ) : (
        !current && <p class="waiting">{say(STUDIO.loading)}</p>
      )}
    </>
  );
}
