"""Each kind of query, on a site where the right answer is beyond doubt."""

FOUND = {
    "bayes": [
        *("naiwnego bayesa", "bayesowski", "naive bayes", "co to jest naiwny bayes?", "nai"),
        *("wygladzaniem", "WYGŁADZAĆ", "laplace'a", "laplace", "błędu", "bledach", "zbiorze"),
        *("GaussianNB", "gaussian nb", "pulapek", "pastor", "divmod", "naiwny bayes dla opornych"),
        "wady i zalety naiwnego bayesa",
    ],
    "regresja": [
        *("regresja logistyczna", "regresji", "regr logist", "regresja l", "logloss", "log-loss"),
        *("cesze", "cechami", "próbek", "probce", "wzorca", "mierze", "kryteriach"),
        *("kalibracja", "skalibrowany", "predict_proba", "predict proba", "KFold"),
    ],
    "wagi": ["TF-IDF", "tfidf", "tf idf", "pomyłka", "waga", "wzglad", "zolw", "żo\u0301łwia"],
    "o-nas": ["redakcji", "o nas"],
}
CORRECTED = {
    "regersja": "regresja",
    "rgeresja logistyczna": "regresja logistyczna",
    "co to jest Naiwny bajes": "co to jest Naiwny bayes",
    "logistczna": "logistyczna",
    "wygladzannie": "wygładzanie",
    "losigtyczna": "logistyczna",
    "fegresja": "regresja",
    "regersjami": "regresja",
}
ABSENT = [
    "naleśniki",
    "rower",
    "kot w butach",
    "naleśniki z cechą i serem",
    "?!",
    "(.*)",
    "x" * 200,
]
NOT_INDEXED = ["tajemnica", "wyjscie", "kwadrat", "książka", "constructor", "__proto__"]


def test_every_form_of_a_word_leads_first_to_its_page(open_search):
    expected = {query: page for page, queries in FOUND.items() for query in queries}
    answers = open_search().answers(expected)
    assert {query: next(iter(each["pages"]), None) for query, each in answers.items()} == expected
    assert [query for query, each in answers.items() if each["suggestion"]] == []


def test_one_typo_is_corrected(open_search):
    answers = open_search().answers(CORRECTED)
    assert {query: each["suggestion"] for query, each in answers.items()} == CORRECTED
    assert all(each["pages"] for each in answers.values())


def test_absent_words_drafts_demos_and_cards_are_not_found(open_search):
    answers = open_search().answers([*ABSENT, *NOT_INDEXED, "waży"])
    assert answers.pop("waży")["pages"] == ["wagi"]
    assert {query: each["pages"] for query, each in answers.items() if each["pages"]} == {}
