"""Checks a `quiz` fence and writes its `<pojmij-quiz>`."""

from pojmij.markup import identity
from pojmij.markup.context import Context, Shown
from pojmij.markup.quiz.numbers import PLUS_MINUS, Range, read_range
from pojmij.markup.quiz.syntax import Answer, Quiz, parse
from pojmij.markup.tokens import Token
from pojmij.problems import Unfit

_TITLES = {
    "radio": "Wybierz jedną odpowiedź",
    "checkbox": "Zaznacz wszystkie poprawne odpowiedzi",
    "number": "Oblicz",
}
_NUMBER_FIELD = (
    '<label class="quiz-number">Twój wynik: liczba, ułamek albo procent '
    '<input type="text" maxlength="40" autocomplete="off" spellcheck="false"></label>'
)
# Scripts hide the key and copy from it. Without them it is a fold, and in print it follows.
_QUIZ = """\
<pojmij-quiz id="{anchor}" data-task="{task.id}" data-traits="{traits}" data-kind="{kind}">
<p class="quiz-title">Pytanie <span>{title}</span></p>
<div class="quiz-question" id="{anchor}-tresc">{question}</div>
<div class="quiz-answers" role="{role}" aria-labelledby="{anchor}-tresc">{fields}</div>
<div class="quiz-tools"><button type="button" class="button button--primary" data-quiz="check">\
Sprawdź</button></div>
<div class="quiz-verdict" role="status"></div>
<details class="quiz-key"><summary>Odpowiedź i\u00a0wyjaśnienia</summary>\
<div data-nosnippet>{key}</div></details>
</pojmij-quiz>"""


def read_quiz(token: Token, context: Context) -> Shown:
    quiz, page = parse(token.content, token.line), context.page
    page.problems += [context.document.problem(*mistake) for mistake in quiz.mistakes]
    if not quiz.answers:
        return Shown("")
    question = _prose(quiz.question, quiz.line + 1, context)
    rights = sum(answer.is_right for answer in quiz.answers)
    kind = "checkbox" if rights > 1 else "radio"
    if all(answer.is_number for answer in quiz.answers):
        kind, ranges = "number", _ranges(quiz.answers, context)
        entries = [_key_entry(answer, each.shown, context, each) for answer, each in ranges.items()]
    else:
        labels = [_inline(answer.text, answer.line, context).html for answer in quiz.answers]
        entries = [_key_entry(*pair, context) for pair in zip(quiz.answers, labels, strict=True)]
    task = identity.register(page, "quiz", quiz.id, *_identity(quiz))
    html = _QUIZ.format(
        anchor=task.anchor,
        task=task,
        traits=" ".join(task.traits),
        kind=kind,
        title=_TITLES[kind],
        question=question.html,
        role="radiogroup" if kind == "radio" else "group",
        fields=_NUMBER_FIELD if kind == "number" else _choices(kind, task.anchor, labels),
        key="".join(entries),
    )
    # Search gets the question alone: an excerpt must show neither the key nor a false statement.
    return Shown(html, f" {question.text} ")


def _identity(quiz: Quiz) -> tuple[str, ...]:
    """From the text as typed, so that a figure's new value changes nothing."""
    texts = sorted(answer.text for answer in quiz.answers)
    parts = [quiz.question, *texts, *(answer.explanation for answer in quiz.answers)]
    return identity.fingerprint("".join([quiz.question, *texts])), *identity.traits_of(parts)


def _prose(text: str, line: int, context: Context) -> Shown:
    page = context.page
    before = len(page.blocks), len(page.tasks), len(page.open_steps)
    html, passages = context.convert(text, line)
    # A missed question is shown again away from its article, so it must stand by itself.
    if len(passages) > 1 or before != (len(page.blocks), len(page.tasks), len(page.open_steps)):
        cause = "a question cannot hold a heading, a demo, a cell or another question"
        page.problems.append(context.document.problem(line, cause, "Move it out of the quiz."))
    return Shown(html, passages[0].text)


def _inline(text: str, line: int, context: Context) -> Shown:
    """The leading space keeps `> 0,5` and `1. kwartyl` from opening a block."""
    html, plain = _prose(f"&#32;{text}", line, context)
    return Shown(html.removeprefix("<p>").removesuffix("</p>").strip(), plain)


def _ranges(answers: list[Answer], context: Context) -> dict[Answer, Range]:
    ranges: dict[Answer, Range] = {}
    for answer in answers:
        typed = PLUS_MINUS.split(answer.text[1:], maxsplit=1)
        parts = [_inline(part, answer.line, context).text for part in typed]
        figures = (text for part, text in zip(typed, parts, strict=True) if "{{" in part)
        if any(not text or "…" in text for text in figures):
            continue  # the figure's or its script's own problem is reported
        try:
            found = read_range(parts[0], parts[1] if parts[1:] else None)
            if other := next((each for each in ranges.values() if each.overlaps(found)), None):
                cause = f"a number can be both `{other.shown}` and `{found.shown}`"
                raise Unfit(cause, "Narrow the tolerances, or remove one answer.")
            ranges[answer] = found
        except Unfit as error:
            context.page.problems.append(
                context.document.problem(answer.line, str(error), error.fix)
            )
    return ranges


def _choices(kind: str, name: str, labels: list[str]) -> str:
    return "".join(
        f'<div class="quiz-answer"><label><input type="{kind}" name="{name}" value="{at}">'
        f"<span>{label}</span></label></div>"
        for at, label in enumerate(labels)
    )


def _key_entry(answer: Answer, label: str, context: Context, numbers: Range | None = None) -> str:
    data = " data-right" * answer.is_right
    if numbers:
        data += f' data-low="{float(numbers.low)}" data-high="{float(numbers.high)}"'
        data += " data-percent" * numbers.in_percent
    verdict = "Poprawna odpowiedź" if answer.is_right else "Błędna odpowiedź"
    explanation = _prose(answer.explanation, answer.line + 1, context).html
    return (
        f'<div class="quiz-why"{data}><p class="quiz-mark"><strong>{verdict}</strong>'
        f"<span>: {label}</span></p>{explanation}</div>"
    )
