// The state of the calculator: loading, long work, failure, and the offer of a new version.
import { count } from "../format.js";
import { keepOffline, watchOffline } from "../offline.js";
import settings from "../settings.js";
import { useIsUnconfirmed } from "../store/answers.js";
import { cancel, watchStatus } from "../transport/index.js";
import { html, useEffect, useLayoutEffect, useState } from "../ui.js";
import { useRetry } from "../use-answer.js";

/** @typedef {import("../transport/index.js").Status} Status */

function useOffline() {
  const [offline, setOffline] = useState("");
  useLayoutEffect(() => {
    if (settings.runtime) watchOffline(setOffline);
  }, []);
  return offline;
}

export function OfflineState() {
  const offline = useOffline();
  if (!settings.runtime) return null;
  return html`<b aria-live="polite">${offline ? "Ready for use offline." : "Not yet ready for use offline."}</b>`;
}

export function Runtime() {
  const [status, setStatus] = useState(/** @type {Status | null} */ (null));
  const offline = useOffline();
  const state = status?.state;
  useLayoutEffect(() => watchStatus(setStatus), []);
  useEffect(() => {
    document.documentElement.dataset.runtime = state;
  }, [state]);
  useEffect(() => {
    document.documentElement.dataset.offline = offline;
  }, [offline]);
  useEffect(() => {
    if (settings.runtime) keepOfflineWhenIdle();
  }, []);

  const reload = html`<button type="button" onClick=${() => location.reload()}>Reload</button>`;
  let banner = null;
  if (state === "failed") banner = html`<p class="banner fault" role="alert">${status?.message} ${reload}</p>`;
  if (offline === "updated") banner = html`<p class="banner" role="status">A new version is ready. ${reload}</p>`;
  return html`${banner}${status && html`<${Activity} status=${status} />`}`;
}

// Waiting lets the service worker copy files from the browser's cache, and leaves the line to the first answer.
function keepOfflineWhenIdle() {
  let timer = 0;
  const stopWatching = watchStatus(({ state }) => {
    clearTimeout(timer);
    if (state === "loading") return;
    timer = setTimeout(() => {
      stopWatching();
      keepOffline();
    }, 500);
  });
}

/** @param {Status} status */
function describe({ state, share, games, rows }) {
  if (state === "loading") return share === 1 ? "Starting the calculator" : "Fetching the calculator, once";
  if (games) return `${count(games, "game")} rated`;
  return rows ? `${count(rows, "player")} stored` : "Working";
}

/** @param {{ status: Status }} props */
function Activity({ status }) {
  const retry = useRetry();
  const isUnconfirmed = useIsUnconfirmed();
  const { state, share, isSlow } = status;
  if (state === "failed") return null;
  const isBusy = state === "loading" || isSlow || (isUnconfirmed && !retry);
  if (!isBusy && !retry) return null;
  const bar = share === undefined ? html`<progress key="unknown" />` : html`<progress key="known" value=${share} />`;
  return html`<div class="loading activity">
    ${isBusy ? html`<label>${isUnconfirmed ? "Your last answer, being checked" : describe(status)}${bar}</label>` : html`<span role="status">Not finished</span>`}
    ${isSlow && html`<button type="button" onClick=${cancel}>Cancel</button>`}
    ${retry && !isSlow && html`<button type="button" onClick=${retry}>Try again</button>`}
  </div>`;
}
