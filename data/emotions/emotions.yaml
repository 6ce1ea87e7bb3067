- name: {en: Joy, cs: Radost, ru: Радость}
  family: joy
  strength: 2
  exclamation: {en: "Hooray!", cs: "Hurá!", ru: "Ура!"}
  face:
    tilt: 6

- name: {en: Fury, cs: Zuřivost, ru: Ярость}
  family: anger
  strength: 3
  exclamation: {en: "That does it!", cs: "Tak a dost!", ru: "Ну, держись!"}
  face:
    tilt: 9

- name: {en: Disappointment, cs: Zklamání, ru: Разочарование}
  family: sadness
  strength: 1
  exclamation: {en: "What a pity…", cs: "To je škoda…", ru: "Как жаль…"}
  face:
    tilt: 3
