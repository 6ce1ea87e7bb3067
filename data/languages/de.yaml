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
  I did it myself!: Das war ich ganz allein!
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
  Rage: Raserei
  I’m going to explode!: Ich platze gleich!
  Outrage: Entrüstung
  This is too much!: Das geht zu weit!
  Surprise: Überraschung
  Oh!: Oh!
  Puzzlement: Verwunderung
  How can that be?: Wie geht denn das?
  Realisation: Geistesblitz
  Oh, I see!: Ach so!
  Amazement: Staunen
  Wow!: Wow!
  Disbelief: Unglaube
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
  Disdain: Geringschätzung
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
  Refusal: Ablehnung
  Take it away!: Weg damit!
  Repulsion: Widerwille
  What a stink!: Wie das stinkt!
  The creeps: Gänsehaut
  It’s crawling on me!: Da krabbelt was!
  Nausea: Übelkeit
  I feel sick!: Mir wird schlecht!
  Loathing: Abscheu
  Not that song again!: Nicht wieder dieses Lied!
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
  You poor thing!: Du armes Ding!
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
  '34': Ist das etwa Senf?
  '35': Der König kommt mit dem Rad.
  '36': Wir haben die Plätze getauscht.
  '37': In meiner Tasche tickt es.
  '38': Und das soll ein Hund sein?
  '39': Ab Montag wird alles anders.

rhymes:
  '1': |-
    Ein Igel fuhr
    mit seinem Rad
    am Sonntag früh
    ins Hallenbad.
  '2': |-
    Die Kuh macht Muh,
    das Schaf macht Mäh,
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

truth-spellings:
  'true': wahr, ja, an, ein
  'false': falsch, nein, aus

hints:
  didYouMean: meinst du „{word}“?
  use: verwende {words}

sheet:
  number: Blatt {n} von {m}
  fronts: Vorderseiten
  backs: Rückseiten
  scale: mit 100 % drucken
  bar: 50 mm
  duplex: über die lange Kante wenden
  duplex-short: über die kurze Kante wenden
  fold: einseitig (falten, kleben, schneiden)
  single: einseitig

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
  glue: Teil {tile}. Teil {next} hier bis zur Punktlinie aufkleben.

counts:
  pieces: '{count} {count|Teil|Teile}'
  sheets: '{count} {count|Blatt|Blatt}'

assembly:
  cut: '**Schneiden**'
  fold: Am Lineal **rillen** und **falten**, Druck nach außen
  glue: Lasche hinter die Kante mit demselben Buchstaben **kleben**

booklet:
  rulebook: Spielregel
  playerAid: Spielhilfe
  houseRule: Hausregel
  houseRuleKey: Solche Hinweise füllen Lücken der Originalregeln. Ändert sie, wie ihr mögt.
  page: Seite {n} von {m}

