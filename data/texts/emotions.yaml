# The Emotions rulebook, player aid and start-here page. **Stars** make words bold, and {braces} are filled in.
tagline:
  en: Show it, guess it, feel it!
  cs: Zahraj, uhodni, prožij!
  ru: Сыграй, угадай, почувствуй!
intro:
  en: Can you say “the kettle is on” with delight? With envy? While doing squats? One player acts an emotion, and the rest slip in look-alike cards and try to spot the true one. Good acting, good guessing and good bluffing all take you up the town, and **the first to the top of the tower wins.**
  cs: Dokážete říct „voda se vaří“ nadšeně? Závistivě? A při dřepech? Jeden hráč předvede emoci, ostatní přimíchají podobné karty a hledají tu pravou. Kdo dobře hraje, hádá nebo blafuje, stoupá městem vzhůru. **Vyhrává, kdo je první na vrcholu věže.**
  ru: Сумеете сказать «чайник закипел» с восторгом? А с завистью? А приседая? Один игрок изображает эмоцию, остальные подмешивают похожие карточки и ищут настоящую. Кто хорошо играет, угадывает или блефует, тот поднимается по городу. **Побеждает первый на вершине башни.**
length:
  en: A game takes **about an hour,** and is best with six or seven.
  cs: Hra trvá **asi hodinu** a nejlepší je v šesti nebo sedmi.
  ru: Партия идёт **около часа,** лучше всего вшестером или всемером.
players:
  en: For {least} to {most} players.
  cs: Hraje {least} až {most} hráčů.
  ru: Играют от {least} до {most} человек.

pieces-heading: {en: The pieces, cs: Co ke hře patří, ru: Состав игры}
piece-emotions:
  en: "**{count} emotion {count|card|cards},** each with a face to copy"
  cs: "**{count} {count|karta|karty|karet} emocí** s tváří k napodobení"
  ru: "**{count} {count|карточка|карточки|карточек} эмоций** с лицом для подражания"
piece-actions:
  en: "**3 mini-games and 2 jokers,** with the emotions’ back"
  cs: "**3 minihry a 2 žolíci** se stejným rubem jako emoce"
  ru: "**3 мини-игры и 2 джокера** с той же рубашкой"
piece-phrases:
  en: "**{count} phrase {count|card|cards}** for any mood; sing the rhymes"
  cs: "**{count} {count|karta|karty|karet} vět** pro každou náladu; rýmované se zpívají"
  ru: "**{count} {count|карточка|карточки|карточек} фраз** под любое настроение; в рифму — для пения"
piece-coolness:
  en: "**The {coolness} and {silliness} card,** for the opening"
  cs: "**Karta {coolness} / {silliness}** pro zahájení"
  ru: "**Карточка «{coolness} / {silliness}»** для вступления"
piece-sets:
  en: "**{most} player sets:** a figure, and tokens 1 to {most}"
  cs: "**{most} hráčských sad:** figurka a žetony 1 až {most}"
  ru: "**{most} наборов игрока:** фигурка и жетоны 1–{most}"
piece-board:
  en: "**The board,** which stands in its tray"
  cs: "**Herní plán,** který stojí ve stojánku"
  ru: "**Игровое поле** на подставке"
piece-mask:
  en: "**The mask** and the black **marker 13**"
  cs: "**Maska** a černá **značka 13**"
  ru: "**Маска** и чёрная **метка 13**"
piece-ribbon:
  en: "**The ribbon,** passed from winner to winner"
  cs: "**Stuha vítěze,** která putuje od hry ke hře"
  ru: "**Лента победителя,** переходящая от игры к игре"

levels-heading: {en: Choose a level, cs: Vyberte si úroveň, ru: Выберите уровень}
novice-rule:
  en: "Everyone takes the **green path,** with the usual modes only. Clap is the one mini-game: take out the other two and both jokers. Special houses do nothing."
  cs: "Všichni jdou **zelenou cestou** a platí jen běžné styly. Jedinou minihrou je Plácnutí: zbylé dvě a oba žolíky vyřaďte. Zvláštní domy nic nedělají."
  ru: "Все идут по **зелёной дорожке,** режимы только обычные. Из мини-игр остаётся «Хлопок»: две другие и обоих джокеров уберите. Особые дома не действуют."
novice-pages:
  en: "**Pages 1 to {last} are all that you need.**"
  cs: "**Stačí vám strany 1 až {last}.**"
  ru: "**Вам хватит страниц с 1 по {last}.**"
enthusiast-rule:
  en: "**Both paths** are open, with every mode, mini-game, joker and special house."
  cs: Hraje se na **obou cestách,** se všemi styly, minihrami, žolíky i zvláštními domy.
  ru: В игре **обе дорожки,** все режимы, мини-игры, джокеры и особые дома.
enthusiast-unprinted:
  en: Its pieces are not in this Novice kit.
  cs: Díly pro ni v této sadě nejsou.
  ru: В этом наборе деталей для него нет.
enthusiast-house: {en: Each player picks a path., cs: Cestu si každý vybere sám., ru: Дорожку каждый выбирает сам.}

setup-heading: {en: Setting up, cs: Příprava, ru: Подготовка}
setup-gadgets:
  en: "**Put your gadgets away,** except one if it keeps the score."
  cs: "**Odložte telefony.** Zůstat smí jen ten, který počítá body."
  ru: "**Уберите гаджеты,** кроме того, что ведёт счёт."
