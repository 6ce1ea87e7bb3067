import { isError, type Place, type Problem } from '../core/problem.ts';
import { capitalised } from '../core/strings.ts';
import { PROBLEMS } from '../core/words.ts';
import type { Language } from '../language/language.ts';
import { ENGLISH } from '../language/language.ts';
import type { Reading } from './gallery.ts';
import { type Image, numbered, type Tile, tilesOf } from './gallery.ts';
import type { PdfLink } from './pdfs.ts';
import { render } from './templates.ts';
import type { Fragment, Snapshot } from './update.ts';
import { PREVIEW_WORDS } from './words.ts';

const rendered = new WeakMap<Tile, string>();

/** All that the browser shows of a reading. `more` are problems of the preview itself. */
export function snapshotOf(
  reading: Reading,
  name: string,
  pdfs: readonly PdfLink[],
  more: readonly Problem[],
): Snapshot {
  const { deck, gallery, failure, options } = reading;
  const { lang } = options;
  const title = lang.say(deck?.settings.title ?? name);
  const sections = (gallery?.sections ?? [])
    .filter(({ tiles }) => tiles.length > 0)
    .map((section) => ({ ...section, title: capitalised(section.title) }));
  const problems = [...more, ...(failure ?? gallery?.problems ?? [])];
  const faulty = failure ? [] : tilesOf(gallery).filter((tile) => tile.problems.length > 0);
  const onTiles = new Set(faulty.flatMap((tile) => tile.problems));
  const errors = problems.filter(isError).length;
  const tally = problems.length > 0 && lang.say(PROBLEMS.tally({ errors, warnings: problems.length - errors }));
  const fragment = (id: string, values?: object): Fragment => ({ id, html: render(id, lang, values) });

  const summary = {
    problems: problems.filter((problem) => !onTiles.has(problem)).map((problem) => problemView(problem, lang)),
    cards: faulty.map(({ id, name, problems }) => ({ id, name, severity: severityOf(problems) })),
    frozen: failure && sections.length > 0,
  };
  return {
    lang: lang.code,
    title: `${errors > 0 ? `(${errors}) ` : ''}${title} · ${lang.say(PREVIEW_WORDS.preview)}`,
    classes: [deck?.settings.game.id ?? '', failure ? 'frozen' : '', faulty.length > 0 ? 'faulty' : ''].join(' '),
    slots: {
      top: [
        fragment('masthead', { title, name, sections, balance: Boolean(gallery?.balance) }),
        fragment('status', { tally, severity: severityOf(problems) }),
        fragment('filter'),
        fragment('offline'),
      ],
      main: [
        ...(problems.length > 0 ? [fragment('problems', summary)] : []),
        ...sections.map(({ id, title }) => ({ id, html: render('section', lang, { id, title }) })),
      ],
      ...Object.fromEntries(
        sections.map(({ id, tiles }) => [
          `${id}-tiles`,
          tiles.map((tile) => ({ id: tile.id, html: tileHtml(tile, lang) })),
        ]),
      ),
      side: [
        fragment('pdfs', { pdfs, skips: errors > 0 }),
        ...(gallery?.balance ? [{ id: 'balance', html: gallery.balance }] : []),
      ],
      extras: [fragment('saved'), fragment('tokens', { style: gallery?.style })],
    },
  };
}

/** The tile that a save was about: the first that looks different, or else the only one in the saved file. */
export function savedTile(before: Reading, { gallery, deck, changed, failure }: Reading): string | undefined {
  if (failure || !before.gallery || changed.includes(deck?.source.settingsFile ?? '')) return undefined;
  const looks = ({ name, images, problems }: Tile): string =>
    JSON.stringify([name, images.map(({ url }) => url), problems.map(({ message }) => ENGLISH.say(message))]);
  const old = new Map(tilesOf(before.gallery).map((tile) => [tile.id, tile]));
  const saved = tilesOf(gallery).filter(({ place }) => changed.includes(place?.file ?? ''));
  const different = saved.find((tile) => {
    const was = old.get(tile.id);
    return (!tile.stale || tile.problems.length > 0) && (!was || looks(was) !== looks(tile));
  });
  return (different ?? (saved.length === 1 ? saved[0] : undefined))?.id;
}

function severityOf(problems: readonly Problem[]): string {
  return problems.some(isError) ? 'error' : problems.length > 0 ? 'warning' : 'fine';
}

function whereIs({ file, sheet, line, column }: Place): string {
  return [file, sheet, line, column].filter(Boolean).join(':');
}

function problemView(problem: Problem, lang: Language, number = 0): object {
  const { severity, code, message, hint } = problem;
  return {
    severity,
    code,
    number,
    grade: capitalised(lang.say(PROBLEMS[severity])),
    message: lang.say(message),
    hint: hint && capitalised(lang.say(hint)),
    where: whereIs(problem),
  };
}

function tileHtml(tile: Tile, lang: Language): string {
  const pinned = numbered(tile.problems);
  const alt = ({ side }: Image): string => `${tile.name}: ${lang.say(PREVIEW_WORDS[side])}`;
  const html =
    rendered.get(tile) ??
    render('tile', lang, {
      ...tile,
      severity: severityOf(tile.problems),
      where: tile.place && whereIs(tile.facts ? { file: tile.place.file } : tile.place),
      images: tile.images.map((image) => ({ ...image, alt: alt(image), marks: image.side === 'front' && tile.marks })),
      problems: tile.problems.map((problem) => problemView(problem, lang, pinned.indexOf(problem) + 1)),
    });
  rendered.set(tile, html);
  return html;
}
