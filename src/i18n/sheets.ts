import { advice, message, text } from './message.ts';

/** What a sheet says outside its pieces. */
export const SHEET = {
  number: message('sheet {n} of {m}', 'list {n} z {m}', 'лист {n} из {m}'),
  fronts: text('fronts', 'líce', 'лицо'),
  backs: text('backs', 'ruby', 'оборот'),
  scale: text('print at 100%', 'tiskněte na 100 %', 'печатать в масштабе 100%'),
  bar: text('50 mm', '50 mm', '50 мм'),
  duplex: text('flip on the long edge', 'otáčet po delší straně', 'переворот по длинному краю'),
  'duplex-short': text('flip on the short edge', 'otáčet po kratší straně', 'переворот по короткому краю'),
  fold: text(
    'one-sided (fold, glue, then cut)',
    'jednostranně (přeložte, slepte, rozstříhejte)',
    'с одной стороны (согнуть, склеить, разрезать)',
  ),
  single: text('one-sided', 'jednostranně', 'с одной стороны'),
};

export const PRINTING = {
  cannotFit: advice(
    'a card of {width} × {height} mm does not fit on {paperWidth} × {paperHeight} mm paper => use paper of at least {needWidth}x{needHeight}, a smaller --margin or --bleed, or cards of at most {most} mm a side',
    'karta {width} × {height} mm se nevejde na papír {paperWidth} × {paperHeight} mm => použijte papír aspoň {needWidth}x{needHeight}, menší --margin či --bleed, nebo karty o straně nejvýš {most} mm',
    'карточка {width} × {height} мм не помещается на лист {paperWidth} × {paperHeight} мм => возьмите лист не меньше {needWidth}x{needHeight}, уменьшите --margin или --bleed либо сделайте сторону карточки не больше {most} мм',
  ),
  paperTooSmall: advice(
    '{part} needs {width} × {height} mm inside the margins => use larger paper or a smaller --margin, or leave it out with --parts',
    '{part} potřebuje {width} × {height} mm uvnitř okrajů => použijte větší papír či menší --margin, nebo tuto část vynechte pomocí --parts',
    'для {part} нужно {width} × {height} мм внутри полей => возьмите лист побольше, уменьшите --margin или исключите эту часть через --parts',
  ),
  noLegend: advice(
    'the pieces of {part} fill the sheet, so its caption and scale bar are left out => use a smaller --margin or --bleed to get them back',
    'díly části {part} vyplní celý list, proto chybí popisek a měřítko => vrátíte je menším --margin nebo --bleed',
    'детали {part} занимают весь лист, поэтому подпись и линейка не печатаются => уменьшите --margin или --bleed, чтобы вернуть их',
  ),
  noMarks: advice(
    'the pieces of {part} reach the margins, so some cuts have no crop marks => use a smaller --margin to get them back',
    'díly části {part} sahají až k okrajům, proto některé řezy nemají ořezové značky => vrátíte je menším --margin',
    'детали {part} доходят до полей, поэтому у некоторых линий реза нет меток => уменьшите --margin, чтобы вернуть их',
  ),
  missingLetters: advice(
    'the font lacks {letters} in "{text}", so "?" is printed there => use Latin or Cyrillic letters',
    'písmo neobsahuje {letters} v textu „{text}“, vytiskne se „?“ => použijte latinku nebo cyrilici',
    'в шрифте нет {letters} из текста «{text}», вместо них печатается «?» => используйте латиницу или кириллицу',
  ),
};

export const CALIBRATION = {
  title: text('Line up your backs', 'Srovnejte ruby s líci', 'Совместите оборот с лицом'),
  paperTooSmall: advice(
    'the test page needs {side} × {side} mm inside the margins => use larger paper or a smaller --margin',
    'zkušební stránka potřebuje {side} × {side} mm uvnitř okrajů => použijte větší papír nebo menší --margin',
    'для пробной страницы нужно {side} × {side} мм внутри полей => возьмите лист побольше или уменьшите --margin',
  ),
  front: text(
    'Print both pages on one sheet, just as you will print the cards. Then turn the sheet over and hold it against a window or a lamp.',
    'Vytiskněte obě stránky na jeden list stejně, jako budete tisknout karty. Pak list otočte a podržte ho proti oknu nebo lampě.',
    'Напечатайте обе страницы на одном листе так же, как будете печатать карточки. Затем переверните лист и поднесите к окну или лампе.',
  ),
  offset: text(
    '**1. Shift.** With this side towards you, find the cross that shines through. Follow the lines that meet at its centre to their numbers. Halves count.',
    '**1. Posun.** Držte list touto stranou k sobě a najděte prosvítající kříž. Čáry, které se protínají v jeho středu, sledujte k jejich číslům. Počítají se i poloviny.',
    '**1. Сдвиг.** Держите лист этой стороной к себе и найдите просвечивающий крест. Проследите линии от его центра до их чисел. Половинки тоже считаются.',
  ),
  rotate: text(
    '**2. Turn.** Find the line that runs most evenly along the ruling that shines through. On most printers it is 0.',
    '**2. Natočení.** Najděte čáru, která běží nejrovněji podél prosvítajících linek. U většiny tiskáren je to 0.',
    '**2. Поворот.** Найдите линию, которая идёт ровнее всех вдоль просвечивающей линовки. У большинства принтеров это 0.',
  ),
  keep: text(
    '**3.** Pass them to build, or keep them in deck.yaml:',
    '**3.** Zadejte je příkazu build, nebo je uložte do deck.yaml:',
    '**3.** Передайте их команде build или запишите в deck.yaml:',
  ),
  corrected: message(
    'This page is already moved by {offset} and turned by {rotate}. Add what you read to those.',
    'Tato stránka už je posunuta o {offset} a natočena o {rotate}. Odečtené hodnoty k nim přičtěte.',
    'Эта страница уже сдвинута на {offset} и повёрнута на {rotate}. Прибавьте к ним то, что увидите.',
  ),
};

export const TILES = {
  number: message('tile {n} of {m}', 'díl {n} z {m}', 'часть {n} из {m}'),
  glue: message(
    'Tile {tile}. Glue tile {next} here, up to the dotted line.',
    'Díl {tile}. Sem přilepte díl {next}, až k tečkované čáře.',
    'Часть {tile}. Приклейте сюда часть {next}, по точечную линию.',
  ),
};
