import { messages } from '../../../../../engine/language/messages.ts';

export const HERO_NAMES = messages('hero-names', {
  fox: 'Fox',
  whale: 'Whale',
  frog: 'Frog',
  star: 'Star',
  robot: 'Robot',
  octopus: 'Octopus',
  rabbit: 'Rabbit',
});
