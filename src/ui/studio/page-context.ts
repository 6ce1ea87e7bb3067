// What the studio's own screens share, and a game's do not see.

import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { CompiledStudio } from '../../engine/studio/html.ts';
import type { StudioData } from '../../engine/studio/page.ts';
import type { StudioScreens } from './contract.ts';
import type { Decks } from './state/decks.ts';
import type { Workspace } from './state/workspace.ts';

interface Page {
  readonly data: StudioData;
  readonly games: readonly StudioScreens[];
  readonly decks: Decks;
  /** The studio itself, to be written out with a shared deck. */
  compiled(): CompiledStudio;
}

export const PageContext = createContext<Page | undefined>(undefined);
export const WorkspaceContext = createContext<Workspace | undefined>(undefined);

export function usePage(): Page {
  return useContext(PageContext) as Page;
}

/** The workspace of the deck that is on the screen. */
export function useWorkspace(): Workspace {
  return useContext(WorkspaceContext) as Workspace;
}

/** The screens of the open deck's game, or undefined while deck.yaml cannot be read. */
export function useGameScreens(): StudioScreens | undefined {
  const { settings } = useWorkspace().snapshot;
  return usePage().games.find(({ game }) => game === settings?.game.id);
}
