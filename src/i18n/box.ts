import { advice, message, text } from './message.ts';

/** Words on the dispenser of Shapes, and on its instructions. */
export const BOX = {
  part: text('box', 'krabička', 'коробка'),
  motto: text('Look, count, slap!', 'Koukni, spočítej, plácni!', 'Смотри, считай, хлопай!'),
  ages: text('ages 4+', 'od 4 let', 'от 4 лет'),
  players: text('2–7 players', '2–7 hráčů', '2–7 игроков'),
  contents: message(
    '{count} picture {count|card|cards}',
    '{count} {count|obrázková karta|obrázkové karty|obrázkových karet}',
    '{count} {count|карточка с картинкой|карточки с картинками|карточек с картинками}',
  ),
  blurb: text(
    'Every picture is made of triangles, circles and squares. Which are there most of? Be the first to slap the right card!',
    'Každý obrázek je z trojúhelníků, kruhů a čtverců. Kterých je nejvíc? Plácni po správné kartě dřív než ostatní!',
    'Каждая картинка сложена из треугольников, кругов и квадратов. Каких больше? Хлопни по нужной карточке раньше всех!',
  ),
  title: text('Make the box', 'Složte krabičku', 'Соберите коробку'),
  note: message(
    'For {count} {count|card|cards}, {thickness} mm thick. You need 160 g paper, scissors, glue, a ruler and an empty ballpoint pen.',
    'Na {count} {count|kartu|karty|karet} o tloušťce {thickness} mm. Potřebujete papír 160 g, nůžky, lepidlo, pravítko a vypsanou propisku.',
    'На {count} {count|карточку|карточки|карточек} толщиной {thickness} мм. Нужны бумага 160 г, ножницы, клей, линейка и исписанная ручка.',
  ),
  tooDeep: advice(
    '{count} cards make a stack {depth} mm high, so the box is made for {held} of them => refill it as you play, or print box.pdf {boxes} times',
    'balíček {count} karet je vysoký {depth} mm, proto je krabička jen na {held} z nich => doplňujte ji během hry, nebo vytiskněte box.pdf {boxes}krát',
    'стопка из {count} карт получается высотой {depth} мм, поэтому коробка рассчитана на {held} из них => докладывайте карточки по ходу игры или напечатайте box.pdf {boxes} {boxes|раз|раза|раз}',
  ),
};

export const BOX_STEPS = {
  cut: text(
    'Cut out the **tray** (tabs A and B) and the **case** (tabs C to F). Score and crease every dashed line.',
    'Vystřihněte **zásobník** (chlopně A a B) a **pouzdro** (chlopně C až F). Všechny čárkované čáry narýhujte a přehněte.',
    'Вырежьте **лоток** (клапаны A и B) и **футляр** (клапаны C–F). Продавите и согните все пунктирные линии.',
  ),
  walls: text(
    'Lay the tray print down and raise its walls. Glue **A** and **B** inside the long walls. The gap at the back stays open.',
    'Položte zásobník potiskem dolů a zvedněte stěny. Chlopně **A** a **B** přilepte zevnitř k dlouhým stěnám. Mezera vzadu zůstane volná.',
    'Положите лоток рисунком вниз и поднимите стенки. Приклейте **A** и **B** изнутри к длинным стенкам. Щель сзади остаётся открытой.',
  ),
  linings: text(
    'Glue the blank side of the four flaps, fold them **into the tray** and press them flat against the walls.',
    'Čtyři klopy natřete z rubu lepidlem, přehněte je **do zásobníku** a přitiskněte ke stěnám.',
    'Смажьте четыре отворота клеем с изнанки, загните их **внутрь лотка** и прижмите к стенкам.',
  ),
  lid: text(
    'Fold the **lid** in half and glue it together. Dry it under a book, then cut round it and snip out the thumb window.',
    '**Víčko** přeložte napůl a slepte. Nechte ho zaschnout pod knihou, pak ho obstřihněte a vystřihněte okénko pro palec.',
    'Сложите **крышку** пополам и склейте. Высушите под книгой, затем вырежьте по контуру вместе с окошком для пальца.',
  ),
  case: text(
    'Close the **case** into a tube with **C**. Fold in **D**, **E** and **F**, and glue the end over them. Press from inside with the ruler.',
    '**Pouzdro** slepte chlopní **C** do tunelu. Zahněte **D**, **E** a **F** a přilepte na ně čelo. Zevnitř přitlačte pravítkem.',
    'Склейте **футляр** в трубку клапаном **C**. Загните **D**, **E** и **F** и приклейте на них торец. Прижмите изнутри линейкой.',
  ),
  load: text(
    'Put in the shuffled cards, pictures up, **fingerprints at the open end**. Lay the lid loose on top, with its tail in the gap.',
    'Vložte zamíchané karty obrázkem nahoru, **otiskem k otevřené straně**. Navrch volně položte víčko, ocáskem do mezery.',
    'Положите перемешанные карточки картинкой вверх, **отпечатком к открытому краю**. Сверху положите крышку хвостиком в щель.',
  ),
  draw: text(
    'Touch the fingerprint lightly and **slide the top card out**. The lid sinks with the stack. If other cards creep out, nudge them back.',
    'Lehce se dotkněte otisku a **vysuňte horní kartu**. Víčko klesá s balíčkem. Když povyjedou i další karty, zasuňte je zpět.',
    'Легко коснитесь отпечатка и **выдвиньте верхнюю карточку**. Крышка опускается вместе со стопкой. Съехавшие карточки задвиньте.',
  ),
  store: text(
    'After the game, slide the tray into the case, **open end first**.',
    'Po hře zasuňte zásobník do pouzdra **otevřenou stranou napřed**.',
    'После игры задвиньте лоток в футляр **открытым краем вперёд**.',
  ),
};
