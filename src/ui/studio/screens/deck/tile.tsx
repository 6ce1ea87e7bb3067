import type { VNode } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import type { Marks } from '../../../../engine/preview/gallery.ts';
import { severityOf, type TileView } from '../../../../engine/preview/view.ts';
import { PREVIEW_WORDS } from '../../../../engine/preview/words.ts';
import { Icon } from '../../../icon.tsx';
import { type CardRef, DeckContext, useStudio } from '../../contract.ts';
import { LazyImage, useNear } from '../../lazy-image.tsx';
import { useGameScreens, useWorkspace } from '../../page-context.ts';
import { Problems } from '../../problems.tsx';
import { DECK_SCREEN } from '../../words.ts';

interface TileProps {
  readonly tile: TileView;
  readonly leftOut?: boolean;
  /** Whether another program has just saved this card. */
  readonly saved?: boolean;
  /** The element's id. It is left out for a second copy of a tile, so that ids stay unique. */
  readonly id?: string;
}

export function jumpTo(id: string, block: ScrollLogicalPosition = 'start'): void {
  const tile = document.getElementById(id);
  tile?.scrollIntoView({ block });
  tile?.focus({ preventScroll: true });
}

/** Once the tiles are there, goes back to the one from which the user left this screen. */
export function useReturnToTile(areThere: boolean): void {
  const workspace = useWorkspace();
  useLayoutEffect(() => {
    if (!areThere || !workspace.openedTile) return;
    jumpTo(workspace.openedTile, 'center');
    workspace.openedTile = undefined;
  });
}

/** Until it has come near the screen, a tile is only its name and its problems, so a large deck opens quickly. */
export function Tile(props: TileProps): VNode {
  const { tile, saved, id } = props;
  const element = useRef<HTMLElement>(null);
  const near = useNear(element);
  const seen = useRef(false);
  seen.current ||= near;
  const classes = [severityOf(tile.problems), tile.stale && 'stale', saved && 'saved', !seen.current && 'far'];
  return (
    <article ref={element} id={id} class={`tile ${classes.filter(Boolean).join(' ')}`} tabIndex={-1}>
      {seen.current ? (
        <WholeTile {...props} />
      ) : (
        <>
          <h3>{tile.name}</h3>
          <Problems problems={tile.problems} />
        </>
      )}
    </article>
  );
}

function WholeTile({ tile, leftOut }: TileProps): VNode {
  const { say } = useStudio();
  const workspace = useWorkspace();
  const screens = useGameScreens();
  const tools = useContext(DeckContext);
  const { name, note, images, marks, facts, file, section, problems } = tile;
  const ref: CardRef | undefined = tile.card === undefined ? undefined : { id: tile.card, file, section };
  const isEditable = ref && tools && workspace.editable && screens?.editors.some((editor) => editor.takes(ref));
  const card = isEditable ? ref : undefined;
  const open = (): void => {
    workspace.openedTile = tile.id;
    tools?.open(card);
  };
  return (
    <>
      <div class="sides">
        {images.map(({ key, side, ...size }) => (
          <span key={side} class="side">
            <LazyImage
              {...size}
              drawing={key}
              alt={`${name}: ${say(PREVIEW_WORDS[side])}`}
              draw={async () => (await workspace.run('image', key)).result}
            />
            {side === 'front' && marks && <MarksOver {...marks} />}
          </span>
        ))}
        {images.length === 0 && <span class="blank">?</span>}
        {tile.stale && <span class="ribbon">{say(PREVIEW_WORDS.lastGood)}</span>}
        {card && (
          <button type="button" class="open" aria-label={say(DECK_SCREEN.edit({ card: name }))} onClick={open}>
            <span class="pencil">
              <Icon name="pencil" />
            </span>
          </button>
        )}
      </div>
      <div class="caption">
        <div>
          <h3>{name}</h3>
          {note && <small>{note}</small>}
        </div>
        {card && screens?.CardActions && <screens.CardActions card={card} name={name} />}
      </div>
      <Problems problems={problems} />
      {leftOut && <p class="hint left-out">{say(DECK_SCREEN.leftOut)}</p>}
      {facts !== undefined && screens?.Facts && <screens.Facts data={facts} />}
      {workspace.origin.path !== undefined && problems.length === 0 && file && <small class="file">{file}</small>}
    </>
  );
}

function MarksOver({ viewBox, canvas, pinRadius, marks }: Marks): VNode {
  return (
    <svg class="marks" viewBox={viewBox} aria-hidden="true">
      {canvas && <rect class="limits" width={canvas} height={canvas} />}
      {marks.map(({ severity, outline }, index) => (
        <g key={index} class={`outline ${severity}`}>
          <path d={outline} />
          <path d={outline} />
        </g>
      ))}
      {marks.map(({ severity, pin, number }, index) => (
        <g key={`pin ${index}`} class={`number ${severity}`} transform={`translate(${pin.x} ${pin.y})`}>
          <circle r={pinRadius} />
          <text>{number}</text>
        </g>
      ))}
    </svg>
  );
}
