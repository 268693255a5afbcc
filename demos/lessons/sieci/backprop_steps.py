"""Graf obliczeń krok po kroku: wartości płyną w przód, a pochodne straty wstecz."""

from typing import Annotated

import pojmij_kit as kit
from pojmij_ml.autodiff import BackwardStep, Scalar, backward, gradient, relu, square

X, Y, RATE = 2, 7, 0.001


def network(first: float, second: float, *, shared: bool) -> dict[str, Scalar]:
    """Zwykły rachunek. Graf powstaje sam, bo każdy `Scalar` pamięta, z czego go policzono."""
    x, w1 = Scalar(X), Scalar(first)
    w2 = w1 if shared else Scalar(second)
    z = w1 * x
    h = relu(z)
    prediction = w2 * h
    r = Y - prediction
    weights = {"w": w1} if shared else {"w₁": w1, "w₂": w2}
    return {"x": x, **weights, "z": z, "h": h, "ŷ": prediction, "r": r, "L": square(r)}


def descended(nodes: dict[str, Scalar]) -> list[float]:
    """Wagi po jednym kroku spadku gradientu."""
    weights = [node for name, node in nodes.items() if name.startswith("w")]
    slopes = gradient(nodes["L"], weights)
    return [w.value - RATE * slope for w, slope in zip(weights, slopes, strict=True)]


OPERATIONS = {"z": "{} · {}", "h": "ReLU({})", "ŷ": "{} · {}", "r": f"{Y} − {{}}", "L": "{}²"}
FORWARD, LAST = len(OPERATIONS), 2 * len(OPERATIONS) + 1


@kit.demo(
    "W przód i wstecz",
    task="Zmień wagi i przed każdym krokiem wstecz policz w pamięci następną czerwoną liczbę. "
    "Co wraca do wagi w₁, gdy jest ona ujemna?",
    presets={
        "Wyłączony neuron": {"w1": -1, "step": LAST},
        "Trafna odpowiedź": {"w1": 1, "w2": 3.5, "step": LAST},
        "Wspólna waga": {"shared": True, "step": LAST},
    },
    folded=["shared"],
)
def backprop_steps(
    step: Annotated[int, kit.Play("Numer kroku", 0, LAST, interval=1500)] = 0,
    w1: Annotated[float, kit.Slider("Waga w₁", -2, 3, 0.5)] = 1.5,
    w2: Annotated[float, kit.Slider("Waga w₂", -2, 5, 0.5)] = 4,
    shared: Annotated[bool, kit.Toggle("Ta sama waga w obu miejscach")] = False,
) -> kit.View:
    nodes = network(w1, w2, shared=shared)
    names = {node: name for name, node in nodes.items()}
    done = [each for each in backward(nodes["L"]) if each.node.inputs][: max(0, step - FORWARD)]
    if step == 0:
        active, text = None, f"Wejście to x = {X}, a poprawna odpowiedź to {Y}. Liczymy w przód."
    elif step <= FORWARD:
        active = nodes[list(OPERATIONS)[step - 1]]
        text = forward_story(active, names)
    elif step < LAST:
        active, text = done[-1].node, backward_story(done[-1], names)
    else:
        active, text = None, update_story(nodes, shared=shared)
    return [
        diagram(names, step, done, active, alt=f"Graf obliczeń po kroku {step}. {text}"),
        kit.note(text),
        kit.adjust("w2", disabled=shared),
    ]


def short(value: float, digits: int = 2) -> str:
    return kit.number(value, digits).rstrip("0").rstrip(",")


def factor(value: float) -> str:
    return f"({short(value)})" if value < 0 else short(value)


def operation(node: Scalar, names: dict[Scalar, str]) -> str:
    return OPERATIONS[names[node]].format(*(names[s] for s, _ in node.inputs if s in names))


def forward_story(node: Scalar, names: dict[Scalar, str]) -> str:
    show = short if names[node] == "h" else factor
    numbers = OPERATIONS[names[node]].format(*(show(s.value) for s, _ in node.inputs if s in names))
    return f"W przód: {names[node]} = {operation(node, names)} = {numbers} = {short(node.value)}."


def backward_story(step: BackwardStep, names: dict[Scalar, str]) -> str:
    products = [
        f"do {names[source]} wraca {short(step.derivative)} · {factor(slope)} = {short(sent)}"
        for (source, slope), sent in zip(step.node.inputs, step.sent, strict=True)
        if source in names
    ]
    return (
        f"Wstecz: pochodna straty po {names[step.node]} wynosi {short(step.derivative)}. "
        f"Mnożymy ją przez pochodną lokalną: {', a '.join(products)}."
    )


def update_story(nodes: dict[str, Scalar], *, shared: bool) -> str:
    weights, moved = [name for name in nodes if name.startswith("w")], descended(nodes)
    slopes = gradient(nodes["L"], [nodes[name] for name in weights])
    found = " i ".join(f"∂L/∂{w} = {short(s)}" for w, s in zip(weights, slopes, strict=True))
    if not any(slopes):
        return f"Mamy {found}, więc spadek gradientu niczego nie zmieni."
    new = " i ".join(f"{w} = {short(v, 3)}" for w, v in zip(weights, moved, strict=True))
    loss = network(moved[0], moved[-1], shared=shared)["L"].value
    return (
        f"{'Suma z obu dróg daje' if shared else 'Mamy'} {found}. Krok z η = {short(RATE, 3)} "
        f"ustawia {new}, a strata spada z {short(nodes['L'].value)} do {short(loss)}."
    )


def caption(node: Scalar, names: dict[Scalar, str], *, is_known: bool) -> str:
    """Działanie albo, na obu końcach grafu, liczba. Krótko, żeby graf mieścił się na telefonie."""
    if not node.inputs or (names[node] == "L" and is_known):
        return short(node.value)
    return operation(node, names).replace(" ", "").removesuffix("(z)")


def diagram(
    names: dict[Scalar, str], step: int, done: list[BackwardStep], active: Scalar | None, alt: str
) -> kit.Item:
    """Nad krawędzią stoi wartość, która nią płynie, a pod nią, na czerwono, pochodna straty."""
    waiting, sent = list(OPERATIONS)[step:], {each.node: each.sent for each in done}
    shapes = {
        node: kit.Node(
            name,
            caption(node, names, is_known=name not in waiting),
            tone="blue" if name.startswith("w") else "red" if node in sent else None,
            lit=node is active,
        )
        for node, name in names.items()
    }
    edges = [
        kit.Edge(
            shapes[source],
            shapes[node],
            "" if name in waiting else short(source.value),
            back=short(sent[node][at]) if node in sent else "",
            tone="red" if node in sent else None,
            lit=node is active,
        )
        for node, name in names.items()
        for at, (source, _) in enumerate(node.inputs)
        if source in names
    ]
    # Wspólna waga stoi między oboma mnożeniami, więc żadna jej krawędź nie przecina innych.
    columns = [("x", "w₁"), ("z",), ("h", "w₂", "w"), ("ŷ",), ("r",), ("L",)]
    named = {name: shapes[node] for node, name in names.items()}
    layers = [[named[name] for name in column if name in named] for column in columns]
    return kit.graph(layers, edges, height=300, alt=alt)
