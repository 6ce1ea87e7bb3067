import { basename, dirname, join } from 'pathe';
import { schemasOf } from '../../../engine/deck/copy.ts';
import type { FileContents } from '../../../engine/files.ts';
import { decode } from '../../../engine/formats/encoding.ts';
import type { ShapesDeck } from '../deck/deck.ts';

/** As in `# yaml-language-server: $schema=PATH` and `"$schema": "PATH"`, for a path that is relative. */
const POINTER = /\$schema["']?\s*[=:]\s*["']?([^\s"':/][^\n"':]*\.schema\.json)/;

/** The schemas that the files of a deck's copy point an editor at, wherever those lie inside the copy. */
export function schemasFor(files: FileContents, { source, settings }: ShapesDeck): FileContents {
  const builtIn = schemasOf(settings.game);
  const schemas = new Map<string, string | Uint8Array>();
  for (const [name, content] of files) {
    const pointer = POINTER.exec(typeof content === 'string' ? content : decode(content).text)?.[1];
    const path = pointer && join(dirname(name), pointer);
    if (!path || path.startsWith('../') || schemas.has(path)) continue;
    const schema = source.has(path) ? source.read(path).bytes : builtIn.get(`schema/${basename(path)}`);
    if (schema) schemas.set(path, schema);
  }
  return schemas;
}
