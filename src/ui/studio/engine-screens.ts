import { BuiltInScore } from './screens/framed-page.tsx';
import { MyDecks } from './screens/my-decks.tsx';
import { NewDeck } from './screens/new-deck.tsx';
import { OpenDeckScreens } from './screens/open-deck.tsx';
import { OpenZip } from './screens/open-zip.tsx';

/** The screens that need the engine. `App` and Home are given these, so that the first paint can do without them. */
export const ENGINE_SCREENS = { OpenDeckScreens, MyDecks, NewDeck, OpenZip, BuiltInScore };

export type EngineScreens = typeof ENGINE_SCREENS;
