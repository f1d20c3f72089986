// The new rating for each score in the games still to come.
import { chance, count, points, rating } from "../format.js";
import { html } from "../ui.js";
import { Change, Table, isCovered } from "./answer.js";

function targetText({ target, target_score: score, target_chance: likely, games, finishes }) {
  const best = finishes.at(-1).new_rating;
  if (score === 0) return `${target} is reached whatever happens.`;
  if (score != null) return `To reach ${target} you need ${points(score)} from ${count(games, "game")}.${likely ? ` The estimated chance is ${chance(likely)}.` : ""}`;
  return `${target} is out of reach: ${games ? "a perfect finish gives" : "the rating is"} ${rating(best)}.`;
}

export const Target = ({ result }) => result.outlook?.target != null && isCovered(result) && html`<p>${targetText(result.outlook)}</p>`;

export const Outlook = ({ result }) => html`<${Finishes} result=${result} /><${Target} result=${result} />`;

export function Finishes({ result }) {
  const { outlook, pending, system } = result;
  if (!outlook || !isCovered(result) || (pending.length < 2 && outlook.target == null)) return null;
  const marks = ({ score }) =>
    [score === outlook.break_even && "breaks even", score === outlook.target_score && `reaches ${outlook.target}`].filter(Boolean).join(", ");
  const columns = {
    "#Score": ({ score }) => `${points(score)} / ${outlook.games}`,
    Meaning: (finish) => html`<small>${marks(finish)}</small>`,
    "#Change": ({ change }) => html`<${Change} value=${change} system=${system} />`,
    "#New": (finish) => html`<b>${rating(finish.new_rating)}</b>`,
    // The first answer, from before Python has loaded, has no chances.
    "#Estimated chance": outlook.finishes[0].chance && ((finish) => chance(finish.chance)),
  };
  return outlook.games > 0 && html`<${Table} label="Outlook" columns=${columns} rows=${outlook.finishes} />`;
}
