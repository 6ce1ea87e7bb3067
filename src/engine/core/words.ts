import { messages } from '../language/messages.ts';

/** How problems are graded and counted. */
export const PROBLEMS = messages('problems', {
  error: 'error',
  warning: 'warning',
  tally: '{errors} {errors|error|errors}, {warnings} {warnings|warning|warnings}',
  bug: 'shapedeck went wrong ({reason}) => please report this; SHAPEDECK_DEBUG=1 shows the details',
});
