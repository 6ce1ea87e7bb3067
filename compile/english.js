// Gathers the English messages from the source, for `translate` and for checking a deck's languages.

import { readdirSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';

/** The sections that only authors meet, in a terminal or a list of problems. A deck's language may leave them out. */
const FOR_AUTHORS = `
  build card-file card-limit cell-faults check deck-zip diff drawing emotions-check emotions-deck emotions-report export
  fairness files finding fitting fix hints image language-file limit new-deck not-a-shape palette playability printing
  problems reading refusal remix score-command serving shapes-log shapes-report sights starter studio-command table table-file
  table-limit terminal text-roles translate usage wanted`.split(/\s+/);

export async function compileEnglish() {
  writeFileSync('dist/english.json', JSON.stringify(await englishSections()));
}

async function englishSections() {
  const paths = ['src', 'cli']
    .flatMap((top) => readdirSync(top, { recursive: true }).map((name) => `./${top}/${name.replaceAll('\\', '/')}`))
    .filter((path) => path.endsWith('words.ts'))
    .sort();
  const contents = `
    export { sourceOf } from './src/engine/language/messages.ts';
    ${paths.map((path, index) => `import * as words${index} from '${path}';`).join('')}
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
        game: /^\.\/src\/games\/(?!common)([^/]+)\//.exec(path)?.[1],
        forAuthors: FOR_AUTHORS.includes(source.section),
      })),
  );
}
