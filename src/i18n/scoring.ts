import { advice, message, text } from './message.ts';

// Czech and Russian keep to the present tense, which has no gender.

export const GAME_NAMES = {
  perception: text('Perception', 'Postřeh', 'Глазомер'),
  missing: text('Missing', 'Co chybí?', 'Чего нет?'),
  unique: text('Unique', 'Jen jeden', 'Только один'),
  category: text('Category', 'Kategorie', 'Категория'),
  emotions: text('Emotions', 'Emoce', 'Эмоции'),
} as const;

export const OUTCOMES = {
  first: text('first, takes the picture', '1. místo, bere obrázek', '1-е место, забирает картинку'),
  'tied-first': text(
    'tied for first, takes a picture',
    'dělené 1. místo, bere obrázek',
    'делит 1-е место, получает картинку',
  ),
  second: text('second, keeps the card', '2. místo, nechává si kartu', '2-е место, оставляет себе карточку'),
  'second-of-two': text(
    'second, the card leaves play',
    '2. místo, karta jde ze hry',
    '2-е место, карточка выходит из игры',
  ),
  'tied-second': text(
    'tied for second, keeps nothing',
    'dělené 2. místo, nezískává nic',
    'делит 2-е место, ничего не получает',
  ),
  behind: text('puts the card back', 'vrací kartu', 'возвращает карточку'),
  right: text('right, takes the picture', 'správně, bere obrázek', 'верно, забирает картинку'),
  wrong: text('wrong', 'špatně', 'неверно'),
} as const;

export const ENDINGS = {
  choices: text('Only 6 choice cards remain.', 'Zbývá jen 6 výběrových karet.', 'Осталось только 6 карточек выбора.'),
  box: text('The box is empty.', 'Krabička je prázdná.', 'Коробка опустела.'),
  target: text('That makes 5 pictures.', 'To je 5 obrázků.', 'Собрано 5 картинок.'),
} as const;

export const SHAPES_EVENTS = {
  aside: text(
    'Nobody wins the picture, and it is put aside.',
    'Obrázek nikdo nezískal, odkládá se.',
    'Картинка никому не досталась и откладывается.',
  ),
  answer: message('The answer was {answer}.', 'Správná odpověď: {answer}.', 'Верный ответ: {answer}.'),
  boxShort: message(
    'The box is {count} {count|card|cards} short, but every winner is credited with one.',
    'V krabičce chybí {count} {count|karta|karty|karet}, obrázek se ale počítá každému vítězi.',
    'В коробке не хватает карточек ({count}), но картинка засчитывается каждому победителю.',
  ),
  byCards: text(
    'Points are level, so most cards decides.',
    'Body jsou vyrovnané, rozhoduje počet karet.',
    'Очков поровну, решает число карточек.',
  ),
  wins: message('{player} wins!', 'Vyhrává {player}!', 'Побеждает {player}!'),
  share: message('{players} share the win!', 'O výhru se dělí {players}!', 'Победу делят {players}!'),
};

export const EMOTIONS_EVENTS = {
  openingVotes: message(
    '{count} {count|vote|votes}',
    '{count} {count|hlas|hlasy|hlasů}',
    '{count} {count|голос|голоса|голосов}',
  ),
  leadsFirst: text('leads first', 'začíná', 'ведёт первый раунд'),
  toStart: text('goes on START', 'jde na START', 'встаёт на СТАРТ'),
  offBoard: text('stays off the board', 'zůstává mimo plán', 'остаётся вне поля'),
  'right-vote': text('voted right', 'správný tip', 'верный ответ'),
  'mini-game': text('mini-game', 'minihra', 'мини-игра'),
  guessed: message(
    '{count} right {count|vote|votes}',
    '{count} {count|správný hlas|správné hlasy|správných hlasů}',
    '{count} {count|верный голос|верных голоса|верных голосов}',
  ),
  decoyed: message(
    '{count} {count|vote|votes} on their card',
    '{count} {count|hlas|hlasy|hlasů} pro vlastní kartu',
    '{count} {count|голос|голоса|голосов} за свою карточку',
  ),
  marked: text('marker 13', 'značka 13', 'метка 13'),
  nothing: text('no points', 'bez bodu', 'без очков'),
  moves: message('moves {from} → {to}', 'jde {from} → {to}', 'идёт {from} → {to}'),
  stays: message('stays on {at}', 'zůstává na poli {at}', 'остаётся на поле {at}'),
  slip: text('a slip of the tongue', 'přeřeknutí', 'оговорка'),
  laundress: message(
    'the laundress sends them back to {to}',
    'pradlena posílá zpět na {to}',
    'прачка отправляет назад на {to}',
  ),
  letter: message(
    'from now on, only words that begin with {letter}',
    'od teď jen slova na {letter}',
    'теперь только слова на букву {letter}',
  ),
  'marker-taken': text('takes marker 13', 'bere značku 13', 'берёт метку 13'),
  'marker-returned': text(
    'is past 13, and gives the marker back',
    'je za třináctkou a vrací značku',
    'проходит 13 и возвращает метку',
  ),
};

