// One player's event.
import { count, listName, SYSTEMS, signed } from "../format.js";
import {
  Change,
  Games,
  Headline,
  newRating,
  OtherNotes,
  Panel,
  Pending,
  Region,
  ResultFacts,
  Warnings,
  Working,
} from "../parts/answer.js";
import { Chart } from "../parts/chart.js";
import { ListPanel, RatingField } from "../parts/fide-list.js";
import {
  Field,
  Fields,
  Form,
  MoreFields,
  OtherFault,
  rareOf,
  requestFor,
  specNamed,
  specsOf,
  usualOf,
} from "../parts/fields.js";
import { useFirstAnswer } from "../parts/first-answer.js";
import { rowsOf, useGameList, useGamesAnswer, withGamesAsText } from "../parts/game-list.js";
import { GameRows } from "../parts/game-rows.js";
import { Finishes, Target } from "../parts/outlook.js";
import { ownSystem, SystemChoice } from "../parts/system-choice.js";
import { quickEvent } from "../quick-answer.js";
import settings from "../settings.js";
import { html, useLayoutEffect, useRef, useState } from "../ui.js";
import { SaveEvent } from "./record/save-event.js";

/** @param {Entries} fields */
const systemOf = (fields) => (Object.hasOwn(SYSTEMS, fields.system) ? fields.system : "fide");

/**
 * Each system's settings are put aside while another is chosen.
 * @param {Entries} fields
 * @param {string} next
 */
function switchedTo(fields, next) {
  /** @type {string[]} */
  const names = settings.systems[systemOf(fields)].fields.map((/** @type {Json} */ each) => each.name);
  const own = Object.fromEntries(names.filter((name) => fields[name]).map((name) => [name, fields[name]]));
  const setAside = { ...fields.setAside, [systemOf(fields)]: own };
  return {
    ...Object.fromEntries(Object.keys(own).map((name) => [name, ""])),
    ...setAside[next],
    setAside,
    system: next,
  };
}

/** @param {{ result?: Json }} props It can be taller than the field beside it, and so run off a phone's screen. */
function TargetAnswer({ result }) {
  const place = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    if (document.activeElement?.matches("[name=target]")) place.current?.scrollIntoView({ block: "nearest" });
  }, [result]);
  return html`<div class="target" aria-live="polite" ref=${place}>${result && html`<${Target} result=${result} />`}</div>`;
}

/** @param {DeskProps} props */
function Event({ fields, change, desk, open }) {
  const system = systemOf(fields);
  const isFide = settings.systems[system].usesFideIds;
  const declared = specsOf(settings.systems[system].fields);
  const usual = usualOf(declared).filter((/** @type {Json} */ { name }) => name !== "target");
  const rare = rareOf(declared);
  const specs = [{ name: "rating" }, { name: "target" }, ...usual, ...rare];
  const list = useGameList({ fields, change }, false);
  const [listChanges, setListChanges] = useState(0);
  const entries = { system, rating: "unrated", ...requestFor(fields, specs) };
  const asking = useGamesAnswer("page/event", list, entries, listChanges);
  const answering = useFirstAnswer(asking, quickEvent, { ...entries, rows: list.entered });
  const form = { fields: { ...fields, system }, change, error: answering.error };
  const result = answering.answer?.result;
  const asksNames = result?.messages.some((/** @type {Json} */ { field }) => field === "games");
  const echo =
    result && !answering.isStale && html`${newRating(result)} <${Change} value=${result.change} system=${system} />`;

  return html`<div class="view event">
    <${Region} kind="verdict" answering=${answering}>
      ${
        result
          ? html`<${Warnings} result=${result} /><${Headline} label="New ${listName(result)} rating" result=${result} /><${ResultFacts} result=${result} />`
          : html`<p class="empty">${answering.hasGames ? "Your new rating will be here." : "Enter your rating, and add a game."}</p>`
      }
    <//>
    <${Form}>
      <${SystemChoice} form=${form} onChoose=${(/** @type {string} */ next) => change(switchedTo(fields, next))} />
      <${RatingField} isFide=${isFide} form=${form} name="rating" label="Your rating" inputmode="decimal" placeholder="unrated" />
      <${Fields} form=${form} specs=${usual} />
      <${GameRows} ...${{ list, form, isFide, echo, asksNames }} />
      <${Field} form=${form} ...${specNamed(declared, "target")} />
      <${TargetAnswer} result=${result} />
      ${result && html`<${SaveEvent} ...${{ change, desk, open }} fields=${form.fields} rows=${answering.isStale ? null : list.all} />`}
      <${MoreFields} key=${system} form=${form} specs=${rare} />
      ${isFide && html`<${ListPanel} onChange=${() => setListChanges(listChanges + 1)} />`}
      <${OtherFault} error=${form.error} shown=${["games", ...specs.map(({ name }) => name)]} />
    <//>
    <${Region} kind="detail" answering=${answering}>${result && html`<${Detail} ...${answering.answer} />`}<//>
  </div>`;
}

/** @param {{ result: Json, running: (number | null)[] }} props */
function Detail({ result, running }) {
  const line = [0, ...running].map((change, games) => [games, change]);
  const label = `The change after each game, ending at ${signed(result.change, result.system)}`;
  /** @param {number} value */
  const yText = (value) => signed(value, undefined).replace(/\.0$/, "");
  return html`
    ${
      result.games.length > 0 &&
      html`<${Panel} title="Game by game">
        ${running.length > 1 && !running.includes(null) && html`<${Chart} label=${label} lines=${[line]} yText=${yText} hasDots height=${170} />`}
        <${Games} result=${result} />
      <//>`
    }
    ${
      result.pending.length > 0 &&
      html`<${Panel} title="Still to play">
        <${Pending} result=${result} />
        <${Finishes} result=${result} />
      <//>`
    }
    <${Panel} title="How this was worked out">
      <${OtherNotes} result=${result} />
      <${Working} steps=${result.steps} />
    <//>
  `;
}

/** @type {ViewSpec} */
export const eventView = {
  title: "My event",
  View: Event,
  fields: { system: "fide" },
  ownFields: ownSystem,
  isLinked: true,
  linked: withGamesAsText,
  describe: (fields) =>
    `${SYSTEMS[systemOf(fields)]} ${fields.rating || "unrated"}, ${count(rowsOf(fields).length, "game")}`,
};
