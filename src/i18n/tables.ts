import { advice } from './message.ts';

/** Faults in a table of cards. */
export const TABLE = {
  noTable: advice(
    'no row names the columns => above the shapes, add a row with card, category, shape, colour, x, y and size, one to a cell',
    'žádný řádek neobsahuje názvy sloupců => nad tvary přidejte řádek s buňkami karta, kategorie, tvar, barva, x, y a velikost',
    'нет строки с названиями столбцов => добавьте над фигурами строку с ячейками карточка, категория, фигура, цвет, x, y и размер',
  ),
  noRows: advice(
    'the table has no shapes below its header => add a row for each shape',
    'pod záhlavím tabulky nejsou žádné tvary => pro každý tvar přidejte řádek',
    'под заголовком таблицы нет фигур => добавьте по строке на каждую фигуру',
  ),
  noShapes: advice(
    'the card has no shapes => add a row for each shape, or delete this row',
    'karta nemá žádné tvary => pro každý tvar přidejte řádek, nebo tento řádek smažte',
    'на карточке нет фигур => добавьте по строке на каждую фигуру или удалите эту строку',
  ),
  note: advice(
    '"{text}" has no shapes, so it is taken for a note => if it is a card, add its shapes',
    '„{text}“ nemá žádné tvary, bere se tedy jako poznámka => jde-li o kartu, doplňte její tvary',
    'у «{text}» нет фигур, поэтому строка считается примечанием => если это карточка, добавьте её фигуры',
  ),
  absentColumns: advice(
    'the header lacks {columns} => add what is missing, or correct its heading',
    'v záhlaví chybí {columns} => doplňte, co chybí, nebo opravte název sloupce',
    'в заголовке не хватает {columns} => добавьте недостающее или исправьте название столбца',
  ),
  repeatedColumn: advice(
    'the column "{heading}" means the same as column {other} => remove or rename one of them',
    'sloupec „{heading}“ znamená totéž co sloupec {other} => jeden z nich odstraňte nebo přejmenujte',
    'столбец «{heading}» означает то же, что столбец {other} => удалите или переименуйте один из них',
  ),
  nearColumn: advice(
    'the column "{heading}" is not read => did you mean "{word}"?',
    'sloupec „{heading}“ se nenačítá => nemá to být „{word}“?',
    'столбец «{heading}» не читается => может быть, «{word}»?',
  ),
  yamlOnly: advice(
    'the column "{heading}" is not read => give each shape a row of its own, or write the card in YAML',
    'sloupec „{heading}“ se nenačítá => dejte každému tvaru vlastní řádek, nebo kartu zapište v YAML',
    'столбец «{heading}» не читается => отведите каждой фигуре свою строку или опишите карточку в YAML',
  ),
  conflict: advice(
    '{column} is "{value}" here, but "{earlier}" in row {row} of the same card => keep one, or give the new card an id of its own',
    '{column} je zde „{value}“, ale na řádku {row} téže karty „{earlier}“ => ponechte jedno, nebo dejte nové kartě vlastní id',
    '{column} здесь «{value}», а в строке {row} той же карточки «{earlier}» => оставьте одно или дайте новой карточке свой идентификатор',
  ),
  tooManyCells: advice(
    'this row has more cells than the header => write decimals with a point, and put quotes round text that has a comma',
    'řádek má více buněk než záhlaví => desetinná čísla pište s tečkou a text s čárkou dejte do uvozovek',
    'в строке больше ячеек, чем в заголовке => пишите дроби через точку, а текст с запятой берите в кавычки',
  ),
  openQuote: advice(
    'a quote in this row is never closed => close it or remove it',
    'uvozovky na tomto řádku nejsou uzavřené => uzavřete je, nebo odstraňte',
    'кавычка в этой строке не закрыта => закройте или уберите её',
  ),
  hiddenSheet: advice(
    'the sheet "{sheet}" is hidden, so its cards are left out => unhide it to print them',
    'list „{sheet}“ je skrytý, jeho karty se proto vynechají => chcete-li je tisknout, list zobrazte',
    'лист «{sheet}» скрыт, поэтому его карточки пропущены => чтобы напечатать их, покажите лист',
  ),
};

