# One entry is one card. To add a card, copy an entry and change it.
#   family:   joy, anger, surprise, sadness, fear, contempt, disgust, trust or anticipation
#   blend:    a second family, for a mixed feeling only
#   strength: 1 (mild) to 3 (strong)
#   face:     a part that is left out takes its plain form; docs/faces.md shows them all

- name: {en: Contentment, cs: Spokojenost, ru: Довольство}
  family: joy
  strength: 1
  exclamation: {en: "That’s nice.", cs: "To je pohoda.", ru: "Как хорошо!"}
  face:
    look: ada
    brows: relaxed
    lids: smiling
    mouth: smile
    tilt: 6

- name: {en: Serenity, cs: Klid, ru: Спокойствие}
  family: joy
  strength: 1
  exclamation: {en: "All is well.", cs: "Všechno je, jak má být.", ru: "Тишь да гладь."}
  face:
    look: ben
    brows: lifted
    lids: shut
    mouth: smile
    hands: on-heart
    tilt: -7

- name: {en: Pleasure, cs: Potěšení, ru: Удовольствие}
  family: joy
  strength: 1
  exclamation: {en: "Mmm, lovely!", cs: "Mmm, to je ono!", ru: "М-м, чудесно!"}
  face:
    look: cleo
    brows: lifted
    lids: smiling
    mouth: smile
    hands: thumb-up
    tilt: -4
    extras: [blush]

- name: {en: Joy, cs: Radost, ru: Радость}
  family: joy
  strength: 2
  exclamation: {en: "Hooray!", cs: "Hurá!", ru: "Ура!"}
  face:
    look: dan
    brows: lifted
    lids: smiling
    mouth: grin
    hands: wave
    tilt: -6

- name: {en: Amusement, cs: Pobavení, ru: Веселье}
  family: joy
  strength: 2
  exclamation: {en: "Ha, ha, ha!", cs: "Cha, cha, cha!", ru: "Ха-ха-ха!"}
  face:
    look: eva
    brows: relaxed
    lids: laughing
    mouth: grin
    hands: on-belly
    tilt: 9
    extras: [notes]

- name: {en: Pride, cs: Hrdost, ru: Гордость}
  family: joy
  strength: 2
  exclamation: {en: "I did it myself!", cs: "To je moje práce!", ru: "Это моя работа!"}
  face:
    look: finn
    brows: lifted
    lids: smiling
    mouth: grin
    hands: on-hips
    lean: chin-up
    extras: [sparkles]

- name: {en: Delight, cs: Nadšení, ru: Восторг}
  family: joy
  strength: 3
  exclamation: {en: "This is brilliant!", cs: "To je paráda!", ru: "Вот это класс!"}
  face:
    look: noah
    brows: raised
    lids: shining
    mouth: laugh
    hands: up
    tilt: 5
    extras: [sparkles]

- name: {en: Triumph, cs: Jásot, ru: Ликование}
  family: joy
  strength: 3
  exclamation: {en: "We won!", cs: "Vyhráli jsme!", ru: "Победа!"}
  face:
    look: hugo
    brows: lifted
    lids: laughing
    mouth: laugh
    hands: cheering
    lean: chin-up
    tilt: -6
    extras: [burst]

- name: {en: Happiness, cs: Štěstí, ru: Счастье}
  family: joy
  strength: 3
  exclamation: {en: "Best day ever!", cs: "Nejlepší den v životě!", ru: "Лучший день в жизни!"}
  face:
    look: ivy
    brows: raised
    lids: laughing
    mouth: laugh
    hands: clasped
    tilt: 9
    extras: [blush, hearts]

- name: {en: Irritation, cs: Podráždění, ru: Раздражение}
  family: anger
  strength: 1
  exclamation: {en: "Stop that!", cs: "Nech toho!", ru: "Ну хватит!"}
  face:
    look: jun
    brows: lowered
    lids: glaring
    mouth: pressed
    hands: fist

- name: {en: Annoyance, cs: Rozmrzelost, ru: Досада}
  family: anger
  strength: 1
  exclamation: {en: "Oh, bother!", cs: "Už zase!", ru: "Да что ж такое!"}
  face:
    look: kira
    brows: lowered
    lids: narrowed
    mouth: pressed
    hands: on-forehead
    tilt: 5
    extras: [vein]

