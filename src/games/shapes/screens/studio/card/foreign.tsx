import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { asBytes } from '../../../../../engine/core/bytes.ts';
import { collectingProblems, collectingProblemsAsync, type Problem } from '../../../../../engine/core/problem.ts';
import { stemOf } from '../../../../../engine/deck/source.ts';
import { type CardRef, useDeck, useStudio } from '../../../../../ui/studio/contract.ts';
import { Button } from '../../../../../ui/studio/controls.tsx';
import { EditorTitle, Unopened } from '../../../../../ui/studio/editing.tsx';
import { asSentence } from '../../../../../ui/studio/faults.ts';
import { readCards } from '../../../deck/readers/formats.ts';
import type { Draft, DraftContent } from '../../../deck/readers/yaml/card-reader.ts';
import type { ShapesSettings } from '../../../deck/settings.ts';
import type { EditStep } from '../../../edit/editor/actions.ts';
import { openCard, savedCard } from '../../../edit/editor/card.ts';
import { coachingOf } from '../../../edit/editor/coach.ts';
import { conversionOf, convertedText } from '../../../edit/editor/convert.ts';
import { sceneOf } from '../../../edit/editor/scene.ts';
import { Counts } from './counts.tsx';
import { StillPicture } from './figures.tsx';
import { SceneryChoice } from './scenery.tsx';
import { CARD_SCREEN } from './words.ts';

interface Props {
  readonly card: CardRef;
  readonly file: string;
  readonly settings: ShapesSettings;
}

/** Shows a card from a table or a drawing, which cannot be edited here, and offers to convert it to a card file. */
export function ConvertibleCard({ card, file, settings }: Props): VNode | null {
  const { say, ask, tell } = useStudio();
  const { deck, change, open } = useDeck();
  const [highlighted, highlight] = useState<readonly number[]>();
  const [read, setRead] = useState<Pick<Draft, 'content' | 'problems'>>();
  useEffect(() => {
    let isCurrent = true;
    const found: Problem[] = [];
    void collectingProblemsAsync(found, () => readCards(deck.source.read(file), settings)).then((drafts) => {
      if (isCurrent) setRead(drafts?.find(({ id }) => id === card.id) ?? { problems: found });
    });
    return () => {
      isCurrent = false;
    };
  }, [deck, file, card.id]);
  if (!read) return null;
  const { content, problems } = read;
  if (!content) return <Unopened problems={problems} />;

  /** Converts the card, and takes a first step in its new file. */
  const convert = async (step?: EditStep): Promise<void> => {
    const refusals: Problem[] = [];
    const conversion = await collectingProblemsAsync(refusals, () =>
      conversionOf(deck.source, file, card.id, settings),
    );
    if (!conversion) return tell(asSentence(refusals[0] as Problem));
    if (!(await ask({ title: CARD_SCREEN.askConvert, detail: conversion.notice, yes: CARD_SCREEN.convert }))) return;
    const converted = { name: conversion.file, bytes: asBytes(conversion.changes[conversion.file] as string) };
    change({
      ...conversion.changes,
      ...(step && { [converted.name]: savedCard(converted, step.edits, settings.names) }),
    });
    open({ ...card, id: stemOf(conversion.file), file: conversion.file });
  };
  const { picture, category = '', name = card.id } = content;
  return (
    <div class="foreign-card stack">
      <EditorTitle title={name} />
      <StillPicture
        picture={picture}
        palette={settings.palette}
        marked={highlighted ?? []}
        label={say(CARD_SCREEN.canvas)}
      />
      <div class="stack">
        {deck.source.folder && <SceneryOffer id={card.id} content={content} settings={settings} onStep={convert} />}
        <div class="panel stack">
          <p>{say(CARD_SCREEN.fromFile({ file }))}</p>
          {deck.source.folder && (
            <Button label={CARD_SCREEN.convert} icon="pencil" look="main" onClick={() => convert()} />
          )}
        </div>
        <Counts
          name={name}
          artist={content.artist?.name}
          category={category}
          picture={picture}
          settings={settings}
          highlight={highlight}
        />
      </div>
    </div>
  );
}

interface SceneryOfferProps {
  readonly id: string;
  readonly content: DraftContent;
  readonly settings: ShapesSettings;
  onStep(step: EditStep): void;
}

/** Scenes for the card file that the card would become, if it lacks only the right counts. */
function SceneryOffer({ id, content, settings, onStep }: SceneryOfferProps): VNode | null {
  const card = useMemo(() => {
    if (content.incomplete) return undefined;
    const file = { name: `${id}.yaml`, bytes: asBytes(convertedText(id, content, settings)) };
    const opened = collectingProblems([], () => openCard(file, settings.names));
    return opened && coachingOf(sceneOf(opened.shapes), settings.names).wantsScenery ? opened : undefined;
  }, [content]);
  if (!card) return null;
  return (
    <div class="card-coach panel">
      <SceneryChoice card={card} palette={settings.palette} onStep={onStep} />
    </div>
  );
}
