# Feelings in the words that a child uses. Where a language has genders, the word agrees with the child in `look`.
# Each face can be read without its `extras` around the head, since flash cards leave those out.

- name: {en: Happy, cs: Veselý, de: Fröhlich, es: Contento, fr: Content, ru: Весёлый}
  family: joy
  strength: 2
  exclamation:
    en: What a lovely day!
    cs: To je krásný den!
    de: So ein schöner Tag!
    es: ¡Qué día tan bonito!
    fr: Quelle belle journée !
    ru: Какой хороший день!
  face:
    look: dan
    brows: lifted
    lids: smiling
    mouth: smile
    hands: thumb-up
    tilt: -5

- name: {en: Excited, cs: Nadšená, de: Aufgeregt, es: Emocionada, fr: Impatiente, ru: В восторге}
  family: joy
  blend: anticipation
  strength: 3
  exclamation:
    en: I can’t wait!
    cs: Já se tak těším!
    de: Ich freu mich so!
    es: ¡Qué ganas tengo!
    fr: J’ai trop hâte !
    ru: Ура! Скорей бы!
  face:
    look: ivy
    brows: raised
    lids: shining
    mouth: laugh
    hands: cheering
    tilt: 5
    extras: [sparkles]

- name: {en: Proud, cs: Pyšný, de: Stolz, es: Orgulloso, fr: Fier, ru: Гордый}
  family: joy
  strength: 2
  exclamation:
    en: I did it all by myself!
    cs: Zvládl jsem to sám!
    de: Ganz allein geschafft!
    es: ¡Lo hice yo solo!
    fr: Je l’ai fait tout seul !
    ru: Я сам это сделал!
  face:
    look: noah
    brows: raised
    lids: shut
    mouth: crooked-grin
    hands: on-hips
    lean: chin-up
    tilt: -7
    extras: [burst]

- name: {en: Silly, cs: Bláznivý, de: Albern, es: Juguetón, fr: Rigolo, ru: Озорной}
  family: joy
  strength: 2
  exclamation:
    en: Look at my funny face!
    cs: Koukej, jak se šklebím!
    de: Guck mal, eine Grimasse!
    es: ¡Mira qué cara pongo!
    fr: Regarde ma grimace !
    ru: Смотри, какая рожица!
  face:
    look: leo
    brows: cocked
    lids: wide
    gaze: crossed
    mouth: cheeky
    hands: thumbs-in-ears
    tilt: 4

- name: {en: Calm, cs: Klidná, de: Ruhig, es: Tranquila, fr: Calme, ru: Спокойная}
  family: joy
  strength: 1
  exclamation:
    en: Breathe in, breathe out.
    cs: Nádech a výdech.
    de: Einatmen, ausatmen.
    es: Respiro despacito.
    fr: Je respire doucement.
    ru: Вдох и выдох.
  face:
    look: mia
    brows: relaxed
    lids: shut
    mouth: small-smile
    hands: on-heart

- name: {en: Loved, cs: Milovaná, de: Geliebt, es: Querida, fr: Aimée, ru: Любимая}
  family: trust
  strength: 3
  exclamation:
    en: Give me a big hug!
    cs: Pojď mě obejmout!
    de: Drück mich ganz fest!
    es: ¡Dame un abrazo!
    fr: Fais-moi un gros câlin !
    ru: Обними меня крепко!
  face:
    look: eva
    brows: lifted
    lids: laughing
    mouth: grin
    hands: hugging
    tilt: 12
    extras: [blush, hearts]

- name: {en: Brave, cs: Odvážná, de: Mutig, es: Valiente, fr: Courageuse, ru: Смелая}
  family: trust
  strength: 2
  exclamation:
    en: I can do it!
    cs: Já to dokážu!
    de: Ich trau mich!
    es: ¡Yo puedo!
    fr: Même pas peur !
    ru: Я не боюсь!
  face:
    look: gita
    brows: firm
    lids: open
    mouth: smile
    hands: fist-on-chest
    lean: chin-up

- name: {en: Curious, cs: Zvědavá, de: Neugierig, es: Curiosa, fr: Curieuse, ru: Любопытная}
  family: anticipation
  strength: 2
  exclamation:
    en: Ooh, what’s in there?
    cs: Jé, copak tam je?
    de: Oh, was ist da drin?
    es: ¿Qué habrá ahí dentro?
    fr: Oh, il y a quoi dedans ?
    ru: Ой, а что там внутри?
  face:
    look: cleo
    brows: lifted
    lids: shining
    gaze: right
    mouth: small-o
    hands: thinking
    lean: forward
    tilt: 9

