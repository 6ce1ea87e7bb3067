import { messages } from '../../../../engine/language/messages.ts';

/** Why a colour cannot be repainted or renamed. */
export const COLOUR_EDITING = messages('colour-editing', {
  looksOther: 'this colour does not look {name} => pick the colour first, and its name will follow',
  taken: 'another colour is called {name} => choose a different name',
  stuck:
    'the colours in {file} would be misread, and that file cannot be changed here => mend its errors or, if it is a workbook, edit its cards as card files first',
});
