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
  Dishes: Cocina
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
  Shapes Junior: Formas Júnior
  Farm: Granja
  Sea: Mar
  Toys: Juguetes
  Pig: Cerdo
  Cow: Vaca
  Sheep: Oveja
  Horse: Caballo
  Goat: Cabra
  Hen: Gallina
  Chick: Pollito
  Barn: Granero
  Scarecrow: Espantapájaros
  Carrot: Zanahoria
  Wheelbarrow: Carretilla
  Farmer: Granjero
  Whale: Ballena
  Octopus: Pulpo
  Jellyfish: Medusa
  Turtle: Tortuga
  Submarine: Submarino
  Crab: Cangrejo
  Fish: Pez
  Starfish: Estrella de mar
  Shark: Tiburón
  Seahorse: Caballito de mar
  Mermaid: Sirena
  Ship: Barco
  Teddy bear: Osito
  Doll: Muñeca
  Robot: Robot
  Blocks: Bloques
  Kite: Cometa
  Drum: Tambor
  Spinning top: Peonza
  Jack-in-the-box: Caja sorpresa
  Balloons: Globos
  Toy car: Cochecito
  Scooter: Patinete
  Stacking rings: Torre de aros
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
  Best day ever!: ¡El mejor día de mi vida!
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
  Well, I never!: ¡Quién lo diría!
  Shock: Impacto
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
  Scepticism: Duda
  Oh, really?: ¿Ah, sí?
  Smugness: Vanidad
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
  Squeamishness: Asquito
  Ew, it’s sticky!: ¡Uy, está pegajoso!
  Pickiness: Manías
  I’m not eating that.: Yo eso no lo como.
  Disgust: Asco
  Yuck!: ¡Puaj!
  Refusal: Rechazo
  Take it away!: ¡Quita eso de ahí!
  Repulsion: Repugnancia
  What a stink!: ¡Qué mal huele!
  The creeps: Escalofríos
  It’s crawling on me!: ¡Tengo una araña!
  Nausea: Náuseas
  I feel sick!: ¡Voy a vomitar!
  Loathing: Aversión
  Not that song again!: ¡Otra vez esa canción!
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
  Determination: Empeño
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
  '19': La cabra viaja con nosotros.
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
    conducía mi camión
    y le daba al panadero
    pedacitos de melón.
  '2': |-
    En el patio de mi tía
    vive un sapo cantador:
    duerme mucho por el día
    y de noche es un tenor.
  '3': |-
    La tortuga Margarita
    sale el lunes a las tres;
    como es lenta y chiquitita,
    llegará pasado un mes.
  '4': |-
    Un ratón muy elegante
    estrenaba pantalón:
    era talla de elefante
    y quedó para colchón.
  '5': |-
    Por el río baja un barco
    con un gato de patrón;
    lleva peras, pan, un arco
    y tres kilos de jabón.
  '6': |-
    Esta noche la cuchara
    baila con el tenedor,
    y la luna, con su cara,
    ilumina el comedor.
  '7': |-
    Siete pulgas en un coro
    desafinan sin parar;
    las dirige un viejo loro
    que no sabe ni cantar.
  '8': |-
    Mi vecino don Vicente
    tiene un pulpo en el jardín
    que saluda cortésmente
    y practica su violín.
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
    veranea en Ecuador,
    con su lata de pescado
    y su gran ventilador.
  '12': |-
    Tres hormigas en la mesa
    se encontraron un maní:
    una dice que le pesa,
    otra dice: «Para mí».
  '13': |-
    En la torre del castillo
    ronca y ronca mi dragón,
    con un libro en el bolsillo
    y los pies en un cajón.
  '14': |-
    Mi abuelita va en cohete
    a la luna a comprar pan,
    y regresa hacia las siete
    con estrellas y con flan.

terminal:
  wrongUsage: '{reason} => consulta {help}'
  unknownCommand: comando desconocido «{name}» => {hint}
  unknownFlag: opción desconocida {name} => {hint}
  interrupted: Proceso detenido. Se descartaron los archivos sin terminar, y el último resultado sigue como estaba.

refusal:
  noCommand: indica un comando
  extra: no se esperaba «{words}»
  noValue: '{flag} necesita un valor'
  notAmong: "{name} debe ser {known}, no «{value}»"
  tooFew: falta algo de «{usage}»

build:
  wrote: Se escribió {path}
  total: '{sheets} en total, en {paper}: {scale}; cartas: {layout}.'
  totalWithoutCards: '{sheets} en total, en {paper}: {scale}, a una cara.'
  totalWithBooklet: '{sheets} en total, en {paper}: {scale}; reglas: {layout}.'
  bothSides: doble cara
  cutFiles: Los archivos de corte de {count} {count|hoja|hojas} están en {path}, en SVG y DXF.
  skipped: "Se omiten estas cartas porque tienen errores: {cards}."
  unneeded: "Hay tan pocas cartas que se omite esta parte: {part}. Para imprimirla igualmente, usa --parts {name}."
  refused: No se escribió nada. Corrige los errores o usa --skip-invalid para imprimir las demás cartas.
  calibrate: Imprímela en una hoja a doble cara, al 100%, y mírala al trasluz.

diff:
  noBuild: en «{path}» no se ha generado nada con lo que comparar => ejecuta primero build o indica su --out
  damaged: este manifiesto está dañado, así que no hay nada con lo que comparar => ejecuta build sin --changed para escribir otro
  foreign: este manifiesto no es de shapedeck, así que no hay nada con lo que comparar => indica el --out de tu build, o mueve el archivo y vuelve a ejecutar build
  replaced: no se pudo leer el último manifiesto, y el nuevo solo lista los archivos de este build => genera de nuevo las demás partes antes de usar diff o --changed
  changedAlone: --changed ya elige las cartas => quita --only, --difficulty y --category
  added: nueva
  removed: eliminada
  skipped: ya no está en el PDF completo, por sus errores
  front: cambió la cara
  back: cambió el dorso
  both: cambiaron la cara y el dorso
  renamed: nombre {from} → {to}
  none: No ha cambiado nada desde el último build.
  remade: '{path} ha cambiado: vuelve a imprimirlo.'
  toReprint: build --changed reimprime {count} {count|carta|cartas}.
  nothingToReprint: No hay nada que reimprimir.
  upToDate: Los PDF completos de {path} están al día.
  upToDateWithout: Los PDF completos de {path} están al día, pero les faltan las cartas con errores.
  sinceLast: 'Desde el último build:'
  more: y {count} más
  reprintWith: 'Para reimprimir solo {count} {count|carta|cartas}: {command}'
  printAgain: 'Son {count} cartas: imprime de nuevo sus PDF.'
  replacedCards: 'Esto sustituye a la última reimpresión, que también incluía: {cards}.'
  reprintBoth: 'Si aún no la has impreso, imprímelas todas con: {command}'
  printAll: Si aún no la has impreso, imprime los PDF completos.
  followed: 'Como en el último build: {flags}'

one-file:
  instructions: '{part}: instrucciones'
  mixedLayouts: estas cartas tienen disposiciones distintas, y ningún ajuste de la impresora sirve para todas => indica un solo --layout o quita --one-file
  plain: Imprime las páginas {first} a {last} de {name} en papel normal.
  card: Imprime las páginas {first} a {last} de {name} en cartulina de 160 g.

stale:
  file: '{name} ya no coincide con el mazo => ejecuta build --changed para actualizarlo'
  reprint: la reimpresión {name} ya no coincide con el mazo => no la imprimas; elimínala o crea otra
  oneFile: '{name} ya no coincide con el mazo o con los PDF sueltos => repite build con --one-file, o elimínalo'
  sidesApart: los dorsos de {backs} no quedarían detrás de sus caras de {fronts} => genera este lado con las mismas opciones que el otro e imprime los dos en hojas nuevas

copies:
  tooMany: '{copies} copias son {count} cartas, y en un PDF caben {most} como máximo => genera menos copias e imprímelo dos veces'

problems:
  error: error
  warning: aviso
  tally: '{errors} {errors|error|errores}, {warnings} {warnings|aviso|avisos}'
  bug: shapedeck falló ({reason}) => avísanos, por favor; SHAPEDECK_DEBUG=1 muestra los detalles

files:
  noDeck: no hay ningún mazo en «{path}» => indica una carpeta de cartas, un archivo de carta o un mazo incluido ({builtIn})
  notCardFile: esto no es un archivo de carta => guárdalo como {extensions}
  secondSettings: este archivo no se lee, porque {used} también tiene los ajustes => conserva solo uno de los dos
  settingsAsText: estos ajustes no se leen, porque el nombre del archivo termina en .txt => renómbralo como deck.yaml
  outside: «{path}» está fuera del mazo => cópialo a la carpeta del mazo
  linkOut: "este enlace sale del mazo, hacia «{target}», y de allí solo se comparten las cartas y las imágenes que el mazo imprime => para que forme parte del mazo, pon una copia en lugar del enlace"
  absent: «{path}» no existe => revisa el nombre
  unreadable: no se puede leer «{path}» ({reason}) => comprueba que es un archivo y que puedes abrirlo
  diskFull: el disco está lleno, así que no se cambió nada en «{path}» => libera espacio o elige otro disco con --out
  readOnly: no se puede escribir en «{path}», así que no se cambió nada => da permiso de escritura o elige otra carpeta con --out
  locked: «{path}» está bloqueado, así que no se cambió nada => ciérralo en tu visor y vuelve a intentarlo
  unwritable: no se puede escribir «{path}» ({reason}), así que no se cambió nada => elige otro lugar con --out
  notPutBack: falló la escritura y no se pudo dejar «{path}» como estaba ({reason}) => vuelve a probar; si había un archivo anterior, está en «{folder}»
  foreign: shapedeck no creó «{path}» => muévelo, elige otro --out o usa --force para reemplazarlo
  folderInTheWay: «{path}» es una carpeta => muévela o elige otro --out

new-deck:
  occupied: «{path}» ya tiene archivos => indica una carpeta nueva o vacía
  exists: «{path}» ya existe, así que no se escribió nada => indica una carpeta nueva o vacía
  started: Se creó un mazo en {path}, con {count} archivos.
  preview: ver las cartas mientras las editas
  build: crear los PDF

usage:
  unknownCard: '{deck} no tiene la carta «{card}» => {hint}'
  wrongGame: '{what} es para mazos de {wanted}, y {deck} no lo es => indica otro mazo'
  otherGamesKey: «{key}» es un ajuste de otro juego y no hace nada en {game} => quítalo
  nothingChosen: ninguna carta de {deck} coincide con lo que has pedido => elige otras cartas o partes
  sameFolder: dos mazos se escribirían en «{path}» => genéralos de uno en uno, cada uno con su --out
  calibrateDuplex: la disposición {layout} es a una cara y siempre coincide => calibra con --layout duplex o duplex-short

export:
  tooManyPixels: «{piece}» tendría {width} × {height} píxeles, y una imagen admite {most} millones => usa --dpi {dpi} o menos, o elige otras --parts
  nothingToDraw: nada de lo elegido se puede exportar como {format} => elige entre {parts}
  unusedFlag: '{flag} no tiene efecto en {format} => quita esa opción'
  address: la dirección de una carpeta, como https://example.org/cards/
  images: '{count} {count|imagen|imágenes}'
  savedObject: Copia {path} a Saves/Saved Objects, en la carpeta de Tabletop Simulator.
  local: Solo tú verás estas imágenes. Para jugar con otros, súbelas a internet y usa --base-url.
  hosted: Sube las imágenes a {url}
  refused: No se escribió nada. Corrige los errores o usa --skip-invalid para exportar las demás cartas.

image:
  otherFormat: esto no es una imagen SVG, PNG, JPEG, WebP, GIF ni AVIF => ábrela y guárdala o expórtala en uno de esos formatos
  heic: esta foto está en formato HEIC, que no se puede leer aquí => expórtala como JPEG; un iPhone hace fotos en JPEG si eliges Ajustes, Cámara, Formatos, Más compatible
  tooHeavy: el archivo de la imagen ocupa más de {most} MiB => reduce la imagen o guárdala como JPEG
  damaged: la imagen está dañada o en un formato poco común => ábrela y guárdala de nuevo como PNG normal
  tooLarge: la imagen tiene más de {most} millones de píxeles => redúcela; bastan 500 píxeles de ancho
  blurred: el icono solo tiene {pixels} píxeles de ancho y saldrá borroso => usa uno de al menos {least}

