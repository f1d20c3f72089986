// How safe the browser's store is, when it was last backed up, and the button that does that.
import { downloadBackup, lastBackup } from "../store/backup.js";
import { listAll, watchRecords, whyNotKept } from "../store/records.js";
import { html, useEffect, useState } from "../ui.js";
import { Fault } from "./fields.js";

const KEPT = "This browser has agreed to keep your records until you clear its data.";
const NOT_PROMISED =
  "This browser has not promised to keep your records. It may erase them when it is short of room, or when a private window closes.";
// From webkit.org/tracking-prevention: the 7-day cap on storage, and its exemption for home screen web applications.
const IN_SAFARI =
  "Safari can erase your records after a week in which you do not use this site. Adding the site to your Home Screen prevents that. It starts empty there, so restore a backup in it.";

async function howSafe() {
  const isSafariTab = navigator.vendor.startsWith("Apple") && !matchMedia("(display-mode: standalone)").matches;
  if (isSafariTab) return IN_SAFARI;
  return (await navigator.storage?.persisted?.()) ? KEPT : NOT_PROMISED;
}

/**
 * @param {{ store: import("../store/record-store.js").RecordStore, isAlways?: boolean, children?: unknown }} props
 * Without `isAlways`, it shows only where the records are at risk.
 */
export function BackupNotice({ store, isAlways, children }) {
  const [safety, setSafety] = useState("");
  const [made, setMade] = useState(lastBackup);
  const [problem, setProblem] = useState("");
  useEffect(() => {
    const refresh = () => {
      setMade(lastBackup());
      listAll().then(howSafe, whyNotKept).then(setSafety);
    };
    refresh();
    return watchRecords(refresh);
  }, []);
  if (!isAlways && (!safety || safety === KEPT)) return null;

  const backUp = () =>
    downloadBackup(store).then(
      () => setMade(lastBackup()),
      (error) => setProblem(whyNotKept(error)),
    );
  const when = made && new Date(made).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  return html`<section class="panel backup-notice" aria-label="Backup">
    <p>${safety} <b>${when ? `Last backup: ${when}.` : "No backup has been made."}</b></p>
    <div class="buttons"><button type="button" onClick=${backUp}>Download a backup</button>${children}</div>
    <${Fault} message=${problem} />
  </section>`;
}
