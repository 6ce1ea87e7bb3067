import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';

const DEFAULT_THREADS = 4;

/**
 * resvg and sharp use Node's thread pool, whose size must be set before Node starts. If the machine has more cores than
 * the pool has threads, this runs the same command again with a larger pool, and exits with its exit code.
 */
export async function rerunWithLargerThreadPool(): Promise<void> {
  const cores = availableParallelism();
  if (cores <= DEFAULT_THREADS || process.env.UV_THREADPOOL_SIZE) return;
  const child = spawn(process.execPath, [...process.execArgv, ...process.argv.slice(1)], {
    stdio: 'inherit',
    env: { ...process.env, UV_THREADPOOL_SIZE: String(cores + 1) },
  });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    // Windows sends Ctrl+C to the child too, and killing the child there would leave it no time to clean up.
    process.removeAllListeners(signal).on(signal, () => process.platform === 'win32' || child.kill(signal));
  }
  const [code] = await once(child, 'exit');
  process.exit(code ?? 1);
}
