# What is left out here is said in English. docs/languages.md explains the form.

language:
  name: Français
  and: et
  or: ou

names:
  Shapes: Formes
  Emotions: Émotions
  Mammals: Mammifères
  Professions: Métiers
  Vehicles: Véhicules
  Birds: Oiseaux
  Insects: Insectes
  Buildings: Bâtiments
  Furniture: Meubles
  Dishes: Vaisselle
  Plants: Plantes
  Duck: Canard
  Flamingo: Flamant rose
  Owl: Hibou
  Peacock: Paon
  Penguin: Manchot
  Rooster: Coq
  Castle: Château
  Church: Église
  Factory: Usine
  House: Maison
  Lighthouse: Phare
  Windmill: Moulin
  Cooking pot: Marmite
  Cup: Tasse
  Frying pan: Poêle
  Jug: Pichet
  Plate: Assiette
  Teapot: Théière
  Bed: Lit
  Chair: Chaise
  Chest of drawers: Commode
  Sofa: Canapé
  Table: Table
  Wardrobe: Armoire
  Ant: Fourmi
  Bee: Abeille
  Butterfly: Papillon
  Caterpillar: Chenille
  Dragonfly: Libellule
  Ladybird: Coccinelle
  Cat: Chat
  Dog: Chien
  Elephant: Éléphant
  Giraffe: Girafe
  Lion: Lion
  Rabbit: Lapin
  Apple tree: Pommier
  Cactus: Cactus
  Fir tree: Sapin
  Palm tree: Palmier
  Sunflower: Tournesol
  Tulip: Tulipe
  Astronaut: Astronaute
  Clown: Clown
  Cook: Cuisinier
  Doctor: Médecin
  Firefighter: Pompier
  Painter: Peintre
  Helicopter: Hélicoptère
  Lorry: Camion
  Rocket: Fusée
  Sailboat: Voilier
  Tractor: Tracteur
  Train: Train
  Shapes Junior: Formes Junior
  Farm: Ferme
  Sea: Mer
  Toys: Jouets
  Pig: Cochon
  Cow: Vache
  Sheep: Mouton
  Horse: Cheval
  Goat: Chèvre
  Hen: Poule
  Chick: Poussin
  Barn: Grange
  Scarecrow: Épouvantail
  Carrot: Carotte
  Wheelbarrow: Brouette
  Farmer: Fermier
  Whale: Baleine
  Octopus: Pieuvre
  Jellyfish: Méduse
  Turtle: Tortue
  Submarine: Sous-marin
  Crab: Crabe
  Fish: Poisson
  Starfish: Étoile de mer
  Shark: Requin
  Seahorse: Hippocampe
  Mermaid: Sirène
  Ship: Bateau
  Teddy bear: Nounours
  Doll: Poupée
  Robot: Robot
  Blocks: Cubes
  Kite: Cerf-volant
  Drum: Tambour
  Spinning top: Toupie
  Jack-in-the-box: Diable en boîte
  Balloons: Ballons
  Toy car: Petite voiture
  Scooter: Trottinette
  Stacking rings: Anneaux à empiler
  Contentment: Satisfaction
  That’s nice.: C’est agréable.
  Serenity: Sérénité
  All is well.: Tout va bien.
  Pleasure: Plaisir
  Mmm, lovely!: "Mmm, quel délice\_!"
  Joy: Joie
  Hooray!: "Youpi\_!"
  Amusement: Amusement
  Ha, ha, ha!: "Ha, ha, ha\_!"
  Pride: Fierté
  I did it myself!: "C’est moi qui l’ai fait\_!"
  Delight: Enthousiasme
  This is brilliant!: "C’est génial\_!"
  Triumph: Triomphe
  We won!: "On a gagné\_!"
  Happiness: Bonheur
  Best day ever!: "Que la vie est belle\_!"
  Irritation: Agacement
  Stop that!: "Arrête un peu\_!"
  Annoyance: Contrariété
  Oh, bother!: "Oh, zut\_!"
  Grumpiness: Mauvaise humeur
  Leave me alone.: Fiche-moi la paix.
  Anger: Colère
  How dare you!: "Comment oses-tu\_?"
  Indignation: Indignation
  That’s not fair!: "C’est pas juste\_!"
  Frustration: Frustration
  Grrr!: "Grrr\_!"
  Fury: Fureur
  That does it!: "Ça va barder\_!"
  Rage: Rage
  I’m going to explode!: "Je vais exploser\_!"
  Outrage: Révolte
  This is too much!: "Trop, c’est trop\_!"
  Surprise: Surprise
  Oh!: "Oh\_!"
  Puzzlement: Perplexité
  How can that be?: "Comment ça se fait\_?"
  Realisation: Déclic
  Oh, I see!: "Ah, j’ai compris\_!"
  Amazement: Étonnement
  Wow!: "Waouh\_!"
  Disbelief: Incrédulité
  No way!: "Pas possible\_!"
  Wonder: Émerveillement
  Just look at that!: "Comme c’est beau\_!"
  Astonishment: Stupéfaction
  Well, I never!: "Ça alors\_!"
  Shock: Choc
  What?!: "Quoi\_?!"
  Bewilderment: Ahurissement
  I’m speechless!: "J’en reste sans voix\_!"
  Disappointment: Déception
  What a pity…: Quel dommage…
  Melancholy: Mélancolie
  Ah, well…: C’est la vie…
  Regret: Regret
  If only I hadn’t…: Si j’avais su…
  Sadness: Tristesse
  I feel like crying.: J’ai envie de pleurer.
  Loneliness: Solitude
  Nobody came…: Personne n’est venu…
  Homesickness: Mal du pays
  I want to go home.: Je veux rentrer chez moi.
  Grief: Chagrin
  Boo-hoo!: "Ouin\_!"
  Despair: Désespoir
  All is lost!: "Tout est perdu\_!"
  Heartbreak: Cœur brisé
  It hurts so much!: "Ça fait si mal\_!"
  Worry: Inquiétude
  What if it goes wrong?: "Et si ça ratait\_?"
  Nervousness: Trac
  Is it my turn?: "C’est à moi\_?"
  Wariness: Méfiance
  Careful, now…: Doucement…
  Fear: Peur
  Don’t come closer!: "N’approche pas\_!"
  Anxiety: Angoisse
  Something’s wrong.: Quelque chose ne va pas.
  Fright: Sursaut
  Eek! Who’s there?: "Ah\_! Qui est là\_?"
  Terror: Terreur
  Help!: "Au secours\_!"
  Panic: Panique
  Run for it!: "Sauve qui peut\_!"
  Dread: Épouvante
  I c-can’t look!: "J-je ferme les yeux\_!"
  Scepticism: Scepticisme
  Oh, really?: "Ah oui, vraiment\_?"
  Smugness: Frime
  I told you so.: Je l’avais bien dit.
  Condescension: Supériorité
  Nice try.: Bien essayé.
  Disdain: Dédain
  Big deal!: "Et alors\_?"
  Mockery: Moquerie
  Is that your best?: "Tu n’as pas mieux\_?"
  Haughtiness: Orgueil
  Hmph!: "Peuh\_!"
  Contempt: Mépris
  How pathetic!: "C’est minable\_!"
  Arrogance: Arrogance
  You’re no match for me!: "Tu ne fais pas le poids\_!"
  Scorn: Sarcasme
  Don’t make me laugh!: "Laisse-moi rire\_!"
  Distaste: Réticence
  I don’t like that.: Je n’aime pas ça.
  Squeamishness: Chichis
  Ew, it’s sticky!: "Beurk, ça colle\_!"
  Pickiness: Fine bouche
  I’m not eating that.: Je ne mange pas ça.
  Disgust: Dégoût
  Yuck!: "Pouah\_!"
  Refusal: Refus
  Take it away!: "Enlève-moi ça\_!"
  Repulsion: Écœurement
  What a stink!: "Ça empeste\_!"
  The creeps: Chair de poule
  It’s crawling on me!: "Ça me grimpe dessus\_!"
  Nausea: Nausée
  I feel sick!: "J’ai mal au cœur\_!"
  Loathing: Ras-le-bol
  Not that song again!: "Encore cette chanson\_!"
  Friendliness: Amitié
  Let’s be friends!: "Soyons amis\_!"
  Trust: Confiance
  I can count on you.: Je compte sur toi.
  Gratitude: Gratitude
  Thank you so much!: "Merci mille fois\_!"
  Admiration: Admiration
  You’re my hero!: "Tu es mon idole\_!"
  Curiosity: Curiosité
  What’s in there?: "Il y a quoi dedans\_?"
  Anticipation: Attente
  This will be good!: "Ça va être bien\_!"
  Determination: Détermination
  I can do this!: "Je vais y arriver\_!"
  Eagerness: Impatience
  I can’t wait!: "J’ai trop hâte\_!"
  Love: Amour
  I love you!: "Je t’aime\_!"
  Mischief: Malice
  Hee, hee, just wait!: "Hi, hi, tu vas voir\_!"
  Relief: Soulagement
  Phew!: "Ouf\_!"
  Nostalgia: Nostalgie
  Those were the days…: C’était le bon temps…
  Hope: Espoir
  Please let it work!: "Pourvu que ça marche\_!"
  Sympathy: Compassion
  You poor thing!: "Oh, pauvre chou\_!"
  Shyness: Timidité
  Um… hello.: Euh… bonjour.
  Embarrassment: Gêne
  Oops!: "Oups\_!"
  Guilt: Culpabilité
  It was me. Sorry.: C’est moi. Pardon.
  Resentment: Rancune
  I’m not playing!: "Je ne joue plus\_!"
  Envy: Jalousie
  Why not me?: "Pourquoi pas moi\_?"
  Boredom: Ennui
  Are we there yet?: "Quand est-ce qu’on arrive\_?"
  Confusion: Confusion
  Now what?: Je m’y perds…
  Suspicion: Soupçon
  Hmm, that’s fishy.: Hum, c’est louche.

phrases:
  '1': Il y a une poule dans le salon.
  '2': Ce soir, on mange des endives.
  '3': Mamie s’est mise à la trompette.
  '4': Le train entre en gare.
  '5': La boulangerie ouvre à sept heures.
  '6': Tu as mis mon pyjama.
  '7': Le voisin a repeint ses volets.
  '8': Il reste une seule crêpe.
  '9': Demain, c’est la rentrée.
  '10': Voilà donc ta nouvelle coiffure.
  '11': Le facteur apporte un gros colis.
  '12': Papa a fait la valise tout seul.
  '13': Nous sommes au sixième étage.
  '14': Le chat dort dans le lavabo.
  '15': C’est moi qui ai la fève.
  '16': Il y a du sable dans mes poches.
  '17': La maîtresse habite en face.
  '18': On prend la prochaine à gauche.
  '19': Ce fromage vient de loin.
  '20': Les cousins restent trois semaines.
  '21': Ma dent commence à bouger.
  '22': Un escargot monte sur la vitre.
  '23': Quelqu’un a déplacé le piano.
  '24': Le spectacle dure quatre heures.
  '25': Tonton a rasé sa moustache.
  '26': Aujourd’hui, on va à la piscine.
  '27': Ce pull est tricoté à la main.
  '28': La clé était sous le paillasson.
  '29': Il a neigé sur le balcon.
  '30': Nous avons le même chapeau.
  '31': La baguette est encore chaude.
  '32': Le perroquet connaît mon prénom.
  '33': On va dormir sous la tente.
  '34': Mes bottes sont pleines d’eau.
  '35': La photo sera dans le journal.
  '36': Le grenier est éclairé.
  '37': Les radis ont bien poussé.
  '38': Il manque une pièce au puzzle.
  '39': Je suis à côté de toi dans le car.

rhymes:
  '1': |-
    Un escargot
    en paletot
    s’en va au bal
    sur un cheval.
  '2': |-
    Trois souris grises
    font leurs valises
    pour voir la mer
    en plein hiver.
  '3': |-
    Mon oncle Arthur
    repeint le mur
    en jaune et bleu,
    même s’il pleut.
  '4': |-
    Une girafe
    signe et paraphe
    un long courrier
    pour son fermier.
  '5': |-
    Sur le trottoir,
    un gros chat noir
    vend des chaussettes
    et des lunettes.
  '6': |-
    Le boulanger
    s’est allongé
    sur un croissant
    en rêvassant.
  '7': |-
    Dans ma baignoire
    nage une poire,
    et sous mon lit
    dort un radis.
  '8': |-
    Un éléphant
    et son enfant
    vont à vélo
    au bord de l’eau.
  '9': |-
    Lundi matin,
    un vieux lapin
    a pris le train
    pour Saint-Quentin.
  '10': |-
    Une grenouille
    sur sa citrouille
    attend le car
    qui vient trop tard.
  '11': |-
    Mon parapluie,
    quand il s’ennuie,
    joue du violon
    dans le salon.
  '12': |-
    Le roi Léon
    et son mouton
    prennent le thé
    depuis l’été.
  '13': |-
    Une baleine
    tricote en laine
    un beau bonnet
    pour un poney.
  '14': |-
    Au petit jour,
    dans notre cour,
    un hérisson
    dit sa leçon.

terminal:
  wrongUsage: '{reason} => voir {help}'
  unknownCommand: "commande inconnue «\_{name}\_» => {hint}"
  unknownFlag: option inconnue {name} => {hint}
  interrupted: Arrêté. Les fichiers inachevés sont abandonnés, et le résultat précédent est intact.

refusal:
  noCommand: indiquez une commande
  extra: "«\_{words}\_» n’était pas attendu"
  noValue: '{flag} demande une valeur'
  notAmong: "{name} vaut {known}, pas «\_{value}\_»"
  tooFew: "il manque quelque chose à «\_{usage}\_»"

build:
  wrote: "Écrit\_: {path}"
  total: "{sheets} en tout, sur {paper}\_: {scale}\_; cartes\_: {layout}."
  totalWithoutCards: "{sheets} en tout, sur {paper}\_: {scale}, recto seul."
  totalWithBooklet: "{sheets} en tout, sur {paper}\_: {scale}\_; règle du jeu\_: {layout}."
  bothSides: recto verso
  cutFiles: Les fichiers de découpe de {count} {count|feuille|feuilles} sont dans {path}, en SVG et en DXF.
  skipped: "Ces cartes sont écartées, car elles contiennent des erreurs\_: {cards}."
  unneeded: "Comme il y a très peu de cartes, cet élément est omis\_: {part}. Pour l’imprimer quand même, utilisez --parts {name}."
  refused: Rien n’a été écrit. Corrigez les erreurs, ou ajoutez --skip-invalid pour imprimer les autres cartes.
  calibrate: "Imprimez-la en recto verso à 100\_%, et regardez-la à la lumière."

diff:
  noBuild: "il n’y a rien à comparer dans «\_{path}\_» => lancez d’abord build, ou donnez son --out"
  damaged: "ce manifeste est abîmé\_: il n’y a rien à comparer => lancez build sans --changed pour en écrire un nouveau"
  foreign: "ce n’est pas un manifeste de shapedeck\_: il n’y a rien à comparer => donnez le --out de votre build, ou déplacez le fichier et relancez build"
  replaced: le dernier manifeste était illisible, et le nouveau ne liste que les fichiers de ce build => refaites les autres éléments avant d’utiliser diff ou --changed
  changedAlone: --changed choisit lui-même les cartes => retirez --only, --difficulty et --category
  added: ajout
  removed: retrait
  skipped: ne figure plus dans le PDF complet, à cause de ses erreurs
  front: recto modifié
  back: verso modifié
  both: recto et verso modifiés
  renamed: nom {from} → {to}
  none: Rien n’a changé depuis le dernier build.
  remade: "{path} a changé\_: réimprimez ce fichier."
  toReprint: build --changed réimprime {count} {count|carte|cartes}.
  nothingToReprint: Il n’y a rien à réimprimer.
  upToDate: Les PDF complets de {path} sont à jour.
  upToDateWithout: Les PDF complets de {path} sont à jour, mais il y manque les cartes qui ont des erreurs.
  sinceLast: "Depuis le dernier build\_:"
  more: et {count} de plus
  reprintWith: "Pour ne réimprimer que {count} {count|carte|cartes}\_: {command}"
  printAgain: "Cela fait {count} cartes\_: réimprimez leurs PDF."
  replacedCards: "Cela remplace la dernière réimpression, qui contenait aussi\_: {cards}."
  reprintBoth: "Si vous ne l’avez pas encore imprimée, imprimez le tout avec\_: {command}"
  printAll: Si vous ne l’avez pas encore imprimée, imprimez les PDF complets.
  followed: "Comme au dernier build\_: {flags}"

one-file:
  instructions: "{part}\_: notice"
  mixedLayouts: "ces cartes ont des mises en page différentes\_: aucun réglage d’imprimante ne convient à toutes => donnez un seul --layout, ou retirez --one-file"
  plain: Imprimez les pages {first} à {last} de {name} sur papier ordinaire.
  card: Imprimez les pages {first} à {last} de {name} sur papier épais.

stale:
  file: '{name} ne correspond plus au paquet => lancez build --changed pour le mettre à jour'
  reprint: "la réimpression {name} ne correspond plus au paquet => ne l’imprimez pas\_; supprimez-la, ou refaites-en une"
  oneFile: '{name} ne correspond plus au paquet ou aux PDF séparés => relancez build avec --one-file, ou supprimez-le'
  sidesApart: les versos de {backs} ne tomberaient pas derrière les rectos de {fronts} => refaites cette face avec les mêmes options que l’autre, et imprimez les deux sur des feuilles neuves

copies:
  tooMany: '{copies} exemplaires font {count} cartes, et un PDF en contient {most} au plus => demandez moins d’exemplaires, et imprimez deux fois'

problems:
  error: erreur
  warning: avertissement
  tally: '{errors} {errors|erreur|erreurs}, {warnings} {warnings|avertissement|avertissements}'
  bug: "shapedeck a eu un problème ({reason}) => merci de le signaler\_; SHAPEDECK_DEBUG=1 affiche les détails"

files:
  noDeck: "il n’y a pas de paquet à «\_{path}\_» => donnez un dossier de cartes, un fichier de carte ou un paquet fourni ({builtIn})"
  notCardFile: ce n’est pas un fichier de carte => enregistrez-le en {extensions}
  secondSettings: ce fichier n’est pas lu, car {used} contient aussi les réglages => ne gardez que l’un des deux
  settingsAsText: ces réglages ne sont pas lus, car le nom du fichier se termine par .txt => renommez-le en deck.yaml
  outside: "«\_{path}\_» est hors du paquet => copiez-le dans le dossier du paquet"
  linkOut: "ce lien mène hors du paquet, vers « {target} », et seules les cartes et les images que le paquet imprime en sont transmises => pour garder son contenu dans le paquet, remplacez le lien par une copie"
  absent: "«\_{path}\_» n’existe pas => vérifiez le nom"
  unreadable: "impossible de lire «\_{path}\_» ({reason}) => vérifiez que c’est un fichier que vous pouvez ouvrir"
  diskFull: "le disque est plein\_: rien n’a changé dans «\_{path}\_» => libérez de la place, ou choisissez un autre disque avec --out"
  readOnly: "impossible d’écrire dans «\_{path}\_»\_: rien n’a changé => autorisez-y l’écriture, ou choisissez un autre dossier avec --out"
  locked: "«\_{path}\_» est verrouillé\_: rien n’a changé => fermez-le dans votre lecteur et réessayez"
  unwritable: "impossible d’écrire «\_{path}\_» ({reason})\_: rien n’a changé => choisissez un autre emplacement avec --out"
  notPutBack: "l’écriture a échoué, et «\_{path}\_» n’a pas pu être remis en état ({reason}) => réessayez\_; l’ancien fichier, s’il existait, est gardé dans «\_{folder}\_»"
  foreign: "«\_{path}\_» n’a pas été écrit par shapedeck => déplacez-le, choisissez un autre --out, ou ajoutez --force pour le remplacer"
  folderInTheWay: "«\_{path}\_» est un dossier => déplacez-le, ou choisissez un autre --out"

new-deck:
  occupied: "«\_{path}\_» contient déjà des fichiers => donnez un dossier nouveau ou vide"
  exists: "«\_{path}\_» existe déjà\_: rien n’a été écrit => donnez un dossier nouveau ou vide"
  started: Paquet créé dans {path}, avec {count} fichiers.
  preview: voir les cartes en les modifiant
  build: écrire les PDF

usage:
  unknownCard: "{deck} n’a pas de carte «\_{card}\_» => {hint}"
  wrongGame: '{what} sert aux paquets {wanted}, et {deck} n’en est pas un => donnez un autre paquet'
  otherGamesKey: "«\_{key}\_» est un réglage d’un autre jeu, sans effet dans {game} => retirez-le"
  nothingChosen: aucune carte de {deck} ne correspond => choisissez d’autres cartes ou éléments
  sameFolder: "deux paquets seraient écrits dans «\_{path}\_» => faites-les un par un, chacun avec son --out"
  calibrateDuplex: la mise en page {layout} est en recto seul, donc toujours alignée => calibrez avec --layout duplex ou duplex-short

export:
  tooManyPixels: "«\_{piece}\_» ferait {width} × {height} pixels, et une image est limitée à {most} millions => passez --dpi {dpi} ou moins, ou choisissez d’autres --parts"
  nothingToDraw: rien de ce qui est choisi ne s’exporte en {format} => choisissez parmi {parts}
  unusedFlag: '{flag} est sans effet sur {format} => retirez cette option'
  address: l’adresse d’un dossier, comme https://example.org/cards/
  images: '{count} {count|image|images}'
  savedObject: Copiez {path} dans Saves/Saved Objects, dans le dossier de Tabletop Simulator.
  local: Ces images ne seront visibles que par vous. Pour jouer à plusieurs, mettez-les en ligne et passez --base-url.
  hosted: Envoyez les images sur {url}
  refused: Rien n’a été écrit. Corrigez les erreurs, ou ajoutez --skip-invalid pour exporter les autres cartes.

image:
  otherFormat: ce n’est pas une image SVG, PNG, JPEG, WebP, GIF ou AVIF => ouvrez-la, puis enregistrez-la ou exportez-la dans un de ces formats
  heic: "cette photo est au format HEIC, qui ne peut pas être lu ici => exportez-la en JPEG\_; un iPhone prend des JPEG si vous choisissez Réglages, Appareil photo, Formats, Le plus compatible"
  tooHeavy: le fichier de l’image dépasse {most} Mio => réduisez l’image, ou enregistrez-la en JPEG
  damaged: l’image est abîmée, ou dans un format rare => ouvrez-la et réenregistrez-la en PNG simple
  tooLarge: "l’image dépasse {most} millions de pixels => réduisez-la\_; 500 pixels de large suffisent"
  blurred: l’icône ne fait que {pixels} pixels de large et sera floue => prenez-en une d’au moins {least}

