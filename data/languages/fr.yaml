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
  Contentment: Satisfaction
  That’s nice.: Voilà qui est bien.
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
  I want to go home.: Je veux rentrer.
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
  Something’s wrong.: Ce n’est pas normal.
  Fright: Frayeur
  Eek! Who’s there?: "Ah\_! Qui est là\_?"
  Terror: Terreur
  Help!: "Au secours\_!"
  Panic: Panique
  Run for it!: "Sauve qui peut\_!"
  Dread: Épouvante
  I c-can’t look!: "Je n’ose p-pas voir\_!"
  Scepticism: Scepticisme
  Oh, really?: "Ah oui, vraiment\_?"
  Smugness: Vanité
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
  Distaste: Déplaisir
  I don’t like that.: Je n’aime pas ça.
  Squeamishness: Répugnance
  Ew, it’s sticky!: "Berk, ça colle\_!"
  Pickiness: Fine bouche
  I’m not eating that.: Je ne mange pas ça.
  Disgust: Dégoût
  Yuck!: "Pouah\_!"
  Refusal: Refus
  Take it away!: "Enlève-moi ça\_!"
  Repulsion: Écœurement
  What a stink!: "Quelle odeur\_!"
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
  Now what?: "Bon, et maintenant\_?"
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

truth-spellings:
  'true': vrai, oui
  'false': faux, non

sheet:
  number: feuille {n} sur {m}
  fronts: rectos
  backs: versos
  scale: "imprimer à 100\_%"
  bar: "50\_mm"
  duplex: retourner sur le bord long
  duplex-short: retourner sur le bord court
  fold: recto seul (plier, coller, couper)
  single: recto seul

calibration:
  title: Alignez vos versos
  paperTooSmall: "la page de test demande {side} × {side}\_mm entre les marges => prenez un papier plus grand ou réduisez --margin"
  front: Imprimez les deux pages sur une même feuille, comme vous le ferez pour les cartes. Retournez-la et tenez-la devant une fenêtre ou une lampe.
  offset: '**1. Décalage.** Ce côté face à vous, repérez la croix par transparence. Suivez jusqu’à leurs nombres les lignes qui passent par son centre. Les demis comptent.'
  rotate: '**2. Rotation.** Cherchez la ligne qui suit le mieux le trait vu par transparence. Le plus souvent, c’est 0.'
  keep: "**3.** Donnez-les à build, ou notez-les dans deck.yaml\_:"
  corrected: Cette page est déjà décalée de {offset} et tournée de {rotate}. Ajoutez-y ce que vous lisez.

tiles:
  number: morceau {n} sur {m}
  glue: Morceau {tile}. Collez ici le {next}, jusqu’aux pointillés.

counts:
  pieces: '{count} {count|pièce|pièces}'
  sheets: '{count} {count|feuille|feuilles}'

assembly:
  cut: '**Couper**'
  fold: '**Marquer** à la règle et **plier**, dessin dehors'
  glue: '**Coller** la languette derrière le bord de même lettre'

booklet:
  rulebook: règle du jeu
  playerAid: aide de jeu
  houseRule: Règle maison
  houseRuleKey: Ces notes complètent les règles publiées. Changez-les à votre guise.
  page: page {n} sur {m}

start-here:
  title: Pour commencer
  print: Imprimez ces fichiers
  make: Puis, dans l’ordre
  need: "Il faut **{card} {card|feuille|feuilles} de papier 160\_g** et **{plain} de papier ordinaire** ({paper}), des ciseaux, une règle et de la colle."
  actualSize: "Imprimez à **100\_%** («\_taille réelle\_»), sans «\_ajuster à la page\_». La barre au bord de chaque feuille doit mesurer 50\_mm."
  card: "papier 160\_g"
  plain: papier ordinaire
  bothSides: "recto verso\_: {flip}"
  inside: Dans ce fichier
  nothing: Il n’y a encore rien à imprimer.
  page: page {n}
  pages: pages {first}–{last}
  plainPages: "Sur papier ordinaire\_: **{pages}**."
  cardPages: "Sur papier 160\_g\_: **{pages}**."
  allBothSides: "Réglez l’imprimante sur **recto verso\_: {flip}.** Les pages blanches laissent les autres feuilles en recto seul."
  allOneSided: Réglez l’imprimante sur **recto seul**.
  instructions: "notice\_: page {n}"
  copies: Voici les cartes de **{count} {count|jeu|jeux},** l’un après l’autre. Imprimez les autres pièces une fois par table.
  twice: une face à la fois
  lastFirst: "versos\_: dernière feuille d’abord"
  outdated: "**Périmé\_: à refaire avant d’imprimer.**"
  noBacks: '**Il manque encore le verso des cartes.** Créez-le avec les mêmes réglages que le recto.'
  noFronts: '**Il manque encore le recto des cartes.** Créez-le avec les mêmes réglages que le verso.'
  feedTwice: '**Passez deux fois les feuilles de cartes.** Imprimez les rectos, remettez les feuilles pour imprimer leur face vierge ({flip}), puis lancez les versos. Les deux faces d’une feuille doivent porter le même numéro.'
  lineUp: Imprimez d’abord une feuille de cartes et regardez-la à la lumière. Si les versos sont décalés, refaites le jeu en cartes à **plier et coller,** toujours alignées.
  fold: Pliez chaque feuille de cartes sur ses tirets, dessin dehors. Encollez-la en entier et laissez-la sécher sous un livre avant de couper.
  unfolded: Ne pliez pas les feuilles avant la découpe à la machine. Collez ensuite chaque recto au verso qui lui faisait face.
  single: Chaque recto est suivi de son verso. Gardez-les par deux en coupant, puis collez-les dos à dos ou mettez-les sous pochette.