- name: {en: Grumpiness, cs: Nevrlost, ru: Ворчливость}
  family: anger
  strength: 1
  exclamation: {en: "Leave me alone.", cs: "Dej mi pokoj.", ru: "Отстаньте от меня."}
  face:
    look: leo
    brows: knitted
    lids: glaring
    mouth: downturned
    hands: crossed
    lean: hunched
    tilt: -4

- name: {en: Anger, cs: Hněv, ru: Гнев}
  family: anger
  strength: 2
  exclamation: {en: "How dare you!", cs: "Co si to dovoluješ!", ru: "Да как ты смеешь!"}
  face:
    look: mia
    brows: knitted
    lids: glaring
    nose: flared
    mouth: shout
    hands: fists
    lean: forward

- name: {en: Indignation, cs: Rozhořčení, ru: Возмущение}
  family: anger
  strength: 2
  exclamation: {en: "That’s not fair!", cs: "To není fér!", ru: "Так нечестно!"}
  face:
    look: noah
    brows: knitted
    lids: open
    nose: flared
    mouth: shout
    hands: on-hips
    lean: forward
    tilt: -6
    extras: [vein]

- name: {en: Frustration, cs: Zlost, ru: Злость}
  family: anger
  strength: 2
  exclamation: {en: "Grrr!", cs: "Vrrr!", ru: "Р-р-р!"}
  face:
    look: dan
    brows: knitted
    lids: narrowed
    nose: flared
    mouth: gritted
    hands: on-head
    lean: hunched
    tilt: 4
    extras: [vein]

- name: {en: Fury, cs: Zuřivost, ru: Ярость}
  family: anger
  strength: 3
  exclamation: {en: "That does it!", cs: "Tak a dost!", ru: "Ну, держись!"}
  face:
    look: eva
    brows: furious
    lids: glaring
    nose: flared
    mouth: roar
    hands: shaking-fist
    lean: forward
    tilt: -4
    extras: [flushed, steam]

- name: {en: Rage, cs: Vztek, ru: Бешенство}
  family: anger
  strength: 3
  exclamation: {en: "I’m going to explode!", cs: "Já snad vybuchnu!", ru: "Я сейчас взорвусь!"}
  face:
    look: finn
    brows: furious
    lids: glaring
    nose: flared
    mouth: gritted
    hands: cheering
    lean: hunched
    extras: [flushed, steam]

- name: {en: Outrage, cs: Pobouření, ru: Негодование}
  family: anger
  strength: 3
  exclamation: {en: "This is too much!", cs: "To je vrchol!", ru: "Это безобразие!"}
  face:
    look: ivy
    brows: furious
    lids: narrowed
    nose: flared
    mouth: roar
    hands: pointing
    lean: forward
    tilt: 6
    extras: [flushed, vein]

- name: {en: Surprise, cs: Překvapení, ru: Удивление}
  family: surprise
  strength: 1
  exclamation: {en: "Oh!", cs: "Jé!", ru: "Ой!"}
  face:
    look: hugo
    brows: raised
    lids: open
    mouth: small-o

- name: {en: Puzzlement, cs: Údiv, ru: Недоумение}
  family: surprise
  strength: 1
  exclamation: {en: "How can that be?", cs: "Jak to?", ru: "Как же так?"}
  face:
    look: ivy
    brows: raised
    lids: wide
    gaze: left
    mouth: small-o
    hands: thinking
    tilt: 8
    extras: [question]

- name: {en: Realisation, cs: Prozření, ru: Озарение}
  family: surprise
  strength: 1
  exclamation: {en: "Oh, I see!", cs: "Aha, tak takhle!", ru: "Ах вот оно что!"}
  face:
    look: jun
    brows: lifted
    lids: wide
    gaze: up
    mouth: small-o
    hands: finger-up
    tilt: -6

- name: {en: Amazement, cs: Úžas, ru: Изумление}
  family: surprise
  strength: 2
  exclamation: {en: "Wow!", cs: "Páni!", ru: "Ух ты!"}
  face:
    look: kira
    brows: raised
    lids: wide
    mouth: open
    hands: spread
    tilt: 4

