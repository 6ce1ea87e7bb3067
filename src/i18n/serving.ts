import { advice, message, text } from './message.ts';

export const SERVING = {
  portBusy: advice(
    'port {port} is in use => stop the other program, or choose another --port',
    'port {port} je obsazený => ukončete druhý program, nebo zvolte jiný --port',
    'порт {port} занят => остановите другую программу или выберите другой --port',
  ),
  cannotListen: advice(
    'cannot serve at {host}:{port} ({reason}) => give --host an address of this computer, and a --port above 1023',
    'na {host}:{port} nejde spustit server ({reason}) => zadejte v --host adresu tohoto počítače a --port vyšší než 1023',
    'не удаётся запустить сервер на {host}:{port} ({reason}) => укажите в --host адрес этого компьютера и --port больше 1023',
  ),
  needsServe: advice(
    '{flag} has no use without --serve => add --serve',
    '{flag} nemá bez --serve smysl => přidejte --serve',
    '{flag} не нужен без --serve => добавьте --serve',
  ),
  at: message(
    'The score page is at {address}',
    'Bodovací stránka běží na {address}',
    'Страница подсчёта открыта по адресу {address}',
  ),
  thisComputer: text(
    'Only this computer can open it. For a phone on the same Wi-Fi, add --host 0.0.0.0.',
    'Otevře ji jen tento počítač. Pro telefon ve stejné síti Wi-Fi přidejte --host 0.0.0.0.',
    'Её видит только этот компьютер. Для телефона в той же сети Wi-Fi добавьте --host 0.0.0.0.',
  ),
  anyone: text(
    'Scan the code with a phone on the same network. Anyone on that network can open the page.',
    'Načtěte kód telefonem ve stejné síti. Stránku může otevřít kdokoli v této síti.',
    'Наведите на код телефон из той же сети. Страницу может открыть любой в этой сети.',
  ),
  stop: text('Ctrl+C stops it.', 'Ukončíte ji klávesami Ctrl+C.', 'Чтобы остановить, нажмите Ctrl+C.'),
  site: text(
    'Put this folder on any HTTPS host. Opened there once, the page installs to the home screen and works offline.',
    'Nahrajte tuto složku na libovolný web s HTTPS. Po prvním otevření jde stránku přidat na plochu a funguje i bez sítě.',
    'Выложите эту папку на любой сайт с HTTPS. После первого открытия страницу можно добавить на главный экран, и она работает без сети.',
  ),
};
