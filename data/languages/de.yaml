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
  interrupted: "Abgebrochen. Unfertige Dateien wurden verworfen, und die letzte Ausgabe ist unverändert."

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
  unneeded: "Weil es so wenige Karten sind, wurde Folgendes weggelassen: {part}. Mit --parts {name} druckst du es trotzdem."
  refused: "Es wurde nichts geschrieben. Behebe die Fehler oder drucke die übrigen Karten mit --skip-invalid."
  calibrate: "Drucke die Datei mit 100 % auf beide Seiten eines Blattes und halte es gegen das Licht."

diff:
  noBuild: in „{path}“ liegt keine Ausgabe zum Vergleichen => starte erst build oder gib dessen --out an
  damaged: "dieses Manifest ist beschädigt, deshalb ist kein Vergleich möglich => starte build ohne --changed, um ein neues zu schreiben"
  foreign: "dieses Manifest stammt nicht von shapedeck, deshalb ist kein Vergleich möglich => gib mit --out den Ordner deiner Ausgabe an, oder verschiebe die Datei und starte build neu"
  replaced: "das letzte Manifest ließ sich nicht lesen, und das neue nennt nur die Dateien dieses Laufs => erstelle die übrigen Teile neu, bevor du diff oder --changed verwendest"
  changedAlone: --changed wählt die Karten selbst => lass --only, --difficulty und --category weg
  added: neu
  removed: entfernt
  skipped: wegen Fehlern nicht mehr im vollständigen PDF
  front: Vorderseite geändert
  back: Rückseite geändert
  both: beide Seiten geändert
  renamed: Name {from} → {to}
  none: Seit dem letzten build hat sich nichts geändert.
  remade: '{path} hat sich geändert: Druck die Datei noch einmal.'
  toReprint: build --changed druckt {count} {count|Karte|Karten} nach.
  nothingToReprint: Es gibt nichts nachzudrucken.
  upToDate: Die vollständigen PDFs in {path} sind aktuell.
  upToDateWithout: Die vollständigen PDFs in {path} sind aktuell, doch die Karten mit Fehlern fehlen darin.
  sinceLast: 'Seit dem letzten build:'
  more: und {count} weitere
  reprintWith: 'Um nur {count} {count|Karte|Karten} nachzudrucken: {command}'
  printAgain: 'Das sind {count} Karten: Drucke ihre PDFs neu.'
  replacedCards: "Das ersetzt den letzten Nachdruck, in dem auch diese Karten waren: {cards}."
  reprintBoth: 'Falls du ihn noch nicht gedruckt hast, drucke alle zusammen mit: {command}'
  printAll: Falls du ihn noch nicht gedruckt hast, drucke die vollständigen PDFs.
  followed: 'Wie beim letzten build: {flags}'

one-file:
  instructions: '{part}: Anleitung'
  mixedLayouts: "diese Karten haben verschiedene Layouts, deshalb passt keine Druckereinstellung für alle => gib ein einziges --layout an oder lass --one-file weg"
  plain: Drucke Seite {first} bis {last} von {name} auf Normalpapier.
  card: Drucke Seite {first} bis {last} von {name} auf Karton (160 g).

stale:
  file: '{name} passt nicht mehr zum Deck => aktualisiere die Datei mit build --changed'
  reprint: der Nachdruck {name} passt nicht mehr zum Deck => drucke ihn nicht; lösche ihn oder erstelle einen neuen
  oneFile: '{name} passt nicht mehr zum Deck oder zu den einzelnen PDFs => erstelle die Datei mit --one-file neu oder lösche sie'
  sidesApart: die Rückseiten aus {backs} lägen nicht hinter den Vorderseiten aus {fronts} => erstelle diese Seite mit denselben Optionen wie die andere und drucke beide auf neue Blätter

copies:
  tooMany: "{copies} Exemplare ergeben {count} Karten, ein PDF fasst aber höchstens {most} => erstelle weniger Exemplare und drucke das PDF zweimal"

problems:
  error: Fehler
  warning: Warnung
  tally: '{errors} {errors|Fehler|Fehler}, {warnings} {warnings|Warnung|Warnungen}'
  bug: "in shapedeck ist etwas schiefgegangen ({reason}) => bitte melde diesen Fehler; SHAPEDECK_DEBUG=1 zeigt die Einzelheiten"

files:
  noDeck: unter „{path}“ liegt kein Deck => gib einen Ordner mit Karten, eine Kartendatei oder ein eingebautes Deck an ({builtIn})
  notCardFile: das ist keine Kartendatei => speichere sie als {extensions}
  secondSettings: diese Datei wird nicht gelesen, da auch {used} die Einstellungen enthält => behalte nur eine der beiden
  settingsAsText: diese Einstellungen werden nicht gelesen, da der Dateiname auf .txt endet => benenne die Datei in deck.yaml um
  outside: „{path}“ liegt außerhalb des Decks => kopiere es in den Ordner des Decks
  linkOut: "dieser Link führt aus dem Deck hinaus, zu „{target}“, und von dort werden nur Karten und Bilder weitergegeben, die das Deck druckt => soll es zum Deck gehören, ersetze den Link durch eine Kopie"
  absent: „{path}“ gibt es nicht => prüfe den Namen
  unreadable: „{path}“ ist nicht lesbar ({reason}) => prüfe, ob es eine Datei ist, die du öffnen darfst
  diskFull: "der Datenträger ist voll, deshalb wurde in „{path}“ nichts geändert => schaffe Platz oder wähle mit --out einen anderen Datenträger"
  readOnly: "„{path}“ ist schreibgeschützt, deshalb wurde nichts geändert => erlaube das Schreiben oder wähle mit --out einen anderen Ordner"
  locked: "„{path}“ ist gesperrt, deshalb wurde nichts geändert => schließe die Datei im Anzeigeprogramm und versuch es erneut"
  unwritable: "„{path}“ lässt sich nicht schreiben ({reason}), deshalb wurde nichts geändert => wähle mit --out einen anderen Ort"
  notPutBack: das Schreiben schlug fehl, und „{path}“ ließ sich nicht wiederherstellen ({reason}) => versuch es erneut; eine frühere Datei liegt in „{folder}“
  foreign: „{path}“ stammt nicht von shapedeck => verschiebe die Datei, wähle ein anderes --out oder ersetze sie mit --force
  folderInTheWay: „{path}“ ist ein Ordner => verschiebe ihn oder wähle ein anderes --out

new-deck:
  occupied: „{path}“ enthält schon Dateien => gib einen neuen oder leeren Ordner an
  exists: "„{path}“ gibt es schon, deshalb wurde nichts geschrieben => gib einen neuen oder leeren Ordner an"
  started: "In {path} wurde ein Deck mit {count} Dateien angelegt."
  preview: Karten beim Bearbeiten ansehen
  build: die PDFs schreiben

usage:
  unknownCard: '{deck} hat keine Karte „{card}“ => {hint}'
  wrongGame: '{what} ist für Decks des Spiels {wanted}, und {deck} ist keines => gib ein anderes Deck an'
  otherGamesKey: „{key}“ gehört zu einem anderen Spiel und bewirkt in {game} nichts => entferne es
  nothingChosen: "keine Karte von {deck} passt zur Auswahl => wähle andere Karten oder Teile"
  sameFolder: "zwei Decks würden nach „{path}“ geschrieben => erstelle sie einzeln, jedes mit einem eigenen --out"
  calibrateDuplex: das Layout {layout} ist einseitig und passt immer => kalibriere mit --layout duplex oder duplex-short

export:
  tooManyPixels: „{piece}“ hätte {width} × {height} Pixel, erlaubt sind {most} Millionen => gib --dpi {dpi} oder weniger an, oder wähle andere --parts
  nothingToDraw: "nichts aus der Auswahl lässt sich als {format} exportieren => wähle aus {parts}"
  unusedFlag: '{flag} bewirkt bei {format} nichts => lass es weg'
  address: die Adresse eines Ordners, etwa https://example.org/cards/
  images: '{count} {count|Bild|Bilder}'
  savedObject: Kopiere {path} nach Saves/Saved Objects im Ordner von Tabletop Simulator.
  local: Diese Bilder siehst nur du. Um mit anderen zu spielen, stell sie online und gib --base-url an.
  hosted: Lade die Bilder nach {url} hoch
  refused: "Es wurde nichts geschrieben. Behebe die Fehler oder exportiere die übrigen Karten mit --skip-invalid."

image:
  otherFormat: das ist kein SVG-, PNG-, JPEG-, WebP-, GIF- oder AVIF-Bild => öffne es und speichere es in einem dieser Formate
  heic: dieses Foto hat das Format HEIC, das hier nicht gelesen werden kann => exportiere es als JPEG; ein iPhone nimmt JPEGs auf, wenn du Einstellungen, Kamera, Formate, Maximale Kompatibilität wählst
  tooHeavy: die Bilddatei ist größer als {most} MiB => verkleinere das Bild oder speichere es als JPEG
  damaged: das Bild ist beschädigt oder ungewöhnlich gespeichert => öffne es und speichere es als einfaches PNG
  tooLarge: das Bild hat mehr als {most} Millionen Pixel => verkleinere es; 500 Pixel Breite reichen
  blurred: das Symbol ist nur {pixels} Pixel breit und wird unscharf => nimm eines mit mindestens {least}

