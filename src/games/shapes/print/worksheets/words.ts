import { messages } from '../../../../engine/language/messages.ts';

export const WORKSHEETS = messages('worksheets', {
  title: 'worksheets',
  pupil: 'Name:',
  colour: '**Colour** each shape by its number.',
  count: '**Count** the shapes of each colour. A shape that is partly covered counts as a whole one.',
  total: 'in all',
  draw: '**Draw** the answers.',
  missing: 'What is missing?',
  unique: 'What is there only once?',
  answers: 'Answers',
});
