import { pathIn } from '../files.ts';
import { cutPathsOf } from '../print/cut-paths.ts';
import { cutDxf, cutSvg } from '../render/cut-file.ts';
import type { Pdf } from './contents.ts';
import { CUT_FOLDER, type LastBuild } from './manifest-file.ts';
import { NO_PAGES, type PlannedFile } from './pdfs.ts';

const WRITERS = { svg: cutSvg, dxf: cutDxf };

/**
 * Plans the cut files of these PDFs, if they were asked for. The cut files of an earlier build are removed when their
 * part is laid out again or is `dropped`, because a machine would cut the new sheets in the old places. A PDF of duplex
 * backs is not cut, so it changes nothing.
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
