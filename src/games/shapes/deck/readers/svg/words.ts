import { messages } from '../../../../../engine/language/messages.ts';

/** Faults in SVG files. */
export const DRAWING = messages('drawing', {
  syntax: 'cannot read this SVG ({reason}) => open it in your drawing program and save it again as SVG',
  noPage: 'the drawing has no page size => give <svg> a viewBox, or a width and a height',
  emptyPage: 'the page is empty => draw circles, squares and triangles on it',
  allOffPage: 'all that is drawn lies beside the page => move it onto the page, or resize the page to hold it',
  noCategory:
    'the drawing has no category => move it to a folder named after one, such as cards/birds, or give <svg> a data-category',
  farColour:
    '{element} is filled with {fill}, which is like no colour of the palette; it is counted and printed as {colour} => fill it with a colour of the palette, such as {hex}',
  betweenColours:
    '{element} is filled with {fill}, which lies between {colour} and {other}; it is counted and printed as {colour} => fill it with {hex} or {otherHex}',
  seeThrough:
    '{element} is only {percent}% opaque, but is counted and printed solid => make it fully opaque, or remove it',
  thickBorder:
    'the border of {element} is so thick that it changes the shape, but only the fill is counted and printed => make the border thinner',
  wholePage:
    '{element} fills the page in a colour like one of the palette, so it is counted as a square => if it is a background, remove it; if not, make it smaller',
  overEdge: '{element} is cut by the edge of the page => move it onto the page, or make the page larger',
  smallDrawing:
    'the picture spans only {percent}% of the card, since the whole page is fitted to it => put "fit-drawings: true" in deck.yaml, or shrink the page round the picture',
  brokenLink: '{element} is a clone of "{href}", which is not in this file => paste the shape itself in its place',
  unmeasurable:
    'cannot tell where {element} lies or how large it is => check its numbers and transforms, or draw it again',
  selector: 'cannot read the CSS selector "{selector}" => use a plain class, or give the shapes fills of their own',
  manyShapes: 'the drawing has more than {most} shapes => remove some',
  manyNodes: 'the paths have more than {most} nodes, or as much data => simplify them, or remove some',
  intricate: 'the styles or clips of the drawing are too intricate => copy just the shapes to a new file',
  notPrintable:
    '{element} cannot be printed in an icon => turn text into paths, embed a linked picture in the file, or remove it',
  emptyIcon: 'the icon shows nothing => draw something in it',
  noIcon: 'the icon "{file}" is not in the deck => give its path from the folder of deck.yaml',
});

/** What may change a drawing in a browser, but is not applied. */
export const NOT_APPLIED = messages('not-applied', {
  filter: '{element} has the filter "{filter}", which changes how it looks => remove the filter, blur or effect',
  shadow:
    'shadows are neither printed nor counted, such as the one that {element} has from "{style}" => to see what will print, turn them off',
  shadowImage: 'shadows and glows are neither printed nor counted => to see what will print, turn them off',
  effect: '{element} has "{style}", which changes how it looks and cannot be printed => remove that style',
  unknownStyle: '{element} has the style "{style}", which is not read => remove it if it changes the picture',
  condition: 'how {element} looks depends on "{condition}" => give it a plain style, outside that rule',
  language:
    '{element} shows only in some languages (systemLanguage), and is read as in English => remove that attribute',
  rule: 'cannot read the CSS rule "{rule}" => remove it, or give the shapes styles of their own',
  outside: '"{link}" brings in styles from elsewhere, which are not read => copy the styles into the drawing',
  animation: '{element} animates the drawing, and a card stands still => remove the animation',
  script: '{element} has a script, which is not run => remove it if it changes the picture',
});

/** Why a visible object is not one of a card's shapes. */
export const NOT_A_SHAPE = messages('not-a-shape', {
  text: '{element} is text, and a picture has only shapes => remove it or hide it',
  image: '{element} is an image, and a picture has only shapes => if you traced over it, hide it or remove it',
  pixels:
    'LibreOffice saved this shape as an image => fill it with a colour of the palette, and turn off its soft edge and other effects',
  line: '{element} is a line => draw it as a narrow triangle or a row of squares, or remove it',
  oblong: '{element} is an oblong, not a square => make its sides equal, or build it from several squares',
  ellipse: '{element} is an ellipse, not a circle => make it as wide as it is tall',
  hole: '{element} has a hole => break the path apart, and lay one shape on the other',
  unfilled: '{element} has an outline but no fill => fill it with a colour of the palette, or remove it',
  mixed: 'the fill of {element} is not one plain colour => fill it with a colour of the palette',
  faint: '{element} is mostly transparent, with an opacity under 50% => make it fully opaque, or remove it',
  cut: '{element} is cut by a clip, a mask or the edge of a frame => release the clip or mask, or move the shape inside',
  other: '{element} is not a circle, a square or a triangle => redraw it from those shapes, or remove it',
});
