# Czech. What is left out here is said in English. docs/languages.md explains the form.
# Scoring keeps to forms that have no gender, and never declines a player's name.

language:
  name: Čeština
  and: a
  or: nebo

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
  totalWithBooklet: 'Celkem {sheets}, papír {paper}: {scale}; pravidla: {layout}.'
  bothSides: oboustranně
  cutFiles: Řezací soubory SVG a DXF pro {count} {count|list|listy|listů} jsou v {path}.
  skipped: 'Vynecháno kvůli chybám: {cards}.'
  unneeded: "Vynecháno, protože karet je málo: {part}. Chcete-li tuto část přesto vytisknout, použijte --parts {name}."
  refused: Nic se nezapsalo. Opravte chyby, nebo vytiskněte ostatní karty pomocí --skip-invalid.
  calibrate: Vytiskněte ho oboustranně na jeden list na 100 % a podržte ho proti světlu.

diff:
  noBuild: v „{path}“ není žádné sestavení k porovnání => nejdřív spusťte build, nebo zadejte jeho --out
  damaged: tento manifest je poškozený, není tedy s čím porovnávat => nový zapíše build bez --changed
  foreign: toto není manifest programu shapedeck, není tedy s čím porovnávat => zadejte --out svého sestavení, nebo soubor přesuňte a sestavte sadu znovu
  replaced: předchozí manifest nešlo přečíst a nový uvádí jen soubory tohoto sestavení => případné další části před použitím diff nebo --changed sestavte znovu
  changedAlone: --changed vybírá karty sám => vynechte --only, --difficulty a --category
  added: nová
  removed: odebrána
  skipped: kvůli chybám už není v úplném PDF
  front: změněn líc
  back: změněn rub
  both: změněn líc i rub
  renamed: název {from} → {to}
  none: Od posledního sestavení se nic nezměnilo.
  remade: 'Soubor {path} se změnil: vytiskněte ho znovu.'
  toReprint: Příkaz build --changed dotiskne {count} {count|kartu|karty|karet}.
  nothingToReprint: Není co dotiskovat.
  upToDate: Úplné soubory PDF v {path} jsou aktuální.
  upToDateWithout: Úplné soubory PDF v {path} jsou aktuální, ale chybějí v nich karty s chybami.
  sinceLast: 'Od posledního sestavení:'
  more: a další ({count})
  reprintWith: 'Jen {count} {count|kartu|karty|karet} dotisknete takto: {command}'
  printAgain: Karet je {count}, vytiskněte proto jejich PDF znovu.
  replacedCards: 'Nahrazuje to předchozí dotisk, ve kterém bylo navíc: {cards}.'
  reprintBoth: 'Pokud jste ho ještě nevytiskli, dotisknete všechno takto: {command}'
  printAll: Pokud jste ho ještě nevytiskli, vytiskněte úplné soubory PDF.
  followed: 'Jako při posledním sestavení: {flags}'

one-file:
  instructions: '{part}: návod'
  mixedLayouts: karty mají různá rozvržení, takže jedno nastavení tiskárny na všechny nestačí => zadejte jeden --layout, nebo vynechte --one-file
  plain: Strany {first} až {last} souboru {name} tiskněte na obyčejný papír.
  card: "Strany {first} až {last} souboru {name} tiskněte na tvrdý papír."

stale:
  file: '{name} už neodpovídá sadě => aktualizujte ho příkazem build --changed'
  reprint: dotisk {name} už neodpovídá sadě => netiskněte ho; smažte ho, nebo vytvořte nový
  oneFile: '{name} už neodpovídá sadě nebo samostatným PDF => sestavte ho znovu s --one-file, nebo ho smažte'
  sidesApart: ruby z {backs} by nesedly na líce z {fronts} => sestavte tuto stranu znovu se stejnými přepínači jako druhou a obě vytiskněte na nové listy

copies:
  tooMany: při počtu kopií {copies} vychází {count} karet, ale do jednoho PDF se jich vejde nejvýš {most} => sestavte méně kopií a tiskněte dvakrát

problems:
  error: chyba
  warning: varování
  tally: '{errors} {errors|chyba|chyby|chyb}, {warnings} varování'
  bug: v programu shapedeck nastala chyba ({reason}) => nahlaste ji prosím; podrobnosti ukáže SHAPEDECK_DEBUG=1

files:
  noDeck: v „{path}“ žádná sada není => zadejte složku s kartami, soubor karty, nebo vestavěnou sadu ({builtIn})
  notCardFile: toto není soubor karty => uložte ho jako {extensions}
  secondSettings: tento soubor se nenačítá, protože nastavení je i v {used} => ponechte jen jeden z nich
  settingsAsText: toto nastavení se nenačítá, protože název souboru končí na .txt => přejmenujte ho na deck.yaml
  outside: „{path}“ leží mimo sadu => zkopírujte ho do složky sady
  linkOut: "toto je odkaz, který vede ven ze sady, na „{target}“, a odtud se dál předávají jen karty a obrázky, které sada tiskne => má-li k sadě patřit, nahraďte odkaz kopií"
  absent: „{path}“ neexistuje => zkontrolujte název
  unreadable: „{path}“ nejde přečíst ({reason}) => ověřte, že je to soubor, který smíte otevřít
  diskFull: disk je plný, v „{path}“ se proto nic nezměnilo => uvolněte místo, nebo zvolte jiný disk pomocí --out
  readOnly: do „{path}“ nejde zapisovat, nic se proto nezměnilo => povolte zápis, nebo zvolte jinou složku pomocí --out
  locked: "soubor „{path}“ je zamčený, nic se proto nezměnilo => zavřete ho v programu, ve kterém je otevřený, a zkuste to znovu"
  unwritable: „{path}“ nejde zapsat ({reason}), nic se proto nezměnilo => zvolte jiné místo pomocí --out
  notPutBack: zápis selhal a „{path}“ se nepodařilo vrátit do původního stavu ({reason}) => zkuste to znovu; případný dřívější soubor zůstal v „{folder}“
  foreign: „{path}“ nevytvořil shapedeck => přesuňte ho, zvolte jiné --out, nebo ho nahraďte pomocí --force
  folderInTheWay: „{path}“ je složka => přesuňte ji, nebo zvolte jiné --out

new-deck:
  occupied: „{path}“ už obsahuje soubory => zadejte novou nebo prázdnou složku
  exists: „{path}“ už existuje, nic se proto nezapsalo => zadejte novou nebo prázdnou složku
  started: "Ve složce {path} vznikla nová sada, která má {count} {count|soubor|soubory|souborů}."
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

image:
  otherFormat: toto není obrázek SVG, PNG, JPEG, WebP, GIF ani AVIF => otevřete ho a uložte v jednom z těchto formátů
  heic: tato fotografie je ve formátu HEIC, který zde nelze přečíst => exportujte ji jako JPEG; iPhone fotí do JPEG, když zvolíte Nastavení, Fotoaparát, Formáty, Nejkompatibilnější
  tooHeavy: soubor s obrázkem je větší než {most} MiB => zmenšete obrázek, nebo ho uložte jako JPEG
  damaged: obrázek je poškozený nebo neobvykle uložený => otevřete ho a uložte znovu jako obyčejné PNG
  tooLarge: obrázek má více než {most} milionů pixelů => zmenšete ho; stačí šířka 500 pixelů
  blurred: ikona měří jen {pixels} px a vytiskne se rozmazaně => použijte takovou, která má aspoň {least}

reading:
  syntax: tohle nejde přečíst ({reason}) => zkontrolujte závorky, čárky, uvozovky a odsazení zde a o řádek výš
  unclosed: znak {mark} na tomto řádku není uzavřený => uzavřete ho, nebo dejte celý text do uvozovek
  hash: '{word} začíná znakem #, a bere se proto jako komentář => dejte hodnotu do uvozovek: "{word}"'
  cutText: "„{lost}“ se bere jako komentář a nevytiskne se => dejte celý text do uvozovek: {quoted}; jde-li o komentář, napište za # mezeru"
  colon: dvojtečka dělá z „{text}“ klíč s hodnotou => dejte celý text do uvozovek
  colonInBrackets: hodnota v závorkách obsahuje dvojtečku => napište před další klíč čárku, nebo dejte text s dvojtečkou do uvozovek
  leadingMark: text nemůže jen tak začínat znakem {mark} => dejte ho celý do jiných uvozovek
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
  commaInText: pokud jde o konec textu s čárkou, dejte ten text do uvozovek
  spaceAfterColon: za dvojtečku napište mezeru
  laterVersion: soubor má formát verze {version} a tento shapedeck čte nejvýš verzi {known} => aktualizujte shapedeck

wanted:
  number: číslo
  whole: celé číslo
  words: text
  oneWord: jen jednu z hodnot {words}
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
  margin: délku od 0 do {most} mm, nebo čtyři pro horní, pravý, dolní a levý okraj, např. 5,5,12,5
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

encoding:
  notStated: 'soubor není uložen v UTF-8 a sada neuvádí, jaké má kódování => uložte ho v UTF-8, nebo do deck.yaml přidejte řádek, se kterým je toto slovo napsáno správně: {choices}'
  choice: '"encoding: {encoding}" pro „{word}“'
  notAsStated: soubor není uložen v kódování {encoding}, takže „{word}“ nelze přečíst => uložte ho v UTF-8
  strayByte: soubor je text v Unicode, ale na tomto řádku má ve slově „{word}“ chybný bajt => napište to slovo znovu a soubor uložte v UTF-8
  zeros: soubor obsahuje nulové bajty, takže to buď není text, nebo je v UTF-16 bez značky pořadí bajtů => uložte ho jako text v UTF-8

yaml-editing:
  unsafe: soubor je zapsaný tak, že ho odsud nejde bezpečně změnit => upravte ho v textovém editoru

hints:
  didYouMean: nemá to být „{word}“?
  use: použijte {words}

language-file:
  badCode: „{code}“ není kód jazyka => použijte dvě nebo tři písmena, např. nl, uk nebo pt-br
  twice: stejný jazyk je i v {other} => jeden z obou souborů odstraňte
  notSection: pod „{key}“ mají být texty, každý na odsazeném řádku => porovnejte soubor s novým z příkazu translate
  notText: „{key}“ není jeden text => dejte celý text do dvojitých uvozovek
  unknown: text „{key}“ neexistuje, a proto se nepoužije => {hint}
  runAgain: odstraňte ho a aktuální texty doplňte příkazem translate
  brace: 'v „{key}“ je složená závorka bez páru => pište je jako v angličtině: {english}'
  strayHole: 'do „{key}“ nepatří {hole} => slova ve složených závorkách nechte jako v angličtině: {english}'
  lostHole: 'v „{key}“ chybí {hole} => doplňte to podle angličtiny: {english}'
  halves: '„{key}“ musí mít tolik šipek jako v angličtině => řiďte se vzorem: {english}'
  untranslated: "část textů zůstává anglicky ({count}/{total}) => přepište je; chybějící texty doplní příkaz translate"
  left: "{file}: nepřeložené texty: {count}/{total}."
  unknownLanguage: '--lang může být {known}, ne „{code}“ => jazyk do sady přidáte příkazem: shapedeck translate KÓD SADA'

translate:
  noDeck: 'jazyk lze přidat jen do vlastní sady => zadejte její složku, nebo ji založte: shapedeck init my-deck --from {game}'
  otherFile: v tomto souboru je něco jiného než jazyk => přesuňte ho, nebo zadejte jiný pomocí --out
  byHand: do tohoto souboru nešlo přidat nové texty => dejte každý oddíl i každý text na vlastní řádek
  wrote: Do {path} {count|přibyl|přibyly|přibylo} {count} {count|text|texty|textů}. Přeložte je a sestavte sadu s --lang {code}.
  complete: '{path} už má všechny texty.'
  intro: Přepište texty v uvozovkách. Co necháte být nebo smažete, zůstane jako dřív.
  holes: Každé {hole} ponechte beze změny, ve větě může stát kdekoli. **Hvězdičky** značí tučné písmo.
  plurals: V {plural} uveďte tvary, které má váš jazyk pro {numbers}.
  spellings: Oddíl končící na -spellings uvádí slova, která lze psát do karet a tabulek.

preview-words:
  preview: Živý náhled
  problems: Problémy
  noProblems: Bez problémů
  unfinished: Ještě není hotová
  unfinishedCount: '{count} {count|karta ještě není hotová|karty ještě nejsou hotové|karet ještě není hotových}'
  unfinishedHint: Vytiskne se, až bude hotová.
  stillNeeds: Co jí ještě chybí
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
  justSaved: Právě uloženo
  show: Přejít

preview:
  at: Náhled sady {deck} běží na {address}
  follows: Obnoví se po každém uložení. Ukončíte ho klávesami Ctrl+C.
  builtIn: 'Vestavěná sada se nemění: vlastní založí „shapedeck init“. Náhled ukončíte klávesami Ctrl+C.'
  gone: '{path} už neexistuje => vraťte sadu zpět, nebo spusťte náhled tam, kde je teď'
  noGallery: hra {game} nemá náhled => spusťte „shapedeck build“ a prohlédněte si PDF
  unwatched: některé soubory nejde sledovat ({reason}) => po uložení načtěte stránku znovu
  fairShare: "Graf ukazuje, na kolika kartách je která kombinace správnou odpovědí. Vyvážený počet je {least} až {most}, tedy v barevném pásu."

sheet:
  labelled: '{label}: {text}'
  number: "list {n}/{m}"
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
  noLegend: "díly části {part} vyplní celý list, a proto na něm chybí popisek a kontrolní úsečka => vejdou se, když zmenšíte --margin nebo --bleed"
  noMarks: "díly části {part} sahají až k okrajům, a proto u některých řezů chybějí rysky => vejdou se, když zmenšíte --margin"
  marksInMargin: značky pro Silhouette leží {inset} mm od kraje papíru, tedy v okraji => zadejte --margin nejvýš {most}, nebo jiné --marks

letter-faults:
  missing: "žádné písmo nemá {letters} v textu „{text}“ => přidejte do sady písmo TTF nebo OTF, které tato písmena má: ve studiu tlačítkem „Přidat písmo“, nebo v deck.yaml, například „fonts: [fonts/NotoSans.ttf]“"
  emoji: emoji {emoji} nelze vytisknout, takže se text „{text}“ vytiskne bez něj => smažte ho, nebo ho nahraďte slovy
  rightToLeft: text „{text}“ je psaný {script} a text zprava doleva zatím tisknout nelze => napište ho písmem, které se čte zleva doprava
  hebrew: hebrejským písmem
  arabic: arabským písmem
  otherScript: písmem, které se čte zprava doleva,

font-file:
  absent: v sadě není soubor s písmem „{file}“ => zkopírujte ho do sady a uveďte cestu k němu od složky sady
  unreadable: tento soubor není písmo, nebo je poškozený => stáhněte soubor TTF nebo OTF znovu
  tooLarge: toto písmo je větší než {most} MiB => použijte písmo jen pro jednu abecedu a v jednom řezu
  otherFormat: toto je webové písmo nebo kolekce písem => použijte soubor TTF nebo OTF s jediným písmem
  noOutlines: znaky tohoto písma nelze vložit do PDF, což se stává u barevných písem a proměnných souborů OTF => použijte obyčejný soubor TTF nebo OTF

fonts-panel:
  title: Písma pro další abecedy
  hint: Latinka a cyrilice jsou vestavěné. Chcete-li tisknout řecky, japonsky nebo v jiné abecedě, přidejte písmo TTF nebo OTF, které ji obsahuje.
  add: Přidat písmo
  remove: Odebrat písmo {font}

calibration:
  title: Srovnejte ruby s líci
  paperTooSmall: zkušební stránka potřebuje {side} × {side} mm uvnitř okrajů => použijte větší papír nebo menší --margin
  front: Vytiskněte obě stránky na jeden list stejně, jako budete tisknout karty. Pak list otočte a podržte ho proti oknu nebo lampě.
  offset: "**1. Posun.** Držte list touto stranou k sobě a najděte kříž, který prosvítá z druhé strany. Jeho středem procházejí dvě čáry. Sledujte je až k číslům a ta si poznamenejte. Počítají se i poloviny."
  rotate: "**2. Natočení.** Najděte čáru, která je nejlépe rovnoběžná s prosvítajícími linkami. U většiny tiskáren je to 0."
  keep: "**3.** Zadejte tato čísla v příkazu build, nebo je uložte do deck.yaml:"
  corrected: Tato stránka už je posunuta o {offset} a natočena o {rotate}. Odečtené hodnoty k nim přičtěte.

tiles:
  number: "díl {n}/{m}"
  glue: "Toto je díl {tile}. Sem přilepte díl {next}, až po tečkovanou čáru."

counts:
  pieces: '{count} {count|díl|díly|dílů}'
  sheets: '{count} {count|list|listy|listů}'

score:
  round: Kolo {n}
  inRound: 'kolo {n}: {what}'
  atStart: 'na začátku: {what}'
  wins: Vyhrává {player}!
  share: O výhru se dělí {players}!

impossible:
  after-end: hra už skončila => odstraňte toto kolo, nebo opravte některé dřívější
  unknown-player: „{player}“ nehraje => {hint}
  named-twice: jméno {player} je uvedeno dvakrát => jedno odstraňte

log:
  notALog: toto není záznam hry => zadejte soubor s klíči „game“, „players“ a „rounds“
  players: tato hra je pro {least} až {most} hráčů, ne pro {count} => některé přidejte nebo odeberte
  oneKind: kolo musí mít právě jeden z klíčů {keys} => ponechte ten, který se hrál
  tooLong: záznam má více než {most} kol => do jednoho záznamu patří jedna hra

play-page:
  title: Hrát
  noScript: Tato stránka potřebuje JavaScript. Pokud telefon ukazuje jen náhled souboru, otevřete ho v prohlížeči, nebo spusťte „shapedeck play --serve“.

play-command:
  paperOnly: hru sady {deck} nelze hrát na obrazovce => zadejte sadu jiné hry

play:
  wall: Na tabuli
  wallHint: Pro třídu, na velké obrazovce
  goOn: Dohrát
  cannotGoOn: "Sada se změnila, takže v poslední hře nejde pokračovat."
  waitingAsk: "Jedna hra s body ještě není dohraná"
  howManyPlayers: Kolik vás hraje?
  sound: Zvuk
  settings: Nastavení
  timeLimit: Čas na odpověď
  noLimit: Bez limitu
  seconds: '{seconds} s'
  leave: Odejít ze hry
  leaveAsk: Odejít ze hry?
  stay: Hrát dál
  example: Tohle je ukázka.
  progress: "Kolo {n}/{count}"
  yes: "Ano!"
  rightAnswer: správná odpověď
  yourPick: tvoje volba
  next: Dál
  back: Zpět
  show: Ukázat odpověď
  fullScreen: Celá obrazovka
  teams: Týmy
  howManyTeams: Kolik týmů?
  givePoint: '{team}: {points}. Přidat bod'
  takePoint: '{team}: ubrat bod'
  finish: Ukončit hru a ukázat vítěze
  wellDone: Výborně!
  perfect: Všechno správně!
  result: "Správně: {right}/{count}"
  missedAgain: "Zkusit znovu, co se nepovedlo"
  more: "Ještě jednu hru"
  again: Hrát znovu
  menu: Nabídka

mascots:
  tiger: Tygr
  frog: Žába
  octopus: Chobotnice
  bear: Medvěd

