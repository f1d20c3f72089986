// The list as a page for the members, and the whole club as a workbook.
import { count } from "../../format.js";
import { Panel } from "../../parts/answer.js";
import { Downloads } from "../../parts/downloads.js";
import { Fields } from "../../parts/fields.js";
import { html, useMemo } from "../../ui.js";
import { PUBLISHING } from "./stored.js";

/** @param {{ form: FormState, request: Json, name: string, result?: Json }} props */
export function Publish({ form, request, name, result }) {
  const titled = useMemo(() => ({ title: name, ...request }), [request, name]);
  const named = useMemo(() => ({ ...request, name, reading: form.fields.reading }), [request, name]);
  const page = { html: { text: "Page to publish", command: "history", request: titled } };
  const book = { xlsx: { text: "Club workbook", command: "club", request: named } };
  const specs = PUBLISHING.map((spec) =>
    spec.name === "title" ? { ...spec, placeholder: name, hint: null, isWide: true } : spec,
  );
  return html`<${Panel} title="Publish the list">
      <p class="hint">One page with the list, and each member's chart and head-to-head record. It needs no other file, and prints. These options also apply to the list here.</p>
      <div class="fields"><${Fields} form=${form} specs=${specs} /></div>
      ${result && html`<p role="status">${count(result.players.length, "member")} ranked, after ${count(result.games, "game")}.</p>`}
      <${Downloads} name=${form.fields.title?.trim() || `${name} list`} formats=${page} />
    <//>
    <${Panel} title="Take the club with you">
      <p class="hint">The club is kept only in this browser. Its workbook holds the games, members and settings: drop it on this view to open the club on another device.</p>
      <${Downloads} name=${name} formats=${book} />
    <//>`;
}
