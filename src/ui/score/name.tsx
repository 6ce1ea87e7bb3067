import type { VNode } from 'preact';

/** Names that share fewer first letters than this can be told apart even when they are cut short. */
const ALWAYS_SEEN = 3;

function sharedStart(letters: readonly string[], other: readonly string[]): number {
  const differs = letters.findIndex((letter, index) => letter !== other[index]);
  return differs < 0 ? letters.length : differs;
}

/**
 * A player's name on one line. If it does not fit, the start that it shares with another name is shortened first:
 * "C…opher" and "C…ina".
 */
export function PlayerName({ player, players }: { player: string; players: readonly string[] }): VNode {
  const letters = [...player];
  const shared = Math.max(0, ...players.map((other) => (other === player ? 0 : sharedStart(letters, [...other]))));
  const isAlike = shared >= ALWAYS_SEEN && shared < letters.length;
  const parts = [letters.slice(0, shared), letters.slice(shared)];
  // The two parts are shown through CSS, because a screen reader would read them as two words.
  return (
    <bdi class="name">
      <span class={isAlike ? 'unseen' : undefined}>{player}</span>
      {isAlike && parts.map((part, index) => <span key={index} aria-hidden="true" data-part={part.join('')} />)}
    </bdi>
  );
}