shapes-play:
  alone: Pro jednoho
  aloneHint: Deset obrázků pro jedno dítě
  together: Společně
  togetherHint: Všichni naráz u jedné obrazovky
  colours: Barvy
  plain: Obyčejné
  withPatterns: S výplněmi
  difficulties: Jen tyto obtížnosti
  categories: Jen tyto kategorie
  pictures: Jen tyto obrázky
  chosen: "Vybrané obrázky: {count}/{all}"
  useAll: "Použít všechny"
  noneChosen: "Výběru v nastavení neodpovídá žádný obrázek."
  nonePlayable: V této sadě zatím není žádný obrázek, se kterým se dá hrát.
  skipProof: Přeskočit vysvětlení
  proofAgain: Ukázat vysvětlení znovu
  inBox: 'Obrázků v krabičce: {count}'
  gone: "mimo hru"
  heldBy: má ji {player}
  ready: Můžeme na další obrázek
  keys: 'Klávesy pro posun do strany, posun dolů a výběr karty:'

shapes-questions:
  perception: Kterého tvaru a které barvy je nejvíc?
  missing: Co na obrázku není?
  unique: Co je tam jen jednou?
  category: Kam obrázek patří?

shapes-proofs:
  perception: "Nejlepší je karta {choice} za {points} {points|bod|body|bodů}."
  missing: "Na obrázku chybí {choice}."
  unique: Jen jednou je tu {choice}.
  category: '{card} patří do skupiny {choice}.'
  fewerPoints: "Tvoje karta je za {points} {points|bod|body|bodů}."
  otherCount: "Tvoje volba je {choice}. Na obrázku {count|je takový|jsou takové|je takových} {count}."
  points: '{points} {points|bod|body|bodů}'

emotions-play:
  guess: Jaký je to pocit?
  guessHint: "Deset obličejů pro jedno dítě"
  act: "Předveď to"
  actHint: "Podávejte si jeden telefon"
  difficulty: Jak těžké to má být?
  nonePlayable: V této sadě zatím není žádná emoce, se kterou se dá hrát.
  whichFeeling: Jaký je to pocit?
  aFace: "Obličej."
  aPhoto: Fotografie.
  named: "{feeling}. „{exclamation}“"
  yourPick: "Tvoje volba: „{feeling}“."
  whoActs: "Kdo předvádí první? Tajně se podívej na svou kartu."
  passOn: "Předej telefon dál! Další hráč se tajně podívá na svou kartu."
  hold: Podrž a uvidíš svou kartu
  holdKey: nebo podrž mezerník
  ready: Můžeme? Řekni ta slova tak, aby byl pocit poznat.
  startActing: "Začít předvádět"
  whichActed: "Předveď to! Ostatní vyberou obličej."
  lookAgain: Znovu se podívat na kartu

emotions-play-difficulties:
  pictures: S obrázky
  names: Jen názvy
  alike: "Podobné pocity"

score-page:
  title: Počítadlo bodů
  noScript: Tato stránka potřebuje JavaScript. Pokud telefon ukazuje jen náhled souboru, otevřete ho v prohlížeči, nebo spusťte „shapedeck tally --serve“.

browser:
  tooOld: "Tento prohlížeč je pro tuto stránku příliš starý. Aktualizujte ho, nebo použijte jiný: Chrome nebo Edge {chrome}, Safari nebo iOS {safari}, Firefox {firefox}, případně novější."

score-command:
  player: hráč
  oneFile: score zpracuje jeden záznam => zadejte jeho soubor, nebo hromádky za --final
  unscored: ve hře sady {deck} se body nepočítají => zadejte sadu jiné hry

credit:
  author: "Autor: {author}"
  licence: "Licence: {licence}"

deck-zip:
  damaged: toto není zip, nebo je poškozený => znovu ho stáhněte nebo zabalte
  tooLarge: sada má více než {most} MiB => vynechte, co nejsou karty, nebo ji rozdělte na dvě
  outside: zip obsahuje soubor „{path}“, který by ležel mimo sadu => zabalte znovu jen složku sady
  locked: tento zip je chráněný heslem => zabalte sadu znovu bez hesla
  innerZip: v tomto zipu je další zip, „{path}“ => rozbalte ho a otevřete ten vnitřní
  several: "tento zip obsahuje {count} {count|sadu|sady|sad} => zabalte jen jednu"
  garbled: zip neuvádí, jaká písmena jsou v názvu „{path}“ => přejmenujte soubor jen písmeny a až z a sadu zabalte znovu
  noDeck: v tomto zipu žádná sada není => zabalte jednu složku, ve které je deck.yaml nebo složka cards

share:
  onlyPreview: V tomto souboru je hra, kterou náhled neumí zobrazit. Otevřete ho v prohlížeči s JavaScriptem, nebo požádejte odesílatele o odkaz.
  share: Sdílet
  title: Sdílet sadu {deck}
  packing: Sada se balí…
  cannot: Tuto sadu zatím nelze sdílet.
  onlyPrinted: Sdílí se jen to, co se tiskne. Komentáře, původní kresby a nepoužité soubory zůstanou u vás.
  photos: Obsahuje {count} {count|fotku|fotky|fotek} bez údajů o místě, datu a fotoaparátu. Ověřte si, že lidé na snímcích se sdílením souhlasí.
  artists: "Uvádí, kdo karty nakreslil: {names}."
  fonts: "Obsahuje vaše písma, jejichž licence musí dovolovat další šíření: {names}."
  leftOut: "Tyto karty nejsou hotové nebo se netisknou, a proto se vynechají: {names}."
  file: Jako soubor
  fileHint: "Otevře se v prohlížeči i bez internetu. Můžete v něm hrát, tisknout, počítat body nebo si udělat kopii. Má {size} MB."
  sendFile: Poslat soubor
  downloadFile: Stáhnout soubor
  link: Jako odkaz
  linkHint: Sada je přímo v odkazu a neukládá se na žádný server.
  siteLinkHint: "Sada je zveřejněná na tomto webu a odkaz ji tam otevře."
  longLink: "Tento odkaz je dlouhý, má {count} {count|znak|znaky|znaků}. Některé chatovací aplikace odkaz zhruba po {most} znacích uříznou, takže soubor je jistější."
  noLink: Tato sada se do odkazu nevejde. Pošlete soubor.
  sendLink: Poslat odkaz
  copyLink: Zkopírovat odkaz
  copied: Odkaz je zkopírovaný.
  copyByHand: Odkaz je označený. Zkopírujte ho z pole.
  qrCode: Odkaz jako QR kód
  received: Sdíleno s vámi
  receivedHint: Tuto sadu s vámi někdo sdílí. Chcete-li ji měnit nebo si ji nechat v tomto prohlížeči, udělejte si kopii.
  notOpened: Tuto sadu nelze otevřít

share-faults:
  cut: odkaz nedorazil celý, takže část sady chybí => požádejte odesílatele o soubor, nebo o odkaz e-mailem
  damaged: tato sdílená sada je poškozená => požádejte odesílatele, ať ji pošle znovu
  newer: tato sada pochází z novější verze shapedeck => otevřete ji v novějším studiu, nebo požádejte odesílatele o soubor
  noDeck: v tomto souboru žádná sada není => vyberte zip se sadou nebo soubor vytvořený tlačítkem Sdílet
  nothingFinished: žádná karta není hotová, takže není co sdílet => nejdřív nějakou kartu dokončete
  otherGame: sadu hry {game} takto sdílet nelze => pošlete její soubory

studio-command:
  title: studio shapedeck
  noScript: Studio potřebuje JavaScript.
  at: Studio běží na {address}
  savesToFolder: Změny se ukládají do {path}. Ukončíte ho klávesami Ctrl+C.
  savesToBrowser: Vaše sady se ukládají v prohlížeči. Ukončíte ho klávesami Ctrl+C.
  file: Otevřete ho v prohlížeči a vytiskněte si hru nebo nakreslete sadu. Internet není potřeba.
  sharedFile: "Otevře se v prohlížeči rovnou na této sadě: lze ji hrát, tisknout, počítat body nebo si udělat kopii. Síť není potřeba."
  notDeckFile: '{path} do sady nepatří, nebo k němu vede odkaz ven ze sady => upravte ho v jiném programu'

assembly:
  cut: "**Vystřihněte**"
  fold: '**Narýhujte** podle pravítka a **přehněte** potiskem ven'
  glue: "**Přilepte** chlopeň zevnitř k hraně, která má stejné písmeno"

booklet:
  rulebook: pravidla
  playerAid: "přehled pravidel"
  houseRule: Domácí pravidlo
  houseRuleKey: "Takto označujeme to, co jsme k pravidlům přidali sami. Klidně si to upravte po svém."
  absent: '**Ke hře patří i části, které v tomto výtisku nejsou:** {parts}.'
  page: "strana {n}/{m}"

start-here:
  title: Začněte zde
  print: Vytiskněte tyto soubory
  make: Pak postupujte takto
  need: "Budete potřebovat **{card} {card|list|listy|listů} tvrdého papíru** (160\_g/m²) a **{plain} {plain|list|listy|listů} obyčejného papíru** ({paper}), nůžky, pravítko a lepidlo."
  needNoGlue: "Budete potřebovat **{card} {card|list|listy|listů} tvrdého papíru** (160\_g/m²) a **{plain} {plain|list|listy|listů} obyčejného papíru** ({paper}), nůžky a pravítko."
  needPlain: Budete potřebovat **{plain} {plain|list|listy|listů} obyčejného papíru** ({paper}).
  alsoNeed: "Připravte si také {supplies}."
  actualSizeNoBar: "Tiskněte na **100\_%** („skutečná velikost“) a nikdy nevolte „přizpůsobit stránce“."
  actualSize: "Tiskněte na **100\_%** („skutečná velikost“) a nikdy nevolte „přizpůsobit stránce“. Kontrolní úsečka na okraji každého listu musí měřit 50\_mm."
  card: "tvrdý papír"
  plain: obyčejný papír
  bothSides: 'oboustranně: {flip}'
  inside: Co je v tomto souboru
  nothing: Zatím není co tisknout.
  page: strana {n}
  pages: strany {first}–{last}
  plainPages: "Na obyčejný papír vytiskněte: **{pages}**."
  cardPages: "Na tvrdý papír vytiskněte: **{pages}**."
  allBothSides: 'Nastavte **oboustranný tisk: {flip}.** Ostatní listy zůstanou díky prázdným stranám jednostranné.'
  allOneSided: Nastavte **jednostranný tisk**.
  instructions: 'návod: strana {n}'
  copies: "Toto jsou karty pro **{count} {count|hru|hry|her},** jedna sada po druhé. Ostatní díly vytiskněte zvlášť pro každý stůl, který je potřebuje."
  twice: každou stranu zvlášť
  lastFirst: 'ruby: od posledního listu'
  outdated: "**Soubor je zastaralý, před tiskem ho vytvořte znovu.**"
  noBacks: '**Ruby karet tu zatím nejsou.** Vytvořte je se stejným nastavením jako líce.'
  noFronts: '**Líce karet tu zatím nejsou.** Vytvořte je se stejným nastavením jako ruby.'
  feedTwice: "**Listy s kartami projdou tiskárnou dvakrát.** Vytiskněte líce, vraťte tytéž listy do tiskárny tak, aby se tisklo na čistou stranu ({flip}), a vytiskněte ruby. Na obou stranách listu musí být stejné číslo."
  lineUp: "**Ověřte, že ruby sedí na líce:** vytiskněte jeden list karet a podržte ho proti světlu. Jsou-li posunuté, otevřete ve studiu Tisk, pak Další a zvolte **Srovnat ruby s líci.** S volbou **Jednostranně, přeložit a slepit** sedí ruby vždy."
  lineUpByCommand: "**Ověřte, že ruby sedí na líce:** vytiskněte jeden list karet a podržte ho proti světlu. Jsou-li posunuté, srovnejte je příkazem **shapedeck calibrate.** Nebo hru vytvořte znovu s **--layout fold:** karty se pak překládají a slepují a ruby sedí vždy."
  fold: Každý list karet přeložte podle čárkované čáry potiskem ven. Slepte ho po celé ploše a před stříháním nechte zaschnout pod knihou.
  unfolded: Před řezáním na plotru listy nepřekládejte. Potom slepte každý líc s rubem, který ležel naproti.
  single: "Za každým lícem následuje jeho rub. Při stříhání je nechávejte pohromadě a potom je vložte do obalů nebo slepte zády k sobě."

taster:
  title: ochutnávka
  subtitle: "Ochutnávka hotová za pět minut"
  ready: Příprava
  round: Průběh kola

cutting:
  cuts: "Na karty stačí **{cuts} {cuts|rovný řez|rovné řezy|rovných řezů}.**"
  pieces: "Podél obrysu vystřihnete **{pieces} {pieces|díl|díly|dílů}.**"
  cutsAndPieces: "Na karty stačí **{cuts} {cuts|rovný řez|rovné řezy|rovných řezů}** a podél obrysu vystřihnete ještě **{pieces} {pieces|díl|díly|dílů}.**"
  corners: "**Vystřihněte karty** podle krátkých rysek v rozích. Nejdřív odstřihněte okraje a pak list rozstříhejte na pruhy."
  edges: "**Vystřihněte karty.** Rysky jsou jen na okrajích listu, a proto je nejdřív spojte měkkou tužkou podle pravítka."
  lines: "**Vystřihněte karty** podle tenkých čar. Nejdřív odstřihněte okraje a pak list rozstříhejte na pruhy."
  none: "**Vystřihněte karty.** Na listech nejsou žádné rysky, takže si karty odměřte, nebo použijte řezací plotr."
  silhouette: "**Každý list řežte podle jeho vlastního řezacího souboru.** V programu Silhouette Studio nastavte registračním značkám délku {length} mm, tloušťku {thickness} mm a odsazení {inset} mm."

box:
  part: krabička
  title: Složte krabičku
  note: "Krabička pojme {count} {count|kartu|karty|karet} o tloušťce {thickness} mm. Budete potřebovat tvrdý papír, nůžky, lepidlo, pravítko a vypsanou propisku."

score-sheet:
  title: bodovací list
  name: jméno
  game: hra {n}

board:
  part: herní plán
  starred: "Jen pro Nadšence"

path-speech:
  green: "Přečtěte větu z karty."
  red: "Mluvte hatmatilkou, tedy vymyšlenou řečí."

special-rules:
  laundress: "Vraťte se o 3 domy zpět."
  letter-p: Odteď říkejte jen slova, která začínají na P.
  letter-k: Odteď říkejte jen slova, která začínají na K.
  thirteen: "Je-li značka 13 volná, vezměte si ji. Hlasy pro vaši kartu se vám pak odečítají."

tuck-box:
  players: '{least}–{most} hráčů'
  time: 60 minut
  blurb: "Řekněte obyčejnou větu s radostí, vztekem nebo hrůzou. Poznají ostatní, co cítíte? Předvádějte, čtěte ve tvářích a vystoupejte na věž jako první!"
  twoBoxes: Složte obě krabičky
  tooDeep: "karet je {count}, ale obě krabičky jich pojmou jen {held} => vytiskněte box.pdf {copies}krát"

tuck-contents:
  cards: '{count} {count|karta|karty|karet}'
  emotions: Karty emocí
  phrases: Karty s větami

tuck-steps:
  cut: "Vystřihněte **krabičku** a nastřihněte ji mezi klopami. Všechny čárkované čáry narýhujte a přehněte."
  tube: "Složte stěny do **tunelu** a chlopeň **A** přilepte zevnitř k zadní stěně. Spoj zevnitř přitlačte pravítkem."
  base: "Na **dně** zahněte obě malé klopy a potřete je lepidlem. Přiklopte na ně tu polovinu dna, která má chlopeň **B**."
  seam: "Chlopeň **B** potřete lepidlem a přiklopte na ni druhou polovinu dna. Krabičku postavte a dno zevnitř přitlačte."
  fill: Až lepidlo zaschne, **vložte karty**. Na ně položte naplocho **figurky** a nízké hromádky **žetonů**.
  close: "Zahněte malé klopy a **zasuňte víčko**. Tady už nic nelepte."

card-words:
  emotionCards: karty emocí
  phraseCards: karty s větami
  phrase: Věta
  singable: Dá se zpívat
  joker: "žolík"

action-rules:
  clap: |-
    **Všichni plácněte na tuto kartu!**
    Kdo plácne poslední, nosí až do konce příštího kola sponku ve vlasech.
  gesture: |-
    **Zopakujte gesto, které při zahájení udělal soused po levici.**
    Kdo to nesvede, nosí až do konce příštího kola sponku ve vlasech.
  word: |-
    **Jmenujte po řadě emoce, vždy novou a do 3 vteřin.**
    Kdo to jako první nesvede, nosí až do konce příštího kola sponku ve vlasech.
  colour-joker: |-
    **Herec předvede libovolnou emoci.**
    Pak se tato karta vyloží, hlasuje se a boduje jako obvykle.
  black-joker: |-
    **Herec nedá najevo vůbec žádnou emoci.**
    Pak se tato karta vyloží, hlasuje se a boduje jako obvykle.

opening-rules:
  coolness: |-
    Každý řekne stejnou větu **co nejvíc frajersky** a přidá gesto. Pak hlasujte!
    Před další hrou kartu otočte.
  silliness: |-
    Každý řekne stejnou větu **co nejztřeštěněji** a přidá gesto. Pak hlasujte!
    Před další hrou kartu otočte.

text-roles:
  name: název
  exclamation: zvolání
  phrase: věta

fitting:
  tooLong: '{role} „{text}“ se na kartu nevejde v čitelné velikosti => má {count} {count|znak|znaky|znaků} a místo je asi na {most}: zkraťte text, nebo v deck.yaml nastavte větší card'
  noRoom: karta je tak malá, že {role} „{text}“ nepůjde přečíst => v deck.yaml nastavte větší card

emotions-deck:
  noPhoto: "v sadě není fotografie „{file}“ => zkontrolujte název a uveďte cestu od složky sady, například photos/happy.jpg"
  smallPhoto: "fotografie má na šířku jen {pixels} px, takže se vytiskne rozmazaně => použijte takovou, která má na šířku {best} px"
  noFace: tato emoce nemá obličej ani fotografii => přidejte "face" s částmi obličeje, nebo "photo" se souborem obrázku
  repeatedName: název „{name}“ už je použit na řádku {line} => jednu z emocí přejmenujte
  reservedName: „{name}“ je id minihry nebo žolíka => dejte této emoci jiné id nebo název
  repeatedPhrase: tato věta už je na řádku {line} => jednu změňte nebo odstraňte
  splitRhyme: "tato říkanka se vytiskne na {count} {count|řádek|řádky|řádků}, protože v hranatých závorkách každá čárka začíná nový, například za „{after}“ => dejte každý verš do uvozovek, nebo na samostatný řádek za „- “"
  splitPhrase: "„{text}“ se vytiskne jako dvě věty, protože v hranatých závorkách každá čárka začíná novou => dejte každou větu do uvozovek, nebo na samostatný řádek za „- “"
  sameFace: „{name}“ má stejnou tvář jako emoce na řádku {line} => změňte některou její část
  tooFew: karet je {cards}, na {players} × {hand} {hand|kartu|karty|karet} do ruky to nestačí => přidejte ještě {more} {more|emoci|emoce|emocí}
  fewPlayers: karet je {cards}, což stačí pro {seated} {seated|hráče|hráče|hráčů}, ale ne pro {players} => pro {players} {players|hráče|hráče|hráčů} přidejte {more} {more|emoci|emoce|emocí}
  mode: styl
  repeatedHouse: dům {house} je i na řádku {line} => nechte mu jen jeden styl
  noHouse: dům „{house}“ neexistuje => použijte číslo od 1 do 20
  specialHouse: dům {house} je zvláštní ({special}) a nemůže mít styl => přesuňte styl na jiný dům
  otherFamily: jinou rodinu než vlastní
  listOfEmotions: soubor není seznam emocí => každou emoci začněte „- name:“
  tooFewForTaster: ochutnávka potřebuje {least} emocí, ale má jen {count} => přidejte nebo vyberte další

