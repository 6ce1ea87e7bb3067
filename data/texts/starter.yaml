# The comments and words in the files that init writes.
deck-intro:
  en: Every setting is optional. Remove the "#" before one to change it.
  cs: Všechna nastavení jsou nepovinná. Chcete-li některé změnit, smažte před ním „#“.
  ru: Все настройки необязательны. Чтобы изменить какую-нибудь, уберите перед ней «#».
deck-card:
  en: In mm, or one of square-80, square-70, square-89, poker, mini-euro.
  cs: V mm, nebo square-80, square-70, square-89, poker, mini-euro.
  ru: В мм либо square-80, square-70, square-89, poker, mini-euro.
deck-points:
  en: What the most frequent, the next and the rarest are worth.
  cs: Body za nejčastější, druhý a nejvzácnější tvar či barvu.
  ru: Очки за самую частую, вторую и самую редкую фигуру или цвет.
deck-categories:
  en: Your own, beside the built-in ones. Up to 9 may be in use. The icon is optional.
  cs: Vlastní kategorie vedle vestavěných. Používat jich lze nejvýš 9. Ikona je nepovinná.
  ru: Свои категории в дополнение к встроенным. Использовать можно не больше 9. Значок необязателен.
deck-print:
  en: Defaults for any flag of build.
  cs: Výchozí hodnoty přepínačů příkazu build.
  ru: Значения по умолчанию для флагов команды build.
card-intro:
  en: One file is one card. Copy this one to make another.
  cs: Jeden soubor je jedna karta. Další vytvoříte jeho zkopírováním.
  ru: Один файл — одна карточка. Чтобы сделать новую, скопируйте его.
card-canvas:
  en: x and y are a shape's centre, from 0,0 at the top left to 100,100. Later shapes lie on top.
  cs: x a y je střed tvaru, od 0,0 vlevo nahoře po 100,100. Pozdější tvary leží navrchu.
  ru: x и y — центр фигуры, от 0,0 слева вверху до 100,100. Следующие фигуры лежат поверх прежних.
card-playable:
  en: The back is computed. "shapedeck check" says whether the card can be played, and "shapedeck fix" how to mend it.
  cs: Rub se dopočítá. „shapedeck check“ řekne, zda je karta hratelná, a „shapedeck fix“, jak ji opravit.
  ru: Оборот вычисляется сам. «shapedeck check» скажет, годится ли карточка, а «shapedeck fix» — как её исправить.
card-triangle:
  en: A triangle's size is its base, and its apex points up until it is rotated.
  cs: U trojúhelníku je size základna. Bez otočení míří vrcholem vzhůru.
  ru: У треугольника size — основание. Без поворота вершина смотрит вверх.
card-mirror:
  en: mirror adds a twin on the other side of the line x = 48.
  cs: mirror přidá dvojče na druhé straně osy x = 48.
  ru: mirror добавляет двойника по другую сторону линии x = 48.
card-points:
  en: Any triangle can be given by its three corners.
  cs: Libovolný trojúhelník lze zadat třemi vrcholy.
  ru: Любой треугольник можно задать тремя вершинами.
card-lock:
  en: lock keeps this colour when fix or remix changes others.
  cs: lock zachová tuto barvu, i když fix nebo remix změní ostatní.
  ru: lock сохраняет этот цвет, когда fix или remix меняют остальные.
card-repeat:
  en: repeat makes copies, each shifted from the last.
  cs: repeat vytvoří kopie, každou posunutou od předchozí.
  ru: repeat создаёт копии, каждую со сдвигом от предыдущей.
drawing-swatches:
  en: Duplicate these, and drag them onto the page.
  cs: Tyto tvary duplikujte a přetáhněte na stránku.
  ru: Дублируйте эти фигуры и перетаскивайте на страницу.
drawing-shapes:
  en: Hold Ctrl as you resize, to keep squares square.
  cs: Při změně velikosti držte Ctrl, ať čtverce zůstanou čtverci.
  ru: Меняя размер, держите Ctrl, чтобы квадраты оставались квадратами.
drawing-save:
  en: Save it under a new name, in its category's folder, such as cards/birds.
  cs: Uložte pod novým názvem do složky své kategorie, třeba cards/ptáci.
  ru: Сохраните под новым именем в папку своей категории, например cards/птицы.
mouse: {en: Mouse, cs: Myš, ru: Мышь}
bus: {en: Bus, cs: Autobus, ru: Автобус}
table-headings:
  en: card,name,category,shape,colour,x,y,size,height,rotate,mirror,part
  cs: karta,název,kategorie,tvar,barva,x,y,velikost,výška,otočení,zrcadlení,část
  ru: карточка,название,категория,фигура,цвет,x,y,размер,высота,поворот,отражение,часть
table-yes: {en: "yes", cs: ano, ru: да}
body: {en: body, cs: karoserie, ru: кузов}
tyre: {en: tyre, cs: kolo, ru: колесо}
aerial: {en: aerial, cs: anténa, ru: антенна}
lamp: {en: lamp, cs: maják, ru: маячок}
window: {en: window, cs: okno, ru: окно}
wiper: {en: wiper, cs: stěrač, ru: дворник}
mirror: {en: mirror, cs: zrcátko, ru: зеркальце}
light: {en: light, cs: světlo, ru: фара}
bulb: {en: bulb, cs: žárovka, ru: лампочка}
badge: {en: badge, cs: znak, ru: эмблема}
grille: {en: grille, cs: mřížka, ru: решётка}
bolt: {en: bolt, cs: šroub, ru: болт}
