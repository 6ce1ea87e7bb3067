import { SHEET } from '../../../../engine/print/words.ts';
import { type Block, columns, stack } from '../../../../engine/scene/flow.ts';
import { NUNITO_ONLY } from '../../../../engine/scene/fonts.ts';
import type { Drawing } from '../../../../engine/scene/frame.ts';
import { centredBold, label } from '../../../../engine/scene/text.ts';
import { BOOKLET } from '../../../common/words.ts';
import { isStarred, MODES, type Special } from '../../rules/board.ts';
import { actionCardsAt } from '../../rules/cards.ts';
import { ACTION_NAMES, LETTERS, LEVEL_NAMES, MODE_NAMES } from '../../rules/words.ts';
import { modeIcon, specialIcon } from '../art/icons/index.ts';
import { ACTION_ART } from '../cards/art.ts';
import { beside, emotionsBanner, grid, sized } from './art.ts';
import type { Context } from './context.ts';
import { specialTitle } from './specials.ts';

/** The rules that are needed at the table, for the kit's level. Novices have fewer, so theirs are printed larger. */
export function playerAidPage(context: Context): Block[] {
  const { kit, lang, say, booklet } = context;
  const { level } = kit;
  const isNovice = level === 'novice';
  const size = isNovice ? 16 : 10;
  const across = isNovice ? 2 : 3;
  const style = isNovice ? { size: 3.9 } : { size: 3.4, leading: 1.2 };
  const entry = (art: Drawing, words: string): Block => beside(art, size, booklet.body(words, style));
  const section = (title: string, block: Block): Block => stack(1.5, [booklet.subheading(title), block]);

  const steps = ['draw', `act-${level}`, 'add', 'vote', 'score', 'refill'].map((step, index) =>
    booklet.step(index + 1, booklet.body(say(`aid-${step}`), { size: isNovice ? 3.9 : 3.5 })),
  );
  const modes = MODES.filter((mode) => !(isNovice && isStarred(mode))).map((mode) =>
    entry(
      sized(modeIcon(mode), size),
      `**${lang.say(MODE_NAMES[mode])}.** ${say(`${isStarred(mode) ? 'aid' : 'mode'}-${mode}`)}`,
    ),
  );
  const actions = actionCardsAt(level).map((id) =>
    entry(sized(ACTION_ART[id], size), `**${lang.say(ACTION_NAMES[id])}.** ${say(`action-${id}`)}`),
  );
  const clip = booklet.body(say('aid-clip'), style);
  const special = (id: Special, words: string): Block =>
    entry(sized(specialIcon(id, lang), size), `${specialTitle(id, context)} ${words}`);
  const specials = [
    special('laundress', say('special-laundress')),
    special('letter-p', say('aid-letter', { letter: LETTERS['letter-p'] })),
    special('thirteen', say('aid-thirteen')),
    special('letter-k', say('aid-letter', { letter: LETTERS['letter-k'] })),
  ];
  const subtitle = lang.say(SHEET.labelled({ label: LEVEL_NAMES[level], text: BOOKLET.playerAid }));
  return [
    isNovice
      ? emotionsBanner(context, subtitle, 36)
      : booklet.heading(`${lang.say(kit.deck.settings.title)} · ${subtitle}`),
    columns([section(say('round-heading'), stack(1.2, steps)), points(context)], { shares: [112, 65] }),
    section(say('aid-modes'), grid(modes, across, 2.2)),
    ...(isNovice
      ? [section(say('aid-mini-game'), columns([...actions, clip], { gap: 4, middle: true }))]
      : [
          section(say('actions-heading'), grid([...actions, clip], across, 2)),
          section(say('aid-specials'), grid(specials, 2, 1.5)),
        ]),
  ];
}

function points({ say, booklet }: Context): Block {
  const plus = label(NUNITO_ONLY, '+1', [0, 0], centredBold(6, booklet.accent));
  const small = { size: 3.5, leading: 1.2 };
  return booklet.tinted(
    stack(1.6, [
      booklet.subheading(say('aid-points')),
      ...['lead', 'right', 'fooled'].map((source) =>
        beside(plus, 7, booklet.body(say(`aid-point-${source}`), small), 6),
      ),
      booklet.body(say('aid-off'), small),
    ]),
  );
}
