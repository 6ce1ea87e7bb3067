import { text } from './message.ts';

/** The key to the lines of a net. */
export const ASSEMBLY = {
  cut: text('**Cut**', '**Stříhejte**', '**Режьте**'),
  fold: text(
    '**Score** along a ruler and **fold**, with the print outside',
    '**Narýhujte** podle pravítka a **přehněte** potiskem ven',
    '**Продавите** по линейке и **согните** рисунком наружу',
  ),
  glue: text(
    '**Glue** the tab behind the edge that has the same letter',
    '**Přilepte** chlopeň zevnitř k hraně se stejným písmenem',
    '**Приклейте** клапан изнутри к краю с той же буквой',
  ),
};