- name: {en: Disbelief, cs: Nevěřícnost, ru: Оторопь}
  family: surprise
  strength: 2
  exclamation: {en: "No way!", cs: "To není možné!", ru: "Не может быть!"}
  face:
    look: leo
    brows: raised
    lids: wide
    mouth: open
    hands: on-heart
    lean: forward
    tilt: 7
    extras: [question]

- name: {en: Wonder, cs: Okouzlení, ru: Заворожённость}
  family: surprise
  strength: 2
  exclamation: {en: "Just look at that!", cs: "Podívej na to!", ru: "Вы только гляньте!"}
  face:
    look: mia
    brows: raised
    lids: shining
    gaze: up
    mouth: open
    hands: clasped
    tilt: 6
    extras: [sparkles]

- name: {en: Astonishment, cs: Ohromení, ru: Потрясение}
  family: surprise
  strength: 3
  exclamation: {en: "Well, I never!", cs: "No teda!", ru: "Вот это да!"}
  face:
    look: noah
    brows: raised
    lids: wide
    mouth: gaping
    hands: on-cheeks
    lean: forward
    extras: [burst]

- name: {en: Shock, cs: Šok, ru: Шок}
  family: surprise
  strength: 3
  exclamation: {en: "What?!", cs: "Cože?!", ru: "Что-о?!"}
  face:
    look: ada
    brows: raised
    lids: staring
    mouth: gaping
    hands: up
    tilt: -4
    extras: [burst]

- name: {en: Bewilderment, cs: Zkoprnění, ru: Ошеломление}
  family: surprise
  strength: 3
  exclamation: {en: "I’m speechless!", cs: "Nemám slov!", ru: "Просто нет слов!"}
  face:
    look: ben
    brows: raised
    lids: wide
    mouth: gaping
    hands: on-head
    tilt: 4
    extras: [burst]

- name: {en: Disappointment, cs: Zklamání, ru: Разочарование}
  family: sadness
  strength: 1
  exclamation: {en: "What a pity…", cs: "To je škoda…", ru: "Как жаль…"}
  face:
    look: cleo
    brows: sad
    lids: drooping
    gaze: down
    mouth: downturned
    hands: spread
    lean: slumped
    tilt: 5
    extras: [sigh]

- name: {en: Melancholy, cs: Posmutnělost, ru: Грусть}
  family: sadness
  strength: 1
  exclamation: {en: "Ah, well…", cs: "Ach jo…", ru: "Эх…"}
  face:
    look: gita
    brows: sad
    lids: drooping
    gaze: down-aside
    mouth: downturned
    hands: propping-cheek
    lean: slumped
    tilt: 9

- name: {en: Regret, cs: Lítost, ru: Сожаление}
  family: sadness
  strength: 1
  exclamation: {en: "If only I hadn’t…", cs: "Kéž by to šlo vrátit…", ru: "Вот бы всё вернуть…"}
  face:
    look: hugo
    brows: sad
    lids: shut
    mouth: downturned
    hands: on-forehead
    lean: slumped
    tilt: -7

- name: {en: Sadness, cs: Smutek, ru: Печаль}
  family: sadness
  strength: 2
  exclamation: {en: "I feel like crying.", cs: "Je mi do pláče.", ru: "Хочется плакать."}
  face:
    look: ivy
    brows: sad
    lids: drooping
    gaze: down
    mouth: frown
    lean: slumped
    tilt: -5
    extras: [tear]

- name: {en: Loneliness, cs: Osamělost, ru: Одиночество}
  family: sadness
  strength: 2
  exclamation: {en: "Nobody came…", cs: "Nikdo nepřišel…", ru: "Никто не пришёл…"}
  face:
    look: jun
    brows: anguished
    lids: drooping
    gaze: down-aside
    mouth: frown
    hands: hugging
    lean: slumped
    tilt: 8
    extras: [cloud]

- name: {en: Homesickness, cs: Stesk, ru: Тоска}
  family: sadness
  strength: 2
  exclamation: {en: "I want to go home.", cs: "Já chci domů.", ru: "Хочу домой."}
  face:
    look: kira
    brows: anguished
    lids: drooping
    gaze: down
    mouth: pout
    hands: rubbing-eye
    lean: slumped
    tilt: 4
    extras: [tear]

