import { advice, message, text } from './message.ts';

export const PLAYABILITY = {
  shapeTie: advice(
    '{tied} tie at {count} => add or remove one',
    '{tied} mají stejný počet ({count}) => jeden tvar přidejte nebo odeberte',
    '{tied} встречаются поровну ({count}) => добавьте или уберите одну фигуру',
  ),
  colourTie: advice(
    '{tied} tie at {count} => recolour or add one',
    '{tied} mají stejný počet ({count}) => jeden tvar přebarvěte nebo přidejte',
    '{tied} встречаются поровну ({count}) => перекрасьте или добавьте одну фигуру',
  ),
  noMissing: advice(
    'all 9 combinations occur, so none is missing => recolour or remove every {rarest}',
    'na obrázku je všech 9 kombinací, žádná nechybí => přebarvěte nebo odeberte každý {rarest}',
    'на картинке есть все 9 сочетаний, недостающего нет => перекрасьте или уберите каждый {rarest}',
  ),
  manyMissing: advice(
    '{combinations} are missing => add or recolour shapes until only one is',
    'chybí {combinations} => přidejte nebo přebarvěte tvary, aby chyběla jen jedna kombinace',
    'отсутствуют {combinations} => добавьте или перекрасьте фигуры, чтобы не хватало только одного сочетания',
  ),
  noUnique: advice(
    'no combination occurs exactly once => recolour or remove shapes to leave just one {rarest}',
    'žádná kombinace není právě jednou => přebarvěte nebo odeberte tvary, aby zbyl jen jeden {rarest}',
    'ни одно сочетание не встречается ровно один раз => перекрасьте или уберите фигуры, чтобы остался один {rarest}',
  ),
  manyUnique: advice(
    '{combinations} each occur once => add a second of all but one',
    '{combinations} jsou na obrázku po jednom => ke všem kromě jednoho přidejte další',
    '{combinations} встречаются по одному разу => добавьте пару ко всем, кроме одного',
  ),
  covered: advice(
    '{shape} is completely covered => move it, remove it, or list it after what covers it',
    '{shape} je úplně zakrytý => posuňte ho, odeberte, nebo ho uveďte až za tvary, které ho kryjí',
    '{shape} полностью закрыт => сдвиньте его, уберите или поставьте в списке после закрывающих фигур',
  ),
  noOutline: advice(
    '{shape} is hidden, as next to none of its outline shows => uncover half of it, or list it after what covers it',
    '{shape} je zakrytý, z obrysu není vidět skoro nic => odkryjte aspoň polovinu, nebo ho uveďte až za tvary, které ho kryjí',
    '{shape} скрыт, контура почти не видно => откройте хотя бы половину или поставьте его в списке после закрывающих фигур',
  ),
  hiddenOutline: advice(
    '{shape} is hidden, as only {percent}% of its outline shows => uncover half of it, or list it after what covers it',
    '{shape} je zakrytý, vidět je jen {percent} % obrysu => odkryjte aspoň polovinu, nebo ho uveďte až za tvary, které ho kryjí',
    '{shape} скрыт, видно лишь {percent}% контура => откройте хотя бы половину или поставьте его в списке после закрывающих фигур',
  ),
  hiddenArea: advice(
    '{shape} is hidden, as only {percent}% of its area shows => uncover a tenth of it, or make what lies on it smaller',
    '{shape} je zakrytý, vidět je jen {percent} % plochy => odkryjte aspoň desetinu, nebo zmenšete tvary na něm',
    '{shape} скрыт, видно лишь {percent}% площади => откройте хотя бы десятую часть или уменьшите фигуры поверх него',
  ),
  offCard: advice(
    '{shape} reaches {by} past the edge => move or shrink it to lie within 0 to 100',
    '{shape} přesahuje okraj o {by} => posuňte ho nebo zmenšete, aby ležel mezi 0 a 100',
    '{shape} выходит за край на {by} => сдвиньте или уменьшите его, чтобы он был в пределах от 0 до 100',
  ),
  tooSmall: advice(
    '{shape} is only {width} across => make it at least 3 at its narrowest',
    '{shape} měří napříč jen {width} => zvětšete ho, aby měl v nejužším místě aspoň 3',
    '{shape} имеет ширину всего {width} => увеличьте его хотя бы до 3 в самом узком месте',
  ),
  squareCorners: advice(
    '{shape} shows {corners} of its 4 corners, so it reads as another shape => uncover at least 3',
    '{shape} má vidět jen {corners} ze 4 rohů, takže vypadá jako jiný tvar => odkryjte aspoň 3',
    '{shape} похож на другую фигуру, видно углов: {corners} из 4 => откройте хотя бы 3',
  ),
  split: advice(
    '{shape} is cut into {pieces} pieces and may be counted twice => move what crosses it, or list it later',
    '{shape} je rozdělený na {pieces} {pieces|část|části|částí} a hráč ho může započítat dvakrát => posuňte, co přes něj leží, nebo ho uveďte později',
    '{shape} разрезан на {pieces} {pieces|часть|части|частей}, его могут посчитать дважды => сдвиньте то, что его пересекает, или поставьте его в списке позже',
  ),
  sliver: advice(
    '{shape} has a corner of {angle}° and reads as a line => widen it to 8° or more',
    '{shape} má úhel {angle}° a vypadá jako čára => rozšiřte ho aspoň na 8°',
    '{shape} имеет угол {angle}° и похож на линию => расширьте его хотя бы до 8°',
  ),
  alikeColours: advice(
    '{colours} print almost alike, so players will miscount them => change one in the palette',
    '{colours} se vytisknou skoro stejně a hráči si je spletou => jednu z barev v paletě změňte',
    '{colours} печатаются почти одинаково, игроки их спутают => измените один из цветов палитры',
  ),
  alikeToSome: advice(
    '{colours} look alike to a player with {sight} colour blindness => make one much lighter or darker, or build with --patterns',
    '{colours} splývají hráči s poruchou barvocitu ({sight}) => jednu výrazně zesvětlete či ztmavte, nebo tiskněte s --patterns',
    '{colours} сливаются для игрока с дальтонизмом ({sight}) => сделайте один заметно светлее или темнее либо печатайте с --patterns',
  ),
  paleColour: advice(
    '{colour} prints almost white, so its shapes will not show => darken it in the palette',
    '{colour} se vytiskne skoro bíle a tvary nebudou vidět => v paletě ji ztmavte',
    '{colour} печатается почти белым, фигур не будет видно => сделайте его в палитре темнее',
  ),
  labelled: message('{shape} "{part}"', '{shape} „{part}“', '{shape} «{part}»'),
  copies: message('{shape} ({count} of its copies)', '{shape} (počet kopií: {count})', '{shape} (копий: {count})'),
};

export const SIGHTS = {
  protan: text('red-green (protan)', 'protanopie', 'протанопия'),
  deutan: text('red-green (deutan)', 'deuteranopie', 'дейтеранопия'),
  tritan: text('blue-yellow (tritan)', 'tritanopie', 'тританопия'),
};