- name: {en: Hungry, cs: Hladový, de: Hungrig, es: Hambriento, fr: Affamé, ru: Голодный}
  family: anticipation
  strength: 1
  exclamation:
    en: My tummy is rumbling!
    cs: Kručí mi v bříšku!
    de: Mein Bauch knurrt!
    es: ¡Me ruge la barriga!
    fr: Mon ventre gargouille !
    ru: В животе урчит!
  face:
    look: finn
    brows: lifted
    lids: open
    gaze: up
    mouth: licking
    hands: on-belly
    tilt: -5

- name: {en: Surprised, cs: Překvapená, de: Überrascht, es: Sorprendida, fr: Étonnée, ru: Удивлённая}
  family: surprise
  strength: 3
  exclamation:
    en: Wow! Is it for me?
    cs: Jé! To je pro mě?
    de: Oh! Ist das für mich?
    es: ¡Oh! ¿Es para mí?
    fr: Oh ! C’est pour moi ?
    ru: Ого! Это мне?
  face:
    look: ada
    brows: raised
    lids: wide
    mouth: open
    hands: on-cheeks
    extras: [burst]

- name: {en: Confused, cs: Zmatený, de: Verwirrt, es: Confundido, fr: Perdu, ru: Растерянный}
  family: surprise
  strength: 1
  exclamation:
    en: I don’t get it.
    cs: Tomu nerozumím.
    de: Das versteh ich nicht.
    es: No lo entiendo.
    fr: Je ne comprends pas.
    ru: Ничего не понимаю.
  face:
    look: hugo
    brows: cocked
    lids: open
    gaze: up
    mouth: skewed
    hands: scratching-head
    tilt: -8
    extras: [question]

- name: {en: Sad, cs: Smutná, de: Traurig, es: Triste, fr: Triste, ru: Грустная}
  family: sadness
  strength: 3
  exclamation:
    en: I feel like crying.
    cs: Je mi do pláče.
    de: Ich muss weinen.
    es: Tengo ganas de llorar.
    fr: J’ai envie de pleurer.
    ru: Мне хочется плакать.
  face:
    look: ivy
    brows: anguished
    lids: drooping
    mouth: frown
    lean: slumped
    extras: [tears]

- name: {en: Lonely, cs: Osamělý, de: Einsam, es: Solo, fr: Tout seul, ru: Одинокий}
  family: sadness
  strength: 2
  exclamation:
    en: Nobody plays with me.
    cs: Nikdo si se mnou nehraje.
    de: Keiner spielt mit mir.
    es: Nadie juega conmigo.
    fr: Personne ne joue avec moi.
    ru: Со мной никто не играет.
  face:
    look: jun
    brows: sad
    lids: drooping
    gaze: down-aside
    mouth: downturned
    hands: hugging
    lean: hunched
    tilt: -9
    extras: [cloud]

- name: {en: Sorry, cs: Mrzí mě to, de: Es tut mir leid, es: Arrepentido, fr: Désolé, ru: Виноватый}
  family: sadness
  blend: fear
  strength: 2
  exclamation:
    en: I didn’t mean to.
    cs: Já jsem nechtěl.
    de: Das wollte ich nicht.
    es: Fue sin querer.
    fr: Je n’ai pas fait exprès.
    ru: Прости, я нечаянно.
  face:
    look: dan
    brows: worried
    lids: shining
    mouth: skewed
    hands: clasped
    lean: slumped
    tilt: 8
    extras: [blush]

- name: {en: Tired, cs: Unavený, de: Müde, es: Cansado, fr: Fatigué, ru: Уставший}
  family: sadness
  strength: 1
  exclamation:
    en: Is it bedtime yet?
    cs: Mně se chce spát.
    de: Ich will ins Bett.
    es: ¡Qué sueño tengo!
    fr: J’ai sommeil…
    ru: Спать хочется…
  face:
    look: noah
    brows: worried
    lids: shut
    mouth: yawn
    hands: stretching
    tilt: 7
    extras: [snore]

- name: {en: Angry, cs: Naštvaný, de: Wütend, es: Enfadado, fr: En colère, ru: Злой}
  family: anger
  strength: 3
  exclamation:
    en: Stop it right now!
    cs: Okamžitě toho nech!
    de: Hör sofort auf!
    es: ¡Para ya!
    fr: Arrête tout de suite !
    ru: А ну перестань!
  face:
    look: jun
    brows: furious
    lids: glaring
    nose: flared
    mouth: gritted
    hands: fists
    lean: forward
    extras: [flushed, steam]