reading:
  syntax: lecture impossible ({reason}) => vérifiez crochets, virgules, guillemets et retraits, ici et à la ligne du dessus
  unclosed: le signe {mark} de cette ligne n’est jamais refermé => fermez-le, ou mettez tout le texte entre guillemets droits
  hash: '{word} est lu comme un commentaire, car il commence par # => mettez sa valeur entre guillemets droits, comme "{word}"'
  cutText: "« {lost} » est lu comme un commentaire et n’est pas imprimé => mettez tout le texte entre guillemets droits : {quoted} ; si c’est un commentaire, mettez une espace après le #"
  colon: "le deux-points de «\_{text}\_» en fait une clé avec une valeur => mettez tout le texte entre guillemets droits"
  colonInBrackets: une valeur entre crochets ou accolades contient un deux-points => mettez une virgule avant la clé suivante, ou des guillemets droits autour du texte
  leadingMark: un texte ne peut pas commencer ainsi par {mark} => mettez tout le texte entre guillemets d’une autre sorte
  tabs: le retrait de cette ligne est une tabulation => utilisez des espaces
  fence: les ``` d’une conversation ou d’une page web ont aussi été copiés => retirez ces lignes
  slashComment: 'un commentaire ne peut pas commencer par une barre oblique => retirez-le, ou commencez-le par # en YAML'
  notKeys: 'le fichier n’est pas fait de clés et de valeurs => écrivez un "clé: valeur" par ligne'
  emptyValue: "«\_{key}\_» est vide => remplissez cette valeur"
  empty: le fichier est vide => remplissez-le ou supprimez-le
  manyDocuments: le fichier contient plusieurs documents => retirez la ligne "---", ou faites un fichier pour chacun
  repeatedKey: "«\_{key}\_» figure deux fois => retirez-en un"
  unknownAlias: rien n’est marqué &{name} plus haut => marquez ainsi une valeur, ou écrivez-la en entier
  unknownKey: "clé inconnue «\_{key}\_» => {hint}"
  unknownValue: "valeur inconnue «\_{value}\_» pour {key} => {hint}"
  wrongValue: "{key} ne peut pas valoir «\_{value}\_» => donnez {wanted}"
  absent: "il manque «\_{key}\_» => ajoutez cette clé"
  blank: "«\_{key}\_» n’a pas de valeur => donnez-en une (entre guillemets droits si elle commence par #)"
  decimalComma: écrivez les décimales avec un point, comme 12.5
  commaInText: si c’est la fin d’un texte à virgule, mettez ce texte entre guillemets droits
  spaceAfterColon: mettez une espace après le deux-points
  laterVersion: ce fichier est au format {version}, et ce shapedeck lit jusqu’au format {known} => mettez shapedeck à jour

wanted:
  number: un nombre
  whole: un nombre entier
  words: un texte
  oneWord: un seul mot parmi {words}
  truth: true ou false
  list: une liste, entre [ ] ou avec "- " devant chaque élément
  keys: 'des clés et des valeurs, comme "clé: valeur"'
  atLeast: '{bound} ou plus'
  atMost: '{bound} ou moins'
  above: plus de {bound}
  items: exactement {count} éléments
  nonEmpty: quelque chose de non vide
  length: "une longueur de {least} à {most}\_mm\_; elle peut finir par cm, in ou pt"
  size: "{presets}, ou une taille comme {example}, de {least} à {most}\_mm de côté"
  margin: "une longueur de 0 à {most}\_mm, ou quatre pour haut, droite, bas et gauche, comme 5,5,12,5"
  offset: "deux longueurs de 20\_mm au plus, comme 0.5,-1"

limit:
  characters: ce texte dépasse {most} caractères => raccourcissez-le
  fileBytes: "le fichier dépasse {most}\_Mio => divisez-le, ou retirez ce qui ne sert pas au paquet"
  values: une fois développé, le fichier dépasse {most} éléments, ou il renvoie à lui-même => utilisez moins de références
  nesting: il y a ici plus de {most} niveaux imbriqués => défaites quelques groupes
  cards: le paquet dépasse {most} cartes => faites-en plusieurs paquets

truth-spellings:
  'true': vrai, oui
  'false': faux, non

encoding:
  notStated: "le fichier n’est pas enregistré en UTF-8, et le paquet n’indique pas son encodage => enregistrez-le en UTF-8, ou ajoutez à deck.yaml la ligne qui écrit correctement ce mot\_: {choices}"
  choice: "\"encoding: {encoding}\" pour «\_{word}\_»"
  notAsStated: "le fichier n’est pas enregistré en {encoding}, et «\_{word}\_» est donc illisible => enregistrez-le en UTF-8"
  strayByte: "le fichier est un texte Unicode, mais cette ligne contient un octet erroné, dans «\_{word}\_» => retapez ce mot, puis enregistrez le fichier en UTF-8"
  zeros: "le fichier contient des octets nuls\_: ce n’est pas du texte, ou c’est de l’UTF-16 sans indicateur d’ordre des octets => enregistrez-le comme texte en UTF-8"

yaml-editing:
  unsafe: la façon dont ce fichier est écrit empêche de le modifier ici sans risque => modifiez-le dans un éditeur de texte

hints:
  didYouMean: "vouliez-vous dire «\_{word}\_»\_?"
  use: utilisez {words}

language-file:
  badCode: "«\_{code}\_» n’est pas un code de langue => utilisez deux ou trois lettres, comme nl, uk ou pt-br"
  twice: '{other} donne la même langue => retirez un des deux fichiers'
  notSection: "«\_{key}\_» devrait précéder des textes, chacun sur une ligne en retrait => comparez avec un nouveau fichier de translate"
  notText: "«\_{key}\_» n’est pas un seul texte => mettez tout le texte entre guillemets droits doubles"
  unknown: "le texte «\_{key}\_» n’existe pas\_: ceci est ignoré => {hint}"
  runAgain: retirez-le, et relancez translate pour avoir les textes actuels
  brace: "«\_{key}\_» a une accolade qui n’ouvre ou ne ferme aucun champ => écrivez-les comme en anglais\_: {english}"
  strayHole: "«\_{key}\_» n’a pas de champ {hole} => laissez les mots entre accolades comme en anglais\_: {english}"
  lostHole: "«\_{key}\_» a perdu son champ {hole} => remettez-le, comme en anglais\_: {english}"
  halves: "«\_{key}\_» demande autant de flèches que l’anglais => écrivez-le sur ce modèle\_: {english}"
  untranslated: "textes encore en anglais\_: {count} sur {total} => remplacez-les\_; translate ajoute ceux qui manquent"
  left: "{file}\_: textes encore en anglais, {count} sur {total}."
  unknownLanguage: "--lang vaut {known}, pas «\_{code}\_» => pour ajouter une langue à un paquet, lancez\_: shapedeck translate CODE PAQUET"

translate:
  noDeck: "une langue s’ajoute à un de vos paquets => indiquez son dossier, ou créez-en un avec\_: shapedeck init my-deck --from {game}"
  otherFile: ce fichier contient autre chose qu’une langue => déplacez-le, ou nommez-en un autre avec --out
  byHand: impossible d’ajouter les nouveaux textes à ce fichier => mettez chaque section et chaque texte sur sa propre ligne
  wrote: '{count} {count|texte écrit|textes écrits} dans {path}. Remplacez-les, puis lancez build avec --lang {code}.'
  complete: '{path} a déjà tous les textes.'
  intro: Remplacez les textes entre guillemets. Un texte laissé ou supprimé reste tel qu’il était.
  holes: Gardez chaque {hole} tel quel, là où votre phrase le demande. Les **étoiles** marquent le gras.
  plurals: Dans {plural}, donnez les formes de votre langue pour {numbers}.
  spellings: Une section en -spellings liste les mots admis dans les cartes et les tableaux.

preview-words:
  preview: Aperçu en direct
  problems: Problèmes
  noProblems: Aucun problème
  unfinished: Pas encore terminée
  unfinishedCount: '{count} {count|carte n’est pas encore terminée|cartes ne sont pas encore terminées}'
  unfinishedHint: Elle sera imprimée une fois terminée.
  stillNeeds: Ce qui lui manque
  onlyProblems: Seulement les cartes qui ont un problème
  toMend: Cartes à revoir
  balance: Équilibre
  families: Familles
  strength: Force
  categories: Catégories
  combination: combinaison
  counts: Nombre de chaque forme
  front: recto
  back: verso
  backs: Verso de ces cartes
  lastGood: Dernière version correcte
  frozen: Voici la dernière version correcte des cartes. Elles se remettront à jour dès que ce problème sera corrigé.
  justSaved: Tout juste enregistré
  show: Y aller

preview:
  at: L’aperçu de {deck} est sur {address}
  follows: Il se met à jour à chaque enregistrement. Ctrl+C l’arrête.
  builtIn: "Un paquet fourni ne change pas\_: «\_shapedeck init\_» crée le vôtre. Ctrl+C arrête l’aperçu."
  gone: '{path} n’est plus là => remettez-le, ou lancez l’aperçu là où se trouve le paquet'
  noGallery: "le jeu {game} n’a pas d’aperçu => lancez «\_shapedeck build\_» et regardez les PDF"
  unwatched: certains fichiers ne peuvent pas être surveillés ({reason}) => rechargez cette page après avoir enregistré
  fairShare: Ce tableau indique sur combien de cartes chaque combinaison est la réponse. La bande colorée, de {least} à {most}, correspond à un paquet équilibré.

sheet:
  labelled: "{label}\_: {text}"
  number: feuille {n} sur {m}
  fronts: rectos
  backs: versos
  scale: "imprimer à 100\_%"
  bar: "50\_mm"
  duplex: retourner sur le bord long
  duplex-short: retourner sur le bord court
  fold: recto seul (plier, coller, puis découper)
  single: recto seul

printing:
  cannotFit: "une carte de {width} × {height}\_mm ne tient pas sur un papier de {paperWidth} × {paperHeight}\_mm => prenez un papier d’au moins {needWidth}x{needHeight}, réduisez --margin ou --bleed, ou limitez les cartes à {most}\_mm de côté"
  paperTooSmall: "{part}\_: il faut {width} × {height}\_mm entre les marges => prenez un papier plus grand, réduisez --margin, ou écartez cet élément avec --parts"
  noLegend: "{part}\_: les pièces remplissent la feuille, qui n’a donc ni légende ni barre d’échelle => réduisez --margin ou --bleed pour les retrouver"
  noMarks: "{part}\_: les pièces touchent les marges, et certaines coupes n’ont pas de repères => réduisez --margin pour les retrouver"
  marksInMargin: "les repères Silhouette sont à {inset}\_mm du bord du papier, donc dans la marge => utilisez un --margin de {most} ou moins, ou d’autres --marks"

letter-faults:
  missing: "aucune police ne contient {letters} dans «\_{text}\_» => ajoutez au paquet une police TTF ou OTF qui contient ces lettres, avec «\_Ajouter une police\_» dans le studio ou dans deck.yaml, par exemple «\_fonts: [fonts/NotoSans.ttf]\_»"
  emoji: l’émoji {emoji} ne peut pas être imprimé, donc « {text} » est imprimé sans lui => retirez-le ou remplacez-le par des mots
  rightToLeft: "« {text} » est en {script}, et le texte de droite à gauche ne peut pas encore être imprimé => utilisez une écriture qui va de gauche à droite"
  hebrew: écriture hébraïque
  arabic: écriture arabe
  otherScript: écriture de droite à gauche

font-file:
  absent: "le paquet ne contient pas le fichier de police «\_{file}\_» => copiez-le dans le paquet et indiquez son chemin à partir du dossier du paquet"
  unreadable: ce fichier n’est pas une police, ou il est endommagé => téléchargez de nouveau le fichier TTF ou OTF
  tooLarge: cette police dépasse {most} Mio => utilisez une police pour une seule écriture et une seule graisse
  otherFormat: il s’agit d’une police web ou d’une collection de polices => utilisez un fichier TTF ou OTF qui contient une seule police
  noOutlines: les lettres de cette police ne peuvent pas être intégrées à un PDF, comme c’est le cas des polices en couleur et des fichiers OTF variables => utilisez un fichier TTF ou OTF ordinaire

fonts-panel:
  title: Polices pour d’autres écritures
  hint: Les lettres latines et cyrilliques sont déjà incluses. Pour imprimer en grec, en japonais ou dans une autre écriture, ajoutez une police TTF ou OTF qui la contient.
  add: Ajouter une police
  remove: Retirer la police {font}

calibration:
  title: Alignez vos versos
  paperTooSmall: "la page de test demande {side} × {side}\_mm entre les marges => prenez un papier plus grand ou réduisez --margin"
  front: Imprimez les deux pages sur une même feuille, comme vous le ferez pour les cartes. Retournez ensuite la feuille et tenez-la devant une fenêtre ou une lampe.
  offset: '**1. Décalage.** Tenez ce côté face à vous et repérez la croix par transparence. Suivez les lignes qui se croisent en son centre et lisez leurs nombres, à un demi près.'
  rotate: '**2. Rotation.** Cherchez la ligne qui suit le mieux le trait visible par transparence. Sur la plupart des imprimantes, c’est la ligne 0.'
  keep: "**3.** Donnez ces nombres à build, ou notez-les dans deck.yaml\_:"
  corrected: Cette page est déjà décalée de {offset} et tournée de {rotate}. Ajoutez à ces valeurs celles que vous lisez.

tiles:
  number: morceau {n} sur {m}
  glue: Morceau {tile}. Collez ici le morceau {next}, jusqu’aux pointillés.

counts:
  pieces: '{count} {count|pièce|pièces}'
  sheets: '{count} {count|feuille|feuilles}'

score:
  round: Manche {n}
  inRound: "manche {n}\_: {what}"
  atStart: "au début\_: {what}"
  wins: "{player} gagne\_!"
  share: "{players} se partagent la victoire\_!"

impossible:
  after-end: la partie était déjà finie => supprimez cette manche, ou corrigez-en une précédente
  unknown-player: "«\_{player}\_» ne participe pas à cette partie => {hint}"
  named-twice: '{player} figure deux fois => retirez l’un des deux'

log:
  notALog: ce n’est pas un journal de partie => donnez un fichier qui contient "game", "players" et "rounds"
  players: ce jeu se joue de {least} à {most} joueurs, pas à {count} => ajoutez-en ou retirez-en
  oneKind: une manche doit avoir une seule clé parmi {keys} => gardez celle qui a été jouée
  tooLong: le journal dépasse {most} manches => ne mettez qu’une partie par journal

play-page:
  title: Jouer
  noScript: "Cette page a besoin de JavaScript. Si le téléphone n’en montre qu’un aperçu, ouvrez-la dans un navigateur, ou lancez «\_shapedeck play --serve\_»."

play-command:
  paperOnly: le jeu de {deck} ne se joue pas sur un écran => indiquez un paquet d’un autre jeu

play:
  wall: Au tableau
  wallHint: Pour la classe, sur grand écran
  goOn: Reprendre
  cannotGoOn: "Le paquet a changé, donc la dernière partie ne peut pas continuer."
  waitingAsk: "Une partie avec des points n’est pas terminée"
  howManyPlayers: "Combien de joueurs\_?"
  sound: Son
  settings: Réglages
  timeLimit: Temps pour répondre
  noLimit: Sans limite
  seconds: '{seconds} s'
  leave: Quitter la partie
  leaveAsk: "Quitter la partie\_?"
  stay: Continuer à jouer
  example: Voici un exemple.
  progress: Manche {n} sur {count}
  yes: "Oui\_!"
  rightAnswer: la bonne réponse
  yourPick: ton choix
  next: Suivant
  back: Retour
  show: Montrer la réponse
  fullScreen: Plein écran
  teams: Équipes
  howManyTeams: "Combien d’équipes\_?"
  givePoint: "{team}\_: {points}. Donner un point"
  takePoint: "{team}\_: retirer un point"
  finish: Terminer la partie et montrer qui a gagné
  wellDone: "Bravo\_!"
  perfect: "Tu as tout trouvé\_!"
  result: "Bonnes réponses\_: {right} sur {count}"
  missedAgain: Corriger mes erreurs
  more: Jouer encore
  again: Rejouer
  menu: Menu

mascots:
  tiger: Tigre
  frog: Grenouille
  octopus: Pieuvre
  bear: Ours

shapes-play:
  alone: En solo
  aloneHint: Dix images pour un enfant
  together: Ensemble
  togetherHint: Tous à la fois, sur un écran
  colours: Couleurs
  plain: Unies
  withPatterns: Avec motifs
  difficulties: Seulement ces difficultés
  categories: Seulement ces catégories
  pictures: Seulement ces images
  chosen: "Images choisies\_: {count} sur {all}"
  useAll: Tout choisir
  noneChosen: Aucune image ne correspond aux réglages choisis.
  nonePlayable: Ce paquet n’a pas encore d’image jouable.
  skipProof: Passer l’explication
  proofAgain: Revoir l’explication
  inBox: "Images dans la boîte\_: {count}"
  gone: hors jeu
  heldBy: prise par {player}
  ready: On passe à l’image suivante
  keys: "Voici les touches pour se déplacer sur le côté, descendre et prendre une carte\_:"

shapes-questions:
  perception: "Quelle forme et quelle couleur voit-on le plus\_?"
  missing: "Que manque-t-il dans l’image\_?"
  unique: "Que voit-on une seule fois\_?"
  category: "Quelle est sa catégorie\_?"

shapes-proofs:
  perception: La meilleure carte est {choice}, avec {points} {points|point|points}.
  missing: Il n’y a pas de {choice}.
  unique: Il y a un seul {choice}.
  category: '{card} va dans la catégorie {choice}.'
  fewerPoints: La tienne en vaut {points}.
  otherCount: "Tu as choisi «\_{choice}\_», et il y en a {count} dans l’image."
  points: '{points} {points|point|points}'

emotions-play:
  guess: "Quelle émotion\_?"
  guessHint: Dix visages pour un enfant
  act: À toi de jouer
  actHint: On se passe le téléphone
  difficulty: Quelle difficulté ?
  nonePlayable: Ce paquet n’a pas encore d’émotion jouable.
  whichFeeling: Quelle est cette émotion ?
  aFace: Un visage.
  aPhoto: Une photo.
  named: "{feeling}. « {exclamation} »"
  yourPick: Tu as choisi « {feeling} ».
  whoActs: Qui commence ? Regarde ta carte en secret.
  passOn: Fais passer ! Le suivant regarde sa carte en secret.
  hold: Appuie sans lâcher pour voir ta carte
  holdKey: ou maintiens la barre d’espace
  ready: On y va ? Dis la phrase avec cette émotion.
  startActing: "C’est parti\_!"
  whichActed: "À toi\_! Les autres cherchent le bon visage."
  lookAgain: Revoir la carte

emotions-play-difficulties:
  pictures: Avec images
  names: Sans images
  alike: Très proches

score-page:
  title: Compteur de points
  noScript: "Cette page a besoin de JavaScript. Si le téléphone n’en montre qu’un aperçu, ouvrez-la dans un navigateur, ou lancez «\_shapedeck tally --serve\_»."

browser:
  tooOld: "Ce navigateur est trop ancien pour cette page. Mettez-le à jour ou utilisez-en un autre : Chrome ou Edge {chrome}, Safari ou iOS {safari}, Firefox {firefox}, ou une version plus récente."

score-command:
  player: joueur
  oneFile: score prend un seul journal => donnez son fichier, ou les piles après --final
  unscored: le jeu de {deck} ne compte pas de points => indiquez un paquet d’un autre jeu

credit:
  author: Par {author}
  licence: "Licence : {licence}"

deck-zip:
  damaged: ce n’est pas un zip, ou il est abîmé => téléchargez-le ou compressez-le à nouveau
  tooLarge: "le paquet dépasse {most}\_Mio => retirez ce qui n’est pas une carte, ou faites-en deux paquets"
  outside: "le zip contient un fichier «\_{path}\_», qui sortirait du paquet => compressez à nouveau le dossier du paquet"
  locked: ce zip demande un mot de passe => compressez de nouveau le paquet, sans mot de passe
  innerZip: "ce zip en contient un autre, «\_{path}\_» => décompressez-le, et ouvrez celui-là"
  several: ce zip contient {count} paquets => n’en compressez qu’un
  garbled: "le zip ne dit pas quelles lettres forment le nom «\_{path}\_» => renommez ce fichier avec les lettres de a à z, et compressez de nouveau le paquet"
  noDeck: il n’y a pas de paquet dans ce zip => compressez un seul dossier, contenant deck.yaml ou un dossier cards

share:
  onlyPreview: Ce fichier contient un jeu qu’un aperçu ne peut pas afficher. Ouvrez-le dans un navigateur avec JavaScript, ou demandez qu’on vous envoie un lien.
  share: Partager
  title: Partager {deck}
  packing: Préparation du paquet…
  cannot: Ce paquet ne peut pas encore être partagé.
  onlyPrinted: Seul ce qui est imprimé est partagé. Les commentaires, les dessins d’origine et les fichiers inutilisés restent chez vous.
  photos: Il contient {count} {count|photo|photos}, sans indication de lieu, de date ni d’appareil. Assurez-vous que les personnes photographiées sont d’accord.
  artists: "Il indique qui a dessiné les cartes : {names}."
  fonts: "Il contient vos polices, dont la licence doit permettre de les transmettre : {names}."
  leftOut: "Ces cartes sont laissées de côté, car elles ne sont pas terminées ou sont exclues de l’impression\_: {names}."
  file: Par fichier
  fileHint: Il s’ouvre dans un navigateur, sans réseau, pour jouer, imprimer, compter les points ou faire une copie. Il pèse {size} Mo.
  sendFile: Envoyer le fichier
  downloadFile: Télécharger le fichier
  link: Par lien
  linkHint: Le paquet est contenu dans le lien et n’est stocké sur aucun serveur.
  siteLinkHint: "Le paquet est publié sur ce site, et le lien l’y ouvre."
  longLink: "Ce lien est long : {count} caractères. Certaines messageries coupent les liens au-delà d’environ {most} caractères. Le fichier est donc plus sûr."
  noLink: Ce paquet est trop gros pour un lien. Envoyez le fichier.
  sendLink: Envoyer le lien
  copyLink: Copier le lien
  copied: Le lien est copié.
  copyByHand: Le lien est sélectionné. Il ne reste qu’à le copier.
  qrCode: Le lien sous forme de code QR
  received: Partagé avec vous
  receivedHint: Ce paquet a été partagé avec vous. Pour le modifier ou le garder dans ce navigateur, faites-en une copie.
  notOpened: Ce paquet ne peut pas être ouvert

share-faults:
  cut: ce lien a été coupé en route, et il manque une partie du paquet => demandez qu’on vous envoie le fichier, ou le lien par e-mail
  damaged: ce paquet partagé est endommagé => demandez qu’on vous le renvoie
  newer: ce paquet vient d’un shapedeck plus récent => ouvrez-le dans un studio plus récent, ou demandez qu’on vous envoie le fichier
  noDeck: il n’y a pas de paquet dans ce fichier => choisissez le zip d’un paquet ou un fichier créé avec « Partager »
  nothingFinished: aucune carte n’est terminée, il n’y a donc rien à partager => terminez d’abord une carte
  otherGame: un paquet de {game} ne peut pas être partagé ainsi => envoyez ses fichiers

studio-command:
  title: studio shapedeck
  noScript: Le studio a besoin de JavaScript.
  at: Le studio est sur {address}
  savesToFolder: Les modifications sont enregistrées dans {path}. Ctrl+C l’arrête.
  savesToBrowser: Vos paquets sont gardés dans le navigateur. Ctrl+C l’arrête.
  file: Ouvrez-le dans un navigateur pour imprimer un jeu ou dessiner un paquet. Il marche sans réseau.
  sharedFile: Il ouvre ce paquet dans un navigateur, pour jouer, imprimer, compter les points ou en faire une copie. Il fonctionne sans réseau.
  notDeckFile: '{path} n’est pas un fichier du paquet, ou un lien y mène hors du paquet => modifiez-le dans un autre programme'

assembly:
  cut: '**Découpez**'
  fold: '**Marquez** le pli à la règle et **pliez**, face imprimée à l’extérieur'
  glue: '**Collez** la languette derrière le bord qui porte la même lettre'

booklet:
  rulebook: règle du jeu
  playerAid: aide de jeu
  houseRule: Règle maison
  houseRuleKey: Ces notes signalent nos ajouts aux règles. Modifiez-les à votre guise.
  absent: "**Pour jouer, il faut aussi des éléments qui ne sont pas imprimés ici\_:** {parts}."
  page: page {n} sur {m}

start-here:
  title: Pour commencer
  print: Imprimez ces fichiers
  make: Ensuite, dans l’ordre
  need: "Il vous faut **{card} {card|feuille|feuilles} de papier épais** (160\_g/m²) et **{plain} de papier ordinaire** ({paper}), des ciseaux, une règle et de la colle."
  needNoGlue: "Il vous faut **{card} {card|feuille|feuilles} de papier épais** (160\_g/m²) et **{plain} de papier ordinaire** ({paper}), des ciseaux et une règle."
  needPlain: Il vous faut **{plain} {plain|feuille|feuilles} de papier ordinaire** ({paper}).
  alsoNeed: Prévoyez aussi {supplies}.
  actualSizeNoBar: "Imprimez à **100\_%** («\_taille réelle\_»), sans jamais choisir «\_ajuster à la page\_»."
  actualSize: "Imprimez à **100\_%** («\_taille réelle\_»), sans jamais choisir «\_ajuster à la page\_». La barre imprimée au bord de chaque feuille doit mesurer 50\_mm."
  card: papier épais
  plain: papier ordinaire
  bothSides: "recto verso\_: {flip}"
  inside: Ce que contient ce fichier
  nothing: Il n’y a encore rien à imprimer.
  page: page {n}
  pages: pages {first}–{last}
  plainPages: "À imprimer sur papier ordinaire\_: **{pages}**."
  cardPages: "À imprimer sur papier épais\_: **{pages}**."
  allBothSides: "Réglez l’imprimante sur **recto verso\_: {flip}.** Grâce aux pages blanches, les autres feuilles ne seront imprimées que d’un côté."
  allOneSided: Réglez l’imprimante sur **recto seul**.
  instructions: "notice\_: page {n}"
  copies: Voici les cartes de **{count} {count|jeu|jeux},** rangées jeu par jeu. Imprimez les autres éléments une fois pour chaque table qui en a besoin.
  twice: une face à la fois
  lastFirst: "versos\_: dernière feuille d’abord"
  outdated: "**Ce fichier n’est plus à jour\_: refaites-le avant d’imprimer.**"
  noBacks: '**Il manque encore le verso des cartes.** Créez-le avec les mêmes réglages que le recto.'
  noFronts: '**Il manque encore le recto des cartes.** Créez-le avec les mêmes réglages que le verso.'
  feedTwice: '**Passez les feuilles de cartes deux fois dans l’imprimante.** Imprimez les rectos, remettez les mêmes feuilles dans le bac pour imprimer leur face vierge ({flip}), puis imprimez les versos. Les deux faces d’une feuille doivent porter le même numéro.'
  lineUp: "**Vérifiez l’alignement des versos :** imprimez une feuille de cartes et regardez-la à la lumière. S’ils sont décalés, choisissez **Aligner les versos** dans le menu Plus de l’écran Imprimer du studio. Avec **Recto seul, à plier et coller,** ils sont toujours alignés."
  lineUpByCommand: "**Vérifiez l’alignement des versos :** imprimez une feuille de cartes et regardez-la à la lumière. S’ils sont décalés, corrigez-les avec **shapedeck calibrate.** Ou refaites le jeu avec **--layout fold :** les cartes à plier et coller sont toujours alignées."
  fold: Pliez chaque feuille de cartes sur les pointillés, face imprimée à l’extérieur. Collez les deux moitiés sur toute leur surface et laissez sécher sous un livre avant de découper.
  unfolded: Ne pliez pas les feuilles avant de les découper à la machine. Collez ensuite chaque recto au verso qui lui faisait face.
  single: Chaque recto est suivi de son verso. Gardez-les ensemble en les découpant, puis collez-les dos à dos ou glissez-les dans une pochette.

taster:
  title: jeu d’essai
  subtitle: Un jeu d’essai, prêt en cinq minutes
  ready: Mise en place
  round: Une manche

cutting:
  cuts: Pour découper les cartes, comptez **{cuts} {cuts|coupe droite|coupes droites}.**
  pieces: Il y a **{pieces} {pieces|pièce|pièces}** à découper.
  cutsAndPieces: Comptez **{cuts} {cuts|coupe droite|coupes droites}** pour les cartes, et **{pieces} {pieces|autre pièce|autres pièces}** à découper.
  corners: "**Découpez les cartes** en suivant les petits repères à leurs coins\_: coupez d’abord les marges, puis séparez les rangées."
  edges: "**Découpez les cartes.** Les repères ne figurent qu’au bord de la feuille\_: reliez-les d’abord à la règle et au crayon."
  lines: "**Découpez les cartes** le long des traits fins\_: coupez d’abord les marges, puis séparez les rangées."
  none: "**Découpez les cartes.** Ces feuilles n’ont pas de repères\_: mesurez les cartes, ou utilisez une machine de découpe."
  silhouette: "**Découpez chaque feuille avec son propre fichier de découpe.** Dans Silhouette Studio, donnez aux repères d’alignement une longueur de {length}\_mm, une épaisseur de {thickness}\_mm et un retrait de {inset}\_mm."

box:
  part: boîte
  title: Montez la boîte
  note: "Pour {count} {count|carte|cartes} de {thickness}\_mm d’épaisseur. Il vous faut du papier épais, des ciseaux, de la colle, une règle et un stylo à bille vide."

score-sheet:
  title: feuille de score
  name: nom
  game: partie {n}

board:
  part: plateau
  starred: Réservé aux Experts

path-speech:
  green: Lisez une carte phrase.
  red: Parlez en charabia, une langue inventée.

special-rules:
  laundress: Reculez de 3 maisons.
  letter-p: Désormais, tous vos mots doivent commencer par le son P.
  letter-k: Désormais, tous vos mots doivent commencer par le son K.
  thirteen: "Prenez le marqueur s’il est libre\_: les votes pour votre carte vous font reculer."

tuck-box:
  players: '{least} à {most} joueurs'
  time: 60 minutes
  blurb: "Dites une phrase banale avec joie, fureur ou épouvante. Les autres devineront-ils ce que vous ressentez\_? Soyez bon acteur, lisez sur les visages et arrivez le premier en haut de la tour\_!"
  twoBoxes: Montez les deux boîtes
  tooDeep: les deux boîtes contiennent {held} des {count} cartes => imprimez box.pdf {copies} fois

tuck-contents:
  cards: '{count} {count|carte|cartes}'
  emotions: Cartes émotion
  phrases: Cartes phrase

tuck-steps:
  cut: Découpez la **boîte** et séparez ses rabats d’un coup de ciseaux. Marquez et pliez toutes les lignes en pointillés.
  tube: Refermez les parois pour former un **tube** et collez **A** à l’intérieur du dos. Appuyez de l’intérieur avec la règle.
  base: Pour le **fond**, repliez les deux petits rabats et mettez-y un peu de colle. Rabattez par-dessus la moitié marquée **B**.
  seam: Encollez **B** et rabattez l’autre moitié par-dessus. Posez la boîte debout et appuyez sur le fond de l’intérieur.
  fill: Quand la colle est sèche, **rangez les cartes**. Posez dessus les **jetons**, en petites piles, et les **pions**, à plat.
  close: Repliez les petits rabats et **fermez le couvercle**, sans le coller.

card-words:
  emotionCards: cartes émotion
  phraseCards: cartes phrase
  phrase: Phrase
  singable: À chanter
  joker: joker

action-rules:
  clap: "**Tout le monde tape sur cette carte\_!**\nLe plus lent porte un trombone dans les cheveux jusqu’à la fin de la manche suivante."
  gesture: "**Refaites le geste d’ouverture de votre voisin de gauche.**\nSi vous l’avez oublié, portez un trombone dans les cheveux jusqu’à la fin de la manche suivante."
  word: "**Tour à tour, citez une nouvelle émotion en 3\_secondes.**\nLe premier qui ne trouve pas porte un trombone dans les cheveux jusqu’à la fin de la manche suivante."
  colour-joker: "**Le meneur interprète l’émotion de son choix.**\nPosez ensuite cette carte, votez et comptez les points comme d’habitude."
  black-joker: "**Le meneur ne montre aucune émotion.**\nPosez ensuite cette carte, votez et comptez les points comme d’habitude."

opening-rules:
  coolness: "Chacun dit la même phrase **de son air le plus cool**, avec un geste. Ensuite, votez\_!\nRetournez-moi pour la prochaine partie."
  silliness: "Chacun dit la même phrase **de son air le plus farfelu**, avec un geste. Ensuite, votez\_!\nRetournez-moi pour la prochaine partie."

text-roles:
  name: le nom
  exclamation: l’exclamation
  phrase: la phrase

fitting:
  tooLong: "{role} «\_{text}\_» ne tient pas sur sa carte à une taille lisible => ce texte a {count} {count|lettre|lettres}, pour environ {most} possibles\_: raccourcissez-le, ou agrandissez la carte dans deck.yaml"
  noRoom: "la carte est trop petite pour qu’on lise {role} «\_{text}\_» => agrandissez la carte dans deck.yaml"

emotions-deck:
  noPhoto: "il n’y a pas de photo «\_{file}\_» dans le paquet => vérifiez le nom, et donnez le chemin depuis le dossier du paquet, comme photos/happy.jpg"
  smallPhoto: la photo ne fait que {pixels} pixels de large, elle sera donc floue à l’impression => prenez-en une de {best} pixels de large
  noFace: cette émotion n’a ni visage ni photo => ajoutez "face" avec les parties du visage, ou "photo" avec un fichier d’image
  repeatedName: "le nom «\_{name}\_» est déjà pris à la ligne {line} => renommez l’une des deux"
  reservedName: "«\_{name}\_» est l’id d’un mini-jeu ou d’un joker => donnez un autre id ou un autre nom à cette émotion"
  repeatedPhrase: cette phrase figure déjà à la ligne {line} => modifiez ou retirez l’une des deux
  splitRhyme: "cette comptine est imprimée sur {count} {count|ligne|lignes}, car entre crochets chaque virgule en commence une autre, comme après « {after} » => mettez chaque vers entre guillemets droits, ou sur sa propre ligne après \"- \""
  splitPhrase: "« {text} » est imprimé en deux phrases, car entre crochets chaque virgule en commence une autre => mettez chaque phrase entre guillemets droits, ou sur sa propre ligne après \"- \""
  sameFace: "«\_{name}\_» a le même visage que l’émotion de la ligne {line} => changez un de ses traits"
  tooFew: '{cards} cartes ne suffisent pas pour {players} mains de {hand} => ajoutez {more} {more|émotion|émotions}'
  fewPlayers: '{cards} cartes suffisent pour {seated} joueurs, mais pas pour {players} => pour jouer à {players}, ajoutez {more} {more|émotion|émotions}'
  mode: défi
  repeatedHouse: la maison {house} figure aussi à la ligne {line} => ne lui gardez qu’un défi
  noHouse: "il n’y a pas de maison «\_{house}\_» => utilisez un nombre de 1 à 20"
  specialHouse: la maison {house} est spéciale ({special}) et n’a pas de défi => mettez le défi sur une autre maison
  otherFamily: une autre famille que la sienne
  listOfEmotions: le fichier n’est pas une liste d’émotions => commencez chaque émotion par "- name:"
  tooFewForTaster: le jeu d’essai demande {least} émotions, mais n’en a que {count} => ajoutez-en ou choisissez-en d’autres

emotions-check:
  family: famille
  strength: force {n}
  blends: mélanges
  phrases: "phrases en {lang}\_: {count}, dont {rhymes} en rimes"
  summary: "{count} {count|émotion|émotions}\_: {tally}"

flash-card:
  part: cartes à montrer
  signs: "À quoi le vois-tu\_?"

feeling-signs:
  brows-up: Les sourcils se lèvent un peu.
  brows-high: Les sourcils montent très haut.
  brows-slant: Les sourcils font un petit toit.
  brows-up-together: Les sourcils montent et se rapprochent.
  brows-down: Les sourcils s’abaissent.
  brows-together: Les sourcils sont froncés.
  one-brow-up: Un seul sourcil se lève.
  eyes-smile: Les yeux sourient.
  eyes-shine: Les yeux sont grands et brillants.
  one-eye-winks: Un œil se ferme, l’autre reste ouvert.
  eyes-wide: Les yeux sont grands ouverts.
  eyes-heavy: Les paupières sont lourdes.
  eyes-shut: Les yeux sont fermés.
  eyes-glare: Le regard est dur.
  eyes-narrow: Les yeux sont plissés.
  eyes-squeezed: Les yeux se ferment très fort.
  look-aside: Les yeux regardent de côté.
  look-up: Les yeux regardent en l’air.
  look-down: Les yeux regardent par terre.
  look-crossed: Les yeux louchent.
  blushing: Les joues rougissent.
  tears: Il y a des larmes.
  sweating: Le front transpire.
  nose-wrinkled: Le nez se plisse.
  smile: La bouche sourit.
  small-smile: La bouche sourit un peu.
  big-smile: Un grand sourire montre les dents.
  half-smile: Le sourire est en coin.
  licking: La langue lèche les lèvres.
  mouth-round: La bouche est ronde comme un O.
  mouth-wide: La bouche est grande ouverte.
  mouth-ajar: La bouche est entrouverte.
  mouth-down: Les coins de la bouche descendent.
  mouth-crooked: La bouche est de travers.
  pout: La bouche fait la moue.
  lips-tremble: Les lèvres tremblent.
  lips-pressed: Les lèvres sont serrées.
  lip-curled: La lèvre du haut se retrousse.
  teeth-chatter: Les dents claquent.
  teeth-clenched: Les dents sont serrées.
  tongue-out: La langue est tirée.
  yawn: La bouche s’ouvre pour bâiller.
  cheeks-puffed: Les joues sont gonflées.
  waving: Une main fait coucou.
  thumb-up: Le pouce est levé.
  thumb-down: Le pouce est baissé.
  arms-up: Les bras se lèvent.
  hands-spread: Les mains sont ouvertes.
  hands-on-cheeks: Les mains sont sur les joues.
  hand-over-mouth: Une main cache la bouche.
  hands-on-head: Les mains tiennent la tête.
  fist: Un poing est serré.
  fists: Les poings sont serrés.
  hands-on-hips: Les mains sont sur les hanches.
  arms-crossed: Les bras sont croisés.
  pointing: Un doigt montre quelque chose.
  finger-up: Un doigt est levé.
  pushing-away: La main repousse quelque chose.
  holding-nose: Les doigts bouchent le nez.
  shielding: Les mains se lèvent comme un bouclier.
  hands-under-chin: Les mains sont sous le menton.
  rubbing-eyes: Un poing frotte l’œil.
  head-on-hand: La tête repose sur la main.
  hand-on-heart: Une main est sur le cœur.
  hands-together: Les mains sont jointes.
  finger-on-chin: Un doigt touche le menton.
  hands-on-tummy: Les mains tiennent le ventre.
  hand-on-forehead: Une main est sur le front.
  scratching-head: Une main gratte la tête.
  hugging: Les bras entourent le corps.
  biting-nails: Les doigts vont à la bouche.
  hiding-face: Une main cache le visage.
  covering-ears: Les mains bouchent les oreilles.
  thumbs-in-ears: Les mains s’agitent près des oreilles.
  flexing: Un bras montre ses muscles.
  stretching: Un bras s’étire.
  fidgeting: Les doigts ne tiennent pas en place.
  leaning-forward: Le corps se penche en avant.
  leaning-back: Le corps se penche en arrière.
  shoulders-up: La tête rentre dans les épaules.
  shoulders-down: Les épaules tombent.
  chin-up: La tête est bien haute.
  turning-away: La tête se détourne.

emotion-worksheets:
  part: fiches d’activité
  pupil: "Prénom\_:"
  chart: "Comment je me sens aujourd’hui\_?"
  chartTask: Montre un visage du doigt. Toutes les émotions sont permises.
  match: Visages et mots {n}
  matchTask: '**Relie** chaque visage au mot qui lui correspond.'
  finish: Complète les visages
  finishTask: "**Dessine** les sourcils, les yeux et la bouche pour montrer chaque émotion."
  answers: Corrigé

emotion-lessons:
  title: Cartes à montrer et fiches
  emotions: Émotions
  all: Toutes les émotions
  choose: Utiliser {count} {count|émotion|émotions}

emotion-photo:
  heading: Photo
  about: Une photo remplace le visage dessiné. Elle reste dans le paquet, sur cet appareil, et n’est jamais mise en ligne.
  choose: Choisir une photo
  take: Prendre une photo
  recrop: Recadrer
  remove: Retirer la photo
  crop: Recadrer la photo
  drag: Faites glisser la photo, ou utilisez les flèches, pour que le visage remplisse le cadre.
  zoom: Zoom
  use: Utiliser cette photo
  shoot: Déclencher
  noCamera: La caméra n’est pas disponible. Autorisez-la dans le navigateur, ou choisissez plutôt une photo.

flash-cards:
  instead: '{hint}, ou imprimez vos émotions comme cartes à montrer (sur l’écran d’impression du studio ou avec build --parts flash-cards)'

hero-names:
  fox: Renard
  whale: Baleine
  frog: Grenouille
  star: Étoile
  robot: Robot
  octopus: Pieuvre
  rabbit: Lapin

props:
  tokens: jetons de vote
  part: pions et accessoires
  winner: Victoire
  title: Montez les pions et les accessoires
  note: "Il vous faut du papier épais, des ciseaux, de la colle, du ruban adhésif, 7 trombones, une perforatrice et environ 150\_cm de ficelle."

prop-steps:
  figure: Découpez chaque **pion**. Scotchez un trombone sur sa face blanche, en laissant dépasser le **bout à deux boucles** à l’extrémité illustrée. Pliez le pion et collez-le.
  clip: Accrochez le pion à **n’importe quel bord du plateau**, en le tournant au besoin. Si un autre pion occupe déjà votre maison, **accrochez le vôtre à ce pion**.
  holes: Découpez le **masque** et les trous des yeux, qu’un adulte percera d’abord. Découpez le contour du **nez**, sauf la ligne en pointillés.
  strings: Collez les deux rabats au dos du masque et couvrez-les de ruban adhésif. **Percez les trous** et nouez une ficelle dans chacun.
  ribbon: Découpez la **cocarde**, percez-la et passez-y une boucle de ficelle. Chaque gagnant **signe sur une ligne** et garde la cocarde jusqu’à la partie suivante.
  marker: Découpez le **marqueur 13** noir, pliez-le en deux et collez-le.

emotions-sheet:
  rounds: À chaque manche, entourez le meneur. Notez les points de chacun au-dessus de la barre, et sa maison en dessous.
  scoring: '**Le meneur** marque 1 point par bon vote. **Les autres** marquent 1 point pour un bon vote, et 1 par vote pour leur carte.'
  path: chemin
  opening: votes d’ouverture
  letter: lettre, marqueur

emotions-rulebook:
  tagline: "Montre, devine, ressens\_!"
  intro: "Sauriez-vous dire «\_le dîner est prêt\_» avec enthousiasme\_? Avec jalousie\_? En faisant des flexions\_? L’un de vous interprète une émotion. Les autres mêlent à sa carte des cartes qui lui ressemblent, puis tentent de retrouver la bonne. Jouez la comédie, devinez et bluffez pour grimper de maison en maison\_: **le premier arrivé en haut de la tour gagne la partie.**"
  modes-explained: "Certaines maisons portent un symbole. C’est un **défi\_:** tant que votre pion y reste, vous interprétez vos émotions d’une drôle de façon, par exemple en chantant."
  length: Une partie dure **environ une heure.** L’idéal est d’être six ou sept.
  players: Il faut de {least} à {most} joueurs, à partir de 8 ans environ. Les plus jeunes peuvent participer si quelqu’un leur lit leurs cartes.
  pieces-heading: Le matériel
  piece-emotions: '**{count} {count|carte|cartes} émotion,** chacune avec un visage à imiter'
  piece-actions: '**3 mini-jeux et 2 jokers,** à mélanger aux émotions'
  piece-clap: "**Le mini-jeu «\_Tape\_»,** à mélanger aux émotions"
  piece-phrases: "**{count} {count|carte|cartes} phrase,** à dire sur tous les tons\_; certaines sont en rimes"
  piece-coolness: '**La carte {coolness} / {silliness},** pour l’ouverture'
  piece-sets: '**{most} pions,** chacun avec ses jetons numérotés de 1 à {most}'
  piece-board: '**Le plateau,** qui tient debout sur son socle'
  piece-flat-board: '**Le plateau,** qui se pose à plat sur la table'
  piece-mask-alone: '**Le masque,** pour le défi du même nom'
  piece-mask: '**Le masque** et le **marqueur 13** noir'
  piece-ribbon: '**La cocarde,** qui passe d’un gagnant à l’autre'
  levels-heading: Choisissez un niveau
  novice-rule: "Tout le monde suit le **chemin vert.** Les maisons marquées d’une étoile, d’une lettre ou du 13 sont pour vous des maisons ordinaires. Ne gardez que le mini-jeu «\_Tape\_»\_: retirez les deux autres, ainsi que les jokers."
  novice-kit-rule: "Tout le monde suit le **chemin vert.** Les maisons marquées d’une étoile, d’une lettre ou du 13 sont pour vous des maisons ordinaires. «\_Tape\_» est le seul mini-jeu."
  novice-pages: '**Il vous suffit de lire les pages 1 à {last}.**'
  enthusiast-rule: '**Les deux chemins** sont ouverts, avec tous les défis, les mini-jeux, les jokers et les maisons spéciales.'
  enthusiast-unprinted: Le matériel et les règles de ce niveau ne font pas partie de ce kit Débutant.
  enthusiast-house: Chacun choisit un chemin pour toute la partie.
  setup-heading: Mise en place
  setup-gadgets: '**Rangez vos téléphones et vos tablettes.**'
  setup-board: '**Dressez le plateau** à la vue de tous. Le chemin vert et le chemin rouge ont chacun leur DÉPART et mènent à la même arrivée, en haut de la tour.'
  setup-flat-board: '**Posez le plateau** à la vue de tous. Le chemin vert et le chemin rouge ont chacun leur DÉPART et mènent à la même arrivée, en haut de la tour.'
  setup-sets: "**Prenez chacun un pion,** à accrocher au bord du plateau, et ses jetons, autant qu’il y a de joueurs\_: si vous êtes cinq, prenez les jetons 1 à 5."
  setup-deal: '**Mélangez les émotions** avec les mini-jeux et les jokers de votre niveau, puis distribuez **{hand} cartes à chacun.** Le reste forme la pioche. Posez les phrases à côté, face cachée.'
  setup-end: Les cartes seront alignées, et vous voterez pour l’une d’elles en indiquant sa place. **Décidez dès maintenant de quel côté** de la rangée se trouve le numéro 1.
  setup-trial: "Vous découvrez le jeu\_? Faites d’abord **une manche d’essai** au niveau Débutant."
  setup-house: Vous pouvez garder un téléphone pour compter les points. Le DÉPART porte le numéro {start}, les maisons vont de 1 à {houses}, et l’arrivée porte le numéro {tower}.
  opening-heading: "L’ouverture\_: qui commence\_?"
  opening-row: '**Alignez les pions.** La place de chacun lui sert de numéro pour le vote.'
  opening-say: '**Retournez une carte phrase** et posez la carte {coolness} à côté. Dans l’ordre que vous voulez, chacun dit cette phrase **de son air le plus cool, en faisant un geste.** Retenez bien ces gestes. À la partie suivante, utilisez la face {silliness} et faites les pitres.'
  opening-vote: '**Votez tous en même temps** pour le meilleur, en montrant un jeton. Celui qui obtient le plus de votes se place sur le DÉPART et sera le premier meneur. En cas d’égalité, départagez-vous à pierre-feuille-ciseaux ou au bras de fer. Ceux qui ont **au moins {votes} votes** se placent aussi sur le DÉPART.'
  opening-off: Les autres jouent et votent, mais restent **hors du plateau.** La première fois qu’ils marquent, ils se placent sur le DÉPART sans aller plus loin, quel que soit leur nombre de points.
  opening-director: "Le directeur artistique d’un théâtre joue avec vous\_? C’est lui qui commence, bien sûr."
  opening-house: Les règles publiées exigent plus de {votes} votes, mais chez nous, {votes} suffisent. Personne ne vote pour soi. Le premier meneur va toujours sur le DÉPART, mais celui qui perd le départage a besoin de {votes} votes, comme les autres. Un joueur hors du plateau mène à son tour, sans défi.
  opening-leads: DÉPART, premier meneur
  opening-out: hors du plateau
  round-heading: Une manche
  round-intro: "L’un de vous est le **meneur\_:** il interprète une émotion. Les autres devinent et bluffent."
  flow-draw: '**Tirez une carte.** Chacun a {hand} cartes en main. Un voisin en tire une au hasard dans la main du meneur. Seul le meneur la regarde.'
  flow-ask: "Mini-jeu\_?"
  flow-yes: oui
  flow-no: non
  flow-mini: '**Jouez-y** comme l’indique la carte. Le meneur marque 1 point quoi qu’il arrive, et la manche est finie.'
  flow-act: "**Interprétez.** Le meneur exprime l’émotion avec sa voix, son visage et son corps. Sur le chemin vert, il lit la première carte phrase de la pile\_; sur le rouge, il parle en charabia. Si sa maison porte un défi, il le relève. Tout le monde applaudit\_!"
  flow-add: '**Ajoutez vos cartes.** Le meneur pose sa carte face cachée. Chacun des autres y ajoute, face cachée, celle de ses cartes qui correspond le mieux à ce qu’il a vu. Le meneur mélange ces cartes, puis les retourne une à une en ligne, sans rien laisser paraître.'
  flow-vote: "**Votez.** Quelle carte le meneur a-t-il interprétée ? Tous les autres montrent en même temps le jeton qui indique sa place. Ne votez jamais pour votre propre carte\_!"
  flow-score: '**Comptez les points,** en partant du meneur et dans le sens horaire. Le meneur marque 1 point par bon vote. Les autres marquent 1 point s’ils ont trouvé, et 1 point par vote pour la carte qu’ils ont ajoutée. Avancez d’une maison par point. Si un pion occupe la maison, accrochez-y le vôtre.'
  flow-refill: '**Piochez** pour avoir de nouveau {hand} cartes. Vous pouvez mêler les cartes jouées à la pioche. Le voisin de gauche du meneur mène la manche suivante.'
  aside-babble: Le **charabia** est une langue que vous inventez. Il peut ressembler à une vraie langue.
  aside-mini: '**La carte que vous ajoutez peut être un mini-jeu.** Quand elle est retournée, jouez-y, puis votez. Elle garde sa place dans la rangée.'
  winning-heading: "Qui gagne\_?"
  winning-rule: '**Le premier qui atteint l’arrivée** gagne et porte la cocarde jusqu’à la partie suivante. Il n’est pas nécessaire de tomber juste.'
  winning-host: Si ces règles ne prévoient pas un cas, c’est celui qui a apporté le jeu qui décide.
  winning-house: Si plusieurs joueurs atteignent l’arrivée dans la même manche, le premier dans l’ordre de l’étape 5 l’emporte. Tout le monde avance quand même, sans dépasser l’arrivée.
  card-heading: "Une carte émotion"
  card-face: '**Le nom et le visage** indiquent l’émotion à interpréter. Imitez le visage si cela vous aide.'
  card-bubble: '**La bulle** vous aide à entrer dans l’émotion. Ne la lisez que dans votre tête, car elle trahirait votre carte.'
  card-bars: "**Les barres** indiquent la force de l’émotion\_: une barre si elle est légère, trois si elle est forte. Dosez votre interprétation en conséquence. Les barres ne changent rien aux points."
  card-family: "**Le mot à côté des barres** indique la famille de l’émotion. Les émotions d’une même famille se ressemblent\_: ce sont donc de bonnes cartes à ajouter."
  example-heading: Exemple de décompte
  example-intro: '**{lead}** mène et interprète la carte **{emotion}.** Les autres ajoutent chacun une carte, puis votent. Sous chaque carte figurent les jetons qui l’ont désignée, puis son propriétaire et les points qu’il marque.'
  example-none: aucun vote
  example-lead: "meneur\_: {count} {count|bon vote|bons votes}"
  example-right: "bon vote\_: 1"
  example-wrong: "mauvais vote\_: 0"
  example-fooled: "votes reçus\_: {count}"
  modes-heading: Les défis courants
  modes-intro: Quand vous menez depuis une maison qui porte l’un de ces symboles, interprétez votre émotion de la façon indiquée. Les Débutants ignorent les symboles marqués d’une étoile.
  mode-squats: Faites des flexions pendant toute votre interprétation.
  mode-singing: Chantez votre texte. C’est plus facile avec une phrase en rimes.
  mode-paper-plane: Pliez un avion en papier tout en parlant.
  mode-closed-mouth: Au lieu de dire une phrase, marmonnez une seule fois le nom de l’émotion, la bouche fermée et les dents serrées. Ne faites ni gestes ni mimiques.
  mode-drum-shop: Dans chaque mot, accentuez la mauvaise syllabe.
  mode-walking: Marchez pendant votre interprétation.
  mode-shuffling: Mélangez la pioche tout en parlant.
  mode-tapping: Tapotez sur la table tout en parlant.
  mode-touching: Pendant votre interprétation, touchez un partenaire, avec son accord.
  mode-mask: Mettez le masque avant de regarder la carte tirée.
  tip-squats: "Le rythme révèle votre émotion."
  tip-singing: "Prenez un air connu ou inventez-en un."
  tip-paper-plane: Votre façon de le plier et sa façon de voler sont aussi des indices.
  tip-drum-shop: "«\_Bonjour, madame\_» devient «\_BONjour, MAdame\_»."
  tip-walking: Vous pouvez marcher sur place, si tout le monde vous voit en entier.
  tip-tapping: "Le rythme et le toucher révèlent votre émotion\_: tapez du poing pour la colère, du bout des doigts pour la tendresse, et très vite pour l’impatience."
  tip-touching: "Ce peut être une poignée de main, une petite tape ou un câlin."
  tip-mask: Faites ensuite parler vos yeux.
  modes-house: "Les règles publiées ne disent pas à quel niveau appartiennent les cinq défis de droite\_: nous les proposons donc aussi aux Débutants. C’est nous qui avons choisi la place des défis sur le plateau."
  clap-heading: "Le mini-jeu «\_Tape\_»"
  clap-rule: Dès que cette carte apparaît, **tout le monde tape dessus,** même celui qui l’a posée. Le dernier à poser la main a perdu, et **se met un trombone dans les cheveux.**
  clap-house: "C’est nous qui avons imaginé la règle de «\_Tape\_». Le trombone se porte jusqu’à la fin de la manche suivante et ne coûte aucun point."
  babble-heading: "Niveau Expert\_: le charabia"
  babble-rule: "Sur le chemin rouge, vous ne lisez pas de carte phrase. Vous parlez en **charabia,** une langue que vous inventez au fur et à mesure, par exemple\_: «\_Bola miki tarabou, féna lop\_!\_» Elle peut ressembler à une vraie langue, mais seuls votre voix, votre visage et votre corps révèlent l’émotion."
  starred-heading: Les défis marqués d’une étoile
  mode-card-house: "Bâtissez un château de cartes pendant votre interprétation. Un petit château suffit\_: dressez deux paires de cartes, posez une carte à plat dessus, puis dressez une troisième paire au sommet."
  mode-crazy-hands: "C’est un numéro à quatre mains. Un partenaire qui ne connaît pas l’émotion parle, les mains dans le dos\_: il lit une phrase sur le chemin vert, ou parle en charabia sur le rouge. Placé derrière lui, vous faites les gestes à sa place. **Le but est que vos gestes lui transmettent l’émotion,** et qu’on l’entende dans sa voix. Ensuite, il ajoute une carte et vote comme d’habitude."
  mode-kaleidoscope: "Avant le tirage, mettez de côté les mini-jeux de votre main. Gardez autant de cartes qu’il y a de joueurs (un joker se garde et compte pour une) et remettez les autres dans la pioche. Un voisin en tire une dans votre main\_: regardez-la et retenez-la. **Interprétez tour à tour chacune de vos autres cartes.** Mélangez ensuite toutes les cartes gardées, y compris la carte tirée, et alignez-les. Personne n’ajoute de carte\_: les autres votent pour celle que vous n’avez **pas** interprétée."
  kaleidoscope-house: Chaque bon vote rapporte 1 point à son auteur et 1 point au meneur.
  actions-heading: Mini-jeux et jokers
  mini-games-heading: "Niveau Expert\_: trois mini-jeux"
  mini-games-intro: Quand la carte tirée est un mini-jeu, le meneur la pose sans prévenir et tout le monde y joue. Le meneur marque 1 point, et la manche est finie. Un mini-jeu ajouté à la rangée se joue avant le vote. **Le perdant se met un trombone dans les cheveux.**
  jokers-heading: "Deux jokers"
  jokers-intro: "Un joker se pose, reçoit des votes et rapporte des points comme n’importe quelle carte."
  jokers-added: "Quand un autre joueur mène, **vous pouvez ajouter un joker comme leurre.** Chaque vote qu’il reçoit vous rapporte un point, comme pour une émotion."
  action-clap: Tout le monde tape sur la carte. Le dernier à poser la main a perdu.
  action-gesture: Refaites le geste que votre voisin de gauche a fait à l’ouverture. Si vous l’avez oublié, vous avez perdu.
  action-word: Tour à tour, citez une nouvelle émotion en trois secondes. Le premier qui ne trouve pas a perdu.
  action-colour-joker: Le meneur interprète l’émotion de son choix.
  action-black-joker: Le meneur ne montre aucune émotion.
  actions-house: "Les règles publiées ne donnent que le nom de ces cinq cartes\_: c’est nous qui avons imaginé leurs effets. Le trombone se porte jusqu’à la fin de la manche suivante et ne coûte aucun point."
  specials-heading: "Niveau Expert\_: les maisons spéciales"
  specials-intro: Une maison spéciale n’a d’effet que si votre pion **s’y arrête.**
  specials-house: Les points gagnés et perdus dans une manche donnent un seul déplacement. Les joueurs se déplacent un par un, dans l’ordre du décompte. Une maison n’a d’effet que si l’on y arrive en avançant, et on ne recule jamais plus loin que le DÉPART. Les maisons spéciales n’ont pas de défi.
  where-green: '{number} vert'
  where-red: '{number} rouge'
  special-laundress: Reculez de {back} maisons.
  special-letter: Jusqu’à la fin de la partie, tous vos mots doivent commencer par le son {letter}.
  special-thirteen: Prenez le marqueur noir s’il est libre. Les votes pour votre carte vous font reculer tant que vous n’avez pas dépassé le 13. Ensuite, le prochain joueur qui s’y arrête prend le marqueur.
  letters-slip: "Les autres peuvent essayer de vous piéger\_: à chaque faute, vous reculez d’une maison."
  letters-house: La lettre {letter} est sur la maison {number}.
  letters-phrase: Pour qu’un mot commence par votre lettre, il suffit d’ajouter celle-ci devant. Quand vous menez, lisez votre phrase ou parlez en charabia de cette façon.
  thirteen-shared: Chaque chemin a sa maison 13, mais il n’y a qu’un marqueur.
  thirteen-votes: '**Dès la manche suivante,** chaque vote pour la carte de celui qui a le marqueur vaut −1 au lieu de +1, qu’il soit meneur ou non. Il en va de même des bons votes lors de son kaléidoscope. En revanche, son propre bon vote et le point d’un mini-jeu valent toujours +1.'
  thirteen-freed: '**Reculer sous le 13 ne change rien.** Le joueur rend le marqueur dès qu’il s’arrête au-delà de ce 13. Un joueur qui arrive sur un 13 plus tard dans la même manche peut alors le prendre, mais pas un joueur qui s’y trouvait déjà.'
  teams-heading: Duos et équipes
  teams-rule: "Vous êtes plus de {most}\_? Formez des duos ou des équipes, avec un pion par équipe. Toutes les émotions s’interprètent alors avec le défi des **mains folles,** mais les deux partenaires connaissent l’émotion."
  long-heading: La partie longue
  long-rule: "Montez depuis votre DÉPART, franchissez la tour, puis redescendez par l’autre chemin, de la maison {houses} à la maison 1. Le DÉPART de ce chemin devient votre arrivée. Voici le trajet d’un joueur parti sur le chemin vert\_:"
  long-house: "Cette variante est réservée aux Experts. La tour y est une maison ordinaire. À la descente, vous adoptez la langue, les défis et les maisons spéciales du nouveau chemin. «\_Reculer\_» veut toujours dire revenir sur ses pas\_: à la descente, la lavandière vous fait remonter de la maison {from} à la maison {to}."
  families-heading: Ce que dit un visage
  families-intro: Le psychologue Paul Ekman a décrit **sept émotions de base** et les signes qui les trahissent.
  signs-joy: Le sourire monte jusqu’aux yeux.
  signs-anger: Sourcils froncés, regard dur, menton en avant, bouche ouverte, poings serrés.
  signs-surprise: Les sourcils se lèvent, la bouche s’ouvre.
  signs-sadness: Les sourcils, le regard et les coins de la bouche s’abaissent.
  signs-fear: Le corps recule, les mains se tendent, la bouche s’entrouvre.
  signs-contempt: Le sourire est en coin, l’attitude est fermée.
  signs-disgust: Le nez se plisse, un pli se creuse entre les sourcils.
  plutchik: "**La roue de Robert Plutchik** (1980) en compte huit\_: elle laisse de côté le mépris, mais ajoute la confiance et l’attente."
  strength: Chaque émotion de base est à la tête d’**une famille,** dont les membres diffèrent par leur nuance et par leur force, comme l’agacement et la fureur. Certaines émotions mêlent deux familles.
  reading-heading: "Comprendre les autres"
  reading-body: "**La voix et le corps** disent bien des choses que les mots ne disent pas."
  reading-gestures: '**Observez les gestes dans leur ensemble,** en tenant compte de la situation. Allan Pease les compare aux mots, qui ne prennent leur sens que dans une phrase.'
  reading-cause: "**Un visage montre une émotion, mais jamais sa cause.** Pour la connaître, il faut demander."
  purpose-heading: "À quoi servent les émotions"
  purpose-useful: "**Aucune émotion n’est mauvaise.** Chacune est utile quand elle correspond à ce qui s’est passé. La peur rend prudent, et la colère aide à se défendre."
  purpose-autopilot: '**L’émotion se déclenche avant la pensée,** comme un pilote automatique. Tout au long de la vie, nous accumulons des déclencheurs. Joseph LeDoux a situé ce mécanisme dans une petite partie du cerveau, l’amygdale.'
  purpose-minds: "**Nous avons un esprit qui pense et un autre qui ressent,** selon Daniel Goleman. Tant qu’une émotion est forte, nous n’entendons plus ce qui la contredit."
  intelligence-heading: L’intelligence émotionnelle
  intelligence-intro: "Mayer et Salovey l’ont décrite en 1990. Elle s’apprend en cinq volets\_:"
  intelligence-know: connaître ses émotions
  intelligence-manage: les maîtriser
  intelligence-motivate: se motiver
  intelligence-empathise: se mettre à la place des autres
  intelligence-relate: soigner ses relations
  calling-heading: "Pour s’entraîner\_: faire naître une émotion"
  calling-remember: '**Rappelez-vous** un moment où vous l’avez ressentie.'
  calling-imagine: '**Imaginez** une scène qui la provoquerait.'
  calling-copy: '**Imitez le visage** de la carte.'
  calling-gesture: "**Faites son geste.** Serrer les poings, par exemple, aide à éveiller la colère."
  calling-exclaim: "**Dites les mots de sa bulle.**"
  screen-heading: "Essayez sur un écran"
  screen-tip: Ouvrez le studio shapedeck et touchez **Jouer** sous ce jeu. Vous pourrez lire sur les visages et interpréter des émotions sur un téléphone, une tablette ou le tableau de la classe, sans rien imprimer.
  credit: "Ces règles suivent celles du jeu d’ambiance russe «\_Эмоциональный интеллект\_». shapedeck n’est lié ni à ses auteurs ni à son éditeur. Les images et les textes sont ceux de shapedeck."
  aid-draw: "Un voisin **tire** une carte du meneur. Si c’est un mini-jeu, jouez-y\_: le meneur marque 1 point et la manche est finie."
  aid-act-novice: Le meneur **interprète** la carte en lisant une phrase, avec le défi de sa maison.
  aid-act-enthusiast: "Le meneur **interprète** la carte (phrase sur le chemin vert, charabia sur le rouge) et relève son défi."
  aid-add: "Les autres **ajoutent** une carte. Mélangez, puis alignez-les face visible."
  aid-vote: Tous **votent,** sauf le meneur, et jamais pour leur propre carte.
  aid-score: '**Comptez et avancez,** en partant du meneur, dans le sens horaire.'
  aid-refill: '**Piochez** pour avoir {hand} cartes. Le voisin de gauche devient meneur.'
  aid-points: Points
  aid-point-lead: pour le meneur, par bon vote
  aid-point-right: pour vous, si vous avez trouvé
  aid-point-fooled: pour vous, par vote pour la carte que vous avez ajoutée
  aid-off: Si vous êtes hors du plateau, vos premiers points vous placent sur le DÉPART.
  aid-modes: Défis
  aid-specials: Maisons spéciales
  aid-clip: Le perdant porte un trombone dans les cheveux jusqu’à la fin de la manche suivante.
  aid-mini-game: Le mini-jeu
  aid-card-house: Bâtissez un château de cartes.
  aid-crazy-hands: Un partenaire parle, vous faites les gestes.
  aid-kaleidoscope: Gardez une carte par joueur. Interprétez-les, sauf la carte tirée.
  aid-letter: Vos mots débutent par le son {letter}. Une faute coûte une maison.
  aid-thirteen: "Prenez le marqueur s’il est libre\_: chaque vote reçu vaut −1 tant que vous n’avez pas dépassé le 13."
  make-the-board: '**Assemblez le plateau et son support** en suivant les dessins de la notice du socle. Découpez le long des traits pleins, et pliez sur les pointillés avec une règle.'
  make-the-flat-board: '**Découpez le plateau** et collez ses feuilles s’il en a plusieurs. Il se pose à plat sur la table.'
  make-the-props: "**Montez les pions, le masque et la cocarde** en suivant les dessins de leur notice."
  supply-clips: "**{count} {count|trombone|trombones}**"
  supply-tape: "du ruban adhésif"
  supply-punch: "une perforatrice"
  supply-string: "150 cm de ficelle"
  make-the-box: '**Montez la boîte** et rangez-y les cartes, les jetons et les pions.'
  make-play-novice: '**Lisez les pages 1 à {last} de la règle,** posez l’aide de jeu sur la table, et jouez.'
  make-play-no-aid: '**Lisez les pages 1 à {last} de la règle,** et jouez.'
  make-play-enthusiast: '**Lisez les pages 1 à {last} de la règle du jeu** et commencez par une partie au niveau Débutant. Le reste peut attendre.'

emotions-taster:
  intro: L’un de vous, le **meneur,** interprète une émotion. Les autres mêlent à sa carte des cartes qui lui ressemblent, puis tentent de retrouver la bonne. Il faut **trois ou quatre joueurs** qui savent lire, et environ 15 minutes. Imprimez en recto seul, sur papier ordinaire. Prévoyez des ciseaux et, comme pions, des boutons ou des pièces de monnaie différents.
  ready-cut: '**Découpez les cartes** le long des traits. Ne découpez pas la feuille du chemin, et posez vos pions sur le DÉPART.'
  ready-deal: "**Mélangez les cartes et distribuez-en {hand} à chacun.** Ne les tenez pas à contre-jour\_: on verrait au travers. Le reste forme la pioche, face cachée. Le plus âgé est le premier meneur."
  draw: '**Tirez une carte.** Un voisin tire une carte dans la main du meneur et la lui donne sans la regarder. Seul le meneur la voit.'
  act: '**Interprétez.** Le meneur choisit une des phrases sous le chemin et la dit avec l’émotion de la carte, en se servant de sa voix, de son visage et de son corps. Il peut la répéter, mais ne doit jamais dire les mots de la carte.'
  add: '**Ajoutez vos cartes.** Le meneur pose cette carte face cachée. Chacun des autres y ajoute, face cachée, celle de ses cartes qui convient le mieux. À trois joueurs, ajoutez aussi la carte du dessus de la pioche. Le meneur mélange **les quatre cartes** et les pose, face visible, devant les numéros au-dessus du chemin.'
  vote: "**Votez.** Quelle carte le meneur a-t-il interprétée\_? Comptez jusqu’à trois\_: les autres montrent le numéro de la carte **avec les doigts.** Il est interdit de voter pour sa propre carte."
  score: '**Comptez les points.** Chacun dit quelle était sa carte. En partant du meneur et dans le sens horaire, avancez d’une maison par point. Plusieurs pions peuvent partager une maison.'
  score-lead: Le meneur marque **1 point par bon vote.**
  score-others: Les autres marquent **1 point s’ils ont trouvé,** et **1 point par vote pour leur propre carte.**
  next: '**Le voisin de gauche devient meneur.** Mêlez les cartes jouées à la pioche, puis piochez chacun une carte.'
  example: '**Par exemple,** Anna mène. Ben et Clara votent pour sa carte, et David pour celle de Ben. Anna avance de 2 maisons, Ben de 2, Clara de 1, et David ne bouge pas.'
  win: '**Le premier qui atteint l’ARRIVÉE gagne.** Il n’est pas nécessaire de tomber juste.'
  row: Posez les cartes de la manche le long de ce bord.
  modes: Si la maison du meneur porte un défi, il le relève pendant son interprétation.
  mode-squats: Faites des flexions
  mode-singing: Chantez la phrase
  mode-tapping: Tapotez sur la table
  mode-walking: Marchez
  phrases: 'Phrases : choisissez-en une'
  no-phrases: Dites une phrase courte, comme « Aujourd’hui, c’est mardi. »
  credit: D’après les règles du jeu russe « Эмоциональный интеллект ». shapedeck n’est lié ni à ses auteurs ni à son éditeur.

emotions-score:
  name: Émotions
  opening: Ouverture
  'off': hors du plateau
  bothStarts: '"opening" et "start" sont tous deux donnés => n’en gardez qu’un'
  doubtfulSlip: '{player} n’a pas de lettre imposée, mais la faute compte => retirez-la si c’est une erreur'

emotions-events:
  openingVotes: '{count} {count|vote|votes}'
  leadsFirst: commence
  toStart: va sur le DÉPART
  offBoard: reste hors du plateau
  right-vote: a trouvé la carte
  mini-game: mini-jeu
  guessed: '{count} {count|bon vote|bons votes}'
  decoyed: '{count} {count|vote|votes} pour sa carte'
  marked: marqueur 13
  nothing: aucun point
  moves: "se déplace\_: {from} → {to}"
  leavesTower: quitte la tour → {to}
  stays: ne bouge pas ({at})
  green-up: '{n} vert'
  red-up: '{n} rouge'
  green-down: '{n} vert, en descente'
  red-down: '{n} rouge, en descente'
  tower: la tour
  slip: sa langue a fourché
  laundress: la lavandière fait reculer son pion ({to})
  letter: doit désormais commencer tous ses mots par {letter}
  marker-taken: prend le marqueur 13
  marker-returned: dépasse le 13 et rend le marqueur

emotions-impossible:
  tied-opening: le vote d’ouverture donne une égalité => départagez les joueurs, et indiquez le premier meneur dans opening.lead
  no-opening: "la partie n’a pas commencé, car personne n’a voté à l’ouverture => donnez les votes dans opening.votes, ou nommez le premier meneur dans opening.lead"
  own-card: '{player} vote pour sa propre carte => changez ou retirez ce vote'
  own-vote: '{player} vote pour son propre pion => changez ou retirez ce vote'
  lead-votes: '{player} mène cette manche, et le meneur ne vote pas => retirez ce vote, ou cherchez une manche oubliée'
  off-track: '{player} est déjà à l’arrivée ou au-delà => donnez une position plus basse'
  marker-passed: '{player} ne peut pas avoir le marqueur 13 à cet endroit => celui qui a le marqueur doit être sur le plateau et ne pas avoir dépassé le 13'
  enthusiasts-only: '{what} n’est pas pour les Débutants => réglez le niveau sur enthusiast, ou retirez cela'

advanced:
  long: la partie longue
  red: le chemin rouge
  marker: le marqueur 13
  kaleidoscope: le kaléidoscope

emotions-report:
  position: position
  next: '{player} mène la manche suivante.'

face-part-names:
  look: Enfant
  brows: Sourcils
  lids: Yeux
  gaze: Regard
  nose: Nez
  mouth: Bouche
  hands: Mains
  lean: Posture
  tilt: Inclinaison
  extras: Détails

face-look:
  ada: Ada
  ben: Ben
  cleo: Cléo
  dan: Dan
  eva: Éva
  finn: Finn
  gita: Gita
  hugo: Hugo
  ivy: Ivy
  jun: Jun
  kira: Kira
  leo: Léo
  mia: Mia
  noah: Noah

face-brows:
  relaxed: détendus
  lifted: un peu levés
  raised: levés
  sad: tristes
  anguished: désolés
  worried: inquiets
  frightened: effrayés
  firm: décidés
  lowered: baissés
  knitted: froncés
  furious: furieux
  pinched: serrés
  cocked: un seul levé
  scornful: dédaigneux

face-lids:
  open: ouverts
  smiling: souriants
  laughing: rieurs
  shining: brillants
  winking: clin d’œil
  wide: écarquillés
  tense: tendus
  staring: fixes
  drooping: tombants
  shut: fermés
  half: mi-clos
  glaring: noirs de colère
  narrowed: plissés
  wincing: crispés
  squeezed: bien fermés
  sidelong: en coin

face-gaze:
  ahead: devant
  left: à gauche
  right: à droite
  up: en haut
  down: en bas
  down-aside: en bas, de côté
  crossed: qui louche

face-nose:
  plain: normal
  flared: dilaté
  wrinkled: froncé

face-mouth:
  level: droite
  smile: sourire
  grin: grand sourire
  laugh: rire
  licking: se lèche les lèvres
  small-o: petit o
  open: ouverte
  gaping: bouche bée
  downturned: tombante
  frown: triste
  pout: moue
  wail: sanglot
  wobbly: tremblante
  ajar: entrouverte
  chattering: claque des dents
  scream: hurlement
  pressed: pincée
  gritted: dents serrées
  shout: cri
  roar: rugit
  smirk: sourire en coin
  crooked-grin: sourire de travers
  sneer: rictus
  curled: lèvre relevée
  tongue-out: tire la langue
  retching: nausée
  skewed: de travers
  small-smile: petit sourire
  cheeky: espiègle
  yawn: bâillement
  puffed: joues gonflées

face-hands:
  none: aucune
  wave: coucou
  thumb-up: pouce levé
  cheering: hourra
  up: en l’air
  spread: écartées
  on-cheeks: sur les joues
  over-mouth: sur la bouche
  on-head: sur la tête
  fist: poing
  fists: poings
  shaking-fist: poing levé
  on-hips: sur les hanches
  crossed: bras croisés
  pointing: montre du doigt
  waving-off: rejette
  thumb-down: pouce baissé
  pushing-away: repousse
  pinching-nose: se pince le nez
  palms-out: paumes en avant
  shielding: se protège
  under-chin: sous le menton
  rubbing-eye: se frotte un œil
  propping-cheek: tient sa joue
  on-heart: sur le cœur
  clasped: jointes
  thinking: réfléchit
  on-belly: sur le ventre
  on-forehead: sur le front
  scratching-head: se gratte la tête
  finger-up: doigt levé
  hugging: se serre dans ses bras
  biting-nails: se ronge les ongles
  rubbing-eyes: se frotte les yeux
  covering-eye: cache un œil
  covering-ears: se bouche les oreilles
  thumbs-in-ears: pouces aux oreilles
  flexing: montre ses muscles
  stretching: s’étire
  fingertips: bout des doigts
  aching: front et ventre
  fist-on-chest: poing sur le cœur

face-lean:
  upright: droite
  forward: en avant
  back: en arrière
  hunched: voûtée
  slumped: affaissée
  chin-up: menton levé
  away: détournée

face-extras:
  blush: joues roses
  flushed: tout rouge
  pale: pâleur
  queasy: teint vert
  welling: yeux humides
  tear: larme
  tears: larmes
  sweat: sueur
  shiver: frisson
  steam: vapeur
  vein: veine
  burst: éclat
  question: question
  sparkles: étincelles
  hearts: cœurs
  notes: notes
  cloud: nuage
  stink: puanteur
  sigh: soupir
  snore: ronflement

emotions-studio:
  summary: Exprimez une émotion avec votre visage et votre voix, et bluffez jusqu’en haut de la tour.
  ages: dès 8 ans
  juniorSummary: "Content, triste, en colère, timide\_: 24 émotions avec des mots d’enfant, des cartes à montrer et des fiches d’activité."
  level: Niveau
  add: Ajouter une émotion
  newName: Nouvelle émotion
  newExclamation: "Oh\_!"
  copy: Copier {card}
  copyName: '{card} (copie)'
  remove: Supprimer {card}
  removed: "Carte supprimée\_: {card}. «\_Défaire\_» la fait revenir."
  card: La carte telle qu’elle sera imprimée
  name: Nom
  exclamation: Bulle
  family: Famille
  blend: Mêlée de
  noBlend: rien
  familyIs: La famille est l’émotion de base à laquelle celle-ci se rattache. Une émotion mêlée peut avoir une seconde famille.
  strength: Force
  strength1: Légère
  strength2: Nette
  strength3: Forte
  face: Composez le visage
  degrees: '{count}°'
  phrases: Phrases
  phrasesAre: "Celui qui interprète une émotion dit l’une de ces phrases à voix haute\_: chacune doit donc convenir à toutes les humeurs."
  plain: Phrases ({count})
  rhymes: Comptines à chanter ({count})
  phrase: Phrase {n}
  rhyme: Comptine {n}
  newPhrase: Une nouvelle phrase
  newRhyme: Une nouvelle comptine, vers par vers
  addPhrase: Ajouter
  board: Plateau
  boardIs: "Touchez une maison pour choisir son défi, par exemple chanter\_: le meneur qui s’y trouve devra le relever. Les défis marqués d’une étoile sont réservés aux Experts."
  house: '{path}, maison {n}'
  houseWith: "{house}\_: {mode}"
  special: Cette maison spéciale ({special}) n’a pas de défi.
  noMode: Sans défi
  starred: '{mode} (Experts)'

emotions-setup:
  hint: Interpréter une émotion, lire sur les visages
  level: Niveau
  length: Durée
  short: Jusqu’à la tour
  long: Monter et descendre
  paths: Chemins
  green: Vert
  red: Rouge

emotions-page:
  leads: '{player} mène'
  phrase: Lit une carte phrase
  babble: Parle en charabia
  noMode: Sans défi
  board: Le plateau. Le classement indique où est chaque pion.
  opening: Chacun dit la même phrase de son air le plus cool, ou le plus farfelu. Ensuite, tout le monde vote pour le meilleur.
  votesFor: '{player} vote pour…'
  noVote: Pas de vote
  skipOpening: "Passer\_: tous au DÉPART"
  nameLead: Choisir qui commence
  whoLeads: "Qui commence\_?"
  otherLead: C’est {player} qui commencera
  leadsShift: "Chaque manche changera alors de meneur, et ses votes risquent de ne plus convenir. «\_Défaire\_» annulera la correction."
  tie: '{players} sont à égalité, avec {count} {count|vote|votes}. Départagez-les à pierre-feuille-ciseaux.'
  swap: Échanger deux cartes
  whoseSwapped: "À qui sont les cartes inversées\_?"
  goingDown: en descente
  whoseCard: "À qui est la carte {n}\_?"
  row: Rangée de cartes
  whichToken: "{player}\_: quel jeton\_?"
  whoWasRight: "Qui a trouvé la carte\_?"
  miniGame: '{player} marque 1 point'
  whoSlipped: "Qui a fait une faute\_?"
  slip: Faute
  letter: mots en {letter}
  votes: Votes
  miniGameName: Mini-jeu

tray:
  part: socle et support
  title: Dressez le plateau
  note: Prévoyez papier épais, ciseaux, colle, règle, stylo à bille vide et deux trombones. Pour un plateau à plat, l’étape 1 suffit.
  glueBehind: Collez le dos de cette bande au plateau
  boxHere: Posez ici la boîte de cartes
  right-upper: Aile droite, haut
  right-lower: Aile droite, bas
  left-upper: Aile gauche, haut
  left-lower: Aile gauche, bas
  ledge: Traverse

tray-steps:
  join: Découpez les **morceaux** du plateau. Collez chacun sur la bande blanche qui porte son numéro, en alignant les repères. Laissez sécher sous un livre.
  tray: Retournez le plateau. Découpez le **socle** et pliez ses parois **vers la face imprimée**. Collez sa bande en bas du plateau, au milieu.
  play: Le plateau est prêt. Pour le **ranger**, retirez les deux trombones, repliez les ailes vers l’intérieur et rabattez le socle par-dessus.
  trim: Découpez le **plateau** en suivant son contour.
  wings: Découpez les quatre pièces des **ailes**. Collez le haut de chaque aile sur l’extrémité hachurée du bas, en alignant leurs pointillés.
  support: "Collez au plateau la bande hachurée de chaque aile, le pli à **{inset}\_mm du côté** et la pointe contre le bord du bas. Collez la **traverse** entre les sommets des ailes."
  stand: Dressez le plateau. Relevez les parois du socle et **fixez chaque aile à sa paroi** avec un trombone. Posez la boîte à l’endroit indiqué, avec toutes les cartes non distribuées.

family-names:
  joy: joie
  anger: colère
  surprise: surprise
  sadness: tristesse
  fear: peur
  contempt: mépris
  disgust: dégoût
  trust: confiance
  anticipation: attente

emotion-spellings:
  loathing: "ras-le-bol"

mode-spellings:
  drum-shop: "tambour"

mode-names:
  squats: Flexions
  singing: Chanson
  paper-plane: Avion
  closed-mouth: Dents serrées
  drum-shop: "Accent déplacé"
  walking: Marche
  shuffling: Mélange
  tapping: Tapotis
  touching: Contact
  mask: Masque
  card-house: Château
  crazy-hands: Mains folles
  kaleidoscope: Kaléidoscope

special-names:
  laundress: La lavandière
  letter-p: Lettre P
  letter-k: Lettre K
  thirteen: Treize

letters:
  letter-p: P
  letter-k: K

action-names:
  clap: Tape
  gesture: Geste
  word: Mot
  colour-joker: Joker couleur
  black-joker: Joker noir

level-names:
  novice: Débutant
  enthusiast: Expert

path-names:
  green: chemin vert
  red: chemin rouge

emotions-terms:
  start: DÉPART
  finish: ARRIVÉE
  lead: meneur
  babble: Charabia
  miniGame: mini-jeu
  coolness: Cool
  silliness: Farfelu

dispenser:
  motto: "Regarde, compte, tape\_!"
  ages: dès 4 ans
  players: 2 à 7 joueurs
  contents: '{count} {count|carte|cartes} image'
  blurb: "Chaque image est faite de triangles, de ronds et de carrés. Lesquels sont les plus nombreux\_? Tapez sur la bonne carte avant les autres\_!"
  tooDeep: "{count} cartes font une pile de {depth}\_mm\_: la boîte est donc prévue pour {held} => rechargez-la en jouant, ou imprimez box.pdf {boxes} fois"

box-parts:
  tray: "Tiroir"
  lid: "Couvercle"
  gate: "Porte"
  case: "Étui"
  openEnd: "côté ouvert"
  gap: "encoche"
  window: "fenêtre"
  ear: "oreille"
  tail: "queue"
  card: "une carte"

box-steps:
  walls: Découpez les quatre pièces et marquez les plis en pointillés. Posez le **tiroir,** face imprimée dessous. Relevez ses parois et collez **A** et **B** à l’intérieur des parois longues.
  linings: Chaque paroi se termine par un rabat. Encollez les rabats et repliez-les dans le tiroir. Celui-ci a maintenant un **côté ouvert,** et une **encoche** dans sa paroi arrière.
  lid: Pliez le **couvercle** en deux, face imprimée à l’extérieur, et collez-le, sauf ses deux **oreilles.** Laissez-le sécher sous un livre. Découpez ensuite la **fenêtre** et pliez les oreilles vers la face blanche.
  gate: Pliez la **porte** sur sa longue ligne en pointillés et collez-la. Pliez ses deux extrémités vers la face blanche, pour former un large U.
  slit: "Posez le couvercle face blanche en haut, puis dessus **une carte** qui dépasse côté fenêtre. Dressez la porte sur la carte, pli en bas, au ras du bord du couvercle. Collez ses extrémités à l’extérieur des oreilles. Retirez la carte\_: elle laisse une fente."
  case: Refermez l’**étui** en tube et collez **C.** Repliez **D, E** et **F,** puis collez le dernier rabat par-dessus. Appuyez de l’intérieur avec la règle.
  load: Mettez les cartes mélangées dans le tiroir, image vers le haut et **empreinte vers le côté ouvert.** Posez le couvercle sans le coller, avec sa **queue** dans l’encoche et la porte devant les cartes.
  draw: Posez le tiroir sur l’étui, de sorte que la porte dépasse du bord. Mettez un doigt dans la fenêtre et **glissez la carte du dessus** par la fente.
  store: Après la partie, posez les **cartes choix** sur le couvercle et glissez le tiroir dans l’étui, **la porte en premier**.

fairness:
  closeCount: le {leader} ne devance le {next} que de peu, {most} contre {second}, ce qui ne se voit pas d’un coup d’œil => ajoutez {short} au total du {leader}, ou réduisez celui du {next}
  smallAnswer: le {shape} est le seul de sa sorte, mais ne fait que {width} de large => donnez-lui une largeur d’au moins {least} dans tous les sens
  smallShape: le {shape} ne fait que {width} de large et risque de passer inaperçu => donnez-lui une largeur d’au moins {least} dans tous les sens
  crowded: avec {count} formes, on ne peut pas tout voir d’un coup d’œil => limitez-vous à {most}

ink-left:
  erased: le {shape} est caché, car les traits blancs n’en laissent presque rien => déplacez ou réduisez ce qui le couvre, ou retirez-le
  thin: à l’impression, le {shape} n’est guère plus qu’un trait et risque de passer inaperçu => déplacez ou réduisez ce qui le couvre
  pattern: on voit trop peu le {shape} pour reconnaître son motif => donnez-lui au moins {least} de large et dégagez-le, ou imprimez des cartes plus grandes
  patterns: '{count} formes, dont le {shape}, sont trop peu visibles pour qu’on reconnaisse leur motif => donnez à chacune au moins {least} de large et dégagez-la, ou imprimez des cartes plus grandes'

card-file:
  nothingDrawn: cette carte n’a pas encore de formes => ajoutez-en, ou supprimez la carte
  passedOver: ce fichier n’est pas lu => s’il contient des cartes, enregistrez-le en {extensions}
  longName: "ce nom est trop long pour la carte, et il est imprimé « {printed} » => ramenez-le à environ {most} {most|lettre|lettres}"
  stray: ce fichier est hors de cards/ et n’est donc pas lu => pour l’imprimer, déplacez-le dans ce dossier
  strayFolder: "le dossier «\_{folder}\_» est hors de cards/\_: ses cartes ne sont pas lues => pour les imprimer, déplacez-le dedans\_; pour les garder de côté, mettez # devant son nom"
  emptyDeck: le paquet n’a aucune carte image => mettez un fichier de carte dans le dossier cards/
  computed: "les réponses sont calculées d’après l’image\_: retirez cette clé"
  onlyTriangles: seul un triangle a cette clé, car un carré reste carré et un rond reste rond
  placedByPoints: "points donne déjà la place et la taille\_: retirez l’un ou l’autre"
  insideGroup: cette clé va dans une entrée du groupe
  duplicateId: "l’id «\_{id}\_» sert aussi dans {other} => renommez une des cartes"
  savedTwice: "la carte «\_{id}\_» est aussi dans {other} => si un tableau est une ancienne copie de l’autre, sortez-le du paquet"
  orOwnCategory: "{hint}\_; ou ajoutez la vôtre sous \"categories\" dans deck.yaml"
  tooManyCategories: '{count} catégories sont utilisées, pour seulement 9 cartes choix => passez les cartes de {rarest} dans une autre catégorie'
  mirror: true, ou le x de l’axe du miroir
  hex: une couleur comme "#1f6fc4"
  scale: trois nombres entiers décroissants, de 99 à 0, comme [4, 2, 0]
  noIconCard: "la catégorie {category} n’a pas de carte \"{card}\" pour lui servir d’icône => choisissez l’une de ses cartes ou un fichier d’image"

palette:
  three: 'une palette personnelle a exactement trois couleurs, et celle-ci en a {count} => donnez trois noms, chacun avec sa couleur, comme rouge: crimson'
  slip: "la palette n’a pas de couleur «\_{id}\_» => vouliez-vous dire «\_{word}\_»\_? Pour vos propres couleurs, listez les trois"
  badId: "«\_{id}\_» ne peut pas être une couleur => utilisez un mot, comme sable ou bleu-ciel, qui n’est pas un nom de forme"
  twice: "«\_{id}\_» est le même mot que «\_{other}\_» => renommez une des deux couleurs"
  misleading: "«\_{id}\_» est la clé de la couleur {looks}, mais aussi le nom d’une autre, et peut donc être mal lu => prenez le nom de chaque couleur pour clé, ici et dans les cartes\_; le studio le fait dans les réglages du paquet"
  repainted: "«\_{id}\_» est peint en {looks}\_: les livrets et le compteur l’appellent donc ainsi => renommez-le {looks} ici et dans les cartes, en listant les trois couleurs"

playability:
  shapeTie: '{tied} sont à égalité ({count}) => ajoutez ou retirez une forme'
  colourTie: '{tied} sont à égalité ({count}) => recolorez ou ajoutez une forme'
  noMissing: "les 9 combinaisons sont là\_: aucune ne manque => recolorez ou retirez chaque {rarest}"
  manyMissing: '{combinations} sont absents => ajoutez des formes pour qu’il n’en manque qu’un, ou laissez fix --scenery les ajouter'
  noUnique: aucune combinaison n’apparaît une seule fois => recolorez ou retirez des formes pour ne garder qu’un {rarest}
  manyUnique: '{combinations} n’apparaissent chacun qu’une fois => ajoutez-en un deuxième de chaque sorte, sauf une'
  manyUniqueToAdd: '{combinations} n’apparaissent chacun qu’une fois => ajoutez-en un deuxième de chaque sorte, sauf une, ou laissez fix --scenery les ajouter'
  covered: le {shape} est entièrement recouvert => déplacez-le, retirez-le, ou placez-le dans la liste après ce qui le couvre
  noOutline: "le {shape} est caché\_: on ne voit presque rien de son contour => dégagez-en la moitié, ou placez-le dans la liste après ce qui le couvre"
  hiddenOutline: "le {shape} est caché\_: on ne voit que {percent}\_% de son contour => dégagez-en la moitié, ou placez-le dans la liste après ce qui le couvre"
  hiddenArea: "le {shape} est caché\_: on ne voit que {percent}\_% de sa surface => dégagez-en un dixième, ou réduisez ce qui le couvre"
  offCard: le {shape} dépasse du bord de {by} => déplacez-le ou réduisez-le pour qu’il tienne entre 0 et 100
  tooSmall: le {shape} ne fait que {width} de large => donnez-lui une largeur d’au moins 3 dans tous les sens
  squareCorners: le {shape} ne montre que {corners} de ses 4 coins et ressemble à une autre forme => dégagez-en au moins 3
  split: le {shape} est coupé en {pieces} morceaux et risque d’être compté deux fois => déplacez ce qui le traverse, ou placez-le plus bas dans la liste
  sliver: le {shape} a un angle de {angle}° et ressemble à un trait => ouvrez cet angle à 8° ou plus
  alikeColours: '{colours} se ressemblent trop à l’impression et seront mal comptés => changez-en un dans la palette'
  alikeToSome: '{colours} se confondent en cas de daltonisme {sight} => éclaircissez ou foncez nettement l’un des deux, ou lancez build avec --patterns'
  paleColour: "le {colour} s’imprime presque blanc\_: ses formes ne se verront pas => foncez-le dans la palette"
  labelled: "{shape} «\_{part}\_»"
  copies: '{shape} ({count} de ses copies)'

sights:
  protan: rouge-vert (protan)
  deutan: rouge-vert (deutan)
  tritan: bleu-jaune (tritan)

card-limit:
  overlaps: plus de {most} paires de formes se chevauchent => espacez les formes, ou retirez-en
  search: 'la carte a trop de coloriages possibles pour les essayer => mettez lock: true à certaines entrées, ou réunissez-les avec repeat'
  deckShapes: les cartes ont plus de {most} formes en tout => faites plusieurs paquets
  categories: le paquet nomme plus de {most} catégories => retirez celles qu’aucune carte n’utilise
  shapes: avec ses copies, la carte dépasse {most} formes => baissez un count, ou retirez des formes

drawing:
  syntax: impossible de lire ce SVG ({reason}) => ouvrez-le dans votre logiciel de dessin et réenregistrez-le en SVG
  noPage: le dessin n’a pas de taille de page => donnez à <svg> un viewBox, ou width et height
  emptyPage: la page est vide => dessinez-y des ronds, des carrés et des triangles
  allOffPage: tout le dessin est à côté de la page => ramenez-le sur la page, ou agrandissez-la
  noCategory: le dessin n’a pas de catégorie => mettez-le dans un dossier à son nom, comme cards/birds, ou donnez à <svg> un data-category
  farColour: "{element} est rempli de {fill}, loin de toute couleur de la palette\_; il est compté et imprimé en {colour} => remplissez-le d’une couleur de la palette, comme {hex}"
  betweenColours: "{element} est rempli de {fill}, entre {colour} et {other}\_; il est compté et imprimé en {colour} => remplissez-le de {hex} ou de {otherHex}"
  seeThrough: "{element} n’est opaque qu’à {percent}\_%, mais il est compté et imprimé plein => rendez-le opaque, ou retirez-le"
  thickBorder: le contour de {element} est si épais qu’il change la forme, mais seul le fond est compté et imprimé => affinez le contour
  wholePage: "{element} remplit la page d’une couleur proche de la palette et compte donc comme un carré => si c’est un fond, retirez-le\_; sinon, réduisez-le"
  overEdge: '{element} est coupé par le bord de la page => ramenez-le sur la page, ou agrandissez-la'
  smallDrawing: "l’image n’occupe que {percent}\_% de la carte, car toute la page y est ajustée => mettez \"fit-drawings: true\" dans deck.yaml, ou resserrez la page autour de l’image"
  brokenLink: "{element} est un clone de «\_{href}\_», absent de ce fichier => collez la forme elle-même à sa place"
  unmeasurable: impossible de trouver la place ou la taille de {element} => vérifiez ses nombres et ses transformations, ou redessinez-le
  selector: "impossible de lire le sélecteur CSS «\_{selector}\_» => utilisez une classe simple, ou donnez à chaque forme son propre fond"
  manyShapes: le dessin dépasse {most} formes => retirez-en
  manyNodes: les chemins dépassent {most} nœuds, ou autant de données => simplifiez-les, ou retirez-en
  intricate: les styles ou les découpes du dessin sont trop complexes => copiez les formes seules dans un nouveau fichier
  notPrintable: '{element} ne peut pas s’imprimer dans une icône => changez le texte en chemins, incorporez l’image liée au fichier, ou retirez cet élément'
  emptyIcon: l’icône ne montre rien => dessinez-y quelque chose
  noIcon: "l’icône «\_{file}\_» n’est pas dans le paquet => donnez son chemin depuis le dossier de deck.yaml"

not-applied:
  filter: "{element} a le filtre «\_{filter}\_», qui change son aspect => retirez le filtre, le flou ou l’effet"
  shadow: "les ombres ne sont ni imprimées ni comptées, comme celle que «\_{style}\_» donne à {element} => désactivez-les pour voir ce qui sera imprimé"
  shadowImage: "les ombres et les lueurs ne sont ni imprimées ni comptées => désactivez-les pour voir ce qui sera imprimé"
  effect: "{element} a «\_{style}\_», qui change son aspect et ne s’imprime pas => retirez ce style"
  unknownStyle: "{element} a le style «\_{style}\_», qui n’est pas lu => retirez-le s’il change l’image"
  condition: "l’aspect de {element} dépend de «\_{condition}\_» => donnez-lui un style simple, hors de cette règle"
  language: '{element} n’apparaît que dans certaines langues (systemLanguage), et il est lu comme en anglais => retirez cet attribut'
  rule: "impossible de lire la règle CSS «\_{rule}\_» => retirez-la, ou donnez à chaque forme son propre style"
  outside: "«\_{link}\_» appelle des styles extérieurs, qui ne sont pas lus => copiez les styles dans le dessin"
  animation: '{element} anime le dessin, or une carte ne bouge pas => retirez l’animation'
  script: '{element} a un script, qui n’est pas exécuté => retirez-le s’il change l’image'

not-a-shape:
  text: '{element} est du texte, or une image n’a que des formes => retirez-le ou masquez-le'
  image: '{element} est une image importée, or il ne faut que des formes => si vous l’avez décalquée, masquez-la ou retirez-la'
  pixels: "LibreOffice a enregistré cette forme comme une image => remplissez-la d’une couleur de la palette, et désactivez son bord adouci et ses autres effets"
  line: '{element} est un trait => faites-en un triangle étroit ou une rangée de carrés, ou retirez-le'
  oblong: '{element} est un rectangle, pas un carré => égalisez ses côtés, ou composez-le de plusieurs carrés'
  ellipse: '{element} est une ellipse, pas un rond => donnez-lui autant de largeur que de hauteur'
  hole: '{element} a un trou => séparez le chemin, et posez une forme sur l’autre'
  unfilled: '{element} a un contour, mais pas de fond => remplissez-le d’une couleur de la palette, ou retirez-le'
  mixed: le fond de {element} n’est pas une couleur unie => remplissez-le d’une couleur de la palette
  faint: "{element} est surtout transparent, avec moins de 50\_% d’opacité => rendez-le opaque, ou retirez-le"
  cut: '{element} est rogné par une découpe, un masque ou le bord d’un cadre => retirez la découpe ou le masque, ou rentrez la forme'
  other: '{element} n’est ni un rond, ni un carré, ni un triangle => redessinez-le avec ces formes, ou retirez-le'

coach:
  start: Dessinez ce que vous voulez avec des ronds, des carrés et des triangles. Quelques-uns suffisent, car un décor peut terminer la carte. => Faites glisser une forme de la réserve sur la carte, ou touchez-la.
  begun: "C’est un bon début. À partir de {least} formes, un décor peut terminer la carte. => Continuez\_! Ajoutez par exemple un {shape}."
  keepDrawing: "Il faut au moins {least} formes sur une carte, et la vôtre en a {count}. => Continuez\_! Ajoutez par exemple un {shape}."
  manyMissing: Il manque {count} des neuf formes de la réserve, alors qu’une seule doit manquer.
  manyUnique: '{count} des neuf formes de la réserve n’apparaissent qu’une fois, alors qu’une seule doit être dans ce cas.'
  noMissing: Les neuf formes de la réserve sont sur la carte, alors qu’il doit en manquer une.
  noUnique: Une des neuf formes de la réserve doit apparaître une seule fois.
  tie: '{tied} sont à égalité ({count}), et le jeu ne le permet pas.'
  addOne: Ajoutez un {shape}.
  addAnother: Ajoutez un autre {shape}.
  removeAll: Supprimez ou recolorez chaque {shape}.
  leaveOne: Supprimez ou recolorez des formes pour ne garder qu’un {shape}.
  leaveOneCopy: "Ne gardez qu’un {shape}. Pour supprimer ou recolorer une seule copie, sélectionnez-la et appuyez d’abord sur «\_Séparer les copies\_»."
  hidden: On voit trop peu le {shape} signalé. => Déplacez-le, écartez ce qui le cache, ou mettez-le devant.
  hiddenEitherWay: On voit trop peu le {shape} signalé. => Déplacez-le, ou écartez ce qui le cache.
  offCard: Le {shape} signalé dépasse du bord. => Ramenez-le sur la carte, ou réduisez-le.
  small: Le {shape} signalé risque de passer inaperçu. => Agrandissez-le.
  smallAnswer: Les joueurs doivent trouver le seul {shape}, et il est petit. => Agrandissez-le.
  squareCorners: Le {shape} signalé ne ressemble guère à un carré. => Laissez voir trois de ses coins.
  split: "Le {shape} signalé est coupé en morceaux\_: on risque de le compter deux fois. => Déplacez ce qui le traverse."
  sliver: Le {shape} signalé est si fin qu’on dirait un trait. => Tirez sur un coin pour l’élargir.
  crowded: Avec {count} formes, il est difficile de tout voir d’un coup d’œil. => Une carte lisible en a {most} au plus.
  close: "Le {leader} ne devance le {next} que de peu, {most} contre {second}\_: c’est difficile à voir d’un coup d’œil."
  widenLead: Pour une carte plus lisible, utilisez davantage le {leader}, ou moins le {next}.
  sparse: Avec {count} formes, on a vite fait de compter. La plupart des cartes en ont au moins {enough}. => Pour continuer en gardant la carte jouable, ajoutez un autre {shape}.
  done: "Absent\_: {missing}. Unique\_: {unique}. => Votre carte est prête."
  noCategory: L’image est prête, mais la carte n’a pas de catégorie. => Choisissez-en une à côté de son nom.
  toFront: Le mettre devant
  moveAside: Le décaler
  moveIn: Le ramener
  shrink: Le réduire
  enlarge: L’agrandir

colour-editing:
  looksOther: "cette couleur ne ressemble pas à «\_{name}\_» => choisissez d’abord la couleur, et son nom suivra"
  taken: une autre couleur s’appelle déjà {name} => choisissez un autre nom
  stuck: les couleurs de {file} seraient mal lues, et ce fichier ne peut pas être modifié ici => corrigez d’abord ses erreurs ou, si c’est un classeur, convertissez ses cartes en fichiers de carte

converting:
  drawing: La carte devient le fichier {card}. Le dessin est gardé sous le nom {kept}, et n’est plus lu.
  rows: La carte devient le fichier {card}, et ses lignes sont retirées de {table}. Les autres lignes ne changent pas.
  table: Chaque carte de {table} devient un fichier, soit {count} en tout. Le tableau est gardé sous le nom {kept}, et n’est plus lu.
  unreadable: une partie de {file} est illisible => corrigez-la d’abord, pour ne rien perdre

fix:
  ways: "{card}\_: {count} {count|façon|façons} de la corriger"
  recoloured: "{card}\_: {count} {count|entrée recolorée|entrées recolorées}"
  repaint: recolorer {count} × {shape}
  add: ajouter {count} × {shape}
  remove: retirer {count} × {shape}
  room: il y a de la place en x {x}, y {y}, taille {size}
  fair: Cela donne une carte lisible.
  blends: Cela donne à une forme la couleur de ce qui est dessous.
  toDraw: "Ajoutez et retirez des formes dans le fichier, ou choisissez une correction d’après son image dans\_: shapedeck studio"
  allPlayable: Toutes les cartes sont jouables.
  toWrite: Rien n’a changé. Ajoutez --write pour appliquer chaque première correction qui ne fait que recolorer.
  tryScenery: "Un décor peut rendre {count} {count|carte jouable|cartes jouables} sans changer de couleur\_: ajoutez --scenery pour voir comment."
  byHand: impossible de changer les couleurs directement dans ce fichier => faites à la main les changements listés

scenery:
  title: Décor
  scenes: "{card}\_: {count} {count|scène qui la rend|scènes qui la rendent} jouable"
  otherScenes: "{card}\_: {count} {count|scène|scènes} pour remplacer son décor"
  added: "{card}\_: décor ajouté à {file}"
  replaced: "{card}\_: décor remplacé dans {file}"
  scene: "{theme}\_: {motifs} ({count} {count|forme|formes})"
  moved: Le dessin est déplacé pour faire de la place.
  shrunk: "Le dessin est réduit à {percent}\_% pour faire de la place."
  toWrite: Rien n’a changé. Ajoutez --write pour appliquer la première scène de la liste, et --scene N pour en choisir une autre ou en voir d’autres.
  toSee: "Pour voir les scènes, ajoutez --out scenes.pdf, ou ouvrez la carte dans\_: shapedeck studio"
  sheetWritten: Les scènes sont présentées dans {path}.
  toReplace: Une carte jouable garde son décor. Pour le remplacer, indiquez le fichier de cette carte à la place du paquet.
  tooFew: ce dessin n’a que {count} {count|scène|scènes} => donnez un nombre plus petit à --scene
  noDrawing: la carte ne contient qu’un décor => dessinez-y d’abord quelque chose
  mendFirst: un décor ne corrige pas une forme cachée ou trop petite => corrigez les erreurs des formes, puis recommencez
  noRoom: le dessin ne laisse pas de place pour un décor, et ses plus petites formes ne peuvent pas rétrécir => agrandissez ces formes, ou dégagez une partie de la carte
  locked: des formes doivent changer de couleur pour qu’un décor suffise, mais elles sont verrouillées => retirez lock de quelques entrées
  inTheWay: la carte ne peut pas devenir un fichier de carte, car {file} existe déjà => renommez ce fichier
  needsFlag: '{flag} ne fonctionne qu’avec --scenery => ajoutez --scenery'

scenery-themes:
  meadow: Un jour de soleil
  road: Sur la route
  mountains: À la montagne
  sea: En mer
  moonlitSea: Une nuit en mer
  underwater: Sous l’eau
  night: Une nuit étoilée
  snow: Il neige
  rain: Un jour de pluie
  party: Une fête
  lights: Guirlande lumineuse
  fireworks: Feu d’artifice
  frame: Un cadre
  border: Une frise
  wreath: Une couronne de perles
  confetti: Des confettis

scenery-motifs:
  ground: sol
  grass: herbe
  road: route
  hills: collines
  waves: vagues
  seabed: fond marin
  bubbles: bulles
  sun: soleil
  moon: lune
  clouds: nuages
  rain: pluie
  snow: neige
  icicles: stalactites
  stars: étoiles
  fireworks: feu d’artifice
  bunting: fanions
  lights: lumières
  confetti: confettis
  floor: carrelage
  corners: coins
  border: frise

scenery-spellings:
  afloat: bateau, bateaux, barque, voilier, navire, port, phare, canard, cygne
  submerged: mer, océan, poisson, poissons, baleine, requin, dauphin, pieuvre, crabe, méduse, hippocampe
  flying: avion, hélicoptère, montgolfière, papillon, abeille
  nocturnal: espace, fusée, planète, planètes, astronaute, extraterrestre, hibou, chouette, fantôme
  wintry: hiver, neige, pingouin, manchot, luge, igloo, noël
  meteorological: météo, ciel, saisons

remix:
  done: "{count} {count|carte recolorée écrite|cartes recolorées écrites} dans {path}. Pour imprimer\_: shapedeck build {path}"
  stuck: aucun coloriage ne change ses réponses => déverrouillez une entrée, ou séparez en plusieurs une entrée en miroir ou répétée
  uneven: "les réponses n’ont pas pu être équilibrées => il faut à peu près autant de cartes dominées par les triangles que par les ronds ou les carrés\_; check montre l’équilibre"

card-table:
  card: carte
  category: catégorie
  shapes: formes
  difficulty: difficulté
  total: total
  points: points
  choice: choix
  missing: absent
  unique: unique
  dominant: dominant

check:
  balance: "Équilibre\_: sur combien de cartes chaque combinaison est la réponse (l’idéal va de {least} à {most})"
  even: Les réponses sont bien réparties.
  uneven: "Les réponses marquées\_! sont mal réparties\_: recolorez quelques cartes, ou essayez remix."
  noGiveaway: Aucune catégorie ne trahit de réponse.
  giveaway: "La catégorie {category} trahit une réponse\_: {combination} ({role}) sur {cards} de ses {of} cartes."
  summary: "{cards} {cards|carte|cartes} (jouables\_: {playable})\_: {tally}"

shapes-sheet:
  perception: À la fin, comptez vos deux piles. Une image vaut {picture} points, et une carte choix en vaut {choice}.
  sum: images × 2 + cartes choix
  race: Coloriez une étoile par image gagnée. Le premier qui en a {cards} gagne.
  shortRace: Coloriez une étoile par image gagnée. Quand il n’y a plus d’images, celui qui a le plus d’étoiles gagne.

shapes-rulebook:
  tagline: "Regarde, compte, tape\_!"
  intro: "Chaque image est faite de triangles, de ronds et de carrés de trois couleurs\_: {colours}. Lesquels sont les plus nombreux\_? Lequel manque\_? Tapez sur la bonne carte avant les autres, puis retournez l’image pour vérifier."
  intro-mono: "Chaque image est faite de triangles, de ronds et de carrés, avec trois motifs\_: {colours}. Lesquels sont les plus nombreux\_? Lequel manque\_? Tapez sur la bonne carte avant les autres, puis retournez l’image pour vérifier."
  fills-mono: '**Les motifs remplacent les couleurs.** Quand la règle parle de couleur, regardez le motif.'
  fills-patterns: "**Chaque couleur a son motif\_:** on peut donc jouer même sans distinguer les couleurs."
  contents: '**Quatre jeux, dès {age} ans,** avec {count} {count|carte|cartes} image, 15 cartes choix et une boîte.'
  contents-three: '**Trois jeux, dès {age} ans,** avec {count} {count|carte|cartes} image, 15 cartes choix et une boîte.'
  contents-no-box: '**Quatre jeux, dès {age} ans,** avec {count} {count|carte|cartes} image et 15 cartes choix.'
  contents-three-no-box: '**Trois jeux, dès {age} ans,** avec {count} {count|carte|cartes} image et 15 cartes choix.'
  players: De {least} à {most} joueurs.
  card-heading: Une carte image
  front: '**Recto.** L’empreinte digitale ne compte pas.'
  back: '**Verso.** Toutes les réponses y sont.'
  covered: Une forme compte même si elle est penchée ou en partie cachée.
  key-points: "**Les points** du grand jeu, Coup d’œil. Ce ne sont pas des quantités\_: la forme et la couleur les plus fréquentes rapportent le plus."
  key-missing: "**L’absent,** à gauche\_: cette forme de cette couleur n’est nulle part dans l’image."
  key-unique: "**L’unique,** à droite\_: cette forme de cette couleur n’apparaît qu’une fois."
  key-category: '**La catégorie** est indiquée par le petit dessin, au centre et sur tout le fond.'
  round-heading: Déroulement d’une manche
  setup: "Mélangez les cartes image et mettez-les dans la boîte, image vers le haut, de façon à voir l’empreinte par la fenêtre. Choisissez un jeu et étalez ses **cartes choix** (les petites) à portée de tous. Le meneur joue aussi\_: c’est le plus âgé, la personne de votre choix, ou chacun à son tour. Gardez devant vous les cartes gagnées, image cachée."
  setup-no-box: "Mélangez les cartes image, empilez-les image vers le haut et couvrez la pile d’une feuille. Choisissez un jeu et étalez ses **cartes choix** (les petites) à portée de tous. Le meneur joue aussi\_: c’est le plus âgé, la personne de votre choix, ou chacun à son tour. Gardez devant vous les cartes gagnées, image cachée."
  round-1-no-box: Le meneur **tire la carte du dessus,** cachée sous la feuille, et la pose, image visible.
  round-1: Le meneur **sort une carte** de la boîte et la pose, image visible.
  round-2: Le plus vite possible, chacun **tape sur une carte choix** et garde la main dessus.
  round-3: "Quand chacun a sa carte, **retournez l’image** pour voir qui a raison."
  round-same: Si deux joueurs tapent sur la même carte, **elle revient à celui dont la main est dessous, et l’autre en prend une autre.** Une fois qu’une carte est à vous, vous ne pouvez plus changer d’avis.
  quick-heading: Trois jeux rapides
  quick-intro: Ne prenez que les 9 cartes choix qui montrent une seule forme d’une seule couleur. À chaque manche, une seule d’entre elles est la bonne.
  category-title: Catégorie
  category-rule: Retournez les 9 cartes pour voir leurs dessins. Tapez sur la catégorie à laquelle appartient l’image.
  category-few: Retournez les 9 cartes et ne gardez que les {count} qui ont un dessin. Tapez sur la catégorie de l’image. S’il ne reste plus de carte pour vous, attendez l’image suivante.
  category-one: "Toutes ces images sont de la même catégorie\_: laissez donc ce jeu de côté."
  category-example: Cette image est de la catégorie **{answer}.**
  missing-title: L’absent
  missing-rule: Huit de ces neuf formes se trouvent dans l’image. Tapez sur celle qui manque.
  missing-example: Dans cette image, il n’y a aucun **{answer}**.
  unique-title: L’unique
  unique-rule: Une de ces neuf formes n’apparaît qu’une fois dans l’image. Tapez dessus. Sa taille n’a pas d’importance.
  unique-example: Ici, il y a un seul **{answer}**{where}.
  winning-heading: "Qui gagne un jeu rapide\_?"
  quick-right: Celui qui a tapé sur la bonne carte remporte la carte image.
  quick-nobody: Si personne n’a trouvé, personne ne gagne la manche. Dans tous les cas, remettez les cartes choix sur la table.
  quick-win: Le premier qui réunit **{cards} cartes image** gagne la partie.
  quick-most: Jouez jusqu’à la dernière image. Celui qui a **le plus de cartes image** gagne la partie.
  quick-house: Mettez de côté toute image que personne ne remporte. Quand il n’y a plus d’images, celui qui a le plus de cartes gagne. En cas d’égalité, la victoire est partagée.
  perception-title: "Le grand jeu\_: Coup d’œil"
  perception-rule: "Étalez **les 15 cartes choix.** Chacune représente deux éléments\_: une couleur et une forme, deux formes ou deux couleurs. **Les deux comptent séparément\_:** une carte à un seul triangle vaut pour tous les triangles et toutes les formes de sa couleur. Tapez sur la carte dont les deux éléments sont les plus fréquents dans l’image. Vous aurez rarement le temps de tout compter\_: fiez-vous à vos yeux\_!"
  points-heading: "D’où viennent les points\_?"
  points-rule: On classe les formes, puis les couleurs, selon **leur nombre,** sans tenir compte de la taille. Le verso indique les points de chacune. Additionnez les points des deux éléments de votre carte choix.
  points-house: De la plus fréquente à la plus rare, les formes valent **{shapes}** et les couleurs **{colours}.**
  rank-most: le plus
  rank-next: ensuite
  rank-least: le moins
  takes-heading: "Qui prend quoi\_?"
  takes-first: '**Celui qui a le meilleur total** remporte la carte image.'
  takes-second: '**Le deuxième** garde la carte choix sur laquelle il a tapé, pour le décompte final.'
  takes-rest: Les autres cartes choix reviennent sur la table.
  player-1: Léa
  player-2: Hugo
  player-3: Inès
  outcome-first: '**Remporte l’image.**'
  outcome-box: '**Pioche l’image suivante.**'
  outcome-second: '**Garde cette carte.**'
  outcome-back: Remet cette carte.
  ties-heading: Égalités et jeu à deux
  tie-first: '**Les premiers ex æquo** remportent chacun une carte image. L’un prend celle qui est sur la table, les autres piochent les suivantes.'
  tie-second: '**Les deuxièmes ex æquo** reposent leur carte.'
  two-players: '**À deux joueurs,** la carte choix du deuxième est retirée du jeu, mais personne ne la gagne.'
  tie-short: S’il ne reste pas assez d’images pour tous les premiers ex æquo, ceux qui n’en reçoivent pas en comptent quand même une à la fin.
  tie-next: Même s’il y a plusieurs premiers, celui qui a le total suivant est deuxième. Si tout le monde est à égalité, il n’y a pas de deuxième.
  end-heading: Fin de partie et décompte
  end-rule: La partie s’arrête quand il ne reste que **{last} cartes choix** sur la table.
  end-score: Chaque carte image vaut **{picture} points,** et chaque carte choix gardée en vaut **{choice}.** Celui qui a le plus de points gagne.
  end-tie: En cas d’égalité, celui qui a le plus de cartes en tout l’emporte. Si l’égalité persiste, la victoire est partagée.
  end-house: La partie s’arrête aussi quand il n’y a plus d’images.
  end-short: "À partir de {players} joueurs, les deuxièmes ex æquo font traîner la partie\_: limitez-vous à environ **{cards} cartes image.**"
  more-heading: D’autres façons de jouer
  young-title: Pour les petits
  young-tip: Commencez par le jeu Catégorie et nommez les formes ensemble. Gardez les images difficiles pour plus tard.
  young-tip-one: Commencez par le jeu L’unique et nommez les formes ensemble. Gardez les images difficiles pour plus tard.
  simplest: "**Voici vos images les plus simples,** en commençant par la plus facile. Ce sont celles qui ont le moins de formes, et l’on y voit vite quelle forme et quelle couleur dominent. Choisissez-les pour les premières parties."
  screen-title: "Essayez sur un écran"
  screen-tip: Ouvrez le studio shapedeck et touchez **Jouer.** On peut jouer seul sur un téléphone, à quatre autour d’une tablette, ou avec toute la classe au tableau.
  remix-title: "Vous les savez par cœur\_?"
  remix-tip: "Le studio shapedeck peut remixer le paquet\_: les images restent les mêmes, mais leurs couleurs et leurs réponses changent."
  own-title: "À vos crayons\_!"
  own-tip: Dessinez une image dans le studio. Il calcule le verso et prépare la carte à imprimer.
  credit: Ce jeu suit les règles de Tvarohrátky, d’Andrey Kolupaev (Granna, 2019). shapedeck n’est lié ni à son auteur ni à son éditeur. Les images et les textes sont ceux de shapedeck.
  make-the-box: '**Montez la boîte** en suivant les dessins de sa notice. Découpez le long des traits pleins, et pliez sur les pointillés avec une règle.'
  make-fill: '**Mettez-y les cartes image mélangées,** image vers le haut, avec toutes les empreintes du côté de la fenêtre. Les cartes choix se rangent sur le couvercle.'
  make-play: "**Lisez les deux premières pages de la règle du jeu,** et à vous de jouer\_!"

shapes-taster:
  players: De deux à quatre joueurs, dès {age} ans. Imprimez en recto seul, sur papier ordinaire.
  ready-cut: '**Découpez les images** en bandes, superposez les bandes, puis coupez-les en travers. Empilez les images dans l’ordre, face cachée, avec le numéro 1 sur le dessus.'
  ready-mat: '**Posez le tapis** à portée de tous. Ne le découpez pas.'
  ready-leader: '**Choisissez un jeu** ci-dessous, puis **un meneur,** qui joue aussi. Le meneur tourne cette feuille tête en bas et cache les réponses sous un livre.'
  missing-title: L’absent
  missing-rule: Huit des neuf formes du tapis sont dans l’image. Tapez sur celle qui **manque.**
  unique-title: L’unique
  unique-rule: L’une des neuf formes du tapis n’apparaît **qu’une fois** dans l’image. Tapez dessus.
  category-title: Catégorie
  category-rule: "Que représente l’image\_? Tapez sur la case de sa **catégorie.**"
  example: Exemple
  example-answer: 'Dans l’exemple :'
  looking: La forme et la couleur comptent, pas la taille. Une forme en partie cachée compte aussi, et un carré sur la pointe reste un carré.
  looking-mono: La forme et le motif comptent, pas la taille. Une forme en partie cachée compte aussi, et un carré sur la pointe reste un carré.
  round-turn: Le meneur **retourne l’image du dessus,** pour que tous la voient en même temps.
  round-slap: Le plus vite possible, **tapez sur une case du tapis** et gardez la main dessus. Si deux joueurs tapent sur la même case, **elle revient à celui dont la main est dessous,** et l’autre prend une case libre. S’il n’y en a plus, il attend la manche suivante.
  round-check: Quand chacun a sa case, le meneur **fait descendre le livre d’une ligne** et lit la réponse.
  round-take: Celui qui a la bonne case **remporte l’image.** Si personne n’a trouvé, mettez l’image de côté.
  win: '**Le premier qui réunit {cards} images gagne.** S’il n’y a plus d’images, celui qui en a le plus gagne. En cas d’égalité, la victoire est partagée.'
  win-most: Quand il n’y a plus d’images, **celui qui en a le plus gagne.** En cas d’égalité, la victoire est partagée.
  answers: 'Réponses : cachez-les sous un livre'
  picture: Image
  mat: 'Le tapis : tapez sur la réponse !'
  credit: D’après les règles de Tvarohrátky, d’Andrey Kolupaev (Granna, 2019). shapedeck n’est lié ni à son auteur ni à son éditeur.
  fold: Pour garder secrètes les réponses des autres jeux, repliez-les en arrière sur les pointillés.

game-names:
  perception: Coup d’œil
  missing: L’absent
  unique: L’unique
  category: Catégorie

outcomes:
  first: 1re place, remporte l’image
  tied-first: 1re place ex æquo, remporte une image
  second: 2e place, garde la carte
  second-of-two: 2e place, la carte est retirée du jeu
  tied-second: 2e place ex æquo, ne garde rien
  behind: remet la carte
  right: bonne réponse, remporte l’image
  wrong: mauvaise réponse

endings:
  choices: Il ne reste que 6 cartes choix.
  box: La boîte est vide.
  target: Cela fait 5 images.

shapes-events:
  aside: "Personne ne remporte l’image\_: elle est mise de côté."
  answer: "La bonne réponse était «\_{answer}\_»."
  boxShort: Il manque {count} {count|carte|cartes} dans la boîte, mais on en compte une à chaque gagnant.
  byCards: "Les joueurs ont autant de points\_: c’est le nombre de cartes qui les départage."

pile-names:
  pictures: images
  choices: cartes choix
  points: points

shapes-impossible:
  second-alone: il y a un deuxième, mais pas de gagnant => nommez le gagnant
  one-winner: une seule carte est la bonne dans ce jeu => nommez un gagnant au plus, et pas de deuxième
  no-second: une carte choix a été retirée du jeu, mais personne n’était deuxième => indiquez qui était deuxième
  pick-twice: "deux joueurs ont choisi {pick} => la carte revient à celui dont la main est dessous\_: changez ou retirez le choix de l’autre"
  pick-gone: la carte {pick} a été retirée du jeu => choisissez une carte encore sur la table, ou corrigez une manche précédente
  pick-absent: la carte {pick} n’est pas sur la table dans ce jeu => choisissez une de ses cartes

doubts:
  card-again: "la carte «\_{card}\_» a déjà été jouée => vérifiez-la, sauf si elle a été remise dans la boîte"
  too-many-kept: '{kept} cartes choix ont été gardées, mais une partie en donne {most} au plus => recomptez les piles'

shapes-log:
  unplayable: "la carte «\_{card}\_» n’a pas de réponse unique => corrigez-la, ou donnez les \"winners\" de cette manche"
  otherColours: "le paquet n’a pas les couleurs de ce journal et ne peut donc pas donner les réponses de «\_{card}\_» => indiquez le bon paquet avec --deck"
  unknownCard: "le paquet n’a pas de carte «\_{card}\_» => {hint}"

shapes-report:
  goesOn: La partie continue, avec {count} {count|carte|cartes} dans la boîte.
  pile: "impossible de lire «\_{typed}\_» => écrivez NOM=IMAGES+CHOIX, par exemple Hugo=5+2"

card-screen:
  name: Nom
  artist: Dessiné par
  category: Catégorie
  tray: Réserve de formes
  add: Ajouter un {shape}
  canvas: L’image
  dropHere: Glissez des formes ici
  zoomIn: Zoom avant
  zoomOut: Zoom arrière
  snap: Aimant
  several: Plusieurs
  coach: Guide
  playable: Jouable
  optional: "Conseil facultatif\_:"
  print: Imprimer cette carte
  done: Terminé
  counts: Nombre de chaque sorte
  total: Total
  count: "{shape}\_: {count}"
  back: Le décompte et le verso
  rule: Pour que la carte soit jouable, ce tableau doit contenir un seul 0 et un seul 1. Les totaux des trois formes doivent être différents, et ceux des trois couleurs aussi. Les égalités sont encadrées.
  backCaption: Le verso, avec les points
  backSays: "Le verso de la carte. Absent\_: {missing}. Unique\_: {unique}."
  undecided: indéterminé
  mend: Rendre jouable
  chooseMend: Choisissez comment la rendre jouable
  mendsMarked: Toutes ces solutions conviennent. Les formes entourées d’un trait sont ajoutées ou recolorées, et celles en pointillés sont supprimées. Vous pourrez les déplacer ensuite.
  noMend: Aucune petite retouche ne rend cette carte jouable. Suivez encore un peu le guide, puis réessayez.
  recolours: Recolorer {count} {count|forme|formes}.
  adds: Ajouter {count} {count|forme|formes}.
  removes: Supprimer {count} {count|forme|formes}.
  recommended: Conseillée
  list: Liste des formes ({count})
  listOrder: Les formes du haut de la liste sont au premier plan.
  group: groupe
  labelled: '{part} ({shape})'
  times: '{shape} × {count}'
  placed: '{shape}, x {x}, y {y}, largeur {size}'
  selected: '{count} formes sélectionnées'
  copied: C’est copié. Vous pouvez coller ici ou sur une autre carte.
  fromFile: "Cette carte vient de {file}\_: on ne peut pas déplacer ses formes ici."
  convert: En faire un fichier de carte
  askConvert: "En faire un fichier de carte modifiable\_?"

card-scenery:
  finish: "Touchez un décor pour terminer la carte\_:"
  change: "Touchez un autre décor pour en changer\_:"
  none: Aucun décor ne tient autour de cette image. Réduisez-la, ou supprimez quelques formes.
  repaints: "Le décor seul ne suffit pas\_: une partie de l’image change donc de couleur."
  others: Autres décors
  remove: Sans décor
  byHand: "Ou continuez à la main\_:"
  group: décor

card-tools:
  selection: Les formes sélectionnées
  nothing: Touchez une forme de la carte pour la déplacer, changer sa taille, la tourner ou la recolorer.
  paint: Peindre en {colour}
  copy: Copier
  remove: Supprimer
  forward: Devant
  backward: Derrière
  group: Grouper
  ungroup: Dégrouper
  lock: Verrou
  lockMeans: "«\_Rendre jouable\_» et «\_Remixer\_» ne changent pas une couleur verrouillée."
  mirror: Miroir
  repeat: Rangée
  ring: Ronde
  copiesMean: "«\_Miroir\_», «\_Rangée\_» et «\_Ronde\_» ajoutent des copies qui suivent la forme. Appuyez de nouveau pour les retirer."
  repeatCount: Dans la rangée
  ringCount: Dans la ronde
  together: Bouger les copies ensemble
  separate: Séparer les copies
  exact: Valeurs exactes
  part: Étiquette
  x: X
  'y': 'Y'
  size: Taille
  height: Hauteur
  rotate: Angle
  scale: Échelle
  cornerX: Coin {n}, X
  cornerY: Coin {n}, Y
  byCorners: Régler chaque coin
  stepX: Pas en X
  stepY: Pas en Y
  ringX: Ronde, X
  ringY: Ronde, Y
  line: Axe du miroir

card-keys:
  title: Touches
  choose: N et P sélectionnent la forme suivante et la précédente. Échap annule la sélection.
  move: Les flèches déplacent la forme. Avec Maj, elles la déplacent plus loin.
  resize: + et − changent sa taille. R la fait tourner, et Maj+R la fait tourner dans l’autre sens.
  paint: 1, 2 et 3 la recolorent. M la met en miroir.
  order: F la fait passer devant, et B derrière. Suppr la supprime.
  control: "Avec Ctrl ou ⌘\_: A sélectionne tout, C copie, X coupe, V colle, D duplique, G groupe et Z annule."
  pointer: Pour sélectionner plusieurs formes, cliquez dessus en maintenant Maj, ou tracez un cadre autour d’elles. Un double clic permet d’entrer dans un groupe. Maintenez Alt pour déplacer une forme sans l’aimant.

simple-mode:
  title: Faire dessiner un enfant
  about: L’écran ne montrera que des formes et de gros boutons, sans aucun mot. Le bouton vert termine l’image avec un décor, puis l’enfant suivant peut commencer.
  wayOut: Pour revenir, appuyez trois secondes sur le cadenas dans le coin.
  artistHint: Si plusieurs enfants se relaient, laissez ce champ vide. Vous ajouterez leurs prénoms en revenant.
  category: Dessins
  start: Commencer
  picture: Dessin {n}
  bigger: Plus grand
  smaller: Plus petit
  turn: Tourner
  finish: Terminer le dessin
  keepDrawing: Continuer à dessiner
  next: Commencer la carte suivante
  hold: "Adultes\_: appuyez trois secondes"
  leaveTitle: Pour les adultes
  leaveHint: Les dessins sont enregistrés dans le paquet. Donnez un nom à chacun et indiquez qui l’a fait, maintenant ou plus tard.
  nothingDrawn: Rien n’a encore été dessiné.
  leave: Quitter et voir le paquet

shapes-deck:
  juniorSummary: "La ferme, la mer et les jouets\_: des images simples, faites de quelques grandes formes, pour les enfants de 4 et 5 ans."
  summary: Des images faites de triangles, de ronds et de carrés. Regardez, comptez et trouvez la réponse avant les autres.
  draw: Dessiner une carte
  name: "Que représente-t-elle\_?"
  untitled: Carte
  category: Catégorie
  chooseCategory: À choisir…
  allInUse: Un paquet peut avoir neuf catégories, et les neuf sont déjà utilisées.
  newCategory: Nouvelle catégorie…
  categoryName: Nom de la nouvelle catégorie
  start: Dessiner
  print: N’imprimer que {card}
  copy: Copier {card}
  copyName: '{card} (copie)'
  copied: "Carte ajoutée\_: {card}."
  rename: Renommer {card}
  newName: Nouveau nom
  renameYes: Renommer
  remove: Supprimer {card}
  removed: "Carte supprimée\_: {card}. «\_Défaire\_» la fait revenir."
  needsFile: Il faut d’abord un fichier à part pour {card}
  goOn: Continuer
  remix: Remixer
  remixDetail: Vous obtiendrez un nouveau paquet, avec les mêmes images dans d’autres couleurs, pour que personne ne connaisse les réponses par cœur. Ce paquet-ci ne change pas.
  remixYes: Créer le paquet
  remixing: "Mise en couleurs\_: carte {n} sur {count}…"
  remixName: '{deck} (remix)'
  mendFirst: "Corrigez d’abord les erreurs\_: seul un paquet jouable peut être remixé."
  colours: Couleurs
  paint: Couleur {n}
  colourName: Nom de la couleur {n}
  useNames: Utiliser ces noms dans les fichiers des cartes
  choiceSize: Taille des cartes choix
  fitDrawings: Agrandir chaque dessin SVG pour remplir sa carte
  points: Points
  pointsHint: Ce que rapporte la forme ou la couleur la plus fréquente d’une image, la suivante et la plus rare.
  forShapes: Formes
  forColours: Couleurs
  scale: Tapez trois nombres entiers, du plus grand au plus petit, comme 4, 2, 0.
  categories: Catégories
  categoriesHint: "Les cartes peuvent en utiliser jusqu’à neuf. Touchez une image pour y mettre l’une de ses cartes, un dessin ou une photo."
  builtInCategories: Celles-ci sont fournies. Dès que vous avez les vôtres, elles ne sont imprimées que si une carte les utilise.
  nameOf: Nom de la catégorie {category}
  iconOf: Choisir une image pour {category}
  removeCategory: Supprimer la catégorie {category}
  removeCategoryTitle: "Supprimer la catégorie {category}\_?"
  categoryInUse: "Elle contient\_: {cards}. Une carte sans catégorie n’est pas imprimée tant que vous ne lui en donnez pas une autre."
  removeCategoryYes: La supprimer
  addCategory: Ajouter une catégorie
  difficulty: Difficulté

card-picker:
  start: Des cartes toutes faites du jeu Formes, à choisir d’après leurs images
  startTitle: "Cochez les cartes avec lesquelles commencer"
  startYes: "Commencer avec {count} {count|carte|cartes}"
  add: "Ajouter des cartes toutes faites"
  addTitle: "Cochez les cartes à ajouter"
  addYes: "Ajouter {count} {count|carte|cartes}"
  added: "Cartes ajoutées\_: {count}."
  print: "Choisir les cartes d’après leurs images"
  printTitle: "Cochez les cartes à imprimer"
  printYes: "Prendre {count} {count|carte|cartes}"
  chosen: "Cartes image choisies"
  alone: "Seulement ces cartes, sans le reste du jeu"
  mixed: "Vous avez coché des cartes d’un autre paquet\_: votre choix sera donc enregistré comme un nouveau paquet à vous."
  mixedTitle: "Mon choix de cartes"
  noneYet: "Aucune carte cochée"
  untickAll: "Tout décocher"
  decks: "Paquet"
  present: "Déjà dans le paquet"
  overlap: Une image peut convenir à deux catégories, comme la vache à Ferme et à Mammifères. C’est celle du verso qui compte.

category-picture:
  ofCards: "Touchez l’une de ses cartes."
  noCards: "Dès que la catégorie aura une carte, l’image de cette carte pourra la représenter."
  file: Utiliser une photo ou un dessin…
  name: Utiliser son nom
  builtIn: "Reprendre l’image d’origine"

game-hints:
  perception: "Que voit-on le plus\_?"
  missing: "Que manque-t-il\_?"
  unique: "Que voit-on une seule fois\_?"
  category: "Quelle catégorie\_?"

entry-names:
  picks: Tous les choix
  winners: Le gagnant seul
  final: Piles finales

shapes-page:
  otherColours: Le paquet a changé de couleurs depuis le début de cette partie. Notez seulement qui a gagné, ou lancez une nouvelle partie.
  whichCard: "Quelle est l’image\_?"
  search: Chercher par nom
  noMatch: Aucune image ne porte ce nom.
  more: Voir plus ({count})
  played: déjà jouée
  gone: hors jeu
  otherCard: '{card}. Changer d’image'
  whichChoice: "{player}\_: quelle carte\_?"
  noPick: Aucune
  swap: Pour échanger deux cartes, touchez un joueur, puis la carte de l’autre.
  whoWon: "Qui a gagné l’image\_?"
  places: "Qui est premier, et qui est deuxième\_?"
  ties: Il peut y avoir plusieurs premiers. Les deuxièmes ex æquo ne gardent rien.
  first: 1er
  second: 2e
  nobody: Personne
  piles: Comptez les piles
  oneMore: "{what}\_: une de plus"
  oneFewer: "{what}\_: une de moins"
  takes: L’image va à {player}
  take: "Une image chacun\_: {players}"
  unwon: Personne ne remporte cette image
  pictures: '{count} {count|image|images}'
  choices: '{count} {count|carte|cartes} choix'
  points: '{count|point|points}'
  inBox: "Dans la boîte\_: {count}."
  onTable: "Cartes choix\_: {count}. La partie s’arrête quand il en reste {last}."
  most: Quand la boîte est vide, celui qui a le plus d’images gagne.
  target: Le premier qui réunit {count} images gagne.
  entry: "Que voulez-vous noter\_?"
  box: Cartes image dans la boîte
  wholeBox: Les {count}
  shortBox: Seulement {count}
  shortBoxWhy: "Règle maison\_: à partir de {players} joueurs, la partie peut traîner. Ne mettez qu’environ {count} cartes dans la boîte."

pile-doubts:
  box: les piles comptent {won} images, mais la boîte n’en avait que {box} => recomptez les piles
  target: la partie s’arrête dès qu’un joueur a {count} images => recomptez les piles
  twoPlayers: à deux, personne ne garde de carte choix => recomptez les piles
  seconds: on ne garde une carte choix que si un autre gagne une image, et il y a trop peu d’images gagnées => recomptez les piles

starter:
  deck-intro: "Tous les réglages sont facultatifs. Ôtez le «\_#\_» devant celui que vous changez."
  deck-card: En mm, ou au choix square-80, square-70, square-89, poker, mini-euro.
  deck-points: Les points de la forme ou de la couleur la plus fréquente, de la suivante et de la plus rare.
  deck-categories: Vos propres catégories, 9 au plus. Celles d’origine ne sont alors imprimées que si une carte les utilise. L’icône est facultative.
  deck-print: Valeurs par défaut des options de build.
  card-intro: Chaque fichier décrit une carte. Copiez celui-ci pour en faire une autre.
  card-canvas: x et y situent le centre d’une forme, de 0,0 en haut à gauche à 100,100. Les dernières formes sont devant.
  card-playable: "Le verso est calculé. «\_shapedeck check\_» dit si la carte est jouable, et «\_shapedeck fix\_» comment la corriger."
  card-triangle: La taille d’un triangle est sa base. Sans rotation, il pointe vers le haut.
  card-mirror: mirror ajoute un jumeau de l’autre côté de la ligne x = 48.
  card-points: Tout triangle peut être donné par ses trois coins.
  card-lock: lock garde cette couleur quand fix ou remix change les autres.
  card-repeat: repeat fait des copies, chacune décalée de la précédente.
  drawing-swatches: Dupliquez-les et glissez-les sur la page.
  drawing-shapes: Maintenez Ctrl pour qu’un carré agrandi reste carré.
  drawing-save: Enregistrez sous un autre nom, dans le dossier de sa catégorie, comme cards/birds.
  mouse: Souris
  bus: Bus
  table-headings: carte,nom,catégorie,forme,couleur,x,y,taille,hauteur,rotation,miroir,partie
  table-yes: oui
  body: carrosserie
  tyre: pneu
  aerial: antenne
  lamp: lampe
  window: vitre
  wiper: essuie-glace
  mirror: rétroviseur
  light: phare
  bulb: ampoule
  badge: insigne
  grille: calandre
  bolt: boulon

table:
  noTable: aucune ligne ne nomme les colonnes => au-dessus des formes, ajoutez une ligne avec carte, catégorie, forme, couleur, x, y et taille, un mot par cellule
  noRows: le tableau n’a aucune forme sous son en-tête => ajoutez une ligne par forme
  noShapes: la carte n’a aucune forme => ajoutez une ligne par forme, ou supprimez cette ligne
  note: "«\_{text}\_» n’a aucune forme et passe donc pour une note => si c’est une carte, ajoutez ses formes"
  absentColumns: il manque {columns} dans l’en-tête => ajoutez ce qui manque, ou corrigez son titre
  repeatedColumn: "la colonne «\_{heading}\_» a le même sens que la colonne {other} => retirez-en ou renommez-en une"
  nearColumn: "la colonne «\_{heading}\_» n’est pas lue => vouliez-vous dire «\_{word}\_»\_?"
  yamlOnly: "la colonne «\_{heading}\_» n’est pas lue => donnez une ligne à chaque forme, ou écrivez la carte en YAML"
  conflict: "{column} vaut «\_{value}\_» ici, mais «\_{earlier}\_» à la ligne {row} de la même carte => gardez une valeur, ou donnez son propre id à la nouvelle carte"
  noCategory: "la carte n’a pas de catégorie, alors que ce tableau la répète quand elle est la même, comme à la ligne {row} => indiquez la catégorie"
  tooManyCells: cette ligne a plus de cellules que l’en-tête => écrivez les décimales avec un point, et mettez entre guillemets droits un texte à virgule
  openQuote: un guillemet de cette ligne n’est jamais refermé => fermez-le ou retirez-le
  hiddenSheet: "la feuille «\_{sheet}\_» est masquée\_: ses cartes sont écartées => affichez-la pour les imprimer"

cell-faults:
  date: "le tableur a changé en date cette valeur de {column} => mettez la cellule au format nombre ou texte et retapez-la\_; essayez 12,5 au lieu de 12.5"
  percent: "cette valeur de {column} est un pourcentage\_: la cellule contient {value} => mettez la cellule au format nombre et retapez-la"
  uncalculated: la formule de {column} a été enregistrée sans son résultat => ouvrez le fichier dans un tableur et réenregistrez-le
  failed: la formule de {column} donne {value} => corrigez-la

table-file:
  oldExcel: c’est un ancien fichier Excel (.xls) renommé => ouvrez-le et faites-en un .xlsx avec Enregistrer sous
  password: le classeur est protégé par un mot de passe => enregistrez-en une copie non protégée
  renamedWorkbook: c’est un classeur Excel renommé => terminez son nom par .xlsx
  renamedText: c’est du texte brut, pas un classeur => si c’est un tableau, terminez son nom par .csv
  otherFormat: le fichier n’est pas au format que dit son nom => ouvrez-le et faites-en un .xlsx ou un .csv avec Enregistrer sous
  damaged: le classeur est abîmé ou incomplet => enregistrez-le ou téléchargez-le à nouveau

table-limit:
  unpacked: "décompressé, le classeur dépasse {most}\_Mio => copiez les cartes dans un nouveau classeur, ou divisez-le"
  rows: le tableau continue après la ligne {most} => supprimez les lignes inutiles, ou divisez-le
  columns: le tableau dépasse {most} colonnes => supprimez celles qui sont inutiles
  cells: le fichier dépasse {most} cellules remplies => divisez-le, ou retirez ce qui ne sert pas au paquet

column-spellings:
  card: carte, identifiant, id de carte
  category: catégorie, famille
  name: nom, nom de la carte
  artist: artiste, dessiné par
  shape: forme
  colour: couleur
  x: x
  'y': 'y'
  size: taille, dimension
  height: hauteur
  rotate: rotation, angle, tourner
  mirror: miroir, symétrie
  part: partie, élément
  lock: verrou, verrouillé, verrouiller

shape-names:
  triangle: triangle
  circle: rond
  square: carré

colour-names:
  red: rouge
  orange: orange
  yellow: jaune
  green: vert
  blue: bleu
  purple: violet
  pink: rose
  brown: marron
  grey: gris
  black: noir

own-colours:
  combination: '{shape} {colour}'
  dark: '{name} foncé'
  light: '{name} clair'

difficulty-names:
  easy: facile
  medium: moyen
  hard: difficile

shapes-pieces:
  pictureCards: cartes image
  choiceCards: cartes choix
  missing: absent
  unique: unique

finding:
  manyCards: "«\_{path}\_» contient {count} cartes ({ids}) => nommez-en une, par exemple\_: shapedeck points {id} --deck {deck}"
  ambiguousCard: "«\_{card}\_» peut être {ids} => donnez l’id, et le paquet avec --deck"
  unknownChoice: "«\_{choice}\_» n’est pas une carte choix => {hint}"

combination-names:
  red-triangle: triangle rouge
  red-circle: rond rouge
  red-square: carré rouge
  orange-triangle: triangle orange
  orange-circle: rond orange
  orange-square: carré orange
  yellow-triangle: triangle jaune
  yellow-circle: rond jaune
  yellow-square: carré jaune
  green-triangle: triangle vert
  green-circle: rond vert
  green-square: carré vert
  blue-triangle: triangle bleu
  blue-circle: rond bleu
  blue-square: carré bleu
  purple-triangle: triangle violet
  purple-circle: rond violet
  purple-square: carré violet
  pink-triangle: triangle rose
  pink-circle: rond rose
  pink-square: carré rose
  brown-triangle: triangle marron
  brown-circle: rond marron
  brown-square: carré marron
  grey-triangle: triangle gris
  grey-circle: rond gris
  grey-square: carré gris
  black-triangle: triangle noir
  black-circle: rond noir
  black-square: carré noir

fill-names:
  solid: uni
  striped: rayé
  wavy: ondulé
  solid-triangle: triangle uni
  solid-circle: rond uni
  solid-square: carré uni
  striped-triangle: triangle rayé
  striped-circle: rond rayé
  striped-square: carré rayé
  wavy-triangle: triangle ondulé
  wavy-circle: rond ondulé
  wavy-square: carré ondulé

feature-spellings:
  triangle: triangle, triangles
  circle: rond, ronds, cercle, cercles, disque, disques
  square: carré, carrés
  red: rouge, rouges
  orange: orange, oranges, orangé, orangée
  yellow: jaune, jaunes
  green: vert, verte, verts, vertes
  blue: bleu, bleue, bleus, bleues
  purple: violet, violette, violets, violettes, mauve, mauves
  pink: rose, roses
  brown: marron, marrons, brun, brune, bruns, brunes
  grey: gris, grise, grises
  black: noir, noire, noirs, noires

other-spellings:
  and: et
  total: total, somme, totaux, total général
  layer: calque
  cards: cartes

worksheets:
  title: fiches d’activité
  pupil: "Prénom\_:"
  colour: '**Colorie** chaque forme selon son numéro.'
  count: '**Compte** les formes de chaque couleur. Une forme en partie cachée compte comme une forme entière.'
  total: en tout
  draw: '**Dessine** les réponses.'
  missing: "Que manque-t-il\_?"
  unique: "Que voit-on une seule fois\_?"
  answers: Corrigé

serving:
  portBusy: le port {port} est déjà pris => arrêtez l’autre programme, ou choisissez un autre --port
  cannotListen: impossible de servir sur {host}:{port} ({reason}) => donnez à --host une adresse de cet ordinateur, et un --port supérieur à 1023
  needsServe: '{flag} ne sert à rien sans --serve => ajoutez --serve'
  at: Le compteur de points est sur {address}
  thisComputer: Seul cet ordinateur peut l’ouvrir. Pour un téléphone sur le même Wi-Fi, ajoutez --host 0.0.0.0.
  anyone: Scannez le code avec un téléphone du même réseau. Toute personne sur ce réseau peut ouvrir la page.
  stop: Ctrl+C l’arrête.
  site: Mettez ce dossier chez un hébergeur HTTPS. Une fois ouverte, la page s’installe sur l’écran d’accueil et marche hors ligne.

tally:
  language: Langue
  menu: Menu
  undo: Défaire
  redo: Refaire
  cancel: Annuler
  close: Fermer
  backToGame: Retour à la partie
  newGame: Nouvelle partie
  standings: Classement
  rounds: Toutes les manches
  toRounds: Voir et corriger les manches
  playRound: Noter la manche {n}
  goOn: Reprendre la manche {n}
  done: Voir le résultat
  keep: Valider la correction
  correct: Corriger
  remove: Retirer
  howPlayed: Type de manche
  ready: À vous de jouer
  players: Joueurs
  notYet: en attente
  allIn: Touchez un joueur pour corriger

setup:
  game: "À quoi jouez-vous\_?"
  deck: Paquet
  players: "Qui joue, dans le sens horaire\_?"
  player: Joueur {n}
  add: Ajouter un joueur
  drop: "Retirer\_: {player}"
  figure: "{player}\_: {hero}. Changer de pion"
  figures: Touchez un pion pour en changer.
  twice: Deux joueurs s’appellent {player}. Ajoutez une lettre à l’un des deux noms.
  start: Commencer

mending:
  impossible: C’est impossible
  kept: Rien n’est perdu. Le décompte s’arrête avant cette manche tant que vous ne l’avez pas corrigée.
  waiting: Conservée, mais pas encore comptée
  mend: Corriger la manche {n}
  drop: Retirer la manche {n}
  dropAsk: "Les manches suivantes remontent d’un rang. «\_Défaire\_» fera revenir la manche retirée."
  dropShifts: "Les manches suivantes remontent d’un rang et changent de meneur\_: leurs votes risquent de ne plus convenir. «\_Défaire\_» fera revenir la manche retirée."
  doubtful: Comptée, mais douteuse
  earlierDoubts: '{count|La manche|Les manches} {rounds} {count|est douteuse|sont douteuses}. La liste des manches dit pourquoi.'
  led: "Meneur\_: {player}"
  insert: Insérer avant
  inserted: Manche {n} oubliée
  keepInserted: Insérer la manche
  insertShifts: Toutes les manches suivantes changeront de meneur.

retracing:
  undo: "Annulé\_: {deed} ({round})"
  redo: "Rétabli\_: {deed} ({round})"
  saved: "Enregistré\_: {deed} ({round})"
  begin: le début de la saisie
  tap: un appui
  leave: l’abandon de la saisie
  score: le résultat
  correct: la correction
  remove: le retrait
  takeBack: "Revenir sur la manche {n}\_?"
  takeBackAsk: "Elle ne comptera plus. Vous pourrez la rétablir avec «\_Refaire\_»."
  'yes': Ne plus la compter

saving:
  export: Exporter la partie
  import: Importer une partie
  otherDeck: "Cette partie a commencé avec le paquet «\_{begun}\_», mais cette page contient «\_{here}\_». Les cartes peuvent différer."
  saved: Parties enregistrées
  open: Ouvrir
  asFile: Enregistrer le fichier
  delete: Supprimer
  deleteAsk: "Supprimer définitivement cette partie\_?"
  rounds: '{count} {count|manche|manches}'
  unfinished: En cours
  updated: Une nouvelle version de cette page est disponible. Vous pouvez la recharger sans perdre votre partie.
  reload: Recharger
  notNow: Plus tard
  replaceAsk: "Quitter la partie en cours\_?"
  replaceKept: "Vous la retrouverez dans le menu, sous «\_Parties enregistrées\_»."
  replaceLost: Elle n’est pas enregistrée et sera perdue, sauf si vous l’exportez d’abord.
  replace: Quitter
  blocked: Ce navigateur empêche la page d’enregistrer la partie. Vous pouvez continuer à jouer, mais ne rechargez pas la page et ne la fermez pas.
  full: "L’espace de stockage est plein\_: la partie n’est pas enregistrée. Vous pouvez continuer à jouer, mais ne rechargez pas la page et ne la fermez pas."
  later: "Une partie a été enregistrée par une version plus récente de shapedeck. Elle est conservée telle quelle\_: ouvrez-la dans un compteur de points plus récent."
  unreadable: Une partie enregistrée est illisible. Elle est conservée telle quelle.
  refused: "{file} n’a pas été ouvert\_: {why}."
  notUtf8: il n’est pas enregistré en UTF-8
  notJson: ce n’est pas un journal de partie en JSON, ou il est tronqué
  tooBig: il est trop gros pour un journal de partie
  otherPage: "cette page n’a pas de paquet pour ce jeu\_; ouvrez-le sur la page de ce jeu"

studio-print:
  onlyPiece: N’imprimer que votre choix de cartes
  paper: "Quel papier avez-vous\_?"
  bothSides: "Votre imprimante fait-elle le recto verso\_?"
  'yes': Oui
  'no': Non
  foldHint: Vous plierez et collerez chaque feuille de cartes. Elles seront rigides, et leurs versos alignés.
  duplexHint: "Le recto et le verso sont sur la même feuille\_: il faut deux fois moins de papier épais, et pas de colle pour les cartes."
  singleHint: Les rectos et les versos sont séparés. Vous les collerez dos à dos ou les glisserez dans des pochettes.
  ink: "En couleur ou en noir\_?"
  colour: Couleur
  saver: Moins d’encre
  saverHint: Les images gardent leurs couleurs, et les fonds sont plus clairs.
  black: Noir seul
  blackHint: Des motifs remplacent les couleurs.
  departures: Vous avez choisi
  clear: "Annuler «\_{choice}\_»"
  only: seulement {list}
  without: sans {list}
  also: en plus, {list}
  withPatterns: Un motif par couleur
  unneeded: "Comme il y a très peu de cartes, ceci n’est pas imprimé\_: {parts}."
  addAnyway: Ajouter quand même
  someCards: Le PDF contient {count} {count|carte|cartes} sur {total}.
  youNeed: Il vous faut
  card: '{count} {count|feuille|feuilles} de papier épais (160 g/m²)'
  plain: '{count} {count|feuille|feuilles} de papier ordinaire'
  download: Télécharger le PDF
  making: "Création du PDF… {percent}\_%"
  downloaded: '{file} est dans vos téléchargements.'
  oneSided: "Imprimez à 100\_% (taille réelle), en recto seul."
  longEdge: "Imprimez à 100\_% (taille réelle), en recto verso, en retournant sur le bord long."
  shortEdge: "Imprimez à 100\_% (taille réelle), en recto verso, en retournant sur le bord court."
  onlyChanged: N’imprimer que ce qui a changé ({count} {count|pièce|pièces})
  onlyCard: N’imprimer que {card}
  skipped: "Ces cartes ne sont pas imprimées, car elles contiennent des erreurs\_: {cards}."
  unfinished: "Ces cartes ne sont pas imprimées, car elles ne sont pas terminées\_: {cards}."
  toDeck: Voir ce qui ne va pas
  nothing: Avec ces choix, il n’y a rien à imprimer.
  noCards: Ce paquet n’a pas encore de cartes.
  fitHint: "Choisissez un papier plus grand, des cartes plus petites, ou une marge plus étroite dans le menu «\_Plus\_»."
  roomHint: "Pour leur faire de la place, réduisez la marge dans le menu «\_Plus\_»."
  pageOnPlain: "Page {first}\_: papier ordinaire"
  pageOnCard: "Page {first}\_: papier épais"
  pagesOnPlain: "Pages {first} à {last}\_: papier ordinaire"
  pagesOnCard: "Pages {first} à {last}\_: papier épais"
  page: "Page {n}\_: {title}"
  previous: Page précédente
  next: Page suivante
  typeThemIn: '**3.** Tapez les trois nombres dans le studio.'
  taster: 'Juste un jeu d’essai : quelques feuilles ordinaires, prêt en cinq minutes'
  tasterHint: 'Peu importe : le jeu d’essai s’imprime d’un seul côté, et n’a pas besoin de colle.'

studio-more:
  more: Plus
  what: À imprimer
  parts: Éléments
  only: Seulement ces cartes
  onlyHint: Tapez leurs noms, séparés par des virgules.
  copies: Exemplaires par carte
  players: Pour une classe ou un groupe
  patterns: Ajouter un motif par couleur, pour les daltoniens
  printer: Si votre imprimante le demande
  paper: Format du papier
  otherPaper: Autre format
  paperSize: Largeur × hauteur, mm
  layout: Rectos et versos
  duplex: Recto verso, bord long
  duplex-short: Recto verso, bord court
  fold: Recto seul, à plier et coller
  single: Recto seul, pièces séparées
  sides: Faces des cartes
  both: Rectos et versos
  fronts: Rectos seuls
  backs: Versos seuls
  reverse: Dernière feuille d’abord
  margin: Marge, mm
  marginHint: "Tapez un nombre, ou quatre\_: haut, droite, bas et gauche."
  thickness: Épaisseur d’une carte finie, mm
  thicknessHint: Les boîtes s’y adaptent.
  tools: Pour un massicot, une machine de découpe ou une plastifieuse
  marks: Repères
  lines: Traits, pour les ciseaux
  corners: Coins, pour un massicot
  silhouette: Pour une machine Silhouette
  none: Aucun
  gap: Écart entre les cartes, mm
  bleed: Fond perdu, mm
  cutFiles: Télécharger les fichiers de découpe
  cutFilesHint: Vous obtenez un fichier SVG et un fichier DXF par feuille, pour une machine de découpe.
  reset: Revenir aux choix habituels
  refused: "«\_{value}\_» ne convient pas ici\_: {hint}."
  calibrate: Aligner les versos
  calibrated: "Les versos sont décalés de {x} et {y}\_mm, et tournés de {turn}°."
  calibrateWhy: La plupart des imprimantes décalent un peu le verso. Une page de test permet de mesurer ce décalage, et ce navigateur s’en souviendra.
  calibratePrint: "Imprimez la page de test en recto verso sur une seule feuille, à 100\_%."
  testPage: Télécharger la page de test
  calibrateRead: Regardez-la à la lumière et tapez les nombres qu’elle indique.
  turn: Rotation
  done: Terminé

studio:
  home: Accueil
  language: Langue
  screens: Ce paquet
  deck: Paquet
  print: Imprimer
  keepScore: Scores
  undo: Défaire
  redo: Refaire
  cancel: Annuler
  close: Fermer
  loading: Ouverture…
  noSuchDeck: Ce paquet n’est pas dans ce navigateur. Il a peut-être été supprimé, ou créé dans un autre navigateur.

studio-home:
  play: Jouer à {game}
  heading: Des jeux de société à essayer et à imprimer
  lead: Essayez-les sur cet écran, ou imprimez-les sur du papier épais. Rien de ce que vous faites ici ne quitte cet appareil.
  print: Imprimer {game}
  look: Voir les cartes
  make: Créer mon jeu
  makeHint: Dessinez vos propres cartes, ou modifiez les nôtres.
  scoreHint: Laissez un téléphone compter les points pendant que vous jouez.
  open: Ouvrir un zip
  openHint: Reprenez un paquet que vous avez téléchargé ou reçu.
  mine: Mes paquets
  kept: Ils ne sont conservés que dans ce navigateur, et disparaissent si vous effacez ses données. Téléchargez un paquet pour le mettre à l’abri.
  sevenDays: Safari, comme tout navigateur sur iPhone ou iPad, supprime ces paquets si vous n’ouvrez pas cette page pendant sept jours.
  changed: "Modifié\_: {when}"
  download: Télécharger {deck}
  remove: Supprimer {deck}
  removeTitle: "Supprimer {deck}\_?"
  removeDownloaded: La suppression est définitive. Vous gardez le zip que vous avez téléchargé, et vous pourrez le rouvrir.
  removeOnlyCopy: La suppression est définitive, et ce paquet contient des modifications qui n’ont jamais été téléchargées.
  removeYes: Supprimer
  notOpened: Impossible d’ouvrir {file}
  name: "Comment s’appelle votre paquet\_?"
  untitled: Mon paquet
  from: Point de départ
  empty: "Aucune carte\_: je dessine les miennes pour {game}"
  copy: Une copie du jeu {game}, à modifier
  start: Commencer

credit-fields:
  author: Créé par
  authorHint: Ce nom figure dans la règle du jeu et sur la boîte.
  licence: Licence
  licenceHint: Ce que les autres peuvent faire du paquet, par exemple CC BY 4.0.
  twice: « license » et « licence » sont le même réglage, et seul « licence » est imprimé => supprimez l’un des deux

studio-encoding:
  title: "Quelle est la bonne orthographe\_?"
  why: Un fichier a été enregistré dans un ancien format, qui n’indique pas quelles lettres il utilise. Choisissez comment doit s’écrire ce mot de {place}. Votre réponse vaut pour tous les fichiers de ce genre dans ce paquet.
  western: Europe occidentale
  central: Europe centrale
  cyrillic: Cyrillique
  others: Aucune de celles-ci
  hint: Choisissez la bonne orthographe en haut de la page du paquet.
  setting: Encodage des anciens fichiers

studio-keeping:
  saving: Enregistrement…
  inFolder: Enregistré dans {path}
  inBrowser: Enregistré dans ce navigateur et dans votre zip.
  onlyInBrowser: Enregistré dans ce navigateur seulement.
  neverDownloaded: Contient des modifications qui n’ont jamais été téléchargées en zip
  warning: Si vous effacez les données du navigateur, il sera supprimé.
  sevenDays: Safari le supprime si vous ne revenez pas pendant sept jours.
  downloadNow: Téléchargez votre paquet pour le garder.
  download: Télécharger le zip
  notSaved: Vos dernières modifications ne sont pas enregistrées.
  keepOpen: Gardez cette page ouverte, ou téléchargez le paquet pour ne rien perdre.
  retry: Réessayer
  full: Le navigateur n’a plus de place. Libérez de l’espace sur cet appareil, ou supprimez un paquet.
  refused: Le navigateur empêche cette page d’enregistrer quoi que ce soit ({reason}).
  deleted: Ce paquet a été supprimé dans un autre onglet.
  stopped: shapedeck s’est arrêté. Relancez-le, et cette page reprendra.
  inTheWay: "Un autre fichier porte déjà ce nom. Appuyez sur «\_Défaire\_», puis choisissez un autre nom."
  changedElsewhere: "Un autre onglet ou programme a modifié {files}. «\_Défaire\_» annule cette modification."
  conflict: Modifié à deux endroits
  conflictDetail: "Un autre onglet ou programme a modifié {files} pendant que vous travailliez ici. Quelle version voulez-vous garder\_?"
  conflictUndo: "«\_Défaire\_» fait revenir celle que vous écartez."
  mine: Garder la mienne
  theirs: Prendre l’autre

studio-deck:
  paletteHint: "Éclaircissez ou foncez nettement l’une d’elles, ou imprimez avec des motifs\_: vous les trouverez dans «\_Imprimer\_», sous «\_Plus\_»."
  openToMend: "Ouvrez la carte\_: le guide vous montrera quoi faire."
  checking: Vérification…
  empty: Pas encore de cartes
  emptyHint: "Dessinez la première, ou déposez ici des fichiers\_: un tableau (CSV ou xlsx), un dessin SVG ou une carte YAML."
  makeCopy: Faire une copie
  edit: Modifier {card}
  leftOut: Cette carte n’est pas imprimée, car les réglages d’impression de deck.yaml l’excluent.
  settings: Réglages du paquet
  title: Titre
  size: Taille des cartes
  sizeIs: "{width} × {height}\_mm"
  otherSize: Autre taille
  width: Largeur, mm
  height: Hauteur, mm
  numberFrom: Tapez un nombre de {least} à {most}.
  needsWords: Ce champ ne peut pas rester vide.
  cardLanguage: Langue des cartes et des règles
  addFiles: Ajouter des fichiers
  drop: Déposez des fichiers pour les ajouter au paquet
  added: '{count} {count|fichier ajouté|fichiers ajoutés}'
  add: Ajouter
  notForDeck: Impossible d’ajouter {file}. Un paquet accepte les fichiers {extensions}.
  zipAtHome: Un zip est un paquet entier. Ouvrez-le depuis l’accueil.
  notThisGames: "{file} n’est pas un fichier de ce jeu\_: il n’a pas été ajouté."
  tooLarge: "{file} dépasse {most}\_Mio."
  replaceTitle: "Remplacer {file}\_?"
  replaceDetail: "Le paquet a déjà un fichier de ce nom. Vous pourrez revenir à l’ancien avec «\_Défaire\_»."
  replaceYes: Remplacer

studio-gallery:
  lead: "Touchez une carte pour la retourner. Vous en avez perdu une\_? Touchez sa petite imprimante pour la réimprimer."
  turn: "Retourner : {card}"
  print: "Réimprimer : {card}"

editing:
  back: Toutes les cartes
  gone: Cette carte n’est plus dans le paquet
  unreadable: Ce fichier est illisible
  mendByHand: "Annulez la dernière modification avec «\_Défaire\_», ou corrigez le fichier dans un éditeur de texte."
  place: '{file}, ligne {line}'
  oneLanguage: Seule cette langue est modifiée. Les autres gardent leur texte.
  notSaved: Ce n’est pas enregistré.
  stays: "La valeur reste «\_{value}\_»."
