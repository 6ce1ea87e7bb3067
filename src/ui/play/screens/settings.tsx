import type { VNode } from 'preact';
import { language, languageCodes } from '../../../engine/language/built-in.ts';
import { LANGUAGE } from '../../../engine/language/words.ts';
import { Options } from '../../options.tsx';
import { TALLY } from '../../score/words.ts';
import { usePlay } from '../context.ts';
import { Dialog, GlyphButton } from '../controls.tsx';
import { TIME_LIMITS } from '../state/preferences.ts';
import { PLAY } from '../words.ts';

export function Settings({ onClose }: { onClose(): void }): VNode {
  const { say, lang, session } = usePlay();
  const { deck, screens, choices, preferences } = session;
  return (
    <Dialog title={PLAY.settings} look="settings" onClose={onClose}>
      <div class="stack">
        {screens.SettingsFields && (
          <screens.SettingsFields deck={deck} choices={choices} onChange={(changed) => session.choose(changed)} />
        )}
        <Options
          legend={say(PLAY.timeLimit)}
          options={TIME_LIMITS}
          chosen={preferences.seconds}
          content={(seconds) => say(seconds > 0 ? PLAY.seconds({ seconds }) : PLAY.noLimit)}
          onChoose={(seconds) => session.prefer({ seconds })}
        />
        <Options
          legend={say(TALLY.language)}
          look="segments languages"
          options={languageCodes()}
          chosen={lang.code}
          content={(code) => <span lang={code}>{language(code).say(LANGUAGE.name)}</span>}
          onChoose={(code) => session.chooseLanguage(code)}
        />
      </div>
      <GlyphButton look="pill go" glyph="tick" words={TALLY.close} onTap={onClose} />
    </Dialog>
  );
}
