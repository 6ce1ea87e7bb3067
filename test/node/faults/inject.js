// Loaded ahead of the command, to make some of its calls to the file system go wrong. See Fault in support.ts.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { isMainThread } from 'node:worker_threads';

// The thread that reads ahead takes a deck's files last first, so only the main thread's calls tell how far the work is.
for (const { call, path, with: fault, times = Infinity } of isMainThread ? JSON.parse(process.env.FAULTS) : []) {
  const owner = call in fs.promises ? fs.promises : fs;
  const real = owner[call];
  let met = 0;
  owner[call] = (...args) => {
    const paths = args.filter((each) => typeof each === 'string').slice(0, 2);
    if (!new RegExp(path).test(paths.join(' > ').replaceAll('\\', '/'))) return real(...args);
    if (++met > times) return real(...args);
    if (fault.startsWith('SIG')) return process.kill(process.pid, fault) && real(...args);
    const thrown = Object.assign(new Error(fault), { code: fault, syscall: call });
    if (owner === fs) throw thrown;
    return Promise.reject(thrown);
  };
}
syncBuiltinESMExports();
