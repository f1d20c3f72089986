// The club's members: to add, rename, merge, give a starting rating, and hide.
import { count, figure } from "../../format.js";
import { Panel } from "../../parts/answer.js";
import { Field, OtherFault } from "../../parts/fields.js";
import { FileButton } from "../../parts/files.js";
import { nameSearch } from "../../parts/name-search.js";
import { Reviewed, useReview } from "../../parts/review.js";
import { isSame } from "../../store/merge.js";
import { undoable } from "../../store/undo.js";
import { call } from "../../transport/index.js";
import { html, useRef, useState } from "../../ui.js";
import { storedAs } from "../record/fields.js";
import { useTyped } from "../record/use-typed.js";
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

/** @param {{ form: FormState, club: Entries, id: string, title: string, isOpen?: boolean }} props */
export function NewMember({ form: record, club, id, title, isOpen }) {
  const [typed, setFields, read] = useTyped(`member ${id}`);
  const fields = typed ?? {};
  const [{ error, done, isBusy }, setOutcome] = useState(/** @type {Json} */ ({}));
  const box = useRef(/** @type {HTMLDetailsElement | null} */ (null));
  const form = { fields, change: (/** @type {Entries} */ more) => setFields({ ...fields, ...more }), error };
  async function add() {
    if (isBusy) return;
    const key = newKey("member");
    setOutcome({ isBusy: true });
    try {
      const member = await checked(club, key, fields);
      undoable("Added a member.", () => record.change({ [key]: member }));
      // The next name may have been begun during the wait.
      if (isSame(read(), typed)) setFields(null);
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
    if (details && (isOpen || typed)) details.open = true;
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
    undoable("Removed all starting ratings.", () => form.change({ ...Object.fromEntries(cleared), [LAST_DAY]: null }));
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
  const [edits, setEdits] = useTyped(listed.id);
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
    <button type="button" aria-label="Edit ${member.name}" aria-expanded=${Boolean(edits)} onClick=${() => setEdits(edits ? null : {})}>Edit</button>
    ${edits && html`<${Editor} ...${props} ...${{ merged, edits, setEdits }} />`}
  </li>`;
}

/** @param {Parameters<typeof Member>[0] & { merged: [string, Json][], edits: Entries, setEdits: (edits: Entries | null) => void }} props */
function Editor({ listed: { id, can_be_deleted: canBeDeleted }, form, club, members, merged, edits, setEdits }) {
  const member = club[id];
  const reviewing = useReview();
  const { error } = reviewing;
  const close = () => setEdits(null);
  const { name, start, aliases = [], hidden } = member;
  /** @type {Entries} */
  const fields = { name, rating: start?.rating, aliases: aliases.join("\n"), hidden, ...edits };
  /** @param {Entries} more */
  function change(more) {
    reviewing.dismiss();
    setEdits({ ...edits, ...more });
  }
  const editing = { fields, change, error };
  const latest = useRef(club);
  latest.current = club;
  /** @type {(text: string, changes: Entries) => void} */
  const act = (text, changes) => undoable(text, () => form.change(changes));
  const save = () =>
    reviewing.start(async (answers) => {
      const { hidden: _hidden, ...saved } = await checked(latest.current, id, fields);
      const own = { [id]: { ...saved, ...(fields.hidden && { hidden: true }) } };
      const merging = { club: { ...latest.current, ...own }, key: id, into: fields.into, answers };
      const review = /** @type {import("../../parts/review.js").Review} */ (
        fields.into ? await call("page/club-merge", merging) : { outcome: `Changed ${saved.name}.` }
      );
      function apply() {
        act(review.outcome, { ...own, ...review.changes });
        close();
      }
      return { review, apply };
    });
  const others = { "": "Nobody", ...namesOf(members.filter(([key]) => key !== id)) };
  return html`<div class="fields wide">
    <${Field} form=${editing} name="name" label="Name" autocapitalize="words" />
    <${Field} form=${editing} name="rating" label="Starting rating" inputmode="decimal" placeholder="optional" />
    <${Field} form=${editing} name="aliases" label="Aliases" lines="2" hint="Other spellings in your files, one on each line." />
    <${Field} form=${editing} name="hidden" label="Hide from the list" isCheck hint="Their games still count." />
    <${Field} form=${editing} name="into" label="The same person as" options=${others} isWide
      hint=${fields.into && `Save puts all the games under ${form.fields[fields.into]?.name}, whose starting rating comes first. They can be separated again.`} />
    <${OtherFault} error=${error} shown=${["name", "rating", "aliases", "into"]} />
    ${reviewing.pending && html`<${Reviewed} reviewing=${reviewing} title="Before they are merged" />`}
    <div class="buttons wide">
      <button type="button" onClick=${save}>Save</button>
      <button type="button" onClick=${close}>Cancel</button>
      ${canBeDeleted && html`<button type="button" class="danger" onClick=${() => act(`Deleted ${name}.`, { [id]: null })}>Delete</button>`}
      ${merged.map(([key, { into: _into, ...rest }]) => html`<button type="button" onClick=${() => act(`Separated ${rest.name}.`, { [key]: rest })}>Separate ${rest.name}</button>`)}
    </div>
  </div>`;
}