emotions-check:
  family: rodina
  strength: síla {n}
  blends: směsi
  phrases: 'vět v jazyce {lang}: {count}, z toho rýmovaných {rhymes}'
  summary: '{count} {count|emoce|emoce|emocí}: {tally}'

flash-card:
  part: výukové kartičky
  signs: Podle čeho to poznáš?

feeling-signs:
  brows-up: Obočí se trochu zvedá.
  brows-high: Obočí je zvednuté vysoko.
  brows-slant: Obočí dělá stříšku.
  brows-up-together: Obočí je zvednuté a stažené k sobě.
  brows-down: Obočí je stažené dolů.
  brows-together: "Obočí je svraštělé."
  one-brow-up: Jedno obočí je zvednuté.
  eyes-smile: Oči se smějí.
  eyes-shine: Oči jsou velké a lesknou se.
  one-eye-winks: Jedno oko mrká.
  eyes-wide: Oči jsou dokořán.
  eyes-heavy: Víčka jsou těžká.
  eyes-shut: Oči jsou zavřené.
  eyes-glare: Oči se dívají upřeně.
  eyes-narrow: Oči jsou přimhouřené.
  eyes-squeezed: "Oči jsou pevně zavřené."
  look-aside: Oči se dívají stranou.
  look-up: Oči se dívají nahoru.
  look-down: Oči se dívají dolů.
  look-crossed: Oči se dívají na nos.
  blushing: Tváře se červenají.
  tears: Tečou slzy.
  sweating: Čelo se potí.
  nose-wrinkled: Nos je nakrčený.
  smile: Pusa se usmívá.
  small-smile: Pusa se trochu usmívá.
  big-smile: "V širokém úsměvu jsou vidět zuby."
  half-smile: Usmívá se jen jeden koutek.
  licking: Jazyk olizuje rty.
  mouth-round: Pusa je kulatá jako O.
  mouth-wide: Pusa je dokořán.
  mouth-ajar: Pusa je pootevřená.
  mouth-down: "Koutky úst míří dolů."
  mouth-crooked: Pusa je nakřivo.
  pout: Rty jsou našpulené.
  lips-tremble: Rty se chvějí.
  lips-pressed: Rty jsou stisknuté.
  lip-curled: Horní ret je ohrnutý.
  teeth-chatter: Zuby drkotají.
  teeth-clenched: Zuby jsou zaťaté.
  tongue-out: Jazyk je vyplazený.
  yawn: Pusa zívá.
  cheeks-puffed: Tváře jsou nafouknuté.
  waving: Ruka mává.
  thumb-up: Palec ukazuje nahoru.
  thumb-down: Palec ukazuje dolů.
  arms-up: Ruce letí nahoru.
  hands-spread: Dlaně jsou otevřené.
  hands-on-cheeks: Ruce jsou na tvářích.
  hand-over-mouth: Ruka zakrývá pusu.
  hands-on-head: "Ruce drží hlavu."
  fist: Ruka je zaťatá v pěst.
  fists: Ruce jsou zaťaté v pěst.
  hands-on-hips: Ruce jsou v bok.
  arms-crossed: Ruce jsou založené.
  pointing: Prst na něco ukazuje.
  finger-up: Prst je zdvižený.
  pushing-away: Ruka něco odstrkuje.
  holding-nose: Prsty drží nos.
  shielding: "Ruce jsou zvednuté jako štít."
  hands-under-chin: Ruce jsou pod bradou.
  rubbing-eyes: "Pěst mne oko."
  head-on-hand: Ruka podpírá hlavu.
  hand-on-heart: Ruka leží na srdci.
  hands-together: Ruce jsou u sebe.
  finger-on-chin: Prst se dotýká brady.
  hands-on-tummy: "Ruce drží bříško."
  hand-on-forehead: Ruka je na čele.
  scratching-head: "Ruka drbe hlavu."
  hugging: Ruce objímají tělo.
  biting-nails: Prsty jsou u pusy.
  hiding-face: Ruka zakrývá obličej.
  covering-ears: Ruce zakrývají uši.
  thumbs-in-ears: "Ruce se třepetají u uší."
  flexing: Paže ukazuje svaly.
  stretching: Paže se protahuje.
  fidgeting: "Prsty jsou neklidné."
  leaning-forward: Tělo se naklání dopředu.
  leaning-back: Tělo uhýbá dozadu.
  shoulders-up: Hlava se schovává mezi ramena.
  shoulders-down: Ramena jsou svěšená.
  chin-up: Hlava je vztyčená.
  turning-away: Hlava se odvrací.

emotion-worksheets:
  part: pracovní listy
  pupil: "Jméno:"
  chart: Jak se dnes cítím?
  chartTask: Ukaž na obličej. Každý pocit je v pořádku.
  match: Obličeje a slova {n}
  matchTask: "**Spoj čarou** každý obličej se správným slovem."
  finish: Dokresli obličeje
  finishTask: "**Nakresli** obočí, oči a pusu tak, aby bylo poznat, jak se kdo cítí."
  answers: Řešení

emotion-lessons:
  title: Výukové kartičky a pracovní listy
  emotions: Emoce
  all: Všechny emoce
  choose: Použít {count} {count|emoci|emoce|emocí}

emotion-photo:
  heading: Fotografie
  about: "Fotografie nahradí kreslený obličej. Zůstane ve vaší sadě v tomto zařízení a nikam se neodesílá."
  choose: Vybrat fotku
  take: Vyfotit
  recrop: Oříznout
  remove: Odebrat fotku
  crop: Oříznutí fotky
  drag: "Posouvejte fotku tažením nebo šipkami, dokud obličej nevyplní rámeček."
  zoom: Přiblížení
  use: Použít tuto fotku
  shoot: Vyfotit teď
  noCamera: Fotoaparát nelze použít. Povolte ho v prohlížeči, nebo vyberte hotovou fotku.

flash-cards:
  instead: '{hint}, nebo si hotové emoce vytiskněte jako výukové kartičky (ve studiu na obrazovce tisku nebo příkazem build --parts flash-cards)'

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
  note: "Budete potřebovat tvrdý papír, nůžky, lepidlo, lepicí pásku, 7 kancelářských sponek, děrovačku a asi 150 cm provázku."

prop-steps:
  figure: "Vystřihněte **figurky**. Na rub každé přilepte páskou sponku tak, aby její **konec se dvěma oblouky** vyčníval u obrázku. Figurku přeložte a slepte."
  clip: "Figurku natočte podle potřeby a připněte ji na **kterýkoli okraj plánu**. Když už na vašem domě nějaká stojí, **připněte svou figurku k ní**."
  holes: "Vystřihněte **masku** a otvory pro oči. Otvory ať nastřihne dospělý. **Nos** obstřihněte, ale po čárkované čáře nestříhejte."
  strings: "Obě boční klopy přilepte na rub a přelepte je páskou. **Udělejte dírky** a do každé uvažte provázek."
  ribbon: "Vystřihněte **stuhu**, udělejte do ní dírku a uvažte poutko z provázku. Každý vítěz se **podepíše na jeden řádek** a nechá si stuhu do příští hry."
  marker: Vystřihněte černou **značku 13**, přeložte ji napůl a slepte.

emotions-sheet:
  rounds: "V každém kole zakroužkujte herce. Nad lomítko pište hráčovy body a pod lomítko dům, na kterém stojí."
  scoring: "**Herec** má bod za každý správný hlas. **Ostatní** mají bod za uhodnutí a bod za každý hlas pro svou kartu."
  path: cesta
  opening: "hlasy při zahájení"
  letter: písmeno, značka

