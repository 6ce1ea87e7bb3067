# What is left out here is said in English. docs/languages.md explains the form.

language:
  name: Deutsch
  and: und
  or: oder

names:
  Shapes: Formen
  Emotions: Gefühle
  Mammals: Säugetiere
  Professions: Berufe
  Vehicles: Fahrzeuge
  Birds: Vögel
  Insects: Insekten
  Buildings: Gebäude
  Furniture: Möbel
  Dishes: Geschirr
  Plants: Pflanzen
  Duck: Ente
  Flamingo: Flamingo
  Owl: Eule
  Peacock: Pfau
  Penguin: Pinguin
  Rooster: Hahn
  Castle: Burg
  Church: Kirche
  Factory: Fabrik
  House: Haus
  Lighthouse: Leuchtturm
  Windmill: Windmühle
  Cooking pot: Kochtopf
  Cup: Tasse
  Frying pan: Pfanne
  Jug: Krug
  Plate: Teller
  Teapot: Teekanne
  Bed: Bett
  Chair: Stuhl
  Chest of drawers: Kommode
  Sofa: Sofa
  Table: Tisch
  Wardrobe: Schrank
  Ant: Ameise
  Bee: Biene
  Butterfly: Schmetterling
  Caterpillar: Raupe
  Dragonfly: Libelle
  Ladybird: Marienkäfer
  Cat: Katze
  Dog: Hund
  Elephant: Elefant
  Giraffe: Giraffe
  Lion: Löwe
  Rabbit: Hase
  Apple tree: Apfelbaum
  Cactus: Kaktus
  Fir tree: Tanne
  Palm tree: Palme
  Sunflower: Sonnenblume
  Tulip: Tulpe
  Astronaut: Astronaut
  Clown: Clown
  Cook: Koch
  Doctor: Arzt
  Firefighter: Feuerwehrmann
  Painter: Maler
  Helicopter: Hubschrauber
  Lorry: Lastwagen
  Rocket: Rakete
  Sailboat: Segelboot
  Tractor: Traktor
  Train: Zug
  Shapes Junior: Formen Junior
  Farm: Bauernhof
  Sea: Meer
  Toys: Spielzeug
  Pig: Schwein
  Cow: Kuh
  Sheep: Schaf
  Horse: Pferd
  Goat: Ziege
  Hen: Huhn
  Chick: Küken
  Barn: Scheune
  Scarecrow: Vogelscheuche
  Carrot: Karotte
  Wheelbarrow: Schubkarre
  Farmer: Bauer
  Whale: Wal
  Octopus: Krake
  Jellyfish: Qualle
  Turtle: Schildkröte
  Submarine: U-Boot
  Crab: Krabbe
  Fish: Fisch
  Starfish: Seestern
  Shark: Hai
  Seahorse: Seepferdchen
  Mermaid: Meerjungfrau
  Ship: Schiff
  Teddy bear: Teddybär
  Doll: Puppe
  Robot: Roboter
  Blocks: Bauklötze
  Kite: Drachen
  Drum: Trommel
  Spinning top: Kreisel
  Jack-in-the-box: Springteufel
  Balloons: Luftballons
  Toy car: Spielzeugauto
  Scooter: Roller
  Stacking rings: Ringpyramide
  Contentment: Zufriedenheit
  That’s nice.: So ist es schön.
  Serenity: Gelassenheit
  All is well.: Alles ist gut.
  Pleasure: Genuss
  Mmm, lovely!: Mmh, herrlich!
  Joy: Freude
  Hooray!: Hurra!
  Amusement: Heiterkeit
  Ha, ha, ha!: Hahaha!
  Pride: Stolz
  I did it myself!: Ganz allein geschafft!
  Delight: Begeisterung
  This is brilliant!: Das ist ja toll!
  Triumph: Triumph
  We won!: Gewonnen!
  Happiness: Glück
  Best day ever!: Mein schönster Tag!
  Irritation: Gereiztheit
  Stop that!: Lass das!
  Annoyance: Ärger
  Oh, bother!: So ein Mist!
  Grumpiness: Miese Laune
  Leave me alone.: Lass mich in Ruhe.
  Anger: Wut
  How dare you!: Was fällt dir ein!
  Indignation: Empörung
  That’s not fair!: Das ist unfair!
  Frustration: Frust
  Grrr!: Grrr!
  Fury: Zorn
  That does it!: Jetzt reicht’s!
  Rage: Jähzorn
  I’m going to explode!: Ich platze gleich!
  Outrage: Stinkwut
  This is too much!: Das geht zu weit!
  Surprise: Überraschung
  Oh!: Oh!
  Puzzlement: Verwunderung
  How can that be?: Wie geht denn das?
  Realisation: Geistesblitz
  Oh, I see!: Ach so!
  Amazement: Staunen
  Wow!: Wow!
  Disbelief: Ungläubigkeit
  No way!: Gibt’s doch nicht!
  Wonder: Faszination
  Just look at that!: Sieh dir das an!
  Astonishment: Verblüffung
  Well, I never!: Na, so was!
  Shock: Schock
  What?!: Was?!
  Bewilderment: Fassungslosigkeit
  I’m speechless!: Mir fehlen die Worte!
  Disappointment: Enttäuschung
  What a pity…: Wie schade …
  Melancholy: Wehmut
  Ah, well…: Ach ja …
  Regret: Reue
  If only I hadn’t…: Hätte ich bloß nicht …
  Sadness: Traurigkeit
  I feel like crying.: Ich könnte weinen.
  Loneliness: Einsamkeit
  Nobody came…: Keiner ist da …
  Homesickness: Heimweh
  I want to go home.: Ich will nach Hause.
  Grief: Kummer
  Boo-hoo!: Buhuhu!
  Despair: Verzweiflung
  All is lost!: Alles ist aus!
  Heartbreak: Herzschmerz
  It hurts so much!: Es tut so weh!
  Worry: Sorge
  What if it goes wrong?: Ob das gut geht?
  Nervousness: Nervosität
  Is it my turn?: Bin ich schon dran?
  Wariness: Vorsicht
  Careful, now…: Ganz sachte …
  Fear: Angst
  Don’t come closer!: Komm nicht näher!
  Anxiety: Unruhe
  Something’s wrong.: Da stimmt was nicht.
  Fright: Schreck
  Eek! Who’s there?: Huch! Wer ist da?
  Terror: Entsetzen
  Help!: Hilfe!
  Panic: Panik
  Run for it!: Nichts wie weg!
  Dread: Grauen
  I c-can’t look!: Ich k-kann nicht hinsehen!
  Scepticism: Zweifel
  Oh, really?: Ach, wirklich?
  Smugness: Besserwisserei
  I told you so.: Hab ich doch gesagt.
  Condescension: Herablassung
  Nice try.: Netter Versuch.
  Disdain: Desinteresse
  Big deal!: Na und?
  Mockery: Spott
  Is that your best?: Mehr kannst du nicht?
  Haughtiness: Hochmut
  Hmph!: Pah!
  Contempt: Verachtung
  How pathetic!: Wie jämmerlich!
  Arrogance: Angeberei
  You’re no match for me!: Mich schlägt keiner!
  Scorn: Hohn
  Don’t make me laugh!: Dass ich nicht lache!
  Distaste: Abneigung
  I don’t like that.: Das mag ich nicht.
  Squeamishness: Zimperlichkeit
  Ew, it’s sticky!: Iih, das klebt!
  Pickiness: Mäkelei
  I’m not eating that.: Das esse ich nicht.
  Disgust: Ekel
  Yuck!: Igitt!
  Refusal: Abwehr
  Take it away!: Weg damit!
  Repulsion: Widerwille
  What a stink!: Wie das stinkt!
  The creeps: Gänsehaut
  It’s crawling on me!: Da krabbelt was!
  Nausea: Übelkeit
  I feel sick!: Mir wird schlecht!
  Loathing: Abscheu
  Not that song again!: Bloß nicht dieses Lied!
  Friendliness: Freundlichkeit
  Let’s be friends!: Lass uns Freunde sein!
  Trust: Vertrauen
  I can count on you.: Auf dich ist Verlass.
  Gratitude: Dankbarkeit
  Thank you so much!: Tausend Dank!
  Admiration: Bewunderung
  You’re my hero!: Du bist mein Vorbild!
  Curiosity: Neugier
  What’s in there?: Was ist da drin?
  Anticipation: Vorfreude
  This will be good!: Das wird gut!
  Determination: Tatendrang
  I can do this!: Ich schaffe das!
  Eagerness: Ungeduld
  I can’t wait!: Ich kann’s kaum erwarten!
  Love: Liebe
  I love you!: Ich hab dich lieb!
  Mischief: Übermut
  Hee, hee, just wait!: Hihi, warte nur!
  Relief: Erleichterung
  Phew!: Puh!
  Nostalgia: Nostalgie
  Those were the days…: Das waren Zeiten …
  Hope: Hoffnung
  Please let it work!: Bitte, lass es klappen!
  Sympathy: Mitleid
  You poor thing!: Du Ärmster!
  Shyness: Schüchternheit
  Um… hello.: Äh … hallo.
  Embarrassment: Verlegenheit
  Oops!: Hoppla!
  Guilt: Schuldgefühl
  It was me. Sorry.: Ich war’s. Tut mir leid.
  Resentment: Trotz
  I’m not playing!: Ich spiel nicht mehr mit!
  Envy: Neid
  Why not me?: Warum nicht ich?
  Boredom: Langeweile
  Are we there yet?: Sind wir bald da?
  Confusion: Verwirrung
  Now what?: Und jetzt?
  Suspicion: Misstrauen
  Hmm, that’s fishy.: Hm, da ist was faul.

phrases:
  '1': Im Flur steht ein Pony.
  '2': Heute gibt es Rosenkohl.
  '3': Opa hat jetzt ein Skateboard.
  '4': Der Zug fährt von Gleis neun.
  '5': Das ist also dein Zimmer.
  '6': Der Gartenzwerg ist weg.
  '7': Wir haben Post aus Grönland.
  '8': Die Brezel war für mich.
  '9': Morgen ist Wandertag.
  '10': Du hast ja meine Jacke an.
  '11': Der Hamster ist schon wach.
  '12': Tante Inge bleibt bis Ostern.
  '13': Da schwimmt etwas im Kakao.
  '14': Ich sitze ganz vorne.
  '15': Es hat dreimal geklingelt.
  '16': Der Kuchen ist ja blau.
  '17': Wir ziehen auf eine Insel.
  '18': Hast du das selbst gestrickt?
  '19': Im Keller brennt noch Licht.
  '20': Papa lernt jetzt jodeln.
  '21': Das waren alle Nudeln.
  '22': Auf dem Dach sitzt ein Storch.
  '23': Der Hausmeister sucht dich.
  '24': Wir gehen heute zu Fuß.
  '25': Mein Zahn wackelt.
  '26': Wem gehört dieser Koffer?
  '27': Die Kuh schaut uns an.
  '28': Es sind noch zwölf Kilometer.
  '29': Der Kühlschrank brummt wieder.
  '30': Ich habe die Nummer sieben.
  '31': Alle warten schon auf uns.
  '32': Das Zelt steht auf dem Balkon.
  '33': Du warst beim Friseur.
  '34': Ist das Senf?
  '35': Der König kommt mit dem Rad.
  '36': Wir haben die Plätze getauscht.
  '37': In meiner Tasche tickt es.
  '38': Der Hund kommt auch mit.
  '39': Ab Montag wird alles anders.

rhymes:
  '1': |-
    Ein Igel fuhr
    mit seinem Rad
    am Sonntag früh
    ins Hallenbad.
  '2': |-
    Die Kuh frisst Klee
    am Bodensee,
    und Oma kocht
    Kamillentee.
  '3': |-
    Ein kleiner Floh
    aus Gütersloh
    wohnt jetzt im Zoo
    und ist dort froh.
  '4': |-
    Der Mops sitzt still
    auf seinem Platz
    und träumt von einem
    Knochenschatz.
  '5': |-
    Es regnet hier,
    es regnet dort,
    mein Gummiboot
    schwimmt langsam fort.
  '6': |-
    Ein Krokodil
    mit Eis am Stiel
    lag faul am Nil
    und tat nicht viel.
  '7': |-
    Im Kühlschrank sitzt
    ein Pinguin.
    Er will im Mai
    nach Bremen ziehn.
  '8': |-
    Der Bäcker backt,
    der Maler malt,
    und keiner weiß,
    wer das bezahlt.
  '9': |-
    Die Maus hat heut
    Besuch im Haus.
    Der Elefant
    passt nicht mehr raus.
  '10': |-
    Ein Knödel rollt
    vom Tellerrand
    und reist vergnügt
    durchs ganze Land.
  '11': |-
    Der Wecker schellt,
    der Dackel bellt,
    der Hahn kräht laut
    im Rübenfeld.
  '12': |-
    Mein Hut fliegt weg,
    ich hinterher,
    erst übern Deich
    und dann ans Meer.
  '13': |-
    Ein Regenwurm
    stieg auf den Turm.
    Da kam ein Sturm.
    Mach’s gut, du Wurm!
  '14': |-
    Der Bär, der brummt,
    die Biene summt,
    und nur der Fisch
    ist ganz verstummt.

terminal:
  wrongUsage: '{reason} => siehe {help}'
  unknownCommand: unbekannter Befehl „{name}“ => {hint}
  unknownFlag: unbekannte Option {name} => {hint}
  interrupted: Abgebrochen. Unfertige Dateien wurden verworfen, die letzte Ausgabe ist unverändert.

refusal:
  noCommand: nenne einen Befehl
  extra: „{words}“ wurde nicht erwartet
  noValue: '{flag} braucht einen Wert'
  notAmong: '{name} ist {known}, nicht „{value}“'
  tooFew: in „{usage}“ fehlt etwas

build:
  wrote: 'Geschrieben: {path}'
  total: 'Insgesamt {sheets}, auf {paper}: {scale}; Karten: {layout}.'
  totalWithoutCards: 'Insgesamt {sheets}, auf {paper}: {scale}, einseitig.'
  totalWithBooklet: 'Insgesamt {sheets}, auf {paper}: {scale}; Spielregel: {layout}.'
  bothSides: beidseitig
  cutFiles: Schnittdateien für {count} {count|Blatt|Blätter} liegen in {path}, als SVG und DXF.
  skipped: 'Wegen Fehlern ausgelassen: {cards}.'
  unneeded: 'Bei so wenigen Karten ausgelassen: {part}. Mit --parts {name} wird sie trotzdem gedruckt.'
  refused: Nichts wurde geschrieben. Behebe die Fehler oder drucke die übrigen Karten mit --skip-invalid.
  calibrate: Drucke es mit 100 % beidseitig auf ein Blatt und halte es gegen das Licht.

diff:
  noBuild: in „{path}“ liegt keine Ausgabe zum Vergleichen => starte erst build oder gib dessen --out an
  damaged: dieses Manifest ist beschädigt, ein Vergleich geht nicht => build ohne --changed schreibt ein neues
  foreign: dieses Manifest ist nicht von shapedeck, ein Vergleich geht nicht => gib das --out deiner Ausgabe an, oder verschiebe die Datei und starte build neu
  replaced: das letzte Manifest war nicht lesbar, das neue nennt nur die Dateien dieses Laufs => erstelle die übrigen Teile neu, bevor du diff oder --changed nutzt
  changedAlone: --changed wählt die Karten selbst => lass --only, --difficulty und --category weg
  added: neu
  removed: entfernt
  skipped: wegen Fehlern nicht mehr im vollständigen PDF
  front: Vorderseite geändert
  back: Rückseite geändert
  both: beide Seiten geändert
  renamed: Name {from} → {to}
  none: Seit dem letzten build hat sich nichts geändert.
  toReprint: build --changed druckt {count} {count|Karte|Karten} nach.
  nothingToReprint: Es gibt nichts nachzudrucken.
  upToDate: Die vollständigen PDFs in {path} sind aktuell.
  upToDateWithout: Die vollständigen PDFs in {path} sind aktuell, doch die Karten mit Fehlern fehlen darin.
  sinceLast: 'Seit dem letzten build:'
  more: und {count} weitere
  reprintWith: 'Um nur {count} {count|Karte|Karten} nachzudrucken: {command}'
  printAgain: 'Das sind {count} Karten: Drucke ihre PDFs neu.'
  replacedCards: 'Das ersetzt den letzten Nachdruck, der außerdem enthielt: {cards}.'
  reprintBoth: 'Falls du ihn noch nicht gedruckt hast, drucke alle zusammen mit: {command}'
  printAll: Falls du ihn noch nicht gedruckt hast, drucke die vollständigen PDFs.
  followed: 'Wie beim letzten build: {flags}'

one-file:
  instructions: '{part}: Anleitung'
  mixedLayouts: diese Karten haben verschiedene Layouts, keine Druckereinstellung passt für alle => gib ein einziges --layout an oder lass --one-file weg
  plain: Drucke Seite {first} bis {last} von {name} auf Normalpapier.
  card: Drucke Seite {first} bis {last} von {name} auf Karton (160 g).

stale:
  file: '{name} passt nicht mehr zum Deck => aktualisiere die Datei mit build --changed'
  reprint: der Nachdruck {name} passt nicht mehr zum Deck => drucke ihn nicht; lösche ihn oder erstelle einen neuen
  oneFile: '{name} passt nicht mehr zum Deck oder zu den einzelnen PDFs => erstelle die Datei mit --one-file neu oder lösche sie'
  sidesApart: die Rückseiten aus {backs} lägen nicht hinter den Vorderseiten aus {fronts} => erstelle diese Seite mit denselben Optionen wie die andere und drucke beide auf neue Blätter

copies:
  tooMany: '{copies} Exemplare ergeben {count} Karten, ein PDF fasst höchstens {most} => erstelle weniger und drucke zweimal'

problems:
  error: Fehler
  warning: Warnung
  tally: '{errors} {errors|Fehler|Fehler}, {warnings} {warnings|Warnung|Warnungen}'
  bug: in shapedeck ging etwas schief ({reason}) => bitte melde das; SHAPEDECK_DEBUG=1 zeigt Einzelheiten

files:
  noDeck: unter „{path}“ liegt kein Deck => gib einen Ordner mit Karten, eine Kartendatei oder ein eingebautes Deck an ({builtIn})
  notCardFile: das ist keine Kartendatei => speichere sie als {extensions}
  secondSettings: diese Datei wird nicht gelesen, da auch {used} die Einstellungen enthält => behalte nur eine der beiden
  settingsAsText: diese Einstellungen werden nicht gelesen, da der Dateiname auf .txt endet => benenne die Datei in deck.yaml um
  outside: „{path}“ liegt außerhalb des Decks => kopiere es in den Ordner des Decks
  linkOut: "dieser Link führt aus dem Deck hinaus, zu „{target}“, und von dort werden nur Karten und Bilder weitergegeben, die das Deck druckt => soll es zum Deck gehören, ersetze den Link durch eine Kopie"
  absent: „{path}“ gibt es nicht => prüfe den Namen
  unreadable: „{path}“ ist nicht lesbar ({reason}) => prüfe, ob es eine Datei ist, die du öffnen darfst
  diskFull: der Datenträger ist voll, in „{path}“ wurde nichts geändert => schaffe Platz oder wähle mit --out einen anderen
  readOnly: „{path}“ ist schreibgeschützt, nichts wurde geändert => erlaube das Schreiben oder wähle mit --out einen anderen Ordner
  locked: „{path}“ ist gesperrt, nichts wurde geändert => schließe die Datei im Anzeigeprogramm und versuch es erneut
  unwritable: „{path}“ lässt sich nicht schreiben ({reason}), nichts wurde geändert => wähle mit --out einen anderen Ort
  notPutBack: das Schreiben schlug fehl, und „{path}“ ließ sich nicht wiederherstellen ({reason}) => versuch es erneut; eine frühere Datei liegt in „{folder}“
  foreign: „{path}“ stammt nicht von shapedeck => verschiebe die Datei, wähle ein anderes --out oder ersetze sie mit --force
  folderInTheWay: „{path}“ ist ein Ordner => verschiebe ihn oder wähle ein anderes --out

new-deck:
  occupied: „{path}“ enthält schon Dateien => gib einen neuen oder leeren Ordner an
  exists: „{path}“ gibt es schon, nichts wurde geschrieben => gib einen neuen oder leeren Ordner an
  started: Deck in {path} angelegt, mit {count} Dateien.
  preview: Karten beim Bearbeiten ansehen
  build: die PDFs schreiben

usage:
  unknownCard: '{deck} hat keine Karte „{card}“ => {hint}'
  wrongGame: '{what} ist für Decks des Spiels {wanted}, und {deck} ist keines => gib ein anderes Deck an'
  otherGamesKey: „{key}“ gehört zu einem anderen Spiel und bewirkt in {game} nichts => entferne es
  nothingChosen: keine Karte von {deck} passt => wähle andere Karten oder Teile
  sameFolder: zwei Decks kämen nach „{path}“ => erstelle sie einzeln, jedes mit eigenem --out
  calibrateDuplex: das Layout {layout} ist einseitig und passt immer => kalibriere mit --layout duplex oder duplex-short

export:
  tooManyPixels: „{piece}“ hätte {width} × {height} Pixel, erlaubt sind {most} Millionen => gib --dpi {dpi} oder weniger an, oder wähle andere --parts
  nothingToDraw: nichts Gewähltes lässt sich als {format} exportieren => wähle aus {parts}
  unusedFlag: '{flag} bewirkt bei {format} nichts => lass es weg'
  address: die Adresse eines Ordners, etwa https://example.org/cards/
  images: '{count} {count|Bild|Bilder}'
  savedObject: Kopiere {path} nach Saves/Saved Objects im Ordner von Tabletop Simulator.
  local: Diese Bilder siehst nur du. Um mit anderen zu spielen, stell sie online und gib --base-url an.
  hosted: Lade die Bilder nach {url} hoch
  refused: Nichts wurde geschrieben. Behebe die Fehler oder exportiere die übrigen Karten mit --skip-invalid.

image:
  otherFormat: das ist kein SVG-, PNG-, JPEG-, WebP-, GIF- oder AVIF-Bild => öffne es und speichere es in einem dieser Formate
  heic: dieses Foto hat das Format HEIC, das hier nicht gelesen werden kann => exportiere es als JPEG; ein iPhone nimmt JPEGs auf, wenn du Einstellungen, Kamera, Formate, Maximale Kompatibilität wählst
  tooHeavy: die Bilddatei ist größer als {most} MiB => verkleinere das Bild oder speichere es als JPEG
  damaged: das Bild ist beschädigt oder ungewöhnlich gespeichert => öffne es und speichere es als einfaches PNG
  tooLarge: das Bild hat mehr als {most} Millionen Pixel => verkleinere es; 500 Pixel Breite reichen
  blurred: das Symbol ist nur {pixels} Pixel breit und wird unscharf => nimm eines mit mindestens {least}