cutting:
  cuts: Les cartes demandent **{cuts} {cuts|coupe droite|coupes droites}.**
  pieces: Il y a **{pieces} {pieces|pièce|pièces}** à découper.
  cutsAndPieces: Les cartes demandent **{cuts} {cuts|coupe droite|coupes droites},** et il y a **{pieces} {pieces|autre pièce|autres pièces}** à découper.
  corners: "**Découpez les cartes** en suivant les repères des coins\_: d’abord le tour, puis les rangées."
  edges: "**Découpez les cartes.** Les repères ne sont qu’au bord\_: reliez-les d’abord à la règle et au crayon."
  lines: "**Découpez les cartes** sur les traits fins\_: d’abord le tour, puis les rangées."
  none: "**Découpez les cartes.** Ces feuilles n’ont pas de repères\_: mesurez, ou utilisez une machine de découpe."
  silhouette: "**Découpez chaque feuille avec son fichier de découpe.** Dans Silhouette Studio, réglez les repères\_: longueur {length}\_mm, épaisseur {thickness}\_mm, retrait {inset}\_mm."

box:
  part: boîte
  title: Montez la boîte
  note: "Pour {count} {count|carte|cartes} de {thickness}\_mm d’épaisseur. Il faut du papier 160\_g, des ciseaux, de la colle, une règle et un stylo à bille vide."

score-sheet:
  title: feuille de score
  name: nom
  game: partie {n}

board:
  part: plateau
  starred: Réservé aux Experts

path-speech:
  green: Lisez une carte phrase.
  red: Parlez Charabia, une langue inventée.

special-rules:
  laundress: Reculez de 3 maisons.
  letter-p: Ne dites plus que des mots commençant par P.
  letter-k: Ne dites plus que des mots commençant par K.
  thirteen: "Prenez le marqueur s’il est libre\_: les votes sur votre carte comptent −1."

tuck-box:
  motto: "Ressens, joue, devine\_!"
  players: '{least} à {most} joueurs'
  time: 60 minutes
  blurb: "Dites une phrase banale avec joie, fureur ou épouvante. Les autres devineront-ils\_? Jouez juste, lisez les visages et grimpez en haut de la tour\_!"
  twoBoxes: Montez les deux boîtes
  tooDeep: les deux boîtes contiennent {held} des {count} cartes => imprimez box.pdf {copies} fois

tuck-contents:
  cards: '{count} {count|carte|cartes}'
  emotions: Cartes émotion
  phrases: Cartes phrase

tuck-steps:
  cut: Découpez la **boîte** et fendez entre ses rabats. Marquez et pliez toutes les lignes en tirets.
  tube: Fermez les côtés en **tube** et collez **A** à l’intérieur du dos. Pressez de l’intérieur avec la règle.
  base: Au **fond**, repliez les deux petits rabats et encollez-les. Rabattez dessus la moitié marquée **B**.
  seam: Encollez **B** et fermez l’autre moitié dessus. Posez la boîte debout et pressez le fond de l’intérieur.
  fill: Une fois la colle sèche, **rangez les cartes**. Posez dessus les **jetons**, en petites piles, et les **pions** à plat.
  close: Repliez les petits rabats et **rentrez le couvercle**, sans colle.

card-words:
  emotionCards: cartes émotion
  phraseCards: cartes phrase
  phrase: Phrase
  singable: À chanter
  joker: carte libre

action-rules:
  clap: "**Tous tapent sur cette carte\_!**\nLa dernière main perd\_: trombone dans les cheveux jusqu’à la fin de la manche suivante."
  gesture: "**Refaites le geste d’ouverture de votre voisin de gauche.**\nRaté\_? Trombone dans les cheveux jusqu’à la fin de la manche suivante."
  word: |-
    **Tour à tour, citez une autre émotion en 3 secondes.**
    Qui sèche a son trombone dans les cheveux jusqu’à la fin de la manche suivante.
  colour-joker: |-
    **Le meneur joue l’émotion de son choix.**
    Puis on pose cette carte, on vote et on compte comme d’habitude.
  black-joker: |-
    **Le meneur ne montre aucune émotion.**
    Puis on pose cette carte, on vote et on compte comme d’habitude.

