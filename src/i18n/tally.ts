import { message, text } from './message.ts';

// The score page's words. Czech and Russian keep to forms that have no gender, and never decline a player's name.

export const LANGUAGE_NAMES = { en: 'English', cs: 'Čeština', ru: 'Русский' } as const;

export const TALLY = {
  title: text('Score keeper', 'Počítadlo bodů', 'Счёт игры'),
  noScript: text(
    'This page needs JavaScript. If a phone only previews the file, open it in a browser, or run "shapedeck tally --serve".',
    'Tato stránka potřebuje JavaScript. Pokud telefon ukazuje jen náhled souboru, otevřete ho v prohlížeči, nebo spusťte „shapedeck tally --serve“.',
    'Этой странице нужен JavaScript. Если телефон лишь показывает файл, откройте его в браузере или запустите «shapedeck tally --serve».',
  ),
  language: text('Language', 'Jazyk', 'Язык'),
  menu: text('Menu', 'Nabídka', 'Меню'),
  undo: text('Undo', 'Vrátit', 'Шаг назад'),
  cancel: text('Cancel', 'Zrušit', 'Отмена'),
  close: text('Close', 'Zavřít', 'Закрыть'),
  backToGame: text('Back to the game', 'Zpět ke hře', 'Вернуться к игре'),
  newGame: text('New game', 'Nová hra', 'Новая игра'),
  standings: text('Standings', 'Pořadí', 'Счёт'),
  rounds: text('All rounds', 'Všechna kola', 'Все раунды'),
  toRounds: text('See and correct the rounds', 'Projít a opravit kola', 'Посмотреть и исправить раунды'),
  playRound: message('Score round {n}', 'Zapsat {n}. kolo', 'Записать раунд {n}'),
  done: text('Show the result', 'Ukázat výsledek', 'Показать итог'),
  keep: text('Save the correction', 'Uložit opravu', 'Сохранить правку'),
  correct: text('Correct', 'Opravit', 'Исправить'),
  remove: text('Remove', 'Odstranit', 'Удалить'),
  howPlayed: text('Kind of round', 'Druh kola', 'Вид раунда'),
  ready: text('Ready to play', 'Můžeme hrát', 'Можно играть'),
  players: text('Players', 'Hráči', 'Игроки'),
  notYet: text('not yet', 'zatím nic', 'пока нет'),
  allIn: text('Tap a player to change', 'Pro změnu klepněte na hráče', 'Чтобы изменить, нажмите на игрока'),
};

export const SETUP = {
  game: text('What are you playing?', 'Co budete hrát?', 'Во что играем?'),
  deck: text('Deck', 'Sada', 'Колода'),
  players: text('Who is playing, clockwise?', 'Kdo hraje, po směru hodin?', 'Кто играет, по часовой стрелке?'),
  player: message('Player {n}', 'Hráč {n}', 'Игрок {n}'),
  add: text('Add a player', 'Přidat hráče', 'Добавить игрока'),
  drop: message('Remove: {player}', 'Odebrat: {player}', 'Убрать: {player}'),
  figure: message(
    '{player}: {hero}. Change the figure',
    '{player}: {hero}. Změnit figurku',
    '{player}: {hero}. Сменить фигурку',
  ),
  figures: text('Tap a figure to change it.', 'Figurku změníte klepnutím.', 'Нажмите на фигурку, чтобы сменить её.'),
  twice: message(
    'Two players are called {player}. Add a letter to one.',
    'Dva hráči se jmenují {player}. Jednomu přidejte písmeno.',
    'Двух игроков зовут {player}. Добавьте одному букву.',
  ),
  entry: text('What will you enter?', 'Co budete zapisovat?', 'Что будете записывать?'),
  level: text('Level', 'Úroveň', 'Уровень'),
  length: text('Length', 'Délka', 'Длина игры'),
  short: text('Up to the tower', 'Na věž', 'До башни'),
  long: text('Over it and down', 'Přes věž dolů', 'Через башню и вниз'),
  paths: text('Paths', 'Cesty', 'Дорожки'),
  green: text('Green', 'Zelená', 'Зелёная'),
  red: text('Red', 'Červená', 'Красная'),
  start: text('Start the game', 'Začít hru', 'Начать игру'),
};

