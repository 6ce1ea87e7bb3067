// Gathers the English messages from the source, for `translate` and for checking a deck's languages.

import { readdirSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';

// Only a deck's authors see these sections: in a terminal, a list of problems or the studio. A deck's own translation
// may leave them out.
const FOR_AUTHORS = `
  build card-file card-limit card-table cell-faults check copies credit-fields diff drawing emotions-check emotions-deck
  emotions-report export fairness files finding fitting fix font-file hints image ink-left language-file letter-faults limit new-deck
  not-a-shape not-applied palette play-command playability printing problems reading refusal remix score-command serving shapes-log
  shapes-report sights stale starter table table-file table-limit terminal text-roles translate usage wanted
  yaml-editing`.split(/\s+/);
const STUDIO = /\/(studio|preview|edit)\//;

export async function compileEnglish() {
  const files = ['src', 'cli'].flatMap((top) =>
    readdirSync(top, { recursive: true }).map((name) => `${top}/${name.replaceAll('\\', '/')}`),
  );
  writeFileSync('dist/english.json', JSON.stringify(await sectionsIn(files)));
}

/** The sections of messages that these source files define. Only a file whose name ends in words.ts has any. */
export async function sectionsIn(files) {
  const paths = files.filter((path) => path.endsWith('words.ts')).sort();
  const contents = `
    export { sourceOf } from './src/engine/language/messages.ts';
    ${paths.map((path, index) => `import * as words${index} from './${path}';`).join('')}
    export const modules = [${paths.map((_, index) => `words${index}`)}];`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: '.' },
    bundle: true,
    format: 'esm',
    write: false,
  });
  const { modules, sourceOf } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
  return paths.flatMap((path, index) =>
    Object.values(modules[index])
      .flatMap((exported) => sourceOf(exported) ?? [])
      .map((source) => ({
        ...source,
        game: /^src\/games\/(?!common)([^/]+)\//.exec(path)?.[1],
        forAuthors: FOR_AUTHORS.includes(source.section) || STUDIO.test(path),
      })),
  );
}
