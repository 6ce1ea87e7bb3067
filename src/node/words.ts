import { messages } from '../engine/language/messages.ts';

export const SERVING = messages('serving', {
  portBusy: 'port {port} is in use => stop the other program, or choose another --port',
  cannotListen:
    'cannot serve at {host}:{port} ({reason}) => give --host an address of this computer, and a --port above 1023',
  needsServe: '{flag} has no use without --serve => add --serve',
  at: 'The score page is at {address}',
  thisComputer: 'Only this computer can open it. For a phone on the same Wi-Fi, add --host 0.0.0.0.',
  anyone: 'Scan the code with a phone on the same network. Anyone on that network can open the page.',
  stop: 'Ctrl+C stops it.',
  site: 'Put this folder on any HTTPS host. Opened there once, the page installs to the home screen and works offline.',
});