export const GAME_HINTS = {
  perception: text('Which is there most of?', 'Čeho je nejvíc?', 'Чего больше всего?'),
  missing: text('Which is not there?', 'Co na obrázku není?', 'Чего нет на картинке?'),
  unique: text('Which is there once?', 'Co je tam jen jednou?', 'Что есть только раз?'),
  category: text('Where does it belong?', 'Kam obrázek patří?', 'К чему это относится?'),
  emotions: text('Act a feeling, and read faces', 'Zahrajte pocit a čtěte z tváří', 'Играйте чувства, читайте лица'),
};

export const ENTRY_NAMES = {
  picks: text('Every choice', 'Každou volbu', 'Выбор каждого'),
  winners: text('Just who won', 'Jen vítěze', 'Кто выиграл'),
  final: text('Final piles', 'Konečné hromádky', 'Стопки в конце'),
  votes: text('Votes', 'Hlasování', 'Голоса'),
  miniGame: text('Mini-game', 'Minihra', 'Мини-игра'),
};

export const SHAPES_PAGE = {
  whichCard: text('Which picture is it?', 'Který je to obrázek?', 'Какая это картинка?'),
  search: text('Search by name', 'Hledat podle názvu', 'Поиск по названию'),
  noMatch: text('No picture has that name.', 'Takový obrázek tu není.', 'Картинки с таким названием нет.'),
  more: message('Show more ({count})', 'Zobrazit další ({count})', 'Показать ещё ({count})'),
  played: text('played', 'odehráno', 'сыграна'),
  gone: text('out of play', 'ze hry', 'вне игры'),
  otherCard: message('{card}. Change the picture', '{card}. Změnit obrázek', '{card}. Сменить картинку'),
  whichChoice: message('{player}: which card?', '{player}: která karta?', '{player}: какая карточка?'),
  noPick: text('No card', 'Žádná karta', 'Без карточки'),
  whoWon: text('Who won the picture?', 'Kdo získává obrázek?', 'Кому досталась картинка?'),
  places: text('Who was first and second?', 'Kdo je první a kdo druhý?', 'У кого 1-е и 2-е место?'),
  ties: text(
    'Several may be first. In a tie for second, mark no second.',
    'Prvních může být víc. Při shodě na 2. místě druhého neoznačujte.',
    'Первых может быть несколько. Если 2-е место делят, не отмечайте его.',
  ),
  first: text('1st', '1.', '1-е'),
  second: text('2nd', '2.', '2-е'),
  nobody: text('Nobody', 'Nikdo', 'Никому'),
  piles: text('Count the piles', 'Spočítejte hromádky', 'Сосчитайте стопки'),
  oneMore: message('{what}: one more', '{what}: přidat', '{what}: добавить'),
  oneFewer: message('{what}: one fewer', '{what}: ubrat', '{what}: убавить'),
  takes: message('The picture goes to {player}', 'Obrázek bere {player}', 'Картинку забирает {player}'),
  take: message('A picture each for {players}', 'Po obrázku berou {players}', 'По картинке получают {players}'),
  unwon: text('Nobody wins this one', 'Tentokrát nikdo', 'В этот раз никто'),
  pictures: message(
    '{count} {count|picture|pictures}',
    '{count} {count|obrázek|obrázky|obrázků}',
    '{count} {count|картинка|картинки|картинок}',
  ),
  choices: message(
    '{count} choice {count|card|cards}',
    '{count} {count|výběrová karta|výběrové karty|výběrových karet}',
    '{count} {count|карточка|карточки|карточек} выбора',
  ),
  points: message('{count|point|points}', '{count|bod|body|bodů}', '{count|очко|очка|очков}'),
  inBox: message('In the box: {count}.', 'V krabičce: {count}.', 'В коробке: {count}.'),
  onTable: message(
    'Choice cards: {count}, and the game ends at {last}.',
    'Výběrové karty: {count}, hra končí při {last}.',
    'Карточек выбора: {count}, игра кончается на {last}.',
  ),
  most: text(
    'When the box is empty, most pictures wins.',
    'Když karty dojdou, vyhrává, kdo má nejvíc obrázků.',
    'Когда коробка опустеет, побеждает тот, у кого больше картинок.',
  ),
  target: message(
    'The first to {count} pictures wins.',
    'Vyhrává, kdo má první {count} obrázků.',
    'Побеждает тот, кто первым соберёт {count} картинок.',
  ),
};

