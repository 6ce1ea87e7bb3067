# What is left out here is said in English. docs/languages.md explains the form.

language:
  name: Español
  and: 'y'
  or: o

names:
  Shapes: Formas
  Emotions: Emociones
  Mammals: Mamíferos
  Professions: Oficios
  Vehicles: Vehículos
  Birds: Aves
  Insects: Insectos
  Buildings: Edificios
  Furniture: Muebles
  Dishes: Vajilla
  Plants: Plantas
  Duck: Pato
  Flamingo: Flamenco
  Owl: Búho
  Peacock: Pavo real
  Penguin: Pingüino
  Rooster: Gallo
  Castle: Castillo
  Church: Iglesia
  Factory: Fábrica
  House: Casa
  Lighthouse: Faro
  Windmill: Molino
  Cooking pot: Olla
  Cup: Taza
  Frying pan: Sartén
  Jug: Jarra
  Plate: Plato
  Teapot: Tetera
  Bed: Cama
  Chair: Silla
  Chest of drawers: Cómoda
  Sofa: Sofá
  Table: Mesa
  Wardrobe: Armario
  Ant: Hormiga
  Bee: Abeja
  Butterfly: Mariposa
  Caterpillar: Oruga
  Dragonfly: Libélula
  Ladybird: Mariquita
  Cat: Gato
  Dog: Perro
  Elephant: Elefante
  Giraffe: Jirafa
  Lion: León
  Rabbit: Conejo
  Apple tree: Manzano
  Cactus: Cactus
  Fir tree: Abeto
  Palm tree: Palmera
  Sunflower: Girasol
  Tulip: Tulipán
  Astronaut: Astronauta
  Clown: Payaso
  Cook: Chef
  Doctor: Médico
  Firefighter: Bombero
  Painter: Pintor
  Helicopter: Helicóptero
  Lorry: Camión
  Rocket: Cohete
  Sailboat: Velero
  Tractor: Tractor
  Train: Tren
  Contentment: Satisfacción
  That’s nice.: Qué bien.
  Serenity: Calma
  All is well.: Todo está en paz.
  Pleasure: Placer
  Mmm, lovely!: ¡Mmm, qué delicia!
  Joy: Alegría
  Hooray!: ¡Viva!
  Amusement: Diversión
  Ha, ha, ha!: ¡Ja, ja, ja!
  Pride: Orgullo
  I did it myself!: ¡Lo hice yo!
  Delight: Entusiasmo
  This is brilliant!: ¡Esto es genial!
  Triumph: Triunfo
  We won!: ¡Ganamos!
  Happiness: Felicidad
  Best day ever!: ¡El mejor día de todos!
  Irritation: Irritación
  Stop that!: ¡Para ya!
  Annoyance: Fastidio
  Oh, bother!: ¡Ay, qué lata!
  Grumpiness: Mal humor
  Leave me alone.: Déjame en paz.
  Anger: Ira
  How dare you!: ¡Cómo te atreves!
  Indignation: Indignación
  That’s not fair!: ¡No es justo!
  Frustration: Frustración
  Grrr!: ¡Grrr!
  Fury: Furia
  That does it!: ¡Se acabó!
  Rage: Rabia
  I’m going to explode!: ¡Voy a explotar!
  Outrage: Hartazgo
  This is too much!: ¡Esto es el colmo!
  Surprise: Sorpresa
  Oh!: ¡Oh!
  Puzzlement: Extrañeza
  How can that be?: ¿Cómo puede ser?
  Realisation: Revelación
  Oh, I see!: ¡Ah, ya entiendo!
  Amazement: Asombro
  Wow!: ¡Guau!
  Disbelief: Incredulidad
  No way!: ¡No te creo!
  Wonder: Fascinación
  Just look at that!: ¡Mira qué maravilla!
  Astonishment: Estupor
  Well, I never!: ¡Lo nunca visto!
  Shock: Conmoción
  What?!: ¡¿Qué?!
  Bewilderment: Desconcierto
  I’m speechless!: ¡No tengo palabras!
  Disappointment: Decepción
  What a pity…: Qué lástima…
  Melancholy: Melancolía
  Ah, well…: En fin…
  Regret: Pesar
  If only I hadn’t…: ¿Por qué lo hice…?
  Sadness: Tristeza
  I feel like crying.: Quiero llorar.
  Loneliness: Soledad
  Nobody came…: No vino nadie…
  Homesickness: Añoranza
  I want to go home.: Quiero ir a casa.
  Grief: Desconsuelo
  Boo-hoo!: ¡Buaaa!
  Despair: Desesperación
  All is lost!: ¡Todo está perdido!
  Heartbreak: Corazón roto
  It hurts so much!: ¡Cuánto duele!
  Worry: Preocupación
  What if it goes wrong?: ¿Y si sale mal?
  Nervousness: Nervios
  Is it my turn?: ¿Ya me toca?
  Wariness: Cautela
  Careful, now…: Con cuidado…
  Fear: Miedo
  Don’t come closer!: ¡No te acerques!
  Anxiety: Ansiedad
  Something’s wrong.: Algo anda mal.
  Fright: Susto
  Eek! Who’s there?: ¡Ay! ¿Quién es?
  Terror: Terror
  Help!: ¡Socorro!
  Panic: Pánico
  Run for it!: ¡A correr!
  Dread: Pavor
  I c-can’t look!: ¡N-no quiero mirar!
  Scepticism: Escepticismo
  Oh, really?: ¿Ah, sí?
  Smugness: Presunción
  I told you so.: Te lo dije.
  Condescension: Superioridad
  Nice try.: Buen intento.
  Disdain: Desdén
  Big deal!: ¡Vaya cosa!
  Mockery: Burla
  Is that your best?: ¿Eso es todo?
  Haughtiness: Altivez
  Hmph!: ¡Bah!
  Contempt: Desprecio
  How pathetic!: ¡Qué patético!
  Arrogance: Arrogancia
  You’re no match for me!: ¡No puedes conmigo!
  Scorn: Sarcasmo
  Don’t make me laugh!: ¡No me hagas reír!
  Distaste: Desagrado
  I don’t like that.: Eso no me gusta.
  Squeamishness: Aprensión
  Ew, it’s sticky!: ¡Uy, está pegajoso!
  Pickiness: Remilgos
  I’m not eating that.: Yo eso no lo como.
  Disgust: Asco
  Yuck!: ¡Puaj!
  Refusal: Rechazo
  Take it away!: ¡Quita eso de ahí!
  Repulsion: Repugnancia
  What a stink!: ¡Qué mal huele!
  The creeps: Escalofríos
  It’s crawling on me!: ¡Se me sube encima!
  Nausea: Náuseas
  I feel sick!: ¡Voy a vomitar!
  Loathing: Aversión
  Not that song again!: ¡Esa canción no!
  Friendliness: Simpatía
  Let’s be friends!: ¡Seamos amigos!
  Trust: Confianza
  I can count on you.: Cuento contigo.
  Gratitude: Gratitud
  Thank you so much!: ¡Mil gracias!
  Admiration: Admiración
  You’re my hero!: ¡Eres mi ídolo!
  Curiosity: Curiosidad
  What’s in there?: ¿Qué hay ahí?
  Anticipation: Expectación
  This will be good!: ¡Esto promete!
  Determination: Decisión
  I can do this!: ¡Yo puedo!
  Eagerness: Impaciencia
  I can’t wait!: ¡Que empiece ya!
  Love: Amor
  I love you!: ¡Te quiero!
  Mischief: Picardía
  Hee, hee, just wait!: ¡Ji, ji, ya verás!
  Relief: Alivio
  Phew!: ¡Uf, menos mal!
  Nostalgia: Nostalgia
  Those were the days…: Qué tiempos aquellos…
  Hope: Esperanza
  Please let it work!: ¡Ojalá funcione!
  Sympathy: Compasión
  You poor thing!: ¡Ay, pobre!
  Shyness: Timidez
  Um… hello.: Eh… hola.
  Embarrassment: Vergüenza
  Oops!: ¡Ups!
  Guilt: Culpa
  It was me. Sorry.: Fui yo. Perdón.
  Resentment: Rencor
  I’m not playing!: ¡Pues no juego!
  Envy: Envidia
  Why not me?: ¿Y por qué yo no?
  Boredom: Aburrimiento
  Are we there yet?: ¿Falta mucho?
  Confusion: Confusión
  Now what?: ¿Y ahora qué?
  Suspicion: Sospecha
  Hmm, that’s fishy.: Mmm, qué raro…

