/** The key code of a key that an input method has handled. */
const INPUT_METHOD = 229;

/**
 * Whether this key was pressed for the page. With Japanese, Chinese and other input methods, Enter and Escape also
 * confirm or drop the word that is being composed. Safari has ended the composition by then, so only the code tells.
 */
export function isPressed(event: KeyboardEvent, key: 'Enter' | 'Escape'): boolean {
  return event.key === key && !event.isComposing && event.keyCode !== INPUT_METHOD;
}