reading:
  syntax: das ist nicht lesbar ({reason}) => prüfe Klammern, Kommas, Anführungszeichen und Einrückung hier und eine Zeile höher
  unclosed: das Zeichen {mark} in dieser Zeile wird nie geschlossen => schließe es oder setze den ganzen Text in Anführungszeichen
  hash: '{word} beginnt mit # und gilt als Kommentar => setze den Wert in Anführungszeichen: "{word}"'
  cutText: "„{lost}“ gilt als Kommentar und wird nicht gedruckt => setze den ganzen Text in Anführungszeichen: {quoted}; ist es ein Kommentar, setze ein Leerzeichen hinter das #"
  colon: der Doppelpunkt macht „{text}“ zu einem Schlüssel mit Wert => setze den ganzen Text in Anführungszeichen
  colonInBrackets: ein Wert in den Klammern enthält einen Doppelpunkt => setze ein Komma vor den nächsten Schlüssel oder den Text in Anführungszeichen
  leadingMark: ein Text kann so nicht mit {mark} beginnen => setze ihn ganz in Anführungszeichen anderer Art
  tabs: diese Zeile ist mit einem Tabulator eingerückt => rücke mit Leerzeichen ein
  fence: die Zeichen ``` aus einem Chat oder einer Webseite wurden mitkopiert => entferne diese Zeilen
  slashComment: 'ein Kommentar kann nicht mit Schrägstrich beginnen => entferne ihn oder beginne ihn in YAML mit #'
  notKeys: 'die Datei besteht nicht aus Schlüsseln mit Werten => schreibe pro Zeile ein „Schlüssel: Wert“'
  emptyValue: „{key}“ ist leer => fülle es aus
  empty: die Datei ist leer => fülle oder lösche sie
  manyDocuments: die Datei enthält mehrere Dokumente => entferne die Zeile „---“ oder gib jedem eine eigene Datei
  repeatedKey: „{key}“ steht doppelt da => entferne eines
  unknownAlias: weiter oben ist nichts mit &{name} markiert => markiere einen Wert damit oder schreibe ihn aus
  unknownKey: unbekannter Schlüssel „{key}“ => {hint}
  unknownValue: '{key}: „{value}“ ist unbekannt => {hint}'
  wrongValue: '{key} kann nicht „{value}“ sein => erwartet: {wanted}'
  absent: „{key}“ fehlt => ergänze es
  blank: '„{key}“ hat keinen Wert => gib einen an (in Anführungszeichen, wenn er mit # beginnt)'
  decimalComma: schreibe Dezimalzahlen mit Punkt, etwa 12.5
  commaInText: ist es das Ende eines Texts mit Komma, setze den Text in Anführungszeichen
  spaceAfterColon: setze ein Leerzeichen hinter den Doppelpunkt
  laterVersion: diese Datei hat Formatversion {version}, dieses shapedeck liest nur bis {known} => aktualisiere shapedeck

wanted:
  number: eine Zahl
  whole: eine ganze Zahl
  words: ein Text
  oneWord: nur eines von {words}
  truth: true oder false
  list: eine Liste, in [ ] oder mit „- “ vor jedem Eintrag
  keys: 'Schlüssel mit Werten, wie „Schlüssel: Wert“'
  atLeast: mindestens {bound}
  atMost: höchstens {bound}
  above: mehr als {bound}
  items: genau {count} Einträge
  nonEmpty: etwas, das nicht leer ist
  length: eine Länge von {least} bis {most} mm; auch in cm, in oder pt
  size: '{presets} oder ein Maß wie {example}, von {least} bis {most} mm je Seite'
  margin: eine Länge von 0 bis {most} mm, oder vier für oben, rechts, unten und links, etwa 5,5,12,5
  offset: zwei Längen bis 20 mm, etwa 0.5,-1

limit:
  characters: dieser Text hat mehr als {most} Zeichen => kürze ihn
  fileBytes: die Datei ist größer als {most} MiB => teile sie oder entferne, was das Deck nicht braucht
  values: die Datei ergibt mehr als {most} Einträge oder verweist auf sich selbst => nutze weniger Verweise
  nesting: das ist mehr als {most} Ebenen tief verschachtelt => löse einige Gruppen auf
  cards: das Deck hat mehr als {most} Karten => teile es in mehrere Decks

truth-spellings:
  'true': wahr, ja, an, ein
  'false': falsch, nein, aus

encoding:
  notStated: 'die Datei ist nicht als UTF-8 gespeichert, und das Deck nennt ihre Kodierung nicht => speichere sie als UTF-8, oder ergänze in deck.yaml die Zeile, mit der dieses Wort richtig geschrieben ist: {choices}'
  choice: '"encoding: {encoding}" für „{word}“'
  notAsStated: die Datei ist nicht als {encoding} gespeichert, daher lässt sich „{word}“ nicht lesen => speichere sie als UTF-8
  strayByte: die Datei ist Unicode-Text, hat aber in dieser Zeile in „{word}“ ein fehlerhaftes Byte => tippe das Wort neu und speichere die Datei als UTF-8
  zeros: die Datei enthält Nullbytes, ist also entweder kein Text oder UTF-16 ohne Byte-Order-Mark => speichere sie als Text in UTF-8

yaml-editing:
  unsafe: diese Datei ist so geschrieben, dass sie sich hier nicht sicher ändern lässt => ändere sie in einem Texteditor

hints:
  didYouMean: meinst du „{word}“?
  use: verwende {words}

language-file:
  badCode: „{code}“ ist kein Sprachcode => nimm zwei oder drei Buchstaben, etwa nl, uk oder pt-br
  twice: '{other} enthält dieselbe Sprache => entferne eine der zwei Dateien'
  notSection: unter „{key}“ gehören Texte, jeder in einer eingerückten Zeile => vergleiche mit einer neuen Datei von translate
  notText: „{key}“ ist kein einzelner Text => setze den ganzen Text in doppelte Anführungszeichen
  unknown: einen Text „{key}“ gibt es nicht, er wird nicht verwendet => {hint}
  runAgain: entferne ihn und hole dir mit translate die aktuellen Texte
  brace: '„{key}“ hat eine Klammer, die zu keinem Platzhalter gehört => schreibe sie wie im Englischen: {english}'
  strayHole: '„{key}“ hat keinen Platzhalter {hole} => lass die Wörter in Klammern wie im Englischen: {english}'
  lostHole: 'in „{key}“ fehlt der Platzhalter {hole} => setze ihn wieder ein, wie im Englischen: {english}'
  halves: '„{key}“ braucht so viele Pfeile wie das Englische => schreibe es in dieser Form: {english}'
  untranslated: '{count} von {total} Texten sind noch englisch => überschreibe sie; translate ergänzt fehlende'
  left: '{file}: {count} von {total} Texten sind noch englisch.'
  unknownLanguage: '--lang ist {known}, nicht „{code}“ => so bekommt ein Deck eine neue Sprache: shapedeck translate CODE DECK'

translate:
  noDeck: 'eine Sprache gehört zu einem eigenen Deck => nenne seinen Ordner oder lege eines an: shapedeck init my-deck --from {game}'
  otherFile: diese Datei enthält keine Sprache => verschiebe sie oder nenne mit --out eine andere
  byHand: die neuen Texte ließen sich nicht in diese Datei einfügen => gib jedem Abschnitt und jedem Text eine eigene Zeile
  wrote: '{count} {count|Text|Texte} nach {path} geschrieben. Überschreibe sie und starte build mit --lang {code}.'
  complete: '{path} hat schon alle Texte.'
  intro: Überschreibe die Texte in Anführungszeichen. Was du stehen lässt oder löschst, bleibt wie bisher.
  holes: Behalte jedes {hole} unverändert, wo dein Satz es braucht. **Sternchen** markieren Fettes.
  plurals: Gib in {plural} die Formen deiner Sprache für {numbers} an.
  spellings: Ein Abschnitt auf -spellings nennt die Wörter, die in Karten und Tabellen stehen dürfen.

preview-words:
  preview: Live-Vorschau
  problems: Probleme
  noProblems: Keine Probleme
  unfinished: Noch nicht fertig
  unfinishedCount: '{count} {count|Karte ist|Karten sind} noch nicht fertig'
  unfinishedHint: Sie wird gedruckt, sobald sie fertig ist.
  stillNeeds: Was ihr noch fehlt
  onlyProblems: Nur Karten mit Problemen
  toMend: Karten zum Prüfen
  balance: Verteilung
  families: Familien
  strength: Stärke
  categories: Kategorien
  combination: Kombination
  counts: Anzahl jeder Form
  front: vorn
  back: hinten
  backs: Rückseite dieser Karten
  lastGood: Letzte gute Fassung
  frozen: Die Karten unten zeigen die letzte gute Fassung. Ist der Fehler behoben, folgen sie wieder deinen Dateien.
  justSaved: Eben gespeichert
  show: Zeigen

preview:
  at: Die Vorschau von {deck} läuft unter {address}
  follows: Sie folgt jedem Speichern. Strg+C beendet sie.
  builtIn: 'Ein eingebautes Deck ändert sich nicht: „shapedeck init“ legt ein eigenes an. Strg+C beendet die Vorschau.'
  gone: '{path} ist nicht mehr da => lege es zurück oder starte die Vorschau dort, wo das Deck jetzt liegt'
  noGallery: das Spiel {game} hat keine Vorschau => starte „shapedeck build“ und sieh dir die PDFs an
  unwatched: manche Dateien lassen sich nicht überwachen ({reason}) => lade die Seite nach dem Speichern neu
  fairShare: Auf wie vielen Karten jede Kombination die Lösung ist. Der getönte Bereich, {least} bis {most}, ist ausgewogen.

sheet:
  labelled: '{label}: {text}'
  number: Blatt {n} von {m}
  fronts: Vorderseiten
  backs: Rückseiten
  scale: mit 100 % drucken
  bar: 50 mm
  duplex: über die lange Kante wenden
  duplex-short: über die kurze Kante wenden
  fold: einseitig (falten, kleben, schneiden)
  single: einseitig

printing:
  cannotFit: eine Karte von {width} × {height} mm passt nicht auf Papier von {paperWidth} × {paperHeight} mm => nimm Papier ab {needWidth}x{needHeight}, weniger --margin oder --bleed, oder Karten bis {most} mm je Seite
  paperTooSmall: „{part}“ braucht {width} × {height} mm innerhalb der Ränder => nimm größeres Papier oder weniger --margin, oder lass es mit --parts weg
  noLegend: „{part}“ füllt das Blatt, darum fehlen Beschriftung und Messbalken => mit weniger --margin oder --bleed sind sie wieder da
  noMarks: „{part}“ reicht bis an die Ränder, darum fehlen manche Schnittmarken => mit weniger --margin sind sie wieder da
  marksInMargin: die Silhouette-Marken liegen {inset} mm von der Papierkante, also im Rand => nimm --margin bis {most} oder andere --marks

letter-faults:
  missing: "keine Schrift enthält {letters} in „{text}“ => lege eine TTF- oder OTF-Schrift mit diesen Buchstaben in den Ordner des Kartensatzes und trage sie in deck.yaml ein, etwa so: „fonts: [fonts/NotoSans.ttf]“"
  emoji: das Emoji {emoji} lässt sich nicht drucken, deshalb wird „{text}“ ohne es gedruckt => entferne es oder ersetze es durch Worte
  rightToLeft: "„{text}“ ist in {script} geschrieben, und Text von rechts nach links lässt sich noch nicht drucken => verwende eine Schrift, die von links nach rechts läuft"
  hebrew: hebräischer Schrift
  arabic: arabischer Schrift
  otherScript: einer linksläufigen Schrift

font-file:
  absent: im Kartensatz gibt es keine Schriftdatei „{file}“ => kopiere sie hinein und gib ihren Pfad ab dem Ordner des Kartensatzes an
  unreadable: diese Datei ist keine Schrift, oder sie ist beschädigt => lade die TTF- oder OTF-Datei noch einmal herunter
  tooLarge: diese Schrift ist größer als {most} MiB => verwende eine Schrift für ein einziges Schriftsystem und eine Strichstärke
  otherFormat: das ist eine Webschrift oder eine Schriftensammlung => verwende eine TTF- oder OTF-Datei mit einer einzigen Schrift
  noOutlines: die Buchstaben dieser Schrift lassen sich nicht in ein PDF einbetten, wie es bei Farbschriften und variablen OTF-Dateien vorkommt => verwende eine gewöhnliche TTF- oder OTF-Datei

fonts-panel:
  title: Schriften für andere Alphabete
  hint: Lateinische und kyrillische Buchstaben sind eingebaut. Um Griechisch, Japanisch oder eine andere Schrift zu drucken, füge eine passende TTF- oder OTF-Datei hinzu.
  add: Schrift hinzufügen
  remove: Schrift {font} entfernen

calibration:
  title: Rückseiten ausrichten
  paperTooSmall: die Testseite braucht {side} × {side} mm innerhalb der Ränder => nimm größeres Papier oder weniger --margin
  front: Drucke beide Seiten auf ein Blatt, genau wie später die Karten. Dreh das Blatt dann um und halte es vor ein Fenster oder eine Lampe.
  offset: '**1. Versatz.** Suche von dieser Seite das Kreuz, das durchscheint. Folge den Linien durch seine Mitte bis zu ihren Zahlen. Halbe zählen mit.'
  rotate: '**2. Drehung.** Suche die Linie, die am besten zu den durchscheinenden Strichen passt. Meist ist es die 0.'
  keep: '**3.** Gib die Werte bei build an oder in deck.yaml:'
  corrected: Diese Seite ist schon um {offset} versetzt und um {rotate} gedreht. Zähle deine Werte dazu.

tiles:
  number: Teil {n} von {m}
  glue: Teil {tile}. Klebe Teil {next} hier auf, bis zur Punktlinie.

counts:
  pieces: '{count} {count|Teil|Teile}'
  sheets: '{count} {count|Blatt|Blatt}'

score:
  round: Runde {n}
  inRound: 'Runde {n}: {what}'
  atStart: 'zu Beginn: {what}'
  wins: '{player} gewinnt!'
  share: '{players} gewinnen gemeinsam!'

impossible:
  after-end: das Spiel war schon vorbei => entferne diese Runde oder korrigiere eine frühere
  unknown-player: „{player}“ spielt nicht mit => {hint}
  named-twice: '{player} steht doppelt da => entferne einen Eintrag'

log:
  notALog: das ist kein Spielprotokoll => gib eine Datei mit „game“, „players“ und „rounds“ an
  players: dieses Spiel ist für {least} bis {most} Personen, nicht für {count} => ergänze oder entferne welche
  oneKind: eine Runde braucht genau eines von {keys} => behalte, was gespielt wurde
  tooLong: das Protokoll hat mehr als {most} Runden => halte pro Protokoll nur ein Spiel fest

play-page:
  title: Spielen
  noScript: Diese Seite braucht JavaScript. Zeigt das Handy nur eine Vorschau, öffne die Datei im Browser oder starte „shapedeck play --serve“.

play-command:
  paperOnly: das Spiel von {deck} lässt sich nicht am Bildschirm spielen => nenne ein Deck eines anderen Spiels

play:
  wall: An der Tafel
  wallHint: Für die Klasse, auf großem Bildschirm
  goOn: Weiter
  howManyPlayers: Wie viele spielen mit?
  sound: Ton
  settings: Einstellungen
  timeLimit: Zeit für eine Antwort
  noLimit: Ohne Limit
  seconds: '{seconds} s'
  leave: Spiel verlassen
  leaveAsk: Das Spiel verlassen?
  stay: Weiterspielen
  example: Hier ist ein Beispiel.
  progress: Runde {n} von {count}
  yes: Ja!
  rightAnswer: die richtige Antwort
  yourPick: deine Wahl
  next: Weiter
  back: Zurück
  show: Antwort zeigen
  fullScreen: Vollbild
  teams: Teams
  howManyTeams: Wie viele Teams?
  givePoint: '{team}: {points}. Einen Punkt geben'
  takePoint: '{team}: einen Punkt abziehen'
  finish: Spiel beenden und zeigen, wer gewonnen hat
  wellDone: Gut gemacht!
  perfect: Alles richtig!
  result: 'Richtig: {right} von {count}'
  missedAgain: Die übrigen noch einmal
  more: Mehr spielen
  again: Noch einmal spielen
  menu: Menü

mascots:
  tiger: Tiger
  frog: Frosch
  octopus: Krake
  bear: Bär

shapes-play:
  alone: Allein
  aloneHint: Zehn Bilder für ein Kind
  together: Zusammen
  togetherHint: Alle zugleich an einem Bildschirm
  colours: Farben
  plain: Ohne Muster
  withPatterns: Mit Mustern
  difficulties: Nur diese Schwierigkeiten
  categories: Nur diese Kategorien
  pictures: Nur diese Bilder
  chosen: 'Gewählte Bilder: {count} von {all}'
  useAll: Alle nehmen
  noneChosen: Kein Bild passt zu dem, was in den Einstellungen gewählt ist.
  nonePlayable: Dieses Deck hat noch kein spielbares Bild.
  skipProof: Erklärung überspringen
  proofAgain: Erklärung noch einmal zeigen
  inBox: 'Bilder in der Box: {count}'
  gone: aus dem Spiel
  heldBy: '{player} hat sie'
  ready: Bereit für das nächste Bild
  keys: 'Die Tasten für zur Seite, nach unten und zum Nehmen der Karte:'

shapes-questions:
  perception: Welche Form und Farbe sind am häufigsten?
  missing: Was ist nicht im Bild?
  unique: Was gibt es nur einmal?
  category: Wohin gehört es?

shapes-proofs:
  perception: 'Die beste Karte: {choice}, mit {points} {points|Punkt|Punkten}.'
  missing: 'Es fehlt: {choice}.'
  unique: 'Nur einmal da: {choice}.'
  category: '{card} gehört zur Gruppe {choice}.'
  fewerPoints: Deine bringt {points}.
  otherCount: Deine Wahl, {choice}, ist {count}-mal da.
  points: '{points} {points|Punkt|Punkte}'

emotions-play:
  guess: Welches Gefühl?
  guessHint: Zehn Gesichter für ein Kind
  act: Spiel es vor
  actHint: Ein Handy geht reihum
  difficulty: Wie schwer?
  nonePlayable: Dieses Deck hat noch kein Gefühl, mit dem sich spielen lässt.
  whichFeeling: Welches Gefühl ist das?
  aFace: Ein Gesicht.
  aPhoto: Ein Foto.
  named: "{feeling}. „{exclamation}“"
  yourPick: Du hast „{feeling}“ gewählt.
  whoActs: Wer spielt zuerst vor? Schau heimlich auf deine Karte.
  passOn: Gib weiter! Wer dran ist, schaut heimlich auf die Karte.
  hold: Halte gedrückt, um deine Karte zu sehen
  holdKey: oder halte die Leertaste
  ready: Bereit? Sag den Satz mit diesem Gefühl.
  startActing: Jetzt vorspielen
  whichActed: Spiel es vor! Die anderen wählen das Gesicht.
  lookAgain: Die Karte noch einmal ansehen

emotions-play-difficulties:
  pictures: Mit Bildern
  names: Nur Namen
  alike: Ähnliche

score-page:
  title: Punktezähler
  noScript: Diese Seite braucht JavaScript. Zeigt das Handy nur eine Vorschau, öffne die Datei im Browser oder starte „shapedeck tally --serve“.

browser:
  tooOld: "Dieser Browser ist für diese Seite zu alt. Aktualisiere ihn oder nimm einen anderen: Chrome oder Edge {chrome}, Safari oder iOS {safari}, Firefox {firefox} oder neuer."

score-command:
  player: Name
  oneFile: score nimmt ein Protokoll => gib seine Datei an, oder die Stapel nach --final
  unscored: das Spiel von {deck} zählt keine Punkte => nenne ein Deck eines anderen Spiels

credit:
  author: Von {author}
  licence: "Lizenz: {licence}"

deck-zip:
  damaged: das ist keine ZIP-Datei, oder sie ist beschädigt => lade oder packe sie neu
  tooLarge: das Deck ist größer als {most} MiB => lass weg, was keine Karte ist, oder teile es in zwei Decks
  outside: die ZIP-Datei enthält „{path}“, was außerhalb des Decks läge => packe den Ordner des Decks neu
  locked: diese ZIP-Datei braucht ein Passwort => packe das Deck noch einmal ohne Passwort
  innerZip: in dieser ZIP-Datei steckt eine weitere, „{path}“ => entpacke sie und öffne die innere
  several: in dieser ZIP-Datei sind {count} Decks => packe nur eines
  garbled: die ZIP-Datei verrät nicht, welche Buchstaben im Namen „{path}“ stehen => benenne die Datei nur mit a bis z und packe das Deck noch einmal
  noDeck: in dieser ZIP-Datei ist kein Deck => packe einen Ordner, der deck.yaml oder den Ordner cards enthält

share:
  onlyPreview: Diese Datei enthält ein Spiel, das eine Vorschau nicht zeigen kann. Öffne sie in einem Browser mit JavaScript, oder lass dir einen Link schicken.
  share: Teilen
  title: "{deck} teilen"
  packing: Das Deck wird gepackt…
  cannot: Dieses Deck lässt sich noch nicht teilen.
  onlyPrinted: Geteilt wird nur, was gedruckt wird. Kommentare, Originalzeichnungen und ungenutzte Dateien bleiben bei dir.
  photos: Es enthält {count} {count|Foto|Fotos}, ohne Angaben zu Ort, Datum und Kamera. Vergewissere dich, dass die Abgebildeten einverstanden sind.
  artists: "Es nennt, wer die Karten gezeichnet hat: {names}."
  fonts: "Es enthält deine Schriften, deren Lizenz die Weitergabe erlauben muss: {names}."
  leftOut: "Diese Karten bleiben weg, weil sie nicht fertig sind oder nicht gedruckt werden: {names}."
  file: Als Datei
  fileHint: "Sie öffnet sich ohne Netz im Browser: zum Spielen, Drucken, Punktezählen oder Kopieren. Sie ist {size} MB groß."
  sendFile: Datei senden
  downloadFile: Datei herunterladen
  link: Als Link
  linkHint: Das Deck steckt im Link und wird auf keinem Server gespeichert.
  longLink: "Dieser Link ist lang: {count} Zeichen. Manche Messenger kürzen Links bei etwa {most}, daher ist die Datei sicherer."
  noLink: Dieses Deck ist zu groß für einen Link. Sende die Datei.
  sendLink: Link senden
  copyLink: Link kopieren
  copied: Der Link ist kopiert.
  copyByHand: Der Link ist markiert. Kopiere ihn aus dem Feld.
  qrCode: Der Link als QR-Code
  received: Mit dir geteilt
  receivedHint: Dieses Deck wurde mit dir geteilt. Um es zu ändern oder in diesem Browser zu behalten, mach dir eine Kopie.
  notOpened: Dieses Deck lässt sich nicht öffnen

share-faults:
  cut: dieser Link wurde unterwegs abgeschnitten, daher fehlt ein Teil des Decks => lass dir die Datei schicken, oder den Link per E-Mail
  damaged: dieses geteilte Deck ist beschädigt => lass es dir noch einmal schicken
  newer: dieses Deck stammt aus einem neueren shapedeck => öffne es in einem neueren Studio, oder lass dir die Datei schicken
  noDeck: in dieser Datei ist kein Deck => wähle die ZIP-Datei eines Decks oder eine Datei, die mit „Teilen“ erstellt wurde
  nothingFinished: keine Karte ist fertig, also gibt es nichts zu teilen => stell zuerst eine Karte fertig
  otherGame: ein Deck von {game} lässt sich so nicht teilen => sende seine Dateien

studio-command:
  title: shapedeck-Studio
  noScript: Das Studio braucht JavaScript.
  at: Das Studio läuft unter {address}
  savesToFolder: Änderungen werden in {path} gespeichert. Strg+C beendet es.
  savesToBrowser: Deine Decks bleiben im Browser. Strg+C beendet es.
  file: Öffne es im Browser, um ein Spiel zu drucken oder ein Deck zu malen. Es braucht kein Netz.
  sharedFile: "Sie öffnet dieses Deck im Browser: zum Spielen, Drucken, Punktezählen oder Kopieren. Sie braucht kein Netz."
  notDeckFile: '{path} ist keine Datei des Decks, oder ein Link führt dafür aus dem Deck hinaus => ändere sie in einem anderen Programm'

assembly:
  cut: '**Schneiden**'
  fold: Am Lineal **rillen** und **falten**, Druck nach außen
  glue: Lasche hinter die Kante mit demselben Buchstaben **kleben**

booklet:
  rulebook: Spielregel
  playerAid: Spielhilfe
  houseRule: Hausregel
  houseRuleKey: Solche Hinweise füllen Lücken der Originalregeln. Ändert sie, wie ihr mögt.
  absent: '**Zum Spiel gehören auch Teile, die in diesem Ausdruck fehlen:** {parts}.'
  page: Seite {n} von {m}

start-here:
  title: So geht’s los
  print: Drucke diese Dateien
  make: Dann der Reihe nach
  need: Du brauchst **{card} {card|Blatt|Blatt} Karton (160 g)** und **{plain} Blatt Normalpapier** ({paper}), Schere, Lineal und Kleber.
  needNoGlue: Du brauchst **{card} {card|Blatt|Blatt} Karton (160 g)** und **{plain} Blatt Normalpapier** ({paper}), Schere und Lineal.
  needPlain: Du brauchst **{plain} {plain|Blatt|Blatt} Normalpapier** ({paper}).
  alsoNeed: "Außerdem brauchst du {supplies}."
  actualSizeNoBar: "Drucke mit **100\_%** („tatsächliche Größe“), nie „an Seite anpassen“."
  actualSize: Drucke mit **100 %** („Tatsächliche Größe“), nie mit „Anpassen“. Der Balken am Blattrand muss 50 mm messen.
  card: Karton, 160 g
  plain: Normalpapier
  bothSides: 'beidseitig: {flip}'
  inside: Das steckt in dieser Datei
  nothing: Noch gibt es nichts zu drucken.
  page: Seite {n}
  pages: Seite {first}–{last}
  plainPages: Drucke **{pages}** auf Normalpapier.
  cardPages: Drucke **{pages}** auf Karton (160 g).
  allBothSides: 'Stell den Drucker auf **beidseitig: {flip}.** Dank der Leerseiten bleiben die übrigen Blätter einseitig.'
  allOneSided: Stell den Drucker auf **einseitig**.
  instructions: 'Anleitung: Seite {n}'
  copies: Das sind die Karten für **{count} {count|Spiel|Spiele},** Satz für Satz. Drucke die übrigen Teile einmal pro Tisch, der sie braucht.
  twice: jede Seite einzeln
  lastFirst: 'Rückseiten: letztes Blatt zuerst'
  outdated: '**Veraltet: vor dem Drucken neu erstellen.**'
  noBacks: '**Die Rückseiten der Karten fehlen noch.** Erstelle sie mit denselben Einstellungen wie die Vorderseiten.'
  noFronts: '**Die Vorderseiten der Karten fehlen noch.** Erstelle sie mit denselben Einstellungen wie die Rückseiten.'
  feedTwice: '**Lege die Kartenblätter zweimal ein.** Drucke die Vorderseiten, lege dieselben Blätter für die leere Seite wieder ein ({flip}) und drucke die Rückseiten. Beide Seiten müssen dieselbe Blattnummer zeigen.'
  lineUp: "**Prüfe, ob die Rückseiten passen:** Drucke ein Kartenblatt und halte es gegen das Licht. Sind sie versetzt, wähle im Studio unter Drucken, Mehr **Rückseiten ausrichten** oder starte **shapedeck calibrate.** Oder wähle dort **Einseitig, zum Falten und Kleben** (--layout fold). Das passt immer."
  fold: Falte jedes Kartenblatt an der Strichlinie, Druck nach außen. Klebe es ganzflächig zu und lass es vor dem Schneiden unter einem Buch trocknen.
  unfolded: Falte die Blätter nicht, bevor der Plotter sie schneidet. Klebe danach jede Vorderseite auf die Rückseite, die gegenüber lag.
  single: Auf jede Vorderseite folgt ihre Rückseite. Halte die Paare beim Schneiden zusammen, dann stecke sie in Hüllen oder verklebe sie.

taster:
  title: Schnupperspiel
  subtitle: Zum Schnuppern, in fünf Minuten bereit
  ready: Vorbereitung
  round: Eine Runde

cutting:
  cuts: Die Karten brauchen **{cuts} {cuts|geraden Schnitt|gerade Schnitte}.**
  pieces: Du schneidest **{pieces} {pieces|Teil|Teile}** aus.
  cutsAndPieces: Die Karten brauchen **{cuts} {cuts|geraden Schnitt|gerade Schnitte},** dazu schneidest du **{pieces} {pieces|Teil|Teile}** aus.
  corners: '**Schneide die Karten aus,** an den kurzen Eckmarken: erst außen herum, dann in Reihen.'
  edges: '**Schneide die Karten aus.** Die Marken stehen nur am Rand: Verbinde sie erst mit Lineal und weichem Bleistift.'
  lines: '**Schneide die Karten aus,** an den dünnen Linien: erst außen herum, dann in Reihen.'
  none: '**Schneide die Karten aus.** Diese Blätter haben keine Marken: Miss nach oder nimm einen Plotter.'
  silhouette: '**Schneide jedes Blatt mit seiner Schnittdatei.** Stell in Silhouette Studio die Passermarken ein: Länge {length} mm, Stärke {thickness} mm, Einzug {inset} mm.'

box:
  part: Box
  title: Die Box basteln
  note: Für {count} {count|Karte|Karten}, {thickness} mm dick. Du brauchst Karton (160 g), Schere, Kleber, Lineal und einen leeren Kuli.

score-sheet:
  title: Punktezettel
  name: Name
  game: Spiel {n}

board:
  part: Spielplan
  starred: Nur für Profis

path-speech:
  green: Lies eine Satzkarte vor.
  red: Sprich erfundenes Kauderwelsch.

special-rules:
  laundress: Geh 3 Häuser zurück.
  letter-p: Sag ab jetzt nur Wörter, die mit P anfangen.
  letter-k: Sag ab jetzt nur Wörter, die mit K anfangen.
  thirteen: 'Nimm die Marke, falls frei: Stimmen für deine Karte zählen minus.'

tuck-box:
  motto: Fühlen, spielen, raten!
  players: '{least}–{most} Personen'
  time: 60 Minuten
  blurb: Sag einen Alltagssatz voller Freude, Wut oder Angst. Erraten die anderen dein Gefühl? Spiel gut, lies Gesichter und erklimm zuerst den Turm!
  twoBoxes: Die zwei Boxen basteln
  tooDeep: die zwei Boxen fassen {held} der {count} Karten => drucke box.pdf {copies}-mal

tuck-contents:
  cards: '{count} {count|Karte|Karten}'
  emotions: Gefühlskarten
  phrases: Satzkarten

tuck-steps:
  cut: Schneide die **Box** aus, auch zwischen den Laschen. Rille und falte alle Strichlinien.
  tube: Schließe die Wände zur **Röhre** und klebe **A** innen an die Rückwand. Drücke mit dem Lineal an.
  base: Klappe am **Boden** die zwei kleinen Laschen ein, gib Kleber darauf und falte die Hälfte mit **B** darüber.
  seam: Gib Kleber auf **B** und klappe die andere Hälfte darüber. Stell die Box auf und drücke den Boden an.
  fill: Ist der Kleber trocken, **kommen die Karten hinein**. **Chips** in kleinen Stapeln und **Figuren** liegen flach darauf.
  close: Klappe die kleinen Laschen ein und **stecke den Deckel ein**, ohne Kleber.

card-words:
  emotionCards: Gefühlskarten
  phraseCards: Satzkarten
  phrase: Satz
  singable: Zum Singen
  joker: Joker

action-rules:
  clap: |-
    **Alle klatschen auf diese Karte!**
    Die letzte Hand verliert: Klammer ins Haar, bis die nächste Runde endet!
  gesture: |-
    **Alle zeigen die Auftaktgeste der Person links.**
    Klappt nicht? Klammer ins Haar, bis die nächste Runde endet!
  word: |-
    **Nennt reihum in 3 Sekunden ein neues Gefühl.**
    Wer zuerst stockt: Klammer ins Haar, bis die nächste Runde endet!
  colour-joker: |-
    **Der Star spielt ein Gefühl seiner Wahl.**
    Dann wird wie immer ausgelegt, abgestimmt und gewertet.
  black-joker: |-
    **Der Star zeigt gar kein Gefühl.**
    Dann wird wie immer ausgelegt, abgestimmt und gewertet.

opening-rules:
  coolness: |-
    Sagt alle denselben Satz **so cool wie möglich**, mit Geste. Stimmt dann ab!
    Fürs nächste Spiel umdrehen.
  silliness: |-
    Sagt alle denselben Satz **so albern wie möglich**, mit Geste. Stimmt dann ab!
    Fürs nächste Spiel umdrehen.

text-roles:
  name: der Name
  exclamation: der Ausruf
  phrase: der Satz

fitting:
  tooLong: '{role} „{text}“ passt nicht lesbar auf die Karte => er hat {count} {count|Buchstaben|Buchstaben}, etwa {most} passen: Kürze ihn oder wähle in deck.yaml größere Karten'
  noRoom: die Karte ist so klein, dass {role} „{text}“ nicht lesbar ist => wähle in deck.yaml größere Karten

emotions-deck:
  noPhoto: im Deck gibt es kein Foto "{file}" => prüfe die Schreibweise und gib den Pfad ab dem Ordner des Decks an, etwa photos/happy.jpg
  smallPhoto: das Foto ist nur {pixels} Pixel breit und wird deshalb unscharf gedruckt => nimm eines, das {best} Pixel breit ist
  noFace: dieses Gefühl hat weder ein Gesicht noch ein Foto => ergänze "face" mit den Teilen des Gesichts oder "photo" mit einer Bilddatei
  repeatedName: der Name „{name}“ steht schon in Zeile {line} => ändere einen der beiden
  reservedName: „{name}“ ist die ID eines Minispiels oder Jokers => gib diesem Gefühl eine andere ID oder einen anderen Namen
  repeatedPhrase: dieser Satz steht schon in Zeile {line} => ändere oder entferne einen
  splitRhyme: "dieser Reim wird in {count} {count|Zeile|Zeilen} gedruckt, denn in eckigen Klammern beginnt jedes Komma eine neue, etwa nach „{after}“ => setze jeden Vers in Anführungszeichen oder nach „- “ in eine eigene Zeile"
  splitPhrase: "„{text}“ wird als zwei Sätze gedruckt, denn in eckigen Klammern beginnt jedes Komma einen neuen => setze jeden Satz in Anführungszeichen oder nach „- “ in eine eigene Zeile"
  sameFace: „{name}“ hat dasselbe Gesicht wie das Gefühl in Zeile {line} => ändere einen Teil davon
  tooFew: '{cards} Karten reichen nicht für {players} Personen mit je {hand} => ergänze noch {more} {more|Gefühl|Gefühle}'
  fewPlayers: '{cards} Karten reichen für {seated} Personen, aber nicht für {players} => ergänze für {players} noch {more} {more|Gefühl|Gefühle}'
  mode: Aufgabe
  repeatedHouse: Haus {house} steht auch in Zeile {line} => behalte eine Aufgabe dafür
  noHouse: ein Haus „{house}“ gibt es nicht => nimm eine Zahl von 1 bis 20
  specialHouse: Haus {house} ist ein Sonderhaus ({special}) ohne Aufgabe => verlege die Aufgabe auf ein anderes Haus
  otherFamily: eine andere Familie als die eigene
  listOfEmotions: die Datei ist keine Liste von Gefühlen => beginne jedes Gefühl mit „- name:“
  tooFewForTaster: das Schnupperspiel braucht {least} Gefühle, hat aber nur {count} => füge weitere hinzu oder wähle mehr aus

emotions-check:
  family: Familie
  strength: Stärke {n}
  blends: gemischt
  phrases: 'Sätze in {lang}: {count}, davon gereimt: {rhymes}'
  summary: '{count} {count|Gefühl|Gefühle}: {tally}'

flash-card:
  part: Lernkarten
  signs: Woran erkennst du das?

feeling-signs:
  brows-up: Die Augenbrauen heben sich etwas.
  brows-high: Die Augenbrauen gehen weit nach oben.
  brows-slant: Die Augenbrauen bilden ein Dach.
  brows-up-together: Die Augenbrauen ziehen sich hoch und zusammen.
  brows-down: Die Augenbrauen senken sich.
  brows-together: Die Augenbrauen ziehen sich zusammen.
  one-brow-up: Eine Augenbraue geht nach oben.
  eyes-smile: Die Augen lachen.
  eyes-shine: Die Augen sind groß und glänzen.
  one-eye-winks: Ein Auge zwinkert.
  eyes-wide: Die Augen sind weit offen.
  eyes-heavy: Die Lider sind schwer.
  eyes-shut: Die Augen sind geschlossen.
  eyes-glare: Der Blick ist finster.
  eyes-narrow: Die Augen werden schmal.
  eyes-squeezed: Die Augen sind zusammengekniffen.
  look-aside: Der Blick geht zur Seite.
  look-up: Der Blick geht nach oben.
  look-down: Der Blick geht nach unten.
  look-crossed: Die Augen schielen zur Nase.
  blushing: Die Wangen werden rot.
  tears: Es kommen Tränen.
  sweating: Die Stirn schwitzt.
  nose-wrinkled: Die Nase ist gerümpft.
  smile: Der Mund lächelt.
  small-smile: Der Mund lächelt ein wenig.
  big-smile: Der Mund lacht, man sieht die Zähne.
  half-smile: Nur ein Mundwinkel lächelt.
  licking: Die Zunge leckt über die Lippen.
  mouth-round: Der Mund ist rund wie ein O.
  mouth-wide: Der Mund ist weit offen.
  mouth-ajar: Der Mund steht etwas offen.
  mouth-down: Die Mundwinkel hängen nach unten.
  mouth-crooked: Der Mund ist schief.
  pout: Der Mund zieht eine Schnute.
  lips-tremble: Die Lippen zittern.
  lips-pressed: Die Lippen sind zusammengepresst.
  lip-curled: Die Oberlippe zieht sich hoch.
  teeth-chatter: Die Zähne klappern.
  teeth-clenched: Die Zähne sind zusammengebissen.
  tongue-out: Die Zunge ist herausgestreckt.
  yawn: Der Mund gähnt.
  cheeks-puffed: Die Backen sind aufgeblasen.
  waving: Eine Hand winkt.
  thumb-up: Ein Daumen zeigt nach oben.
  thumb-down: Ein Daumen zeigt nach unten.
  arms-up: Die Arme fliegen hoch.
  hands-spread: Die Hände sind offen.
  hands-on-cheeks: Die Hände liegen an den Wangen.
  hand-over-mouth: Eine Hand hält den Mund zu.
  hands-on-head: Die Hände fassen an den Kopf.
  fist: Eine Hand ist zur Faust geballt.
  fists: Die Fäuste sind geballt.
  hands-on-hips: Die Hände sind in die Hüften gestemmt.
  arms-crossed: Die Arme sind verschränkt.
  pointing: Ein Finger zeigt auf etwas.
  finger-up: Ein Finger zeigt nach oben.
  pushing-away: Die Hand schiebt etwas weg.
  holding-nose: Die Finger halten die Nase zu.
  shielding: Die Hände heben sich zum Schutz.
  hands-under-chin: Die Hände liegen unter dem Kinn.
  rubbing-eyes: Eine Faust reibt das Auge.
  head-on-hand: Eine Hand stützt den Kopf.
  hand-on-heart: Eine Hand liegt auf dem Herzen.
  hands-together: Die Hände liegen aneinander.
  finger-on-chin: Ein Finger tippt ans Kinn.
  hands-on-tummy: Die Hände halten den Bauch.
  hand-on-forehead: Eine Hand liegt auf der Stirn.
  scratching-head: Eine Hand kratzt am Kopf.
  hugging: Die Arme umschlingen den Körper.
  biting-nails: Die Finger wandern zum Mund.
  hiding-face: Eine Hand verdeckt das Gesicht.
  covering-ears: Die Hände halten die Ohren zu.
  thumbs-in-ears: Die Hände wackeln neben den Ohren.
  flexing: Ein Arm zeigt seine Muskeln.
  stretching: Ein Arm streckt sich.
  fidgeting: Die Finger spielen miteinander.
  leaning-forward: Der Körper beugt sich vor.
  leaning-back: Der Körper weicht zurück.
  shoulders-up: Die Schultern sind hochgezogen.
  shoulders-down: Die Schultern hängen.
  chin-up: Der Kopf ist hoch erhoben.
  turning-away: Der Kopf dreht sich weg.

emotion-worksheets:
  part: Arbeitsblätter
  pupil: "Name:"
  chart: Wie fühle ich mich heute?
  chartTask: Zeig auf ein Gesicht. Jedes Gefühl ist erlaubt.
  match: Gesichter und Wörter {n}
  matchTask: "**Verbinde** jedes Gesicht mit dem passenden Wort."
  finish: Male die Gesichter fertig
  finishTask: "**Male** Augenbrauen, Augen und Mund so, dass man das Gefühl erkennt."
  answers: Lösungen

emotion-lessons:
  title: Lernkarten und Arbeitsblätter
  emotions: Gefühle
  all: Alle Gefühle
  choose: Mit {count} {count|Gefühl|Gefühlen} weiter

emotion-photo:
  heading: Foto
  about: Ein Foto ersetzt das gezeichnete Gesicht. Es bleibt im Deck auf diesem Gerät und wird nie hochgeladen.
  choose: Foto auswählen
  take: Foto aufnehmen
  recrop: Zuschneiden
  remove: Foto entfernen
  crop: Foto zuschneiden
  drag: Verschiebe das Foto durch Ziehen oder mit den Pfeiltasten, bis das Gesicht den Rahmen füllt.
  zoom: Zoom
  use: Dieses Foto verwenden
  shoot: Jetzt aufnehmen
  noCamera: Die Kamera lässt sich nicht verwenden. Erlaube sie im Browser oder wähle stattdessen ein Foto aus.

flash-cards:
  instead: '{hint}, oder drucke die vorhandenen Gefühle als Lernkarten, mit build --parts flash-cards'

hero-names:
  fox: Fuchs
  whale: Wal
  frog: Frosch
  star: Stern
  robot: Roboter
  octopus: Krake
  rabbit: Hase

props:
  tokens: Stimmchips
  part: Figuren und Zubehör
  winner: 1. Platz
  title: Figuren und Zubehör basteln
  note: Du brauchst Karton (160 g), Schere, Kleber, Klebeband, 7 Büroklammern, einen Locher und etwa 150 cm Schnur.

prop-steps:
  figure: Schneide jede **Figur** aus. Klebe hinten eine Büroklammer so an, dass das **Ende mit zwei Bögen** beim Bild übersteht. Falten und zukleben.
  clip: Stecke sie an **einen Rand des Spielplans**, gedreht, wie es passt. Steht schon eine Figur auf deinem Haus, **stecke deine daran**.
  holes: 'Schneide **Maske** und Augen aus: Vorstechen ist Erwachsenensache. Schneide die **Nase** ein, nur nicht an der Strichlinie.'
  strings: Klebe die zwei Seitenlaschen nach hinten, Klebeband darüber. **Stanze die Löcher** und knote je eine Schnur hinein.
  ribbon: Schneide den **Orden** aus, loche ihn und knote eine Schlaufe daran. Wer gewinnt, **unterschreibt** und behält ihn bis zum nächsten Spiel.
  marker: Schneide die schwarze **Marke 13** aus, falte sie mittig und klebe sie zu.

emotions-sheet:
  rounds: Kreist in jeder Runde den Star ein. Über den Strich kommen die Punkte, darunter das Haus.
  scoring: '**Star:** 1 je richtige Stimme. **Andere:** 1 fürs richtige Raten und 1 je Stimme für die eigene Karte.'
  path: Weg
  opening: Auftakt
  letter: Buchst., Marke

emotions-rulebook:
  tagline: Zeigen, raten, fühlen!
  intro: Kannst du „Der Tee ist fertig“ begeistert sagen? Neidisch? Bei Kniebeugen? Eine Person spielt ein Gefühl vor, die anderen mogeln ähnliche Karten dazu und suchen die echte. Wer gut spielt, rät und blufft, steigt Haus um Haus die Stadt hinauf. **Wer zuerst auf dem Turm steht, gewinnt.**
  modes-explained: Manche Häuser zeigen ein Schild. Das ist eine **Aufgabe:** Stehst du dort, spielst du auf lustige Art vor, etwa singend.
  length: Ein Spiel dauert **etwa eine Stunde,** am besten zu sechst oder siebt.
  players: "Das Spiel ist für {least} bis {most} Personen ab etwa 8 Jahren. Jüngere Kinder können mitmachen, wenn ihnen jemand die Karten vorliest."
  pieces-heading: Das Material
  piece-emotions: '**{count} {count|Gefühlskarte|Gefühlskarten}** mit Gesicht zum Nachmachen'
  piece-actions: '**3 Minispiele und 2 Joker,** unter die Gefühle gemischt'
  piece-clap: '**Das Minispiel Klatschen,** unter die Gefühle gemischt'
  piece-phrases: '**{count} {count|Satzkarte|Satzkarten}** für jede Laune, teils gereimt'
  piece-coolness: '**Die Karte {coolness}/{silliness}** für den Auftakt'
  piece-sets: '**{most} Sets:** je eine Figur und Chips von 1 bis {most}'
  piece-board: '**Der Spielplan** mit Sockel'
  piece-flat-board: '**Der Spielplan,** der auf dem Tisch liegt'
  piece-mask-alone: '**Die Maske** für das Haus mit der Maske'
  piece-mask: '**Die Maske** und die schwarze **Marke 13**'
  piece-ribbon: '**Der Orden,** der von Sieg zu Sieg wandert'
  levels-heading: Wählt eine Stufe
  novice-rule: 'Alle gehen den **grünen Weg.** Häuser mit Stern, Buchstabe oder 13 sind für euch normale Häuser. Einziges Minispiel ist Klatschen: Nehmt die zwei anderen und beide Joker heraus.'
  novice-kit-rule: Alle gehen den **grünen Weg.** Häuser mit Stern, Buchstabe oder 13 sind für euch normale Häuser. Einziges Minispiel ist Klatschen.
  novice-pages: '**Ihr braucht nur Seite 1 bis {last}.**'
  enthusiast-rule: '**Beide Wege** sind offen, mit allen Aufgaben, Minispielen, Jokern und Sonderhäusern.'
  enthusiast-unprinted: Die Teile und Regeln dafür fehlen in diesem Neulings-Set.
  enthusiast-house: Alle wählen ihren Weg fürs ganze Spiel.
  setup-heading: Vorbereitung
  setup-gadgets: "**Legt die Handys weg.**"
  setup-board: '**Stellt den Spielplan** gut sichtbar auf. Ein grüner und ein roter Weg führen je vom START zum Ziel, der Turmspitze.'
  setup-flat-board: '**Legt den Spielplan** gut sichtbar hin. Ein grüner und ein roter Weg führen je vom START zum Ziel, der Turmspitze.'
  setup-sets: '**Nehmt je eine Figur** und so viele ihrer Chips, wie ihr Personen seid: zu fünft 1 bis 5.'
  setup-deal: '**Mischt die Gefühle** mit den Minispielen und Jokern eurer Stufe und teilt **je {hand} Karten** aus. Legt Sätze und Maske bereit.'
  setup-end: Ihr stimmt später über Plätze in einer Kartenreihe ab. **Legt jetzt fest, welches Ende** die Nummer 1 ist.
  setup-trial: Zum ersten Mal? Spielt erst **eine Proberunde** als Neulinge.
  setup-house: "Ein Handy dürft ihr zum Punktezählen behalten. START zählt als {start}, die Häuser gehen von 1 bis {houses}, und das Ziel ist die {tower}."
  opening-heading: 'Der Auftakt: Wer beginnt?'
  opening-row: '**Legt die Figuren in eine Reihe.** Ihr Platz ist ihre Nummer beim Abstimmen.'
  opening-say: '**Deckt eine Satzkarte auf** und legt die Karte „{coolness}“ daneben. Alle sagen den Satz in beliebiger Folge **so cool wie möglich, mit einer Geste.** Im nächsten Spiel dreht ihr die Karte auf „{silliness}“ und seid albern, immer im Wechsel.'
  opening-vote: '**Alle stimmen ab,** zugleich und per Chip. Wer die meisten Stimmen hat, kommt auf START und ist der erste Star. Bei Gleichstand helfen Schnick, Schnack, Schnuck oder Armdrücken. Wer **mindestens {votes} Stimmen** hat, kommt auch auf START.'
  opening-off: Die anderen spielen von **draußen** mit. Ihre erste Runde mit Punkten bringt sie nur auf START, egal wie viele es sind.
  opening-director: Leitet jemand von euch ein Theater? Dann beginnt natürlich diese Person.
  opening-house: Das Original verlangt mehr als {votes} Stimmen, uns reichen {votes}. Niemand stimmt für sich selbst. Der erste Star steht immer auf START, alle anderen brauchen {votes} Stimmen, auch nach verlorenem Stechen. Auch wer draußen ist, wird reihum Star, ohne Aufgabe.
  opening-leads: START, beginnt
  opening-out: draußen
  round-heading: Eine Runde
  round-intro: Eine Person ist der **Star** und spielt vor. Alle anderen raten und bluffen.
  flow-draw: '**Ziehen.** Alle haben {hand} Karten. Wer neben dem Star sitzt, zieht bei ihm blind eine Karte. Nur der Star sieht sie an.'
  flow-ask: Minispiel?
  flow-yes: ja
  flow-no: nein
  flow-mini: "**Spielt es** so, wie es auf der Karte steht. Der Star erhält in jedem Fall 1 Punkt, und die Runde ist vorbei."
  flow-act: '**Vorspielen.** Der Star zeigt das Gefühl mit Stimme, Gesicht und Körper: auf Grün mit einer neuen Satzkarte, auf Rot in Kauderwelsch. Zeigt sein Haus eine Aufgabe, erfüllt er sie dabei. Applaus!'
  flow-add: '**Dazulegen.** Der Star legt die Karte verdeckt ab. Alle anderen legen verdeckt ihre Karte dazu, die am besten passt. Der Star mischt und deckt sie einzeln in einer Reihe auf, ohne eine Miene zu verziehen.'
  flow-vote: '**Abstimmen.** Alle außer dem Star zeigen zugleich einen Chip: den Platz der Karte, die sie für die echte halten. Stimmt nie für die eigene Karte!'
  flow-score: '**Werten,** vom Star aus im Uhrzeigersinn. Der Star erhält 1 Punkt je richtige Stimme, die anderen 1 fürs richtige Raten und 1 je Stimme für ihre Karte. Rückt pro Punkt ein Haus vor. Figuren auf demselben Haus steckt ihr aneinander.'
  flow-refill: '**Nachziehen** auf {hand} Karten (gespielte dürft ihr wieder einmischen). Wer links vom Star sitzt, wird Star.'
  aside-babble: '**Kauderwelsch** erfindet ihr selbst. Es darf wie eine echte Sprache klingen.'
  aside-mini: '**Auch ein Minispiel** dürft ihr dazulegen. Liegt es offen, spielt ihr es vor dem Abstimmen. Es behält seinen Platz.'
  winning-heading: Wer gewinnt?
  winning-rule: '**Wer zuerst das Ziel erreicht,** gewinnt und trägt den Orden bis zum nächsten Spiel. Übrige Punkte schaden nicht.'
  winning-host: Was die Regeln offenlassen, entscheidet, wer eingeladen hat.
  winning-house: Kämen mehrere in einer Runde an, gewinnt, wer in Schritt 5 zuerst wertet. Alle ziehen trotzdem, höchstens bis ins Ziel.
  card-heading: "Eine Gefühlskarte"
  card-face: "**Name und Gesicht** zeigen, was du vorspielst. Du darfst das Gesicht nachmachen."
  card-bubble: "**Die Sprechblase** bringt dich in Stimmung. Sag sie nur in Gedanken, denn sie würde deine Karte verraten."
  card-bars: "**Die Balken** zeigen, wie stark das Gefühl ist: einer heißt leicht, drei heißen stark. Spiele es genau so stark. An den Punkten ändern sie nichts."
  card-family: "**Das Wort neben den Balken** ist die Familie. Gefühle einer Familie ähneln sich und eignen sich darum gut zum Dazulegen."
  example-heading: Beispiel einer Wertung
  example-intro: '**{lead}** ist der Star und spielt **{emotion}.** Die anderen legen je eine Karte dazu und stimmen ab. Unter jeder Karte stehen Stimmen, Besitzer und Punkte.'
  example-none: keine Stimme
  example-lead: 'Star: {count} {count|Stimme|Stimmen}'
  example-right: 'richtig: 1'
  example-wrong: 'falsch: 0'
  example-fooled: 'für die Karte: {count}'
  modes-heading: Die normalen Aufgaben
  modes-intro: Stehst du als Star auf einem Haus mit so einem Schild, spielst du dein Gefühl so vor. Schilder mit Stern gelten für Neulinge nicht.
  mode-squats: Mach dabei Kniebeugen.
  mode-singing: Sing deine Worte. Ein Reim hilft.
  mode-paper-plane: Falte dabei einen Papierflieger.
  mode-closed-mouth: Murmle statt des Satzes einmal den Namen des Gefühls, Mund und Zähne zu. Ohne Gesten und Mimik.
  mode-drum-shop: "Betone in jedem Wort die falsche Silbe."
  mode-walking: Geh dabei umher.
  mode-shuffling: Misch dabei den Stapel.
  mode-tapping: Klopf dabei auf den Tisch.
  mode-touching: "Berühre beim Vorspielen jemanden, der damit einverstanden ist."
  mode-mask: Setz die Maske auf, bevor du die gezogene Karte ansiehst.
  tip-squats: "Das Tempo verrät dein Gefühl."
  tip-singing: "Nimm eine bekannte Melodie oder erfinde eine."
  tip-paper-plane: "Auch wie du faltest und wie er fliegt, verrät etwas."
  tip-drum-shop: "Aus „guten Morgen“ wird „guTEN MorGEN“."
  tip-walking: "Auf der Stelle zu gehen genügt, wenn dich alle ganz sehen."
  tip-tapping: "Tempo und Kraft verraten dein Gefühl: Wut klopft mit der Faust, Zärtlichkeit mit den Fingerspitzen, und Ungeduld klopft schnell."
  tip-touching: "Das kann ein Händedruck, ein Stupser oder eine Umarmung sein."
  tip-mask: "Spiele dann mit den Augen."
  modes-house: Die fünf rechts haben im Original keine Stufe, also gelten sie auch für Neulinge. Die Verteilung auf die Häuser stammt von uns.
  clap-heading: "Das Minispiel Klatschen"
  clap-rule: "Sobald diese Karte auftaucht, **schlagen alle darauf.** Wessen Hand zuletzt kommt, verliert und **trägt eine übrige Büroklammer im Haar.**"
  clap-house: "Wie Klatschen gespielt wird, haben wir festgelegt. Die Klammer bleibt bis zum Ende der nächsten Runde im Haar und kostet keine Punkte."
  babble-heading: "Für Profis: Kauderwelsch"
  babble-rule: "Auf dem roten Weg liest du keine Satzkarte vor. Du sprichst **Kauderwelsch,** eine Sprache, die du beim Reden erfindest, etwa „Bolla micki tarabu, fenna lopp!“ Sie darf wie eine echte Sprache klingen, aber nur Stimme, Gesicht und Körper verraten das Gefühl."
  starred-heading: "Die Aufgaben mit Stern"
  mode-card-house: 'Bau beim Vorspielen ein Kartenhaus. Ein einfaches reicht: zwei Paare aneinanderlehnen, eine Karte quer darüber, ein drittes Paar obendrauf.'
  mode-crazy-hands: "Das ist ein Auftritt zu zweit. Jemand, der das Gefühl nicht kennt, spricht mit den Händen auf dem Rücken: auf Grün einen Satz, auf Rot Kauderwelsch. Du stehst dahinter, und deine Arme machen die Gesten. **Deine Gesten sollen die andere Person mit dem Gefühl anstecken,** sodass sie mit diesem Gefühl spricht."
  mode-kaleidoscope: 'Wirf vor dem Ziehen deine Minispiele ab. Behalte so viele Karten, wie ihr Personen seid (ein Joker zählt mit und bleibt), der Rest kommt in den Stapel. Wer neben dir sitzt, zieht eine: Merk sie dir. Spiel **alle anderen** vor, misch dann und leg alle aus, auch die gezogene. Niemand legt etwas dazu: Gesucht ist die Karte, die du **nicht** gespielt hast.'
  kaleidoscope-house: Wer richtig rät, holt sich und dem Star je 1 Punkt.
  actions-heading: Minispiele und Joker
  mini-games-heading: "Für Profis: drei Minispiele"
  mini-games-intro: "Wird beim Star ein Minispiel gezogen, legt er es überraschend auf den Tisch, und alle spielen es. Der Star erhält 1 Punkt, und die Runde ist vorbei. Ein Minispiel, das jemand dazugelegt hat, wird vor der Abstimmung gespielt. **Wer verliert, trägt eine übrige Büroklammer im Haar.**"
  jokers-heading: "Zwei Joker"
  jokers-intro: "Ein Joker wird wie jede andere Karte ausgelegt, gewählt und gewertet."
  jokers-added: "Wenn jemand anderes vorspielt, **darfst du einen Joker als Köder dazulegen.** Jede Stimme für ihn bringt dir einen Punkt, wie bei einem Gefühl."
  action-clap: Alle klatschen auf die Karte. Die letzte Hand verliert.
  action-gesture: Alle zeigen die Auftaktgeste der Person links. Wer irrt, verliert.
  action-word: Nennt reihum in drei Sekunden ein neues Gefühl. Wer zuerst stockt, verliert.
  action-colour-joker: Der Star spielt ein Gefühl seiner Wahl.
  action-black-joker: Der Star zeigt gar kein Gefühl.
  actions-house: Das Original nennt diese fünf Karten nur, ihre Regeln sind von uns. Die Klammer bleibt bis zum Ende der nächsten Runde und kostet nichts.
  specials-heading: 'Für Profis: Sonderhäuser'
  specials-intro: Ein Sonderhaus wirkt nur, wenn dein Zug dort **endet**.
  specials-house: Plus- und Minuspunkte einer Runde ergeben einen Zug. Ihr zieht nacheinander, wie ihr wertet. Nur ein Zug vorwärts löst ein Haus aus, rückwärts ist bei START Schluss. Sonderhäuser haben keine Aufgabe.
  where-green: Grün {number}
  where-red: Rot {number}
  special-laundress: Geh {back} Häuser zurück.
  special-letter: Sag bis zum Spielende nur Wörter, die mit {letter} anfangen.
  special-thirteen: Nimm die schwarze Marke, falls sie frei ist. Stimmen für deine Karte zählen minus, bis du an der 13 vorbei bist. Dann nimmt sie, wer dort landet.
  letters-slip: 'Die anderen dürfen dich reinlegen: Jeder Patzer kostet ein Haus.'
  letters-house: Das {letter} steht auf Haus {number}.
  letters-phrase: "Wenn du vorspielst, setze deinen Buchstaben vor jedes Wort des Satzes oder deines Kauderwelschs. So kannst du jede Karte vorlesen."
  thirteen-shared: Beide Wege haben eine 13 und teilen sich die Marke.
  thirteen-votes: Hast du sie, zählt **ab der nächsten Runde** jede Stimme für deine Karte −1 statt +1, ob du Star bist oder nicht. Ebenso jede richtige Stimme in deinem Kaleidoskop. Richtiges Raten und Minispiele bringen dir weiter +1.
  thirteen-freed: '**Unter 13 zu fallen befreit nicht.** Die Marke wird frei, sobald du an der 13 vorbei bist, auf der du sie nahmst. Wer später in der Runde auf 13 landet, kann sie nehmen; wer dort schon stand, nicht.'
  teams-heading: Paare und Teams
  teams-rule: Ihr seid mehr als {most}? Bildet Paare oder Teams mit je einer Figur. Dann gilt immer **Wilde Hände,** aber beide kennen das Gefühl.
  long-heading: Das lange Spiel
  long-rule: 'Steig von deinem START auf den Turm und den anderen Weg hinab, von Haus {houses} bis 1. Dessen START ist dein Ziel. So läuft, wer auf Grün beginnt:'
  long-house: 'Nur für Profis. Der Turm ist ein normales Haus. Abwärts gelten Sprache, Aufgaben und Sonderhäuser des anderen Wegs. „Zurück“ heißt immer: woher du kamst. Abwärts schickt dich die Waschfrau also von Haus {from} hinauf auf {to}.'
  families-heading: Was ein Gesicht verrät
  families-intro: Der Psychologe Paul Ekman beschrieb **sieben Grundgefühle** und woran man sie erkennt.
  signs-joy: Ein Lächeln bis in die Augen.
  signs-anger: Zornesfalte, starrer Blick, Kinn vor, Mund offen, Fäuste.
  signs-surprise: Brauen hoch, Mund offen.
  signs-sadness: Brauen, Blick und Mundwinkel sinken.
  signs-fear: Zurückweichen, Hände vor, Mund leicht offen.
  signs-contempt: Schiefes Lächeln, abweisende Haltung.
  signs-disgust: Gerümpfte Nase, eine Falte zwischen den Brauen.
  plutchik: '**Robert Plutchiks Rad** (1980) hat acht: ohne Verachtung, dafür mit Vertrauen und Erwartung.'
  strength: Zu jedem Grundgefühl gehört **eine Familie,** verschieden in Art und Stärke, wie Ärger und Zorn. Manche Gefühle mischen zwei Familien.
  reading-heading: "Andere verstehen"
  reading-body: "**Stimme und Körper** sagen vieles, was Worte nicht sagen."
  reading-gestures: "**Lies Gesten im Zusammenhang** und achte auf die Situation. Allan Pease vergleicht sie mit Wörtern, die erst im Satz einen Sinn ergeben."
  reading-cause: "**Ein Gesicht zeigt ein Gefühl, aber nie dessen Ursache.** Nach ihr musst du fragen."
  purpose-heading: "Wozu Gefühle gut sind"
  purpose-useful: "**Kein Gefühl ist schlecht.** Jedes ist nützlich, wenn es zu dem passt, was geschehen ist. Angst macht dich vorsichtig, und Wut hilft dir, dich zu wehren."
  purpose-autopilot: "**Ein Gefühl beginnt, bevor du nachdenkst,** wie ein Autopilot. Unser Leben lang sammeln wir Auslöser dafür. Joseph LeDoux führte das auf einen kleinen Teil des Gehirns zurück, die Amygdala."
  purpose-minds: "**Wir haben einen Verstand, der denkt, und einen, der fühlt,** sagt Daniel Goleman. Solange ein Gefühl stark ist, überhören wir alles, was nicht dazu passt."
  intelligence-heading: Emotionale Intelligenz
  intelligence-intro: 'Mayer und Salovey beschrieben sie 1990. Sie hat fünf Teile:'
  intelligence-know: eigene Gefühle kennen
  intelligence-manage: mit ihnen umgehen
  intelligence-motivate: sich selbst motivieren
  intelligence-empathise: mit anderen fühlen
  intelligence-relate: Beziehungen pflegen
  calling-heading: 'Zum Üben: Gefühle wecken'
  calling-remember: '**Erinnere dich** an das Gefühl.'
  calling-imagine: '**Stell dir** eine passende Szene vor.'
  calling-copy: '**Mach das Gesicht** der Karte nach.'
  calling-gesture: "**Mach die passende Geste.** Geballte Fäuste helfen zum Beispiel, Wut zu wecken."
  calling-exclaim: "**Sag die Worte aus der Sprechblase.**"
  screen-heading: "Am Bildschirm ausprobieren"
  screen-tip: "Öffnet das shapedeck-Studio und tippt bei diesem Spiel auf **Spielen.** Am Handy, am Tablet oder an der Tafel könnt ihr Gesichter erraten und Gefühle vorspielen, ohne etwas zu drucken."
  credit: Dieses Spiel folgt den Regeln des russischen Partyspiels «Эмоциональный интеллект». shapedeck steht in keiner Verbindung zu dessen Autoren oder Verlag; Bilder und Texte sind eigene.
  aid-draw: 'Jemand daneben **zieht** eine Karte des Stars. Minispiel? Spielt es: 1 Punkt für den Star, die Runde endet.'
  aid-act-novice: Der Star **spielt vor,** mit Satzkarte und Aufgabe.
  aid-act-enthusiast: 'Der Star **spielt vor,** mit Aufgabe: auf Grün ein Satz, auf Rot Kauderwelsch.'
  aid-add: Alle **legen** eine Karte dazu. Mischen, in Reihe aufdecken.
  aid-vote: Alle außer dem Star **stimmen ab,** nie für die eigene Karte.
  aid-score: '**Werten, vorrücken:** ab dem Star reihum.'
  aid-refill: '**Nachziehen** auf {hand}. Links sitzt der neue Star.'
  aid-points: Punkte
  aid-point-lead: für den Star, je richtige Stimme
  aid-point-right: für dich, wenn du richtig rätst
  aid-point-fooled: für dich, je Stimme für deine Karte
  aid-off: Noch draußen? Erste Punkte bringen dich nur auf START.
  aid-modes: Aufgaben
  aid-specials: Sonderhäuser
  aid-clip: 'Wer verliert: Klammer ins Haar, bis die nächste Runde endet.'
  aid-mini-game: Das Minispiel
  aid-card-house: Bau dabei eines.
  aid-crazy-hands: Jemand spricht, du machst die Gesten.
  aid-kaleidoscope: 'Eine Karte pro Person: Spiel alle außer der gezogenen.'
  aid-letter: Nur Wörter mit {letter} vorn. Jeder Patzer kostet ein Haus.
  aid-thirteen: 'Nimm die Marke, falls frei: Stimmen für deine Karte zählen −1, bis du an der 13 vorbei bist.'
  make-the-board: '**Klebe Spielplan und Sockel zusammen,** nach der Anleitung zum Sockel. Schneide durchgezogene Linien, falte gestrichelte am Lineal.'
  make-the-flat-board: '**Schneide den Spielplan aus** und klebe ihn zusammen, falls er mehrere Blätter hat. Er liegt flach auf dem Tisch.'
  make-the-props: "**Bastle die Figuren, die Maske und den Orden** nach den Bildern ihrer Anleitung."
  supply-clips: "**{count} {count|Büroklammer|Büroklammern}**"
  supply-tape: "Klebeband"
  supply-punch: "einen Locher"
  supply-string: "150 cm Schnur"
  make-the-box: '**Bastle die Box** für Karten, Chips und Figuren.'
  make-play-novice: '**Lies Seite 1 bis {last} der Spielregel,** leg die Spielhilfe bereit, und los geht’s.'
  make-play-no-aid: '**Lies Seite 1 bis {last} der Spielregel,** und los geht’s.'
  make-play-enthusiast: '**Lies Seite 1 bis {last} der Spielregel** fürs erste Spiel als Neulinge. Der Rest hat Zeit.'

emotions-taster:
  intro: Einer von euch, der **Star,** spielt ein Gefühl vor. Die anderen schmuggeln ähnliche Karten dazu und suchen die echte. Das Spiel ist für **drei oder vier,** die lesen können, und dauert etwa 15 Minuten. Druckt einseitig auf Normalpapier. Ihr braucht eine Schere und für jeden eine andere Münze oder einen Knopf.
  ready-cut: '**Schneidet die Karten** an den Linien aus. Das Blatt mit dem Weg bleibt ganz: Legt eure Münzen auf START.'
  ready-deal: '**Mischt und gebt jedem {hand} Karten.** Haltet sie nicht gegen das Licht, sonst scheinen sie durch. Der Rest ist ein verdeckter Stapel. Wer am ältesten ist, wird zuerst Star.'
  draw: '**Ziehen.** Wer neben dem Star sitzt, zieht blind eine seiner Karten und gibt sie ihm. Nur der Star sieht sie an.'
  act: '**Vorspielen.** Der Star wählt einen Satz unter dem Weg und sagt ihn mit dem Gefühl der Karte: mit Stimme, Gesicht und Körper. Wiederholen ist erlaubt, die Wörter auf der Karte sind tabu.'
  add: '**Dazulegen.** Der Star legt die Karte verdeckt ab. Alle anderen legen verdeckt die Handkarte dazu, die am besten passt. Zu dritt kommt noch die oberste Karte des Stapels dazu. Der Star mischt **alle vier** und legt sie offen an die Zahlen über dem Weg.'
  vote: '**Abstimmen.** Welche Karte hat der Star gespielt? Auf drei zeigen alle anderen ihre Nummer **mit den Fingern.** Stimmt nie für die eigene Karte.'
  score: '**Werten.** Sagt, welche Karte von wem war. Rückt eure Münze pro Punkt ein Haus vor, vom Star aus im Uhrzeigersinn. Auf einem Haus dürfen mehrere liegen.'
  score-lead: Der Star erhält **1 Punkt je richtige Stimme.**
  score-others: Die anderen erhalten **1 fürs richtige Raten** und **1 je Stimme für ihre eigene Karte.**
  next: '**Wer links vom Star sitzt, wird Star.** Mischt die gespielten Karten in den Stapel und zieht je eine nach.'
  example: '**Beispiel:** Anna ist Star. Ben und Clara stimmen für ihre Karte, David für die von Ben. Anna rückt 2 Häuser vor, Ben 2, Clara 1, und David bleibt stehen.'
  win: '**Wer zuerst das ZIEL erreicht, gewinnt.** Übrige Punkte schaden nicht.'
  row: Legt die Karten einer Runde an diese Kante.
  modes: Steht der Star auf einem Haus mit Aufgabe, erfüllt er sie beim Vorspielen.
  mode-squats: Mach Kniebeugen
  mode-singing: Sing den Satz
  mode-tapping: Klopf auf den Tisch
  mode-walking: Geh umher
  phrases: 'Sätze: Such dir einen aus'
  no-phrases: Sag irgendeinen kurzen Satz, etwa „Heute ist Dienstag.“
  credit: Nach den Regeln des russischen Partyspiels «Эмоциональный интеллект». shapedeck steht in keiner Verbindung zu dessen Autoren oder Verlag.

emotions-score:
  name: Gefühle
  opening: Auftakt
  'off': draußen
  bothStarts: „opening“ und „start“ sind beide angegeben => behalte eines
  doubtfulSlip: für {player} gilt kein Buchstabe, der Patzer zählt aber => entferne ihn, falls er ein Versehen ist

emotions-events:
  openingVotes: '{count} {count|Stimme|Stimmen}'
  leadsFirst: beginnt als Star
  toStart: kommt auf START
  offBoard: bleibt draußen
  right-vote: richtig geraten
  mini-game: Minispiel
  guessed: '{count} richtige {count|Stimme|Stimmen}'
  decoyed: '{count} {count|Stimme|Stimmen} für die eigene Karte'
  marked: Marke 13
  nothing: keine Punkte
  moves: zieht {from} → {to}
  leavesTower: zieht vom Turm → {to}
  stays: 'bleibt stehen: {at}'
  green-up: Grün {n}
  red-up: Rot {n}
  green-down: Grün {n}, abwärts
  red-down: Rot {n}, abwärts
  tower: Turm
  slip: ein Patzer
  laundress: von der Waschfrau zurückgeschickt auf {to}
  letter: ab jetzt nur Wörter, die mit {letter} anfangen
  marker-taken: nimmt Marke 13
  marker-returned: ist an der 13 vorbei und gibt die Marke ab

emotions-impossible:
  tied-opening: der Auftakt endet unentschieden => macht ein Stechen und nennt den ersten Star in opening.lead
  no-opening: "das Spiel hat noch nicht begonnen, denn beim Auftakt hat niemand abgestimmt => nennt die Stimmen in opening.votes oder den ersten Star in opening.lead"
  own-card: '{player} stimmt für die eigene Karte => ändere oder entferne diese Stimme'
  own-vote: '{player} stimmt für sich selbst => ändere oder entferne diese Stimme'
  lead-votes: '{player} ist in dieser Runde Star, und der Star stimmt nicht ab => entferne die Stimme oder suche eine fehlende Runde'
  off-track: '{player} ist schon im Ziel oder dahinter => gib eine kleinere Position an'
  marker-passed: '{player} kann dort die Marke 13 nicht haben => wer sie hat, steht auf dem Plan, höchstens auf der 13'
  enthusiasts-only: '{what} ist nichts für Neulinge => setze level auf enthusiast oder lass es weg'

advanced:
  long: das lange Spiel
  red: der rote Weg
  marker: Marke 13
  kaleidoscope: das Kaleidoskop

emotions-report:
  position: Position
  next: 'Nächster Star: {player}.'

face-part-names:
  look: Kind
  brows: Brauen
  lids: Augen
  gaze: Blick
  nose: Nase
  mouth: Mund
  hands: Hände
  lean: Haltung
  tilt: Neigung
  extras: Extras

face-look:
  ada: Ada
  ben: Ben
  cleo: Cleo
  dan: Dan
  eva: Eva
  finn: Finn
  gita: Gita
  hugo: Hugo
  ivy: Ivy
  jun: Jun
  kira: Kira
  leo: Leo
  mia: Mia
  noah: Noah

face-brows:
  relaxed: entspannt
  lifted: angehoben
  raised: weit oben
  sad: traurig
  anguished: gequält
  worried: besorgt
  frightened: ängstlich
  firm: bestimmt
  lowered: gesenkt
  knitted: gerunzelt
  furious: wütend
  pinched: verkniffen
  cocked: eine hoch
  scornful: spöttisch

face-lids:
  open: offen
  smiling: lächelnd
  laughing: lachend
  shining: strahlend
  winking: zwinkernd
  wide: weit offen
  tense: angespannt
  staring: starr
  drooping: hängend
  shut: zu
  half: halb zu
  glaring: funkelnd
  narrowed: schmal
  wincing: zuckend
  squeezed: fest zu
  sidelong: schief

face-gaze:
  ahead: geradeaus
  left: nach links
  right: nach rechts
  up: nach oben
  down: nach unten
  down-aside: schräg nach unten
  crossed: schielend

face-nose:
  plain: normal
  flared: gebläht
  wrinkled: gerümpft

face-mouth:
  level: gerade
  smile: Lächeln
  grin: Grinsen
  laugh: Lachen
  licking: Lippen lecken
  small-o: kleines O
  open: offen
  gaping: weit offen
  downturned: hängend
  frown: betrübt
  pout: Schmollen
  wail: Heulen
  wobbly: zittrig
  ajar: leicht offen
  chattering: Klappern
  scream: Kreischen
  pressed: gepresst
  gritted: Knirschen
  shout: Rufen
  roar: Brüllen
  smirk: süffisant
  crooked-grin: schiefes Grinsen
  sneer: höhnisch
  curled: Lippe hoch
  tongue-out: Zunge raus
  retching: Würgen
  skewed: schief
  small-smile: leichtes Lächeln
  cheeky: frech
  yawn: Gähnen
  puffed: dicke Backen

face-hands:
  none: keine
  wave: winken
  thumb-up: Daumen hoch
  cheering: jubeln
  up: hoch
  spread: weit offen
  on-cheeks: an den Wangen
  over-mouth: vor dem Mund
  on-head: auf dem Kopf
  fist: Faust
  fists: Fäuste
  shaking-fist: drohen
  on-hips: in den Hüften
  crossed: gekreuzt
  pointing: zeigen
  waving-off: abwinken
  thumb-down: Daumen runter
  pushing-away: abwehren
  pinching-nose: Nase zuhalten
  palms-out: Hände vor
  shielding: sich schützen
  under-chin: unterm Kinn
  rubbing-eye: Auge reiben
  propping-cheek: Kopf stützen
  on-heart: auf dem Herzen
  clasped: gefaltet
  thinking: grübeln
  on-belly: auf dem Bauch
  on-forehead: an der Stirn
  scratching-head: am Kopf kratzen
  finger-up: Finger hoch
  hugging: umarmen
  biting-nails: Nägel kauen
  rubbing-eyes: Augen reiben
  covering-eye: Auge zuhalten
  covering-ears: Ohren zuhalten
  thumbs-in-ears: Daumen im Ohr
  flexing: Muskeln zeigen
  stretching: sich strecken
  fingertips: Finger an Finger
  aching: Stirn und Bauch
  fist-on-chest: Faust auf der Brust

face-lean:
  upright: aufrecht
  forward: nach vorn
  back: nach hinten
  hunched: geduckt
  slumped: schlaff
  chin-up: Kinn hoch
  away: abgewandt

face-extras:
  blush: rote Wangen
  flushed: roter Kopf
  pale: blass
  queasy: übel
  welling: feuchte Augen
  tear: Träne
  tears: Tränen
  sweat: Schweiß
  shiver: Zittern
  steam: Dampf
  vein: Zornader
  burst: Knall
  question: Frage
  sparkles: Funkeln
  hearts: Herzen
  notes: Noten
  cloud: Wolke
  stink: Gestank
  sigh: Seufzer
  snore: Schnarchen

emotions-studio:
  summary: Spiel Gefühle mit Gesicht und Stimme vor und bluffe dich die Stadt hinauf.
  juniorSummary: 'Fröhlich, traurig, wütend, schüchtern: 24 Gefühle in Kinderworten, mit Lernkarten und Arbeitsblättern.'
  level: Stufe
  add: Neues Gefühl
  newName: Neues Gefühl
  newExclamation: Oha!
  copy: '{card} kopieren'
  copyName: '{card} (Kopie)'
  remove: '{card} löschen'
  removed: '{card} ist gelöscht. „Rückgängig“ holt es zurück.'
  card: So wird die Karte gedruckt
  name: Name
  exclamation: Sprechblase
  family: Familie
  blend: Gemischt mit
  noBlend: nichts
  familyIs: Die Familie ist das Grundgefühl, zu dem dieses gehört. Ein gemischtes Gefühl kann eine zweite haben.
  strength: Stärke
  strength1: Leicht
  strength2: Deutlich
  strength3: Stark
  face: Bau das Gesicht
  degrees: '{count}°'
  phrases: Sätze
  phrasesAre: Wer ein Gefühl vorspielt, sagt dabei einen dieser Sätze. Jeder sollte zu jeder Stimmung passen.
  plain: Sätze ({count})
  rhymes: Reime zum Singen ({count})
  phrase: Satz {n}
  rhyme: Reim {n}
  newPhrase: Ein neuer Satz
  newRhyme: Ein neuer Reim, Zeile für Zeile
  addPhrase: Hinzufügen
  board: Spielplan
  boardIs: Tippe auf ein Haus und wähle die Aufgabe fürs Vorspielen, etwa Singen. Aufgaben mit Stern sind nur für Profis.
  house: '{path}, Haus {n}'
  houseWith: '{house}: {mode}'
  special: Das ist ein Sonderhaus ({special}) ohne Aufgabe.
  noMode: Keine Aufgabe
  starred: '{mode} (nur Profis)'

emotions-setup:
  hint: Gefühle spielen, Gesichter lesen
  level: Stufe
  length: Länge
  short: Bis zum Turm
  long: Drüber und hinab
  paths: Wege
  green: Grün
  red: Rot

emotions-page:
  leads: '{player} ist Star'
  phrase: Liest eine Satzkarte
  babble: Spricht Kauderwelsch
  noMode: Keine Aufgabe
  board: Der Spielplan. Wo jede Figur steht, sagt der Spielstand.
  opening: Alle sagen denselben Satz so cool oder albern wie möglich. Dann wird abgestimmt.
  votesFor: '{player} stimmt für …'
  noVote: Keine Stimme
  skipOpening: 'Ohne: alle auf START'
  nameLead: Ersten Star wählen
  whoLeads: Wer ist zuerst Star?
  otherLead: "{player} ist dann zuerst Star"
  leadsShift: Jede Runde bekommt dann einen anderen Star. Ihre Stimmen passen vielleicht nicht mehr. „Rückgängig“ nimmt die Korrektur zurück.
  tie: '{players} haben je {count} {count|Stimme|Stimmen}. Entscheidet mit Schnick, Schnack, Schnuck.'
  swap: Karten tauschen
  whoseSwapped: Wessen zwei Karten sind vertauscht?
  goingDown: abwärts
  whoseCard: Wessen Karte liegt auf {n}?
  row: Die Kartenreihe
  whichToken: '{player}: welcher Chip?'
  whoWasRight: Wer hat die Karte gefunden?
  miniGame: 1 Punkt für {player}
  whoSlipped: Wer hat gepatzt?
  slip: Patzer
  letter: Wörter mit {letter}
  votes: Stimmen
  miniGameName: Minispiel

tray:
  part: Sockel und Stützen
  title: Den Spielplan aufstellen
  note: Du brauchst Karton (160 g), Schere, Kleber, Lineal, leeren Kuli, 2 Büroklammern. Soll der Plan liegen, reicht Schritt 1.
  glueBehind: Leere Seite dieses Streifens an den Plan kleben
  boxHere: Kartenbox hier ablegen
  right-upper: Rechte Stütze, oben
  right-lower: Rechte Stütze, unten
  left-upper: Linke Stütze, oben
  left-lower: Linke Stütze, unten
  ledge: Leiste

tray-steps:
  join: Schneide die **Teile** des Plans aus. Klebe jedes auf den Streifen mit seiner Nummer, Marke an Marke. Unter einem Buch trocknen lassen.
  tray: Dreh den Plan um. Schneide den **Sockel** aus und falte die Wände **zum Druck hin**. Klebe den Streifen mittig an die Unterkante des Plans.
  play: Fertig! Zum **Wegräumen** beide Klammern abnehmen, die Stützen einklappen und den Sockel darüberfalten.
  trim: Schneide den **Spielplan** am Umriss aus.
  wings: Schneide die vier Teile der **Stützen** aus. Klebe jedes obere auf das schraffierte Ende des unteren, die Strichlinien in einer Flucht.
  support: Klebe die Stützen mit der Schraffur an den Plan, den Falz **{inset} mm vom Rand**, die Spitze an der Unterkante. Oben dazwischen kommt die **Leiste**.
  stand: Stell den Plan auf. Klappe die Sockelwände hoch und **klammere jede Stütze an ihre Wand**. Leg die Box mit allen übrigen Karten auf ihr Feld.

family-names:
  joy: Freude
  anger: Wut
  surprise: Überraschung
  sadness: Trauer
  fear: Angst
  contempt: Verachtung
  disgust: Ekel
  trust: Vertrauen
  anticipation: Erwartung

emotion-spellings:
  loathing: "Abscheu"

mode-spellings:
  drum-shop: "Trommelladen"

mode-names:
  squats: Kniebeugen
  singing: Singen
  paper-plane: Papierflieger
  closed-mouth: Mund zu
  drum-shop: "Falsch betonen"
  walking: Gehen
  shuffling: Mischen
  tapping: Klopfen
  touching: Berühren
  mask: Maske
  card-house: Kartenhaus
  crazy-hands: Wilde Hände
  kaleidoscope: Kaleidoskop

special-names:
  laundress: Die Waschfrau
  letter-p: Das P
  letter-k: Das K
  thirteen: Dreizehn

letters:
  letter-p: P
  letter-k: K

action-names:
  clap: Klatschen
  gesture: Geste
  word: Wort
  colour-joker: Bunter Joker
  black-joker: Schwarzer Joker

level-names:
  novice: Neuling
  enthusiast: Profi

path-names:
  green: grüner Weg
  red: roter Weg

emotions-terms:
  start: START
  finish: ZIEL
  lead: Star
  babble: Kauderwelsch
  miniGame: Minispiel
  coolness: Cool
  silliness: Albern

dispenser:
  motto: Schau, zähl, patsch!
  ages: ab 4 Jahren
  players: 2–7 Personen
  contents: '{count} {count|Bildkarte|Bildkarten}'
  blurb: Jedes Bild besteht aus Dreiecken, Kreisen und Quadraten. Wovon gibt es am meisten? Patsch zuerst auf die richtige Karte!
  tooDeep: '{count} Karten sind {depth} mm hoch, darum fasst die Box nur {held} davon => fülle beim Spielen nach oder drucke box.pdf {boxes}-mal'

box-parts:
  tray: "Lade"
  lid: "Deckel"
  gate: "Blende"
  case: "Hülle"
  openEnd: "offenes Ende"
  gap: "Lücke"
  window: "Fenster"
  ear: "Ohr"
  tail: "Zunge"
  card: "eine Karte"

box-steps:
  walls: "Schneide die vier Teile aus und falte alle Strichlinien vor. Lege die **Lade** mit dem Druck nach unten hin. Klappe ihre Wände hoch und klebe **A** und **B** innen an die langen Wände."
  linings: "Bestreiche die vier Klappen auf der leeren Seite mit Kleber und falte sie in die Lade. Die Lade hat nun ein **offenes Ende** und in der Rückwand eine **Lücke.**"
  lid: "Falte den **Deckel** in der Mitte und klebe ihn bis auf die zwei **Ohren** zusammen. Lass ihn unter einem Buch trocknen. Schneide das **Fenster** aus und knicke die Ohren zur weißen Seite."
  gate: "Falte die **Blende** an der langen Strichlinie und klebe sie zusammen. Knicke die beiden kurzen Enden zur weißen Seite, sodass ein breites U entsteht."
  slit: "Lege den Deckel mit der weißen Seite nach oben hin und darauf **eine Karte,** die am Fenster übersteht. Stell die Blende mit dem Falz auf die Karte und klebe ihre Enden außen an die Ohren. Zieh die Karte heraus: Es bleibt ein Schlitz."
  case: Schließe die **Hülle** mit **C** zur Röhre. Klappe **D**, **E** und **F** ein und klebe das Ende darauf. Von innen mit dem Lineal andrücken.
  load: "Lege die gemischten Karten mit dem Bild nach oben in die Lade, **die Fingerabdrücke am offenen Ende.** Lege den Deckel lose darauf, mit der **Zunge** in der Lücke und der Blende vor den Karten."
  draw: "Stell die Lade so auf die Hülle, dass die Blende über die Kante hängt. Lege einen Finger ins Fenster und **schiebe die oberste Karte** durch den Schlitz."
  store: Leg nach dem Spiel die **Tippkarten** auf den Deckel und schieb die Lade in die Hülle, **Blende voran**.

fairness:
  closeCount: '{leader} liegt nur mit {most} zu {second} vor {next}, zu knapp für einen Blick => gib {leader} {short} mehr oder {next} weniger'
  smallAnswer: '{shape} kommt nur einmal vor und ist nur {width} breit => mach die schmalste Stelle mindestens {least} breit'
  smallShape: '{shape} ist nur {width} breit und leicht zu übersehen => mach die schmalste Stelle mindestens {least} breit'
  crowded: '{count} Formen sind zu viele für einen Blick => bleib bei höchstens {most}'

ink-left:
  erased: '{shape} ist verdeckt, die weißen Linien lassen fast nichts übrig => verschiebe oder verkleinere, was daraufliegt, oder entferne die Form'
  thin: '{shape} ist im Druck kaum mehr als ein Strich und leicht zu übersehen => verschiebe oder verkleinere, was daraufliegt'
  pattern: '{shape} ist zu wenig sichtbar, um das Muster zu erkennen => mach die Form mindestens {least} breit und lege sie frei, oder drucke größere Karten'
  patterns: '{count} Formen sind zu wenig sichtbar, um ihr Muster zu erkennen, etwa {shape} => mach jede mindestens {least} breit und lege sie frei, oder drucke größere Karten'

card-file:
  nothingDrawn: diese Karte hat noch keine Formen => füge welche hinzu oder lösche die Karte
  passedOver: diese Datei wird nicht gelesen => enthält sie Karten, speichere sie als {extensions}
  longName: "dieser Name ist zu lang für die Karte und wird als „{printed}“ gedruckt => kürze ihn auf etwa {most} {most|Buchstaben|Buchstaben}"
  stray: diese Datei liegt nicht in cards/ und wird nicht gelesen => verschiebe sie zum Drucken dorthin
  strayFolder: 'der Ordner „{folder}“ liegt nicht in cards/, seine Karten werden nicht gelesen => verschiebe ihn zum Drucken dorthin; zum Beiseitelegen setze # vor seinen Namen'
  emptyDeck: das Deck hat keine Bildkarten => lege eine Kartendatei in den Ordner cards/
  computed: die Lösungen werden aus dem Bild berechnet, entferne es also
  onlyTriangles: das hat nur ein Dreieck, denn ein Quadrat bleibt quadratisch und ein Kreis rund
  placedByPoints: points gibt schon Ort und Größe an, entferne also eines von beiden
  insideGroup: es gehört zu einem Eintrag in der Gruppe
  duplicateId: die ID „{id}“ steht auch in {other} => benenne eine der Karten um
  savedTwice: die Karte „{id}“ steht auch in {other} => ist eine Tabelle eine ältere Kopie der anderen, nimm sie aus dem Deck
  orOwnCategory: '{hint}; oder ergänze eine eigene unter „categories“ in deck.yaml'
  tooManyCategories: '{count} Kategorien sind in Gebrauch, es gibt aber nur 9 Tippkarten dafür => verschiebe die Karten aus {rarest} in eine andere Kategorie'
  mirror: true oder das x der Spiegelachse
  hex: eine Farbe wie "#1f6fc4"
  scale: drei ganze Zahlen von 99 abwärts bis 0, etwa [4, 2, 0]
  noIconCard: "die Kategorie {category} hat keine Karte „{card}“, die ihr Symbol sein könnte => wähle eine ihrer Karten oder eine Bilddatei"

palette:
  three: 'eine Palette mit eigenen Farben hat genau drei, diese hat {count} => nenne drei Namen, jeden mit seiner Farbe, etwa rot: crimson'
  slip: die Palette hat keine Farbe „{id}“ => meinst du „{word}“? Für eigene Farben nenne alle drei
  badId: „{id}“ kann keine Farbe sein => nimm ein Wort wie sand oder himmelblau, das keine Form bezeichnet
  twice: „{id}“ ist dasselbe Wort wie „{other}“ => benenne eine der zwei Farben um
  misleading: „{id}“ ist der Schlüssel für {looks}, aber auch der Name einer anderen Farbe, und kann darum falsch gelesen werden => nimm hier und in den Karten den Namen jeder Farbe als ihren Schlüssel; das Studio erledigt das in den Einstellungen des Decks
  repainted: „{id}“ sieht aus wie {looks} und heißt darum in Regeln und Punktezähler so => nenne die Farbe hier und in den Karten {looks} und führe alle drei Farben auf

playability:
  shapeTie: '{tied} gibt es je {count}-mal => ergänze oder entferne eine Form'
  colourTie: '{tied} gibt es je {count}-mal => färbe eine Form um oder ergänze eine'
  noMissing: alle 9 Kombinationen kommen vor, keine fehlt => färbe um oder entferne, bis kein {rarest} übrig ist
  manyMissing: '{combinations} fehlen => ergänze Formen, bis nur eine fehlt, oder lass sie von fix --scenery ergänzen'
  noUnique: keine Kombination kommt genau einmal vor => färbe um oder entferne, bis nur ein {rarest} übrig ist
  manyUnique: '{combinations} kommen je einmal vor => verdopple alle bis auf eine'
  manyUniqueToAdd: '{combinations} kommen je einmal vor => verdopple alle bis auf eine, oder lass sie von fix --scenery ergänzen'
  covered: '{shape} ist ganz verdeckt => verschiebe oder entferne die Form, oder nenne sie nach dem, was sie verdeckt'
  noOutline: '{shape} ist verdeckt, vom Umriss ist fast nichts zu sehen => lege die Hälfte frei oder nenne die Form nach dem, was sie verdeckt'
  hiddenOutline: '{shape} ist verdeckt, nur {percent} % des Umrisses sind zu sehen => lege die Hälfte frei oder nenne die Form nach dem, was sie verdeckt'
  hiddenArea: '{shape} ist verdeckt, nur {percent} % der Fläche sind zu sehen => lege ein Zehntel frei oder verkleinere, was daraufliegt'
  offCard: '{shape} ragt um {by} über den Rand => verschiebe oder verkleinere die Form, bis sie zwischen 0 und 100 liegt'
  tooSmall: '{shape} ist nur {width} breit => mach die schmalste Stelle mindestens 3 breit'
  squareCorners: '{shape} zeigt {corners} von 4 Ecken und wirkt wie eine andere Form => lege mindestens 3 frei'
  split: '{shape} ist in {pieces} Stücke geteilt und wird leicht doppelt gezählt => verschiebe, was darüberliegt, oder nenne die Form später'
  sliver: '{shape} hat eine Ecke von {angle}° und wirkt wie ein Strich => weite sie auf mindestens 8°'
  alikeColours: '{colours} sehen gedruckt fast gleich aus, man verzählt sich => ändere eine Farbe der Palette'
  alikeToSome: '{colours} sehen bei {sight} gleich aus => mach eine viel heller oder dunkler, oder nutze build mit --patterns'
  paleColour: '{colour} ist gedruckt fast weiß, die Formen sind kaum zu sehen => mach die Farbe in der Palette dunkler'
  labelled: '{shape} „{part}“'
  copies: '{shape} ({count} der Kopien)'

sights:
  protan: Rotblindheit (Protanopie)
  deutan: Grünblindheit (Deuteranopie)
  tritan: Blaublindheit (Tritanopie)

card-limit:
  overlaps: mehr als {most} Paare von Formen überlappen => verteile die Formen oder entferne einige
  search: 'die Karte hat zu viele mögliche Färbungen für die Suche => gib einigen Einträgen lock: true oder verbinde sie mit repeat'
  deckShapes: die Karten haben zusammen mehr als {most} Formen => teile das Deck in mehrere
  categories: das Deck nennt mehr als {most} Kategorien => entferne die ungenutzten
  shapes: mit Kopien hat die Karte mehr als {most} Formen => senke eine Anzahl oder entferne einige

drawing:
  syntax: dieses SVG ist nicht lesbar ({reason}) => öffne es im Zeichenprogramm und speichere es neu als SVG
  noPage: die Zeichnung hat keine Seitengröße => gib <svg> eine viewBox, oder width und height
  emptyPage: die Seite ist leer => zeichne Kreise, Quadrate und Dreiecke darauf
  allOffPage: alles Gezeichnete liegt neben der Seite => schiebe es auf die Seite oder passe ihre Größe an
  noCategory: die Zeichnung hat keine Kategorie => lege sie in einen Ordner mit deren Namen, etwa cards/Vögel, oder gib <svg> ein data-category
  farColour: '{element} ist mit {fill} gefüllt, was keiner Farbe der Palette ähnelt; gezählt und gedruckt wird {colour} => nimm eine Farbe der Palette, etwa {hex}'
  betweenColours: '{element} ist mit {fill} gefüllt, zwischen {colour} und {other}; gezählt und gedruckt wird {colour} => nimm {hex} oder {otherHex}'
  seeThrough: '{element} deckt nur zu {percent} %, wird aber deckend gezählt und gedruckt => mach es ganz deckend oder entferne es'
  thickBorder: die dicke Kontur von {element} ändert die Form, gezählt und gedruckt wird aber nur die Füllung => mach die Kontur dünner
  wholePage: '{element} füllt die Seite mit einer Farbe ähnlich der Palette und zählt als Quadrat => ist es ein Hintergrund, entferne es; sonst verkleinere es'
  overEdge: '{element} wird vom Seitenrand abgeschnitten => schiebe es auf die Seite oder vergrößere sie'
  smallDrawing: 'das Bild füllt nur {percent} % der Karte, weil die ganze Seite eingepasst wird => schreibe "fit-drawings: true" in deck.yaml oder verkleinere die Seite aufs Bild'
  brokenLink: '{element} ist ein Klon von „{href}“, das in dieser Datei fehlt => füge dort die Form selbst ein'
  unmeasurable: Ort oder Größe von {element} sind unklar => prüfe Zahlen und Transformationen oder zeichne es neu
  selector: der CSS-Selektor „{selector}“ ist nicht lesbar => nimm eine einfache Klasse oder gib den Formen eigene Füllungen
  manyShapes: die Zeichnung hat mehr als {most} Formen => entferne einige
  manyNodes: die Pfade haben mehr als {most} Knoten oder ebenso viele Daten => vereinfache sie oder entferne einige
  intricate: die Stile oder Ausschnitte der Zeichnung sind zu verschachtelt => kopiere nur die Formen in eine neue Datei
  notPrintable: '{element} ist in einem Symbol nicht druckbar => wandle Text in Pfade um, bette ein verknüpftes Bild in die Datei ein oder entferne das Element'
  emptyIcon: das Symbol zeigt nichts => zeichne etwas hinein
  noIcon: das Symbol „{file}“ ist nicht im Deck => gib seinen Pfad ab dem Ordner von deck.yaml an

not-applied:
  filter: '{element} hat den Filter „{filter}“, der das Aussehen ändert => entferne Filter, Unschärfe oder Effekt'
  shadow: Schatten werden weder gedruckt noch gezählt, etwa der von {element} aus „{style}“ => schalte sie aus, um das Druckbild zu sehen
  shadowImage: "Schatten und Leuchteffekte werden weder gedruckt noch gezählt => schalte sie aus, um das Druckbild zu sehen"
  effect: '{element} hat „{style}“, was das Aussehen ändert und nicht druckbar ist => entferne diesen Stil'
  unknownStyle: '{element} hat den Stil „{style}“, der nicht gelesen wird => entferne ihn, falls er das Bild ändert'
  condition: das Aussehen von {element} hängt von „{condition}“ ab => gib ihm einen einfachen Stil außerhalb dieser Regel
  language: '{element} erscheint nur in manchen Sprachen (systemLanguage) und wird wie im Englischen gelesen => entferne dieses Attribut'
  rule: die CSS-Regel „{rule}“ ist nicht lesbar => entferne sie oder gib den Formen eigene Stile
  outside: „{link}“ bindet fremde Stile ein, die nicht gelesen werden => kopiere die Stile in die Zeichnung
  animation: '{element} animiert die Zeichnung, aber eine Karte steht still => entferne die Animation'
  script: '{element} hat ein Skript, das nicht ausgeführt wird => entferne es, falls es das Bild ändert'

not-a-shape:
  text: '{element} ist Text, ein Bild hat aber nur Formen => entferne ihn oder blende ihn aus'
  image: '{element} ist eine Grafik, ein Bild hat aber nur Formen => war sie eine Vorlage, blende sie aus oder entferne sie'
  pixels: "LibreOffice hat diese Form als Grafik gespeichert => fülle sie mit einer Farbe der Palette und schalte weiche Kanten und andere Effekte aus"
  line: '{element} ist eine Linie => zeichne sie als schmales Dreieck oder Reihe von Quadraten, oder entferne sie'
  oblong: '{element} ist ein Rechteck, kein Quadrat => mach die Seiten gleich lang oder baue es aus Quadraten'
  ellipse: '{element} ist eine Ellipse, kein Kreis => mach sie so breit wie hoch'
  hole: '{element} hat ein Loch => zerlege den Pfad und lege eine Form auf die andere'
  unfilled: '{element} hat eine Kontur, aber keine Füllung => fülle es mit einer Farbe der Palette oder entferne es'
  mixed: '{element} ist nicht einfarbig gefüllt => fülle es mit einer Farbe der Palette'
  faint: '{element} ist fast durchsichtig, mit unter 50 % Deckkraft => mach es ganz deckend oder entferne es'
  cut: '{element} wird von einem Ausschnitt, einer Maske oder einem Rahmen beschnitten => löse Ausschnitt oder Maske, oder schiebe die Form hinein'
  other: '{element} ist weder Kreis noch Quadrat noch Dreieck => baue es aus diesen Formen nach oder entferne es'

coach:
  start: Mal aus Kreisen, Quadraten und Dreiecken, was du willst. Ein paar genügen, denn eine Kulisse kann die Karte fertig machen. => Zieh eine Form aus der Leiste auf die Karte oder tippe sie an.
  begun: Ein guter Anfang. Ab {least} Formen kann eine Kulisse die Karte fertig machen. => Mal weiter. Als Nächstes passt ein {shape}.
  keepDrawing: Eine Karte braucht mindestens {least} Formen, deine hat {count}. => Mal weiter. Als Nächstes passt ein {shape}.
  manyMissing: Von den neun Formen der Leiste fehlen {count}, es darf aber nur eine fehlen.
  manyUnique: Von den neun Formen der Leiste kommen {count} nur einmal vor, das darf aber nur eine.
  noMissing: Alle neun Formen der Leiste sind da, eine muss aber fehlen.
  noUnique: Eine der neun Formen der Leiste muss genau einmal vorkommen.
  tie: '{tied} gibt es je {count}-mal, Gleichstand ist aber nicht erlaubt.'
  addOne: Hier hilft ein {shape}.
  addAnother: Hier hilft noch ein {shape}.
  removeAll: Lösche oder färbe um, bis kein {shape} übrig ist.
  leaveOne: Lösche oder färbe um, bis nur ein {shape} übrig ist.
  leaveOneCopy: Es darf nur ein {shape} bleiben. Um eine einzelne Kopie zu löschen oder umzufärben, wähle sie und drücke erst „Kopien trennen“.
  hidden: Ein {shape} (markiert) ist kaum zu sehen. => Verschiebe die Form oder was sie verdeckt, oder hol sie nach vorn.
  hiddenEitherWay: Ein {shape} (markiert) ist kaum zu sehen. => Verschiebe die Form oder was sie verdeckt.
  offCard: Ein {shape} (markiert) ragt über den Rand. => Schieb die Form hinein oder mach sie kleiner.
  small: Ein {shape} (markiert) ist leicht zu übersehen. => Mach die Form größer.
  smallAnswer: Ein {shape} ist die Lösung, aber sehr klein. => Mach die Form größer.
  squareCorners: Ein {shape} (markiert) ist kaum als Quadrat zu erkennen. => Lass drei Ecken frei.
  split: Ein {shape} (markiert) ist zerteilt und wird leicht doppelt gezählt. => Verschiebe, was darüberliegt.
  sliver: Ein {shape} (markiert) ist dünn wie ein Strich. => Zieh die Form an einer Ecke breiter.
  crowded: '{count} Formen sind viel für einen Blick. => Eine faire Karte hat höchstens {most}.'
  close: '{leader} liegt nur mit {most} zu {second} vor {next}. Das sieht man kaum.'
  widenLead: Fairer wird es, wenn {leader} öfter oder {next} seltener vorkommt.
  sparse: '{count} Formen sind schnell gezählt. Die meisten Karten haben {enough} oder mehr. => Kommt noch ein {shape} dazu, bleibt sie spielbar.'
  done: 'Fehlt: {missing}. Nur einmal: {unique}. => Deine Karte ist fertig.'
  noCategory: Das Bild ist fertig, aber die Kategorie fehlt. => Wähle eine neben dem Namen.
  toFront: Nach vorn holen
  moveAside: Zur Seite schieben
  moveIn: Hineinschieben
  shrink: Kleiner machen
  enlarge: Größer machen

colour-editing:
  looksOther: diese Farbe sieht nicht {name} aus => wähle zuerst die Farbe, der Name folgt dann von selbst
  taken: eine andere Farbe heißt schon {name} => wähle einen anderen Namen
  stuck: die Farben in {file} würden falsch gelesen, und diese Datei lässt sich hier nicht ändern => behebe zuerst ihre Fehler oder, wenn es eine Arbeitsmappe ist, bearbeite ihre Karten als Kartendateien

converting:
  drawing: Die Karte wird zur Datei {card}. Die Zeichnung bleibt als {kept} erhalten und wird nicht mehr gelesen.
  rows: Die Karte wird zur Datei {card}, ihre Zeilen werden aus {table} entfernt. Die anderen Zeilen bleiben.
  table: Jede Karte aus {table} wird eine eigene Datei, {count} insgesamt. Die Tabelle bleibt als {kept} erhalten und wird nicht mehr gelesen.
  unreadable: ein Teil von {file} ist nicht lesbar => behebe das zuerst, damit nichts verloren geht

fix:
  ways: '{card}: {count} {count|Weg|Wege} zur Reparatur'
  recoloured: '{card}: {count} {count|Eintrag|Einträge} umgefärbt'
  repaint: 'umfärben: {count} × {shape}'
  add: 'ergänzen: {count} × {shape}'
  remove: 'entfernen: {count} × {shape}'
  room: Platz ist bei x {x}, y {y}, Größe {size}
  fair: Das ergibt eine faire Karte.
  blends: Dabei bekommt eine Form die Farbe ihres Untergrunds.
  toDraw: 'Ergänze und entferne Formen in der Datei, oder wähle eine Reparatur nach Bild in: shapedeck studio'
  allPlayable: Alle Karten sind spielbar.
  toWrite: Nichts wurde geändert. --write führt je die erste Reparatur aus, die nur umfärbt.
  tryScenery: 'Eine Kulisse kann {count} {count|Karte|Karten} ohne Umfärben spielbar machen: --scenery zeigt, wie.'
  byHand: die Farben lassen sich in dieser Datei nicht direkt ändern => nimm die genannten Änderungen von Hand vor

scenery:
  title: Kulisse
  scenes: '{card}: {count} {count|Szene, die die Karte spielbar macht|Szenen, die die Karte spielbar machen}'
  otherScenes: '{card}: {count} {count|Szene|Szenen} als Ersatz für die bisherige Kulisse'
  added: '{card}: Kulisse zu {file} hinzugefügt'
  replaced: '{card}: Kulisse in {file} ersetzt'
  scene: '{theme}: {motifs} ({count} {count|Form|Formen})'
  moved: Die Zeichnung wird verschoben, um Platz zu schaffen.
  shrunk: "Die Zeichnung wird auf {percent}\_% verkleinert, um Platz zu schaffen."
  toWrite: Nichts wurde geändert. --write fügt die erste genannte Szene hinzu, und --scene N wählt eine andere oder nennt weitere.
  toSee: 'Um die Szenen zu sehen, gib --out scenes.pdf an oder öffne die Karte in: shapedeck studio'
  sheetWritten: Die Szenen sind in {path} zu sehen.
  toReplace: Eine spielbare Karte behält ihre Kulisse. Um sie zu ersetzen, gib statt des Decks die Datei dieser Karte an.
  tooFew: für diese Zeichnung gibt es nur {count} {count|Szene|Szenen} => gib bei --scene eine kleinere Zahl an
  noDrawing: die Karte enthält nichts als die Kulisse => zeichne zuerst etwas darauf
  mendFirst: eine Kulisse hilft nicht bei einer Form, die verdeckt oder zu klein ist => behebe die Fehler der Formen und versuche es noch einmal
  noRoom: die Zeichnung lässt keinen Platz für eine Kulisse, und ihre kleinsten Formen dürfen nicht kleiner werden => vergrößere diese Formen oder räume einen Teil der Karte frei
  locked: bevor eine Kulisse helfen kann, müssen einige Formen die Farbe wechseln, aber sie sind gesperrt => entferne lock bei einigen Einträgen
  inTheWay: aus der Karte kann keine Kartendatei werden, weil {file} im Weg ist => benenne diese Datei um
  needsFlag: '{flag} wirkt nur zusammen mit --scenery => ergänze --scenery'

scenery-themes:
  meadow: Ein sonniger Tag
  road: Auf der Straße
  mountains: In den Bergen
  sea: Auf dem Meer
  moonlitSea: Eine Nacht auf dem Meer
  underwater: Unter Wasser
  night: Eine Sternennacht
  snow: Schneefall
  rain: Ein Regentag
  party: Ein Fest
  lights: Lichterkette
  fireworks: Feuerwerk
  frame: Ein Rahmen
  border: Eine Borte
  wreath: Ein Perlenkranz
  confetti: Konfetti

scenery-motifs:
  ground: Boden
  grass: Gras
  road: Straße
  hills: Hügel
  waves: Wellen
  seabed: Meeresgrund
  bubbles: Blasen
  sun: Sonne
  moon: Mond
  clouds: Wolken
  rain: Regen
  snow: Schnee
  icicles: Eiszapfen
  stars: Sterne
  fireworks: Feuerwerk
  bunting: Wimpel
  lights: Lichter
  confetti: Konfetti
  floor: Fußboden
  corners: Ecken
  border: Borte

scenery-spellings:
  afloat: Boot, Boote, Segelboot, Schiff, Schiffe, Jacht, Fähre, Hafen, Leuchtturm, Ente, Schwan
  submerged: Meer, Ozean, Fisch, Fische, Wal, Hai, Delfin, Krake, Krabbe, Qualle, Seestern, Seepferdchen
  flying: Flugzeug, Hubschrauber, Ballon, Schmetterling, Biene
  nocturnal: Weltraum, Weltall, Rakete, Planet, Planeten, Astronaut, Eule, Fledermaus, Gespenst
  wintry: Winter, Schneemann, Pinguin, Schlitten, Iglu, Weihnachten
  meteorological: Wetter, Himmel, Jahreszeiten

remix:
  done: '{count} {count|Karte|Karten} in neuen Farben nach {path} geschrieben. Drucken mit: shapedeck build {path}'
  stuck: keine Färbung ändert die Lösungen => entsperre einen Eintrag oder schreibe einen gespiegelten oder wiederholten als einzelne Einträge
  uneven: die Lösungen ließen sich nicht gleichmäßig verteilen => Dreiecke, Kreise und Quadrate sollten auf etwa gleich vielen Karten überwiegen; check zeigt die Verteilung

card-table:
  card: Karte
  category: Kategorie
  shapes: Formen
  difficulty: Schwierigkeit
  total: Summe
  points: Punkte
  choice: Tipp
  missing: fehlt
  unique: einmal
  dominant: häufigste

check:
  balance: 'Verteilung: auf wie vielen Karten jede Kombination die Lösung ist ({least} bis {most} ist ausgewogen)'
  even: Die Lösungen sind gleichmäßig verteilt.
  uneven: 'Die Lösungen mit ! sind ungleich verteilt: Färbe ein paar Karten um oder versuche remix.'
  noGiveaway: Keine Kategorie verrät eine Lösung.
  giveaway: '{category} verrät eine Lösung: {combination} ({role}) auf {cards} von {of} Karten.'
  summary: '{cards} {cards|Karte|Karten}, {playable} spielbar: {tally}'

shapes-sheet:
  perception: Zählt am Ende beide Stapel. Ein Bild bringt {picture} Punkte, eine Tippkarte {choice}.
  sum: Bilder × 2 + Tippkarten
  race: Mal für jedes gewonnene Bild einen Stern aus. Wer zuerst {cards} hat, gewinnt.
  shortRace: Mal für jedes gewonnene Bild einen Stern aus. Gehen die Bilder aus, gewinnt, wer die meisten hat.

shapes-rulebook:
  tagline: Schau, zähl, patsch!
  intro: 'Jedes Bild besteht aus Dreiecken, Kreisen und Quadraten in drei Farben: {colours}. Wovon gibt es am meisten? Was fehlt ganz? Patsch zuerst auf die richtige Karte, dann dreh das Bild um und sieh nach.'
  intro-mono: 'Jedes Bild besteht aus Dreiecken, Kreisen und Quadraten in drei Mustern: {colours}. Wovon gibt es am meisten? Was fehlt ganz? Patsch zuerst auf die richtige Karte, dann dreh das Bild um und sieh nach.'
  fills-mono: '**Ein Muster steht für eine Farbe.** Wo hier Farbe steht, achtet aufs Muster.'
  fills-patterns: '**Jede Farbe hat ihr Muster.** So klappt es auch, ohne Farben zu unterscheiden.'
  contents: '**Vier Spiele ab {age} Jahren:** {count} {count|Bildkarte|Bildkarten}, 15 Tippkarten, Box.'
  contents-three: '**Drei Spiele ab {age} Jahren:** {count} {count|Bildkarte|Bildkarten}, 15 Tippkarten, Box.'
  contents-no-box: '**Vier Spiele ab {age} Jahren:** {count} {count|Bildkarte|Bildkarten} und 15 Tippkarten.'
  contents-three-no-box: '**Drei Spiele ab {age} Jahren:** {count} {count|Bildkarte|Bildkarten} und 15 Tippkarten.'
  players: Für {least} bis {most} Personen.
  card-heading: Eine Bildkarte
  front: '**Vorn.** Der Fingerabdruck gehört nicht zum Bild.'
  back: '**Hinten.** Alle Lösungen.'
  covered: Eine teils verdeckte Form zählt als ganze.
  key-points: '**Punkte** (keine Anzahl!) fürs große Spiel Scharfblick: je häufiger, desto mehr.'
  key-missing: '**Fehlt,** links: Diese Form gibt es im Bild nicht in dieser Farbe.'
  key-unique: '**Nur einmal,** rechts: Diese kommt genau einmal vor.'
  key-category: '**Kategorie:** die kleine Zeichnung in der Mitte und im Hintergrund.'
  round-heading: So läuft jede Runde
  setup: 'Mischt die Bildkarten und legt sie in die Box: Bild oben, Fingerabdruck im Fenster. Wählt ein Spiel und legt seine **Tippkarten** (die kleinen) für alle erreichbar aus. Eine Person zieht die Bilder und spielt auch mit: die älteste, eine beliebige oder alle reihum. Gewonnene Karten legt ihr verdeckt ab.'
  setup-no-box: 'Mischt die Bildkarten, stapelt sie mit dem Bild nach oben und deckt sie mit einem Blatt Papier ab. Wählt ein Spiel und legt seine **Tippkarten** (die kleinen) für alle erreichbar aus. Eine Person zieht die Bilder und spielt auch mit: die älteste, eine beliebige oder alle reihum. Gewonnene Karten legt ihr verdeckt ab.'
  round-1-no-box: '**Zieht die oberste Karte** unter dem Blatt hervor und legt sie mit dem Bild nach oben hin.'
  round-1: '**Schiebt eine Karte** aus der Box und legt sie mit dem Bild nach oben hin.'
  round-2: "Alle **schlagen gleichzeitig auf je eine Tippkarte** und halten sie fest."
  round-3: "Wenn alle eine Karte haben, **dreht das Bild um** und seht, wer recht hat."
  round-same: "Schlagen zwei auf dieselbe Karte, **gehört sie der unteren Hand, und die andere Person nimmt eine andere Karte.** Wer eine Karte hat, darf nicht mehr wechseln."
  quick-heading: Drei schnelle Spiele
  quick-intro: Nehmt nur die 9 Tippkarten mit einer Form in einer Farbe. In jeder Runde ist genau eine richtig.
  category-title: Kategorie
  category-rule: Dreht die 9 Karten auf die Seite mit der Zeichnung. Patscht auf die Gruppe, zu der das Bild gehört.
  category-few: "Dreht die 9 Karten um und nehmt nur die {count} mit Zeichnung. Schlagt auf die Gruppe, zu der das Bild gehört. Wer keine Karte mehr bekommt, wartet auf das nächste Bild."
  category-one: Hier gehören alle Bilder zur selben Gruppe. Lasst dieses Spiel also aus.
  category-example: Hier ist es die Gruppe **{answer}.**
  missing-title: Was fehlt?
  missing-rule: Acht der neun Sorten stecken im Bild. Patscht auf die fehlende.
  missing-example: In diesem Bild fehlt ein **{answer}.**
  unique-title: Einmalig
  unique-rule: Eine Form in einer Farbe kommt genau einmal vor. Patscht darauf! Die Größe ist egal.
  unique-example: Hier ist nur ein **{answer}**{where}.
  winning-heading: Wer gewinnt ein schnelles Spiel?
  quick-right: Wer die richtige Karte hat, bekommt die Bildkarte.
  quick-nobody: Hat sie niemand, gewinnt niemand die Runde. Alle Tippkarten kommen immer zurück auf den Tisch.
  quick-win: Wer zuerst **{cards} Bildkarten** hat, gewinnt.
  quick-most: Spielt, bis die Bilder ausgehen. Wer **die meisten Bildkarten** hat, gewinnt.
  quick-house: Ein Bild, das niemand gewinnt, kommt beiseite. Gehen die Bilder aus, gewinnt, wer die meisten Karten hat, bei Gleichstand gemeinsam.
  perception-title: 'Das große Spiel: Scharfblick'
  perception-rule: 'Legt **alle 15 Tippkarten** aus. Jede zeigt zwei Dinge: Farbe und Form, zwei Formen oder zwei Farben. **Beide zählen getrennt:** Ein Dreieck punktet für Dreiecke jeder Farbe. Patscht auf die Karte, deren zwei Dinge am häufigsten sind. Zum Zählen bleibt keine Zeit!'
  points-heading: Woher die Punkte kommen
  points-rule: Bei Formen wie Farben zählt, **wie viele** es sind, egal ob groß oder klein. Die Rückseite zeigt die Punkte. Deine Tippkarte bringt die Summe ihrer zwei Dinge.
  points-house: Von häufig bis selten bringen Formen **{shapes}** und Farben **{colours}.**
  rank-most: häufig
  rank-next: mittel
  rank-least: selten
  takes-heading: Wer bekommt was?
  takes-first: '**Die höchste Summe** bekommt die Bildkarte.'
  takes-second: '**Platz zwei** behält die eigene Tippkarte für die Schlusswertung.'
  takes-rest: Alle anderen Tippkarten kommen zurück.
  player-1: Mia
  player-2: Paul
  player-3: Emma
  outcome-first: '**Bekommt das Bild.**'
  outcome-box: '**Zieht das nächste Bild.**'
  outcome-second: '**Behält die Karte.**'
  outcome-back: Legt sie zurück.
  ties-heading: Gleichstand und Spiel zu zweit
  tie-first: '**Mehrere auf Platz eins:** Sie bekommen je ein Bild, eine Person das vom Tisch, die anderen ziehen die nächsten.'
  tie-second: '**Mehrere auf Platz zwei:** Niemand behält eine Karte.'
  two-players: '**Zu zweit** geht die Tippkarte von Platz zwei aus dem Spiel, aber niemand bekommt sie.'
  tie-short: Reichen die Bilder bei Gleichstand nicht, wird die Karte trotzdem gutgeschrieben.
  tie-next: Platz zwei ist die nächstkleinere Summe, auch bei mehreren Ersten. Sind alle gleich, entfällt er.
  end-heading: Spielende und Wertung
  end-rule: Das Spiel endet, wenn nur noch **{last} Tippkarten** auf dem Tisch liegen.
  end-score: Jede Bildkarte bringt **{picture} Punkte,** jede behaltene Tippkarte **{choice}.** Die meisten Punkte gewinnen.
  end-tie: Bei Gleichstand gewinnt, wer mehr Karten beider Arten hat. Sind es gleich viele, siegt ihr gemeinsam.
  end-house: Das Spiel endet auch, wenn die Bilder ausgehen.
  end-short: 'Ab {players} Personen ist Platz zwei oft geteilt, und das Spiel zieht sich: Beginnt mit nur etwa **{cards} Bildkarten**.'
  more-heading: Noch mehr Ideen
  young-title: Für die Kleinen
  young-tip: "Beginnt mit „Kategorie“ und benennt die Formen gemeinsam. Hebt die schweren Bilder für später auf."
  young-tip-one: "Beginnt mit „Einmalig“ und benennt die Formen gemeinsam. Hebt die schweren Bilder für später auf."
  simplest: "**Das sind eure einfachsten Bilder,** das leichteste zuerst. Sie haben die wenigsten Formen, und man sieht gut, welche Form und Farbe am häufigsten ist. Sucht sie für die ersten Spiele heraus."
  screen-title: "Am Bildschirm ausprobieren"
  screen-tip: "Öffnet das shapedeck-Studio und tippt auf **Spielen.** Ein Kind kann allein am Handy spielen, vier spielen an einem Tablet und eine ganze Klasse an der Tafel."
  remix-title: Alles auswendig?
  remix-tip: 'Das shapedeck-Studio färbt die Karten um: gleiche Bilder, andere Farben, andere Lösungen.'
  own-title: Selbst malen
  own-tip: "Zeichnet im Studio ein Bild. Es berechnet die Rückseite und druckt euch die Karte."
  credit: Dieses Spiel folgt den Regeln von Tvarohrátky (Andrey Kolupaev; Granna, 2019). shapedeck steht in keiner Verbindung zu Autor oder Verlag; Bilder und Texte sind eigene.
  make-the-box: '**Bastle die Box** nach ihrer Anleitung. Schneide durchgezogene Linien, falte gestrichelte am Lineal.'
  make-fill: '**Mische die Bildkarten und lege sie hinein:** Bild nach oben, Fingerabdruck zum Fenster. Die Tippkarten haben auf dem Deckel Platz.'
  make-play: '**Lies die ersten zwei Seiten der Spielregel,** und das erste Spiel kann beginnen.'

shapes-taster:
  players: Für zwei bis vier ab {age} Jahren. Druckt einseitig auf Normalpapier.
  ready-cut: '**Schneidet die Bilder** in Streifen, legt diese aufeinander und schneidet quer. Stapelt die Bilder verdeckt der Reihe nach, die 1 zuoberst.'
  ready-mat: '**Legt die Matte** so hin, dass alle herankommen. Sie bleibt ganz.'
  ready-leader: '**Wählt unten ein Spiel** und **eine Spielleitung,** die mitspielt. Sie dreht dieses Blatt auf den Kopf und deckt die Lösungen mit einem Buch ab.'
  missing-title: Was fehlt?
  missing-rule: Acht der neun Formen der Matte sind im Bild. Schlagt auf die, die **fehlt.**
  unique-title: Einmalig
  unique-rule: Eine der neun Formen ist **genau einmal** im Bild. Schlagt darauf.
  category-title: Kategorie
  category-rule: Was zeigt das Bild? Schlagt auf das Feld mit seiner **Gruppe.**
  example: Beispiel
  example-answer: 'Im Beispiel:'
  looking: Form und Farbe müssen stimmen, die Größe nicht. Auch teils verdeckte und gedrehte Formen zählen, etwa ein Quadrat auf der Spitze.
  looking-mono: Form und Muster müssen stimmen, die Größe nicht. Auch teils verdeckte und gedrehte Formen zählen, etwa ein Quadrat auf der Spitze.
  round-turn: Die Spielleitung **deckt das oberste Bild auf,** sodass alle es zugleich sehen.
  round-slap: '**Schlagt schnell auf ein Feld der Matte** und lasst die Hand liegen. Treffen zwei dasselbe, **gehört es der unteren Hand,** und die andere nimmt ein freies. Ist keines frei, setzt sie aus.'
  round-check: Hat jede Hand ihr Feld, **schiebt die Spielleitung das Buch eine Zeile tiefer** und liest die Lösung vor.
  round-take: Wer dieses Feld hat, **bekommt das Bild.** Hat es niemand, legt das Bild beiseite.
  win: '**Wer zuerst {cards} Bilder hat, gewinnt.** Gehen die Bilder aus, gewinnen alle, die am meisten haben.'
  win-most: Gehen die Bilder aus, **gewinnt, wer am meisten hat.** Bei Gleichstand gewinnen mehrere.
  answers: 'Lösungen: mit einem Buch abdecken'
  picture: Bild
  mat: 'Die Matte: Schlagt auf die Lösung!'
  credit: Nach den Regeln von Tvarohrátky (Andrey Kolupaev; Granna, 2019). shapedeck steht in keiner Verbindung zu Autor oder Verlag.
  fold: Damit die Lösungen der anderen Spiele geheim bleiben, faltet sie an den gestrichelten Linien nach hinten.

game-names:
  perception: Scharfblick
  missing: Was fehlt?
  unique: Einmalig
  category: Kategorie

outcomes:
  first: Platz 1, bekommt das Bild
  tied-first: Platz 1 geteilt, bekommt ein Bild
  second: Platz 2, behält die Karte
  second-of-two: Platz 2, die Karte scheidet aus
  tied-second: Platz 2 geteilt, behält nichts
  behind: legt die Karte zurück
  right: richtig, bekommt das Bild
  wrong: falsch

endings:
  choices: Es sind nur noch 6 Tippkarten übrig.
  box: Die Box ist leer.
  target: Das macht 5 Bilder.

shapes-events:
  aside: Niemand gewinnt das Bild, es kommt beiseite.
  answer: 'Die Lösung: {answer}.'
  boxShort: In der Box {count|fehlt|fehlen} {count} {count|Karte|Karten}, aber allen Ersten wird eine gutgeschrieben.
  byCards: Bei gleichen Punkten entscheidet die Zahl der Karten.

pile-names:
  pictures: Bilder
  choices: Tippkarten
  points: Punkte

shapes-impossible:
  second-alone: es gibt einen zweiten Platz, aber keinen ersten => gib an, wer gewonnen hat
  one-winner: in diesem Spiel ist nur eine Karte richtig => nenne höchstens einen ersten und keinen zweiten Platz
  no-second: eine Tippkarte schied aus, aber niemand war auf Platz 2 => gib an, wer es war
  pick-twice: 'zwei haben „{pick}“ getippt => nur die unterste Hand zählt: Ändere oder entferne den anderen Tipp'
  pick-gone: „{pick}“ ist aus dem Spiel => wähle eine Karte vom Tisch oder korrigiere eine frühere Runde
  pick-absent: „{pick}“ liegt in diesem Spiel nicht aus => wähle eine seiner Karten

doubts:
  card-again: „{card}“ war schon dran => prüfe die Karte, falls sie nicht wieder eingemischt wurde
  too-many-kept: '{kept} Tippkarten wurden behalten, ein Spiel vergibt aber höchstens {most} => zählt die Stapel nach'

shapes-log:
  unplayable: die Karte „{card}“ hat keine eindeutige Lösung => repariere sie oder gib der Runde „winners“
  otherColours: das Deck hat andere Farben als das Protokoll und kennt die Lösungen von „{card}“ nicht => nenne das richtige Deck mit --deck
  unknownCard: das Deck hat keine Karte „{card}“ => {hint}

shapes-report:
  goesOn: Das Spiel geht weiter, mit {count} {count|Karte|Karten} in der Box.
  pile: „{typed}“ ist nicht lesbar => schreibe NAME=BILDER+TIPPKARTEN, etwa Mia=5+2

card-screen:
  name: Name
  artist: Gemalt von
  category: Kategorie
  tray: Formenleiste
  add: 'Hinzufügen: {shape}'
  canvas: Das Bild
  dropHere: Zieh Formen hierher
  zoomIn: Vergrößern
  zoomOut: Verkleinern
  snap: Einrasten
  several: Mehrere wählen
  coach: Coach
  playable: Spielbar
  optional: 'Tipp, wenn du magst:'
  print: Diese Karte drucken
  done: Fertig
  counts: Wie viele es von jeder Sorte gibt
  total: Alle
  count: '{shape}: {count}'
  back: Anzahl und Rückseite
  rule: Eine spielbare Karte hat in dieser Tabelle eine 0 und eine 1. Die Summen der drei Formen müssen verschieden sein, die der drei Farben auch. Gleichstand ist umrahmt.
  backCaption: Rückseite mit Punkten
  backSays: 'Die Rückseite. Fehlt: {missing}. Nur einmal: {unique}.'
  undecided: noch offen
  mend: Spielbar machen
  chooseMend: Wähle, wie die Karte spielbar wird
  mendsMarked: Jeder Vorschlag passt. Umrandete Formen sind neu oder umgefärbt, gestrichelte fallen weg. Verschieben kannst du sie danach.
  noMend: Keine kleine Änderung macht diese Karte spielbar. Folge dem Coach noch ein paar Schritte und versuch es erneut.
  recolours: '{count} {count|Form|Formen} umfärben.'
  adds: '{count} {count|Form|Formen} ergänzen.'
  removes: '{count} {count|Form|Formen} löschen.'
  recommended: Empfohlen
  list: Liste der Formen ({count})
  listOrder: Was in der Liste oben steht, liegt oben.
  group: Gruppe
  labelled: '{part} ({shape})'
  times: '{shape} × {count}'
  placed: '{shape}, {x} nach rechts, {y} nach unten, {size} breit'
  selected: '{count} Formen gewählt'
  copied: Kopiert. Füge es hier oder auf einer anderen Karte ein.
  fromFile: Diese Karte stammt aus {file}, darum lassen sich ihre Formen hier nicht bewegen.
  convert: Als Kartendatei bearbeiten
  askConvert: Diese Karte als Kartendatei bearbeiten?

card-scenery:
  finish: 'Tippe eine Kulisse an, dann ist die Karte fertig:'
  change: 'Zum Wechseln tippe eine andere Kulisse an:'
  none: Um dieses Bild passt keine Kulisse. Mach es kleiner oder lösche ein paar Formen.
  repaints: Eine Kulisse allein reicht hier nicht, deshalb wechselt ein Teil des Bildes die Farbe.
  others: Andere Kulissen
  remove: Ohne Kulisse
  byHand: 'Oder mach selbst weiter:'
  group: Kulisse

card-tools:
  selection: Die gewählten Formen
  nothing: Tippe eine Form auf der Karte an, um Ort, Größe, Drehung oder Farbe zu ändern.
  paint: 'Färben: {colour}'
  copy: Kopie
  remove: Löschen
  forward: Nach vorn
  backward: Nach hinten
  group: Gruppe
  ungroup: Auflösen
  lock: Sperren
  lockMeans: „Spielbar machen“ und Remix ändern gesperrte Farben nicht.
  mirror: Spiegeln
  repeat: Reihe
  ring: Ring
  copiesMean: Spiegeln, Reihe und Ring fügen Kopien hinzu, die der Form folgen. Noch einmal drücken entfernt sie.
  repeatCount: In der Reihe
  ringCount: Im Ring
  together: Kopien gemeinsam bewegen
  separate: Kopien trennen
  exact: Genaue Werte
  part: Name
  x: Von links
  'y': Von oben
  size: Größe
  height: Höhe
  rotate: Drehung
  scale: Maßstab
  cornerX: Ecke {n} von links
  cornerY: Ecke {n} von oben
  byCorners: Jede Ecke setzen
  stepX: Schritt rechts
  stepY: Schritt runter
  ringX: Ring von links
  ringY: Ring von oben
  line: Spiegelachse

card-keys:
  title: Tasten
  choose: N und P wählen die nächste und die vorige Form, Esc keine.
  move: Pfeile bewegen sie, mit Umschalt schneller.
  resize: + und − ändern die Größe. R dreht sie, Umschalt+R zurück.
  paint: 1, 2 und 3 färben sie um. M spiegelt sie.
  order: F holt sie nach vorn, B schickt sie nach hinten. Entf löscht sie.
  control: 'Mit Strg oder ⌘: A wählt alles, C kopiert, X schneidet aus, V fügt ein, D verdoppelt, G gruppiert, Z macht rückgängig.'
  pointer: Umschalt und Klick wählt mehrere, ein Rahmen auch. Ein Doppelklick öffnet eine Gruppe. Mit Alt ziehst du ohne Einrasten.

simple-mode:
  title: Ein Kind malen lassen
  about: Der Bildschirm zeigt dann nur Formen und große Knöpfe, ganz ohne Wörter. Der grüne Knopf macht das Bild mit einer Kulisse fertig, dann kann das nächste Kind anfangen.
  wayOut: Zurück kommst du, wenn du das Schloss in der Ecke drei Sekunden gedrückt hältst.
  artistHint: Wenn sich mehrere Kinder abwechseln, lass das Feld leer. Die Namen kannst du danach eintragen.
  category: Bilder
  start: Los geht’s
  picture: Bild {n}
  bigger: Größer
  smaller: Kleiner
  turn: Drehen
  finish: Bild fertig machen
  keepDrawing: Weitermalen
  next: Nächste Karte beginnen
  hold: 'Erwachsene: drei Sekunden gedrückt halten'
  leaveTitle: Für Erwachsene
  leaveHint: Die Bilder sind im Deck gespeichert. Gib jedem einen Namen und trag ein, wer es gemalt hat, jetzt oder später.
  nothingDrawn: Bisher wurde nichts gemalt.
  leave: Beenden und zum Deck

shapes-deck:
  juniorSummary: "Bauernhof, Meer und Spielzeug: einfache Bilder aus wenigen großen Formen, für Vier- und Fünfjährige."
  summary: Bilder aus Dreiecken, Kreisen und Quadraten. Schau, zähl und finde zuerst die Lösung.
  draw: Karte malen
  name: Was zeigt sie?
  untitled: Karte
  category: Kategorie
  chooseCategory: Bitte wählen …
  allInUse: Ein Deck hat Platz für neun Kategorien, und alle neun sind vergeben.
  newCategory: Neue Kategorie …
  categoryName: Name der neuen Kategorie
  start: Losmalen
  print: Nur {card} drucken
  copy: '{card} kopieren'
  copyName: '{card} (Kopie)'
  copied: '{card} hinzugefügt.'
  rename: '{card} umbenennen'
  newName: Neuer Name
  renameYes: Umbenennen
  remove: '{card} löschen'
  removed: '{card} gelöscht. „Rückgängig“ holt die Karte zurück.'
  needsFile: '{card} braucht erst eine eigene Kartendatei'
  goOn: Weiter
  remix: Remix
  remixDetail: So entsteht ein neues Deck mit denselben Bildern in anderen Farben, damit niemand die Lösungen auswendig kennt. Dieses Deck bleibt, wie es ist.
  remixYes: Neues Deck erstellen
  remixing: Färbe Karte {n} von {count} um …
  remixName: '{deck} (Remix)'
  mendFirst: 'Behebe erst die Fehler: Ein Remix braucht ein spielbares Deck.'
  colours: Farben
  paint: Farbe {n}
  colourName: Name von Farbe {n}
  useNames: Diese Namen in den Kartendateien verwenden
  choiceSize: Größe der Tippkarten
  fitDrawings: Jede SVG-Zeichnung auf Kartengröße bringen
  points: Punkte
  pointsHint: So viel gibt es für die häufigste Form oder Farbe eines Bildes, die mittlere und die seltenste.
  forShapes: Für Formen
  forColours: Für Farben
  scale: Gib drei ganze Zahlen ein, die höchste zuerst, etwa 4, 2, 0.
  categories: Kategorien
  categoriesHint: "Die Karten können bis zu neun verwenden. Tippe auf ein Bild, um es durch eine der Karten, eine Zeichnung oder ein Foto zu ersetzen."
  builtInCategories: Diese sind eingebaut. Sobald du eigene hast, werden sie nur gedruckt, wenn eine Karte sie nutzt.
  nameOf: Name von {category}
  iconOf: Bild für {category} wählen
  removeCategory: Kategorie {category} löschen
  removeCategoryTitle: Kategorie {category} löschen?
  categoryInUse: "Zu ihr gehören: {cards}. Eine Karte ohne Kategorie wird erst gedruckt, wenn du ihr eine andere gibst."
  removeCategoryYes: Löschen
  addCategory: Neue Kategorie
  difficulty: Schwierigkeit

card-picker:
  start: "Fertige Karten von Formen, nach ihren Bildern ausgewählt"
  startTitle: "Hake die Karten an, mit denen du anfangen willst"
  startYes: "Mit {count} {count|Karte|Karten} anfangen"
  add: "Fertige Karten hinzufügen"
  addTitle: "Hake die Karten an, die dazukommen sollen"
  addYes: "{count} {count|Karte|Karten} hinzufügen"
  added: "Hinzugefügte Karten: {count}."
  print: "Karten nach Bildern auswählen"
  printTitle: "Hake die Karten an, die du drucken willst"
  printYes: "{count} {count|Karte|Karten} nehmen"
  chosen: "Ausgewählte Bildkarten"
  alone: "Nur diese Karten, ohne den Rest des Spiels"
  mixed: "Du hast Karten aus einem anderen Deck angehakt, darum wird deine Auswahl als eigenes Deck gespeichert."
  mixedTitle: "Meine Kartenauswahl"
  noneYet: "Keine Karte angehakt"
  untickAll: "Alle abwählen"
  decks: "Deck"
  present: "Schon im Deck"
  overlap: "Ein Bild kann in zwei Kategorien passen, eine Kuh etwa zu Bauernhof und zu Säugetieren. Es gilt die auf der Rückseite."

category-picture:
  ofCards: "Tippe auf eine ihrer Karten."
  noCards: "Sobald die Kategorie eine Karte hat, kann deren Bild für sie stehen."
  file: "Foto oder Zeichnung nehmen …"
  name: "Den Namen der Kategorie nehmen"
  builtIn: "Das eingebaute Bild nehmen"

game-hints:
  perception: Was ist am häufigsten?
  missing: Was ist nicht da?
  unique: Was gibt es nur einmal?
  category: Wohin gehört es?

entry-names:
  picks: Jeden Tipp
  winners: Nur die Sieger
  final: Stapel am Ende

shapes-page:
  otherColours: Dieses Spiel begann mit anderen Farben, als das Deck jetzt hat. Tragt nur ein, wer gewinnt, oder beginnt ein neues Spiel.
  whichCard: Welches Bild ist es?
  search: Nach Namen suchen
  noMatch: So heißt kein Bild.
  more: Mehr zeigen ({count})
  played: gespielt
  gone: aus dem Spiel
  otherCard: '{card}. Bild ändern'
  whichChoice: '{player}: welche Karte?'
  noPick: Keine Karte
  swap: Zum Tauschen tippe eine Person an und dann die Karte der anderen.
  whoWon: Wer hat das Bild gewonnen?
  places: Wer ist auf Platz 1 und 2?
  ties: Platz 1 können mehrere haben. Wer sich Platz 2 teilt, behält nichts.
  first: '1.'
  second: '2.'
  nobody: Niemand
  piles: Zählt die Stapel
  oneMore: '{what}: eins mehr'
  oneFewer: '{what}: eins weniger'
  takes: Das Bild geht an {player}
  take: Je ein Bild für {players}
  unwon: Diesmal gewinnt niemand
  pictures: '{count} {count|Bild|Bilder}'
  choices: '{count} {count|Tippkarte|Tippkarten}'
  points: '{count|Punkt|Punkte}'
  inBox: 'In der Box: {count}.'
  onTable: 'Tippkarten: {count}, bei {last} ist Schluss.'
  most: Ist die Box leer, gewinnt, wer die meisten Bilder hat.
  target: Wer zuerst {count} Bilder hat, gewinnt.
  entry: Was tragt ihr ein?
  box: Bildkarten in der Box
  wholeBox: Alle {count}
  shortBox: Nur {count}
  shortBoxWhy: 'Hausregel: Ab {players} Personen kann ein Spiel lange dauern. Legt nur etwa {count} Karten in die Box.'

pile-doubts:
  box: in den Stapeln sind {won} Bilder, in der Box waren nur {box} => zählt die Stapel nach
  target: das Spiel endet, sobald jemand {count} Bilder hat => zählt die Stapel nach
  twoPlayers: zu zweit behält niemand eine Tippkarte => zählt die Stapel nach
  seconds: eine Tippkarte behält man nur, wenn jemand anders ein Bild gewinnt, und dafür sind es zu wenige Bilder => zählt die Stapel nach

starter:
  deck-intro: Jede Einstellung ist freiwillig. Entferne das „#“ davor, um sie zu ändern.
  deck-card: In mm, oder square-80, square-70, square-89, poker, mini-euro.
  deck-points: Punkte für das Häufigste, das Mittlere und das Seltenste.
  deck-categories: Deine eigenen. Eingebaute werden dann nur gedruckt, wenn eine Karte sie nutzt. Bis zu 9; icon darf fehlen.
  deck-print: Vorgaben für alle Optionen von build.
  card-intro: Eine Datei ist eine Karte. Kopiere diese für eine weitere.
  card-canvas: x und y sind die Mitte einer Form, von 0,0 oben links bis 100,100. Spätere Formen liegen oben.
  card-playable: Die Rückseite wird berechnet. „shapedeck check“ sagt, ob die Karte spielbar ist, „shapedeck fix“, wie sie es wird.
  card-triangle: Beim Dreieck ist size die Grundseite. Ungedreht zeigt die Spitze nach oben.
  card-mirror: mirror ergänzt einen Zwilling jenseits der Linie x = 48.
  card-points: Jedes Dreieck lässt sich durch seine drei Ecken angeben.
  card-lock: lock behält diese Farbe, wenn fix oder remix andere ändern.
  card-repeat: repeat macht Kopien, jede zur vorigen versetzt.
  drawing-swatches: Dupliziere diese Formen und zieh sie auf die Seite.
  drawing-shapes: Halte beim Skalieren Strg, damit Quadrate Quadrate bleiben.
  drawing-save: Unter neuem Namen im Ordner der Kategorie speichern, etwa cards/Vögel.
  mouse: Maus
  bus: Bus
  table-headings: Karte,Name,Kategorie,Form,Farbe,x,y,Größe,Höhe,Drehung,Spiegeln,Teil
  table-yes: ja
  body: Karosserie
  tyre: Reifen
  aerial: Antenne
  lamp: Lampe
  window: Fenster
  wiper: Wischer
  mirror: Spiegel
  light: Licht
  bulb: Birne
  badge: Emblem
  grille: Kühler
  bolt: Schraube

table:
  noTable: keine Zeile benennt die Spalten => ergänze über den Formen eine Zeile mit Karte, Kategorie, Form, Farbe, x, y und Größe, je in einer Zelle
  noRows: unter der Kopfzeile stehen keine Formen => ergänze für jede Form eine Zeile
  noShapes: die Karte hat keine Formen => ergänze für jede Form eine Zeile oder lösche diese
  note: „{text}“ hat keine Formen und gilt als Notiz => ist es eine Karte, ergänze ihre Formen
  absentColumns: 'in der Kopfzeile fehlt: {columns} => ergänze es oder korrigiere die Überschrift'
  repeatedColumn: die Spalte „{heading}“ bedeutet dasselbe wie Spalte {other} => entferne eine oder benenne sie um
  nearColumn: die Spalte „{heading}“ wird nicht gelesen => meinst du „{word}“?
  yamlOnly: die Spalte „{heading}“ wird nicht gelesen => gib jeder Form eine eigene Zeile oder schreibe die Karte in YAML
  conflict: '{column} ist hier „{value}“, in Zeile {row} derselben Karte aber „{earlier}“ => behalte eines oder gib der neuen Karte eine eigene ID'
  noCategory: "die Karte hat keine Kategorie, und diese Tabelle wiederholt sie sonst, wo sie gelten soll, etwa in Zeile {row} => trage die Kategorie ein"
  tooManyCells: diese Zeile hat mehr Zellen als die Kopfzeile => schreibe Dezimalzahlen mit Punkt und setze Text mit Komma in Anführungszeichen
  openQuote: ein Anführungszeichen in dieser Zeile wird nie geschlossen => schließe oder entferne es
  hiddenSheet: das Blatt „{sheet}“ ist ausgeblendet, seine Karten fehlen => blende es zum Drucken ein

cell-faults:
  date: die Tabelle hat aus {column} ein Datum gemacht => formatiere die Zelle als Zahl oder Text und tippe neu; versuche 12,5 statt 12.5
  percent: '{column} ist hier ein Prozentwert, die Zelle enthält also {value} => formatiere sie als Zahl und tippe neu'
  uncalculated: die Formel für {column} wurde ohne Ergebnis gespeichert => öffne die Datei im Tabellenprogramm und speichere sie neu
  failed: die Formel für {column} ergibt {value} => korrigiere sie

table-file:
  oldExcel: das ist eine alte Excel-Datei (.xls) unter anderem Namen => öffne sie und mach mit „Speichern unter“ eine .xlsx daraus
  password: die Arbeitsmappe hat ein Kennwort => speichere eine Kopie ohne
  renamedWorkbook: das ist eine Excel-Arbeitsmappe unter anderem Namen => gib ihr die Endung .xlsx
  renamedText: das ist reiner Text, keine Arbeitsmappe => ist es eine Tabelle, gib ihr die Endung .csv
  otherFormat: die Datei hat ein anderes Format, als ihr Name sagt => öffne sie und mach mit „Speichern unter“ eine .xlsx oder .csv daraus
  damaged: die Arbeitsmappe ist beschädigt oder unvollständig => speichere oder lade sie neu

table-limit:
  unpacked: die Arbeitsmappe ist entpackt größer als {most} MiB => kopiere die Karten in eine neue oder teile sie
  rows: die Tabelle geht nach Zeile {most} weiter => lösche unnötige Zeilen oder teile sie
  columns: die Tabelle hat mehr als {most} Spalten => lösche die unnötigen
  cells: die Datei hat mehr als {most} gefüllte Zellen => teile sie oder entferne, was das Deck nicht braucht

column-spellings:
  card: Karte, Karten-ID, Kartennummer, Bildkarte
  category: Kategorie, Gruppe, Thema
  name: Name, Kartenname, Titel
  artist: gemalt von, Künstler, Künstlerin
  shape: Form, Figur
  colour: Farbe, Füllfarbe
  x: x
  'y': 'y'
  size: Größe, Grösse, Groesse
  height: Höhe, Hoehe
  rotate: Drehung, drehen, gedreht, Winkel, Drehwinkel
  mirror: Spiegeln, Spiegel, Spiegelung, gespiegelt
  part: Teil, Bildteil, Körperteil
  lock: Sperre, sperren, gesperrt

shape-names:
  triangle: Dreieck
  circle: Kreis
  square: Quadrat

colour-names:
  red: Rot
  orange: Orange
  yellow: Gelb
  green: Grün
  blue: Blau
  purple: Lila
  pink: Rosa
  brown: Braun
  grey: Grau
  black: Schwarz

own-colours:
  combination: '{shape} in {colour}'
  dark: '{name} (dunkel)'
  light: '{name} (hell)'

difficulty-names:
  easy: leicht
  medium: mittel
  hard: schwer

shapes-pieces:
  pictureCards: Bildkarten
  choiceCards: Tippkarten
  missing: fehlt
  unique: einmal

finding:
  manyCards: '„{path}“ enthält {count} Karten ({ids}) => nenne eine, etwa: shapedeck points {id} --deck {deck}'
  ambiguousCard: „{card}“ kann {ids} sein => gib die ID an und mit --deck das Deck
  unknownChoice: „{choice}“ ist keine Tippkarte => {hint}

combination-names:
  red-triangle: rotes Dreieck
  red-circle: roter Kreis
  red-square: rotes Quadrat
  orange-triangle: oranges Dreieck
  orange-circle: oranger Kreis
  orange-square: oranges Quadrat
  yellow-triangle: gelbes Dreieck
  yellow-circle: gelber Kreis
  yellow-square: gelbes Quadrat
  green-triangle: grünes Dreieck
  green-circle: grüner Kreis
  green-square: grünes Quadrat
  blue-triangle: blaues Dreieck
  blue-circle: blauer Kreis
  blue-square: blaues Quadrat
  purple-triangle: lila Dreieck
  purple-circle: lila Kreis
  purple-square: lila Quadrat
  pink-triangle: rosa Dreieck
  pink-circle: rosa Kreis
  pink-square: rosa Quadrat
  brown-triangle: braunes Dreieck
  brown-circle: brauner Kreis
  brown-square: braunes Quadrat
  grey-triangle: graues Dreieck
  grey-circle: grauer Kreis
  grey-square: graues Quadrat
  black-triangle: schwarzes Dreieck
  black-circle: schwarzer Kreis
  black-square: schwarzes Quadrat

fill-names:
  solid: voll
  striped: gestreift
  wavy: gewellt
  solid-triangle: volles Dreieck
  solid-circle: voller Kreis
  solid-square: volles Quadrat
  striped-triangle: gestreiftes Dreieck
  striped-circle: gestreifter Kreis
  striped-square: gestreiftes Quadrat
  wavy-triangle: gewelltes Dreieck
  wavy-circle: gewellter Kreis
  wavy-square: gewelltes Quadrat

feature-spellings:
  triangle: Dreieck, Dreiecke
  circle: Kreis, Kreise
  square: Quadrat, Quadrate, Viereck, Vierecke
  red: rot, rote, roter, rotes
  orange: orange, oranger, oranges, orangefarben, orangefarbener, orangefarbenes
  yellow: gelb, gelbe, gelber, gelbes
  green: grün, grüne, grüner, grünes, gruen, gruene, gruener, gruenes
  blue: blau, blaue, blauer, blaues
  purple: lila, violett, violette, violetter, violettes
  pink: rosa, rosarot, pinke, pinker, pinkes
  brown: braun, braune, brauner, braunes
  grey: grau, graue, grauer, graues
  black: schwarz, schwarze, schwarzer, schwarzes

other-spellings:
  and: und
  total: Summe, gesamt, insgesamt, Gesamtergebnis
  layer: Ebene
  cards: Karten

worksheets:
  title: Arbeitsblätter
  pupil: 'Name:'
  colour: '**Male** jede Form nach ihrer Zahl aus.'
  count: '**Zähle** die Formen jeder Farbe. Eine teils verdeckte Form zählt als ganze.'
  total: gesamt
  draw: '**Zeichne** die Lösungen.'
  missing: Was fehlt?
  unique: Was gibt es nur einmal?
  answers: Lösungen

serving:
  portBusy: Port {port} ist belegt => beende das andere Programm oder wähle einen anderen --port
  cannotListen: Start unter {host}:{port} geht nicht ({reason}) => gib bei --host eine Adresse dieses Computers an und einen --port über 1023
  needsServe: '{flag} nützt ohne --serve nichts => ergänze --serve'
  at: Der Punktezähler läuft unter {address}
  thisComputer: Nur dieser Computer kann ihn öffnen. Für ein Handy im selben WLAN ergänze --host 0.0.0.0.
  anyone: Scanne den Code mit einem Handy im selben Netz. Alle in diesem Netz können die Seite öffnen.
  stop: Strg+C beendet ihn.
  site: Lege diesen Ordner auf einen HTTPS-Server. Einmal dort geöffnet, lässt sich die Seite zum Startbildschirm hinzufügen und läuft offline.

tally:
  language: Sprache
  menu: Menü
  undo: Rückgängig
  redo: Wiederholen
  cancel: Abbrechen
  close: Schließen
  backToGame: Zurück zum Spiel
  newGame: Neues Spiel
  standings: Spielstand
  rounds: Alle Runden
  toRounds: Runden ansehen und ändern
  playRound: Runde {n} werten
  goOn: Weiter mit Runde {n}
  done: Ergebnis zeigen
  keep: Änderung speichern
  correct: Ändern
  remove: Entfernen
  howPlayed: Art der Runde
  ready: Es kann losgehen
  players: Personen
  notYet: noch nicht
  allIn: Zum Ändern Namen antippen

setup:
  game: Was spielt ihr?
  deck: Deck
  players: Wer spielt mit, im Uhrzeigersinn?
  player: Person {n}
  add: Noch jemand
  drop: 'Entfernen: {player}'
  figure: '{player}: {hero}. Figur ändern'
  figures: Tippe eine Figur an, um sie zu ändern.
  twice: Zwei heißen {player}. Ändere einen der Namen.
  start: Spiel starten

mending:
  impossible: Das kann nicht sein
  kept: Nichts geht verloren. Die Wertung hält vor dieser Runde an, bis sie stimmt.
  waiting: Gespeichert, noch nicht gezählt
  mend: Runde {n} ändern
  drop: Runde {n} entfernen
  dropAsk: Spätere Runden rücken auf. „Rückgängig“ holt sie zurück.
  dropShifts: Spätere Runden rücken auf und bekommen einen anderen Star. Ihre Stimmen passen dann vielleicht nicht mehr. „Rückgängig“ holt die Runde zurück.
  doubtful: Gezählt, aber fraglich
  earlierDoubts: '{count|Runde|Die Runden} {rounds} {count|ist|sind} fraglich. Die Rundenliste sagt, warum.'
  led: 'Star: {player}'
  insert: Davor einfügen
  inserted: Vergessene Runde {n}
  keepInserted: Runde einfügen
  insertShifts: Jede spätere Runde bekommt einen anderen Star.

retracing:
  undo: 'Rückgängig: {deed} ({round})'
  redo: 'Wiederholt: {deed} ({round})'
  saved: 'Gespeichert: {deed} ({round})'
  begin: Beginn der Eingabe
  tap: ein Antippen
  leave: Verlassen der Eingabe
  score: das Ergebnis
  correct: die Änderung
  remove: das Entfernen
  takeBack: Runde {n} zurücknehmen?
  takeBackAsk: Sie zählt dann nicht mehr. „Wiederholen“ holt sie zurück.
  'yes': Zurücknehmen

saving:
  export: Spiel exportieren
  import: Spiel importieren
  saved: Gespeicherte Spiele
  open: Öffnen
  asFile: Als Datei sichern
  delete: Löschen
  deleteAsk: Dieses Spiel endgültig löschen?
  rounds: '{count} {count|Runde|Runden}'
  unfinished: Nicht beendet
  updated: Es gibt eine neuere Version dieser Seite. Beim Neuladen bleibt euer Spiel erhalten.
  reload: Neu laden
  notNow: Später
  replaceAsk: Das laufende Spiel verlassen?
  replaceKept: Es bleibt im Menü unter „Gespeicherte Spiele“.
  replaceLost: Es ist nicht gespeichert und geht verloren, wenn du es nicht vorher exportierst.
  replace: Verlassen
  blocked: Dieser Browser lässt die Seite nichts speichern. Spielt weiter, aber ladet sie nicht neu und schließt sie nicht.
  full: Der Speicher ist voll, das Spiel wird nicht gespeichert. Spielt weiter, aber ladet die Seite nicht neu und schließt sie nicht.
  later: 'Ein Spiel stammt von einem neueren shapedeck. Es bleibt erhalten: Öffne es mit einem neueren Punktezähler.'
  unreadable: Ein gespeichertes Spiel ist nicht lesbar. Es bleibt erhalten.
  refused: '{file} wurde nicht geöffnet: {why}.'
  notUtf8: die Datei ist nicht als UTF-8 gespeichert
  notJson: die Datei ist kein Spielprotokoll in JSON oder unvollständig
  tooBig: die Datei ist zu groß für ein Spielprotokoll
  otherPage: dieser Seite fehlt das Deck dazu, öffne die Datei auf der Seite jenes Spiels

studio-print:
  onlyPiece: Nur das drucken, was du bei den Karten gewählt hast
  paper: Welches Papier hast du?
  bothSides: Druckt dein Drucker beidseitig?
  'yes': Ja
  'no': Nein
  foldHint: Du faltest und klebst jedes Kartenblatt. Die Karten werden fest, und die Rückseiten passen genau.
  duplexHint: 'Vorder- und Rückseiten teilen sich ein Blatt: halb so viel Karton und kein Kleben.'
  singleHint: Vorder- und Rückseiten sind getrennt, für Hüllen oder zum Zusammenkleben.
  ink: Farbe oder Schwarz?
  colour: Farbe
  saver: Tinte sparen
  saverHint: Die Bilder behalten ihre Farben, die Hintergründe werden heller.
  black: Nur Schwarz
  blackHint: Muster ersetzen die Farben.
  departures: Du hast gewählt
  clear: „{choice}“ aufheben
  only: nur {list}
  without: ohne {list}
  also: zusätzlich {list}
  withPatterns: Ein Muster für jede Farbe
  unneeded: 'Bei so wenigen Karten ausgelassen: {parts}.'
  addAnyway: Trotzdem dazu
  someCards: Das PDF enthält {count} von {total} {total|Karte|Karten}.
  youNeed: Du brauchst
  card: '{count} {count|Blatt|Blatt} Karton (160 g/m²)'
  plain: '{count} {count|Blatt|Blatt} Normalpapier'
  download: PDF herunterladen
  making: PDF wird erstellt … {percent} %
  downloaded: '{file} liegt in deinen Downloads.'
  oneSided: Drucke es mit 100 % (tatsächliche Größe), einseitig.
  longEdge: Drucke es mit 100 % (tatsächliche Größe), beidseitig über die lange Kante.
  shortEdge: Drucke es mit 100 % (tatsächliche Größe), beidseitig über die kurze Kante.
  onlyChanged: Nur Geändertes drucken ({count} {count|Teil|Teile})
  onlyCard: Nur {card} drucken
  skipped: 'Wegen Fehlern ausgelassen: {cards}.'
  unfinished: 'Noch nicht fertig und deshalb ausgelassen: {cards}.'
  toDeck: Fehler ansehen
  nothing: Mit dieser Auswahl gibt es nichts zu drucken.
  noCards: Dieses Deck hat noch keine Karten.
  fitHint: Wähle größeres Papier, kleinere Karten oder unter „Mehr“ einen kleineren Rand.
  roomHint: Ein kleinerer Rand (unter „Mehr“) schafft Platz dafür.
  pagesOnPlain: 'Seite {first} bis {last}: Normalpapier'
  pagesOnCard: 'Seite {first} bis {last}: Karton'
  page: 'Seite {n}: {title}'
  previous: Vorige Seite
  next: Nächste Seite
  typeThemIn: '**3.** Gib die drei Zahlen im Studio ein.'
  taster: 'Nur ein Schnupperspiel: wenige Blatt Normalpapier, in fünf Minuten bereit'
  tasterHint: 'Das ist egal: Das Schnupperspiel wird einseitig gedruckt und braucht keinen Kleber.'

studio-more:
  more: Mehr
  what: Was gedruckt wird
  parts: Teile
  only: Nur diese Karten
  onlyHint: Ihre Namen, mit Kommas getrennt.
  copies: Exemplare je Karte
  players: Für eine Klasse oder Gruppe
  patterns: Farben mit Mustern, für Farbenblinde
  printer: Falls dein Drucker es braucht
  paper: Papierformat
  otherPaper: Anderes Format
  paperSize: Breite × Höhe, mm
  layout: Vorder- und Rückseiten
  duplex: Beidseitig, über die lange Kante
  duplex-short: Beidseitig, über die kurze Kante
  fold: Einseitig, zum Falten und Kleben
  single: Einseitig, als Einzelteile
  sides: Kartenseiten
  both: Vorder- und Rückseiten
  fronts: Nur Vorderseiten
  backs: Nur Rückseiten
  reverse: Letztes Blatt zuerst
  margin: Rand, mm
  marginHint: 'Eine Zahl oder vier: oben, rechts, unten, links.'
  thickness: Dicke einer fertigen Karte, mm
  thicknessHint: Die Boxen werden daran angepasst.
  tools: Für Schneidegerät, Plotter oder Laminiergerät
  marks: Marken
  lines: Linien, für die Schere
  corners: Ecken, fürs Schneidegerät
  silhouette: Für einen Silhouette-Plotter
  none: Keine
  gap: Kartenabstand, mm
  bleed: Beschnittzugabe, mm
  cutFiles: Schnittdateien laden
  cutFilesHint: Je Blatt eine SVG- und eine DXF-Datei für den Schneideplotter.
  reset: Zurück zum Standard
  refused: '„{value}“ geht hier nicht: {hint}.'
  calibrate: Rückseiten ausrichten
  calibrated: Die Rückseiten sind um {x} und {y} mm versetzt und um {turn}° gedreht.
  calibrateWhy: Die meisten Drucker versetzen die Rückseite ein wenig. Ein Testblatt misst das, und dieser Browser merkt es sich.
  calibratePrint: Drucke die Testseite beidseitig auf ein Blatt, mit 100 %.
  testPage: Testseite laden
  calibrateRead: Halte sie gegen das Licht und gib die Zahlen ein, die sie zeigt.
  turn: Drehung
  done: Fertig

studio:
  home: Start
  language: Sprache
  screens: Dieses Deck
  deck: Deck
  print: Drucken
  keepScore: Punkte zählen
  undo: Rückgängig
  redo: Wiederholen
  cancel: Abbrechen
  close: Schließen
  loading: Wird geöffnet …
  noSuchDeck: Dieses Deck ist nicht in diesem Browser. Vielleicht wurde es gelöscht oder in einem anderen erstellt.

studio-home:
  play: „{game}“ spielen
  heading: Gleich spielen oder selbst drucken
  lead: Probiere die Spiele hier aus oder drucke sie auf festes Papier. Nichts, was du hier tust, verlässt dieses Gerät.
  print: „{game}“ drucken
  look: Karten ansehen
  make: Selbst gestalten
  makeHint: Mal eigene Karten oder ändere unsere.
  scoreHint: Ihr spielt, das Handy zählt die Punkte.
  open: ZIP öffnen
  openHint: Mach mit einem Deck weiter, das du gesichert oder bekommen hast.
  mine: Meine Decks
  kept: Sie liegen nur in diesem Browser und verschwinden, wenn du seine Daten löschst. Lade ein Deck herunter, um es zu sichern.
  sevenDays: Safari löscht diese Decks, wenn du diese Seite sieben Tage lang nicht öffnest. Das gilt auch für jeden anderen Browser auf iPhone und iPad.
  changed: 'Geändert: {when}'
  download: '{deck} herunterladen'
  remove: '{deck} löschen'
  removeTitle: '{deck} löschen?'
  removeDownloaded: Das ist endgültig. Deine ZIP-Datei bleibt, du kannst sie wieder öffnen.
  removeOnlyCopy: Das ist endgültig, und das Deck hat Änderungen, die nie heruntergeladen wurden.
  removeYes: Löschen
  notOpened: '{file} lässt sich nicht öffnen'
  name: Wie heißt dein Deck?
  untitled: Mein Deck
  from: Vorlage
  empty: 'Ohne Karten: Ich male eigene für „{game}“'
  copy: Kopie von „{game}“ zum Ändern
  start: Los

credit-fields:
  author: Erstellt von
  authorHint: Steht in der Spielregel und auf der Schachtel.
  licence: Lizenz
  licenceHint: Was andere mit dem Deck tun dürfen, zum Beispiel CC BY 4.0.
  twice: „license“ und „licence“ sind dieselbe Einstellung, und nur „licence“ wird gedruckt => entferne eine der beiden

studio-encoding:
  title: Welche Schreibweise stimmt?
  why: Eine Datei wurde auf eine ältere Art gespeichert, die nicht verrät, welche Buchstaben sie verwendet. Wähle, wie dieses Wort aus {place} aussehen soll. Deine Antwort gilt für alle solchen Dateien in diesem Deck.
  western: Westeuropäisch
  central: Mitteleuropäisch
  cyrillic: Kyrillisch
  others: Keine davon
  hint: Wähle oben auf der Seite des Decks die richtige Schreibweise.
  setting: Kodierung älterer Dateien

studio-keeping:
  saving: Speichert …
  inFolder: Gespeichert in {path}
  inBrowser: In diesem Browser und deiner ZIP-Datei gespeichert.
  onlyInBrowser: Nur in diesem Browser gespeichert.
  neverDownloaded: Änderungen noch nicht als ZIP heruntergeladen
  warning: Löschst du die Browserdaten, ist es weg.
  sevenDays: Safari löscht es, wenn du sieben Tage nicht vorbeischaust.
  downloadNow: Lade dein Deck herunter, damit es dir bleibt.
  download: ZIP herunterladen
  notSaved: Deine letzten Änderungen sind nicht gespeichert.
  keepOpen: Lass die Seite offen oder lade das Deck herunter, damit nichts verloren geht.
  retry: Noch einmal
  full: Der Browser hat keinen Platz mehr. Schaffe Platz auf dem Gerät oder lösche ein Deck.
  refused: Der Browser lässt diese Seite nichts speichern ({reason}).
  deleted: Dieses Deck wurde in einem anderen Tab gelöscht.
  stopped: shapedeck läuft nicht mehr. Starte es neu, dann geht es hier weiter.
  inTheWay: Eine Datei gleichen Namens ist im Weg. Mach es rückgängig und wähle einen anderen Namen.
  changedElsewhere: Ein anderer Tab oder ein Programm hat {files} geändert. „Rückgängig“ nimmt das zurück.
  conflict: An zwei Stellen geändert
  conflictDetail: Ein anderer Tab oder ein Programm hat inzwischen {files} geändert. Welche Fassung soll bleiben?
  conflictUndo: „Rückgängig“ holt die nicht gewählte zurück.
  mine: Meine behalten
  theirs: Andere nehmen

studio-deck:
  paletteHint: 'Mach eine viel heller oder dunkler, oder drucke mit Mustern: Du findest sie unter Drucken, Mehr.'
  openToMend: Öffne die Karte, dann zeigt dir der Coach, was zu tun ist.
  checking: Wird geprüft …
  empty: Noch keine Karten
  emptyHint: 'Mal die erste oder zieh Dateien hierher: eine Tabelle (CSV oder xlsx), eine SVG-Zeichnung oder eine YAML-Karte.'
  makeCopy: Kopie machen
  edit: '{card} bearbeiten'
  leftOut: 'Nicht gedruckt: Die Druckeinstellungen in deck.yaml lassen sie aus.'
  settings: Einstellungen
  title: Titel
  size: Kartengröße
  sizeIs: '{width} × {height} mm'
  otherSize: Andere Größe
  width: Breite, mm
  height: Höhe, mm
  numberFrom: Gib eine Zahl von {least} bis {most} ein.
  needsWords: Das darf nicht leer sein.
  cardLanguage: Sprache der Karten und Regeln
  addFiles: Dateien hinzufügen
  drop: Dateien hier ablegen, um sie hinzuzufügen
  added: '{count} {count|Datei|Dateien} hinzugefügt'
  add: Hinzufügen
  notForDeck: '{file} lässt sich nicht hinzufügen. Ein Deck nimmt nur {extensions}.'
  zipAtHome: Eine ZIP-Datei ist ein ganzes Deck. Öffne sie auf der Startseite.
  notThisGames: '{file} gehört nicht zu diesem Spiel und wurde nicht hinzugefügt.'
  tooLarge: '{file} ist größer als {most} MiB.'
  replaceTitle: '{file} ersetzen?'
  replaceDetail: Das Deck hat schon eine Datei dieses Namens. „Rückgängig“ holt die alte zurück.
  replaceYes: Ersetzen

studio-gallery:
  lead: Tippe auf eine Karte, um sie umzudrehen. Fehlt eine? Mit ihrem Druckerknopf druckst du sie neu.
  turn: "Umdrehen: {card}"
  print: "Neu drucken: {card}"

editing:
  back: Alle Karten
  gone: Diese Karte ist nicht mehr im Deck
  unreadable: Diese Datei ist nicht lesbar
  mendByHand: Mach die letzte Änderung rückgängig oder repariere die Datei in einem Texteditor.
  place: '{file}, Zeile {line}'
  notSaved: Das ist nicht gespeichert.
  stays: Es bleibt bei „{value}“.
