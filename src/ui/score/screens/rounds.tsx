import type { VNode } from 'preact';
import { range } from '../../../engine/core/list.ts';
import { type OpenGame, usePage } from '../context.ts';
import { Button, Line, roundName, Screen } from '../parts.tsx';
import type { Draft } from '../state/draft.ts';
import { MENDING, TALLY } from '../words.ts';
import { askToRemove, DoubtsAbout, doubtsAbout, WhyStopped } from './onward.tsx';

/** The whole log, the latest round first. */
export function Rounds(game: OpenGame): VNode {
  const { say, show } = usePage();
  const { log, screens } = game;
  const first = screens.drafts.hasStart(log) ? 0 : 1;
  return (
    <Screen
      title={TALLY.rounds}
      actions={
        <Button look="button main" onTap={() => show('game')}>
          {say(TALLY.backToGame)}
        </Button>
      }
    >
      {range(log.rounds.length + 1)
        .slice(first)
        .reverse()
        .map((at) => (
          <Entry key={at} {...game} at={at} />
        ))}
    </Screen>
  );
}

function Entry(game: OpenGame & { at: number }): VNode {
  const page = usePage();
  const { say, show, session } = page;
  const { log, deck, played, screens, at } = game;
  const draft = screens.drafts.reopen(log, at);
  const name = say(at > 0 ? roundName(at) : screens.drafts.startName);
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
        {reached && (
          <Button label={`${say(TALLY.correct)}: ${name}`} onTap={() => begin(draft)}>
            {say(TALLY.correct)}
          </Button>
        )}
        {at > 0 && (
          <Button label={`${say(TALLY.remove)}: ${name}`} onTap={() => askToRemove(page, game, at)}>
            {say(TALLY.remove)}
          </Button>
        )}
        {at > 0 && reached && (
          <Button
            label={`${say(MENDING.insert)}: ${name}`}
            onTap={() => begin({ ...screens.drafts.forgotten(log, at), inserts: true })}
          >
            {say(MENDING.insert)}
          </Button>
        )}
      </div>
    </section>
  );
}