export const SCORE = {
  round: message('Round {n}', 'Kolo {n}', 'Раунд {n}'),
  opening: text('Opening', 'Zahájení', 'Начало'),
  inRound: message('round {n}: {what}', 'kolo {n}: {what}', 'раунд {n}: {what}'),
  atStart: message('at the start: {what}', 'na začátku: {what}', 'в начале игры: {what}'),
  player: text('player', 'hráč', 'игрок'),
  pictures: text('pictures', 'obrázky', 'картинки'),
  choices: text('choice cards', 'výběrové karty', 'карточки выбора'),
  points: text('points', 'body', 'очки'),
  position: text('position', 'pozice', 'позиция'),
  off: text('off the board', 'mimo plán', 'вне поля'),
  next: message('{player} leads next.', 'Teď hraje {player}.', 'Следующий раунд ведёт {player}.'),
  goesOn: message(
    'The game goes on, with {count} {count|card|cards} in the box.',
    'Hra pokračuje, karet v krabičce: {count}.',
    'Игра продолжается, карточек в коробке: {count}.',
  ),
};

/** What cannot have happened at the table. */
export const FOULS = {
  'after-end': advice(
    'the game was already over => remove this round, or correct an earlier one',
    'hra už skončila => odstraňte toto kolo, nebo opravte některé dřívější',
    'игра уже закончилась => удалите этот раунд или исправьте один из прежних',
  ),
  'tied-opening': advice(
    'the opening vote is tied => settle it, and name the first lead in opening.lead',
    'úvodní hlasování skončilo shodou => rozhodněte ho a uveďte začínajícího v opening.lead',
    'в первом голосовании ничья => решите спор и укажите первого ведущего в opening.lead',
  ),
  'second-alone': advice(
    'there is a second place but no winner => name the winner',
    'je uvedeno druhé místo, ale ne vítěz => doplňte vítěze',
    'есть второе место, но нет победителя => укажите победителя',
  ),
  'one-winner': advice(
    'only one card is right in this game => name one winner at most, and no second place',
    'v této hře je správná jen jedna karta => uveďte nejvýš jednoho vítěze a žádné druhé místo',
    'в этой игре верна только одна карточка => укажите не больше одного победителя и без второго места',
  ),
  'no-second': advice(
    'a choice card left play, but nobody was second => name who was',
    'výběrová karta šla ze hry, ale nikdo nebyl druhý => doplňte, kdo to byl',
    'карточка выбора вышла из игры, но второго места нет => укажите, кто его занял',
  ),
  'unknown-player': advice(
    '"{player}" is not playing => {hint}',
    '„{player}“ nehraje => {hint}',
    '«{player}» не участвует в игре => {hint}',
  ),
  'named-twice': advice(
    '{player} is named twice => remove one',
    'jméno {player} je uvedeno dvakrát => jedno odstraňte',
    'имя {player} указано дважды => уберите одно',
  ),
  'own-card': advice(
    '{player} votes for their own card => change or remove that vote',
    '{player} hlasuje pro vlastní kartu => hlas změňte nebo odstraňte',
    '{player} голосует за свою карточку => измените или уберите этот голос',
  ),
  'own-vote': advice(
    '{player} votes for themselves => change or remove that vote',
    '{player} hlasuje pro sebe => hlas změňte nebo odstraňte',
    '{player} голосует за себя => измените или уберите этот голос',
  ),
  'lead-votes': advice(
    '{player} leads this round, and the lead does not vote => remove that vote, or look for a round that is missing',
    '{player} v tomto kole předvádí, a proto nehlasuje => hlas odstraňte, nebo ověřte, zda nechybí kolo',
    '{player} ведёт этот раунд, а ведущий не голосует => уберите голос или проверьте, не пропущен ли раунд',
  ),
  'off-track': advice(
    '{player} is already at the finish or past it => give a lower position',
    '{player} už je v cíli nebo za ním => zadejte nižší pozici',
    '{player} уже на финише или за ним => укажите позицию поменьше',
  ),
  'marker-passed': advice(
    '{player} cannot hold marker 13 there => its holder is on the board and has not passed 13',
    '{player} tam nemůže mít značku 13 => kdo ji drží, je na plánu a třináctku ještě neminul',
    '{player} не может держать там метку 13 => её владелец стоит на поле и ещё не прошёл 13',
  ),
  'pick-twice': advice(
    'two players picked {pick} => only the lowest hand has it, so change or remove the other pick',
    'dva hráči zvolili {pick} => karta patří spodní ruce, druhou volbu změňte nebo odstraňte',
    'два игрока выбрали {pick} => карточка достаётся нижней руке, второй выбор измените или уберите',
  ),
  'pick-gone': advice(
    '{pick} has left play => pick a card that is still on the table, or correct an earlier round',
    'karta {pick} už je ze hry => zvolte kartu, která je na stole, nebo opravte dřívější kolo',
    'карточка {pick} уже вышла из игры => выберите ту, что на столе, или исправьте прежний раунд',
  ),
  'pick-absent': advice(
    '{pick} is not on the table in this game => pick one of its 9 cards',
    'karta {pick} se v této hře nepoužívá => zvolte jednu z jejích 9 karet',
    'карточки {pick} в этой игре нет => выберите одну из её 9 карточек',
  ),
  'enthusiasts-only': advice(
    '{what} is not for Novices => set the level to enthusiast, or leave it out',
    '{what} není pro začátečníky => nastavte úroveň enthusiast, nebo to vynechte',
    '{what} не для новичков => выберите уровень enthusiast или уберите это',
  ),
};

