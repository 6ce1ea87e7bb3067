import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Text } from '../../../engine/language/language.ts';
import { winnersLine } from '../../../engine/score/explain.ts';
import { replay } from '../../../engine/score/replay.ts';
import { Icon } from '../../icon.tsx';
import { chooseFiles } from '../../user-files.ts';
import { Button } from '../components.tsx';
import { type PageTools, usePage } from '../context.ts';
import { exportLog, importGame } from '../state/files.ts';
import type { Save } from '../state/save.ts';
import type { Session } from '../state/session.ts';
import type { Stored } from '../state/storage.ts';
import { SAVING } from '../words.ts';

/** Undefined while the game is unfinished, or has a round to mend. */
function winnersOf({ log }: Save, session: Session): readonly string[] | undefined {
  const { referee, drafts } = session.screensOf(log);
  const { turns, stopped } = replay(referee, log);
  const state = turns.at(-1)?.state;
  return state?.finished && !stopped && !drafts.needsStart(log) ? state.winners : undefined;
}

/**
 * Calls `open`, which switches to another game. If the current game is unfinished or unsaved, the host is asked first.
 */
export function leaveGame({ session, ask, show }: PageTools, open: () => void): void {
  const { save, trouble } = session;
  const onYes = (): void => {
    open();
    show('game');
  };
  if (!save || (!trouble && !session.draft && winnersOf(save, session))) onYes();
  else {
    const detail = trouble ? SAVING.replaceLost : SAVING.replaceKept;
    ask({ title: SAVING.replaceAsk, detail, yes: SAVING.replace, onYes });
  }
}

export function Import(): VNode {
  const page = usePage();
  const { say, decks, session } = page;
  const [refusal, setRefusal] = useState<Text>();
  async function load([file]: File[]): Promise<void> {
    if (!file) return;
    const game = await importGame(file, decks, session.games);
    // A message is a function, which the setter would call if it were not wrapped.
    setRefusal(() => ('why' in game ? SAVING.refused({ file: file.name, why: game.why }) : undefined));
    if (!('why' in game)) leaveGame(page, () => session.start(game));
  }
  return (
    <>
      <Button words={SAVING.import} onTap={() => chooseFiles(['json']).then(load)} />
      {refusal && (
        <p class="notice" role="alert" ref={(notice) => notice?.scrollIntoView({ block: 'center' })}>
          {say(refusal)}
        </p>
      )}
    </>
  );
}

export function DeleteGame({ stored, what }: { stored: Stored; what: Text }): VNode {
  const { ask, session } = usePage();
  const onYes = (): void => session.erase(stored.key);
  return (
    <Button
      words={SAVING.delete}
      onTap={() => ask({ title: SAVING.deleteAsk, detail: what, yes: SAVING.delete, onYes })}
    />
  );
}

function SavedGame({ stored, save }: { stored: Stored; save: Save }): VNode {
  const page = usePage();
  const { say, lang, session } = page;
  const { game, players, rounds } = save.log;
  const winners = winnersOf(save, session);
  const time = new Date(save.saved);
  const facts = [
    save.deck,
    rounds.length > 0 && say(SAVING.rounds({ count: rounds.length })),
    time.getTime() && time.toLocaleString(lang.locale, { dateStyle: 'medium', timeStyle: 'short' }),
  ];
  const name = `${say(session.screensOf(save.log).referee.variants[game] ?? game)}: ${players.join(', ')}`;
  return (
    <li class="panel round">
      <h3>{name}</h3>
      <p class="outcome">
        {winners && <Icon name="cup" />}
        <span class="line">{say(winners ? winnersLine(winners) : SAVING.unfinished)}</span>
      </p>
      <p class="hint">{facts.filter(Boolean).join(' · ')}</p>
      <div class="buttons">
        {session.deckFor(save) ? (
          <Button words={SAVING.open} onTap={() => leaveGame(page, () => session.open(stored))} />
        ) : (
          <Button words={SAVING.asFile} onTap={() => exportLog(save.log)} />
        )}
        <DeleteGame stored={stored} what={name} />
      </div>
    </li>
  );
}

export function SavedGames(): VNode | null {
  const { say, session } = usePage();
  const games = session.others.flatMap((stored) =>
    stored.save ? <SavedGame key={stored.key} stored={stored} save={stored.save} /> : [],
  );
  return games.length === 0 ? null : (
    <section>
      <h2>{say(SAVING.saved)}</h2>
      <ul class="stack">{games}</ul>
    </section>
  );
}
