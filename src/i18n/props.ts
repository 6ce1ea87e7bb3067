import { text } from './message.ts';

/** Words on the small pieces of Emotions, and on their instructions. */
export const PROPS = {
  tokens: text('voting tokens', 'hlasovací žetony', 'жетоны для голосования'),
  part: text('figures and props', 'figurky a rekvizity', 'фигурки и реквизит'),
  winner: text('Winner', 'Vítěz', 'Победитель'),
  title: text('Make the figures and props', 'Vyrobte figurky a rekvizity', 'Сделайте фигурки и реквизит'),
  note: text(
    'You need 160 g paper, scissors, glue, sticky tape, 7 paper clips, a hole punch and about 150 cm of string.',
    'Potřebujete papír 160 g, nůžky, lepidlo, lepicí pásku, 7 kancelářských sponek, děrovačku a asi 150 cm provázku.',
    'Нужны бумага 160 г, ножницы, клей, скотч, 7 скрепок, дырокол и около 150 см шнурка.',
  ),
};

export const PROP_STEPS = {
  figure: text(
    'Cut out each **figure**. On its blank side, tape a paper clip so that the **end with two loops** sticks out sideways.',
    'Vystřihněte **figurky**. Na rub každé přilepte páskou sponku tak, aby **konec se dvěma oblouky** trčel do strany.',
    'Вырежьте **фигурки**. К изнанке каждой приклейте скотчем скрепку так, чтобы **конец с двумя петлями** торчал вбок.',
  ),
  clip: text(
    'Fold the figure over the clip and glue it shut. It slides onto **either edge of the board**: just turn it round.',
    'Přehněte figurku přes sponku a slepte ji. Nasunete ji na **levý i pravý okraj plánu**: stačí ji otočit.',
    'Согните фигурку поверх скрепки и склейте. Она надевается на **любой край поля**: просто поверните её.',
  ),
  holes: text(
    'Cut out the **mask** and its eye holes: an adult should start them. Cut round the **nose**, but not along its dashed line.',
    'Vystřihněte **masku** a otvory pro oči: ty ať načne dospělý. **Nos** obstřihněte, ale čárkovanou čáru nechte celou.',
    'Вырежьте **маску** и отверстия для глаз: проколоть их должен взрослый. Надрежьте **нос** по контуру, кроме пунктира.',
  ),
  strings: text(
    'Glue the two side flaps to the back and cover them with tape. **Punch the holes**, and tie a string through each.',
    'Obě boční klopy přilepte na rub a přelepte páskou. **Prorazte dírky** a do každé uvažte provázek.',
    'Приклейте оба боковых отворота к изнанке и укрепите скотчем. **Пробейте дырочки** и привяжите по шнурку.',
  ),
  ribbon: text(
    'Cut out the **ribbon**, punch its hole and add a loop of string. Each winner **signs a line** and keeps it until the next game.',
    'Vystřihněte **stuhu**, prorazte dírku a uvažte poutko. Každý vítěz se **podepíše na řádek** a nechá si ji do příští hry.',
    'Вырежьте **ленту**, пробейте дырочку и привяжите петлю. Победитель **вписывает своё имя** и хранит ленту до новой игры.',
  ),
  marker: text(
    'Cut out the black **marker 13**, fold it in half and glue it together.',
    'Vystřihněte černou **značku 13**, přeložte ji napůl a slepte.',
    'Вырежьте чёрную **метку 13**, сложите её пополам и склейте.',
  ),
};
