import { readLink, writeLink } from "./link.js";
import { keepOffline, watchOffline } from "./offline.js";
import settings from "./settings.js";
import { watchStatus } from "./transport/index.js";
import { html, render, useEffect, useLayoutEffect, useState } from "./ui.js";
import { clubView } from "./views/club.js";
import { eventView } from "./views/event.js";
import { gameView } from "./views/game.js";
import { normView } from "./views/norm.js";
import { tournamentView } from "./views/tournament.js";

// Each has a title, a component, its first fields, and `isLinked` if the address holds them.
const VIEWS = { game: gameView, event: eventView, norm: normView, tournament: tournamentView, club: clubView };

function follow(fragment, fieldsByView) {
  const { view, fields = {}, isUnknown } = readLink(fragment);
  if (!Object.hasOwn(VIEWS, view)) return { view: "game", fieldsByView, isUnknown };
  const isFilled = VIEWS[view].isLinked && Object.keys(fields).length > 0;
  return { view, fieldsByView: isFilled ? { ...fieldsByView, [view]: fields } : fieldsByView };
}

function App() {
  const [{ view, fieldsByView, isUnknown }, setPlace] = useState(() => follow(location.hash, {}));
  const fieldsOf = (name) => fieldsByView[name] ?? VIEWS[name].fields;
  const linkTo = (name) => writeLink(name, VIEWS[name].isLinked ? fieldsOf(name) : {});

  useLayoutEffect(() => {
    addEventListener("hashchange", () => setPlace((place) => follow(location.hash, place.fieldsByView)));
  }, []);
  useLayoutEffect(() => {
    if (view in fieldsByView) history.replaceState(null, "", linkTo(view));
  }, [view, fieldsByView]);

  const change = (changes) =>
    setPlace((place) => {
      const fields = { ...(place.fieldsByView[view] ?? VIEWS[view].fields), ...changes };
      return { ...place, isUnknown: false, fieldsByView: { ...place.fieldsByView, [view]: fields } };
    });
  const { View, title } = VIEWS[view];
  return html`
    <header class="masthead">
      <h1><img src=${new URL("icon.svg", import.meta.url).href} alt="" width="28" height="28" />chessrate</h1>
      <nav aria-label="Views">
        ${Object.entries(VIEWS).map(
          ([name, each]) => html`<a href=${linkTo(name)} aria-current=${name === view ? "page" : null}>${each.title}</a>`,
        )}
      </nav>
    </header>
    <main aria-label=${title}>
      ${isUnknown && html`<p class="banner" role="alert">This link comes from a newer version of the page.</p>`}
      <${Runtime} />
      <${View} key=${view} fields=${fieldsOf(view)} change=${change} />
    </main>
    <footer>
      chessrate ${settings.version}. Everything is worked out on this device, and nothing is uploaded.
      Only a federation's own list is official.
    </footer>
  `;
}

function Runtime() {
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

const root = document.getElementById("app");
root.replaceChildren();
render(html`<${App} />`, root);
