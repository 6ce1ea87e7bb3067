# Czech. What is left out here is said in English. docs/languages.md explains the form.
# Scoring keeps to forms that have no gender, and never declines a player's name.

terminal:
  wrongUsage: '{reason} => viz {help}'
  unknownCommand: neznámý příkaz „{name}“ => {hint}
  unknownFlag: neznámý přepínač {name} => {hint}
  interrupted: Přerušeno. Nedokončené soubory byly zahozeny a předchozí výstup zůstal beze změny.

refusal:
  noCommand: zadejte příkaz
  extra: „{words}“ je tu navíc
  noValue: '{flag} potřebuje hodnotu'
  notAmong: '{name} může být {known}, ne „{value}“'
  tooFew: v příkazu „{usage}“ něco chybí

build:
  wrote: 'Zapsáno: {path}'
  total: 'Celkem {sheets}, papír {paper}: {scale}; karty: {layout}.'
  totalWithoutCards: 'Celkem {sheets}, papír {paper}: {scale}, jednostranně.'
  skipped: 'Vynecháno kvůli chybám: {cards}.'
  refused: Nic se nezapsalo. Opravte chyby, nebo vytiskněte ostatní karty pomocí --skip-invalid.
  calibrate: Vytiskněte ho oboustranně na jeden list na 100 % a podržte ho proti světlu.

diff:
  renamed: název {from} → {to}
  noBuild: v „{path}“ není žádné sestavení k porovnání => nejdřív spusťte build, nebo zadejte jeho --out
  damaged: tento manifest je poškozený, není tedy s čím porovnávat => nový zapíše build bez --changed
  foreign: toto není manifest programu shapedeck, není tedy s čím porovnávat => zadejte --out svého sestavení, nebo soubor přesuňte a sestavte sadu znovu
  replaced: předchozí manifest nešlo přečíst a nový uvádí jen soubory tohoto sestavení => případné další části před použitím diff nebo --changed sestavte znovu
  changedAlone: --changed vybírá karty sám => vynechte --only, --difficulty a --category
  added: nová
  removed: odebrána
  front: změněn líc
  back: změněn rub
  both: změněn líc i rub
  none: Od posledního sestavení se nic nezměnilo.
  toReprint: Příkaz build --changed dotiskne {count} {count|kartu|karty|karet}.
  nothingToReprint: Není co dotiskovat.
  upToDate: Úplné soubory PDF v {path} jsou aktuální.

problems:
  error: chyba
  warning: varování
  tally: '{errors} {errors|chyba|chyby|chyb}, {warnings} varování'
  bug: v programu shapedeck nastala chyba ({reason}) => nahlaste ji prosím; podrobnosti ukáže SHAPEDECK_DEBUG=1

files:
  noDeck: v „{path}“ žádná sada není => zadejte složku s kartami, soubor karty, nebo vestavěnou sadu ({builtIn})
  notCardFile: toto není soubor karty => uložte ho jako {extensions}
  outside: „{path}“ leží mimo sadu => zkopírujte ho do složky sady
  absent: „{path}“ neexistuje => zkontrolujte název
  unreadable: „{path}“ nejde přečíst ({reason}) => ověřte, že je to soubor, který smíte otevřít
  diskFull: disk je plný, v „{path}“ se proto nic nezměnilo => uvolněte místo, nebo zvolte jiný disk pomocí --out
  readOnly: do „{path}“ nejde zapisovat, nic se proto nezměnilo => povolte zápis, nebo zvolte jinou složku pomocí --out
  locked: „{path}“ je zamčený, nic se proto nezměnilo => zavřete ho v prohlížeči a zkuste to znovu
  unwritable: „{path}“ nejde zapsat ({reason}), nic se proto nezměnilo => zvolte jiné místo pomocí --out
  notPutBack: zápis selhal a „{path}“ se nepodařilo vrátit do původního stavu ({reason}) => zkuste to znovu; případný dřívější soubor zůstal v „{folder}“
  foreign: „{path}“ nevytvořil shapedeck => přesuňte ho, zvolte jiné --out, nebo ho nahraďte pomocí --force
  folderInTheWay: „{path}“ je složka => přesuňte ji, nebo zvolte jiné --out

new-deck:
  occupied: „{path}“ už obsahuje soubory => zadejte novou nebo prázdnou složku
  exists: „{path}“ už existuje, nic se proto nezapsalo => zadejte novou nebo prázdnou složku
  started: 'Ve složce {path} je nová sada, počet souborů: {count}.'
  preview: ukazuje karty, zatímco je upravujete
  build: vytvoří soubory PDF

usage:
  unknownCard: sada {deck} nemá kartu „{card}“ => {hint}
  wrongGame: '{what} je jen pro sady hry {wanted} a {deck} mezi ně nepatří => zadejte jinou sadu'
  otherGamesKey: „{key}“ je nastavení jiné hry a ve hře {game} nic nedělá => odstraňte ho
  nothingChosen: výběru neodpovídá žádná karta sady {deck} => zvolte jiné karty nebo části
  sameFolder: do „{path}“ by se zapsaly dvě sady => sestavte je zvlášť, každou s vlastním --out
  calibrateDuplex: rozvržení {layout} je jednostranné a sedí vždy => kalibrujte s --layout duplex nebo duplex-short

export:
  tooManyPixels: „{piece}“ by měl {width} × {height} pixelů, ale obrázek jich smí mít nejvýš {most} milionů => zadejte nejvýš --dpi {dpi}, nebo zvolte jiné části pomocí --parts
  nothingToDraw: nic z výběru nelze exportovat jako {format} => vybírejte z částí {parts}
  unusedFlag: '{flag} nemá na {format} vliv => vynechte ho'
  address: adresu složky, např. https://example.org/cards/
  images: '{count} {count|obrázek|obrázky|obrázků}'
  savedObject: Zkopírujte {path} do Saves/Saved Objects ve složce hry Tabletop Simulator.
  local: Tyto obrázky uvidíte jen vy. Pro hru s ostatními je nahrajte na web a zadejte --base-url.
  hosted: Nahrajte obrázky na {url}
  refused: Nic se nezapsalo. Opravte chyby, nebo exportujte ostatní karty pomocí --skip-invalid.

