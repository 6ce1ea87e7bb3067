import { text } from './message.ts';

/** Words on the board of Emotions. */
export const BOARD = {
  part: text('board', 'herní plán', 'игровое поле'),
  starred: text('For Enthusiasts only', 'Jen pro nadšence', 'Только для энтузиастов'),
};

export const PATH_SPEECH = {
  green: text('Read a phrase card.', 'Čtěte větu z karty.', 'Читайте фразу с карточки.'),
  red: text('Speak Babble, a made-up language.', 'Mluvte hatmatilkou, vymyšlenou řečí.', 'Говорите на тарабарщине.'),
};

export const SPECIAL_RULES = {
  laundress: text('Go back 3 houses.', 'Vraťte se o 3 domy.', 'Вернитесь на 3 дома назад.'),
  'letter-p': text(
    'From now on, say only words that begin with P.',
    'Odteď říkejte jen slova, která začínají na P.',
    'Теперь говорите только слова на букву П.',
  ),
  'letter-k': text(
    'From now on, say only words that begin with K.',
    'Odteď říkejte jen slova, která začínají na K.',
    'Теперь говорите только слова на букву К.',
  ),
  thirteen: text(
    'Take the marker, if it is free: votes on your card count against you.',
    'Vezměte si značku, je-li volná: hlasy pro vaši kartu se odečítají.',
    'Возьмите метку, если она свободна: голоса за вашу карту идут в минус.',
  ),
};

/** Words on the board's tray and support, and on their instructions. */
export const TRAY = {
  part: text('tray and support', 'stojánek a opěra', 'подставка и опора'),
  title: text('Stand the board up', 'Postavte herní plán', 'Поставьте игровое поле'),
  note: text(
    'You need 160 g paper, scissors, glue, a ruler and an empty ballpoint pen. For a board that lies flat, step 1 is enough.',
    'Potřebujete papír 160 g, nůžky, lepidlo, pravítko a vypsanou propisku. Má-li plán ležet na stole, stačí krok 1.',
    'Нужны бумага 160 г, ножницы, клей, линейка и исписанная ручка. Если поле будет лежать на столе, хватит шага 1.',
  ),
  post: text('Post', 'Sloup', 'Стойка'),
  beam: text('Beam', 'Trám', 'Балка'),
  top: text('Top', 'Špička', 'Верхушка'),
  glue: text('Glue behind the board', 'Přilepte na rub plánu', 'Клейте к изнанке поля'),
};

export const TRAY_STEPS = {
  join: text(
    'Cut out the **tiles** of the board. Glue each on the blank strip that names it, so that the marks meet. Dry the board under a book.',
    'Vystřihněte **díly** plánu. Každý přilepte na prázdný pruh s jeho číslem tak, aby značky navazovaly. Nechte zaschnout pod knihou.',
    'Вырежьте **части** поля. Наклейте каждую на пустую полосу с её номером, совместив метки. Высушите поле под книгой.',
  ),
  trim: text(
    'Cut out the **board** along its outline.',
    'Vystřihněte **plán** podél obrysu.',
    'Вырежьте **поле** по контуру.',
  ),
  tubes: text(
    'Cut out the **post**, the **beam** and the **top**. Fold each into a three-sided tube, and close it with its tab: **E**, **F** or **G**.',
    'Vystřihněte **sloup**, **trám** a **špičku**. Každý díl složte do trojboké trubky a slepte chlopní **E**, **F** nebo **G**.',
    'Вырежьте **стойку**, **балку** и **верхушку**. Сложите каждую в трёхгранную трубку и склейте клапаном **E**, **F** или **G**.',
  ),
  support: text(
    'Turn the board over. Glue the post up the middle, **flush with the bottom edge**, the beam across its end, and the top above that.',
    'Plán otočte. Doprostřed přilepte sloup, **zarovnaný s dolním okrajem**, napříč nad něj trám a nad trám špičku.',
    'Переверните поле. Приклейте стойку посередине, **вровень с нижним краем**, над ней поперёк балку, а выше верхушку.',
  ),
  walls: text(
    'Cut out the **tray**, but not yet its two slots. Lay it print down, raise the walls, and glue **A** to **D** inside the long ones.',
    'Vystřihněte **stojánek**, zatím bez zářezů. Položte ho potiskem dolů, zvedněte stěny a chlopně **A** až **D** přilepte zevnitř k těm delším.',
    'Вырежьте **подставку**, пока без прорезей. Положите её рисунком вниз, поднимите стенки и приклейте **A**–**D** изнутри к длинным.',
  ),
  slots: text(
    'Glue the four flaps and fold them **into the tray**. When they are dry, snip the two **slots** down to the floor.',
    'Čtyři klopy natřete lepidlem a přehněte **dovnitř**. Po zaschnutí prostřihněte oba **zářezy** až ke dnu.',
    'Смажьте четыре отворота клеем и загните **внутрь**. Когда клей высохнет, сделайте две **прорези** до самого дна.',
  ),
  stand: text(
    'Push the board into the slots, with the post in the **short end** of the tray. Spare cards in the long end weigh it down.',
    'Zasuňte plán do zářezů tak, aby sloup stál v **kratší části** stojánku. Delší část zatižte volnými kartami.',
    'Вставьте поле в прорези так, чтобы стойка попала в **короткую часть** подставки. В длинную положите для веса свободные карты.',
  ),
};
