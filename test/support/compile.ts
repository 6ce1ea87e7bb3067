import { execFileSync } from 'node:child_process';

/** The tests run the command as users do, so it is compiled first. */
export default function compile() {
  execFileSync(process.execPath, ['compile/index.js'], { stdio: 'inherit' });
}
