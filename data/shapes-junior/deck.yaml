version: 1
game: shapes
title: {en: Shapes Junior, cs: Tvary pro nejmenší, ru: Фигуры для малышей}
categories:
  farm: {name: {en: Farm, cs: Statek, ru: Ферма}, icon: icons/farm.svg}
  sea: {name: {en: Sea, cs: Moře, ru: Море}, icon: icons/sea.svg}
  toys: {name: {en: Toys, cs: Hračky, ru: Игрушки}, icon: icons/toys.svg}
