import type { VNode } from 'preact';
import { range } from '../../../engine/core/list.ts';
import type { Text } from '../../../engine/language/language.ts';
import { BackToGame, Button, Line, Screen } from '../components.tsx';
import { type OpenGame, usePage } from '../context.ts';
import type { Draft } from '../state/draft.ts';
import { MENDING, TALLY } from '../words.ts';
import { DoubtsAbout, doubtsAbout, WhyStopped } from './doubts.tsx';
import { askToRemove } from './next-step.tsx';

/** The whole log, the latest round first. */
export function Rounds(game: OpenGame): VNode {
  const { log, screens } = game;
  const first = screens.drafts.hasStart(log) ? 0 : 1;
  return (
    <Screen title={TALLY.rounds} actions={<BackToGame />}>
      {range(log.rounds.length + 1)
        .slice(first)
        .reverse()
        .map((at) => (
          <Round key={at} {...game} at={at} />
        ))}
      {screens.SetupCorrections && <screens.SetupCorrections {...game} />}
    </Screen>
  );
}

function Round(game: OpenGame & { at: number }): VNode {
  const page = usePage();
  const { say, show, session } = page;
  const { log, deck, played, screens, at } = game;
  const draft = screens.drafts.reopen(log, at);
  const name = say(session.roundName(at));
  const card = screens.cardOf?.(draft, deck);
  const lead = screens.leads?.of(game, at);
  const lines = played.lines[at];
  const broken = played.stopped?.round === at;
  const doubtful = doubtsAbout(game, at).length > 0;
  const state = broken ? MENDING.impossible : doubtful ? MENDING.doubtful : !lines && MENDING.waiting;
  const reached = at === 0 || played.turns[at - 1]?.state.finished === false;
  const begin = (opened: Draft): void => {
    session.begin(opened);
    show('game');
  };
  const button = (words: Text, onTap: () => void): VNode => (
    <Button label={`${say(words)}: ${name}`} words={words} onTap={onTap} />
  );
  return (
    <section class={broken || doubtful ? 'panel round broken' : 'panel round'}>
      <div class="heading">
        {card?.picture && <span class="tile thumb">{card.picture}</span>}
        <h2>
          {name}
          {card && `: ${say(card.name)}`}
          {lead !== undefined && <small> {say(MENDING.led({ player: lead }))}</small>}
          {state && <small> {say(state)}</small>}
        </h2>
      </div>
      {broken && <WhyStopped played={played} />}
      <DoubtsAbout {...game} />
      <ul>
        {(lines ?? screens.asEntered(draft, game)).map((words, index) => (
          <li key={index}>
            <Line words={words} players={log.players} />
          </li>
        ))}
      </ul>
      <div class="buttons">
        {reached && button(TALLY.correct, () => begin(draft))}
        {at > 0 && button(TALLY.remove, () => askToRemove(page, game, at))}
        {at > 0 &&
          reached &&
          button(MENDING.insert, () => begin({ ...screens.drafts.forgotten(log, at), inserts: true }))}
      </div>
    </section>
  );
}