phrases:
  '1': Hay una gallina en el balcón.
  '2': Hoy tenemos lentejas otra vez.
  '3': La tía Rosa se queda hasta el jueves.
  '4': Alguien se llevó la escalera.
  '5': Preguntan por ti en la puerta.
  '6': Esta sandía pesa nueve kilos.
  '7': Esos son mis zapatos.
  '8': El abuelo aprendió a patinar.
  '9': El tren sale en tres minutos.
  '10': Mira lo que trajo el perro.
  '11': Tu hermano vino vestido de pirata.
  '12': Mañana no hay clase.
  '13': El vecino ensaya con las maracas.
  '14': Creo que el flan me está mirando.
  '15': Nos tocó la primera fila.
  '16': Esta hamaca es del alcalde.
  '17': Ya no quedan churros.
  '18': Te cortaste el pelo.
  '19': La llama viaja con nosotros.
  '20': Había un botón en mi ensalada.
  '21': ¿Todo eso es para mí?
  '22': La maestra conoce a mi abuela.
  '23': Este reloj anda hacia atrás.
  '24': Todos llevan bigote menos yo.
  '25': Y entonces sonó el timbre.
  '26': ¿Quién guardó el pan en la lavadora?
  '27': Dicen que el pueblo queda cerca.
  '28': Al cactus le salió una flor.
  '29': Hoy bañas tú al gato.
  '30': Van a decir mi nombre por la radio.
  '31': La piñata estaba llena de ajos.
  '32': Habrá que cruzar en canoa.
  '33': Así que tú eres el famoso mago.
  '34': La estatua de la plaza ya no está.
  '35': Escuché todo desde la cocina.
  '36': ¿Pediste treinta empanadas?
  '37': La fiesta es en nuestra casa.
  '38': Llegó una carta de la Antártida.
  '39': Se acabó la hora de la siesta.

rhymes:
  '1': |-
    Una vaca con sombrero
    se subió a mi camión,
    saludó al panadero
    y pidió medio melón.
  '2': |-
    En el patio de mi tía
    vive un sapo cantador:
    duerme mucho por el día
    y de noche es un tenor.
  '3': |-
    La tortuga Margarita
    salió el lunes a las tres;
    como es lenta y chiquitita,
    llegará a fin de mes.
  '4': |-
    Un ratón muy elegante
    se compró un pantalón;
    era talla de elefante
    y lo usa de colchón.
  '5': |-
    Por el río baja un barco
    con un gato al timón;
    lleva peras, lleva un arco
    y tres kilos de jabón.
  '6': |-
    Esta noche la cuchara
    baila con el tenedor,
    y la luna, con su cara,
    ilumina el comedor.
  '7': |-
    Siete pulgas en un coro
    ensayaban sin parar;
    las dirige un viejo loro
    que no sabe ni cantar.
  '8': |-
    Mi vecino don Vicente
    tiene un pulpo en el jardín,
    que saluda a la gente
    y practica el violín.
  '9': |-
    Llueve, llueve en la ventana,
    llueve sobre el caracol;
    él espera hasta mañana,
    por si acaso sale el sol.
  '10': |-
    La jirafa tiene frío
    y no para de toser;
    su bufanda, como un río,
    no se acaba de tejer.
  '11': |-
    Un pingüino despistado
    se marchó al ecuador;
    va buscando un helado
    y un buen ventilador.
  '12': |-
    Tres hormigas en la mesa
    se encontraron un maní:
    una dice que le pesa,
    otra dice: «Para mí».
  '13': |-
    En la torre del castillo
    ronca y ronca un dragón,
    con un libro en el bolsillo
    y los pies en un cajón.
  '14': |-
    Mi abuelita va en cohete
    a la luna a comprar pan;
    vuelve siempre a las siete
    con estrellas y con flan.

truth-spellings:
  'true': verdadero, sí, si, cierto
  'false': falso, no

sheet:
  number: hoja {n} de {m}
  fronts: caras
  backs: dorsos
  scale: imprimir al 100%
  bar: 50 mm
  duplex: voltear por el borde largo
  duplex-short: voltear por el borde corto
  fold: a una cara (doblar, pegar y cortar)
  single: a una cara

calibration:
  title: Alinea los dorsos
  paperTooSmall: la página de prueba necesita {side} × {side} mm entre márgenes => usa un papel más grande o un --margin menor
  front: Imprime las dos páginas en una hoja, igual que imprimirás las cartas. Luego voltéala y mírala al trasluz, ante una ventana o una lámpara.
  offset: '**1. Desvío.** Con este lado hacia ti, busca la cruz que se transparenta. Sigue hasta sus números las líneas que pasan por su centro. Valen mitades.'
  rotate: '**2. Giro.** Busca la línea más paralela al rayado que se transparenta. En casi todas las impresoras es la 0.'
  keep: '**3.** Pásalos a build o guárdalos en deck.yaml:'
  corrected: Esta página ya tiene un desvío de {offset} y un giro de {rotate}. Súmales lo que leas.

tiles:
  number: parte {n} de {m}
  glue: Parte {tile}. Pega aquí la parte {next}, hasta los puntos.

counts:
  pieces: '{count} {count|pieza|piezas}'
  sheets: '{count} {count|hoja|hojas}'

assembly:
  cut: '**Corta**'
  fold: '**Marca** con una regla y **dobla**, con lo impreso hacia fuera'
  glue: '**Pega** la pestaña tras el borde que lleva la misma letra'

booklet:
  rulebook: reglas
  playerAid: hoja de ayuda
  houseRule: Regla casera
  houseRuleKey: Estas notas completan las reglas publicadas. Cámbialas a tu gusto.
  page: página {n} de {m}

