version: 1
game: emotions
title: {en: Emotions, cs: Emoce, ru: Эмоции}
card: {width: 56, height: 87}
