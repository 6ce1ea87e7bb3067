import type { VNode } from 'preact';
import { range } from '../../../engine/core/list.ts';
import { type OpenGame, usePage } from '../context.ts';
import { roundName } from '../entry.tsx';
import { Button, Line, Screen } from '../parts.tsx';
import { MENDING, TALLY } from '../words.ts';
import { askToRemove, WhyStopped } from './onward.tsx';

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
  const lines = played.lines[at];
  const broken = played.stopped?.round === at;
  const correct = (): void => {
    session.enter(draft);
    show('game');
  };
  return (
    <section class={broken ? 'panel round broken' : 'panel round'}>
      <div class="heading">
        {card?.picture && <span class="tile thumb">{card.picture}</span>}
        <h2>
          {name}
          {card && `: ${say(card.name)}`}
          {!lines && <small> {say(broken ? MENDING.impossible : MENDING.waiting)}</small>}
        </h2>
      </div>
      {broken && <WhyStopped played={played} />}
      <ul>
        {(lines ?? screens.asEntered(draft, game)).map((words, index) => (
          <li key={index}>
            <Line words={words} players={log.players} />
          </li>
        ))}
      </ul>
      <div class="buttons">
        {(lines || (broken && !played.turns.at(-1)?.state.finished)) && (
          <Button label={`${say(TALLY.correct)}: ${name}`} onTap={correct}>
            {say(TALLY.correct)}
          </Button>
        )}
        {at > 0 && (
          <Button label={`${say(TALLY.remove)}: ${name}`} onTap={() => askToRemove(page, at)}>
            {say(TALLY.remove)}
          </Button>
        )}
      </div>
    </section>
  );
}
