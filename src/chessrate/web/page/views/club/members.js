// The club's members: to add, rename, merge, give a starting rating, and hide.
import { count, figure } from "../../format.js";
import { Panel } from "../../parts/answer.js";
import { Field, OtherFault } from "../../parts/fields.js";
import { FileButton } from "../../parts/files.js";
import { nameSearch } from "../../parts/name-search.js";
import { call } from "../../transport/index.js";
import { html, useRef, useState } from "../../ui.js";
import { storedAs } from "../record/fields.js";
import { LAST_DAY, namesOf, newKey } from "./stored.js";

/** @typedef {import("./answers.js").Contents} Contents */

const AT_FIRST = 50;

/**
 * Python says whether a name and a rating will do.
 * @type {(club: Entries, key: string, typed: Entries) => Promise<Json>}
 */
async function checked(club, key, { name, rating, aliases }) {
  const members = Object.fromEntries(storedAs(club, "member"));
  return (await call("page/club-member", { club: members, key, name, rating, aliases })).member;
}

/** @param {{ form: FormState, club: Entries, title: string, isOpen?: boolean }} props */
export function NewMember({ form: record, club, title, isOpen }) {
  const [fields, setFields] = useState(/** @type {Entries} */ ({}));
  const [{ error, done, isBusy }, setOutcome] = useState(/** @type {Json} */ ({}));
  const box = useRef(/** @type {HTMLDetailsElement | null} */ (null));
  const form = { fields, change: (/** @type {Entries} */ more) => setFields({ ...fields, ...more }), error };
  async function add() {
    if (isBusy) return;
    const key = newKey("member");
    setOutcome({ isBusy: true });
    try {
      const member = await checked(club, key, fields);
      record.change({ [key]: member });
      // The next name may have been begun during the wait.
      setFields((now) => (now === fields ? {} : now));
      setOutcome({ done: `Added ${member.name}.` });
      box.current?.querySelector("input")?.focus();
    } catch (problem) {
      setOutcome({ error: problem });
    }
  }
  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => void (event.key === "Enter" && add());
  /** @param {HTMLDetailsElement | null} details */
  const reveal = (details) => {
    box.current = details;
    if (details && isOpen) details.open = true;
  };
  return html`<details class="more wide" ref=${reveal}>
    <summary>${title}</summary>
    <div class="fields" role="group" aria-label="New member">
      <${Field} ...${{ form, onKeyDown }} name="name" label="Name" autocapitalize="words" />
      <${Field} ...${{ form, onKeyDown }} name="rating" label="Starting rating" inputmode="decimal" placeholder="optional" />
      <div class="buttons wide"><button type="button" onClick=${add}>Add member</button><span role="status">${isBusy ? "Adding…" : done}</span></div>
      <${OtherFault} error=${error} shown=${["name", "rating"]} />
    </div>
  </details>`;
}

/** @param {{ form: FormState, club: Entries, contents: Contents, members: [string, Json][], importFiles: (files: File[], as: string) => void }} props */
export function Members({ form, club, contents, members, importFiles }) {
  const [{ search = "" }, setSearch] = useState(/** @type {Entries} */ ({}));
  const [most, setMost] = useState(AT_FIRST);
  // The contents are a moment behind a change.
  const present = contents.members
    .filter(({ id }) => club[id])
    .sort((a, b) => club[a.id].name.localeCompare(club[b.id].name));
  const fits = nameSearch(search);
  const found = present.filter(({ id }) => fits([club[id].name, ...(club[id].aliases ?? [])].join(" ")));
  const lastDay = form.fields[LAST_DAY]?.date;
  function removeList() {
    const started = storedAs(club, "member").filter(([, { start }]) => start);
    const cleared = started.map(([key, { start: _start, ...rest }]) => [key, rest]);
    form.change({ ...Object.fromEntries(cleared), [LAST_DAY]: null });
  }
  return html`<${Panel} title=${count(present.length, "member")}>
      <${Field} form=${{ fields: { search }, change: setSearch }} name="search" type="search" label="Find a member" />
      <ul class="logged" aria-label="Members">
        ${found.slice(0, most).map((listed) => html`<${Member} key=${listed.id} ...${{ listed, form, club, members }} />`)}
      </ul>
      ${found.length === 0 && html`<p class="hint">Nobody matches.</p>`}
      ${found.length > most && html`<button type="button" onClick=${() => setMost(most * 5)}>Show more members</button>`}
    <//>
    <${Panel} title="Starting list">
      <p class="hint">${lastDay ? `The starting ratings cover the games up to ${lastDay}, so those are not rated again.` : "A table of names and ratings, or a list that chessrate exported, gives many starting ratings at once."}</p>
      <div class="buttons"><${FileButton} label="Choose a list" take=${(/** @type {File[]} */ files) => importFiles(files, "initial")} /></div>
      ${
        lastDay &&
        html`<details><summary>Rate every game from the start</summary>
          <button type="button" class="danger" onClick=${removeList}>Remove all starting ratings</button>
        </details>`
      }
    <//>`;
}

