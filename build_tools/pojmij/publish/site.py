"""Decides every page and file of the site. The plugin only hands them to MkDocs."""

import json
from collections.abc import Iterator, Sequence
from typing import Any
from urllib.parse import urlsplit

from jinja2 import Environment

from pojmij import addresses
from pojmij.cache import digest, generator_digest
from pojmij.compiler import Compiled
from pojmij.glossary.uses import Entry
from pojmij.library import Library
from pojmij.live.blocks import LiveDemo
from pojmij.markup.guides import take_steps
from pojmij.markup.links import root_of
from pojmij.markup.tokens import substitute
from pojmij.pages import Article, Page, article_url
from pojmij.project import EXAMPLES, Section
from pojmij.publish.alone import demo_pages
from pojmij.publish.assets import Assets
from pojmij.publish.brand import Brand
from pojmij.publish.copies import copied_files
from pojmij.publish.course import course_file, former_urls
from pojmij.publish.downloads import article_schema, bibtex
from pojmij.publish.generated import generated_pages
from pojmij.publish.glossary import letters, with_term_links
from pojmij.publish.images import Images
from pojmij.publish.letter_case import check_case
from pojmij.publish.licences import notices
from pojmij.publish.menus import menus
from pojmij.publish.note_links import with_note_links
from pojmij.publish.offline import app_files
from pojmij.publish.output import Output
from pojmij.publish.script_notebook import notebook
from pojmij.publish.social_cards import draw_card
from pojmij.publish.standalone import ARCHIVE, archive, standalone
from pojmij.publish.structured_data import describe_article
from pojmij.search.index import ENTRY, FOLDER

FEED_LENGTH = 30
RECENT = 5
MOST_LINKS_BACK = 12

_PENDING = '<p class="draft-notice">Ten kod jeszcze się liczy.</p>'


