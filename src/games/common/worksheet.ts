import type { Box } from '../../engine/core/geometry.ts';
import type { Language, Text } from '../../engine/language/language.ts';
import { group, straight } from '../../engine/scene/draw.ts';
import type { Block } from '../../engine/scene/flow.ts';
import type { Drawing } from '../../engine/scene/frame.ts';
import { textWidth } from '../../engine/scene/shaping.ts';
import { GREY } from '../../engine/scene/style.ts';
import { label } from '../../engine/scene/text.ts';

/** The top of a worksheet: its title, and then the word `pupil` before a line for the child's name. */
export function worksheetTop(drawTitle: (box: Box) => Drawing, pupil: Text, lang: Language): Block {
  const [fonts, word] = [lang.fonts, lang.say(pupil)];
  return (width) => {
    const from = width - 78;
    const start = from + Math.min(30, textWidth(fonts, word, 4, 'regular')) + 2;
    const drawing = group(
      drawTitle({ x: 0, y: 0, width: from - 6, height: 10 }),
      label(fonts, word, [from, 6.6], { size: 4 }, 30),
      straight([start, 8.4], [width, 8.4], { stroke: GREY, width: 0.25 }),
    );
    return { drawing, height: 10 };
  };
}
