// A section's entries, and check-in.
import { count, points, rating } from "../../format.js";
import { Field } from "../../parts/fields.js";
import { nameSearch } from "../../parts/name-search.js";
import { html, useState } from "../../ui.js";
import { EnterOne, EnterSeveral } from "./entering.js";
import { PlayerCard } from "./player-card.js";
import { isSwiss } from "./setup.js";
import { seenAs } from "./use-sections.js";

/** @import { Section } from "./use-sections.js" */

export const FEWEST_TO_SEARCH = 13;

/**
 * As it will be once the waiting steps are taken.
 * @type {(section: Section, player: Json) => boolean}
 */
function isPresent({ waiting }, player) {
  const last = waiting.findLast(
    ({ step, options, seen }) => step === "check-in" && (options?.all || seen?.players[player.number] === player.name),
  );
  return last ? !last.options?.out : player.checked_in;
}

/** @type {(section: Section, player: Json) => string} */
function remarksOn({ about, players }, player) {
  const byes = player.byes
    .filter((/** @type {Json} */ bye) => bye.round > about.paired && !player.withdrawn)
    .map((/** @type {Json} */ bye) => `${points(bye.points)}-point bye in round ${bye.round}`);
  const apart = players
    .filter(({ number }) => player.apart_from.includes(number))
    .map(({ name }) => `apart from ${name}`);
  const score = about.paired > 0 && `score ${points(player.points)}`;
  const deducted = player.deducted > 0 && `${points(player.deducted)} deducted`;
  const grade = player.grade && `grade ${player.grade}`;
  return [player.title, rating(player.rating), player.club, grade, score, deducted, ...byes, ...apart]
    .filter(Boolean)
    .join(" · ");
}

/** @param {{ section: Section, sections: Section[], turnTo: (page: string) => void }} props */
export function Players({ section, sections, turnTo }) {
  const { about, players, title, take } = section;
  const [search, setSearch] = useState("");
  const [opened, setOpened] = useState(/** @type {Json | null} */ (null));
  const fits = nameSearch(search);
  const active = players.filter(({ withdrawn }) => !withdrawn);
  const present = active.filter((player) => isPresent(section, player)).length;
  const hasCheckIn = isSwiss(about) && players.length > 0;
  // A correction can change a player's number or name, so the card closes on one.
  const onCard = players.find(({ number, name }) => number === opened?.number && name === opened?.name);
  // A dialog tells of its closing a moment late, when another may be open.
  const closeCard = () => setOpened((now) => (now === opened ? null : now));

  /** @param {Json} player */
  function row(player) {
    const isHere = isPresent(section, player);
    const options = { players: [String(player.number)], out: isHere };
    const checkIn = () => take({ step: "check-in", options, seen: seenAs(player) });
    return html`<li key=${player.number}>
      <span class="number">${player.number}</span>
      <button type="button" class="link" onClick=${() => setOpened({ ...player })}><span>${player.name}</span> <small>${remarksOn(section, player)}</small></button>
      ${player.withdrawn && html`<small>Withdrawn</small>`}
      ${!player.withdrawn && hasCheckIn && html`<button type="button" aria-label="Here: ${player.name}" aria-pressed=${isHere} onClick=${checkIn}>Here</button>`}
    </li>`;
  }
  const searching = { fields: { search }, change: (/** @type {Entries} */ changes) => setSearch(changes.search) };
  const isEveryone = present === active.length;
  return html`
    <div class="title">
      <h2>${title}: ${count(active.length, "player")}</h2>
      ${!about.paired && players.length > 1 && html`<button type="button" onClick=${() => turnTo("round")}>Go to round 1</button>`}
    </div>
    <div class="entering"><${EnterOne} section=${section} /><${EnterSeveral} section=${section} /></div>
    ${
      hasCheckIn &&
      html`<div class="buttons">
        <button type="button" onClick=${() => take({ step: "check-in", options: { all: true, out: isEveryone } })}>${isEveryone ? "Clear the check-in" : "Check everyone in"}</button>
        <span>${present > 0 ? `${present} of ${active.length} here. Only they will be paired.` : "Check-in is optional. With nobody checked in, everyone is paired."}</span>
      </div>`
    }
    ${players.length >= FEWEST_TO_SEARCH && html`<div class="search"><${Field} form=${searching} name="search" label="Find a player" type="search" /></div>`}
    ${players.length > 0 && html`<p class="hint">Choose a name for a bye, a withdrawal or a correction.</p>`}
    <ul class="entries" aria-label="Entries">${players.filter(({ name }) => fits(name)).map(row)}</ul>
    ${onCard && html`<${PlayerCard} key=${opened} section=${section} sections=${sections} player=${onCard} close=${closeCard} />`}
  `;
}