start-here:
  title: Empieza aquí
  print: Imprime estos archivos
  make: Después, en este orden
  need: Necesitas **{card} {card|hoja|hojas} de cartulina de 160 g** y **{plain} de papel normal** ({paper}), tijeras, regla y pegamento.
  actualSize: Imprime al **100%** («tamaño real»), nunca con «ajustar a la página». La barra del borde de cada hoja debe medir 50 mm.
  card: cartulina de 160 g
  plain: papel normal
  bothSides: 'doble cara: {flip}'
  inside: Qué hay en este archivo
  nothing: Aún no hay nada que imprimir.
  page: página {n}
  pages: páginas {first}–{last}
  plainPages: 'En papel normal, imprime: **{pages}**.'
  cardPages: 'En cartulina de 160 g, imprime: **{pages}**.'
  allBothSides: 'Pon la impresora a **doble cara: {flip}.** Las páginas en blanco dejan las demás hojas a una cara.'
  allOneSided: Pon la impresora a **una sola cara.**
  instructions: 'instrucciones: página {n}'
  copies: Aquí hay cartas para **{count} {count|juego|juegos},** uno tras otro. Imprime las demás piezas una vez por cada mesa que las necesite.
  twice: un lado cada vez
  lastFirst: 'dorsos: primero la última hoja'
  outdated: '**Desactualizado: créalo de nuevo antes de imprimir.**'
  noBacks: '**Aún faltan los dorsos de las cartas.** Créalos con los mismos ajustes que las caras.'
  noFronts: '**Aún faltan las caras de las cartas.** Créalas con los mismos ajustes que los dorsos.'
  feedTwice: '**Pasa dos veces las hojas de cartas.** Imprime las caras, vuelve a meter las hojas con el lado en blanco listo ({flip}) e imprime los dorsos. Los dos lados de una hoja deben llevar el mismo número.'
  lineUp: Imprime primero una hoja de cartas y mírala al trasluz. Si los dorsos no coinciden, crea de nuevo el juego con cartas para **doblar y pegar,** que siempre coinciden.
  fold: Dobla cada hoja de cartas por la línea de rayas, con lo impreso hacia fuera. Pégala entera y déjala secar bajo un libro antes de cortar.
  unfolded: No dobles las hojas antes de que las corte la máquina. Después, pega cada cara al dorso que tenía enfrente.
  single: A cada cara le sigue su dorso. Mantenlos en pareja al cortar y luego pégalos o mételos juntos en una funda.

cutting:
  cuts: Las cartas llevan **{cuts} {cuts|corte recto|cortes rectos}.**
  pieces: Hay que recortar **{pieces} {pieces|pieza|piezas}.**
  cutsAndPieces: Las cartas llevan **{cuts} {cuts|corte recto|cortes rectos},** y hay que recortar **{pieces} {pieces|pieza|piezas} más.**
  corners: '**Corta las cartas** por las marcas de sus esquinas: primero el contorno y luego las filas.'
  edges: '**Corta las cartas.** Solo hay marcas en el borde: únelas antes con una regla y un lápiz blando.'
  lines: '**Corta las cartas** por las líneas finas: primero el contorno y luego las filas.'
  none: '**Corta las cartas.** Estas hojas no tienen marcas: mídelas o usa una máquina de corte.'
  silhouette: '**Corta cada hoja con su archivo de corte.** En Silhouette Studio, ajusta las marcas de registro: largo {length} mm, grosor {thickness} mm y margen {inset} mm.'

box:
  part: caja
  title: Arma la caja
  note: Para {count} {count|carta|cartas} de {thickness} mm de grosor. Necesitas cartulina de 160 g, tijeras, pegamento, regla y un bolígrafo sin tinta.

score-sheet:
  title: hoja de puntos
  name: nombre
  game: partida {n}

board:
  part: tablero
  starred: Solo en nivel Experto

path-speech:
  green: Lee una carta de frase.
  red: Habla en blablá, un idioma inventado.

special-rules:
  laundress: Retrocede 3 casas.
  letter-p: Desde ahora, di solo palabras que empiecen por P.
  letter-k: Desde ahora, empieza cada palabra con el sonido K.
  thirteen: 'Toma el marcador, si está libre: los votos a tu carta te restan.'

tuck-box:
  motto: ¡Siente, actúa, adivina!
  players: '{least}–{most} jugadores'
  time: 60 minutos
  blurb: Di una frase cualquiera con alegría, furia o pavor. ¿Adivinarán qué sientes? ¡Actúa bien, lee las caras y sube a la torre antes que nadie!
  twoBoxes: Arma las dos cajas
  tooDeep: en las dos cajas caben {held} de las {count} cartas => imprime box.pdf {copies} veces

tuck-contents:
  cards: '{count} {count|carta|cartas}'
  emotions: Cartas de emoción
  phrases: Cartas de frase

tuck-steps:
  cut: Recorta la **caja** y corta entre sus solapas. Marca y dobla todas las líneas de rayas.
  tube: Cierra las paredes en un **tubo** y pega **A** por dentro del dorso. Aprieta desde dentro con la regla.
  base: En el **fondo**, dobla las dos solapas pequeñas y ponles pegamento. Dobla encima la mitad con la **B**.
  seam: Pon pegamento en **B** y cierra encima la otra mitad. Pon la caja de pie y aprieta el fondo por dentro.
  fill: Cuando se seque, **mete las cartas**. Encima van las **fichas**, en pilas bajas, y las **figuras** acostadas.
  close: Dobla las solapas pequeñas y **mete la tapa**, sin pegarla.

card-words:
  emotionCards: cartas de emoción
  phraseCards: cartas de frase
  phrase: Frase
  singable: Para cantar
  joker: comodín

action-rules:
  clap: |-
    **¡Todas las manos a esta carta!**
    La última pierde: ese jugador lleva su clip en el pelo hasta el final de la próxima ronda.
  gesture: |-
    **Repite el gesto inicial de tu vecino de la izquierda.**
    Quien falle lleva su clip en el pelo hasta el final de la próxima ronda.
  word: |-
    **Por turnos, di otra emoción en 3 segundos.**
    El primero en fallar lleva su clip en el pelo hasta el final de la próxima ronda.
  colour-joker: |-
    **El guía actúa la emoción que quiera.**
    Luego esta carta se coloca, se vota y puntúa como las demás.
  black-joker: |-
    **El guía no muestra ninguna emoción.**
    Luego esta carta se coloca, se vota y puntúa como las demás.

opening-rules:
  coolness: |-
    Todos dicen la misma frase **con mucho estilo** y un gesto. ¡Y a votar!
    Voltéame en la próxima partida.
  silliness: |-
    Todos dicen la misma frase **haciendo el payaso**, con un gesto. ¡Y a votar!
    Voltéame en la próxima partida.

hero-names:
  fox: Zorro
  whale: Ballena
  frog: Rana
  star: Estrella
  robot: Robot
  octopus: Pulpo
  rabbit: Conejo

props:
  tokens: fichas de voto
  part: figuras y accesorios
  winner: ¡Gané!
  title: Haz las figuras y los accesorios
  note: Necesitas cartulina de 160 g, tijeras, pegamento, cinta adhesiva, 7 clips, una perforadora y unos 150 cm de cordel.

