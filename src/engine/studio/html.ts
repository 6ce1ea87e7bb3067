import { GENERATOR } from '../core/generator.ts';
import { allLanguages, language } from '../language/built-in.ts';
import { ENGLISH } from '../language/language.ts';
import { tooOldNotice } from '../page/browsers.ts';
import { policyOf, scriptJson } from '../page/html.ts';
import type { StudioData } from './page.ts';
import { SHARE } from './share/words.ts';
import { STUDIO_COMMAND } from './words.ts';

/** The exports of dist/studio.cjs, which compile/studio.js writes. */
export interface CompiledStudio {
  /** Paints Home, and then runs the other script. */
  readonly firstScript: string;
  /** Deflated, in base 64. */
  readonly packedScript: string;
  readonly style: string;
  /** The fonts, built-in decks and languages, as a zip in base 64. */
  readonly carried: string;
  /**
   * The hashes that the content security policy allows: of the studio's scripts, and of those of the score page and the play page in its frame.
   */
  readonly hashes: readonly string[];
  template(values: object): string;
}

/** The whole studio as one file. `title` is that of the deck which it opens on, for a messenger's preview. */
export function filledStudio({ template, hashes, ...parts }: CompiledStudio, data: StudioData, title?: string): string {
  const lang = language(data.flags?.lang ?? ENGLISH.code);
  const own = data.site ? " 'self'" : '';
  const allowed = [
    "style-src 'unsafe-inline'",
    `img-src data:${own}`,
    `worker-src blob:${own}`,
    ...(data.site ? ["manifest-src 'self'"] : []),
    ...(data.folder ? ["connect-src 'self'"] : []),
  ];
  return template({
    ...parts,
    lang: lang.code,
    site: data.site,
    generator: GENERATOR,
    title: title ?? lang.say(STUDIO_COMMAND.title),
    // A phone may only preview a file that it was sent, and its owner's language is not known.
    noScript: data.shared
      ? allLanguages().map((each) => each.say(SHARE.onlyPreview))
      : [lang.say(STUDIO_COMMAND.noScript)],
    // The file is the same for all languages, and only its script would choose one.
    tooOld: tooOldNotice('studio', allLanguages()),
    policy: policyOf(hashes, allowed),
    data: scriptJson(data),
  });
}
