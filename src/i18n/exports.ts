import { advice, message, text } from './message.ts';

/** What `export` says. */
export const EXPORT = {
  tooManyPixels: advice(
    '"{piece}" would be {width} × {height} pixels, and an image may have {most} million => pass --dpi {dpi} or less, or choose other --parts',
    '„{piece}“ by měl {width} × {height} pixelů, ale obrázek jich smí mít nejvýš {most} milionů => zadejte nejvýš --dpi {dpi}, nebo zvolte jiné části pomocí --parts',
    'размер «{piece}» составил бы {width} × {height} пикселей, а допустимо не больше {most} миллионов => укажите --dpi не больше {dpi} или выберите другие части через --parts',
  ),
  nothingToDraw: advice(
    'nothing that was chosen can be exported as {format} => choose among {parts}',
    'nic z výběru nelze exportovat jako {format} => vybírejte z částí {parts}',
    'ничего из выбранного нельзя экспортировать в {format} => выбирайте из частей {parts}',
  ),
  unusedFlag: advice(
    '{flag} has no effect on {format} => leave it out',
    '{flag} nemá na {format} vliv => vynechte ho',
    '{flag} не влияет на {format} => уберите этот флаг',
  ),
  address: text(
    'the address of a folder, such as https://example.org/cards/',
    'adresu složky, např. https://example.org/cards/',
    'адрес папки, например https://example.org/cards/',
  ),
  images: message(
    '{count} {count|image|images}',
    '{count} {count|obrázek|obrázky|obrázků}',
    '{count} {count|изображение|изображения|изображений}',
  ),
  savedObject: message(
    'Copy {path} to Saves/Saved Objects in the folder of Tabletop Simulator.',
    'Zkopírujte {path} do Saves/Saved Objects ve složce hry Tabletop Simulator.',
    'Скопируйте {path} в Saves/Saved Objects в папке Tabletop Simulator.',
  ),
  local: text(
    'Only you will see these images. To play with others, put them online and pass --base-url.',
    'Tyto obrázky uvidíte jen vy. Pro hru s ostatními je nahrajte na web a zadejte --base-url.',
    'Эти изображения увидите только вы. Для игры с другими выложите их в сеть и укажите --base-url.',
  ),
  hosted: message('Upload the images to {url}', 'Nahrajte obrázky na {url}', 'Загрузите изображения на {url}'),
  refused: text(
    'Nothing was written. Mend the errors, or pass --skip-invalid to export the other cards.',
    'Nic se nezapsalo. Opravte chyby, nebo exportujte ostatní karty pomocí --skip-invalid.',
    'Ничего не записано. Исправьте ошибки или добавьте --skip-invalid, чтобы экспортировать остальные карточки.',
  ),
};
