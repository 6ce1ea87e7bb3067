import { advice, message, text } from './message.ts';

/** Faults in the files that users write. */
export const READING = {
  syntax: advice(
    'cannot read this ({reason}) => check the brackets, commas, quotes and indentation here and on the line above',
    'tohle nejde přečíst ({reason}) => zkontrolujte závorky, čárky, uvozovky a odsazení zde a o řádek výš',
    'не удаётся прочитать ({reason}) => проверьте скобки, запятые, кавычки и отступы здесь и строкой выше',
  ),
  tabs: advice(
    'this line is indented with a tab => indent with spaces',
    'řádek je odsazený tabulátorem => odsaďte ho mezerami',
    'отступ в этой строке сделан табуляцией => сделайте его пробелами',
  ),
  fence: advice(
    'the ``` marks of a chat or web page were copied too => remove those lines',
    'z chatu nebo webu se zkopírovaly i značky ``` => tyto řádky odstraňte',
    'из чата или с сайта скопированы и знаки ``` => удалите эти строки',
  ),
  slashComment: advice(
    'a comment cannot start with a slash => remove it, or in YAML start it with #',
    'komentář nemůže začínat lomítkem => odstraňte ho, nebo ho v YAML začněte znakem #',
    'комментарий не может начинаться с косой черты => уберите его или, в YAML, начните с #',
  ),
  notKeys: advice(
    'the file is not made of keys with values => write one "key: value" on each line',
    'soubor se neskládá z klíčů s hodnotami => na každý řádek napište „klíč: hodnota“',
    'в файле нет ключей со значениями => пишите в каждой строке «ключ: значение»',
  ),
  emptyValue: advice(
    '"{key}" is empty => fill it in',
    '„{key}“ nic neobsahuje => doplňte hodnotu',
    'в «{key}» ничего нет => впишите значение',
  ),
  empty: advice(
    'the file is empty => fill it in or delete it',
    'soubor je prázdný => doplňte ho, nebo smažte',
    'файл пуст => заполните или удалите его',
  ),
  manyDocuments: advice(
    'the file holds several documents => remove the "---" line, or give each a file of its own',
    'soubor obsahuje více dokumentů => odstraňte řádek „---“, nebo dejte každý do vlastního souboru',
    'в файле несколько документов => уберите строку «---» или сохраните каждый в свой файл',
  ),
  repeatedKey: advice(
    '"{key}" is given twice => remove one',
    'klíč „{key}“ je uveden dvakrát => jeden odstraňte',
    'ключ «{key}» указан дважды => уберите один',
  ),
  unknownAlias: advice(
    'nothing above is marked &{name} => mark a value with it, or write the value out',
    'nic výše není označeno &{name} => označte tak nějakou hodnotu, nebo ji vypište',
    'выше нет метки &{name} => пометьте ею значение или впишите его целиком',
  ),
  unknownKey: advice(
    'unknown key "{key}" => {hint}',
    'neznámý klíč „{key}“ => {hint}',
    'неизвестный ключ «{key}» => {hint}',
  ),
  unknownValue: advice(
    'unknown {key} "{value}" => {hint}',
    'neznámá hodnota „{value}“ pro {key} => {hint}',
    'неизвестное значение «{value}» для {key} => {hint}',
  ),
  wrongValue: advice(
    '{key} cannot be "{value}" => give {wanted}',
    '{key} nemůže být „{value}“ => zadejte {wanted}',
    '{key} не может быть «{value}» => укажите {wanted}',
  ),
  absent: advice(
    '"{key}" is missing => add it',
    'chybí „{key}“ => doplňte tento údaj',
    'не хватает «{key}» => добавьте это значение',
  ),
  blank: advice(
    '"{key}" has no value => give one (put quotes round a value that starts with #)',
    '„{key}“ nemá hodnotu => doplňte ji (hodnotu začínající znakem # dejte do uvozovek)',
    'у «{key}» нет значения => укажите его (значение, начинающееся с #, возьмите в кавычки)',
  ),
  decimalComma: text(
    'write decimals with a point, as in 12.5',
    'desetinná čísla pište s tečkou, např. 12.5',
    'пишите дроби через точку, например 12.5',
  ),
  computed: text(
    'answers are computed from the picture, so remove it',
    'odpovědi se počítají z obrázku, odstraňte ho',
    'ответы вычисляются по картинке, уберите его',
  ),
  onlyTriangles: text(
    'only a triangle has it, since a square stays square and a circle round',
    'má ho jen trojúhelník, čtverec zůstává čtvercem a kruh kruhem',
    'он есть только у треугольника: квадрат остаётся квадратом, а круг кругом',
  ),
  placedByPoints: text(
    'points already give the place and size, so remove one or the other',
    'polohu i velikost už určuje points, jedno z toho odstraňte',
    'место и размер уже заданы в points, уберите одно из двух',
  ),
  insideGroup: text(
    'it belongs to an entry inside the group',
    'patří k položce uvnitř skupiny',
    'он относится к фигуре внутри группы',
  ),
  spaceAfterColon: text(
    'put a space after the colon',
    'za dvojtečku napište mezeru',
    'поставьте пробел после двоеточия',
  ),
  laterVersion: advice(
    'this file is of format version {version}, and this shapedeck reads up to version {known} => update shapedeck',
    'soubor má formát verze {version} a tento shapedeck čte nejvýš verzi {known} => aktualizujte shapedeck',
    'файл имеет формат версии {version}, а этот shapedeck читает версии до {known} => обновите shapedeck',
  ),
  duplicateId: advice(
    'the id "{id}" is also used in {other} => rename one of the cards',
    'id „{id}“ už používá {other} => jednu z karet přejmenujte',
    'идентификатор «{id}» уже занят в {other} => переименуйте одну из карточек',
  ),
  savedTwice: advice(
    'the card "{id}" is also in {other} => if one table is an older copy of the other, move it out of the deck',
    'karta „{id}“ je i v {other} => je-li jedna tabulka starší kopií druhé, přesuňte ji mimo sadu',
    'карточка «{id}» есть и в {other} => если одна таблица — старая копия другой, уберите её из колоды',
  ),
  orOwnCategory: message(
    '{hint}; or add your own under "categories" in deck.yaml',
    '{hint}; vlastní přidáte pod „categories“ v deck.yaml',
    '{hint}; свою можно добавить в «categories» в deck.yaml',
  ),
  tooManyCategories: advice(
    '{count} categories are in use, but only 9 choice cards carry them => move the cards of {rarest} to another category',
    'používá se {count} kategorií, ale výběrových karet je pro ně jen 9 => přesuňte karty z kategorie {rarest} jinam',
    'используется {count} категорий, а карточек выбора для них только 9 => перенесите карточки из категории {rarest} в другую',
  ),
};

