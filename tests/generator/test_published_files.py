"""Which files of the content folder reach the site, and in what form."""

import io
import re
import unicodedata
from xml.etree import ElementTree

import pytest
from mkdocs.exceptions import Abort
from PIL import ExifTags, Image

from pojmij.plugin.ownership import files_in
from pojmij.toolchain.packages import WEB
from support.server import Host
from support.sites import Site, fence, text_of

PRIVATE = (
    *("examples/oceny.csv", "examples/helper.py", "examples/unused.py", "data/oceny.csv"),
    *("artykuly/a.md.bak", "artykuly/a.md~", "artykuly/oceny.xlsx", "notatki.txt", ".env"),
    *("pliki/lista.pdf.bak", "favicon.ico.bak", "artykuly/lo.png", ".well-known/.DS_Store"),
)
PUBLIC = (
    *("CNAME", "robots.txt", "favicon.ico", ".nojekyll", ".well-known/security.txt"),
    *("google1a2b.html", "pliki/lista.pdf", "examples/jawne.csv", "data/jawne.csv"),
    *("styl/kroje/mój krój.woff2", "styl/tlo.png", "znak.svg"),
)
DECOMPOSED = unicodedata.normalize("NFD", "żółw")


def photograph(size, kind="JPEG", orientation=6):
    """Its stored left half is red, which an upright picture has at the top."""
    image = Image.new("RGB", size, "blue")
    image.paste("red", (0, 0, size[0] // 2, size[1]))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = orientation, "Tajny Autor"
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSLatitude: (52.0, 13.0, 0.0)}
    image.save(file := io.BytesIO(), kind, exif=exif, xmp=b"Tajny", comment="Tajny")
    return file.getvalue()


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("files"))
    site.replace("mkdocs.yml", "material}", "material, custom_dir: own}\nextra_css: [styl/a.css]")
    site.replace("mkdocs.yml", "timeout: 60", "publish: [pliki/]\n      slugs_before_feed: [b0]")
    for name in (*PRIVATE, *PUBLIC):
        site.write(f"content/{name}", "")
    site.write("content/styl/a.css", '@import "b.css"; .x { background: url(tlo.png) }')
    site.write("content/styl/b.css", '@font-face { src: url("kroje/m%C3%B3j krój.woff2") }')
    site.write("own/pojmij/not_found.html", '<img src="{{ root }}znak.svg">')
    site.write("own/pojmij/not_found.html.bak", "")
    site.write(f"content/examples/{DECOMPOSED}.py", "def results(): return {'n': 7}")
    site.write("content/artykuly/duze.JPG", photograph((4000, 3000)))
    site.write("content/artykuly/pelne.jpg", photograph((2000, 100), orientation=1))
    for kind in ("png", "webp"):
        site.write(f"content/artykuly/male.{kind}", photograph((40, 20), kind))
    Image.new("P", (30, 10)).save(site.write(f"content/artykuly/{DECOMPOSED}.png", ""))
    site.write(
        "content/artykuly/r.svg",
        "<svg xmlns='http://www.w3.org/2000/svg' width='30pt' height='15pt'/>",
    )
    site.write(f"content/{DECOMPOSED}.md", "# Żółw")
    site.article(
        body="![Duże](duze.JPG) ![Żółw](żółw.png) ![R](r.svg)\n"
        '<img src="male.png" alt="Małe" width="10">\n'
        "[Pełne](pelne.jpg) "
        "[1](../examples/jawne.csv) [2](../data/jawne.csv) [3](../żółw.md) {{ n }}",
        example="żółw",
        faq="[{question: Jak, answer: '![Tak](male.webp)'}]",
        redirect_from="[a1, a2]",
    )
    site.article("b", redirect_from="[b0]")
    site.build()
    return site


def test_only_what_something_refers_to_is_published(built):
    published = files_in(built.output)
    assert published & {*PRIVATE, "pojmij/not_found.html.bak"} == set()
    assert {*PUBLIC, "styl/a.css", "styl/b.css", "examples/żółw.py", "żółw/index.html"} <= published


@pytest.mark.parametrize(
    ("name", "size"),
    [("duze.JPG", (1200, 1600)), ("male.png", (20, 40)), ("male.webp", (20, 40))],
)
def test_a_photograph_is_upright_small_and_anonymous(built, name, size):
    file = built.output / "artykuly" / name
    with Image.open(file) as image:
        assert (image.size, dict(image.getexif())) == (size, {})
        red, _, blue = image.convert("RGB").getpixel((size[0] - 2, 2))
    assert red > 200 > 50 > blue
    assert b"Tajny" not in file.read_bytes()