setup-board:
  en: "**Stand the board** in its tray, where all can see it. A green and a red path climb from their STARTs to one finish, the top of the tower."
  cs: "**Postavte plán** do stojánku, ať na něj všichni vidí. Zelená a červená cesta vedou každá od svého STARTU do společného cíle na vrcholu věže."
  ru: "**Поставьте поле** на подставку, чтобы всем было видно. Зелёная и красная дорожки ведут от своих СТАРТОВ к общему финишу на вершине башни."
setup-sets:
  en: "**Take a figure each,** and as many of its tokens as there are players: with five of you, 1 to 5."
  cs: "**Každý si vezme figurku** a tolik jejích žetonů, kolik je hráčů: v pěti tedy 1 až 5."
  ru: "**Возьмите по фигурке** и столько её жетонов, сколько игроков: впятером — от 1 до 5."
setup-deal:
  en: "**Shuffle the emotions** with your level’s mini-games and jokers, and deal **{hand} cards each.** Keep the phrases and the mask at hand."
  cs: "**Zamíchejte emoce** s minihrami a žolíky své úrovně a rozdejte **každému {hand} karet.** Věty a masku mějte po ruce."
  ru: "**Перемешайте эмоции** с мини-играми и джокерами вашего уровня и раздайте **по {hand} карточек.** Фразы и маску положите рядом."
setup-trial:
  en: New to the game? Play **a trial round** as Novices first.
  cs: Hrajete poprvé? Dejte si nejdřív **zkušební kolo** jako Začátečníci.
  ru: Играете впервые? Сыграйте **пробный раунд** на уровне «Новичок».
setup-house:
  en: START counts as {start}, the houses run from 1 to {houses}, and the finish is {tower}.
  cs: START je {start}, domy mají čísla 1 až {houses} a cíl je {tower}.
  ru: СТАРТ — это {start}, дома идут с 1 по {houses}, финиш — {tower}.

opening-heading:
  en: "The opening: who leads first?"
  cs: "Zahájení: kdo bude první herec?"
  ru: "Вступление: кто ведёт первым?"
opening-row:
  en: "**Lay the figures in a row.** Their places are their numbers for the vote."
  cs: "**Položte figurky do řady.** Pořadí určuje jejich čísla při hlasování."
  ru: "**Выложите фигурки в ряд.** Место в ряду — номер для голосования."
opening-say:
  en: In any order, each of you says the same phrase **as coolly as you can, with a gesture.** Next game, turn the card over and be as silly as you can, and so on by turns.
  cs: V libovolném pořadí řekne každý stejnou větu **co nejfrajerštěji a přidá gesto.** V příští hře kartu otočte a řekněte ji co nejztřeštěněji, a tak pořád dokola.
  ru: В любом порядке каждый произносит одну и ту же фразу **как можно круче и с жестом.** В следующей игре переверните карточку и дурачьтесь, и так по очереди.
opening-vote:
  en: "**Everyone votes** with a token. Most votes goes on START and leads first. Settle a tie by rock, paper, scissors or arm wrestling. Anyone else with more than {votes} votes goes on START too."
  cs: "**Všichni hlasují** žetonem. Kdo má nejvíc hlasů, jde na START a je prvním hercem. Shodu rozhodne kámen, nůžky, papír nebo páka. Na START jde i každý, kdo má víc než {votes} hlasy."
  ru: "**Все голосуют** жетонами. Набравший больше всех встаёт на СТАРТ и ведёт первым. Ничью решает «камень, ножницы, бумага» или армрестлинг. На СТАРТ встают и все, у кого больше {votes} голосов."
opening-off:
  en: The rest play and vote from **off the board.** The first round in which they score just puts them on START, however many points they won.
  cs: Ostatní hrají a hlasují **mimo plán.** První kolo, v němž bodují, je jen postaví na START, ať je bodů sebevíc.
  ru: Остальные играют и голосуют **вне поля.** Первый раунд, в котором они получат очки, лишь ставит их на СТАРТ, сколько бы очков ни было.
opening-director:
  en: Is a theatre’s artistic director playing? Then they lead first, of course.
  cs: Hraje s vámi umělecký šéf divadla? Pak samozřejmě začíná on.
  ru: С вами играет худрук театра? Тогда первым, конечно, ведёт он.
opening-house:
  en: Nobody votes for themselves, and exactly {votes} votes are enough for START. Whoever leads first stands there anyway; all others need their {votes} votes, even the loser of a tie. Players off the board lead in their turn, with no mode.
  cs: Nikdo nehlasuje pro sebe a na START stačí i přesně {votes} hlasy. První herec na něm stojí vždy; ostatní své {votes} hlasy potřebují, i ten, kdo prohrál rozstřel. Hráč mimo plán je hercem, když na něj přijde řada, a hraje bez stylu.
  ru: За себя не голосуют, а для СТАРТА хватает и ровно {votes} голосов. Первый ведущий стоит на нём в любом случае; остальным нужны {votes} голоса, даже проигравшему при ничьей. Игрок вне поля ведёт в свой черёд, без режима.
opening-leads:
  en: START, leads first
  cs: START a začíná
  ru: СТАРТ, ведёт первым
opening-out: {en: off the board, cs: mimo plán, ru: вне поля}

