import { figure, points, rating } from "../format.js";
import { Change, newRating } from "../parts/answer.js";
import { Roster } from "../parts/roster.js";
import { html } from "../ui.js";
import { EditCell, editableIn, usedValue } from "./player-edits.js";

export function Standings({ event, editor, form, open }) {
  const editable = Object.entries(editableIn(event)).map(([name, title]) => ({
    title,
    isMinor: true,
    value: (player) => Number(usedValue(player, name)) || null,
    cell: (player) => html`<${EditCell} editor=${editor} player=${player} name=${name} label=${title} />`,
  }));
  const columns = [
    { title: "Place", short: "#", value: (player) => player.place, startsLow: true },
    {
      title: "Name",
      isText: true,
      value: (player) => player.name,
      cell: (player) => html`<button type="button" class="link" onClick=${() => open(player.number)}>${player.name || `Number ${player.number}`}</button>`,
    },
    ...(event.players.some(({ team }) => team) ? [{ title: "Team", isText: true, isMinor: true, value: ({ team }) => team ?? "" }] : []),
    { title: "Score", value: (player) => player.points, cell: (player) => points(player.points) },
    ...editable,
    { title: "Performance", isMinor: true, value: (player) => player.performance, cell: (player) => figure(player.performance, 0) },
    { title: "Change", value: (player) => player.change, cell: (player) => html`<${Change} value=${player.change} system=${event.system} />` },
    { title: "New", value: (player) => player.new_rating, cell: (player) => html`<b>${newRating(player)}</b>` },
  ];
  if (event.players.some(({ audit }) => audit?.official_rating)) {
    columns.push({ title: "Official", isMinor: true, value: ({ audit }) => audit?.official_rating });
  }
  return html`<${Roster} form=${form} label="Standings" columns=${columns} players=${event.players} keyOf=${(player) => player.number} />`;
}
