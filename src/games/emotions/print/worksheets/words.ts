import { messages } from '../../../../engine/language/messages.ts';

/** The worksheets of Emotions, which speak to the child. */
export const EMOTION_WORKSHEETS = messages('emotion-worksheets', {
  part: 'worksheets',
  pupil: 'Name:',
  chart: 'How do I feel today?',
  chartTask: 'Point to a face. Every feeling is allowed.',
  match: 'Faces and words {n}',
  matchTask: '**Draw a line** from each face to its word.',
  finish: 'Finish the faces',
  finishTask: '**Draw** the eyebrows, the eyes and the mouth to show each feeling.',
  answers: 'Answers',
});
