import { advice, text } from './message.ts';

/** Words on the cards of Emotions. */
export const CARD_WORDS = {
  emotionCards: text('emotion cards', 'karty emocí', 'карточки эмоций'),
  phraseCards: text('phrase cards', 'karty s větami', 'карточки с фразами'),
  phrase: text('Phrase', 'Věta', 'Фраза'),
  singable: text('Good to sing', 'Dá se zpívat', 'Можно спеть'),
  joker: text('wild card', 'divoká karta', 'особая карточка'),
};

export const ACTION_RULES = {
  clap: text(
    '**Everyone slaps this card!**\nThe last hand fails: that player wears their clip in their hair until the next round ends.',
    '**Všichni plácněte na tuto kartu!**\nKdo je poslední, nosí svou sponku ve vlasech do konce příštího kola.',
    '**Все хлопают по этой карточке!**\nКто последний, тот носит свою скрепку в волосах до конца следующего раунда.',
  ),
  gesture: text(
    '**Repeat your left neighbour’s gesture from the opening.**\nWhoever can’t wears their clip in their hair until the next round ends.',
    '**Zopakujte úvodní gesto souseda po levici.**\nKdo to nesvede, nosí svou sponku ve vlasech do konce příštího kola.',
    '**Повторите жест соседа слева из начала игры.**\nКто не сможет, тот носит свою скрепку в волосах до конца следующего раунда.',
  ),
  word: text(
    '**In turn, name a new emotion within 3\u00a0seconds.**\nThe first who can’t wears their clip in their hair until the next round ends.',
    '**Po řadě jmenujte do 3\u00a0vteřin novou emoci.**\nKdo první neví, nosí svou sponku ve vlasech do konce příštího kola.',
    '**По кругу называйте новую эмоцию за 3\u00a0секунды.**\nКто первым собьётся, носит свою скрепку в волосах до конца следующего раунда.',
  ),
  'colour-joker': text(
    '**The lead acts any emotion they like.**\nThen this card is laid out, voted on and scored like any other.',
    '**Herec předvede libovolnou emoci.**\nKarta se pak vyloží, hlasuje se o ní a boduje se jako každá jiná.',
    '**Ведущий показывает любую эмоцию.**\nДальше всё как обычно: карточку выкладывают, голосуют и считают очки.',
  ),
  'black-joker': text(
    '**The lead shows no emotion at all.**\nThen this card is laid out, voted on and scored like any other.',
    '**Herec nedá najevo vůbec žádnou emoci.**\nKarta se pak vyloží, hlasuje se o ní a boduje se jako každá jiná.',
    '**Ведущий не показывает никаких эмоций.**\nДальше всё как обычно: карточку выкладывают, голосуют и считают очки.',
  ),
};

export const OPENING_RULES = {
  coolness: text(
    'Each say the same phrase **as coolly as you can**, with a gesture. Then vote!\nFlip me for the next game.',
    'Každý řekne stejnou větu **co nejfrajerštěji** a přidá gesto. Pak hlasujte!\nPro příští hru kartu otočte.',
    'Скажите одну и ту же фразу **как можно круче**, с жестом. Затем голосуйте!\nВ следующей игре переверните карточку.',
  ),
  silliness: text(
    'Each say the same phrase **in your silliest way**, with a gesture. Then vote!\nFlip me for the next game.',
    'Každý řekne stejnou větu **co nejztřeštěněji** a přidá gesto. Pak hlasujte!\nPro příští hru kartu otočte.',
    'Скажите одну и ту же фразу **как можно дурашливее**, с жестом. Затем голосуйте!\nВ следующей игре переверните карточку.',
  ),
};

export const FITTING = {
  roles: {
    name: text('the name', 'název', 'название'),
    exclamation: text('the exclamation', 'zvolání', 'восклицание'),
    phrase: text('the phrase', 'věta', 'фраза'),
  },
  tooLong: advice(
    '{role} "{text}" does not fit on its card at a readable size => it has {count} {count|letter|letters} and about {most} fit: shorten it, or set a larger card in deck.yaml',
    '{role} „{text}“ se na kartu nevejde v čitelné velikosti => má {count} {count|znak|znaky|znaků} a místo je asi na {most}: zkraťte text, nebo v deck.yaml nastavte větší card',
    '{role} «{text}» не помещается на карточке читаемым шрифтом => здесь {count} {count|знак|знака|знаков}, а помещается примерно {most}: сократите текст или увеличьте card в deck.yaml',
  ),
  noRoom: advice(
    'the card is too small for {role} "{text}" to be read => set a larger card in deck.yaml',
    'karta je tak malá, že {role} „{text}“ nepůjde přečíst => v deck.yaml nastavte větší card',
    'карточка так мала, что {role} «{text}» не читается => увеличьте card в deck.yaml',
  ),
};
