// Figures and messages, as the page shows them.
import settings from "./settings.js";

export const SYSTEMS = Object.fromEntries(Object.entries(settings.systems).map(([name, { title }]) => [name, title]));
export const isExact = (system) => settings.systems[system]?.exactDecimals != null;
export const RESULTS = { 1: "Win", 0.5: "Draw", 0: "Loss" };

export const figure = (value, places = 2) => (value == null ? "" : String(Number(value.toFixed(places))));
export const rating = (value) => (value == null ? "unrated" : figure(value));
export const chance = (share) => (share > 0 && share < 0.01 ? "under 1%" : share > 0.99 && share < 1 ? "over 99%" : percent(share));
export const percent = (share) => `${(100 * share).toFixed(0)}%`;
export const points = (score) => String(score).replace(/^0?\.5$|\.5$/, "½");
export const listName = ({ system, kind }) => `${SYSTEMS[system] ?? settings.sites[system]}${kind && settings.systems[system]?.kinds.length !== 1 ? ` ${kind}` : ""}`;
export const count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

// FIDE's changes are exact in hundredths. Where an event's change is whole, one game's share need not be.
export function signed(change, system) {
  const size = Math.abs(change);
  const places = system in settings.sites ? 0 : settings.systems[system]?.exactDecimals;
  const digits = places === 0 ? figure(size, 1) : places ? size.toFixed(2).replace(/0$/, "") : size.toFixed(1);
  return (Number(digits) === 0 ? "" : change > 0 ? "+" : "−") + digits;
}
