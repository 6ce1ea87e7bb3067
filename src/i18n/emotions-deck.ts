import { advice, message, text } from './message.ts';

/** Faults in the files of an Emotions deck. */
export const EMOTIONS_DECK = {
  repeatedName: advice(
    'the name "{name}" is already used on line {line} => rename one of the two',
    'název „{name}“ už je použit na řádku {line} => jednu z emocí přejmenujte',
    'название «{name}» уже есть в строке {line} => переименуйте одну из эмоций',
  ),
  reservedName: advice(
    '"{name}" is the id of a mini-game or a joker => give this emotion another id or name',
    '„{name}“ je id minihry nebo žolíka => dejte této emoci jiné id nebo název',
    '«{name}» — идентификатор мини-игры или джокера => дайте этой эмоции другой id или название',
  ),
  repeatedPhrase: advice(
    'this phrase is already on line {line} => change or remove one',
    'tato věta už je na řádku {line} => jednu změňte nebo odstraňte',
    'эта фраза уже есть в строке {line} => измените или уберите одну',
  ),
  sameFace: advice(
    '"{name}" has the same face as the emotion on line {line} => change one of its parts',
    '„{name}“ má stejnou tvář jako emoce na řádku {line} => změňte některou její část',
    'у «{name}» то же лицо, что у эмоции в строке {line} => измените какую-нибудь его часть',
  ),
  tooFew: advice(
    '{cards} cards are too few to deal {players} hands of {hand} => add {more} more {more|emotion|emotions}',
    'karet je {cards}, na {players} × {hand} karet do ruky to nestačí => přidejte ještě {more} {more|emoci|emoce|emocí}',
    'карточек всего {cards}, не хватит раздать {players} игрокам по {hand} => добавьте ещё {more} {more|эмоцию|эмоции|эмоций}',
  ),
  noHouse: advice(
    'there is no house "{house}" => use a number from 1 to 20',
    'dům „{house}“ neexistuje => použijte číslo od 1 do 20',
    'дома «{house}» нет => укажите номер от 1 до 20',
  ),
  specialHouse: advice(
    'house {house} is a special house ({special}), which has no mode => move the mode to another house',
    'dům {house} je zvláštní ({special}) a nemůže mít styl => přesuňte styl na jiný dům',
    'дом {house} особый ({special}), у него не бывает режима => перенесите режим на другой дом',
  ),
  otherFamily: text('a family other than its own', 'jinou rodinu než vlastní', 'другое семейство, не своё'),
  listOfEmotions: advice(
    'the file is not a list of emotions => start each emotion with "- name:"',
    'soubor není seznam emocí => každou emoci začněte „- name:“',
    'файл не является списком эмоций => начинайте каждую эмоцию с «- name:»',
  ),
};

export const EMOTIONS_CHECK = {
  family: text('family', 'rodina', 'семейство'),
  strength: message('strength {n}', 'síla {n}', 'сила {n}'),
  blends: text('blends', 'směsi', 'смешанные'),
  phrases: message(
    'phrases in {lang}: {count}, of which {rhymes} rhyme',
    'vět v jazyce {lang}: {count}, z toho rýmovaných {rhymes}',
    'фраз на языке {lang}: {count}, из них в рифму {rhymes}',
  ),
  summary: message(
    '{count} {count|emotion|emotions}: {tally}',
    '{count} {count|emoce|emoce|emocí}: {tally}',
    '{count} {count|эмоция|эмоции|эмоций}: {tally}',
  ),
};
