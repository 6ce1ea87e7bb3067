import { readFileSync } from 'node:fs';
import { fail } from '../../src/engine/core/problem.ts';
import { oneOf } from '../../src/engine/language/messages.ts';
import { quotable } from '../../src/engine/language/suggest.ts';
import { assetPath } from '../../src/node/package-path.ts';
import type { Command } from '../command.ts';
import { REFUSAL } from '../words.ts';

export const SHELLS = ['bash', 'zsh'];

/** The completion scripts run `shapedeck --complete WORD...` each time the user presses Tab. */
export const COMPLETE = '--complete';

export const completionCommand: Command = {
  usage: 'completion [shell]',
  summary: 'Print a script that completes commands, flags and their values',
  positionals: { shell: 'bash or zsh; if left out, the one that you log in to' },
  examples: [
    ['completion bash >> ~/.bashrc', 'for each new bash'],
    ['completion zsh >> ~/.zshrc', 'for each new zsh'],
  ],
  async run(args) {
    const shell = String(args.shell ?? (process.env.SHELL?.includes('zsh') ? 'zsh' : 'bash'));
    if (!SHELLS.includes(shell))
      fail('usage', { message: REFUSAL.notAmong({ name: 'shell', value: quotable(shell), known: oneOf(SHELLS) }) });
    const script = readFileSync(assetPath('templates', 'completion', `shapedeck.${shell}`), 'utf8');
    return { json: () => ({ ok: true, shell, script }), lines: () => script.trimEnd().split(/\r?\n/) };
  },
};