emotions-rulebook:
  tagline: Zahraj, uhodni, prožij!
  intro: "Umíte říct „už se vaří voda“ nadšeně? Nebo závistivě? A co třeba při dřepech? Jeden hráč předvede emoci, ostatní k jeho kartě přimíchají podobné a pak hádají, která je ta pravá. Kdo dobře předvádí, hádá a blafuje, stoupá městem od domu k domu. **Vyhrává ten, kdo se první dostane na vrchol věže.**"
  modes-explained: "Na některých domech je symbol. Označuje **styl,** tedy legrační způsob, jakým musíte předvádět, dokud tam stojíte, například zpěvem."
  length: "Hra trvá **asi hodinu** a nejlépe se hraje v šesti nebo v sedmi."
  players: "Hra je pro {least} až {most} hráčů zhruba od 8 let. Mladší děti se mohou přidat, když jim karty někdo přečte."
  pieces-heading: Obsah hry
  piece-emotions: "**{count} {count|karta|karty|karet} emocí** s výrazy, které můžete napodobit"
  piece-actions: "**3 minihry a 2 žolíci** k zamíchání mezi emoce"
  piece-clap: "**Minihra Plácnutí,** která se míchá mezi emoce"
  piece-phrases: "**{count} {count|karta|karty|karet} s větami** a říkankami pro každou náladu"
  piece-coolness: '**Karta {coolness} / {silliness}** pro zahájení'
  piece-sets: "**{most} sad pro hráče,** v každé figurka a žetony 1 až {most}"
  piece-board: '**Herní plán** se stojánkem'
  piece-flat-board: '**Herní plán,** který leží na stole'
  piece-mask-alone: "**Maska** pro stejnojmenný styl"
  piece-mask: '**Maska** a černá **značka 13**'
  piece-ribbon: Putovní **stuha pro vítěze**
  levels-heading: Vyberte si úroveň
  novice-rule: "Všichni jdou **zelenou cestou.** Domy s hvězdičkou, s písmenem nebo s třináctkou berte jako obyčejné. Z miniher si nechte jen Plácnutí, zbylé dvě a oba žolíky vyřaďte."
  novice-kit-rule: "Všichni jdou **zelenou cestou.** Domy s hvězdičkou, s písmenem nebo s třináctkou berte jako obyčejné. Jedinou minihrou je Plácnutí."
  novice-pages: '**Stačí vám strany 1 až {last}.**'
  enthusiast-rule: Hraje se na **obou cestách,** se všemi styly, minihrami, žolíky i zvláštními domy.
  enthusiast-unprinted: "Díly a pravidla pro tuto úroveň v sadě pro Začátečníky nejsou."
  enthusiast-house: "Každý si vybere jednu cestu na celou hru."
  setup-heading: Příprava
  setup-gadgets: "**Odložte telefony.**"
  setup-board: '**Postavte plán** tak, aby na něj všichni viděli. Zelená i červená cesta vedou od svého STARTU do společného cíle na vrcholu věže.'
  setup-flat-board: '**Položte plán** tak, aby na něj všichni viděli. Zelená i červená cesta vedou od svého STARTU do společného cíle na vrcholu věže.'
  setup-sets: "**Každý si vezme figurku,** která se připíná na okraj plánu, a k ní tolik žetonů, kolik je hráčů. V pěti tedy hrajete s žetony 1 až 5."
  setup-deal: "**Zamíchejte karty emocí** s minihrami a žolíky své úrovně a rozdejte **každému {hand} {hand|kartu|karty|karet}.** Zbytek tvoří balíček. Vedle něj položte lícem dolů karty s větami."
  setup-end: "Karty budete vykládat do řady a hlasovat pro ně podle pořadí. **Hned se domluvte, na kterém konci** řady bude číslo 1."
  setup-trial: "Hrajete poprvé? Zahrajte si nejdřív **zkušební kolo** jako Začátečníci."
  setup-house: "Jeden telefon si můžete nechat na počítání bodů. START má číslo {start}, domy mají čísla 1 až {houses} a cíl je {tower}."
  opening-heading: 'Zahájení: kdo začne?'
  opening-row: "**Položte figurky do řady.** Místo v řadě určuje, jaké číslo má kdo při hlasování."
  opening-say: "**Otočte jednu kartu s větou** a vedle ní položte kartu {coolness}. V libovolném pořadí pak každý řekne tuto větu **co nejvíc frajersky a přidá k ní gesto.** Gesta si zapamatujte. V příští hře otočte kartu na stranu {silliness} a mluvte co nejztřeštěněji."
  opening-vote: "**Všichni naráz ukážou žeton** s číslem toho, kdo byl nejlepší. Hráč, který dostal nejvíc hlasů, jde na START a bude předvádět první. Při shodě si střihněte nebo si dejte páku. Na START jde také každý, kdo dostal **aspoň {votes} hlasy.**"
  opening-off: "Ostatní zatím hrají a hlasují, i když stojí **mimo plán.** Jakmile poprvé získají body, postoupí jen na START, ať je těch bodů kolik chce."
  opening-director: Hraje s vámi umělecký šéf divadla? Pak samozřejmě začíná on.
  opening-house: "Původní pravidla vyžadují víc než {votes} hlasy, nám stačí i přesně {votes}. Nikdo nehlasuje sám pro sebe. První herec jde na START vždy, ale kdo s ním při shodě prohrál, potřebuje {votes} hlasy jako každý jiný. Hráči mimo plán předvádějí, když na ně přijde řada, a nemají žádný styl."
  opening-leads: "na START, začíná"
  opening-out: mimo plán
  round-heading: Průběh kola
  round-intro: "Jeden hráč je **herec** a předvádí. Všichni ostatní hádají a blafují."
  flow-draw: "**Losování.** Každý má v ruce {hand} {hand|kartu|karty|karet}. Soused herci naslepo jednu vytáhne. Podívat se na ni smí jen herec."
  flow-ask: Minihra?
  flow-yes: ano
  flow-no: ne
  flow-mini: "**Zahrajte ji** podle textu na kartě. Herec získá v každém případě 1 bod a kolo končí."
  flow-act: "**Předvádění.** Herec vyjádří emoci hlasem, tváří i tělem. Na zelené cestě přečte vrchní kartu s větou, na červené mluví hatmatilkou. Má-li jeho dům nějaký styl, předvádí v tomto stylu. Všichni mu zatleskají!"
  flow-add: "**Přidání karet.** Herec položí svou kartu lícem dolů. Každý další hráč k ní lícem dolů přidá tu ze svých karet, která se k předvedené emoci hodí nejlépe. Herec karty zamíchá a s kamennou tváří je jednu po druhé vyloží do řady."
  flow-vote: "**Hlasování.** Všichni kromě herce naráz ukážou žeton s číslem karty, kterou podle nich herec předváděl. Pro vlastní kartu hlasovat nesmíte!"
  flow-score: "**Bodování.** Začněte u herce a pokračujte po směru hodinových ručiček. Herec získá bod za každý správný hlas. Ostatní získají bod, když uhodli, a bod za každý hlas pro kartu, kterou přidali. Za každý bod postupte o jeden dům. Pokud tam už stojí jiná figurka, připněte tu svou k ní."
  flow-refill: "**Dobírání.** Doberte si z balíčku do {hand} {hand|karty|karet|karet}. Odehrané karty do něj můžete zamíchat zpět. Dalším hercem bude hráč po hercově levici."
  aside-babble: '**Hatmatilka** je řeč, kterou si vymyslíte. Může znít jako skutečný jazyk.'
  aside-mini: "**Jako svou kartu smíte přidat i minihru.** Až se v řadě objeví, zahrajte ji a teprve pak hlasujte. Karta zůstává na svém místě."
  winning-heading: Kdo vyhraje
  winning-rule: "Vyhrává ten, **kdo první dojde do cíle,** a až do příští hry nosí stuhu. Do cíle se nemusíte trefit přesně."
  winning-host: "Co tato pravidla neřeší, to rozhodne ten, kdo hru přinesl."
  winning-house: "Dojde-li v jednom kole do cíle víc hráčů, vyhrává ten, na koho při bodování (krok 5) přijde řada dřív. I ostatní posunou své figurky, nejdál však do cíle."
  card-heading: "Karta emoce"
  card-face: "**Název a tvář** ukazují, co máte předvést. Pokud vám to pomůže, výraz napodobte."
  card-bubble: "**Bublina** vám pomůže vžít se do nálady. Její text si říkejte jen v duchu, jinak svou kartu prozradíte."
  card-bars: "**Čárky** ukazují, jak je emoce silná: jedna znamená mírnou, tři silnou. Právě tak silně ji předveďte. Na body čárky nemají vliv."
  card-family: "**Slovo vedle čárek** říká, do které rodiny emoce patří. Emoce z jedné rodiny jsou si podobné, a tak se vyplatí přidávat je do řady."
  example-heading: Příklad bodování
  example-intro: "**{lead}** předvádí kartu **{emotion}.** Ostatní přidají po jedné kartě a hlasují. Pod každou kartou vidíte žetony, které dostala, a pod nimi jejího majitele a jeho body."
  example-none: bez hlasů
  example-lead: 'herec: {count} {count|správný hlas|správné hlasy|správných hlasů}'
  example-right: 'správný tip: 1'
  example-wrong: 'chybný tip: 0'
  example-fooled: 'hlasy pro kartu: {count}'
  modes-heading: Běžné styly
  modes-intro: "Když jste hercem a stojíte na domě s některým z těchto symbolů, předveďte emoci takto. Začátečníci si symbolů s hvězdičkou nevšímají."
  mode-squats: "Po celou dobu předvádění dělejte dřepy."
  mode-singing: "Místo mluvení zpívejte. Nejlépe to jde s říkankou."
  mode-paper-plane: "Mluvte a přitom skládejte papírovou vlaštovku."
  mode-closed-mouth: "Místo věty jednou zamumlejte název emoce se zavřenou pusou a zaťatými zuby. Nepomáhejte si gesty ani mimikou."
  mode-drum-shop: "V každém slově dejte přízvuk na špatnou slabiku."
  mode-walking: "Při předvádění se procházejte."
  mode-shuffling: "Mluvte a přitom míchejte balíček."
  mode-tapping: "Mluvte a přitom ťukejte do stolu."
  mode-touching: "Při předvádění se dotýkejte spoluhráče, ale jen tak, jak vám dovolí."
  mode-mask: Nasaďte si masku dřív, než se podíváte na vytaženou kartu.
  tip-squats: "Emoci vyjádřete tempem."
  tip-singing: "Použijte známou melodii, nebo si nějakou vymyslete."
  tip-paper-plane: "Napoví i to, jak ji skládáte a jak letí."
  tip-drum-shop: "Řekněte třeba „doBRÉ ráNO“."
  tip-walking: "Stačí i chůze na místě, pokud vás všichni vidí od hlavy k patě."
  tip-tapping: "Záleží na tempu a síle: hněv vyjádříte pěstí, něhu bříšky prstů a netrpělivost rychlým ťukáním."
  tip-touching: "Může to být podání ruky, šťouchnutí nebo objetí."
  tip-mask: "Potom hrajte očima."
  modes-house: "Původní pravidla neříkají, ke které úrovni patří pět stylů vpravo, a tak je hrají i Začátečníci. Který styl bude na kterém domě, jsme určili sami."
  clap-heading: "Minihra Plácnutí"
  clap-rule: "Jakmile se tato karta objeví, **všichni na ni plácnou,** i ten, kdo ji zahrál. Hráč, jehož ruka dopadne poslední, prohrává a **připne si do vlasů kancelářskou sponku.**"
  clap-house: "Pravidla Plácnutí jsme vymysleli sami. Sponka se nosí do konce příštího kola a o body kvůli ní nepřijdete."
  babble-heading: "Pro Nadšence: hatmatilka"
  babble-rule: "Na červené cestě žádnou větu nečtete. Mluvíte **hatmatilkou,** tedy řečí, kterou si vymýšlíte za pochodu, třeba „Bola miky tarabú, zefa lop!“ Může znít jako skutečný jazyk, ale emoci smí prozradit jen váš hlas, tvář a tělo."
  starred-heading: "Styly s hvězdičkou"
  mode-card-house: "Při předvádění stavte domeček z karet. Stačí tento jednoduchý: opřete o sebe dvě dvojice karet, přes ně položte další kartu a na ni postavte třetí dvojici."
  mode-crazy-hands: "Tady se předvádí ve dvou. Spoluhráč, který emoci nezná, dá ruce za záda a mluví: na zelené cestě říká větu, na červené mluví hatmatilkou. Vy stojíte za ním a gestikulujete místo něj. **Jde o to, aby z vašich gest emoci vycítil** a vložil ji do svých slov. Potom přidá kartu a hlasuje jako obvykle."
  mode-kaleidoscope: "Před losováním odložte z ruky všechny minihry. Nechte si tolik karet, kolik je hráčů (žolík vám zůstává a počítá se mezi ně), a zbytek vraťte do balíčku. Soused vám jednu vytáhne. Podívejte se na ni a zapamatujte si ji. **Postupně předveďte všechny své ostatní karty.** Pak je i s tou vytaženou zamíchejte a vyložte. Nikdo žádnou kartu nepřidává a hlasuje se pro tu, kterou jste **nepředvedli.**"
  kaleidoscope-house: "Za každý správný hlas získá bod hlasující i herec."
  actions-heading: Minihry a žolíci
  mini-games-heading: "Pro Nadšence: tři minihry"
  mini-games-intro: "Když herci padne minihra, zničehonic ji vyloží a všichni si ji zahrají. Herec získá 1 bod a kolo končí. Minihra, kterou někdo přidal do řady, se hraje před hlasováním. **Kdo prohraje, připne si do vlasů kancelářskou sponku.**"
  jokers-heading: "Dva žolíci"
  jokers-intro: "Žolík se vykládá do řady, dostává hlasy a boduje stejně jako každá jiná karta."
  jokers-added: "Když předvádí někdo jiný, **smíte žolíka přidat do řady jako návnadu.** Za každý hlas pro něj získáte bod stejně jako u emoce."
  action-clap: "Všichni plácnou na tuto kartu. Kdo je poslední, prohrává."
  action-gesture: "Zopakujte gesto, které při zahájení udělal váš soused po levici. Kdo to nesvede, prohrává."
  action-word: "Jmenujte po řadě emoce, vždy novou a do 3 vteřin. Kdo to jako první nesvede, prohrává."
  action-colour-joker: "Herec předvede libovolnou emoci."
  action-black-joker: Herec nedá najevo vůbec žádnou emoci.
  actions-house: "Původní pravidla uvádějí jen názvy těchto pěti karet, a tak jsme sami vymysleli, jak se hrají. Sponka se nosí do konce příštího kola a o body kvůli ní nepřijdete."
  specials-heading: 'Pro Nadšence: zvláštní domy'
  specials-intro: "Zvláštní dům na vás působí, jen když na něm svůj tah **skončíte.**"
  specials-house: "Kladné i záporné body z jednoho kola se sečtou do jediného tahu. Hráči táhnou jeden po druhém ve stejném pořadí, v jakém se boduje. Dům působí jen po tahu vpřed. Couvat lze nejdál na START. Zvláštní domy nemají žádný styl."
  where-green: zelená {number}
  where-red: červená {number}
  special-laundress: "Vraťte se o {back} domy zpět."
  special-letter: "Až do konce hry říkejte jen slova, která začínají na {letter}."
  special-thirteen: "Je-li černá značka volná, vezměte si ji. Dokud třináctku nepřejdete, hlasy pro vaši kartu se vám odečítají. Potom si značku vezme další hráč, který tu skončí tah."
  letters-slip: "Ostatní vás mohou zkoušet nachytat. Za každé přeřeknutí se vrátíte o jeden dům."
  letters-house: Písmeno {letter} je na domě {number}.
  letters-phrase: "Říct můžete kterékoli slovo, když před něj přidáte své písmeno. Při předvádění to tak dělejte i s větou z karty nebo s hatmatilkou."
  thirteen-shared: "Třináctka je na obou cestách, ale značka je jen jedna."
  thirteen-votes: "Kdo má značku, dostává **od příštího kola** za každý hlas pro svou kartu −1 bod místo +1, ať je hercem, nebo ne. Totéž platí pro správné hlasy v jeho Kaleidoskopu. Když sám uhodne nebo mu padne minihra, získá bod jako dřív."
  thirteen-freed: "**Kdo z třináctky couvne, značky se nezbaví.** Vrátí ji, jakmile skončí tah za třináctkou, na které ji vzal. Kdo na třináctku dojde později v témže kole, může značku převzít, ale kdo tam už stál, ten si ji nebere."
  teams-heading: Dvojice a týmy
  teams-rule: "Je vás víc než {most}? Utvořte dvojice nebo týmy, z nichž každý bude mít jednu figurku. Předvádí se pak vždy stylem **Bláznivé ruce,** ale emoci znají oba spoluhráči."
  long-heading: Dlouhá hra
  long-rule: "Vystoupejte ze svého STARTU na věž a sejděte druhou cestou dolů, od domu {houses} k domu 1. Její START je vaším cílem. Takto jde hráč, který vyrazil po zelené cestě:"
  long-house: "Dlouhá hra je pro Nadšence. Věž je v ní obyčejný dům. Při sestupu pro vás platí řeč, styly i zvláštní domy druhé cesty. „Zpět“ znamená vždy tam, odkud jste přišli, takže cestou dolů vás pradlena pošle z domu {from} nahoru na dům {to}."
  families-heading: Co prozradí tvář
  families-intro: Psycholog Paul Ekman popsal **sedm základních emocí** a znaky, podle kterých je poznáte.
  signs-joy: Úsměv, při kterém se smějí i oči.
  signs-anger: "Svraštělé obočí, upřený pohled, vysunutá brada, otevřená ústa, zaťaté pěsti."
  signs-surprise: Zdvižené obočí, otevřená ústa.
  signs-sadness: "Obočí i koutky úst klesají a oči se dívají dolů."
  signs-fear: "Tělo se zaklání, ruce se brání a ústa jsou pootevřená."
  signs-contempt: "Úsměv jedním koutkem a uzavřený postoj."
  signs-disgust: Nakrčený nos a vráska mezi obočím.
  plutchik: '**Plutchikovo kolo emocí** (1980) jich má osm: vynechává pohrdání a přidává důvěru a očekávání.'
  strength: "Ke každé základní emoci patří celá **rodina** příbuzných emocí, které se liší odstínem i silou, jako třeba podráždění a zuřivost. V některých pocitech se mísí dvě rodiny."
  reading-heading: "Jak porozumět druhým"
  reading-body: "**Hlas a tělo** prozradí mnohé z toho, co slova neřeknou."
  reading-gestures: "**Vnímejte gesta jako celek** a berte v úvahu situaci. Allan Pease je přirovnává ke slovům, která dávají smysl až ve větě."
  reading-cause: "**Tvář ukáže emoci, ale nikdy ne její příčinu.** Na tu se musíte zeptat."
  purpose-heading: "K čemu emoce jsou"
  purpose-useful: "**Žádná emoce není špatná.** Každá je užitečná, když odpovídá tomu, co se stalo. Strach nás vede k opatrnosti a hněv nám pomáhá se bránit."
  purpose-autopilot: "**Emoce se spustí dřív, než začneme přemýšlet,** podobně jako autopilot. Celý život sbíráme podněty, které ji vyvolávají. Joseph LeDoux ukázal, že za tím stojí malá část mozku zvaná amygdala."
  purpose-minds: "**Máme jednu mysl, která přemýšlí, a druhou, která cítí,** jak říká Daniel Goleman. Dokud je emoce silná, neslyšíme nic, co se k ní nehodí."
  intelligence-heading: Emoční inteligence
  intelligence-intro: "V roce 1990 ji popsali Mayer a Salovey. Obvykle se dělí na pět dovedností:"
  intelligence-know: znát své emoce
  intelligence-manage: zvládat je
  intelligence-motivate: umět se motivovat
  intelligence-empathise: vcítit se do druhých
  intelligence-relate: pěstovat vztahy
  calling-heading: "Zkuste si emoci vyvolat"
  calling-remember: '**Vzpomeňte si,** kdy jste ji cítili.'
  calling-imagine: "**Představte si** situaci, ve které byste ji cítili."
  calling-copy: '**Napodobte výraz** z karty.'
  calling-gesture: "**Udělejte gesto, které k ní patří.** Například zaťaté pěsti pomáhají vyvolat hněv."
  calling-exclaim: "**Řekněte slova z její bubliny.**"
  screen-heading: "Zkuste to na obrazovce"
  screen-tip: "Otevřete studio shapedeck a u této hry klepněte na **Hrát.** Poznávat a předvádět emoce můžete na telefonu, na tabletu i na školní tabuli, aniž byste cokoli tiskli."
  credit: Hra vychází z pravidel ruské společenské hry „Эмоциональный интеллект“. Projekt shapedeck není s jejími autory ani vydavatelem nijak spojen. Obrázky i texty jsou naše vlastní.
  aid-draw: "Soused **vytáhne** herci kartu. Je-li to minihra, zahrajte ji. Herec pak získá bod a kolo končí."
  aid-act-novice: "Herec přečte větu a **předvede** emoci ve stylu svého domu."
  aid-act-enthusiast: "Herec **předvede** emoci ve stylu svého domu. Na zelené čte větu, na červené mluví hatmatilkou."
  aid-add: "Ostatní **přidají** po jedné kartě. Herec vše zamíchá a vyloží do řady."
  aid-vote: "Všichni kromě herce **hlasují,** ale nikdy pro svou kartu."
  aid-score: "**Bodujte a táhněte** od herce po směru hodin."
  aid-refill: "**Doberte** si do {hand} karet. Dál předvádí hráč po levici."
  aid-points: Body
  aid-point-lead: herci za každý správný hlas
  aid-point-right: vám za správný tip
  aid-point-fooled: vám za každý hlas pro kartu, kterou jste přidali
  aid-off: "Stojíte mimo plán? Za první body jdete jen na START."
  aid-modes: Styly
  aid-specials: Zvláštní domy
  aid-clip: Kdo prohraje, nosí sponku ve vlasech do konce příštího kola.
  aid-mini-game: Minihra
  aid-card-house: "Stavte ho při předvádění."
  aid-crazy-hands: "Spoluhráč mluví a vy za něj gestikulujete."
  aid-kaleidoscope: "Nechte si tolik karet, kolik je hráčů, a předveďte všechny kromě vytažené."
  aid-letter: "Říkejte jen slova na {letter}. Za přeřeknutí jdete o dům zpět."
  aid-thirteen: "Je-li značka volná, vezměte si ji. Dokud neminete 13, je hlas pro vaši kartu za −1."
  make-the-board: "**Slepte plán a připevněte k němu stojánek** podle obrázků v návodu ke stojánku. Po plných čarách stříhejte, čárkované ohýbejte přes pravítko."
  make-the-flat-board: "**Vystřihněte plán.** Je-li na více listech, slepte je k sobě. Při hře bude ležet na stole."
  make-the-props: "**Vyrobte figurky, masku a stuhu** podle obrázků na stránce s návodem."
  supply-clips: "**{count} {count|kancelářskou sponku|kancelářské sponky|kancelářských sponek}**"
  supply-tape: "lepicí pásku"
  supply-punch: "děrovačku"
  supply-string: "150 cm provázku"
  make-the-box: '**Složte krabičku** a uložte do ní karty, žetony a figurky.'
  make-play-novice: "**Přečtěte si v pravidlech strany 1 až {last},** položte na stůl přehled pravidel a můžete hrát."
  make-play-no-aid: "**Přečtěte si v pravidlech strany 1 až {last}** a můžete hrát."
  make-play-enthusiast: "**Přečtěte si v pravidlech strany 1 až {last}** a první hru si zahrajte jako Začátečníci. Zbytek počká na příště."

emotions-taster:
  intro: Jeden z vás, **herec,** předvádí emoci. Ostatní přidají podobné karty a hádají, která je ta pravá. Hra je pro **tři nebo čtyři hráče,** kteří umějí číst, a trvá asi 15 minut. Tiskněte jednostranně na obyčejný papír. Potřebujete nůžky a pro každého jinou minci nebo knoflík.
  ready-cut: '**Rozstříhejte karty** po čarách. List s cestou nechte celý a položte mince na START.'
  ready-deal: "**Zamíchejte karty a rozdejte jich každému {hand}.** Nedržte je proti světlu, prosvítaly by. Zbytek položte jako balíček lícem dolů. Prvním hercem je nejstarší hráč."
  draw: '**Losování.** Soused herci naslepo vytáhne jednu kartu a podá mu ji. Vidět ji smí jen herec.'
  act: "**Předvádění.** Herec si vybere jednu z vět pod cestou a řekne ji s emocí ze své karty. Pomáhá si hlasem, tváří i tělem. Větu smí zopakovat, ale nesmí říct, co je na kartě napsáno."
  add: "**Přidání karet.** Herec položí kartu lícem dolů. Každý další hráč k ní lícem dolů přidá tu ze svých karet, která se k předvedené emoci hodí nejlépe. Hrajete-li ve třech, přidejte i vrchní kartu z balíčku. Herec **všechny čtyři** zamíchá a vyloží lícem nahoru k číslům nad cestou."
  vote: "**Hlasování.** Kterou kartu herec předváděl? Napočítejte do tří a všichni kromě herce ukažte její číslo **na prstech.** Pro vlastní kartu hlasovat nesmíte."
  score: "**Bodování.** Prozraďte si, čí byla která karta. Od herce po směru hodin pak každý posune minci o dům za každý bod. Na domě smí být i víc mincí."
  score-lead: "Herec získá **bod za každý správný hlas.**"
  score-others: "Ostatní získají **bod, když uhodli,** a **bod za každý hlas pro svou kartu.**"
  next: "**Dalším hercem** bude hráč po hercově levici. Odehrané karty zamíchejte do balíčku a každý si doberte jednu novou."
  example: "**Příklad:** Předvádí Anna. Petr a Klára hlasují pro její kartu, David pro Petrovu. Anna postoupí o 2 domy, Petr také o 2, Klára o 1 a David zůstane stát."
  win: "**Vyhrává ten, kdo první dojde do CÍLE.** Nemusíte se do něj trefit přesně."
  row: "Podél tohoto okraje vykládejte v každém kole karty."
  modes: "Když herec stojí na domě s úkolem, plní ho při předvádění."
  mode-squats: "Dělejte dřepy"
  mode-singing: "Větu zazpívejte"
  mode-tapping: "Ťukejte do stolu"
  mode-walking: "Procházejte se"
  phrases: 'Věty: vyberte si kteroukoli'
  no-phrases: Řekněte jakoukoli krátkou větu, třeba „Dnes je úterý.“
  credit: Podle pravidel ruské společenské hry „Эмоциональный интеллект“. Projekt shapedeck není s jejími autory ani vydavatelem nijak spojen.

emotions-score:
  name: Emoce
  opening: Zahájení
  'off': mimo plán
  bothStarts: je uvedeno „opening“ i „start“ => ponechte jedno
  doubtfulSlip: '{player} nemá žádné písmeno, přeřeknutí se přesto počítá => pokud jde o omyl, odstraňte ho'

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
  nothing: "bez bodů"
  moves: jde {from} → {to}
  leavesTower: jde z věže → {to}
  stays: "zůstává na místě ({at})"
  green-up: zelená {n}
  red-up: červená {n}
  green-down: zelená {n}, cestou dolů
  red-down: červená {n}, cestou dolů
  tower: věž
  slip: přeřeknutí
  laundress: pradlena posílá zpět na {to}
  letter: "odteď říká jen slova na {letter}"
  marker-taken: bere značku 13
  marker-returned: přechází třináctku a vrací značku

emotions-impossible:
  tied-opening: "hlasování při zahájení skončilo shodou => rozhodněte ho a prvního herce uveďte v opening.lead"
  no-opening: "hra ještě nezačala, protože při zahájení nikdo nehlasoval => uveďte hlasy v opening.votes, nebo prvního herce v opening.lead"
  own-card: '{player} hlasuje pro vlastní kartu => hlas změňte nebo odstraňte'
  own-vote: '{player} hlasuje pro sebe => hlas změňte nebo odstraňte'
  lead-votes: '{player} v tomto kole předvádí, a proto nehlasuje => hlas odstraňte, nebo ověřte, zda nechybí kolo'
  off-track: '{player} už je v cíli nebo za ním => zadejte nižší pozici'
  marker-passed: '{player} tam nemůže mít značku 13 => kdo ji drží, je na plánu a třináctku ještě neminul'
  enthusiasts-only: "{what} není pro Začátečníky => nastavte úroveň enthusiast, nebo to vynechte"

advanced:
  long: dlouhá hra
  red: červená cesta
  marker: značka 13
  kaleidoscope: kaleidoskop

emotions-report:
  position: pozice
  next: "Teď předvádí {player}."

face-part-names:
  look: Dítě
  brows: Obočí
  lids: Oči
  gaze: Pohled
  nose: Nos
  mouth: Ústa
  hands: Ruce
  lean: Postoj
  tilt: Náklon
  extras: Doplňky

face-look:
  ada: Ada
  ben: Ben
  cleo: Kleo
  dan: Dan
  eva: Eva
  finn: Finn
  gita: Gita
  hugo: Hugo
  ivy: Iva
  jun: Jun
  kira: Kira
  leo: Leo
  mia: Mia
  noah: Noe

face-brows:
  relaxed: uvolněné
  lifted: povytažené
  raised: zdvižené
  sad: smutné
  anguished: ztrápené
  worried: ustarané
  frightened: vyděšené
  firm: rozhodné
  lowered: snížené
  knitted: svraštělé
  furious: zuřivé
  pinched: stažené
  cocked: jedno výš
  scornful: pohrdavé

face-lids:
  open: otevřené
  smiling: usměvavé
  laughing: rozesmáté
  shining: zářící
  winking: mrkající
  wide: dokořán
  tense: napjaté
  staring: vytřeštěné
  drooping: skleslé
  shut: zavřené
  half: přivřené
  glaring: zlostné
  narrowed: přimhouřené
  wincing: bolestné
  squeezed: sevřené
  sidelong: úkosem

face-gaze:
  ahead: vpřed
  left: doleva
  right: doprava
  up: nahoru
  down: dolů
  down-aside: šikmo dolů
  crossed: šilhavý

face-nose:
  plain: obyčejný
  flared: rozšířený
  wrinkled: nakrčený

face-mouth:
  level: rovná
  smile: úsměv
  grin: široký úsměv
  laugh: smích
  licking: olíznutí
  small-o: malé o
  open: otevřená
  gaping: dokořán
  downturned: koutky dolů
  frown: zamračená
  pout: našpulená
  wail: nářek
  wobbly: roztřesená
  ajar: pootevřená
  chattering: drkotání
  scream: jekot
  pressed: sevřená
  gritted: zaťaté zuby
  shout: křik
  roar: řev
  smirk: úšklebek
  crooked-grin: křivý úsměv
  sneer: posměch
  curled: ohrnutý ret
  tongue-out: jazyk ven
  retching: dávení
  skewed: nakřivo
  small-smile: lehký úsměv
  cheeky: rošťácká
  yawn: zívání
  puffed: nafouklé tváře

