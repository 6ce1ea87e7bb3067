import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';

const USUAL_THREADS = 4;

/**
 * resvg and sharp work in Node's pool of threads, whose size must be set before Node starts. Where the machine
 * has more cores than that, this runs the same command again with a larger pool, and exits as that does.
 */
export async function handOverToAllCores(): Promise<void> {
  const cores = availableParallelism();
  if (cores <= USUAL_THREADS || process.env.UV_THREADPOOL_SIZE) return;
  const child = spawn(process.execPath, [...process.execArgv, ...process.argv.slice(1)], {
    stdio: 'inherit',
    env: { ...process.env, UV_THREADPOOL_SIZE: String(cores + 1) },
  });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    // Windows tells the child of Ctrl+C itself, and a kill would leave it no time to tidy up.
    process.removeAllListeners(signal).on(signal, () => process.platform === 'win32' || child.kill(signal));
  }
  const [code] = await once(child, 'exit');
  process.exit(code ?? 1);
}
