import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { asBytes } from '../../../../engine/core/bytes.ts';
import { extensionOf, type SourceFile, stemOf } from '../../../../engine/deck/source.ts';
import { parseYaml } from '../../../../engine/formats/yaml.ts';
import { editYamlFile, valueAt } from '../../../../engine/formats/yaml-edit.ts';
import type { Name, Text } from '../../../../engine/language/language.ts';
import { type CardRef, type Changes, useDeck, useStudio } from '../../../../ui/studio/contract.ts';
import { IconButton } from '../../../../ui/studio/controls.tsx';
import { reasonOf } from '../../../../ui/studio/faults.ts';
import { NameDialog, namePath, oneLanguageNote } from '../../../../ui/studio/fields.tsx';
import { shapesSettings } from '../../deck/settings.ts';
import { type Conversion, conversionOf, removalOf } from '../../edit/editor/convert.ts';
import { freeCardStem } from './card-ids.ts';
import { iconFollowing } from './category-picture.tsx';
import { SHAPES_DECK } from './words.ts';

export function CardActions({ card: { id, file = '' }, name }: { card: CardRef; name: string }): VNode {
  const { ask, tell } = useStudio();
  const { deck, change, print } = useDeck();
  const { source, lang } = deck;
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
  const agreesTo = (notice: Text): Promise<boolean> =>
    ask({ title: SHAPES_DECK.needsFile({ card: name }), detail: notice, yes: SHAPES_DECK.goOn });
  const beside = (path: string, stem: string): string => `${path.replace(/[^/]*$/, '')}${stem}.${extensionOf(path)}`;

  async function copy(): Promise<void> {
    const { own } = await ownFile();
    const path = own.name;
    const value = lang.say(SHAPES_DECK.copyName({ card: name }));
    const stem = await freeCardStem(stemOf(path), deck);
    change({ [beside(path, stem)]: editYamlFile(own, [{ set: ['name'], value }]) });
    tell(SHAPES_DECK.copied({ card: value }));
  }

  /**
   * Renames the card in the language that is printed. Its file, whose name is the card's id, is renamed too,
   * unless the card has a name for each language.
   */
  async function rename(value: string): Promise<void> {
    const { own, conversion } = await ownFile();
    const path = own.name;
    if (value === name || (conversion && !(await agreesTo(conversion.notice)))) return;
    const written = valueAt(parseYaml(own).value, ['name']) as Name | undefined;
    const renamed = editYamlFile(own, [{ set: namePath(['name'], written, lang), value }]);
    const stem = typeof written === 'object' ? stemOf(path) : await freeCardStem(value, deck, stemOf(path));
    const moved: Changes =
      stem.toLowerCase() === stemOf(path).toLowerCase()
        ? { [path]: renamed }
        : { [path]: null, [beside(path, stem)]: renamed };
    change({ ...conversion?.changes, ...moved, ...(await iconFollowing(deck, id, stem)) });
    tell(oneLanguageNote(written));
  }

  async function remove(): Promise<void> {
    const { changes, notice } = await removalOf(source, file, id, shapesSettings(deck.settings));
    if (notice && !(await agreesTo(notice))) return;
    change({ ...changes, ...(await iconFollowing(deck, id)) });
    tell(SHAPES_DECK.removed({ card: name }));
  }

  const orTell = (work: Promise<void>): Promise<void> => work.catch((thrown) => tell(reasonOf(thrown)));
  const button = (action: 'print' | 'rename' | 'copy' | 'remove', onClick: () => void): VNode => (
    <IconButton label={SHAPES_DECK[action]({ card: name })} icon={action} onClick={onClick} />
  );
  return (
    <div class="card-actions">
      {button('print', () => print(id))}
      {/* These make and remove files, which a page that shows a single file could not follow. */}
      {source.folder && (
        <>
          {button('rename', () => setRenaming(true))}
          {button('copy', () => orTell(copy()))}
          {button('remove', () => orTell(remove()))}
        </>
      )}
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
