import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { FOLDER, SHARED } from '../../../engine/studio/page.ts';
import { SHARE } from '../../../engine/studio/share/words.ts';
import { useStudio } from '../contract.ts';
import { IconButton } from '../controls.tsx';
import { usePage } from '../page-context.ts';
import { followOtherTabs, type KeptDeck, keptDecks } from '../state/browser-store.ts';
import { linkTo } from '../state/route.ts';
import { forgetsAfterSevenDays } from '../state/safari.ts';
import type { StoreFault } from '../state/store.ts';
import { HOME, KEEPING } from '../words.ts';

/** Lists the served folder, the decks that were shared, the decks that are saved in the browser, and any that could not be saved. */
export function MyDecks(): VNode | null {
  const { say, lang, ask, tell } = useStudio();
  const { decks } = usePage();
  const [kept, setKept] = useState<readonly KeptDeck[]>([]);
  const list = async (): Promise<void> => {
    await Promise.all([...decks.opened.values()].map(({ session }) => session.settled()));
    // The page's own deck is listed even if the page was opened on Home. Its own screen says why it cannot be read.
    await decks.open(SHARED).catch(() => undefined);
    setKept(await keptDecks());
  };
  useEffect(() => {
    void list();
    return followOtherTabs(list);
  }, []);

  const folder = decks.opened.get(FOLDER);
  const unkept = decks
    .unsaved()
    .filter((workspace) => workspace !== folder && !kept.some(({ id }) => id === workspace.origin.id))
    .map(
      (workspace): KeptDeck => ({
        ...workspace.origin,
        title: workspace.snapshot.title,
        changed: Date.now(),
        downloaded: false,
      }),
    );
  const own = [...unkept, ...kept];
  const received = [...decks.opened.values()].filter(({ origin }) => origin.received);
  if (!folder && own.length + received.length === 0) return null;

  const when = new Intl.DateTimeFormat(lang.locale, { dateStyle: 'medium', timeStyle: 'short' });
  const download = async ({ id }: KeptDeck): Promise<void> => {
    await (await decks.open(id))?.downloadZip(lang);
    await list();
  };
  const remove = async ({ id, title, downloaded }: KeptDeck): Promise<void> => {
    const detail = HOME[downloaded ? 'removeDownloaded' : 'removeOnlyCopy'];
    if (!(await ask({ title: HOME.removeTitle({ deck: title }), detail, yes: HOME.removeYes }))) return;
    await decks.remove(id).catch(({ words }: StoreFault) => tell(words));
    await list();
  };
  return (
    <section class="stack my-decks">
      <h2>{say(HOME.mine)}</h2>
      <ul>
        {folder && (
          <li class="panel" data-game={folder.snapshot.settings?.game.id}>
            <a href={linkTo({ deck: FOLDER })}>
              <b>{say(folder.snapshot.title)}</b>
              <small>{folder.origin.path}</small>
            </a>
          </li>
        )}
        {received.map(({ origin, snapshot }) => (
          <li key={origin.id} class="panel" data-game={snapshot.settings?.game.id}>
            <a href={linkTo({ deck: origin.id })}>
              <b>{say(snapshot.title)}</b>
              <small>{say(SHARE.received)}</small>
            </a>
          </li>
        ))}
        {own.map((deck) => (
          <li key={deck.id} class="panel" data-game={deck.game}>
            <a href={linkTo({ deck: deck.id })}>
              <b>{say(deck.title)}</b>
              <small>{say(HOME.changed({ when: when.format(deck.changed) }))}</small>
              {decks.opened.get(deck.id)?.session.unsaved ? (
                <small class="at-risk">{say(KEEPING.notSaved)}</small>
              ) : (
                !deck.downloaded && <small class="at-risk">{say(KEEPING.neverDownloaded)}</small>
              )}
            </a>
            <IconButton label={HOME.download({ deck: deck.title })} icon="download" onClick={() => download(deck)} />
            <IconButton label={HOME.remove({ deck: deck.title })} icon="remove" onClick={() => remove(deck)} />
          </li>
        ))}
      </ul>
      {own.length > 0 && <p class="hint">{say(HOME.kept)}</p>}
      {own.length > 0 && forgetsAfterSevenDays() && <p class="notice">{say(HOME.sevenDays)}</p>}
    </section>
  );
}