export const EMOTIONS_PAGE = {
  leads: message('{player} leads', 'Předvádí {player}', 'Ведёт {player}'),
  phrase: text('Reads a phrase card', 'Čte kartu s větou', 'Читает карточку с фразой'),
  babble: text('Speaks Babble', 'Mluví hatmatilkou', 'Говорит на тарабарщине'),
  noMode: text('No mode', 'Bez stylu', 'Без режима'),
  board: text(
    'The board. The standings say where each figure is.',
    'Herní plán. Kde která figurka stojí, uvádí pořadí.',
    'Игровое поле. Где стоят фигурки, сказано в счёте.',
  ),
  opening: text(
    'Each says the same phrase in their coolest, or silliest, way. Then all vote for the best.',
    'Každý řekne stejnou větu co nejvíc frajersky, nebo ztřeštěně. Pak všichni hlasují pro nejlepšího.',
    'Каждый произносит одну фразу как можно круче или дурашливее. Потом все голосуют за лучшего.',
  ),
  votesFor: message('{player} votes for…', '{player} hlasuje pro…', '{player} голосует за…'),
  noVote: text('No vote', 'Nehlasuje', 'Не голосует'),
  skipOpening: text('Skip: all on START', 'Přeskočit: všichni na START', 'Пропустить: все на СТАРТ'),
  nameLead: text('Choose who leads first', 'Určit, kdo začíná', 'Выбрать первого ведущего'),
  whoLeads: text('Who leads first?', 'Kdo začíná?', 'Кто ведёт первым?'),
  tied: text(
    'The vote is tied. Settle it with rock, paper, scissors.',
    'Hlasy jsou vyrovnané. Střihněte si.',
    'Голосов поровну. Сыграйте в «камень, ножницы, бумага».',
  ),
  whoseCard: message('Whose card lies at {n}?', 'Čí karta leží na čísle {n}?', 'Чья карточка под номером {n}?'),
  row: text('The row of cards', 'Řada karet', 'Ряд карточек'),
  whichToken: message('{player}: which token?', '{player}: který žeton?', '{player}: какой жетон?'),
  whoWasRight: text('Who found the card?', 'Kdo kartu našel?', 'Кто нашёл карточку?'),
  miniGame: message('{player} scores 1', '{player} získává bod', '{player} получает очко'),
  whoSlipped: text('Who slipped?', 'Čí přeřeknutí?', 'Чья оговорка?'),
  slip: text('Slip', 'Přeřeknutí', 'Оговорка'),
  letter: message('words with {letter}', 'slova na {letter}', 'слова на {letter}'),
};

export const MENDING = {
  impossible: text('Cannot have happened', 'Takto se stát nemohlo', 'Так быть не могло'),
  kept: text(
    'Nothing is lost. The score stops before this round until you mend it.',
    'Nic se neztratilo. Dokud kolo neopravíte, body se počítají jen před ním.',
    'Ничего не потеряно. Пока раунд не исправлен, счёт идёт только до него.',
  ),
  waiting: text('Kept, but not yet counted', 'Uloženo, zatím se nepočítá', 'Сохранён, но пока не учтён'),
  mend: message('Mend round {n}', 'Opravit {n}. kolo', 'Исправить раунд {n}'),
  drop: message('Remove round {n}', 'Odstranit {n}. kolo', 'Удалить раунд {n}'),
  dropAsk: text(
    'The later rounds move up. Undo brings it back.',
    'Další kola se posunou. Tlačítkem Vrátit ho dostanete zpět.',
    'Следующие раунды сдвинутся. Кнопка «Шаг назад» вернёт его.',
  ),
};

