# The Shapes rulebook and start-here page. **Stars** make words bold, and {braces} are filled in.
tagline:
  en: Look, count, slap!
  cs: Koukni, spočítej, plácni!
  ru: Смотри, считай, хлопай!
intro:
  en: Every picture is built from triangles, circles and squares in blue, pink and yellow. Which are there most of? Which is not there at all? Be the first to slap the right card, then turn the picture over and see.
  cs: Každý obrázek je složený z modrých, růžových a žlutých trojúhelníků, kruhů a čtverců. Čeho je nejvíc? A co tam vůbec není? Plácněte jako první na správnou kartu, pak obrázek otočte a uvidíte.
  ru: Каждая картинка сложена из синих, розовых и жёлтых треугольников, кругов и квадратов. Чего здесь больше всего? А чего нет совсем? Первым хлопните по верной карточке, а потом переверните картинку и проверьте.
contents:
  en: "**Four games, from age {age},** with {count} picture {count|card|cards}, 15 choice cards and a box."
  cs: "**Čtyři hry pro děti od {age} let:** {count} {count|obrázková karta|obrázkové karty|obrázkových karet}, 15 výběrových karet a krabička."
  ru: "**Четыре игры для детей от {age} лет:** {count} {count|карточка|карточки|карточек} с картинками, 15 карточек выбора и коробка."
players:
  en: For {least} to {most} players.
  cs: Hraje {least} až {most} hráčů.
  ru: Играют от {least} до {most} человек.

card-heading: {en: A picture card, cs: Obrázková karta, ru: Карточка с картинкой}
front:
  en: "**Front.** The fingerprint is not part of the picture."
  cs: "**Líc.** Otisk prstu k obrázku nepatří."
  ru: "**Лицо.** Отпечаток пальца — не часть картинки."
back:
  en: "**Back.** All the answers."
  cs: "**Rub.** Všechny odpovědi."
  ru: "**Оборот.** Все ответы."
key-points:
  en: "**Points** for each shape and each colour. The more of it there is, the more it scores."
  cs: "**Body** za každý tvar a každou barvu. Čeho je víc, za to je víc bodů."
  ru: "**Очки** за каждую фигуру и каждый цвет. Чего больше, то и дороже."
key-missing:
  en: "**Missing,** at the left: this shape in this colour is nowhere in the picture."
  cs: "**Chybí** (vlevo): tento tvar v této barvě na obrázku není."
  ru: "**Нет** (слева): такой фигуры такого цвета на картинке нет."
key-unique:
  en: "**Only one,** at the right: this one is there exactly once."
  cs: "**Jen jeden** (vpravo): tento je na obrázku právě jednou."
  ru: "**Только один** (справа): такая фигура встречается ровно один раз."
key-category:
  en: "**Category:** the little drawing in the middle and all over the background."
  cs: "**Kategorie:** malá kresba uprostřed a po celém pozadí."
  ru: "**Категория:** маленький рисунок в середине и по всему фону."

round-heading: {en: Every round goes like this, cs: Každé kolo probíhá takto, ru: Как проходит раунд}
setup:
  en: Shuffle the picture cards and put them in the box, pictures up, with every fingerprint at the window. Spread out the choice cards for your game where all can reach. The oldest player leads, or whoever you like, or each in turn. The leader plays too. Keep the cards that you win face down.
  cs: Zamíchejte obrázkové karty a vložte je do krabičky obrázkem nahoru, všechny otiskem k okénku. Výběrové karty pro zvolenou hru rozložte tak, aby na ně každý dosáhl. Hru vede nejstarší hráč, kdokoli jiný, nebo se střídáte. Vedoucí hraje také. Získané karty si odkládejte lícem dolů.
  ru: Перемешайте карточки с картинками и сложите в коробку картинкой вверх, отпечатками к окошку. Карточки выбора для вашей игры разложите так, чтобы все доставали. Ведёт самый старший, любой желающий или все по очереди. Ведущий тоже играет. Выигранные карточки кладите лицом вниз.
round-1:
  en: The leader **slides a card** out of the box and lays it picture up.
  cs: Vedoucí **vysune kartu** z krabičky a položí ji obrázkem nahoru.
  ru: Ведущий **вытягивает карточку** из коробки и кладёт картинкой вверх.
round-2:
  en: All at once, **slap one choice card** each. The lowest hand has it. No changing your mind!
  cs: Všichni naráz **plácnou na jednu výběrovou kartu.** Patří spodní ruce. Volbu nelze změnit!
  ru: Все разом **хлопают по одной карточке выбора.** Чья рука ниже, того и карточка. Передумать нельзя!