opening-rules:
  coolness: "Dites tous la même phrase **de l’air le plus cool**, avec un geste. Puis votez\_!\nRetournez-moi à la prochaine partie."
  silliness: "Dites tous la même phrase **de l’air le plus farfelu**, avec un geste. Puis votez\_!\nRetournez-moi à la prochaine partie."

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
  note: "Il faut du papier 160\_g, des ciseaux, de la colle, du ruban adhésif, 7 trombones, une perforatrice et environ 150\_cm de ficelle."

prop-steps:
  figure: "Découpez chaque **pion**. Au dos, scotchez un trombone\_: le **bout à deux boucles** dépasse du côté du dessin. Pliez et collez."
  clip: "Accrochez-le à **un bord du plateau**, dans le sens qui convient. La maison est déjà prise\_? **Accrochez-le à l’autre pion**."
  holes: Découpez le **masque** et ses yeux, qu’un adulte percera. Découpez le tour du **nez**, sauf les tirets.
  strings: Collez les deux rabats au dos et couvrez-les d’adhésif. **Percez les trous** et nouez une ficelle à chacun.
  ribbon: Découpez la **cocarde**, percez-la et passez-y une ficelle. Qui gagne **signe sur une ligne** et la garde jusqu’à la partie suivante.
  marker: Découpez le **marqueur 13** noir, pliez-le en deux et collez-le.

emotions-sheet:
  rounds: À chaque manche, entourez le meneur. Notez les points au-dessus de la barre, et la maison en dessous.
  scoring: "**Meneur\_:** 1 par bon vote. **Les autres\_:** 1 pour un bon vote, et 1 par vote sur leur carte."
  path: chemin
  opening: votes d’ouverture
  letter: lettre, marqueur

