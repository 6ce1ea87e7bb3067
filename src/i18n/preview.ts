import { advice, message, text } from './message.ts';

/** The fixed words of the preview page. */
export const PREVIEW_WORDS = {
  preview: text('Live preview', 'Živý náhled', 'Предпросмотр'),
  sections: text('Sections', 'Oddíly', 'Разделы'),
  problems: text('Problems', 'Problémy', 'Проблемы'),
  noProblems: text('No problems', 'Bez problémů', 'Проблем нет'),
  onlyProblems: text('Only cards with problems', 'Jen karty s problémy', 'Только карточки с проблемами'),
  toMend: text('Cards to look at', 'Karty ke kontrole', 'Что проверить'),
  balance: text('Balance', 'Vyváženost', 'Баланс'),
  families: text('Families', 'Rodiny', 'Семейства'),
  strength: text('Strength', 'Síla', 'Сила'),
  categories: text('Categories', 'Kategorie', 'Категории'),
  combination: text('combination', 'kombinace', 'сочетание'),
  counts: text('How many of each shape', 'Počty tvarů', 'Сколько каких фигур'),
  front: text('front', 'líc', 'лицевая сторона'),
  back: text('back', 'rub', 'оборот'),
  backs: text('Back of these cards', 'Rub těchto karet', 'Оборот этих карточек'),
  lastGood: text('Last good version', 'Poslední platná verze', 'Последняя исправная версия'),
  frozen: text(
    'The cards below are the last good version. They follow your files again once this is mended.',
    'Karty níže jsou poslední platná verze. Po opravě se začnou znovu obnovovat.',
    'Ниже — последняя исправная версия. После исправления карточки снова начнут обновляться.',
  ),
  pdfs: text('PDFs', 'PDF', 'PDF'),
  pdfsMade: text(
    'Made when you open them, from the deck as it is now. Print at 100%.',
    'Vzniknou při otevření, z balíčku tak, jak právě je. Tiskněte na 100 %.',
    'Создаются при открытии, из колоды в её нынешнем виде. Печатайте в масштабе 100%.',
  ),
  pdfsSkip: text(
    'Cards with errors are left out.',
    'Karty s chybami se vynechají.',
    'Карточки с ошибками будут пропущены.',
  ),
  pdfsBlocked: text(
    'Mend the errors, and the PDFs will be here.',
    'Opravte chyby a PDF se tu objeví.',
    'Исправьте ошибки, и здесь появятся PDF.',
  ),
  justSaved: text('Just saved', 'Právě uloženo', 'Только что сохранено'),
  show: text('Go to it', 'Přejít', 'Перейти'),
  close: text('Close', 'Zavřít', 'Закрыть'),
  offline: text(
    'The preview has stopped. Run “shapedeck preview” again, and this page will carry on.',
    'Náhled neběží. Spusťte znovu „shapedeck preview“ a stránka bude pokračovat.',
    'Предпросмотр остановлен. Запустите «shapedeck preview» снова, и страница продолжит работу.',
  ),
  noScript: text(
    'The preview needs JavaScript.',
    'Náhled potřebuje JavaScript.',
    'Для предпросмотра нужен JavaScript.',
  ),
};

export const PREVIEW = {
  at: message(
    'The preview of {deck} is at {address}',
    'Náhled balíčku {deck} běží na {address}',
    'Предпросмотр колоды {deck} открыт по адресу {address}',
  ),
  follows: text(
    'It follows every save. Ctrl+C stops it.',
    'Obnoví se po každém uložení. Ukončíte ho klávesami Ctrl+C.',
    'Он обновляется при каждом сохранении. Чтобы остановить, нажмите Ctrl+C.',
  ),
  builtIn: text(
    'A built-in deck does not change: “shapedeck init” starts one of your own. Ctrl+C stops the preview.',
    'Vestavěný balíček se nemění: vlastní založí „shapedeck init“. Náhled ukončíte klávesami Ctrl+C.',
    'Встроенная колода не меняется: свою создаст «shapedeck init». Чтобы остановить, нажмите Ctrl+C.',
  ),
  gone: advice(
    '{path} is no longer there => put it back, or start the preview where the deck is now',
    '{path} už neexistuje => vraťte ho zpět, nebo spusťte náhled tam, kde balíček je teď',
    '{path} больше нет на месте => верните его или запустите предпросмотр там, где колода теперь',
  ),
  unwatched: advice(
    'some files cannot be watched ({reason}) => reload this page after you save',
    'některé soubory nejde sledovat ({reason}) => po uložení načtěte stránku znovu',
    'за некоторыми файлами не удаётся следить ({reason}) => после сохранения обновите страницу',
  ),
  fairShare: message(
    'On how many cards each combination is the answer. The shaded band, {least} to {most}, is even.',
    'Na kolika kartách je která kombinace odpovědí. Vyrovnané je {least} až {most}, tedy v barevném pásu.',
    'На скольких карточках каждое сочетание служит ответом. Ровно — от {least} до {most}, в закрашенной полосе.',
  ),
};
