import { createRequire } from 'node:module';
import { GENERATOR } from '../../engine/core/generator.ts';
import { allLanguages, language } from '../../engine/language/built-in.ts';
import { ENGLISH } from '../../engine/language/language.ts';
import { tooOldNotice } from '../../engine/page/browsers.ts';
import { policyOf, scriptJson } from '../../engine/page/html.ts';
import type { StudioData } from '../../engine/studio/page.ts';
import { STUDIO_COMMAND } from '../../engine/studio/words.ts';
import { assetPath } from '../package-path.ts';

/** The exports of dist/studio.cjs, which compile/studio.js writes. */
interface CompiledStudio {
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

/** The whole studio as one file. */
export function studioHtml(data: StudioData): string {
  const { template, hashes, ...parts }: CompiledStudio = createRequire(import.meta.url)(
    assetPath('dist', 'studio.cjs'),
  );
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
    title: lang.say(STUDIO_COMMAND.title),
    noScript: lang.say(STUDIO_COMMAND.noScript),
    // The file is the same for all languages, and only its script would choose one.
    tooOld: tooOldNotice('studio', allLanguages()),
    policy: policyOf(hashes, allowed),
    data: scriptJson(data),
  });
}
