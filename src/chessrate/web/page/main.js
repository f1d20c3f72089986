import { ignoreSecondTaps } from "./double-tap.js";
import { writeLink } from "./link.js";
import { followAddress, linkTo, SAVED, writeAddress } from "./navigation.js";
import { BackupNotice } from "./parts/backup-notice.js";
import { NewDraft } from "./parts/new-draft.js";
import { OfflineState, Runtime } from "./parts/runtime.js";
import { Share } from "./parts/share.js";
import { UndoBar } from "./parts/undo-bar.js";
import { ViewLinks } from "./parts/view-links.js";
import settings from "./settings.js";
import { RecordStore } from "./store/record-store.js";
import { html, render, useErrorBoundary, useLayoutEffect, useState } from "./ui.js";
import { clubView } from "./views/club/index.js";
import { eventView } from "./views/event.js";
import { gameView } from "./views/game.js";
import { normView } from "./views/norm.js";
import { recordView } from "./views/record.js";
import { runView } from "./views/run.js";
import { Saved } from "./views/saved.js";
import { tournamentView } from "./views/tournament.js";

/** @typedef {import("./store/open-record.js").OpenRecord} OpenRecord */
/** @typedef {import("./navigation.js").Place} Place */

/** @type {Record<string, ViewSpec>} */
const VIEWS = {
  game: gameView,
  event: eventView,
  record: recordView,
  norm: normView,
  tournament: tournamentView,
  run: runView,
  club: clubView,
};
const SOURCES = {
  link: "These entries came in a link, and may be someone else's.",
  example: "This is a made-up example.",
};
const desk = new RecordStore(VIEWS);
const root = /** @type {HTMLElement} */ (document.getElementById("app"));
let [visits, shown] = [0, 0];

/** @param {Place} place */
function show(place) {
  shown = visits;
  if (place.work) desk.show(place.work);
  render(html`<${App} ...${place} />`, root);
}

async function follow() {
  const visit = ++visits;
  const place = await followAddress(VIEWS, desk);
  if (visit !== visits) return;
  root.querySelector(".starting")?.remove();
  show(place);
}

/** @param {OpenRecord} work */
function open(work) {
  const { view } = work.saved;
  writeAddress(VIEWS[view], work, "pushState");
  show({ view, work });
}

/** @param {Place} place */
function App({ view, work, isUnknown }) {
  /** @param {string} name @param {string} title */
  const link = (name, title) =>
    html`<a href=${writeLink(name, {})} aria-current=${name === view ? "page" : null}>${title}</a>`;
  return html`
    <header class="masthead">
      <h1><img src=${new URL("icon.svg", import.meta.url).href} alt="" width="28" height="28" />chessrate</h1>
      <div class="actions">
        ${work && html`<button type="button" onClick=${() => open(desk.start(view))}>New</button>`}
        ${work && VIEWS[view].isLinked && html`<${Share} key=${view} fragment=${() => linkTo(VIEWS[view], work)} />`}
        ${link(SAVED, "Saved")}
      </div>
      <${ViewLinks} views=${VIEWS} current=${view} />
    </header>
    <main aria-label=${work ? VIEWS[view].title : "Saved"}>
      ${isUnknown && html`<p class="banner" role="alert">This link comes from a newer version of the page.</p>`}
      <${Runtime} />
      ${work ? html`<${OpenWork} key=${work} work=${work} isUnknown=${isUnknown} />` : html`<${Saved} ...${{ desk, open, views: VIEWS }} />`}
      <${UndoBar} key=${work?.saved.id} store=${desk} id=${work?.saved.id} undoLabel=${VIEWS[view]?.undoLabel} />
    </main>
    <footer>
      chessrate ${settings.version}. Everything is worked out and kept on this device, and nothing is uploaded.
      Only a federation's own list is official. <${OfflineState} />
    </footer>
  `;
}

/** @param {{ work: OpenRecord, isUnknown?: boolean }} props */
function OpenWork({ work, isUnknown }) {
  const spec = VIEWS[work.saved.view];
  const [, setChanges] = useState(0);
  const [crash] = useErrorBoundary((error) => reportError(error));
  useLayoutEffect(() => {
    const onChange = () => {
      setChanges((count) => count + 1);
      // A save can end after the address has moved on, and before the next view is shown.
      if (shown === visits) writeAddress(spec, work);
    };
    if (!isUnknown) writeAddress(spec, work);
    work.addEventListener("change", onChange);
    return () => work.removeEventListener("change", onChange);
  }, [work, visits]);

  if (crash)
    return html`<p class="banner fault" role="alert">These entries cannot be shown. They are still in Saved, and New starts afresh.</p>`;
  const { fields, name, problem, source, deleted } = work;
  const { view, id, revision } = work.saved;
  /** @type {(entries: Entries, from?: "example") => void} */
  function startDraft(entries, from) {
    const draft = desk.start(view, undefined, from);
    draft.change(entries);
    open(draft);
  }
  return html`
    ${problem && html`<p class="banner" role="alert">${problem}</p>`}
    ${
      deleted &&
      html`<p class="banner">
        <span>This was deleted.</span>
        <button type="button" onClick=${() => desk.bringBack(id)}>Bring back</button>
      </p>`
    }
    ${
      source &&
      html`<p class="banner source">
        <span>${SOURCES[source]}</span>
        <button type="button" onClick=${() => desk.latestOwn(view).then(open)}>Go to my own</button>
        <button type="button" onClick=${() => work.replace({ source: undefined })}>Keep as mine</button>
      </p>`
    }
    ${name && html`<p class="record-name">${name}</p>`}
    <${NewDraft.Provider} value=${startDraft}>
      <${spec.View} ...${{ work, desk, open }} fields=${fields} change=${(/** @type {Entries} */ changes) => void work.change(changes)} />
    <//>
    ${spec.needsBackup && revision > 0 && !source && html`<${BackupNotice} store=${desk} />`}
  `;
}

ignoreSecondTaps();
addEventListener("popstate", follow);
addEventListener("beforeunload", (event) => {
  if ([...desk.open].some((work) => work.hasUnsaved && !VIEWS[work.saved.view].isLinked)) event.preventDefault();
});
follow();
