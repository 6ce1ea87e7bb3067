// Test files share a process, so a helper is loaded only once, and a hook at its top would serve only the first file.

const pending: (() => unknown)[] = [];

/** Has `cleanUp` called when the present test file ends. */
export function afterThisFile(cleanUp: () => unknown) {
  pending.push(cleanUp);
}

export async function cleanUpAfterFile() {
  for (const cleanUp of pending.splice(0)) await cleanUp();
}