/** @param {{ listed: Contents["members"][0], form: FormState, club: Entries, members: [string, Json][] }} props */
function Member(props) {
  const { listed, club } = props;
  const [isOpen, setOpen] = useState(false);
  const member = club[listed.id];
  const merged = listed.merged.filter((key) => club[key]).map((key) => [key, club[key]]);
  const others = [...(member.aliases ?? []), ...merged.map(([, { name }]) => name)];
  const about = [
    count(listed.games, "game"),
    member.start && `starts at ${figure(Number(member.start.rating), 0)}`,
    member.hidden && "hidden",
    others.length > 0 && `also ${others.join("; ")}`,
  ];
  return html`<li aria-label=${member.name}>
    <div><b>${member.name}</b><small>${about.filter(Boolean).join(" · ")}</small></div>
    <button type="button" aria-label="Edit ${member.name}" aria-expanded=${isOpen} onClick=${() => setOpen(!isOpen)}>Edit</button>
    ${isOpen && html`<${Editor} ...${props} merged=${merged} close=${() => setOpen(false)} />`}
  </li>`;
}

/** @param {Parameters<typeof Member>[0] & { merged: [string, Json][], close: () => void }} props */
function Editor({ listed: { id, can_be_deleted: canBeDeleted }, form, club, members, merged, close }) {
  const member = club[id];
  const [edits, setEdits] = useState(/** @type {Entries} */ ({}));
  const [error, setError] = useState(/** @type {unknown} */ (null));
  const { name, start, aliases = [], hidden } = member;
  /** @type {Entries} */
  const fields = { name, rating: start?.rating, aliases: aliases.join("\n"), hidden, ...edits };
  const editing = { fields, change: (/** @type {Entries} */ more) => setEdits({ ...edits, ...more }), error };
  async function save() {
    try {
      const { hidden: _hidden, ...saved } = await checked(club, id, fields);
      form.change({ [id]: { ...saved, ...(fields.hidden && { hidden: true }) } });
      close();
    } catch (problem) {
      setError(problem);
    }
  }
  const others = { "": "Nobody", ...namesOf(members.filter(([key]) => key !== id)) };
  return html`<div class="fields wide">
    <${Field} form=${editing} name="name" label="Name" autocapitalize="words" />
    <${Field} form=${editing} name="rating" label="Starting rating" inputmode="decimal" placeholder="optional" />
    <${Field} form=${editing} name="aliases" label="Aliases" lines="2" hint="Other spellings in your files, one on each line." />
    <${Field} form=${editing} name="hidden" label="Hide from the list" isCheck hint="Their games still count." />
    <${OtherFault} error=${error} shown=${["name", "rating", "aliases"]} />
    <div class="buttons wide">
      <button type="button" onClick=${save}>Save</button>
      <button type="button" onClick=${close}>Cancel</button>
      ${canBeDeleted && html`<button type="button" class="danger" onClick=${() => form.change({ [id]: null })}>Delete</button>`}
    </div>
    <${Field} form=${editing} name="into" label="The same person as" options=${others} isWide
      hint=${fields.into && `All the games go under ${form.fields[fields.into]?.name}, whose starting rating comes first. They can be separated again.`} />
    <div class="buttons wide">
      ${fields.into && html`<button type="button" onClick=${() => form.change({ [id]: { ...member, into: fields.into } })}>Merge</button>`}
      ${merged.map(([key, { into: _into, ...rest }]) => html`<button type="button" onClick=${() => form.change({ [key]: rest })}>Separate ${rest.name}</button>`)}
    </div>
  </div>`;
}
