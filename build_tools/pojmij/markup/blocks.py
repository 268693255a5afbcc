"""Reads the inside of `demo`, `step`, `python run`, `python exercise` and `math` fences."""

import re
from dataclasses import replace

from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from pojmij.front_matter.yaml_text import Location, parse_yaml
from pojmij.markup import guides, identity
from pojmij.markup.context import Context, Shown
from pojmij.markup.rendered import CellBlock, DemoBlock, Rendered, Task
from pojmij.markup.tokens import Token
from pojmij.problems import Unfit

_PARTS = ("hint", "solution", "checks")
_PART_HEADING = re.compile(r"^# ?-{2,} ?(\w+)[ -]*$", re.MULTILINE)
_ID_LINE = re.compile(r"\s*# ?-{2,} ?id\b *:?(.*)\n", re.IGNORECASE)
_LEXER, _FORMATTER = PythonLexer(), HtmlFormatter(nowrap=True)


def python_html(code: str) -> str:
    spans = highlight(code, _LEXER, _FORMATTER).rstrip("\n")
    return f'<div class="highlight"><pre><code tabindex="0">{spans}</code></pre></div>'


def _may_be_cut_short(location: Location, value: str) -> bool:
    return location != ("name",) and not re.fullmatch(r"-?[\d.,]+|true|false", value)


def _placed(block: DemoBlock | CellBlock, token: Token, page: Rendered) -> Shown:
    page.blocks[token.index] = block
    return Shown(token.marker)


def read_math(token: Token, context: Context) -> Shown:
    formula = context.formula(token, display=True)
    return Shown(f"<p>{formula.html}</p>", formula.text)


def _read_values(token: Token, context: Context) -> DemoBlock | None:
    parsed = parse_yaml(
        token.content,
        token.line + 1,
        normalise_key=lambda key: "name" if key.lower() == "name" else key,
        is_prose=_may_be_cut_short,
    )
    context.page.problems += [context.document.problem(*mistake) for mistake in parsed.mistakes]
    if parsed.values is None:
        return None
    key_lines = {key: parsed.line_of(key) for key in parsed.values}
    block = DemoBlock("", "", parsed.values, token.line, key_lines)
    return guides.following(context.page.open_steps, block)


def read_step(token: Token, context: Context) -> Shown:
    if not (step := _read_values(token, context)):
        return Shown("")
    if "name" in step.values:
        raise Unfit("a step has no `name`", "Name the demo in the `demo` block after the steps.")
    context.page.open_steps.append(step)
    return Shown(guides.step_start(token.line))


def read_demo(token: Token, context: Context) -> Shown:
    block, page = _read_values(token, context), context.page
    steps, page.open_steps = page.open_steps, []
    if not block:
        return Shown("")
    name = block.values.pop("name", None)
    if not name or not isinstance(name, str):
        raise Unfit("the demo has no name", "Add `name: …`, a function from demos/lessons.")
    named = tuple(replace(step, name=name) for step in steps)
    demo = replace(block, name=name, anchor=page.claim_anchor(f"demo-{name}"), steps=named)
    return _placed(demo, token, page)


def _without_id(token: Token) -> tuple[str | None, Token]:
    """The id on a cell's first line, and the fence as if it began below that line."""
    named = _ID_LINE.match(token.content)
    if not named:
        return None, token
    line = token.line + named[0].count("\n")
    return named[1].strip(), replace(token, content=token.content[named.end() :], line=line)


def _cell(task: Task, code: str, token: Token, page: Rendered, **parts: str) -> Shown:
    position = sum(each.kind == task.kind for each in page.tasks)
    name = f"{task.kind}-{position}-{identity.code_hash(code)}"
    cell = CellBlock(task.kind, name, task, token.line, code, python_html(code), **parts)
    return _placed(cell, token, page)


def read_run(token: Token, context: Context) -> Shown:
    named, token = _without_id(token)
    code = token.content.strip("\n")
    task = identity.register(context.page, "run", named, *identity.of_run(code))
    return _cell(task, code, token, context.page)


def read_exercise(token: Token, context: Context) -> Shown:
    named, token = _without_id(token)
    starter, *rest = (part.strip("\n") for part in _PART_HEADING.split(token.content))
    parts = dict(zip((name.lower() for name in rest[::2]), rest[1::2], strict=True))
    if len(rest) != 2 * len(_PARTS) or not starter or not all(map(parts.get, _PARTS)):
        raise Unfit(
            "an exercise needs a starter, a hint, a solution and checks",
            "After the starter, add the parts `# --- hint`, `# --- solution` and `# --- checks`.",
        )
    hint = re.sub(r"(?m)^# ?", "", parts["hint"])
    if re.search(r"(?m)^\W*(```|~~~) *(demo|python +(run|exercise))", hint):
        raise Unfit("a hint cannot hold a demo or a cell", "Move it out of the exercise.")
    hint_line = token.line + 1 + token.content.count("\n", 0, token.content.find(parts["hint"]))
    known_by = identity.of_exercise(starter, **parts)
    return _cell(
        identity.register(context.page, "exercise", named, *known_by),
        starter,
        token,
        context.page,
        checks=parts["checks"],
        solution=parts["solution"],
        solution_html=python_html(parts["solution"]),
        hint_html=context.convert(hint, hint_line)[0],
    )