/** What a value should have been: each follows "give". */
export const WANTED = {
  number: text('a number', 'číslo', 'число'),
  whole: text('a whole number', 'celé číslo', 'целое число'),
  words: text('some text', 'text', 'текст'),
  truth: text('true or false', 'true nebo false', 'true или false'),
  list: text(
    'a list, in [ ] or with a "- " before each item',
    'seznam, v [ ] nebo s „- “ před každou položkou',
    'список: в [ ] или с «- » перед каждым пунктом',
  ),
  keys: text(
    'keys with values, as in "key: value"',
    'klíče s hodnotami, např. „klíč: hodnota“',
    'ключи со значениями, например «ключ: значение»',
  ),
  atLeast: message('{bound} or more', 'aspoň {bound}', 'не меньше {bound}'),
  atMost: message('{bound} or less', 'nejvýš {bound}', 'не больше {bound}'),
  above: message('more than {bound}', 'víc než {bound}', 'больше {bound}'),
  items: message(
    'exactly {count} items',
    'přesně {count} {count|položku|položky|položek}',
    'ровно {count} {count|элемент|элемента|элементов}',
  ),
  nonEmpty: text('something that is not empty', 'neprázdnou hodnotu', 'непустое значение'),
  mirror: text(
    'true, or the x of the mirror line',
    'true, nebo souřadnici x osy souměrnosti',
    'true или координату x оси отражения',
  ),
  hex: text('a colour such as "#1f6fc4"', 'barvu, např. "#1f6fc4"', 'цвет, например "#1f6fc4"'),
  scale: text(
    'three whole numbers from 99 down to 0, such as [4, 2, 0]',
    'tři celá čísla sestupně od 99 do 0, např. [4, 2, 0]',
    'три целых числа по убыванию от 99 до 0, например [4, 2, 0]',
  ),
  length: message(
    'a length from {least} to {most} mm; it may end in cm, in or pt',
    'délku od {least} do {most} mm; může končit na cm, in nebo pt',
    'длину от {least} до {most} мм; можно с единицей cm, in или pt',
  ),
  size: message(
    '{presets}, or a size such as {example}, from {least} to {most} mm a side',
    '{presets}, nebo rozměr, např. {example}, o straně {least} až {most} mm',
    '{presets} или размер, например {example}, со стороной от {least} до {most} мм',
  ),
  offset: text(
    'two lengths of up to 20 mm, such as 0.5,-1',
    'dvě délky do 20 mm, např. 0.5,-1',
    'две длины до 20 мм, например 0.5,-1',
  ),
};

