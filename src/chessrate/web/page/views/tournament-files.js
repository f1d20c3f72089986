// A tournament's downloads, and what its TRF still needs.
import { Notes } from "../parts/answer.js";
import { Downloads, reportFormats, stemOf } from "../parts/downloads.js";
import { MoreFields, OtherFault, requestFor, specNamed, specsOf } from "../parts/fields.js";
import settings from "../settings.js";
import { html, useMemo } from "../ui.js";
import { useAnswer } from "../use-answer.js";

/** @import { Rated } from "./use-rated.js" */

/** @type {(specs: Json[]) => string[]} */
const namesOf = (specs) => specs.map(({ name }) => name);
const TRF_NAMES = ["files", ...namesOf(settings.fields.trf)];
const DETAILS = specsOf(settings.fields.trf).filter(
  (/** @type {Json} */ { name }) => name !== "section" && !specNamed(settings.fields.rate, name),
);

/** @param {{ event: Json, rated: Rated & { request: Json }, form: FormState }} props */
export function TournamentFiles({ event, rated: { request, events, answering }, form }) {
  // Each section has its own details. Those that are stored beside the options are the first one's,
  // or in an older record, those of the section that it was left on.
  const isFirst = event.section === Number.parseInt(form.fields.event ?? "1", 10);
  const fields = isFirst ? form.fields : (form.fields.details?.[event.section] ?? {});
  /** @param {Entries} changes */
  const change = (changes) =>
    form.change(
      isFirst ? changes : { details: { ...form.fields.details, [event.section]: { ...fields, ...changes } } },
    );
  const details = requestFor(fields, DETAILS);
  const forTrf = useMemo(() => {
    const shared = Object.fromEntries(Object.entries(request).filter(([name]) => TRF_NAMES.includes(name)));
    const kind = settings.systems[event.system].usesFideIds ? request.kind : null;
    return { ...shared, ...details, section: event.section, kind };
  }, [request, event.section, event.system, JSON.stringify(details)]);

  // Once a TRF is wanted, it is written again at each change, so that what is said of it stays true.
  const isChecked = (fields.wantsTrf || Object.keys(details).length > 0) && !answering.error;
  const order = useMemo(() => (isChecked ? { command: "trf", request: forTrf } : null), [isChecked, forTrf]);
  const { answer, error, isWaiting } = useAnswer("page/download", order, null);

  const isOneSection = events.every(({ section }) => section === event.section);
  const onTry = answering.error ? undefined : () => change({ wantsTrf: true });
  const sharesName = events.some(
    ({ name, section }) => section !== event.section && !details.name && name === event.name,
  );
  const sectionName = sharesName ? ` ${event.section}` : "";
  const trf = { text: "TRF", command: "trf", request: forTrf, name: (details.name ?? event.name) + sectionName, onTry };
  const name = isOneSection ? (details.name ?? event.name) : stemOf(request.files[0].name);
  return html`
    <${Downloads} name="${name} ratings" formats=${{ ...reportFormats("rate", request), trf }} />
    <${MoreFields} form=${{ fields, change, error }} specs=${DETAILS} title="Details for the TRF" />
    <${OtherFault} error=${error} shown=${namesOf(DETAILS)} />
    ${answer && !error && html`<${TrfNotes} missing=${answer.missing} notes=${answer.notes} isWaiting=${isWaiting} />`}
  `;
}

/** @param {{ missing: string[], notes: string[], isWaiting: boolean }} props */
function TrfNotes({ missing, notes, isWaiting }) {
  return html`<div class="trf-notes" role="group" aria-label="About the TRF" aria-busy=${isWaiting}>
    <h3>${missing.length > 0 ? "The federation will still ask for" : "Nothing is missing from the TRF"}</h3>
    <${Notes} notes=${missing} />
    ${notes.length > 0 && html`<h3>Before you send it</h3><${Notes} notes=${notes} />`}
  </div>`;
}
