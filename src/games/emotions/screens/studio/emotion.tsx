import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { collectingProblems } from '../../../../engine/core/problem.ts';
import type { Text } from '../../../../engine/language/language.ts';
import { Options } from '../../../../ui/options.tsx';
import { type CardRef, useDeck, useStudio } from '../../../../ui/studio/contract.ts';
import { Art, EditorTitle, Unopened } from '../../../../ui/studio/editing.tsx';
import { namePath, oneLanguageNote, Select } from '../../../../ui/studio/fields.tsx';
import { TextField } from '../../../../ui/studio/text-field.tsx';
import { DECK_SCREEN } from '../../../../ui/studio/words.ts';
import { isAbout } from '../../deck/deck.ts';
import { familyEdits, itemsOf, withPart } from '../../edit/emotions.ts';
import { errorsOf } from '../../edit/files.ts';
import { textProblems } from '../../print/cards/fitting.ts';
import { emotionFront } from '../../print/cards/fronts.ts';
import { layoutOf } from '../../print/cards/layout.ts';
import { FAMILIES } from '../../rules/cards.ts';
import { FAMILY_NAMES } from '../../rules/words.ts';
import { emotionsIn, useSaver } from './deck.ts';
import { Notices } from './notices.tsx';
import { FaceParts } from './parts.tsx';
import { PhotoPanel } from './photo/index.tsx';
import { usePhoto } from './photo/use-photo.ts';
import { EMOTIONS_STUDIO } from './words.ts';

const STRENGTHS = [1, 2, 3] as const;

export function EmotionScreen({ card }: { card?: CardRef }): VNode {
  const { say } = useStudio();
  const { deck: opened, open } = useDeck();
  const { check, save } = useSaver('emotions');
  const { lang } = opened;
  const deck = emotionsIn(opened);
  const ids = useMemo(() => (collectingProblems([], () => itemsOf(deck)) ?? []).map(({ id }) => id), [deck]);
  // An id is made from the name, so a rename changes it. The emotion is then found by its last index in the
  // file.
  const last = useRef({ index: -1, count: 0 });
  const found = ids.indexOf(card?.id ?? '');
  const index = found < 0 && last.current.count === ids.length ? last.current.index : found;
  if (index >= 0) last.current = { index, count: ids.length };
  const emotion = deck.emotions.find(({ id }) => id === ids[index]);
  useEffect(() => void (emotion && emotion.id !== card?.id && open({ ...card, id: emotion.id })), [emotion?.id]);
  const [typed, setTyped] = useState<{ name?: string; exclamation?: string }>({});
  const { photo, problems: photoProblems } = usePhoto(deck, emotion);
  if (!emotion) return <Unopened problems={errorsOf(deck).filter((problem) => problem.card === ids[index])} />;

  const shown = {
    ...emotion,
    photo,
    name: typed.name ?? emotion.name,
    exclamation: typed.exclamation ?? emotion.exclamation,
  };
  const set = (key: string, value: unknown): boolean => save(() => [{ set: [index, key], value }]);
  const field = (key: 'name' | 'exclamation'): VNode => (
    <TextField
      name={`emotion ${index} ${key}`}
      label={EMOTIONS_STUDIO[key]}
      value={lang.say(emotion[key])}
      note={oneLanguageNote(emotion[key])}
      check={(value) =>
        value
          ? check(() => [{ set: [index, ...namePath([key], emotion[key], lang)], value }])
          : { fault: DECK_SCREEN.needsWords }
      }
      onDraft={(text) => setTyped((others) => ({ ...others, [key]: text }))}
    />
  );
  const families = FAMILIES.map((family): [string, Text] => [family, FAMILY_NAMES[family]]);
  const layout = layoutOf(deck.settings);
  const problems = [
    ...deck.problems.filter((problem) => isAbout(problem, emotion)),
    ...photoProblems,
    ...textProblems({ ...deck, emotions: [shown], phrases: {} }, lang),
  ];
  return (
    <div class="emotion-screen stack">
      <EditorTitle title={emotion.name} />
      <div class="shown-card">
        <Art
          alt={say(EMOTIONS_STUDIO.card)}
          draw={() => ({ ...layout.card, content: emotionFront(shown, layout, lang, 0) })}
          inputs={[emotion, photo, typed, lang]}
        />
      </div>
      <div class="stack">
        <div class="emotion-fields panel">
          {field('name')}
          {field('exclamation')}
        </div>
        <Notices problems={problems} />
        <PhotoPanel index={index} photo={photo} />
        {!photo && <FaceParts face={emotion.face} onPick={(part, form) => save(() => withPart(index, part, form))} />}
        <div class="emotion-fields panel">
          <Select
            label={EMOTIONS_STUDIO.family}
            options={families}
            value={emotion.family}
            onChange={(family) => save(() => familyEdits(index, emotion, family))}
          />
          <Select
            label={EMOTIONS_STUDIO.blend}
            options={[['', EMOTIONS_STUDIO.noBlend], ...families.filter(([family]) => family !== emotion.family)]}
            value={emotion.blend ?? ''}
            onChange={(blend) => set('blend', blend || undefined)}
          />
          <Options
            legend={say(EMOTIONS_STUDIO.strength)}
            options={STRENGTHS}
            chosen={emotion.strength as (typeof STRENGTHS)[number]}
            content={(strength) => say(EMOTIONS_STUDIO[`strength${strength}`])}
            onChoose={(strength) => set('strength', strength)}
          />
          <p class="hint">{say(EMOTIONS_STUDIO.familyIs)}</p>
        </div>
      </div>
    </div>
  );
}
