version: 1
game: shapes
title: {en: Shapes, cs: Tvary, ru: Фигуры}
card: square-80
palette: {blue: "#1f6fc4", pink: "#f2679f", yellow: "#ffc928"}
points: {shapes: [4, 2, 0], colours: [4, 2, 0]}
categories:
  mammals: {name: {en: Mammals, cs: Savci, ru: Млекопитающие}, icon: icons/mammals.svg}
  professions: {name: {en: Professions, cs: Povolání, ru: Профессии}, icon: icons/professions.svg}
  vehicles: {name: {en: Vehicles, cs: Vozidla, ru: Транспорт}, icon: icons/vehicles.svg}
  birds: {name: {en: Birds, cs: Ptáci, ru: Птицы}, icon: icons/birds.svg}
  insects: {name: {en: Insects, cs: Hmyz, ru: Насекомые}, icon: icons/insects.svg}
  buildings: {name: {en: Buildings, cs: Stavby, ru: Здания}, icon: icons/buildings.svg}
  furniture: {name: {en: Furniture, cs: Nábytek, ru: Мебель}, icon: icons/furniture.svg}
  dishes: {name: {en: Dishes, cs: Nádobí, ru: Посуда}, icon: icons/dishes.svg}
  plants: {name: {en: Plants, cs: Rostliny, ru: Растения}, icon: icons/plants.svg}