start-here:
  title: So geht’s los
  print: Drucke diese Dateien
  make: Dann der Reihe nach
  need: Du brauchst **{card} {card|Blatt|Blatt} Karton (160 g)** und **{plain} Blatt Normalpapier** ({paper}), Schere, Lineal und Kleber.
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
  lineUp: Drucke erst ein Kartenblatt und halte es gegen das Licht. Sind die Rückseiten versetzt, erstelle das Spiel neu mit Karten zum **Falten und Kleben:** Die passen immer.
  fold: Falte jedes Kartenblatt an der Strichlinie, Druck nach außen. Klebe es ganzflächig zu und lass es vor dem Schneiden unter einem Buch trocknen.
  unfolded: Falte die Blätter nicht, bevor der Plotter sie schneidet. Klebe danach jede Vorderseite auf die Rückseite, die gegenüber lag.
  single: Auf jede Vorderseite folgt ihre Rückseite. Halte die Paare beim Schneiden zusammen, dann stecke sie in Hüllen oder verklebe sie.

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
  cut: Schneide die **Box** aus und zwischen den Laschen ein. Rille und falte alle Strichlinien.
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
    **Zeig die Auftakt-Geste der Person links von dir.**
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
  figure: Schneide jede **Figur** aus. Klebe hinten eine Büroklammer so an, dass das **Ende mit zwei Bögen** am Bildende übersteht. Falten und zukleben.
  clip: Stecke sie an **einen Rand des Spielplans**, gedreht, wie es passt. Steht schon eine Figur auf deinem Haus, **stecke deine daran**.
  holes: 'Schneide **Maske** und Augen aus: Vorstechen ist Erwachsenensache. Schneide um die **Nase**, aber nicht an der Strichlinie.'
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
  players: Für {least} bis {most} Personen.
  pieces-heading: Das Material
  piece-emotions: '**{count} {count|Gefühlskarte|Gefühlskarten}** mit Gesicht zum Nachmachen'
  piece-actions: '**3 Minispiele und 2 Joker,** hinten wie die Gefühle'
  piece-phrases: '**{count} {count|Satzkarte|Satzkarten}** für jede Laune, teils zum Singen'
  piece-coolness: '**Die Karte {coolness}/{silliness}** für den Auftakt'
  piece-sets: '**{most} Sets:** je eine Figur und Chips von 1 bis {most}'
  piece-board: '**Der Spielplan** mit Sockel'
  piece-mask: '**Die Maske** und die schwarze **Marke 13**'
  piece-ribbon: '**Der Orden,** der von Sieg zu Sieg wandert'
  levels-heading: Wählt eine Stufe
  novice-rule: 'Alle gehen den **grünen Weg.** Aufgaben mit Stern, Buchstabe und 13 gelten nicht: Das sind normale Häuser. Einziges Minispiel ist Klatsch. Nehmt die zwei anderen und beide Joker heraus.'
  novice-pages: '**Ihr braucht nur Seite 1 bis {last}.**'
  enthusiast-rule: '**Beide Wege** sind offen, mit allen Aufgaben, Minispielen, Jokern und Sonderhäusern.'
  enthusiast-unprinted: Die Teile dafür fehlen in diesem Neulings-Set.
  enthusiast-house: Alle wählen ihren Weg selbst.
  setup-heading: Vorbereitung
  setup-gadgets: '**Legt die Handys weg,** außer eines zählt die Punkte.'
  setup-board: '**Stellt den Spielplan** gut sichtbar auf. Ein grüner und ein roter Weg führen je vom START zum Ziel, der Turmspitze.'
  setup-sets: '**Nehmt je eine Figur** und so viele ihrer Chips, wie ihr Personen seid: zu fünft 1 bis 5.'
  setup-deal: '**Mischt die Gefühle** mit den Minispielen und Jokern eurer Stufe und teilt **je {hand} Karten** aus. Legt Sätze und Maske bereit.'
  setup-end: Ihr stimmt später über Plätze in einer Kartenreihe ab. **Legt jetzt fest, welches Ende** die Nummer 1 ist.
  setup-trial: Zum ersten Mal? Spielt erst **eine Proberunde** als Neulinge.
  setup-house: START zählt als {start}, die Häuser als 1 bis {houses}, das Ziel als {tower}.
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
  flow-draw: '**Ziehen.** Alle haben {hand} Karten. Wer neben dem Star sitzt, zieht blind eine aus seiner Hand. Nur der Star sieht sie an.'
  flow-ask: Minispiel?
  flow-yes: ja
  flow-no: nein
  flow-mini: '**Spielt es,** wie die Karte sagt. Der Star erhält immer 1 Punkt, die Runde endet.'
  flow-act: '**Vorspielen.** Der Star zeigt das Gefühl mit Stimme, Gesicht und Körper: auf Grün mit einer Satzkarte, auf Rot in Kauderwelsch. Zeigt sein Haus eine Aufgabe, erfüllt er sie dabei. Applaus!'
  flow-add: '**Dazulegen.** Der Star legt die Karte verdeckt ab. Alle anderen legen verdeckt ihre Karte dazu, die am besten passt. Der Star mischt und deckt sie einzeln in einer Reihe auf, ohne eine Miene zu verziehen.'
  flow-vote: '**Abstimmen.** Alle außer dem Star zeigen zugleich einen Chip: den Platz der Karte, die sie für die echte halten. Stimmt nie für die eigene Karte!'
  flow-score: '**Werten,** vom Star aus im Uhrzeigersinn. Der Star erhält 1 Punkt je richtige Stimme, die anderen 1 fürs richtige Raten und 1 je Stimme für ihre Karte. Zieht ein Haus pro Punkt vor. Steht dort eine Figur, steckt eure daran.'
  flow-refill: '**Nachziehen** auf {hand} Karten (gespielte dürft ihr wieder einmischen). Wer links vom Star sitzt, wird Star.'
  aside-babble: '**Kauderwelsch** erfindet ihr selbst. Es darf wie eine echte Sprache klingen.'
  aside-mini: '**Ein Minispiel** liegt in der Reihe? Spielt es vor dem Abstimmen.'
  winning-heading: Wer gewinnt?
  winning-rule: '**Wer zuerst das Ziel erreicht,** gewinnt und trägt den Orden bis zum nächsten Spiel. Übrige Punkte schaden nicht.'
  winning-host: Was die Regeln offenlassen, entscheidet, wer eingeladen hat.
  winning-house: Kämen mehrere in einer Runde an, gewinnt, wer in Schritt 5 zuerst wertet. Alle ziehen trotzdem, höchstens bis ins Ziel.
  example-heading: Beispiel einer Wertung
  example-intro: '**{lead}** ist der Star und spielt **{emotion}.** Die anderen legen je eine Karte dazu und stimmen ab. Unter jeder Karte: ihre Chips, wem sie gehört und die Punkte.'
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
  mode-closed-mouth: Nenne das Gefühl einmal, mit geschlossenen Zähnen. Ohne Gesten und Mimik.
  mode-drum-shop: Betone jedes Wort falsch.
  mode-walking: Geh dabei umher.
  mode-shuffling: Misch dabei den Stapel.
  mode-tapping: Klopf dabei auf den Tisch.
  mode-touching: Berühre dabei jemanden.
  mode-mask: Setz erst die Maske auf und sieh dann dein Gefühl an.
  modes-house: Die fünf rechts haben im Original keine Stufe und gelten als normal. Auch ihre Verteilung auf die Häuser ist von uns.
  starred-heading: 'Für Profis: Aufgaben mit Stern'
  mode-card-house: 'Bau beim Vorspielen ein Kartenhaus. Ein einfaches reicht: zwei Paare aneinanderlehnen, eine Karte quer darüber, ein drittes Paar obendrauf.'
  mode-crazy-hands: 'Ein Auftritt zu zweit. Jemand, der das Gefühl nicht kennt, spricht mit den Händen auf dem Rücken: auf Grün einen Satz, auf Rot Kauderwelsch. Du stehst dahinter, und deine Arme machen die Gesten.'
  mode-kaleidoscope: 'Wirf deine Minispiele ab, behalte so viele Karten, wie ihr Personen seid (ein Joker bleibt), und leg den Rest in den Stapel. Wer neben dir sitzt, zieht eine deiner Karten: Merk sie dir. Spiel **alle anderen** vor, misch dann und leg alle aus, auch die gezogene. Niemand legt etwas dazu: Gesucht ist die Karte, die du **nicht** gespielt hast.'
  kaleidoscope-house: Wer richtig rät, erhält 1 Punkt, und der Star auch.
  actions-heading: Minispiele und Joker
  actions-intro: Wer ein Minispiel verliert, trägt die Klammer seiner Figur im Haar. Ein Joker wird ausgelegt und gewertet wie jede andere Karte.
  action-clap: Alle klatschen auf die Karte. Die letzte Hand verliert.
  action-gesture: Zeig die Auftakt-Geste der Person links von dir, sonst verlierst du.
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
  thirteen-shared: Beide Wege haben eine 13 und teilen sich die Marke.
  thirteen-votes: Hast du sie, zählt **ab der nächsten Runde** jede Stimme für deine Karte −1 statt +1, ob du Star bist oder nicht. Ebenso jede richtige Stimme in deinem Kaleidoskop. Richtiges Raten und Minispiele bringen dir weiter +1.
  thirteen-freed: '**Unter 13 zu fallen befreit nicht.** Die Marke wird frei, sobald dein Zug hinter der 13 endet, auf der du sie nahmst. Wer später in der Runde auf 13 landet, kann sie nehmen; wer dort schon stand, nicht.'
  teams-heading: Paare und Teams
  teams-rule: Ihr seid mehr als {most}? Bildet Paare oder Teams mit je einer Figur. Dann gilt immer **Wilde Hände,** aber beide kennen das Gefühl.
  long-heading: Das lange Spiel
  long-rule: 'Steig von deinem START über den Turm und den anderen Weg hinab, von Haus {houses} bis Haus 1. Sein START ist dein Ziel. So läuft, wer auf Grün beginnt:'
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
  intelligence-heading: Emotionale Intelligenz
  intelligence-intro: 'Mayer und Salovey beschrieben sie 1990. Dazu gehört fünferlei:'
  intelligence-know: eigene Gefühle kennen
  intelligence-manage: mit ihnen umgehen
  intelligence-motivate: sich selbst motivieren
  intelligence-empathise: mit anderen fühlen
  intelligence-relate: Beziehungen pflegen
  calling-heading: So weckst du ein Gefühl
  calling-remember: '**Erinnere dich,** wann du es hattest.'
  calling-imagine: '**Stell dir** eine passende Szene vor.'
  calling-copy: '**Mach das Gesicht** der Karte nach.'
  calling-exclaim: '**Dazu der Ausruf,** und los!'
  credit: Dieses Spiel folgt den Regeln des russischen Partyspiels «Эмоциональный интеллект». shapedeck steht in keiner Verbindung zu dessen Autoren oder Verlag; Bilder und Texte sind eigene.
  aid-draw: 'Jemand daneben **zieht** eine Karte des Stars. Minispiel? Spielt es: 1 Punkt für den Star, die Runde endet.'
  aid-act-novice: Der Star **spielt vor,** mit Satzkarte und Aufgabe.
  aid-act-enthusiast: 'Der Star **spielt vor,** mit Aufgabe: auf Grün ein Satz, auf Rot Kauderwelsch.'
  aid-add: Alle **legen** eine Karte dazu. Mischen, in Reihe aufdecken.
  aid-vote: Alle außer dem Star **stimmen ab,** nie für sich.
  aid-score: '**Werten und ziehen,** ab dem Star reihum.'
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
  aid-thirteen: 'Nimm die Marke, falls frei: Stimmen für dich zählen −1 bis nach der 13.'
  make-the-board: '**Klebe Spielplan und Sockel zusammen,** wie es die Anleitung zum Sockel zeigt. Schneide volle Linien, falte gestrichelte über ein Lineal.'
  make-the-props: '**Bastle Figuren, Maske und Orden.** Dazu brauchst du Büroklammern ({most} für die Figuren, 2 für den Sockel), Klebeband, Locher und Schnur.'
  make-the-box: '**Bastle die Box** für Karten, Chips und Figuren.'
  make-play-novice: '**Lies Seite 1 bis {last} der Spielregel,** leg die Spielhilfe bereit, und los geht’s.'
  make-play-enthusiast: '**Lies Seite 1 bis {last} der Spielregel** fürs erste Spiel als Neulinge. Der Rest hat Zeit.'

