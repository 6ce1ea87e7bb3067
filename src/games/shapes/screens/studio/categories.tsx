import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isError, type Problem } from '../../../../engine/core/problem.ts';
import { extensionOf, stemOf } from '../../../../engine/deck/source.ts';
import { valueAt, type YamlEdit } from '../../../../engine/formats/yaml-edit.ts';
import type { Name } from '../../../../engine/language/language.ts';
import { at } from '../../../../engine/scene/draw.ts';
import type { Frame } from '../../../../engine/scene/frame.ts';
import { IMAGE_EXTENSIONS } from '../../../../engine/studio/contents.ts';
import { type Changes, useDeck, useStudio } from '../../../../ui/studio/contract.ts';
import { Button, IconButton } from '../../../../ui/studio/controls.tsx';
import { Art } from '../../../../ui/studio/editing.tsx';
import { asSentence, reasonOf, sizeFault } from '../../../../ui/studio/faults.ts';
import { NameDialog, namePath, oneLanguageNote } from '../../../../ui/studio/fields.tsx';
import { freeStem } from '../../../../ui/studio/new-file.ts';
import { shortenedList } from '../../../../ui/studio/problems.tsx';
import { useSettings } from '../../../../ui/studio/settings-edits.ts';
import { TextField } from '../../../../ui/studio/text-field.tsx';
import { DECK_SCREEN } from '../../../../ui/studio/words.ts';
import { bytesOf, chooseFiles } from '../../../../ui/user-files.ts';
import { readShapesDeck } from '../../deck/deck.ts';
import { readIcons } from '../../deck/icon.ts';
import { type Category, findCategory, type ShapesSettings } from '../../deck/settings.ts';
import { SHAPES_LIMITS } from '../../rules/limits.ts';
import { CategoryPicture, iconEdit } from './category-picture.tsx';
import { useEmblem } from './use-emblem.ts';
import { SHAPES_DECK } from './words.ts';

/** An emblem is 100 across, and its outline needs a little more. */
const EMBLEM_SIDE = 104;
const MOST_NAMED = 6;

/** The category of this name, and the edits of deck.yaml that add it if there is none yet. */
export function categoryNamed(name: string, settings: ShapesSettings): { id: string; edits: YamlEdit[] } {
  const known = findCategory(settings, name);
  if (known) return { id: known.id, edits: [] };
  const taken = settings.categories.map(({ id }) => id);
  const id = freeStem(name, taken);
  return { id, edits: [{ set: ['categories', id], value: { name } }] };
}

