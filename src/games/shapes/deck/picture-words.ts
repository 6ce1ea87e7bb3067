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

/** Messages for a shape of which too little is left once the white lines and the patterns are printed. */
export const INK_LEFT = messages('ink-left', {
  erased:
    '{shape} is hidden, as the white lines leave next to nothing of it => move or shrink what lies on it, or remove it',
  thin: '{shape} prints as little more than a thin line, and may be overlooked => move or shrink what lies on it',
  pattern:
    'too little of {shape} shows for its pattern to be told => make it at least {least} across and uncover it, or print larger cards',
  patterns:
    'too little of {count} shapes shows for their patterns to be told, such as {shape} => make each at least {least} across and uncover it, or print larger cards',
});
