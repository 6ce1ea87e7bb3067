import { advice, message, text } from './message.ts';

export const DIFF = {
  noBuild: advice(
    'there is no build in "{path}" to compare with => run build first, or give its --out',
    'v „{path}“ není žádné sestavení k porovnání => nejdřív spusťte build, nebo zadejte jeho --out',
    'в «{path}» нет сборки для сравнения => сначала запустите build или укажите его --out',
  ),
  changedAlone: advice(
    '--changed chooses the cards itself => leave out --only, --difficulty and --category',
    '--changed vybírá karty sám => vynechte --only, --difficulty a --category',
    '--changed сам выбирает карточки => уберите --only, --difficulty и --category',
  ),
  added: text('new', 'nová', 'новая'),
  removed: text('removed', 'odebrána', 'удалена'),
  front: text('front changed', 'změněn líc', 'изменилось лицо'),
  back: text('back changed', 'změněn rub', 'изменился оборот'),
  both: text('front and back changed', 'změněn líc i rub', 'изменились лицо и оборот'),
  none: text(
    'Nothing has changed since the last build.',
    'Od posledního sestavení se nic nezměnilo.',
    'С последней сборки ничего не изменилось.',
  ),
  toReprint: message(
    'build --changed reprints {count} {count|card|cards}.',
    'Příkaz build --changed dotiskne {count} {count|kartu|karty|karet}.',
    'Команда build --changed перепечатает {count} {count|карточку|карточки|карточек}.',
  ),
  nothingToReprint: text('There is nothing to reprint.', 'Není co dotiskovat.', 'Перепечатывать нечего.'),
  upToDate: message(
    'The full PDFs in {path} are up to date.',
    'Úplné soubory PDF v {path} jsou aktuální.',
    'Полные PDF в {path} обновлены.',
  ),
};