round-3:
  en: "**Turn the picture over.** Its back shows who was right."
  cs: "**Otočte obrázek.** Rub ukáže, kdo měl pravdu."
  ru: "**Переверните картинку.** Оборот покажет, кто прав."

quick-heading: {en: Three quick games, cs: Tři rychlé hry, ru: Три быстрые игры}
quick-intro:
  en: Use just the 9 choice cards that show one shape in one colour. In each round, exactly one of them is right.
  cs: Použijte jen 9 výběrových karet s jedním tvarem v jedné barvě. V každém kole je správná právě jedna.
  ru: Возьмите только 9 карточек выбора с одной фигурой одного цвета. В каждом раунде верна ровно одна.
category-title: {en: Category, cs: Kategorie, ru: Категория}
category-rule:
  en: Turn the 9 cards over, so that the drawings show. Slap the group that the picture belongs to.
  cs: Otočte všech 9 karet kresbou nahoru. Plácněte na skupinu, do které obrázek patří.
  ru: Переверните 9 карточек рисунками вверх. Хлопните по группе, к которой относится картинка.
category-example:
  en: "This one belongs to **{answer}.**"
  cs: "Tento patří do skupiny **{answer}.**"
  ru: "Здесь это **«{answer}».**"
missing-title: {en: Missing, cs: Co chybí?, ru: Чего нет?}
missing-rule:
  en: Eight of the nine are somewhere in the picture. Slap the one that is not.
  cs: Osm z devíti na obrázku někde je. Plácněte na ten, který tam není.
  ru: Восемь из девяти на картинке есть. Хлопните по той фигуре, которой нет.
missing-example:
  en: "Look as long as you like: there is no **{answer}** here."
  cs: "Hledejte, jak chcete: **{answer}** tu není."
  ru: "Сколько ни ищи, **{answer}** здесь не найдётся."
unique-title: {en: Unique, cs: Jen jeden, ru: Только один}
unique-rule:
  en: One shape in one colour is in the picture exactly once. Slap it. Size does not matter.
  cs: Jeden tvar v jedné barvě je na obrázku právě jednou. Plácněte na něj. Na velikosti nezáleží.
  ru: Одна фигура одного цвета встречается ровно один раз. Хлопните по ней. Размер не важен.
unique-example:
  en: "Here there is just one **{answer}**{where}."
  cs: "Tady je jen jeden **{answer}**."
  ru: "Здесь только один **{answer}**."
winning-heading: {en: Who wins, cs: Kdo vyhrává, ru: Кто побеждает}
quick-right:
  en: Whoever has the right card takes the picture card.
  cs: Kdo má správnou kartu, bere si obrázek.
  ru: У кого верная карточка, тот забирает картинку.
quick-nobody:
  en: If nobody has it, nobody wins the round. Either way, all the choice cards go back on the table.
  cs: Nemá-li ji nikdo, kolo nikdo nevyhrál. Všechny výběrové karty se pokaždé vracejí na stůl.
  ru: Если её нет ни у кого, раунд никто не выиграл. Все карточки выбора в любом случае возвращаются на стол.
quick-win:
  en: The first to collect **{cards} picture cards** wins.
  cs: Vyhrává, kdo první získá **{cards} obrázkových karet.**
  ru: Побеждает тот, кто первым соберёт **{cards} картинок.**
quick-most:
  en: Play until the box is empty. Whoever has **most picture cards** wins.
  cs: Hrajte, dokud karty nedojdou. Vyhrává, kdo má **nejvíc obrázkových karet.**
  ru: Играйте, пока коробка не опустеет. Побеждает тот, у кого **больше картинок.**
quick-house:
  en: Put aside a picture that nobody wins. If the box runs out, whoever has most cards wins, and a tie is shared.
  cs: Obrázek, který nikdo nezískal, odložte. Když karty v krabičce dojdou, vyhrává, kdo jich má nejvíc; při shodě se o výhru dělíte.
  ru: Картинку, которую никто не выиграл, отложите. Если коробка опустела, побеждает тот, у кого больше карточек; при равенстве победа общая.

perception-title: {en: "The big game: Perception", cs: "Velká hra: Postřeh", ru: "Большая игра: Глазомер"}
perception-rule:
  en: "Lay out **all 15 choice cards.** Each shows two things: a colour and a shape, two shapes, or two colours. Slap the card whose two things you see most of in the picture. There is no time to count, so trust your eyes!"
  cs: "Rozložte **všech 15 výběrových karet.** Každá ukazuje dvě věci: barvu a tvar, dva tvary, nebo dvě barvy. Plácněte na kartu s těmi dvěma, kterých na obrázku vidíte nejvíc. Na počítání není čas, věřte svým očím!"
  ru: "Разложите **все 15 карточек выбора.** На каждой два признака: цвет и фигура, две фигуры или два цвета. Хлопните по той, чьих признаков на картинке больше всего. Считать некогда, доверьтесь глазомеру!"
