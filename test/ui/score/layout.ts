/**
 * Runs in the page. Gives its faults: a scroll sideways or past the end, a control under 44 px, words that spill out of
 * a button, and a word that is broken over two lines, leaves its box, or is cut short though it is no long name.
 */
export function layoutFaults() {
  const { scrollWidth, scrollHeight, clientWidth } = document.documentElement;
  const faults = scrollWidth > clientWidth ? ['sideways scroll'] : [];
  if (scrollHeight > Math.ceil(document.getElementById('page').getBoundingClientRect().height))
    faults.push('scroll past the end');
  for (const control of document.querySelectorAll('button, input:not([hidden])')) {
    const spills = control.tagName === 'BUTTON' && control.scrollWidth > control.clientWidth + 4;
    if (Math.min(control.offsetWidth, control.offsetHeight) < 44 || spills) faults.push(control.outerHTML);
  }
  const texts = document.createTreeWalker(document.getElementById('page'), NodeFilter.SHOW_TEXT);
  const range = new Range();
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    let box = text.parentElement;
    if (box.closest('.unseen, svg')) continue;
    while (getComputedStyle(box).display === 'inline') box = box.parentElement;
    const { textOverflow, overflowX } = getComputedStyle(box);
    const cuts = textOverflow === 'ellipsis' && overflowX !== 'visible';
    const edge = box.getBoundingClientRect().right;
    if (edge > clientWidth) faults.push(`off the screen: ${text.nodeValue}`);
    for (const { 0: word, index } of text.nodeValue.matchAll(/[\p{L}\p{N}]+/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const lines = [...range.getClientRects()];
      if (new Set(lines.map(({ top }) => Math.round(top))).size > 1) faults.push(`broken: ${word}`);
      const mayBeCut = cuts && (word.length > 20 || box.closest('.name, .inline > legend'));
      if (lines.some(({ right }) => right > edge + 1) && !mayBeCut) faults.push(`does not fit: ${word}`);
    }
  }
  return faults;
}
