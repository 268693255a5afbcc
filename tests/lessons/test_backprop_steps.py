import pytest

from lessons.sieci.backprop_steps import FORWARD, LAST, backprop_steps

DEMO = backprop_steps.demo


def returning(values):
    """The red numbers that reach each input or weight."""
    graph = DEMO.view(values)[0]
    names = [node["text"] for layer in graph["layers"] for node in layer]
    return sorted((names[e["ends"][0]], e["back"]) for e in graph["edges"] if "back" in e)


def test_the_edges_carry_the_derivatives_of_the_articles_network():
    found = dict(returning({"step": LAST}))
    by_prediction = 2 * (4 * 1.5 * 2 - 7)
    assert float(found["w₁"]) == by_prediction * 4 * 2
    assert float(found["w₂"]) == by_prediction * 1.5 * 2


@pytest.mark.parametrize("shared", [False, True])
def test_no_edge_runs_past_a_layer_and_its_labels(shared):
    graph = DEMO.view({"shared": shared, "step": LAST})[0]
    layer = [at for at, nodes in enumerate(graph["layers"]) for _ in nodes]
    assert {abs(layer[a] - layer[b]) for a, b in (e["ends"] for e in graph["edges"])} == {1}


def test_derivatives_appear_only_on_the_way_back():
    counts = [len(returning({"step": step})) for step in range(FORWARD, LAST)]
    assert counts == [0, 1, 2, 4, 5, 7]


@pytest.mark.parametrize(
    ("preset", "says"),
    [
        ("Wyłączony neuron", "niczego nie zmieni"),
        ("Trafna odpowiedź", "niczego nie zmieni"),
        ("Wspólna waga", "∂L/∂w = −30"),
    ],
)
def test_each_preset_ends_with_its_point(preset, says):
    assert says in DEMO.view(DEMO.presets[preset])[1]["text"]