round-heading: {en: A round, cs: Průběh kola, ru: Ход раунда}
round-intro:
  en: One player is the **lead,** who acts. Everyone else guesses, and bluffs.
  cs: Jeden hráč je **herec** a předvádí. Všichni ostatní hádají a blafují.
  ru: Один игрок — **ведущий,** он изображает. Остальные угадывают и блефуют.
flow-draw:
  en: "**Draw.** Everyone holds {hand} cards. A neighbour pulls one from the lead’s hand, blind. Only the lead looks."
  cs: "**Losování.** Každý má {hand} karet. Soused jednu herci naslepo vytáhne. Podívá se na ni jen herec."
  ru: "**Жребий.** У всех по {hand} карточек. Сосед вслепую тянет одну у ведущего. Смотрит её только ведущий."
flow-ask:
  en: Mini-game?
  cs: Minihra?
  ru: Мини-игра?
flow-yes:
  en: "yes"
  cs: ano
  ru: да
flow-no:
  en: "no"
  cs: ne
  ru: нет
flow-mini:
  en: "**Play it,** as its card says. The lead scores 1 whatever happens, and the round is over."
  cs: "**Zahrajte ji** podle karty. Herec získá 1 bod, ať dopadne jakkoli, a kolo končí."
  ru: "**Сыграйте** её, как сказано на карточке. Ведущий в любом случае получает 1 очко, раунд окончен."
flow-act:
  en: "**Act.** The lead shows the emotion: on green by reading a phrase card, on red in Babble. If their house has a mode, they act in that mode. Everyone applauds!"
  cs: "**Výstup.** Herec emoci předvede: na zelené čte kartu s větou, na červené mluví hatmatilkou. Má-li jeho dům styl, hraje v tomto stylu. Všichni zatleskají!"
  ru: "**Выход.** Ведущий изображает эмоцию: на зелёной дорожке читает фразу с карточки, на красной говорит на тарабарщине. Если у его дома есть режим — в этом режиме. Все аплодируют!"
flow-add:
  en: "**Add cards.** The lead lays the card face down, and each other player adds their own best match. Shuffle, then turn them up one by one in a row, with a straight face. Agree which end is 1."
  cs: "**Přidání karet.** Herec položí kartu lícem dolů a každý přidá tu svou, která sedí nejlépe. Zamíchejte je a s kamennou tváří je po jedné otočte do řady. Domluvte se, na kterém konci je 1."
  ru: "**Подброс.** Ведущий кладёт карточку рубашкой вверх, каждый добавляет свою, самую похожую. Перемешайте и с невозмутимым лицом откройте по одной в ряд. Условьтесь, с какого края считать."
flow-vote:
  en: "**Vote.** All but the lead show a token at once, for the card that they think was acted. Never for your own card!"
  cs: "**Hlasování.** Všichni kromě herce naráz ukážou žeton s číslem karty, kterou podle nich hrál. Nikdy ne své vlastní!"
  ru: "**Голосование.** Все, кроме ведущего, разом показывают жетон с номером сыгранной карточки. За свою голосовать нельзя!"
flow-score:
  en: "**Score,** from the lead clockwise. The lead gets 1 for each right vote. Others get 1 for voting right, and 1 for each vote on their card. Move a house for each point."
  cs: "**Body** se počítají od herce po směru hodin. Herec má 1 za každý správný hlas. Ostatní 1 za správný tip a 1 za každý hlas pro svou kartu. Co bod, to jeden dům."
  ru: "**Очки** считают от ведущего по часовой стрелке. Ему — 1 за каждый верный голос. Остальным — 1 за верный ответ и 1 за каждый голос за их карточку. Очко — шаг на один дом."
flow-refill:
  en: "**Refill** your hands to {hand} (played cards may be shuffled back in). The player on the lead’s left leads next."
  cs: "**Doberte** do {hand} karet (odehrané můžete zamíchat zpět). Dalším hercem je hráč po levici."
  ru: "**Доберите** до {hand} карточек (сыгранные можно замешать обратно). Следующим ведёт сосед слева."
aside-babble:
  en: "**Babble** is a language that you make up. It may sound like a real one."
  cs: "**Hatmatilka** je řeč, kterou si vymyslíte. Může znít jako skutečný jazyk."
  ru: "**Тарабарщина** — выдуманный язык. Он может звучать как настоящий."
aside-mini:
  en: "**A mini-game turns up** in the row? Play it before the vote."
  cs: "**Objeví se v řadě minihra?** Zahrajte ji před hlasováním."
  ru: "**В ряду открылась мини-игра?** Сыграйте её до голосования."

winning-heading: {en: Who wins, cs: Kdo vyhraje, ru: Кто побеждает}
winning-rule:
  en: "**The first to reach the finish** wins, and wears the ribbon until the next game. Points to spare do no harm."
  cs: Vyhrává, **kdo první dojde do cíle,** a až do příští hry mu patří stuha. Body navíc nevadí.
  ru: Побеждает тот, **кто первым дошёл до финиша:** лента его до следующей игры. Лишние очки не мешают.
winning-host:
  en: Whatever these rules leave open, the host decides.
  cs: Co pravidla neřeší, rozhodne hostitel.
  ru: Всё, о чём правила молчат, решает хозяин дома.
