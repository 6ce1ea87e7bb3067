import { advice, message, text } from './message.ts';

/** Words on the card box of Emotions, and on its instructions. */
export const TUCK_BOX = {
  motto: text('Feel it, act it, guess it!', 'Prožij, zahraj, uhodni!', 'Почувствуй, сыграй, угадай!'),
  players: message('{least}–{most} players', '{least}–{most} hráčů', '{least}–{most} игроков'),
  time: text('60 minutes', '60 minut', '60 минут'),
  blurb: text(
    'Say an everyday phrase with joy, fury or dread. Will the others guess what you feel? Act well, read faces and be first up the tower!',
    'Řekněte obyčejnou větu s radostí, vztekem nebo hrůzou. Poznají ostatní, co cítíte? Hrajte, čtěte ve tvářích a buďte na věži první!',
    'Скажите обычную фразу с радостью, яростью или ужасом. Поймут ли вас остальные? Играйте, читайте по лицам и первыми взойдите на башню!',
  ),
  twoBoxes: text('Make the two boxes', 'Složte obě krabičky', 'Соберите обе коробки'),
  tooDeep: advice(
    'the two boxes hold {held} of the {count} cards => print box.pdf {copies} times',
    'do dvou krabiček se vejde {held} z {count} karet => vytiskněte box.pdf {copies}krát',
    'в две коробки помещается {held} из {count} карт => напечатайте box.pdf {copies} {copies|раз|раза|раз}',
  ),
};

/** What a box says that it holds. */
export const TUCK_CONTENTS = {
  cards: message(
    '{count} {count|card|cards}',
    '{count} {count|karta|karty|karet}',
    '{count} {count|карточка|карточки|карточек}',
  ),
  emotions: text('Emotion cards', 'Karty emocí', 'Карточки эмоций'),
  phrases: text('Phrase cards', 'Karty s větami', 'Карточки с фразами'),
};

export const TUCK_STEPS = {
  cut: text(
    'Cut out the **box**, and snip between its flaps. Score and crease every dashed line but the one at tab **B**, which stays flat.',
    'Vystřihněte **krabičku** a nastřihněte ji mezi klopami. Narýhujte a přehněte čárkované čáry, jen chlopeň **B** zůstane rovná.',
    'Вырежьте **коробку** и сделайте надрезы между отворотами. Согните все пунктирные линии, только клапан **B** не сгибайте.',
  ),
  tube: text(
    'Close the walls into a **tube** and glue **A** inside the back. Press it from within with the ruler.',
    'Složte stěny do **tunelu** a chlopeň **A** přilepte zevnitř k zadní stěně. Přitlačte ji pravítkem.',
    'Сверните стенки в **трубку** и приклейте **A** изнутри к задней стенке. Прижмите линейкой.',
  ),
  base: text(
    'At the **bottom**, fold in the two small flaps and dab them with glue. Fold the half with **B** onto them.',
    'Na **dně** zahněte obě malé klopy a potřete je lepidlem. Přiklopte na ně půlku s chlopní **B**.',
    'На **дне** загните два маленьких отворота и смажьте их клеем. Прижмите к ним половинку с клапаном **B**.',
  ),
  seam: text(
    'Put glue on **B** and close the other half over it. Stand the box up, and press the bottom from inside.',
    'Chlopeň **B** potřete lepidlem a přiklopte na ni druhou půlku. Krabičku postavte a dno zevnitř přitlačte.',
    'Смажьте **B** клеем и закройте второй половинкой. Поставьте коробку и прижмите дно изнутри.',
  ),
  fill: text(
    'When the glue is dry, **put in the cards**.',
    'Až lepidlo zaschne, **vložte karty**.',
    'Когда клей высохнет, **вложите карточки**.',
  ),
  close: text(
    'Fold in the small flaps and **tuck in the lid**, with no glue.',
    'Zahněte malé klopy a **zasuňte víčko**. To se nelepí.',
    'Загните маленькие отвороты и **заправьте крышку**, без клея.',
  ),
};
