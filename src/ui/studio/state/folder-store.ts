import { strFromU8, strToU8 } from 'fflate';
import { type Contents, ONLY_NAMED } from '../../../engine/studio/contents.ts';
import { type FolderState, type SentEdit, TOKEN_HEADER } from '../../../engine/studio/page.ts';
import { KEEPING } from '../words.ts';
import { type Store, StoreFault } from './store.ts';

const fromBase64 = (text: string): Uint8Array => strToU8(atob(text), true);
const toBase64 = (bytes?: Uint8Array): string | undefined => bytes && btoa(strFromU8(bytes, true));

/** The folder of the server that this page came from. */
export function folderStore(): Store {
  let last: { token: string; version: number; files: Contents } = { token: '', version: 0, files: new Map() };

  async function ask(init?: RequestInit): Promise<{ status: number; text: string }> {
    try {
      const query = new URLSearchParams({ since: String(last.version), lang: document.documentElement.lang });
      const response = await fetch(`/files?${query}`, { ...init, headers: { [TOKEN_HEADER]: last.token } });
      return { status: response.status, text: await response.text() };
    } catch {
      throw new StoreFault(KEEPING.stopped);
    }
  }

  const read: Store['read'] = async () => {
    const { status, text } = await ask();
    if (status !== 200) throw new StoreFault(text || KEEPING.stopped);
    const { token, version, files: listed, onlyNamed, faults }: FolderState = JSON.parse(text);
    if (!listed) throw new StoreFault(faults.map(({ message }) => message).join(' '));
    const files = new Map(
      listed.map(([path, content]) => [
        path,
        content === null ? (last.files.get(path) as Uint8Array) : fromBase64(content),
      ]),
    );
    for (const path of onlyNamed) files.set(path, ONLY_NAMED);
    last = { token, version, files };
    return { files, faults };
  };

  return {
    read,
    async write(edits) {
      const sent = edits.map(({ path, was, now }): SentEdit => ({ path, was: toBase64(was), now: toBase64(now) }));
      const post = (): ReturnType<typeof ask> => ask({ method: 'POST', body: JSON.stringify(sent) });
      let answer = await post();
      // A server that was started again has a new token.
      if (answer.status === 403) answer = await read().then(post);
      if (answer.status !== 200 && answer.status !== 409) throw new StoreFault(answer.text || KEEPING.stopped);
      return answer.status === 200;
    },
    follow(changed) {
      const updates = new EventSource('/updates');
      for (const event of ['message', 'error']) updates.addEventListener(event, changed);
      // Some disks, such as network drives, report no changes, so the folder is also read when the window gets the
      // focus.
      addEventListener('focus', changed);
    },
  };
}