winning-house:
  en: If several would finish in one round, the first in the counting order of step 5 wins. Everyone still moves, as far as the finish at most.
  cs: Došlo-li by v jednom kole do cíle víc hráčů, vyhrává ten, kdo se v kroku 5 počítá dřív. Posunou se všichni, nejdál však do cíle.
  ru: Если за раунд финишируют несколько, побеждает первый по порядку подсчёта в шаге 5. Ходят всё равно все, но не дальше финиша.

example-heading:
  en: A round, scored
  cs: Příklad bodování
  ru: Пример подсчёта
example-intro:
  en: "**{lead}** leads, and acts the card **{emotion}.** The others add a card each, and vote. Under each card are the tokens shown for it, then its owner and their points."
  cs: Hercem je **{lead}** a předvádí kartu **{emotion}.** Ostatní přidají po kartě a hlasují. Pod každou kartou vidíte žetony, které dostala, a pak jejího majitele s jeho body.
  ru: Ведёт **{lead}** и изображает карточку **«{emotion}».** Остальные добавляют по карточке и голосуют. Под каждой карточкой — поданные за неё жетоны, а ниже её хозяин и его очки.
example-none: {en: no votes, cs: bez hlasů, ru: нет голосов}
example-lead:
  en: "lead: {count} right {count|vote|votes}"
  cs: "herec: {count} {count|správný hlas|správné hlasy|správných hlasů}"
  ru: "ведущий: {count} {count|верный голос|верных голоса|верных голосов}"
example-right:
  en: "voted right: 1"
  cs: "správný tip: 1"
  ru: "верный ответ: 1"
example-wrong:
  en: "voted wrong: 0"
  cs: "chybný tip: 0"
  ru: "промах: 0"
example-fooled:
  en: "votes on card: {count}"
  cs: "hlasy pro kartu: {count}"
  ru: "за карточку: {count}"

modes-heading: {en: The usual modes, cs: Běžné styly, ru: Обычные режимы}
modes-intro:
  en: When you lead from a house with one of these signs, act your emotion like this.
  cs: Když jste hercem a stojíte na domě s některou z těchto značek, předveďte emoci takto.
  ru: Если вы ведёте, стоя на доме с таким значком, изображайте эмоцию так.
mode-squats:
  en: Keep doing squats while you act.
  cs: Po celý výstup dělejte dřepy.
  ru: Играйте, не переставая приседать.
mode-singing:
  en: Sing your words. A rhyming phrase helps.
  cs: Svá slova zazpívejte. Hodí se rýmovaná věta.
  ru: Пропойте свои слова. Пригодится фраза в рифму.
mode-paper-plane:
  en: Fold a paper plane as you speak.
  cs: Při řeči skládejte vlaštovku z papíru.
  ru: Говорите, складывая самолётик из бумаги.
mode-closed-mouth:
  en: Say the emotion’s name once, through clenched teeth. No gestures, no faces.
  cs: Jednou řekněte název emoce se zaťatými zuby. Bez gest a mimiky.
  ru: Один раз назовите эмоцию сквозь сжатые зубы. Без жестов и мимики.
mode-drum-shop:
  en: Put every stress in the wrong place.
  cs: Každý přízvuk dejte na špatnou slabiku.
  ru: Ставьте все ударения неправильно.
mode-walking:
  en: Walk about while you act.
  cs: Při výstupu se procházejte.
  ru: Играйте, расхаживая по комнате.
mode-shuffling:
  en: Shuffle the deck as you speak.
  cs: Při řeči míchejte balíček.
  ru: Говорите, тасуя колоду.
mode-tapping:
  en: Tap on the table as you speak.
  cs: Při řeči ťukejte do stolu.
  ru: Говорите, постукивая по столу.
mode-touching:
  en: Touch a partner while you act.
  cs: Při výstupu se dotýkejte spoluhráče.
  ru: Играйте, касаясь партнёра.
mode-mask:
  en: Put on the mask first, and only then look at your emotion.
  cs: Nejdřív si nasaďte masku, teprve pak se podívejte na emoci.
  ru: Сначала наденьте маску и лишь потом посмотрите эмоцию.
modes-house:
  en: The five on the right have no published level, so they count as usual. Which house shows which mode is our choice too.
  cs: Pět stylů vpravo nemá ve vydaných pravidlech úroveň, a tak patří k běžným. Také rozmístění stylů po domech je naše.
  ru: У пяти режимов справа уровень в изданных правилах не указан, и мы считаем их обычными. Расстановка режимов по домам тоже наша.

starred-heading:
  en: "For Enthusiasts: the starred modes"
  cs: "Pro Nadšence: styly s hvězdičkou"
  ru: "Для Энтузиастов: режимы со звёздочкой"
mode-card-house:
  en: "Build a house of cards while you act. This simple one will do: lean two pairs together, lay a card across them, and stand a third pair on top."
  cs: "Při výstupu stavte domeček z karet. Stačí tento jednoduchý: opřete o sebe dvě dvojice, přes ně položte kartu a nahoru postavte třetí dvojici."
  ru: "Играя, стройте карточный домик. Хватит и простого: поставьте две пары шалашиком, накройте карточкой, а сверху поставьте третью пару."