- name: {en: Grumpy, cs: Mrzutý, de: Grummelig, es: Gruñón, fr: Grognon, ru: Хмурый}
  family: anger
  strength: 1
  exclamation:
    en: Leave me alone.
    cs: Nech mě být.
    de: Lass mich in Ruhe.
    es: Déjame en paz.
    fr: Laisse-moi tranquille.
    ru: Отстань от меня.
  face:
    look: finn
    brows: lowered
    lids: half
    mouth: frown
    hands: under-chin
    lean: hunched

- name: {en: Jealous, cs: Závidím, de: Neidisch, es: Celosa, fr: Jalouse, ru: Мне завидно}
  family: anger
  blend: sadness
  strength: 2
  exclamation:
    en: I want one too!
    cs: Já to chci taky!
    de: Das will ich auch!
    es: ¡Yo también quiero!
    fr: Moi aussi, j’en veux !
    ru: Я тоже такое хочу!
  face:
    look: kira
    brows: firm
    lids: sidelong
    gaze: right
    mouth: pout
    hands: crossed
    lean: away
    tilt: -4

- name: {en: Scared, cs: Vystrašený, de: Ängstlich, es: Asustado, fr: Effrayé, ru: Испуганный}
  family: fear
  strength: 3
  exclamation:
    en: Help! What was that?
    cs: Pomoc! Co to bylo?
    de: Hilfe! Was war das?
    es: ¡Socorro! ¿Qué es eso?
    fr: Au secours ! C’est quoi ?
    ru: Ой, мамочки! Кто там?
  face:
    look: ben
    brows: frightened
    lids: staring
    mouth: scream
    hands: shielding
    lean: back
    extras: [shiver]

- name: {en: Worried, cs: Ustaraná, de: Besorgt, es: Preocupada, fr: Inquiète, ru: Я волнуюсь}
  family: fear
  strength: 2
  exclamation:
    en: What if it goes wrong?
    cs: Co když se to nepovede?
    de: Ob das gut geht?
    es: ¿Y si sale mal?
    fr: Et si ça se passe mal ?
    ru: А вдруг не получится?
  face:
    look: gita
    brows: worried
    lids: tense
    gaze: left
    mouth: wobbly
    hands: biting-nails
    lean: hunched
    extras: [sweat]

- name: {en: Shy, cs: Stydlivá, de: Schüchtern, es: Tímida, fr: Timide, ru: Застенчивая}
  family: fear
  strength: 1
  exclamation:
    en: Um… hello.
    cs: Ehm… ahoj.
    de: Äh … hallo.
    es: Eh… hola.
    fr: Euh… bonjour.
    ru: Э-э… привет.
  face:
    look: ada
    brows: worried
    lids: open
    gaze: down-aside
    mouth: small-smile
    hands: fingertips
    lean: hunched
    tilt: -10
    extras: [blush]

- name: {en: Disgusted, cs: Znechucená, de: Angeekelt, es: Con asco, fr: Dégoûtée, ru: Мне противно}
  family: disgust
  strength: 3
  exclamation:
    en: Yuck! Take it away!
    cs: Fuj! Dej to pryč!
    de: Igitt! Weg damit!
    es: ¡Puaj! ¡Quítalo!
    fr: Beurk ! Enlève ça !
    ru: Фу! Убери это!
  face:
    look: cleo
    brows: pinched
    lids: squeezed
    nose: wrinkled
    mouth: tongue-out
    hands: pushing-away
    lean: away
    tilt: -6
    extras: [stink]

- name: {en: Sick, cs: Nemocná, de: Krank, es: Enferma, fr: Malade, ru: Я болею}
  family: disgust
  strength: 2
  exclamation:
    en: I don’t feel well.
    cs: Není mi dobře.
    de: Mir geht’s nicht gut.
    es: No me siento bien.
    fr: Je ne me sens pas bien.
    ru: Мне нехорошо.
  face:
    look: kira
    brows: sad
    lids: half
    mouth: puffed
    hands: aching
    tilt: 5
    extras: [queasy, sweat]

- name: {en: Bored, cs: Znuděný, de: Gelangweilt, es: Aburrido, fr: Je m’ennuie, ru: Мне скучно}
  family: disgust
  blend: sadness
  strength: 1
  exclamation:
    en: There’s nothing to do.
    cs: Tady není co dělat.
    de: Hier ist gar nichts los.
    es: No hay nada que hacer.
    fr: Il n’y a rien à faire.
    ru: Совсем нечего делать.
  face:
    look: hugo
    brows: relaxed
    lids: half
    gaze: left
    mouth: level
    hands: propping-cheek
    lean: slumped
    tilt: 12
    extras: [sigh]