reading:
  syntax: no se puede leer esto ({reason}) => revisa corchetes, comas, comillas y sangría aquí y en la línea anterior
  unclosed: el signo {mark} de esta línea no se cierra => ciérralo o pon todo el texto entre comillas
  hash: '{word} se lee como comentario, porque empieza por # => pon el valor entre comillas, así: "{word}"'
  cutText: "«{lost}» se lee como comentario y no se imprime => pon todo el texto entre comillas: {quoted}; si es un comentario, deja un espacio tras el #"
  colon: los dos puntos de «{text}» lo convierten en una clave con valor => pon todo el texto entre comillas
  colonInBrackets: un valor entre llaves o corchetes contiene dos puntos => pon una coma antes de la clave siguiente, o escribe entre comillas el texto que lleva los dos puntos
  leadingMark: un texto no puede empezar así por {mark} => pon todo el texto entre comillas de otro tipo
  tabs: la sangría de esta línea está hecha con un tabulador => usa espacios
  fence: también se copiaron las marcas ``` de un chat o una web => quita esas líneas
  slashComment: 'un comentario no puede empezar por una barra => quítalo o, en YAML, empiézalo con #'
  notKeys: 'el archivo no se compone de claves con valores => escribe un "clave: valor" en cada línea'
  emptyValue: «{key}» está vacío => rellénalo
  empty: el archivo está vacío => rellénalo o elimínalo
  manyDocuments: el archivo tiene varios documentos => quita la línea "---" o pon cada uno en su archivo
  repeatedKey: «{key}» aparece dos veces => quita una
  unknownAlias: más arriba no hay nada marcado con &{name} => marca así un valor o escríbelo entero
  unknownKey: clave desconocida «{key}» => {hint}
  unknownValue: 'valor desconocido de {key}: «{value}» => {hint}'
  wrongValue: '{key} no puede ser «{value}» => indica {wanted}'
  absent: falta «{key}» => añádelo
  blank: '«{key}» no tiene valor => dale uno (entre comillas si empieza por #)'
  decimalComma: escribe los decimales con punto, como 12.5
  commaInText: si es el final de un texto con una coma, pon ese texto entre comillas
  spaceAfterColon: pon un espacio tras los dos puntos
  laterVersion: este archivo es de la versión {version} del formato, y este shapedeck lee hasta la {known} => actualiza shapedeck

wanted:
  number: un número
  whole: un número entero
  words: un texto
  oneWord: 'solo uno de estos: {words}'
  truth: true o false
  list: una lista, entre [ ] o con "- " delante de cada elemento
  keys: 'claves con valores, como "clave: valor"'
  atLeast: '{bound} o más'
  atMost: '{bound} o menos'
  above: más de {bound}
  items: exactamente {count} elementos
  nonEmpty: algo que no esté vacío
  length: una medida de {least} a {most} mm; puede terminar en cm, in o pt
  size: '{presets}, o un tamaño como {example}, de {least} a {most} mm de lado'
  margin: una medida de 0 a {most} mm, o cuatro para arriba, derecha, abajo e izquierda, como 5,5,12,5
  offset: dos medidas de hasta 20 mm, como 0.5,-1

limit:
  characters: este texto tiene más de {most} caracteres => acórtalo
  fileBytes: el archivo ocupa más de {most} MiB => divídelo o quita lo que el mazo no necesite
  values: el archivo se expande a más de {most} elementos o se refiere a sí mismo => usa menos referencias
  nesting: esto tiene más de {most} niveles anidados => deshaz algunos grupos
  cards: el mazo tiene más de {most} cartas => divídelo en varios

truth-spellings:
  'true': verdadero, sí, si, cierto
  'false': falso, no

encoding:
  notStated: 'el archivo no está guardado como UTF-8 y el mazo no indica su codificación => guárdalo como UTF-8, o añade a deck.yaml la línea con la que esta palabra queda bien escrita: {choices}'
  choice: '"encoding: {encoding}" para «{word}»'
  notAsStated: el archivo no está guardado como {encoding}, así que no se puede leer «{word}» => guárdalo como UTF-8
  strayByte: el archivo es texto Unicode, pero en esta línea tiene un byte erróneo, en «{word}» => vuelve a escribir esa palabra y guarda el archivo como UTF-8
  zeros: el archivo contiene bytes nulos, así que o no es texto o es UTF-16 sin marca de orden de bytes => guárdalo como texto UTF-8

yaml-editing:
  unsafe: tal como está escrito, este archivo no se puede cambiar desde aquí sin riesgo => haz el cambio en un editor de texto

hints:
  didYouMean: ¿querías decir «{word}»?
  use: usa {words}

language-file:
  badCode: «{code}» no es un código de idioma => usa dos o tres letras, como nl, uk o pt-br
  twice: "{other} define el mismo idioma => quita uno de los dos archivos"
  notSection: «{key}» debe encabezar unos textos, cada uno en una línea con sangría => compáralo con un archivo nuevo de translate
  notText: «{key}» no es un solo texto => pon todo el texto entre comillas dobles
  unknown: no existe el texto «{key}», así que no se usa => {hint}
  runAgain: quítalo y ejecuta otra vez translate para obtener los textos actuales
  brace: '«{key}» tiene una llave que no abre ni cierra ningún campo => escríbelos como en inglés: {english}'
  strayHole: '«{key}» no tiene el campo {hole} => deja las palabras entre llaves como en inglés: {english}'
  lostHole: '«{key}» perdió su campo {hole} => vuelve a ponerlo, como en inglés: {english}'
  halves: '«{key}» necesita tantas flechas como el inglés => escríbelo con esta forma: {english}'
  untranslated: "{count} de {total} textos siguen en inglés => sustitúyelos por su traducción; translate añade los que falten"
  left: '{file}: {count} de {total} textos siguen en inglés.'
  unknownLanguage: "--lang debe ser {known}, no «{code}» => para añadir un idioma a un mazo, ejecuta: shapedeck translate CÓDIGO MAZO"

translate:
  noDeck: "solo se puede añadir un idioma a un mazo tuyo => indica su carpeta o crea uno con: shapedeck init my-deck --from {game}"
  otherFile: este archivo contiene algo que no es un idioma => muévelo o indica otro con --out
  byHand: no se pudieron añadir los textos nuevos a este archivo => pon cada sección y cada texto en su propia línea
  wrote: Se {count|escribió|escribieron} {count} {count|texto|textos} en {path}. Escribe tu traducción y luego ejecuta build con --lang {code}.
  complete: '{path} ya tiene todos los textos.'
  intro: Sustituye los textos entre comillas por tu traducción. Los que no cambies o borres se quedan como estaban.
  holes: Conserva cada {hole} tal cual, donde lo pida tu frase. Los **asteriscos** marcan la negrita.
  plurals: En {plural}, da las formas que tiene tu idioma para {numbers}.
  spellings: Una sección que termina en -spellings lista las palabras que se pueden escribir en cartas y tablas.

preview-words:
  preview: Vista previa
  problems: Problemas
  noProblems: Sin problemas
  unfinished: Aún sin terminar
  unfinishedCount: '{count} {count|carta|cartas} aún sin terminar'
  unfinishedHint: Se imprimirá cuando esté terminada.
  stillNeeds: Qué le falta
  onlyProblems: Solo cartas con problemas
  toMend: Cartas por revisar
  balance: Equilibrio
  families: Familias
  strength: Fuerza
  categories: Categorías
  combination: combinación
  counts: Cuántas hay de cada forma
  front: cara
  back: dorso
  backs: Dorso de estas cartas
  lastGood: Última versión válida
  frozen: Estas cartas son la última versión válida. Volverán a actualizarse cuando corrijas el problema.
  justSaved: Recién guardada
  show: Ir ahí

preview:
  at: La vista previa de {deck} está en {address}
  follows: Se actualiza cada vez que guardas. Pulsa Ctrl+C para detenerla.
  builtIn: Los mazos incluidos no se pueden cambiar, pero puedes crear el tuyo con «shapedeck init». Pulsa Ctrl+C para detener la vista previa.
  gone: '{path} ya no está => devuélvelo a su lugar o abre la vista previa donde esté ahora el mazo'
  noGallery: el juego {game} no tiene vista previa => ejecuta "shapedeck build" y mira los PDF
  unwatched: no se pueden vigilar algunos archivos ({reason}) => recarga esta página tras guardar
  fairShare: Muestra en cuántas cartas es la respuesta cada combinación. El reparto es equilibrado dentro de la franja sombreada, de {least} a {most}.

sheet:
  labelled: '{label}: {text}'
  number: hoja {n} de {m}
  fronts: caras
  backs: dorsos
  scale: imprimir al 100%
  bar: 50 mm
  duplex: girar por el borde largo
  duplex-short: girar por el borde corto
  fold: a una cara (doblar, pegar y cortar)
  single: a una cara

printing:
  cannotFit: una carta de {width} × {height} mm no cabe en un papel de {paperWidth} × {paperHeight} mm => usa papel de al menos {needWidth}x{needHeight}, un --margin o --bleed menor, o cartas de hasta {most} mm de lado
  paperTooSmall: '{part}: hacen falta {width} × {height} mm entre márgenes => usa un papel más grande o un --margin menor, u omite esa parte con --parts'
  noLegend: las piezas de «{part}» llenan la hoja, así que se omiten el rótulo y la barra de escala => usa un --margin o --bleed menor para recuperarlos
  noMarks: las piezas de «{part}» llegan a los márgenes, y algunos cortes quedan sin marcas => usa un --margin menor para recuperarlas
  marksInMargin: las marcas de Silhouette van a {inset} mm del borde del papel, dentro del margen => usa un --margin de {most} o menos, u otras --marks

letter-faults:
  missing: "ninguna fuente tiene {letters} en «{text}» => añade al mazo una fuente TTF u OTF que tenga estas letras, con «Añadir una fuente» en el taller o en deck.yaml, por ejemplo «fonts: [fonts/NotoSans.ttf]»"
  emoji: el emoji {emoji} no se puede imprimir, así que «{text}» se imprime sin él => quítalo o dilo con palabras
  rightToLeft: "«{text}» está en {script}, y todavía no se puede imprimir texto de derecha a izquierda => usa una escritura que vaya de izquierda a derecha"
  hebrew: escritura hebrea
  arabic: escritura árabe
  otherScript: una escritura que va de derecha a izquierda

font-file:
  absent: el mazo no tiene el archivo de fuente «{file}» => cópialo en el mazo e indica su ruta desde la carpeta del mazo
  unreadable: este archivo no es una fuente, o está dañado => vuelve a descargar el archivo TTF u OTF
  tooLarge: esta fuente ocupa más de {most} MiB => usa una fuente para una sola escritura y un solo grosor
  otherFormat: esto es una fuente web o una colección de fuentes => usa un archivo TTF u OTF que contenga una sola fuente
  noOutlines: las letras de esta fuente no se pueden incluir en un PDF, como ocurre con las fuentes de color y los archivos OTF variables => usa un archivo TTF u OTF normal

fonts-panel:
  title: Fuentes para otras escrituras
  hint: Las letras latinas y cirílicas ya vienen incluidas. Para imprimir en griego, en japonés o en otra escritura, añade una fuente TTF u OTF que la tenga.
  add: Añadir una fuente
  remove: Quitar la fuente {font}

calibration:
  title: Alinea los dorsos
  paperTooSmall: la página de prueba necesita {side} × {side} mm entre márgenes => usa un papel más grande o un --margin menor
  front: Imprime las dos páginas en una misma hoja, igual que imprimirás las cartas. Luego dale la vuelta y mírala al trasluz, delante de una ventana o una lámpara.
  offset: "**1. Desvío.** Con este lado hacia ti, busca la cruz que se transparenta. Sigue las líneas que pasan por su centro y lee sus números. También valen los medios."
  rotate: '**2. Giro.** Busca la línea más paralela al rayado que se transparenta. En casi todas las impresoras es la 0.'
  keep: "**3.** Pasa estos números a build o guárdalos en deck.yaml:"
  corrected: Esta página ya tiene un desvío de {offset} y un giro de {rotate}. Súmales lo que leas.

tiles:
  number: parte {n} de {m}
  glue: Parte {tile}. Pega aquí la parte {next}, hasta la línea de puntos.

counts:
  pieces: '{count} {count|pieza|piezas}'
  sheets: '{count} {count|hoja|hojas}'

score:
  round: Ronda {n}
  inRound: 'ronda {n}: {what}'
  atStart: 'al empezar: {what}'
  wins: ¡Gana {player}!
  share: ¡Ganan {players}!

impossible:
  after-end: la partida ya había terminado => quita esta ronda o corrige una anterior
  unknown-player: «{player}» no juega => {hint}
  named-twice: '{player} aparece dos veces => quita una'

log:
  notALog: esto no es un registro de partida => indica un archivo con "game", "players" y "rounds"
  players: este juego es de {least} a {most} jugadores, no {count} => añade o quita alguno
  oneKind: 'una ronda debe tener solo uno de estos: {keys} => deja el que se jugó'
  tooLong: el registro tiene más de {most} rondas => guarda una partida por registro

play-page:
  title: Jugar
  noScript: Esta página necesita JavaScript. Si el teléfono solo muestra una vista previa, ábrela en un navegador o ejecuta "shapedeck play --serve".

play-command:
  paperOnly: el juego de {deck} no se puede jugar en una pantalla => indica un mazo de otro juego

play:
  wall: En la pizarra
  wallHint: Para la clase, en pantalla grande
  goOn: Seguir
  cannotGoOn: "El mazo ha cambiado, así que no se puede seguir con la última partida."
  waitingAsk: "Hay una partida con puntos sin terminar"
  howManyPlayers: ¿Cuántos juegan?
  sound: Sonido
  settings: Ajustes
  timeLimit: Tiempo para responder
  noLimit: Sin límite
  seconds: '{seconds} s'
  leave: Salir del juego
  leaveAsk: ¿Salir del juego?
  stay: Seguir jugando
  example: Mira este ejemplo.
  progress: Ronda {n} de {count}
  yes: ¡Sí!
  rightAnswer: la respuesta correcta
  yourPick: tu elección
  next: Siguiente
  back: Atrás
  show: Mostrar la respuesta
  fullScreen: Pantalla completa
  teams: Equipos
  howManyTeams: ¿Cuántos equipos?
  givePoint: '{team}: {points}. Dar un punto'
  takePoint: '{team}: quitar un punto'
  finish: Terminar la partida y mostrar quién ganó
  wellDone: ¡Muy bien!
  perfect: ¡No fallaste ni una!
  result: 'Aciertos: {right} de {count}'
  missedAgain: Repetir las que fallaste
  more: Jugar más
  again: Jugar otra vez
  menu: Menú

mascots:
  tiger: Tigre
  frog: Rana
  octopus: Pulpo
  bear: Oso

shapes-play:
  alone: A solas
  aloneHint: Diez dibujos para un jugador
  together: En grupo
  togetherHint: Todos a la vez, en una pantalla
  colours: Colores
  plain: Lisos
  withPatterns: Con tramas
  difficulties: Solo estas dificultades
  categories: Solo estas categorías
  pictures: Solo estos dibujos
  chosen: 'Dibujos elegidos: {count} de {all}'
  useAll: Usar todos
  noneChosen: Ningún dibujo coincide con lo elegido en los ajustes.
  nonePlayable: Este mazo aún no tiene ningún dibujo con el que se pueda jugar.
  skipProof: Saltar la explicación
  proofAgain: Ver otra vez la explicación
  inBox: 'Dibujos en la caja: {count}'
  gone: retirada
  heldBy: la tiene {player}
  ready: Pasar al siguiente dibujo
  keys: "Teclas para moverse a un lado, bajar y elegir una carta:"

shapes-questions:
  perception: ¿Qué forma y qué color se repiten más?
  missing: ¿Cuál no está en el dibujo?
  unique: ¿Cuál aparece una sola vez?
  category: ¿De qué grupo es?

shapes-proofs:
  perception: La mejor carta es {choice}, con {points} {points|punto|puntos}.
  missing: No hay ningún {choice}.
  unique: Solo hay un {choice}.
  category: '{card} es del grupo {choice}.'
  fewerPoints: La tuya vale {points}.
  otherCount: Elegiste {choice}, y el dibujo tiene {count}.
  points: '{points} {points|punto|puntos}'

emotions-play:
  guess: ¿Qué siente?
  guessHint: Diez caras para un niño
  act: ¡A actuar!
  actHint: Con un teléfono, por turnos
  difficulty: ¿Qué dificultad?
  nonePlayable: Este mazo aún no tiene ninguna emoción con la que jugar.
  whichFeeling: ¿Qué emoción es esta?
  aFace: Una cara.
  aPhoto: Una foto.
  named: "{feeling}. «{exclamation}»"
  yourPick: Elegiste «{feeling}».
  whoActs: ¿Quién actúa primero? Mira tu carta en secreto.
  passOn: ¡Pasa el teléfono! El siguiente mira su carta en secreto.
  hold: Mantén pulsado para ver tu carta
  holdKey: o mantén pulsada la barra espaciadora
  ready: ¿Todo listo? Di la frase con esa emoción.
  startActing: Empezar a actuar
  whichActed: ¡Actúa! Los demás eligen la cara.
  lookAgain: Volver a mirar la carta

emotions-play-difficulties:
  pictures: Con dibujos
  names: Solo nombres
  alike: Parecidas

score-page:
  title: Anotador
  noScript: Esta página necesita JavaScript. Si el teléfono solo muestra una vista previa, ábrela en un navegador o ejecuta "shapedeck tally --serve".

browser:
  tooOld: "Este navegador es demasiado antiguo para esta página. Actualízalo o usa otro: Chrome o Edge {chrome}, Safari o iOS {safari}, Firefox {firefox} o posteriores."

score-command:
  player: jugador
  oneFile: score admite un solo registro => indica su archivo, o las pilas tras --final
  unscored: el juego de {deck} no lleva puntos => indica un mazo de otro juego

credit:
  author: Hecho por {author}
  licence: "Licencia: {licence}"

deck-zip:
  damaged: esto no es un zip, o está dañado => descárgalo o comprímelo de nuevo
  tooLarge: el mazo ocupa más de {most} MiB => quita lo que no sean cartas o divídelo en dos
  outside: el zip tiene un archivo «{path}» que quedaría fuera del mazo => comprime de nuevo la carpeta del mazo
  locked: este zip pide una contraseña => comprime el mazo de nuevo sin ella
  innerZip: este zip contiene otro, «{path}» => descomprímelo y abre el de dentro
  several: este zip contiene {count} mazos => comprime solo uno
  garbled: el zip no indica qué letras lleva el nombre «{path}» => renombra ese archivo con letras de la a a la z, sin tildes ni ñ, y comprime el mazo de nuevo
  noDeck: en este zip no hay ningún mazo => comprime una sola carpeta, que contenga deck.yaml o una carpeta cards

share:
  onlyPreview: Este archivo contiene un juego que no se ve en la vista previa. Ábrelo en un navegador con JavaScript o pide que te envíen un enlace.
  share: Compartir
  title: Compartir {deck}
  packing: Preparando el mazo…
  cannot: Este mazo aún no se puede compartir.
  onlyPrinted: Solo se comparte lo que se imprime. No se incluyen los comentarios, los dibujos originales ni los archivos sin usar.
  photos: Contiene {count} {count|foto|fotos}, sin datos del lugar, la fecha ni la cámara. Asegúrate de que quienes aparecen están de acuerdo.
  artists: "Incluye los nombres de quienes dibujaron las cartas: {names}."
  fonts: "Contiene tus fuentes, cuya licencia debe permitir que las compartas: {names}."
  leftOut: "Estas cartas no están terminadas o no se imprimen, y se quedan fuera: {names}."
  file: Como archivo
  fileHint: Se abre en un navegador sin conexión, para jugar, imprimir, llevar los puntos o hacer una copia. Ocupa {size} MB.
  sendFile: Enviar el archivo
  downloadFile: Descargar el archivo
  link: Como enlace
  linkHint: El mazo va dentro del enlace y no se guarda en ningún servidor.
  siteLinkHint: "El mazo está publicado en este sitio web, y el enlace lo abre allí."
  longLink: "Este enlace es largo: tiene {count} caracteres. Algunas aplicaciones de mensajería cortan los que pasan de unos {most}, así que es más seguro enviar el archivo."
  noLink: Este mazo es demasiado grande para un enlace. Envía el archivo.
  sendLink: Enviar el enlace
  copyLink: Copiar el enlace
  copied: Enlace copiado.
  copyByHand: El enlace está seleccionado. Ya puedes copiarlo.
  qrCode: El enlace como código QR
  received: Compartido contigo
  receivedHint: Han compartido este mazo contigo. Para cambiarlo o guardarlo en este navegador, haz una copia.
  notOpened: Este mazo no se puede abrir

share-faults:
  cut: este enlace se cortó por el camino y falta una parte del mazo => pide que te envíen el archivo, o el enlace por correo
  damaged: este mazo compartido está dañado => pide que lo compartan de nuevo
  newer: este mazo viene de un shapedeck más reciente => ábrelo en un taller más reciente, o pide que te envíen el archivo
  noDeck: no hay ningún mazo en este archivo => elige el zip de un mazo o un archivo creado con «Compartir»
  nothingFinished: no hay ninguna carta terminada, así que no hay nada que compartir => termina primero una carta
  otherGame: un mazo de {game} no se puede compartir así => envía sus archivos

studio-command:
  title: Taller de shapedeck
  noScript: El taller necesita JavaScript.
  at: El taller está en {address}
  savesToFolder: Los cambios se guardan en {path}. Pulsa Ctrl+C para detener el taller.
  savesToBrowser: Los mazos que crees se guardan en el navegador. Pulsa Ctrl+C para detener el taller.
  file: Ábrelo en un navegador para imprimir un juego o dibujar un mazo. No necesita conexión.
  sharedFile: Ábrelo en un navegador para jugar con este mazo, imprimirlo, anotar los puntos o hacer una copia. No necesita conexión.
  notDeckFile: '{path} no es un archivo del mazo, o es un enlace que sale de él => cámbialo en otro programa'

assembly:
  cut: '**Corta**'
  fold: "**Marca** con una regla y **dobla**, con el lado impreso hacia fuera"
  glue: "**Pega** la pestaña por detrás del borde que lleva la misma letra"

booklet:
  rulebook: reglas
  playerAid: hoja de ayuda
  houseRule: Regla casera
  houseRuleKey: Las notas como esta son añadidos nuestros. Puedes cambiarlas a tu gusto.
  absent: '**El juego también necesita partes que no vienen en esta impresión:** {parts}.'
  page: página {n} de {m}

start-here:
  title: Empieza aquí
  print: Imprime estos archivos
  make: Después, sigue estos pasos
  need: Necesitas **{card} {card|hoja|hojas} de cartulina de 160 g** y **{plain} de papel normal** ({paper}), tijeras, regla y pegamento.
  needNoGlue: Necesitas **{card} {card|hoja|hojas} de cartulina de 160 g** y **{plain} de papel normal** ({paper}), tijeras y regla.
  needPlain: Necesitas **{plain} {plain|hoja|hojas} de papel normal** ({paper}).
  alsoNeed: "También necesitas {supplies}."
  actualSizeNoBar: "Imprime al **100\_%** («tamaño real»), nunca con «ajustar a la página»."
  actualSize: Imprime al **100%** («tamaño real»), nunca con «ajustar a la página». La barra que hay en el borde de cada hoja debe medir 50 mm.
  card: cartulina
  plain: papel normal
  bothSides: 'doble cara: {flip}'
  inside: Qué contiene este archivo
  nothing: Aún no hay nada que imprimir.
  page: página {n}
  pages: páginas {first}–{last}
  plainPages: "Imprime en papel normal: **{pages}**."
  cardPages: "Imprime en cartulina: **{pages}**."
  allBothSides: "Configura la impresora **a doble cara: {flip}.** Las páginas en blanco sirven para que las demás hojas salgan a una sola cara."
  allOneSided: Configura la impresora para imprimir **a una sola cara.**
  instructions: 'instrucciones: página {n}'
  copies: Aquí hay cartas para **{count} {count|juego|juegos},** uno tras otro. Imprime las demás piezas una vez por cada mesa que las necesite.
  twice: un lado cada vez
  lastFirst: 'dorsos: primero la última hoja'
  outdated: "**Este archivo está desactualizado: vuelve a crearlo antes de imprimir.**"
  noBacks: '**Aún faltan los dorsos de las cartas.** Créalos con los mismos ajustes que las caras.'
  noFronts: '**Aún faltan las caras de las cartas.** Créalas con los mismos ajustes que los dorsos.'
  feedTwice: "**Las hojas de cartas pasan dos veces por la impresora.** Imprime las caras, vuelve a meter las hojas para imprimir su lado en blanco ({flip}) e imprime los dorsos. Los dos lados de cada hoja deben llevar el mismo número."
  lineUp: "**Comprueba que los dorsos coinciden:** imprime una hoja de cartas y mírala al trasluz. Si salen movidos, abre Imprimir en el taller y elige Más, **Alinear los dorsos.** Con **Una cara, para doblar y pegar** coinciden siempre."
  lineUpByCommand: "**Comprueba que los dorsos coinciden:** imprime una hoja de cartas y mírala al trasluz. Si salen movidos, corrígelos con **shapedeck calibrate.** O crea de nuevo el juego con **--layout fold:** las cartas se doblan y se pegan, y coinciden siempre."
  fold: Dobla cada hoja de cartas por la línea discontinua, con el lado impreso hacia fuera. Pega bien las dos mitades y déjala secar bajo un libro antes de cortar.
  unfolded: No dobles las hojas antes de que las corte la máquina. Después, pega cada cara al dorso que tenía enfrente.
  single: Después de cada cara viene su dorso. Mantenlos juntos al cortar y luego pégalos o mételos en una misma funda.

taster:
  title: juego de prueba
  subtitle: Un juego de prueba, listo en cinco minutos
  ready: Preparación
  round: Cómo se juega

cutting:
  cuts: Para separar las cartas hay que hacer **{cuts} {cuts|corte recto|cortes rectos}.**
  pieces: Hay que recortar **{pieces} {pieces|pieza|piezas}.**
  cutsAndPieces: Las cartas se separan con **{cuts} {cuts|corte recto|cortes rectos},** y hay que recortar **{pieces} {pieces|pieza|piezas} más.**
  corners: "**Corta las cartas** siguiendo las marcas de las esquinas: quita primero los bordes y luego separa las filas."
  edges: "**Corta las cartas.** Las marcas están solo en el borde de la hoja, así que únelas primero con una regla y un lápiz blando."
  lines: "**Corta las cartas** por las líneas finas: quita primero los bordes y luego separa las filas."
  none: "**Corta las cartas.** Estas hojas no llevan marcas, así que tendrás que medir o usar una máquina de corte."
  silhouette: '**Corta cada hoja con su archivo de corte.** En Silhouette Studio, ajusta las marcas de registro: largo {length} mm, grosor {thickness} mm y margen {inset} mm.'

box:
  part: caja
  title: Construye la caja
  note: Es para {count} {count|carta|cartas} de {thickness} mm de grosor. Necesitas cartulina, tijeras, pegamento, una regla y un bolígrafo sin tinta.

score-sheet:
  title: hoja de puntos
  name: nombre
  game: partida {n}

board:
  part: tablero
  starred: Solo en el nivel Experto

path-speech:
  green: Lee una carta de frase.
  red: Habla en blablá, un idioma inventado.

special-rules:
  laundress: Retrocede 3 casas.
  letter-p: Desde ahora, empieza cada palabra con el sonido P.
  letter-k: Desde ahora, empieza cada palabra con el sonido K.
  thirteen: "Toma el marcador si está libre: los votos a tu carta te restan puntos."

tuck-box:
  players: '{least}–{most} jugadores'
  time: 60 minutos
  blurb: Di una frase cualquiera con alegría, furia o pavor. ¿Adivinarán lo que sientes? ¡Actúa bien, fíjate en las caras y sube a la torre antes que nadie!
  twoBoxes: Construye las dos cajas
  tooDeep: en las dos cajas caben {held} de las {count} cartas => imprime box.pdf {copies} veces

tuck-contents:
  cards: '{count} {count|carta|cartas}'
  emotions: Cartas de emoción
  phrases: Cartas de frase

tuck-steps:
  cut: Recorta la **caja** y separa las solapas con un corte. Marca y dobla todas las líneas discontinuas.
  tube: Forma un **tubo** con las paredes y pega la pestaña **A** por dentro. Apriétala desde el interior con la regla.
  base: En el **fondo**, dobla las dos solapas pequeñas y ponles pegamento. Dobla sobre ellas la mitad que lleva la **B**.
  seam: Pon pegamento en la **B** y cierra encima la otra mitad. Pon la caja de pie y aprieta el fondo desde dentro.
  fill: Cuando se seque el pegamento, **mete las cartas**. Encima van las **fichas**, en pilas bajas, y las **figuras** acostadas.
  close: Dobla las solapas pequeñas y **cierra la tapa**, sin pegarla.

card-words:
  emotionCards: cartas de emoción
  phraseCards: cartas de frase
  phrase: Frase
  singable: Para cantar
  joker: comodín

action-rules:
  clap: |-
    **¡Todos ponen la mano sobre esta carta!**
    El último pierde y lleva un clip en el pelo hasta que acabe la ronda siguiente.
  gesture: |-
    **Repite el gesto que hizo en la ronda inicial el jugador de tu izquierda.**
    Quien falle lleva un clip en el pelo hasta que acabe la ronda siguiente.
  word: |-
    **Por turnos, cada uno tiene 3 segundos para decir una emoción nueva.**
    El primero que falle lleva un clip en el pelo hasta que acabe la ronda siguiente.
  colour-joker: |-
    **El guía representa la emoción que quiera.**
    Después, esta carta va a la fila, se vota y da puntos como las demás.
  black-joker: |-
    **El guía no muestra ninguna emoción.**
    Después, esta carta va a la fila, se vota y da puntos como las demás.

opening-rules:
  coolness: |-
    Cada uno dice la misma frase **con mucho estilo** y hace un gesto. ¡Y a votar!
    Dame la vuelta en la próxima partida.
  silliness: |-
    Cada uno dice la misma frase **como un payaso** y hace un gesto. ¡Y a votar!
    Dame la vuelta en la próxima partida.

text-roles:
  name: el nombre
  exclamation: la exclamación
  phrase: la frase

fitting:
  tooLong: '{role} «{text}» no cabe en su carta a un tamaño legible => tiene {count} {count|letra|letras} y caben unas {most}: acorta el texto o pon una carta mayor en deck.yaml'
  noRoom: la carta es demasiado pequeña para que se lea {role} «{text}» => indica un tamaño de carta mayor en deck.yaml

emotions-deck:
  noPhoto: en el mazo no hay ninguna foto «{file}» => revisa el nombre e indica la ruta desde la carpeta del mazo, como photos/happy.jpg
  smallPhoto: la foto solo tiene {pixels} píxeles de ancho, así que saldrá borrosa => usa una de {best} píxeles de ancho
  noFace: esta emoción no tiene cara ni foto => añade "face" con las partes de la cara, o "photo" con un archivo de imagen
  repeatedName: el nombre «{name}» ya se usa en la línea {line} => cambia uno de los dos
  reservedName: «{name}» es el id de un minijuego o un comodín => dale otro id o nombre a esta emoción
  repeatedPhrase: esta frase ya está en la línea {line} => cambia o quita una
  splitRhyme: "esta rima se imprime en {count} {count|verso|versos}, porque entre corchetes cada coma empieza otro, como tras «{after}» => pon cada verso entre comillas, o en su propia línea tras «- »"
  splitPhrase: "«{text}» se imprime como dos frases, porque entre corchetes cada coma empieza otra => pon cada frase entre comillas, o en su propia línea tras «- »"
  sameFace: «{name}» tiene la misma cara que la emoción de la línea {line} => cambia una de sus partes
  tooFew: '{cards} cartas no bastan para repartir {players} manos de {hand} => añade {more} {more|emoción|emociones} más'
  fewPlayers: '{cards} cartas bastan para {seated} jugadores, pero no para {players} => para jugar con {players}, añade {more} {more|emoción|emociones} más'
  mode: modo
  repeatedHouse: la casa {house} también aparece en la línea {line} => déjale un solo modo
  noHouse: no existe la casa «{house}» => usa un número del 1 al 20
  specialHouse: la casa {house} es especial ({special}) y no tiene modo => pasa el modo a otra casa
  otherFamily: una familia distinta de la suya
  listOfEmotions: el archivo no es una lista de emociones => empieza cada emoción con "- name:"
  tooFewForTaster: el juego de prueba necesita {least} emociones, pero solo tiene {count} => añade o elige más

emotions-check:
  family: familia
  strength: fuerza {n}
  blends: mezclas
  phrases: 'frases en {lang}: {count}, de ellas {rhymes} con rima'
  summary: '{count} {count|emoción|emociones}: {tally}'

flash-card:
  part: tarjetas didácticas
  signs: ¿En qué se nota?

feeling-signs:
  brows-up: Las cejas suben un poco.
  brows-high: Las cejas suben mucho.
  brows-slant: Las cejas forman un tejadito.
  brows-up-together: Las cejas suben y se juntan.
  brows-down: Las cejas bajan.
  brows-together: El ceño está fruncido.
  one-brow-up: Una ceja se levanta.
  eyes-smile: Los ojos sonríen.
  eyes-shine: Los ojos se ven grandes y brillantes.
  one-eye-winks: Un ojo hace un guiño.
  eyes-wide: Los ojos están muy abiertos.
  eyes-heavy: Los párpados están caídos.
  eyes-shut: Los ojos están cerrados.
  eyes-glare: Los ojos miran fijamente.
  eyes-narrow: Los ojos están medio cerrados.
  eyes-squeezed: Los ojos se cierran con fuerza.
  look-aside: Los ojos miran de lado.
  look-up: Los ojos miran hacia arriba.
  look-down: Los ojos miran hacia abajo.
  look-crossed: Los ojos miran a la nariz.
  blushing: Las mejillas se ponen rojas.
  tears: Salen lágrimas.
  sweating: La frente suda.
  nose-wrinkled: La nariz se arruga.
  smile: La boca sonríe.
  small-smile: Asoma una sonrisa pequeña.
  big-smile: La sonrisa va de oreja a oreja.
  half-smile: La boca sonríe solo de un lado.
  licking: La lengua pasa por los labios.
  mouth-round: La boca forma una O.
  mouth-wide: La boca está muy abierta.
  mouth-ajar: La boca está entreabierta.
  mouth-down: La boca se curva hacia abajo.
  mouth-crooked: La boca está torcida.
  pout: La boca hace pucheros.
  lips-tremble: Los labios tiemblan.
  lips-pressed: Los labios están apretados.
  lip-curled: El labio de arriba se levanta.
  teeth-chatter: Los dientes castañetean.
  teeth-clenched: Los dientes están apretados.
  tongue-out: La lengua está fuera.
  yawn: La boca se abre en un bostezo.
  cheeks-puffed: Las mejillas están infladas.
  waving: Una mano saluda.
  thumb-up: El pulgar apunta hacia arriba.
  thumb-down: El pulgar apunta hacia abajo.
  arms-up: Los brazos se levantan.
  hands-spread: Las manos están abiertas.
  hands-on-cheeks: Las manos están en las mejillas.
  hand-over-mouth: Una mano tapa la boca.
  hands-on-head: Las manos sujetan la cabeza.
  fist: Un puño está cerrado.
  fists: Los puños están cerrados.
  hands-on-hips: Las manos están en la cintura.
  arms-crossed: Los brazos están cruzados.
  pointing: Un dedo señala algo.
  finger-up: Un dedo se levanta.
  pushing-away: La mano aparta algo.
  holding-nose: Los dedos tapan la nariz.
  shielding: Las manos hacen de escudo.
  hands-under-chin: Las manos están bajo la barbilla.
  rubbing-eyes: Un puño frota el ojo.
  head-on-hand: La cabeza se apoya en la mano.
  hand-on-heart: Una mano está sobre el corazón.
  hands-together: Las manos están juntas.
  finger-on-chin: Un dedo toca la barbilla.
  hands-on-tummy: Las manos están en la barriga.
  hand-on-forehead: Una mano está en la frente.
  scratching-head: Una mano rasca la cabeza.
  hugging: Los brazos abrazan el cuerpo.
  biting-nails: Los dedos están en la boca.
  hiding-face: Una mano tapa la cara.
  covering-ears: Las manos tapan los oídos.
  thumbs-in-ears: Las manos se agitan junto a las orejas.
  flexing: Un brazo saca músculo.
  stretching: Un brazo se estira.
  fidgeting: Los dedos juguetean.
  leaning-forward: El cuerpo se inclina hacia delante.
  leaning-back: El cuerpo se echa hacia atrás.
  shoulders-up: Los hombros están encogidos.
  shoulders-down: Los hombros están caídos.
  chin-up: La cabeza está bien alta.
  turning-away: La cabeza gira hacia otro lado.

emotion-worksheets:
  part: hojas de actividades
  pupil: "Nombre:"
  chart: ¿Cómo me siento hoy?
  chartTask: Señala una cara. Todas las emociones son válidas.
  match: Caras y palabras {n}
  matchTask: "**Une con una línea** cada cara con su palabra."
  finish: Completa las caras
  finishTask: "**Dibuja** las cejas, los ojos y la boca para que se note cada emoción."
  answers: Respuestas

emotion-lessons:
  title: Tarjetas didácticas y hojas de actividades
  emotions: Emociones
  all: Todas las emociones
  choose: Usar {count} {count|emoción|emociones}

emotion-photo:
  heading: Foto
  about: La foto sustituye a la cara dibujada. Se guarda en el mazo, en este dispositivo, y nunca se sube a internet.
  choose: Elegir una foto
  take: Hacer una foto
  recrop: Recortar
  remove: Quitar la foto
  crop: Recorta la foto
  drag: Arrastra la foto, o usa las flechas, hasta que la cara llene el marco.
  zoom: Zoom
  use: Usar esta foto
  shoot: Disparar
  noCamera: No se puede usar la cámara. Dale permiso en el navegador o elige una foto.

flash-cards:
  instead: '{hint}, o imprime las emociones que tienes como tarjetas didácticas (en la pantalla de impresión del taller o con build --parts flash-cards)'

hero-names:
  fox: Zorro
  whale: Ballena
  frog: Rana
  star: Estrella
  robot: Robot
  octopus: Pulpo
  rabbit: Conejo

props:
  tokens: fichas para votar
  part: figuras y accesorios
  winner: ¡Gané!
  title: Haz las figuras y los accesorios
  note: Necesitas cartulina, tijeras, pegamento, cinta adhesiva, 7 clips, una perforadora y unos 150 cm de cordel.

prop-steps:
  figure: Recorta las **figuras**. Pega un clip con cinta en el lado blanco de cada una, de modo que **su punta de doble curva** asome por el extremo del dibujo. Dobla la figura y pégala.
  clip: Engancha la figura en **cualquier borde del tablero**, girándola si hace falta. Si en esa casa ya hay otra figura, **engancha la tuya a ella**.
  holes: Recorta la **máscara** y los huecos de los ojos; pide a un adulto que haga el primer corte. Corta alrededor de la **nariz**, menos por la línea discontinua.
  strings: Pega las dos solapas laterales por detrás y cúbrelas con cinta. **Haz los agujeros** y ata un cordel en cada uno.
  ribbon: Recorta la **medalla**, hazle el agujero y pásale un cordel. Quien gana **firma en una línea** y se la queda hasta la próxima partida.
  marker: Recorta el **marcador 13**, que es negro, dóblalo por la mitad y pégalo.

emotions-sheet:
  rounds: En cada ronda, rodea al guía con un círculo. Anota los puntos de cada jugador encima de la barra, y debajo, su casa.
  scoring: "**El guía** gana 1 punto por cada acierto. **Los demás** ganan 1 por acertar y 1 por cada voto a su carta."
  path: camino
  opening: votos iniciales
  letter: letra, marcador

emotions-rulebook:
  tagline: ¡Actúa, adivina y siente!
  intro: ¿Sabrías decir «ya hierve el agua» con entusiasmo? ¿Y con envidia? ¿Y haciendo sentadillas? Un jugador representa la emoción de una carta. Los demás añaden otras parecidas e intentan descubrir la verdadera. Si actúas, adivinas y despistas bien, irás subiendo por el pueblo de casa en casa. **Gana el primero que llegue a lo alto de la torre.**
  modes-explained: Algunas casas llevan el símbolo de un **modo:** una manera divertida de actuar, por ejemplo cantando, que debes usar mientras estés allí.
  length: Una partida dura **cerca de una hora,** y lo ideal es ser seis o siete.
  players: Pueden jugar de {least} a {most} personas, a partir de unos 8 años. Los más pequeños también pueden participar si alguien les lee las cartas.
  pieces-heading: Las piezas
  piece-emotions: "**{count} {count|carta|cartas} de emoción,** con una cara para imitar"
  piece-actions: "**3 minijuegos y 2 comodines,** que se mezclan con las emociones"
  piece-clap: "**El minijuego Palmada,** que se mezcla con las emociones"
  piece-phrases: "**{count} {count|carta|cartas} de frase,** algunas con rima"
  piece-coolness: "**La carta de {coolness} y {silliness},** para la ronda inicial"
  piece-sets: "**{most} figuras,** cada una con sus fichas del 1 al {most}"
  piece-board: "**El tablero,** que se pone de pie en su bandeja"
  piece-flat-board: "**El tablero,** que se extiende sobre la mesa"
  piece-mask-alone: "**La máscara,** para el modo del mismo nombre"
  piece-mask: "**La máscara** y el **marcador 13,** que es negro"
  piece-ribbon: "**La medalla,** que pasa de un ganador a otro"
  levels-heading: Elige un nivel
  novice-rule: "Todos van por el **camino verde.** Las casas con una estrella, una letra o el 13 cuentan como casas normales. El único minijuego es Palmada: retira los otros dos y los comodines."
  novice-kit-rule: Todos van por el **camino verde.** Las casas con una estrella, una letra o el 13 cuentan como casas normales. El único minijuego es Palmada.
  novice-pages: "**Solo necesitas leer las páginas 1 a {last}.**"
  enthusiast-rule: Se juega en **los dos caminos,** con todos los modos, minijuegos, comodines y casas especiales.
  enthusiast-unprinted: Sus piezas y reglas no vienen en esta versión, que es del nivel Básico.
  enthusiast-house: Cada jugador elige un camino para toda la partida.
  setup-heading: Preparación
  setup-gadgets: "**Pide a todos que guarden el teléfono.**"
  setup-board: "**Pon el tablero de pie** donde todos lo vean. Hay un camino verde y otro rojo, cada uno con su SALIDA, y los dos suben hasta la meta, en lo alto de la torre."
  setup-flat-board: "**Extiende el tablero** donde todos lo vean. Hay un camino verde y otro rojo, cada uno con su SALIDA, y los dos suben hasta la meta, en lo alto de la torre."
  setup-sets: "**Cada uno elige una figura,** que se engancha al borde del tablero, y toma tantas fichas de esa figura como jugadores haya: si son cinco, del 1 al 5."
  setup-deal: "**Baraja las emociones** con los minijuegos y comodines de tu nivel y reparte **{hand} cartas a cada uno.** Las demás forman el mazo. Deja al lado las frases, boca abajo."
  setup-end: Las cartas se pondrán en fila y se votará por el lugar que ocupen. **Decide ahora en qué extremo** estará el número 1.
  setup-trial: Si es la primera vez, conviene jugar **una ronda de prueba** en el nivel Básico.
  setup-house: Se puede usar un teléfono para anotar los puntos. La SALIDA cuenta como {start}, las casas van del 1 al {houses} y la meta es el {tower}.
  opening-heading: "La ronda inicial: ¿quién empieza?"
  opening-row: "**Pon las figuras en fila.** El lugar de cada una será su número en la votación."
  opening-say: "**Descubre una carta de frase** y pon al lado la de {coolness}. Cada jugador, en cualquier orden, dice la frase **con mucho estilo y hace un gesto.** Recuerda los gestos de los demás. En la próxima partida se usa el lado de {silliness} y toca hacer el payaso."
  opening-vote: "**Todos votan** a la vez por el mejor, mostrando una ficha. El más votado va a la SALIDA y será el primer guía. Los empates se deciden a piedra, papel o tijera, o con un pulso. Quien reciba **{votes} votos o más** también va a la SALIDA."
  opening-off: Los demás juegan y votan desde **fuera del tablero.** La primera vez que ganen puntos, sean los que sean, avanzan solo hasta la SALIDA.
  opening-director: ¿Hay en la mesa un director artístico de teatro? Entonces empieza él, por supuesto.
  opening-house: Las reglas publicadas piden más de {votes} votos, pero aquí basta con {votes}. Nadie puede votar por sí mismo. El primer guía siempre va a la SALIDA, pero quien pierde el desempate necesita {votes} votos, como los demás. Quien está fuera del tablero también es guía cuando le toca, y actúa sin ningún modo.
  opening-leads: SALIDA, primer guía
  opening-out: fuera del tablero
  round-heading: Cómo se juega una ronda
  round-intro: Un jugador es el **guía** y le toca actuar. Los demás intentan adivinar y despistar.
  flow-draw: "**Sacar una carta.** Todos tienen {hand} cartas. Un vecino del guía le saca una de la mano, sin mirarla. Solo el guía puede verla."
  flow-ask: ¿Minijuego?
  flow-yes: sí
  flow-no: 'no'
  flow-mini: "**Se juega** como indica la carta. El guía gana 1 punto pase lo que pase, y la ronda termina."
  flow-act: "**Actuar.** El guía representa la emoción con la voz, la cara y el cuerpo. En el camino verde lee la primera carta de frase, y en el rojo habla en blablá. Si su casa tiene un modo, debe usarlo. ¡Y todos aplauden!"
  flow-add: "**Añadir cartas.** El guía deja su carta boca abajo. Cada uno de los demás añade, también boca abajo, la carta de su mano que más se parezca a la actuación. El guía las baraja y las descubre en fila, una a una y sin delatarse."
  flow-vote: "**Votar.** Todos menos el guía muestran a la vez una ficha, con el número de la carta que creen que representó. ¡No vale votar por tu propia carta!"
  flow-score: "**Contar los puntos.** Empieza el guía y se sigue hacia la izquierda. El guía gana 1 punto por cada jugador que acierte. Los demás ganan 1 por acertar y 1 por cada voto que reciba su carta. Avanza tu figura una casa por punto. Si allí ya hay otra, engancha la tuya a ella."
  flow-refill: "**Robar.** Todos roban del mazo hasta tener {hand} cartas. Las ya jugadas se pueden barajar con el mazo. El jugador a la izquierda del guía será el nuevo guía."
  aside-babble: El **blablá** es un idioma que te inventas. Puede sonar como uno de verdad.
  aside-mini: "**También puedes añadir un minijuego.** Cuando aparezca en la fila, se juega y después se vota. La carta se queda en su lugar."
  winning-heading: Quién gana
  winning-rule: Gana **el primero que llegue a la meta,** y luce la medalla hasta la próxima partida. No importa que le sobren puntos.
  winning-host: Si surge una duda que estas reglas no aclaran, decide el dueño del juego.
  winning-house: Si varios llegan en la misma ronda, gana el primero según el orden del paso 5. Los demás avanzan igualmente, sin pasar de la meta.
  card-heading: Así es una carta de emoción
  card-face: "**El nombre y la cara** indican qué debes representar. Si te ayuda, imita la cara."
  card-bubble: "**El globo de diálogo** te ayuda a meterte en el papel. No lo leas en voz alta, porque delatarías tu carta."
  card-bars: "**Las barras** indican con qué fuerza debes representar la emoción: con una es suave, y con tres, muy intensa. No influyen en los puntos."
  card-family: "**La palabra junto a las barras** es la familia. Las emociones de una misma familia se parecen, así que sirven para despistar."
  example-heading: Una ronda de ejemplo
  example-intro: "**{lead}** es el guía y representa la carta **{emotion}.** Los demás añaden una carta cada uno y votan. Debajo de cada carta verás los votos que recibió, de quién es y cuántos puntos gana ese jugador."
  example-none: sin votos
  example-lead: 'guía: {count} {count|acierto|aciertos}'
  example-right: 'acertó: 1'
  example-wrong: 'falló: 0'
  example-fooled: 'votos a su carta: {count}'
  modes-heading: Los modos normales
  modes-intro: Si te toca ser guía en una casa con uno de estos símbolos, representa tu emoción como se indica. En el nivel Básico no cuentan los símbolos con estrella.
  mode-squats: Haz sentadillas mientras actúas.
  mode-singing: Canta en vez de hablar. Es más fácil si la frase rima.
  mode-paper-plane: Haz un avión de papel mientras hablas.
  mode-closed-mouth: En vez de la frase, murmura una vez el nombre de la emoción, con la boca cerrada y los dientes apretados. No hagas gestos ni muecas.
  mode-drum-shop: "Acentúa cada palabra en la sílaba equivocada."
  mode-walking: Camina mientras actúas.
  mode-shuffling: Baraja el mazo mientras hablas.
  mode-tapping: Da golpecitos en la mesa mientras hablas.
  mode-touching: Mientras actúas, toca a un compañero, siempre con su permiso.
  mode-mask: Ponte la máscara antes de mirar la carta que te ha tocado.
  tip-squats: "El ritmo revela tu emoción."
  tip-singing: "Usa una melodía conocida o invéntate una."
  tip-paper-plane: "Tu forma de doblarlo y su vuelo dan pistas."
  tip-drum-shop: "«Buenos días» se convierte en «bueNÓS diÁS»."
  tip-walking: "Vale caminar sin avanzar, si todos te ven de cuerpo entero."
  tip-tapping: "El ritmo y la fuerza revelan tu emoción: el puño para la ira, las yemas de los dedos para la ternura y golpes rápidos para la impaciencia."
  tip-touching: "Puede ser un apretón de manos, un toquecito o un abrazo."
  tip-mask: Después, exprésate con los ojos.
  modes-house: Las reglas publicadas no dicen de qué nivel son los cinco modos de la derecha, así que los incluimos también en el Básico. El reparto de los modos entre las casas es idea nuestra.
  clap-heading: "El minijuego Palmada"
  clap-rule: En cuanto aparece esta carta, **todos ponen la mano encima,** incluso quien la jugó. El último en hacerlo pierde y **se pone un clip en el pelo.**
  clap-house: Las reglas de Palmada son idea nuestra. El clip se lleva hasta que acaba la ronda siguiente y no resta puntos.
  babble-heading: "Nivel Experto: el blablá"
  babble-rule: "En el camino rojo no se lee ninguna frase. Hablas en **blablá,** un idioma que te inventas sobre la marcha, por ejemplo: «¡Bola miqui tarabú, fena lop!». Puede sonar como un idioma de verdad, pero la emoción solo debe notarse en la voz, la cara y el cuerpo."
  starred-heading: "Los modos con estrella"
  mode-card-house: "Levanta un castillo de naipes mientras actúas. Basta con uno sencillo: dos parejas de cartas apoyadas entre sí, una carta encima y otra pareja en lo alto."
  mode-crazy-hands: "Es una actuación a cuatro manos. Un compañero que no sabe cuál es la emoción habla con las manos a la espalda: dice una frase en el camino verde, o habla en blablá en el rojo. Tú te colocas detrás y haces los gestos por él. **El objetivo es que tus gestos le contagien la emoción** y que se le note al hablar. Después, él añade una carta y vota como siempre."
  mode-kaleidoscope: "Antes de que te saquen una carta, aparta los minijuegos que tengas. Quédate con tantas cartas como jugadores haya (los comodines cuentan y no se descartan) y devuelve el resto al mazo. Tu vecino te saca una: mírala y recuérdala. **Representa las demás, una tras otra.** Luego barájalas con la que te sacaron y ponlas en fila. Nadie añade cartas: hay que votar por la que **no** representaste."
  kaleidoscope-house: Cada acierto da 1 punto a quien acierta y 1 al guía.
  actions-heading: Minijuegos y comodines
  mini-games-heading: "Nivel Experto: tres minijuegos"
  mini-games-intro: Si al guía le sale un minijuego, lo pone en la mesa por sorpresa y todos lo juegan. El guía gana 1 punto y la ronda termina. Si alguien añade un minijuego a la fila, se juega antes de votar. **Quien pierde se pone un clip en el pelo.**
  jokers-heading: "Dos comodines"
  jokers-intro: Un comodín va a la fila, se vota y da puntos como cualquier otra carta.
  jokers-added: "Cuando actúa otro jugador, **puedes añadir un comodín para despistar.** Ganas un punto por cada voto que reciba, igual que con una emoción."
  action-clap: Todos ponen la mano sobre la carta, y el último pierde.
  action-gesture: Repite el gesto que hizo en la ronda inicial el jugador de tu izquierda. Si no lo recuerdas, pierdes.
  action-word: Por turnos, cada uno tiene tres segundos para decir una emoción nueva. Pierde el primero que falle.
  action-colour-joker: El guía representa la emoción que quiera.
  action-black-joker: El guía no muestra ninguna emoción.
  actions-house: Las reglas publicadas solo nombran estas cinco cartas, así que la forma de jugarlas es idea nuestra. El clip se lleva hasta que acaba la ronda siguiente y no resta puntos.
  specials-heading: 'Nivel Experto: casas especiales'
  specials-intro: Una casa especial solo te afecta si **terminas** tu movimiento en ella.
  specials-house: Los puntos que ganas y pierdes en una ronda se juntan en un solo movimiento. Las figuras se mueven una a una, en el orden en que se cuentan los puntos. Una casa especial solo te afecta si llegas a ella avanzando, y nunca retrocedes más allá de la SALIDA. Estas casas no tienen modo.
  where-green: '{number} verde'
  where-red: '{number} rojo'
  special-laundress: Retrocede {back} casas.
  special-letter: Durante el resto de la partida, di solo palabras que empiecen con el sonido {letter}.
  special-thirteen: Toma el marcador negro si está libre. Los votos a tu carta te restan puntos hasta que pases del 13. Después se lo lleva el siguiente que caiga allí.
  letters-slip: "Los demás pueden tenderte trampas: cada vez que te equivoques, retrocedes una casa."
  letters-house: La letra {letter} está en la casa {number}.
  letters-phrase: Cualquier palabra sirve si le pones tu letra delante. Cuando seas guía, lee así tu frase o habla así en blablá.
  thirteen-shared: Cada camino tiene su casa 13, pero hay un solo marcador.
  thirteen-votes: "**A partir de la ronda siguiente,** cada voto a tu carta te resta 1 punto en vez de sumarlo, seas guía o no. Lo mismo pasa con los aciertos en tu Caleidoscopio. Sigues ganando 1 punto si aciertas o si te sale un minijuego."
  thirteen-freed: "**Retroceder no te libra del marcador.** Lo devuelves en cuanto terminas un movimiento más allá de ese 13. Puede llevárselo quien caiga en el 13 después, en esa misma ronda, pero no quien ya estaba allí."
  teams-heading: Parejas y equipos
  teams-rule: Si hay más de {most} jugadores, se forman parejas o equipos, cada uno con su figura. Se actúa siempre en el modo **Manos locas,** pero los dos compañeros saben cuál es la emoción.
  long-heading: La partida larga
  long-rule: "Sube desde tu SALIDA, cruza la torre y baja por el otro camino, desde la casa {houses} hasta la 1. La SALIDA de ese camino es tu meta. Este es el recorrido de quien empieza en el verde:"
  long-house: "Esta partida es para el nivel Experto. La torre cuenta como una casa normal. Al bajar se usan el idioma, los modos y las casas especiales del otro camino. Retroceder siempre es volver por donde viniste: si vas bajando, la lavandera te hace subir de la casa {from} a la {to}."
  families-heading: Lo que dice una cara
  families-intro: El psicólogo Paul Ekman describió **siete emociones básicas** y las señales que las delatan.
  signs-joy: Sonríen la boca y los ojos.
  signs-anger: Ceño fruncido, mirada fija, mentón salido, boca abierta y puños cerrados.
  signs-surprise: Las cejas suben y la boca se abre.
  signs-sadness: Caen las cejas, la mirada y las comisuras de la boca.
  signs-fear: El cuerpo se aparta, las manos se adelantan y la boca se entreabre.
  signs-contempt: Media sonrisa y una postura cerrada.
  signs-disgust: Se arruga la nariz y se forma un pliegue entre las cejas.
  plutchik: "**La rueda de Robert Plutchik** (1980) tiene ocho: deja fuera el desprecio y añade la confianza y la expectación."
  strength: Cada emoción básica da nombre a **una familia** de emociones que se distinguen por el matiz y la fuerza, como la irritación y la furia. Algunas son una mezcla de dos familias.
  reading-heading: "Cómo entender a los demás"
  reading-body: "**La voz y el cuerpo** dicen muchas cosas que las palabras callan."
  reading-gestures: "**Interpreta los gestos en conjunto** y según la situación. Allan Pease los compara con las palabras, que solo cobran sentido en una frase."
  reading-cause: "**La cara muestra una emoción, pero nunca su causa.** Para saberla hay que preguntar."
  purpose-heading: "Para qué sirven las emociones"
  purpose-useful: "**Ninguna emoción es mala.** Todas son útiles cuando encajan con lo que ha pasado. El miedo te hace prudente y la ira te ayuda a defenderte."
  purpose-autopilot: "**La emoción llega antes que el pensamiento,** como un piloto automático. Durante toda la vida acumulamos estímulos que la disparan. Joseph LeDoux lo atribuyó a una pequeña parte del cerebro, la amígdala."
  purpose-minds: "**Tenemos una mente que piensa y otra que siente,** como dice Daniel Goleman. Cuando una emoción es muy intensa, dejamos de oír todo lo que no encaja con ella."
  intelligence-heading: La inteligencia emocional
  intelligence-intro: "Mayer y Salovey la describieron en 1990. Abarca cinco habilidades:"
  intelligence-know: conocer tus emociones
  intelligence-manage: saber manejarlas
  intelligence-motivate: motivarte
  intelligence-empathise: ponerte en el lugar del otro
  intelligence-relate: cuidar tus relaciones
  calling-heading: "Para practicar: despierta una emoción"
  calling-remember: "**Recuerda** un momento en que la sentiste."
  calling-imagine: "**Imagina** una situación en la que la sentirías."
  calling-copy: '**Imita la cara** de la carta.'
  calling-gesture: "**Haz su gesto.** Apretar los puños, por ejemplo, ayuda a despertar la ira."
  calling-exclaim: "**Di las palabras de su globo de diálogo.**"
  screen-heading: "Pruébalo en una pantalla"
  screen-tip: Abre el taller de shapedeck y toca **Jugar** debajo de este juego. Puedes adivinar caras y representar emociones en un teléfono, en una tableta o en la pizarra digital, sin imprimir nada.
  credit: Estas reglas siguen las del juego ruso «Эмоциональный интеллект». shapedeck no tiene relación con sus autores ni con su editorial, y estos dibujos y textos son propios.
  aid-draw: Alguien le **saca** una carta al guía. Si es un minijuego, se juega, el guía gana 1 punto y acaba la ronda.
  aid-act-novice: El guía la **representa** leyendo una frase, en el modo de su casa.
  aid-act-enthusiast: "El guía la **representa** en el modo de su casa: con una frase (verde) o en blablá (rojo)."
  aid-add: "Los demás **añaden** una carta. Se barajan y se descubren en fila."
  aid-vote: Todos menos el guía **votan,** nunca por su carta.
  aid-score: "**Se cuentan los puntos y se avanza,** desde el guía hacia la izquierda."
  aid-refill: Todos **roban** hasta tener {hand}. El nuevo guía es el de la izquierda.
  aid-points: Puntos
  aid-point-lead: para el guía, por cada acierto
  aid-point-right: para ti, si aciertas
  aid-point-fooled: para ti, por cada voto a la carta que añadiste
  aid-off: Si estás fuera del tablero, tus primeros puntos solo te llevan a la SALIDA.
  aid-modes: Modos
  aid-specials: Casas especiales
  aid-clip: Quien pierde lleva un clip en el pelo hasta que acabe la ronda siguiente.
  aid-mini-game: El minijuego
  aid-card-house: Constrúyelo con cartas mientras actúas.
  aid-crazy-hands: Un compañero habla y tú haces los gestos.
  aid-kaleidoscope: Quédate con una carta por jugador y representa todas menos la que te saquen.
  aid-letter: Empieza cada palabra con el sonido {letter}. Si fallas, retrocede una casa.
  aid-thirteen: "Toma el marcador si está libre: cada voto a tu carta resta 1 hasta que pases del 13."
  make-the-board: "**Une el tablero y ponle el soporte** siguiendo las instrucciones de la bandeja. Corta por las líneas continuas y dobla por las discontinuas con ayuda de una regla."
  make-the-flat-board: "**Recorta el tablero** y, si ocupa varias hojas, pégalas. Se usa extendido sobre la mesa."
  make-the-props: "**Haz las figuras, la máscara y la medalla** siguiendo los dibujos de su página de instrucciones."
  supply-clips: "**{count} {count|clip|clips}**"
  supply-tape: "cinta adhesiva"
  supply-punch: "una perforadora"
  supply-string: "150 cm de cordel"
  make-the-box: "**Construye la caja** y guarda en ella las cartas, las fichas y las figuras."
  make-play-novice: '**Lee las páginas 1 a {last} de las reglas,** pon la hoja de ayuda en la mesa y ¡a jugar!'
  make-play-no-aid: '**Lee las páginas 1 a {last} de las reglas** y ¡a jugar!'
  make-play-enthusiast: "**Lee las páginas 1 a {last} de las reglas** y juega la primera partida en el nivel Básico. El resto puede esperar a la segunda."

emotions-taster:
  intro: Un jugador, el **guía,** representa la emoción de una carta. Los demás añaden otras parecidas e intentan descubrir la verdadera. Es para **tres o cuatro jugadores** que sepan leer y dura unos 15 minutos. Imprímelo a una cara en papel normal. Necesitas tijeras y una moneda o un botón distinto para cada jugador.
  ready-cut: '**Recorta las cartas** por las líneas. Deja entera la hoja del camino y pon las monedas en la SALIDA.'
  ready-deal: "**Baraja y reparte {hand} cartas a cada uno.** Las demás forman el mazo, boca abajo. No pongas tus cartas a contraluz: se transparentan. El jugador de más edad es el primer guía."
  draw: "**Sacar una carta.** Un vecino del guía le saca una carta de la mano y se la da sin mirarla. Solo el guía puede verla."
  act: "**Actuar.** El guía elige una de las frases que hay bajo el camino y la dice con la emoción de su carta, usando la voz, la cara y el cuerpo. Puede repetirla, pero no puede decir lo que está escrito en la carta."
  add: "**Añadir cartas.** El guía deja su carta boca abajo. Cada uno de los demás añade, también boca abajo, la carta de su mano que más se parezca a la actuación. Si juegan tres, se añade además la primera del mazo. El guía baraja **las cuatro** y las pone boca arriba junto a los números del borde de la hoja."
  vote: "**Votar.** ¿Qué carta representó el guía? A la de tres, los demás indican **con los dedos** qué número es. No vale votar por tu propia carta."
  score: "**Contar los puntos.** Cada uno dice cuál era su carta y avanza su moneda una casa por punto. Empieza el guía y se sigue hacia la izquierda. Puede haber varias monedas en una casa."
  score-lead: El guía gana **1 punto por cada jugador que acierte.**
  score-others: Los demás ganan **1 por acertar** y **1 por cada voto que reciba su carta.**
  next: "**El nuevo guía** es el jugador de la izquierda. Las cartas jugadas se barajan con el mazo, y cada uno roba una."
  example: "**Por ejemplo,** Ana es la guía. Bruno y Clara votan por la carta de Ana, y David, por la de Bruno. Ana avanza 2 casas; Bruno, 2; Clara, 1, y David no se mueve."
  win: "**Gana el primero que llegue a la META.** No importa que le sobren puntos."
  row: Pon las cartas de cada ronda junto a este borde.
  modes: Si el guía está en una casa con un reto, debe cumplirlo mientras actúa.
  mode-squats: Haz sentadillas
  mode-singing: Canta la frase
  mode-tapping: Golpea la mesa
  mode-walking: Camina
  phrases: 'Frases: elige la que quieras'
  no-phrases: Di cualquier frase corta, como «Hoy es martes».
  credit: Se basa en las reglas del juego ruso «Эмоциональный интеллект». shapedeck no tiene relación con sus autores ni con su editorial.

emotions-score:
  name: Emociones
  opening: Ronda inicial
  'off': fuera del tablero
  bothStarts: aparecen "opening" y "start" a la vez => deja uno
  doubtfulSlip: "{player} no tiene que usar ninguna letra, pero su equivocación cuenta => quítala si la anotaste por error"

emotions-events:
  openingVotes: '{count} {count|voto|votos}'
  leadsFirst: es el primer guía
  toStart: va a la SALIDA
  offBoard: sigue fuera del tablero
  right-vote: acertó
  mini-game: minijuego
  guessed: '{count} {count|acierto|aciertos}'
  decoyed: '{count} {count|voto|votos} a su carta'
  marked: marcador 13
  nothing: sin puntos
  moves: se mueve {from} → {to}
  leavesTower: se mueve de la torre → {to}
  stays: se queda en {at}
  green-up: '{n} verde'
  red-up: '{n} rojo'
  green-down: '{n} verde, bajando'
  red-down: '{n} rojo, bajando'
  tower: la torre
  slip: se equivoca de letra
  laundress: la lavandera le hace volver a {to}
  letter: desde ahora, solo dice palabras que empiecen con el sonido {letter}
  marker-taken: toma el marcador 13
  marker-returned: pasa del 13 y devuelve el marcador

emotions-impossible:
  tied-opening: hay un empate en la ronda inicial => resuélvelo e indica el primer guía en opening.lead
  no-opening: la partida no ha empezado, porque nadie ha votado en la ronda inicial => indica los votos en opening.votes, o el primer guía en opening.lead
  own-card: "{player} vota por su propia carta => cambia o quita ese voto"
  own-vote: '{player} se da su propio voto => cambia o quita ese voto'
  lead-votes: "{player} es guía en esta ronda, y el guía no vota => quita ese voto o comprueba si falta una ronda"
  off-track: '{player} ya está en la meta o más allá => indica una posición menor'
  marker-passed: "{player} no puede tener ahí el marcador 13 => quien lo tiene debe estar en el tablero y no haber pasado del 13"
  enthusiasts-only: '{what} no es del nivel Básico => pon el nivel enthusiast o quita eso'

advanced:
  long: la partida larga
  red: el camino rojo
  marker: el marcador 13
  kaleidoscope: el caleidoscopio

emotions-report:
  position: posición
  next: Ahora le toca ser guía a {player}.

face-part-names:
  look: Personaje
  brows: Cejas
  lids: Ojos
  gaze: Mirada
  nose: Nariz
  mouth: Boca
  hands: Manos
  lean: Postura
  tilt: Inclinación
  extras: Extras

face-look:
  ada: Ada
  ben: Ben
  cleo: Cleo
  dan: Dani
  eva: Eva
  finn: Finn
  gita: Gita
  hugo: Hugo
  ivy: Ivy
  jun: Jun
  kira: Kira
  leo: Leo
  mia: Mía
  noah: Noé

face-brows:
  relaxed: relajadas
  lifted: algo alzadas
  raised: alzadas
  sad: tristes
  anguished: afligidas
  worried: inquietas
  frightened: asustadas
  firm: firmes
  lowered: bajas
  knitted: fruncidas
  furious: furiosas
  pinched: apretadas
  cocked: una alzada
  scornful: con desdén

face-lids:
  open: abiertos
  smiling: sonrientes
  laughing: risueños
  shining: brillantes
  winking: guiño
  wide: muy abiertos
  tense: tensos
  staring: fijos
  drooping: caídos
  shut: cerrados
  half: entornados
  glaring: fieros
  narrowed: achicados
  wincing: doloridos
  squeezed: apretados
  sidelong: de reojo

face-gaze:
  ahead: al frente
  left: a la izquierda
  right: a la derecha
  up: arriba
  down: abajo
  down-aside: abajo y a un lado
  crossed: bizca

face-nose:
  plain: normal
  flared: hinchada
  wrinkled: arrugada

face-mouth:
  level: recta
  smile: sonrisa
  grin: gran sonrisa
  laugh: risa
  licking: se relame
  small-o: o pequeña
  open: abierta
  gaping: muy abierta
  downturned: caída
  frown: triste
  pout: puchero
  wail: llanto
  wobbly: temblorosa
  ajar: algo abierta
  chattering: tiritando
  scream: chillido
  pressed: apretada
  gritted: dientes apretados
  shout: grito
  roar: rugido
  smirk: media sonrisa
  crooked-grin: sonrisa torcida
  sneer: mueca
  curled: labio alzado
  tongue-out: lengua fuera
  retching: arcada
  skewed: torcida
  small-smile: sonrisita
  cheeky: traviesa
  yawn: bostezo
  puffed: mejillas infladas

face-hands:
  none: sin manos
  wave: saludo
  thumb-up: pulgar arriba
  cheering: ¡hurra!
  up: arriba
  spread: abiertas
  on-cheeks: en las mejillas
  over-mouth: en la boca
  on-head: en la cabeza
  fist: puño
  fists: puños
  shaking-fist: puño en alto
  on-hips: en la cintura
  crossed: cruzadas
  pointing: señala
  waving-off: desdeña
  thumb-down: pulgar abajo
  pushing-away: aparta
  pinching-nose: se tapa la nariz
  palms-out: palmas al frente
  shielding: se protege
  under-chin: bajo la barbilla
  rubbing-eye: se frota un ojo
  propping-cheek: apoya la mejilla
  on-heart: en el corazón
  clasped: juntas
  thinking: piensa
  on-belly: en la barriga
  on-forehead: en la frente
  scratching-head: se rasca la cabeza
  finger-up: dedo en alto
  hugging: se abraza
  biting-nails: se muerde las uñas
  rubbing-eyes: se frota los ojos
  covering-eye: se tapa un ojo
  covering-ears: se tapa los oídos
  thumbs-in-ears: orejas de burro
  flexing: saca músculo
  stretching: se estira
  fingertips: dedos juntos
  aching: frente y barriga
  fist-on-chest: puño en el pecho

face-lean:
  upright: erguida
  forward: hacia delante
  back: hacia atrás
  hunched: encogida
  slumped: hundida
  chin-up: barbilla alta
  away: de lado

face-extras:
  blush: rubor
  flushed: cara roja
  pale: palidez
  queasy: mareo
  welling: ojos llorosos
  tear: lágrima
  tears: lágrimas
  sweat: sudor
  shiver: temblor
  steam: humo
  vein: vena
  burst: destello
  question: pregunta
  sparkles: chispas
  hearts: corazones
  notes: notas
  cloud: nube
  stink: mal olor
  sigh: suspiro
  snore: ronquido

emotions-studio:
  summary: Representa una emoción con la cara y la voz, despista a los demás y sube por el pueblo.
  ages: desde 8 años
  juniorSummary: "Contento, triste, enfadado, tímida: 24 emociones con las palabras que usan los niños, tarjetas didácticas y hojas de actividades."
  level: Nivel
  add: Añadir emoción
  newName: Nueva emoción
  newExclamation: ¡Oh!
  copy: Copiar {card}
  copyName: '{card} (copia)'
  remove: Eliminar {card}
  removed: Se eliminó {card}. Puedes recuperarla con Deshacer.
  card: La carta tal como se imprime
  name: Nombre
  exclamation: Globo de diálogo
  family: Familia
  blend: Mezclada con
  noBlend: nada
  familyIs: La familia es la emoción básica a la que pertenece esta. Si es una mezcla, puede tener una segunda familia.
  strength: Fuerza
  strength1: Leve
  strength2: Clara
  strength3: Fuerte
  face: Crea la cara
  degrees: '{count}°'
  phrases: Frases
  phrasesAre: Quien representa una emoción dice una de estas frases, así que deben servir para cualquier estado de ánimo.
  plain: Frases ({count})
  rhymes: Rimas para cantar ({count})
  phrase: Frase {n}
  rhyme: Rima {n}
  newPhrase: Una frase nueva
  newRhyme: Una rima nueva, verso a verso
  addPhrase: Añadir
  board: Tablero
  boardIs: "Toca una casa para elegir su modo: un reto, como cantar, para quien actúe allí. Los modos con estrella son solo del nivel Experto."
  house: '{path}, casa {n}'
  houseWith: '{house}: {mode}'
  special: Es una casa especial ({special}) y no tiene modo.
  noMode: Sin modo
  starred: '{mode} (solo Experto)'

emotions-setup:
  hint: Representa emociones y adivínalas
  level: Nivel
  length: Duración
  short: Hasta la torre
  long: Subir y bajar
  paths: Caminos
  green: Verde
  red: Rojo

emotions-page:
  leads: "{player} es guía"
  phrase: Lee una frase
  babble: Habla en blablá
  noMode: Sin modo
  board: El tablero. La clasificación dice dónde está cada figura.
  opening: Cada uno dice la misma frase con mucho estilo o como un payaso. Luego todos votan por el mejor.
  votesFor: '{player} vota por…'
  noVote: No vota
  skipOpening: 'Omitir: todos a la SALIDA'
  nameLead: Elegir el primer guía
  whoLeads: ¿Quién es el primer guía?
  otherLead: "{player} será el primer guía"
  leadsShift: Todas las rondas cambiarán de guía, así que puede que sus votos ya no encajen. Puedes anular la corrección con Deshacer.
  tie: '{players} empatan a {count} {count|voto|votos}. Se decide a piedra, papel o tijera.'
  swap: Cambiar dos cartas
  whoseSwapped: ¿De quiénes son las dos cartas confundidas?
  goingDown: bajando
  whoseCard: ¿De quién es la carta {n}?
  row: La fila de cartas
  whichToken: '{player}: ¿qué ficha?'
  whoWasRight: ¿Quién acertó la carta?
  miniGame: '{player} suma 1'
  whoSlipped: ¿Quién se equivocó de letra?
  slip: Fallo
  letter: palabras con {letter}
  votes: Votos
  miniGameName: Minijuego

tray:
  part: bandeja y soporte
  title: Pon el tablero de pie
  note: Necesitas cartulina, tijeras, pegamento, regla, un bolígrafo sin tinta y dos clips. Para un tablero plano basta el paso 1.
  glueBehind: Pega al tablero el lado blanco de esta tira
  boxHere: Pon aquí la caja de cartas
  right-upper: Ala derecha, pieza superior
  right-lower: Ala derecha, pieza inferior
  left-upper: Ala izquierda, pieza superior
  left-lower: Ala izquierda, pieza inferior
  ledge: Travesaño

tray-steps:
  join: Recorta las **partes** del tablero. Pega cada una sobre la tira que lleva su número, de modo que coincidan las marcas. Deja secar el tablero bajo un libro.
  tray: Dale la vuelta al tablero. Recorta la **bandeja** y dobla sus paredes **hacia el lado impreso**. Pega su tira en el centro del borde inferior del tablero.
  play: El tablero está listo. Para **guardarlo**, quita los dos clips, pliega las alas hacia dentro y dobla la bandeja sobre ellas.
  trim: Recorta el **tablero** por su contorno.
  wings: Recorta las cuatro piezas de las **alas**. Pega cada pieza superior sobre el extremo rayado de la inferior, con las líneas discontinuas alineadas.
  support: Pega al tablero la tira rayada de cada ala, con el doblez **a {inset} mm del lateral** y la punta en el borde inferior. Une las alas por arriba con el **travesaño**.
  stand: Pon el tablero de pie. Levanta las paredes de la bandeja y **sujeta cada ala a su pared** con un clip. Coloca la caja en su marca, con las cartas que no se usen.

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

emotion-spellings:
  loathing: "aversión"

mode-spellings:
  drum-shop: "tambores"

mode-names:
  squats: Sentadillas
  singing: Cantando
  paper-plane: Avioncito
  closed-mouth: Boca cerrada
  drum-shop: "Acento cambiado"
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
  motto: ¡Mira, cuenta y… zas!
  ages: desde 4 años
  players: 2–7 jugadores
  contents: '{count} {count|carta|cartas} de dibujo'
  blurb: Cada dibujo está hecho de triángulos, círculos y cuadrados. ¿De cuáles hay más? ¡Pon la mano sobre la carta correcta antes que nadie!
  tooDeep: '{count} cartas forman una pila de {depth} mm, así que la caja se hace para {held} => rellénala al jugar o imprime box.pdf {boxes} veces'

box-parts:
  tray: "Bandeja"
  lid: "Tapa"
  gate: "Tope"
  case: "Funda"
  openEnd: "lado abierto"
  gap: "hueco"
  window: "ventana"
  ear: "oreja"
  tail: "cola"
  card: "una carta"

box-steps:
  walls: Recorta las cuatro piezas y marca todas las líneas discontinuas. Pon la **bandeja** con el lado impreso hacia abajo, levanta sus paredes y pega **A** y **B** por dentro de las paredes largas.
  linings: Pon pegamento en las solapas de lo alto de las paredes y dóblalas hacia dentro. La bandeja queda con un **lado abierto** y con un **hueco** en la pared de atrás.
  lid: Dobla la **tapa** por la mitad, con el lado impreso hacia fuera, y pégala dejando libres las dos **orejas.** Déjala secar bajo un libro. Luego recorta la **ventana** y dobla las orejas hacia el lado blanco.
  gate: Dobla el **tope** por la línea discontinua larga y pégalo. Dobla sus dos extremos hacia el lado blanco, para que forme una U ancha.
  slit: Pon la tapa con el lado blanco hacia arriba y, encima, **una carta** que sobresalga por el lado de la ventana. Apoya el tope en la carta, sobre el borde de la tapa y con el doblez abajo. Pega sus extremos por fuera de las orejas. Al sacar la carta quedará una ranura.
  case: Forma un tubo con la **funda** y pega **C**. Dobla **D**, **E** y **F** hacia dentro y pega encima la última solapa. Aprieta desde dentro con la regla.
  load: "Mete las cartas barajadas en la bandeja, boca arriba y **con la huella hacia el lado abierto.** Pon la tapa encima sin pegarla, con la **cola** en el hueco y el tope delante de las cartas."
  draw: "Coloca la bandeja sobre la funda, de modo que el tope cuelgue por el borde. Pon un dedo en la ventana y **desliza la primera carta** por la ranura."
  store: Al terminar, pon las **cartas de opción** sobre la tapa y mete la bandeja en la funda, **con el tope por delante**.

fairness:
  closeCount: '{leader} supera a {next} solo por {most} a {second}, muy poco para verlo de un vistazo => pon {short} más de {leader}, o menos de {next}'
  smallAnswer: '{shape} es el único de su tipo y solo mide {width} => haz que mida al menos {least} en su parte más estrecha'
  smallShape: '{shape} solo mide {width} y pasa desapercibido => haz que mida al menos {least} en su parte más estrecha'
  crowded: "{count} formas son demasiadas para verlas de un vistazo => no pases de {most}"

ink-left:
  erased: '{shape} queda oculto, pues las líneas blancas casi no dejan nada de él => mueve o reduce lo que tiene encima, o quítalo'
  thin: '{shape} se imprime casi como una línea y puede pasar desapercibido => mueve o reduce lo que tiene encima'
  pattern: '{shape} se ve muy poco para distinguir su trama => haz que mida al menos {least} y destápalo, o imprime cartas más grandes'
  patterns: '{count} formas se ven muy poco para distinguir sus tramas, como {shape} => haz que midan al menos {least} y destápalas, o imprime cartas más grandes'

card-file:
  nothingDrawn: esta carta aún no tiene formas => añade algunas o borra la carta
  passedOver: este archivo no se lee => si contiene cartas, guárdalo como {extensions}
  longName: "este nombre es demasiado largo para la carta y se imprime como «{printed}» => acórtalo a unas {most} {most|letra|letras}"
  stray: este archivo está fuera de cards/ y no se lee => para imprimirlo, muévelo ahí
  strayFolder: 'la carpeta «{folder}» está fuera de cards/ y sus cartas no se leen => para imprimirlas, muévela ahí; para dejarlas aparte, pon # ante su nombre'
  emptyDeck: el mazo no tiene cartas de dibujo => pon un archivo de carta en la carpeta cards/
  computed: las respuestas se calculan a partir del dibujo, así que quítala
  onlyTriangles: solo la tienen los triángulos, pues un cuadrado siempre es cuadrado, y un círculo, redondo
  placedByPoints: points ya da el lugar y el tamaño, así que quita una de las dos
  insideGroup: corresponde a un elemento de dentro del grupo
  duplicateId: el id «{id}» también se usa en {other} => renombra una de las cartas
  savedTwice: la carta «{id}» también está en {other} => si una tabla es una copia antigua de la otra, sácala del mazo
  orOwnCategory: '{hint}; o añade la tuya en "categories", en deck.yaml'
  tooManyCategories: se usan {count} categorías, pero solo 9 cartas de opción las llevan => pasa las cartas de {rarest} a otra categoría
  mirror: true, o la x del eje del espejo
  hex: un color como "#1f6fc4"
  scale: tres números enteros entre 99 y 0, de mayor a menor, como [4, 2, 0]
  noIconCard: "la categoría {category} no tiene ninguna carta \"{card}\" que le sirva de icono => elige una de sus cartas o un archivo de imagen"

palette:
  three: "una paleta con colores propios debe tener exactamente tres, y esta tiene {count} => pon tres nombres, cada uno con su color, como rojo: crimson"
  slip: la paleta no tiene el color «{id}» => ¿querías decir «{word}»? Para usar colores propios, pon los tres
  badId: «{id}» no puede ser un color => usa una palabra que no sea el nombre de una forma, como arena o azul-cielo
  twice: «{id}» es la misma palabra que «{other}» => renombra uno de los dos colores
  misleading: «{id}» es la clave del color {looks}, pero también el nombre de otro color, y puede leerse mal => usa el nombre de cada color como su clave, aquí y en las cartas; en el taller puedes hacerlo en «Ajustes del mazo»
  repainted: «{id}» está pintado de {looks}, y así lo llaman las reglas y el anotador => renómbralo como {looks} aquí y en las cartas, con los tres colores en la lista

playability:
  shapeTie: '{tied} empatan a {count} => añade o quita uno'
  colourTie: '{tied} empatan a {count} => recolorea o añade uno'
  noMissing: están las 9 combinaciones y no falta ninguna => recolorea o quita cada {rarest}
  manyMissing: 'faltan {combinations} => añade formas hasta que falte solo uno, o deja que las añada fix --scenery'
  noUnique: ninguna combinación aparece una sola vez => recolorea o quita formas hasta dejar un solo {rarest}
  manyUnique: "{combinations} aparecen una sola vez => repite todos menos uno"
  manyUniqueToAdd: "{combinations} aparecen una sola vez => repite todos menos uno, o deja que lo haga fix --scenery"
  covered: "{shape} está tapado del todo => muévelo, quítalo o ponlo en la lista después de lo que lo tapa"
  noOutline: "{shape} queda oculto, porque casi no se ve su contorno => destapa la mitad o ponlo en la lista después de lo que lo tapa"
  hiddenOutline: "{shape} queda oculto, porque solo se ve el {percent}% de su contorno => destapa la mitad o ponlo en la lista después de lo que lo tapa"
  hiddenArea: "{shape} queda oculto, porque solo se ve el {percent}% de su área => destapa una décima parte o reduce lo que tiene encima"
  offCard: '{shape} se sale {by} del borde => muévelo o redúcelo para que quede entre 0 y 100'
  tooSmall: '{shape} solo mide {width} => haz que mida al menos 3 en su parte más estrecha'
  squareCorners: '{shape} muestra {corners} de sus 4 esquinas y parece otra forma => destapa al menos 3'
  split: '{shape} queda partido en {pieces} trozos y podría contarse dos veces => mueve lo que lo cruza o ponlo después en la lista'
  sliver: '{shape} tiene un ángulo de {angle}° y parece una línea => ábrelo a 8° o más'
  alikeColours: '{colours} se imprimen casi iguales y se contarán mal => cambia uno en la paleta'
  alikeToSome: una persona con daltonismo {sight} confundirá {colours} => aclara u oscurece mucho uno de ellos, o usa build con --patterns
  paleColour: '{colour} se imprime casi blanco y sus formas no se verán => oscurécelo en la paleta'
  labelled: '{shape} «{part}»'
  copies: '{shape} ({count} de sus copias)'

sights:
  protan: rojo-verde (protán)
  deutan: rojo-verde (deután)
  tritan: azul-amarillo (tritán)

card-limit:
  overlaps: se solapan más de {most} pares de formas => sepáralas o quita algunas
  search: 'la carta admite demasiadas coloraciones para probarlas => pon lock: true a algunos elementos o únelos con repeat'
  deckShapes: las cartas suman más de {most} formas => divide el mazo en varios
  categories: el mazo nombra más de {most} categorías => quita las que no use ninguna carta
  shapes: con sus copias, la carta tiene más de {most} formas => baja algún count o quita algunas

drawing:
  syntax: no se puede leer este SVG ({reason}) => ábrelo en tu programa de dibujo y guárdalo otra vez como SVG
  noPage: el dibujo no tiene tamaño de página => dale a <svg> un viewBox, o width y height
  emptyPage: la página está vacía => dibuja en ella círculos, cuadrados y triángulos
  allOffPage: todo lo dibujado está fuera de la página => muévelo a la página o agrándala para que quepa
  noCategory: el dibujo no tiene categoría => muévelo a una carpeta con el nombre de una, como cards/birds, o dale a <svg> un data-category
  farColour: el relleno de {element} es {fill}, que no se parece a ningún color de la paleta; se cuenta e imprime como {colour} => usa un color de la paleta, como {hex}
  betweenColours: el relleno de {element} es {fill}, que está entre {colour} y {other}; se cuenta e imprime como {colour} => usa {hex} o {otherHex}
  seeThrough: '{element} solo tiene un {percent}% de opacidad, pero se cuenta e imprime opaco => hazlo opaco del todo o quítalo'
  thickBorder: el borde de {element} es tan grueso que cambia la forma, pero solo se cuenta e imprime el relleno => haz el borde más fino
  wholePage: '{element} llena la página con un color parecido a uno de la paleta, y cuenta como cuadrado => si es un fondo, quítalo; si no, redúcelo'
  overEdge: el borde de la página corta {element} => muévelo a la página o agrándala
  smallDrawing: 'el dibujo solo ocupa el {percent}% de la carta, pues se ajusta a ella la página entera => pon "fit-drawings: true" en deck.yaml o ciñe la página al dibujo'
  brokenLink: '{element} es un clon de «{href}», que no está en este archivo => pega en su lugar la propia forma'
  unmeasurable: no se sabe dónde está {element} ni cuánto mide => revisa sus números y transformaciones, o dibújalo de nuevo
  selector: no se puede leer el selector CSS «{selector}» => usa una clase simple o da a cada forma su relleno
  manyShapes: el dibujo tiene más de {most} formas => quita algunas
  manyNodes: los trazados tienen más de {most} nodos, o tantos datos como eso => simplifícalos o quita algunos
  intricate: los estilos o recortes del dibujo son demasiado complejos => copia solo las formas a un archivo nuevo
  notPrintable: '{element} no se puede imprimir en un icono => convierte el texto en trazados, incrusta la imagen enlazada en el archivo o quita el elemento'
  emptyIcon: el icono no muestra nada => dibuja algo en él
  noIcon: el icono «{file}» no está en el mazo => indica su ruta desde la carpeta de deck.yaml

not-applied:
  filter: '{element} tiene el filtro «{filter}», que cambia su aspecto => quita el filtro, desenfoque o efecto'
  shadow: las sombras no se imprimen ni se cuentan, como la que «{style}» da a {element} => desactívalas para ver lo que se imprimirá
  shadowImage: "las sombras y los resplandores no se imprimen ni se cuentan => desactívalos para ver lo que se imprimirá"
  effect: '{element} tiene «{style}», que cambia su aspecto y no se puede imprimir => quita ese estilo'
  unknownStyle: '{element} tiene el estilo «{style}», que no se lee => quítalo si cambia el dibujo'
  condition: el aspecto de {element} depende de «{condition}» => dale un estilo simple, fuera de esa regla
  language: '{element} solo se ve en algunos idiomas (systemLanguage), y se lee como en inglés => quita ese atributo'
  rule: no se puede leer la regla CSS «{rule}» => quítala o da a cada forma su estilo
  outside: «{link}» trae estilos de fuera, que no se leen => copia los estilos en el dibujo
  animation: '{element} anima el dibujo, y una carta no se mueve => quita la animación'
  script: '{element} tiene un script, que no se ejecuta => quítalo si cambia el dibujo'

not-a-shape:
  text: '{element} es texto, y un dibujo solo tiene formas => quítalo u ocúltalo'
  image: '{element} es una imagen, y un dibujo solo tiene formas => si la usaste para calcar, ocúltala o quítala'
  pixels: "LibreOffice guardó esta forma como imagen => rellénala con un color de la paleta y quítale el borde suave y los demás efectos"
  line: '{element} es una línea => dibújala como un triángulo estrecho o una fila de cuadrados, o quítala'
  oblong: '{element} es un rectángulo, no un cuadrado => iguala sus lados o fórmalo con varios cuadrados'
  ellipse: '{element} es una elipse, no un círculo => iguala su ancho y su alto'
  hole: '{element} tiene un agujero => separa el trazado y pon una forma sobre la otra'
  unfilled: '{element} tiene contorno, pero no relleno => rellénalo con un color de la paleta o quítalo'
  mixed: el relleno de {element} no es un color liso => rellénalo con un color de la paleta
  faint: '{element} es casi transparente, con menos del 50% de opacidad => hazlo opaco del todo o quítalo'
  cut: un recorte, una máscara o el borde de un marco corta {element} => libera el recorte o la máscara, o mueve la forma adentro
  other: '{element} no es un círculo, un cuadrado ni un triángulo => redibújalo con esas formas o quítalo'

coach:
  start: Dibuja lo que quieras con círculos, cuadrados y triángulos. Basta con unos pocos, porque luego puedes completar la carta con un decorado. => Toca una forma de la bandeja o arrástrala a la carta.
  begun: ¡Buen comienzo! Cuando tengas {least} formas, podrás completar la carta con un decorado. => Sigue dibujando. Podrías añadir un {shape}.
  keepDrawing: Una carta necesita al menos {least} formas, y la tuya tiene {count}. => Sigue dibujando. Podrías añadir un {shape}.
  manyMissing: Faltan {count} de las nueve formas de la bandeja, y solo puede faltar una.
  manyUnique: "{count} de las nueve formas de la bandeja aparecen una sola vez, y eso solo puede pasar con una."
  noMissing: En la carta están las nueve formas de la bandeja, y tiene que faltar una.
  noUnique: Una de las nueve formas de la bandeja debe aparecer una sola vez.
  tie: '{tied} empatan a {count}, y el juego no admite empates.'
  addOne: Añade un {shape}.
  addAnother: Añade otro {shape}.
  removeAll: Elimina o recolorea cada {shape}.
  leaveOne: Elimina o recolorea formas hasta que quede un solo {shape}.
  leaveOneCopy: Deja un solo {shape}. Para eliminar o recolorear una sola copia, elígela y pulsa antes «Separar las copias».
  hidden: El {shape} marcado se ve muy poco. => Muévelo, mueve lo que lo tapa o tráelo al frente.
  hiddenEitherWay: El {shape} marcado se ve muy poco. => Muévelo, o mueve lo que lo tapa.
  offCard: El {shape} marcado se sale del borde. => Muévelo hacia dentro o redúcelo.
  small: El {shape} marcado pasa desapercibido. => Agrándalo.
  smallAnswer: Los jugadores tendrán que encontrar el único {shape}, y es muy pequeño. => Agrándalo.
  squareCorners: El {shape} marcado quizá no parezca un cuadrado. => Deja ver tres de sus esquinas.
  split: El {shape} marcado queda partido y podría contarse dos veces. => Mueve lo que lo cruza.
  sliver: El {shape} marcado es tan fino que parece una línea. => Estira una esquina para ensancharlo.
  crowded: "{count} formas son muchas para verlas de un vistazo. => Una carta clara tiene {most} como máximo."
  close: '{leader} supera a {next} solo por {most} a {second}, y cuesta verlo de un vistazo.'
  widenLead: Para que la carta sea más clara, usa más {leader} o menos {next}.
  sparse: "{count} formas se cuentan enseguida. Casi todas las cartas tienen {enough} o más. => Si quieres seguir sin que deje de ser jugable, añade otro {shape}."
  done: 'Falta: {missing}. Solo uno: {unique}. => Tu carta está lista.'
  noCategory: El dibujo está listo, pero la carta no tiene categoría. => Elige una junto a su nombre.
  toFront: Traer al frente
  moveAside: Apartar
  moveIn: Mover adentro
  shrink: Reducir
  enlarge: Agrandar

colour-editing:
  looksOther: este color no parece {name} => elige primero el color, y el nombre cambiará con él
  taken: otro color ya se llama {name} => elige un nombre distinto
  stuck: los colores de {file} se leerían mal, y ese archivo no puede cambiarse aquí => corrige antes sus errores o, si es un libro de cálculo, edita sus cartas como archivos de carta

converting:
  drawing: La carta pasa a ser el archivo {card}. El dibujo se guarda como {kept} y deja de leerse.
  rows: La carta pasa a ser el archivo {card}, y sus filas se quitan de {table}. Las demás filas no cambian.
  table: Cada carta de {table} pasa a su propio archivo, {count} en total. La tabla se guarda como {kept} y deja de leerse.
  unreadable: no se puede leer una parte de {file} => arréglala antes, para no perder nada

fix:
  ways: '{card}: {count} {count|manera|maneras} de arreglarla'
  recoloured: '{card}: {count} {count|elemento recoloreado|elementos recoloreados}'
  repaint: recolorear {count} × {shape}
  add: añadir {count} × {shape}
  remove: quitar {count} × {shape}
  room: hay espacio en x {x}, y {y}, tamaño {size}
  fair: Así queda una carta clara.
  blends: Así una forma queda del color de lo que tiene debajo.
  toDraw: "Añade y quita las formas en el archivo, o mira los arreglos y elige uno en: shapedeck studio"
  allPlayable: Todas las cartas son jugables.
  toWrite: No se cambió nada. Usa --write para aplicar a cada carta el primer arreglo que solo cambie colores.
  tryScenery: 'Un decorado puede hacer {count|jugable|jugables} {count} {count|carta|cartas} sin cambiar colores: usa --scenery para ver cómo.'
  byHand: no se pueden cambiar los colores directamente en este archivo => haz a mano los cambios de la lista

scenery:
  title: Decorado
  scenes: '{card}: {count} {count|escena que la hace|escenas que la hacen} jugable'
  otherScenes: '{card}: {count} {count|escena|escenas} para sustituir su decorado'
  added: '{card}: se añadió un decorado a {file}'
  replaced: '{card}: se sustituyó el decorado de {file}'
  scene: '{theme}: {motifs} ({count} {count|forma|formas})'
  moved: El dibujo se desplaza para dejar espacio.
  shrunk: "El dibujo se reduce al {percent}\_% para dejar espacio."
  toWrite: No se cambió nada. Usa --write para añadir la primera escena de la lista, y --scene N para elegir otra o ver más.
  toSee: 'Para ver las escenas, usa --out scenes.pdf, o abre la carta en: shapedeck studio'
  sheetWritten: Las escenas se muestran en {path}.
  toReplace: Una carta jugable conserva su decorado. Para sustituirlo, indica el archivo de esa carta en lugar del mazo.
  tooFew: este dibujo solo tiene {count} {count|escena|escenas} => indica un número menor en --scene
  noDrawing: la carta solo contiene el decorado => dibuja primero algo en ella
  mendFirst: un decorado no arregla una forma oculta o demasiado pequeña => corrige los errores de las formas y vuelve a intentarlo
  noRoom: el dibujo no deja espacio para un decorado, y sus formas más pequeñas no se pueden reducir => agranda esas formas o despeja una parte de la carta
  locked: algunas formas deben cambiar de color para que un decorado sirva, pero están bloqueadas => quita lock de algunos elementos
  inTheWay: la carta no puede pasar a un archivo propio porque ya existe {file} => cambia el nombre de ese archivo
  needsFlag: '{flag} solo funciona con --scenery => añade --scenery'

scenery-themes:
  meadow: Un día de sol
  road: En la carretera
  mountains: En la montaña
  sea: En el mar
  moonlitSea: Una noche en el mar
  underwater: Bajo el agua
  night: Una noche estrellada
  snow: Una nevada
  rain: Un día de lluvia
  party: Una fiesta
  lights: Guirnalda de luces
  fireworks: Fuegos artificiales
  frame: Un marco
  border: Una cenefa
  wreath: Un aro de cuentas
  confetti: Confeti

scenery-motifs:
  ground: suelo
  grass: hierba
  road: carretera
  hills: colinas
  waves: olas
  seabed: fondo marino
  bubbles: burbujas
  sun: sol
  moon: luna
  clouds: nubes
  rain: lluvia
  snow: nieve
  icicles: carámbanos
  stars: estrellas
  fireworks: fuegos artificiales
  bunting: banderines
  lights: luces
  confetti: confeti
  floor: baldosas
  corners: esquinas
  border: cenefa

scenery-spellings:
  afloat: barco, barcos, barca, velero, yate, puerto, faro, pato, cisne
  submerged: mar, océano, pez, peces, ballena, tiburón, delfín, pulpo, cangrejo, medusa, submarino
  flying: avión, helicóptero, globo, cometa, mariposa, abeja
  nocturnal: espacio, cohete, planeta, planetas, astronauta, extraterrestre, búho, murciélago, fantasma
  wintry: invierno, nieve, pingüino, trineo, iglú, navidad
  meteorological: clima, cielo, estaciones

remix:
  done: 'Se {count|escribió|escribieron} {count} {count|carta|cartas} con colores nuevos en {path}. Para imprimir: shapedeck build {path}'
  stuck: ninguna coloración cambia sus respuestas => desbloquea un elemento, o escribe por separado uno reflejado o repetido
  uneven: no se pudieron repartir las respuestas por igual => un mazo necesita más o menos tantas cartas con mayoría de triángulos como de círculos y de cuadrados; check muestra su equilibrio

card-table:
  card: carta
  category: categoría
  shapes: formas
  difficulty: dificultad
  total: total
  points: puntos
  choice: opción
  missing: falta
  unique: único
  dominant: dominante

check:
  balance: 'Equilibrio: en cuántas cartas es la respuesta cada combinación (lo ideal, de {least} a {most})'
  even: Las respuestas están bien repartidas.
  uneven: 'Las respuestas marcadas con ! están mal repartidas: recolorea algunas cartas o prueba remix.'
  noGiveaway: Ninguna categoría delata una respuesta.
  giveaway: '{category} delata una respuesta: {combination} ({role}) en {cards} de {of} cartas.'
  summary: '{cards} {cards|carta|cartas}, {playable} {playable|jugable|jugables}: {tally}'

shapes-sheet:
  perception: Al final, cuenta tus dos pilas de cartas. Cada dibujo vale {picture} puntos, y cada carta de opción, {choice}.
  sum: dibujos × 2 + opciones
  race: Colorea una estrella por cada dibujo que consigas. Gana el primero que llegue a {cards}.
  shortRace: Colorea una estrella por cada dibujo que consigas. Cuando se acaben los dibujos, gana quien tenga más estrellas.

shapes-rulebook:
  tagline: ¡Mira, cuenta y… zas!
  intro: "Cada dibujo está hecho de triángulos, círculos y cuadrados de tres colores: {colours}. ¿De cuáles hay más? ¿Cuál no aparece? Pon la mano sobre la carta correcta antes que nadie y dale la vuelta al dibujo para ver si acertaste."
  intro-mono: "Cada dibujo está hecho de triángulos, círculos y cuadrados con tres rellenos: {colours}. ¿De cuáles hay más? ¿Cuál no aparece? Pon la mano sobre la carta correcta antes que nadie y dale la vuelta al dibujo para ver si acertaste."
  fills-mono: "**Cada relleno equivale a un color.** Cuando las reglas hablen de colores, fíjate en el relleno."
  fills-patterns: '**Cada color tiene su relleno,** así que se puede jugar sin distinguir los colores.'
  contents: "**Cuatro juegos a partir de los {age} años,** con {count} {count|carta|cartas} de dibujo, 15 cartas de opción y una caja."
  contents-three: "**Tres juegos a partir de los {age} años,** con {count} {count|carta|cartas} de dibujo, 15 cartas de opción y una caja."
  contents-no-box: "**Cuatro juegos a partir de los {age} años,** con {count} {count|carta|cartas} de dibujo y 15 cartas de opción."
  contents-three-no-box: "**Tres juegos a partir de los {age} años,** con {count} {count|carta|cartas} de dibujo y 15 cartas de opción."
  players: Pueden jugar de {least} a {most} personas.
  card-heading: Así es una carta de dibujo
  front: '**Cara.** La huella no es parte del dibujo.'
  back: "**Dorso.** Aquí están las respuestas."
  covered: Una forma también cuenta si está girada o un poco tapada.
  key-points: "**Puntos** para el gran juego, Percepción. No son cantidades: la forma y el color que más se repiten valen más."
  key-missing: "**Falta,** a la izquierda: la forma que no aparece con ese color en el dibujo."
  key-unique: "**Solo uno,** a la derecha: la forma que aparece una sola vez con ese color."
  key-category: "**Categoría:** el símbolo del centro, que se repite por todo el fondo."
  round-heading: Cómo se juega una ronda
  setup: "Baraja las cartas de dibujo y mételas boca arriba en la caja, de modo que la huella se vea por la ventana. Elige un juego y extiende sus **cartas de opción** (las pequeñas) al alcance de todos. Hace de guía el mayor, quien se elija o cada uno por turnos. El guía también juega. Guarda boca abajo las cartas que ganes."
  setup-no-box: "Baraja las cartas de dibujo, apílalas boca arriba y tápalas con una hoja de papel. Elige un juego y extiende sus **cartas de opción** (las pequeñas) al alcance de todos. Hace de guía el mayor, quien se elija o cada uno por turnos. El guía también juega. Guarda boca abajo las cartas que ganes."
  round-1-no-box: El guía **saca la primera carta** de debajo de la hoja y la deja con el dibujo a la vista.
  round-1: El guía **saca una carta** de la caja y la deja con el dibujo a la vista.
  round-2: Todos corren a **poner la mano sobre una carta de opción** y la dejan ahí.
  round-3: Cuando todos han elegido, **se da la vuelta al dibujo** para ver quién acertó.
  round-same: Si dos jugadores tocan la misma carta, **es para el que tiene la mano debajo, y el otro elige una distinta.** Cuando una carta ya es tuya, no puedes cambiarla.
  quick-heading: Tres juegos rápidos
  quick-intro: Usa solo las 9 cartas de opción que muestran una forma de un color. En cada ronda, solo una de ellas es la correcta.
  category-title: Categoría
  category-rule: Dales la vuelta a las 9 cartas para que se vean los símbolos. Pon la mano sobre el grupo al que pertenece el dibujo.
  category-few: Dales la vuelta a las 9 cartas y usa solo las {count} que tienen un símbolo. Pon la mano sobre el grupo al que pertenece el dibujo. Si no queda ninguna libre, espera al siguiente dibujo.
  category-one: Todos estos dibujos son del mismo grupo, así que sáltate este juego.
  category-example: Este dibujo es del grupo **{answer}.**
  missing-title: Falta uno
  missing-rule: Ocho de las nueve formas están en el dibujo. Pon la mano sobre la que falta.
  missing-example: En este dibujo no hay ningún **{answer}.**
  unique-title: Solo uno
  unique-rule: Una de las nueve formas aparece una sola vez en el dibujo. Pon la mano sobre ella. El tamaño no importa.
  unique-example: Aquí hay un solo **{answer}**{where}.
  winning-heading: Quién gana un juego rápido
  quick-right: Quien tiene la carta correcta se lleva el dibujo.
  quick-nobody: Si nadie la tiene, nadie gana la ronda. En los dos casos, todas las cartas de opción vuelven a la mesa.
  quick-win: Gana el primero que consiga **{cards} dibujos.**
  quick-most: Se juega hasta que se acaben los dibujos. Gana quien tenga **más dibujos.**
  quick-house: Si nadie gana un dibujo, se aparta. Si se acaban los dibujos, gana quien tenga más, y en caso de empate se comparte la victoria.
  perception-title: 'El gran juego: Percepción'
  perception-rule: "Extiende **las 15 cartas de opción.** Cada una muestra dos cosas: un color y una forma, dos formas o dos colores. **Las dos cuentan por separado:** una carta con un triángulo da puntos por todos los triángulos y por todas las formas de su color. Pon la mano sobre la carta con las dos cosas que más se repitan en el dibujo. Casi nunca da tiempo a contar, ¡así que confía en tu vista!"
  points-heading: De dónde salen los puntos
  points-rule: Las formas se ordenan según **cuántas** hay, sean grandes o pequeñas, y lo mismo se hace con los colores. El dorso indica los puntos de cada uno. Suma los de las dos cosas que muestra tu carta de opción.
  points-house: De más a menos frecuente, las formas valen **{shapes},** y los colores, **{colours}.**
  rank-most: más
  rank-next: medio
  rank-least: menos
  takes-heading: Qué se lleva cada uno
  takes-first: "**Quien suma más puntos** se lleva el dibujo."
  takes-second: "**El segundo** se queda con la carta de opción que eligió, que le dará puntos al final."
  takes-rest: Las demás cartas de opción vuelven a la mesa.
  player-1: Lucía
  player-2: Mateo
  player-3: Sofía
  outcome-first: '**Se lleva el dibujo.**'
  outcome-box: '**Saca el siguiente dibujo.**'
  outcome-second: "**Se queda con esta carta.**"
  outcome-back: Devuelve esta carta.
  ties-heading: Empates y partidas entre dos
  tie-first: "**Si hay empate en el primer puesto,** cada uno se lleva un dibujo: uno toma el de la mesa y los demás sacan los siguientes."
  tie-second: "**Si hay empate en el segundo,** ninguno se queda con su carta."
  two-players: "**Con dos jugadores,** la carta de opción del segundo se retira del juego y nadie se la lleva."
  tie-short: Si no hay dibujos para todos los empatados, quien no reciba el suyo lo cuenta igualmente al final.
  tie-next: Aunque haya empate en el primer puesto, queda segundo quien tenga la siguiente suma más alta. Si empatan todos, no hay segundo.
  end-heading: El final de la partida
  end-rule: La partida acaba cuando solo quedan **{last} cartas de opción** en la mesa.
  end-score: Cada dibujo vale **{picture} puntos,** y cada carta de opción que te hayas quedado, **{choice}.** Gana quien sume más puntos.
  end-tie: Si hay empate, gana quien tenga más cartas en total. Si el empate sigue, se comparte la victoria.
  end-house: La partida también termina si se acaban los dibujos.
  end-short: Con {players} jugadores o más, los empates en el segundo puesto alargan la partida, así que usa solo unos **{cards} dibujos.**
  more-heading: Otras maneras de jugar
  young-title: Con los más pequeños
  young-tip: "Empieza por Categoría y nombra las formas con ellos. Deja los dibujos difíciles para más adelante."
  young-tip-one: "Empieza por Solo uno y nombra las formas con ellos. Deja los dibujos difíciles para más adelante."
  simplest: "**Estos son tus dibujos más sencillos,** empezando por el más fácil. Son los que tienen menos formas, y en ellos se ve enseguida qué forma y qué color abundan más. Apártalos para las primeras partidas."
  screen-title: "Pruébalo en una pantalla"
  screen-tip: Abre el taller de shapedeck y toca **Jugar.** Puede jugar un niño solo en un teléfono, cuatro alrededor de una tableta o toda la clase en la pizarra digital.
  remix-title: ¿Ya te los sabes de memoria?
  remix-tip: "El taller de shapedeck puede recolorear el mazo: tendrás los mismos dibujos con otros colores y otras respuestas."
  own-title: Crea tus propias cartas
  own-tip: Haz un dibujo en el taller, que calculará el dorso y dejará la carta lista para imprimir.
  credit: Este juego sigue las reglas de Tvarohrátky, de Andrey Kolupaev (Granna, 2019). shapedeck no tiene relación con su autor ni con su editorial, y estos dibujos y textos son propios.
  make-the-box: "**Construye la caja** siguiendo los dibujos de su página de instrucciones. Corta por las líneas continuas y dobla por las discontinuas con ayuda de una regla."
  make-fill: "**Baraja las cartas de dibujo y mételas en la caja** boca arriba, con la huella del lado de la ventana. Las cartas de opción se guardan sobre la tapa."
  make-play: "**Lee las dos primeras páginas de las reglas** y ya podrás jugar la primera partida."

shapes-taster:
  players: De dos a cuatro jugadores, a partir de los {age} años. Imprímelo a una cara en papel normal.
  ready-cut: "**Corta la hoja de dibujos** en tiras, ponlas una sobre otra y separa los dibujos. Apílalos en orden y boca abajo, con el 1 encima."
  ready-mat: '**Pon el tapete** al alcance de todos. No lo cortes.'
  ready-leader: "**Elige un juego** de los de abajo y **un guía,** que también juega. El guía gira esta hoja y tapa las respuestas con un libro."
  missing-title: Falta uno
  missing-rule: Ocho de las nueve formas del tapete están en el dibujo. Toca la que **falta.**
  unique-title: Solo uno
  unique-rule: Una de las nueve formas del tapete aparece **una sola vez** en el dibujo. Tócala.
  category-title: Categoría
  category-rule: ¿Qué muestra el dibujo? Toca la casilla del **grupo** al que pertenece.
  example: Ejemplo
  example-answer: 'En el ejemplo:'
  looking: Importan la forma y el color, no el tamaño. Las formas giradas o un poco tapadas también cuentan, así que un rombo es un cuadrado.
  looking-mono: Importan la forma y el relleno, no el tamaño. Las formas giradas o un poco tapadas también cuentan, así que un rombo es un cuadrado.
  round-turn: El guía **descubre el primer dibujo,** de modo que todos lo vean a la vez.
  round-slap: Corre a **poner la mano en una casilla del tapete** y déjala ahí. Si dos tocan la misma, **es para el que tiene la mano debajo,** y el otro elige una libre. Si no queda ninguna, espera al siguiente dibujo.
  round-check: Cuando todos tienen su casilla, el guía **baja el libro una línea** y lee la respuesta.
  round-take: Quien tiene esa casilla **se lleva el dibujo.** Si nadie la tiene, se aparta.
  win: "**Gana el primero que consiga {cards} dibujos.** Si se acaban antes, gana quien tenga más. Si hay empate, se comparte la victoria."
  win-most: Cuando se acaban los dibujos, **gana quien tenga más.** Si hay empate, se comparte la victoria.
  answers: 'Respuestas: tápalas con un libro'
  picture: Dibujo
  mat: 'El tapete: ¡toca la respuesta!'
  credit: Se basa en las reglas de Tvarohrátky, de Andrey Kolupaev (Granna, 2019). shapedeck no tiene relación con su autor ni con su editorial.
  fold: Para no ver las respuestas de los otros juegos, dóblalas hacia atrás por las líneas discontinuas.

game-names:
  perception: Percepción
  missing: Falta uno
  unique: Solo uno
  category: Categoría

outcomes:
  first: 1.er puesto, se lleva el dibujo
  tied-first: empata en el 1.er puesto, se lleva un dibujo
  second: "2.º puesto, se queda con la carta"
  second-of-two: 2.º puesto, la carta sale del juego
  tied-second: empata en el 2.º puesto, no se lleva nada
  behind: devuelve la carta
  right: acierta, se lleva el dibujo
  wrong: falla

endings:
  choices: Solo quedan 6 cartas de opción.
  box: La caja está vacía.
  target: Ya son 5 dibujos.

shapes-events:
  aside: Nadie gana el dibujo, y se aparta.
  answer: La respuesta era {answer}.
  boxShort: En la caja {count|falta|faltan} {count} {count|carta|cartas}, pero a cada ganador se le cuenta una.
  byCards: 'Hay empate a puntos: gana quien tiene más cartas.'

pile-names:
  pictures: dibujos
  choices: opciones
  points: puntos

shapes-impossible:
  second-alone: hay segundo puesto, pero no ganador => indica quién ganó
  one-winner: en este juego solo una carta es correcta => indica un ganador como máximo, y ningún segundo
  no-second: una carta de opción salió del juego, pero nadie quedó segundo => indica quién fue
  pick-twice: dos jugadores eligieron {pick} => la carta es de quien tiene la mano debajo, así que cambia o quita la otra elección
  pick-gone: '{pick} ya salió del juego => elige una carta que siga en la mesa o corrige una ronda anterior'
  pick-absent: '{pick} no está en la mesa en este juego => elige una de sus cartas'

doubts:
  card-again: «{card}» ya se jugó => revisa la carta, salvo que haya vuelto a la caja
  too-many-kept: se anotaron {kept} cartas de opción, pero una partida da {most} como máximo => vuelve a contar las pilas

shapes-log:
  unplayable: la carta «{card}» no tiene una respuesta única => arréglala o indica los "winners" de esta ronda
  otherColours: el mazo tiene otros colores que este registro y no puede dar las respuestas de «{card}» => indica el mazo correcto con --deck
  unknownCard: el mazo no tiene la carta «{card}» => {hint}

shapes-report:
  goesOn: La partida sigue, con {count} {count|carta|cartas} en la caja.
  pile: no se entiende «{typed}» => escribe NOMBRE=DIBUJOS+OPCIONES, como Ana=5+2

card-screen:
  name: Nombre
  artist: Dibujado por
  category: Categoría
  tray: Bandeja de formas
  add: Añadir un {shape}
  canvas: El dibujo
  dropHere: Arrastra formas aquí
  zoomIn: Acercar
  zoomOut: Alejar
  snap: Imán
  several: Elegir varias
  coach: Consejos
  playable: Jugable
  optional: 'Consejo opcional:'
  print: Imprimir esta carta
  done: Listo
  counts: Cuántas hay de cada tipo
  total: Total
  count: '{shape}: {count}'
  back: El recuento y el dorso
  rule: Una carta jugable tiene un solo 0 y un solo 1 en esta tabla. Los totales de las tres formas deben ser distintos, y los de los tres colores también. Los empates aparecen enmarcados.
  backCaption: El dorso, con puntos
  backSays: 'El dorso de la carta. Falta: {missing}. Solo uno: {unique}.'
  undecided: sin decidir
  mend: Hacerla jugable
  chooseMend: Elige cómo hacerla jugable
  mendsMarked: Todas estas opciones sirven. Las formas con borde son nuevas o cambian de color, y las de borde discontinuo se quitan. Después podrás moverlas.
  noMend: Esta carta no se puede hacer jugable con un cambio pequeño. Sigue algunos consejos más y vuelve a intentarlo.
  recolours: Recolorear {count} {count|forma|formas}.
  adds: Añadir {count} {count|forma|formas}.
  removes: Eliminar {count} {count|forma|formas}.
  recommended: Recomendada
  list: Lista de formas ({count})
  listOrder: Las primeras de la lista quedan encima.
  group: grupo
  labelled: '{part} ({shape})'
  times: '{shape} × {count}'
  placed: '{shape}, horizontal {x}, vertical {y}, ancho {size}'
  selected: '{count} formas elegidas'
  copied: Copiado. Pégalo aquí o en otra carta.
  fromFile: Esta carta viene de {file}, así que sus formas no se pueden mover aquí.
  convert: Editar como archivo de carta
  askConvert: ¿Editarla como archivo de carta?

card-scenery:
  finish: 'Toca un decorado para terminar la carta:'
  change: 'Toca otro decorado para cambiarlo:'
  none: No cabe ningún decorado alrededor de este dibujo. Redúcelo o elimina algunas formas.
  repaints: No basta con el decorado para terminar la carta, así que una parte del dibujo cambia de color.
  others: Otros decorados
  remove: Sin decorado
  byHand: 'O sigue a mano:'
  group: decorado

card-tools:
  selection: Las formas elegidas
  nothing: Toca una forma de la carta para moverla, girarla o cambiar su tamaño o color.
  paint: Pintar de {colour}
  copy: Copiar
  remove: Eliminar
  forward: Adelante
  backward: Atrás
  group: Agrupar
  ungroup: Desagrupar
  lock: Fijar
  lockMeans: «Hacerla jugable» y «Recolorear» no cambian el color de una forma fijada.
  mirror: Espejo
  repeat: Fila
  ring: Anillo
  copiesMean: Espejo, Fila y Anillo añaden copias que siguen a la forma. Pulsa otra vez para quitarlas.
  repeatCount: En la fila
  ringCount: En el anillo
  together: Mover las copias juntas
  separate: Separar las copias
  exact: Valores exactos
  part: Etiqueta
  x: Horizontal
  'y': Vertical
  size: Tamaño
  height: Altura
  rotate: Giro
  scale: Escala
  cornerX: Vértice {n}, horiz.
  cornerY: Vértice {n}, vert.
  byCorners: Fijar cada vértice
  stepX: Paso horiz.
  stepY: Paso vert.
  ringX: Anillo, horiz.
  ringY: Anillo, vert.
  line: Eje del espejo

card-keys:
  title: Teclas
  choose: N y P eligen la forma siguiente y la anterior, y Esc quita la selección.
  move: Las flechas mueven la forma; con Mayús, la mueven más lejos.
  resize: Las teclas + y − cambian su tamaño. R la gira, y Mayús+R la gira al revés.
  paint: 1, 2 y 3 cambian su color. M la refleja.
  order: F la trae adelante y B la envía atrás. Supr la elimina.
  control: 'Con Ctrl o ⌘: A elige todo, C copia, X corta, V pega, D duplica, G agrupa y Z deshace.'
  pointer: Para elegir varias, haz clic con Mayús o arrastra a su alrededor. Haz doble clic para entrar en un grupo. Mantén pulsada Alt para arrastrar sin imán.

simple-mode:
  title: Que dibuje un niño
  about: La pantalla mostrará solo formas y botones grandes, sin palabras. El botón verde termina el dibujo con un decorado, y luego puede empezar el siguiente niño.
  wayOut: Para volver, mantén pulsado tres segundos el candado de la esquina.
  artistHint: Si se turnan varios niños, déjalo vacío. Podrás añadir sus nombres al volver.
  category: Dibujos
  start: Empezar
  picture: Dibujo {n}
  bigger: Más grande
  smaller: Más pequeño
  turn: Girar
  finish: Terminar el dibujo
  keepDrawing: Seguir dibujando
  next: Empezar la siguiente carta
  hold: "Para adultos: mantén pulsado tres segundos"
  leaveTitle: Para adultos
  leaveHint: Los dibujos están guardados en el mazo. Ponles nombre e indica quién los hizo, ahora o más tarde.
  nothingDrawn: Aún no se ha dibujado nada.
  leave: Salir y ver el mazo

shapes-deck:
  juniorSummary: "La granja, el mar y los juguetes: dibujos sencillos de pocas formas grandes, para niños de 4 y 5 años."
  summary: Dibujos hechos de triángulos, círculos y cuadrados. Mira, cuenta y encuentra la respuesta antes que nadie.
  draw: Dibujar una carta
  name: ¿Qué vas a dibujar?
  untitled: Carta
  category: Categoría
  chooseCategory: Elige una…
  allInUse: En un mazo caben nueve categorías, y ya se usan las nueve.
  newCategory: Nueva categoría…
  categoryName: Nombre de la nueva categoría
  start: ¡A dibujar!
  print: Imprimir solo {card}
  copy: Copiar {card}
  copyName: '{card} (copia)'
  copied: Se añadió {card}.
  rename: Renombrar {card}
  newName: Nuevo nombre
  renameYes: Renombrar
  remove: Eliminar {card}
  removed: Se eliminó {card}. Puedes recuperarla con Deshacer.
  needsFile: '{card} necesita antes su propio archivo de carta'
  goOn: Seguir
  remix: Recolorear
  remixDetail: Crea un mazo nuevo con los mismos dibujos en otros colores, para que nadie se sepa las respuestas. Este mazo no cambia.
  remixYes: Crear el mazo nuevo
  remixing: Recoloreando la carta {n} de {count}…
  remixName: '{deck} (recoloreado)'
  mendFirst: Corrige primero los errores, porque solo se puede recolorear un mazo jugable.
  colours: Colores
  paint: Color {n}
  colourName: Nombre del color {n}
  useNames: Usar estos nombres en los archivos de las cartas
  choiceSize: Tamaño de las cartas de opción
  fitDrawings: Ampliar cada dibujo SVG hasta llenar su carta
  points: Puntos
  pointsHint: Son los puntos que da la forma o el color que más se repite en un dibujo, el siguiente y el que menos.
  forShapes: Para formas
  forColours: Para colores
  scale: Escribe tres números enteros de mayor a menor, como 4, 2, 0.
  categories: Categorías
  categoriesHint: Un mazo puede usar hasta nueve. Toca la imagen de una categoría para cambiarla por una de sus cartas, un dibujo o una foto.
  builtInCategories: Estas vienen incluidas. Cuando tengas las tuyas, las incluidas solo se imprimirán si alguna carta las usa.
  nameOf: Nombre de {category}
  iconOf: Elegir una imagen para {category}
  removeCategory: Eliminar la categoría {category}
  removeCategoryTitle: ¿Eliminar la categoría {category}?
  categoryInUse: Es la categoría de {cards}. Una carta sin categoría no se imprime hasta que le des otra.
  removeCategoryYes: Eliminarla
  addCategory: Añadir categoría
  difficulty: Dificultad

card-picker:
  start: "Cartas ya hechas de Formas, elegidas por sus dibujos"
  startTitle: "Marca las cartas con las que quieres empezar"
  startYes: "Empezar con {count} {count|carta|cartas}"
  add: "Añadir cartas ya hechas"
  addTitle: "Marca las cartas que quieres añadir"
  addYes: "Añadir {count} {count|carta|cartas}"
  added: "Cartas añadidas: {count}."
  print: "Elegir cartas por sus dibujos"
  printTitle: "Marca las cartas que quieres imprimir"
  printYes: "Usar {count} {count|carta|cartas}"
  chosen: "Cartas de dibujo elegidas"
  alone: "Solo estas cartas, sin el resto del juego"
  mixed: "Has marcado cartas de otro mazo, así que tu selección se guardará como un mazo propio."
  mixedTitle: "Mi selección de cartas"
  noneYet: "Ninguna carta marcada"
  untickAll: "Desmarcar todo"
  decks: "Mazo"
  present: "Ya está en el mazo"
  overlap: "Un dibujo puede encajar en dos categorías, como la vaca en Granja y en Mamíferos. Vale la que está en su dorso."

category-picture:
  ofCards: "Toca una de sus cartas."
  noCards: "Cuando la categoría tenga una carta, su dibujo podrá representarla."
  file: "Usar una foto o un dibujo…"
  name: "Usar su nombre"
  builtIn: "Usar la imagen original"

game-hints:
  perception: ¿Qué se repite más?
  missing: ¿Cuál no está?
  unique: ¿Cuál sale una sola vez?
  category: ¿De qué grupo es?

entry-names:
  picks: Cada elección
  winners: Solo quién ganó
  final: Pilas finales

shapes-page:
  otherColours: Esta partida empezó con colores distintos de los que tiene ahora el mazo. Anota solo quién ganó o empieza otra partida.
  whichCard: ¿Qué dibujo es?
  search: Buscar por nombre
  noMatch: Ningún dibujo se llama así.
  more: Ver más ({count})
  played: jugada
  gone: retirada
  otherCard: '{card}. Cambiar el dibujo'
  whichChoice: '{player}: ¿qué carta?'
  noPick: Sin carta
  swap: Para cambiar dos cartas, toca a un jugador y luego la carta del otro.
  whoWon: ¿Quién ganó el dibujo?
  places: ¿Quién quedó 1.º y 2.º?
  ties: Puede haber varios primeros. Quienes empatan en el segundo puesto no se llevan nada.
  first: 1.º
  second: 2.º
  nobody: Nadie
  piles: Cuenta las pilas
  oneMore: '{what}: sumar 1'
  oneFewer: '{what}: restar 1'
  takes: El dibujo es para {player}
  take: "{players} se llevan un dibujo cada uno"
  unwon: Este no lo gana nadie
  pictures: '{count} {count|dibujo|dibujos}'
  choices: '{count} {count|opción|opciones}'
  points: '{count|punto|puntos}'
  inBox: 'En la caja: {count}.'
  onTable: "Cartas de opción: {count}. La partida acaba cuando queden {last}."
  most: Cuando la caja se vacíe, gana quien tenga más dibujos.
  target: Gana el primero que consiga {count} dibujos.
  entry: ¿Qué vas a anotar?
  box: Dibujos en la caja
  wholeBox: Los {count}
  shortBox: Solo {count}
  shortBoxWhy: "Regla casera: con {players} jugadores o más la partida puede alargarse, así que mete solo unas {count} cartas en la caja."

pile-doubts:
  box: las pilas suman {won} dibujos, pero en la caja solo había {box} => vuelve a contar las pilas
  target: la partida acaba en cuanto alguien tiene {count} dibujos => vuelve a contar las pilas
  twoPlayers: con dos jugadores nadie se queda con cartas de opción => vuelve a contar las pilas
  seconds: una carta de opción solo se guarda cuando otro gana un dibujo, y se ganaron muy pocos => vuelve a contar las pilas

starter:
  deck-intro: Todos los ajustes son opcionales. Para cambiar uno, quítale el "#" de delante.
  deck-card: 'En mm, o uno de estos: square-80, square-70, square-89, poker, mini-euro.'
  deck-points: Lo que valen el más frecuente, el siguiente y el más escaso.
  deck-categories: Tus propias categorías, hasta 9; el icono es opcional. Si las pones, las incluidas solo se imprimen cuando una carta las usa.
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

table:
  noTable: ninguna fila nombra las columnas => añade sobre las formas una fila con carta, categoría, forma, color, x, y, tamaño, cada uno en su celda
  noRows: la tabla no tiene formas bajo el encabezado => añade una fila por forma
  noShapes: la carta no tiene formas => añade una fila por forma o elimina esta fila
  note: «{text}» no tiene formas y se toma por una nota => si es una carta, añade sus formas
  absentColumns: el encabezado no tiene {columns} => añade lo que falta o corrige su título
  repeatedColumn: la columna «{heading}» significa lo mismo que la columna {other} => quita o renombra una
  nearColumn: la columna «{heading}» no se lee => ¿querías decir «{word}»?
  yamlOnly: la columna «{heading}» no se lee => da a cada forma su fila o escribe la carta en YAML
  conflict: '{column} es «{value}» aquí, pero «{earlier}» en la fila {row} de la misma carta => deja un valor o da a la carta nueva su propio id'
  noCategory: "la carta no tiene categoría, y esta tabla la repite cuando es la misma, como en la fila {row} => escribe la categoría"
  tooManyCells: esta fila tiene más celdas que el encabezado => escribe los decimales con punto y pon entre comillas el texto con comas
  openQuote: en esta fila hay unas comillas sin cerrar => ciérralas o quítalas
  hiddenSheet: la hoja «{sheet}» está oculta y sus cartas se omiten => muéstrala para imprimirlas

cell-faults:
  date: la hoja de cálculo convirtió este valor de {column} en una fecha => da a la celda formato de número o texto y escríbelo de nuevo; prueba 12,5 en vez de 12.5
  percent: este valor de {column} es un porcentaje, y la celda contiene {value} => dale formato de número y escríbelo de nuevo
  uncalculated: la fórmula de {column} se guardó sin su resultado => abre el archivo en un programa de hojas de cálculo y guárdalo de nuevo
  failed: la fórmula de {column} da {value} => corrígela

table-file:
  oldExcel: es un archivo antiguo de Excel (.xls) con otro nombre => ábrelo y usa Guardar como para crear un .xlsx
  password: el libro está protegido con contraseña => guarda una copia sin ella
  renamedWorkbook: es un libro de Excel con otro nombre => renómbralo para que termine en .xlsx
  renamedText: es texto simple, no un libro => si es una tabla, renómbralo para que termine en .csv
  otherFormat: el formato del archivo no es el que dice su nombre => ábrelo y usa Guardar como para crear un .xlsx o .csv
  damaged: el libro está dañado o incompleto => guárdalo o descárgalo de nuevo

table-limit:
  unpacked: descomprimido, el libro ocupa más de {most} MiB => copia las cartas a un libro nuevo o divídelo
  rows: la tabla sigue más allá de la fila {most} => elimina las filas que sobren o divídela
  columns: la tabla tiene más de {most} columnas => elimina las que sobren
  cells: el archivo tiene más de {most} celdas con datos => divídelo o quita lo que el mazo no necesite

column-spellings:
  card: carta, tarjeta, id de carta, id de la carta
  category: categoría, grupo
  name: nombre, nombre de carta, nombre de la carta
  artist: artista, dibujante, dibujado por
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

finding:
  manyCards: '«{path}» tiene {count} cartas ({ids}) => indica una, así: shapedeck points {id} --deck {deck}'
  ambiguousCard: «{card}» puede ser {ids} => indica el id, y el mazo con --deck
  unknownChoice: «{choice}» no es una carta de opción => {hint}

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
  title: hojas de actividades
  pupil: 'Nombre:'
  colour: "**Colorea** cada forma con el color que indica su número."
  count: "**Cuenta** las formas de cada color. Las que están un poco tapadas también cuentan."
  total: en total
  draw: '**Dibuja** las respuestas.'
  missing: ¿Cuál falta?
  unique: ¿Cuál aparece una sola vez?
  answers: Respuestas

serving:
  portBusy: el puerto {port} está en uso => detén el otro programa o elige otro --port
  cannotListen: no se puede servir en {host}:{port} ({reason}) => da a --host una dirección de este equipo, y un --port mayor que 1023
  needsServe: '{flag} no sirve sin --serve => añade --serve'
  at: El anotador está en {address}
  thisComputer: Solo se puede abrir en este equipo. Para abrirla en un teléfono de la misma red wifi, añade --host 0.0.0.0.
  anyone: Escanea el código con un teléfono de la misma red. Cualquiera en esa red puede abrir la página.
  stop: Pulsa Ctrl+C para detenerlo.
  site: Sube esta carpeta a cualquier servidor HTTPS. Tras abrirla ahí una vez, la página se instala en la pantalla de inicio y funciona sin conexión.

tally:
  language: Idioma
  menu: Menú
  undo: Deshacer
  redo: Rehacer
  cancel: Cancelar
  close: Cerrar
  backToGame: Volver a la partida
  newGame: Nueva partida
  standings: Clasificación
  rounds: Todas las rondas
  toRounds: Ver y corregir las rondas
  playRound: Anotar la ronda {n}
  goOn: Seguir con la ronda {n}
  done: Ver el resultado
  keep: Guardar corrección
  correct: Corregir
  remove: Quitar
  howPlayed: Tipo de ronda
  ready: Todo listo
  players: Jugadores
  notYet: aún no
  allIn: Toca a un jugador para corregir

setup:
  game: ¿Cuál es el juego?
  deck: Mazo
  players: ¿Quiénes juegan, en sentido horario?
  player: Jugador {n}
  add: Añadir jugador
  drop: 'Quitar: {player}'
  figure: '{player}: {hero}. Cambiar la figura'
  figures: Toca una figura para cambiarla.
  twice: Hay dos jugadores que se llaman {player}. Añade una letra a uno de los nombres.
  start: Empezar la partida

mending:
  impossible: Esto no pudo pasar
  kept: No se ha perdido nada. Hasta que arregles esta ronda, solo se cuentan los puntos de las anteriores.
  waiting: Guardada, aún sin contar
  mend: Arreglar la ronda {n}
  drop: Quitar la ronda {n}
  dropAsk: Las rondas siguientes suben un puesto. Puedes recuperarla con Deshacer.
  dropShifts: Las rondas siguientes suben un puesto y cambian de guía, así que puede que sus votos ya no encajen. Puedes recuperarla con Deshacer.
  doubtful: Cuenta, pero es dudosa
  earlierDoubts: "{count|La ronda|Las rondas} {rounds} {count|es dudosa|son dudosas}. En la lista de rondas verás por qué."
  led: 'Guía: {player}'
  insert: Insertar antes
  inserted: Ronda olvidada {n}
  keepInserted: Insertar la ronda
  insertShifts: Las rondas siguientes cambiarán de guía.

retracing:
  undo: Se deshizo {deed} ({round})
  redo: Se rehízo {deed} ({round})
  saved: Se guardó {deed} ({round})
  begin: el inicio de la anotación
  tap: un toque
  leave: la salida de la anotación
  score: el resultado
  correct: la corrección
  remove: la eliminación
  takeBack: ¿Anular la ronda {n}?
  takeBackAsk: La ronda dejará de contar. Puedes recuperarla con Rehacer.
  'yes': Anularla

saving:
  export: Exportar la partida
  import: Importar una partida
  otherDeck: "Esta partida se empezó con el mazo «{begun}», pero esta página tiene «{here}». Las cartas pueden ser distintas."
  saved: Partidas guardadas
  open: Abrir
  asFile: Guardar archivo
  delete: Eliminar
  deleteAsk: ¿Eliminar esta partida para siempre?
  rounds: '{count} {count|ronda|rondas}'
  unfinished: Sin terminar
  updated: Hay una versión nueva de esta página. Si la recargas, no perderás la partida.
  reload: Recargar
  notNow: Ahora no
  replaceAsk: ¿Dejar la partida actual?
  replaceKept: La encontrarás en el menú, en «Partidas guardadas».
  replaceLost: No está guardada, y se perderá si no la exportas antes.
  replace: Dejarla
  blocked: Este navegador no permite guardar la partida. Puedes seguir jugando, pero no recargues ni cierres la página.
  full: No queda espacio, así que la partida no se está guardando. Puedes seguir jugando, pero no recargues ni cierres la página.
  later: Hay una partida guardada con una versión más reciente de shapedeck. Sigue intacta, y puedes abrirla en un anotador más reciente.
  unreadable: Una de las partidas guardadas no se puede leer. Se conserva tal como está.
  refused: 'No se abrió {file}: {why}.'
  notUtf8: no está guardado como UTF-8
  notJson: no es un registro de partida en JSON, o está incompleto
  tooBig: es demasiado grande para un registro de partida
  otherPage: esta página no tiene ningún mazo de ese juego, así que ábrelo en la página que le corresponde

studio-print:
  onlyPiece: Imprimir solo lo que has elegido entre las cartas
  paper: ¿Qué papel tienes?
  bothSides: ¿Tu impresora imprime a doble cara?
  'yes': Sí
  'no': 'No'
  foldHint: Tendrás que doblar y pegar cada hoja de cartas. Las cartas quedan rígidas y los dorsos coinciden.
  duplexHint: Las caras y los dorsos van en la misma hoja, así que gastas la mitad de cartulina y no tienes que pegar las cartas.
  singleHint: Las caras y los dorsos salen por separado, para meterlos en fundas o pegarlos.
  ink: ¿En color o en negro?
  colour: Color
  saver: Ahorrar tinta
  saverHint: Los dibujos conservan sus colores y los fondos son más claros.
  black: Solo negro
  blackHint: Los colores se sustituyen por tramas.
  departures: Has elegido
  clear: Quitar «{choice}»
  only: solo {list}
  without: sin {list}
  also: además, {list}
  withPatterns: Una trama para cada color
  unneeded: "Hay tan pocas cartas que se omite lo siguiente: {parts}."
  addAnyway: Añadir igualmente
  someCards: El PDF tiene {count} de {total} {total|carta|cartas} del mazo.
  youNeed: Necesitas
  card: '{count} {count|hoja|hojas} de cartulina (160 g/m²)'
  plain: '{count} {count|hoja|hojas} de papel normal'
  download: Descargar PDF
  making: Creando el PDF… {percent}%
  downloaded: '{file} está en tus descargas.'
  oneSided: Imprímelo al 100% (tamaño real), a una cara.
  longEdge: Imprímelo al 100% (tamaño real), a doble cara y girando por el borde largo.
  shortEdge: Imprímelo al 100% (tamaño real), a doble cara y girando por el borde corto.
  onlyChanged: Imprimir solo los cambios ({count} {count|pieza|piezas})
  onlyCard: Imprimir solo {card}
  skipped: "Se omiten estas cartas porque tienen errores: {cards}."
  unfinished: "Se omiten estas cartas porque aún no están terminadas: {cards}."
  toDeck: Ver qué falla
  nothing: Con estas opciones no queda nada que imprimir.
  noCards: Este mazo aún no tiene cartas.
  fitHint: Elige un papel más grande, cartas más pequeñas o un margen menor en «Más».
  roomHint: Para que quepan, elige un margen menor en «Más».
  pageOnPlain: "Página {first}: papel normal"
  pageOnCard: "Página {first}: cartulina"
  pagesOnPlain: 'Páginas {first} a {last}: papel normal'
  pagesOnCard: 'Páginas {first} a {last}: cartulina'
  page: 'Página {n}: {title}'
  previous: Página anterior
  next: Página siguiente
  typeThemIn: '**3.** Escribe los tres números en el taller.'
  taster: 'Solo un juego de prueba: unas hojas de papel normal, listo en cinco minutos'
  tasterHint: 'Da igual: el juego de prueba se imprime por una sola cara y no necesita pegamento.'

studio-more:
  more: Más
  what: Qué imprimir
  parts: Partes
  only: Solo estas cartas
  onlyHint: Escribe sus nombres, separados por comas.
  copies: Copias de cada carta
  players: Para una clase o un grupo
  patterns: Dar también una trama a cada color, para jugadores daltónicos
  printer: Si tu impresora lo necesita
  paper: Tamaño del papel
  otherPaper: Otro tamaño
  paperSize: Ancho × alto, mm
  layout: Caras y dorsos
  duplex: Doble cara, por el borde largo
  duplex-short: Doble cara, por el borde corto
  fold: Una cara, para doblar y pegar
  single: Una cara, en piezas sueltas
  sides: Lados de las cartas
  both: Caras y dorsos
  fronts: Solo caras
  backs: Solo dorsos
  reverse: Primero la última hoja
  margin: Margen, mm
  marginHint: "Escribe un número, o cuatro: arriba, derecha, abajo e izquierda."
  thickness: Grosor de una carta terminada, mm
  thicknessHint: Las cajas se hacen a medida.
  tools: Para guillotina, máquina de corte o plastificadora
  marks: Marcas
  lines: Líneas, para tijeras
  corners: Esquinas, para guillotina
  silhouette: Para una máquina Silhouette
  none: Ninguna
  gap: Espacio entre cartas, mm
  bleed: Color fuera del corte, mm
  cutFiles: Descargar archivos de corte
  cutFilesHint: Incluye un archivo SVG y un DXF por cada hoja, para una máquina de corte.
  reset: Volver a las opciones habituales
  refused: '«{value}» no vale aquí: {hint}.'
  calibrate: Alinear los dorsos
  calibrated: Los dorsos se desplazan {x} y {y} mm, y giran {turn}°.
  calibrateWhy: Casi todas las impresoras desvían un poco el dorso de la hoja. Basta una hoja de prueba para medir el desvío, y este navegador lo recordará.
  calibratePrint: Imprime la página de prueba en una hoja a doble cara, al 100%.
  testPage: Descargar la página de prueba
  calibrateRead: Mírala al trasluz y escribe los números que indica.
  turn: Giro
  done: Listo

studio:
  home: Inicio
  language: Idioma
  screens: Este mazo
  deck: Mazo
  print: Imprimir
  keepScore: Anotar puntos
  undo: Deshacer
  redo: Rehacer
  cancel: Cancelar
  close: Cerrar
  loading: Abriendo…
  noSuchDeck: Este mazo no está en este navegador. Puede que se haya eliminado o que se creara en otro navegador.

studio-home:
  play: Jugar a {game}
  heading: Juegos de mesa para jugar e imprimir
  lead: Pruébalos en esta pantalla o imprímelos en cartulina. Nada de lo que hagas aquí sale de este dispositivo.
  print: Imprimir {game}
  look: Ver las cartas
  make: Crear el mío
  makeHint: Dibuja tus propias cartas o cambia las nuestras.
  scoreHint: Deja que el teléfono cuente los puntos mientras juegas.
  open: Abrir un zip
  openHint: Continúa con un mazo que hayas descargado o que te hayan enviado.
  mine: Mis mazos
  kept: Solo se guardan en este navegador, y se pierden si borras sus datos. Descarga un mazo para tenerlo a salvo.
  sevenDays: Safari, como cualquier navegador de iPhone o iPad, borra estos mazos si pasas siete días sin abrir esta página.
  changed: 'Modificado: {when}'
  download: Descargar {deck}
  remove: Eliminar {deck}
  removeTitle: ¿Eliminar {deck}?
  removeDownloaded: Esto no se puede deshacer. El zip que descargaste se conserva, y podrás volver a abrirlo.
  removeOnlyCopy: Esto no se puede deshacer, y el mazo tiene cambios que no has descargado.
  removeYes: Eliminarlo
  notOpened: No se puede abrir {file}
  name: ¿Cómo se llama tu mazo?
  untitled: Mi mazo
  from: Empezar con
  empty: 'Sin cartas: dibujaré las mías para {game}'
  copy: Una copia de {game}, para cambiarla
  start: Empezar

credit-fields:
  author: Hecho por
  authorHint: Se imprime en las reglas y en la caja.
  licence: Licencia
  licenceHint: Lo que otros pueden hacer con el mazo, por ejemplo CC BY 4.0.
  twice: «license» y «licence» son el mismo ajuste, y solo se imprime «licence» => quita uno de los dos

studio-encoding:
  title: ¿Cuál está bien escrita?
  why: Hay un archivo guardado en un formato antiguo, que no indica qué letras usa. Elige cómo debe verse esta palabra de {place}. Tu respuesta se aplicará a todos los archivos de este tipo que haya en el mazo.
  western: Europa occidental
  central: Europa central
  cyrillic: Cirílico
  others: Ninguna de estas
  hint: Elige la palabra bien escrita al principio de la página del mazo.
  setting: Codificación de los archivos antiguos

studio-keeping:
  saving: Guardando…
  inFolder: Guardado en {path}
  inBrowser: Guardado en este navegador y en tu zip.
  onlyInBrowser: Guardado solo en este navegador.
  neverDownloaded: Tiene cambios que no has descargado en un zip
  warning: Se pierde si borras los datos del navegador.
  sevenDays: Safari lo borra si pasas siete días sin entrar.
  downloadNow: Descarga tu mazo para conservarlo.
  download: Descargar zip
  notSaved: Tus últimos cambios no están guardados.
  keepOpen: Deja esta página abierta o descarga el mazo para no perder nada.
  retry: Reintentar
  full: El navegador no tiene espacio. Libera un poco en este dispositivo o elimina un mazo.
  refused: El navegador no deja que esta página guarde nada ({reason}).
  deleted: Este mazo se eliminó en otra pestaña.
  stopped: shapedeck se detuvo. Inícialo de nuevo y esta página continuará.
  inTheWay: Ya hay otro archivo con ese nombre. Pulsa Deshacer y elige otro nombre.
  changedElsewhere: Otra pestaña u otro programa ha cambiado {files}. Puedes anular ese cambio con Deshacer.
  conflict: Cambios en dos lugares
  conflictDetail: Otra pestaña u otro programa cambió {files} mientras trabajabas aquí. ¿Qué versión quieres conservar?
  conflictUndo: Podrás recuperar la otra con Deshacer.
  mine: La mía
  theirs: La otra

studio-deck:
  paletteHint: "Aclara u oscurece mucho uno de los colores, o imprime con tramas: las encontrarás en Imprimir, dentro de «Más»."
  openToMend: Abre la carta y verás un consejo para arreglarlo.
  checking: Revisando…
  empty: Aún no hay cartas
  emptyHint: 'Dibuja la primera o suelta aquí archivos: una tabla (CSV o xlsx), un dibujo SVG o una carta YAML.'
  makeCopy: Hacer una copia
  edit: Editar {card}
  leftOut: Esta carta no se imprime, porque los ajustes de impresión de deck.yaml la dejan fuera.
  settings: Ajustes del mazo
  title: Título
  size: Tamaño de carta
  sizeIs: '{width} × {height} mm'
  otherSize: Otro tamaño
  width: Ancho, mm
  height: Alto, mm
  numberFrom: Escribe un número de {least} a {most}.
  needsWords: No puede quedar vacío.
  cardLanguage: Idioma de las cartas y las reglas
  addFiles: Añadir archivos
  drop: Suelta archivos para añadirlos al mazo
  added: '{count} {count|archivo añadido|archivos añadidos}'
  add: Añadir
  notForDeck: No se puede añadir {file}. Un mazo solo admite archivos {extensions}.
  zipAtHome: Un zip es un mazo entero. Ábrelo desde Inicio.
  notThisGames: '{file} no es un archivo de este juego, así que no se añadió.'
  tooLarge: '{file} ocupa más de {most} MiB.'
  replaceTitle: ¿Reemplazar {file}?
  replaceDetail: El mazo ya tiene un archivo con ese nombre. Podrás recuperar el anterior con Deshacer.
  replaceYes: Reemplazarlo

studio-gallery:
  lead: Toca una carta para darle la vuelta. Si has perdido alguna, toca su botón de impresora para imprimirla de nuevo.
  turn: "Dar la vuelta: {card}"
  print: "Imprimir de nuevo: {card}"

editing:
  back: Todas las cartas
  gone: Esta carta ya no está en el mazo
  unreadable: No se puede leer este archivo
  mendByHand: Deshaz el último cambio o arregla el archivo en un editor de texto.
  place: '{file}, línea {line}'
  oneLanguage: El cambio solo vale para este idioma. Los demás conservan su texto.
  notSaved: Esto no está guardado.
  stays: Sigue siendo «{value}».
