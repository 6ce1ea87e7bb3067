// Loaded ahead of a measured Node process. It reports what the process used on descriptor 3.
const { writeSync } = require('node:fs');

if (require('node:worker_threads').isMainThread)
  process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())));