prop-steps:
  figure: Recorta cada **figura**. Por detrás, fija un clip con cinta, con **la punta de dos curvas** asomando por el lado del dibujo. Dóblala y pégala.
  clip: Engánchala a **cualquier borde del tablero**, girándola si hace falta. Si ya hay una figura en tu casa, **engancha la tuya a esa**.
  holes: 'Recorta la **máscara** y sus ojos: que los empiece un adulto. Corta en torno a la **nariz**, pero no por la línea de rayas.'
  strings: Pega las dos solapas por detrás y cúbrelas con cinta. **Haz los agujeros** y ata un cordel a cada uno.
  ribbon: Recorta la **medalla**, perfórala y ponle un cordel. Quien gana **firma en una línea** y la guarda hasta la próxima partida.
  marker: Recorta el **marcador 13** negro, dóblalo por la mitad y pégalo.

emotions-sheet:
  rounds: En cada ronda, rodea al guía. Anota los puntos de cada jugador sobre la barra, y su casa debajo.
  scoring: '**El guía:** 1 por cada acierto. **Los demás:** 1 por acertar y 1 por cada voto a su carta.'
  path: camino
  opening: votos iniciales
  letter: letra, marcador

emotions-rulebook:
  tagline: ¡Actúa, adivina, siente!
  intro: ¿Sabes decir «ya hierve el agua» con euforia? ¿Con envidia? ¿Haciendo sentadillas? Un jugador actúa una emoción; los demás cuelan cartas parecidas y buscan la verdadera. Si actúas, adivinas y despistas bien, subes por el pueblo de casa en casa. **Gana quien llegue antes a lo alto de la torre.**
  modes-explained: Algunas casas llevan un símbolo. Es un **modo:** una forma divertida en que debes actuar mientras estés ahí, como cantando.
  length: La partida dura **cerca de una hora.** Mejor con seis o siete.
  players: De {least} a {most} jugadores.
  pieces-heading: Las piezas
  piece-emotions: '**{count} {count|carta|cartas} de emoción,** con caras para imitar'
  piece-actions: '**3 minijuegos y 2 comodines,** con el mismo dorso'
  piece-phrases: '**{count} {count|carta|cartas} de frase;** las rimas se cantan'
  piece-coolness: '**La carta de {coolness} y {silliness},** para la apertura'
  piece-sets: '**{most} figuras,** cada una con fichas del 1 al {most}'
  piece-board: '**El tablero,** de pie en su bandeja'
  piece-mask: '**La máscara** y el **marcador 13** negro'
  piece-ribbon: '**La medalla,** que va de ganador en ganador'
  levels-heading: Elige un nivel
  novice-rule: 'Todos van por el **camino verde.** Los modos con estrella, la letra y el 13 no cuentan: son casas normales. El único minijuego es Palmada: retira los otros dos y los comodines.'
  novice-pages: '**Basta con las páginas 1 a {last}.**'
  enthusiast-rule: Se usan **los dos caminos** y todos los modos, minijuegos, comodines y casas especiales.
  enthusiast-unprinted: Sus piezas no vienen en este juego Básico.
  enthusiast-house: Cada cual elige camino.
  setup-heading: Preparación
  setup-gadgets: '**Fuera pantallas,** salvo una si lleva los puntos.'
  setup-board: '**Pon el tablero de pie,** a la vista. Un camino verde y otro rojo suben desde sus SALIDAS a una misma meta: lo alto de la torre.'
  setup-sets: '**Cada cual toma una figura** y tantas fichas suyas como jugadores haya: con cinco, del 1 al 5.'
  setup-deal: '**Baraja las emociones** con los minijuegos y comodines del nivel y reparte **{hand} a cada uno.** Deja cerca las frases y la máscara.'
  setup-end: Las cartas se pondrán en fila y se votarán por su lugar. **Hay que acordar qué extremo** es el número 1.
  setup-trial: ¿Primera vez? Conviene **una ronda de prueba** en nivel Básico.
  setup-house: La SALIDA es el {start}, las casas van del 1 al {houses} y la meta es el {tower}.
  opening-heading: 'La apertura: ¿quién empieza?'
  opening-row: '**Pon las figuras en fila.** Su lugar es su número para votar.'
  opening-say: '**Descubre una frase** y pon al lado la carta de {coolness}. En cualquier orden, cada cual dice la frase **con todo su estilo y un gesto.** En la próxima partida toca {silliness} y hacer el payaso, y así por turnos.'
  opening-vote: '**Todos votan** a la vez al mejor, mostrando una ficha. El más votado va a la SALIDA y es el primer guía. Los empates se deciden a piedra, papel o tijera, o con un pulso. Quien tenga **{votes} votos o más** va también a la SALIDA.'
  opening-off: Los demás juegan y votan **fuera del tablero.** La primera ronda en que puntúan solo los lleva a la SALIDA, ganen los puntos que ganen.
  opening-director: ¿Juega el director artístico de un teatro? Entonces empieza él, claro.
  opening-house: Las reglas publicadas piden más de {votes} votos; aquí bastan {votes}. Nadie se vota a sí mismo. El primer guía va siempre a la SALIDA; los demás necesitan sus {votes} votos, incluso quien pierde un desempate. Quien está fuera del tablero guía en su turno, sin modo.
  opening-leads: SALIDA, primer guía
  opening-out: fuera del tablero
  round-heading: Una ronda
  round-intro: Un jugador es el **guía** y actúa. Los demás adivinan y despistan.
  flow-draw: '**Sacar.** Todos tienen {hand} cartas. Un vecino saca a ciegas una de la mano del guía. Solo el guía la mira.'
  flow-ask: ¿Minijuego?
  flow-yes: sí
  flow-no: 'no'
  flow-mini: '**Se juega** como dice la carta. El guía gana 1 punto pase lo que pase, y acaba la ronda.'
  flow-act: '**Actuar.** El guía muestra la emoción con voz, cara y cuerpo: en el verde lee una frase; en el rojo habla en blablá. Si su casa tiene un modo, actúa en ese modo. ¡Todos aplauden!'
  flow-add: '**Añadir.** El guía deja la carta boca abajo, y cada uno de los demás añade, boca abajo, la suya que mejor encaje. El guía las baraja y las descubre en fila, una a una, con cara de póker.'
  flow-vote: '**Votar.** Todos menos el guía muestran a la vez una ficha: el lugar de la carta que creen que se actuó. ¡Nunca votes tu propia carta!'
  flow-score: '**Puntuar,** desde el guía hacia la izquierda. El guía gana 1 por cada acierto. Los demás, 1 por acertar y 1 por cada voto a su carta. Sube una casa por punto. Si ya hay una figura, engánchale la tuya.'
  flow-refill: '**Robar** hasta tener {hand} (las cartas jugadas pueden volver al mazo). El nuevo guía es el de la izquierda.'
  aside-babble: El **blablá** es un idioma que te inventas. Puede sonar como uno real.
  aside-mini: '**¿Sale un minijuego** en la fila? Se juega antes de votar.'
  winning-heading: Quién gana
  winning-rule: Gana **quien llega antes a la meta,** y luce la medalla hasta la próxima partida. No importa que sobren puntos.
  winning-host: Lo que no digan estas reglas lo decide el anfitrión.
  winning-house: Si llegan varios en una ronda, gana el primero en el orden del paso 5. Todos avanzan igual, como mucho hasta la meta.
  example-heading: Ejemplo de ronda
  example-intro: '**{lead}** es guía y actúa la carta **{emotion}.** Los demás añaden una carta y votan. Bajo cada carta están sus votos, su dueño y los puntos que gana.'
  example-none: sin votos
  example-lead: 'guía: {count} {count|acierto|aciertos}'
  example-right: 'acertó: 1'
  example-wrong: 'falló: 0'
  example-fooled: 'votos a su carta: {count}'
  modes-heading: Los modos normales
  modes-intro: Si guías desde una casa con uno de estos símbolos, actúa así tu emoción. En nivel Básico no cuentan los que llevan estrella.
  mode-squats: Haz sentadillas mientras actúas.
  mode-singing: Dilo cantando. Una frase con rima ayuda.
  mode-paper-plane: Haz un avión de papel al hablar.
  mode-closed-mouth: Di una vez el nombre de la emoción, con los dientes apretados. Sin gestos ni muecas.
  mode-drum-shop: Pon todos los acentos donde no van.
  mode-walking: Camina mientras actúas.
  mode-shuffling: Baraja el mazo al hablar.
  mode-tapping: Da golpecitos en la mesa al hablar.
  mode-touching: Toca a un compañero al actuar.
  mode-mask: Ponte la máscara y solo entonces mira tu emoción.
  modes-house: Los cinco de la derecha no tienen nivel publicado y cuentan como normales. También elegimos nosotros el modo de cada casa.
  starred-heading: 'Nivel Experto: los modos con estrella'
  mode-card-house: 'Haz un castillo de naipes mientras actúas. Basta con este: dos parejas apoyadas, una carta encima y una tercera pareja arriba.'
  mode-crazy-hands: 'Se actúa a cuatro manos. Un compañero que no sabe la emoción habla con las manos a la espalda: una frase en el verde, blablá en el rojo. Tú te pones detrás y tus brazos hacen sus gestos.'
  mode-kaleidoscope: 'Descarta tus minijuegos, quédate con tantas cartas como jugadores haya (el comodín se queda) y devuelve el resto al mazo. Tu vecino saca una de las tuyas: mírala y recuérdala. Actúa **todas las demás;** luego barájalas con la que sacó y ponlas en fila. Nadie añade cartas: se vota la que **no** actuaste.'
  kaleidoscope-house: Cada acierto da 1 a quien vota y 1 al guía.
  actions-heading: Minijuegos y comodines
  actions-intro: Quien pierde un minijuego lleva el clip de su figura en el pelo. Un comodín se coloca, se vota y puntúa como las demás cartas.
  action-clap: Todos ponen la mano en la carta. La última pierde.
  action-gesture: Repite el gesto inicial de tu vecino de la izquierda. Si no puedes, pierdes.
  action-word: Por turnos, di una emoción nueva en tres segundos. El primero en fallar pierde.
  action-colour-joker: El guía actúa la emoción que quiera.
  action-black-joker: El guía no muestra ninguna emoción.
  actions-house: Las reglas publicadas solo nombran estas cinco cartas; su uso es idea nuestra. El clip se lleva hasta el final de la próxima ronda y no resta puntos.
  specials-heading: 'Nivel Experto: casas especiales'
  specials-intro: Una casa especial solo te afecta si tu movimiento **termina** en ella.
  specials-house: Lo que sumas y restas en una ronda es un solo movimiento. Se mueve de uno en uno, en el orden de puntuar. Una casa solo se activa al avanzar, y no se retrocede más allá de la SALIDA. Las casas especiales no tienen modo.
  where-green: '{number} verde'
  where-red: '{number} rojo'
  special-laundress: Retrocede {back} casas.
  special-letter: El resto de la partida, empieza cada palabra con el sonido {letter}.
  special-thirteen: Toma el marcador negro si está libre. Los votos a tu carta te restan hasta que pases el 13. Luego lo toma el próximo que caiga ahí.
  letters-slip: 'Los demás pueden tenderte trampas: por cada desliz retrocedes una casa.'
  letters-house: La letra {letter} está en la casa {number}.
  thirteen-shared: Los dos caminos tienen un 13 y comparten marcador.
  thirteen-votes: '**Desde la ronda siguiente,** cada voto a la carta de quien lo tiene vale −1 y no +1, sea guía o no. Lo mismo cada acierto en su caleidoscopio. Su propio acierto y el punto de un minijuego siguen valiendo +1.'
  thirteen-freed: '**Bajar del 13 no lo libra.** Devuelve el marcador en cuanto termina un movimiento más allá del 13 donde lo tomó. Puede tomarlo quien caiga en el 13 después en esa ronda, pero no quien ya estaba ahí.'
  teams-heading: Parejas y equipos
  teams-rule: ¿Más de {most} jugadores? Se juega en parejas o equipos, cada uno con su figura. Siempre se actúa con **manos locas,** pero los dos saben la emoción.
  long-heading: La partida larga
  long-rule: 'Sube desde tu SALIDA, cruza la torre y baja por el otro camino, de su casa {houses} a su casa 1. Su SALIDA es tu meta. Este es el recorrido de quien sale por el verde:'
  long-house: 'Es para el nivel Experto. La torre es una casa normal. Al bajar valen el idioma, los modos y las casas especiales de ese camino. Retroceder es volver por donde viniste: al bajar, la lavandera te sube de la casa {from} a la {to}.'
  families-heading: Lo que dice una cara
  families-intro: El psicólogo Paul Ekman describió **siete emociones básicas** y las señales que las delatan.
  signs-joy: Una sonrisa que llega a los ojos.
  signs-anger: Ceño fruncido, mirada fija, mentón fuera, boca abierta, puños.
  signs-surprise: Cejas arriba, boca abierta.
  signs-sadness: Caen las cejas, la mirada y las comisuras de la boca.
  signs-fear: Cuerpo atrás, manos delante, boca entreabierta.
  signs-contempt: Media sonrisa y postura cerrada.
  signs-disgust: Se arruga la nariz y sale un pliegue entre las cejas.
  plutchik: '**La rueda de Robert Plutchik** (1980) tiene ocho: quita el desprecio y añade la confianza y la expectación.'
  strength: Cada emoción básica encabeza **una familia,** cuyos miembros varían en matiz y fuerza, como la irritación y la furia. Algunos sentimientos mezclan dos familias.
  intelligence-heading: Inteligencia emocional
  intelligence-intro: 'Mayer y Salovey la describieron en 1990. Se enseña en cinco partes:'
  intelligence-know: conocer tus emociones
  intelligence-manage: manejarlas
  intelligence-motivate: motivarte
  intelligence-empathise: sentir con los demás
  intelligence-relate: cuidar las relaciones
  calling-heading: Cómo evocar una emoción
  calling-remember: '**Recuerda** una vez que la sentiste.'
  calling-imagine: '**Imagina** cuándo la sentirías.'
  calling-copy: '**Imita la cara** de la carta.'
  calling-exclaim: '**Añade su exclamación,** ¡y adelante!'
  credit: Este juego sigue las reglas del juego ruso «Эмоциональный интеллект». shapedeck no tiene relación con sus autores ni su editorial, y estos dibujos y textos son propios.
  aid-draw: 'Un vecino **saca** una carta del guía. ¿Minijuego? Se juega: 1 punto para el guía y fin de la ronda.'
  aid-act-novice: El guía la **actúa** con una frase, en el modo de su casa.
  aid-act-enthusiast: 'El guía la **actúa** en el modo de su casa: frase en el verde, blablá en el rojo.'
  aid-add: Todos **añaden** una carta. Se barajan y se ponen en fila.
  aid-vote: '**Votan** todos menos el guía, nunca su carta.'
  aid-score: '**Se puntúa y avanza,** del guía a la izquierda.'
  aid-refill: '**Se roba** hasta {hand}. Guía el de la izquierda.'
  aid-points: Puntos
  aid-point-lead: al guía, por cada acierto
  aid-point-right: para ti, por acertar
  aid-point-fooled: para ti, por cada voto a la carta que añadiste
  aid-off: ¿Fuera del tablero? Al puntuar solo vas a la SALIDA.
  aid-modes: Modos
  aid-specials: Casas especiales
  aid-clip: Quien pierde lleva su clip en el pelo hasta el final de la próxima ronda.
  aid-mini-game: El minijuego
  aid-card-house: Haz uno mientras actúas.
  aid-crazy-hands: Otro habla y tus brazos gesticulan.
  aid-kaleidoscope: Guarda una carta por jugador y actúa todas menos la sacada.
  aid-letter: Empieza cada palabra con el sonido {letter}. Un desliz, una casa atrás.
  aid-thirteen: 'Toma el marcador libre: los votos a tu carta valen −1 hasta pasar el 13.'
  make-the-board: '**Une el tablero y ponle el soporte,** según los dibujos de las instrucciones de la bandeja. Corta las líneas continuas y dobla las de rayas con una regla.'
  make-the-props: '**Haz las figuras, la máscara y la medalla.** También necesitas clips ({most} para las figuras y 2 para el soporte), cinta adhesiva, perforadora y cordel.'
  make-the-box: '**Arma la caja** y guarda en ella cartas, fichas y figuras.'
  make-play-novice: '**Lee las páginas 1 a {last} de las reglas,** pon la hoja de ayuda en la mesa y ¡a jugar!'
  make-play-enthusiast: '**Lee las páginas 1 a {last} de las reglas** para una primera partida en nivel Básico. El resto puede esperar a la segunda.'