- name: {en: Grief, cs: Žal, ru: Горе}
  family: sadness
  strength: 3
  exclamation: {en: "Boo-hoo!", cs: "Bééé!", ru: "А-а-а!"}
  face:
    look: dan
    brows: anguished
    lids: shut
    mouth: wail
    hands: rubbing-eyes
    lean: chin-up
    tilt: -5
    extras: [tears, cloud]

- name: {en: Despair, cs: Zoufalství, ru: Отчаяние}
  family: sadness
  strength: 3
  exclamation: {en: "All is lost!", cs: "Všechno je ztraceno!", ru: "Всё пропало!"}
  face:
    look: mia
    brows: anguished
    lids: squeezed
    mouth: wail
    hands: on-head
    lean: slumped
    extras: [tears]

- name: {en: Heartbreak, cs: Zlomené srdce, ru: Безутешность}
  family: sadness
  strength: 3
  exclamation: {en: "It hurts so much!", cs: "To tolik bolí!", ru: "Сердце разрывается!"}
  face:
    look: noah
    brows: anguished
    lids: drooping
    gaze: down
    mouth: wail
    hands: on-heart
    lean: slumped
    tilt: 8
    extras: [tears]

- name: {en: Worry, cs: Obava, ru: Беспокойство}
  family: fear
  strength: 1
  exclamation: {en: "What if it goes wrong?", cs: "Co když to nevyjde?", ru: "А вдруг не выйдет?"}
  face:
    look: ada
    brows: worried
    lids: tense
    gaze: left
    mouth: ajar
    hands: under-chin
    lean: back

- name: {en: Nervousness, cs: Tréma, ru: Волнение}
  family: fear
  strength: 1
  exclamation: {en: "Is it my turn?", cs: "Už jsem na řadě?", ru: "Уже моя очередь?"}
  face:
    look: ben
    brows: worried
    lids: tense
    gaze: right
    mouth: wobbly
    hands: biting-nails
    lean: hunched
    tilt: 4
    extras: [sweat]

- name: {en: Wariness, cs: Ostražitost, ru: Опаска}
  family: fear
  strength: 1
  exclamation: {en: "Careful, now…", cs: "Jen opatrně…", ru: "Осторожно…"}
  face:
    look: cleo
    brows: worried
    lids: tense
    gaze: right
    mouth: ajar
    hands: pushing-away
    lean: back
    tilt: -3

- name: {en: Fear, cs: Strach, ru: Страх}
  family: fear
  strength: 2
  exclamation: {en: "Don’t come closer!", cs: "Nepřibližuj se!", ru: "Не подходи!"}
  face:
    look: dan
    brows: frightened
    lids: tense
    mouth: ajar
    hands: palms-out
    lean: back
    extras: [sweat, shiver]

- name: {en: Anxiety, cs: Úzkost, ru: Тревога}
  family: fear
  strength: 2
  exclamation: {en: "Something’s wrong.", cs: "Něco není v pořádku.", ru: "Что-то здесь не так."}
  face:
    look: eva
    brows: frightened
    lids: tense
    gaze: left
    mouth: chattering
    hands: hugging
    lean: hunched
    tilt: -4
    extras: [sweat, shiver]

- name: {en: Fright, cs: Leknutí, ru: Испуг}
  family: fear
  strength: 2
  exclamation: {en: "Eek! Who’s there?", cs: "Jejda! Kdo je tam?", ru: "Ай! Кто там?"}
  face:
    look: finn
    brows: frightened
    lids: staring
    gaze: right
    mouth: ajar
    hands: shielding
    lean: back
    tilt: -4
    extras: [sweat]

- name: {en: Terror, cs: Hrůza, ru: Ужас}
  family: fear
  strength: 3
  exclamation: {en: "Help!", cs: "Pomoc!", ru: "Спасите!"}
  face:
    look: ben
    brows: frightened
    lids: staring
    mouth: scream
    hands: on-cheeks
    lean: back
    tilt: -3
    extras: [pale, sweat, shiver]

