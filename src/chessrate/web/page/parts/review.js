// What games that come into a record or a club would change there, and what they did change.
// Python decides all of it: see web/reviews.py.
import { count } from "../format.js";
import { html, useLayoutEffect, useRef, useState } from "../ui.js";
import { Field } from "./fields.js";

/** @typedef {{ count: number, games: string[] }} GameLines */
/** @typedef {{ key: string, text: string, choices: Record<string, string>, answer: string, games: string[] }} Question */
/**
 * @typedef {object} Review
 * @property {Entries} changes To the stored fields. Null deletes one.
 * @property {number} found
 * @property {number} known
 * @property {GameLines} added
 * @property {Record<string, GameLines>} others By what happens to them.
 * @property {Question[]} questions
 * @property {boolean} needs_a_look
 * @property {string} outcome What was done, once the changes are made.
 * @property {string[]} notes
 */
/** @typedef {(answers: Entries) => Promise<{ review: Review, apply: () => unknown }>} Proposer */

const MOST_UNFOLDED = 6;

/** A change that raises no doubt is made at once. Any other waits to be confirmed. */
export function useReview() {
  const [state, setState] = useState(/** @type {Json} */ ({}));
  const latest = useRef(0);
  /** @type {(propose: Proposer, answers: Entries, isAgreed: (review: Review) => boolean) => Promise<void>} */
  async function run(propose, answers, isAgreed) {
    const turn = ++latest.current;
    setState(({ pending }) => ({ pending: isAgreed === isPlain ? null : pending, propose, answers, isBusy: true }));
    try {
      const { review, apply } = await propose(answers);
      if (turn !== latest.current) return;
      if (!isAgreed(review)) return setState({ pending: review, propose, answers });
      await apply();
      setState({ done: review });
    } catch (error) {
      if (turn === latest.current) setState({ error });
    }
  }
  const { pending, done, error, isBusy, propose, answers } = state;
  return {
    ...{ pending, done, error, isBusy, answers },
    /** @param {Proposer} proposer */
    start: (proposer) => run(proposer, {}, isPlain),
    /** @type {(proposer: Proposer, all: Entries) => Promise<void>} With what was waiting before a reload. */
    resume: (proposer, all) => run(proposer, all, () => false),
    /** @param {Entries} all */
    answer: (all) => run(propose, all, () => false),
    // It is worked out again, as the record may have changed while it was on show.
    confirm: () => run(propose, answers, () => true),
    dismiss() {
      latest.current += 1;
      setState({});
    },
  };
}

/** @param {Review} review */
const isPlain = (review) => !review.needs_a_look;

/** @param {{ reviewing: ReturnType<typeof useReview>, title: string }} props */
export function Reviewed({ reviewing: { pending, done, isBusy, answers, answer, confirm, dismiss }, title }) {
  if (done) return html`<${Outcome} review=${done} dismiss=${dismiss} />`;
  if (!pending) return null;
  return html`<${ReviewPanel} title=${title} label="What would change">
    <${Proposal} review=${pending} answers=${answers} onAnswers=${answer} />
    <div class="buttons">
      <button type="button" class="button main" disabled=${isBusy} onClick=${confirm}>Confirm</button>
      <button type="button" onClick=${dismiss}>Cancel</button>
    </div>
  <//>`;
}

/** @param {{ title: string, label: string, children: unknown }} props */
export function ReviewPanel({ title, label, children }) {
  const panel = useRef(/** @type {HTMLElement | null} */ (null));
  // On a phone it is below the form, out of sight.
  useLayoutEffect(() => panel.current?.focus(), []);
  return html`<section class="panel review wide" tabindex="-1" aria-label=${label} ref=${panel}>
    <h2>${title}</h2>
    ${children}
  </section>`;
}

/** @param {{ review: Review, answers: Entries, onAnswers: (answers: Entries) => void, fact?: string }} props */
export function Proposal({ review, answers, onAnswers, fact }) {
  const { found, known, added, questions, notes } = review;
  const facts = [
    `${count(found, "game")} in all`,
    known > 0 && `${known.toLocaleString("en")} known already`,
    fact,
    questions.length > 0 && `${questions.length} to check below`,
  ];
  const headline = added.count > 0 ? count(added.count, "new game") : "No new games";
  return html`
    ${(found > 0 || fact) && html`<p role="status"><b>${headline}.</b> ${facts.filter(Boolean).join(", ")}.</p>`}
    <${Cautions} notes=${notes} />
    <${Lists} review=${review} isOpen />
    ${questions.map(({ key, text, choices, answer, games }) => {
      const change = (/** @type {Entries} */ { choice }) => onAnswers({ ...answers, [key]: choice });
      return html`<div class="question" key=${key}>
        <${Field} form=${{ fields: { choice: answers[key] ?? answer }, change }} name="choice" label=${text} options=${choices} />
        <${Listed} title="Which games" games=${games} />
      </div>`;
    })}`;
}

/** @param {{ review: Review, dismiss: () => void }} props */
export function Outcome({ review, dismiss }) {
  const banner = useRef(/** @type {HTMLElement | null} */ (null));
  // The button that had the keyboard may have gone.
  useLayoutEffect(
    () => void (document.activeElement === document.body && banner.current?.focus({ preventScroll: true })),
    [],
  );
  return html`<div class="banner reviewed wide" tabindex="-1" ref=${banner}>
    <div>
      <div role="status"><p>${review.outcome}</p><${Cautions} notes=${review.notes} /></div>
      <${Lists} review=${review} />
    </div>
    <button type="button" onClick=${dismiss}>Close</button>
  </div>`;
}

/** @param {{ notes: string[] }} props */
const Cautions = ({ notes }) =>
  notes.length > 0 &&
  html`<ul class="warnings" aria-label="About these games">${notes.map((note) => html`<li>${note}</li>`)}</ul>`;

/** @param {{ review: Review, isOpen?: boolean }} props */
const Lists = ({ review: { added, others }, isOpen }) =>
  html`<div>${Object.entries({ New: added, ...others }).map(
    ([title, lines]) =>
      html`<${Listed} key=${title} title=${title} ...${lines} isOpen=${isOpen && lines.count <= MOST_UNFOLDED} />`,
  )}</div>`;

/** @param {{ title: string, games: string[], count?: number, isOpen?: boolean }} props */
function Listed({ title, games, count: all, isOpen }) {
  if (games.length === 0) return null;
  return html`<details open=${isOpen}>
    <summary>${title}${all && `: ${all.toLocaleString("en")}`}</summary>
    <ul class="notes" aria-label=${title}>${games.map((game) => html`<li>${game}</li>`)}</ul>
    ${all && all > games.length && html`<p class="hint">These are the last ${games.length}.</p>`}
  </details>`;
}