face-hands:
  none: žádné
  wave: mávání
  thumb-up: palec nahoru
  cheering: jásot
  up: nahoře
  spread: rozpažené
  on-cheeks: na tvářích
  over-mouth: přes ústa
  on-head: na hlavě
  fist: pěst
  fists: pěsti
  shaking-fist: hrozí pěstí
  on-hips: v bok
  crossed: založené
  pointing: ukazuje
  waving-off: mávne rukou
  thumb-down: palec dolů
  pushing-away: odstrkuje
  pinching-nose: drží si nos
  palms-out: dlaně vpřed
  shielding: chrání se
  under-chin: pod bradou
  rubbing-eye: mne si oko
  propping-cheek: podpírá tvář
  on-heart: na srdci
  clasped: sepjaté
  thinking: přemýšlí
  on-belly: na břiše
  on-forehead: na čele
  scratching-head: drbe se na hlavě
  finger-up: zdvižený prst
  hugging: objetí
  biting-nails: kouše si nehty
  rubbing-eyes: mne si oči
  covering-eye: zakrývá oko
  covering-ears: zakrývá uši
  thumbs-in-ears: palce v uších
  flexing: ukazuje svaly
  stretching: protažení
  fingertips: prsty k sobě
  aching: čelo a břicho
  fist-on-chest: pěst na hrudi

face-lean:
  upright: zpříma
  forward: dopředu
  back: dozadu
  hunched: schoulený
  slumped: zhroucený
  chin-up: brada vzhůru
  away: odvrácený

face-extras:
  blush: ruměnec
  flushed: rudá tvář
  pale: bledost
  queasy: nevolnost
  welling: slzy v očích
  tear: slza
  tears: slzy
  sweat: pot
  shiver: třes
  steam: pára
  vein: žíla
  burst: záblesk
  question: otazník
  sparkles: jiskry
  hearts: srdíčka
  notes: noty
  cloud: mrak
  stink: zápach
  sigh: povzdech
  snore: chrupání

emotions-studio:
  summary: "Předveďte emoci tváří i hlasem a problafujte se městem až na věž."
  ages: od 8 let
  juniorSummary: "Veselý, smutná, naštvaný, stydlivá: 24 pocitů pojmenovaných dětskými slovy, k tomu výukové kartičky a pracovní listy."
  level: Úroveň
  add: Přidat emoci
  newName: Nová emoce
  newExclamation: Ó!
  copy: 'Kopírovat: {card}'
  copyName: '{card} (kopie)'
  remove: 'Smazat: {card}'
  removed: Karta {card} je smazaná. Obnovíte ji tlačítkem Zpět.
  card: "Takto se karta vytiskne"
  name: Název
  exclamation: Text v bublině
  family: Rodina
  blend: "Mísí se s rodinou"
  noBlend: žádnou
  familyIs: "Rodina je základní emoce, ke které tato emoce patří. Smíšená emoce může mít ještě druhou rodinu."
  strength: Síla
  strength1: Mírná
  strength2: Zřetelná
  strength3: Silná
  face: Poskládejte tvář
  degrees: '{count}°'
  phrases: Věty
  phrasesAre: "Kdo předvádí emoci, řekne nahlas jednu z těchto vět. Každá by se proto měla hodit do jakékoli nálady."
  plain: Věty ({count})
  rhymes: Říkanky ke zpívání ({count})
  phrase: Věta {n}
  rhyme: Říkanka {n}
  newPhrase: Nová věta
  newRhyme: "Nová říkanka, každý verš na řádek"
  addPhrase: Přidat
  board: Herní plán
  boardIs: Klepněte na dům a vyberte, jakým stylem se na něm předvádí, třeba zpěvem. Styly s hvězdičkou jsou jen pro Nadšence.
  house: '{path}, dům {n}'
  houseWith: '{house}: {mode}'
  special: "Toto je zvláštní dům ({special}), a proto nemá žádný styl."
  noMode: Bez stylu
  starred: '{mode} (jen pro Nadšence)'

emotions-setup:
  hint: "Předvádějte emoce a čtěte ve tvářích"
  level: Úroveň
  length: Délka
  short: Na věž
  long: Na věž a dolů
  paths: Cesty
  green: Zelená
  red: Červená

emotions-page:
  leads: Předvádí {player}
  phrase: Čte větu z karty
  babble: Mluví hatmatilkou
  noMode: Bez stylu
  board: "Herní plán. Kde která figurka stojí, se dočtete v pořadí hráčů."
  opening: "Každý řekne stejnou větu co nejvíc frajersky, nebo co nejztřeštěněji. Pak všichni hlasují pro nejlepšího."
  votesFor: '{player} hlasuje pro…'
  noVote: Nehlasuje
  skipOpening: 'Přeskočit: všichni na START'
  nameLead: Určit, kdo začíná
  whoLeads: Kdo začíná?
  otherLead: Začínat bude {player}
  leadsShift: V každém kole pak bude předvádět někdo jiný, takže hlasy nemusejí sedět. Opravu vrátíte tlačítkem Zpět.
  tie: "{players} mají shodně {count} {count|hlas|hlasy|hlasů}. Střihněte si, kdo začne."
  swap: Prohodit dvě karty
  whoseSwapped: Čí dvě karty se popletly?
  goingDown: cestou dolů
  whoseCard: Čí karta leží na čísle {n}?
  row: Řada karet
  whichToken: '{player}: který žeton?'
  whoWasRight: Kdo kartu uhodl?
  miniGame: '{player} získává bod'
  whoSlipped: Kdo se přeřekl?
  slip: Přeřeknutí
  letter: slova na {letter}
  votes: Hlasování
  miniGameName: Minihra

tray:
  part: stojánek a opěra
  title: Postavte herní plán
  note: "Budete potřebovat tvrdý papír, nůžky, lepidlo, pravítko, vypsanou propisku a dvě kancelářské sponky. Má-li plán ležet na stole, stačí krok 1."
  glueBehind: "Tento pruh přilepte nepotištěnou stranou k plánu"
  boxHere: Sem položte krabičku s kartami
  right-upper: Pravé křídlo, horní díl
  right-lower: Pravé křídlo, dolní díl
  left-upper: Levé křídlo, horní díl
  left-lower: Levé křídlo, dolní díl
  ledge: Příčka

tray-steps:
  join: "Vystřihněte **díly** plánu. Každý přilepte na prázdný pruh s jeho číslem tak, aby na sebe rysky navazovaly. Nechte plán zaschnout pod knihou."
  tray: "Otočte plán rubem nahoru. Vystřihněte **stojánek** a jeho stěny ohněte **potiskem dovnitř**. Jeho pruh přilepte doprostřed dolního okraje plánu."
  play: "Plán je hotový. **Až ho budete uklízet,** sundejte obě sponky, sklopte křídla k sobě a přiklopte je stojánkem."
  trim: Vystřihněte **plán** podél obrysu.
  wings: "Vystřihněte čtyři díly **křídel**. Horní díl vždy přilepte na šrafovaný konec dolního tak, aby na sebe čárkované čáry navazovaly."
  support: "Každé křídlo přilepte šrafovaným pruhem k plánu tak, aby mělo přehyb **{inset} mm od boku** a špičku u dolního okraje. Nahoře mezi křídla přilepte **příčku**."
  stand: "Postavte plán. Zvedněte stěny stojánku a **ke každé připněte sponkou jedno křídlo**. Na vyznačené místo položte krabičku s nerozdanými kartami."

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

emotion-spellings:
  loathing: "otrávenost"

mode-spellings:
  drum-shop: "zmatený bubeník"

mode-names:
  squats: Dřepy
  singing: Zpěv
  paper-plane: Vlaštovka
  closed-mouth: Zavřená pusa
  drum-shop: "Špatný přízvuk"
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

dispenser:
  motto: Koukni, spočítej, plácni!
  ages: od 4 let
  players: 2–7 hráčů
  contents: '{count} {count|obrázková karta|obrázkové karty|obrázkových karet}'
  blurb: "Každý obrázek je složený z trojúhelníků, kruhů a čtverců. Kterých je nejvíc? Plácni na správnou kartu dřív než ostatní!"
  tooDeep: balíček {count} karet je vysoký {depth} mm, proto je krabička jen na {held} z nich => doplňujte ji během hry, nebo vytiskněte box.pdf {boxes}krát

box-parts:
  tray: "Zásobník"
  lid: "Víčko"
  gate: "Zarážka"
  case: "Pouzdro"
  openEnd: "otevřený konec"
  gap: "mezera"
  window: "okénko"
  ear: "ouško"
  tail: "ocásek"
  card: "jedna karta"

box-steps:
  walls: "Vystřihněte všechny čtyři díly a přehněte je podle čárkovaných čar. **Zásobník** položte potiskem dolů, zvedněte jeho stěny a chlopně **A** a **B** přilepte zevnitř k delším stěnám."
  linings: "Každá stěna má nahoře klopu. Natřete klopy lepidlem a přehněte je dovnitř zásobníku. Zásobník má teď **otevřený konec** a v zadní stěně **mezeru.**"
  lid: "**Víčko** přeložte napůl potiskem ven a slepte, jen obě **ouška** nechte volná. Nechte ho zaschnout pod knihou. Pak vystřihněte **okénko** a ouška ohněte k bílé straně."
  gate: "**Zarážku** přeložte podle dlouhé čárkované čáry a slepte. Oba krátké konce ohněte k bílé straně, aby vzniklo široké U."
  slit: "Víčko položte bílou stranou nahoru a na něj dejte **jednu kartu** tak, aby u okénka přečnívala. Nad hranou víčka postavte na kartu zarážku přehybem dolů a její konce přilepte zvenku k ouškům. Když kartu vytáhnete, zůstane po ní štěrbina."
  case: "**Pouzdro** slepte chlopní **C** do tunelu. Zahněte chlopně **D, E** a **F** a přilepte na ně poslední klopu. Zevnitř ji přitlačte pravítkem."
  load: "Zamíchané karty vložte do zásobníku obrázky nahoru a **otisky k otevřenému konci.** Volně na ně položte víčko tak, aby byl jeho **ocásek** v mezeře a zarážka před kartami."
  draw: "Postavte zásobník na pouzdro tak, aby zarážka visela přes okraj. Položte prst do okénka a **vysuňte horní kartu** štěrbinou ven."
  store: Po hře položte **výběrové karty** na víčko a zasuňte zásobník do pouzdra **zarážkou napřed**.

fairness:
  closeCount: "{leader} a {next} jsou v poměru jen {most} : {second}, což se na první pohled nepozná => zvyšte první počet ({leader}) o {short}, nebo snižte druhý ({next})"
  smallAnswer: '{shape} je jediný svého druhu a měří jen {width} => zvětšete ho, aby měl v nejužším místě aspoň {least}'
  smallShape: '{shape} měří jen {width} a snadno se přehlédne => zvětšete ho, aby měl v nejužším místě aspoň {least}'
  crowded: tolik tvarů ({count}) se jedním pohledem obsáhnout nedá => nechte jich nejvýš {most}

ink-left:
  erased: '{shape} není vidět, bílé linky z něj skoro nic nenechají => posuňte nebo zmenšete, co na něm leží, nebo ho odeberte'
  thin: '{shape} se vytiskne skoro jako tenká čára a může se přehlédnout => posuňte nebo zmenšete, co na něm leží'
  pattern: '{shape} je vidět tak málo, že se nepozná jeho výplň => zvětšete ho aspoň na {least} a odkryjte ho, nebo tiskněte větší karty'
  patterns: některé tvary ({count}) jsou vidět tak málo, že se nepozná jejich výplň, např. {shape} => zvětšete je aspoň na {least} a odkryjte je, nebo tiskněte větší karty

card-file:
  nothingDrawn: tato karta zatím nemá žádné tvary => nějaké přidejte, nebo kartu smažte
  passedOver: tento soubor se nenačítá => obsahuje-li karty, uložte ho jako {extensions}
  longName: "toto jméno je na kartu příliš dlouhé a vytiskne se jako „{printed}“ => zkraťte ho asi na {most} {most|znak|znaky|znaků}"
  stray: tento soubor leží mimo cards/, a proto se nenačítá => chcete-li ho tisknout, přesuňte ho tam
  strayFolder: 'složka „{folder}“ leží mimo cards/, její karty se proto nenačítají => chcete-li je tisknout, přesuňte ji tam; mají-li zůstat stranou, dejte před její název #'
  emptyDeck: sada nemá žádné obrázkové karty => vložte soubor karty do složky cards/
  computed: "odpovědi se počítají z obrázku, a proto tento klíč odstraňte"
  onlyTriangles: "tento klíč má jen trojúhelník, protože čtverec zůstává čtvercem a kruh kruhem"
  placedByPoints: polohu i velikost už určuje points, jedno z toho odstraňte
  insideGroup: patří k položce uvnitř skupiny
  duplicateId: id „{id}“ už používá {other} => jednu z karet přejmenujte
  savedTwice: karta „{id}“ je i v {other} => je-li jedna tabulka starší kopií druhé, přesuňte ji mimo sadu
  orOwnCategory: '{hint}; vlastní přidáte pod „categories“ v deck.yaml'
  tooManyCategories: používá se {count} kategorií, ale výběrových karet je pro ně jen 9 => přesuňte karty z kategorie {rarest} jinam
  mirror: true, nebo souřadnici x osy souměrnosti
  hex: barvu, např. "#1f6fc4"
  scale: tři celá čísla sestupně od 99 do 0, např. [4, 2, 0]
  noIconCard: "kategorie {category} nemá kartu „{card}“, která má být její ikonou => vyberte některou z jejích karet nebo soubor s obrázkem"

palette:
  three: 'vlastní paleta má přesně tři barvy, tato jich má {count} => uveďte tři názvy, každý s barvou, např. červená: crimson'
  slip: v paletě není barva „{id}“ => nemá to být „{word}“? Chcete-li vlastní barvy, uveďte všechny tři
  badId: „{id}“ nemůže být barva => použijte slovo, které není názvem tvaru, např. sand nebo sky-blue
  twice: „{id}“ je totéž slovo jako „{other}“ => jednu z obou barev přejmenujte
  misleading: „{id}“ je klíč barvy {looks}, ale také název jiné barvy, takže může dojít k záměně => použijte zde i v kartách jako klíč každé barvy její název; studio to udělá v nastavení sady
  repainted: barva „{id}“ vypadá jako {looks}, a tak jí říkají i pravidla a počítadlo bodů => přejmenujte ji zde i v kartách na „{looks}“ a uveďte všechny tři barvy

playability:
  shapeTie: '{tied} mají stejný počet ({count}) => jeden tvar přidejte nebo odeberte'
  colourTie: '{tied} mají stejný počet ({count}) => jeden tvar přebarvěte nebo přidejte'
  noMissing: na obrázku je všech 9 kombinací, žádná nechybí => přebarvěte nebo odeberte každý {rarest}
  manyMissing: 'chybí {combinations} => přidejte tvary, aby chyběla jen jedna kombinace, nebo je nechte přidat příkazem fix --scenery'
  noUnique: žádná kombinace není právě jednou => přebarvěte nebo odeberte tvary, aby zbyl jen jeden {rarest}
  manyUnique: '{combinations} jsou na obrázku po jednom => ke všem kromě jednoho přidejte další'
  manyUniqueToAdd: '{combinations} jsou na obrázku po jednom => ke všem kromě jednoho přidejte další, nebo je nechte přidat příkazem fix --scenery'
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
  allOffPage: celá kresba leží mimo stránku => přesuňte ji na stránku, nebo stránku zvětšete
  noCategory: kresba nemá kategorii => přesuňte ji do složky s názvem kategorie, třeba cards/ptáci, nebo doplňte do <svg> data-category
  farColour: '{element} má výplň {fill}, která se nepodobá žádné barvě palety; počítá se a tiskne jako {colour} => vyplňte ho barvou z palety, třeba {hex}'
  betweenColours: '{element} má výplň {fill}, něco mezi barvami {colour} a {other}; počítá se a tiskne jako {colour} => vyplňte ho barvou {hex} nebo {otherHex}'
  seeThrough: '{element} má krytí jen {percent} %, ale počítá se a tiskne jako plný => nastavte plné krytí, nebo ho odstraňte'
  thickBorder: '{element} má tak silný obrys, že mění jeho tvar, ale počítá se a tiskne jen výplň => obrys ztenčete'
  wholePage: '{element} vyplňuje stránku barvou podobnou paletě, a počítá se proto jako čtverec => je-li to pozadí, odstraňte ho; jinak ho zmenšete'
  overEdge: '{element} přesahuje okraj stránky => posuňte ho na stránku, nebo stránku zvětšete'
  smallDrawing: 'obrázek zabírá jen {percent} % karty, protože se na ni vkládá celá stránka => napište do deck.yaml "fit-drawings: true", nebo stránku zmenšete podle obrázku'
  brokenLink: '{element} je klon objektu „{href}“, který v tomto souboru není => vložte místo něj samotný tvar'
  unmeasurable: nejde zjistit, kde {element} leží a jak je velký => zkontrolujte jeho čísla a transformace, nebo ho nakreslete znovu
  selector: selektor CSS „{selector}“ nejde přečíst => použijte obyčejnou třídu, nebo dejte tvarům vlastní výplň
  manyShapes: kresba má více než {most} tvarů => některé odeberte
  manyNodes: křivky mají více než {most} uzlů nebo tomu odpovídající objem dat => zjednodušte je, nebo některé odeberte
  intricate: styly nebo ořezy kresby jsou příliš složité => zkopírujte do nového souboru jen samotné tvary
  notPrintable: '{element} nejde v ikoně vytisknout => převeďte text na křivky, propojený obrázek vložte přímo do souboru, nebo prvek odstraňte'
  emptyIcon: ikona nic neukazuje => něco do ní nakreslete
  noIcon: ikona „{file}“ v sadě není => uveďte cestu ze složky, kde je deck.yaml

not-applied:
  filter: '{element} má filtr „{filter}“, který mění jeho vzhled => filtr, rozostření či efekt odstraňte'
  shadow: stíny se netisknou ani nepočítají, ani ten, který má {element} ze stylu „{style}“ => vypněte je a uvidíte, co se vytiskne
  shadowImage: "stíny a záře se netisknou ani nepočítají => vypněte je a uvidíte, co se vytiskne"
  effect: '{element} má styl „{style}“, který mění jeho vzhled a nejde vytisknout => tento styl odstraňte'
  unknownStyle: '{element} má styl „{style}“, který se nenačítá => pokud mění obrázek, odstraňte ho'
  condition: jak {element} vypadá, závisí na „{condition}“ => dejte mu obyčejný styl mimo toto pravidlo
  language: '{element} se zobrazuje jen v některých jazycích (systemLanguage) a čte se jako v angličtině => tento atribut odstraňte'
  rule: pravidlo CSS „{rule}“ nejde přečíst => odstraňte ho, nebo dejte tvarům vlastní styly
  outside: „{link}“ přináší styly odjinud a ty se nenačítají => zkopírujte je přímo do kresby
  animation: '{element} kresbu animuje, ale karta se nehýbe => animaci odstraňte'
  script: '{element} má skript, který se nespouští => pokud mění obrázek, odstraňte ho'

