// Which club is on show, and how its games are rated.
import { Field, Fields, MoreFields, rareOf, usualOf } from "../../parts/fields.js";
import { html, useState } from "../../ui.js";
import { isEmpty, ratingSpecs } from "./stored.js";
import { useRecords } from "./use-records.js";

/** @param {DeskProps} props */
export function Clubs({ fields, work, desk, open }) {
  const { id } = work.saved;
  const others = useRecords("club").filter((each) => each.id !== id);
  if (others.length === 0) return null;
  /** @param {Entries} changes */
  async function change({ club }) {
    const chosen = club ? await desk.latest(club) : desk.start("club");
    if (chosen) open(chosen);
  }
  const isBlank = isEmpty(fields) && !fields.files && !fields.pasted;
  const options = {
    [id]: work.name || (isBlank ? "A new club" : "This file"),
    ...Object.fromEntries(others.map((each) => [each.id, `${each.name} (${each.label})`])),
    ...(!isBlank && { "": "Start another club…" }),
  };
  return html`<${Field} form=${{ fields: { club: id }, change }} name="club" label="Club" options=${options} isWide />`;
}

/** @param {{ form: FormState, work: DeskProps["work"] }} props */
export function Settings({ form, work }) {
  const [name, setName] = useState(/** @type {string | null} */ (null));
  const naming = {
    fields: { club_name: name ?? work.name },
    /** @param {Entries} changes A club always has a name. */
    change({ club_name: typed }) {
      setName(typed);
      if (typed.trim()) work.rename(typed.trim());
    },
  };
  const specs = ratingSpecs(form.fields);
  return html`<section class="panel settings" aria-label="Settings">
    <h2>Settings</h2>
    <div class="fields">
      <${Field} form=${naming} name="club_name" label="The club's name" autocapitalize="words" onBlur=${() => setName(null)} isWide />
      <${Fields} form=${form} specs=${usualOf(specs)} />
      <${MoreFields} form=${form} specs=${rareOf(specs)} />
    </div>
  </section>`;
}