points-heading: {en: Where the points come from, cs: Odkud se berou body, ru: Откуда берутся очки}
points-rule:
  en: Shapes are ranked by **how many** there are, however big or small, and so are colours. The back shows the points for each. Your choice card scores its two things added together.
  cs: Tvary se řadí podle toho, **kolik** jich je, ať jsou velké, nebo malé. Stejně tak barvy. Body najdete na rubu. Vaše výběrová karta získá součet bodů za obě své věci.
  ru: Фигуры занимают места по **количеству,** а не по размеру; цвета тоже. Очки указаны на обороте. Ваша карточка выбора приносит сумму очков за оба признака.
points-house:
  en: From most to fewest, shapes score **{shapes}** and colours **{colours}.**
  cs: Od nejčastějšího po nejvzácnější mají tvary **{shapes}** a barvy **{colours}** bodů.
  ru: От самого частого к самому редкому фигуры стоят **{shapes}**, а цвета **{colours}**.
rank-most: {en: most, cs: nejvíc, ru: больше всего}
rank-next: {en: next, cs: méně, ru: поменьше}
rank-least: {en: fewest, cs: nejméně, ru: меньше всего}
takes-heading: {en: Who takes what, cs: Kdo co získá, ru: Кто что получает}
takes-first:
  en: "**The highest sum** takes the picture card."
  cs: "**Nejvyšší součet** bere obrázkovou kartu."
  ru: "**Наибольшая сумма** забирает картинку."
takes-second:
  en: "**Second place** keeps the choice card that they slapped. It is out of play from now on."
  cs: "**Druhý v pořadí** si nechá výběrovou kartu, na kterou plácl. Ta už se do hry nevrátí."
  ru: "**Второе место** оставляет себе свою карточку выбора. В игру она больше не вернётся."
takes-rest:
  en: All other choice cards go back on the table.
  cs: Ostatní výběrové karty se vracejí na stůl.
  ru: Остальные карточки выбора возвращаются на стол.
player-1: {en: Katka, cs: Katka, ru: Катя}
player-2: {en: Petra, cs: Petra, ru: Петя}
player-3: {en: Monika, cs: Monika, ru: Маша}
outcome-first: {en: "**Takes the picture.**", cs: "**Bere obrázek.**", ru: "**Забирает картинку.**"}
outcome-box: {en: "**Draws a picture from the box.**", cs: "**Táhne obrázek z krabičky.**", ru: "**Тянет картинку из коробки.**"}
outcome-second: {en: "**Keeps this card.**", cs: "**Nechává si tuto kartu.**", ru: "**Оставляет себе эту карточку.**"}
outcome-back: {en: Puts this card back., cs: Vrací kartu na stůl., ru: Возвращает карточку на стол.}

ties-heading: {en: "Ties, and two players", cs: Shody a hra ve dvou, ru: Ничьи и игра вдвоём}
tie-first:
  en: "**A tie for first:** each of them takes a picture card. One gets the card on the table, and the others draw theirs from the box."
  cs: "**Shoda na prvním místě:** každý z nich získá obrázkovou kartu. Jeden tu ze stolu, ostatní si ji vytáhnou z krabičky."
  ru: "**Ничья за первое место:** каждый получает по картинке. Один берёт ту, что на столе, остальные тянут из коробки."
tie-second:
  en: "**A tie for second:** none of them keeps a card."
  cs: "**Shoda na druhém místě:** kartu si nenechá nikdo z nich."
  ru: "**Ничья за второе место:** карточку не получает никто."
two-players:
  en: "**With two players,** second place's choice card leaves the game, but nobody gets it."
  cs: "**Ve dvou** jde výběrová karta druhého hráče ze hry, ale nikdo ji nezíská."
  ru: "**При игре вдвоём** карточка выбора второго игрока выходит из игры, но никому не достаётся."
tie-short:
  en: If the box has too few cards for a tie, each winner is credited with one all the same.
  cs: Nestačí-li při shodě karty v krabičce, započítá se obrázek každému vítězi i tak.
  ru: Если при ничьей в коробке не хватает карточек, картинка всё равно засчитывается каждому победителю.
tie-next:
  en: Second place is the next lower sum, also after a tie for first. If everyone ties, nobody is second.
  cs: Druhý je ten s nejbližším nižším součtem, i po shodě na prvním místě. Mají-li všichni stejně, druhý není nikdo.
  ru: Второе место — следующая по величине сумма, даже после ничьей за первое. Если у всех поровну, второго места нет.
