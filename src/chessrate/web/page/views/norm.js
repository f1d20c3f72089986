// A FIDE title norm, test by test.
import { OtherNotes, Panel, Region, Warnings, Working } from "../parts/answer.js";
import { Checklist, sentence } from "../parts/checklist.js";
import { ListPanel } from "../parts/fide-list.js";
import { Fields, Form, MoreFields, OtherFault, rareOf, requestFor, specsOf, usualOf } from "../parts/fields.js";
import settings from "../settings.js";
import { html, useMemo } from "../ui.js";
import { useAnswer } from "../use-answer.js";

const DECLARED = specsOf(settings.fields.norm);
const USUAL = [
  {
    name: "games",
    label: "Games, in order",
    lines: 10,
    hint: "Result, rating, title, federation: W2450/GM/IND, or D2300//FRA if untitled. Leave out the result for a game to come. A last ? is an opponent not yet known; bye is a pairing-allocated bye.",
  },
  ...usualOf(DECLARED),
];
const RARE = rareOf(DECLARED);
const SPECS = [...USUAL, ...RARE];

function status(norm) {
  if (norm.achieved !== false) return norm.achieved ? "Yes" : "Depends";
  return norm.score_needed != null || norm.rating_for_win ? "In reach" : "No";
}

function Norm({ fields, change }) {
  const request = useMemo(() => (fields.games?.trim() ? requestFor(fields, SPECS) : null), [fields]);
  const answering = useAnswer("page/norm", request);
  const form = { fields, change, error: answering.error };
  const { norms = [], notes, steps } = answering.answer ?? {};
  return html`<div class="view">
    <${Region} kind="verdict" answering=${answering}>
      <${Warnings} result=${answering.answer} />
      <div class="norms">
        ${norms.map(
          (norm) => html`<div class="headline">
            <h2>${norm.title} norm</h2>
            <p class="new"><strong>${status(norm)}</strong></p>
            <p class="from">${sentence(norm.summary)}</p>
          </div>`,
        )}
      </div>
      ${norms.length === 0 && html`<p class="empty">Enter the games to check for a norm.</p>`}
    <//>
    <${Form}>
      <${Fields} form=${form} specs=${USUAL} />
      <${MoreFields} form=${form} specs=${RARE} />
      <${ListPanel} onChange=${() => change({})} />
      <${OtherFault} error=${form.error} shown=${SPECS.map(({ name }) => name)} />
    <//>
    <${Region} kind="detail" answering=${answering}>
      ${norms.map((norm) => html`<${Panel} title="${norm.title} checklist"><${Checklist} norm=${norm} /><//>`)}
      ${notes && html`<${Panel} title="How this was worked out"><${OtherNotes} result=${answering.answer} /><${Working} steps=${steps} /><//>`}
    <//>
  </div>`;
}

const EXAMPLE = "W2210//GER W2315/FM/FRA D2540/GM/IND W2405/IM/ESP L2580/GM/UKR W2350/FM/GER D2470/IM/POL D2505/GM/NOR 2430/IM/NED";

export const normView = { title: "Norm", View: Norm, fields: { games: EXAMPLE.replaceAll(" ", "\n"), federation: "GER" }, isLinked: true };
