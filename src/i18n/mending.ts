import { advice, message, text } from './message.ts';

export const FIX = {
  recolour: message(
    '{card}: recolour {count} {count|entry|entries}',
    '{card}: přebarvěte {count} {count|položku|položky|položek}',
    '{card}: перекрасьте {count} {count|запись|записи|записей}',
  ),
  recoloured: message(
    '{card}: recoloured {count} {count|entry|entries}',
    '{card}: přebarveno položek: {count}',
    '{card}: перекрашено записей: {count}',
  ),
  amend: message('{card}: colour cannot help', '{card}: přebarvení nepomůže', '{card}: перекраска не поможет'),
  add: message('add {count} × {shape}', 'přidejte {count} × {shape}', 'добавьте {count} × {shape}'),
  remove: message('remove {count} × {shape}', 'odeberte {count} × {shape}', 'уберите {count} × {shape}'),
  or: text('or', 'nebo', 'или'),
  allPlayable: text('Every card is playable.', 'Všechny karty jsou hratelné.', 'Все карточки пригодны для игры.'),
  toWrite: text(
    'Nothing was changed. Pass --write to recolour the files.',
    'Nic se nezměnilo. Soubory přebarvíte přepínačem --write.',
    'Ничего не изменено. Чтобы перекрасить файлы, добавьте --write.',
  ),
  byHand: advice(
    'the colours cannot be changed in this file in place => make the changes that are listed by hand',
    'v tomto souboru nejde barvy změnit přímo => proveďte vypsané změny ručně',
    'в этом файле нельзя поменять цвета на месте => внесите перечисленные изменения вручную',
  ),
};

export const REMIX = {
  done: message(
    'Wrote {count} {count|card|cards} in new colours to {path}. Print them with: shapedeck build {path}',
    'Do {path} zapsáno karet v nových barvách: {count}. Vytisknete je příkazem: shapedeck build {path}',
    'В {path} записано карточек в новых цветах: {count}. Для печати: shapedeck build {path}',
  ),
  stuck: advice(
    'no colouring changes its answers => unlock an entry, or write a mirrored or repeated one as separate entries',
    'žádné přebarvení nezmění odpovědi => odemkněte některou položku, nebo rozepište zrcadlenou či opakovanou na více položek',
    'никакая перекраска не меняет ответы => снимите lock с какой-нибудь записи или разбейте отражённую либо повторённую на отдельные',
  ),
  uneven: advice(
    'the answers could not be spread evenly => a deck needs about as many cards that are mostly triangles as circles and squares; check shows its balance',
    'odpovědi se nepodařilo rozložit rovnoměrně => sada potřebuje zhruba stejně karet s převahou trojúhelníků, kruhů i čtverců; vyváženost ukáže check',
    'ответы не удалось распределить ровно => в колоде должно быть примерно поровну карточек, где больше всего треугольников, кругов и квадратов; баланс покажет check',
  ),
};