end-heading: {en: The end and the final score, cs: Konec hry a sčítání, ru: Конец игры и подсчёт}
end-rule:
  en: The game ends when only **{last} choice cards** are left on the table.
  cs: Hra končí, když na stole zbývá jen **{last} výběrových karet.**
  ru: Игра кончается, когда на столе остаётся **{last} карточек выбора.**
end-score:
  en: Each picture card is worth **{picture} points,** and each choice card that you kept **{choice}.** Most points wins.
  cs: Každá obrázková karta má hodnotu **{picture} body,** každá získaná výběrová **{choice} bod.** Vyhrává, kdo má nejvíc bodů.
  ru: Каждая картинка стоит **{picture} очка,** каждая оставленная карточка выбора — **{choice}.** Побеждает набравший больше очков.
end-tie:
  en: On equal points, whoever has more cards wins. If those are equal too, the win is shared.
  cs: Při shodě bodů vyhrává, kdo má víc karet. Je-li i těch stejně, o výhru se dělíte.
  ru: При равенстве очков побеждает тот, у кого больше карточек. Если и их поровну, победа общая.
end-house:
  en: The game also ends when the box is empty.
  cs: Hra končí také tehdy, když je krabička prázdná.
  ru: Игра кончается и тогда, когда коробка опустела.
more-heading: {en: More ways to play, cs: Jak hrát dál, ru: Что ещё можно сделать}
young-title: {en: For little ones, cs: Pro nejmenší, ru: Для малышей}
young-tip:
  en: Start with Category, and name the shapes together. For just the simplest pictures, print with **--difficulty easy**
  cs: Začněte hrou Kategorie a tvary spolu pojmenovávejte. Jen nejjednodušší obrázky vytisknete s volbou **--difficulty easy**
  ru: Начните с игры «Категория» и называйте фигуры вместе. Самые простые картинки печатаются с флагом **--difficulty easy**
remix-title: {en: Know them by heart?, cs: Znáte je nazpaměť?, ru: Выучили наизусть?}
remix-tip:
  en: "**shapedeck remix** gives the same pictures other colours, and so every card other answers."
  cs: "**shapedeck remix** dá stejným obrázkům jiné barvy, a tím každé kartě jiné odpovědi."
  ru: "**shapedeck remix** перекрасит те же картинки, и у каждой карточки будут другие ответы."
own-title: {en: Draw your own, cs: Nakreslete si vlastní, ru: Нарисуйте свои}
own-tip:
  en: A card is a short list of shapes. Draw the front, and shapedeck works out the back.
  cs: Karta je jen krátký seznam tvarů. Nakreslete líc a shapedeck dopočítá rub.
  ru: Карточка — это короткий список фигур. Нарисуйте картинку, а оборот shapedeck вычислит сам.
credit:
  en: This game follows the rules of Tvarohrátky by Andrey Kolupaev (Granna, 2019). shapedeck is not affiliated with its author or publisher, and these pictures and texts are its own.
  cs: Tato hra se řídí pravidly hry Tvarohrátky (Andrey Kolupaev; Granna, 2019). Projekt shapedeck není s autorem ani vydavatelem nijak spojen a obrázky i texty jsou jeho vlastní.
  ru: Игра следует правилам игры «Tvarohrátky» (Андрей Колупаев; Granna, 2019). Проект shapedeck не связан ни с автором, ни с издателем; рисунки и тексты у него собственные.

make-cut:
  en: "**Cut out the cards** along the short marks at their corners. Cut the long strips first: the marks between the cards guide the rest."
  cs: "**Vystřihněte karty** podle krátkých značek v rozích. Nejdřív odstřihněte dlouhé pruhy, zbytek navedou značky mezi kartami."
  ru: "**Вырежьте карточки** по коротким меткам в углах. Сначала нарежьте длинные полосы: дальше помогут метки между карточками."
make-box:
  en: "**Make the box,** following the drawings in box.pdf. Cut the solid lines, and fold the dashed ones over a ruler."
  cs: "**Složte krabičku** podle obrázků v box.pdf. Plné čáry stříhejte, čárkované ohýbejte přes pravítko."
  ru: "**Соберите коробку** по рисункам в box.pdf. По сплошным линиям режьте, по пунктирным сгибайте вдоль линейки."
make-fill:
  en: "**Shuffle the picture cards into it,** pictures up, with every fingerprint at the window."
  cs: "**Zamíchejte obrázkové karty a vložte je dovnitř** obrázkem nahoru, otiskem k okénku."
  ru: "**Перемешайте картинки и сложите в коробку** лицом вверх, отпечатками к окошку."
make-play:
  en: "**Read the first two pages of the rulebook,** and you are ready for a first game."
  cs: "**Přečtěte si první dvě strany pravidel** a můžete začít hrát."
  ru: "**Прочитайте первые две страницы правил,** и можно играть."
