import { message, text } from './message.ts';

/** Words that the booklets of both games share. */
export const BOOKLET = {
  rulebook: text('rulebook', 'pravidla', 'правила'),
  playerAid: text('player aid', 'nápověda', 'памятка'),
  houseRule: text('House rule', 'Domácí pravidlo', 'Домашнее правило'),
  houseRuleKey: text(
    'Notes like this fill gaps in the published rules. Change them as you please.',
    'Takové poznámky doplňují, co vydaná pravidla neřeší. Klidně si je upravte.',
    'Такие врезки восполняют пробелы в изданных правилах. Меняйте их по вкусу.',
  ),
  page: message('page {n} of {m}', 'strana {n} z {m}', 'страница {n} из {m}'),
};

export const START_HERE = {
  title: text('Start here', 'Začněte zde', 'Начните отсюда'),
  print: text('Print these files', 'Vytiskněte tyto soubory', 'Напечатайте эти файлы'),
  make: text('Then, in this order', 'Potom v tomto pořadí', 'Затем по порядку'),
  need: message(
    'You need **{card} {card|sheet|sheets} of 160 g paper** and **{plain} of plain paper** ({paper}), scissors, a ruler and glue.',
    'Budete potřebovat **{card} {card|list|listy|listů} papíru 160 g** a **{plain} {plain|list|listy|listů} obyčejného** ({paper}), nůžky, pravítko a lepidlo.',
    'Понадобятся **{card} {card|лист|листа|листов} бумаги 160 г/м²** и **{plain} {plain|лист|листа|листов} обычной** ({paper}), ножницы, линейка и клей.',
  ),
  actualSize: text(
    'Print at **100%** ("actual size"), never "fit to page". The bar at the edge of each sheet must measure 50\u00a0mm.',
    'Tiskněte na **100 %** („skutečná velikost“), nikdy ne „přizpůsobit stránce“. Měřítko na okraji listu musí mít 50\u00a0mm.',
    'Печатайте в масштабе **100%** («реальный размер»), а не «по размеру страницы». Линейка на краю листа должна быть длиной 50\u00a0мм.',
  ),
  card: text('160 g paper', 'papír 160 g', 'бумага 160\u00a0г/м²'),
  plain: text('plain paper', 'obyčejný papír', 'обычная бумага'),
  bothSides: message('both sides: {flip}', 'oboustranně: {flip}', 'с двух сторон: {flip}'),
  duplex: text(
    'Print one sheet of cards first and hold it to the light. If the backs are off, run **shapedeck calibrate**, or build again with **--layout fold**, which always lines up.',
    'Vytiskněte nejdřív jeden list karet a podržte ho proti světlu. Pokud ruby nesedí, spusťte **shapedeck calibrate**, nebo hru sestavte znovu s **--layout fold**, kde sedí vždy.',
    'Сначала напечатайте один лист карточек и посмотрите на просвет. Если оборот съехал, запустите **shapedeck calibrate** или соберите игру заново с **--layout fold**: так стороны совпадают всегда.',
  ),
  fold: text(
    'Fold each sheet of cards on its dashed line, print side out. Glue it shut all over, and let it dry under a book before you cut.',
    'Každý list karet přeložte podle čárkované čáry potiskem ven. Slepte ho po celé ploše a před stříháním nechte zaschnout pod knihou.',
    'Согните каждый лист карточек по пунктиру рисунком наружу. Склейте по всей поверхности и перед резкой дайте высохнуть под книгой.',
  ),
  single: text(
    'Each front is followed by its own back. Keep them in pairs as you cut, then sleeve or glue them back to back.',
    'Po každém líci následuje jeho rub. Při stříhání je nechávejte v párech a pak je vložte do obalů, nebo slepte zády k sobě.',
    'За каждой лицевой стороной идёт её оборот. Разрезая, держите их парами, а затем вложите в протекторы или склейте.',
  ),
};