tray:
  part: bandeja y soporte
  title: Pon el tablero de pie
  note: Necesitas cartulina de 160 g, tijeras, pegamento, regla, un bolígrafo sin tinta y dos clips. Para un tablero plano basta el paso 1.
  glueBehind: Pega al tablero el lado en blanco de esta tira
  boxHere: Pon aquí la caja de cartas
  right-upper: Ala derecha, pieza superior
  right-lower: Ala derecha, pieza inferior
  left-upper: Ala izquierda, pieza superior
  left-lower: Ala izquierda, pieza inferior
  ledge: Travesaño

tray-steps:
  join: Recorta las **partes** del tablero. Pega cada una en la tira que la nombra, juntando las marcas. Déjalo secar bajo un libro.
  tray: Voltea el tablero. Recorta la **bandeja** y dobla sus paredes **hacia lo impreso**. Pega su tira en el centro del borde inferior del tablero.
  play: ¡Tablero listo! Para **guardarlo**, quita los dos clips, pliega las alas hacia dentro y dobla la bandeja sobre ellas.
  trim: Recorta el **tablero** por su contorno.
  wings: Recorta las cuatro piezas de las **alas**. Pega cada pieza superior sobre el extremo sombreado de la inferior, alineando sus líneas de rayas.
  support: Pega al tablero la tira sombreada de cada ala, con el pliegue **a {inset} mm del lado** y la punta en el borde inferior. Únelas por arriba con el **travesaño**.
  stand: Pon el tablero de pie. Levanta las paredes de la bandeja y **sujeta cada ala a su pared** con un clip. Pon en su marca la caja con las cartas que sobren.

