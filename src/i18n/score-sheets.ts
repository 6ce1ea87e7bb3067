import { message, text } from './message.ts';

export const SCORE_SHEET = {
  title: text('score sheet', 'bodovací list', 'лист подсчёта'),
  name: text('name', 'jméno', 'имя'),
  game: message('game {n}', 'hra {n}', 'игра {n}'),
  perception: message(
    'At the end, count your two piles. A picture is worth {picture} points, and a choice card {choice}.',
    'Na konci spočítejte obě hromádky. Obrázek má hodnotu {picture} body, výběrová karta {choice}.',
    'В конце посчитайте обе стопки. Картинка стоит {picture} очка, карточка выбора — {choice}.',
  ),
  sum: text('pictures × 2 + choice cards', 'obrázky × 2 + výběrové', 'картинки × 2 + выбор'),
  race: message(
    'Colour a star for each picture that you win. The first with {cards} wins.',
    'Za každý získaný obrázek vybarvěte hvězdičku. Vyhrává, kdo jich má první {cards}.',
    'За каждую выигранную картинку закрасьте звёздочку. Побеждает тот, кто первым соберёт {cards}.',
  ),
  shortRace: text(
    'Colour a star for each picture that you win. When the box is empty, most stars wins.',
    'Za každý získaný obrázek vybarvěte hvězdičku. Když karty dojdou, vyhrává, kdo jich má nejvíc.',
    'За каждую выигранную картинку закрасьте звёздочку. Побеждает тот, у кого их в конце больше.',
  ),
  rounds: text(
    "In each round, ring the lead. Write each player's points above the slash, and their house below it.",
    'V každém kole zakroužkujte herce. Nad lomítko pište body hráče, pod něj jeho dům.',
    'В каждом раунде обведите ведущего. Над чертой пишите очки игрока, под ней — его дом.',
  ),
  scoring: text(
    '**The lead:** 1 for each right vote. **Others:** 1 for voting right, and 1 for each vote on their card.',
    '**Herec:** 1 za každý správný hlas. **Ostatní:** 1 za správný tip a 1 za každý hlas pro svou kartu.',
    '**Ведущий:** 1 за каждый верный голос. **Остальные:** 1 за верный ответ и 1 за каждый голос за свою карточку.',
  ),
  path: text('path', 'cesta', 'дорожка'),
  opening: text('opening votes', 'hlasy v úvodu', 'голоса в начале'),
  letter: text('letter, marker', 'písmeno, značka', 'буква, метка'),
};
