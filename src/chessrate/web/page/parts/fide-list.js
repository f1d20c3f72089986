// FIDE's rating list: suggestions in rating fields, and the panel that stores a list.
import { count } from "../format.js";
import settings from "../settings.js";
import { call, watchStatus } from "../transport/index.js";
import { html, useEffect, useId, useMemo, useState } from "../ui.js";
import { useAnswer } from "../use-answer.js";
import { Notes } from "./answer.js";
import { Field, Fields, OtherFault, requestFor, specsOf } from "./fields.js";
import { FileButton } from "./files.js";

const IMPORT_SPECS = specsOf(settings.fields.import);
const listeners = new Set();
let stored;
let earlier = [];

async function refresh() {
  ({ lists: stored, earlier } = await call("page/lists", {}).catch(() => ({ lists: [], earlier: [] })));
  for (const listener of listeners) listener(stored);
}

function useStoredLists(isWanted = true) {
  const [lists, setLists] = useState(stored ?? []);
  useEffect(() => {
    if (!isWanted) return;
    listeners.add(setLists);
    refresh();
    return () => listeners.delete(setLists);
  }, [isWanted]);
  return isWanted ? lists : [];
}

// With a list stored, this takes a name or an ID too, and a choice fills in the ID.
export function RatingField({ isFide, form, name, onKeyDown, ...given }) {
  const rest = { ...given, "data-rating": "" };
  const id = useId();
  const canSuggest = useStoredLists(isFide).length > 0;
  const [{ isOpen, active }, setList] = useState({ isOpen: false, active: -1 });
  const query = form.fields[name]?.trim() ?? "";
  const isAsking = canSuggest && isOpen && /\p{L}{2}|^\d{6,}$/u.test(query);
  const { answer } = useAnswer("api/players/find", useMemo(() => (isAsking ? { query, limit: 6 } : null), [isAsking, query]), null);
  if (!canSuggest) return html`<${Field} ...${{ form, name, onKeyDown, ...rest }} />`;

  const players = (isAsking && answer?.players) || [];
  const close = () => setList({ isOpen: false, active: -1 });
  const choose = (player) => (form.change({ [name]: String(player.id) }), close());
  function onKey(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && players.length) setList({ isOpen, active: (Math.max(active, -step) + step + players.length) % players.length });
    else if (event.key === "Enter" && players[active]) choose(players[active]);
    else if (event.key === "Escape") close();
    else return onKeyDown?.(event);
    event.preventDefault();
  }
  const typing = {
    ...form,
    // Half a name is not a mistake while there are players to choose from.
    error: players.length ? null : form.error,
    change: (changes) => (form.change(changes), setList({ isOpen: true, active: -1 })),
  };
  return html`<${Field}
    ...${{ ...rest, name, form: typing, inputmode: "text", placeholder: "Rating, name or ID", role: "combobox" }}
    aria-autocomplete="list"
    aria-expanded=${players.length > 0}
    aria-controls=${id}
    aria-activedescendant=${players[active] && `${id}-${active}`}
    onKeyDown=${onKey}
    onBlur=${close}
  >
    <ul id=${id} role="listbox" class="suggestions" aria-label="Players" hidden=${!players.length} onMouseDown=${(event) => event.preventDefault()}>
      ${players.map(
        (player, index) => html`<li id="${id}-${index}" role="option" aria-selected=${index === active} onClick=${() => choose(player)}>
          ${player.name}
          <small>${[player.title, player.federation, player.standard?.rating ?? "unrated", player.birth_year].filter(Boolean).join(" · ")}</small>
        </li>`,
      )}
    </ul>
  <//>`;
}

export function ListPanel({ onChange }) {
  const lists = useStoredLists();
  const [fields, setFields] = useState({});
  const [{ isBusy, error, notes = [] }, setOutcome] = useState({});
  const [{ rows }, setStatus] = useState({});
  useEffect(() => watchStatus(setStatus), []);

  async function change(route, request, file) {
    setOutcome({ isBusy: true });
    const outcome = await call(route, request, file).catch((error) => ({ error }));
    setOutcome(outcome);
    // The month and the list were said of that file, and not of the next.
    if (file && !outcome.error) setFields({});
    await refresh();
    onChange();
  }
  const take = ([file]) => file && change("lists/import", requestFor(fields, IMPORT_SPECS), file);
  const form = { fields, error, change: (changes) => (setFields({ ...fields, ...changes }), isBusy || setOutcome({})) };

  return html`<details class="more wide">
    <summary>FIDE's list${lists.length > 0 && `: ${lists.at(-1).month}`}</summary>
    <div class="fields">
      <p class="hint wide">
        With a list stored, a name or an ID can stand in for a rating.${" "}
        Download one from ratings.fide.com and choose it here. It stays ${settings.runtime ? "in this browser" : "on this computer"}.
      </p>
      ${lists.map(
        ({ month, kind, players }) => html`<p class="buttons wide">
          <span>${month}, ${kind}, ${count(players, "player")}</span>
          <button type="button" disabled=${isBusy} onClick=${() => change("lists/remove", { month, kind })}>Remove ${month} ${kind}</button>
        </p>`,
      )}
      ${earlier.length > 0 && html`<p class="buttons wide">
        <span>Removed or replaced: ${earlier.map(({ month, kind }) => `${month}, ${kind}`).join("; ")}</span>
        <button type="button" disabled=${isBusy} onClick=${() => change("lists/remove", { undo: true })}>Put back</button>
      </p>`}
      <${Fields} form=${form} specs=${IMPORT_SPECS} />
      <p class="buttons wide">
        <${FileButton} label="Choose a list" take=${take} disabled=${isBusy} />
        <span role="status">${isBusy && `Storing… ${rows ? count(rows, "player") : ""}`}</span>
      </p>
      <${OtherFault} error=${error} shown=${IMPORT_SPECS.map(({ name }) => name)} />
      <div class="wide"><${Notes} notes=${notes} /></div>
    </div>
  </details>`;
}