mode-crazy-hands:
  en: An act for four hands. A partner who does not know the emotion says the phrase, hands behind their back. You stand behind them, and your arms make their gestures.
  cs: Výstup pro čtyři ruce. Spoluhráč, který emoci nezná, řekne větu s rukama za zády. Vy stojíte za ním a gestikulujete svýma rukama místo něj.
  ru: Номер в четыре руки. Партнёр, не зная эмоции, произносит фразу, убрав руки за спину. Вы стоите сзади и жестикулируете за него.
mode-kaleidoscope:
  en: "Drop any mini-games, and keep as many cards as there are players (a joker stays). Your neighbour draws one. Act **all the others,** then lay them all out, the drawn one too. Nobody adds a card: they vote for the one that you did **not** act."
  cs: "Odložte minihry a nechte si tolik karet, kolik je hráčů (žolík zůstává). Soused jednu vytáhne. Předveďte **všechny ostatní** a pak vyložte všechny, i tu vytaženou. Nikdo nic nepřidává: hledá se karta, kterou jste **nehráli.**"
  ru: "Сбросьте мини-игры и оставьте столько карточек, сколько игроков (джокер остаётся). Сосед тянет одну. Изобразите **все остальные** и выложите все, вместе с вытянутой. Карточек никто не добавляет: ищут ту, которую вы **не** играли."
kaleidoscope-house:
  en: Each right vote gives 1 to the voter and 1 to the lead.
  cs: Za každý správný hlas má 1 bod hlasující a 1 herec.
  ru: Каждый верный голос даёт 1 очко угадавшему и 1 ведущему.

actions-heading: {en: Mini-games and jokers, cs: Minihry a žolíci, ru: Мини-игры и джокеры}
actions-intro:
  en: Whoever fails a mini-game wears their figure’s clip in their hair. A joker is laid out, voted on and scored like any other card.
  cs: Kdo v minihře neuspěje, připne si sponku své figurky do vlasů. Žolík se vykládá, hlasuje se o něm a boduje se jako každá jiná karta.
  ru: Проигравший в мини-игре цепляет скрепку своей фигурки на волосы. Джокера выкладывают, за него голосуют и считают очки как за любую карточку.
action-clap:
  en: Everyone slaps the card. The last hand fails.
  cs: Všichni plácnou na kartu. Poslední ruka prohrává.
  ru: Все хлопают по карточке. Последняя рука проиграла.
action-gesture:
  en: Repeat your left neighbour’s gesture from the opening. If you can’t, you fail.
  cs: Zopakujte gesto souseda po levici ze zahájení. Kdo to nesvede, prohrává.
  ru: Повторите жест соседа слева из вступления. Кто не смог, проиграл.
action-word:
  en: Take turns to name a new emotion within three seconds. The first who can’t, fails.
  cs: Po řadě jmenujte do tří vteřin novou emoci. Kdo první neví, prohrává.
  ru: По кругу называйте новую эмоцию за три секунды. Кто первым не смог, проиграл.
action-colour-joker:
  en: The lead acts any emotion they like.
  cs: Herec předvede, jakou emoci chce.
  ru: Ведущий изображает любую эмоцию.
action-black-joker:
  en: The lead shows no emotion at all.
  cs: Herec nedá najevo vůbec žádnou emoci.
  ru: Ведущий не показывает никаких эмоций.
actions-house:
  en: The published rules only name these five cards, so how each works is ours. The clip stays on until the next round ends, and costs no points.
  cs: Vydaná pravidla těchto pět karet jen jmenují, jejich pravidla jsou tedy naše. Sponka zůstává ve vlasech do konce příštího kola a body nestojí.
  ru: В изданных правилах эти пять карточек только названы, так что их действие придумали мы. Скрепку носят до конца следующего раунда, очков она не отнимает.

specials-heading:
  en: "For Enthusiasts: special houses"
  cs: "Pro Nadšence: zvláštní domy"
  ru: "Для Энтузиастов: особые дома"
specials-intro:
  en: A special house acts on you only if your move **ends** there.
  cs: Zvláštní dům na vás působí, jen když na něm váš tah **skončí.**
  ru: Особый дом действует, только если ваш ход на нём **закончился.**
specials-house:
  en: Your points in a round, plus and minus, make one move. Players move one by one, in counting order. Only a move forwards sets a house off, and a move backwards stops at START. Special houses have no mode.
  cs: Body z jednoho kola, kladné i záporné, se sečtou do jednoho tahu. Táhne se postupně, v pořadí počítání. Dům spustí jen tah vpřed; tah vzad končí nejdál na STARTU. Zvláštní domy nemají styl.
  ru: Все очки раунда, с плюсом и минусом, складываются в один ход. Ходят по одному, в порядке подсчёта. Дом срабатывает только при ходе вперёд, а назад идут не дальше СТАРТА. Режимов у особых домов нет.
where-green:
  en: green {number}
  cs: zelená {number}
  ru: зелёный {number}
where-red:
  en: red {number}
  cs: červená {number}
  ru: красный {number}
special-laundress:
  en: Go back {back} houses.
  cs: Vraťte se o {back} domy.
  ru: Вернитесь на {back} дома назад.
special-letter:
  en: For the rest of the game, say only words that begin with {letter}.
  cs: Do konce hry říkejte jen slova na {letter}.
  ru: До конца игры говорите только слова на букву {letter}.
