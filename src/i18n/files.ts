import { advice } from './message.ts';

/** Faults in finding, reading and writing files. */
export const FILES = {
  noDeck: advice(
    'there is no deck at "{path}" => give a folder of cards, a card file, or a built-in deck ({builtIn})',
    'v „{path}“ žádná sada není => zadejte složku s kartami, soubor karty, nebo vestavěnou sadu ({builtIn})',
    'по пути «{path}» нет колоды => укажите папку с карточками, файл карточки или встроенную колоду ({builtIn})',
  ),
  notCardFile: advice(
    'this is not a card file => save it as {extensions}',
    'toto není soubor karty => uložte ho jako {extensions}',
    'это не файл карточки => сохраните его как {extensions}',
  ),
  passedOver: advice(
    'this file is not read => if it holds cards, save it as {extensions}',
    'tento soubor se nenačítá => obsahuje-li karty, uložte ho jako {extensions}',
    'этот файл не читается => если в нём карточки, сохраните его как {extensions}',
  ),
  stray: advice(
    'this file lies outside cards/, so it is not read => to print it, move it there',
    'tento soubor leží mimo cards/, a proto se nenačítá => chcete-li ho tisknout, přesuňte ho tam',
    'этот файл лежит вне cards/ и поэтому не читается => чтобы напечатать его, перенесите его туда',
  ),
  emptyDeck: advice(
    'the deck has no picture cards => put a card file in the folder cards/',
    'sada nemá žádné obrázkové karty => vložte soubor karty do složky cards/',
    'в колоде нет карточек с картинками => положите файл карточки в папку cards/',
  ),
  outside: advice(
    '"{path}" lies outside the deck => copy it into the deck\'s folder',
    '„{path}“ leží mimo sadu => zkopírujte ho do složky sady',
    '«{path}» находится вне колоды => скопируйте его в папку колоды',
  ),
  absent: advice(
    '"{path}" does not exist => check the name',
    '„{path}“ neexistuje => zkontrolujte název',
    '«{path}» не существует => проверьте имя',
  ),
  unreadable: advice(
    'cannot read "{path}" ({reason}) => check that it is a file that you may open',
    '„{path}“ nejde přečíst ({reason}) => ověřte, že je to soubor, který smíte otevřít',
    'не удаётся прочитать «{path}» ({reason}) => проверьте, что это файл и у вас есть к нему доступ',
  ),
  diskFull: advice(
    'the disk is full, so nothing in "{path}" was changed => free some space, or choose another disk with --out',
    'disk je plný, v „{path}“ se proto nic nezměnilo => uvolněte místo, nebo zvolte jiný disk pomocí --out',
    'диск заполнен, поэтому в «{path}» ничего не изменилось => освободите место или выберите другой диск через --out',
  ),
  readOnly: advice(
    'cannot write to "{path}", so nothing was changed => allow writing there, or choose another folder with --out',
    'do „{path}“ nejde zapisovat, nic se proto nezměnilo => povolte zápis, nebo zvolte jinou složku pomocí --out',
    'нет права записи в «{path}», поэтому ничего не изменилось => разрешите запись или выберите другую папку через --out',
  ),
  locked: advice(
    '"{path}" is locked, so nothing was changed => close it in your viewer and try again',
    '„{path}“ je zamčený, nic se proto nezměnilo => zavřete ho v prohlížeči a zkuste to znovu',
    '«{path}» занят, поэтому ничего не изменилось => закройте его в программе просмотра и повторите',
  ),
  unwritable: advice(
    'cannot write "{path}" ({reason}), so nothing was changed => choose another place with --out',
    '„{path}“ nejde zapsat ({reason}), nic se proto nezměnilo => zvolte jiné místo pomocí --out',
    'не удаётся записать «{path}» ({reason}), поэтому ничего не изменилось => выберите другое место через --out',
  ),
  notPutBack: advice(
    'writing failed, and "{path}" could not be put back as it was ({reason}) => try again; any earlier file is kept in "{folder}"',
    'zápis selhal a „{path}“ se nepodařilo vrátit do původního stavu ({reason}) => zkuste to znovu; případný dřívější soubor zůstal v „{folder}“',
    'запись не удалась, и «{path}» не получилось вернуть в прежнее состояние ({reason}) => повторите; прежний файл, если он был, лежит в «{folder}»',
  ),
  foreign: advice(
    '"{path}" was not written by shapedeck => move it, choose another --out, or pass --force to replace it',
    '„{path}“ nevytvořil shapedeck => přesuňte ho, zvolte jiné --out, nebo ho nahraďte pomocí --force',
    '«{path}» создан не программой shapedeck => переместите его, выберите другой --out или добавьте --force, чтобы заменить',
  ),
  folderInTheWay: advice(
    '"{path}" is a folder => move it, or choose another --out',
    '„{path}“ je složka => přesuňte ji, nebo zvolte jiné --out',
    '«{path}» — это папка => переместите её или выберите другой --out',
  ),
};
