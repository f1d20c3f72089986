// The arbiter's own hand in the pairings.
import { points } from "../../format.js";
import { Fault, Field } from "../../parts/fields.js";
import { html } from "../../ui.js";
import { chosenOf, PlayerChoice } from "./player-card.js";
import { isSwiss } from "./setup.js";
import { seenAs, submitting, useStepForm } from "./use-sections.js";

/** @import { Section } from "./use-sections.js" */

/** @param {{ section: Section }} props */
export function ChangePairings({ section }) {
  const { about, players, take } = section;
  const form = useStepForm(section, `swap in ${about.paired}`);
  const [one, other] = [chosenOf(players, form.fields.one), chosenOf(players, form.fields.another)];
  function swap() {
    if (!one || !other) return;
    const options = { player: String(one.number), other: String(other.number) };
    form.submit([section], { step: "swap", options, seen: { ...seenAs(one, other), paired: about.paired } });
  }
  return html`<details class="more">
    <summary>Change the pairings</summary>
    <form class="buttons choosing" onSubmit=${submitting(swap)}>
      <${PlayerChoice} form=${form} name="one" label="This player" players=${players} />
      <${PlayerChoice} form=${form} name="another" label="Changes seats with" players=${players} />
      <button disabled=${!one || !other}>Swap</button>
    </form>
    <${Fault} message=${form.error?.message} />
    <p class="hint">Two on one board change colours. Two who have no game are given one.</p>
    <button type="button" onClick=${() => take({ step: "unpair", seen: { paired: about.paired } })}>Take back round ${about.paired}</button>
  </details>`;
}

/** @param {{ section: Section }} props */
export function ByHand({ section }) {
  const { about, players } = section;
  const form = useStepForm(section, `pairing after ${about.paired}`);
  const text = form.fields.by_hand?.trim() ?? "";
  const numbers = (text.match(/\d+/g) ?? []).map(Number);
  const seated = players.filter(({ number }) => numbers.includes(number));
  const free = players.filter((player) => !player.withdrawn && !seated.includes(player));
  const isBlacksTurn = numbers.length % 2 === 1;
  /** @param {Json} player */
  const seat = ({ number }) =>
    form.change({ by_hand: isBlacksTurn ? `${text.replace(/-$/, "")}-${number}` : `${text} ${number}-`.trim() });
  const seen = { ...seenAs(...seated), paired: about.paired };
  const pair = () => text && form.submit([section], { step: "pair", options: { by_hand: text }, seen });
  const rest = isSwiss(about) ? "The rest are paired by the rules." : "Give every board.";
  return html`<details class="more">
    <summary>Pair round ${about.paired + 1} by hand</summary>
    <form class="by-hand" onSubmit=${submitting(pair)}>
      <${Field} form=${form} name="by_hand" label="Pair by hand" placeholder="1-4 5-2" hint="Numbers, with White first. Type them, or choose the players below. ${rest}" />
      <div class="buttons" role="group" aria-label=${isBlacksTurn ? "Choose Black" : "Choose White"}>
        <span>${isBlacksTurn ? "Black" : "White"}:</span>
        ${free.map((player) => html`<button type="button" key=${player.number} onClick=${() => seat(player)}>${player.number}. ${player.name} (${points(player.points)})</button>`)}
      </div>
      ${form.error?.field !== "by_hand" && html`<${Fault} message=${form.error?.message} />`}
      <div class="buttons"><button class="button main" disabled=${!text}>Pair these</button></div>
    </form>
  </details>`;
}
