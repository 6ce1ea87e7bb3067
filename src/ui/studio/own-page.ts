import type { CompiledStudio } from '../../engine/studio/html.ts';
import { textOf } from './page-parts.ts';

/** The compiled studio, taken from this page. A page that runs from a disk cannot fetch its own file. */
export function ownPage(template: CompiledStudio['template']): CompiledStudio {
  const policy = document.querySelector('meta[http-equiv="Content-Security-Policy"]')?.getAttribute('content') ?? '';
  const licences = [...document.childNodes].findLast((node) => node instanceof Comment)?.textContent;
  return {
    firstScript: textOf('first-script'),
    packedScript: textOf('packed-script'),
    style: textOf('style'),
    carried: textOf('carried'),
    hashes: [...policy.matchAll(/'sha256-([^']+)'/g)].map(([, hash = '']) => hash),
    template: (values) => `${template(values)}<!--${licences ?? ''}-->\n`,
  };
}
