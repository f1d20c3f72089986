// A line chart, drawn at its real width so that its labels keep their size on a phone.
import { html, useLayoutEffect, useRef, useState } from "../ui.js";

const MARGIN = { left: 46, right: 16, top: 14, bottom: 26 };

function ticks([low, high], most, least = 0) {
  const rough = Math.max((high - low) / most, least);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = [1, 2, 2.5, 5, 10].map((factor) => factor * power).find((size) => size >= rough && (!least || size % least === 0));
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step + 1e-9) - first + 1 }, (_, index) => (first + index) * step);
}

function extent(values, padding) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const room = (high - low) * padding || (high === low ? 1 : 0);
  return [low - room, high + room];
}

// `lines` are lists of [x, y]. `mark` is one such point to pick out, and `markLabel` its text.
// `events` are [x, y, name], each drawn as a dot.
export function Chart({ label, lines, xText = String, yText = String, yRange, mark, markLabel, hasDots, events, xRoom = 70, height = 200 }) {
  const box = useRef();
  const [width, setWidth] = useState(320);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry.contentRect.width || 320));
    observer.observe(box.current);
    return () => observer.disconnect();
  }, []);

  const all = lines.flat();
  const xs = extent(all.map(([x]) => x), 0);
  const ys = yRange ?? extent(all.map(([, y]) => y), 0.12);
  const scale = ([low, high], from, to) => (value) => from + ((value - low) / (high - low)) * (to - from);
  const x = scale(xs, MARGIN.left, width - MARGIN.right);
  const y = scale(ys, height - MARGIN.bottom, MARGIN.top);
  // The curve falls to the right, so there is room above on the right and below on the left.
  const isMarkHigh = mark && y(mark[1]) < 40;
  const isMarkRight = mark && x(mark[0]) > width - 130;

  return html`<div class="chart" ref=${box}>
    <svg viewBox="0 0 ${width} ${height}" role="img" aria-label=${label}>
      ${ticks(ys, 4).map(
        (value) => html`<line class=${value === 0 ? "axis" : "grid"} x1=${MARGIN.left} x2=${width - MARGIN.right} y1=${y(value)} y2=${y(value)} />
          <text x=${MARGIN.left - 8} y=${y(value) + 4} text-anchor="end">${yText(value)}</text>`,
      )}
      ${ticks(xs, width / xRoom, 1).map((value) => html`<text x=${x(value)} y=${height - 6} text-anchor=${x(value) > width - xRoom / 3 ? "end" : "middle"}>${xText(value)}</text>`)}
      ${lines.map(
        (line, index) => html`<g class="series series-${index}">
          <polyline points=${line.map(([a, b]) => `${x(a)},${y(b)}`).join(" ")} />
          ${hasDots && line.map(([a, b]) => html`<circle cx=${x(a)} cy=${y(b)} r="3.5" />`)}
        </g>`,
      )}
      ${events?.map(([a, b, name]) => html`<circle class="event" cx=${x(a)} cy=${y(b)} r=${events.length > 40 ? 2 : 4.5}><title>${name}</title></circle>`)}
      ${mark &&
      html`<g class="mark">
        <line x1=${x(mark[0])} x2=${x(mark[0])} y1=${y(mark[1])} y2=${height - MARGIN.bottom} />
        <circle cx=${x(mark[0])} cy=${y(mark[1])} r="6" />
        <text x=${x(mark[0]) + (isMarkRight ? -8 : 10)} y=${y(mark[1]) + (isMarkHigh || (isMarkRight && y(mark[1]) < height - 60) ? 24 : -12)} text-anchor=${isMarkRight ? "end" : "start"}>${markLabel}</text>
      </g>`}
    </svg>
  </div>`;
}

export const Legend = ({ names, listRef }) =>
  html`<ul class="legend" ref=${listRef}>${names.map((name, index) => html`<li><svg viewBox="0 0 28 6" aria-hidden="true" class="series series-${index}"><polyline points="0,3 28,3" /></svg>${name}</li>`)}</ul>`;