const iconPath = ({ icon }: Category): string | undefined => icon?.file.replace(/^\.\//, '');

const isBuiltIn = (id: string, { builtIn }: ShapesSettings): boolean =>
  Boolean(valueAt(builtIn.file, ['categories', id]));

export function Categories({ settings }: { settings: ShapesSettings }): VNode {
  const { say } = useStudio();
  const { set } = useSettings();
  const [open, setOpen] = useState(false);
  const [adding, setAdding] = useState(false);
  // The rows are sorted by id, since a row must not move while its name is typed.
  const rows = (builtIn: boolean): VNode[] | false =>
    open &&
    settings.categories
      .filter(({ id }) => isBuiltIn(id, settings) === builtIn)
      .toSorted((a, b) => a.id.localeCompare(b.id))
      .map((category) => <Row key={category.id} category={category} settings={settings} />);
  return (
    <details class="category-list" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{say(SHAPES_DECK.categories)}</summary>
      <p class="hint">{say(SHAPES_DECK.categoriesHint)}</p>
      {rows(false)}
      <Button
        label={SHAPES_DECK.addCategory}
        icon="plus"
        disabled={settings.categories.length >= SHAPES_LIMITS.categories}
        onClick={() => setAdding(true)}
      />
      <p class="hint">{say(SHAPES_DECK.builtInCategories)}</p>
      {rows(true)}
      {adding && (
        <NameDialog
          words={{ title: SHAPES_DECK.addCategory, label: SHAPES_DECK.categoryName, yes: DECK_SCREEN.add }}
          onName={(name) => set(categoryNamed(name, settings).edits)}
          onClose={() => setAdding(false)}
        />
      )}
    </details>
  );
}

function Row({ category, settings }: { category: Category; settings: ShapesSettings }): VNode {
  const { say, ask, tell } = useStudio();
  const { deck } = useDeck();
  const { lang, source, files } = deck;
  const [isChoosing, setChoosing] = useState(false);
  const { check, set } = useSettings();
  const { id } = category;
  const path = ['categories', id];
  const name = lang.say(category.name);
  const { icon } = category;
  const iconSize = icon && !icon.source.builtIn && files.stat(icon.file)?.size;
  const { full } = useEmblem(category, name, [icon?.file, iconSize]);
  const emblem = (): Frame => ({
    width: EMBLEM_SIDE,
    height: EMBLEM_SIDE,
    content: at({ x: EMBLEM_SIDE / 2, y: EMBLEM_SIDE / 2 }, full),
  });

  // The category's picture goes when it is no longer used, so that no zip passes on a photo that was taken out.
  const ownIcon = icon && !icon.source.builtIn ? iconPath(category) : undefined;
  const isShared = settings.categories.some((other) => other !== category && iconPath(other) === ownIcon);
  const withoutIcon: Changes = ownIcon === undefined || isShared ? {} : { [ownIcon]: null };

  async function remove(): Promise<void> {
    const { cards } = await readShapesDeck(source, settings);
    const users = cards.filter((card) => card.category === category).map((card) => lang.say(card.name));
    const question = {
      title: SHAPES_DECK.removeCategoryTitle({ category: name }),
      detail: SHAPES_DECK.categoryInUse({ cards: shortenedList(users, MOST_NAMED) }),
      yes: SHAPES_DECK.removeCategoryYes,
    };
    if (users.length === 0 || (await ask(question))) set([{ remove: path }], withoutIcon);
  }

  async function chooseIcon(): Promise<void> {
    const [chosen] = await chooseFiles(IMAGE_EXTENSIONS);
    if (!chosen) return;
    const tooLarge = sizeFault(chosen);
    if (tooLarge) return tell(tooLarge);
    // The studio asks for an encoding only once a file is in the deck, so a new icon that needs one is refused.
    const encoding = settings.own.file.encoding ?? 'utf-8';
    const drawing = { name: chosen.name, bytes: await bytesOf(chosen), encoding };
    const problems: Problem[] = [];
    const tried = { source: { ...source, has: () => true, read: () => drawing }, file: chosen.name, place: {} };
    await readIcons([{ ...category, icon: tried }], problems);
    const error = problems.find(isError);
    if (error) return tell(asSentence(error));
    const taken = files.stat('icons') ? files.list('icons').map(stemOf) : [];
    const file = `icons/${freeStem(id, taken)}.${extensionOf(chosen.name)}`;
    set([{ set: [...path, 'icon'], value: file }], { ...withoutIcon, [file]: drawing.bytes });
  }

  const written = valueAt(settings.own.file, [...path, 'name']) as Name | undefined;
  return (
    <div class="setting-row">
      <button
        type="button"
        class="button square emblem"
        aria-label={say(SHAPES_DECK.iconOf({ category: name }))}
        onClick={() => setChoosing(true)}
      >
        <Art draw={emblem} inputs={[full]} />
      </button>
      {isChoosing && (
        <CategoryPicture
          category={category}
          isBuiltIn={isBuiltIn(id, settings)}
          onIcon={(value) => set([iconEdit(deck, id, value)], withoutIcon)}
          onFile={chooseIcon}
          onClose={() => setChoosing(false)}
        />
      )}
      <TextField
        bare
        name={`category ${id}`}
        label={SHAPES_DECK.nameOf({ category: id })}
        value={name}
        note={oneLanguageNote(written)}
        check={(value) =>
          value
            ? check([{ set: namePath([...path, 'name'], written, lang), value }])
            : { fault: DECK_SCREEN.needsWords }
        }
      />
      {!isBuiltIn(id, settings) && (
        <IconButton
          label={SHAPES_DECK.removeCategory({ category: name })}
          icon="remove"
          onClick={() => remove().catch((thrown) => tell(reasonOf(thrown)))}
        />
      )}
    </div>
  );
}
