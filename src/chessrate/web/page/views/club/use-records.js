import { listRecords, watchRecords } from "../../store/records.js";
import { useEffect, useState } from "../../ui.js";

/** @param {string} view Its named records, the newest first. */
export function useRecords(view) {
  const [records, setRecords] = useState(/** @type {import("../../store/records.js").Summary[]} */ ([]));
  useEffect(() => {
    const refresh = () => listRecords().then(setRecords, () => {});
    refresh();
    return watchRecords(refresh);
  }, []);
  return records.filter((each) => each.view === view && each.name);
}
