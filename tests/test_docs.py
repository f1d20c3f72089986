"""The manual's examples, run as they are written."""

import doctest
import re
import shlex
import shutil
from pathlib import Path

import pytest

from chessrate.cli.main import chessrate as command_line

ROOT = Path(__file__).parent.parent
PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language):
    return [
        pytest.param(block, id=f"{page.name}-{number}")
        for page in PAGES
        for number, block in enumerate(
            re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
        )
    ]


@pytest.fixture(autouse=True)
def in_a_scratch_copy(tmp_path, monkeypatch):
    if (ROOT / "examples").exists():
        shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("block", blocks("console"))
def test_commands(cli, block):
    for example in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
        command, _, shown = example.partition("\n")
        program, *arguments = shlex.split(command)
        assert program == "chessrate"
        _, out, err = cli(*arguments)
        assert doctest.OutputChecker().check_output(shown, err + out, doctest.ELLIPSIS), err + out


@pytest.mark.parametrize("block", blocks("pycon"))
def test_python(block):
    test = doctest.DocTestParser().get_doctest(block, {}, "example", None, 0)
    assert doctest.DocTestRunner().run(test) == (0, len(test.examples))


@pytest.mark.parametrize(
    "name", [name for name in command_line.list_commands(None) if name not in ("serve", "site")]
)
def test_examples_in_help(cli, name):
    examples = re.findall(r"^ +chessrate (.+)$", cli(name, "--help").out, re.MULTILINE)
    assert examples
    assert [line for line in examples if cli(*shlex.split(line)).status] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)", page.read_text("utf-8")):
        target = page.parent / (name or page.name)
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.+)", target.read_text("utf-8").lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]
