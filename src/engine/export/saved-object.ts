import { assets } from '../assets.ts';
import { GENERATOR } from '../core/generator.ts';
import { round } from '../core/geometry.ts';
import { groupBy, sum } from '../core/list.ts';
import type { Game } from '../game.ts';
import type { IndexEntry } from './index-file.ts';

/**
 * The length of a card and of a tile from top to bottom at scale 1, in Tabletop Simulator's units. Their widths follow
 * from their images.
 */
const LENGTH = { card: 3.06, tile: 2 };
/** A poker card gets scale 1. */
const UNITS_PER_MM = LENGTH.card / 88.9;
/** In mm, between things on the table. */
const GAP = 15;

export interface TableSetup {
  readonly title: string;
  readonly poses: NonNullable<Game['virtualTable']>;
  partTitle(part: string): string;
  urlOf(file: string): string;
}

type ObjectState = Record<string, unknown>;

/** The middle of a thing on the table, in mm to the right and away from the player. */
type Spot = readonly [right: number, away: number];

/**
 * The JSON that Tabletop Simulator loads. It has a row with one deck for each part, the small tiles in front of that
 * row, and the board behind it.
 */
export function savedObject(entries: readonly IndexEntry[], table: TableSetup): string {
  const cards = entries.filter(({ sheet }) => sheet);
  const sheets = [...new Set(cards.map(({ front }) => front))];
  const decks = [...groupBy(cards, ({ part }) => part).values()];
  const tops = decks.map(([top]) => top as IndexEntry);
  const boards = entries.filter(({ kind }) => table.poses[kind] === 'board');
  const small = entries.filter(({ sheet, kind }) => !sheet && table.poses[kind] !== 'board');
  const edge = Math.max(0, ...tops.map(({ height }) => height)) / 2 + GAP;
  const states = [
    ...inRow(tops, () => 0).map(([, spot], index) => deck(decks[index] as IndexEntry[], sheets, spot, table)),
    ...inRow(boards, ({ height }) => edge + height / 2).map(([board, spot]) => tile(board, spot, table)),
    ...inRow(small, ({ height }) => -edge - height / 2).map(([piece, spot]) => tile(piece, spot, table)),
  ];
  return `${JSON.stringify({ generator: GENERATOR, SaveName: table.title, ObjectStates: states }, null, 2)}\n`;
}

function inRow(things: readonly IndexEntry[], away: (thing: IndexEntry) => number): [IndexEntry, Spot][] {
  let left = -(sum(things, ({ width }) => width + GAP) - GAP) / 2;
  return things.map((thing) => {
    const middle = left + thing.width / 2;
    left += thing.width + GAP;
    return [thing, [middle, away(thing)]];
  });
}

/** The properties that every object has. `identity` is hashed into its GUID, so the same deck gives the same file. */
function object(name: string, identity: string, [right, away]: Spot, scale: number, faceUp: boolean): ObjectState {
  return {
    GUID: assets().sha256(`${name} ${identity}`).slice(0, 6),
    Name: name,
    Transform: {
      posX: round(right * UNITS_PER_MM, 3),
      posY: 1.5,
      posZ: round(away * UNITS_PER_MM, 3),
      rotX: 0,
      rotY: 180,
      rotZ: faceUp ? 0 : 180,
      scaleX: round(scale, 4),
      scaleY: 1,
      scaleZ: round(scale, 4),
    },
    Nickname: '',
    Description: '',
    ColorDiffuse: { r: 1, g: 1, b: 1 },
    Locked: false,
    Grid: true,
    Snap: true,
    Autoraise: true,
    Sticky: true,
    Tooltip: true,
    HideWhenFaceDown: false,
    Hands: false,
  };
}

/** No card has a name, since a tooltip would show it to everyone. */
function deck(
  cards: readonly IndexEntry[],
  sheets: readonly string[],
  spot: Spot,
  { poses, partTitle, urlOf }: TableSetup,
): ObjectState {
  const { part, kind, height } = cards[0] as IndexEntry;
  const objectAtSpot = (name: string, identity: string): ObjectState =>
    object(name, identity, spot, (height * UNITS_PER_MM) / LENGTH.card, poses[kind] === 'face-up');
  const contained = cards.map(({ front, back = front, sheet }) => {
    const { columns, rows, cell } = sheet as NonNullable<IndexEntry['sheet']>;
    const key = sheets.indexOf(front) + 1;
    const images = {
      FaceURL: urlOf(front),
      BackURL: urlOf(back),
      NumWidth: columns,
      NumHeight: rows,
      BackIsHidden: false,
      UniqueBack: true,
      Type: 0,
    };
    return {
      ...objectAtSpot('Card', `${front} ${cell}`),
      Hands: true,
      SidewaysCard: false,
      CardID: key * 100 + cell,
      CustomDeck: { [key]: images },
    };
  });
  if (contained.length === 1) return contained[0] as ObjectState;
  return {
    ...objectAtSpot('Deck', part),
    Nickname: partTitle(part),
    SidewaysCard: false,
    DeckIDs: contained.map(({ CardID }) => CardID),
    CustomDeck: Object.assign({}, ...contained.map(({ CustomDeck }) => CustomDeck)),
    ContainedObjects: contained,
  };
}

function tile({ front, height }: IndexEntry, spot: Spot, { urlOf }: TableSetup): ObjectState {
  return {
    ...object('Custom_Tile', front, spot, (height * UNITS_PER_MM) / LENGTH.tile, true),
    CustomImage: {
      ImageURL: urlOf(front),
      ImageSecondaryURL: urlOf(front),
      ImageScalar: 1,
      WidthScale: 0,
      CustomTile: { Type: 0, Thickness: 0.1, Stackable: false, Stretch: true },
    },
  };
}