emotions-rulebook:
  tagline: "Montre, devine, ressens\_!"
  intro: "Saurez-vous dire «\_l’eau bout\_» avec bonheur\_? Avec jalousie\_? En faisant des flexions\_? Un joueur joue une émotion\_; les autres glissent des cartes qui lui ressemblent et cherchent la vraie. Bien jouer, deviner et bluffer fait grimper de maison en maison. **Le premier en haut de la tour gagne.**"
  modes-explained: "Certaines maisons portent un symbole. C’est un **défi\_:** une drôle de façon de jouer tant que vous y êtes, en chantant par exemple."
  length: Une partie dure **environ une heure,** idéalement à six ou sept.
  players: De {least} à {most} joueurs.
  pieces-heading: Le matériel
  piece-emotions: '**{count} {count|carte|cartes} émotion,** avec un visage à imiter'
  piece-actions: '**3 mini-jeux et 2 jokers,** au même dos'
  piece-phrases: '**{count} {count|carte|cartes} phrase,** dont des rimes à chanter'
  piece-coolness: '**La carte {coolness} / {silliness},** pour l’ouverture'
  piece-sets: "**{most} lots\_:** un pion et des jetons de 1 à {most}"
  piece-board: '**Le plateau,** debout sur son socle'
  piece-mask: '**Le masque** et le **marqueur 13** noir'
  piece-ribbon: '**La cocarde,** que se passent les gagnants'
  levels-heading: Choisissez un niveau
  novice-rule: "Tous suivent le **chemin vert.** Ignorez les défis à étoile, la lettre et le 13\_: ce sont des maisons ordinaires. Tape est le seul mini-jeu\_: retirez les deux autres et les jokers."
  novice-pages: '**Les pages 1 à {last} vous suffisent.**'
  enthusiast-rule: '**Les deux chemins,** avec tous les défis, mini-jeux, jokers et maisons spéciales.'
  enthusiast-unprinted: Son matériel n’est pas dans ce kit Débutant.
  enthusiast-house: Chacun choisit son chemin.
  setup-heading: Mise en place
  setup-gadgets: '**Rangez les écrans,** sauf celui qui compte les points.'
  setup-board: "**Dressez le plateau** à la vue de tous. Les chemins vert et rouge montent de leur DÉPART à la même arrivée\_: le haut de la tour."
  setup-sets: "**Prenez chacun un pion** et autant de ses jetons qu’il y a de joueurs\_: à cinq, de 1 à 5."
  setup-deal: '**Mélangez les émotions** avec les mini-jeux et jokers du niveau, et donnez **{hand} cartes à chacun.** Gardez à portée les phrases et le masque.'
  setup-end: Les cartes seront alignées, et on votera par leur place. **Décidez de quel côté** se trouve le numéro 1.
  setup-trial: "Première partie\_? Faites **une manche d’essai** en Débutants."
  setup-house: Le DÉPART vaut {start}, les maisons vont de 1 à {houses}, l’arrivée vaut {tower}.
  opening-heading: "L’ouverture\_: qui commence\_?"
  opening-row: '**Alignez les pions.** Leur place donne leur numéro pour le vote.'
  opening-say: '**Retournez une carte phrase** et posez la carte {coolness} à côté. Chacun, dans l’ordre qu’il veut, dit la phrase **de son air le plus cool, avec un geste.** À la partie suivante, passez au côté {silliness} et faites les pitres, et ainsi de suite.'
  opening-vote: "**Tous votent** ensemble pour le meilleur, en montrant un jeton. Qui a le plus de votes va sur le DÉPART et mène en premier. Égalité\_? Pierre-feuille-ciseaux ou bras de fer. Ceux qui ont **{votes} votes ou plus** vont aussi sur le DÉPART."
  opening-off: Les autres jouent et votent **hors plateau.** La première manche où ils marquent les met juste sur le DÉPART, quels que soient leurs points.
  opening-director: "Un directeur artistique de théâtre joue avec vous\_? À lui l’honneur\_!"
  opening-house: "Les règles publiées exigent plus de {votes} votes\_; ici, {votes} suffisent. On ne vote pas pour soi. Le premier meneur va d’office sur le DÉPART\_; aux autres, il faut {votes} votes, même au perdant d’une égalité. Hors plateau, on mène à son tour, sans défi."
  opening-leads: DÉPART, commence
  opening-out: hors plateau
  round-heading: Une manche
  round-intro: Le **meneur** joue une émotion. Les autres devinent et bluffent.
  flow-draw: '**Tirez.** Chacun a {hand} cartes. Un voisin en tire une au hasard dans la main du meneur, qui seul la regarde.'
  flow-ask: "Mini-jeu\_?"
  flow-yes: oui
  flow-no: non
  flow-mini: '**Jouez-le** comme dit la carte. Le meneur marque 1 dans tous les cas, et la manche est finie.'
  flow-act: "**Jouez.** Le meneur montre l’émotion par la voix, le visage et le corps\_: sur le vert en lisant une carte phrase, sur le rouge en Charabia. Si sa maison a un défi, il le relève. On applaudit\_!"
  flow-add: "**Ajoutez.** Le meneur pose sa carte face cachée\_; chacun y ajoute, face cachée, celle de sa main qui convient le mieux. Impassible, le meneur les mélange et les retourne une à une, en ligne."
  flow-vote: "**Votez.** Tous sauf le meneur montrent ensemble un jeton\_: la place de la carte qu’ils croient jouée. Jamais pour sa propre carte\_!"
  flow-score: "**Comptez,** en sens horaire depuis le meneur. Il marque 1 par bon vote. Les autres marquent 1 pour un bon vote, et 1 par vote sur leur carte. Montez d’une maison par point. Un pion y est déjà\_? Accrochez-y le vôtre."
  flow-refill: '**Repiochez** jusqu’à {hand} cartes (on peut remélanger les cartes jouées). Le voisin de gauche devient meneur.'
  aside-babble: Le **Charabia** est une langue inventée. Il peut en imiter une vraie.
  aside-mini: "**Un mini-jeu apparaît** dans la ligne\_? Jouez-le avant le vote."
  winning-heading: "Qui gagne\_?"
  winning-rule: '**Le premier à l’arrivée** gagne et porte la cocarde jusqu’à la partie suivante. Pas besoin de tomber juste.'
  winning-host: Ce que la règle ne dit pas, l’hôte le décide.
  winning-house: Si plusieurs arrivent dans la même manche, le premier dans l’ordre de l’étape 5 gagne. Tous avancent quand même, sans dépasser l’arrivée.
  example-heading: Exemple de décompte
  example-intro: "**{lead}** mène et joue la carte **{emotion}.** Les autres ajoutent une carte et votent. Sous chaque carte\_: ses jetons, son propriétaire et ses points."
  example-none: aucun vote
  example-lead: "mène\_: {count} {count|bon vote|bons votes}"
  example-right: "bon vote\_: 1"
  example-wrong: "mauvais vote\_: 0"
  example-fooled: "votes reçus\_: {count}"
  modes-heading: Les défis courants
  modes-intro: Si vous menez depuis une maison à symbole, jouez votre émotion ainsi. Les Débutants ignorent les symboles à étoile.
  mode-squats: Jouez en faisant des flexions.
  mode-singing: Chantez votre texte. Les rimes aident.
  mode-paper-plane: Pliez un avion en papier en parlant.
  mode-closed-mouth: Dites une fois le nom de l’émotion, dents serrées. Ni geste ni mimique.
  mode-drum-shop: Accentuez les mauvaises syllabes.
  mode-walking: Jouez en marchant.
  mode-shuffling: Battez les cartes en parlant.
  mode-tapping: Tapotez la table en parlant.
  mode-touching: Jouez en touchant un partenaire.
  mode-mask: Mettez le masque, et ensuite seulement regardez l’émotion.
  modes-house: Les cinq de droite, sans niveau publié, comptent comme courants. La place des défis sur le plateau est aussi notre choix.
  starred-heading: "Experts\_: les défis à étoile"
  mode-card-house: "Bâtissez un château de cartes en jouant. Un simple suffit\_: deux paires dressées, une carte à plat dessus, et une troisième paire au sommet."
  mode-crazy-hands: "Un numéro à quatre mains. Un partenaire qui ignore l’émotion parle, mains dans le dos\_: une phrase sur le vert, Charabia sur le rouge. Derrière lui, vous faites les gestes avec vos bras."
  mode-kaleidoscope: "Défaussez vos mini-jeux, gardez autant de cartes qu’il y a de joueurs (un joker reste) et remettez le reste dans la pioche. Votre voisin en tire une\_: regardez-la et retenez-la. Jouez **toutes les autres,** puis mélangez et alignez vos cartes, celle-ci comprise. Personne n’en ajoute\_: on vote pour celle que vous n’avez **pas** jouée."
  kaleidoscope-house: Chaque bon vote donne 1 au votant et 1 au meneur.
  actions-heading: Mini-jeux et jokers
  actions-intro: Qui perd un mini-jeu met le trombone de son pion dans ses cheveux. Pour un joker, on pose, on vote et on compte comme d’habitude.
  action-clap: Tous tapent sur la carte. La dernière main perd.
  action-gesture: "Refaites le geste d’ouverture de votre voisin de gauche. Oublié\_? Perdu\_!"
  action-word: Tour à tour, citez une autre émotion en trois secondes. Qui sèche a perdu.
  action-colour-joker: Le meneur joue l’émotion de son choix.
  action-black-joker: Le meneur ne montre aucune émotion.
  actions-house: "Les règles publiées ne font que nommer ces cinq cartes\_: leurs effets sont de nous. Le trombone reste jusqu’à la fin de la manche suivante, sans coûter de point."
  specials-heading: "Experts\_: les maisons spéciales"
  specials-intro: Une maison spéciale n’agit que si vous vous y **arrêtez**.
  specials-house: Vos points d’une manche, en plus et en moins, font un seul déplacement. On bouge un par un, dans l’ordre du décompte. Une maison n’agit que si l’on y arrive en avançant, et un recul s’arrête au DÉPART. Ces maisons n’ont pas de défi.
  where-green: '{number} vert'
  where-red: '{number} rouge'
  special-laundress: Reculez de {back} maisons.
  special-letter: Jusqu’à la fin, ne dites que des mots commençant par {letter}.
  special-thirteen: Prenez le marqueur noir s’il est libre. Les votes sur votre carte comptent contre vous jusqu’à ce que vous passiez le 13. Le prochain arrivé le prend alors.
  letters-slip: "Les autres peuvent vous piéger\_: chaque faute fait reculer d’une maison."
  letters-house: La lettre {letter} est sur la maison {number}.
  thirteen-shared: Chaque chemin a son 13, pour un seul marqueur.
  thirteen-votes: '**Dès la manche suivante,** chaque vote sur la carte du porteur vaut −1 au lieu de +1, qu’il mène ou non. De même pour les bons votes de son kaléidoscope. Son propre bon vote et le point d’un mini-jeu valent toujours +1.'
  thirteen-freed: '**Retomber sous le 13 ne libère pas.** Le porteur rend le marqueur dès qu’il s’arrête au-delà du 13 où il l’a pris. Qui arrive ensuite sur un 13 dans la manche peut le prendre, mais pas qui s’y trouvait déjà.'
  teams-heading: Duos et équipes
  teams-rule: "Plus de {most}\_? Jouez en duos ou en équipes, avec un pion par équipe. Tout se joue alors en **mains folles,** mais les deux partenaires connaissent l’émotion."
  long-heading: La partie longue
  long-rule: "Montez de votre DÉPART, passez la tour et redescendez l’autre chemin, de la maison {houses} à la 1. Son DÉPART est votre arrivée. Voici le trajet en partant du vert\_:"
  long-house: "Réservée aux Experts. La tour est une maison ordinaire. En descendant, suivez la langue, les défis et les maisons spéciales de ce chemin. «\_Reculer\_», c’est revenir sur ses pas\_: à la descente, la lavandière vous renvoie de la maison {from} à la {to}."
  families-heading: Ce que dit un visage
  families-intro: Le psychologue Paul Ekman a décrit **sept émotions de base** et les signes qui les trahissent.
  signs-joy: Un sourire qui monte aux yeux.
  signs-anger: Sourcils froncés, regard fixe, menton en avant, bouche ouverte, poings.
  signs-surprise: Sourcils levés, bouche ouverte.
  signs-sadness: Sourcils, regard et coins de la bouche tombent.
  signs-fear: Corps en arrière, mains devant, bouche entrouverte.
  signs-contempt: Sourire en coin, posture fermée.
  signs-disgust: Le nez se plisse, un pli se creuse entre les sourcils.
  plutchik: "**La roue de Robert Plutchik** (1980) en a huit\_: sans le mépris, mais avec la confiance et l’attente."
  strength: Chaque émotion de base a sa **famille,** qui varie en nature et en force, de l’agacement à la fureur par exemple. Certains sentiments mêlent deux familles.
  intelligence-heading: L’intelligence émotionnelle
  intelligence-intro: "Décrite par Mayer et Salovey en 1990, elle s’enseigne en cinq volets\_:"
  intelligence-know: connaître ses émotions
  intelligence-manage: les maîtriser
  intelligence-motivate: se motiver
  intelligence-empathise: comprendre autrui
  intelligence-relate: soigner ses relations
  calling-heading: Faire venir une émotion
  calling-remember: '**Repensez** à un jour où vous l’avez eue.'
  calling-imagine: '**Imaginez** une scène qui la provoque.'
  calling-copy: '**Imitez le visage** de la carte.'
  calling-exclaim: "**Ajoutez son exclamation,** et en scène\_!"
  credit: "Ce jeu suit les règles du jeu d’ambiance russe «\_Эмоциональный интеллект\_». shapedeck n’est lié ni à ses auteurs ni à son éditeur\_; ces images et ces textes sont les siens."
  aid-draw: "Un voisin **tire** une carte du meneur. Un mini-jeu\_? Jouez-le\_: 1 point au meneur, fin de la manche."
  aid-act-novice: Le meneur la **joue** sur une phrase, avec le défi de sa maison.
  aid-act-enthusiast: "Le meneur la **joue** avec son défi\_: phrase sur le vert, Charabia sur le rouge."
  aid-add: Chacun **ajoute** une carte. Mélangez, retournez en ligne.
  aid-vote: Tous **votent** sauf le meneur, jamais pour leur carte.
  aid-score: "**Comptez, avancez\_:** le meneur, puis en sens horaire."
  aid-refill: '**Repiochez** jusqu’à {hand}. Le voisin de gauche mène.'
  aid-points: Points
  aid-point-lead: au meneur, par bon vote
  aid-point-right: à vous, si votre vote est bon
  aid-point-fooled: à vous, par vote sur la carte que vous avez ajoutée
  aid-off: "Hors plateau\_? Vos premiers points vous mettent au DÉPART."
  aid-modes: Défis
  aid-specials: Maisons spéciales
  aid-clip: "Perdu\_? Trombone dans les cheveux jusqu’à la fin de la manche suivante."
  aid-mini-game: Le mini-jeu
  aid-card-house: Bâtissez-en un en jouant.
  aid-crazy-hands: Un partenaire parle, vous faites les gestes.
  aid-kaleidoscope: "Gardez une carte par joueur\_; jouez tout sauf celle tirée."
  aid-letter: Que des mots en {letter}. Chaque faute coûte une maison.
  aid-thirteen: "Prenez le marqueur s’il est libre\_: −1 par vote reçu jusqu’après le 13."
  make-the-board: '**Assemblez le plateau et son support** d’après les dessins de la notice du socle. Coupez les traits pleins, pliez les tirets sur une règle.'
  make-the-props: '**Montez les pions, le masque et la cocarde.** Il faut aussi des trombones ({most} pour les pions, 2 pour le support), de l’adhésif, une perforatrice et de la ficelle.'
  make-the-box: '**Montez la boîte** et rangez-y cartes, jetons et pions.'
  make-play-novice: '**Lisez les pages 1 à {last} de la règle,** posez l’aide de jeu sur la table, et jouez.'
  make-play-enthusiast: '**Lisez les pages 1 à {last} de la règle** pour une première partie en Débutants. La suite attendra la deuxième.'