export const ADVANCED = {
  long: text('the long game', 'dlouhá hra', 'длинная игра'),
  red: text('the red path', 'červená cesta', 'красная дорожка'),
  marker: text('marker 13', 'značka 13', 'метка 13'),
  kaleidoscope: text('the kaleidoscope', 'kaleidoskop', 'калейдоскоп'),
};

/** What is odd, but counts. */
export const DOUBTS = {
  'card-again': advice(
    '"{card}" was played before => check the card, unless it was shuffled back in',
    'karta „{card}“ už se hrála => zkontrolujte ji, pokud jste ji nezamíchali zpět',
    'карточка «{card}» уже играла => проверьте её, если только её не замешали обратно',
  ),
  'too-many-kept': advice(
    '{kept} choice cards were kept, but a game gives out at most {most} => count the piles again',
    'získaných výběrových karet je {kept}, ale hra jich rozdá nejvýš {most} => hromádky přepočítejte',
    'оставлено карточек выбора: {kept}, а за игру их уходит не больше {most} => пересчитайте стопки',
  ),
  slip: advice(
    '{player} is under no letter, but the slip counts => remove it if it is a mistake',
    '{player} nemá žádné písmeno, přeřeknutí se přesto počítá => pokud jde o omyl, odstraňte ho',
    'у игрока {player} нет буквы, но оговорка засчитана => уберите её, если это ошибка',
  ),
};

/** Faults in a log's file. */
export const LOG = {
  notALog: advice(
    'this is not a game log => give a file that has "game", "players" and "rounds"',
    'toto není záznam hry => zadejte soubor s klíči „game“, „players“ a „rounds“',
    'это не запись игры => укажите файл с ключами «game», «players» и «rounds»',
  ),
  players: advice(
    'this game is for {least} to {most} players, not {count} => add or remove some',
    'tato hra je pro {least} až {most} hráčů, ne pro {count} => některé přidejte nebo odeberte',
    'в эту игру играют от {least} до {most} человек, а не {count} => добавьте или уберите игроков',
  ),
  oneKind: advice(
    'a round must have exactly one of {keys} => keep the one that was played',
    'kolo musí mít právě jeden z klíčů {keys} => ponechte ten, který se hrál',
    'в раунде должен быть ровно один из ключей {keys} => оставьте тот, что был сыгран',
  ),
  bothStarts: advice(
    '"opening" and "start" are both given => keep one',
    'je uvedeno „opening“ i „start“ => ponechte jedno',
    'указаны и «opening», и «start» => оставьте одно',
  ),
  unplayable: advice(
    'the card "{card}" has no single answer => mend it, or give this round its "winners"',
    'karta „{card}“ nemá jednoznačnou odpověď => opravte ji, nebo u kola uveďte „winners“',
    'у карточки «{card}» нет однозначного ответа => исправьте её или укажите в раунде «winners»',
  ),
  unknownCard: advice(
    'the deck has no card "{card}" => {hint}',
    'sada nemá kartu „{card}“ => {hint}',
    'в колоде нет карточки «{card}» => {hint}',
  ),
  tooLong: advice(
    'the log has more than {most} rounds => keep one game in a log',
    'záznam má více než {most} kol => do jednoho záznamu patří jedna hra',
    'в записи больше {most} раундов => храните в одной записи одну игру',
  ),
  pile: advice(
    'cannot read "{typed}" => write NAME=PICTURES+CHOICES, such as Katka=5+2',
    '„{typed}“ nejde přečíst => pište JMÉNO=OBRÁZKY+VÝBĚROVÉ, např. Katka=5+2',
    'не удаётся разобрать «{typed}» => пишите ИМЯ=КАРТИНКИ+ВЫБОР, например Катя=5+2',
  ),
  oneFile: advice(
    'score takes one log => give its file, or the piles after --final',
    'score zpracuje jeden záznam => zadejte jeho soubor, nebo hromádky za --final',
    'score принимает одну запись => укажите её файл или стопки после --final',
  ),
};
