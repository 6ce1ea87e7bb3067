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
  emptyPage: advice(
    'the page is empty => draw circles, squares and triangles on it',
    'stránka je prázdná => nakreslete na ni kruhy, čtverce a trojúhelníky',
    'страница пуста => нарисуйте на ней круги, квадраты и треугольники',
  ),
  noCategory: advice(
    'the drawing has no category => move it to a folder named after one, such as cards/birds, or give <svg> a data-category',
    'kresba nemá kategorii => přesuňte ji do složky s názvem kategorie, třeba cards/ptáci, nebo doplňte do <svg> data-category',
    'у рисунка нет категории => положите его в папку с её названием, например cards/птицы, или добавьте в <svg> data-category',
  ),
  farColour: advice(
    '{element} is filled with {fill}, which is like no colour of the palette; it is counted and printed as {colour} => fill it with a colour of the palette, such as {hex}',
    '{element} má výplň {fill}, která se nepodobá žádné barvě palety; počítá se a tiskne jako {colour} => vyplňte ho barvou z palety, třeba {hex}',
    'заливка {fill} у {element} не похожа ни на один цвет палитры; при подсчёте и печати это {colour} => выберите цвет из палитры, например {hex}',
  ),
  brokenLink: advice(
    '{element} is a clone of "{href}", which is not in this file => paste the shape itself in its place',
    '{element} je klon objektu „{href}“, který v tomto souboru není => vložte místo něj samotný tvar',
    '{element} — клон объекта «{href}», которого нет в этом файле => вставьте вместо него саму фигуру',
  ),
  unmeasurable: advice(
    'cannot tell where {element} lies or how large it is => check its numbers and transforms, or draw it again',
    'nejde zjistit, kde {element} leží a jak je velký => zkontrolujte jeho čísla a transformace, nebo ho nakreslete znovu',
    'не удаётся определить положение и размер {element} => проверьте его числа и трансформации или нарисуйте заново',
  ),
  selector: advice(
    'cannot read the CSS selector "{selector}" => use a plain class, or give the shapes fills of their own',
    'selektor CSS „{selector}“ nejde přečíst => použijte obyčejnou třídu, nebo dejte tvarům vlastní výplň',
    'не удаётся прочитать селектор CSS «{selector}» => используйте обычный класс или задайте фигурам собственную заливку',
  ),
  manyShapes: advice(
    'the drawing has more than {most} shapes => remove some',
    'kresba má více než {most} tvarů => některé odeberte',
    'в рисунке больше {most} фигур => уберите часть из них',
  ),
  manyNodes: advice(
    'the paths have more than {most} nodes, or as much data => simplify them, or remove some',
    'křivky mají více než {most} uzlů nebo tomu odpovídající objem dat => zjednodušte je, nebo některé odeberte',
    'в контурах больше {most} узлов или столько же данных => упростите их или уберите часть',
  ),
  intricate: advice(
    'the styles or clips of the drawing are too intricate => copy just the shapes to a new file',
    'styly nebo ořezy kresby jsou příliš složité => zkopírujte do nového souboru jen samotné tvary',
    'стили или обтравки в рисунке слишком сложны => скопируйте в новый файл только сами фигуры',
  ),
  notPrintable: advice(
    '{element} cannot be printed in an icon => turn it into plain paths with no gradient, clip or mask, or remove it',
    '{element} nejde v ikoně vytisknout => převeďte ho na křivky s plnými barvami a bez ořezu, nebo ho odstraňte',
    '{element} нельзя напечатать в значке => переведите его в контуры со сплошной заливкой и без обтравки или удалите',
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

/** Why a visible object is not one of a card's shapes. */
export const NOT_A_SHAPE = {
  text: advice(
    '{element} is text, and a picture has only shapes => remove it or hide it',
    '{element} je text, ale obrázek smí mít jen tvary => odstraňte ho, nebo ho skryjte',
    '{element} — текст, а на картинке могут быть только фигуры => удалите или скройте его',
  ),
  image: advice(
    '{element} is an image, and a picture has only shapes => if you traced over it, hide it or remove it',
    '{element} je vložený obrázek, ale karta smí mít jen tvary => pokud sloužil jako předloha, skryjte ho, nebo ho odstraňte',
    '{element} — изображение, а на картинке могут быть только фигуры => если это образец для обводки, скройте или удалите его',
  ),
  line: advice(
    '{element} is a line => draw it as a narrow triangle or a row of squares, or remove it',
    '{element} je čára => nahraďte ji úzkým trojúhelníkem či řadou čtverců, nebo ji odstraňte',
    '{element} — линия => замените её узким треугольником или рядом квадратов либо удалите',
  ),
  oblong: advice(
    '{element} is an oblong, not a square => make its sides equal, or build it from several squares',
    '{element} je obdélník, ne čtverec => srovnejte mu strany, nebo ho složte z několika čtverců',
    '{element} — прямоугольник, а не квадрат => уравняйте стороны или составьте его из нескольких квадратов',
  ),
  ellipse: advice(
    '{element} is an ellipse, not a circle => make it as wide as it is tall',
    '{element} je elipsa, ne kruh => nastavte jí stejnou šířku a výšku',
    '{element} — эллипс, а не круг => сделайте его ширину и высоту равными',
  ),
  hole: advice(
    '{element} has a hole => break the path apart, and lay one shape on the other',
    '{element} má v sobě díru => rozdělte křivku na části a položte jeden tvar na druhý',
    'в {element} есть отверстие => разбейте контур и положите одну фигуру на другую',
  ),
  unfilled: advice(
    '{element} has an outline but no fill => fill it with a colour of the palette, or remove it',
    '{element} má obrys, ale žádnou výplň => vyplňte ho barvou z palety, nebo ho odstraňte',
    'у {element} есть обводка, но нет заливки => залейте его цветом из палитры или удалите',
  ),
  mixed: advice(
    'the fill of {element} is not one plain colour => fill it with a colour of the palette',
    'výplň {element} není jedna plná barva => vyplňte ho barvou z palety',
    'заливка {element} — не сплошной цвет => залейте его цветом из палитры',
  ),
  cut: advice(
    '{element} is cut by a clip, a mask or the edge of a frame => release the clip or mask, or move the shape inside',
    '{element} je oříznutý ořezem, maskou nebo okrajem rámce => zrušte ořez či masku, nebo tvar posuňte dovnitř',
    '{element} обрезан обтравкой, маской или краем фрейма => снимите обтравку или маску либо сдвиньте фигуру внутрь',
  ),
  other: advice(
    '{element} is not a circle, a square or a triangle => redraw it from those shapes, or remove it',
    '{element} není kruh, čtverec ani trojúhelník => složte ho z těchto tvarů, nebo ho odstraňte',
    '{element} — не круг, не квадрат и не треугольник => составьте его из этих фигур или удалите',
  ),
};
