import { messages } from '../language/messages.ts';

export const BROWSER = messages('browser', {
  tooOld:
    'This browser is too old for this page. Please update it, or use another: Chrome or Edge {chrome}, Safari or iOS {safari}, Firefox {firefox}, or later.',
});
