import { advice, message, text } from './message.ts';

export const DIFF = {
  noBuild: advice(
    'there is no build in "{path}" to compare with => run build first, or give its --out',
    'v „{path}“ není žádné sestavení k porovnání => nejdřív spusťte build, nebo zadejte jeho --out',
    'в «{path}» нет сборки для сравнения => сначала запустите build или укажите его --out',
  ),
  damaged: advice(
    'this manifest is damaged, so there is nothing to compare with => run build without --changed to write a new one',
    'tento manifest je poškozený, není tedy s čím porovnávat => nový zapíše build bez --changed',
    'этот манифест повреждён, поэтому сравнивать не с чем => запустите build без --changed, чтобы записать новый',
  ),
  foreign: advice(
    'this is not a manifest of shapedeck, so there is nothing to compare with => give the --out of your build, or move the file and build again',
    'toto není manifest programu shapedeck, není tedy s čím porovnávat => zadejte --out svého sestavení, nebo soubor přesuňte a sestavte sadu znovu',
    'это не манифест shapedeck, поэтому сравнивать не с чем => укажите --out вашей сборки или переместите файл и соберите заново',
  ),
  replaced: advice(
    'the last manifest could not be read, and the new one lists only the files of this build => build any other parts again before you use diff or --changed',
    'předchozí manifest nešlo přečíst a nový uvádí jen soubory tohoto sestavení => případné další části před použitím diff nebo --changed sestavte znovu',
    'прежний манифест не удалось прочитать, и в новом указаны только файлы этой сборки => перед diff или --changed соберите остальные части заново, если они есть',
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