def test_a_linked_photograph_keeps_its_size_and_a_clean_image_its_bytes(built):
    with Image.open(built.output / "artykuly/pelne.jpg") as image:
        assert (image.size, dict(image.getexif())) == ((2000, 100), {})
    source = built.root / f"content/artykuly/{DECOMPOSED}.png"
    assert (built.output / "artykuly/żółw.png").read_bytes() == source.read_bytes()


def test_each_image_has_its_size_in_the_page_and_is_shown(built, page):
    sizes = [
        (int(each["width"]), int(each["height"])) for each in built.page().select("article img")
    ]
    assert sizes == [(1200, 1600), (30, 10), (40, 20), (10, 20), (20, 40)]
    with Host(built.output) as host:
        page.goto(host.url + "artykuly/a/")
        for image in page.locator("article img:visible").all():
            image.scroll_into_view_if_needed()
            assert image.evaluate("image => image.decode().then(() => image.naturalWidth)")


def test_a_photograph_is_prepared_once(built, monkeypatch):
    before = (built.output / "artykuly/duze.JPG").read_bytes()
    monkeypatch.delattr("pojmij.publish.images._prepare")
    assert (built.build() / "artykuly/duze.JPG").read_bytes() == before


def test_an_image_that_readers_would_not_see_is_a_problem(site, caplog):
    site.write("content/artykuly/a.heic", b"\0\0\0\x18ftypheic")
    site.write("content/artykuly/b.jpg", photograph((400, 300))[:-900])
    site.article(body="![A](a.heic) ![B](b.jpg)")
    with pytest.raises(Abort):
        site.build()
    assert "content/artykuly/a.heic:1: most browsers cannot show" in caplog.text
    assert "content/artykuly/b.jpg:1: the image is damaged" in caplog.text


def feed_slugs(site):
    ids = ElementTree.parse(site.output / "feed.xml").iterfind("{*}entry/{*}id")
    return {each.text.removeprefix("http://127.0.0.1:8000/ml/artykuly/") for each in ids}


def test_a_renamed_article_keeps_its_id_in_the_feed(built):
    assert feed_slugs(built) == {"a1/", "b/"}


def notices(site):
    return {each.strong.text: each for each in site.page("licencje/").select(".notices details")}


def test_the_licences_are_those_of_what_is_shipped(built):
    assert (
        built.page().select_one("footer").find("a", string="Licencje")["href"] == "../../licencje/"
    )
    found = notices(built)
    for name in (
        "katex",
        "@codemirror/view",
        "d3-shape",
        "d3-scale",
        "Literata",
        "Inter",
    ):
        assert "copyright" in found[name].pre.text.lower(), name
    assert "Martin Donath" in found["Material for MkDocs"].pre.text
    assert re.fullmatch(
        r"https://github.com/pyodide/pyodide/tree/[\d.]+", found["Pyodide"].a["href"]
    )
    assert all(each.a["href"].startswith("https://") for each in found.values())
    assert "stay under the MPL" in found["Pyodide"].pre.text
    assert all(each.pre for each in found.values())
    assert not found.keys() & {"esbuild", "linkedom", "CPython"}


def test_a_site_in_the_first_releases_form_keeps_its_feed_and_its_own_licence_page(site):
    site.write("content/licencje.md", "# Prawa\n\nTeksty na licencji CC BY.")
    site.article(body=fence("python run", "1 + 1"), redirect_from="dawny")
    site.build()
    assert feed_slugs(site) == {"a/"}
    assert "Teksty na licencji CC BY." in text_of(site.page("licencje/"))
    assert "PYTHON SOFTWARE FOUNDATION" in notices(site)["CPython"].pre.text


@pytest.mark.parametrize(
    "first_versions",
    [
        pytest.param({"chrome": 105, "firefox": 121, "safari": 15.4}, id=":has()"),
        pytest.param({"chrome": 117, "firefox": 71, "safari": 16}, id="subgrid"),
        pytest.param({"chrome": 105, "firefox": 110, "safari": 16}, id="container queries"),
    ],
)
def test_the_targeted_browsers_have_what_the_styles_use(first_versions):
    targets = dict(re.findall(r'"([a-z]+)([\d.]+)"', (WEB / "src/build/bundle.js").read_text()))
    assert all(float(targets[name]) >= version for name, version in first_versions.items())


def test_only_a_page_with_formulas_fetches_their_typefaces_ahead(site):
    site.article("a", "Niech $x = 1$.")
    site.article("b", "Sam tekst.")
    site.build()
    for url, count in (("artykuly/a/", 2), ("artykuly/b/", 0)):
        links = site.page(url).select("link[rel=preload][href*=KaTeX]")
        assert [(site.output / url / link["href"]).is_file() for link in links] == [True] * count
