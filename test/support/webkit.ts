// Safari's engine, as WebKitGTK on a virtual screen. Playwright drives only its own build of it, so this uses WebDriver.

import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { describe, onTestFinished, vi } from 'vitest';
import { scratch } from './files.ts';

const PATIENT = { timeout: 60_000, interval: 100 };
const ELEMENT_KEY = 'element-6066-11e4-a52e-4f735466cecf';

const isInstalled = ['WebKitWebDriver', 'xvfb-run'].every((program) => spawnSync('which', [program]).status === 0);

/** `describe`, for tests that need WebKit. Without it they are skipped, but in CI on Linux they run, and fail. */
export const inWebKit = describe.skipIf(!isInstalled && !(process.env.CI && process.platform === 'linux'));

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function ask(method: string, address: string, body?: object) {
  const { value } = await (await fetch(address, { method, body: JSON.stringify(body) })).json();
  if (value?.error) throw new Error(`${address}: ${value.error} ${value.message}`);
  return value;
}

/** A window with empty storage, on a system that has no language set. It is closed when the test ends. */
export async function webKit() {
  const port = await freePort();
  const home = scratch();
  const driver = spawn('xvfb-run', ['-a', '-s', '-screen 0 1280x900x24', 'WebKitWebDriver', `--port=${port}`], {
    env: { ...process.env, HOME: home, TMPDIR: home, LC_ALL: 'C', WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
    stdio: 'ignore',
    // In a process group of their own, the screen, the driver and the browser can be ended together.
    detached: true,
  });
  await once(driver, 'spawn');
  onTestFinished(() => void process.kill(-driver.pid));
  const root = `http://127.0.0.1:${port}`;
  await vi.waitFor(() => ask('GET', `${root}/status`), PATIENT);
  const { sessionId } = await ask('POST', `${root}/session`, { capabilities: {} });
  const send = (command: string, body = {}) => ask('POST', `${root}/session/${sessionId}/${command}`, body);
  await send('window/rect', { width: 1280, height: 900 });

  const run = (script: string) => send('execute/sync', { script, args: [] });
  const find = (selector: string) =>
    vi
      .waitFor(() => send('element', { using: 'css selector', value: selector }), PATIENT)
      .catch(async () => {
        throw new Error(`There is no ${selector} in a page that says: ${await run('return document.body.innerText')}`);
      });
  return {
    goTo: (url: string) => send('url', { url }),
    /** Waits until the page has such an element. */
    find,
    /** Runs the body of a function in the page. */
    run,
    click: async (selector: string) => send(`element/${(await find(selector))[ELEMENT_KEY]}/click`),
    /** With the mouse, from the middle of one element to that of another. */
    async drag(from: string, to: string) {
      const over = async (selector, x = 0) => ({ type: 'pointerMove', origin: await find(selector), x, y: 0 });
      const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
      const actions = [await over(from), down, await over(to, 20), await over(to), up];
      await send('actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    },
  };
}
