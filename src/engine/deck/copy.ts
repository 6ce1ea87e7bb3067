import { assets } from '../assets.ts';
import { allFiles, type FileContents, type Files, isFile, readText } from '../files.ts';
import type { Game } from '../game.ts';
import { extensionOf, stemOf } from './source.ts';

/** An editable copy of a built-in deck's files. Each YAML file gains the line that points an editor to its schema. */
export function copyOf(files: Files): FileContents {
  return new Map(
    allFiles(files)
      .sort()
      .map((name) => {
        const up = '../'.repeat(name.split('/').length - 1);
        const schema = schemaFile(name.startsWith('cards/') ? 'card' : stemOf(name));
        const pointer = extensionOf(name) === 'yaml' ? `# yaml-language-server: $schema=${up}${schema}\n` : '';
        return [name, pointer + readText(files, name)];
      }),
  );
}

/** The JSON Schemas that exist for a game's files, to be written into a deck's folder. */
export function schemasOf({ deckFiles = [], cardFiles }: Game): FileContents {
  const { files } = assets();
  const names = ['deck', ...deckFiles, ...(cardFiles ? ['card'] : [])].map(schemaFile);
  return new Map(
    names.filter((name) => isFile(files, `data/${name}`)).map((name) => [name, files.read(`data/${name}`)]),
  );
}

function schemaFile(name: string): string {
  return `schema/${name}.schema.json`;
}
