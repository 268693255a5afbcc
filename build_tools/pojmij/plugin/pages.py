"""Pojmij's pages and files, as the objects that MkDocs and its plugins expect."""

from html import escape

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import AnchorLink, TableOfContents

from pojmij.front_matter.document import is_markdown, page_url
from pojmij.markup.rendered import Passage
from pojmij.project import composed
from pojmij.publish.copies import is_leftover
from pojmij.publish.output import Output
from pojmij.publish.site import Site


class CompiledPage(Page):
    """A page whose Markdown Pojmij renders. It has its `output` once the site is compiled."""

    def __init__(self, file: File, path: str, config: MkDocsConfig) -> None:
        # Other plugins may hold the file already, so it is changed and not replaced.
        for derived in ("url", "abs_dest_path"):
            vars(file).pop(derived, None)
        # Modified even under `--dirty`: a page shows more than its own file, and some have none.
        vars(file).update(dest_uri=path, is_modified=lambda: True)
        super().__init__(None, file, config)
        self.output: Output | None = None

    def read_source(self, config: MkDocsConfig) -> None:
        assert self.output
        self.markdown = self.markdown or ""
        self.meta.setdefault("template", self.output.template_path)

    def render(self, config: MkDocsConfig, files: Files) -> None:
        assert self.output
        entry = self.output.context.get("entry")
        self.toc = _contents(entry.rendered.passages[1:] if entry else [])
        self.content = self.output.content


def _contents(headings: list[Passage]) -> TableOfContents:
    open_links = [root := AnchorLink("", "", 0)]
    for heading in headings:
        while open_links[-1].level >= heading.level:
            open_links.pop()
        link = AnchorLink(escape(heading.heading, quote=False), heading.anchor, heading.level)
        open_links[-1].children.append(link)
        open_links.append(link)
    return TableOfContents(root.children)


def is_source(file: File) -> bool:
    """Markdown in the content folder, or from a plugin. Drafts are checked in every build."""
    return is_markdown(file.src_uri) and file.inclusion is not InclusionLevel.EXCLUDED


def source_pages(files: Files, config: MkDocsConfig) -> dict[str, CompiledPage]:
    """By composed name."""
    paths = {composed(file.src_uri): file for file in files if is_source(file)}
    return {
        path: CompiledPage(file, f"{page_url(path)}index.html", config)
        for path, file in paths.items()
    }


def site_files(
    site: Site, sources: dict[str, CompiledPage], files: Files, config: MkDocsConfig
) -> list[File]:
    """What MkDocs is to write, in place of what it found."""
    others = [
        file
        for file in files
        if file.src_dir != config.docs_dir
        and not (is_markdown(file.src_uri) or is_leftover(file.src_uri))
    ]
    ours = []
    for path, original in site.copies.items():
        name = original.relative_to(config.docs_dir).as_posix()
        ours.append(File(name, config.docs_dir, config.site_dir, True, dest_uri=path))
    ours += [File.generated(config, path, content=data) for path, data in site.files.items()]
    for output in site.outputs:
        page = sources.get(output.source or "")
        if not (page and page.file.is_documentation_page()):  # MkDocs does not know `.MD`
            file = File.generated(config, f"{output.path}.md", content="")
            file.edit_uri = output.source
            page = CompiledPage(file, output.path, config)
        page.output, page.title = output, output.title
        ours.append(page.file)
    for file in ours:
        file.inclusion = InclusionLevel.INCLUDED
    return [*others, *ours]


def refill(files: Files, wanted: list[File]) -> None:
    for file in list(files):
        files.remove(file)
    for file in {file.src_uri: file for file in wanted}.values():
        files.append(file)