not-a-shape:
  text: '{element} je text, ale obrázek smí mít jen tvary => odstraňte ho, nebo ho skryjte'
  image: '{element} je vložený obrázek, ale karta smí mít jen tvary => pokud sloužil jako předloha, skryjte ho, nebo ho odstraňte'
  pixels: "LibreOffice uložil tento tvar jako rastrový obrázek => vyplňte ho barvou z palety a vypněte u něj měkké okraje i další efekty"
  line: '{element} je čára => nahraďte ji úzkým trojúhelníkem či řadou čtverců, nebo ji odstraňte'
  oblong: '{element} je obdélník, ne čtverec => srovnejte mu strany, nebo ho složte z několika čtverců'
  ellipse: '{element} je elipsa, ne kruh => nastavte jí stejnou šířku a výšku'
  hole: '{element} má v sobě díru => rozdělte křivku na části a položte jeden tvar na druhý'
  unfilled: '{element} má obrys, ale žádnou výplň => vyplňte ho barvou z palety, nebo ho odstraňte'
  mixed: výplň {element} není jedna plná barva => vyplňte ho barvou z palety
  faint: '{element} je skoro průhledný, má krytí pod 50 % => nastavte plné krytí, nebo ho odstraňte'
  cut: '{element} je oříznutý ořezem, maskou nebo okrajem rámce => zrušte ořez či masku, nebo tvar posuňte dovnitř'
  other: '{element} není kruh, čtverec ani trojúhelník => složte ho z těchto tvarů, nebo ho odstraňte'

coach:
  start: "Nakreslete z kruhů, čtverců a trojúhelníků, co chcete. Stačí jich pár, protože kartu může dokončit kulisa. => Přetáhněte tvar z nabídky na kartu, nebo na něj klepněte."
  begun: "To je dobrý začátek. Až budete mít {least} {least|tvar|tvary|tvarů}, může kartu dokončit kulisa. => Kreslete dál. Teď by se hodil třeba {shape}."
  keepDrawing: "Karta potřebuje aspoň {least} tvarů a ta vaše jich má {count}. => Kreslete dál. Teď by se hodil třeba {shape}."
  manyMissing: Z devíti tvarů v nabídce chybí {count}, ale chybět smí jen jeden.
  manyUnique: Z devíti tvarů v nabídce máte {count} jen jednou, ale takový smí být jediný.
  noMissing: Je tu všech devět tvarů z nabídky, ale jeden musí chybět.
  noUnique: Jeden z devíti tvarů v nabídce tu musí být jen jednou.
  tie: '{tied} mají stejný počet ({count}), a to hra nedovoluje.'
  addOne: Přidejte jeden {shape}.
  addAnother: Přidejte další {shape}.
  removeAll: Smažte nebo přebarvěte každý {shape}.
  leaveOne: "Mažte nebo přebarvujte, dokud nezbude jediný {shape}."
  leaveOneCopy: Nechte jen jeden {shape}. Chcete-li smazat nebo přebarvit jedinou kopii, vyberte ji a nejdřív stiskněte „Oddělit kopie“.
  hidden: Označený {shape} je málo vidět. => Posuňte ho nebo to, co ho kryje, nebo ho dejte navrch.
  hiddenEitherWay: Označený {shape} je málo vidět. => Posuňte ho, nebo to, co ho kryje.
  offCard: Označený {shape} přečnívá přes okraj. => Posuňte ho dovnitř, nebo ho zmenšete.
  small: Označený {shape} se snadno přehlédne. => Zvětšete ho.
  smallAnswer: Hráči mají najít jediný {shape}, ale ten je moc malý. => Zvětšete ho.
  squareCorners: Označený {shape} nemusí vypadat jako čtverec. => Odkryjte mu tři rohy.
  split: "Označený {shape} je rozdělený na kusy a někdo by ho mohl započítat dvakrát. => Posuňte to, co přes něj leží."
  sliver: Označený {shape} je tenký jako čára. => Roztáhněte ho za roh.
  crowded: Tolik tvarů ({count}) se jedním pohledem těžko obsáhne. => Férová karta jich má nejvýš {most}.
  close: '{leader} a {next} jsou v poměru jen {most} : {second}, a to se na první pohled těžko pozná.'
  widenLead: "Karta bude férovější, když tu bude {leader} častěji nebo {next} méně často."
  sparse: Tak málo tvarů ({count}) je hned spočítaných. Většina karet jich má aspoň {enough}. => Přidejte další {shape} a karta zůstane hratelná.
  done: 'Chybí: {missing}. Jen jeden: {unique}. => Karta je hotová.'
  noCategory: Obrázek je hotový, ale karta nemá kategorii. => Vyberte ji vedle názvu.
  toFront: Dát navrch
  moveAside: Posunout stranou
  moveIn: Posunout dovnitř
  shrink: Zmenšit
  enlarge: Zvětšit

colour-editing:
  looksOther: tato barva nevypadá jako {name} => nejdřív vyberte barvu, název se změní s ní
  taken: název {name} už má jiná barva => zvolte jiný
  stuck: barvy v souboru {file} by se četly špatně a tento soubor zde nelze změnit => nejdřív v něm opravte chyby, a je-li to sešit, převeďte jeho karty na soubory karet

converting:
  drawing: Z karty bude soubor {card}. Kresba zůstane uložená jako {kept}, ale už se nebude načítat.
  rows: Z karty bude soubor {card} a její řádky z {table} zmizí. Ostatní řádky se nezmění.
  table: Každá karta z {table} dostane vlastní soubor, celkem {count}. Tabulka zůstane uložená jako {kept}, ale už se nebude načítat.
  unreadable: část souboru {file} nejde přečíst => nejdřív ji opravte, ať o nic nepřijdete

fix:
  ways: '{card}: {count} {count|možná oprava|možné opravy|možných oprav}'
  recoloured: "{card}: {count} {count|přebarvená položka|přebarvené položky|přebarvených položek}"
  repaint: přebarvěte {count} × {shape}
  add: přidejte {count} × {shape}
  remove: odeberte {count} × {shape}
  room: místo je na x {x}, y {y}, velikost {size}
  fair: Karta pak bude férová.
  blends: Jeden tvar tak dostane barvu svého podkladu.
  toDraw: 'Přidejte a odeberte tvary v souboru, nebo si opravu vyberte podle obrázku: shapedeck studio'
  allPlayable: Všechny karty jsou hratelné.
  toWrite: Nic se nezměnilo. S --write se provede vždy první oprava, která jen přebarvuje.
  tryScenery: "Kulisy mohou bez přebarvování dokončit {count} {count|kartu|karty|karet}. Jak, to uvidíte s přepínačem --scenery."
  byHand: v tomto souboru nejde barvy změnit přímo => proveďte vypsané změny ručně

scenery:
  title: Kulisy
  scenes: '{card}: {count} {count|scéna, s níž|scény, s nimiž|scén, s nimiž} bude karta hratelná'
  otherScenes: '{card}: {count} {count|scéna|scény|scén} místo dosavadních kulis'
  added: '{card}: do souboru {file} byly přidány kulisy'
  replaced: '{card}: kulisy v souboru {file} byly vyměněny'
  scene: '{theme}: {motifs} ({count} {count|tvar|tvary|tvarů})'
  moved: Kresba se posune, aby vzniklo místo.
  shrunk: "Kresba se zmenší na {percent}\_%, aby vzniklo místo."
  toWrite: Nic se nezměnilo. S --write se přidá první vypsaná scéna; s --scene N vyberete jinou nebo vypíšete další.
  toSee: 'Chcete-li scény vidět, přidejte --out scenes.pdf, nebo kartu otevřete příkazem: shapedeck studio'
  sheetWritten: Scény si můžete prohlédnout v souboru {path}.
  toReplace: "Hratelné kartě její kulisy zůstávají. Chcete-li je vyměnit, zadejte místo sady soubor té karty."
  tooFew: tato kresba má jen {count} {count|scénu|scény|scén} => zadejte u --scene nižší číslo
  noDrawing: na kartě není nic než kulisy => nejdřív na ni něco nakreslete
  mendFirst: kulisy nespraví tvar, který je zakrytý nebo příliš malý => opravte chyby tvarů a zkuste to znovu
  noRoom: kresba nenechává místo pro kulisy a její nejmenší tvary už nejde zmenšit => tyto tvary zvětšete, nebo část karty uvolněte
  locked: než mohou kulisy pomoci, musí některé tvary změnit barvu, ale jsou zamčené => odeberte u některých položek lock
  inTheWay: z karty nejde udělat samostatný soubor, protože překáží {file} => ten soubor přejmenujte
  needsFlag: '{flag} funguje jen s --scenery => přidejte --scenery'

scenery-themes:
  meadow: Slunečný den
  road: Na silnici
  mountains: V horách
  sea: Na moři
  moonlitSea: Noc na moři
  underwater: Pod vodou
  night: Hvězdná noc
  snow: Sněžení
  rain: Deštivý den
  party: Oslava
  lights: Světýlka
  fireworks: Ohňostroj
  frame: Rámeček
  border: Ozdobný lem
  wreath: Věnec z korálků
  confetti: Konfety

scenery-motifs:
  ground: zem
  grass: tráva
  road: silnice
  hills: kopce
  waves: vlny
  seabed: mořské dno
  bubbles: bubliny
  sun: slunce
  moon: měsíc
  clouds: mraky
  rain: déšť
  snow: sníh
  icicles: rampouchy
  stars: hvězdy
  fireworks: ohňostroj
  bunting: praporky
  lights: světýlka
  confetti: konfety
  floor: podlaha
  corners: rohy
  border: lem

scenery-spellings:
  afloat: loď, lodě, lodička, loďka, člun, plachetnice, parník, jachta, přístav, maják, kachna, labuť
  submerged: moře, oceán, ryba, ryby, rybka, rybička, velryba, žralok, delfín, chobotnice, krab, medúza, hvězdice, ponorka
  flying: letadlo, vrtulník, balon, motýl, včela
  nocturnal: vesmír, raketa, planeta, planety, kosmonaut, mimozemšťan, sova, netopýr, duch
  wintry: zima, sněhulák, tučňák, sáňky, iglú, vánoce
  meteorological: počasí, obloha, nebe

remix:
  done: "Ve složce {path} {count|je|jsou|je} {count} {count|karta|karty|karet} v nových barvách. K tisku je připravíte příkazem: shapedeck build {path}"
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
  balance: "Vyváženost: na kolika kartách je která kombinace správnou odpovědí (vyvážený počet je {least} až {most})"
  even: Odpovědi jsou rozloženy rovnoměrně.
  uneven: 'Odpovědi označené ! jsou rozloženy nerovnoměrně: přebarvěte pár karet, nebo zkuste remix.'
  noGiveaway: Žádná kategorie neprozrazuje odpověď.
  giveaway: "Kategorie {category} prozrazuje odpověď: má {of} {of|kartu|karty|karet} a {combination} ({role}) je na {cards} z nich."
  summary: '{cards} {cards|karta|karty|karet}, z toho hratelných {playable}: {tally}'

shapes-sheet:
  perception: "Na konci spočítejte obě své hromádky. Každý obrázek je za {picture} body a každá výběrová karta za {choice} bod."
  sum: "obrázky × 2 + výběrové"
  race: Za každý získaný obrázek vybarvěte hvězdičku. Vyhrává, kdo jich první nasbírá {cards}.
  shortRace: "Za každý získaný obrázek vybarvěte hvězdičku. Až obrázky dojdou, vyhrává ten, kdo má nejvíc hvězdiček."

shapes-rulebook:
  tagline: Koukni, spočítej, plácni!
  intro: "Každý obrázek je složený z trojúhelníků, kruhů a čtverců. Barvy jsou tři: {colours}. Čeho je na obrázku nejvíc? A co na něm vůbec není? Plácněte na správnou kartu dřív než ostatní. Pak obrázek otočte a uvidíte, kdo měl pravdu."
  intro-mono: "Každý obrázek je složený z trojúhelníků, kruhů a čtverců. Výplně jsou tři: {colours}. Čeho je na obrázku nejvíc? A co na něm vůbec není? Plácněte na správnou kartu dřív než ostatní. Pak obrázek otočte a uvidíte, kdo měl pravdu."
  fills-mono: '**Výplň zastupuje barvu.** Kde pravidla mluví o barvě, dívejte se na výplň.'
  fills-patterns: '**Každá barva má svou výplň,** takže může hrát i ten, kdo barvy nerozezná.'
  contents: '**Čtyři hry pro děti od {age} let:** {count} {count|obrázková karta|obrázkové karty|obrázkových karet}, 15 výběrových karet a krabička.'
  contents-three: '**Tři hry pro děti od {age} let:** {count} {count|obrázková karta|obrázkové karty|obrázkových karet}, 15 výběrových karet a krabička.'
  contents-no-box: '**Čtyři hry pro děti od {age} let:** {count} {count|obrázková karta|obrázkové karty|obrázkových karet} a 15 výběrových karet.'
  contents-three-no-box: '**Tři hry pro děti od {age} let:** {count} {count|obrázková karta|obrázkové karty|obrázkových karet} a 15 výběrových karet.'
  players: "Hra je pro {least} až {most} hráčů."
  card-heading: Obrázková karta
  front: '**Líc.** Otisk prstu k obrázku nepatří.'
  back: "**Rub.** Tady jsou všechny odpovědi."
  covered: "Tvar se počítá, i když je natočený nebo zčásti zakrytý."
  key-points: "**Body** pro velkou hru Postřeh. Nejsou to počty tvarů: nejvíc bodů má nejčastější tvar a nejčastější barva."
  key-missing: "**Chybí** (vlevo): tento tvar v této barvě na obrázku vůbec není."
  key-unique: "**Jen jeden** (vpravo): tento tvar v této barvě je na obrázku právě jednou."
  key-category: "**Kategorie:** ukazuje ji malá kresba uprostřed a na celém pozadí."
  round-heading: "Jak probíhá každé kolo"
  setup: "Zamíchejte obrázkové karty a vložte je do krabičky obrázkem nahoru tak, aby byl v okénku vidět otisk prstu. Vyberte si hru a její **výběrové karty** (ty malé) rozložte tak, aby na ně všichni dosáhli. Určete vedoucího (ten také hraje). Může to být nejstarší hráč nebo kdokoli jiný, případně se střídejte. Získané karty si odkládejte obrázkem dolů."
  setup-no-box: "Zamíchejte obrázkové karty, položte je na hromádku obrázkem nahoru a přikryjte je listem papíru. Vyberte si hru a její **výběrové karty** (ty malé) rozložte tak, aby na ně všichni dosáhli. Určete vedoucího (ten také hraje). Může to být nejstarší hráč nebo kdokoli jiný, případně se střídejte. Získané karty si odkládejte obrázkem dolů."
  round-1-no-box: Vedoucí **vysune horní kartu** zpod papíru a položí ji obrázkem nahoru.
  round-1: Vedoucí **vysune kartu** z krabičky a položí ji obrázkem nahoru.
  round-2: "Každý co nejrychleji **plácne na jednu výběrovou kartu** a nechá na ní ruku."
  round-3: "Až má každý svou kartu, **otočte obrázek** a uvidíte, kdo má pravdu."
  round-same: "Když dva hráči plácnou na stejnou kartu, **patří tomu, kdo má ruku vespod, a pomalejší si vybere jinou.** Kdo už kartu má, nesmí svou volbu změnit."
  quick-heading: Tři rychlé hry
  quick-intro: "Použijte jen těch 9 výběrových karet, na kterých je jeden tvar v jedné barvě. V každém kole je právě jedna z nich správná."
  category-title: Kategorie
  category-rule: Otočte všech 9 karet kresbou nahoru. Plácněte na skupinu, do které obrázek patří.
  category-few: "Otočte všech 9 karet a použijte jen {count} {count|kartu|karty|karet} s kresbou. Plácněte na skupinu, do které obrázek patří. Na koho karta nezbude, počká na další obrázek."
  category-one: Všechny tyto obrázky patří do jedné skupiny, takže tuto hru vynechte.
  category-example: Tento obrázek patří do skupiny **{answer}.**
  missing-title: Co chybí?
  missing-rule: "Osm z devíti barevných tvarů na obrázku najdete. Plácněte na ten, který tam není."
  missing-example: Na tomto obrázku chybí **{answer}.**
  unique-title: Jen jeden
  unique-rule: "Jeden tvar v jedné barvě je na obrázku právě jednou. Plácněte na něj. Na velikosti nezáleží."
  unique-example: Tady je jen jeden **{answer}**{where}.
  winning-heading: Kdo vyhrává rychlou hru
  quick-right: "Kdo má správnou kartu, bere si obrázek."
  quick-nobody: "Když ji nemá nikdo, kolo nemá vítěze. Po každém kole se všechny výběrové karty vracejí na stůl."
  quick-win: "Vyhrává ten, kdo první získá **{cards} obrázkových karet.**"
  quick-most: "Hrajte, dokud obrázky nedojdou. Vyhrává ten, kdo má **nejvíc obrázkových karet.**"
  quick-house: "Obrázek, který nikdo nezískal, odložte stranou. Když obrázky dojdou, vyhrává ten, kdo jich má nejvíc. Při shodě se o výhru dělíte."
  perception-title: 'Velká hra: Postřeh'
  perception-rule: "Rozložte **všech 15 výběrových karet.** Každá má dva znaky: barvu a tvar, dva tvary, nebo dvě barvy. **Každý znak se boduje zvlášť:** karta s jedním trojúhelníkem boduje za všechny trojúhelníky i za všechny tvary v jeho barvě. Plácněte na kartu, jejíž dva znaky vidíte na obrázku nejčastěji. Všechno spočítáte málokdy, věřte tedy očím!"
  points-heading: Jak se boduje
  points-rule: "Tvary se seřadí podle toho, **kolik** jich na obrázku je, ať jsou velké, nebo malé. Stejně se seřadí i barvy. Jejich body najdete na rubu. Sečtěte si body za oba znaky své výběrové karty."
  points-house: "Od nejčastějšího po nejvzácnější dostávají tvary body **{shapes}** a barvy **{colours}.**"
  rank-most: nejvíc
  rank-next: méně
  rank-least: nejméně
  takes-heading: Kdo co získá
  takes-first: Kdo má **nejvyšší součet,** bere si obrázkovou kartu.
  takes-second: "**Druhý v pořadí** si nechá výběrovou kartu, na kterou plácl. Na konci hry se mu započítá."
  takes-rest: "Všechny ostatní výběrové karty se vracejí na stůl."
  player-1: Katka
  player-2: Petra
  player-3: Monika
  outcome-first: "**Bere si obrázek.**"
  outcome-box: "**Vytáhne si další obrázek.**"
  outcome-second: '**Nechává si tuto kartu.**'
  outcome-back: Vrací kartu na stůl.
  ties-heading: "Shoda bodů a hra ve dvou"
  tie-first: "**Při shodě na prvním místě** získá obrázkovou kartu každý z vítězů. Jeden si vezme tu ze stolu a ostatní si vytáhnou další."
  tie-second: "**Při shodě na druhém místě** si výběrovou kartu nenechá nikdo."
  two-players: "**Hrajete-li ve dvou,** výběrová karta druhého v pořadí se vyřadí ze hry a nikdo ji nezíská."
  tie-short: "Když na některého z vítězů už obrázek nezbude, na konci se mu přesto započítá."
  tie-next: "I při shodě na prvním místě je druhý ten, kdo má další nejvyšší součet. Mají-li všichni stejně, druhý není nikdo."
  end-heading: "Konec hry a sčítání bodů"
  end-rule: Hra končí, když na stole zbývá jen **{last} výběrových karet.**
  end-score: "Každá obrázková karta je za **{picture} body** a každá výběrová karta, kterou jste si nechali, za **{choice} bod.** Vyhrává ten, kdo má nejvíc bodů."
  end-tie: "Při shodě bodů vyhrává ten, kdo má víc karet obou druhů dohromady. Máte-li stejně i karet, o výhru se dělíte."
  end-house: "Hra končí také tehdy, když dojdou obrázky."
  end-short: "Při {players} a více hráčích se hra kvůli shodám na druhém místě protahuje. Použijte proto jen asi **{cards} obrázkových karet.**"
  more-heading: Jak hrát dál
  young-title: Pro nejmenší
  young-tip: "Začněte hrou Kategorie a říkejte si spolu, jak se tvary jmenují. Těžké obrázky si nechte na později."
  young-tip-one: "Začněte hrou Jen jeden a říkejte si spolu, jak se tvary jmenují. Těžké obrázky si nechte na později."
  simplest: "**Toto jsou vaše nejjednodušší obrázky,** seřazené od nejlehčího. Mají nejméně tvarů a je dobře vidět, kterého tvaru a které barvy je nejvíc. Vyberte si je pro první hry."
  screen-title: "Zkuste to na obrazovce"
  screen-tip: "Otevřete studio shapedeck a klepněte na **Hrát.** Dítě může hrát samo na telefonu, čtyři hráči kolem tabletu a celá třída na tabuli."
  remix-title: Už je znáte nazpaměť?
  remix-tip: "Studio shapedeck umí sadu přebarvit. Obrázky zůstanou stejné, ale budou mít jiné barvy, a tedy i jiné odpovědi."
  own-title: Nakreslete si vlastní
  own-tip: "Nakreslete ve studiu obrázek. Studio doplní odpovědi na rub a kartu vytiskne."
  credit: Hra vychází z pravidel hry Tvarohrátky (Andrey Kolupaev; Granna, 2019). Projekt shapedeck není s autorem ani vydavatelem nijak spojen. Obrázky i texty jsou naše vlastní.
  make-the-box: "**Složte krabičku** podle obrázků v jejím návodu. Po plných čarách stříhejte, čárkované ohýbejte přes pravítko."
  make-fill: "**Vložte do ní zamíchané obrázkové karty** obrázkem nahoru a otiskem prstu k okénku. Výběrové karty se ukládají na víčko."
  make-play: '**Přečtěte si první dvě strany pravidel** a můžete začít hrát.'

