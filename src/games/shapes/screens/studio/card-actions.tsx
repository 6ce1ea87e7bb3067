import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { asBytes } from '../../../../engine/core/bytes.ts';
import { collectingProblemsAsync } from '../../../../engine/core/problem.ts';
import { extensionOf, type SourceFile, stemOf } from '../../../../engine/deck/source.ts';
import { parseYaml } from '../../../../engine/formats/yaml.ts';
import { editYamlFile, valueAt } from '../../../../engine/formats/yaml-edit.ts';
import type { Name } from '../../../../engine/language/language.ts';
import { type CardRef, type Changes, useDeck, useStudio } from '../../../../ui/studio/contract.ts';
import { IconButton } from '../../../../ui/studio/controls.tsx';
import { reasonOf } from '../../../../ui/studio/faults.ts';
import { NameDialog, namePath } from '../../../../ui/studio/fields.tsx';
import { holdsManyCards, readCards } from '../../deck/readers/formats.ts';
import { shapesSettings } from '../../deck/settings.ts';
import { type Conversion, conversionOf } from '../../edit/editor/convert.ts';
import { freeCardStem } from './card-ids.ts';
import { SHAPES_DECK } from './words.ts';

export function CardActions({ card: { id, file = '' }, name }: { card: CardRef; name: string }): VNode {
  const { say, ask, tell, lang } = useStudio();
  const { deck, change, print } = useDeck();
  const { source } = deck;
  const [renaming, setRenaming] = useState(false);
  const isCardFile = ['yaml', 'yml', 'json'].includes(extensionOf(file));

  /**
   * The card's own file. For a card in a table or a drawing, this also returns the conversion that would create the
   * file.
   */
  async function ownFile(): Promise<{ own: SourceFile; conversion?: Conversion }> {
    if (isCardFile) return { own: source.read(file) };
    const conversion = await conversionOf(source, file, id, shapesSettings(deck.settings));
    return { own: { name: conversion.file, bytes: asBytes(conversion.changes[conversion.file] ?? '') }, conversion };
  }
  const agreesTo = ({ notice }: Conversion): Promise<boolean> =>
    ask({ title: SHAPES_DECK.needsFile({ card: name }), detail: notice, yes: SHAPES_DECK.goOn });
  const beside = (path: string, stem: string): string => `${path.replace(/[^/]*$/, '')}${stem}.${extensionOf(path)}`;

  async function copy(): Promise<void> {
    const { own } = await ownFile();
    const path = own.name;
    const value = say(SHAPES_DECK.copyName({ card: name }));
    const stem = await freeCardStem(stemOf(path), deck);
    change({ [beside(path, stem)]: editYamlFile(own, [{ set: ['name'], value }]) });
    tell(SHAPES_DECK.copied({ card: value }));
  }

  /**
   * Renames the card. Its file, whose name is the card's id, is renamed too, unless the card has a name for each
   * language.
   */
  async function rename(value: string): Promise<void> {
    const { own, conversion } = await ownFile();
    const path = own.name;
    if (value === name || (conversion && !(await agreesTo(conversion)))) return;
    const written = valueAt(parseYaml(own).value, ['name']) as Name | undefined;
    const renamed = editYamlFile(own, [{ set: namePath(['name'], written, lang), value }]);
    const stem = typeof written === 'object' ? stemOf(path) : await freeCardStem(value, deck, stemOf(path));
    const moved: Changes =
      stem.toLowerCase() === stemOf(path).toLowerCase()
        ? { [path]: renamed }
        : { [path]: null, [beside(path, stem)]: renamed };
    change({ ...conversion?.changes, ...moved });
  }

  async function remove(): Promise<void> {
    // A table that cannot be read is shown as one card, and is deleted whole.
    const drafts = holdsManyCards(file)
      ? await collectingProblemsAsync([], () => readCards(source.read(file), shapesSettings(deck.settings)))
      : [];
    const hasOthers = (drafts?.length ?? 0) > 1;
    const conversion = hasOthers ? (await ownFile()).conversion : undefined;
    // The user is asked only if the whole table has to be converted, and not if it just loses this card's rows.
    if (conversion && conversion.changes[file] === null && !(await agreesTo(conversion))) return;
    change({ ...conversion?.changes, [conversion?.file ?? file]: null });
    tell(SHAPES_DECK.removed({ card: name }));
  }

  const orTell = (work: Promise<void>): Promise<void> => work.catch((thrown) => tell(reasonOf(thrown)));
  const button = (action: 'print' | 'rename' | 'copy' | 'remove', onClick: () => void): VNode => (
    <IconButton label={SHAPES_DECK[action]({ card: name })} icon={action} onClick={onClick} />
  );
  return (
    <div class="card-actions">
      {button('print', () => print(id))}
      {button('rename', () => setRenaming(true))}
      {button('copy', () => orTell(copy()))}
      {button('remove', () => orTell(remove()))}
      {renaming && (
        <NameDialog
          words={{ title: SHAPES_DECK.rename({ card: name }), label: SHAPES_DECK.newName, yes: SHAPES_DECK.renameYes }}
          first={name}
          onName={(value) => orTell(rename(value))}
          onClose={() => setRenaming(false)}
        />
      )}
    </div>
  );
}