special-thirteen:
  en: Take the black marker if it is free. Votes on your card count against you until you are past 13. Then the next to land there takes it.
  cs: Je-li černá značka volná, vezměte si ji. Hlasy pro vaši kartu se vám odečítají, dokud nejste za třináctkou. Pak ji bere další, kdo tam skončí.
  ru: Возьмите чёрную метку, если она свободна. Голоса за вашу карточку идут в минус, пока вы не пройдёте 13. Потом её берёт следующий попавший сюда.
letters-slip:
  en: "The others may try to trip you up: each slip sends you back a house."
  cs: "Ostatní vás smějí chytat za slovo: každé přeřeknutí stojí jeden dům."
  ru: "Вас могут подлавливать: каждая оговорка — один дом назад."
letters-house:
  en: The letter {letter} is on house {number}.
  cs: Písmeno {letter} je na domě {number}.
  ru: Буква {letter} стоит на доме {number}.
thirteen-shared:
  en: Both paths have a 13, and share one marker.
  cs: Třináctka je na obou cestách, značka jen jedna.
  ru: Дом 13 есть на обеих дорожках, а метка одна.
thirteen-votes:
  en: "**From the next round,** each vote on the holder’s card counts −1 instead of +1, whether they lead or not. So does each right vote in their kaleidoscope. Their own right vote and a mini-game’s point are still +1."
  cs: "**Od příštího kola** platí každý hlas pro držitelovu kartu −1 místo +1, ať je hercem, nebo ne. Stejně tak každý správný hlas v jeho kaleidoskopu. Jeho vlastní správný tip a bod za minihru jsou dál +1."
  ru: "**Со следующего раунда** каждый голос за карточку владельца метки даёт −1 вместо +1, ведёт он или нет. Так же и каждый верный голос в его калейдоскопе. Его верный ответ и очко за мини-игру — по-прежнему +1."
thirteen-freed:
  en: "**Falling below 13 does not free them.** The marker goes back the moment their move ends beyond the 13 where they took it. A player who lands on 13 later in that round can take it; one who was already standing there does not."
  cs: "**Pád pod 13 ho neosvobodí.** Značku vrací, jakmile jeho tah skončí za třináctkou, na které ji vzal. Kdo na 13 dojde později v témže kole, může ji převzít; kdo tam už stál, ji nebere."
  ru: "**Откат ниже 13 не спасает.** Метка возвращается, как только его ход закончится за тем домом 13, где он её взял. Попавший на 13 позже в том же раунде может её взять, а уже стоявший там не берёт."

teams-heading: {en: Pairs and teams, cs: Dvojice a týmy, ru: Пары и команды}
teams-rule:
  en: More than {most} of you? Play in pairs or teams, each with one figure. Every act is then in **crazy hands,** but both partners know the emotion.
  cs: Je vás víc než {most}? Hrajte ve dvojicích nebo týmech, každý tým s jednou figurkou. Všechny výstupy jsou pak **bláznivé ruce,** jen emoci znají oba partneři.
  ru: Вас больше {most}? Играйте парами или командами, по фигурке на каждую. Тогда каждый выход — это **шальные руки,** но эмоцию знают оба партнёра.
long-heading: {en: The long game, cs: Dlouhá hra, ru: Долгая игра}
long-rule:
  en: Climb from your START, cross the tower, and come down the other path. Its START is your finish.
  cs: Vystoupejte od svého STARTU, přejděte věž a sejděte druhou cestou. Její START je váš cíl.
  ru: Поднимитесь от своего СТАРТА, пройдите башню и спуститесь по другой дорожке. Её СТАРТ — ваш финиш.
long-house:
  en: "This is for Enthusiasts. The tower, position {tower}, is a plain house, and the finish is {finish}. Past the tower, position p is house {finish}−p of the other path, with that path’s language, modes and special houses. “Back” always means a lower position: the laundress sends you from {from} to {to}."
  cs: "Je pro Nadšence. Věž, pozice {tower}, je obyčejný dům a cíl je {finish}. Za věží odpovídá pozici p dům {finish}−p druhé cesty, s její řečí, styly i zvláštními domy. „Zpět“ vždy znamená na nižší pozici: pradlena vás pošle z {from} na {to}."
  ru: "Она для Энтузиастов. Башня, позиция {tower}, — обычный дом, финиш — {finish}. За башней позиция p — это дом {finish}−p другой дорожки, с её языком, режимами и особыми домами. «Назад» — всегда к меньшей позиции: прачка отправляет с {from} на {to}."

families-heading: {en: What a face tells you, cs: Co prozradí tvář, ru: О чём говорит лицо}
families-intro:
  en: The psychologist Paul Ekman described **seven basic emotions,** and the signs that give each away.
  cs: Psycholog Paul Ekman popsal **sedm základních emocí** a znaky, které každou z nich prozradí.
  ru: Психолог Пол Экман описал **семь базовых эмоций** и признаки, которые выдают каждую.
signs-joy:
  en: A smile that reaches the eyes.
  cs: Úsměv, při kterém se smějí i oči.
  ru: Улыбка, в которой участвуют глаза.
signs-anger:
  en: Brows knitted, a hard stare, jaw out, mouth open, fists.
  cs: Stažené obočí, upřený pohled, čelist vpřed, otevřená ústa, pěsti.
  ru: Брови сдвинуты, взгляд в упор, челюсть вперёд, рот открыт, кулаки.
