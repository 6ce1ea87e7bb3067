import { asBytes } from './core/bytes.ts';
import { namesGenerator } from './core/generator.ts';
import { collectingProblems, fail } from './core/problem.ts';
import { FILES } from './deck/words.ts';

export interface Stat {
  readonly isFolder: boolean;
  readonly size: number;
}

export interface Link {
  readonly path: string;
  /** The absolute path that it leads to. */
  readonly target: string;
}

/** A folder, wherever it is kept. Paths start from it, and have forward slashes; the folder itself is ''. */
export interface Files {
  /** The names in a folder. Fails if it cannot be read. */
  list(folder: string): string[];
  /** Undefined where there is neither a plain file nor a folder. */
  stat(path: string): Stat | undefined;
  /** A file's bytes, or only the first `most`. Fails if it cannot be read. */
  read(path: string, most?: number): Uint8Array;
  /** Returns the same string for two paths that lead to the same place through links. */
  identity?(path: string): string;
  /** The symbolic links that lead out of this folder. */
  linksOut?(): Link[];
}

export type FileContents = ReadonlyMap<string, string | Uint8Array>;

/** What a file is written from. */
export type Content = string | Uint8Array | Iterable<Uint8Array>;

export function pathIn(folder: string, name: string): string {
  return folder && name ? `${folder}/${name}` : folder || name;
}

export function isFile(files: Files, path: string): boolean {
  return files.stat(path)?.isFolder === false;
}

export function subfolder(files: Files, folder: string): Files {
  return {
    list: (path) => files.list(pathIn(folder, path)),
    stat: (path) => files.stat(pathIn(folder, path)),
    read: (path, most) => files.read(pathIn(folder, path), most),
  };
}

/** The paths of all the files in a folder and below it. */
export function allFiles(files: Files, folder = ''): string[] {
  return files
    .list(folder)
    .map((name) => pathIn(folder, name))
    .flatMap((path) => (files.stat(path)?.isFolder ? allFiles(files, path) : path));
}

export function readText(files: Files, path: string): string {
  return new TextDecoder().decode(files.read(path));
}

/** The first bytes of a file, or none if it cannot be read. */
export function headOf(files: Files, path: string, length: number): Uint8Array {
  return (isFile(files, path) && collectingProblems([], () => files.read(path, length))) || new Uint8Array();
}

/** Whether shapedeck wrote this file, and so may replace it. */
export function isOurs(files: Files, path: string): boolean {
  return namesGenerator(new TextDecoder().decode(headOf(files, path, 1024)));
}

/** Makes a folder from a map of paths to contents, such as those of a zip, a browser's store or a test. */
export function filesInMemory(contents: FileContents): Files {
  const bytes = new Map<string, Uint8Array>();
  const folders = new Map([['', new Set<string>()]]);
  for (const [path, content] of contents) {
    bytes.set(path, asBytes(content));
    path.split('/').reduce((folder, name) => {
      folders.set(folder, (folders.get(folder) ?? new Set<string>()).add(name));
      return pathIn(folder, name);
    }, '');
  }
  const tidy = (path: string): string => path.replace(/(?<=^|\/)\.\//g, '');
  const absent = (path: string): never => fail('io', FILES.absent({ path }), { file: path });
  return {
    list: (folder) => [...(folders.get(folder) ?? absent(folder))],
    stat(path) {
      const file = bytes.get(tidy(path));
      if (file) return { isFolder: false, size: file.length };
      return folders.has(path) ? { isFolder: true, size: 0 } : undefined;
    },
    read(path, most) {
      // Reading a whole file returns the same array each time, so that callers can use it as the key of a cache.
      const file = bytes.get(tidy(path)) ?? absent(path);
      return most === undefined ? file : file.subarray(0, most);
    },
  };
}
