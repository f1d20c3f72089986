// One player's record, from list to list.
import { count, listName, SYSTEMS } from "../format.js";
import { OtherNotes, Panel, Region, Warnings } from "../parts/answer.js";
import { Downloads, reportFormats } from "../parts/downloads.js";
import { Field, Form } from "../parts/fields.js";
import { undoable } from "../store/undo.js";
import { html, useMemo, useState } from "../ui.js";
import { useAnswer } from "../use-answer.js";
import { AddGame } from "./record/add-game.js";
import { Course, Standing, Statistics, ToPlay } from "./record/career.js";
import { Events } from "./record/events.js";
import {
  FIRST_NAME,
  gamesOf,
  isLater,
  isSite,
  LATER_VERSION,
  listKey,
  mainList,
  numberOf,
  othersOf,
  requestOf,
  storedAs,
  systemOf,
  VERSION,
} from "./record/fields.js";
import { Games } from "./record/games.js";
import { Lists } from "./record/lists.js";
import { Players, Settings } from "./record/player.js";
import { Ratings } from "./record/ratings.js";
import { Transfer } from "./record/transfer.js";

/** @param {DeskProps} props */
function RecordView(props) {
  if (!isLater(props.fields)) return html`<${OpenRecord} ...${props} />`;
  return html`<div class="view single record">
    <p class="banner" role="alert">${LATER_VERSION}</p>
    <${Form}><${Players} ...${props} /><//>
  </div>`;
}

/** @param {DeskProps} props */
function OpenRecord(props) {
  const { fields, change, work, desk } = props;
  const system = systemOf(fields);
  const [listChanges, setListChanges] = useState(0);
  const [shown, setShown] = useState("");
  const games = useMemo(() => gamesOf(fields), [fields]);
  const request = useMemo(() => requestOf(fields, work.name), [fields, work.name, listChanges]);
  const answering = useAnswer("page/record", request);
  const answer = /** @type {import("./record/answers.js").Standing | undefined} */ (answering.answer);
  /** @type {Json | null | undefined} */
  const error = answering.error;
  const form = { fields: { ...fields, system }, change, error };
  const faultyId = error?.field === "games" ? error.place.part : null;
  const fault = faultyId ? `Game ${numberOf(fields, faultyId)}: ${error?.reason}` : error?.message;
  const disputes = (!answering.isStale && answer?.disputes) || [];

  /** @type {Json[]} */
  const careers = answer?.result.careers ?? [];
  const at = Math.max(
    0,
    careers.findIndex((each) => listKey(each) === shown),
  );
  /** @type {Json | undefined} */
  const career = careers[at];
  const isOnline = isSite(career?.system);
  const isBegun = games.length > 0 || storedAs(fields, "crosstable").length > 0;
  const shownSystem = career && !isOnline ? career.system : system;
  const main = mainList({ ...fields, ...answer?.from_events }, shownSystem);
  const isMainList = !career?.kind || career.kind === main || error?.field === "target";
  const target = shownSystem === system ? "target" : `target_${shownSystem}`;
  const settled = answering.isWaiting ? {} : { faultyId, fault: error?.reason, outcomes: !error && answer?.outcomes };

  return html`<div class="view record">
    <${Region} kind="verdict" answering=${answering}>
      ${fault && html`<ul class="warnings" aria-label="Fault"><li>${fault}</li></ul>`}
      ${isBegun && html`<${Warnings} result=${answer?.result} />`}
      ${
        career && (isBegun || careers.some((each) => each.rating))
          ? html`${careers.length > 1 && html`<${Ratings} careers=${careers} shown=${career} onChoose=${setShown} />`}
              <${Standing} career=${career} />`
          : html`<p class="empty">${isBegun ? "Your rating will be here." : "Enter your rating, then add a game or import a file."}</p>`
      }
    <//>
    <${Form}>
      ${disputes.map((dispute) => html`<${Dispute} key=${dispute.question.key} ...${dispute} change=${change} />`)}
      <${Players} ...${props} />
      <${Settings} form=${form} work=${work} isBegun=${isBegun} fromEvents=${answer?.from_events} onListChange=${() => setListChanges(listChanges + 1)} />
      <${AddGame} form=${form} work=${work} games=${games} career=${!answering.isStale && !isOnline && career} isUndated=${answer?.charts[at]?.is_by_date === false} fault=${faultyId && fault} onAdd=${(/** @type {Json} */ list) => setShown(listKey(list))} />
      <${Transfer} key=${work.saved.id} work=${work} request=${request} />
    <//>
    <${Region} kind="detail" answering=${answering}>
      <${Games} form=${form} games=${games} ...${settled} />
      <${Events} ...${{ work, desk }} events=${answer?.events ?? []} />
      ${
        isBegun &&
        !isOnline &&
        html`<${Panel} title="Still to play">
          ${career && html`<${ToPlay} career=${career} />`}
          ${
            isMainList
              ? html`<${Field} form=${form} name=${target} label="Target rating" inputmode="decimal" placeholder="optional" />`
              : html`<p class="hint">A target is for the main list, which is ${listName({ system: shownSystem, kind: main })}. “Main list”, under “More options”, changes that.</p>`
          }
        <//>`
      }
      ${career && html`<${Course} career=${career} chart=${answer?.charts[at]} />`}
      <${Lists} form=${form} id=${work.saved.id} career=${career} isBegun=${isBegun} />
      ${
        career &&
        isBegun &&
        html`<${Statistics} career=${career} />
          <${Panel} title="Report and notes">
            <${Downloads} name="${work.name} report" formats=${reportFormats("record", request)} />
            <${OtherNotes} result=${answer?.result} />
          <//>`
      }
    <//>
  </div>`;
}

/** @param {import("./record/answers.js").Standing["disputes"][0] & Pick<ViewProps, "change">} props */
function Dispute({ question: { text, choices }, changes, change }) {
  /** @param {string} answer */
  const settle = (answer) => undoable("Settled a game's result.", () => change(changes[answer]));
  return html`<div class="transfer wide" role="group" aria-label="Question">
    <p role="alert">${text}</p>
    <div class="buttons">
      ${Object.entries(choices).map(([answer, label]) => html`<button type="button" onClick=${() => settle(answer)}>${label}</button>`)}
    </div>
  </div>`;
}

/** @type {ViewSpec} */
export const recordView = {
  title: "My record",
  View: RecordView,
  firstName: FIRST_NAME,
  needsBackup: true,
  fields: { version: VERSION, system: "fide" },
  describe: (fields) =>
    [
      ...[systemOf(fields), ...othersOf(fields)].map((each) => SYSTEMS[each]),
      count(gamesOf(fields).length, "game"),
    ].join(", "),
};
