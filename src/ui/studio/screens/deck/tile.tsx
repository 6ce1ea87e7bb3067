import type { VNode } from 'preact';
import { useContext, useRef } from 'preact/hooks';
import type { Marks } from '../../../../engine/preview/gallery.ts';
import { severityOf, type TileView } from '../../../../engine/preview/view.ts';
import { PREVIEW_WORDS } from '../../../../engine/preview/words.ts';
import { type CardRef, DeckContext, type StudioScreens, useStudio } from '../../contract.ts';
import { Icon } from '../../controls.tsx';
import { ICONS } from '../../icons.ts';
import { usePage } from '../../page-context.ts';
import { Picture, useNear } from '../../picture.tsx';
import { Problems } from '../../problems.tsx';
import type { Entry } from '../../state/decks.ts';
import { DECK_SCREEN } from '../../words.ts';

export interface TileProps {
  readonly tile: TileView;
  readonly section: string;
  readonly entry: Entry;
  readonly screens?: StudioScreens;
  readonly leftOut?: boolean;
  /** Another program has just saved it. */
  readonly saved?: boolean;
  /** Left out for a second copy of a tile. */
  readonly id?: string;
}

/** Until it has come near the screen, a tile is only its name and its problems, so a large deck opens quickly. */
export function Tile(props: TileProps): VNode {
  const { tile, saved, id } = props;
  const element = useRef<HTMLElement>(null);
  const near = useNear(element);
  const seen = useRef(false);
  seen.current ||= near;
  const looks = [severityOf(tile.problems), tile.stale && 'stale', saved && 'saved', !seen.current && 'far'];
  return (
    <article ref={element} id={id} class={`tile ${looks.filter(Boolean).join(' ')}`} tabIndex={-1}>
      {seen.current ? (
        <Whole {...props} />
      ) : (
        <>
          <h3>{tile.name}</h3>
          <Problems problems={tile.problems} />
        </>
      )}
    </article>
  );
}

function Whole({ tile, section, entry, screens, leftOut }: TileProps): VNode {
  const { say } = useStudio();
  const { engine } = usePage();
  const tools = useContext(DeckContext);
  const { name, note, images, marks, facts, file, problems } = tile;
  const ref: CardRef | undefined = tile.card === undefined ? undefined : { id: tile.card, file, section };
  const card = ref && tools && entry.editable && screens?.editors.some((editor) => editor.takes(ref)) ? ref : undefined;
  return (
    <>
      <div class="sides">
        {images.map(({ key, side, ...size }) => (
          <span key={side} class="side">
            <Picture
              {...size}
              drawing={key}
              alt={`${name}: ${say(PREVIEW_WORDS[side])}`}
              draw={async () => (await engine.run('image', entry, key)).result}
            />
            {side === 'front' && marks && <MarksOver {...marks} />}
          </span>
        ))}
        {images.length === 0 && <span class="blank">?</span>}
        {tile.stale && <span class="ribbon">{say(PREVIEW_WORDS.lastGood)}</span>}
        {card && (
          <button
            type="button"
            class="open"
            aria-label={say(DECK_SCREEN.edit({ card: name }))}
            onClick={() => tools?.open(card)}
          >
            <span class="pencil">
              <Icon path={ICONS.pencil} />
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
      {entry.path !== undefined && problems.length === 0 && file && <small class="file">{file}</small>}
    </>
  );
}

function MarksOver({ viewBox, canvas, pinRadius, marks }: Marks): VNode {
  return (
    <svg class="marks" viewBox={viewBox} aria-hidden="true">
      {canvas && <rect class="limits" width={canvas} height={canvas} />}
      {marks.map(({ severity, circle, points }, index) => {
        const outline = (): VNode =>
          circle ? <circle cx={circle.x} cy={circle.y} r={circle.radius} /> : <polygon points={points} />;
        return (
          <g key={index} class={`outline ${severity}`}>
            {outline()}
            {outline()}
          </g>
        );
      })}
      {marks.map(({ severity, pin, number }, index) => (
        <g key={`pin ${index}`} class={`number ${severity}`} transform={`translate(${pin.x} ${pin.y})`}>
          <circle r={pinRadius} />
          <text>{number}</text>
        </g>
      ))}
    </svg>
  );
}