family-names:
  joy: alegría
  anger: ira
  surprise: sorpresa
  sadness: tristeza
  fear: miedo
  contempt: desprecio
  disgust: asco
  trust: confianza
  anticipation: expectación

mode-names:
  squats: Sentadillas
  singing: Cantando
  paper-plane: Avioncito
  closed-mouth: Boca cerrada
  drum-shop: Tambores
  walking: Caminando
  shuffling: Barajando
  tapping: Golpecitos
  touching: Contacto
  mask: Máscara
  card-house: Castillo
  crazy-hands: Manos locas
  kaleidoscope: Caleidoscopio

special-names:
  laundress: La lavandera
  letter-p: Letra P
  letter-k: Letra K
  thirteen: Trece

letters:
  letter-p: P
  letter-k: K

action-names:
  clap: Palmada
  gesture: Gesto
  word: Palabra
  colour-joker: Comodín de color
  black-joker: Comodín negro

level-names:
  novice: Básico
  enthusiast: Experto

path-names:
  green: camino verde
  red: camino rojo

emotions-terms:
  start: SALIDA
  finish: META
  lead: guía
  babble: Blablá
  miniGame: minijuego
  coolness: Estilo
  silliness: Payasada

dispenser:
  motto: ¡Mira, cuenta y zas!
  ages: 4+ años
  players: 2–7 jugadores
  contents: '{count} {count|carta|cartas} de dibujo'
  blurb: Cada dibujo está hecho de triángulos, círculos y cuadrados. ¿De cuáles hay más? ¡Atrapa la carta correcta antes que nadie!
  tooDeep: '{count} cartas forman una pila de {depth} mm, así que la caja se hace para {held} => rellénala al jugar o imprime box.pdf {boxes} veces'

box-steps:
  walls: Recorta las cuatro piezas y dobla las líneas de rayas. Pon la **bandeja** boca abajo y levanta sus paredes. Pega **A** y **B** dentro de las largas.
  linings: Pon pegamento en el lado blanco de las cuatro solapas, dóblalas **hacia dentro** y apriétalas contra las paredes.
  lid: Dobla la **tapa** por la mitad y pégala, salvo sus dos orejas sombreadas. Sécala bajo un libro, recorta la ventana y dobla las orejas hacia abajo.
  gate: 'Dobla y pega el **tope**. Sujeta **una carta** bajo la tapa y el tope contra ella, y pega los extremos del tope sobre las orejas. Saca la carta: esa es la ranura.'
  case: Cierra la **funda** en un tubo con **C**. Dobla **D**, **E** y **F** y pega el fondo encima. Aprieta por dentro con la regla.
  load: Mete las cartas barajadas, dibujo arriba y **huellas hacia la abertura**. Pon la tapa suelta encima, con la cola en el hueco y el tope ante las cartas.
  draw: Apoya la bandeja en el extremo cerrado de la funda, con el tope colgando. Sujétala, toca la huella y **desliza la carta de arriba**.
  store: Al terminar, pon las **cartas de opción** sobre la tapa y mete la bandeja en la funda, **con el tope por delante**.

