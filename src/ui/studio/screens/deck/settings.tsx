import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { CREDIT_FIELDS } from '../../../../engine/deck/words.ts';
import { ENCODINGS } from '../../../../engine/formats/encoding.ts';
import { useDeck, useStudio } from '../../contract.ts';
import { languageOptions, namePath, oneLanguageNote, Select } from '../../fields.tsx';
import { useGameScreens } from '../../page-context.ts';
import { useSettings } from '../../settings-edits.ts';
import { SizeField } from '../../size-field.tsx';
import { TextField } from '../../text-field.tsx';
import { DECK_SCREEN, ENCODING_QUESTION } from '../../words.ts';
import { FontsField } from './fonts.tsx';

export function SettingsPanel(): VNode {
  const screens = useGameScreens();
  const { say } = useStudio();
  const { settings, lang } = useDeck().deck;
  const { check, set } = useSettings();
  // The panel starts closed on a narrow screen, where it is above the cards and would push them out of sight.
  const [open, setOpen] = useState(() => matchMedia('(width >= 60rem)').matches);
  const titlePath = namePath(['title'], settings.own.file.title, lang);
  const { licence, license } = settings.own.file;
  const licenceKey = license && !licence ? 'license' : 'licence';
  return (
    <details class="panel settings" open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <h2>{say(DECK_SCREEN.settings)}</h2>
      </summary>
      <div class="stack">
        <TextField
          name="title"
          label={DECK_SCREEN.title}
          value={lang.say(settings.title)}
          note={oneLanguageNote(settings.own.file.title)}
          check={(value) => (value ? check([{ set: titlePath, value }]) : { fault: DECK_SCREEN.needsWords })}
        />
        <TextField
          name="author"
          label={CREDIT_FIELDS.author}
          hint={CREDIT_FIELDS.authorHint}
          value={settings.credit.author ?? ''}
          check={(value) => check([{ set: ['author'], value: value || undefined }])}
        />
        <TextField
          name="licence"
          label={CREDIT_FIELDS.licence}
          hint={CREDIT_FIELDS.licenceHint}
          value={settings.credit.licence ?? ''}
          check={(value) => check([{ set: [licenceKey], value: value || undefined }])}
        />
        <Select
          label={DECK_SCREEN.cardLanguage}
          value={lang.code}
          options={languageOptions(settings.languages)}
          onChange={(value) => set([{ set: ['print', 'lang'], value }])}
        />
        <SizeField label={DECK_SCREEN.size} setting="card" size={settings.card} usual={settings.builtIn.file.card} />
        {settings.own.file.encoding && (
          <Select
            label={ENCODING_QUESTION.setting}
            value={settings.own.file.encoding}
            options={ENCODINGS.map((name) => [name, name])}
            onChange={(value) => set([{ set: ['encoding'], value }])}
          />
        )}
        {screens?.Settings && <screens.Settings />}
        <FontsField />
      </div>
    </details>
  );
}