reading:
  syntax: "diese Stelle lässt sich nicht lesen ({reason}) => prüfe Klammern, Kommas, Anführungszeichen und Einrückung hier und in der Zeile darüber"
  unclosed: das Zeichen {mark} in dieser Zeile wird nie geschlossen => schließe es oder setze den ganzen Text in Anführungszeichen
  hash: '{word} beginnt mit # und gilt als Kommentar => setze den Wert in Anführungszeichen: "{word}"'
  cutText: "„{lost}“ gilt als Kommentar und wird nicht gedruckt => setze den ganzen Text in Anführungszeichen: {quoted}; ist es ein Kommentar, setze ein Leerzeichen hinter das #"
  colon: der Doppelpunkt macht „{text}“ zu einem Schlüssel mit Wert => setze den ganzen Text in Anführungszeichen
  colonInBrackets: ein Wert in den Klammern enthält einen Doppelpunkt => setze ein Komma vor den nächsten Schlüssel oder den Text in Anführungszeichen
  leadingMark: ein Text kann so nicht mit {mark} beginnen => setze ihn ganz in Anführungszeichen anderer Art
  tabs: diese Zeile ist mit einem Tabulator eingerückt => rücke mit Leerzeichen ein
  fence: die Zeichen ``` aus einem Chat oder einer Webseite wurden mitkopiert => entferne diese Zeilen
  slashComment: 'ein Kommentar kann nicht mit Schrägstrich beginnen => entferne ihn oder beginne ihn in YAML mit #'
  notKeys: "die Datei besteht nicht aus Schlüsseln mit Werten => schreibe jede Zeile in der Form „Schlüssel: Wert“"
  emptyValue: „{key}“ ist leer => fülle es aus
  empty: die Datei ist leer => fülle oder lösche sie
  manyDocuments: die Datei enthält mehrere Dokumente => entferne die Zeile „---“ oder gib jedem eine eigene Datei
  repeatedKey: "„{key}“ ist zweimal angegeben => entferne eine der Angaben"
  unknownAlias: weiter oben ist nichts mit &{name} markiert => markiere einen Wert damit oder schreibe ihn aus
  unknownKey: unbekannter Schlüssel „{key}“ => {hint}
  unknownValue: '{key}: „{value}“ ist unbekannt => {hint}'
  wrongValue: '{key} kann nicht „{value}“ sein => erwartet: {wanted}'
  absent: „{key}“ fehlt => ergänze es
  blank: '„{key}“ hat keinen Wert => gib einen an (in Anführungszeichen, wenn er mit # beginnt)'
  decimalComma: schreibe Dezimalzahlen mit Punkt, etwa 12.5
  commaInText: ist es das Ende eines Texts mit Komma, setze den Text in Anführungszeichen
  spaceAfterColon: setze ein Leerzeichen hinter den Doppelpunkt
  laterVersion: "diese Datei hat die Formatversion {version}, dieses shapedeck liest aber nur bis Version {known} => aktualisiere shapedeck"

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
  unknown: "einen Text „{key}“ gibt es nicht, deshalb wird diese Zeile nicht verwendet => {hint}"
  runAgain: "entferne sie und hole dir mit translate die aktuellen Texte"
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
  holes: "Übernimm jedes {hole} unverändert und setze es dorthin, wo dein Satz es braucht. **Sternchen** machen Wörter fett."
  plurals: Gib in {plural} die Formen deiner Sprache für {numbers} an.
  spellings: "Ein Abschnitt, dessen Name auf -spellings endet, nennt die Wörter, die in Karten und Tabellen stehen dürfen."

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
  lastGood: "Letzte fehlerfreie Fassung"
  frozen: "Die Karten unten zeigen die letzte fehlerfreie Fassung. Sobald der Fehler behoben ist, folgen sie wieder deinen Dateien."
  justSaved: Eben gespeichert
  show: Zeigen

preview:
  at: Die Vorschau von {deck} läuft unter {address}
  follows: "Sie wird bei jedem Speichern aktualisiert. Strg+C beendet sie."
  builtIn: 'Ein eingebautes Deck ändert sich nicht: „shapedeck init“ legt ein eigenes an. Strg+C beendet die Vorschau.'
  gone: '{path} ist nicht mehr da => lege es zurück oder starte die Vorschau dort, wo das Deck jetzt liegt'
  noGallery: das Spiel {game} hat keine Vorschau => starte „shapedeck build“ und sieh dir die PDFs an
  unwatched: manche Dateien lassen sich nicht überwachen ({reason}) => lade die Seite nach dem Speichern neu
  fairShare: "Hier siehst du, auf wie vielen Karten jede Kombination die Lösung ist. Der getönte Bereich von {least} bis {most} gilt als ausgewogen."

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
  cannotFit: "eine Karte von {width} × {height} mm passt nicht auf Papier von {paperWidth} × {paperHeight} mm => nimm Papier von mindestens {needWidth}x{needHeight}, verkleinere --margin oder --bleed, oder wähle Karten mit höchstens {most} mm Seitenlänge"
  paperTooSmall: "„{part}“ braucht {width} × {height} mm innerhalb der Ränder => nimm größeres Papier, verkleinere --margin oder lass diesen Teil mit --parts weg"
  noLegend: "„{part}“ füllt das Blatt, darum fehlen Beschriftung und Messbalken => verkleinere --margin oder --bleed, dann sind sie wieder da"
  noMarks: "„{part}“ reicht bis an die Ränder, darum fehlen manche Schnittmarken => verkleinere --margin, dann sind sie wieder da"
  marksInMargin: "die Passermarken für Silhouette liegen {inset} mm von der Papierkante entfernt und damit im Rand => setze --margin auf höchstens {most} oder wähle andere --marks"

letter-faults:
  missing: "keine Schrift enthält {letters} in „{text}“ => füge dem Deck eine TTF- oder OTF-Schrift mit diesen Buchstaben hinzu, im Studio mit „Schrift hinzufügen“ oder in deck.yaml, etwa so: „fonts: [fonts/NotoSans.ttf]“"
  emoji: das Emoji {emoji} lässt sich nicht drucken, deshalb wird „{text}“ ohne es gedruckt => entferne es oder ersetze es durch Worte
  rightToLeft: "„{text}“ ist in {script} geschrieben, und Text von rechts nach links lässt sich noch nicht drucken => verwende eine Schrift, die von links nach rechts läuft"
  hebrew: hebräischer Schrift
  arabic: arabischer Schrift
  otherScript: einer linksläufigen Schrift

font-file:
  absent: "im Deck gibt es keine Schriftdatei „{file}“ => kopiere sie hinein und gib ihren Pfad ab dem Ordner des Decks an"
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
  paperTooSmall: "die Testseite braucht {side} × {side} mm innerhalb der Ränder => nimm größeres Papier oder verkleinere --margin"
  front: Drucke beide Seiten auf ein Blatt, genau wie später die Karten. Dreh das Blatt dann um und halte es vor ein Fenster oder eine Lampe.
  offset: "**1. Versatz.** Schau auf diese Seite und suche das Kreuz, das durchscheint. Folge den Linien, die sich in seiner Mitte treffen, bis zu ihren Zahlen. Auch halbe Werte zählen."
  rotate: "**2. Drehung.** Suche die Linie, die am gleichmäßigsten an den durchscheinenden Strichen entlangläuft. Bei den meisten Druckern ist es die 0."
  keep: "**3.** Gib die Werte bei build an oder trage sie in deck.yaml ein:"
  corrected: Diese Seite ist schon um {offset} versetzt und um {rotate} gedreht. Zähle deine Werte dazu.

tiles:
  number: Teil {n} von {m}
  glue: "Teil {tile}. Klebe Teil {next} hier auf, bis zur gepunkteten Linie."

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
  named-twice: "{player} wird zweimal genannt => entferne einen der Einträge"

log:
  notALog: das ist kein Spielprotokoll => gib eine Datei mit „game“, „players“ und „rounds“ an
  players: "dieses Spiel ist für {least} bis {most} Personen, nicht für {count} => füge Personen hinzu oder entferne einige"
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
  cannotGoOn: "Das Deck hat sich geändert, deshalb kann das letzte Spiel nicht weitergehen."
  waitingAsk: "Ein Spiel mit Punkten ist noch nicht zu Ende"
  howManyPlayers: Wie viele spielen mit?
  sound: Ton
  settings: Einstellungen
  timeLimit: Zeit für eine Antwort
  noLimit: "Unbegrenzt"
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
  missedAgain: "Fehler noch einmal üben"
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
  togetherHint: "Alle gleichzeitig an einem Bildschirm"
  colours: Farben
  plain: Ohne Muster
  withPatterns: Mit Mustern
  difficulties: Nur diese Schwierigkeiten
  categories: Nur diese Kategorien
  pictures: Nur diese Bilder
  chosen: 'Gewählte Bilder: {count} von {all}'
  useAll: Alle nehmen
  noneChosen: "Zu dem, was in den Einstellungen gewählt ist, passt kein Bild."
  nonePlayable: "In diesem Deck gibt es noch kein Bild, mit dem man spielen kann."
  skipProof: Erklärung überspringen
  proofAgain: Erklärung noch einmal zeigen
  inBox: 'Bilder in der Box: {count}'
  gone: aus dem Spiel
  heldBy: '{player} hat sie'
  ready: Bereit für das nächste Bild
  keys: "Die Tasten für „zur Seite“, „nach unten“ und „Karte nehmen“:"

shapes-questions:
  perception: "Welche Form und welche Farbe gibt es am häufigsten?"
  missing: Was ist nicht im Bild?
  unique: Was gibt es nur einmal?
  category: "Wohin gehört das Bild?"

shapes-proofs:
  perception: "Die beste Karte ist „{choice}“. Sie bringt {points} {points|Punkt|Punkte}."
  missing: "Im Bild ist kein {choice}."
  unique: "Im Bild ist nur ein {choice}."
  category: '{card} gehört zur Gruppe {choice}.'
  fewerPoints: "Deine Karte bringt {points}."
  otherCount: "Du hast „{choice}“ gewählt. Das gibt es im Bild {count}-mal."
  points: '{points} {points|Punkt|Punkte}'

emotions-play:
  guess: Welches Gefühl?
  guessHint: Zehn Gesichter für ein Kind
  act: Spiel es vor
  actHint: Ein Handy geht reihum
  difficulty: Wie schwer?
  nonePlayable: "In diesem Deck gibt es noch kein Gefühl, mit dem man spielen kann."
  whichFeeling: Welches Gefühl ist das?
  aFace: Ein Gesicht.
  aPhoto: Ein Foto.
  named: "{feeling}. „{exclamation}“"
  yourPick: Du hast „{feeling}“ gewählt.
  whoActs: Wer spielt zuerst vor? Schau heimlich auf deine Karte.
  passOn: "Gib das Handy weiter! Wer dran ist, schaut heimlich auf die Karte."
  hold: Halte gedrückt, um deine Karte zu sehen
  holdKey: "oder halte die Leertaste gedrückt"
  ready: Bereit? Sag den Satz mit diesem Gefühl.
  startActing: Jetzt vorspielen
  whichActed: Spiel es vor! Die anderen wählen das Gesicht.
  lookAgain: Die Karte noch einmal ansehen

emotions-play-difficulties:
  pictures: Mit Bildern
  names: Nur Namen
  alike: "Zum Verwechseln"

score-page:
  title: Punktezähler
  noScript: Diese Seite braucht JavaScript. Zeigt das Handy nur eine Vorschau, öffne die Datei im Browser oder starte „shapedeck tally --serve“.

browser:
  tooOld: "Dieser Browser ist für diese Seite zu alt. Aktualisiere ihn oder nimm einen anderen: Chrome oder Edge {chrome}, Safari oder iOS {safari}, Firefox {firefox} oder neuer."

score-command:
  player: Name
  oneFile: "score wertet genau ein Protokoll aus => gib dessen Datei an oder nenne nach --final die Stapel"
  unscored: "im Spiel von {deck} gibt es keine Punkte => nenne ein Deck eines anderen Spiels"

credit:
  author: Von {author}
  licence: "Lizenz: {licence}"

deck-zip:
  damaged: "das ist keine ZIP-Datei, oder sie ist beschädigt => lade sie noch einmal herunter oder packe sie neu"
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
  packing: "Das Deck wird gepackt …"
  cannot: Dieses Deck lässt sich noch nicht teilen.
  onlyPrinted: Geteilt wird nur, was gedruckt wird. Kommentare, Originalzeichnungen und ungenutzte Dateien bleiben bei dir.
  photos: Das Deck enthält {count} {count|Foto|Fotos}, ohne Angaben zu Ort, Datum und Kamera. Vergewissere dich, dass die Abgebildeten einverstanden sind.
  artists: "Im Deck steht, wer die Karten gemalt hat: {names}."
  fonts: "Das Deck enthält deine Schriften. Ihre Lizenz muss die Weitergabe erlauben: {names}."
  leftOut: "Diese Karten werden weggelassen, weil sie nicht fertig sind oder nicht gedruckt werden: {names}."
  file: Als Datei
  fileHint: "Die Datei öffnet sich auch ohne Internet im Browser, zum Spielen, Drucken, Punktezählen oder Kopieren. Sie ist {size} MB groß."
  sendFile: Datei senden
  downloadFile: Datei herunterladen
  link: Als Link
  linkHint: Das Deck steckt im Link und wird auf keinem Server gespeichert.
  siteLinkHint: "Das Deck ist auf dieser Website veröffentlicht, und der Link öffnet es dort."
  longLink: "Dieser Link ist lang: {count} Zeichen. Manche Messenger kürzen Links bei etwa {most}, daher ist die Datei sicherer."
  noLink: "Dieses Deck ist zu groß für einen Link. Sende stattdessen die Datei."
  sendLink: Link senden
  copyLink: Link kopieren
  copied: Der Link wurde kopiert.
  copyByHand: Der Link ist markiert. Kopiere ihn aus dem Feld.
  qrCode: Der Link als QR-Code
  received: Mit dir geteilt
  receivedHint: Dieses Deck wurde mit dir geteilt. Um es zu ändern oder in diesem Browser zu behalten, mach dir eine Kopie.
  notOpened: Dieses Deck lässt sich nicht öffnen

share-faults:
  cut: dieser Link wurde unterwegs abgeschnitten, daher fehlt ein Teil des Decks => lass dir die Datei schicken, oder den Link per E-Mail
  damaged: dieses geteilte Deck ist beschädigt => lass es dir noch einmal schicken
  newer: dieses Deck stammt aus einer neueren Version von shapedeck => öffne es in einem neueren Studio oder lass dir die Datei schicken
  noDeck: in dieser Datei ist kein Deck => wähle die ZIP-Datei eines Decks oder eine Datei, die mit „Teilen“ erstellt wurde
  nothingFinished: keine Karte ist fertig, also gibt es nichts zu teilen => stell zuerst eine Karte fertig
  otherGame: ein Deck des Spiels {game} lässt sich so nicht teilen => sende seine Dateien

studio-command:
  title: shapedeck-Studio
  noScript: Das Studio braucht JavaScript.
  at: Das Studio läuft unter {address}
  savesToFolder: Änderungen werden in {path} gespeichert. Strg+C beendet es.
  savesToBrowser: Deine Decks bleiben im Browser. Strg+C beendet es.
  file: "Öffne die Datei im Browser, um ein Spiel zu drucken oder ein Deck zu malen. Du brauchst dafür kein Internet."
  sharedFile: "Die Datei öffnet dieses Deck im Browser, zum Spielen, Drucken, Punktezählen oder Kopieren. Du brauchst dafür kein Internet."
  notDeckFile: '{path} ist keine Datei des Decks, oder ein Link führt dafür aus dem Deck hinaus => ändere sie in einem anderen Programm'

assembly:
  cut: '**Schneiden**'
  fold: "Am Lineal **nachziehen** und **falten**, bedruckte Seite außen"
  glue: Lasche hinter die Kante mit demselben Buchstaben **kleben**

booklet:
  rulebook: Spielregel
  playerAid: Spielhilfe
  houseRule: Hausregel
  houseRuleKey: "Mit solchen Hinweisen haben wir die Regeln ergänzt. Ihr dürft sie ändern, wie ihr mögt."
  absent: '**Zum Spiel gehören auch Teile, die in diesem Ausdruck fehlen:** {parts}.'
  page: Seite {n} von {m}

start-here:
  title: So geht’s los
  print: Drucke diese Dateien
  make: "Dann geht es so weiter"
  need: Du brauchst **{card} {card|Blatt|Blatt} Karton (160 g)** und **{plain} Blatt Normalpapier** ({paper}), Schere, Lineal und Kleber.
  needNoGlue: Du brauchst **{card} {card|Blatt|Blatt} Karton (160 g)** und **{plain} Blatt Normalpapier** ({paper}), Schere und Lineal.
  needPlain: Du brauchst **{plain} {plain|Blatt|Blatt} Normalpapier** ({paper}).
  alsoNeed: "Außerdem brauchst du {supplies}."
  actualSizeNoBar: "Drucke mit **100\_%** („Tatsächliche Größe“), nie mit „An Seite anpassen“."
  actualSize: "Drucke mit **100\_%** („Tatsächliche Größe“), nie mit „An Seite anpassen“. Der Balken am Rand jedes Blattes muss 50\_mm lang sein."
  card: Karton, 160 g
  plain: Normalpapier
  bothSides: 'beidseitig: {flip}'
  inside: Das steckt in dieser Datei
  nothing: Noch gibt es nichts zu drucken.
  page: Seite {n}
  pages: Seite {first}–{last}
  plainPages: Drucke **{pages}** auf Normalpapier.
  cardPages: Drucke **{pages}** auf Karton (160 g).
  allBothSides: "Stell den Drucker auf **beidseitig: {flip}.** Die leeren Seiten sorgen dafür, dass die übrigen Blätter einseitig bleiben."
  allOneSided: Stell den Drucker auf **einseitig**.
  instructions: 'Anleitung: Seite {n}'
  copies: "Das sind die Karten für **{count} {count|Spiel|Spiele},** ein Spiel nach dem anderen. Drucke die übrigen Teile einmal für jeden Tisch, der sie braucht."
  twice: jede Seite einzeln
  lastFirst: 'Rückseiten: letztes Blatt zuerst'
  outdated: "**Diese Datei ist veraltet. Erstelle sie vor dem Drucken neu.**"
  noBacks: '**Die Rückseiten der Karten fehlen noch.** Erstelle sie mit denselben Einstellungen wie die Vorderseiten.'
  noFronts: '**Die Vorderseiten der Karten fehlen noch.** Erstelle sie mit denselben Einstellungen wie die Rückseiten.'
  feedTwice: "**Lege die Kartenblätter zweimal ein.** Drucke zuerst die Vorderseiten. Lege dieselben Blätter dann so ein, dass die leere Seite bedruckt wird ({flip}), und drucke die Rückseiten. Auf beiden Seiten eines Blattes muss dieselbe Nummer stehen."
  lineUp: "**Prüfe, ob die Rückseiten passen:** Drucke ein Kartenblatt und halte es gegen das Licht. Sind sie versetzt, öffne im Studio „Drucken“, dann „Mehr“, und wähle **Rückseiten ausrichten.** Mit **Einseitig, zum Falten und Kleben** passen sie immer."
  lineUpByCommand: "**Prüfe, ob die Rückseiten passen:** Drucke ein Kartenblatt und halte es gegen das Licht. Sind sie versetzt, richte sie mit **shapedeck calibrate** aus. Oder erstelle das Spiel mit **--layout fold** neu: Karten zum Falten und Kleben passen immer."
  fold: "Falte jedes Kartenblatt an der gestrichelten Linie, mit der bedruckten Seite nach außen. Klebe es auf der ganzen Fläche zusammen und lass es vor dem Schneiden unter einem Buch trocknen."
  unfolded: Falte die Blätter nicht, bevor der Plotter sie schneidet. Klebe danach jede Vorderseite auf die Rückseite, die gegenüber lag.
  single: "Auf jede Vorderseite folgt ihre Rückseite. Lass die Paare beim Schneiden beisammen. Stecke sie dann Rücken an Rücken in Hüllen oder klebe sie zusammen."

taster:
  title: Schnupperspiel
  subtitle: "Zum Schnuppern, in fünf Minuten startklar"
  ready: Vorbereitung
  round: Eine Runde

cutting:
  cuts: "Für die Karten machst du **{cuts} {cuts|geraden Schnitt|gerade Schnitte}.**"
  pieces: Du schneidest **{pieces} {pieces|Teil|Teile}** aus.
  cutsAndPieces: "Für die Karten machst du **{cuts} {cuts|geraden Schnitt|gerade Schnitte}.** Außerdem schneidest du **{pieces} {pieces|weiteres Teil|weitere Teile}** aus."
  corners: "**Schneide die Karten aus** und folge dabei den Schnittmarken an ihren Ecken. Schneide erst den Rand ab und teile das Blatt dann in Reihen."
  edges: "**Schneide die Karten aus.** Die Schnittmarken stehen nur am Rand. Verbinde sie deshalb zuerst mit einem Lineal und einem weichen Bleistift."
  lines: "**Schneide die Karten aus** und folge dabei den dünnen Linien. Schneide erst den Rand ab und teile das Blatt dann in Reihen."
  none: "**Schneide die Karten aus.** Diese Blätter haben keine Schnittmarken. Miss die Karten also ab oder nimm einen Schneideplotter."
  silhouette: '**Schneide jedes Blatt mit seiner Schnittdatei.** Stell in Silhouette Studio die Passermarken ein: Länge {length} mm, Stärke {thickness} mm, Einzug {inset} mm.'

box:
  part: Box
  title: Die Box basteln
  note: "Die Box fasst {count} {count|Karte|Karten} von {thickness} mm Dicke. Du brauchst Karton, Schere, Kleber, Lineal und einen leeren Kugelschreiber."

score-sheet:
  title: Punktezettel
  name: Name
  game: Spiel {n}

board:
  part: Spielplan
  starred: Nur für Profis

path-speech:
  green: Lies eine Satzkarte vor.
  red: "Sprich Kauderwelsch, eine Fantasiesprache."

special-rules:
  laundress: Geh 3 Häuser zurück.
  letter-p: Sag ab jetzt nur Wörter, die mit P anfangen.
  letter-k: Sag ab jetzt nur Wörter, die mit K anfangen.
  thirteen: "Nimm die Marke, wenn sie frei ist: Stimmen für deine Karte sind dann Minuspunkte."

tuck-box:
  players: '{least}–{most} Personen'
  time: 60 Minuten
  blurb: "Sag einen ganz alltäglichen Satz voller Freude, Wut oder Angst. Erraten die anderen, was du fühlst? Wer gut vorspielt und in Gesichtern lesen kann, steht zuerst auf dem Turm!"
  twoBoxes: Die zwei Boxen basteln
  tooDeep: die zwei Boxen fassen {held} der {count} Karten => drucke box.pdf {copies}-mal

tuck-contents:
  cards: '{count} {count|Karte|Karten}'
  emotions: Gefühlskarten
  phrases: Satzkarten

tuck-steps:
  cut: "Schneide die **Box** aus, auch zwischen den Laschen. Zieh alle gestrichelten Linien mit dem leeren Kugelschreiber nach und falte sie."
  tube: "Schließe die Wände zu einer **Röhre** und klebe **A** innen an die Rückwand. Drücke die Lasche von innen mit dem Lineal an."
  base: "Klappe am **Boden** die zwei kleinen Laschen ein und gib etwas Kleber darauf. Falte die Hälfte mit dem **B** darüber."
  seam: "Gib Kleber auf **B** und klappe die andere Hälfte darüber. Stell die Box auf und drücke den Boden von innen an."
  fill: "Wenn der Kleber trocken ist, **kommen die Karten hinein**. Lege die **Chips** in niedrigen Stapeln und die **Figuren** flach darauf."
  close: "Klappe die kleinen Laschen ein und **stecke den Deckel ein**. Er wird nicht festgeklebt."

card-words:
  emotionCards: Gefühlskarten
  phraseCards: Satzkarten
  phrase: Satz
  singable: Zum Singen
  joker: Joker

action-rules:
  clap: |-
    **Alle klatschen auf diese Karte!**
    Wer zuletzt klatscht, trägt bis zum Ende der nächsten Runde eine Klammer im Haar.
  gesture: |-
    **Macht die Auftaktgeste der Person links von euch nach.**
    Wer das nicht kann, trägt bis zum Ende der nächsten Runde eine Klammer im Haar.
  word: |-
    **Nennt reihum in 3 Sekunden ein neues Gefühl.**
    Wer zuerst stockt, trägt bis zum Ende der nächsten Runde eine Klammer im Haar.
  colour-joker: |-
    **Der Star spielt ein Gefühl seiner Wahl vor.**
    Danach legt ihr die Karte aus, stimmt ab und wertet wie immer.
  black-joker: |-
    **Der Star zeigt gar kein Gefühl.**
    Danach legt ihr die Karte aus, stimmt ab und wertet wie immer.

opening-rules:
  coolness: |-
    Sagt alle denselben Satz **so cool wie möglich** und macht eine Geste dazu. Stimmt dann ab!
    Dreht mich fürs nächste Spiel um.
  silliness: |-
    Sagt alle denselben Satz **so albern wie möglich** und macht eine Geste dazu. Stimmt dann ab!
    Dreht mich fürs nächste Spiel um.

text-roles:
  name: der Name
  exclamation: der Ausruf
  phrase: der Satz

fitting:
  tooLong: '{role} „{text}“ passt nicht lesbar auf die Karte => er hat {count} {count|Buchstaben|Buchstaben}, etwa {most} passen: Kürze ihn oder wähle in deck.yaml größere Karten'
  noRoom: die Karte ist so klein, dass {role} „{text}“ nicht lesbar ist => wähle in deck.yaml größere Karten

emotions-deck:
  noPhoto: "im Deck gibt es kein Foto „{file}“ => prüfe die Schreibweise und gib den Pfad ab dem Ordner des Decks an, etwa photos/happy.jpg"
  smallPhoto: das Foto ist nur {pixels} Pixel breit und wird deshalb unscharf gedruckt => nimm eines, das {best} Pixel breit ist
  noFace: "dieses Gefühl hat weder ein Gesicht noch ein Foto => ergänze „face“ mit den Teilen des Gesichts oder „photo“ mit einer Bilddatei"
  repeatedName: der Name „{name}“ steht schon in Zeile {line} => ändere einen der beiden
  reservedName: „{name}“ ist die ID eines Minispiels oder Jokers => gib diesem Gefühl eine andere ID oder einen anderen Namen
  repeatedPhrase: dieser Satz steht schon in Zeile {line} => ändere oder entferne einen
  splitRhyme: "dieser Reim wird in {count} {count|Zeile|Zeilen} gedruckt, denn in eckigen Klammern beginnt jedes Komma eine neue, etwa nach „{after}“ => setze jeden Vers in Anführungszeichen oder nach „- “ in eine eigene Zeile"
  splitPhrase: "„{text}“ wird als zwei Sätze gedruckt, denn in eckigen Klammern beginnt jedes Komma einen neuen => setze jeden Satz in Anführungszeichen oder nach „- “ in eine eigene Zeile"
  sameFace: „{name}“ hat dasselbe Gesicht wie das Gefühl in Zeile {line} => ändere einen Teil davon
  tooFew: "{cards} Karten reichen nicht, um {players} Personen je {hand} Karten zu geben => ergänze noch {more} {more|Gefühl|Gefühle}"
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
  brows-slant: "Die Augenbrauen stehen schräg wie ein Dach."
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
  sweating: "Auf der Stirn steht Schweiß."
  nose-wrinkled: Die Nase ist gerümpft.
  smile: Der Mund lächelt.
  small-smile: Der Mund lächelt ein wenig.
  big-smile: "Der Mund lacht, und man sieht die Zähne."
  half-smile: "Der Mund lächelt nur auf einer Seite."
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
  fists: "Die Hände sind zu Fäusten geballt."
  hands-on-hips: Die Hände sind in die Hüften gestemmt.
  arms-crossed: Die Arme sind verschränkt.
  pointing: Ein Finger zeigt auf etwas.
  finger-up: Ein Finger zeigt nach oben.
  pushing-away: "Eine Hand schiebt etwas weg."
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
  flexing: "Ein Arm lässt die Muskeln spielen."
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
  choose: "{count} {count|Gefühl|Gefühle} verwenden"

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
  instead: '{hint}, oder drucke die vorhandenen Gefühle als Lernkarten (im Studio unter „Drucken“ oder mit build --parts flash-cards)'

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
  note: "Du brauchst Karton, Schere, Kleber, Klebeband, 7 Büroklammern, einen Locher und etwa 150 cm Schnur."

prop-steps:
  figure: "Schneide jede **Figur** aus. Befestige auf der leeren Seite mit Klebeband eine Büroklammer, sodass das **Ende mit den zwei Bögen** beim Bild übersteht. Falte die Figur und klebe sie zu."
  clip: "Stecke die Figur an **einen Rand des Spielplans** und dreh sie, wie es passt. Steht auf deinem Haus schon eine, **stecke deine daran**."
  holes: "Schneide die **Maske** und ihre Augenlöcher aus. Die Löcher sticht ein Erwachsener vor. Schneide um die **Nase** herum, aber nicht an der gestrichelten Linie."
  strings: "Klebe die zwei Seitenlaschen nach hinten und verstärke sie mit Klebeband. **Stanze die Löcher** und knote in jedes eine Schnur."
  ribbon: "Schneide den **Orden** aus, loche ihn und knote eine Schlaufe daran. Wer gewinnt, **unterschreibt** darauf und behält ihn bis zum nächsten Spiel."
  marker: "Schneide die schwarze **Marke 13** aus, falte sie in der Mitte und klebe sie zusammen."

emotions-sheet:
  rounds: "Kreist in jeder Runde den Star ein. Schreibt die Punkte über den Schrägstrich und das erreichte Haus darunter."
  scoring: "**Der Star** erhält 1 Punkt je richtige Stimme, **die anderen** 1 fürs richtige Raten und 1 je Stimme für ihre Karte."
  path: Weg
  opening: Auftakt
  letter: "Buchstabe, Marke"

emotions-rulebook:
  tagline: Zeigen, raten, fühlen!
  intro: "Könnt ihr „Der Tee ist fertig“ begeistert sagen? Oder neidisch? Und dabei Kniebeugen machen? Eine Person spielt ein Gefühl vor, die anderen mogeln ähnliche Karten dazu und suchen dann die echte. Wer gut vorspielt, rät und blufft, steigt Haus für Haus die Stadt hinauf. **Wer zuerst oben auf dem Turm steht, gewinnt.**"
  modes-explained: "An manchen Häusern hängt ein Schild mit einer **Aufgabe.** Wer dort steht, muss auf eine lustige Art vorspielen, zum Beispiel singend."
  length: "Ein Spiel dauert **etwa eine Stunde** und macht zu sechst oder siebt am meisten Spaß."
  players: "Das Spiel ist für {least} bis {most} Personen ab etwa 8 Jahren. Jüngere Kinder können mitmachen, wenn ihnen jemand die Karten vorliest."
  pieces-heading: "Das Spielmaterial"
  piece-emotions: "**{count} {count|Gefühlskarte|Gefühlskarten}** mit Gesichtern zum Nachmachen"
  piece-actions: '**3 Minispiele und 2 Joker,** unter die Gefühle gemischt'
  piece-clap: '**Das Minispiel Klatschen,** unter die Gefühle gemischt'
  piece-phrases: "**{count} {count|Satzkarte|Satzkarten}** für jede Stimmung, manche mit Reim"
  piece-coolness: '**Die Karte {coolness}/{silliness}** für den Auftakt'
  piece-sets: "**{most} Figuren,** jede mit Chips von 1 bis {most}"
  piece-board: "**Der Spielplan,** der auf seinem Sockel steht"
  piece-flat-board: '**Der Spielplan,** der auf dem Tisch liegt'
  piece-mask-alone: "**Die Maske** für die gleichnamige Aufgabe"
  piece-mask: '**Die Maske** und die schwarze **Marke 13**'
  piece-ribbon: "**Der Orden,** ein Wanderpreis für den Sieg"
  levels-heading: Wählt eine Stufe
  novice-rule: "Alle gehen den **grünen Weg.** Häuser mit einem Stern, einem Buchstaben oder der 13 sind für euch normale Häuser. Das einzige Minispiel ist „Klatschen“. Nehmt die zwei anderen und beide Joker heraus."
  novice-kit-rule: "Alle gehen den **grünen Weg.** Häuser mit einem Stern, einem Buchstaben oder der 13 sind für euch normale Häuser. Das einzige Minispiel ist „Klatschen“."
  novice-pages: "**Ihr braucht nur die Seiten 1 bis {last}.**"
  enthusiast-rule: "**Beide Wege** stehen euch offen, mit allen Aufgaben, Minispielen, Jokern und Sonderhäusern."
  enthusiast-unprinted: "Die Teile und Regeln dafür sind in dieser Ausgabe für Neulinge nicht enthalten."
  enthusiast-house: "Jede Person wählt einen Weg und bleibt das ganze Spiel über dabei."
  setup-heading: Vorbereitung
  setup-gadgets: "**Legt die Handys weg.**"
  setup-board: "**Stellt den Spielplan** so auf, dass alle ihn sehen. Ein grüner und ein roter Weg führen von ihrem START zum gemeinsamen Ziel, der Turmspitze."
  setup-flat-board: "**Legt den Spielplan** so hin, dass alle ihn sehen. Ein grüner und ein roter Weg führen von ihrem START zum gemeinsamen Ziel, der Turmspitze."
  setup-sets: "**Nehmt euch je eine Figur** und so viele ihrer Chips, wie Personen mitspielen, zu fünft also 1 bis 5. Die Figur steckt ihr später an den Rand des Spielplans."
  setup-deal: "**Mischt die Gefühlskarten** mit den Minispielen und Jokern eurer Stufe und gebt **allen je {hand} Karten.** Der Rest ist der Nachziehstapel. Legt die Satzkarten verdeckt daneben."
  setup-end: "Die Karten liegen später in einer Reihe, und ihr stimmt mit der Nummer ihres Platzes ab. **Legt jetzt fest, an welchem Ende** die Nummer 1 liegt."
  setup-trial: "Spielt ihr zum ersten Mal? Dann beginnt mit **einer Proberunde** als Neulinge."
  setup-house: "Ein Handy dürft ihr zum Punktezählen behalten. START zählt als {start}, die Häuser gehen von 1 bis {houses}, und das Ziel ist die {tower}."
  opening-heading: 'Der Auftakt: Wer beginnt?'
  opening-row: "**Legt die Figuren in eine Reihe.** Der Platz jeder Figur ist ihre Nummer bei der Abstimmung."
  opening-say: "**Deckt eine Satzkarte auf** und legt die Karte „{coolness}“ daneben. Sagt den Satz nacheinander, in beliebiger Reihenfolge, **so cool wie möglich und mit einer Geste.** Merkt euch die Gesten. Im nächsten Spiel dreht ihr die Karte auf „{silliness}“ und seid so albern wie möglich."
  opening-vote: "**Stimmt ab,** wer am besten war: Alle zeigen gleichzeitig einen Chip. Wer die meisten Stimmen hat, kommt auf START und ist der erste Star. Bei Gleichstand entscheidet Schere-Stein-Papier oder Armdrücken. Auch alle anderen mit **mindestens {votes} Stimmen** kommen auf START."
  opening-off: "Die Übrigen bleiben **draußen,** neben dem Spielplan, spielen aber mit und stimmen mit ab. Ihre ersten Punkte bringen sie nur auf START, ganz gleich, wie viele es sind."
  opening-director: Leitet jemand von euch ein Theater? Dann beginnt natürlich diese Person.
  opening-house: "Die Originalregeln verlangen mehr als {votes} Stimmen, bei uns reichen schon {votes}. Niemand stimmt für sich selbst. Der erste Star kommt immer auf START. Wer bei Gleichstand verliert, braucht dafür wie alle {votes} Stimmen. Auch wer draußen ist, wird reihum Star, hat dann aber keine Aufgabe."
  opening-leads: START, beginnt
  opening-out: draußen
  round-heading: Eine Runde
  round-intro: Eine Person ist der **Star** und spielt vor. Alle anderen raten und bluffen.
  flow-draw: "**Ziehen.** Alle haben {hand} Karten. Wer neben dem Star sitzt, zieht ihm blind eine Karte aus der Hand. Nur der Star sieht sie an."
  flow-ask: Minispiel?
  flow-yes: ja
  flow-no: nein
  flow-mini: "**Spielt es** so, wie es auf der Karte steht. Der Star erhält in jedem Fall 1 Punkt, und die Runde ist vorbei."
  flow-act: "**Vorspielen.** Der Star zeigt das Gefühl mit Stimme, Gesicht und Körper. Auf dem grünen Weg liest er dazu die oberste Satzkarte vor, auf dem roten spricht er Kauderwelsch. Hat sein Haus eine Aufgabe, erfüllt er sie dabei. Alle applaudieren!"
  flow-add: "**Dazulegen.** Der Star legt die Karte verdeckt ab. Alle anderen legen verdeckt die Handkarte dazu, die am besten zum Auftritt passt. Der Star mischt die Karten und deckt sie einzeln in einer Reihe auf, ohne eine Miene zu verziehen."
  flow-vote: "**Abstimmen.** Welche Karte wurde vorgespielt? Alle außer dem Star zeigen gleichzeitig den Chip mit der Nummer dieser Karte. Stimmt nie für die eigene Karte!"
  flow-score: "**Werten.** Wertet vom Star aus im Uhrzeigersinn. Der Star erhält 1 Punkt für jede richtige Stimme. Die anderen erhalten 1 Punkt, wenn sie richtig geraten haben, und 1 für jede Stimme, die ihre Karte bekommen hat. Rückt pro Punkt ein Haus vor. Steht dort schon eine Figur, steckt eure daran."
  flow-refill: "**Nachziehen.** Zieht vom Stapel, bis ihr wieder {hand} Karten habt. Gespielte Karten dürft ihr zurück in den Stapel mischen. Wer links vom Star sitzt, ist der nächste Star."
  aside-babble: "**Kauderwelsch** ist eine Sprache, die ihr selbst erfindet. Sie darf wie eine echte klingen."
  aside-mini: "**Auch ein Minispiel** dürft ihr dazulegen. Wird es aufgedeckt, spielt ihr es und stimmt danach ab. Es behält seinen Platz in der Reihe."
  winning-heading: Wer gewinnt?
  winning-rule: "**Wer zuerst das Ziel erreicht,** gewinnt und trägt den Orden bis zum nächsten Spiel. Ihr müsst das Ziel nicht genau treffen."
  winning-host: "Offene Regelfragen klärt die Person, die das Spiel mitgebracht hat."
  winning-house: "Erreichen mehrere in derselben Runde das Ziel, gewinnt, wer in Schritt 5 zuerst an der Reihe ist. Trotzdem rücken alle noch vor, höchstens bis ins Ziel."
  card-heading: "Eine Gefühlskarte"
  card-face: "**Name und Gesicht** zeigen, was du vorspielst. Du darfst das Gesicht nachmachen."
  card-bubble: "**Die Sprechblase** bringt dich in Stimmung. Sag ihre Worte nur in Gedanken, sonst verrätst du deine Karte."
  card-bars: "**Die Balken** zeigen, wie stark das Gefühl ist: Ein Balken heißt schwach, drei heißen stark. Spiel es genau so stark vor. An den Punkten ändern die Balken nichts."
  card-family: "**Das Wort neben den Balken** nennt die Familie. Gefühle einer Familie ähneln sich und eignen sich darum gut zum Dazulegen."
  example-heading: "So wird eine Runde gewertet"
  example-intro: "**{lead}** ist der Star und spielt die Karte **{emotion}** vor. Die anderen legen je eine Karte dazu und stimmen ab. Unter jeder Karte seht ihr, welche Chips für sie gezeigt wurden, wem sie gehört und wie viele Punkte diese Person erhält."
  example-none: keine Stimme
  example-lead: 'Star: {count} {count|Stimme|Stimmen}'
  example-right: "richtig geraten: 1"
  example-wrong: "falsch geraten: 0"
  example-fooled: 'für die Karte: {count}'
  modes-heading: Die normalen Aufgaben
  modes-intro: "Stehst du als Star auf einem Haus mit einem dieser Schilder, spielst du dein Gefühl so vor, wie es hier steht. Schilder mit einem Stern gelten für Neulinge nicht."
  mode-squats: "Mach beim Vorspielen Kniebeugen."
  mode-singing: "Sing deine Worte. Mit einem Reim geht es leichter."
  mode-paper-plane: "Falte beim Sprechen einen Papierflieger."
  mode-closed-mouth: "Schließ den Mund, beiß die Zähne zusammen und murmle statt des Satzes einmal den Namen des Gefühls. Gesten und Grimassen sind verboten."
  mode-drum-shop: "Betone in jedem Wort die falsche Silbe."
  mode-walking: "Geh beim Vorspielen umher."
  mode-shuffling: "Misch beim Sprechen den Stapel."
  mode-tapping: "Klopf beim Sprechen auf den Tisch."
  mode-touching: "Berühre beim Vorspielen eine Person, aber nur so, wie es ihr recht ist."
  mode-mask: Setz die Maske auf, bevor du die gezogene Karte ansiehst.
  tip-squats: "Das Tempo verrät dein Gefühl."
  tip-singing: "Nimm eine bekannte Melodie oder erfinde eine."
  tip-paper-plane: "Auch wie du ihn faltest und wie er fliegt, verrät etwas."
  tip-drum-shop: "Aus „guten Morgen“ wird „guTEN MorGEN“."
  tip-walking: "Du darfst auch auf der Stelle gehen, wenn dich alle von Kopf bis Fuß sehen."
  tip-tapping: "Tempo und Kraft verraten dein Gefühl: Klopf bei Wut mit der Faust, bei Zärtlichkeit mit den Fingerspitzen und bei Ungeduld ganz schnell."
  tip-touching: "Das kann ein Händedruck, ein Stupser oder eine Umarmung sein."
  tip-mask: "Zeig das Gefühl dann mit den Augen."
  modes-house: "Die Originalregeln sagen nicht, zu welcher Stufe die fünf Aufgaben rechts gehören. Bei uns gelten sie auch für Neulinge. Welches Haus welche Aufgabe hat, haben wir festgelegt."
  clap-heading: "Das Minispiel „Klatschen“"
  clap-rule: "Sobald diese Karte auftaucht, **klatschen alle mit der Hand darauf,** auch wer sie ausgespielt hat. Wer zuletzt klatscht, verliert und **trägt eine Büroklammer im Haar.**"
  clap-house: "Die Regel für „Klatschen“ stammt von uns. Die Klammer bleibt bis zum Ende der nächsten Runde im Haar und kostet keine Punkte."
  babble-heading: "Für Profis: Kauderwelsch"
  babble-rule: "Auf dem roten Weg liest du keine Satzkarte vor. Du sprichst **Kauderwelsch,** eine Sprache, die du beim Reden erfindest, etwa „Bolla micki tarabu, fenna lopp!“ Sie darf wie eine echte Sprache klingen, aber nur Stimme, Gesicht und Körper verraten das Gefühl."
  starred-heading: "Die Aufgaben mit Stern"
  mode-card-house: "Bau beim Vorspielen ein Kartenhaus. Ein einfaches genügt: Stell zwei Kartenpaare wie Dächer auf, leg eine Karte quer darüber und setz ein drittes Paar obendrauf."
  mode-crazy-hands: "Das ist ein Auftritt zu zweit. Jemand, der das Gefühl nicht kennt, nimmt die Hände auf den Rücken und spricht: auf Grün einen Satz, auf Rot Kauderwelsch. Du stehst dahinter und machst mit deinen Armen die Gesten dazu. **Deine Gesten sollen die andere Person so anstecken,** dass sie mit deinem Gefühl spricht. Danach legt sie wie immer eine Karte dazu und stimmt ab."
  mode-kaleidoscope: "Leg vor dem Ziehen deine Minispiele beiseite. Behalte so viele Karten, wie Personen mitspielen (Joker behältst du und zählst sie mit), und steck den Rest in den Stapel. Wer neben dir sitzt, zieht eine bei dir. Sieh sie dir an und merk sie dir. **Spiel alle deine anderen Karten nacheinander vor.** Misch sie dann mit der gezogenen und leg alle aus. Niemand legt etwas dazu: Die anderen stimmen für die Karte, die du **nicht** vorgespielt hast."
  kaleidoscope-house: "Wer richtig rät, erhält 1 Punkt und bringt auch dem Star 1 Punkt ein."
  actions-heading: Minispiele und Joker
  mini-games-heading: "Für Profis: drei Minispiele"
  mini-games-intro: "Wird beim Star ein Minispiel gezogen, legt er es überraschend auf den Tisch, und alle spielen es. Der Star erhält 1 Punkt, und die Runde ist vorbei. Ein Minispiel, das jemand dazugelegt hat, wird vor der Abstimmung gespielt. **Wer verliert, trägt eine Büroklammer im Haar.**"
  jokers-heading: "Zwei Joker"
  jokers-intro: "Einen Joker legt ihr aus wie jede andere Karte. Auch Abstimmung und Wertung bleiben gleich."
  jokers-added: "Wenn jemand anderes vorspielt, **darfst du einen Joker als Köder dazulegen.** Jede Stimme für den Joker bringt dir 1 Punkt, wie bei einem Gefühl."
  action-clap: "Alle klatschen auf die Karte. Wer zuletzt klatscht, verliert."
  action-gesture: "Macht die Auftaktgeste der Person links von euch nach. Wer das nicht kann, verliert."
  action-word: Nennt reihum in drei Sekunden ein neues Gefühl. Wer zuerst stockt, verliert.
  action-colour-joker: "Der Star spielt ein Gefühl seiner Wahl vor."
  action-black-joker: Der Star zeigt gar kein Gefühl.
  actions-house: "Die Originalregeln nennen von diesen fünf Karten nur die Namen. Wie sie gespielt werden, haben wir festgelegt. Die Klammer bleibt bis zum Ende der nächsten Runde im Haar und kostet keine Punkte."
  specials-heading: 'Für Profis: Sonderhäuser'
  specials-intro: Ein Sonderhaus wirkt nur, wenn dein Zug dort **endet**.
  specials-house: "Deine Plus- und Minuspunkte aus einer Runde ergeben zusammen einen Zug. Die Figuren ziehen in der Reihenfolge der Wertung. Ein Sonderhaus wirkt nur nach einem Zug vorwärts, und rückwärts geht es höchstens bis START. Sonderhäuser haben keine Aufgabe."
  where-green: Grün {number}
  where-red: Rot {number}
  special-laundress: Geh {back} Häuser zurück.
  special-letter: Sag bis zum Spielende nur Wörter, die mit {letter} anfangen.
  special-thirteen: "Nimm die schwarze Marke, wenn sie frei ist. Stimmen für deine Karte sind Minuspunkte, bis du an der 13 vorbei bist. Danach bekommt die Marke, wer als Nächstes dort landet."
  letters-slip: "Die anderen dürfen versuchen, dich hereinzulegen. Für jeden Patzer gehst du ein Haus zurück."
  letters-house: Das {letter} steht auf Haus {number}.
  letters-phrase: "Du darfst deinen Buchstaben einfach vor jedes beliebige Wort setzen. So liest du als Star deinen Satz vor oder sprichst dein Kauderwelsch."
  thirteen-shared: "Auf beiden Wegen gibt es eine 13, aber es gibt nur eine Marke."
  thirteen-votes: "Hast du die Marke, zählt **ab der nächsten Runde** jede Stimme für deine Karte −1 statt +1, ob du Star bist oder nicht. Das gilt auch für jede richtige Stimme in deinem Kaleidoskop. Rätst du selbst richtig oder bekommst du den Punkt für ein Minispiel, zählt das weiterhin +1."
  thirteen-freed: "**Fällst du hinter die 13 zurück, behältst du die Marke.** Du gibst sie erst ab, wenn du am Ende eines Zuges an dieser 13 vorbei bist. Wer später in derselben Runde auf einer 13 landet, kann sie nehmen. Wer schon vorher dort stand, bekommt sie nicht."
  teams-heading: Paare und Teams
  teams-rule: "Seid ihr mehr als {most}? Dann bildet Paare oder Teams mit je einer Figur. Für jeden Auftritt gilt dann die Aufgabe **Wilde Hände,** nur dass beide das Gefühl kennen."
  long-heading: Das lange Spiel
  long-rule: "Steig von deinem START auf den Turm und dann den anderen Weg wieder hinab, von Haus {houses} bis Haus 1. Der START dieses Weges ist dein Ziel. Wer auf dem grünen Weg beginnt, geht also so:"
  long-house: "Das lange Spiel ist für Profis. Der Turm zählt als normales Haus. Beim Abstieg gelten die Sprache, die Aufgaben und die Sonderhäuser des anderen Weges. „Zurück“ geht es immer dahin, woher du kommst: Beim Abstieg schickt dich die Waschfrau also von Haus {from} wieder hinauf zu Haus {to}."
  families-heading: Was ein Gesicht verrät
  families-intro: "Der Psychologe Paul Ekman hat **sieben Grundgefühle** beschrieben und gezeigt, woran man sie erkennt."
  signs-joy: "Das Lächeln reicht bis zu den Augen."
  signs-anger: "Zornesfalte, starrer Blick, vorgeschobenes Kinn, offener Mund und Fäuste."
  signs-surprise: "Die Brauen gehen hoch, der Mund steht offen."
  signs-sadness: "Brauen, Blick und Mundwinkel senken sich."
  signs-fear: "Man weicht zurück, hebt die Hände und öffnet leicht den Mund."
  signs-contempt: "Das Lächeln ist schief, die Haltung abweisend."
  signs-disgust: "Die Nase ist gerümpft, zwischen den Brauen steht eine Falte."
  plutchik: "**Robert Plutchiks Rad der Gefühle** (1980) kennt acht: Die Verachtung fehlt, dafür kommen Vertrauen und Erwartung dazu."
  strength: "Zu jedem Grundgefühl gehört **eine Familie** von Gefühlen, die sich in Art und Stärke unterscheiden, so wie Gereiztheit und Zorn. Manche Gefühle sind eine Mischung aus zwei Familien."
  reading-heading: "Andere verstehen"
  reading-body: "**Stimme und Körper** verraten vieles, was Worte nicht sagen."
  reading-gestures: "**Lies Gesten im Zusammenhang** und achte auf die Situation. Allan Pease vergleicht sie mit Wörtern, die erst im Satz einen Sinn ergeben."
  reading-cause: "**Ein Gesicht zeigt ein Gefühl, aber nie dessen Ursache.** Die musst du erfragen."
  purpose-heading: "Wozu Gefühle gut sind"
  purpose-useful: "**Kein Gefühl ist schlecht.** Jedes ist nützlich, wenn es zu dem passt, was geschehen ist. Angst macht dich vorsichtig, und Wut hilft dir, dich zu wehren."
  purpose-autopilot: "**Ein Gefühl beginnt, bevor du nachdenkst,** wie von einem Autopiloten gesteuert. Unser Leben lang sammeln wir Auslöser dafür. Joseph LeDoux führte das auf einen kleinen Teil des Gehirns zurück, die Amygdala."
  purpose-minds: "**Wir haben einen Verstand, der denkt, und einen, der fühlt,** sagt Daniel Goleman. Solange ein Gefühl stark ist, überhören wir alles, was nicht dazu passt."
  intelligence-heading: Emotionale Intelligenz
  intelligence-intro: "Mayer und Salovey haben sie 1990 beschrieben. Man unterscheidet fünf Fähigkeiten:"
  intelligence-know: "die eigenen Gefühle kennen"
  intelligence-manage: mit ihnen umgehen
  intelligence-motivate: sich selbst motivieren
  intelligence-empathise: "mit anderen mitfühlen"
  intelligence-relate: Beziehungen pflegen
  calling-heading: "Zum Üben: ein Gefühl wecken"
  calling-remember: "**Erinnere dich,** wann du es einmal gespürt hast."
  calling-imagine: "**Stell dir eine Szene vor,** die es auslöst."
  calling-copy: "**Mach das Gesicht** auf der Karte nach."
  calling-gesture: "**Mach die passende Geste.** Geballte Fäuste helfen zum Beispiel, Wut zu wecken."
  calling-exclaim: "**Sag die Worte aus der Sprechblase.**"
  screen-heading: "Am Bildschirm ausprobieren"
  screen-tip: "Öffnet das shapedeck-Studio und tippt bei diesem Spiel auf **Spielen.** Am Handy, am Tablet oder an der Tafel könnt ihr Gesichter erraten und Gefühle vorspielen, ohne etwas zu drucken."
  credit: "Dieses Spiel folgt den Regeln des russischen Partyspiels «Эмоциональный интеллект». shapedeck steht in keiner Verbindung zu dessen Autoren oder Verlag. Die Bilder und Texte stammen von shapedeck."
  aid-draw: "Wer neben dem Star sitzt, **zieht** bei ihm eine Karte. Ein Minispiel? Spielt es: Der Star erhält 1 Punkt, und die Runde endet."
  aid-act-novice: "Der Star **spielt vor,** mit einer Satzkarte und der Aufgabe seines Hauses."
  aid-act-enthusiast: "Der Star **spielt vor** (auf Grün mit einem Satz, auf Rot in Kauderwelsch) und erfüllt seine Aufgabe."
  aid-add: "Die anderen **legen** je eine Karte dazu. Mischt und deckt sie in einer Reihe auf."
  aid-vote: "Alle außer dem Star **stimmen ab,** aber nie für die eigene Karte."
  aid-score: "**Wertet und rückt vor,** vom Star aus im Uhrzeigersinn."
  aid-refill: "**Zieht nach,** bis ihr {hand} Karten habt. Wer links vom Star sitzt, wird Star."
  aid-points: Punkte
  aid-point-lead: "für den Star bei jeder richtigen Stimme"
  aid-point-right: für dich, wenn du richtig rätst
  aid-point-fooled: "für dich bei jeder Stimme für deine dazugelegte Karte"
  aid-off: "Bist du noch draußen? Deine ersten Punkte bringen dich nur auf START."
  aid-modes: Aufgaben
  aid-specials: Sonderhäuser
  aid-clip: "Wer verliert, trägt bis zum Ende der nächsten Runde eine Klammer im Haar."
  aid-mini-game: Das Minispiel
  aid-card-house: "Bau beim Vorspielen ein Kartenhaus."
  aid-crazy-hands: "Jemand spricht, und du machst die Gesten."
  aid-kaleidoscope: "Behalte eine Karte pro Person und spiel alle außer der gezogenen vor."
  aid-letter: "Sag nur Wörter, die mit {letter} anfangen. Jeder Patzer kostet ein Haus."
  aid-thirteen: "Nimm die Marke, wenn sie frei ist: Stimmen für deine Karte zählen −1, bis du an der 13 vorbei bist."
  make-the-board: "**Klebe den Spielplan zusammen und stell ihn auf,** wie es die Anleitung zum Sockel zeigt. Schneide an den durchgezogenen Linien und falte die gestrichelten über ein Lineal."
  make-the-flat-board: '**Schneide den Spielplan aus** und klebe ihn zusammen, falls er mehrere Blätter hat. Er liegt flach auf dem Tisch.'
  make-the-props: "**Bastle die Figuren, die Maske und den Orden,** wie es die Bilder in ihrer Anleitung zeigen."
  supply-clips: "**{count} {count|Büroklammer|Büroklammern}**"
  supply-tape: "Klebeband"
  supply-punch: "einen Locher"
  supply-string: "150 cm Schnur"
  make-the-box: "**Bastle die Box** und bewahre Karten, Chips und Figuren darin auf."
  make-play-novice: "**Lies die Seiten 1 bis {last} der Spielregel** und leg die Spielhilfe auf den Tisch. Dann kann es losgehen."
  make-play-no-aid: "**Lies die Seiten 1 bis {last} der Spielregel.** Dann kann es losgehen."
  make-play-enthusiast: "**Lies die Seiten 1 bis {last} der Spielregel** für ein erstes Spiel als Neulinge. Der Rest hat Zeit bis zum zweiten."

emotions-taster:
  intro: "Eine Person ist der **Star** und spielt ein Gefühl vor. Die anderen mogeln ähnliche Karten dazu und suchen dann die echte. Das Spiel ist für **drei oder vier Personen,** die lesen können, und dauert etwa 15 Minuten. Druckt einseitig auf Normalpapier. Ihr braucht eine Schere und für jede Person eine andere Münze oder einen Knopf."
  ready-cut: "**Schneidet die Karten** an den Linien aus. Das Blatt mit dem Weg bleibt ganz. Legt eure Münzen auf START."
  ready-deal: "**Mischt und gebt allen je {hand} Karten.** Haltet sie nicht gegen das Licht, sonst scheinen sie durch. Den Rest stapelt ihr verdeckt. Die älteste Person ist der erste Star."
  draw: '**Ziehen.** Wer neben dem Star sitzt, zieht bei ihm blind eine Karte und gibt sie ihm. Nur der Star sieht sie an.'
  act: "**Vorspielen.** Der Star wählt einen der Sätze unter dem Weg und sagt ihn so, dass Stimme, Gesicht und Körper das Gefühl zeigen. Er darf ihn wiederholen, aber nie die Wörter auf der Karte sagen."
  add: '**Dazulegen.** Der Star legt die Karte verdeckt ab. Alle anderen legen verdeckt die Handkarte dazu, die am besten passt. Zu dritt kommt noch die oberste Karte des Stapels dazu. Der Star mischt **alle vier** und legt sie offen an die Zahlen über dem Weg.'
  vote: "**Abstimmen.** Welche Karte hat der Star vorgespielt? Zählt bis drei, dann zeigen alle außer ihm die Nummer **mit den Fingern.** Stimmt nie für die eigene Karte."
  score: "**Werten.** Sagt, welche Karte von wem war. Rückt dann, vom Star aus im Uhrzeigersinn, eure Münze pro Punkt ein Haus vor. Auf einem Haus dürfen mehrere Münzen liegen."
  score-lead: "Der Star erhält **1 Punkt für jede richtige Stimme.**"
  score-others: "Die anderen erhalten **1 Punkt, wenn sie richtig raten,** und **1 für jede Stimme, die ihre Karte bekommt.**"
  next: '**Wer links vom Star sitzt, wird Star.** Mischt die gespielten Karten in den Stapel und zieht je eine nach.'
  example: "**Ein Beispiel:** Anna ist der Star. Ben und Clara stimmen für Annas Karte, David für die von Ben. Anna und Ben rücken je 2 Häuser vor, Clara 1 Haus, und David bleibt stehen."
  win: "**Wer zuerst das ZIEL erreicht, gewinnt.** Ihr müsst es nicht genau treffen."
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
  doubtfulSlip: "für {player} gilt keine Buchstabenregel, der Patzer wird aber gezählt => entferne ihn, falls er aus Versehen eingetragen wurde"

emotions-events:
  openingVotes: '{count} {count|Stimme|Stimmen}'
  leadsFirst: "ist der erste Star"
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
  laundress: "die Waschfrau schickt die Figur zurück auf {to}"
  letter: ab jetzt nur Wörter, die mit {letter} anfangen
  marker-taken: nimmt Marke 13
  marker-returned: ist an der 13 vorbei und gibt die Marke ab

emotions-impossible:
  tied-opening: der Auftakt endet unentschieden => macht ein Stechen und nennt den ersten Star in opening.lead
  no-opening: "das Spiel hat noch nicht begonnen, denn beim Auftakt hat niemand abgestimmt => nennt die Stimmen in opening.votes oder den ersten Star in opening.lead"
  own-card: '{player} stimmt für die eigene Karte => ändere oder entferne diese Stimme'
  own-vote: '{player} stimmt für sich selbst => ändere oder entferne diese Stimme'
  lead-votes: "{player} ist in dieser Runde der Star, und der Star stimmt nicht ab => entferne die Stimme oder prüfe, ob eine Runde fehlt"
  off-track: '{player} ist schon im Ziel oder dahinter => gib eine kleinere Position an'
  marker-passed: "{player} kann an dieser Stelle die Marke 13 nicht haben => wer sie hat, steht auf dem Spielplan und ist noch nicht an der 13 vorbei"
  enthusiasts-only: "{what} ist nicht für Neulinge vorgesehen => setze level auf enthusiast oder lass diese Angabe weg"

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
  summary: "Spiel Gefühle mit Gesicht und Stimme vor, bluffe geschickt und steig die Stadt hinauf."
  ages: ab 8 Jahren
  juniorSummary: "Fröhlich, traurig, wütend, schüchtern: 24 Gefühle, wie Kinder sie nennen, mit Lernkarten und Arbeitsblättern."
  level: Stufe
  add: Neues Gefühl
  newName: Neues Gefühl
  newExclamation: Oha!
  copy: '{card} kopieren'
  copyName: '{card} (Kopie)'
  remove: '{card} löschen'
  removed: "{card} ist gelöscht. „Rückgängig“ holt die Karte zurück."
  card: So wird die Karte gedruckt
  name: Name
  exclamation: Sprechblase
  family: Familie
  blend: Gemischt mit
  noBlend: nichts
  familyIs: "Die Familie ist das Grundgefühl, zu dem dieses Gefühl gehört. Ein gemischtes Gefühl kann noch eine zweite Familie haben."
  strength: Stärke
  strength1: Leicht
  strength2: Deutlich
  strength3: Stark
  face: "Gesicht gestalten"
  degrees: '{count}°'
  phrases: Sätze
  phrasesAre: "Wer ein Gefühl vorspielt, sagt dabei einen dieser Sätze. Deshalb sollte jeder Satz zu jeder Stimmung passen."
  plain: Sätze ({count})
  rhymes: Reime zum Singen ({count})
  phrase: Satz {n}
  rhyme: Reim {n}
  newPhrase: Ein neuer Satz
  newRhyme: Ein neuer Reim, Zeile für Zeile
  addPhrase: Hinzufügen
  board: Spielplan
  boardIs: "Tippe auf ein Haus und wähle die Aufgabe, die man dort beim Vorspielen erfüllen muss, zum Beispiel Singen. Aufgaben mit Stern sind nur für Profis."
  house: '{path}, Haus {n}'
  houseWith: '{house}: {mode}'
  special: "Das ist ein Sonderhaus ({special}). Es hat keine Aufgabe."
  noMode: Keine Aufgabe
  starred: '{mode} (nur Profis)'

emotions-setup:
  hint: "Gefühle vorspielen und in Gesichtern lesen"
  level: Stufe
  length: Länge
  short: Bis zum Turm
  long: "Hinauf und hinab"
  paths: Wege
  green: Grün
  red: Rot

emotions-page:
  leads: "{player} ist der Star"
  phrase: "Liest eine Satzkarte vor"
  babble: Spricht Kauderwelsch
  noMode: Keine Aufgabe
  board: "Der Spielplan. Im Spielstand steht, wo jede Figur ist."
  opening: "Alle sagen denselben Satz so cool oder so albern wie möglich. Dann stimmt ihr ab, wer am besten war."
  votesFor: '{player} stimmt für …'
  noVote: Keine Stimme
  skipOpening: "Überspringen: alle auf START"
  nameLead: Ersten Star wählen
  whoLeads: "Wer ist der erste Star?"
  otherLead: "{player} ist dann der erste Star"
  leadsShift: "Jede Runde bekommt dann einen anderen Star, sodass ihre Stimmen vielleicht nicht mehr passen. „Rückgängig“ nimmt die Änderung zurück."
  tie: '{players} haben je {count} {count|Stimme|Stimmen}. Entscheidet mit Schnick, Schnack, Schnuck.'
  swap: Karten tauschen
  whoseSwapped: Wessen zwei Karten sind vertauscht?
  goingDown: abwärts
  whoseCard: "Wessen Karte liegt auf Platz {n}?"
  row: Die Kartenreihe
  whichToken: '{player}: welcher Chip?'
  whoWasRight: Wer hat die Karte gefunden?
  miniGame: 1 Punkt für {player}
  whoSlipped: "Wem ist ein Patzer passiert?"
  slip: Patzer
  letter: Wörter mit {letter}
  votes: Stimmen
  miniGameName: Minispiel

tray:
  part: Sockel und Stützen
  title: Den Spielplan aufstellen
  note: "Du brauchst Karton, Schere, Kleber, Lineal, einen leeren Kuli und 2 Büroklammern. Soll der Plan liegen, genügt Schritt 1."
  glueBehind: "Klebe die leere Seite dieses Streifens an den Spielplan"
  boxHere: "Lege die Kartenbox hierher"
  right-upper: Rechte Stütze, oben
  right-lower: Rechte Stütze, unten
  left-upper: Linke Stütze, oben
  left-lower: Linke Stütze, unten
  ledge: Leiste

tray-steps:
  join: "Schneide die **Teile** des Spielplans aus. Klebe jedes so auf den Streifen mit seiner Nummer, dass die Markierungen aneinanderstoßen. Lass den Plan unter einem Buch trocknen."
  tray: "Dreh den Plan um. Schneide den **Sockel** aus und falte seine Wände **zur bedruckten Seite hin**. Klebe seinen Streifen mittig an die Unterkante des Plans."
  play: "Der Spielplan ist fertig. Zum **Wegräumen** nimmst du die zwei Klammern ab, klappst die Stützen ein und faltest den Sockel darüber."
  trim: "Schneide den **Spielplan** entlang seines Umrisses aus."
  wings: "Schneide die vier Teile der **Stützen** aus. Klebe jedes obere Teil so auf das schraffierte Ende des unteren, dass die gestrichelten Linien eine Gerade bilden."
  support: "Klebe jede Stütze mit dem schraffierten Streifen an den Plan: Der Falz liegt **{inset} mm vom Seitenrand** entfernt, die Spitze an der Unterkante. Klebe oben die **Leiste** dazwischen."
  stand: "Stell den Plan auf. Klappe die Wände des Sockels hoch und **befestige an jeder eine Stütze** mit einer Büroklammer. Lege die Box mit allen übrigen Karten auf ihr Feld."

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
  motto: "Schau, zähl, schlag zu!"
  ages: ab 4 Jahren
  players: 2–7 Personen
  contents: '{count} {count|Bildkarte|Bildkarten}'
  blurb: "Jedes Bild besteht aus Dreiecken, Kreisen und Quadraten. Wovon gibt es am meisten? Schlag schneller als die anderen auf die richtige Karte!"
  tooDeep: "{count} Karten ergeben einen Stapel von {depth} mm, darum fasst die Box nur {held} davon => fülle sie beim Spielen nach oder drucke box.pdf {boxes}-mal"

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
  walls: "Schneide die vier Teile aus und falte alle gestrichelten Linien vor. Lege die **Lade** mit der bedruckten Seite nach unten hin. Klappe ihre Wände hoch und klebe **A** und **B** innen an die langen Wände."
  linings: "Jede Wand hat oben eine Klappe. Gib Kleber auf die Klappen und falte sie nach innen in die Lade. Die Lade hat nun ein **offenes Ende** und in der Rückwand eine **Lücke.**"
  lid: "Falte den **Deckel** in der Mitte, mit der bedruckten Seite nach außen, und klebe ihn bis auf die zwei **Ohren** zusammen. Lass ihn unter einem Buch trocknen. Schneide dann das **Fenster** aus und knicke die Ohren zur weißen Seite."
  gate: "Falte die **Blende** an der langen gestrichelten Linie und klebe sie zusammen. Knicke die beiden kurzen Enden zur weißen Seite, sodass ein breites U entsteht."
  slit: "Lege den Deckel mit der weißen Seite nach oben hin und darauf **eine Karte,** die am Fenster übersteht. Stell die Blende mit dem Falz auf die Karte, genau über der Deckelkante. Klebe ihre Enden außen an die Ohren. Zieh die Karte heraus: Es bleibt ein Schlitz."
  case: "Klebe die **Hülle** bei **C** zu einer Röhre zusammen. Klappe **D, E** und **F** ein und klebe die letzte Klappe darüber. Drücke sie von innen mit dem Lineal an."
  load: "Lege die gemischten Karten mit dem Bild nach oben in die Lade, **die Fingerabdrücke am offenen Ende.** Lege den Deckel lose darauf, mit der **Zunge** in der Lücke und der Blende vor den Karten."
  draw: "Stell die Lade so auf die Hülle, dass die Blende über die Kante hängt. Lege einen Finger ins Fenster und **schiebe die oberste Karte** durch den Schlitz hinaus."
  store: "Lege nach dem Spiel die **Tippkarten** auf den Deckel und schiebe die Lade **mit der Blende voran** in die Hülle."

fairness:
  closeCount: "{leader} liegt nur mit {most} zu {second} vor {next}, was auf einen Blick nicht zu erkennen ist => verwende {leader} {short}-mal öfter oder {next} seltener"
  smallAnswer: '{shape} kommt nur einmal vor und ist nur {width} breit => mach die schmalste Stelle mindestens {least} breit'
  smallShape: '{shape} ist nur {width} breit und leicht zu übersehen => mach die schmalste Stelle mindestens {least} breit'
  crowded: "{count} Formen lassen sich nicht auf einen Blick erfassen => bleib bei höchstens {most}"

ink-left:
  erased: "{shape} ist verdeckt, denn die weißen Linien lassen fast nichts davon übrig => verschiebe oder verkleinere, was daraufliegt, oder entferne die Form"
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
  computed: "die Lösungen werden aus dem Bild berechnet, also entferne diese Angabe"
  onlyTriangles: "diese Angabe gibt es nur bei Dreiecken, denn ein Quadrat bleibt quadratisch und ein Kreis rund"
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
  noMissing: "alle 9 Kombinationen kommen vor, also fehlt keine => färbe Formen um oder entferne sie, bis kein {rarest} mehr übrig ist"
  manyMissing: '{combinations} fehlen => ergänze Formen, bis nur eine fehlt, oder lass sie von fix --scenery ergänzen'
  noUnique: "keine Kombination kommt genau einmal vor => färbe Formen um oder entferne sie, bis nur noch ein {rarest} übrig ist"
  manyUnique: '{combinations} kommen je einmal vor => verdopple alle bis auf eine'
  manyUniqueToAdd: '{combinations} kommen je einmal vor => verdopple alle bis auf eine, oder lass sie von fix --scenery ergänzen'
  covered: "{shape} ist ganz verdeckt => verschiebe oder entferne die Form, oder führe sie erst nach der Form auf, die sie verdeckt"
  noOutline: "{shape} ist verdeckt, denn vom Umriss ist fast nichts zu sehen => lege die Hälfte frei oder führe die Form erst nach der auf, die sie verdeckt"
  hiddenOutline: "{shape} ist verdeckt, denn nur {percent} % des Umrisses sind zu sehen => lege die Hälfte frei oder führe die Form erst nach der auf, die sie verdeckt"
  hiddenArea: "{shape} ist verdeckt, denn nur {percent} % der Fläche sind zu sehen => lege ein Zehntel frei oder verkleinere, was daraufliegt"
  offCard: '{shape} ragt um {by} über den Rand => verschiebe oder verkleinere die Form, bis sie zwischen 0 und 100 liegt'
  tooSmall: '{shape} ist nur {width} breit => mach die schmalste Stelle mindestens 3 breit'
  squareCorners: '{shape} zeigt {corners} von 4 Ecken und wirkt wie eine andere Form => lege mindestens 3 frei'
  split: "{shape} ist in {pieces} Stücke geteilt und wird leicht doppelt gezählt => verschiebe, was darüberliegt, oder führe die Form weiter unten auf"
  sliver: '{shape} hat eine Ecke von {angle}° und wirkt wie ein Strich => weite sie auf mindestens 8°'
  alikeColours: "{colours} sehen gedruckt fast gleich aus, sodass man sich verzählt => ändere eine der Farben in der Palette"
  alikeToSome: '{colours} sehen bei {sight} gleich aus => mach eine viel heller oder dunkler, oder nutze build mit --patterns'
  paleColour: "{colour} ist gedruckt fast weiß, sodass die Formen kaum zu sehen sind => mach die Farbe in der Palette dunkler"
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
  unmeasurable: "Lage oder Größe von {element} lassen sich nicht bestimmen => prüfe die Zahlen und Transformationen oder zeichne das Element neu"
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
  start: "Mal aus Kreisen, Quadraten und Dreiecken, was du willst. Ein paar Formen genügen, denn den Rest kann eine Kulisse übernehmen. => Zieh eine Form aus der Leiste auf die Karte oder tippe sie an."
  begun: "Das ist ein guter Anfang. Sobald du {least} Formen hast, kann eine Kulisse den Rest übernehmen. => Mal weiter. Als Nächstes passt ein {shape}."
  keepDrawing: "Eine Karte braucht mindestens {least} Formen, und deine hat erst {count}. => Mal weiter. Als Nächstes passt ein {shape}."
  manyMissing: "Von den neun Formen in der Leiste fehlen {count}, es darf aber nur eine fehlen."
  manyUnique: "Von den neun Formen in der Leiste kommen {count} nur einmal vor. Das darf aber nur bei einer so sein."
  noMissing: "Alle neun Formen aus der Leiste sind auf der Karte, aber eine muss fehlen."
  noUnique: "Eine der neun Formen aus der Leiste muss genau einmal vorkommen."
  tie: "{tied} gibt es je {count}-mal. Einen Gleichstand erlaubt das Spiel aber nicht."
  addOne: "Es hilft, wenn ein {shape} dazukommt."
  addAnother: "Es hilft, wenn noch ein {shape} dazukommt."
  removeAll: "Lösche Formen oder färbe sie um, bis kein {shape} mehr übrig ist."
  leaveOne: "Lösche Formen oder färbe sie um, bis nur noch ein {shape} übrig ist."
  leaveOneCopy: "Es darf nur ein {shape} übrig bleiben. Um eine einzelne Kopie zu löschen oder umzufärben, wähle sie aus und tippe zuerst auf „Kopien trennen“."
  hidden: "Ein {shape} ist markiert, weil zu wenig davon zu sehen ist. => Verschiebe die Form oder das, was sie verdeckt, oder hol sie nach vorn."
  hiddenEitherWay: "Ein {shape} ist markiert, weil zu wenig davon zu sehen ist. => Verschiebe die Form oder das, was sie verdeckt."
  offCard: "Ein {shape} ragt über den Rand und ist deshalb markiert. => Schieb die Form hinein oder mach sie kleiner."
  small: "Ein {shape} ist leicht zu übersehen und deshalb markiert. => Mach die Form größer."
  smallAnswer: "Ein {shape} kommt nur einmal vor und muss im Spiel gefunden werden, ist aber sehr klein. => Mach die Form größer."
  squareCorners: "Ein {shape} ist kaum als Quadrat zu erkennen und deshalb markiert. => Sorge dafür, dass drei Ecken zu sehen sind."
  split: "Ein {shape} ist markiert, weil die Form zerteilt ist und leicht doppelt gezählt wird. => Verschiebe das, was darüberliegt."
  sliver: "Ein {shape} ist dünn wie ein Strich und deshalb markiert. => Zieh die Form an einer Ecke breiter."
  crowded: "{count} Formen lassen sich kaum auf einen Blick erfassen. => Eine faire Karte hat höchstens {most}."
  close: "{leader} liegt nur mit {most} zu {second} vor {next}. Das ist auf einen Blick schwer zu erkennen."
  widenLead: "Die Karte wird fairer, wenn {leader} öfter oder {next} seltener vorkommt."
  sparse: "{count} Formen sind schnell gezählt. Die meisten Karten haben {enough} oder mehr. => Wenn du weitermalen willst: Kommt noch ein {shape} dazu, bleibt die Karte spielbar."
  done: "Es fehlt: {missing}. Nur einmal da: {unique}. => Deine Karte ist fertig."
  noCategory: "Das Bild ist fertig, aber die Karte hat noch keine Kategorie. => Wähle eine neben dem Namen aus."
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
  rows: "Die Karte wird zur Datei {card}, und ihre Zeilen werden aus {table} entfernt. Die anderen Zeilen bleiben, wie sie sind."
  table: "Jede Karte aus {table} bekommt eine eigene Datei, insgesamt sind es {count}. Die Tabelle bleibt als {kept} erhalten und wird nicht mehr gelesen."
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
  toDraw: "Ergänze und entferne Formen in der Datei, oder such dir eine Reparatur anhand ihres Bildes aus, mit: shapedeck studio"
  allPlayable: Alle Karten sind spielbar.
  toWrite: "Es wurde nichts geändert. Mit --write wird bei jeder Karte die erste Reparatur ausgeführt, die nur umfärbt."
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
  toWrite: "Es wurde nichts geändert. --write fügt die erste genannte Szene hinzu, und --scene N wählt eine andere oder nennt weitere."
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
  done: "{count} {count|Karte wurde|Karten wurden} in neuen Farben nach {path} geschrieben. Drucke sie mit: shapedeck build {path}"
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
  perception: "Zählt am Ende eure beiden Stapel. Jedes Bild bringt {picture} Punkte und jede Tippkarte {choice}."
  sum: Bilder × 2 + Tippkarten
  race: "Malt für jedes gewonnene Bild einen Stern aus. Wer zuerst {cards} Sterne hat, gewinnt."
  shortRace: "Malt für jedes gewonnene Bild einen Stern aus. Gehen die Bilder aus, gewinnt, wer die meisten Sterne hat."

shapes-rulebook:
  tagline: "Schau, zähl, schlag zu!"
  intro: "Jedes Bild besteht aus Dreiecken, Kreisen und Quadraten in drei Farben: {colours}. Wovon gibt es am meisten? Was fehlt ganz? Schlagt schnell auf die richtige Karte, dreht das Bild um und seht nach!"
  intro-mono: "Jedes Bild besteht aus Dreiecken, Kreisen und Quadraten in drei Mustern: {colours}. Wovon gibt es am meisten? Was fehlt ganz? Schlagt schnell auf die richtige Karte, dreht das Bild um und seht nach!"
  fills-mono: "**Jedes Muster steht für eine Farbe.** Wenn hier von Farben die Rede ist, achtet auf das Muster."
  fills-patterns: "**Jede Farbe hat ihr eigenes Muster.** So kann auch mitspielen, wer Farben schlecht unterscheidet."
  contents: "**Vier Spiele ab {age} Jahren** mit {count} {count|Bildkarte|Bildkarten}, 15 Tippkarten und Box."
  contents-three: "**Drei Spiele ab {age} Jahren** mit {count} {count|Bildkarte|Bildkarten}, 15 Tippkarten und Box."
  contents-no-box: "**Vier Spiele ab {age} Jahren** mit {count} {count|Bildkarte|Bildkarten} und 15 Tippkarten."
  contents-three-no-box: "**Drei Spiele ab {age} Jahren** mit {count} {count|Bildkarte|Bildkarten} und 15 Tippkarten."
  players: Für {least} bis {most} Personen.
  card-heading: Eine Bildkarte
  front: "**Vorderseite.** Der Fingerabdruck gehört nicht zum Bild."
  back: "**Rückseite.** Hier stehen alle Lösungen."
  covered: "Eine Form zählt auch, wenn sie gedreht oder teilweise verdeckt ist."
  key-points: "**Punkte** für das große Spiel „Scharfblick“. Sie nennen nicht die Anzahl: Was am häufigsten ist, bringt am meisten."
  key-missing: "**Fehlt** (links): Diese Form kommt in dieser Farbe im Bild nicht vor."
  key-unique: "**Nur einmal** (rechts): Diese Form kommt in dieser Farbe genau einmal vor."
  key-category: "**Kategorie:** Sie ist an der kleinen Zeichnung in der Mitte und im Hintergrund zu erkennen."
  round-heading: "So läuft jede Runde ab"
  setup: "Mischt die Bildkarten und legt sie mit dem Bild nach oben so in die Box, dass der Fingerabdruck im Fenster zu sehen ist. Wählt ein Spiel und legt seine **Tippkarten** (die kleinen) so aus, dass alle herankommen. Die älteste oder eine andere Person leitet das Spiel und spielt mit. Ihr könnt euch abwechseln. Legt gewonnene Karten mit dem Bild nach unten ab."
  setup-no-box: "Mischt die Bildkarten, stapelt sie mit dem Bild nach oben und deckt sie mit einem Blatt Papier ab. Wählt ein Spiel und legt seine **Tippkarten** (die kleinen) so aus, dass alle herankommen. Die älteste oder eine andere Person leitet das Spiel und spielt mit. Ihr könnt euch abwechseln. Legt gewonnene Karten mit dem Bild nach unten ab."
  round-1-no-box: "Die Spielleitung **zieht die oberste Karte** unter dem Blatt hervor und legt sie mit dem Bild nach oben hin."
  round-1: "Die Spielleitung **schiebt eine Karte** aus der Box und legt sie mit dem Bild nach oben hin."
  round-2: "Alle **schlagen schnell auf je eine Tippkarte** und halten sie fest."
  round-3: "Wenn alle eine Karte haben, **dreht das Bild um** und seht, wer recht hat."
  round-same: "Schlagen zwei auf dieselbe Karte, **gehört sie der unteren Hand, und die andere Person nimmt eine andere Karte.** Wer eine Karte hat, darf nicht mehr wechseln."
  quick-heading: Drei schnelle Spiele
  quick-intro: "Nehmt nur die 9 Tippkarten, die eine Form in einer Farbe zeigen. In jeder Runde ist genau eine davon richtig."
  category-title: Kategorie
  category-rule: "Dreht die 9 Karten um, sodass ihr die Zeichnungen seht. Schlagt auf die Gruppe, zu der das Bild gehört."
  category-few: "Dreht die 9 Karten um und nehmt nur die {count}, die eine Zeichnung zeigen. Schlagt auf die Gruppe, zu der das Bild gehört. Wer keine Karte mehr bekommt, wartet auf das nächste Bild."
  category-one: Hier gehören alle Bilder zur selben Gruppe. Lasst dieses Spiel also aus.
  category-example: "Dieses Bild gehört zur Gruppe **{answer}.**"
  missing-title: Was fehlt?
  missing-rule: "Acht der neun farbigen Formen stecken im Bild. Schlagt auf die eine, die fehlt."
  missing-example: In diesem Bild fehlt ein **{answer}.**
  unique-title: Einmalig
  unique-rule: "Eine der neun farbigen Formen kommt genau einmal vor. Schlagt auf ihre Karte. Die Größe ist egal."
  unique-example: Hier ist nur ein **{answer}**{where}.
  winning-heading: Wer gewinnt ein schnelles Spiel?
  quick-right: Wer die richtige Karte hat, bekommt die Bildkarte.
  quick-nobody: "Hat niemand die richtige Karte, gewinnt auch niemand die Runde. In jedem Fall kommen alle Tippkarten zurück auf den Tisch."
  quick-win: Wer zuerst **{cards} Bildkarten** hat, gewinnt.
  quick-most: Spielt, bis die Bilder ausgehen. Wer **die meisten Bildkarten** hat, gewinnt.
  quick-house: "Legt ein Bild, das niemand gewinnt, beiseite. Gehen die Bilder aus, gewinnt, wer die meisten Karten hat. Bei Gleichstand gewinnt ihr gemeinsam."
  perception-title: 'Das große Spiel: Scharfblick'
  perception-rule: "Legt **alle 15 Tippkarten** aus. Jede steht für zwei Dinge: eine Farbe und eine Form, zwei Formen oder zwei Farben. **Beide zählen getrennt:** Eine Karte mit einem Dreieck punktet für alle Dreiecke und für alle Formen in seiner Farbe. Schlagt auf die Karte, deren zwei Dinge ihr am häufigsten seht. Zum Zählen bleibt kaum Zeit: Traut euren Augen!"
  points-heading: Woher die Punkte kommen
  points-rule: "Bei den Formen wie bei den Farben kommt es nur darauf an, **wie viele** es sind, egal ob groß oder klein. Wie viele Punkte das bringt, zeigt die Rückseite. Zählt die Punkte für die zwei Dinge auf eurer Tippkarte zusammen."
  points-house: "Von der häufigsten bis zur seltensten bringen die Formen **{shapes}** Punkte und die Farben **{colours}.**"
  rank-most: häufig
  rank-next: mittel
  rank-least: selten
  takes-heading: Wer bekommt was?
  takes-first: "Wer **die höchste Summe** hat, bekommt die Bildkarte."
  takes-second: "Wer **auf Platz zwei** liegt, behält die eigene Tippkarte für die Schlusswertung."
  takes-rest: "Alle anderen Tippkarten kommen zurück auf den Tisch."
  player-1: Mia
  player-2: Paul
  player-3: Emma
  outcome-first: '**Bekommt das Bild.**'
  outcome-box: '**Zieht das nächste Bild.**'
  outcome-second: '**Behält die Karte.**'
  outcome-back: "Legt die Karte zurück."
  ties-heading: Gleichstand und Spiel zu zweit
  tie-first: "**Liegen mehrere auf Platz eins,** bekommen sie je eine Bildkarte. Eine Person nimmt die vom Tisch, die anderen ziehen die nächsten."
  tie-second: "**Liegen mehrere auf Platz zwei,** behält niemand von ihnen eine Karte."
  two-players: "**Spielt ihr zu zweit,** kommt die Tippkarte von Platz zwei aus dem Spiel, aber niemand bekommt sie."
  tie-short: "Reichen die Bilder nicht für alle auf Platz eins? Wer leer ausgeht, zählt am Ende trotzdem ein Bild dazu."
  tie-next: "Auch wenn mehrere auf Platz eins liegen, geht Platz zwei an die nächstkleinere Summe. Haben alle dieselbe Summe, gibt es keinen Platz zwei."
  end-heading: "Spielende und Schlusswertung"
  end-rule: Das Spiel endet, wenn nur noch **{last} Tippkarten** auf dem Tisch liegen.
  end-score: "Jede Bildkarte bringt **{picture} Punkte,** jede behaltene Tippkarte **{choice}.** Wer die meisten Punkte hat, gewinnt."
  end-tie: "Bei Gleichstand gewinnt, wer insgesamt mehr Karten hat. Sind es auch gleich viele Karten, gewinnt ihr gemeinsam."
  end-house: Das Spiel endet auch, wenn die Bilder ausgehen.
  end-short: "Ab {players} Personen liegen oft mehrere auf Platz zwei, und das Spiel zieht sich in die Länge. Spielt dann mit nur etwa **{cards} Bildkarten.**"
  more-heading: Noch mehr Ideen
  young-title: Für die Kleinen
  young-tip: "Beginnt mit „Kategorie“ und benennt die Formen gemeinsam. Hebt die schweren Bilder für später auf."
  young-tip-one: "Beginnt mit „Einmalig“ und benennt die Formen gemeinsam. Hebt die schweren Bilder für später auf."
  simplest: "**Das sind eure einfachsten Bilder,** angefangen beim leichtesten. Sie haben die wenigsten Formen, und man sieht gut, welche Form und welche Farbe am häufigsten sind. Sucht sie für die ersten Spiele heraus."
  screen-title: "Am Bildschirm ausprobieren"
  screen-tip: "Öffnet das shapedeck-Studio und tippt auf **Spielen.** Ein Kind kann allein am Handy spielen, vier spielen an einem Tablet und eine ganze Klasse an der Tafel."
  remix-title: "Kennt ihr alles auswendig?"
  remix-tip: "Das shapedeck-Studio kann die Karten umfärben. Ihr bekommt dieselben Bilder in anderen Farben und mit anderen Lösungen."
  own-title: Selbst malen
  own-tip: "Malt im Studio ein eigenes Bild. Das Studio berechnet die Rückseite und druckt euch die Karte."
  credit: "Dieses Spiel folgt den Regeln von Tvarohrátky (Andrey Kolupaev; Granna, 2019). shapedeck steht in keiner Verbindung zu Autor oder Verlag. Die Bilder und Texte stammen von shapedeck."
  make-the-box: "**Bastle die Box,** wie es die Bilder in ihrer Anleitung zeigen. Schneide an den durchgezogenen Linien und falte die gestrichelten über ein Lineal."
  make-fill: "**Mische die Bildkarten und lege sie hinein,** mit dem Bild nach oben und dem Fingerabdruck am Fenster. Die Tippkarten kommen beim Aufräumen auf den Deckel."
  make-play: "**Lies die ersten zwei Seiten der Spielregel.** Dann kann das erste Spiel beginnen."

shapes-taster:
  players: "Für zwei bis vier Personen ab {age} Jahren. Druckt einseitig auf Normalpapier."
  ready-cut: "**Schneidet die Bilder** in Streifen, legt diese aufeinander und schneidet sie quer durch. Stapelt die Bilder verdeckt der Reihe nach, sodass die 1 oben liegt."
  ready-mat: '**Legt die Matte** so hin, dass alle herankommen. Sie bleibt ganz.'
  ready-leader: "**Wählt unten ein Spiel** und bestimmt **eine Spielleitung,** die auch mitspielt. Sie dreht dieses Blatt auf den Kopf und deckt die Lösungen mit einem Buch ab."
  missing-title: Was fehlt?
  missing-rule: "Acht der neun Formen auf der Matte sind im Bild. Schlagt auf die eine, die **fehlt.**"
  unique-title: Einmalig
  unique-rule: "Eine der neun Formen auf der Matte ist **genau einmal** im Bild. Schlagt darauf."
  category-title: Kategorie
  category-rule: "Was zeigt das Bild? Schlagt auf die **Gruppe,** zu der es gehört."
  example: Beispiel
  example-answer: 'Im Beispiel:'
  looking: "Form und Farbe müssen stimmen, die Größe ist egal. Auch gedrehte und teilweise verdeckte Formen zählen, etwa ein Quadrat, das auf der Spitze steht."
  looking-mono: "Form und Muster müssen stimmen, die Größe ist egal. Auch gedrehte und teilweise verdeckte Formen zählen, etwa ein Quadrat, das auf der Spitze steht."
  round-turn: Die Spielleitung **deckt das oberste Bild auf,** sodass alle es zugleich sehen.
  round-slap: "**Schlagt schnell auf ein Feld der Matte** und lasst die Hand liegen. Treffen zwei dasselbe Feld, **gehört es der unteren Hand,** und die andere Person nimmt ein freies. Nur wenn keines mehr frei ist, wartet sie auf das nächste Bild."
  round-check: "Wenn alle ein eigenes Feld haben, **schiebt die Spielleitung das Buch eine Zeile tiefer** und liest die Lösung vor."
  round-take: Wer dieses Feld hat, **bekommt das Bild.** Hat es niemand, legt das Bild beiseite.
  win: "**Wer zuerst {cards} Bilder hat, gewinnt.** Gehen die Bilder vorher aus, gewinnen alle, die die meisten haben."
  win-most: "Wenn die Bilder ausgehen, **gewinnt, wer die meisten hat.** Bei Gleichstand gewinnt ihr gemeinsam."
  answers: "Lösungen: Deckt sie mit einem Buch ab"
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
  target: "Damit sind 5 Bilder erreicht."

shapes-events:
  aside: "Niemand gewinnt das Bild. Es wird beiseitegelegt."
  answer: "Die Lösung war: {answer}."
  boxShort: "In der Box {count|fehlt|fehlen} {count} {count|Karte|Karten}, aber allen auf Platz 1 wird ein Bild angerechnet."
  byCards: "Die Punkte sind gleich, darum entscheidet die Zahl der Karten."

pile-names:
  pictures: Bilder
  choices: Tippkarten
  points: Punkte

shapes-impossible:
  second-alone: es gibt einen zweiten Platz, aber keinen ersten => gib an, wer gewonnen hat
  one-winner: in diesem Spiel ist nur eine Karte richtig => nenne höchstens einen ersten und keinen zweiten Platz
  no-second: eine Tippkarte schied aus, aber niemand war auf Platz 2 => gib an, wer es war
  pick-twice: "zwei Personen haben „{pick}“ gewählt => die Karte gehört der unteren Hand, also ändere oder entferne den anderen Tipp"
  pick-gone: „{pick}“ ist aus dem Spiel => wähle eine Karte vom Tisch oder korrigiere eine frühere Runde
  pick-absent: „{pick}“ liegt in diesem Spiel nicht aus => wähle eine seiner Karten

doubts:
  card-again: "„{card}“ war schon an der Reihe => prüfe die Karte, es sei denn, ihr habt sie zurück in den Stapel gemischt"
  too-many-kept: "{kept} Tippkarten wurden behalten, in einem Spiel werden aber höchstens {most} vergeben => zählt die Stapel noch einmal"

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
  optional: "Ein Tipp, wenn du magst:"
  print: Diese Karte drucken
  done: Fertig
  counts: Wie viele es von jeder Sorte gibt
  total: Alle
  count: '{shape}: {count}'
  back: Anzahl und Rückseite
  rule: "Eine spielbare Karte hat in dieser Tabelle genau eine 0 und eine 1. Die Summen der drei Formen müssen verschieden sein, die der drei Farben auch. Ein Gleichstand wird umrahmt."
  backCaption: Rückseite mit Punkten
  backSays: 'Die Rückseite. Fehlt: {missing}. Nur einmal: {unique}.'
  undecided: noch offen
  mend: Spielbar machen
  chooseMend: Wähle, wie die Karte spielbar wird
  mendsMarked: "Jeder dieser Vorschläge funktioniert. Umrandete Formen sind neu oder umgefärbt, gestrichelte fallen weg. Du kannst die Formen danach noch verschieben."
  noMend: "Mit einer kleinen Änderung lässt sich diese Karte nicht spielbar machen. Folge dem Coach noch ein paar Schritte und versuch es dann noch einmal."
  recolours: '{count} {count|Form|Formen} umfärben.'
  adds: '{count} {count|Form|Formen} ergänzen.'
  removes: '{count} {count|Form|Formen} löschen.'
  recommended: Empfohlen
  list: Liste der Formen ({count})
  listOrder: "Was in der Liste oben steht, liegt auch im Bild obenauf."
  group: Gruppe
  labelled: '{part} ({shape})'
  times: '{shape} × {count}'
  placed: '{shape}, {x} nach rechts, {y} nach unten, {size} breit'
  selected: '{count} Formen gewählt'
  copied: "Die Auswahl ist kopiert. Füge sie hier oder auf einer anderen Karte ein."
  fromFile: Diese Karte stammt aus {file}, darum lassen sich ihre Formen hier nicht bewegen.
  convert: Als Kartendatei bearbeiten
  askConvert: Diese Karte als Kartendatei bearbeiten?

card-scenery:
  finish: 'Tippe eine Kulisse an, dann ist die Karte fertig:'
  change: 'Zum Wechseln tippe eine andere Kulisse an:'
  none: "Um dieses Bild herum passt keine Kulisse. Mach es kleiner oder lösche ein paar Formen."
  repaints: Eine Kulisse allein reicht hier nicht, deshalb wechselt ein Teil des Bildes die Farbe.
  others: Andere Kulissen
  remove: Ohne Kulisse
  byHand: 'Oder mach selbst weiter:'
  group: Kulisse

card-tools:
  selection: Die gewählten Formen
  nothing: "Tippe eine Form auf der Karte an, um sie zu verschieben, zu drehen, umzufärben oder ihre Größe zu ändern."
  paint: 'Färben: {colour}'
  copy: Kopie
  remove: Löschen
  forward: Nach vorn
  backward: Nach hinten
  group: Gruppe
  ungroup: Auflösen
  lock: Sperren
  lockMeans: "„Spielbar machen“ und „Remix“ lassen eine gesperrte Farbe unverändert."
  mirror: Spiegeln
  repeat: Reihe
  ring: Ring
  copiesMean: "„Spiegeln“, „Reihe“ und „Ring“ fügen Kopien hinzu, die der Form folgen. Tippe noch einmal darauf, um sie zu entfernen."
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
  stepX: "Schritt nach rechts"
  stepY: "Schritt nach unten"
  ringX: Ring von links
  ringY: Ring von oben
  line: Spiegelachse

card-keys:
  title: Tasten
  choose: "N wählt die nächste Form und P die vorige. Esc hebt die Auswahl auf."
  move: "Die Pfeiltasten verschieben die Form, mit Umschalt in größeren Schritten."
  resize: "+ und − ändern ihre Größe. R dreht sie, und Umschalt+R dreht sie zurück."
  paint: 1, 2 und 3 färben sie um. M spiegelt sie.
  order: F holt sie nach vorn, B schickt sie nach hinten. Entf löscht sie.
  control: "Mit Strg oder ⌘: A wählt alles aus, C kopiert, X schneidet aus, V fügt ein, D verdoppelt, G gruppiert und Z macht rückgängig."
  pointer: "Um mehrere Formen zu wählen, klicke sie mit Umschalt an oder zieh einen Rahmen um sie. Ein Doppelklick öffnet eine Gruppe. Hältst du beim Ziehen Alt gedrückt, rastet nichts ein."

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
  summary: "Die Bilder bestehen aus Dreiecken, Kreisen und Quadraten. Schau hin, zähl und finde die Lösung vor allen anderen."
  draw: Karte malen
  name: "Was zeigt die Karte?"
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
  mendFirst: "Behebe zuerst die Fehler, denn ein Remix geht nur mit einem spielbaren Deck."
  colours: Farben
  paint: Farbe {n}
  colourName: Name von Farbe {n}
  useNames: Diese Namen in den Kartendateien verwenden
  choiceSize: Größe der Tippkarten
  fitDrawings: Jede SVG-Zeichnung auf Kartengröße bringen
  points: Punkte
  pointsHint: "So viele Punkte bringen die häufigste, die zweithäufigste und die seltenste Form oder Farbe eines Bildes."
  forShapes: Für Formen
  forColours: Für Farben
  scale: Gib drei ganze Zahlen ein, die höchste zuerst, etwa 4, 2, 0.
  categories: Kategorien
  categoriesHint: "Die Karten können bis zu neun Kategorien verwenden. Tippe auf ein Bild, um es durch eine der Karten, eine Zeichnung oder ein Foto zu ersetzen."
  builtInCategories: "Diese Kategorien sind eingebaut. Sobald du eigene hast, werden sie nur noch gedruckt, wenn eine Karte sie verwendet."
  nameOf: Name von {category}
  iconOf: Bild für {category} wählen
  removeCategory: Kategorie {category} löschen
  removeCategoryTitle: Kategorie {category} löschen?
  categoryInUse: "Zu ihr gehören: {cards}. Eine Karte ohne Kategorie wird erst gedruckt, wenn du ihr eine andere gibst."
  removeCategoryYes: Löschen
  addCategory: Neue Kategorie
  difficulty: Schwierigkeit

card-picker:
  start: "Fertige Karten aus „Formen“, die ich nach Bildern aussuche"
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
  overlap: "Ein Bild kann zu zwei Kategorien passen, eine Kuh etwa zu „Bauernhof“ und zu „Säugetiere“. Es gilt die Kategorie auf der Rückseite."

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
  category: "Wohin gehört das Bild?"

entry-names:
  picks: Jeden Tipp
  winners: Nur die Sieger
  final: Stapel am Ende

shapes-page:
  otherColours: "Dieses Spiel hat mit anderen Farben begonnen, als das Deck jetzt hat. Tragt nur ein, wer gewonnen hat, oder beginnt ein neues Spiel."
  whichCard: Welches Bild ist es?
  search: Nach Namen suchen
  noMatch: "Es gibt kein Bild mit diesem Namen."
  more: Mehr zeigen ({count})
  played: gespielt
  gone: aus dem Spiel
  otherCard: '{card}. Bild ändern'
  whichChoice: '{player}: welche Karte?'
  noPick: Keine Karte
  swap: "Um zwei Karten zu tauschen, tippe auf eine Person und dann auf die Karte der anderen."
  whoWon: Wer hat das Bild gewonnen?
  places: Wer ist auf Platz 1 und 2?
  ties: "Auf Platz 1 können mehrere liegen. Wer sich Platz 2 teilt, behält nichts."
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
  onTable: "Tippkarten: {count}. Bei {last} endet das Spiel."
  most: "Wenn die Box leer ist, gewinnt, wer die meisten Bilder hat."
  target: Wer zuerst {count} Bilder hat, gewinnt.
  entry: Was tragt ihr ein?
  box: Bildkarten in der Box
  wholeBox: Alle {count}
  shortBox: Nur {count}
  shortBoxWhy: "Hausregel: Ab {players} Personen kann ein Spiel lange dauern. Legt deshalb nur etwa {count} Karten in die Box."

pile-doubts:
  box: "in den Stapeln liegen {won} Bilder, in der Box waren aber nur {box} => zählt die Stapel noch einmal"
  target: "das Spiel endet, sobald jemand {count} Bilder hat => zählt die Stapel noch einmal"
  twoPlayers: "zu zweit behält niemand eine Tippkarte => zählt die Stapel noch einmal"
  seconds: "eine Tippkarte behält man nur, wenn jemand anderes ein Bild gewinnt, und dafür wurden zu wenige Bilder gewonnen => zählt die Stapel noch einmal"

starter:
  deck-intro: "Alle Einstellungen sind optional. Entferne das „#“ vor einer Einstellung, um sie zu ändern."
  deck-card: In mm, oder square-80, square-70, square-89, poker, mini-euro.
  deck-points: Punkte für das Häufigste, das Mittlere und das Seltenste.
  deck-categories: "Deine eigenen Kategorien, bis zu 9; icon darf fehlen. Eingebaute werden dann nur gedruckt, wenn eine Karte sie verwendet."
  deck-print: Vorgaben für alle Optionen von build.
  card-intro: "Jede Datei ist eine Karte. Kopiere diese Datei, um eine weitere anzulegen."
  card-canvas: x und y sind die Mitte einer Form, von 0,0 oben links bis 100,100. Spätere Formen liegen oben.
  card-playable: "Die Rückseite wird berechnet. „shapedeck check“ sagt dir, ob die Karte spielbar ist, und „shapedeck fix“, wie du sie reparierst."
  card-triangle: Beim Dreieck ist size die Grundseite. Ungedreht zeigt die Spitze nach oben.
  card-mirror: mirror ergänzt einen Zwilling jenseits der Linie x = 48.
  card-points: Jedes Dreieck lässt sich durch seine drei Ecken angeben.
  card-lock: lock behält diese Farbe, wenn fix oder remix andere ändern.
  card-repeat: "repeat erzeugt Kopien, von denen jede gegen die vorige versetzt ist."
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
  absentColumns: "in der Kopfzeile fehlt: {columns} => ergänze, was fehlt, oder korrigiere die Überschrift"
  repeatedColumn: die Spalte „{heading}“ bedeutet dasselbe wie Spalte {other} => entferne eine oder benenne sie um
  nearColumn: die Spalte „{heading}“ wird nicht gelesen => meinst du „{word}“?
  yamlOnly: die Spalte „{heading}“ wird nicht gelesen => gib jeder Form eine eigene Zeile oder schreibe die Karte in YAML
  conflict: '{column} ist hier „{value}“, in Zeile {row} derselben Karte aber „{earlier}“ => behalte eines oder gib der neuen Karte eine eigene ID'
  noCategory: "die Karte hat keine Kategorie, und diese Tabelle wiederholt sie sonst, wo sie gelten soll, etwa in Zeile {row} => trage die Kategorie ein"
  tooManyCells: diese Zeile hat mehr Zellen als die Kopfzeile => schreibe Dezimalzahlen mit Punkt und setze Text mit Komma in Anführungszeichen
  openQuote: ein Anführungszeichen in dieser Zeile wird nie geschlossen => schließe oder entferne es
  hiddenSheet: "das Blatt „{sheet}“ ist ausgeblendet, deshalb fehlen seine Karten => blende es ein, um sie zu drucken"

cell-faults:
  date: die Tabelle hat aus {column} ein Datum gemacht => formatiere die Zelle als Zahl oder Text und tippe neu; versuche 12,5 statt 12.5
  percent: '{column} ist hier ein Prozentwert, die Zelle enthält also {value} => formatiere sie als Zahl und tippe neu'
  uncalculated: die Formel für {column} wurde ohne Ergebnis gespeichert => öffne die Datei im Tabellenprogramm und speichere sie neu
  failed: die Formel für {column} ergibt {value} => korrigiere sie

table-file:
  oldExcel: das ist eine alte Excel-Datei (.xls) unter anderem Namen => öffne sie und mach mit „Speichern unter“ eine .xlsx daraus
  password: "die Arbeitsmappe ist mit einem Passwort geschützt => speichere eine Kopie ohne Passwort"
  renamedWorkbook: das ist eine Excel-Arbeitsmappe unter anderem Namen => gib ihr die Endung .xlsx
  renamedText: das ist reiner Text, keine Arbeitsmappe => ist es eine Tabelle, gib ihr die Endung .csv
  otherFormat: die Datei hat ein anderes Format, als ihr Name sagt => öffne sie und mach mit „Speichern unter“ eine .xlsx oder .csv daraus
  damaged: "die Arbeitsmappe ist beschädigt oder unvollständig => speichere sie neu oder lade sie noch einmal herunter"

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
  colour: "**Male** jede Form passend zu ihrer Zahl aus."
  count: "**Zähle** die Formen jeder Farbe. Eine teilweise verdeckte Form zählt wie eine ganze."
  total: gesamt
  draw: '**Zeichne** die Lösungen.'
  missing: Was fehlt?
  unique: Was gibt es nur einmal?
  answers: Lösungen

serving:
  portBusy: Port {port} ist belegt => beende das andere Programm oder wähle einen anderen --port
  cannotListen: "die Seite lässt sich nicht unter {host}:{port} bereitstellen ({reason}) => gib bei --host eine Adresse dieses Computers an und einen --port über 1023"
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
  allIn: "Tippe zum Ändern auf einen Namen"

setup:
  game: Was spielt ihr?
  deck: Deck
  players: "Wer spielt mit (im Uhrzeigersinn)?"
  player: Person {n}
  add: "Person hinzufügen"
  drop: 'Entfernen: {player}'
  figure: '{player}: {hero}. Figur ändern'
  figures: Tippe eine Figur an, um sie zu ändern.
  twice: "Zwei Personen heißen {player}. Häng bei einer einen Buchstaben an."
  start: Spiel starten

mending:
  impossible: "Das kann nicht stimmen"
  kept: "Es geht nichts verloren. Die Wertung hält vor dieser Runde an, bis du sie berichtigt hast."
  waiting: "Gespeichert, aber noch nicht gezählt"
  mend: Runde {n} ändern
  drop: Runde {n} entfernen
  dropAsk: "Die späteren Runden rücken auf. „Rückgängig“ holt die Runde zurück."
  dropShifts: "Die späteren Runden rücken auf und bekommen einen anderen Star. Ihre Stimmen passen dann vielleicht nicht mehr. „Rückgängig“ holt die Runde zurück."
  doubtful: Gezählt, aber fraglich
  earlierDoubts: "{count|Runde|Die Runden} {rounds} {count|ist|sind} fraglich. Den Grund findest du in der Liste der Runden."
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
  otherDeck: "Dieses Spiel wurde mit dem Deck „{begun}“ begonnen, aber diese Seite hat „{here}“. Die Karten können sich unterscheiden."
  saved: Gespeicherte Spiele
  open: Öffnen
  asFile: Als Datei sichern
  delete: Löschen
  deleteAsk: Dieses Spiel endgültig löschen?
  rounds: '{count} {count|Runde|Runden}'
  unfinished: Nicht beendet
  updated: "Es gibt eine neuere Version dieser Seite. Wenn du sie neu lädst, bleibt das Spiel erhalten."
  reload: Neu laden
  notNow: Später
  replaceAsk: Das laufende Spiel verlassen?
  replaceKept: Es bleibt im Menü unter „Gespeicherte Spiele“.
  replaceLost: Es ist nicht gespeichert und geht verloren, wenn du es nicht vorher exportierst.
  replace: Verlassen
  blocked: "Dieser Browser erlaubt der Seite nicht, etwas zu speichern. Ihr könnt weiterspielen, dürft sie aber nicht neu laden oder schließen."
  full: "Der Speicher ist voll, deshalb wird das Spiel nicht gespeichert. Ihr könnt weiterspielen, dürft die Seite aber nicht neu laden oder schließen."
  later: "Ein Spiel wurde mit einer neueren Version von shapedeck gespeichert. Es bleibt erhalten. Öffne es mit einem neueren Punktezähler."
  unreadable: "Ein gespeichertes Spiel lässt sich nicht lesen. Es bleibt unverändert erhalten."
  refused: '{file} wurde nicht geöffnet: {why}.'
  notUtf8: die Datei ist nicht als UTF-8 gespeichert
  notJson: "die Datei ist kein Spielprotokoll im JSON-Format, oder sie ist unvollständig"
  tooBig: die Datei ist zu groß für ein Spielprotokoll
  otherPage: "diese Seite hat kein Deck für dieses Spiel; öffne die Datei auf der Seite, die zu dem Spiel gehört"

studio-print:
  onlyPiece: Nur das drucken, was du bei den Karten gewählt hast
  paper: Welches Papier hast du?
  bothSides: Druckt dein Drucker beidseitig?
  'yes': Ja
  'no': Nein
  foldHint: "Du faltest jedes Kartenblatt und klebst es zusammen. So werden die Karten fest, und die Rückseiten passen genau."
  duplexHint: "Vorder- und Rückseiten kommen auf dasselbe Blatt. So brauchst du nur halb so viel Karton und musst die Karten nicht kleben."
  singleHint: "Vorder- und Rückseiten werden einzeln gedruckt. Du steckst sie in Hüllen oder klebst sie zusammen."
  ink: "Farbig oder schwarz-weiß?"
  colour: "Farbig"
  saver: Tinte sparen
  saverHint: "Die Bilder behalten ihre Farben, und die Hintergründe werden heller."
  black: Nur Schwarz
  blackHint: Muster ersetzen die Farben.
  departures: Du hast gewählt
  clear: „{choice}“ aufheben
  only: nur {list}
  without: ohne {list}
  also: zusätzlich {list}
  withPatterns: Ein Muster für jede Farbe
  unneeded: "Weil es so wenige Karten sind, wird Folgendes weggelassen: {parts}."
  addAnyway: "Trotzdem drucken"
  someCards: Das PDF enthält {count} von {total} {total|Karte|Karten}.
  youNeed: Du brauchst
  card: '{count} {count|Blatt|Blatt} Karton (160 g/m²)'
  plain: '{count} {count|Blatt|Blatt} Normalpapier'
  download: PDF herunterladen
  making: PDF wird erstellt … {percent} %
  downloaded: '{file} liegt in deinen Downloads.'
  oneSided: "Drucke die Datei einseitig und mit 100 % (tatsächliche Größe)."
  longEdge: "Drucke die Datei mit 100 % (tatsächliche Größe) und beidseitig, über die lange Kante gewendet."
  shortEdge: "Drucke die Datei mit 100 % (tatsächliche Größe) und beidseitig, über die kurze Kante gewendet."
  onlyChanged: Nur Geändertes drucken ({count} {count|Teil|Teile})
  onlyCard: Nur {card} drucken
  skipped: 'Wegen Fehlern ausgelassen: {cards}.'
  unfinished: 'Noch nicht fertig und deshalb ausgelassen: {cards}.'
  toDeck: Fehler ansehen
  nothing: Mit dieser Auswahl gibt es nichts zu drucken.
  noCards: Dieses Deck hat noch keine Karten.
  fitHint: Wähle größeres Papier, kleinere Karten oder unter „Mehr“ einen kleineren Rand.
  roomHint: "Mit einem kleineren Rand ist Platz dafür. Du stellst ihn unter „Mehr“ ein."
  pageOnPlain: "Seite {first}: Normalpapier"
  pageOnCard: "Seite {first}: Karton"
  pagesOnPlain: 'Seite {first} bis {last}: Normalpapier'
  pagesOnCard: 'Seite {first} bis {last}: Karton'
  page: 'Seite {n}: {title}'
  previous: Vorige Seite
  next: Nächste Seite
  typeThemIn: '**3.** Gib die drei Zahlen im Studio ein.'
  taster: "Nur ein Schnupperspiel: ein paar Blatt Normalpapier, in fünf Minuten startklar"
  tasterHint: "Das spielt keine Rolle: Das Schnupperspiel wird einseitig gedruckt und kommt ohne Kleber aus."

studio-more:
  more: Mehr
  what: Was gedruckt wird
  parts: Teile
  only: Nur diese Karten
  onlyHint: "Gib ihre Namen ein und trenne sie mit Kommas."
  copies: Exemplare je Karte
  players: Für eine Klasse oder Gruppe
  patterns: "Jeder Farbe auch ein Muster geben, für Farbenblinde"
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
  marginHint: "Gib eine Zahl ein oder vier: für oben, rechts, unten und links."
  thickness: Dicke einer fertigen Karte, mm
  thicknessHint: Die Boxen werden daran angepasst.
  tools: Für Schneidegerät, Plotter oder Laminiergerät
  marks: "Schnittmarken"
  lines: Linien, für die Schere
  corners: Ecken, fürs Schneidegerät
  silhouette: Für einen Silhouette-Plotter
  none: Keine
  gap: Kartenabstand, mm
  bleed: Beschnittzugabe, mm
  cutFiles: "Schnittdateien herunterladen"
  cutFilesHint: "Du bekommst für jedes Blatt eine SVG- und eine DXF-Datei für den Schneideplotter."
  reset: Zurück zum Standard
  refused: '„{value}“ geht hier nicht: {hint}.'
  calibrate: Rückseiten ausrichten
  calibrated: Die Rückseiten sind um {x} und {y} mm versetzt und um {turn}° gedreht.
  calibrateWhy: "Die meisten Drucker drucken die Rückseite ein wenig versetzt. Mit einer Testseite misst du den Versatz, und dieser Browser merkt ihn sich."
  calibratePrint: "Drucke die Testseite mit 100 % auf beide Seiten eines Blattes."
  testPage: "Testseite herunterladen"
  calibrateRead: "Halte das Blatt gegen das Licht und gib die Zahlen ein, die du abliest."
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
  noSuchDeck: "Dieses Deck gibt es in diesem Browser nicht. Vielleicht wurde es gelöscht oder in einem anderen Browser erstellt."

studio-home:
  play: „{game}“ spielen
  heading: Gleich spielen oder selbst drucken
  lead: "Probiere die Spiele am Bildschirm aus oder drucke sie auf Karton. Nichts, was du hier tust, verlässt dieses Gerät."
  print: „{game}“ drucken
  look: Karten ansehen
  make: Selbst gestalten
  makeHint: Mal eigene Karten oder ändere unsere.
  scoreHint: "Ihr spielt, und das Handy zählt die Punkte."
  open: ZIP öffnen
  openHint: "Mach mit einem Deck weiter, das du heruntergeladen oder geschickt bekommen hast."
  mine: Meine Decks
  kept: Sie liegen nur in diesem Browser und verschwinden, wenn du seine Daten löschst. Lade ein Deck herunter, um es zu sichern.
  sevenDays: Safari löscht diese Decks, wenn du diese Seite sieben Tage lang nicht öffnest. Das gilt auch für jeden anderen Browser auf iPhone und iPad.
  changed: 'Geändert: {when}'
  download: '{deck} herunterladen'
  remove: '{deck} löschen'
  removeTitle: '{deck} löschen?'
  removeDownloaded: "Das lässt sich nicht rückgängig machen. Deine ZIP-Datei bleibt aber erhalten, und du kannst sie wieder öffnen."
  removeOnlyCopy: "Das lässt sich nicht rückgängig machen, und das Deck enthält Änderungen, die du nie heruntergeladen hast."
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
  authorHint: "Der Name steht in der Spielregel und auf der Box."
  licence: Lizenz
  licenceHint: "Sie legt fest, was andere mit dem Deck tun dürfen, zum Beispiel CC BY 4.0."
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
  saving: "Wird gespeichert …"
  inFolder: Gespeichert in {path}
  inBrowser: "In diesem Browser und in deiner ZIP-Datei gespeichert."
  onlyInBrowser: Nur in diesem Browser gespeichert.
  neverDownloaded: Änderungen noch nicht als ZIP heruntergeladen
  warning: "Wenn du die Browserdaten löschst, geht das Deck verloren."
  sevenDays: "Safari löscht es, wenn du diese Seite sieben Tage lang nicht öffnest."
  downloadNow: "Lade dein Deck herunter, damit es nicht verloren geht."
  download: ZIP herunterladen
  notSaved: Deine letzten Änderungen sind nicht gespeichert.
  keepOpen: Lass die Seite offen oder lade das Deck herunter, damit nichts verloren geht.
  retry: "Erneut versuchen"
  full: Der Browser hat keinen Platz mehr. Schaffe Platz auf dem Gerät oder lösche ein Deck.
  refused: "Der Browser erlaubt dieser Seite nicht, etwas zu speichern ({reason})."
  deleted: Dieses Deck wurde in einem anderen Tab gelöscht.
  stopped: shapedeck läuft nicht mehr. Starte es neu, dann geht es hier weiter.
  inTheWay: "Es gibt schon eine Datei mit diesem Namen. Tippe auf „Rückgängig“ und wähle einen anderen Namen."
  changedElsewhere: Ein anderer Tab oder ein Programm hat {files} geändert. „Rückgängig“ nimmt das zurück.
  conflict: An zwei Stellen geändert
  conflictDetail: "Ein anderer Tab oder ein Programm hat {files} geändert, während du hier gearbeitet hast. Welche Fassung soll bleiben?"
  conflictUndo: "„Rückgängig“ holt die Fassung zurück, die du nicht gewählt hast."
  mine: Meine behalten
  theirs: Andere nehmen

studio-deck:
  paletteHint: "Mach eine der Farben viel heller oder dunkler, oder drucke mit Mustern. Du findest sie unter „Drucken“ und „Mehr“."
  openToMend: Öffne die Karte, dann zeigt dir der Coach, was zu tun ist.
  checking: Wird geprüft …
  empty: Noch keine Karten
  emptyHint: "Mal die erste Karte oder zieh Dateien hierher: eine Tabelle (CSV oder xlsx), eine SVG-Zeichnung oder eine YAML-Karte."
  makeCopy: Kopie machen
  edit: '{card} bearbeiten'
  leftOut: "Diese Karte wird nicht gedruckt, weil die Druckeinstellungen in deck.yaml sie auslassen."
  settings: Einstellungen
  title: Titel
  size: Kartengröße
  sizeIs: '{width} × {height} mm'
  otherSize: Andere Größe
  width: Breite, mm
  height: Höhe, mm
  numberFrom: Gib eine Zahl von {least} bis {most} ein.
  needsWords: "Dieses Feld darf nicht leer sein."
  cardLanguage: Sprache der Karten und Regeln
  addFiles: Dateien hinzufügen
  drop: Dateien hier ablegen, um sie hinzuzufügen
  added: '{count} {count|Datei|Dateien} hinzugefügt'
  add: Hinzufügen
  notForDeck: "{file} lässt sich nicht hinzufügen. In ein Deck passen nur diese Dateitypen: {extensions}."
  zipAtHome: "Eine ZIP-Datei enthält ein ganzes Deck. Öffne sie auf der Startseite."
  notThisGames: '{file} gehört nicht zu diesem Spiel und wurde nicht hinzugefügt.'
  tooLarge: '{file} ist größer als {most} MiB.'
  replaceTitle: '{file} ersetzen?'
  replaceDetail: "Im Deck gibt es schon eine Datei mit diesem Namen. „Rückgängig“ holt die alte zurück."
  replaceYes: Ersetzen

studio-gallery:
  lead: "Tippe auf eine Karte, um sie umzudrehen. Hast du eine verloren? Tippe auf ihr Druckersymbol, um sie neu zu drucken."
  turn: "Umdrehen: {card}"
  print: "Neu drucken: {card}"

editing:
  back: Alle Karten
  gone: Diese Karte ist nicht mehr im Deck
  unreadable: "Diese Datei lässt sich nicht lesen"
  mendByHand: Mach die letzte Änderung rückgängig oder repariere die Datei in einem Texteditor.
  place: '{file}, Zeile {line}'
  oneLanguage: Die Änderung gilt nur für diese Sprache. In den anderen bleibt der bisherige Text.
  notSaved: "Diese Eingabe ist nicht gespeichert."
  stays: Es bleibt bei „{value}“.