shapes-sheet:
  perception: Al final, cuenta tus dos pilas. Cada dibujo vale {picture} puntos, y cada carta de opción, {choice}.
  sum: dibujos × 2 + opciones
  race: Colorea una estrella por cada dibujo que ganes. Gana quien llegue antes a {cards}.
  shortRace: Colorea una estrella por cada dibujo que ganes. Al vaciarse la caja, gana quien tenga más.

shapes-rulebook:
  tagline: ¡Mira, cuenta y zas!
  intro: 'Cada dibujo está hecho de triángulos, círculos y cuadrados de tres colores: {colours}. ¿De cuáles hay más? ¿Cuál no aparece? Atrapa la carta correcta antes que nadie, voltea el dibujo y compruébalo.'
  intro-mono: 'Cada dibujo está hecho de triángulos, círculos y cuadrados con tres rellenos: {colours}. ¿De cuáles hay más? ¿Cuál no aparece? Atrapa la carta correcta antes que nadie, voltea el dibujo y compruébalo.'
  fills-mono: '**Cada relleno es un color.** Donde las reglas digan color, mira el relleno.'
  fills-patterns: '**Cada color tiene su relleno,** así que se puede jugar sin distinguir los colores.'
  contents: '**Cuatro juegos, desde los {age} años,** con {count} {count|carta|cartas} de dibujo, 15 de opción y una caja.'
  contents-three: '**Tres juegos, desde los {age} años,** con {count} {count|carta|cartas} de dibujo, 15 de opción y una caja.'
  players: De {least} a {most} jugadores.
  card-heading: Una carta de dibujo
  front: '**Cara.** La huella no es parte del dibujo.'
  back: '**Dorso.** Las respuestas.'
  covered: Una forma tapada en parte cuenta como entera.
  key-points: '**Puntos** de cada forma y cada color. Cuanto más abunda, más vale.'
  key-missing: '**Falta,** a la izquierda: esta forma de este color no está en el dibujo.'
  key-unique: '**Solo uno,** a la derecha: este aparece una sola vez.'
  key-category: '**Categoría:** el dibujito del centro y de todo el fondo.'
  round-heading: Así es cada ronda
  setup: 'Baraja las cartas de dibujo y mételas en la caja boca arriba, con las huellas en la ventana. Elige uno de los cuatro juegos y extiende sus cartas de opción al alcance de todos. Un jugador es el guía, que saca los dibujos y también juega: el mayor, cualquiera o todos por turno. Guarda boca abajo las cartas que ganes.'
  round-1: El guía **saca una carta** de la caja y la deja con el dibujo a la vista.
  round-2: Todos a la vez, ¡zas!, **atrapan una carta de opción** y dejan la mano encima. Si dos van a la misma, es de **la mano de abajo,** y el otro se queda sin carta.
  round-3: '**Voltea el dibujo.** El dorso dice quién acertó.'
  quick-heading: Tres juegos rápidos
  quick-intro: Usa solo las 9 cartas de opción con una forma de un color. En cada ronda, solo una es la correcta.
  category-title: Categoría
  category-rule: Voltea las 9 cartas para que se vean los dibujitos. Atrapa el grupo al que pertenece el dibujo.
  category-few: Voltea las 9 cartas. Usa las {count} que tienen un dibujito y aparta las demás. Atrapa el grupo al que pertenece el dibujo.
  category-one: Todos los dibujos de este mazo son del mismo grupo, así que sáltate este juego.
  category-example: Este es del grupo **{answer}.**
  missing-title: Falta uno
  missing-rule: Ocho de los nueve están en el dibujo. Atrapa el que no está.
  missing-example: Aquí no hay ningún **{answer}.**
  unique-title: Solo uno
  unique-rule: Una forma de un color aparece una sola vez en el dibujo. ¡Atrápala! El tamaño da igual.
  unique-example: Aquí hay un solo **{answer}**{where}.
  winning-heading: Quién gana
  quick-right: Quien tiene la carta correcta se lleva el dibujo.
  quick-nobody: Si nadie la tiene, nadie gana la ronda. Las cartas de opción siempre vuelven a la mesa.
  quick-win: Gana quien reúna antes **{cards} dibujos.**
  quick-most: Se juega hasta vaciar la caja. Gana quien tenga **más dibujos.**
  quick-house: El dibujo que nadie gana se aparta. Si se vacía la caja, gana quien tenga más cartas; si hay empate, ganan los empatados.
  perception-title: 'El gran juego: Percepción'
  perception-rule: 'Extiende **las 15 cartas de opción.** Cada una muestra dos cosas: un color y una forma, dos formas o dos colores. Atrapa la carta con las dos cosas que más veas en el dibujo. No da tiempo a contar: ¡confía en tus ojos!'
  points-heading: De dónde salen los puntos
  points-rule: Las formas se ordenan por **cuántas** hay, sean grandes o pequeñas, y los colores también. El dorso muestra sus puntos. Tu carta de opción vale la suma de sus dos cosas.
  points-house: De más a menos, las formas valen **{shapes}** y los colores, **{colours}.**
  rank-most: más
  rank-next: medio
  rank-least: menos
  takes-heading: Quién se lleva qué
  takes-first: '**La suma más alta** se lleva el dibujo.'
  takes-second: '**El segundo** se queda la carta de opción que atrapó, que sale del juego.'
  takes-rest: Las demás cartas de opción vuelven a la mesa.
  player-1: Lucía
  player-2: Mateo
  player-3: Sofía
  outcome-first: '**Se lleva el dibujo.**'
  outcome-box: '**Saca un dibujo de la caja.**'
  outcome-second: '**Se queda esta carta.**'
  outcome-back: Devuelve esta carta.
  ties-heading: Empates y dos jugadores
  tie-first: '**Empate en el primer puesto:** cada uno se lleva un dibujo. Uno toma el de la mesa y los demás lo sacan de la caja.'
  tie-second: '**Empate en el segundo:** ninguno se queda su carta.'
  two-players: '**Con dos jugadores,** la carta de opción del segundo sale del juego, pero no es de nadie.'
  tie-short: Si en la caja no hay cartas para todos los empatados, a cada uno se le cuenta una igualmente.
  tie-next: El segundo puesto es la siguiente suma, aunque haya empate en el primero. Si todos empatan, no hay segundo.
  end-heading: Final y puntuación
  end-rule: La partida acaba cuando solo quedan **{last} cartas de opción** en la mesa.
  end-score: Cada dibujo vale **{picture} puntos,** y cada carta de opción que tengas, **{choice}.** Gana quien sume más.
  end-tie: A igualdad de puntos, gana quien tenga más cartas. Si sigue el empate, se comparte la victoria.
  end-house: La partida también acaba al vaciarse la caja.
  end-short: Con {players} o más jugadores, el segundo puesto suele empatarse y la partida se alarga. Mete en la caja solo unos **{cards} dibujos.**
  more-heading: Más formas de jugar
  young-title: Para los pequeños
  young-tip: Empieza por Categoría y nombra las formas con ellos. Mete en la caja solo los dibujos más fáciles.
  young-tip-one: Empieza por Solo uno y nombra las formas con ellos. Mete en la caja solo los dibujos más fáciles.
  remix-title: ¿Ya te los sabes?
  remix-tip: 'El taller de shapedeck puede recolorear el mazo: los mismos dibujos con otros colores y respuestas.'
  own-title: Dibuja los tuyos
  own-tip: Dibuja la cara en el taller, y él calcula el dorso.
  credit: Este juego sigue las reglas de Tvarohrátky, de Andrey Kolupaev (Granna, 2019). shapedeck no tiene relación con su autor ni su editorial, y estos dibujos y textos son propios.
  make-the-box: '**Arma la caja** según los dibujos de sus instrucciones. Corta las líneas continuas y dobla las de rayas con una regla.'
  make-fill: '**Baraja las cartas de dibujo y mételas** boca arriba, con las huellas en la ventana. Las de opción se guardan sobre la tapa.'
  make-play: '**Lee las dos primeras páginas de las reglas,** y ya puedes jugar la primera partida.'

