// The licence notices that a compiled file has to carry, made from the bundler's list of what went into it.

import { readdirSync, readFileSync } from 'node:fs';

const read = (path) => readFileSync(path, 'utf8').replaceAll('\r\n', '\n').trim();
const unique = (items) => [...new Set(items)];

const PACKAGE_FOLDER = /.*node_modules\/(@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;
const BLOCK_COMMENT = /^[ \t]*\/\*[\s\S]*?\*\//gm;

/** The notices for a file that was made of these `inputs`, which are paths from the project's folder. */
export function noticesFor(inputs) {
  const folderOf = (path) => PACKAGE_FOLDER.exec(path)?.[0];
  const folders = unique(inputs.flatMap((path) => folderOf(path) ?? [])).sort();
  const notices = [
    `shapedeck\n\n${read('LICENSE')}`,
    ...(inputs.some((path) => path.includes('data/fonts/')) ? [`Nunito\n\n${read('data/fonts/OFL.txt')}`] : []),
    ...folders.map((folder) => noticeOf(folder, unique(inputs.filter((path) => folderOf(path) === folder)))),
  ];
  // A notice under the Apache licence only points to its text, which has to be handed on too.
  if (notices.some((notice) => notice.includes('Apache License'))) notices.push(standardText('Apache-2.0'));
  return `${notices.join(`\n\n${'='.repeat(80)}\n`)}\n`;
}

/** A package's licence, and the copyright notices in those of its files that were bundled, which may be other people's. */
function noticeOf(folder, bundled) {
  const { name, license, author } = JSON.parse(read(`${folder}/package.json`));
  const files = readdirSync(folder).filter((file) => LICENCE_FILE.test(file));
  const licences =
    files.length > 0
      ? files.map((file) => read(`${folder}/${file}`))
      : [`${license} License\n\nCopyright (c) ${author?.name ?? author}\n\n${standardText(license)}`];
  const comments = bundled.flatMap((path) => read(path).match(BLOCK_COMMENT) ?? []);
  const copyrights = comments.filter((comment) => /copyright (\(c\)|©|\d)|@license/i.test(comment));
  return [name, ...licences, ...unique(copyrights)].join('\n\n');
}

/** For a package that names its licence, but does not ship the text. If the file is missing, add it. */
function standardText(licence) {
  return read(`compile/licences/${licence}.txt`);
}
