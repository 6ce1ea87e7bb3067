import fc from 'fast-check';
import { strFromU8 } from 'fflate';
import { expect, test } from 'vitest';
import { contentsOf, edited, sameFile } from '../../../../src/engine/studio/contents.ts';
import { Session } from '../../../../src/ui/studio/state/session.ts';
import { StoreFault } from '../../../../src/ui/studio/state/store.ts';

const FIRST = { a: 'first a', b: 'first b' };
const plain = (files) => Object.fromEntries([...files].map(([path, bytes]) => [path, strFromU8(bytes)]));

/** A store that tells nobody of a change, which is the worst that a real one does. */
function shared() {
  const state = { files: contentsOf(new Map(Object.entries(FIRST))), full: false };
  const store = {
    read: async () => state.files && { files: state.files },
    async write(edits, all) {
      if (state.full) throw new StoreFault('full');
      if (state.files && !edits.every(({ path, was }) => sameFile(state.files.get(path), was))) return false;
      state.files = state.files ? edited(state.files, edits) : all;
      return true;
    },
    follow() {},
  };
  const open = async () => {
    const session = new Session(store);
    await session.settled();
    return session;
  };
  return { state, open };
}

const path = fc.constantFrom('a', 'b', 'c');

test('any changes reach the store, and undoing them all restores it', async () => {
  const step = fc.oneof(
    fc.record({ path, now: fc.option(fc.string({ maxLength: 2 })), run: fc.constantFrom(undefined, 'typing') }),
    fc.constantFrom('undo', 'redo', 'settled'),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 25, size: 'max' }), async (steps) => {
      const { state, open } = shared();
      const session = await open();
      for (const each of steps)
        await (typeof each === 'string' ? session[each]() : session.change({ [each.path]: each.now }, each.run));
      await session.settled();
      expect(plain(state.files)).toEqual(plain(session.files));
      while (session.canUndo) session.undo();
      await session.settled();
      expect(plain(state.files)).toEqual(FIRST);
    }),
  );
});

test('of two tabs, neither replaces a version that it has not seen', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(fc.nat(1), path), { maxLength: 20, size: 'max' }), async (steps) => {
      const { state, open } = shared();
      const tabs = [await open(), await open()];
      for (const [index, [which, name]] of steps.entries()) {
        const tab = tabs[which];
        const [stored, seen, mine] = [plain(state.files)[name], plain(tab.files)[name], `change ${index}`];
        tab.change({ [name]: mine });
        await tab.settled();
        expect([plain(state.files)[name], tab.conflicts]).toEqual(stored === seen ? [mine, []] : [stored, [name]]);
        if (stored === seen) continue;
        const keep = index % 2 ? 'mine' : 'theirs';
        tab.settle(keep);
        await tab.settled();
        expect(plain(state.files)[name]).toBe(keep === 'mine' ? mine : stored);
        tab.undo();
        await tab.settled();
        expect(plain(state.files)[name]).toBe(keep === 'mine' ? stored : mine);
      }
    }),
  );
});

test('changes from elsewhere are steps too, so undoing everything passes through every version', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(fc.boolean(), path), { maxLength: 15, size: 'max' }), async (steps) => {
      const { state, open } = shared();
      const session = await open();
      const versions = [];
      for (const [index, [isOwn, name]] of steps.entries()) {
        versions.push(plain(state.files));
        if (isOwn) session.change({ [name]: `mine ${index}` });
        else {
          state.files = contentsOf(new Map([...state.files, [name, `theirs ${index}`]]));
          session.retry();
        }
        await session.settled();
        expect(session.changedElsewhere).toEqual(isOwn ? [] : [name]);
      }
      for (const version of versions.reverse()) {
        session.undo();
        await session.settled();
        expect(plain(state.files)).toEqual(version);
      }
      expect(session.canUndo).toBe(false);
    }),
  );
});

test('during a hold, a change from elsewhere waits, and is a conflict only if the same file is edited', async () => {
  const { state, open } = shared();
  const [session, other] = [await open(), await open()];
  const release = session.hold();
  other.change({ a: 'their a', b: 'their b' });
  await other.settled();
  session.retry();
  await session.settled();
  expect(plain(session.files)).toEqual(FIRST);
  session.change({ a: 'my a' });
  await session.settled();
  release();
  await session.settled();
  expect([session.conflicts, plain(session.files)]).toEqual([['a'], { a: 'my a', b: 'their b' }]);
  expect(plain(state.files)).toEqual({ a: 'their a', b: 'their b' });
});

test('a save that fails is told, and made once the store takes it', async () => {
  const { state, open } = shared();
  const session = await open();
  state.full = true;
  session.change({ a: 'new' });
  await session.settled();
  expect([session.fault, session.unsaved]).toEqual(['full', true]);
  state.full = false;
  session.retry();
  await session.settled();
  expect([session.fault, plain(state.files).a]).toEqual([undefined, 'new']);
});

test('a deck that was deleted elsewhere stays on screen, and goes back only when asked', async () => {
  const { state, open } = shared();
  const session = await open();
  state.files = undefined;
  session.retry();
  await session.settled();
  expect([state.files, plain(session.files), Boolean(session.fault)]).toEqual([undefined, FIRST, true]);
  session.retry();
  await session.settled();
  expect(plain(state.files)).toEqual(FIRST);
});
