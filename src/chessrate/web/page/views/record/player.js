// Whose record is on show, and where it starts from.
import { SYSTEMS } from "../../format.js";
import { ListPanel } from "../../parts/fide-list.js";
import { Field, Fields, specsOf } from "../../parts/fields.js";
import { SystemChoice } from "../../parts/system-choice.js";
import settings from "../../settings.js";
import { listRecords, watchRecords } from "../../store/records.js";
import { undoable } from "../../store/undo.js";
import { html, useEffect, useState } from "../../ui.js";
import { choicesOf, gamesOf, otherLists, othersOf, VERSION } from "./fields.js";

/** @typedef {import("../../store/records.js").Summary} Summary */

/** @type {Json[]} */
const DECLARED = specsOf(settings.fields.career);

/** @returns {Record<string, string>} The name of each player's record, by its id. */
export function usePlayers() {
  const [records, setRecords] = useState(/** @type {Summary[]} */ ([]));
  useEffect(() => {
    const refresh = () => listRecords().then(setRecords, () => {});
    refresh();
    return watchRecords(refresh);
  }, []);
  const own = records.filter(({ view }) => view === "record").sort((a, b) => a.name.localeCompare(b.name));
  /** @param {Summary} record */
  const hasNamesake = (record) => own.some((other) => other !== record && other.name === record.name);
  return Object.fromEntries(
    own.map((each) => [each.id, hasNamesake(each) ? `${each.name} (${each.label})` : each.name]),
  );
}

/** @param {DeskProps} props */
export function Players({ work, desk, open }) {
  const players = usePlayers();
  const { id } = work.saved;
  if (Object.keys(players).length === 0) return null;
  /** @param {Entries} changes */
  async function change({ record }) {
    const chosen = record ? await desk.exactly(record) : desk.start("record");
    if (chosen) open(chosen);
  }
  const options = { ...players, [id]: players[id] ?? work.name, "": "Add a player…" };
  return html`<${Field} form=${{ fields: { record: id }, change }} name="record" label="Record of" options=${options} isWide />`;
}

/** @param {{ form: FormState, withEvents: (spec: Json) => Json }} props */
function FurtherSystems({ form, withEvents }) {
  const further = othersOf(form.fields);
  const free = Object.entries(SYSTEMS).filter(
    ([each]) => settings.systems[each].lists.length > 0 && each !== form.fields.system && !further.includes(each),
  );
  /** @param {Entries} changes */
  const add = ({ also }) => also && form.change({ [`also ${also}`]: "yes", version: VERSION });
  /** @param {string} each */
  const remove = (each) =>
    undoable(`Stopped following ${SYSTEMS[each]}. Its games are kept.`, () => form.change({ [`also ${each}`]: null }));
  return html`${further.map(
    (each) => html`<div class="further wide" key=${each}>
      <${Field} form=${form} ...${withEvents({ name: `rating_${each}`, placeholder: "unrated" })} label="First ${SYSTEMS[each]} rating" />
      <button type="button" aria-label="Remove ${SYSTEMS[each]}" onClick=${() => remove(each)}>Remove</button>
    </div>`,
  )}
    ${free.length > 0 && html`<${Field} key=${further.length} form=${{ fields: {}, change: add }} name="also" label="Another rating of yours" options=${{ "": "Add…", ...Object.fromEntries(free) }} isWide />`}`;
}

/** @type {(fields: Entries, system: string) => Json[]} A birth is asked for once. */
function furtherSpecs(fields, system) {
  const own = DECLARED.filter(({ name }) => name !== "born" && settings.systems[system].careerOptions.includes(name));
  return [
    ...otherLists(fields, system).map((list) => ({
      name: `rating_${system}:${list}`,
      label: `First ${SYSTEMS[system]} ${list} rating`,
    })),
    ...own.map((spec) => ({ ...spec, name: `${spec.name}_${system}`, label: `${SYSTEMS[system]}: ${spec.label}` })),
  ];
}

/** @param {{ form: FormState, work: DeskProps["work"], isBegun: boolean, fromEvents?: Entries, onListChange: () => void }} props */
export function Settings({ form, work, isBegun, fromEvents = {}, onListChange }) {
  const { system, kind } = form.fields;
  const { lists, careerOptions } = settings.systems[system];
  const [startsOpen] = useState(!isBegun);
  const [name, setName] = useState(/** @type {string | null} */ (null));
  const further = othersOf(form.fields);
  const asksBirth = further.some((each) => settings.systems[each].careerOptions.includes("born"));
  const specs = DECLARED.filter((spec) =>
    [...careerOptions, asksBirth && "born", "player", "alias", "date"].includes(spec.name),
  ).map((spec) => (spec.name === "k" ? { ...spec, placeholder: "By the rules" } : spec));
  const others = otherLists({ ...form.fields, ...fromEvents }).map((list) => ({
    name: `rating_${list}`,
    label: `First ${list} rating`,
    inputmode: "decimal",
  }));
  /** @type {(spec: Json) => Json} */
  const withEvents = (spec) =>
    fromEvents[spec.name] ? { ...spec, placeholder: fromEvents[spec.name], hint: "From a saved event." } : spec;
  const naming = {
    fields: { name: name ?? work.name },
    /** @param {Entries} changes A record always has a name. */
    change(changes) {
      setName(changes.name);
      if (changes.name.trim()) work.rename(changes.name.trim());
    },
  };
  const isAtFault = ["rating", "kind", ...specs.map((spec) => spec.name)].includes(form.error?.field ?? "");
  /** @param {HTMLDetailsElement | null} details */
  const reveal = (details) => {
    if (details && isAtFault) details.open = true;
  };
  /** @param {string} next */
  const choose = (next) => form.change({ system: next, kind: settings.systems[next].lists.includes(kind) ? kind : "" });
  // Beside another system's ratings, a change of the main one would mislabel its own.
  const cells = Object.keys(SYSTEMS).map((each) => `opponent_${each}`);
  const isOnlySystem = further.length === 0 && !gamesOf(form.fields).some(([, row]) => cells.some((cell) => row[cell]));
  return html`<details class="more wide" open=${startsOpen} ref=${reveal}>
    <summary>${[system, ...further].map((each) => SYSTEMS[each]).join(", ")}: name and first rating</summary>
    <div class="fields">
      ${isOnlySystem && html`<${SystemChoice} form=${form} onChoose=${choose} />`}
      <${Field} form=${naming} name="name" label="Name" autocapitalize="words" onBlur=${() => setName(null)} isWide />
      <${Field} form=${form} ...${withEvents({ name: "rating", placeholder: "unrated" })} label="Rating at the first game" inputmode="decimal" isWide />
      <${FurtherSystems} form=${form} withEvents=${withEvents} />
      <details class="more wide" ref=${reveal}>
        <summary>More options</summary>
        <div class="fields">
          ${lists.length > 0 && html`<${Field} form=${{ ...form, fields: { kind: kind || fromEvents.kind || lists[0] } }} name="kind" label="Main list" options=${choicesOf(lists)} isWide />`}
          <${Fields} form=${form} specs=${[...others, ...specs].map(withEvents)} />
          ${further.map((each) => html`<${Fields} key=${each} form=${form} specs=${furtherSpecs({ ...form.fields, ...fromEvents }, each).map(withEvents)} />`)}
        </div>
      </details>
      ${[system, ...further].some((each) => settings.systems[each].usesFideIds) && html`<${ListPanel} onChange=${onListChange} />`}
    </div>
  </details>`;
}
