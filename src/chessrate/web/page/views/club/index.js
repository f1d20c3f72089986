// The Club view: a kept club, or a file that is only rated.
import { count } from "../../format.js";
import { Panel, Region } from "../../parts/answer.js";
import { Choice, Form } from "../../parts/fields.js";
import { filesOf } from "../../parts/files.js";
import { html, useMemo, useState } from "../../ui.js";
import { useAnswer } from "../../use-answer.js";
import { RatedFile, Ratings } from "../club.js";
import { AddGame } from "./add-game.js";
import { Events } from "./events.js";
import { Games } from "./games.js";
import { Drop, startImport, useImport } from "./importing.js";
import { Members, NewMember } from "./members.js";
import { Publish } from "./publish.js";
import { Clubs, Settings } from "./settings.js";
import {
  asTyped,
  changeClub,
  clubOf,
  gamesOf,
  isEmpty,
  membersOf,
  optionsOf,
  PUBLISHING,
  settingsOf,
  VERSION,
} from "./stored.js";
import { Summary } from "./summary.js";

const PARTS = { list: "List", games: "Games", members: "Members", publish: "Publish" };

/** @param {DeskProps} props */
function ClubView(props) {
  const fields = useMemo(() => asTyped(props.fields), [props.fields]);
  if (fields.version > VERSION) {
    return html`<div class="view single club">
      <p class="banner" role="alert">This club comes from a newer version of the page. Reload to use it.</p>
      <${Form}><${Clubs} ...${props} /><//>
    </div>`;
  }
  const isFile = fields.files || fields.pasted !== undefined;
  return html`<${isFile ? FileView : StoredClub} ...${props} fields=${fields} />`;
}

/** @param {DeskProps} props */
function FileView(props) {
  const { fields, desk, open } = props;
  const files = filesOf(fields);
  function keepAsClub() {
    const { files: _files, pasted: _pasted, initial, ...options } = fields;
    const club = desk.start("club", settingsOf(fields));
    startImport(club, { files, initial: initial && [initial], reading: options });
    open(club);
  }
  return html`<${RatedFile} ...${props}>
    <${Clubs} ...${props} />
    <div class="wide buttons not-kept">
      <p>${fields.cannot_keep} This file is rated as it stands, and is not kept as a club: its games cannot be added to or corrected here.</p>
      ${files && !fields.cannot_keep && html`<button type="button" onClick=${keepAsClub}>Keep as a club</button>`}
    </div>
  <//>`;
}

/** @param {DeskProps} props */
function StoredClub(props) {
  const { fields, work } = props;
  const { id } = work.saved;
  const [part, setPart] = useState("list");
  const [chosen, setChosen] = useState(/** @type {string | null} */ (null));
  const club = useMemo(() => clubOf(fields), [fields]);
  const games = useMemo(() => gamesOf(fields), [fields]);
  const members = useMemo(() => membersOf(fields), [fields]);
  const request = useMemo(() => ({ club, ...optionsOf(fields) }), [fields]);
  const hasFigures = games.length > 0 || members.some(([, { start }]) => start);
  const asked = useMemo(() => (hasFigures ? { ...request, player: chosen } : null), [request, chosen]);
  const answering = useAnswer("page/club", asked);
  const { answer, error } = answering;
  /** @param {Entries} changes Any of them may take the chosen member off the list. */
  function change(changes) {
    setChosen(null);
    changeClub(work, changes);
  }
  const form = { fields, change, error };
  const importing = useImport(props, club);
  const isNew = isEmpty(fields);
  const listing = useAnswer(
    "page/club-contents",
    useMemo(() => (isNew ? null : { club }), [club]),
  );
  const contents = listing.answer;
  const waiting = html`<p class="empty" role="status">${listing.error?.message ?? "Reading the club…"}</p>`;

  const parts = {
    list: () =>
      answer
        ? html`<${Ratings} ...${answer} ...${{ request, chosen }} name=${work.name} choose=${setChosen} />`
        : !error &&
          html`<${Panel} title="The list"><p class="hint" role="status">${hasFigures ? "Rating the games…" : "It will be here after the first game."}</p><//>`,
    games: () => (contents ? html`<${Games} ...${{ form, contents, members }} />` : waiting),
    members: () =>
      contents ? html`<${Members} ...${{ form, contents, members, club }} importFiles=${importing.take} />` : waiting,
    publish: () => html`<${Publish} ...${{ form, request }} name=${work.name} result=${!error && answer?.result} />`,
  };
  const later = games.filter(([, { date }]) => fields.until && date > fields.until).length;
  const isFaultOnShow = part === "publish" && PUBLISHING.some(({ name }) => name === error?.field);
  const isPublishingAtFault = PUBLISHING.find(({ name }) => name === error?.field);

  return html`<div class="view club roster-view ${isNew ? "single" : ""}">
    <${Form}>
      <${Clubs} ...${props} />
      ${!isNew && html`<${AddGame} ...${{ form, games, members, contents, id }} result=${!answering.isStale && answer?.result} />`}
      ${!isNew && html`<${NewMember} key="member" ...${{ form, club, id }} title="Add a member" isOpen=${members.length < 2} />`}
      <${Drop} key="drop" importing=${importing} isNew=${isNew} id=${id} />
      <${Events} accept=${importing.accept} />
      ${isNew && html`<${NewMember} key="member" ...${{ form, club, id }} title="Or start by adding the members" />`}
    <//>
    <${Region} kind="detail" answering=${answering}>
      <${Summary} ...${{ importing, members, isNew }} />
      ${
        !isNew &&
        html`<div class="parts">
            <${Choice} form=${{ fields: { part } }} name="part" label="Show" options=${PARTS} onChoose=${setPart} />
          </div>
          ${error && !isFaultOnShow && html`<p class="banner" role="alert">${isPublishingAtFault && `Under Publish, see “${isPublishingAtFault.label}”. `}${error.message}</p>`}
          ${
            later > 0 &&
            html`<p class="banner">
              <span>This list is as of ${fields.until}, and leaves out ${count(later, "later game")}.</span>
              <button type="button" onClick=${() => change({ until: "" })}>Use all games</button>
            </p>`
          }
          ${parts[/** @type {keyof typeof parts} */ (part)]()}`
      }
    <//>
    ${!isNew && html`<${Settings} form=${form} work=${work} />`}
  </div>`;
}

/** @type {ViewSpec} */
export const clubView = {
  title: "Club ratings",
  View: ClubView,
  needsBackup: true,
  fields: {},
  describe: (fields) =>
    fields.version
      ? `${count(membersOf(fields).length, "member")}, ${count(gamesOf(fields).length, "game")}`
      : (filesOf(fields)?.[0].name ?? ""),
};