tray:
  part: socle et support
  title: Dressez le plateau
  note: "Il faut du papier 160\_g, des ciseaux, de la colle, une règle, un stylo à bille vide et deux trombones. Pour un plateau à plat, l’étape 1 suffit."
  glueBehind: Collez le dos de cette bande au plateau
  boxHere: Posez ici la boîte de cartes
  right-upper: Aile droite, haut
  right-lower: Aile droite, bas
  left-upper: Aile gauche, haut
  left-lower: Aile gauche, bas
  ledge: Traverse

tray-steps:
  join: Découpez les **morceaux** du plateau. Collez chacun sur la bande blanche à son numéro, repères alignés. Faites sécher sous un livre.
  tray: Retournez le plateau. Découpez le **socle** et pliez ses parois **vers le dessin**. Collez sa bande au milieu du bas du plateau.
  play: Le plateau est prêt. Pour le **ranger**, ôtez les deux trombones, repliez les ailes et rabattez le socle dessus.
  trim: Découpez le **plateau** sur son contour.
  wings: Découpez les quatre pièces des **ailes**. Collez chaque haut sur le bout hachuré de son bas, en alignant les tirets.
  support: "Collez au plateau la bande hachurée de chaque aile, pli à **{inset}\_mm du côté**, pointe au bord du bas. Collez la **traverse** entre leurs sommets."
  stand: Dressez le plateau. Relevez les parois du socle et **fixez chaque aile à sa paroi** avec un trombone. Posez sur son repère la boîte, avec les cartes non distribuées.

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