signs-surprise:
  en: Brows up, mouth open.
  cs: Zdvižené obočí, otevřená ústa.
  ru: Брови подняты, рот открыт.
signs-sadness:
  en: Brows, gaze and the corners of the mouth all sink.
  cs: Obočí, pohled i koutky úst klesají.
  ru: Брови, взгляд и уголки рта опущены.
signs-fear:
  en: Leaning away, hands held out, lips just parted.
  cs: Záklon, ruce před sebou, pootevřená ústa.
  ru: Тело назад, руки перед собой, рот приоткрыт.
signs-contempt:
  en: Half a smile, and a closed posture.
  cs: Úsměv jedním koutkem, uzavřený postoj.
  ru: Усмешка одним уголком рта, закрытая поза.
signs-disgust:
  en: The nose wrinkles, and a crease forms between the brows.
  cs: Nakrčený nos a vráska mezi obočím.
  ru: Нос сморщен, между бровями складка.
plutchik:
  en: "**Robert Plutchik’s wheel** (1980) has eight: it leaves out contempt, and adds trust and anticipation."
  cs: "**Kolo Roberta Plutchika** (1980) jich má osm: vynechává pohrdání a přidává důvěru a očekávání."
  ru: "**В колесе Роберта Плутчика** (1980) их восемь: вместо презрения — доверие и ожидание."
strength:
  en: Each basic emotion heads **a family,** whose members differ in kind and in strength, as irritation does from fury. Some feelings are a blend of two families.
  cs: Každá základní emoce stojí v čele **rodiny,** jejíž členové se liší odstínem i silou, jako podráždění od zuřivosti. Některé pocity jsou směsí dvou rodin.
  ru: Каждая базовая эмоция возглавляет **семейство,** где чувства различаются оттенком и силой, как раздражение и ярость. А некоторые чувства — смесь двух семейств.
intelligence-heading: {en: Emotional intelligence, cs: Emoční inteligence, ru: Эмоциональный интеллект}
intelligence-intro:
  en: "Mayer and Salovey described it in 1990. It is taught in five parts:"
  cs: "Popsali ji Mayer a Salovey v roce 1990. Učí se v pěti částech:"
  ru: "Его описали Мэйер и Сэловей в 1990 году. Ему учат по пяти частям:"
intelligence-know: {en: knowing your emotions, cs: znát své emoce, ru: понимать свои эмоции}
intelligence-manage: {en: managing them, cs: zvládat je, ru: управлять ими}
intelligence-motivate: {en: motivating yourself, cs: umět se motivovat, ru: мотивировать себя}
intelligence-empathise: {en: feeling with others, cs: vcítit se do druhých, ru: сопереживать другим}
intelligence-relate: {en: keeping up relationships, cs: pěstovat vztahy, ru: поддерживать отношения}
calling-heading: {en: How to call up an emotion, cs: Jak emoci vyvolat, ru: Как вызвать эмоцию}
calling-remember:
  en: "**Remember** a time when you felt it."
  cs: "**Vzpomeňte si,** kdy jste ji cítili."
  ru: "**Вспомните,** когда вы её испытывали."
calling-imagine:
  en: "**Imagine** a scene in which you would."
  cs: "**Představte si** scénu, která ji vyvolá."
  ru: "**Представьте** подходящую сцену."
calling-copy:
  en: "**Copy the face** on the card."
  cs: "**Napodobte tvář** z karty."
  ru: "**Повторите лицо** с карточки."
calling-exclaim:
  en: "**Add its exclamation,** and off you go!"
  cs: "**Přidejte její zvolání** a jde se na to!"
  ru: "**Добавьте её восклицание** — и вперёд!"
credit:
  en: This game follows the rules of the Russian party game «Эмоциональный интеллект». shapedeck is not affiliated with its authors or publisher, and these pictures and texts are its own.
  cs: Hra se řídí pravidly ruské společenské hry «Эмоциональный интеллект». Projekt shapedeck není nijak spojen s jejími autory ani vydavatelem a tyto obrázky a texty jsou jeho vlastní.
  ru: Игра следует правилам настольной игры «Эмоциональный интеллект». Проект shapedeck не связан с её авторами и издателем, рисунки и тексты у него свои.

aid-draw:
  en: "A neighbour **draws** one of the lead’s cards. A mini-game? Play it: 1 point to the lead, and the round is over."
  cs: "Soused **vytáhne** herci kartu. Minihra? Zahrajte ji: herec má 1 bod a kolo končí."
  ru: "Сосед **тянет** карточку у ведущего. Мини-игра? Сыграйте: ведущему 1 очко, раунд окончен."
aid-act-novice:
  en: The lead **acts** it, reading a phrase, in their house’s mode.
  cs: Herec ji **předvede** větou z karty, ve stylu svého domu.
  ru: Ведущий **изображает** её фразой с карточки, в режиме своего дома.
aid-act-enthusiast:
  en: "The lead **acts** it in their house’s mode: a phrase on green, Babble on red."
  cs: "Herec ji **předvede** ve stylu svého domu: na zelené větou, na červené hatmatilkou."
  ru: "Ведущий **изображает** её в режиме своего дома: на зелёной — фразой, на красной — тарабарщиной."