- name: {en: Panic, cs: Panika, ru: Паника}
  family: fear
  strength: 3
  exclamation: {en: "Run for it!", cs: "Zachraň se, kdo můžeš!", ru: "Спасайся кто может!"}
  face:
    look: kira
    brows: frightened
    lids: staring
    gaze: left
    mouth: scream
    hands: on-head
    lean: back
    tilt: 5
    extras: [sweat, shiver]

- name: {en: Dread, cs: Děs, ru: Жуть}
  family: fear
  strength: 3
  exclamation: {en: "I c-can’t look!", cs: "N-nemůžu se dívat!", ru: "М-мамочки!"}
  face:
    look: leo
    brows: frightened
    lids: staring
    mouth: chattering
    hands: covering-eye
    lean: hunched
    extras: [pale, sweat, shiver]

- name: {en: Scepticism, cs: Skepse, ru: Скепсис}
  family: contempt
  strength: 1
  exclamation: {en: "Oh, really?", cs: "Ale neříkej!", ru: "Да неужели?"}
  face:
    look: mia
    brows: cocked
    lids: half
    mouth: smirk
    hands: propping-cheek
    tilt: 6

- name: {en: Smugness, cs: Samolibost, ru: Самодовольство}
  family: contempt
  strength: 1
  exclamation: {en: "I told you so.", cs: "Neříkám to pořád?", ru: "Кто бы сомневался."}
  face:
    look: noah
    brows: lifted
    lids: half
    gaze: left
    mouth: smirk
    hands: on-hips
    lean: chin-up
    tilt: -4

- name: {en: Condescension, cs: Blahosklonnost, ru: Снисхождение}
  family: contempt
  strength: 1
  exclamation: {en: "Nice try.", cs: "No, snaha byla.", ru: "Ну-ну, старайся."}
  face:
    look: ada
    brows: cocked
    lids: half
    gaze: down
    mouth: smirk
    hands: finger-up
    lean: chin-up
    tilt: 5

- name: {en: Disdain, cs: Přezíravost, ru: Пренебрежение}
  family: contempt
  strength: 2
  exclamation: {en: "Big deal!", cs: "No a co má být!", ru: "Подумаешь!"}
  face:
    look: ben
    brows: cocked
    lids: half
    gaze: right
    mouth: smirk
    hands: waving-off
    lean: away
    tilt: -8

- name: {en: Mockery, cs: Výsměch, ru: Насмешка}
  family: contempt
  strength: 2
  exclamation: {en: "Is that your best?", cs: "Líp to neumíš?", ru: "И это всё?"}
  face:
    look: cleo
    brows: cocked
    lids: half
    gaze: right
    mouth: crooked-grin
    hands: pointing
    lean: chin-up
    tilt: -6

- name: {en: Haughtiness, cs: Povýšenost, ru: Надменность}
  family: contempt
  strength: 2
  exclamation: {en: "Hmph!", cs: "Pche!", ru: "Пф!"}
  face:
    look: dan
    brows: raised
    lids: shut
    mouth: smirk
    lean: chin-up
    tilt: -11

- name: {en: Contempt, cs: Pohrdání, ru: Презрение}
  family: contempt
  strength: 3
  exclamation: {en: "How pathetic!", cs: "To je ubohé!", ru: "Какое убожество!"}
  face:
    look: eva
    brows: scornful
    lids: half
    gaze: down-aside
    mouth: sneer
    hands: crossed
    lean: chin-up
    tilt: 9

- name: {en: Arrogance, cs: Nadutost, ru: Высокомерие}
  family: contempt
  strength: 3
  exclamation: {en: "You’re no match for me!", cs: "Na mě nemáš!", ru: "Куда тебе до меня!"}
  face:
    look: finn
    brows: scornful
    lids: half
    gaze: down
    mouth: crooked-grin
    hands: on-heart
    lean: chin-up
    tilt: -9
    extras: [sparkles]

- name: {en: Scorn, cs: Opovržení, ru: Издёвка}
  family: contempt
  strength: 3
  exclamation: {en: "Don’t make me laugh!", cs: "Nebuď k smíchu!", ru: "Не смеши меня!"}
  face:
    look: jun
    brows: scornful
    lids: half
    gaze: right
    mouth: sneer
    hands: thumb-down
    lean: chin-up
    tilt: -10

