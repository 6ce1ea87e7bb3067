import { pathIn } from '../files.ts';
import { cutPathsOf } from '../print/cut-paths.ts';
import { cutDxf, cutSvg } from '../render/cut-file.ts';
import type { Pdf } from './contents.ts';
import { CUT_FOLDER, type LastBuild } from './manifest-file.ts';
import { NO_PAGES, type PlannedFile } from './pdfs.ts';

const WRITERS = { svg: cutSvg, dxf: cutDxf };

/**
 * The cut files of these PDFs, if they are asked for. Those of an earlier build go when their part is laid out anew or
 * is `dropped`, since a machine would cut the new sheets in the old places. Duplex backs are not cut, and change nothing.
 */
export function planCutFiles(
  pdfs: readonly Pdf[],
  dropped: readonly string[],
  folder: string,
  last: LastBuild,
): { write: PlannedFile[]; remove: string[] } {
  const cut = pdfs.filter(({ toCut = [] }) => toCut.length > 0);
  const inFolder = (name: string): string => pathIn(folder, `${CUT_FOLDER}/${name}`);
  const files = cut.flatMap(({ part, options, toCut = [] }) =>
    (options.cutFiles ? toCut : []).flatMap((sheet, index) =>
      Object.entries(WRITERS).map(([extension, written]) => ({
        name: inFolder(`${part.name}-${index + 1}.${extension}`),
        content: () => written(cutPathsOf(sheet), options.paper),
        counts: NO_PAGES,
      })),
    ),
  );
  // A part's fronts and backs may be two PDFs, which share their cut files.
  const write = new Map(files.map((file) => [file.name, file]));
  const outdated = new Set<string | undefined>([...dropped, ...cut.map(({ part }) => part.name)]);
  const remove = (last.cutFiles ?? [])
    .filter((name) => outdated.has(/^(.+)-\d+\.(?:svg|dxf)$/.exec(name)?.[1]))
    .map(inFolder)
    .filter((name) => !write.has(name));
  return { write: [...write.values()], remove };
}