class Site:
    search_index = FOLDER + ENTRY

    def __init__(
        self, compiled: Compiled, templates: Environment, material_css: bytes, *, preview: bool
    ) -> None:
        self.compiled, self.project, self.templates = compiled, compiled.project, templates
        self.preview = preview
        pages = [page for page in compiled.pages if preview or not page.draft]
        self.library = Library(pages, self.project.sections, self.project.course.slugs)
        self.library.glossary.find_uses(compiled.cache)
        self._term_cards: dict[Entry, str] = {}
        self.assets = Assets(compiled, pages, material_css)
        self.credits = {
            name: json.loads(text)["credit"] for name, text in compiled.datasets.items()
        }
        self.menus = menus(pages, self.project.look)
        self.brand = Brand(self.project, self.assets, compiled.cache)
        self.by_date = sorted(self.library.articles, key=lambda a: a.meta.updated, reverse=True)
        self.cards = {section: self._card(section) for section in (None, *self.library.sections)}
        pictures = (demo.frame.thumbnail for each in self.library.articles for demo in each.demos)
        self.thumbnails = {
            svg: self.assets.add("assets/demos/thumbnail.svg", svg.encode())
            for svg in pictures
            if svg
        }
        copies = copied_files(self.project, pages, preview=preview)
        self.images = Images(copies, pages, self.project, compiled.cache)
        generated = generated_pages(self.library, self.project.name, compiled.cache)
        self.outputs = [
            *map(self._written, pages),
            *generated,
            *demo_pages(self.library, self._demo),
        ]
        self._add_licences()
        app = {} if preview else app_files(self.project, self.brand, self.assets)
        self.files = {**self.assets.files, **self.images.files, **app, **dict(self._files())}
        self.copies = {path: file for path, file in copies.items() if path not in self.files}
        paths = {**dict.fromkeys(self.files), **{path: path for path in copies}}
        check_case([*paths.items(), *((o.path, o.source) for o in self.outputs)], self.project)

    def root(self, output: Output) -> str:
        # The 404 page is shown at any depth, so it alone needs absolute addresses.
        return (
            urlsplit(self.project.url).path
            if output.url == addresses.NOT_FOUND
            else root_of(output.url)
        )

    def feed_id(self, article: Article) -> str:
        """The address under which the feed first listed it."""
        earlier = self.project.slugs_before_feed
        listed = (
            [] if earlier is None else [s for s in article.meta.redirect_from if s not in earlier]
        )
        return self.project.url + article_url([*listed, article.slug][0])

    def _add_licences(self) -> None:
        output = next((each for each in self.outputs if each.url == addresses.LICENCES), None)
        if not output:
            description = (
                "Biblioteki i kroje pisma, z których korzysta ta strona, oraz ich licencje."
            )
            self.outputs.append(output := Output(addresses.LICENCES, "", "Licencje", description))
        output.template = "licences"
        output.context["notices"] = notices(self.compiled.bundles, self.assets.files)

    def _card(self, section: Section | None) -> str:
        project = self.project
        text = (f"Dział {section.label}", section.title) if section else ("", project.description)
        key = digest(generator_digest("publish", "toolchain"), "card", project.name, text)
        image = self.compiled.cache.remember(key, lambda: draw_card(project.name, *text))
        image = self.brand.on_card(image)
        return self.assets.add(f"assets/cards/{section.label if section else 'site'}.png", image)

    def _demo(self, demo: LiveDemo, url: str, texts: Sequence[str] = ()) -> str:
        context = {"site": self, "root": root_of(url), "addresses": addresses}
        template = self.templates.get_template("pojmij/demo.html")
        html = template.render(context, demo=demo, texts=texts)
        return with_note_links(html, root_of(url), self.library.by_slug)

    def _with_blocks(self, page: Page, html: str) -> str:
        html, step_texts = take_steps(html, page.rendered)

        def block(index: int) -> str:
            if self.compiled.is_text_only:
                return _PENDING
            if isinstance(live := page.live[index], LiveDemo):
                return self._demo(live, page.url, step_texts.get(index, ()))
            return self.templates.get_template("pojmij/cell.html").render(
                site=self, root=root_of(page.url), cell=live
            )

        return substitute(html, block) if page.rendered.blocks else html

    def _term_card(self, entry: Entry, root: str) -> str:
        """Many articles repeat one card."""
        if entry not in self._term_cards:
            template = self.templates.get_template("pojmij/term_card.html")
            self._term_cards[entry] = template.render(term=entry, root=root, addresses=addresses)
        return self._term_cards[entry]

    def _written(self, page: Page) -> Output:
        context: dict[str, Any] = {"entry": page, "previews": self.library.linked_from(page)}
        template = "plain" if page.url else "home"
        html = page.rendered.html
        if page.url == addresses.GLOSSARY:
            template, context["letters"] = "glossary", letters(self.library)
        elif isinstance(page, Article):
            (html, *answers), terms = with_term_links(page, self.library.glossary)
            context["terms"] = [self._term_card(each, root_of(page.url)) for each in terms]
            template, section = "article", self.library.section_of[page]
            required = self.library.named(page.meta.requires)
            linking = self.library.linking_to[page][:MOST_LINKS_BACK]
            context |= {
                "previews": dict.fromkeys([*context["previews"], *required, *linking]),
                "linking": linking,
                "section": section,
                "answers": [self._with_blocks(page, answer) for answer in answers],
                "structured_data": describe_article(page, self.project, self.cards[section]),
            }
        content = self._with_blocks(page, html)
        content = self.images.with_sizes(content, page.url)
        if isinstance(page, Article):
            end = self.templates.get_template("pojmij/reading.html")
            content += end.render(former=former_urls(page))
        if filled := context.get("answers"):
            context["answers"] = [self.images.with_sizes(html, page.url) for html in filled]
        source = page.document.path
        return Output(page.url, template, page.title, page.summary, context, content, source)

    @property
    def start(self) -> Article | None:
        first = next(iter(self.library.articles), None)
        return self.library.by_slug.get(self.project.start or "", first)

    @property
    def recent(self) -> list[Article]:
        return self.by_date[:RECENT]

    def _notebook(self, script: bytes, page: Page) -> bytes:
        parts = script, page.title, self.project.url + page.url
        key = digest(generator_digest("publish"), "notebook", *parts)
        return self.compiled.cache.remember(key, lambda: notebook(*parts))

    def _files(self) -> Iterator[tuple[str, bytes]]:
        def render(template: str, **context: Any) -> bytes:
            return (
                self.templates.get_template(f"pojmij/{template}")
                .render(context, site=self)
                .encode()
            )

        def redirect(former: str, url: str, title: str) -> tuple[str, bytes]:
            page = render("redirect.html", root=root_of(former), url=url, title=title)
            return f"{former}index.html", page

        yield redirect(addresses.INDEX, addresses.GLOSSARY, "Słownik")
        for article in self.library.articles:
            yield addresses.bibtex_url(article), bibtex(article.slug, article.meta.sources)
            for former in former_urls(article):
                yield redirect(former, article.url, article.title)
        scripts = self.project.scripts_in(EXAMPLES)
        pages = [*self.library.articles, *self.library.plain_pages]
        first_users = {page.document.meta.example or "": page for page in reversed(pages)}
        for name, page in sorted(pair for pair in first_users.items() if pair[0]):
            script = scripts[name].read_bytes()
            if portable := standalone(script, self.project.url):
                yield addresses.script_url(name), (script := portable)
                yield ARCHIVE, archive()
            yield addresses.script_url(name, "ipynb"), self._notebook(script, page)
        yield addresses.FEED, render("feed.xml", articles=self.by_date[:FEED_LENGTH])
        listed = [output for output in self.outputs if output.url != addresses.NOT_FOUND]
        yield addresses.SITEMAP, render("sitemap.xml", outputs=listed)
        yield addresses.SCHEMA, article_schema(has_bibliography=bool(self.project.bibliography))
        yield addresses.COURSE, course_file(self.library)