tray:
  part: Sockel und Stützen
  title: Den Spielplan aufstellen
  note: Du brauchst Karton (160 g), Schere, Kleber, Lineal, einen leeren Kuli und zwei Büroklammern. Soll der Plan liegen, reicht Schritt 1.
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

mode-names:
  squats: Kniebeugen
  singing: Singen
  paper-plane: Papierflieger
  closed-mouth: Mund zu
  drum-shop: Trommelladen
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
  clap: Klatsch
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

box-steps:
  walls: Schneide alle vier Teile aus und falte alle Strichlinien vor. Leg die **Lade** auf den Druck, Wände hoch. Klebe **A** und **B** innen an die langen Wände.
  linings: Gib Kleber auf die leere Seite der vier Laschen, falte sie **in die Lade** und drücke sie an die Wände.
  lid: Falte den **Deckel** mittig und verklebe ihn bis auf die schraffierten Ohren. Unter einem Buch trocknen, Daumenfenster ausschneiden, Ohren abknicken.
  gate: 'Klebe die **Blende** doppelt. Halte **eine Karte** unter den Deckel, die Blende dagegen, und klebe ihre Enden auf die Ohren. Karte heraus: Das ist der Schlitz.'
  case: Schließe die **Hülle** mit **C** zur Röhre. Klappe **D**, **E** und **F** ein und klebe das Ende darauf. Von innen mit dem Lineal andrücken.
  load: 'Gemischte Karten einlegen: Bild oben, **Fingerabdruck zur Öffnung**. Deckel lose darauf, sein Ende in den Spalt, die Blende vor die Karten.'
  draw: Stell die Lade aufs geschlossene Ende der Hülle, die Blende hängt frei. Festhalten und **die oberste Karte** am Fingerabdruck **herausschieben**.
  store: Leg nach dem Spiel die **Tippkarten** auf den Deckel und schieb die Lade in die Hülle, **Blende voran**.

