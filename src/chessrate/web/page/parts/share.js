// The phone's share sheet, or else a copied link, or else the link to copy by hand.
import { readLink, writeLink } from "../link.js";
import { call } from "../transport/index.js";
import { html, useEffect, useState } from "../ui.js";

const SHOWN_FOR_MS = 4000;
const NEEDS_LIST = "The link has a FIDE ID, so whoever opens it needs FIDE's list.";

/** @param {string} fragment A number this long is an ID, which means nothing without the sender's list. */
const hasId = (fragment) => /\d{6}/.test(Object.values(readLink(fragment).fields ?? {}).join());

/** @param {string} fragment */
async function standingAlone(fragment) {
  const { view, fields = {} } = readLink(fragment);
  if (!hasId(fragment)) return fragment;
  // Entries that are at fault are shared as they are.
  return writeLink(view, await call("page/link", fields).catch(() => fields));
}

/** @param {{ fragment: () => string }} props */
export function Share({ fragment }) {
  const [outcome, setOutcome] = useState(/** @type {{ isCopied?: boolean, url?: string, needsList?: boolean }} */ ({}));
  useEffect(() => {
    const timer = outcome.isCopied ? setTimeout(() => setOutcome({}), SHOWN_FOR_MS) : undefined;
    return () => clearTimeout(timer);
  }, [outcome]);

  async function share() {
    const shared = await standingAlone(fragment());
    const [url, needsList] = [new URL(shared, location.href).href, hasId(shared)];
    try {
      if (navigator.share)
        return await navigator.share({ title: "chessrate", url, ...(needsList && { text: NEEDS_LIST }) });
      await navigator.clipboard.writeText(url);
      setOutcome({ isCopied: true, needsList });
    } catch (error) {
      if (!(error instanceof DOMException && error.name === "AbortError")) setOutcome({ url, needsList });
    }
  }
  /** @param {{ target: HTMLInputElement }} event */
  const select = ({ target }) => target.select();
  return html`<button type="button" onClick=${share}>Share</button>
    <div class="toast" role="status">
      ${outcome.isCopied && "The link is copied."}
      ${outcome.needsList && ` ${NEEDS_LIST}`}
      ${outcome.url && html`<label>Copy this link<input readonly value=${outcome.url} onFocus=${select} onBlur=${() => setOutcome({})} /></label>`}
    </div>`;
}