shapes-taster:
  players: "Hra je pro dva až čtyři hráče od {age} let. Tiskněte jednostranně na obyčejný papír."
  ready-cut: "**Rozstříhejte list s obrázky** na pruhy, ty dejte na sebe a přestřihněte napříč. Obrázky seřaďte podle čísel a položte lícem dolů, jedničku navrch."
  ready-mat: '**Položte podložku** tak, aby na ni všichni dosáhli. Nestříhejte ji.'
  ready-leader: "**Vyberte si jednu z her** níže a určete **vedoucího,** který hraje s vámi. Vedoucí otočí tento list vzhůru nohama a zakryje řešení knihou."
  missing-title: Co chybí?
  missing-rule: Z devíti tvarů na podložce je na obrázku osm. Plácněte na ten, který **chybí.**
  unique-title: Jen jeden
  unique-rule: Jeden z devíti tvarů je na obrázku **právě jednou.** Plácněte na něj.
  category-title: Kategorie
  category-rule: Co je na obrázku? Plácněte na políčko se **skupinou,** do které patří.
  example: Příklad
  example-answer: 'V příkladu:'
  looking: "Záleží na tvaru a barvě, ne na velikosti. Počítá se i zčásti zakrytý nebo natočený tvar, takže čtverec na špičce je pořád čtverec."
  looking-mono: "Záleží na tvaru a výplni, ne na velikosti. Počítá se i zčásti zakrytý nebo natočený tvar, takže čtverec na špičce je pořád čtverec."
  round-turn: Vedoucí **otočí vrchní obrázek** tak, aby ho všichni uviděli naráz.
  round-slap: "Co nejrychleji **plácněte na políčko podložky** a nechte na něm ruku. Když dva plácnou na stejné, **patří tomu, kdo má ruku vespod,** a druhý si vybere některé volné. Jen pokud žádné nezbývá, počká na další kolo."
  round-check: "Až má každý své políčko, vedoucí **posune knihu o řádek níž** a přečte řešení."
  round-take: "Kdo má správné políčko, **bere si obrázek.** Pokud ho nemá nikdo, obrázek odložte."
  win: "**Vyhrává ten, kdo první získá {cards} obrázků.** Když obrázky dojdou, vyhrává ten, kdo jich má nejvíc. Při shodě se o výhru dělíte."
  win-most: "Až obrázky dojdou, **vyhrává ten, kdo jich má nejvíc.** Při shodě se o výhru dělíte."
  answers: 'Řešení: zakryjte je knihou'
  picture: Obrázek
  mat: 'Podložka: plácněte na odpověď!'
  credit: Podle pravidel hry Tvarohrátky (Andrey Kolupaev; Granna, 2019). Projekt shapedeck není s autorem ani vydavatelem nijak spojen.
  fold: Aby řešení ostatních her zůstala tajná, přehněte je dozadu podle čárkovaných čar.

game-names:
  perception: Postřeh
  missing: Co chybí?
  unique: Jen jeden
  category: Kategorie

outcomes:
  first: 1. místo, bere obrázek
  tied-first: dělené 1. místo, bere obrázek
  second: 2. místo, nechává si kartu
  second-of-two: "2. místo, karta se vyřazuje"
  tied-second: dělené 2. místo, nezískává nic
  behind: vrací kartu
  right: správně, bere obrázek
  wrong: špatně

endings:
  choices: Zbývá jen 6 výběrových karet.
  box: Krabička je prázdná.
  target: Pátý obrázek rozhodl.

shapes-events:
  aside: "Obrázek nikdo nezískal, a tak se odkládá stranou."
  answer: 'Správná odpověď: {answer}.'
  boxShort: "V krabičce chybí {count} {count|karta|karty|karet}, ale obrázek se započítá každému vítězi."
  byCards: "Body jsou vyrovnané, a proto rozhoduje počet karet."

pile-names:
  pictures: obrázky
  choices: výběrové karty
  points: body

shapes-impossible:
  second-alone: je uvedeno druhé místo, ale ne vítěz => doplňte vítěze
  one-winner: v této hře je správná jen jedna karta => uveďte nejvýš jednoho vítěze a žádné druhé místo
  no-second: "výběrová karta byla vyřazena, ale nikdo nebyl druhý => doplňte, kdo to byl"
  pick-twice: "dva hráči zvolili kartu {pick} => patří jen tomu, kdo měl ruku vespod, a proto druhou volbu změňte nebo odstraňte"
  pick-gone: "karta {pick} už je mimo hru => zvolte kartu, která je ještě na stole, nebo opravte dřívější kolo"
  pick-absent: karta {pick} v této hře na stole není => zvolte některou z těch, se kterými se hraje

doubts:
  card-again: karta „{card}“ už se hrála => zkontrolujte ji, pokud jste ji nezamíchali zpět
  too-many-kept: získaných výběrových karet je {kept}, ale hra jich rozdá nejvýš {most} => hromádky přepočítejte

shapes-log:
  unplayable: karta „{card}“ nemá jednoznačnou odpověď => opravte ji, nebo u kola uveďte „winners“
  otherColours: sada má jiné barvy než tento záznam, odpovědi karty „{card}“ z ní proto zjistit nejde => zadejte správnou sadu pomocí --deck
  unknownCard: sada nemá kartu „{card}“ => {hint}

shapes-report:
  goesOn: "Hra pokračuje a v krabičce {count|zbývá|zbývají|zbývá} {count} {count|karta|karty|karet}."
  pile: „{typed}“ nejde přečíst => pište JMÉNO=OBRÁZKY+VÝBĚROVÉ, např. Katka=5+2

card-screen:
  name: Název
  artist: Kdo kreslil
  category: Kategorie
  tray: Nabídka tvarů
  add: Přidat {shape}
  canvas: Obrázek
  dropHere: Sem přetáhněte tvary
  zoomIn: Přiblížit
  zoomOut: Oddálit
  snap: Přichytit
  several: Vybrat víc
  coach: Rádce
  playable: Hratelná
  optional: 'Nepovinný tip:'
  print: Vytisknout kartu
  done: Hotovo
  counts: Kolik je čeho
  total: Vše
  count: '{shape}: {count}'
  back: Počty a rub
  rule: "Hratelná karta má v této tabulce jednu nulu a jednu jedničku. Součty tří tvarů se musí navzájem lišit a součty tří barev také. Shodné součty jsou v rámečku."
  backCaption: Rub s body
  backSays: 'Rub karty. Chybí: {missing}. Jen jeden: {unique}.'
  undecided: zatím nejasné
  mend: Opravit kartu
  chooseMend: Vyberte, jak kartu opravit
  mendsMarked: "Pomůže kterákoli z těchto možností. Obtažené tvary přibudou nebo změní barvu a čárkované zmizí. Potom je můžete přesunout."
  noMend: "Malá změna nestačí, aby byla karta hratelná. Udělejte ještě pár kroků podle rádce a zkuste to znovu."
  recolours: Přebarvit {count} {count|tvar|tvary|tvarů}.
  adds: Přidat {count} {count|tvar|tvary|tvarů}.
  removes: Smazat {count} {count|tvar|tvary|tvarů}.
  recommended: Doporučeno
  list: Seznam tvarů ({count})
  listOrder: Co je v seznamu výš, leží navrchu.
  group: skupina
  labelled: '{part} ({shape})'
  times: '{shape} × {count}'
  placed: '{shape}, {x} zleva, {y} shora, šířka {size}'
  selected: 'Vybrané tvary: {count}'
  copied: "Zkopírováno. Tvary můžete vložit sem i na jinou kartu."
  fromFile: "Tato karta pochází ze souboru {file}, a proto tu její tvary nejde posouvat."
  convert: Upravit jako soubor karty
  askConvert: Převést kartu na vlastní soubor?

card-scenery:
  finish: 'Klepněte na kulisu a karta bude hotová:'
  change: 'Kulisu změníte klepnutím na jinou:'
  none: Kolem tohoto obrázku se žádná kulisa nevejde. Zmenšete ho, nebo pár tvarů smažte.
  repaints: Samotná kulisa tento obrázek nedokončí, a tak jeho část změní barvu.
  others: Jiné kulisy
  remove: Bez kulisy
  byHand: 'Nebo pokračujte sami:'
  group: kulisa

card-tools:
  selection: Vybrané tvary
  nothing: Klepněte na tvar na kartě a můžete ho posunout, zvětšit, otočit či přebarvit.
  paint: 'Přebarvit: {colour}'
  copy: Kopie
  remove: Smazat
  forward: Dopředu
  backward: Dozadu
  group: Seskupit
  ungroup: Rozdělit
  lock: Zamknout
  lockMeans: "Zamčenou barvu nezmění tlačítko „Opravit kartu“ ani „Přebarvit“."
  mirror: Zrcadlit
  repeat: Řada
  ring: Věnec
  copiesMean: "Zrcadlit, Řada a Věnec přidají kopie, které se mění spolu s tvarem. Dalším stiskem je odeberete."
  repeatCount: Počet v řadě
  ringCount: Počet ve věnci
  together: Posouvat kopie společně
  separate: Oddělit kopie
  exact: Přesná čísla
  part: Popisek
  x: Zleva
  'y': Shora
  size: Velikost
  height: Výška
  rotate: Otočení
  scale: Měřítko
  cornerX: Roh {n} zleva
  cornerY: Roh {n} shora
  byCorners: Zadat každý roh
  stepX: Krok doprava
  stepY: Krok dolů
  ringX: Věnec zleva
  ringY: Věnec shora
  line: Osa zrcadlení

card-keys:
  title: Klávesy
  choose: N a P vyberou další a předchozí tvar, Escape výběr zruší.
  move: Šipky tvar posouvají, se Shiftem o větší kus.
  resize: "Klávesy + a − mění velikost. R tvar otáčí a Shift+R ho otáčí zpět."
  paint: 1, 2 a 3 mění barvu. M zrcadlí.
  order: F posune tvar dopředu, B dozadu. Delete ho smaže.
  control: 'S Ctrl nebo ⌘: A vybere vše, C kopíruje, X vyjme, V vloží, D duplikuje, G seskupí a Z vrátí krok.'
  pointer: Víc tvarů vyberete kliknutím se Shiftem nebo tažením kolem nich. Dvojklikem vstoupíte do skupiny. S klávesou Alt se tvary nepřichytávají.

simple-mode:
  title: Ať kreslí dítě
  about: Na obrazovce budou jen tvary a velká tlačítka, žádná slova. Zelené tlačítko dokončí obrázek kulisou, a pak může začít další dítě.
  wayOut: Zpět se dostanete, když tři sekundy podržíte zámek v rohu.
  artistHint: Když se střídá víc dětí, nechte pole prázdné. Jména doplníte, až se vrátíte.
  category: Kresby
  start: Začít
  picture: Obrázek {n}
  bigger: Větší
  smaller: Menší
  turn: Otočit
  finish: Dokončit obrázek
  keepDrawing: Kreslit dál
  next: Začít další kartu
  hold: 'Dospělí: podržte tři sekundy'
  leaveTitle: Pro dospělé
  leaveHint: Obrázky jsou uložené v sadě. Pojmenujte je a připište, kdo je kreslil, teď nebo později.
  nothingDrawn: Zatím tu nikdo nic nenakreslil.
  leave: Odejít do sady

shapes-deck:
  juniorSummary: "Statek, moře a hračky: jednoduché obrázky z několika velkých tvarů, pro čtyřleté a pětileté děti."
  summary: Obrázky z trojúhelníků, kruhů a čtverců. Koukejte, počítejte a najděte odpověď dřív než ostatní.
  draw: Nakreslit kartu
  name: Co na ní bude?
  untitled: Karta
  category: Kategorie
  chooseCategory: Vyberte…
  allInUse: Sada může mít devět kategorií a všech devět se už používá.
  newCategory: Nová kategorie…
  categoryName: Název nové kategorie
  start: Začít kreslit
  print: 'Tisknout jen: {card}'
  copy: 'Kopírovat: {card}'
  copyName: '{card} (kopie)'
  copied: Přibyla karta {card}.
  rename: 'Přejmenovat: {card}'
  newName: Nový název
  renameYes: Přejmenovat
  remove: 'Smazat: {card}'
  removed: Karta {card} je smazaná. Obnovíte ji tlačítkem Zpět.
  needsFile: Karta {card} nejdřív potřebuje vlastní soubor
  goOn: Pokračovat
  remix: Přebarvit
  remixDetail: Vznikne nová sada se stejnými obrázky v jiných barvách, takže odpovědi nikdo nebude znát nazpaměť. Tato sada se nezmění.
  remixYes: Vytvořit novou sadu
  remixing: "Přebarvuje se karta {n}/{count}…"
  remixName: '{deck} (jiné barvy)'
  mendFirst: "Nejdřív opravte chyby, protože přebarvit lze jen hratelnou sadu."
  colours: Barvy
  paint: Barva {n}
  colourName: Název barvy {n}
  useNames: Použít tyto názvy v souborech karet
  choiceSize: Velikost výběrových karet
  fitDrawings: Zvětšit každou kresbu SVG na celou kartu
  points: Body
  pointsHint: "Kolik bodů hráč dostane za tvar nebo barvu, které jsou na obrázku nejčastější, druhé v pořadí a nejvzácnější."
  forShapes: Za tvary
  forColours: Za barvy
  scale: Napište tři celá čísla od největšího, např. 4, 2, 0.
  categories: Kategorie
  categoriesHint: "Karty mohou používat nejvýš devět kategorií. Klepněte na obrázek kategorie a nahraďte ho některou z jejích karet, kresbou nebo fotkou."
  builtInCategories: "Tyto kategorie jsou vestavěné. Jakmile máte vlastní, tisknou se jen ty vestavěné, které některá karta používá."
  nameOf: Název kategorie {category}
  iconOf: Vybrat obrázek kategorie {category}
  removeCategory: Smazat kategorii {category}
  removeCategoryTitle: Smazat kategorii {category}?
  categoryInUse: "Patří do ní: {cards}. Karta bez kategorie se netiskne, dokud jí nezvolíte jinou."
  removeCategoryYes: Smazat
  addCategory: Přidat kategorii
  difficulty: Obtížnost

card-picker:
  start: "Hotové karty Tvarů, vybrané podle obrázků"
  startTitle: "Zaškrtněte karty, se kterými chcete začít"
  startYes: "Začít ({count} {count|karta|karty|karet})"
  add: "Přidat hotové karty"
  addTitle: "Zaškrtněte karty, které chcete přidat"
  addYes: "Přidat {count} {count|kartu|karty|karet}"
  added: "Přidáno karet: {count}."
  print: "Vybrat karty podle obrázků"
  printTitle: "Zaškrtněte karty, které chcete vytisknout"
  printYes: "Použít {count} {count|kartu|karty|karet}"
  chosen: "Vybrané obrázkové karty"
  alone: "Jen tyto karty, bez zbytku hry"
  mixed: "Zaškrtli jste i karty z jiné sady, a proto se váš výběr uloží jako vaše vlastní sada."
  mixedTitle: "Můj výběr karet"
  noneYet: "Nic není zaškrtnuto"
  untickAll: "Zrušit výběr"
  decks: "Sada"
  present: "Už je v sadě"
  overlap: "Obrázek může patřit do dvou kategorií, třeba kráva na Statek i mezi Savce. Platí ta, která je na jeho rubu."

category-picture:
  ofCards: "Klepněte na některou z jejích karet."
  noCards: "Až bude mít kategorie nějakou kartu, může ji zastupovat obrázek z této karty."
  file: "Použít fotku nebo kresbu…"
  name: "Použít její název"
  builtIn: "Použít vestavěný obrázek"

game-hints:
  perception: Čeho je nejvíc?
  missing: Co na obrázku není?
  unique: Co je tam jen jednou?
  category: Kam obrázek patří?

entry-names:
  picks: "Volbu každého"
  winners: Jen vítěze
  final: Hromádky na konci

shapes-page:
  otherColours: "Tato hra začala s jinými barvami, než jaké má sada teď. Zapisujte jen vítěze, nebo začněte novou hru."
  whichCard: Který je to obrázek?
  search: Hledat podle názvu
  noMatch: "Žádný obrázek se tak nejmenuje."
  more: Zobrazit další ({count})
  played: odehráno
  gone: "mimo hru"
  otherCard: '{card}. Změnit obrázek'
  whichChoice: '{player}: která karta?'
  noPick: Žádná karta
  swap: "Dvě karty prohodíte tak, že klepnete na jednoho hráče a pak na kartu druhého."
  whoWon: Kdo získává obrázek?
  places: Kdo je první a kdo druhý?
  ties: "Prvních může být víc. Hráči, kteří se dělí o druhé místo, si nenechávají nic."
  first: '1.'
  second: '2.'
  nobody: Nikdo
  piles: Spočítejte hromádky
  oneMore: '{what}: přidat'
  oneFewer: '{what}: ubrat'
  takes: Obrázek bere {player}
  take: "Po jednom obrázku berou {players}"
  unwon: "Tentokrát nevyhrává nikdo"
  pictures: '{count} {count|obrázek|obrázky|obrázků}'
  choices: '{count} {count|výběrová karta|výběrové karty|výběrových karet}'
  points: '{count|bod|body|bodů}'
  inBox: 'V krabičce: {count}.'
  onTable: "Výběrové karty: {count}. Hra končí, až jich zbude {last}."
  most: "Až bude krabička prázdná, vyhrává ten, kdo má nejvíc obrázků."
  target: "Vyhrává ten, kdo první získá {count} obrázků."
  entry: Co budete zapisovat?
  box: Obrázkové karty v krabičce
  wholeBox: Všechny ({count})
  shortBox: Jen {count}
  shortBoxWhy: "Domácí pravidlo: při {players} a více hráčích se hra může protáhnout, a proto dejte do krabičky jen asi {count} karet."

