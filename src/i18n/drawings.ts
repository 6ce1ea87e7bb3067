import { advice } from './message.ts';

/** Faults in SVG files. */
export const DRAWING = {
  syntax: advice(
    'cannot read this SVG ({reason}) => open it in your drawing program and save it again as SVG',
    'tento soubor SVG nejde přečíst ({reason}) => otevřete ho v kreslicím programu a znovu uložte jako SVG',
    'не удаётся прочитать SVG ({reason}) => откройте его в редакторе и снова сохраните как SVG',
  ),
  noPage: advice(
    'the drawing has no page size => give <svg> a viewBox, or a width and a height',
    'kresba nemá rozměr stránky => doplňte do <svg> viewBox, nebo width a height',
    'у рисунка нет размера страницы => добавьте в <svg> viewBox или width и height',
  ),
  other: advice(
    '{element} is not a circle, a square or a triangle => redraw it from those shapes, or remove it',
    '{element} není kruh, čtverec ani trojúhelník => složte ho z těchto tvarů, nebo ho odstraňte',
    '{element} — не круг, не квадрат и не треугольник => составьте его из этих фигур или удалите',
  ),
  notPrintable: advice(
    '{element} cannot be printed in an icon => turn it into paths with plain colours, or remove it',
    '{element} nejde v ikoně vytisknout => převeďte ho na křivky s plnými barvami, nebo ho odstraňte',
    '{element} нельзя напечатать в значке => переведите его в контуры со сплошной заливкой или удалите',
  ),
  emptyIcon: advice(
    'the icon shows nothing => draw something in it',
    'ikona nic neukazuje => něco do ní nakreslete',
    'значок пуст => нарисуйте в нём что-нибудь',
  ),
  noIcon: advice(
    'the icon "{file}" is not in the deck => give its path from the folder of deck.yaml',
    'ikona „{file}“ v sadě není => uveďte cestu ze složky, kde je deck.yaml',
    'значка «{file}» нет в колоде => укажите путь от папки с deck.yaml',
  ),
};
