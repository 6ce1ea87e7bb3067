import { advice, message, text } from './message.ts';

export const NEW_DECK = {
  occupied: advice(
    '"{path}" already holds files => give a new or empty folder',
    '„{path}“ už obsahuje soubory => zadejte novou nebo prázdnou složku',
    'в «{path}» уже есть файлы => укажите новую или пустую папку',
  ),
  exists: advice(
    '"{path}" exists already, so nothing was written => give a new or empty folder',
    '„{path}“ už existuje, nic se proto nezapsalo => zadejte novou nebo prázdnou složku',
    '«{path}» уже существует, поэтому ничего не записано => укажите новую или пустую папку',
  ),
  started: message(
    'Started a deck in {path}, with {count} files.',
    'Ve složce {path} je nová sada, počet souborů: {count}.',
    'В папке {path} создана колода, файлов: {count}.',
  ),
  preview: text(
    'see the cards as you edit them',
    'ukazuje karty, zatímco je upravujete',
    'показывает карточки, пока вы их правите',
  ),
  build: text('write the PDFs', 'vytvoří soubory PDF', 'создаёт файлы PDF'),
};
