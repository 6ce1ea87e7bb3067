import { advice } from './message.ts';

/** Faults in what a command was asked to do. */
export const USAGE = {
  unknownCard: advice(
    '{deck} has no card "{card}" => {hint}',
    'sada {deck} nemá kartu „{card}“ => {hint}',
    'в колоде {deck} нет карточки «{card}» => {hint}',
  ),
  manyCards: advice(
    '"{path}" holds {count} cards ({ids}) => name one, as in: shapedeck points {id} --deck {deck}',
    'v „{path}“ {count|je|jsou|je} {count} {count|karta|karty|karet} ({ids}) => jednu vyberte, např.: shapedeck points {id} --deck {deck}',
    'в «{path}» {count} {count|карточка|карточки|карточек} ({ids}) => выберите одну, например: shapedeck points {id} --deck {deck}',
  ),
  ambiguousCard: advice(
    '"{card}" could be {ids} => give the id, and the deck with --deck',
    '„{card}“ může být {ids} => zadejte id a sadu pomocí --deck',
    '«{card}» может означать {ids} => укажите идентификатор, а колоду через --deck',
  ),
  unknownChoice: advice(
    '"{choice}" is not a choice card => {hint}',
    '„{choice}“ není výběrová karta => {hint}',
    '«{choice}» — не карточка выбора => {hint}',
  ),
  wrongGame: advice(
    '{what} is for {wanted} decks, and {deck} is not one => give another deck',
    '{what} je jen pro sady hry {wanted} a {deck} mezi ně nepatří => zadejte jinou sadu',
    '{what} работает только с колодами игры {wanted}, а {deck} к ним не относится => укажите другую колоду',
  ),
  nothingChosen: advice(
    'no card of {deck} matches => choose other cards or parts',
    'výběru neodpovídá žádná karta sady {deck} => zvolte jiné karty nebo části',
    'в колоде {deck} нет подходящих карточек => выберите другие карточки или части',
  ),
  sameFolder: advice(
    'two decks would be written to "{path}" => build them one at a time, each with its own --out',
    'do „{path}“ by se zapsaly dvě sady => sestavte je zvlášť, každou s vlastním --out',
    'в «{path}» попали бы две колоды => соберите их по отдельности, каждую со своим --out',
  ),
  calibrateDuplex: advice(
    'the {layout} layout is one-sided and always lines up => calibrate with --layout duplex or duplex-short',
    'rozvržení {layout} je jednostranné a sedí vždy => kalibrujte s --layout duplex nebo duplex-short',
    'раскладка {layout} односторонняя и всегда совпадает => калибруйте с --layout duplex или duplex-short',
  ),
};