export const SAVING = {
  export: text('Export the game', 'Uložit hru do souboru', 'Сохранить игру в файл'),
  import: text('Import a game', 'Načíst hru ze souboru', 'Открыть игру из файла'),
  saved: text('Saved games', 'Uložené hry', 'Сохранённые игры'),
  open: text('Open', 'Otevřít', 'Открыть'),
  asFile: text('Save as a file', 'Uložit jako soubor', 'Сохранить файлом'),
  delete: text('Delete', 'Smazat', 'Удалить'),
  deleteAsk: text('Delete this game for good?', 'Smazat tuto hru natrvalo?', 'Удалить эту игру навсегда?'),
  rounds: message(
    '{count} {count|round|rounds}',
    '{count} {count|kolo|kola|kol}',
    '{count} {count|раунд|раунда|раундов}',
  ),
  replaceAsk: text('Leave the current game?', 'Opustit dosavadní hru?', 'Выйти из текущей игры?'),
  replaceKept: text(
    'It stays in the menu, under Saved games.',
    'Zůstane v nabídce mezi uloženými hrami.',
    'Она останется в меню, среди сохранённых игр.',
  ),
  replaceLost: text(
    'It is not saved, and will be lost unless you export it first.',
    'Není uložená. Pokud ji nejdřív neuložíte do souboru, přijdete o ni.',
    'Она не сохранена и пропадёт, если сначала не сохранить её в файл.',
  ),
  replace: text('Leave it', 'Opustit', 'Выйти'),
  blocked: text(
    'This browser does not let the page save. Play on, but do not reload or close it.',
    'Prohlížeč stránce nedovolí ukládat. Hrajte dál, jen ji neobnovujte a nezavírejte.',
    'Браузер не даёт странице сохранять игру. Играйте дальше, но не обновляйте и не закрывайте её.',
  ),
  full: text(
    'Storage is full, so the game is not being saved. Play on, but do not reload or close the page.',
    'Úložiště je plné, hra se neukládá. Hrajte dál, jen stránku neobnovujte a nezavírejte.',
    'Хранилище заполнено, игра не сохраняется. Играйте дальше, но не обновляйте и не закрывайте страницу.',
  ),
  later: text(
    'A game was saved by a newer shapedeck. It is kept as it is: open it on a newer score page.',
    'Jednu hru uložil novější shapedeck. Zůstává beze změny: otevřete ji na novější stránce.',
    'Одну из игр сохранила более новая версия shapedeck. Она оставлена как есть: откройте её на более новой странице.',
  ),
  unreadable: text(
    'A saved game cannot be read. It is kept as it is.',
    'Jednu uloženou hru nejde přečíst. Zůstává beze změny.',
    'Одну из сохранённых игр не удаётся прочитать. Она оставлена как есть.',
  ),
  refused: message(
    '{file} was not opened: {why}.',
    'Soubor {file} se nenačetl: {why}.',
    'Файл {file} не открыт: {why}.',
  ),
  notUtf8: text('it is not saved as UTF-8', 'není uložen v kódování UTF-8', 'он сохранён не в кодировке UTF-8'),
  notJson: text(
    'it is not a game log in JSON, or it is cut short',
    'není to záznam hry ve formátu JSON, nebo není celý',
    'это не запись игры в формате JSON, или она обрезана',
  ),
  tooBig: text('it is too large for a game log', 'na záznam hry je příliš velký', 'он слишком велик для записи игры'),
  otherPage: text(
    'this page has no deck for that game, so open it on that game’s page',
    'tato stránka nemá sadu pro danou hru, otevřete ho na její stránce',
    'на этой странице нет колоды для такой игры, откройте его на её странице',
  ),
};
