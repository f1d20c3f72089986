// Our figure on each list, beside the one that was published.
import { count, figure, rating } from "../../format.js";
import { Change, Panel } from "../../parts/answer.js";
import { errorAt, Fault, Field } from "../../parts/fields.js";
import { undoable } from "../../store/undo.js";
import { html, useState } from "../../ui.js";
import { LongTable, withDetails } from "./career.js";
import { isSite, storedAs, systemOf, today } from "./fields.js";
import { useTyped } from "./use-typed.js";

/** @param {{ form: FormState, id: string, career?: Json, isBegun: boolean }} props */
export function Lists({ form, id, career, isBegun }) {
  const [typed, setTyped] = useTyped(`published ${id}`);
  const [error, setError] = useState(/** @type {Json | null} */ (null));
  const published = storedAs(form.fields, "published");
  if (!isBegun && published.length === 0) return null;

  /** @type {Json[]} */
  const periods = career ? [...career.periods, ...career.upcoming] : [];
  /** @type {Record<string, (period: Json) => unknown>} */
  const columns = {
    List: (period) =>
      withDetails(
        `${period.list}${career?.upcoming.includes(period) ? ", so far" : ""}`,
        ...period.events,
        period.games && count(period.games, "game"),
        period.k && `K ${figure(period.k)}`,
        period.cause && `Likely cause of the difference: ${period.cause}`,
      ),
    "#Change": ({ change }) => html`<${Change} value=${change} system=${career?.system} />`,
    "#Ours": (period) =>
      html`<b>${period.is_estimate && !period.new_rating ? "no figure" : rating(period.new_rating)}</b>`,
    "#Published": (period) => figure(period.published),
  };
  const rows = periods.filter((each) => each.games || each.published || each.events.length).reverse();
  if (isSite(career?.system)) {
    const days = { Day: columns.List, "#Change": columns["#Change"], "#Rating": columns["#Ours"] };
    return html`<${Panel} title="Day by day"><${LongTable} label="Days" columns=${days} rows=${rows} /><//>`;
  }
  const fields = { month: today().slice(0, 7), figure: "", ...typed };
  const entry = { fields, error, change: (/** @type {Entries} */ changes) => setTyped({ ...typed, ...changes }) };
  function add() {
    if (!/^\d{4}-\d\d$/.test(fields.month))
      return setError({ field: "month", message: "Write the month like 2026-05." });
    if (!fields.figure.trim()) return setError({ field: "figure", message: "Give the rating that was published." });
    const system = career?.system !== systemOf(form.fields) && career?.system;
    const key = `published ${[system, career?.kind, fields.month].filter(Boolean).join(":")}`;
    const text = `${form.fields[key] ? "Replaced" : "Added"} the published rating of ${fields.month}.`;
    undoable(text, () => form.change({ [key]: fields.figure.trim() }));
    setTyped({ month: fields.month });
    setError(null);
  }
  return html`<${Panel} title="List by list">
    <${LongTable} label="Lists" columns=${columns} rows=${rows} />
    <p class="hint">Enter a published rating to compare it with ours. The record carries on from it.</p>
    <div class="fields published">
      <${Field} form=${entry} name="month" label="Month" type="month" placeholder="2026-05" />
      <${Field} form=${entry} name="figure" label="Published rating" inputmode="decimal" />
    </div>
    <div class="buttons">
      <button type="button" onClick=${add}>Add the figure</button>
      ${published.map(([key, value]) => html`<button type="button" onClick=${() => undoable("Removed a published rating.", () => form.change({ [key]: null }))}>Remove ${key.replace("published ", "").replaceAll(":", " ")}: ${value}</button>`)}
    </div>
    <${Fault} message=${errorAt(form, "published")} />
  <//>`;
}
