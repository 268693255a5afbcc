"""The `@demo` decorator: reads a function's controls from its signature."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from math import inf
from typing import Annotated, Any, TypedDict, TypeVar, get_type_hints

from pojmij_kit import seeds
from pojmij_kit.adjustments import adjust
from pojmij_kit.controls import Choice, Control, Steps
from pojmij_kit.controls.fields import Fields
from pojmij_kit.controls.slider import Range
from pojmij_kit.downloads import file_content
from pojmij_kit.errors import Unavailable
from pojmij_kit.processes import Unfinished, time_limit
from pojmij_kit.views import Item, View, controls_named_by

Values = Mapping[str, Any]
Lesson = TypeVar("Lesson", bound=Callable[..., View])


class DemoSpec(TypedDict):
    """All that a page needs to draw a demo's form."""

    title: str
    task: str
    controls: Annotated[list[Values], "Control[]"]
    folded: list[str]
    values: dict[str, Any]
    presets: list[tuple[str, dict[str, Any]]]


class ControlError(ValueError):
    """A value that does not fit, or a name that is no control."""

    def __init__(self, control: str, cause: str) -> None:
        super().__init__(f"`{control}`: {cause}")
        self.control = control


class Demo:
    def __init__(
        self,
        function: Callable[..., View],
        title: str,
        task: str,
        presets: Mapping[str, Values],
        folded: Sequence[str],
    ) -> None:
        self.function, self.title, self.task = function, title, task
        code = function.__code__
        positional = code.co_varnames[: code.co_argcount]
        defaults = dict(zip(positional[::-1], (function.__defaults__ or ())[::-1], strict=False))
        defaults.update(function.__kwdefaults__ or {})
        hints = get_type_hints(function, include_extras=True)
        self.controls: dict[str, Control] = {}
        for name in code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]:
            control = getattr(hints.get(name), "__metadata__", [None])[0]
            if not isinstance(control, Control) or name not in defaults or name == "name":
                raise TypeError(
                    f"parameter `{name}` needs a control and a default, and cannot be called "
                    '`name`: write `size: Annotated[int, Slider("Rozmiar", 1, 9)] = 3`'
                )
            self.controls[name] = control
        self.defaults = self._parse({name: defaults[name] for name in self.controls})
        self.presets = {label: self._parse(values) for label, values in presets.items()}
        self.folded = [folded] if isinstance(folded, str) else list(folded)
        for name in self.folded:
            self._control(name)

    def _control(self, name: str) -> Control:
        if name not in self.controls:
            raise ControlError(name, f"no such control; this demo has: {', '.join(self.controls)}")
        return self.controls[name]

    def _parse(self, values: Values) -> dict[str, Any]:
        parsed = {}
        for name, raw in values.items():
            control = self._control(name)
            try:
                parsed[name] = control.parse(raw)
            except ValueError as error:
                raise ControlError(name, str(error)) from None
        return parsed

    def _encode(self, values: Values) -> dict[str, Any]:
        return {name: self.controls[name].encode(value) for name, value in values.items()}

    def _complete(self, values: Values) -> dict[str, Any]:
        return {**self.defaults, **self._parse(values)}

    def answer(self, request: Mapping[str, Any]) -> Any:
        """With a `budget` in seconds, a long process answers {"unfinished": how far it has got}.

        It adds a `draft` of the view, if one is asked for and the lesson can draw it.
        """
        if request["op"] == "download":
            return self.download(request["values"], request["file"])
        answers = {"describe": self.describe, "neighbours": self.neighbours, "view": self.view}
        try:
            with time_limit(request.get("budget", inf), wants_draft=bool(request.get("draft"))):
                return answers[request["op"]](request["values"])
        except Unfinished as pause:
            if not (pause.draft and request.get("draft")):
                return {"unfinished": pause.done}
            arguments = self._complete(request["values"])
            draft = self._for_the_page(self._checked(pause.draft()), arguments)
            return {"unfinished": pause.done, "draft": draft}

    def describe(self, values: Values) -> DemoSpec:
        """The form, starting at these values."""
        if self._open_controls() & values.keys():
            for item in self._settled(self._complete(values)):
                if item.get("refused") and (name := item["control"]) in values:
                    raise ControlError(name, f"{values[name]!r} is not one of the view's options")
        return {
            "title": self.title,
            "task": self.task,
            "controls": [{**each.spec, "name": name} for name, each in self.controls.items()],
            "folded": self.folded,
            "values": self._encode(self._complete(values)),
            "presets": [(label, self._encode(preset)) for label, preset in self.presets.items()],
        }

    def neighbours(self, values: Values) -> dict[str, list[Any]]:
        """For each control, the values that one move from here can give it."""
        start, controls = self._complete(values), dict(self.controls)
        for item in self._settled(start):
            if item["type"] != "adjust":
                continue
            name = item["control"]
            if item.get("disabled") or item.get("hidden"):
                controls[name] = Control()
            elif item.get("options") and type(controls[name]) is Choice:
                controls[name] = Choice("", dict(item["options"]))
        return {
            name: [control.encode(other) for other in control.neighbours(start[name])]
            for name, control in controls.items()
        }

    def view(self, values: Values) -> View:
        arguments = self._complete(values)
        return self._for_the_page(self._settled(arguments), arguments)

    def _for_the_page(self, view: View, arguments: Values) -> View:
        view = _without_files(view)
        for name, control in self.controls.items():
            if preview := control.preview(arguments[name]):
                view.append({"type": "adjust", "control": name, "preview": preview})
        return view

    def download(self, values: Values, file: str) -> Any:
        """The file that this view offers: its text, or {"base64": its bytes}."""
        for item in _flattened(self._settled(self._complete(values))):
            if item["type"] == "download" and item["file"] == file:
                return file_content(item["rows"]())
        raise Unavailable("Przy tych ustawieniach nie ma czego pobrać.")

    def _open_controls(self) -> set[str]:
        """Those whose options only the view knows."""
        choices = self.controls.items()
        return {name for name, each in choices if isinstance(each, Choice) and not each.values}

    def _settled(self, arguments: Values) -> View:
        """The view, with each value that it does not offer replaced: a link can hold anything."""
        try:
            view = self._call(arguments)
        except Exception:
            usual = {**arguments, **{name: self.defaults[name] for name in self._open_controls()}}
            if usual == arguments:
                raise
            view, failed = self._call(usual), True
        else:
            failed = False
        unknown = self._stand_ins(view, arguments)
        # A lesson that names a value has made its own choice.
        chosen = {item["control"] for item in view if item["type"] == "adjust" and "value" in item}
        replaced = {name: unknown[name] for name in unknown if failed or name not in chosen}
        if failed or replaced:
            view = self._call({**arguments, **replaced})
        values: View = [adjust(name, value=value) for name, value in self._encode(replaced).items()]
        refusals = ({**adjust(name), "refused": True} for name in unknown if arguments[name])
        return [*values, *view, *refusals]

    def _stand_ins(self, view: View, arguments: Values) -> dict[str, Any]:
        found = {}
        for item in view:
            if item["type"] == "adjust" and "options" in item:
                name, offered = item["control"], [value for value, _ in item["options"]]
                if not isinstance(control := self.controls[name], Choice):
                    raise ControlError(name, "only a Choice or a Many has options")
                value = control.among(offered, arguments[name], self.defaults[name])
                if value != arguments[name]:
                    found[name] = value
        return found

    def _call(self, arguments: Values) -> View:
        # Equal values must give equal views in the build and in the browser.
        seeds.seed(0)
        return self._checked(self.function(**arguments))

    def _checked(self, view: object) -> View:
        if not isinstance(view, list) or not all(
            isinstance(item, dict) and "type" in item for item in view
        ):
            raise TypeError("a demo returns a list of pieces, such as [note(...), chart(...)]")
        for name in _controls_named_in(view):
            self._control(name)
        return [self._in_form_terms(item) if item["type"] == "adjust" else item for item in view]

    def _in_form_terms(self, change: Item) -> Item:
        """A number takes the slider's nearest step; any other value must fit its control."""
        name = change["control"]
        if "fields" in change and not isinstance(self.controls[name], Fields):
            raise ControlError(name, "only a Fields control has fields")
        if "value" not in change or isinstance(self.controls[name], Choice | Range | Steps):
            return change
        return {**change, "value": self._encode(self._parse({name: change["value"]}))[name]}


def _flattened(items: list[Item]) -> Iterator[Item]:
    for item in items:
        yield item
        yield from _flattened(item.get("items", []))


def _without_files(items: list[Item]) -> View:
    def without_file(item: Item) -> Item:
        if item["type"] == "download":
            return {**item, "rows": None}
        return {**item, "items": _without_files(item["items"])} if "items" in item else item

    return [without_file(item) for item in items]


def _controls_named_in(items: list[Item]) -> Iterator[str]:
    for item in _flattened(items):
        if item["type"] == "adjust":
            yield item["control"]
        yield from controls_named_by(item)


def demo(
    title: str,
    *,
    task: str = "",
    presets: Mapping[str, Values] | None = None,
    folded: Sequence[str] = (),
) -> Callable[[Lesson], Lesson]:
    """Make a function a demo.

    `task` is its "Spróbuj" prompt, each preset becomes a button, and the controls named in
    `folded` wait under "Więcej ustawień".
    """

    def attach(function: Lesson) -> Lesson:
        function.__dict__["demo"] = Demo(function, title, task, presets or {}, folded)
        return function

    return attach
