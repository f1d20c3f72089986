import { Games, Headline, Notes, OtherNotes, Pending, ResultFacts, Warnings, Working } from "../parts/answer.js";
import { Checklist, sentence } from "../parts/checklist.js";
import { Fault } from "../parts/fields.js";
import { Outlook } from "../parts/outlook.js";
import { html, useLayoutEffect, useMemo, useRef } from "../ui.js";
import { useAnswer } from "../use-answer.js";
import { EditCell, editableIn } from "./player-edits.js";

// The standings have the games already. The working and the games to come are fetched.
export function PlayerCard({ player, event, editor, request, close }) {
  const dialog = useRef();
  useLayoutEffect(() => dialog.current.showModal(), []);
  const asked = useMemo(() => ({ ...request, player: player.number }), [request, player.number]);
  const { answer } = useAnswer("page/tournament-corrected", asked, null);
  const full = answer?.events.find(({ section, kind }) => section === event.section && kind === event.kind)?.players[0];
  const unplayed = player.unplayed.filter(({ result }) => !["absent", "not yet played"].includes(result));

  return html`<dialog ref=${dialog} class="card" aria-label=${player.name} onClose=${close}>
    <div class="verdict">
      <button type="button" class="close" onClick=${() => dialog.current.close()}>Close</button>
      <${Headline} label=${[player.title, player.name].filter(Boolean).join(" ")} result=${player} />
      <${ResultFacts} result=${player} />
    </div>
    <div class="body">
      <${Warnings} result=${full} />
      <div class="edits">
        ${Object.entries(editableIn(event)).map(
          ([name, label]) => html`<label>${label}<${EditCell} ...${{ editor, player, name, label }} /></label>`,
        )}
      </div>
      <${Fault} message=${editor.otherFault} />
      ${player.games.length > 0 && html`<${Games} result=${player} />`}
      ${full?.pending.length > 0 && html`<${Pending} result=${full} />`}
      ${full && html`<${Outlook} result=${full} />`}
      ${player.norms.map((norm) => html`<p><b>${norm.title} norm.</b> ${sentence(norm.summary)}</p><${Checklist} norm=${norm} />`)}
      <${Notes} notes=${unplayed.map(({ round, result }) => `Not rated: ${result}${round ? ` in round ${round}` : ""}.`)} />
      <${OtherNotes} result=${full} />
      <${Working} steps=${full?.steps ?? []} />
    </div>
  </dialog>`;
}
