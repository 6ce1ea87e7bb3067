import type { VNode } from 'preact';
import { range } from '../../../engine/core/list.ts';
import type { Text } from '../../../engine/language/language.ts';
import { pickName } from '../../../engine/score/explain.ts';
import { EMOTIONS_EVENTS } from '../../../engine/score/words.ts';
import { MODE_NAMES } from '../../../games/emotions/words.ts';
import { Picture } from '../../../games/shapes/screens/art.tsx';
import { roundName } from '../entry.tsx';
import { type OpenGame, usePage } from '../page.ts';
import { Button, Line, nameOf, Screen } from '../parts.tsx';
import { byPlayer, draftOf, FIRST } from '../state/draft.ts';
import { ENTRY_NAMES, MENDING, SHAPES_PAGE, TALLY } from '../words.ts';
import { askToRemove, Foul } from './onward.tsx';

/** The whole log, the latest round first. */
export function Rounds(game: OpenGame): VNode {
  const { say, show } = usePage();
  const { log } = game;
  const first = log.game === 'emotions' || log.final ? 0 : 1;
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
  const { log, deck, played, at } = game;
  const draft = draftOf(log, at);
  const name = say(roundName(log, at));
  const card = deck.game === 'shapes' ? deck.cards.find(({ id }) => id === draft.card) : undefined;
  const lines = played.lines[at];
  const broken = played.stopped?.round === at;
  const correct = (): void => {
    session.enter(draft);
    show('game');
  };
  return (
    <section class={broken ? 'panel round broken' : 'panel round'}>
      <div class="heading">
        {card && deck.game === 'shapes' && (
          <span class="tile thumb">
            <Picture card={card} deck={deck} />
          </span>
        )}
        <h2>
          {name}
          {draft.card !== undefined && `: ${say(nameOf(card ?? { id: draft.card }))}`}
          {!lines && <small> {say(broken ? MENDING.impossible : MENDING.waiting)}</small>}
        </h2>
      </div>
      {broken && <Foul played={played} />}
      <ul>
        {(lines ?? asEntered(game, at, say)).map((words, index) => (
          <li key={index}>
            <Line words={words} players={log.players} />
          </li>
        ))}
      </ul>
      <div class="buttons">
        {(lines || (broken && played.stopped?.foul.code !== 'after-end')) && (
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

/** A round that cannot be scored yet, as the host entered it. */
function asEntered({ log, deck }: OpenGame, at: number, say: (words: Text) => string): Text[] {
  const draft = draftOf(log, at);
  const wordsFor = (answer: string): Text => {
    if (draft.kind === 'picks') return pickName(answer, deck.game === 'shapes' ? deck.categories : []);
    if (draft.kind === 'winners') return answer === FIRST ? SHAPES_PAGE.first : SHAPES_PAGE.second;
    if (draft.kind === 'correct') return MODE_NAMES.kaleidoscope;
    return draft.kind === 'slip' ? EMOTIONS_EVENTS.slip : `→ ${answer}`;
  };
  return draft.kind === 'miniGame'
    ? [ENTRY_NAMES.miniGame]
    : Object.entries(byPlayer(draft, log.players)).map(([player, answer]) => `${player}: ${say(wordsFor(answer))}`);
}
