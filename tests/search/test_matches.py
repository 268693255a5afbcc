"""Search says how well it matched, and opens the place that answers."""

import re

from playwright.sync_api import expect

FULL = {
    "współczynnik uczenia": "krok",
    "jak dobrać współczynnik uczenia?": "krok",
    "przetrenowanie modelu": "krok",
    "regr. logistyczna": "regresja",
    "outliers": "krok",
    "overfit model": "krok",
    "wkuwanie szumu": "krok",
    "naiwny bayes wygładzanie": "bayes",
    "nadzorowane": "nadzorowane",
    "uczenie nadzorowane": "nadzorowane",
    "dla autorów": "poradnik",
}
PARTIAL = [
    *("wartość p", "sygnał k", "sygnał z", "k-sygnał", "regresja F1", "miara Z", "regresja xy"),
    *(
        "błąd zbioru",
        "regresja wolniejsza",
        "drzewo bez sygnału wąwóz",
        "bor",
        "naiwny bayes gru",
        "algorytm przeuczenia",
    ),
]


def test_only_words_that_stand_together_are_a_full_match(open_search):
    answers = open_search().answers([*FULL, *PARTIAL, "naleśniki"])
    assert {query: (answers[query]["match"], *answers[query]["pages"][:1]) for query in FULL} == {
        query: ("full", page) for query, page in FULL.items()
    }
    assert [query for query in PARTIAL if answers[query]["match"] != "partial"] == []
    assert answers["naleśniki"]["match"] == "none"
    assert answers["współczynnik uczenia"]["pages"][1].startswith("luzem")


def test_the_panel_says_what_is_lacking(open_search):
    search = open_search()
    for query, match, said in [
        ("wartość p", "partial", "Brak dokładnych wyników dla „wartość p”. Tylko częściowe"),
        ("regresja F1", "partial", "W kursie nie ma słowa „F1”."),
        ("przetrenowanie", "full", "1 wynik dla „przeuczenie”."),
        ("współczynnik uczenia", "full", "Pasuje częściowo"),
        ("grupowanie", "none", "Poza kursem: Dla autorów."),
    ]:
        expect(search.ask(query).panel).to_contain_text(said)
        expect(search.results).to_have_attribute("data-match", match)
    expect(search.hits).to_have_count(0)
    expect(search.ask("sowa").panel).not_to_contain_text("Poza kursem")
    expect(search.ask("dla autorów").hits).not_to_contain_text("{{")


def test_a_hit_opens_its_passage_with_the_words_highlighted(open_search, small_host):
    search = open_search()
    for query, words in [
        ("płaski wąwóz", ["płaski wąwóz"]),
        ("wspolczynnikiem uczenia", ["współczynnik uczenia"]),
        ("overfit model", ["przeuczenie"]),
        ("Czy tempo może być za duże?", ["tempo", "duże"]),
        ("borsuki", ["borsuk"]),
    ]:
        search.page.keyboard.press("/")
        search.ask(query).field.press("Enter")
        search.expect_highlighted(words)
    expect(search.page.get_by_text("Owszem.").last).to_be_visible()

    search.page.evaluate("scrollTo(0, 0)")
    search.ask("borsuki").field.press("Enter")
    search.expect_highlighted(["borsuk"])
    search.page.reload()
    search.page.wait_for_function("() => CSS.highlights.get('found')?.size === 1")
    assert small_host.requested("borsuk") == []
    search.ask("schodzenie").field.press("Enter")
    expect(search.page).to_have_url(re.compile("#tresc$"))
    search.page.wait_for_function("() => !CSS.highlights.has('found')")


def test_a_shared_link_to_a_demo_is_left_alone(open_search):
    page = open_search("artykuly/bayes/#demo-square?side=3&zaznacz=pole").page
    expect(page.locator("pojmij-demo [name=side]").first).to_have_value("3")
    assert not page.evaluate("CSS.highlights.has('found')")