- name: {en: Distaste, cs: Nechuť, ru: Неприязнь}
  family: disgust
  strength: 1
  exclamation: {en: "I don’t like that.", cs: "To se mi nelíbí.", ru: "Мне это не нравится."}
  face:
    look: hugo
    brows: pinched
    lids: half
    gaze: right
    nose: wrinkled
    mouth: curled
    hands: thumb-down
    lean: away
    tilt: -3

- name: {en: Squeamishness, cs: Štítivost, ru: Брезгливость}
  family: disgust
  strength: 1
  exclamation: {en: "Ew, it’s sticky!", cs: "Ble, to lepí!", ru: "Фи, оно липкое!"}
  face:
    look: ivy
    brows: pinched
    lids: wincing
    nose: wrinkled
    mouth: curled
    hands: spread
    lean: away
    tilt: 5

- name: {en: Pickiness, cs: Vybíravost, ru: Привередливость}
  family: disgust
  strength: 1
  exclamation: {en: "I’m not eating that.", cs: "Tohle jíst nebudu.", ru: "Я это есть не буду."}
  face:
    look: mia
    brows: pinched
    lids: half
    gaze: down
    nose: wrinkled
    mouth: tongue-out
    hands: crossed
    lean: away
    tilt: -4

- name: {en: Disgust, cs: Znechucení, ru: Отвращение}
  family: disgust
  strength: 2
  exclamation: {en: "Yuck!", cs: "Fuj!", ru: "Фу!"}
  face:
    look: noah
    brows: pinched
    lids: wincing
    gaze: right
    nose: wrinkled
    mouth: tongue-out
    lean: away
    tilt: -7

- id: aversion
  name: {en: Refusal, cs: Odmítání, ru: Отказ}
  family: disgust
  strength: 2
  exclamation: {en: "Take it away!", cs: "Dej to pryč!", ru: "Уберите это!"}
  face:
    look: ada
    brows: pinched
    lids: squeezed
    nose: wrinkled
    mouth: curled
    hands: pushing-away
    lean: away
    tilt: -9

- name: {en: Repulsion, cs: Odpor, ru: Омерзение}
  family: disgust
  strength: 2
  exclamation: {en: "What a stink!", cs: "To je ale smrad!", ru: "Ну и вонь!"}
  face:
    look: ben
    brows: pinched
    lids: squeezed
    nose: wrinkled
    mouth: frown
    hands: pinching-nose
    lean: away
    tilt: -4
    extras: [stink]

- id: revulsion
  name: {en: The creeps, cs: Husí kůže, ru: Мурашки}
  family: disgust
  strength: 3
  exclamation: {en: "It’s crawling on me!", cs: "Leze to po mně!", ru: "Оно по мне ползёт!"}
  face:
    look: kira
    brows: pinched
    lids: wincing
    nose: wrinkled
    mouth: chattering
    hands: hugging
    lean: hunched
    tilt: -8
    extras: [shiver]

- name: {en: Nausea, cs: Nevolnost, ru: Тошнота}
  family: disgust
  strength: 3
  exclamation: {en: "I feel sick!", cs: "Zvedá se mi žaludek!", ru: "Меня сейчас стошнит!"}
  face:
    look: finn
    brows: pinched
    lids: wincing
    nose: wrinkled
    mouth: retching
    hands: on-belly
    lean: hunched
    tilt: 7
    extras: [queasy]

- name: {en: Loathing, cs: Otrávenost, ru: Ненависть}
  family: disgust
  strength: 3
  exclamation: {en: "Not that song again!", cs: "Zase ta písnička!", ru: "Терпеть не могу эту песню!"}
  face:
    look: eva
    brows: pinched
    lids: squeezed
    nose: wrinkled
    mouth: tongue-out
    hands: covering-ears
    tilt: -3

- name: {en: Friendliness, cs: Vlídnost, ru: Дружелюбие}
  family: trust
  strength: 1
  exclamation: {en: "Let’s be friends!", cs: "Budeme kamarádi?", ru: "Давай дружить!"}
  face:
    look: cleo
    brows: relaxed
    lids: open
    mouth: smile
    hands: wave
    tilt: 7

