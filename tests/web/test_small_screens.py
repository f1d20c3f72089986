"""No word or figure is broken or cut on the narrowest phone."""

from playwright.sync_api import expect

from tests.samples import EXAMPLES
from tests.web.driving import choose, column, fill, open_view, upload

STORED = EXAMPLES.parent / "tests" / "stored"
DAMAGED = r"""() => {
  const root = document.querySelector("dialog[open]") ?? document.body;
  const [found, range] = [[], new Range()];
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    const parent = text.parentElement;
    if (!parent.checkVisibility({ opacityProperty: true }) || parent.closest("legend")) continue;
    let frame = parent;
    while (frame !== root && getComputedStyle(frame).overflowX === "visible") {
      frame = frame.parentElement;
    }
    const { left, right } = frame.getBoundingClientRect();
    for (const { 0: word, index } of text.data.matchAll(/[+−]?[\p{L}\d]+(?:\.\d+)?/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const boxes = [...range.getClientRects()].filter(({ width }) => width);
      const isCut = boxes.some((box) => box.left < left - 1 || box.right > right + 1);
      if (boxes.some(({ top }) => top !== boxes[0].top)) found.push(`broken: ${word}`);
      if (isCut) found.push(`cut: ${word}`);
    }
  }
  const ruler = document.createElement("canvas").getContext("2d");
  for (const field of root.querySelectorAll("select, input[placeholder]:not([placeholder=''])")) {
    const isHint = field.matches(":placeholder-shown");
    const text = field.selectedOptions?.[0]?.text ?? (field.value || field.placeholder);
    const style = getComputedStyle(field);
    const type = getComputedStyle(field, isHint ? "::placeholder" : null);
    ruler.font = `${type.fontWeight} ${type.fontSize} ${type.fontFamily}`;
    const arrow = field.options ? 18 : 0;
    const taken = parseFloat(style.paddingLeft) + parseFloat(style.paddingRight) + arrow;
    const isCut = ruler.measureText(text).width > field.clientWidth - taken + 1;
    if (isCut && field.checkVisibility()) found.push(`cut in a field: ${text}`);
  }
  return found;
}"""
# Made-up people, with names as long as real ones often are.
NAMES = {"Alder": "Aldermastonova", "Ginkgo": "Ginkgoburgher"}


def with_long_names(name, folder):
    text = (EXAMPLES / name).read_text("utf-8")
    for short, long in NAMES.items():
        text = text.replace(short, long)
    (folder / name).write_text(text, "utf-8")
    return folder / name


def views(tab, server, folder):
    """Shows each screen in turn, and gives its name and what is there once it is ready."""
    tab.goto(server)
    yield "game", ".chart"
    open_view(tab, "Event")
    fill(tab, rating=1850, games="W1720@Aldermastonova D1905 bye W0 1960")
    tab.keyboard.press("Enter")
    yield "event", ".chart"
    open_view(tab, "Norm")
    fill(tab, games="W2450/GM/IND bye " + "D2500 " * 7)
    tab.keyboard.press("Enter")
    yield "norm", "table"
    open_view(tab, "Tournament")
    upload(tab, with_long_names("club-night.csv", folder))
    yield "rated file", ".roster"
    column(tab, "Standings", ".link").first.click()
    yield "card", "dialog .working"
    tab.keyboard.press("Escape")
    open_view(tab, "Club")
    upload(tab, with_long_names("club-ladder.csv", folder))
    yield "club", ".chart"
    open_view(tab, "Saved")
    for name in ("player-record-1", "run-1"):
        tab.get_by_label("Restore a backup").set_input_files(STORED / name / "backup.json")
    yield "saved", ".records li:nth-child(7)"
    open_view(tab, "Record")
    yield "record", ".verdict .new"
    open_view(tab, "Run")
    yield "round", ".boards"
    pages = {"Set-up": "textarea", "Players": ".entries li", "Standings": "table", "Print": "table"}
    for page, ready in pages.items():
        choose(tab, page)
        yield page, ready


def published_pages(tab, cli, folder):
    event, entries = folder / "open.trf", with_long_names("entries.csv", folder)
    for command in (
        ("tournament", "new", entries, "--rounds", "5", "-o", event, "--publish", folder / "live"),
        ("tournament", "set", event, "--live-forecast", "yes"),
        ("tournament", "pair", event),
        ("tournament", "result", event, "1=1-0", "2=1/2-1/2", "3=0-1", "4=1-0"),
        ("rate", event, "-o", folder / "rate.html"),
        ("standings", event, "-o", folder / "standings.html"),
        ("history", with_long_names("club-ladder.csv", folder), "-o", folder / "history.html"),
        ("career", EXAMPLES / "my-games.csv", "--rating", "1720", "-o", folder / "career.html"),
    ):
        assert cli(*command).status == 0
    for name in ("live/index", "live/forecast", "rate", "standings", "history", "career"):
        tab.goto((folder / f"{name}.html").as_uri())
        yield name, "table"


def test_no_word_or_figure_is_broken_or_cut(tab, server, cli, tmp_path):
    tab.set_viewport_size({"width": 320, "height": 700})
    damaged = {}
    for screens in (views(tab, server, tmp_path), published_pages(tab, cli, tmp_path)):
        for name, ready in screens:
            expect(tab.locator(ready).first).to_be_visible()
            tab.locator("details").evaluate_all("all => all.forEach((each) => (each.open = true))")
            if found := tab.evaluate(DAMAGED):
                damaged[name] = sorted(set(found))
    assert damaged == {}