shapes-sheet:
  perception: Zählt am Ende beide Stapel. Ein Bild bringt {picture} Punkte, eine Tippkarte {choice}.
  sum: Bilder × 2 + Tippkarten
  race: Mal für jedes gewonnene Bild einen Stern aus. Wer zuerst {cards} hat, gewinnt.
  shortRace: Mal für jedes gewonnene Bild einen Stern aus. Ist die Box leer, gewinnt, wer die meisten hat.

shapes-rulebook:
  tagline: Schau, zähl, patsch!
  intro: 'Jedes Bild besteht aus Dreiecken, Kreisen und Quadraten in drei Farben: {colours}. Wovon gibt es am meisten? Was fehlt ganz? Patsch zuerst auf die richtige Karte, dann dreh das Bild um und sieh nach.'
  intro-mono: 'Jedes Bild besteht aus Dreiecken, Kreisen und Quadraten in drei Mustern: {colours}. Wovon gibt es am meisten? Was fehlt ganz? Patsch zuerst auf die richtige Karte, dann dreh das Bild um und sieh nach.'
  fills-mono: '**Ein Muster steht für eine Farbe.** Wo hier Farbe steht, achtet aufs Muster.'
  fills-patterns: '**Jede Farbe hat ihr Muster.** So klappt es auch, ohne Farben zu unterscheiden.'
  contents: '**Vier Spiele ab {age} Jahren,** mit {count} {count|Bildkarte|Bildkarten}, 15 Tippkarten und Box.'
  contents-three: '**Drei Spiele ab {age} Jahren,** mit {count} {count|Bildkarte|Bildkarten}, 15 Tippkarten und Box.'
  players: Für {least} bis {most} Personen.
  card-heading: Eine Bildkarte
  front: '**Vorn.** Der Fingerabdruck gehört nicht zum Bild.'
  back: '**Hinten.** Alle Lösungen.'
  covered: Eine teils verdeckte Form zählt als ganze.
  key-points: '**Punkte** für jede Form und jede Farbe. Je häufiger, desto mehr Punkte.'
  key-missing: '**Fehlt,** links: Diese Form gibt es im Bild nicht in dieser Farbe.'
  key-unique: '**Nur einmal,** rechts: Diese kommt genau einmal vor.'
  key-category: '**Kategorie:** die kleine Zeichnung in der Mitte und im Hintergrund.'
  round-heading: So läuft jede Runde
  setup: 'Mischt die Bildkarten und legt sie in die Box: Bild nach oben, Fingerabdruck zum Fenster. Wählt eines der vier Spiele und legt seine Tippkarten für alle erreichbar aus. Eine Person zieht die Bilder und spielt auch mit: die älteste, eine beliebige oder alle reihum. Gewonnene Karten legt ihr verdeckt ab.'
  round-1: '**Schiebt eine Karte** aus der Box und legt sie mit dem Bild nach oben hin.'
  round-2: Alle **patschen** zugleich **auf eine Tippkarte** und lassen die Hand liegen. Bei zwei Händen zählt **die untere,** die obere geht leer aus.
  round-3: '**Dreht das Bild um.** Die Rückseite zeigt, wer recht hat.'
  quick-heading: Drei schnelle Spiele
  quick-intro: Nehmt nur die 9 Tippkarten mit einer Form in einer Farbe. In jeder Runde ist genau eine richtig.
  category-title: Kategorie
  category-rule: Dreht die 9 Karten auf die Seite mit der Zeichnung. Patscht auf die Gruppe, zu der das Bild gehört.
  category-few: Dreht die 9 Karten um. Nehmt die {count} mit Zeichnung und legt den Rest weg. Patscht auf die Gruppe, zu der das Bild gehört.
  category-one: Hier gehören alle Bilder zur selben Gruppe. Lasst dieses Spiel also aus.
  category-example: Hier ist es die Gruppe **{answer}.**
  missing-title: Was fehlt?
  missing-rule: Acht der neun stecken irgendwo im Bild. Patscht auf die, die fehlt.
  missing-example: In diesem Bild fehlt ein **{answer}.**
  unique-title: Einmalig
  unique-rule: Eine Form in einer Farbe kommt genau einmal vor. Patscht darauf! Die Größe ist egal.
  unique-example: Hier ist nur ein **{answer}**{where}.
  winning-heading: Wer gewinnt?
  quick-right: Wer die richtige Karte hat, bekommt die Bildkarte.
  quick-nobody: Hat sie niemand, gewinnt niemand die Runde. Alle Tippkarten kommen immer zurück auf den Tisch.
  quick-win: Wer zuerst **{cards} Bildkarten** hat, gewinnt.
  quick-most: Spielt, bis die Box leer ist. Wer **die meisten Bildkarten** hat, gewinnt.
  quick-house: Ein Bild, das niemand gewinnt, kommt beiseite. Ist die Box leer, gewinnt, wer die meisten Karten hat, bei Gleichstand gemeinsam.
  perception-title: 'Das große Spiel: Scharfblick'
  perception-rule: 'Legt **alle 15 Tippkarten** aus. Jede zeigt zwei Dinge: Farbe und Form, zwei Formen oder zwei Farben. Patscht auf die Karte, deren zwei Dinge im Bild am häufigsten sind. Zum Zählen bleibt keine Zeit: Traut euren Augen!'
  points-heading: Woher die Punkte kommen
  points-rule: Bei Formen wie Farben zählt, **wie viele** es sind, egal ob groß oder klein. Die Rückseite zeigt die Punkte. Deine Tippkarte bringt die Summe ihrer zwei Dinge.
  points-house: Von häufig bis selten bringen Formen **{shapes}** und Farben **{colours}.**
  rank-most: häufig
  rank-next: mittel
  rank-least: selten
  takes-heading: Wer bekommt was?
  takes-first: '**Die höchste Summe** bekommt die Bildkarte.'
  takes-second: '**Platz zwei** behält die eigene Tippkarte. Sie ist ab jetzt aus dem Spiel.'
  takes-rest: Alle anderen Tippkarten kommen zurück.
  player-1: Mia
  player-2: Paul
  player-3: Emma
  outcome-first: '**Bekommt das Bild.**'
  outcome-box: '**Zieht ein Bild aus der Box.**'
  outcome-second: '**Behält die Karte.**'
  outcome-back: Legt sie zurück.
  ties-heading: Gleichstand und Spiel zu zweit
  tie-first: '**Mehrere auf Platz eins:** Alle bekommen eine Bildkarte, eine Person die vom Tisch, die anderen eine aus der Box.'
  tie-second: '**Mehrere auf Platz zwei:** Niemand behält eine Karte.'
  two-players: '**Zu zweit** geht die Tippkarte von Platz zwei aus dem Spiel, aber niemand bekommt sie.'
  tie-short: Reicht die Box bei Gleichstand nicht, wird die Karte trotzdem gutgeschrieben.
  tie-next: Platz zwei ist die nächstkleinere Summe, auch bei mehreren Ersten. Sind alle gleich, entfällt er.
  end-heading: Spielende und Wertung
  end-rule: Das Spiel endet, wenn nur noch **{last} Tippkarten** auf dem Tisch liegen.
  end-score: Jede Bildkarte bringt **{picture} Punkte,** jede behaltene Tippkarte **{choice}.** Wer die meisten hat, gewinnt.
  end-tie: Bei Gleichstand gewinnt, wer mehr Karten hat. Sind es gleich viele, siegt ihr gemeinsam.
  end-house: Das Spiel endet auch, wenn die Box leer ist.
  end-short: Ab {players} Personen ist Platz zwei oft geteilt, und das Spiel zieht sich. Legt nur etwa **{cards} Bildkarten** in die Box.
  more-heading: Noch mehr Ideen
  young-title: Für die Kleinen
  young-tip: Beginnt mit „Kategorie“ und benennt die Formen gemeinsam. Nehmt nur die einfachsten Bilder.
  young-tip-one: Beginnt mit „Einmalig“ und benennt die Formen gemeinsam. Nehmt nur die einfachsten Bilder.
  remix-title: Alles auswendig?
  remix-tip: 'Das shapedeck-Studio färbt die Karten um: gleiche Bilder, andere Farben, andere Lösungen.'
  own-title: Selbst malen
  own-tip: Malt im Studio ein Bild, und es berechnet die Rückseite.
  credit: Dieses Spiel folgt den Regeln von Tvarohrátky von Andrey Kolupaev (Granna, 2019). shapedeck steht in keiner Verbindung zu Autor oder Verlag; Bilder und Texte sind eigene.
  make-the-box: '**Bastle die Box,** wie es ihre Anleitung zeigt. Schneide volle Linien, falte gestrichelte über ein Lineal.'
  make-fill: '**Mische die Bildkarten und lege sie hinein:** Bild nach oben, Fingerabdruck zum Fenster. Die Tippkarten haben auf dem Deckel Platz.'
  make-play: '**Lies die ersten zwei Seiten der Spielregel,** und das erste Spiel kann beginnen.'

game-names:
  perception: Scharfblick
  missing: Was fehlt?
  unique: Einmalig
  category: Kategorie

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

column-spellings:
  card: Karte, Karten-ID, Kartennummer, Bildkarte
  category: Kategorie, Gruppe, Thema
  name: Name, Kartenname, Titel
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