- name: {en: Trust, cs: Důvěra, ru: Доверие}
  family: trust
  strength: 2
  exclamation: {en: "I can count on you.", cs: "Na tebe je spoleh.", ru: "Я тебе верю."}
  face:
    look: dan
    brows: lifted
    lids: open
    mouth: smile
    hands: spread
    tilt: -8

- name: {en: Gratitude, cs: Vděčnost, ru: Благодарность}
  family: trust
  strength: 2
  exclamation: {en: "Thank you so much!", cs: "Moc ti děkuju!", ru: "Большое спасибо!"}
  face:
    look: hugo
    brows: worried
    lids: laughing
    mouth: smile
    hands: on-heart
    lean: forward
    tilt: 8
    extras: [blush]

- name: {en: Admiration, cs: Obdiv, ru: Восхищение}
  family: trust
  strength: 3
  exclamation: {en: "You’re my hero!", cs: "Jsi můj hrdina!", ru: "Ты мой герой!"}
  face:
    look: ivy
    brows: lifted
    lids: shining
    gaze: up
    mouth: grin
    hands: clasped
    tilt: -7
    extras: [sparkles]

- name: {en: Curiosity, cs: Zvědavost, ru: Любопытство}
  family: anticipation
  strength: 1
  exclamation: {en: "What’s in there?", cs: "Copak tam je?", ru: "А что там?"}
  face:
    look: jun
    brows: cocked
    lids: open
    gaze: right
    mouth: small-o
    hands: thinking
    lean: forward
    tilt: -9
    extras: [question]

- name: {en: Anticipation, cs: Očekávání, ru: Предвкушение}
  family: anticipation
  strength: 2
  exclamation: {en: "This will be good!", cs: "To bude něco!", ru: "Сейчас начнётся!"}
  face:
    look: noah
    brows: lifted
    lids: open
    gaze: up
    mouth: licking
    hands: on-belly
    tilt: 5

- name: {en: Determination, cs: Odhodlání, ru: Решимость}
  family: anticipation
  strength: 2
  exclamation: {en: "I can do this!", cs: "Já to dokážu!", ru: "Я справлюсь!"}
  face:
    look: leo
    brows: firm
    lids: open
    mouth: smile
    hands: fist
    lean: forward
    tilt: -3

- name: {en: Eagerness, cs: Nedočkavost, ru: Нетерпение}
  family: anticipation
  strength: 3
  exclamation: {en: "I can’t wait!", cs: "Už aby to bylo!", ru: "Скорей бы!"}
  face:
    look: ben
    brows: raised
    lids: shining
    mouth: grin
    hands: under-chin
    lean: hunched
    extras: [shiver, blush]

- name: {en: Love, cs: Láska, ru: Любовь}
  family: joy
  blend: trust
  strength: 3
  exclamation: {en: "I love you!", cs: "Miluju tě!", ru: "Я тебя люблю!"}
  face:
    look: ada
    brows: lifted
    lids: shining
    mouth: smile
    hands: on-cheeks
    tilt: 9
    extras: [blush, hearts]

- name: {en: Mischief, cs: Rošťáctví, ru: Озорство}
  family: joy
  blend: anticipation
  strength: 2
  exclamation: {en: "Hee, hee, just wait!", cs: "Hi, hi, jen počkej!", ru: "Хи-хи, что сейчас будет!"}
  face:
    look: dan
    brows: cocked
    lids: winking
    gaze: left
    mouth: licking
    hands: finger-up
    tilt: 8

- name: {en: Relief, cs: Úleva, ru: Облегчение}
  family: joy
  blend: fear
  strength: 1
  exclamation: {en: "Phew!", cs: "Uf!", ru: "Уф, пронесло!"}
  face:
    look: hugo
    brows: worried
    lids: shut
    mouth: grin
    hands: on-forehead
    lean: chin-up
    tilt: -5
    extras: [sweat, sigh]

- name: {en: Nostalgia, cs: Nostalgie, ru: Ностальгия}
  family: joy
  blend: sadness
  strength: 1
  exclamation: {en: "Those were the days…", cs: "To byly časy…", ru: "Вот были времена…"}
  face:
    look: finn
    brows: sad
    lids: open
    gaze: up
    mouth: smile
    hands: propping-cheek
    tilt: 9
    extras: [welling]

