import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { renderSVG } from 'uqr';
import type { Text } from '../../../../engine/language/language.ts';
import { SHARE } from '../../../../engine/studio/share/words.ts';
import { useStudio } from '../../contract.ts';
import { Button } from '../../controls.tsx';
import { linkTo } from '../../state/route.ts';
import { canSend, send } from './share-sheet.ts';

/** Lengths of a link, in characters. */
const LENGTH = {
  /** The most that any QR code holds. */
  qrCode: 2953,
  /** Some messengers cut a link that is longer. */
  safe: 4000,
  /** Few programs carry a longer link whole, so none is offered. */
  most: 32_000,
};

/** Whether others can open this page's address. They cannot open a file's, or one that means "this computer". */
function isOnTheWeb(): boolean {
  return /^https?:$/.test(location.protocol) && !/^(127\.[\d.]+|\[::1\]|(.*\.)?localhost)$/.test(location.hostname);
}

/** Offers a link to this studio that opens on `deck`, which is a code, or the id of a deck that `isOnSite`. */
export function AsLink({ deck, isOnSite }: { deck: string; isOnSite: boolean }): VNode | null {
  const { say } = useStudio();
  if (!isOnTheWeb()) return null;
  const url = location.origin + location.pathname + linkTo({ deck });
  return (
    <section class="stack share-way">
      <h3>{say(SHARE.link)}</h3>
      {url.length > LENGTH.most ? (
        <p class="hint">{say(SHARE.noLink)}</p>
      ) : (
        <Link url={url} hint={isOnSite ? SHARE.siteLinkHint : SHARE.linkHint} />
      )}
    </section>
  );
}

function Link({ url, hint }: { url: string; hint: Text }): VNode {
  const { say } = useStudio();
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<{ words: Text }>();
  const qrCode = useMemo(
    () =>
      url.length <= LENGTH.qrCode &&
      `data:image/svg+xml,${encodeURIComponent(renderSVG(url, { border: 4, pixelSize: 1 }))}`,
    [url],
  );
  async function copy(): Promise<void> {
    field.current?.select();
    // A page has no clipboard without HTTPS.
    const words = await navigator.clipboard?.writeText(url).then(
      () => SHARE.copied,
      () => undefined,
    );
    setOutcome({ words: words ?? SHARE.copyByHand });
  }
  return (
    <>
      <p class="hint">{say(hint)}</p>
      {url.length > LENGTH.safe && (
        <p class="notice">{say(SHARE.longLink({ count: url.length, most: LENGTH.safe }))}</p>
      )}
      <input
        ref={field}
        type="text"
        readOnly
        value={url}
        aria-label={say(SHARE.link)}
        onFocus={() => field.current?.select()}
      />
      <div class="buttons">
        {canSend({ url }) && <Button label={SHARE.sendLink} icon="share" onClick={() => send({ url }, copy)} />}
        <Button label={SHARE.copyLink} icon="copy" onClick={copy} />
        <p class="hint" role="status">
          {outcome && say(outcome.words)}
        </p>
      </div>
      {qrCode && <img class="qr-code" src={qrCode} alt={say(SHARE.qrCode)} />}
    </>
  );
}
