// All that can be done about one player: byes, withdrawal, a move, a deduction, whom to avoid, and corrections.
import { points } from "../../format.js";
import { Fault, Field, Fields, OtherFault } from "../../parts/fields.js";
import { html, useLayoutEffect, useRef } from "../../ui.js";
import { ABOUT_A_PLAYER } from "./entering.js";
import { isSwiss, namesOf } from "./setup.js";
import { changesIn, seenAs, submitting, useStepForm } from "./use-sections.js";

/** @import { Section } from "./use-sections.js" */

const BYES = { half: "Half point", zero: "No points", full: "Full point" };

/** @param {{ form: FormState, name: string, label: string, players: Json[] }} props */
export function PlayerChoice({ form, name, label, players }) {
  const byName = players.toSorted((a, b) => a.name.localeCompare(b.name));
  // An object would put keys that are whole numbers in their own order.
  const options = Object.fromEntries([["", "Choose…"], ...byName.map((each) => [`#${each.number}`, each.name])]);
  return html`<${Field} ...${{ form, name, label, options }} />`;
}

/** @type {(players: Json[], choice?: string) => Json | undefined} */
export const chosenOf = (players, choice) => players.find(({ number }) => `#${number}` === choice);

/** @param {{ section: Section, sections: Section[], player: Json, close: () => void }} props */
export function PlayerCard({ section, sections, player, close }) {
  const { about, players } = section;
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const acting = useStepForm(section, `${player.name} after ${about.paired}`, {
    round: String(Math.min(about.paired + 1, about.rounds)),
  });
  const saved = ABOUT_A_PLAYER.map((/** @type {Json} */ { name }) => [name, String(player[name] ?? "")]);
  const correcting = useStepForm(section, `card of ${player.name}`, Object.fromEntries(saved));
  const number = String(player.number);

  /** @type {(form: typeof acting, step: string, options: Json, other?: Json) => Promise<void>} */
  async function act(form, step, options, other) {
    const seen = seenAs(player, ...(other ? [other] : []));
    const to = step === "move" ? form.fields.to : undefined;
    if (!(await form.submit([section], { step, options, seen, to }))) return;
    // The card stays open while it has a correction that is not saved.
    if (form === acting && Object.keys(correcting.typed).length > 0) return;
    // The section's own bar now says what was done, and offers to undo it.
    dialog.current?.close();
    close();
  }
  /** @type {(text: string, ...step: [step: string, options: Json, other?: Json]) => unknown} */
  const button = (text, ...step) => html`<button type="button" onClick=${() => act(acting, ...step)}>${text}</button>`;
  /** @type {(other: Json, lift: boolean) => [string, Json, Json]} */
  const apart = (other, lift) => ["apart", { players: [number, String(other.number)], lift }, other];
  const correct = () => act(correcting, "correct", { player: number, ...changesIn(correcting, ABOUT_A_PLAYER) });

  const rounds = Object.fromEntries(Array.from({ length: about.rounds }, (_, at) => [at + 1, `Round ${at + 1}`]));
  /** @type {Json[]} */
  const byes = player.withdrawn ? [] : player.byes.filter((/** @type {Json} */ bye) => bye.round > about.paired);
  const avoided = players.filter((each) => player.apart_from.includes(each.number));
  const other = chosenOf(players, acting.fields.other);
  const elsewhere = sections.filter(({ id }) => id !== section.id).map(({ id, title }) => [id, title]);
  const choosing = { ...acting, error: null };
  return html`<dialog ref=${dialog} class="card" aria-label=${player.name} onClose=${close}>
    <div class="body">
      <div class="title">
        <h2>${player.number}. ${player.name}</h2>
        <button type="button" onClick=${() => dialog.current?.close()}>Close</button>
      </div>
      <${Fault} message=${acting.error?.message} />
      ${acting.outcome?.done && html`<p role="status">${acting.outcome.done} Your correction below is not saved yet.</p>`}
      <div class="buttons">
        ${player.withdrawn ? button("Bring back", "enter", { name: number, id: player.id }) : button("Withdraw", "withdraw", { player: number })}
        ${button("Remove from the entries", "withdraw", { player: number, remove: true })}
      </div>
      ${
        isSwiss(about) &&
        html`<div class="buttons choosing" role="group" aria-label="Byes">
            <${Field} form=${choosing} name="round" label="A bye in" options=${rounds} />
            ${Object.entries(BYES).map(([key, text]) => button(text, "bye", { player: number, round: acting.fields.round, points: key }))}
            ${byes.map(({ round, points: worth }) => button(`Take back the ${points(worth)}-point bye in round ${round}`, "bye", { player: number, round, points: "none" }))}
          </div>
          <div class="buttons choosing" role="group" aria-label="Players to avoid">
            <${PlayerChoice} form=${choosing} name="other" label="Never to meet" players=${players.filter((each) => each !== player && !avoided.includes(each))} />
            ${other && button("Keep apart", ...apart(other, false))}
            ${avoided.map((each) => button(`Allow a game with ${each.name}`, ...apart(each, true)))}
          </div>`
      }
      ${
        elsewhere.length > 0 &&
        html`<div class="buttons choosing" role="group" aria-label="Another section">
          <${Field} form=${choosing} name="to" label="Move to" options=${Object.fromEntries([["", "Choose…"], ...elsewhere])} />
          ${acting.fields.to && button("Move", "move", { player: number })}
        </div>`
      }
      <div class="buttons choosing" role="group" aria-label="Deductions">
        <${Field} form=${choosing} name="deducted" label="Points to deduct" inputmode="decimal" />
        ${acting.fields.deducted?.trim() && button("Deduct", "deduct", { player: number, points: acting.fields.deducted })}
        ${player.deducted !== 0 && button("Take back the deductions", "deduct", { player: number, points: "none" })}
      </div>
      <form class="fields" aria-label="Details" onSubmit=${submitting(correct)}>
        <${Fields} form=${correcting} specs=${ABOUT_A_PLAYER} />
        <${OtherFault} error=${correcting.error} shown=${namesOf(ABOUT_A_PLAYER)} />
        <div class="buttons wide"><button class="button main">Save the correction</button></div>
      </form>
    </div>
  </dialog>`;
}
