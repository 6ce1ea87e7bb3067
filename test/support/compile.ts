import { execFileSync } from 'node:child_process';

/** The tests run the command as users do, so it is compiled first, unless `SKIP_COMPILE` says that it just was. */
export default function compile() {
  if (!process.env.SKIP_COMPILE) execFileSync(process.execPath, ['compile/index.js'], { stdio: 'inherit' });
}
