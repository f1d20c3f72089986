// The phone's share sheet, or else a copied link, or else the link to copy by hand.
import { readLink, writeLink } from "../link.js";
import { call } from "../transport/index.js";
import { html, useEffect, useState } from "../ui.js";

const SHOWN_FOR_MS = 4000;

/** @param {string} fragment A number this long may be an ID, which means nothing without the sender's list. */
async function standingAlone(fragment) {
  const { view, fields = {} } = readLink(fragment);
  if (!/\d{6}/.test(Object.values(fields).join())) return fragment;
  // Entries that are at fault are shared as they are.
  return writeLink(view, await call("page/link", fields).catch(() => fields));
}

/** @param {{ fragment: () => string }} props */
export function Share({ fragment }) {
  const [outcome, setOutcome] = useState(/** @type {{ isCopied?: boolean, url?: string }} */ ({}));
  useEffect(() => {
    const timer = outcome.isCopied ? setTimeout(() => setOutcome({}), SHOWN_FOR_MS) : undefined;
    return () => clearTimeout(timer);
  }, [outcome]);

  async function share() {
    const url = new URL(await standingAlone(fragment()), location.href).href;
    try {
      if (navigator.share) return await navigator.share({ title: "chessrate", url });
      await navigator.clipboard.writeText(url);
      setOutcome({ isCopied: true });
    } catch (error) {
      if (!(error instanceof DOMException && error.name === "AbortError")) setOutcome({ url });
    }
  }
  /** @param {{ target: HTMLInputElement }} event */
  const select = ({ target }) => target.select();
  return html`<button type="button" onClick=${share}>Share</button>
    <div class="toast" role="status">
      ${outcome.isCopied && "The link is copied."}
      ${outcome.url && html`<label>Copy this link<input readonly value=${outcome.url} onFocus=${select} onBlur=${() => setOutcome({})} /></label>`}
    </div>`;
}