mode-names:
  squats: Flexions
  singing: Chanson
  paper-plane: Avion
  closed-mouth: Dents serrées
  drum-shop: Tambour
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
  blurb: "Chaque image est faite de triangles, de ronds et de carrés. Lesquels voit-on le plus\_? Tapez sur la bonne carte avant les autres\_!"
  tooDeep: "{count} cartes font une pile de {depth}\_mm\_: la boîte est donc prévue pour {held} => rechargez-la en jouant, ou imprimez box.pdf {boxes} fois"

box-steps:
  walls: Découpez les quatre pièces et pliez tous les tirets. Posez le **tiroir** dessin dessous et relevez ses parois. Collez **A** et **B** à l’intérieur des grandes.
  linings: Encollez le dos des quatre rabats, repliez-les **dans le tiroir** et pressez-les contre les parois.
  lid: Pliez le **couvercle** en deux et collez-le, sauf ses deux oreilles hachurées. Séchez sous un livre, découpez la fenêtre et baissez les oreilles.
  gate: "Collez la **porte** en double. Tenez **une carte** sous le couvercle, la porte contre elle, et collez ses bouts sur les oreilles. Ôtez la carte\_: voilà la fente."
  case: Fermez l’**étui** en tube avec **C**. Repliez **D**, **E** et **F** et collez le fond dessus. Pressez de l’intérieur avec la règle.
  load: Mettez les cartes mélangées, image dessus, **empreintes côté ouvert**. Posez le couvercle, sa queue dans l’encoche et la porte devant les cartes.
  draw: Posez le tiroir sur le bout fermé de l’étui, la porte dans le vide. Tenez-le, touchez l’empreinte et **faites glisser la carte**.
  store: Après la partie, posez les **cartes choix** sur le couvercle et glissez le tiroir dans l’étui, **porte en avant**.

