version: 1
game: emotions
title: {en: Emotions Junior, cs: Emoce pro nejmenší, de: Gefühle Junior, es: Emociones Júnior, fr: Émotions Junior, ru: Эмоции для малышей}
hand: 3
extra-parts: [flash-cards, worksheets]
print: {level: novice}
