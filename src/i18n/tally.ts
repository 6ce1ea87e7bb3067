import { text } from './message.ts';

export const TALLY = {
  title: text('Score keeper', 'Počítadlo bodů', 'Счёт игры'),
  noScript: text(
    'This page needs JavaScript. If a phone only previews the file, open it in a browser, or run "shapedeck tally --serve".',
    'Tato stránka potřebuje JavaScript. Pokud telefon ukazuje jen náhled souboru, otevřete ho v prohlížeči, nebo spusťte „shapedeck tally --serve“.',
    'Этой странице нужен JavaScript. Если телефон лишь показывает файл, откройте его в браузере или запустите «shapedeck tally --serve».',
  ),
};