pile-doubts:
  box: obrázků je v hromádkách {won}, ale v krabičce jich bylo jen {box} => hromádky přepočítejte
  target: hra končí, jakmile má někdo {count} obrázků => hromádky přepočítejte
  twoPlayers: ve dvou si výběrové karty nikdo nenechává => hromádky přepočítejte
  seconds: výběrovou kartu lze získat, jen když jiný hráč získá obrázek, a těch je málo => hromádky přepočítejte

starter:
  deck-intro: Všechna nastavení jsou nepovinná. Chcete-li některé změnit, smažte před ním „#“.
  deck-card: V mm, nebo square-80, square-70, square-89, poker, mini-euro.
  deck-points: Body za nejčastější, druhý a nejvzácnější tvar či barvu.
  deck-categories: Vlastní kategorie. Vestavěné se pak tisknou, jen když je má některá karta. Nejvýš 9; ikona je nepovinná.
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
  noCategory: "karta nemá kategorii, a přitom tato tabulka kategorii opakuje, kde má platit, například na řádku {row} => doplňte kategorii"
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
  artist: nakreslil, nakreslila, výtvarník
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

serving:
  portBusy: port {port} je obsazený => ukončete druhý program, nebo zvolte jiný --port
  cannotListen: na {host}:{port} nejde spustit server ({reason}) => zadejte v --host adresu tohoto počítače a --port vyšší než 1023
  needsServe: '{flag} nemá bez --serve smysl => přidejte --serve'
  at: "Počítadlo bodů běží na {address}"
  thisComputer: "Otevřít ho lze jen na tomto počítači. Pro telefon ve stejné síti Wi-Fi přidejte --host 0.0.0.0."
  anyone: Načtěte kód telefonem ve stejné síti. Stránku může otevřít kdokoli v této síti.
  stop: "Ukončíte ho klávesami Ctrl+C."
  site: Nahrajte tuto složku na libovolný web s HTTPS. Po prvním otevření jde stránku přidat na plochu a funguje i bez sítě.

tally:
  language: Jazyk
  menu: Nabídka
  undo: Zpět
  redo: Znovu
  cancel: Zrušit
  close: Zavřít
  backToGame: Zpět ke hře
  newGame: Nová hra
  standings: Pořadí
  rounds: Všechna kola
  toRounds: Projít a opravit kola
  playRound: Zapsat {n}. kolo
  goOn: Dokončit {n}. kolo
  done: Ukázat výsledek
  keep: Uložit opravu
  correct: Opravit
  remove: Odstranit
  howPlayed: Druh kola
  ready: Můžeme hrát
  players: Hráči
  notYet: zatím nic
  allIn: "Změnu provedete klepnutím na hráče"

setup:
  game: Co budete hrát?
  deck: Sada
  players: Kdo hraje? (po směru hodin)
  player: Hráč {n}
  add: Přidat hráče
  drop: 'Odebrat: {player}'
  figure: '{player}: {hero}. Změnit figurku'
  figures: Figurku změníte klepnutím.
  twice: "Dva hráči se jmenují {player}. Přidejte jednomu z nich ke jménu písmeno."
  start: Začít hru

mending:
  impossible: Tohle se stát nemohlo
  kept: Nic se neztratilo. Dokud kolo neopravíte, počítají se jen kola před ním.
  waiting: Uloženo, zatím se nepočítá
  mend: Opravit {n}. kolo
  drop: Odstranit {n}. kolo
  dropAsk: "Následující kola se posunou. Odstraněné kolo obnovíte tlačítkem Zpět."
  dropShifts: "Následující kola se posunou a v každém bude předvádět někdo jiný, takže hlasy nemusejí sedět. Odstraněné kolo obnovíte tlačítkem Zpět."
  doubtful: Počítá se, ale něco nesedí
  earlierDoubts: "{count|V kole|V kolech|V kolech} {rounds} něco nesedí. Důvod najdete v seznamu kol."
  led: 'Herec: {player}'
  insert: Vložit před
  inserted: Zapomenuté {n}. kolo
  keepInserted: Vložit kolo
  insertShifts: V každém dalším kole bude předvádět někdo jiný.

retracing:
  undo: 'Vráceno: {deed} ({round})'
  redo: 'Obnoveno: {deed} ({round})'
  saved: 'Uloženo: {deed} ({round})'
  begin: začátek zápisu
  tap: jedno klepnutí
  leave: odchod ze zápisu
  score: výsledek
  correct: oprava
  remove: odstranění
  takeBack: Vzít {n}. kolo zpět?
  takeBackAsk: "Kolo se přestane počítat. Obnovíte ho tlačítkem Znovu."
  'yes': Vzít zpět

saving:
  export: Uložit hru do souboru
  import: Načíst hru ze souboru
  otherDeck: "Tato hra začala se sadou „{begun}“, ale tato stránka má sadu „{here}“. Karty se mohou lišit."
  saved: Uložené hry
  open: Otevřít
  asFile: Uložit jako soubor
  delete: Smazat
  deleteAsk: Smazat tuto hru natrvalo?
  rounds: '{count} {count|kolo|kola|kol}'
  unfinished: Nedohráno
  updated: "K dispozici je novější verze této stránky. Když ji načtete, o hru nepřijdete."
  reload: Načíst znovu
  notNow: Teď ne
  replaceAsk: Opustit rozehranou hru?
  replaceKept: "Najdete ji v nabídce pod položkou Uložené hry."
  replaceLost: "Hra není uložená. Pokud ji nejdřív neuložíte do souboru, přijdete o ni."
  replace: Opustit
  blocked: "Prohlížeč této stránce nedovoluje nic ukládat. Hrajte dál, jen stránku neobnovujte a nezavírejte."
  full: "Úložiště je plné, a proto se hra neukládá. Hrajte dál, jen stránku neobnovujte a nezavírejte."
  later: "Jednu z her uložila novější verze programu shapedeck. Hra zůstává beze změny a otevřete ji v novějším počítadle bodů."
  unreadable: Jednu uloženou hru nejde přečíst. Zůstává beze změny.
  refused: 'Soubor {file} se nenačetl: {why}.'
  notUtf8: není uložen v kódování UTF-8
  notJson: není to záznam hry ve formátu JSON, nebo není celý
  tooBig: na záznam hry je příliš velký
  otherPage: "tato stránka nemá pro danou hru sadu, otevřete ho proto na stránce té hry"

studio-print:
  onlyPiece: Tisknout jen to, co jste vybrali mezi kartami
  paper: Jaký máte papír?
  bothSides: Tiskne vaše tiskárna oboustranně?
  'yes': Ano
  'no': Ne
  foldHint: "Každý list karet přeložíte a slepíte. Karty budou pevné a jejich ruby budou přesně sedět."
  duplexHint: "Líce i ruby jsou na jednom listu, takže stačí polovina tvrdého papíru a karty se nemusejí lepit."
  singleHint: "Líce a ruby se tisknou zvlášť. Můžete je vložit do obalů nebo slepit."
  ink: Barevně, nebo černobíle?
  colour: Barevně
  saver: Šetřit inkoust
  saverHint: Obrázky si ponechají barvy a pozadí bude světlejší.
  black: Černobíle
  blackHint: "Místo barev budou mít tvary různé výplně."
  departures: Zvolili jste
  clear: Zrušit „{choice}“
  only: jen {list}
  without: "vynechat: {list}"
  also: navíc {list}
  withPatterns: Každá barva má svou výplň
  unneeded: 'Vynecháno, protože karet je málo: {parts}.'
  addAnyway: Přesto přidat
  someCards: "Sada má {total} {total|kartu|karty|karet} a PDF z nich obsahuje {count}."
  youNeed: Budete potřebovat
  card: '{count} {count|list|listy|listů} tvrdého papíru (160 g/m²)'
  plain: '{count} {count|list|listy|listů} obyčejného papíru'
  download: Stáhnout PDF
  making: Vytváří se PDF… {percent} %
  downloaded: "Soubor {file} najdete mezi staženými soubory."
  oneSided: Tiskněte na 100 % (skutečná velikost), jednostranně.
  longEdge: Tiskněte na 100 % (skutečná velikost), oboustranně, s otáčením po delší straně.
  shortEdge: Tiskněte na 100 % (skutečná velikost), oboustranně, s otáčením po kratší straně.
  onlyChanged: Tisknout jen změny ({count} {count|díl|díly|dílů})
  onlyCard: 'Tisknout jen: {card}'
  skipped: 'Vynecháno kvůli chybám: {cards}.'
  unfinished: 'Ještě není hotovo, a proto se vynechá: {cards}.'
  toDeck: Ukázat chyby
  nothing: S tímto nastavením není co tisknout.
  noCards: Sada zatím nemá žádné karty.
  fitHint: Zvolte větší papír, menší karty, nebo v části Další menší okraj.
  roomHint: Vejdou se, když v části Další zmenšíte okraj.
  pageOnPlain: "Strana {first}: obyčejný papír"
  pageOnCard: "Strana {first}: tvrdý papír"
  pagesOnPlain: 'Strany {first} až {last}: obyčejný papír'
  pagesOnCard: 'Strany {first} až {last}: tvrdý papír'
  page: 'Strana {n}: {title}'
  previous: Předchozí strana
  next: Další strana
  typeThemIn: '**3.** Všechna tři čísla zadejte ve studiu.'
  taster: 'Jen ochutnávka: pár listů obyčejného papíru, hotovo za pět minut'
  tasterHint: 'Na tom nezáleží: ochutnávka se tiskne jen na jednu stranu a nic se v ní nelepí.'

studio-more:
  more: Další
  what: Co tisknout
  parts: Části
  only: Jen tyto karty
  onlyHint: Názvy oddělte čárkami.
  copies: Kopií každé karty
  players: Pro třídu nebo skupinu
  patterns: Přidat k barvám výplně pro barvoslepé hráče
  printer: Pokud to vaše tiskárna potřebuje
  paper: Formát papíru
  otherPaper: Jiný formát
  paperSize: Šířka × výška, mm
  layout: Líce a ruby
  duplex: Oboustranně, po delší straně
  duplex-short: Oboustranně, po kratší straně
  fold: Jednostranně, přeložit a slepit
  single: Jednostranně, každý zvlášť
  sides: Strany karet
  both: Líce i ruby
  fronts: Jen líce
  backs: Jen ruby
  reverse: Od posledního listu
  margin: Okraj, mm
  marginHint: 'Jedno číslo, nebo čtyři: nahoře, vpravo, dole, vlevo.'
  thickness: Tloušťka hotové karty, mm
  thicknessHint: "Podle ní se přizpůsobí velikost krabiček."
  tools: Pro řezačku, plotr nebo laminovačku
  marks: "Značení řezů"
  lines: Čáry, pro nůžky
  corners: Rohy, pro řezačku
  silhouette: Pro plotr Silhouette
  none: Žádné
  gap: Mezera mezi kartami, mm
  bleed: Přesah barvy za řez, mm
  cutFiles: Stáhnout řezací soubory
  cutFilesHint: SVG a DXF ke každému listu, pro řezací plotr.
  reset: Obnovit běžné nastavení
  refused: '„{value}“ tu nelze použít: {hint}.'
  calibrate: Srovnat ruby s líci
  calibrated: Ruby jsou posunuté o {x} a {y} mm a natočené o {turn}°.
  calibrateWhy: "Většina tiskáren tiskne rub listu o kousek vedle. Jedním zkušebním listem posun změříte a prohlížeč si ho zapamatuje."
  calibratePrint: Vytiskněte zkušební stránku oboustranně na jeden list, na 100 %.
  testPage: Stáhnout zkušební stránku
  calibrateRead: Podržte ji proti světlu a opište čísla, která ukazuje.
  turn: Natočení
  done: Hotovo

studio:
  home: Domů
  language: Jazyk
  screens: Tato sada
  deck: Sada
  print: Tisk
  keepScore: Počítat body
  undo: Zpět
  redo: Znovu
  cancel: Zrušit
  close: Zavřít
  loading: Otevírá se…
  noSuchDeck: "Tato sada v tomto prohlížeči není. Možná byla smazána, nebo vznikla v jiném prohlížeči."

studio-home:
  play: Hrát {game}
  heading: "Stolní hry ke hraní i k vytištění"
  lead: Zkuste je na obrazovce, nebo je vytiskněte na tvrdý papír. Vše, co tu uděláte, zůstává ve vašem zařízení.
  print: Vytisknout hru {game}
  look: Prohlédnout karty
  make: Vytvořit vlastní
  makeHint: "Nakreslete si vlastní karty, nebo upravte ty naše."
  scoreHint: "Zatímco hrajete, telefon vám spočítá body."
  open: Otevřít zip
  openHint: Pokračujte se sadou, kterou jste si stáhli nebo dostali.
  mine: Moje sady
  kept: "Jsou uložené jen v tomto prohlížeči, a když vymažete jeho data, zmizí. Pro jistotu si je stáhněte."
  sevenDays: Safari, stejně jako každý prohlížeč na iPhonu či iPadu, tyto sady smaže, pokud tuto stránku sedm dní neotevřete.
  changed: Změněno {when}
  download: 'Stáhnout: {deck}'
  remove: 'Smazat: {deck}'
  removeTitle: Smazat sadu {deck}?
  removeDownloaded: "Smazání nelze vrátit. Stažený zip vám zůstane a můžete ho znovu otevřít."
  removeOnlyCopy: "Smazání nelze vrátit a v sadě jsou změny, které jste si nestáhli."
  removeYes: Smazat
  notOpened: '{file} nejde otevřít'
  name: Jak se bude sada jmenovat?
  untitled: Moje sada
  from: Čím začít
  empty: "Bez karet: pro hru {game} si nakreslím vlastní"
  copy: Kopií hry {game}, kterou si upravím
  start: Začít

credit-fields:
  author: Autor
  authorHint: Vytiskne se v pravidlech a na krabičce.
  licence: Licence
  licenceHint: Co smějí se sadou dělat ostatní, například CC BY 4.0.
  twice: „license“ a „licence“ je totéž nastavení a tiskne se jen „licence“ => jedno z nich smažte

studio-encoding:
  title: Který zápis je správný?
  why: "Jeden soubor je uložen starším způsobem, ze kterého nejde poznat, jaká písmena používá. Vyberte, jak má vypadat toto slovo ({place}). Odpověď bude platit pro všechny takové soubory v této sadě."
  western: Západoevropské
  central: Středoevropské
  cyrillic: Cyrilice
  others: Žádný z nich
  hint: Vyberte správný zápis nahoře na stránce sady.
  setting: Kódování starších souborů

studio-keeping:
  saving: Ukládá se…
  inFolder: Uloženo do {path}
  inBrowser: Uloženo v prohlížeči i ve vašem zipu.
  onlyInBrowser: Uloženo jen v tomto prohlížeči.
  neverDownloaded: Má změny, které nejsou ve staženém zipu
  warning: "Když vymažete data prohlížeče, smaže se i sada."
  sevenDays: Safari ji smaže, pokud sem sedm dní nezavítáte.
  downloadNow: Stáhněte si sadu, ať o ni nepřijdete.
  download: Stáhnout zip
  notSaved: Poslední změny nejsou uložené.
  keepOpen: Nezavírejte stránku, nebo si sadu stáhněte, ať o nic nepřijdete.
  retry: Zkusit znovu
  full: Prohlížeči došlo místo. Uvolněte ho v zařízení, nebo některou sadu smažte.
  refused: Prohlížeč stránce nedovolí nic uložit ({reason}).
  deleted: Sada byla smazána v jiném panelu.
  stopped: Program shapedeck neběží. Spusťte ho znovu a stránka bude pokračovat.
  inTheWay: "Soubor s tímto názvem už existuje. Stiskněte Zpět a zvolte jiný název."
  changedElsewhere: Jiný panel nebo program změnil {files}. Tlačítkem Zpět tuto změnu vrátíte.
  conflict: Změněno na dvou místech
  conflictDetail: Zatímco jste tu pracovali, jiný panel nebo program změnil {files}. Která verze má zůstat?
  conflictUndo: "Verzi, kterou nezvolíte, můžete obnovit tlačítkem Zpět."
  mine: Nechat moji
  theirs: Vzít tu druhou

studio-deck:
  paletteHint: "Jednu z barev výrazně zesvětlete či ztmavte, nebo tiskněte s výplněmi. Najdete je na obrazovce Tisk v části Další."
  openToMend: Otevřete kartu a rádce vám ukáže, co s tím.
  checking: Probíhá kontrola…
  empty: Zatím žádné karty
  emptyHint: 'Nakreslete první, nebo sem přetáhněte soubory: tabulku (CSV či xlsx), kresbu SVG nebo kartu v YAML.'
  makeCopy: Udělat kopii
  edit: 'Upravit: {card}'
  leftOut: "Tato karta se netiskne, protože ji vynechává nastavení tisku v deck.yaml."
  settings: Nastavení sady
  title: Název
  size: Velikost karet
  sizeIs: '{width} × {height} mm'
  otherSize: Jiná velikost
  width: Šířka, mm
  height: Výška, mm
  numberFrom: Zadejte číslo od {least} do {most}.
  needsWords: Toto pole je třeba vyplnit.
  cardLanguage: Jazyk karet a pravidel
  addFiles: Přidat soubory
  drop: Pusťte soubory a přidají se do sady
  added: '{count|Přibyl|Přibyly|Přibylo} {count} {count|soubor|soubory|souborů}'
  add: Přidat
  notForDeck: '{file} nejde přidat. Do sady patří soubory {extensions}.'
  zipAtHome: Zip je celá sada. Otevřete ho na stránce Domů.
  notThisGames: '{file} k této hře nepatří, a proto se nepřidal.'
  tooLarge: '{file} je větší než {most} MiB.'
  replaceTitle: Nahradit {file}?
  replaceDetail: Soubor s tímto názvem už v sadě je. Původní obnovíte tlačítkem Zpět.
  replaceYes: Nahradit

studio-gallery:
  lead: Klepnutím kartu otočíte. Některá se ztratila? Tlačítkem s tiskárnou ji vytisknete znovu.
  turn: "Otočit: {card}"
  print: "Vytisknout znovu: {card}"

editing:
  back: Všechny karty
  gone: Tato karta už v sadě není
  unreadable: Tento soubor nejde přečíst
  mendByHand: Vraťte poslední změnu, nebo soubor opravte v textovém editoru.
  place: '{file}, řádek {line}'
  oneLanguage: Změna platí jen pro tento jazyk. V ostatních zůstává původní text.
  notSaved: Toto není uloženo.
  stays: Stále platí „{value}“.
