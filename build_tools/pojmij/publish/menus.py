"""The links in every page's header and footer."""

from pojmij.front_matter.model import PlainMeta
from pojmij.pages import Page
from pojmij.project import Look, MenuItem


def menus(pages: list[Page], look: Look) -> dict[str, list[MenuItem]]:
    """Those of `nav` come first in the header. A draft's link waits for the draft."""
    titles = {page.url: page.title for page in pages}
    listed = [
        item._replace(title=item.title or titles[item.url])
        for item in look.header
        if not item.is_page or item.url in titles
    ]

    def asking(place: str) -> list[MenuItem]:
        return [
            MenuItem(page.title, page.url, is_page=True)
            for page in pages
            if isinstance(meta := page.document.meta, PlainMeta) and meta.menu == place
        ]

    unlisted = [each for each in asking("header") if all(each.url != it.url for it in listed)]
    return {"header": [*listed, *unlisted], "footer": [*asking("footer"), *look.footer]}
