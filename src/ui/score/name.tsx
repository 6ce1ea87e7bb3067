import type { VNode } from 'preact';

/** Fewer letters than this always show, so names that differ within them need no help. */
const ALWAYS_SEEN = 3;

function sharedStart(letters: readonly string[], other: readonly string[]): number {
  const differs = letters.findIndex((letter, index) => letter !== other[index]);
  return differs < 0 ? letters.length : differs;
}

/** A player's name on one line. Where room is short, what it shares with another goes first: "C…opher" and "C…ina". */
export function PlayerName({ player, players }: { player: string; players: readonly string[] }): VNode {
  const letters = [...player];
  const shared = Math.max(0, ...players.map((other) => (other === player ? 0 : sharedStart(letters, [...other]))));
  const isAlike = shared >= ALWAYS_SEEN && shared < letters.length;
  const parts = [letters.slice(0, shared), letters.slice(shared)];
  // The style sheet writes the parts, since a screen reader would say them as two words.
  return (
    <bdi class="name">
      <span class={isAlike ? 'unseen' : undefined}>{player}</span>
      {isAlike && parts.map((part, index) => <span key={index} aria-hidden="true" data-part={part.join('')} />)}
    </bdi>
  );
}