- name: {en: Hope, cs: Naděje, ru: Надежда}
  family: anticipation
  blend: trust
  strength: 2
  exclamation: {en: "Please let it work!", cs: "Kéž to vyjde!", ru: "Только бы получилось!"}
  face:
    look: gita
    brows: worried
    lids: shining
    gaze: up
    mouth: smile
    hands: clasped
    lean: chin-up
    tilt: -4

- name: {en: Sympathy, cs: Soucit, ru: Сочувствие}
  family: trust
  blend: sadness
  strength: 2
  exclamation: {en: "You poor thing!", cs: "Ty chudinko!", ru: "Бедняжка!"}
  face:
    look: mia
    brows: sad
    lids: open
    mouth: downturned
    hands: on-cheeks
    lean: forward
    tilt: 10
    extras: [hearts]

- name: {en: Shyness, cs: Ostych, ru: Застенчивость}
  family: fear
  blend: joy
  strength: 1
  exclamation: {en: "Um… hello.", cs: "Ehm… ahoj.", ru: "Э-э… привет."}
  face:
    look: ivy
    brows: worried
    lids: open
    gaze: down-aside
    mouth: smile
    hands: clasped
    lean: hunched
    tilt: -9
    extras: [blush]

- name: {en: Embarrassment, cs: Rozpaky, ru: Смущение}
  family: fear
  blend: surprise
  strength: 2
  exclamation: {en: "Oops!", cs: "Jejda, pardon!", ru: "Ой, как неловко!"}
  face:
    look: jun
    brows: worried
    lids: wide
    gaze: left
    mouth: wobbly
    hands: over-mouth
    lean: hunched
    tilt: 5
    extras: [blush, sweat]

- name: {en: Guilt, cs: Provinilost, ru: Вина}
  family: sadness
  blend: fear
  strength: 2
  exclamation: {en: "It was me. Sorry.", cs: "To já. Promiň.", ru: "Это я. Простите."}
  face:
    look: gita
    brows: anguished
    lids: open
    gaze: down-aside
    mouth: wobbly
    hands: clasped
    lean: slumped
    tilt: -6
    extras: [blush]

- name: {en: Resentment, cs: Ukřivděnost, ru: Обида}
  family: sadness
  blend: anger
  strength: 2
  exclamation: {en: "I’m not playing!", cs: "Já už nehraju!", ru: "Я так не играю!"}
  face:
    look: leo
    brows: lowered
    lids: open
    gaze: left
    mouth: pout
    hands: crossed
    lean: hunched
    tilt: 7
    extras: [welling]

- name: {en: Envy, cs: Závist, ru: Зависть}
  family: anger
  blend: sadness
  strength: 2
  exclamation: {en: "Why not me?", cs: "Proč ne já?", ru: "А почему не мне?"}
  face:
    look: ben
    brows: lowered
    lids: half
    gaze: right
    mouth: pout
    hands: under-chin
    lean: away
    tilt: 4
    extras: [queasy]

- name: {en: Boredom, cs: Nuda, ru: Скука}
  family: disgust
  blend: sadness
  strength: 1
  exclamation: {en: "Are we there yet?", cs: "Kdy už tam budeme?", ru: "Долго ещё?"}
  face:
    look: noah
    brows: relaxed
    lids: half
    gaze: up
    mouth: level
    hands: propping-cheek
    lean: slumped
    tilt: 12
    extras: [sigh]

- name: {en: Confusion, cs: Zmatek, ru: Растерянность}
  family: surprise
  blend: fear
  strength: 1
  exclamation: {en: "Now what?", cs: "A co teď?", ru: "И что теперь?"}
  face:
    look: ada
    brows: cocked
    lids: wide
    gaze: left
    mouth: wobbly
    hands: scratching-head
    lean: hunched
    tilt: -8
    extras: [question]

- name: {en: Suspicion, cs: Podezření, ru: Подозрение}
  family: contempt
  blend: fear
  strength: 1
  exclamation: {en: "Hmm, that’s fishy.", cs: "Hm, to se mi nezdá.", ru: "Хм, тут подвох."}
  face:
    look: eva
    brows: cocked
    lids: narrowed
    gaze: right
    mouth: skewed
    hands: thinking
    lean: away
    tilt: 3