export const CELL_FAULTS = {
  date: advice(
    'the spreadsheet turned this {column} into a date => format the cell as a number or text and type it again; try 12,5 in place of 12.5',
    'tabulkový procesor změnil hodnotu {column} na datum => nastavte buňce formát čísla nebo textu a napište ji znovu; zkuste 12,5 místo 12.5',
    'редактор таблиц превратил значение {column} в дату => задайте ячейке числовой или текстовый формат и введите его заново; попробуйте 12,5 вместо 12.5',
  ),
  percent: advice(
    'this {column} is a percentage, so the cell holds {value} => format the cell as a number and type it again',
    'hodnota {column} je v procentech, buňka tedy obsahuje {value} => nastavte buňce formát čísla a napište ji znovu',
    'значение {column} задано в процентах, поэтому в ячейке {value} => задайте ячейке числовой формат и введите его заново',
  ),
  uncalculated: advice(
    'the formula for {column} was saved without its result => open the file in a spreadsheet program and save it again',
    'vzorec pro {column} byl uložen bez výsledku => otevřete soubor v tabulkovém procesoru a znovu ho uložte',
    'формула для {column} сохранена без результата => откройте файл в редакторе таблиц и сохраните снова',
  ),
  failed: advice(
    'the formula for {column} gives {value} => correct it',
    'vzorec pro {column} dává {value} => opravte ho',
    'формула для {column} даёт {value} => исправьте её',
  ),
};

/** Files that are not what their extension says. */
export const TABLE_FILE = {
  oldExcel: advice(
    'this is an old Excel file (.xls) under another name => open it and use Save As to make an .xlsx of it',
    'toto je starý soubor Excelu (.xls) pod jiným názvem => otevřete ho a příkazem Uložit jako z něj udělejte .xlsx',
    'это старый файл Excel (.xls) под другим именем => откройте его и через «Сохранить как» сделайте из него .xlsx',
  ),
  password: advice(
    'the workbook is protected by a password => save a copy without one',
    'sešit je chráněný heslem => uložte kopii bez hesla',
    'книга защищена паролем => сохраните копию без пароля',
  ),
  renamedWorkbook: advice(
    'this is an Excel workbook under another name => rename it to end in .xlsx',
    'toto je sešit Excelu pod jiným názvem => změňte jeho příponu na .xlsx',
    'это книга Excel под другим именем => поменяйте расширение на .xlsx',
  ),
  renamedText: advice(
    'this is plain text, not a workbook => if it is a table, rename it to end in .csv',
    'toto je prostý text, ne sešit => jde-li o tabulku, změňte příponu na .csv',
    'это обычный текст, а не книга Excel => если в нём таблица, поменяйте расширение на .csv',
  ),
  otherFormat: advice(
    'the file is in another format than its name says => open it and use Save As to make an .xlsx or .csv of it',
    'soubor má jiný formát, než říká jeho přípona => otevřete ho a příkazem Uložit jako z něj udělejte .xlsx nebo .csv',
    'формат файла не совпадает с его расширением => откройте его и через «Сохранить как» сделайте из него .xlsx или .csv',
  ),
  damaged: advice(
    'the workbook is damaged or incomplete => save or download it again',
    'sešit je poškozený nebo neúplný => znovu ho uložte nebo stáhněte',
    'книга повреждена или записана не полностью => сохраните или скачайте её заново',
  ),
};

export const TABLE_LIMIT = {
  unpacked: advice(
    'the workbook unpacks to more than {most} MiB => copy the cards to a new workbook, or split it',
    'sešit má po rozbalení více než {most} MiB => zkopírujte karty do nového sešitu, nebo ho rozdělte',
    'в распакованном виде книга больше {most} МиБ => скопируйте карточки в новую книгу или разделите её',
  ),
  rows: advice(
    'the table goes on below row {most} => delete the rows that it does not need, or split it',
    'tabulka pokračuje za řádkem {most} => smažte nepotřebné řádky, nebo ji rozdělte',
    'таблица продолжается ниже строки {most} => удалите лишние строки или разделите её',
  ),
  columns: advice(
    'the table has more than {most} columns => delete those that it does not need',
    'tabulka má více než {most} sloupců => nepotřebné smažte',
    'в таблице больше {most} столбцов => удалите лишние',
  ),
  cells: advice(
    'the file has more than {most} filled cells => split it, or take out what the deck does not need',
    'soubor má více než {most} vyplněných buněk => rozdělte ho, nebo z něj odstraňte, co sada nepotřebuje',
    'в файле больше {most} заполненных ячеек => разделите его или уберите всё лишнее',
  ),
};
