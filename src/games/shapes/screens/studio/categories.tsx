import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { LIMITS } from '../../../../engine/core/limits.ts';
import { Failure, isError, type Problem } from '../../../../engine/core/problem.ts';
import { extensionOf, stemOf } from '../../../../engine/deck/source.ts';
import { valueAt, type YamlEdit } from '../../../../engine/formats/yaml-edit.ts';
import type { Name } from '../../../../engine/language/language.ts';
import { toSvg } from '../../../../engine/render/svg.ts';
import { at } from '../../../../engine/scene/draw.ts';
import { IMAGE_EXTENSIONS } from '../../../../engine/studio/contents.ts';
import { useDeck, useStudio } from '../../../../ui/studio/contract.ts';
import { Button } from '../../../../ui/studio/controls.tsx';
import { NameDialog, namePath, TextField, useSettings } from '../../../../ui/studio/fields.tsx';
import { ICONS } from '../../../../ui/studio/icons.ts';
import { freeStem } from '../../../../ui/studio/new-file.ts';
import { bytesOf, chooseFiles } from '../../../../ui/studio/state/files.ts';
import { DECK_SCREEN } from '../../../../ui/studio/words.ts';
import { emblemOf } from '../../cards/category-art.ts';
import { readIcons } from '../../deck/icon.ts';
import { type Category, findCategory, type ShapesSettings } from '../../deck/settings.ts';
import { reasonOf } from './failing.ts';
import { SHAPES_DECK } from './words.ts';

/** The category of this name, and the edits of deck.yaml that add it if there is none yet. */
export function categoryNamed(name: string, { categories }: ShapesSettings): { id: string; edits: YamlEdit[] } {
  const known = findCategory(categories, name);
  const id =
    known?.id ??
    freeStem(
      name,
      categories.map((each) => each.id),
    );
  return { id, edits: known ? [] : [{ set: ['categories', id], value: { name } }] };
}

export function Categories({ settings }: { settings: ShapesSettings }): VNode {
  const { say, tell } = useStudio();
  const set = useSettings();
  const [open, setOpen] = useState(false);
  const [adding, setAdding] = useState(false);
  const add = (name: string): void => {
    const fault = set(categoryNamed(name, settings).edits);
    if (fault) tell(fault);
  };
  return (
    <details class="category-list" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{say(SHAPES_DECK.categories)}</summary>
      <p class="hint">{say(SHAPES_DECK.categoriesHint)}</p>
      {/* By id, since the deck's own come first, and a row must not move while its name is typed. */}
      {open &&
        settings.categories
          .toSorted((a, b) => a.id.localeCompare(b.id))
          .map((category) => <Row key={category.id} category={category} settings={settings} />)}
      <Button
        label={SHAPES_DECK.addCategory}
        icon={ICONS.plus}
        disabled={settings.categories.length >= LIMITS.categories}
        onClick={() => setAdding(true)}
      />
      {adding && (
        <NameDialog
          title={SHAPES_DECK.addCategory}
          label={SHAPES_DECK.categoryName}
          yes={DECK_SCREEN.add}
          onName={add}
          onClose={() => setAdding(false)}
        />
      )}
    </details>
  );
}

function Row({ category, settings }: { category: Category; settings: ShapesSettings }): VNode {
  const { say, tell } = useStudio();
  const { lang, source, files } = useDeck().deck;
  const set = useSettings();
  const { id } = category;
  const path = ['categories', id];
  const name = lang.say(category.name);
  const picture = useMemo(() => {
    const { full } = emblemOf(readIcons([category], []).get(id), name);
    return `data:image/svg+xml,${encodeURIComponent(toSvg({ width: 104, height: 104, content: at({ x: 52, y: 52 }, full) }))}`;
  }, [name, category.icon?.file, category.icon?.source.builtIn || files.stat(category.icon?.file ?? '')?.size]);

  async function chooseIcon(): Promise<void> {
    const [chosen] = await chooseFiles(IMAGE_EXTENSIONS);
    if (!chosen) return;
    if (chosen.size > LIMITS.fileBytes)
      return tell(DECK_SCREEN.tooLarge({ file: chosen.name, most: LIMITS.fileBytes / 2 ** 20 }));
    const drawing = { name: chosen.name, bytes: await bytesOf(chosen) };
    const problems: Problem[] = [];
    const tried = { source: { ...source, has: () => true, read: () => drawing }, file: chosen.name, place: {} };
    readIcons([{ ...category, icon: tried }], problems);
    const file = `icons/${freeStem(id, files.stat('icons') ? files.list('icons').map(stemOf) : [])}.${extensionOf(chosen.name)}`;
    const fault = problems.some(isError)
      ? reasonOf(new Failure(problems.filter(isError)))
      : set([{ set: [...path, 'icon'], value: file }], undefined, { [file]: drawing.bytes });
    if (fault) tell(fault);
  }

  const written = valueAt(settings.own.file, [...path, 'name']) as Name | undefined;
  return (
    <div class="setting-row">
      <button
        type="button"
        class="button square emblem"
        aria-label={say(SHAPES_DECK.iconOf({ category: name }))}
        onClick={chooseIcon}
      >
        <img src={picture} alt="" />
      </button>
      <TextField
        bare
        label={SHAPES_DECK.nameOf({ category: id })}
        value={name}
        onInput={(value) =>
          value
            ? set([{ set: namePath([...path, 'name'], written, lang), value }], `category ${id}`)
            : DECK_SCREEN.needsWords
        }
      />
      {!valueAt(settings.builtIn.file, path) && (
        <Button
          label={SHAPES_DECK.removeCategory({ category: name })}
          icon={ICONS.bin}
          look="square quiet"
          onClick={() => set([{ remove: path }])}
        />
      )}
    </div>
  );
}