reading:
  syntax: tohle nejde přečíst ({reason}) => zkontrolujte závorky, čárky, uvozovky a odsazení zde a o řádek výš
  tabs: řádek je odsazený tabulátorem => odsaďte ho mezerami
  fence: z chatu nebo webu se zkopírovaly i značky ``` => tyto řádky odstraňte
  slashComment: 'komentář nemůže začínat lomítkem => odstraňte ho, nebo ho v YAML začněte znakem #'
  notKeys: 'soubor se neskládá z klíčů s hodnotami => na každý řádek napište „klíč: hodnota“'
  emptyValue: „{key}“ nic neobsahuje => doplňte hodnotu
  empty: soubor je prázdný => doplňte ho, nebo smažte
  manyDocuments: soubor obsahuje více dokumentů => odstraňte řádek „---“, nebo dejte každý do vlastního souboru
  repeatedKey: klíč „{key}“ je uveden dvakrát => jeden odstraňte
  unknownAlias: nic výše není označeno &{name} => označte tak nějakou hodnotu, nebo ji vypište
  unknownKey: neznámý klíč „{key}“ => {hint}
  unknownValue: neznámá hodnota „{value}“ pro {key} => {hint}
  wrongValue: '{key} nemůže být „{value}“ => zadejte {wanted}'
  absent: chybí „{key}“ => doplňte tento údaj
  blank: '„{key}“ nemá hodnotu => doplňte ji (hodnotu začínající znakem # dejte do uvozovek)'
  decimalComma: desetinná čísla pište s tečkou, např. 12.5
  spaceAfterColon: za dvojtečku napište mezeru
  laterVersion: soubor má formát verze {version} a tento shapedeck čte nejvýš verzi {known} => aktualizujte shapedeck

wanted:
  number: číslo
  whole: celé číslo
  words: text
  truth: true nebo false
  list: seznam, v [ ] nebo s „- “ před každou položkou
  keys: 'klíče s hodnotami, např. „klíč: hodnota“'
  atLeast: aspoň {bound}
  atMost: nejvýš {bound}
  above: víc než {bound}
  items: přesně {count} {count|položku|položky|položek}
  nonEmpty: neprázdnou hodnotu
  length: délku od {least} do {most} mm; může končit na cm, in nebo pt
  size: '{presets}, nebo rozměr, např. {example}, o straně {least} až {most} mm'
  offset: dvě délky do 20 mm, např. 0.5,-1

limit:
  characters: tento text je delší než {most} znaků => zkraťte ho
  fileBytes: soubor je větší než {most} MiB => rozdělte ho, nebo z něj odstraňte, co sada nepotřebuje
  values: soubor se rozvine na více než {most} položek, nebo odkazuje sám na sebe => použijte méně odkazů
  nesting: vnoření je hlubší než {most} úrovní => některé skupiny rozpusťte
  cards: sada má více než {most} karet => rozdělte ji na několik sad

truth-spellings:
  'true': ano, pravda
  'false': ne, nepravda

hints:
  didYouMean: nemá to být „{word}“?
  use: použijte {words}

language:
  and: a
  or: nebo
  name: Čeština

preview-words:
  preview: Živý náhled
  problems: Problémy
  noProblems: Bez problémů
  onlyProblems: Jen karty s problémy
  toMend: Karty ke kontrole
  balance: Vyváženost
  families: Rodiny
  strength: Síla
  categories: Kategorie
  combination: kombinace
  counts: Počty tvarů
  front: líc
  back: rub
  backs: Rub těchto karet
  lastGood: Poslední platná verze
  frozen: Karty níže jsou poslední platná verze. Po opravě se začnou znovu obnovovat.
  pdfsSkip: Karty s chybami se vynechají.
  justSaved: Právě uloženo
  show: Přejít
  close: Zavřít

preview:
  at: Náhled balíčku {deck} běží na {address}
  follows: Obnoví se po každém uložení. Ukončíte ho klávesami Ctrl+C.
  builtIn: 'Vestavěný balíček se nemění: vlastní založí „shapedeck init“. Náhled ukončíte klávesami Ctrl+C.'
  gone: '{path} už neexistuje => vraťte ho zpět, nebo spusťte náhled tam, kde balíček je teď'
  noGallery: hra {game} nemá náhled => spusťte „shapedeck build“ a prohlédněte si PDF
  unwatched: některé soubory nejde sledovat ({reason}) => po uložení načtěte stránku znovu
  fairShare: Na kolika kartách je která kombinace odpovědí. Vyrovnané je {least} až {most}, tedy v barevném pásu.

sheet:
  number: list {n} z {m}
  fronts: líce
  backs: ruby
  scale: tiskněte na 100 %
  bar: 50 mm
  duplex: otáčet po delší straně
  duplex-short: otáčet po kratší straně
  fold: jednostranně (přeložte, slepte, rozstříhejte)
  single: jednostranně

printing:
  cannotFit: karta {width} × {height} mm se nevejde na papír {paperWidth} × {paperHeight} mm => použijte papír aspoň {needWidth}x{needHeight}, menší --margin či --bleed, nebo karty o straně nejvýš {most} mm
  paperTooSmall: '{part} potřebuje {width} × {height} mm uvnitř okrajů => použijte větší papír či menší --margin, nebo tuto část vynechte pomocí --parts'
  noLegend: díly části {part} vyplní celý list, proto chybí popisek a měřítko => vrátíte je menším --margin nebo --bleed
  noMarks: díly části {part} sahají až k okrajům, proto některé řezy nemají ořezové značky => vrátíte je menším --margin
  missingLetters: písmo neobsahuje {letters} v textu „{text}“, vytiskne se „?“ => použijte latinku nebo cyrilici

calibration:
  title: Srovnejte ruby s líci
  paperTooSmall: zkušební stránka potřebuje {side} × {side} mm uvnitř okrajů => použijte větší papír nebo menší --margin
  front: Vytiskněte obě stránky na jeden list stejně, jako budete tisknout karty. Pak list otočte a podržte ho proti oknu nebo lampě.
  offset: '**1. Posun.** Držte list touto stranou k sobě a najděte prosvítající kříž. Čáry, které se protínají v jeho středu, sledujte k jejich číslům. Počítají se i poloviny.'
  rotate: '**2. Natočení.** Najděte čáru, která běží nejrovněji podél prosvítajících linek. U většiny tiskáren je to 0.'
  keep: '**3.** Zadejte je příkazu build, nebo je uložte do deck.yaml:'
  corrected: Tato stránka už je posunuta o {offset} a natočena o {rotate}. Odečtené hodnoty k nim přičtěte.

tiles:
  number: díl {n} z {m}
  glue: Díl {tile}. Sem přilepte díl {next}, až k tečkované čáře.

counts:
  pieces: '{count} {count|díl|díly|dílů}'
  sheets: '{count} {count|list|listy|listů}'

game-names:
  perception: Postřeh
  missing: Co chybí?
  unique: Jen jeden
  category: Kategorie

emotions-score:
  name: Emoce
  opening: Zahájení
  'off': mimo plán
  bothStarts: je uvedeno „opening“ i „start“ => ponechte jedno
  doubtfulSlip: '{player} nemá žádné písmeno, přeřeknutí se přesto počítá => pokud jde o omyl, odstraňte ho'

outcomes:
  first: 1. místo, bere obrázek
  tied-first: dělené 1. místo, bere obrázek
  second: 2. místo, nechává si kartu
  second-of-two: 2. místo, karta jde ze hry
  tied-second: dělené 2. místo, nezískává nic
  behind: vrací kartu
  right: správně, bere obrázek
  wrong: špatně

endings:
  choices: Zbývá jen 6 výběrových karet.
  box: Krabička je prázdná.
  target: To je 5 obrázků.

shapes-events:
  aside: Obrázek nikdo nezískal, odkládá se.
  answer: 'Správná odpověď: {answer}.'
  boxShort: V krabičce chybí {count} {count|karta|karty|karet}, obrázek se ale počítá každému vítězi.
  byCards: Body jsou vyrovnané, rozhoduje počet karet.

emotions-events:
  openingVotes: '{count} {count|hlas|hlasy|hlasů}'
  leadsFirst: začíná
  toStart: jde na START
  offBoard: zůstává mimo plán
  right-vote: správný tip
  mini-game: minihra
  guessed: '{count} {count|správný hlas|správné hlasy|správných hlasů}'
  decoyed: '{count} {count|hlas|hlasy|hlasů} pro vlastní kartu'
  marked: značka 13
  nothing: bez bodu
  moves: jde {from} → {to}
  stays: zůstává na poli {at}
  slip: přeřeknutí
  laundress: pradlena posílá zpět na {to}
  letter: od teď jen slova na {letter}
  marker-taken: bere značku 13
  marker-returned: je za třináctkou a vrací značku

score:
  round: Kolo {n}
  inRound: 'kolo {n}: {what}'
  atStart: 'na začátku: {what}'
  wins: Vyhrává {player}!
  share: O výhru se dělí {players}!

score-command:
  player: hráč
  oneFile: score zpracuje jeden záznam => zadejte jeho soubor, nebo hromádky za --final
  unscored: hra balíčku {deck} nepočítá skóre => zadejte balíček jiné hry

emotions-report:
  position: pozice
  next: Teď hraje {player}.

shapes-report:
  goesOn: 'Hra pokračuje, karet v krabičce: {count}.'
  pile: „{typed}“ nejde přečíst => pište JMÉNO=OBRÁZKY+VÝBĚROVÉ, např. Katka=5+2

pile-names:
  pictures: obrázky
  choices: výběrové karty
  points: body

impossible:
  after-end: hra už skončila => odstraňte toto kolo, nebo opravte některé dřívější
  unknown-player: „{player}“ nehraje => {hint}
  named-twice: jméno {player} je uvedeno dvakrát => jedno odstraňte

emotions-impossible:
  tied-opening: úvodní hlasování skončilo shodou => rozhodněte ho a uveďte začínajícího v opening.lead
  own-card: '{player} hlasuje pro vlastní kartu => hlas změňte nebo odstraňte'
  own-vote: '{player} hlasuje pro sebe => hlas změňte nebo odstraňte'
  lead-votes: '{player} v tomto kole předvádí, a proto nehlasuje => hlas odstraňte, nebo ověřte, zda nechybí kolo'
  off-track: '{player} už je v cíli nebo za ním => zadejte nižší pozici'
  marker-passed: '{player} tam nemůže mít značku 13 => kdo ji drží, je na plánu a třináctku ještě neminul'
  enthusiasts-only: '{what} není pro začátečníky => nastavte úroveň enthusiast, nebo to vynechte'

shapes-impossible:
  second-alone: je uvedeno druhé místo, ale ne vítěz => doplňte vítěze
  one-winner: v této hře je správná jen jedna karta => uveďte nejvýš jednoho vítěze a žádné druhé místo
  no-second: výběrová karta šla ze hry, ale nikdo nebyl druhý => doplňte, kdo to byl
  pick-twice: dva hráči zvolili {pick} => karta patří spodní ruce, druhou volbu změňte nebo odstraňte
  pick-gone: karta {pick} už je ze hry => zvolte kartu, která je na stole, nebo opravte dřívější kolo
  pick-absent: karta {pick} se v této hře nepoužívá => zvolte jednu z jejích karet

advanced:
  long: dlouhá hra
  red: červená cesta
  marker: značka 13
  kaleidoscope: kaleidoskop

doubts:
  card-again: karta „{card}“ už se hrála => zkontrolujte ji, pokud jste ji nezamíchali zpět
  too-many-kept: získaných výběrových karet je {kept}, ale hra jich rozdá nejvýš {most} => hromádky přepočítejte

log:
  notALog: toto není záznam hry => zadejte soubor s klíči „game“, „players“ a „rounds“
  players: tato hra je pro {least} až {most} hráčů, ne pro {count} => některé přidejte nebo odeberte
  oneKind: kolo musí mít právě jeden z klíčů {keys} => ponechte ten, který se hrál
  tooLong: záznam má více než {most} kol => do jednoho záznamu patří jedna hra

shapes-log:
  unplayable: karta „{card}“ nemá jednoznačnou odpověď => opravte ji, nebo u kola uveďte „winners“
  unknownCard: sada nemá kartu „{card}“ => {hint}

assembly:
  cut: '**Stříhejte**'
  fold: '**Narýhujte** podle pravítka a **přehněte** potiskem ven'
  glue: '**Přilepte** chlopeň zevnitř k hraně se stejným písmenem'

booklet:
  rulebook: pravidla
  playerAid: nápověda
  houseRule: Domácí pravidlo
  houseRuleKey: Takové poznámky doplňují, co vydaná pravidla neřeší. Klidně si je upravte.
  page: strana {n} z {m}

start-here:
  title: Začněte zde
  print: Vytiskněte tyto soubory
  make: Potom v tomto pořadí
  need: Budete potřebovat **{card} {card|list|listy|listů} papíru 160 g** a **{plain} {plain|list|listy|listů} obyčejného** ({paper}), nůžky, pravítko a lepidlo.
  actualSize: "Tiskněte na **100 %** („skutečná velikost“), nikdy ne „přizpůsobit stránce“. Měřítko na okraji listu musí mít 50\_mm."
  card: papír 160 g
  plain: obyčejný papír
  bothSides: 'oboustranně: {flip}'
  duplex: Vytiskněte nejdřív jeden list karet a podržte ho proti světlu. Pokud ruby nesedí, spusťte **shapedeck calibrate**, nebo hru sestavte znovu s **--layout fold**, kde sedí vždy.
  fold: Každý list karet přeložte podle čárkované čáry potiskem ven. Slepte ho po celé ploše a před stříháním nechte zaschnout pod knihou.
  single: Po každém líci následuje jeho rub. Při stříhání je nechávejte v párech a pak je vložte do obalů, nebo slepte zády k sobě.

box:
  part: krabička
  title: Složte krabičku
  note: Na {count} {count|kartu|karty|karet} o tloušťce {thickness} mm. Potřebujete papír 160 g, nůžky, lepidlo, pravítko a vypsanou propisku.

dispenser:
  motto: Koukni, spočítej, plácni!
  ages: od 4 let
  players: 2–7 hráčů
  contents: '{count} {count|obrázková karta|obrázkové karty|obrázkových karet}'
  blurb: Každý obrázek je z trojúhelníků, kruhů a čtverců. Kterých je nejvíc? Plácni po správné kartě dřív než ostatní!
  tooDeep: balíček {count} karet je vysoký {depth} mm, proto je krabička jen na {held} z nich => doplňujte ji během hry, nebo vytiskněte box.pdf {boxes}krát

score-sheet:
  title: bodovací list
  name: jméno
  game: hra {n}

board:
  part: herní plán
  starred: Jen pro nadšence

path-speech:
  green: Čtěte větu z karty.
  red: Mluvte hatmatilkou, vymyšlenou řečí.

special-rules:
  laundress: Vraťte se o 3 domy.
  letter-p: Odteď říkejte jen slova, která začínají na P.
  letter-k: Odteď říkejte jen slova, která začínají na K.
  thirteen: 'Vezměte si značku, je-li volná: hlasy pro vaši kartu se odečítají.'

tuck-box:
  motto: Prožij, zahraj, uhodni!
  players: '{least}–{most} hráčů'
  time: 60 minut
  blurb: Řekněte obyčejnou větu s radostí, vztekem nebo hrůzou. Poznají ostatní, co cítíte? Hrajte, čtěte ve tvářích a buďte na věži první!
  twoBoxes: Složte obě krabičky
  tooDeep: do dvou krabiček se vejde {held} z {count} karet => vytiskněte box.pdf {copies}krát

tuck-contents:
  cards: '{count} {count|karta|karty|karet}'
  emotions: Karty emocí
  phrases: Karty s větami

tuck-steps:
  cut: Vystřihněte **krabičku** a nastřihněte ji mezi klopami. Narýhujte a přehněte čárkované čáry, jen chlopeň **B** zůstane rovná.
  tube: Složte stěny do **tunelu** a chlopeň **A** přilepte zevnitř k zadní stěně. Přitlačte ji pravítkem.
  base: Na **dně** zahněte obě malé klopy a potřete je lepidlem. Přiklopte na ně půlku s chlopní **B**.
  seam: Chlopeň **B** potřete lepidlem a přiklopte na ni druhou půlku. Krabičku postavte a dno zevnitř přitlačte.
  fill: Až lepidlo zaschne, **vložte karty**.
  close: Zahněte malé klopy a **zasuňte víčko**. To se nelepí.

card-words:
  emotionCards: karty emocí
  phraseCards: karty s větami
  phrase: Věta
  singable: Dá se zpívat
  joker: divoká karta

action-rules:
  clap: |-
    **Všichni plácněte na tuto kartu!**
    Kdo je poslední, nosí svou sponku ve vlasech do konce příštího kola.
  gesture: |-
    **Zopakujte úvodní gesto souseda po levici.**
    Kdo to nesvede, nosí svou sponku ve vlasech do konce příštího kola.
  word: "**Po řadě jmenujte do 3\_vteřin novou emoci.**\nKdo první neví, nosí svou sponku ve vlasech do konce příštího kola."
  colour-joker: |-
    **Herec předvede libovolnou emoci.**
    Karta se pak vyloží, hlasuje se o ní a boduje se jako každá jiná.
  black-joker: |-
    **Herec nedá najevo vůbec žádnou emoci.**
    Karta se pak vyloží, hlasuje se o ní a boduje se jako každá jiná.

opening-rules:
  coolness: |-
    Každý řekne stejnou větu **co nejfrajerštěji** a přidá gesto. Pak hlasujte!
    Pro příští hru kartu otočte.
  silliness: |-
    Každý řekne stejnou větu **co nejztřeštěněji** a přidá gesto. Pak hlasujte!
    Pro příští hru kartu otočte.

text-roles:
  name: název
  exclamation: zvolání
  phrase: věta

fitting:
  tooLong: '{role} „{text}“ se na kartu nevejde v čitelné velikosti => má {count} {count|znak|znaky|znaků} a místo je asi na {most}: zkraťte text, nebo v deck.yaml nastavte větší card'
  noRoom: karta je tak malá, že {role} „{text}“ nepůjde přečíst => v deck.yaml nastavte větší card

emotions-deck:
  repeatedName: název „{name}“ už je použit na řádku {line} => jednu z emocí přejmenujte
  reservedName: „{name}“ je id minihry nebo žolíka => dejte této emoci jiné id nebo název
  repeatedPhrase: tato věta už je na řádku {line} => jednu změňte nebo odstraňte
  sameFace: „{name}“ má stejnou tvář jako emoce na řádku {line} => změňte některou její část
  tooFew: karet je {cards}, na {players} × {hand} karet do ruky to nestačí => přidejte ještě {more} {more|emoci|emoce|emocí}
  noHouse: dům „{house}“ neexistuje => použijte číslo od 1 do 20
  specialHouse: dům {house} je zvláštní ({special}) a nemůže mít styl => přesuňte styl na jiný dům
  otherFamily: jinou rodinu než vlastní
  listOfEmotions: soubor není seznam emocí => každou emoci začněte „- name:“

emotions-check:
  family: rodina
  strength: síla {n}
  blends: směsi
  phrases: 'vět v jazyce {lang}: {count}, z toho rýmovaných {rhymes}'
  summary: '{count} {count|emoce|emoce|emocí}: {tally}'

hero-names:
  fox: Liška
  whale: Velryba
  frog: Žabák
  star: Hvězda
  robot: Robot
  octopus: Chobotnice
  rabbit: Zajíc

props:
  tokens: hlasovací žetony
  part: figurky a rekvizity
  winner: Vítěz
  title: Vyrobte figurky a rekvizity
  note: Potřebujete papír 160 g, nůžky, lepidlo, lepicí pásku, 7 kancelářských sponek, děrovačku a asi 150 cm provázku.

prop-steps:
  figure: Vystřihněte **figurky**. Na rub každé přilepte páskou sponku tak, aby **konec se dvěma oblouky** trčel do strany.
  clip: 'Přehněte figurku přes sponku a slepte ji. Nasunete ji na **levý i pravý okraj plánu**: stačí ji otočit.'
  holes: 'Vystřihněte **masku** a otvory pro oči: ty ať načne dospělý. **Nos** obstřihněte, ale čárkovanou čáru nechte celou.'
  strings: Obě boční klopy přilepte na rub a přelepte páskou. **Prorazte dírky** a do každé uvažte provázek.
  ribbon: Vystřihněte **stuhu**, prorazte dírku a uvažte poutko. Každý vítěz se **podepíše na řádek** a nechá si ji do příští hry.
  marker: Vystřihněte černou **značku 13**, přeložte ji napůl a slepte.

emotions-sheet:
  rounds: V každém kole zakroužkujte herce. Nad lomítko pište body hráče, pod něj jeho dům.
  scoring: '**Herec:** 1 za každý správný hlas. **Ostatní:** 1 za správný tip a 1 za každý hlas pro svou kartu.'
  path: cesta
  opening: hlasy v úvodu
  letter: písmeno, značka

emotions-rulebook:
  tagline: Zahraj, uhodni, prožij!
  intro: Dokážete říct „voda se vaří“ nadšeně? Závistivě? A při dřepech? Jeden hráč předvede emoci, ostatní přimíchají podobné karty a hledají tu pravou. Kdo dobře hraje, hádá nebo blafuje, stoupá městem vzhůru. **Vyhrává, kdo je první na vrcholu věže.**
  length: Hra trvá **asi hodinu** a nejlepší je v šesti nebo sedmi.
  players: Hraje {least} až {most} hráčů.
  pieces-heading: Co ke hře patří
  piece-emotions: '**{count} {count|karta|karty|karet} emocí** s tváří k napodobení'
  piece-actions: '**3 minihry a 2 žolíci** se stejným rubem jako emoce'
  piece-phrases: '**{count} {count|karta|karty|karet} vět** pro každou náladu; rýmované se zpívají'
  piece-coolness: '**Karta {coolness} / {silliness}** pro zahájení'
  piece-sets: '**{most} hráčských sad:** figurka a žetony 1 až {most}'
  piece-board: '**Herní plán,** který stojí ve stojánku'
  piece-mask: '**Maska** a černá **značka 13**'
  piece-ribbon: '**Stuha vítěze,** která putuje od hry ke hře'
  levels-heading: Vyberte si úroveň
  novice-rule: 'Všichni jdou **zelenou cestou** a platí jen běžné styly. Jedinou minihrou je Plácnutí: zbylé dvě a oba žolíky vyřaďte. Zvláštní domy nic nedělají.'
  novice-pages: '**Stačí vám strany 1 až {last}.**'
  enthusiast-rule: Hraje se na **obou cestách,** se všemi styly, minihrami, žolíky i zvláštními domy.
  enthusiast-unprinted: Díly pro ni v této sadě nejsou.
  enthusiast-house: Cestu si každý vybere sám.
  setup-heading: Příprava
  setup-gadgets: '**Odložte telefony.** Zůstat smí jen ten, který počítá body.'
  setup-board: '**Postavte plán** do stojánku, ať na něj všichni vidí. Zelená a červená cesta vedou každá od svého STARTU do společného cíle na vrcholu věže.'
  setup-sets: '**Každý si vezme figurku** a tolik jejích žetonů, kolik je hráčů: v pěti tedy 1 až 5.'
  setup-deal: '**Zamíchejte emoce** s minihrami a žolíky své úrovně a rozdejte **každému {hand} karet.** Věty a masku mějte po ruce.'
  setup-trial: Hrajete poprvé? Dejte si nejdřív **zkušební kolo** jako Začátečníci.
  setup-house: START je {start}, domy mají čísla 1 až {houses} a cíl je {tower}.
  opening-heading: 'Zahájení: kdo bude první herec?'
  opening-row: '**Položte figurky do řady.** Pořadí určuje jejich čísla při hlasování.'
  opening-say: V libovolném pořadí řekne každý stejnou větu **co nejfrajerštěji a přidá gesto.** V příští hře kartu otočte a řekněte ji co nejztřeštěněji, a tak pořád dokola.
  opening-vote: '**Všichni hlasují** žetonem. Kdo má nejvíc hlasů, jde na START a je prvním hercem. Shodu rozhodne kámen, nůžky, papír nebo páka. Na START jde i každý, kdo má víc než {votes} hlasy.'
  opening-off: Ostatní hrají a hlasují **mimo plán.** První kolo, v němž bodují, je jen postaví na START, ať je bodů sebevíc.
  opening-director: Hraje s vámi umělecký šéf divadla? Pak samozřejmě začíná on.
  opening-house: Nikdo nehlasuje pro sebe a na START stačí i přesně {votes} hlasy. První herec na něm stojí vždy; ostatní své {votes} hlasy potřebují, i ten, kdo prohrál rozstřel. Hráč mimo plán je hercem, když na něj přijde řada, a hraje bez stylu.
  opening-leads: START a začíná
  opening-out: mimo plán
  round-heading: Průběh kola
  round-intro: Jeden hráč je **herec** a předvádí. Všichni ostatní hádají a blafují.
  flow-draw: '**Losování.** Každý má {hand} karet. Soused jednu herci naslepo vytáhne. Podívá se na ni jen herec.'
  flow-ask: Minihra?
  flow-yes: ano
  flow-no: ne
  flow-mini: '**Zahrajte ji** podle karty. Herec získá 1 bod, ať dopadne jakkoli, a kolo končí.'
  flow-act: '**Výstup.** Herec emoci předvede: na zelené čte kartu s větou, na červené mluví hatmatilkou. Má-li jeho dům styl, hraje v tomto stylu. Všichni zatleskají!'
  flow-add: '**Přidání karet.** Herec položí kartu lícem dolů a každý přidá tu svou, která sedí nejlépe. Zamíchejte je a s kamennou tváří je po jedné otočte do řady. Domluvte se, na kterém konci je 1.'
  flow-vote: '**Hlasování.** Všichni kromě herce naráz ukážou žeton s číslem karty, kterou podle nich hrál. Nikdy ne své vlastní!'
  flow-score: '**Body** se počítají od herce po směru hodin. Herec má 1 za každý správný hlas. Ostatní 1 za správný tip a 1 za každý hlas pro svou kartu. Co bod, to jeden dům.'
  flow-refill: '**Doberte** do {hand} karet (odehrané můžete zamíchat zpět). Dalším hercem je hráč po levici.'
  aside-babble: '**Hatmatilka** je řeč, kterou si vymyslíte. Může znít jako skutečný jazyk.'
  aside-mini: '**Objeví se v řadě minihra?** Zahrajte ji před hlasováním.'
  winning-heading: Kdo vyhraje
  winning-rule: Vyhrává, **kdo první dojde do cíle,** a až do příští hry mu patří stuha. Body navíc nevadí.
  winning-host: Co pravidla neřeší, rozhodne hostitel.
  winning-house: Došlo-li by v jednom kole do cíle víc hráčů, vyhrává ten, kdo se v kroku 5 počítá dřív. Posunou se všichni, nejdál však do cíle.
  example-heading: Příklad bodování
  example-intro: Hercem je **{lead}** a předvádí kartu **{emotion}.** Ostatní přidají po kartě a hlasují. Pod každou kartou vidíte žetony, které dostala, a pak jejího majitele s jeho body.
  example-none: bez hlasů
  example-lead: 'herec: {count} {count|správný hlas|správné hlasy|správných hlasů}'
  example-right: 'správný tip: 1'
  example-wrong: 'chybný tip: 0'
  example-fooled: 'hlasy pro kartu: {count}'
  modes-heading: Běžné styly
  modes-intro: Když jste hercem a stojíte na domě s některou z těchto značek, předveďte emoci takto.
  mode-squats: Po celý výstup dělejte dřepy.
  mode-singing: Svá slova zazpívejte. Hodí se rýmovaná věta.
  mode-paper-plane: Při řeči skládejte vlaštovku z papíru.
  mode-closed-mouth: Jednou řekněte název emoce se zaťatými zuby. Bez gest a mimiky.
  mode-drum-shop: Každý přízvuk dejte na špatnou slabiku.
  mode-walking: Při výstupu se procházejte.
  mode-shuffling: Při řeči míchejte balíček.
  mode-tapping: Při řeči ťukejte do stolu.
  mode-touching: Při výstupu se dotýkejte spoluhráče.
  mode-mask: Nejdřív si nasaďte masku, teprve pak se podívejte na emoci.
  modes-house: Pět stylů vpravo nemá ve vydaných pravidlech úroveň, a tak patří k běžným. Také rozmístění stylů po domech je naše.
  starred-heading: 'Pro Nadšence: styly s hvězdičkou'
  mode-card-house: 'Při výstupu stavte domeček z karet. Stačí tento jednoduchý: opřete o sebe dvě dvojice, přes ně položte kartu a nahoru postavte třetí dvojici.'
  mode-crazy-hands: Výstup pro čtyři ruce. Spoluhráč, který emoci nezná, řekne větu s rukama za zády. Vy stojíte za ním a gestikulujete svýma rukama místo něj.
  mode-kaleidoscope: 'Odložte minihry a nechte si tolik karet, kolik je hráčů (žolík zůstává). Soused jednu vytáhne. Předveďte **všechny ostatní** a pak vyložte všechny, i tu vytaženou. Nikdo nic nepřidává: hledá se karta, kterou jste **nehráli.**'
  kaleidoscope-house: Za každý správný hlas má 1 bod hlasující a 1 herec.
  actions-heading: Minihry a žolíci
  actions-intro: Kdo v minihře neuspěje, připne si sponku své figurky do vlasů. Žolík se vykládá, hlasuje se o něm a boduje se jako každá jiná karta.
  action-clap: Všichni plácnou na kartu. Poslední ruka prohrává.
  action-gesture: Zopakujte gesto souseda po levici ze zahájení. Kdo to nesvede, prohrává.
  action-word: Po řadě jmenujte do tří vteřin novou emoci. Kdo první neví, prohrává.
  action-colour-joker: Herec předvede, jakou emoci chce.
  action-black-joker: Herec nedá najevo vůbec žádnou emoci.
  actions-house: Vydaná pravidla těchto pět karet jen jmenují, jejich pravidla jsou tedy naše. Sponka zůstává ve vlasech do konce příštího kola a body nestojí.
  specials-heading: 'Pro Nadšence: zvláštní domy'
  specials-intro: Zvláštní dům na vás působí, jen když na něm váš tah **skončí.**
  specials-house: Body z jednoho kola, kladné i záporné, se sečtou do jednoho tahu. Táhne se postupně, v pořadí počítání. Dům spustí jen tah vpřed; tah vzad končí nejdál na STARTU. Zvláštní domy nemají styl.
  where-green: zelená {number}
  where-red: červená {number}
  special-laundress: Vraťte se o {back} domy.
  special-letter: Do konce hry říkejte jen slova na {letter}.
  special-thirteen: Je-li černá značka volná, vezměte si ji. Hlasy pro vaši kartu se vám odečítají, dokud nejste za třináctkou. Pak ji bere další, kdo tam skončí.
  letters-slip: 'Ostatní vás smějí chytat za slovo: každé přeřeknutí stojí jeden dům.'
  letters-house: Písmeno {letter} je na domě {number}.
  thirteen-shared: Třináctka je na obou cestách, značka jen jedna.
  thirteen-votes: '**Od příštího kola** platí každý hlas pro držitelovu kartu −1 místo +1, ať je hercem, nebo ne. Stejně tak každý správný hlas v jeho kaleidoskopu. Jeho vlastní správný tip a bod za minihru jsou dál +1.'
  thirteen-freed: '**Pád pod 13 ho neosvobodí.** Značku vrací, jakmile jeho tah skončí za třináctkou, na které ji vzal. Kdo na 13 dojde později v témže kole, může ji převzít; kdo tam už stál, ji nebere.'
  teams-heading: Dvojice a týmy
  teams-rule: Je vás víc než {most}? Hrajte ve dvojicích nebo týmech, každý tým s jednou figurkou. Všechny výstupy jsou pak **bláznivé ruce,** jen emoci znají oba partneři.
  long-heading: Dlouhá hra
  long-rule: Vystoupejte od svého STARTU, přejděte věž a sejděte druhou cestou. Její START je váš cíl.
  long-house: 'Je pro Nadšence. Věž, pozice {tower}, je obyčejný dům a cíl je {finish}. Za věží odpovídá pozici p dům {finish}−p druhé cesty, s její řečí, styly i zvláštními domy. „Zpět“ vždy znamená na nižší pozici: pradlena vás pošle z {from} na {to}.'
  families-heading: Co prozradí tvář
  families-intro: Psycholog Paul Ekman popsal **sedm základních emocí** a znaky, které každou z nich prozradí.
  signs-joy: Úsměv, při kterém se smějí i oči.
  signs-anger: Stažené obočí, upřený pohled, čelist vpřed, otevřená ústa, pěsti.
  signs-surprise: Zdvižené obočí, otevřená ústa.
  signs-sadness: Obočí, pohled i koutky úst klesají.
  signs-fear: Záklon, ruce před sebou, pootevřená ústa.
  signs-contempt: Úsměv jedním koutkem, uzavřený postoj.
  signs-disgust: Nakrčený nos a vráska mezi obočím.
  plutchik: '**Kolo Roberta Plutchika** (1980) jich má osm: vynechává pohrdání a přidává důvěru a očekávání.'
  strength: Každá základní emoce stojí v čele **rodiny,** jejíž členové se liší odstínem i silou, jako podráždění od zuřivosti. Některé pocity jsou směsí dvou rodin.
  intelligence-heading: Emoční inteligence
  intelligence-intro: 'Popsali ji Mayer a Salovey v roce 1990. Učí se v pěti částech:'
  intelligence-know: znát své emoce
  intelligence-manage: zvládat je
  intelligence-motivate: umět se motivovat
  intelligence-empathise: vcítit se do druhých
  intelligence-relate: pěstovat vztahy
  calling-heading: Jak emoci vyvolat
  calling-remember: '**Vzpomeňte si,** kdy jste ji cítili.'
  calling-imagine: '**Představte si** scénu, která ji vyvolá.'
  calling-copy: '**Napodobte tvář** z karty.'
  calling-exclaim: '**Přidejte její zvolání** a jde se na to!'
  credit: Hra se řídí pravidly ruské společenské hry «Эмоциональный интеллект». Projekt shapedeck není nijak spojen s jejími autory ani vydavatelem a tyto obrázky a texty jsou jeho vlastní.
  aid-draw: 'Soused **vytáhne** herci kartu. Minihra? Zahrajte ji: herec má 1 bod a kolo končí.'
  aid-act-novice: Herec ji **předvede** větou z karty, ve stylu svého domu.
  aid-act-enthusiast: 'Herec ji **předvede** ve stylu svého domu: na zelené větou, na červené hatmatilkou.'
  aid-add: Každý **přidá** kartu. Zamíchejte a otočte do řady.
  aid-vote: Všichni kromě herce **hlasují,** ne pro svou kartu.
  aid-score: '**Bodujte a táhněte,** od herce po směru hodin.'
  aid-refill: '**Doberte** do {hand}. Hercem je hráč po levici.'
  aid-points: Body
  aid-point-lead: herci za každý správný hlas
  aid-point-right: vám za správný tip
  aid-point-fooled: vám za každý hlas pro kartu, kterou jste přidali
  aid-off: Jste mimo plán? První body vás jen postaví na START.
  aid-modes: Styly
  aid-specials: Zvláštní domy
  aid-clip: Kdo prohraje, nosí svou sponku ve vlasech do konce příštího kola.
  aid-mini-game: Minihra
  aid-card-house: Stavte ho při výstupu.
  aid-crazy-hands: Spoluhráč mluví, vaše ruce gestikulují.
  aid-kaleidoscope: Hrajte všechny karty kromě vytažené.
  aid-letter: Jen slova na {letter}. Každé přeřeknutí stojí jeden dům.
  aid-thirteen: 'Berete volnou značku: hlasy pro vaši kartu jsou −1, než 13 minete.'
  make-cut: '**Rozstříhejte karty a žetony** podle značek v rozích, nejdřív na dlouhé pruhy.'
  make-board: '**Slepte plán a sestavte stojánek** podle nákresů v tray.pdf. Plné čáry stříhejte, čárkované ohněte přes pravítko.'
  make-props: '**Vyrobte figurky, masku a stuhu** z props.pdf. Chce to ještě {most} sponek na papír, lepicí pásku, děrovačku a provázek.'
  make-box: '**Slepte krabičku** z box.pdf a uložte do ní karty.'
  make-play-novice: '**Přečtěte si strany 1 až {last} pravidel,** položte na stůl nápovědu a hrajte.'
  make-play-enthusiast: '**Přečtěte si strany 1 až {last} pravidel** a zahrajte si jako Začátečníci. Zbytek počká na druhou hru.'

tray:
  part: stojánek a opěra
  title: Postavte herní plán
  note: Potřebujete papír 160 g, nůžky, lepidlo, pravítko a vypsanou propisku. Má-li plán ležet na stole, stačí krok 1.
  post: Sloup
  beam: Trám
  top: Špička
  glue: Přilepte na rub plánu

tray-steps:
  join: Vystřihněte **díly** plánu. Každý přilepte na prázdný pruh s jeho číslem tak, aby značky navazovaly. Nechte zaschnout pod knihou.
  trim: Vystřihněte **plán** podél obrysu.
  tubes: Vystřihněte **sloup**, **trám** a **špičku**. Každý díl složte do trojboké trubky a slepte chlopní **E**, **F** nebo **G**.
  support: Plán otočte. Doprostřed přilepte sloup, **zarovnaný s dolním okrajem**, napříč nad něj trám a nad trám špičku.
  walls: Vystřihněte **stojánek**, zatím bez zářezů. Položte ho potiskem dolů, zvedněte stěny a chlopně **A** až **D** přilepte zevnitř k těm delším.
  slots: Čtyři klopy natřete lepidlem a přehněte **dovnitř**. Po zaschnutí prostřihněte oba **zářezy** až ke dnu.
  stand: Zasuňte plán do zářezů tak, aby sloup stál v **kratší části** stojánku. Delší část zatižte volnými kartami.

family-names:
  joy: radost
  anger: hněv
  surprise: překvapení
  sadness: smutek
  fear: strach
  contempt: pohrdání
  disgust: znechucení
  trust: důvěra
  anticipation: očekávání

mode-names:
  squats: Dřepy
  singing: Zpěv
  paper-plane: Vlaštovka
  closed-mouth: Zavřená pusa
  drum-shop: Obchod s bubny
  walking: Chůze
  shuffling: Míchání karet
  tapping: Ťukání
  touching: Dotek
  mask: Maska
  card-house: Domeček z karet
  crazy-hands: Bláznivé ruce
  kaleidoscope: Kaleidoskop

special-names:
  laundress: Pradlena
  letter-p: Písmeno P
  letter-k: Písmeno K
  thirteen: Třináctka

letters:
  letter-p: P
  letter-k: K

action-names:
  clap: Plácnutí
  gesture: Gesto
  word: Slovo
  colour-joker: Barevný žolík
  black-joker: Černý žolík

level-names:
  novice: Začátečník
  enthusiast: Nadšenec

path-names:
  green: zelená cesta
  red: červená cesta

emotions-terms:
  start: START
  finish: CÍL
  lead: herec
  babble: hatmatilka
  miniGame: minihra
  coolness: Frajeřina
  silliness: Ztřeštěnost

box-steps:
  cut: Vystřihněte **zásobník** (chlopně A a B) a **pouzdro** (chlopně C až F). Všechny čárkované čáry narýhujte a přehněte.
  walls: Položte zásobník potiskem dolů a zvedněte stěny. Chlopně **A** a **B** přilepte zevnitř k dlouhým stěnám. Mezera vzadu zůstane volná.
  linings: Čtyři klopy natřete z rubu lepidlem, přehněte je **do zásobníku** a přitiskněte ke stěnám.
  lid: '**Víčko** přeložte napůl a slepte. Nechte ho zaschnout pod knihou, pak ho obstřihněte a vystřihněte okénko pro palec.'
  case: '**Pouzdro** slepte chlopní **C** do tunelu. Zahněte **D**, **E** a **F** a přilepte na ně čelo. Zevnitř přitlačte pravítkem.'
  load: Vložte zamíchané karty obrázkem nahoru, **otiskem k otevřené straně**. Navrch volně položte víčko, ocáskem do mezery.
  draw: Lehce se dotkněte otisku a **vysuňte horní kartu**. Víčko klesá s balíčkem. Když povyjedou i další karty, zasuňte je zpět.
  store: Po hře zasuňte zásobník do pouzdra **otevřenou stranou napřed**.

card-file:
  passedOver: tento soubor se nenačítá => obsahuje-li karty, uložte ho jako {extensions}
  stray: tento soubor leží mimo cards/, a proto se nenačítá => chcete-li ho tisknout, přesuňte ho tam
  emptyDeck: sada nemá žádné obrázkové karty => vložte soubor karty do složky cards/
  computed: odpovědi se počítají z obrázku, odstraňte ho
  onlyTriangles: má ho jen trojúhelník, čtverec zůstává čtvercem a kruh kruhem
  placedByPoints: polohu i velikost už určuje points, jedno z toho odstraňte
  insideGroup: patří k položce uvnitř skupiny
  duplicateId: id „{id}“ už používá {other} => jednu z karet přejmenujte
  savedTwice: karta „{id}“ je i v {other} => je-li jedna tabulka starší kopií druhé, přesuňte ji mimo sadu
  orOwnCategory: '{hint}; vlastní přidáte pod „categories“ v deck.yaml'
  tooManyCategories: používá se {count} kategorií, ale výběrových karet je pro ně jen 9 => přesuňte karty z kategorie {rarest} jinam
  mirror: true, nebo souřadnici x osy souměrnosti
  hex: barvu, např. "#1f6fc4"
  scale: tři celá čísla sestupně od 99 do 0, např. [4, 2, 0]

playability:
  shapeTie: '{tied} mají stejný počet ({count}) => jeden tvar přidejte nebo odeberte'
  colourTie: '{tied} mají stejný počet ({count}) => jeden tvar přebarvěte nebo přidejte'
  noMissing: na obrázku je všech 9 kombinací, žádná nechybí => přebarvěte nebo odeberte každý {rarest}
  manyMissing: chybí {combinations} => přidejte nebo přebarvěte tvary, aby chyběla jen jedna kombinace
  noUnique: žádná kombinace není právě jednou => přebarvěte nebo odeberte tvary, aby zbyl jen jeden {rarest}
  manyUnique: '{combinations} jsou na obrázku po jednom => ke všem kromě jednoho přidejte další'
  covered: '{shape} je úplně zakrytý => posuňte ho, odeberte, nebo ho uveďte až za tvary, které ho kryjí'
  noOutline: '{shape} je zakrytý, z obrysu není vidět skoro nic => odkryjte aspoň polovinu, nebo ho uveďte až za tvary, které ho kryjí'
  hiddenOutline: '{shape} je zakrytý, vidět je jen {percent} % obrysu => odkryjte aspoň polovinu, nebo ho uveďte až za tvary, které ho kryjí'
  hiddenArea: '{shape} je zakrytý, vidět je jen {percent} % plochy => odkryjte aspoň desetinu, nebo zmenšete tvary na něm'
  offCard: '{shape} přesahuje okraj o {by} => posuňte ho nebo zmenšete, aby ležel mezi 0 a 100'
  tooSmall: '{shape} měří napříč jen {width} => zvětšete ho, aby měl v nejužším místě aspoň 3'
  squareCorners: '{shape} má vidět jen {corners} ze 4 rohů, takže vypadá jako jiný tvar => odkryjte aspoň 3'
  split: '{shape} je rozdělený na {pieces} {pieces|část|části|částí} a hráč ho může započítat dvakrát => posuňte, co přes něj leží, nebo ho uveďte později'
  sliver: '{shape} má úhel {angle}° a vypadá jako čára => rozšiřte ho aspoň na 8°'
  alikeColours: '{colours} se vytisknou skoro stejně a hráči si je spletou => jednu z barev v paletě změňte'
  alikeToSome: '{colours} splývají hráči s poruchou barvocitu ({sight}) => jednu výrazně zesvětlete či ztmavte, nebo tiskněte s --patterns'
  paleColour: '{colour} se vytiskne skoro bíle a tvary nebudou vidět => v paletě ji ztmavte'
  labelled: '{shape} „{part}“'
  copies: '{shape} (počet kopií: {count})'

sights:
  protan: protanopie
  deutan: deuteranopie
  tritan: tritanopie

card-limit:
  overlaps: překrývá se více než {most} dvojic tvarů => rozmístěte tvary dál od sebe, nebo některé odeberte
  search: 'karta má příliš mnoho možných obarvení => přidejte některým položkám lock: true, nebo je spojte pomocí repeat'
  deckShapes: karty mají dohromady více než {most} tvarů => rozdělte sadu na několik menších
  categories: sada uvádí více než {most} kategorií => odeberte ty, které žádná karta nepoužívá
  shapes: karta má i s kopiemi více než {most} tvarů => snižte count, nebo některé odeberte

drawing:
  syntax: tento soubor SVG nejde přečíst ({reason}) => otevřete ho v kreslicím programu a znovu uložte jako SVG
  noPage: kresba nemá rozměr stránky => doplňte do <svg> viewBox, nebo width a height
  emptyPage: stránka je prázdná => nakreslete na ni kruhy, čtverce a trojúhelníky
  noCategory: kresba nemá kategorii => přesuňte ji do složky s názvem kategorie, třeba cards/ptáci, nebo doplňte do <svg> data-category
  farColour: '{element} má výplň {fill}, která se nepodobá žádné barvě palety; počítá se a tiskne jako {colour} => vyplňte ho barvou z palety, třeba {hex}'
  brokenLink: '{element} je klon objektu „{href}“, který v tomto souboru není => vložte místo něj samotný tvar'
  unmeasurable: nejde zjistit, kde {element} leží a jak je velký => zkontrolujte jeho čísla a transformace, nebo ho nakreslete znovu
  selector: selektor CSS „{selector}“ nejde přečíst => použijte obyčejnou třídu, nebo dejte tvarům vlastní výplň
  manyShapes: kresba má více než {most} tvarů => některé odeberte
  manyNodes: křivky mají více než {most} uzlů nebo tomu odpovídající objem dat => zjednodušte je, nebo některé odeberte
  intricate: styly nebo ořezy kresby jsou příliš složité => zkopírujte do nového souboru jen samotné tvary
  notPrintable: '{element} nejde v ikoně vytisknout => převeďte ho na křivky s plnými barvami a bez ořezu, nebo ho odstraňte'
  emptyIcon: ikona nic neukazuje => něco do ní nakreslete
  noIcon: ikona „{file}“ v sadě není => uveďte cestu ze složky, kde je deck.yaml

not-a-shape:
  text: '{element} je text, ale obrázek smí mít jen tvary => odstraňte ho, nebo ho skryjte'
  image: '{element} je vložený obrázek, ale karta smí mít jen tvary => pokud sloužil jako předloha, skryjte ho, nebo ho odstraňte'
  line: '{element} je čára => nahraďte ji úzkým trojúhelníkem či řadou čtverců, nebo ji odstraňte'
  oblong: '{element} je obdélník, ne čtverec => srovnejte mu strany, nebo ho složte z několika čtverců'
  ellipse: '{element} je elipsa, ne kruh => nastavte jí stejnou šířku a výšku'
  hole: '{element} má v sobě díru => rozdělte křivku na části a položte jeden tvar na druhý'
  unfilled: '{element} má obrys, ale žádnou výplň => vyplňte ho barvou z palety, nebo ho odstraňte'
  mixed: výplň {element} není jedna plná barva => vyplňte ho barvou z palety
  cut: '{element} je oříznutý ořezem, maskou nebo okrajem rámce => zrušte ořez či masku, nebo tvar posuňte dovnitř'
  other: '{element} není kruh, čtverec ani trojúhelník => složte ho z těchto tvarů, nebo ho odstraňte'

fix:
  recolour: '{card}: přebarvěte {count} {count|položku|položky|položek}'
  recoloured: '{card}: přebarveno položek: {count}'
  amend: '{card}: přebarvení nepomůže'
  add: přidejte {count} × {shape}
  remove: odeberte {count} × {shape}
  or: nebo
  allPlayable: Všechny karty jsou hratelné.
  toWrite: Nic se nezměnilo. Soubory přebarvíte přepínačem --write.
  byHand: v tomto souboru nejde barvy změnit přímo => proveďte vypsané změny ručně

remix:
  done: 'Do {path} zapsáno karet v nových barvách: {count}. Vytisknete je příkazem: shapedeck build {path}'
  stuck: žádné přebarvení nezmění odpovědi => odemkněte některou položku, nebo rozepište zrcadlenou či opakovanou na více položek
  uneven: odpovědi se nepodařilo rozložit rovnoměrně => sada potřebuje zhruba stejně karet s převahou trojúhelníků, kruhů i čtverců; vyváženost ukáže check

card-table:
  card: karta
  category: kategorie
  shapes: tvarů
  difficulty: obtížnost
  total: celkem
  points: body
  choice: volba
  missing: chybí
  unique: jediný
  dominant: nejčastější

check:
  balance: 'Vyváženost: na kolika kartách je která kombinace odpovědí (vyrovnané je {least} až {most})'
  even: Odpovědi jsou rozloženy rovnoměrně.
  uneven: 'Odpovědi označené ! jsou rozloženy nerovnoměrně: přebarvěte pár karet, nebo zkuste remix.'
  noGiveaway: Žádná kategorie neprozrazuje odpověď.
  giveaway: 'Kategorie {category} prozrazuje odpověď: {combination} ({role}) na {cards} z {of} karet.'
  summary: '{cards} {cards|karta|karty|karet}, z toho hratelných {playable}: {tally}'

shapes-sheet:
  perception: Na konci spočítejte obě hromádky. Obrázek má hodnotu {picture} body, výběrová karta {choice}.
  sum: obrázky × 2 + výběrové
  race: Za každý získaný obrázek vybarvěte hvězdičku. Vyhrává, kdo jich má první {cards}.
  shortRace: Za každý získaný obrázek vybarvěte hvězdičku. Když karty dojdou, vyhrává, kdo jich má nejvíc.

shapes-rulebook:
  tagline: Koukni, spočítej, plácni!
  intro: 'Každý obrázek je složený z trojúhelníků, kruhů a čtverců. Barvy jsou tři: {colours}. Čeho je nejvíc? A co tam vůbec není? Plácněte jako první na správnou kartu, pak obrázek otočte a uvidíte.'
  intro-mono: 'Každý obrázek je složený z trojúhelníků, kruhů a čtverců. Výplně jsou tři: {colours}. Čeho je nejvíc? A co tam vůbec není? Plácněte jako první na správnou kartu, pak obrázek otočte a uvidíte.'
  fills-mono: '**Výplň zastupuje barvu.** Kde pravidla mluví o barvě, dívejte se na výplň.'
  fills-patterns: '**Každá barva má svou výplň,** takže může hrát i ten, kdo barvy nerozezná.'
  contents-three: '**Tři hry pro děti od {age} let:** {count} {count|obrázková karta|obrázkové karty|obrázkových karet}, 15 výběrových karet a krabička.'
  category-few: Otočte všech 9 karet. Použijte {count} {count|kartu|karty|karet} s kresbou a ostatní odložte. Plácněte na skupinu, do které obrázek patří.
  category-one: Všechny obrázky této sady patří do jedné skupiny, takže tuto hru vynechte.
  young-tip-one: Začněte hledáním tvaru, který je na obrázku jen jednou, a tvary pojmenovávejte společně. Do krabičky dejte jen nejjednodušší obrázky.
  contents: '**Čtyři hry pro děti od {age} let:** {count} {count|obrázková karta|obrázkové karty|obrázkových karet}, 15 výběrových karet a krabička.'
  players: Hraje {least} až {most} hráčů.
  card-heading: Obrázková karta
  front: '**Líc.** Otisk prstu k obrázku nepatří.'
  back: '**Rub.** Všechny odpovědi.'
  key-points: '**Body** za každý tvar a každou barvu. Čeho je víc, za to je víc bodů.'
  key-missing: '**Chybí** (vlevo): tento tvar v této barvě na obrázku není.'
  key-unique: '**Jen jeden** (vpravo): tento je na obrázku právě jednou.'
  key-category: '**Kategorie:** malá kresba uprostřed a po celém pozadí.'
  round-heading: Každé kolo probíhá takto
  setup: Zamíchejte obrázkové karty a vložte je do krabičky obrázkem nahoru, všechny otiskem k okénku. Výběrové karty pro zvolenou hru rozložte tak, aby na ně každý dosáhl. Hru vede nejstarší hráč, kdokoli jiný, nebo se střídáte. Vedoucí hraje také. Získané karty si odkládejte lícem dolů.
  round-1: Vedoucí **vysune kartu** z krabičky a položí ji obrázkem nahoru.
  round-2: Všichni naráz **plácnou na jednu výběrovou kartu.** Patří spodní ruce. Volbu nelze změnit!
  round-3: '**Otočte obrázek.** Rub ukáže, kdo měl pravdu.'
  quick-heading: Tři rychlé hry
  quick-intro: Použijte jen 9 výběrových karet s jedním tvarem v jedné barvě. V každém kole je správná právě jedna.
  category-title: Kategorie
  category-rule: Otočte všech 9 karet kresbou nahoru. Plácněte na skupinu, do které obrázek patří.
  category-example: Tento patří do skupiny **{answer}.**
  missing-title: Co chybí?
  missing-rule: Osm z devíti na obrázku někde je. Plácněte na ten, který tam není.
  missing-example: 'Hledejte, jak chcete: **{answer}** tu není.'
  unique-title: Jen jeden
  unique-rule: Jeden tvar v jedné barvě je na obrázku právě jednou. Plácněte na něj. Na velikosti nezáleží.
  unique-example: Tady je jen jeden **{answer}**{where}.
  winning-heading: Kdo vyhrává
  quick-right: Kdo má správnou kartu, bere si obrázek.
  quick-nobody: Nemá-li ji nikdo, kolo nikdo nevyhrál. Všechny výběrové karty se pokaždé vracejí na stůl.
  quick-win: Vyhrává, kdo první získá **{cards} obrázkových karet.**
  quick-most: Hrajte, dokud karty nedojdou. Vyhrává, kdo má **nejvíc obrázkových karet.**
  quick-house: Obrázek, který nikdo nezískal, odložte. Když karty v krabičce dojdou, vyhrává, kdo jich má nejvíc; při shodě se o výhru dělíte.
  perception-title: 'Velká hra: Postřeh'
  perception-rule: 'Rozložte **všech 15 výběrových karet.** Každá ukazuje dvě věci: barvu a tvar, dva tvary, nebo dvě barvy. Plácněte na kartu s těmi dvěma, kterých na obrázku vidíte nejvíc. Na počítání není čas, věřte svým očím!'
  points-heading: Odkud se berou body
  points-rule: Tvary se řadí podle toho, **kolik** jich je, ať jsou velké, nebo malé. Stejně tak barvy. Body najdete na rubu. Vaše výběrová karta získá součet bodů za obě své věci.
  points-house: Od nejčastějšího po nejvzácnější mají tvary **{shapes}** a barvy **{colours}** bodů.
  rank-most: nejvíc
  rank-next: méně
  rank-least: nejméně
  takes-heading: Kdo co získá
  takes-first: '**Nejvyšší součet** bere obrázkovou kartu.'
  takes-second: '**Druhý v pořadí** si nechá výběrovou kartu, na kterou plácl. Ta už se do hry nevrátí.'
  takes-rest: Ostatní výběrové karty se vracejí na stůl.
  player-1: Katka
  player-2: Petra
  player-3: Monika
  outcome-first: '**Bere obrázek.**'
  outcome-box: '**Táhne obrázek z krabičky.**'
  outcome-second: '**Nechává si tuto kartu.**'
  outcome-back: Vrací kartu na stůl.
  ties-heading: Shody a hra ve dvou
  tie-first: '**Shoda na prvním místě:** každý z nich získá obrázkovou kartu. Jeden tu ze stolu, ostatní si ji vytáhnou z krabičky.'
  tie-second: '**Shoda na druhém místě:** kartu si nenechá nikdo z nich.'
  two-players: '**Ve dvou** jde výběrová karta druhého hráče ze hry, ale nikdo ji nezíská.'
  tie-short: Nestačí-li při shodě karty v krabičce, započítá se obrázek každému vítězi i tak.
  tie-next: Druhý je ten s nejbližším nižším součtem, i po shodě na prvním místě. Mají-li všichni stejně, druhý není nikdo.
  end-heading: Konec hry a sčítání
  end-rule: Hra končí, když na stole zbývá jen **{last} výběrových karet.**
  end-score: Každá obrázková karta má hodnotu **{picture} body,** každá získaná výběrová **{choice} bod.** Vyhrává, kdo má nejvíc bodů.
  end-tie: Při shodě bodů vyhrává, kdo má víc karet. Je-li i těch stejně, o výhru se dělíte.
  end-house: Hra končí také tehdy, když je krabička prázdná.
  more-heading: Jak hrát dál
  young-title: Pro nejmenší
  young-tip: Začněte hrou Kategorie a tvary spolu pojmenovávejte. Jen nejjednodušší obrázky vytisknete s volbou **--difficulty easy**
  remix-title: Znáte je nazpaměť?
  remix-tip: '**shapedeck remix** dá stejným obrázkům jiné barvy, a tím každé kartě jiné odpovědi.'
  own-title: Nakreslete si vlastní
  own-tip: Karta je jen krátký seznam tvarů. Nakreslete líc a shapedeck dopočítá rub.
  credit: Tato hra se řídí pravidly hry Tvarohrátky (Andrey Kolupaev; Granna, 2019). Projekt shapedeck není s autorem ani vydavatelem nijak spojen a obrázky i texty jsou jeho vlastní.
  make-cut: '**Vystřihněte karty** podle krátkých značek v rozích. Nejdřív odstřihněte dlouhé pruhy, zbytek navedou značky mezi kartami.'
  make-box: '**Složte krabičku** podle obrázků v box.pdf. Plné čáry stříhejte, čárkované ohýbejte přes pravítko.'
  make-fill: '**Zamíchejte obrázkové karty a vložte je dovnitř** obrázkem nahoru, otiskem k okénku.'
  make-play: '**Přečtěte si první dvě strany pravidel** a můžete začít hrát.'

starter:
  deck-intro: Všechna nastavení jsou nepovinná. Chcete-li některé změnit, smažte před ním „#“.
  deck-card: V mm, nebo square-80, square-70, square-89, poker, mini-euro.
  deck-points: Body za nejčastější, druhý a nejvzácnější tvar či barvu.
  deck-categories: Vlastní kategorie vedle vestavěných. Používat jich lze nejvýš 9. Ikona je nepovinná.
  deck-print: Výchozí hodnoty přepínačů příkazu build.
  card-intro: Jeden soubor je jedna karta. Další vytvoříte jeho zkopírováním.
  card-canvas: x a y je střed tvaru, od 0,0 vlevo nahoře po 100,100. Pozdější tvary leží navrchu.
  card-playable: Rub se dopočítá. „shapedeck check“ řekne, zda je karta hratelná, a „shapedeck fix“, jak ji opravit.
  card-triangle: U trojúhelníku je size základna. Bez otočení míří vrcholem vzhůru.
  card-mirror: mirror přidá dvojče na druhé straně osy x = 48.
  card-points: Libovolný trojúhelník lze zadat třemi vrcholy.
  card-lock: lock zachová tuto barvu, i když fix nebo remix změní ostatní.
  card-repeat: repeat vytvoří kopie, každou posunutou od předchozí.
  drawing-swatches: Tyto tvary duplikujte a přetáhněte na stránku.
  drawing-shapes: Při změně velikosti držte Ctrl, ať čtverce zůstanou čtverci.
  drawing-save: Uložte pod novým názvem do složky své kategorie, třeba cards/ptáci.
  mouse: Myš
  bus: Autobus
  table-headings: karta,název,kategorie,tvar,barva,x,y,velikost,výška,otočení,zrcadlení,část
  table-yes: ano
  body: karoserie
  tyre: kolo
  aerial: anténa
  lamp: maják
  window: okno
  wiper: stěrač
  mirror: zrcátko
  light: světlo
  bulb: žárovka
  badge: znak
  grille: mřížka
  bolt: šroub

table:
  noTable: žádný řádek neobsahuje názvy sloupců => nad tvary přidejte řádek s buňkami karta, kategorie, tvar, barva, x, y a velikost
  noRows: pod záhlavím tabulky nejsou žádné tvary => pro každý tvar přidejte řádek
  noShapes: karta nemá žádné tvary => pro každý tvar přidejte řádek, nebo tento řádek smažte
  note: „{text}“ nemá žádné tvary, bere se tedy jako poznámka => jde-li o kartu, doplňte její tvary
  absentColumns: v záhlaví chybí {columns} => doplňte, co chybí, nebo opravte název sloupce
  repeatedColumn: sloupec „{heading}“ znamená totéž co sloupec {other} => jeden z nich odstraňte nebo přejmenujte
  nearColumn: sloupec „{heading}“ se nenačítá => nemá to být „{word}“?
  yamlOnly: sloupec „{heading}“ se nenačítá => dejte každému tvaru vlastní řádek, nebo kartu zapište v YAML
  conflict: '{column} je zde „{value}“, ale na řádku {row} téže karty „{earlier}“ => ponechte jedno, nebo dejte nové kartě vlastní id'
  tooManyCells: řádek má více buněk než záhlaví => desetinná čísla pište s tečkou a text s čárkou dejte do uvozovek
  openQuote: uvozovky na tomto řádku nejsou uzavřené => uzavřete je, nebo odstraňte
  hiddenSheet: list „{sheet}“ je skrytý, jeho karty se proto vynechají => chcete-li je tisknout, list zobrazte

cell-faults:
  date: tabulkový procesor změnil hodnotu {column} na datum => nastavte buňce formát čísla nebo textu a napište ji znovu; zkuste 12,5 místo 12.5
  percent: hodnota {column} je v procentech, buňka tedy obsahuje {value} => nastavte buňce formát čísla a napište ji znovu
  uncalculated: vzorec pro {column} byl uložen bez výsledku => otevřete soubor v tabulkovém procesoru a znovu ho uložte
  failed: vzorec pro {column} dává {value} => opravte ho

table-file:
  oldExcel: toto je starý soubor Excelu (.xls) pod jiným názvem => otevřete ho a příkazem Uložit jako z něj udělejte .xlsx
  password: sešit je chráněný heslem => uložte kopii bez hesla
  renamedWorkbook: toto je sešit Excelu pod jiným názvem => změňte jeho příponu na .xlsx
  renamedText: toto je prostý text, ne sešit => jde-li o tabulku, změňte příponu na .csv
  otherFormat: soubor má jiný formát, než říká jeho přípona => otevřete ho a příkazem Uložit jako z něj udělejte .xlsx nebo .csv
  damaged: sešit je poškozený nebo neúplný => znovu ho uložte nebo stáhněte

table-limit:
  unpacked: sešit má po rozbalení více než {most} MiB => zkopírujte karty do nového sešitu, nebo ho rozdělte
  rows: tabulka pokračuje za řádkem {most} => smažte nepotřebné řádky, nebo ji rozdělte
  columns: tabulka má více než {most} sloupců => nepotřebné smažte
  cells: soubor má více než {most} vyplněných buněk => rozdělte ho, nebo z něj odstraňte, co sada nepotřebuje

column-spellings:
  card: karta, kartička
  category: kategorie
  name: název, jméno
  shape: tvar, útvar
  colour: barva
  x: x
  'y': 'y'
  size: velikost, rozměr
  height: výška
  rotate: otočení, otočit, natočení, rotace, úhel
  mirror: zrcadlení, zrcadlit, zrcadlo
  part: část, díl
  lock: zámek, zamknout, zamčeno

shape-names:
  triangle: trojúhelník
  circle: kruh
  square: čtverec

colour-names:
  red: červená
  orange: oranžová
  yellow: žlutá
  green: zelená
  blue: modrá
  purple: fialová
  pink: růžová
  brown: hnědá
  grey: šedá
  black: černá

own-colours:
  combination: '{shape} ({colour})'
  dark: '{name} (tmavý odstín)'
  light: '{name} (světlý odstín)'

difficulty-names:
  easy: lehká
  medium: střední
  hard: těžká

shapes-pieces:
  pictureCards: obrázkové karty
  choiceCards: výběrové karty
  missing: chybí
  unique: jen jeden

finding:
  manyCards: 'v „{path}“ {count|je|jsou|je} {count} {count|karta|karty|karet} ({ids}) => jednu vyberte, např.: shapedeck points {id} --deck {deck}'
  ambiguousCard: „{card}“ může být {ids} => zadejte id a sadu pomocí --deck
  unknownChoice: „{choice}“ není výběrová karta => {hint}

combination-names:
  red-triangle: červený trojúhelník
  red-circle: červený kruh
  red-square: červený čtverec
  orange-triangle: oranžový trojúhelník
  orange-circle: oranžový kruh
  orange-square: oranžový čtverec
  yellow-triangle: žlutý trojúhelník
  yellow-circle: žlutý kruh
  yellow-square: žlutý čtverec
  green-triangle: zelený trojúhelník
  green-circle: zelený kruh
  green-square: zelený čtverec
  blue-triangle: modrý trojúhelník
  blue-circle: modrý kruh
  blue-square: modrý čtverec
  purple-triangle: fialový trojúhelník
  purple-circle: fialový kruh
  purple-square: fialový čtverec
  pink-triangle: růžový trojúhelník
  pink-circle: růžový kruh
  pink-square: růžový čtverec
  brown-triangle: hnědý trojúhelník
  brown-circle: hnědý kruh
  brown-square: hnědý čtverec
  grey-triangle: šedý trojúhelník
  grey-circle: šedý kruh
  grey-square: šedý čtverec
  black-triangle: černý trojúhelník
  black-circle: černý kruh
  black-square: černý čtverec

fill-names:
  solid: plná
  striped: pruhovaná
  wavy: vlnkovaná
  solid-triangle: plný trojúhelník
  solid-circle: plný kruh
  solid-square: plný čtverec
  striped-triangle: pruhovaný trojúhelník
  striped-circle: pruhovaný kruh
  striped-square: pruhovaný čtverec
  wavy-triangle: vlnkovaný trojúhelník
  wavy-circle: vlnkovaný kruh
  wavy-square: vlnkovaný čtverec

worksheets:
  title: pracovní listy
  pupil: 'Jméno:'
  colour: '**Vybarvi** každý tvar podle čísla.'
  count: '**Spočítej** tvary každé barvy. Zčásti zakrytý tvar se počítá jako celý.'
  total: celkem
  draw: '**Nakresli** odpovědi.'
  missing: Co chybí?
  unique: Co je tu jen jednou?
  answers: Řešení

feature-spellings:
  triangle: trojúhelník, trojúhelníky
  circle: kruh, kruhy, kolečko, kružnice
  square: čtverec, čtverce, čtvereček
  red: červená, červený, červené
  orange: oranžová, oranžový, oranžové
  yellow: žlutá, žlutý, žluté
  green: zelená, zelený, zelené
  blue: modrá, modrý, modré
  purple: fialová, fialový, fialové
  pink: růžová, růžový, růžové
  brown: hnědá, hnědý, hnědé
  grey: šedá, šedý, šedé, šedivá, šedivý
  black: černá, černý, černé

other-spellings:
  and: a
  total: celkem, součet
  layer: vrstva
  cards: karty

serving:
  portBusy: port {port} je obsazený => ukončete druhý program, nebo zvolte jiný --port
  cannotListen: na {host}:{port} nejde spustit server ({reason}) => zadejte v --host adresu tohoto počítače a --port vyšší než 1023
  needsServe: '{flag} nemá bez --serve smysl => přidejte --serve'
  at: Bodovací stránka běží na {address}
  thisComputer: Otevře ji jen tento počítač. Pro telefon ve stejné síti Wi-Fi přidejte --host 0.0.0.0.
  anyone: Načtěte kód telefonem ve stejné síti. Stránku může otevřít kdokoli v této síti.
  stop: Ukončíte ji klávesami Ctrl+C.
  site: Nahrajte tuto složku na libovolný web s HTTPS. Po prvním otevření jde stránku přidat na plochu a funguje i bez sítě.

tally:
  language: Jazyk
  menu: Nabídka
  undo: Vrátit
  cancel: Zrušit
  close: Zavřít
  backToGame: Zpět ke hře
  newGame: Nová hra
  standings: Pořadí
  rounds: Všechna kola
  toRounds: Projít a opravit kola
  playRound: Zapsat {n}. kolo
  done: Ukázat výsledek
  keep: Uložit opravu
  correct: Opravit
  remove: Odstranit
  howPlayed: Druh kola
  ready: Můžeme hrát
  players: Hráči
  notYet: zatím nic
  allIn: Pro změnu klepněte na hráče

score-page:
  title: Počítadlo bodů
  noScript: Tato stránka potřebuje JavaScript. Pokud telefon ukazuje jen náhled souboru, otevřete ho v prohlížeči, nebo spusťte „shapedeck tally --serve“.

setup:
  game: Co budete hrát?
  deck: Sada
  players: Kdo hraje, po směru hodin?
  player: Hráč {n}
  add: Přidat hráče
  drop: 'Odebrat: {player}'
  figure: '{player}: {hero}. Změnit figurku'
  figures: Figurku změníte klepnutím.
  twice: Dva hráči se jmenují {player}. Jednomu přidejte písmeno.
  start: Začít hru

game-hints:
  perception: Čeho je nejvíc?
  missing: Co na obrázku není?
  unique: Co je tam jen jednou?
  category: Kam obrázek patří?

emotions-setup:
  hint: Zahrajte pocit a čtěte z tváří
  level: Úroveň
  length: Délka
  short: Na věž
  long: Přes věž dolů
  paths: Cesty
  green: Zelená
  red: Červená

entry-names:
  picks: Každou volbu
  winners: Jen vítěze
  final: Konečné hromádky

shapes-page:
  whichCard: Který je to obrázek?
  search: Hledat podle názvu
  noMatch: Takový obrázek tu není.
  more: Zobrazit další ({count})
  played: odehráno
  gone: ze hry
  otherCard: '{card}. Změnit obrázek'
  whichChoice: '{player}: která karta?'
  noPick: Žádná karta
  whoWon: Kdo získává obrázek?
  places: Kdo je první a kdo druhý?
  ties: Prvních může být víc. Při shodě na 2. místě druhého neoznačujte.
  first: '1.'
  second: '2.'
  nobody: Nikdo
  piles: Spočítejte hromádky
  oneMore: '{what}: přidat'
  oneFewer: '{what}: ubrat'
  takes: Obrázek bere {player}
  take: Po obrázku berou {players}
  unwon: Tentokrát nikdo
  pictures: '{count} {count|obrázek|obrázky|obrázků}'
  choices: '{count} {count|výběrová karta|výběrové karty|výběrových karet}'
  points: '{count|bod|body|bodů}'
  inBox: 'V krabičce: {count}.'
  onTable: 'Výběrové karty: {count}, hra končí při {last}.'
  most: Když karty dojdou, vyhrává, kdo má nejvíc obrázků.
  target: Vyhrává, kdo má první {count} obrázků.
  entry: Co budete zapisovat?

emotions-page:
  leads: Předvádí {player}
  phrase: Čte kartu s větou
  babble: Mluví hatmatilkou
  noMode: Bez stylu
  board: Herní plán. Kde která figurka stojí, uvádí pořadí.
  opening: Každý řekne stejnou větu co nejvíc frajersky, nebo ztřeštěně. Pak všichni hlasují pro nejlepšího.
  votesFor: '{player} hlasuje pro…'
  noVote: Nehlasuje
  skipOpening: 'Přeskočit: všichni na START'
  nameLead: Určit, kdo začíná
  whoLeads: Kdo začíná?
  tied: Hlasy jsou vyrovnané. Střihněte si.
  whoseCard: Čí karta leží na čísle {n}?
  row: Řada karet
  whichToken: '{player}: který žeton?'
  whoWasRight: Kdo kartu našel?
  miniGame: '{player} získává bod'
  whoSlipped: Čí přeřeknutí?
  slip: Přeřeknutí
  letter: slova na {letter}
  votes: Hlasování
  miniGameName: Minihra

mending:
  impossible: Takto se stát nemohlo
  kept: Nic se neztratilo. Dokud kolo neopravíte, body se počítají jen před ním.
  waiting: Uloženo, zatím se nepočítá
  mend: Opravit {n}. kolo
  drop: Odstranit {n}. kolo
  dropAsk: Další kola se posunou. Tlačítkem Vrátit ho dostanete zpět.

saving:
  export: Uložit hru do souboru
  import: Načíst hru ze souboru
  saved: Uložené hry
  open: Otevřít
  asFile: Uložit jako soubor
  delete: Smazat
  deleteAsk: Smazat tuto hru natrvalo?
  rounds: '{count} {count|kolo|kola|kol}'
  replaceAsk: Opustit dosavadní hru?
  replaceKept: Zůstane v nabídce mezi uloženými hrami.
  replaceLost: Není uložená. Pokud ji nejdřív neuložíte do souboru, přijdete o ni.
  replace: Opustit
  blocked: Prohlížeč stránce nedovolí ukládat. Hrajte dál, jen ji neobnovujte a nezavírejte.
  full: Úložiště je plné, hra se neukládá. Hrajte dál, jen stránku neobnovujte a nezavírejte.
  later: 'Jednu hru uložil novější shapedeck. Zůstává beze změny: otevřete ji na novější stránce.'
  unreadable: Jednu uloženou hru nejde přečíst. Zůstává beze změny.
  refused: 'Soubor {file} se nenačetl: {why}.'
  notUtf8: není uložen v kódování UTF-8
  notJson: není to záznam hry ve formátu JSON, nebo není celý
  tooBig: na záznam hry je příliš velký
  otherPage: tato stránka nemá sadu pro danou hru, otevřete ho na její stránce