export const LIMIT = {
  characters: advice(
    'this text is longer than {most} characters => shorten it',
    'tento text je delší než {most} znaků => zkraťte ho',
    'этот текст длиннее {most} символов => сократите его',
  ),
  overlaps: advice(
    'more than {most} pairs of shapes overlap => spread the shapes out, or remove some',
    'překrývá se více než {most} dvojic tvarů => rozmístěte tvary dál od sebe, nebo některé odeberte',
    'перекрывается больше {most} пар фигур => раздвиньте фигуры или уберите часть из них',
  ),
  search: advice(
    'the card has too many possible colourings to search => give some entries lock: true, or join them with repeat',
    'karta má příliš mnoho možných obarvení => přidejte některým položkám lock: true, nebo je spojte pomocí repeat',
    'у карточки слишком много вариантов раскраски => добавьте части записей lock: true или объедините их через repeat',
  ),
  deckShapes: advice(
    'the cards have more than {most} shapes in all => split the deck into several',
    'karty mají dohromady více než {most} tvarů => rozdělte sadu na několik menších',
    'на карточках в сумме больше {most} фигур => разделите колоду на несколько',
  ),
  categories: advice(
    'the deck names more than {most} categories => remove those that no card uses',
    'sada uvádí více než {most} kategorií => odeberte ty, které žádná karta nepoužívá',
    'в колоде указано больше {most} категорий => уберите те, которых нет на карточках',
  ),
  fileBytes: advice(
    'the file is larger than {most} MiB => split it, or take out what the deck does not need',
    'soubor je větší než {most} MiB => rozdělte ho, nebo z něj odstraňte, co sada nepotřebuje',
    'файл больше {most} МиБ => разделите его или уберите всё лишнее',
  ),
  values: advice(
    'the file expands to more than {most} items, or refers to itself => use fewer references',
    'soubor se rozvine na více než {most} položek, nebo odkazuje sám na sebe => použijte méně odkazů',
    'файл разворачивается более чем в {most} элементов или ссылается сам на себя => используйте меньше ссылок',
  ),
  nesting: advice(
    'this is nested more than {most} deep => flatten some of the groups',
    'vnoření je hlubší než {most} úrovní => některé skupiny rozpusťte',
    'вложенность больше {most} уровней => уберите часть групп',
  ),
  shapes: advice(
    'with its copies the card has more than {most} shapes => lower a count, or remove some',
    'karta má i s kopiemi více než {most} tvarů => snižte count, nebo některé odeberte',
    'вместе с копиями на карточке больше {most} фигур => уменьшите count или уберите часть фигур',
  ),
  cards: advice(
    'the deck has more than {most} cards => split it into several decks',
    'sada má více než {most} karet => rozdělte ji na několik sad',
    'в колоде больше {most} карточек => разделите её на несколько колод',
  ),
};