shapes-sheet:
  perception: À la fin, comptez vos deux piles. Une image vaut {picture} points, une carte choix {choice}.
  sum: images × 2 + cartes choix
  race: Coloriez une étoile par image gagnée. Le premier à {cards} gagne.
  shortRace: "Coloriez une étoile par image gagnée. Boîte vide\_? Qui en a le plus gagne."

shapes-rulebook:
  tagline: "Regarde, compte, tape\_!"
  intro: "Chaque image est faite de triangles, de ronds et de carrés en trois couleurs\_: {colours}. Que voit-on le plus\_? Que manque-t-il\_? Tapez le premier sur la bonne carte, puis retournez l’image pour vérifier."
  intro-mono: "Chaque image est faite de triangles, de ronds et de carrés à trois motifs\_: {colours}. Que voit-on le plus\_? Que manque-t-il\_? Tapez le premier sur la bonne carte, puis retournez l’image pour vérifier."
  fills-mono: '**Un motif remplace une couleur.** Quand la règle dit couleur, regardez le motif.'
  fills-patterns: "**Chaque couleur a son motif\_:** on peut jouer sans distinguer les couleurs."
  contents: '**Quatre jeux, dès {age} ans,** avec {count} {count|carte|cartes} image, 15 cartes choix et une boîte.'
  contents-three: '**Trois jeux, dès {age} ans,** avec {count} {count|carte|cartes} image, 15 cartes choix et une boîte.'
  players: De {least} à {most} joueurs.
  card-heading: Une carte image
  front: '**Recto.** L’empreinte ne fait pas partie de l’image.'
  back: '**Verso.** Les réponses.'
  covered: Une forme en partie cachée compte comme une forme entière.
  key-points: '**Les points** de chaque forme et couleur. Plus il y en a, plus elle rapporte.'
  key-missing: "**L’absent,** à gauche\_: cette forme de cette couleur n’est pas dans l’image."
  key-unique: "**L’unique,** à droite\_: on ne le voit qu’une seule fois."
  key-category: "**La catégorie\_:** le petit dessin, au centre et sur tout le fond."
  round-heading: Déroulement d’une manche
  setup: "Mélangez les cartes image et mettez-les dans la boîte, image dessus, empreintes sous la fenêtre. Choisissez un des quatre jeux et étalez ses cartes choix à portée de tous. Le meneur tire les images et joue aussi\_: c’est le plus âgé, qui vous voulez, ou chacun son tour. Gardez vos cartes gagnées face cachée."
  round-1: Le meneur **sort une carte** de la boîte et la pose, image visible.
  round-2: "Tous ensemble, **tapez sur une carte choix** et laissez-y la main. Deux mains sur la même carte\_? **Celle du dessous** l’emporte, l’autre n’a rien."
  round-3: '**Retournez l’image.** Son verso dit qui a raison.'
  quick-heading: Trois jeux rapides
  quick-intro: Prenez les 9 cartes choix qui montrent une forme d’une couleur. À chaque manche, une seule est la bonne.
  category-title: Catégorie
  category-rule: Retournez les 9 cartes, côté dessin. Tapez sur la famille à laquelle appartient l’image.
  category-few: Retournez les 9 cartes. Gardez les {count} qui ont un dessin et écartez les autres. Tapez sur la famille de l’image.
  category-one: "Toutes les images de ce paquet sont de la même famille\_: passez ce jeu."
  category-example: Ici, c’est la famille **{answer}.**
  missing-title: L’absent
  missing-rule: Huit des neuf sont dans l’image. Tapez sur celui qui n’y est pas.
  missing-example: Ici, il n’y a aucun **{answer}**.
  unique-title: L’unique
  unique-rule: "Une forme d’une couleur n’est qu’une fois dans l’image. Tapez dessus\_! Peu importe sa taille."
  unique-example: Ici, il y a un seul **{answer}**{where}.
  winning-heading: "Qui gagne\_?"
  quick-right: Qui a la bonne carte prend la carte image.
  quick-nobody: Si personne ne l’a, la manche est nulle. Dans tous les cas, on remet les cartes choix sur la table.
  quick-win: Le premier à réunir **{cards} cartes image** gagne.
  quick-most: Jouez jusqu’à vider la boîte. Qui a **le plus de cartes image** gagne.
  quick-house: "Écartez l’image que personne ne gagne. Si la boîte est vide, qui a le plus de cartes gagne\_; les ex æquo gagnent ensemble."
  perception-title: "Le grand jeu\_: Coup d’œil"
  perception-rule: "Étalez **les 15 cartes choix.** Chacune montre deux choses\_: une couleur et une forme, deux formes ou deux couleurs. Tapez sur celle dont vous voyez le plus les deux choses dans l’image. Pas le temps de compter\_: fiez-vous à vos yeux\_!"
  points-heading: "D’où viennent les points\_?"
  points-rule: Les formes, grandes ou petites, sont classées selon **leur nombre**, et les couleurs aussi. Le verso donne leurs points. Votre carte choix vaut la somme de ses deux choses.
  points-house: De la plus à la moins nombreuse, les formes valent **{shapes}** et les couleurs **{colours}.**
  rank-most: le plus
  rank-next: ensuite
  rank-least: le moins
  takes-heading: "Qui prend quoi\_?"
  takes-first: '**Le meilleur total** prend la carte image.'
  takes-second: '**Le deuxième** garde la carte choix qu’il a tapée. Elle sort du jeu.'
  takes-rest: Les autres cartes choix reviennent sur la table.
  player-1: Léa
  player-2: Hugo
  player-3: Inès
  outcome-first: '**Prend l’image.**'
  outcome-box: '**Tire une image de la boîte.**'
  outcome-second: '**Garde cette carte.**'
  outcome-back: Remet cette carte.
  ties-heading: Égalités et jeu à deux
  tie-first: "**Premiers ex æquo\_:** chacun prend une carte image. L’un a celle de la table, les autres en tirent une de la boîte."
  tie-second: "**Deuxièmes ex æquo\_:** aucun ne garde de carte."
  two-players: '**À deux,** la carte choix du deuxième sort du jeu, mais personne ne la gagne.'
  tie-short: Si la boîte n’a plus assez de cartes, on en compte quand même une à chaque ex æquo.
  tie-next: Le total suivant est deuxième, même après des premiers ex æquo. Si tous sont à égalité, pas de deuxième.
  end-heading: Fin de partie et décompte
  end-rule: La partie s’arrête quand il ne reste que **{last} cartes choix** sur la table.
  end-score: Chaque carte image vaut **{picture} points,** chaque carte choix gardée **{choice}.** Le plus haut score gagne.
  end-tie: "À égalité, qui a le plus de cartes gagne. Encore égalité\_? La victoire est partagée."
  end-house: La partie s’arrête aussi quand la boîte est vide.
  end-short: À {players} joueurs ou plus, les deuxièmes sont souvent ex æquo et la partie traîne. Ne mettez qu’environ **{cards} cartes image** dans la boîte.
  more-heading: Pour varier
  young-title: Pour les petits
  young-tip: Commencez par Catégorie et nommez les formes ensemble. Ne mettez que les images les plus simples.
  young-tip-one: Commencez par L’unique et nommez les formes ensemble. Ne mettez que les images les plus simples.
  remix-title: "Connues par cœur\_?"
  remix-tip: "Le studio shapedeck remixe le paquet\_: mêmes images, autres couleurs, autres réponses."
  own-title: "À vos dessins\_!"
  own-tip: "Dessinez un recto dans le studio\_: il calcule le verso."
  credit: "Ce jeu suit les règles de Tvarohrátky, d’Andrey Kolupaev (Granna, 2019). shapedeck n’est lié ni à son auteur ni à son éditeur\_; ces images et ces textes sont les siens."
  make-the-box: '**Montez la boîte** d’après les dessins de sa notice. Coupez les traits pleins, pliez les tirets sur une règle.'
  make-fill: '**Mettez-y les cartes image mélangées,** image dessus, empreintes sous la fenêtre. Les cartes choix se rangent sur le couvercle.'
  make-play: "**Lisez les deux premières pages de la règle,** et en route pour une première partie\_!"

game-names:
  perception: Coup d’œil
  missing: L’absent
  unique: L’unique
  category: Catégorie

column-spellings:
  card: carte, identifiant, id de carte
  category: catégorie, famille
  name: nom, nom de la carte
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
  count: '**Compte** les formes de chaque couleur. Une forme en partie cachée compte aussi.'
  total: en tout
  draw: '**Dessine** les réponses.'
  missing: "Que manque-t-il\_?"
  unique: "Que voit-on une seule fois\_?"
  answers: Corrigé
