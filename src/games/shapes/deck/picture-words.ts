import { messages } from '../../../engine/language/messages.ts';

/** Why a playable card cannot be judged at a glance. */
export const FAIRNESS = messages('fairness', {
  closeCount:
    '{leader} leads {next} by only {most} to {second}, too close to see at a glance => give {leader} {short} more, or {next} fewer',
  smallAnswer:
    '{shape} is the only one of its kind, and is just {width} across => make it at least {least} at its narrowest',
  smallShape: '{shape} is just {width} across, and easy to overlook => make it at least {least} at its narrowest',
  crowded: '{count} shapes are too many to take in at a glance => keep to {most}',
});
