import type { Text } from '../../../../engine/language/language.ts';
import { joined, type LinePart } from '../../../../engine/language/messages.ts';
import { playerLine, winnersLine } from '../../../../engine/score/explain.ts';
import { LONG_FINISH, type PathName, START, TOWER } from '../board.ts';
import { letterName } from '../letters.ts';
import { type EmotionsEvent, houseOf, type Score } from '../scoring.ts';
import { EMOTIONS_TERMS } from '../words.ts';
import { EMOTIONS_EVENTS } from './words.ts';

export function explainEmotions(event: EmotionsEvent): Text {
  switch (event.type) {
    case 'opening':
      return playerLine(
        event.player,
        EMOTIONS_EVENTS.openingVotes({ count: event.votes }),
        EMOTIONS_EVENTS[event.onBoard ? 'toStart' : 'offBoard'],
        event.leads && EMOTIONS_EVENTS.leadsFirst,
      );
    case 'move':
      return playerLine(event.player, ...reasons(event.score), movement(event));
    case 'slip':
      return playerLine(event.player, EMOTIONS_EVENTS.slip, movement(event));
    case 'laundress':
      return playerLine(event.player, EMOTIONS_EVENTS.laundress({ to: placeName(event.to, event.route) }));
    case 'letter':
      return playerLine(event.player, EMOTIONS_EVENTS.letter({ letter: letterName(event.letter) }));
    case 'marker-taken':
    case 'marker-returned':
      return playerLine(event.player, EMOTIONS_EVENTS[event.type]);
    case 'win':
      return winnersLine([event.player]);
  }
}

function reasons({ own, votes, leads, marked }: Score): LinePart[] {
  if (!own && votes === 0) return [EMOTIONS_EVENTS.nothing];
  const received = EMOTIONS_EVENTS[leads ? 'guessed' : 'decoyed']({ count: votes });
  const points: Text = (lang) => (marked ? `−${votes} (${lang.say(EMOTIONS_EVENTS.marked)})` : `+${votes}`);
  return [own && joined(' ', [EMOTIONS_EVENTS[own], '+1']), votes > 0 && joined(' ', [received, points])];
}

/** A position as the board shows it. In the long game, `route` is the path that the player set out on. */
export function placeName(position: number, route?: PathName): Text {
  if (position === START) return EMOTIONS_TERMS.start;
  if (!route) return String(position);
  if (position === TOWER) return EMOTIONS_EVENTS.tower;
  if (position === LONG_FINISH) return EMOTIONS_TERMS.finish;
  const { path, number } = houseOf({ path: route, position }, 'enthusiast');
  return EMOTIONS_EVENTS[`${path}-${position < TOWER ? 'up' : 'down'}`]({ n: number });
}

function movement({ from, to, route }: { from: number | null; to: number | null; route?: PathName }): Text {
  const place = (position: number): Text => placeName(position, route);
  if (to === null) return EMOTIONS_EVENTS.offBoard;
  if (from === null) return EMOTIONS_EVENTS.toStart;
  if (from === to) return EMOTIONS_EVENTS.stays({ at: place(to) });
  if (route && from === TOWER) return EMOTIONS_EVENTS.leavesTower({ to: place(to) });
  return EMOTIONS_EVENTS.moves({ from: place(from), to: place(to) });
}