aid-add:
  en: Everyone **adds** a card. Shuffle, and turn them up in a row.
  cs: Každý **přidá** kartu. Zamíchejte a otočte do řady.
  ru: Все **добавляют** по карточке. Перемешайте и откройте в ряд.
aid-vote:
  en: All but the lead **vote,** never for their own card.
  cs: Všichni kromě herce **hlasují,** ne pro svou kartu.
  ru: Все, кроме ведущего, **голосуют,** но не за свою карточку.
aid-score:
  en: "**Score and move,** from the lead clockwise."
  cs: "**Bodujte a táhněte,** od herce po směru hodin."
  ru: "**Считайте и ходите** от ведущего по часовой стрелке."
aid-refill:
  en: "**Refill** to {hand}. The lead passes to the left."
  cs: "**Doberte** do {hand}. Hercem je hráč po levici."
  ru: "**Доберите** до {hand}. Ведёт сосед слева."
aid-points: {en: Points, cs: Body, ru: Очки}
aid-point-lead:
  en: to the lead, for each right vote
  cs: herci za každý správný hlas
  ru: ведущему за каждый верный голос
aid-point-right:
  en: to you, for voting right
  cs: vám za správný tip
  ru: вам за верный ответ
aid-point-fooled:
  en: to you, for each vote on the card that you added
  cs: vám za každý hlas pro kartu, kterou jste přidali
  ru: вам за каждый голос за подброшенную вами карточку
aid-off:
  en: Off the board? Your first points just put you on START.
  cs: Jste mimo plán? První body vás jen postaví na START.
  ru: Вы вне поля? Первые очки лишь ставят на СТАРТ.
aid-modes: {en: Modes, cs: Styly, ru: Режимы}
aid-specials: {en: Special houses, cs: Zvláštní domy, ru: Особые дома}
aid-clip:
  en: Whoever fails wears their clip in their hair until the next round ends.
  cs: Kdo prohraje, nosí svou sponku ve vlasech do konce příštího kola.
  ru: Проигравший носит свою скрепку в волосах до конца следующего раунда.
aid-mini-game: {en: The mini-game, cs: Minihra, ru: Мини-игра}
aid-card-house:
  en: Build one while you act.
  cs: Stavte ho při výstupu.
  ru: Стройте его, пока играете.
aid-crazy-hands:
  en: A partner speaks, and your arms gesture.
  cs: Spoluhráč mluví, vaše ruce gestikulují.
  ru: Партнёр говорит, жестикулируете вы.
aid-kaleidoscope:
  en: Act all the kept cards but the drawn one.
  cs: Hrajte všechny karty kromě vytažené.
  ru: Играйте все карточки, кроме вытянутой.
aid-letter:
  en: Only words that begin with {letter}. Each slip costs a house.
  cs: Jen slova na {letter}. Každé přeřeknutí stojí jeden dům.
  ru: Только слова на {letter}. Каждая оговорка — один дом назад.
aid-thirteen:
  en: "Take the marker if free: votes on your card are −1 until you pass 13."
  cs: "Berete volnou značku: hlasy pro vaši kartu jsou −1, než 13 minete."
  ru: "Берите свободную метку: голоса за вашу карточку дают −1, пока не пройдёте 13."

make-cut:
  en: "**Cut out the cards and tokens** along the short marks at their corners, the long strips first."
  cs: "**Rozstříhejte karty a žetony** podle značek v rozích, nejdřív na dlouhé pruhy."
  ru: "**Вырежьте карточки и жетоны** по меткам в углах, сначала длинными полосами."
make-board:
  en: "**Join the board and build its tray,** following the drawings in tray.pdf. Cut solid lines, and fold dashed ones over a ruler."
  cs: "**Slepte plán a sestavte stojánek** podle nákresů v tray.pdf. Plné čáry stříhejte, čárkované ohněte přes pravítko."
  ru: "**Склейте поле и соберите подставку** по рисункам в tray.pdf. Сплошные линии режьте, пунктирные сгибайте."
make-props:
  en: "**Make the figures, mask and ribbon** from props.pdf. You also need {most} paper clips, sticky tape, a hole punch and string."
  cs: "**Vyrobte figurky, masku a stuhu** z props.pdf. Chce to ještě {most} sponek na papír, lepicí pásku, děrovačku a provázek."
  ru: "**Сделайте фигурки, маску и ленту** из props.pdf. Ещё нужны {most} скрепок, скотч, дырокол и шнурок."
make-box:
  en: "**Make the box** from box.pdf, and keep the cards in it."
  cs: "**Slepte krabičku** z box.pdf a uložte do ní karty."
  ru: "**Склейте коробку** из box.pdf и сложите в неё карточки."
make-play-novice:
  en: "**Read pages 1 to {last} of the rulebook,** lay the player aid on the table, and play."
  cs: "**Přečtěte si strany 1 až {last} pravidel,** položte na stůl nápovědu a hrajte."
  ru: "**Прочтите страницы правил с 1 по {last},** положите на стол памятку и играйте."
make-play-enthusiast:
  en: "**Read pages 1 to {last} of the rulebook** for a first game as Novices. The rest can wait for the second."
  cs: "**Přečtěte si strany 1 až {last} pravidel** a zahrajte si jako Začátečníci. Zbytek počká na druhou hru."
  ru: "**Прочтите страницы правил с 1 по {last}** и сыграйте как Новички. Остальное подождёт до второй партии."
