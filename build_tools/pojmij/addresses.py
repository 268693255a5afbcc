"""Where the generated pages and files are published."""

from pojmij.pages import Article
from pojmij.project import ARTICLES, EXAMPLES

SECTIONS = f"{ARTICLES}/"
GALLERY = "demonstracje/"
GLOSSARY = "slownik/"
"""Not reserved: a page written for this address opens the glossary."""
INDEX = "indeks/"
"""Redirects to the glossary."""
MAP = "mapa/"
PROGRESS = "postepy/"
COURSE = f"{PROGRESS}kurs.json"
LICENCES = "licencje/"
"""Not reserved: a page written for this address opens the list of notices."""
NOT_FOUND = "404.html"
FEED = "feed.xml"
SITEMAP = "sitemap.xml"
SCHEMA = "article.schema.json"
MANIFEST = "manifest.webmanifest"
SERVICE_WORKER = "service-worker.js"
OFFLINE_LIST = "offline.json"
GENERATED = (
    *(SECTIONS, GALLERY, INDEX, MAP, PROGRESS, FEED, SITEMAP, SCHEMA),
    *(MANIFEST, SERVICE_WORKER, OFFLINE_LIST),
)


def script_url(example: str, suffix: str = "py") -> str:
    return f"{EXAMPLES}/{example}.{suffix}"


def bibtex_url(article: Article) -> str:
    return f"{article.url}zrodla.bib"


def demo_url(name: str) -> str:
    return f"{GALLERY}{name}/"


def model_url(module: str) -> str:
    return f"kod/{module.partition('.')[2].replace('.', '/')}/"
