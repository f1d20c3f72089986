import { keepOffline, watchOffline } from "../offline.js";
import settings from "../settings.js";
import { watchStatus } from "../transport/index.js";
import { html, useEffect, useLayoutEffect, useState } from "../ui.js";

export function Runtime() {
  const [status, setStatus] = useState({});
  const [offline, setOffline] = useState();
  useLayoutEffect(() => watchStatus(setStatus), []);
  useLayoutEffect(() => {
    if (settings.runtime) watchOffline(setOffline);
  }, []);
  useEffect(() => {
    document.documentElement.dataset.runtime = status.state;
    // Waiting lets the service worker copy the files from the browser's cache, not the network.
    if (settings.runtime && ["ready", "failed"].includes(status.state)) keepOffline();
  }, [status.state]);
  useEffect(() => {
    document.documentElement.dataset.offline = offline ?? "";
  }, [offline]);

  const reload = html`<button type="button" onClick=${() => location.reload()}>Reload</button>`;
  if (offline === "updated") return html`<p class="banner" role="status">A new version is ready. ${reload}</p>`;
  if (status.state === "failed") return html`<p class="banner fault" role="alert">${status.message} ${reload}</p>`;
  if (status.state !== "loading") return null;
  return html`<label class="loading">
    ${status.share < 1 ? "Fetching the calculator, once" : "Starting the calculator"}
    <progress value=${status.share} />
  </label>`;
}
