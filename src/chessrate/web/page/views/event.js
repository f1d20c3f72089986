// One player's event.
import { SYSTEMS, listName, rating, signed } from "../format.js";
import { Change, Games, Headline, OtherNotes, Panel, Pending, Region, ResultFacts, Warnings, Working } from "../parts/answer.js";
import { Chart } from "../parts/chart.js";
import { Choice, Field, Fields, Form, MoreFields, OtherFault, rareOf, requestFor, specNamed, specsOf, usualOf } from "../parts/fields.js";
import { ListPanel, RatingField } from "../parts/fide-list.js";
import { Outlook } from "../parts/outlook.js";
import settings from "../settings.js";
import { html, useMemo, useRef, useState } from "../ui.js";
import { useAnswer } from "../use-answer.js";

const LETTERS = { W: "Win", D: "Draw", L: "Loss", "": "To play" };

function Event({ fields, change }) {
  const system = Object.hasOwn(SYSTEMS, fields.system) ? fields.system : "fide";
  const isFide = settings.systems[system].usesFideIds;
  const declared = specsOf(settings.systems[system].fields);
  const [usual, rare] = [usualOf(declared).filter(({ name }) => name !== "target"), rareOf(declared)];
  const specs = [{ name: "rating" }, { name: "games" }, { name: "target" }, ...usual, ...rare];
  const request = useMemo(
    () => (fields.games?.trim() ? { system, rating: "unrated", ...requestFor(fields, specs) } : null),
    [fields],
  );
  const answering = useAnswer("page/event", request);
  const form = { fields: { ...fields, system }, change, error: answering.error };
  const result = answering.answer?.result;

  return html`<div class="view">
    <${Region} kind="verdict" answering=${answering}>
      ${result
        ? html`<${Warnings} result=${result} /><${Headline} label="New ${listName(result)} rating" result=${result} /><${ResultFacts} result=${result} />`
        : html`<p class="empty">${request ? "Your new rating will be here." : "Add a game to see your new rating."}</p>`}
    <//>
    <${Form}>
      <${Choice} form=${form} name="system" label="System" options=${SYSTEMS} onChoose=${(next) => change({ system: next, kind: "", k: "" })} />
      <${RatingField} isFide=${isFide} form=${form} name="rating" label="Your rating" inputmode="decimal" placeholder="unrated" />
      <${Fields} form=${form} specs=${usual} />
      <${AddGame} isFide=${isFide} games=${fields.games ?? ""} change=${change} result=${!answering.isStale && result} />
      <${Field} form=${form} name="games" label="Games" lines="2" hint="Type or paste them: W1700 D1650 L1800. A bare 1700 is still to play." />
      <${Field} form=${form} ...${specNamed(declared, "target")} />
      <${MoreFields} key=${system} form=${form} specs=${rare} />
      ${isFide && html`<${ListPanel} onChange=${() => change({})} />`}
      <${OtherFault} error=${form.error} shown=${specs.map(({ name }) => name)} />
    <//>
    <${Region} kind="detail" answering=${answering}>${result && html`<${Detail} ...${answering.answer} />`}<//>
  </div>`;
}

// For thumbs: a number pad and one tap. From a keyboard: the rating, then W, D or L.
function AddGame({ games, change, result, isFide }) {
  const [fields, setFields] = useState({});
  const row = useRef();
  function add(letter) {
    const opponent = fields.next?.trim();
    if (opponent) change({ games: `${games.trim()} ${letter}${opponent === "0" ? "unr" : opponent}`.trim() });
    setFields({});
    row.current.querySelector("input").focus();
  }
  function onKeyDown(event) {
    const letter = event.key === "Enter" ? "" : event.key.toUpperCase();
    if (!(letter in LETTERS) || event.ctrlKey || event.metaKey || !/^[\d.]+$/.test(fields.next ?? "")) return;
    event.preventDefault();
    add(letter);
  }
  return html`<div class="add-game wide" ref=${row}>
    <${RatingField} isFide=${isFide} form=${{ fields, change: setFields }} name="next" label="Add a game" inputmode="decimal" placeholder="Opponent's rating, or 0" onKeyDown=${onKeyDown} />
    ${result && html`<p class="echo" aria-hidden="true">${rating(result.new_rating)} <${Change} value=${result.change} system=${result.system} /></p>`}
    <div class="buttons">
      ${Object.entries(LETTERS).map(([letter, text]) => html`<button type="button" onClick=${() => add(letter)}>${text}</button>`)}
      <button type="button" aria-label="Undo the last game" onClick=${() => change({ games: games.trim().replace(/\s*\S+$/, "") })}>Undo</button>
    </div>
  </div>`;
}

function Detail({ result, running }) {
  const course = [0, ...running].map((change, games) => [games, change]);
  return html`
    ${result.games.length > 0 &&
    html`<${Panel} title="Game by game">
      ${running.length > 1 &&
      !running.includes(null) &&
      html`<${Chart} label="The change after each game, ending at ${signed(result.change, result.system)}" lines=${[course]} yText=${(value) => signed(value).replace(/\.0$/, "")} hasDots height=${170} />`}
      <${Games} result=${result} />
    <//>`}
    ${result.outlook &&
    html`<${Panel} title="Still to play">
      ${result.pending.length > 0 && html`<${Pending} result=${result} />`}
      <${Outlook} result=${result} />
    <//>`}
    <${Panel} title="How this was worked out">
      <${OtherNotes} result=${result} />
      <${Working} steps=${result.steps} />
    <//>
  `;
}

export const eventView = {
  title: "Event",
  View: Event,
  fields: { system: "fide", rating: "1850", games: "W1720 D1905 L2080 W1810 1960" },
  isLinked: true,
};