game-names:
  perception: Percepción
  missing: Falta uno
  unique: Solo uno
  category: Categoría

starter:
  deck-intro: Todos los ajustes son opcionales. Para cambiar uno, quítale el "#" de delante.
  deck-card: 'En mm, o uno de estos: square-80, square-70, square-89, poker, mini-euro.'
  deck-points: Lo que valen el más frecuente, el siguiente y el más escaso.
  deck-categories: Las tuyas. Las incluidas solo se imprimen entonces si una carta las usa. Hasta 9; el icono es opcional.
  deck-print: Valores predeterminados de cualquier opción de build.
  card-intro: Cada archivo es una carta. Copia este para hacer otra.
  card-canvas: x e y son el centro de una forma, desde 0,0 arriba a la izquierda hasta 100,100. Las últimas formas quedan encima.
  card-playable: El dorso se calcula solo. "shapedeck check" dice si la carta es jugable, y "shapedeck fix", cómo arreglarla.
  card-triangle: El tamaño de un triángulo es su base, y apunta hacia arriba mientras no se gire.
  card-mirror: mirror añade un gemelo al otro lado de la línea x = 48.
  card-points: Cualquier triángulo se puede dar por sus tres vértices.
  card-lock: lock conserva este color cuando fix o remix cambian otros.
  card-repeat: repeat hace copias, cada una desplazada de la anterior.
  drawing-swatches: Duplícalas y arrástralas a la página.
  drawing-shapes: Cambia el tamaño con Ctrl para no deformarlas.
  drawing-save: Guárdalo con otro nombre en la carpeta de su categoría, como cards/birds.
  mouse: Ratón
  bus: Autobús
  table-headings: carta,nombre,categoría,forma,color,x,y,tamaño,altura,giro,espejo,parte
  table-yes: sí
  body: carrocería
  tyre: rueda
  aerial: antena
  lamp: lámpara
  window: ventana
  wiper: limpiaparabrisas
  mirror: retrovisor
  light: faro
  bulb: bombilla
  badge: insignia
  grille: rejilla
  bolt: tornillo

column-spellings:
  card: carta, tarjeta, id de carta, id de la carta
  category: categoría, grupo
  name: nombre, nombre de carta, nombre de la carta
  shape: forma, figura
  colour: color
  x: x
  'y': 'y'
  size: tamaño
  height: altura, alto
  rotate: giro, girar, rotación, ángulo
  mirror: espejo, reflejo, reflejar, simetría
  part: parte
  lock: bloquear, bloqueo, bloqueado, fijo

shape-names:
  triangle: triángulo
  circle: círculo
  square: cuadrado

colour-names:
  red: rojo
  orange: naranja
  yellow: amarillo
  green: verde
  blue: azul
  purple: morado
  pink: rosa
  brown: marrón
  grey: gris
  black: negro

own-colours:
  combination: '{shape} de color {colour}'
  dark: '{name} oscuro'
  light: '{name} claro'

difficulty-names:
  easy: fácil
  medium: media
  hard: difícil

shapes-pieces:
  pictureCards: cartas de dibujo
  choiceCards: cartas de opción
  missing: falta
  unique: solo uno

combination-names:
  red-triangle: triángulo rojo
  red-circle: círculo rojo
  red-square: cuadrado rojo
  orange-triangle: triángulo naranja
  orange-circle: círculo naranja
  orange-square: cuadrado naranja
  yellow-triangle: triángulo amarillo
  yellow-circle: círculo amarillo
  yellow-square: cuadrado amarillo
  green-triangle: triángulo verde
  green-circle: círculo verde
  green-square: cuadrado verde
  blue-triangle: triángulo azul
  blue-circle: círculo azul
  blue-square: cuadrado azul
  purple-triangle: triángulo morado
  purple-circle: círculo morado
  purple-square: cuadrado morado
  pink-triangle: triángulo rosa
  pink-circle: círculo rosa
  pink-square: cuadrado rosa
  brown-triangle: triángulo marrón
  brown-circle: círculo marrón
  brown-square: cuadrado marrón
  grey-triangle: triángulo gris
  grey-circle: círculo gris
  grey-square: cuadrado gris
  black-triangle: triángulo negro
  black-circle: círculo negro
  black-square: cuadrado negro

fill-names:
  solid: liso
  striped: rayado
  wavy: con ondas
  solid-triangle: triángulo liso
  solid-circle: círculo liso
  solid-square: cuadrado liso
  striped-triangle: triángulo rayado
  striped-circle: círculo rayado
  striped-square: cuadrado rayado
  wavy-triangle: triángulo con ondas
  wavy-circle: círculo con ondas
  wavy-square: cuadrado con ondas

feature-spellings:
  triangle: triángulo, triángulos
  circle: círculo, círculos, redondel, redondeles
  square: cuadrado, cuadrados
  red: rojo, roja, rojos, rojas, colorado
  orange: naranja, naranjas, anaranjado, anaranjada, anaranjados, anaranjadas
  yellow: amarillo, amarilla, amarillos, amarillas
  green: verde, verdes
  blue: azul, azules
  purple: morado, morada, morados, moradas, violeta, violetas, púrpura
  pink: rosa, rosas, rosado, rosada, rosados, rosadas
  brown: marrón, marrones, café, castaño
  grey: gris, grises
  black: negro, negra, negros, negras

other-spellings:
  and: 'y'
  total: total, suma
  layer: capa
  cards: cartas, tarjetas

worksheets:
  title: fichas de trabajo
  pupil: 'Nombre:'
  colour: '**Colorea** cada forma según su número.'
  count: '**Cuenta** las formas de cada color. Una forma tapada en parte cuenta como entera.'
  total: en total
  draw: '**Dibuja** las respuestas.'
  missing: ¿Cuál falta?
  unique: ¿Cuál está una sola vez?
  answers: Respuestas
