import { text } from './message.ts';

export const HERO_NAMES = {
  fox: text('Fox', 'Liška', 'Лиса'),
  whale: text('Whale', 'Velryba', 'Кит'),
  frog: text('Frog', 'Žabák', 'Лягушка'),
  star: text('Star', 'Hvězda', 'Звезда'),
  robot: text('Robot', 'Robot', 'Робот'),
  octopus: text('Octopus', 'Chobotnice', 'Осьминог'),
  rabbit: text('Rabbit', 'Zajíc', 'Заяц'),
} as const;
