import { advice, message, text } from './message.ts';

/** What the commands say. */
export const TERMINAL = {
  error: text('error', 'chyba', 'ошибка'),
  warning: text('warning', 'varování', 'предупреждение'),
  tally: message(
    '{errors} {errors|error|errors}, {warnings} {warnings|warning|warnings}',
    '{errors} {errors|chyba|chyby|chyb}, {warnings} varování',
    '{errors} {errors|ошибка|ошибки|ошибок}, {warnings} {warnings|предупреждение|предупреждения|предупреждений}',
  ),
  wrongUsage: advice('{reason} => see {help}', '{reason} => viz {help}', '{reason} => см. {help}'),
  unknownCommand: advice(
    'unknown command "{name}" => {hint}',
    'neznámý příkaz „{name}“ => {hint}',
    'неизвестная команда «{name}» => {hint}',
  ),
  unknownFlag: advice(
    'unknown flag {name} => {hint}',
    'neznámý přepínač {name} => {hint}',
    'неизвестный флаг {name} => {hint}',
  ),
  interrupted: text(
    'Stopped. Unfinished files were discarded, and the last output is as it was.',
    'Přerušeno. Nedokončené soubory byly zahozeny a předchozí výstup zůstal beze změny.',
    'Остановлено. Незаконченные файлы удалены, прежний результат не изменился.',
  ),
  bug: advice(
    'shapedeck went wrong ({reason}) => please report this; SHAPEDECK_DEBUG=1 shows the details',
    'v programu shapedeck nastala chyba ({reason}) => nahlaste ji prosím; podrobnosti ukáže SHAPEDECK_DEBUG=1',
    'в shapedeck произошёл сбой ({reason}) => пожалуйста, сообщите о нём; подробности покажет SHAPEDECK_DEBUG=1',
  ),
};

/** Why a command line was refused. */
export const REFUSAL = {
  noCommand: text('name a command', 'zadejte příkaz', 'укажите команду'),
  extra: message('did not expect "{words}"', '„{words}“ je tu navíc', 'лишнее: «{words}»'),
  noValue: message('{flag} needs a value', '{flag} potřebuje hodnotu', 'для {flag} нужно значение'),
  notAmong: message(
    '{name} is {known}, not "{value}"',
    '{name} může být {known}, ne „{value}“',
    '{name} может быть {known}, но не «{value}»',
  ),
  tooFew: message(
    'something is missing from "{usage}"',
    'v příkazu „{usage}“ něco chybí',
    'в команде «{usage}» чего-то не хватает',
  ),
};

export const CARD_TABLE = {
  card: text('card', 'karta', 'карточка'),
  category: text('category', 'kategorie', 'категория'),
  shapes: text('shapes', 'tvarů', 'фигур'),
  difficulty: text('difficulty', 'obtížnost', 'сложность'),
  total: text('total', 'celkem', 'всего'),
  points: text('points', 'body', 'очки'),
  choice: text('choice', 'volba', 'выбор'),
  missing: text('missing', 'chybí', 'недостающая'),
  unique: text('unique', 'jediný', 'единственная'),
  dominant: text('dominant', 'nejčastější', 'самая частая'),
};

export const CHECK = {
  balance: message(
    'Balance: on how many cards each combination is the answer ({least} to {most} is even)',
    'Vyváženost: na kolika kartách je která kombinace odpovědí (vyrovnané je {least} až {most})',
    'Баланс: на скольких карточках каждое сочетание служит ответом (ровно — от {least} до {most})',
  ),
  even: text(
    'The answers are evenly spread.',
    'Odpovědi jsou rozloženy rovnoměrně.',
    'Ответы распределены равномерно.',
  ),
  uneven: text(
    'The answers marked ! are unevenly spread: recolour a few cards, or try remix.',
    'Odpovědi označené ! jsou rozloženy nerovnoměrně: přebarvěte pár karet, nebo zkuste remix.',
    'Ответы с пометкой ! распределены неровно: перекрасьте несколько карточек или попробуйте remix.',
  ),
  noGiveaway: text(
    'No category gives an answer away.',
    'Žádná kategorie neprozrazuje odpověď.',
    'Ни одна категория не выдаёт ответ.',
  ),
  giveaway: message(
    '{category} gives an answer away: {combination} ({role}) on {cards} of {of} cards.',
    'Kategorie {category} prozrazuje odpověď: {combination} ({role}) na {cards} z {of} karet.',
    'Категория {category} выдаёт ответ: {combination} ({role}) на {cards} из {of} карточек.',
  ),
  summary: message(
    '{cards} {cards|card|cards}, {playable} playable: {tally}',
    '{cards} {cards|karta|karty|karet}, z toho hratelných {playable}: {tally}',
    '{cards} {cards|карточка|карточки|карточек}, из них пригодных {playable}: {tally}',
  ),
};

export const BUILD = {
  wrote: message('Wrote {path}', 'Zapsáno: {path}', 'Записано: {path}'),
  pieces: message(
    '{count} {count|piece|pieces}',
    '{count} {count|díl|díly|dílů}',
    '{count} {count|деталь|детали|деталей}',
  ),
  sheets: message(
    '{count} {count|sheet|sheets}',
    '{count} {count|list|listy|listů}',
    '{count} {count|лист|листа|листов}',
  ),
  total: message(
    '{sheets} in all, on {paper}: {scale}; cards: {layout}.',
    'Celkem {sheets}, papír {paper}: {scale}; karty: {layout}.',
    'Всего {sheets}, бумага {paper}: {scale}; карточки: {layout}.',
  ),
  totalWithoutCards: message(
    '{sheets} in all, on {paper}: {scale}, one-sided.',
    'Celkem {sheets}, papír {paper}: {scale}, jednostranně.',
    'Всего {sheets}, бумага {paper}: {scale}, с одной стороны.',
  ),
  skipped: message(
    'Left out for their errors: {cards}.',
    'Vynecháno kvůli chybám: {cards}.',
    'Пропущено из-за ошибок: {cards}.',
  ),
  refused: text(
    'Nothing was written. Mend the errors, or pass --skip-invalid to print the other cards.',
    'Nic se nezapsalo. Opravte chyby, nebo vytiskněte ostatní karty pomocí --skip-invalid.',
    'Ничего не записано. Исправьте ошибки или добавьте --skip-invalid, чтобы напечатать остальные карточки.',
  ),
  calibrate: text(
    'Print it on both sides of one sheet at 100%, and hold it to the light.',
    'Vytiskněte ho oboustranně na jeden list na 100 % a podržte ho proti světlu.',
    'Напечатайте его с двух сторон одного листа в масштабе 100% и посмотрите на просвет.',
  ),
};
