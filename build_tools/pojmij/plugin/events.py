"""Hands the compiled site to MkDocs, which renders and writes it."""

import gc
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority
from mkdocs.structure.files import Files, get_files, set_exclusions
from mkdocs.structure.nav import Navigation, get_navigation
from mkdocs.structure.pages import Page
from mkdocs.utils.templates import TemplateContext

from pojmij import addresses
from pojmij.compiler import Compiler
from pojmij.plugin.deployment import public_url
from pojmij.plugin.failures import explained
from pojmij.plugin.look import LookReader
from pojmij.plugin.neighbours import take_over_page_events, unread_pages, vet
from pojmij.plugin.on_request import PagesOnRequest
from pojmij.plugin.pages import CompiledPage, refill, site_files, source_pages
from pojmij.plugin.preview import Preview
from pojmij.plugin.refusals import refused_settings, unused_templates
from pojmij.plugin.rewriting import Rewriter
from pojmij.plugin.settings import Options, check_settings, check_site_dir, mentions, read_project
from pojmij.plugin.staging import Staging
from pojmij.plugin.typed import Typed
from pojmij.plugin.warm_up import WarmUp, will_reload
from pojmij.problems import PojmijError, Problem, ProblemsFound
from pojmij.progress import log
from pojmij.project import Project
from pojmij.publish.material_css import trimmed
from pojmij.publish.offline import write_course_list
from pojmij.publish.site import Site
from pojmij.publish.templates import THEME, make_environment, prepare
from pojmij.publish.videos import blank_tags
from pojmij.scripts.rechecks import Rechecks
from pojmij.search.index import build_index, write_index
from pojmij.search.preview import PreviewIndex

_MKDOCS_EDIT_URI = "edit/master/docs/"
# Most of what a build makes lasts to its end, so frequent searches for garbage find little.
_OBJECTS_PER_COLLECTION, _USUAL_COLLECTION = 100_000, gc.get_threshold()


def _edit_uri(config: MkDocsConfig) -> str | None:
    """None when the content's place in the repository cannot be told."""
    content, root = Path(config.docs_dir), Path(config.config_file_path).parent
    if not content.is_relative_to(root):
        return None
    return f"edit/main/{content.relative_to(root).as_posix()}/"


def _stop_at(problems: list[Problem]) -> None:
    if problems:
        raise ProblemsFound(problems)


class PojmijPlugin(BasePlugin[Options]):
    def __init__(self) -> None:
        self._compiler = Compiler()
        self._preview: Preview | None = None
        self._warm_up: WarmUp | None = None
        self._staging: Staging | None = None
        self._search: PreviewIndex | None = None
        self._on_request: PagesOnRequest | None = None
        self.outcome: Site | PojmijError | None = None
        self._is_dirty = False
        self._command = "build"
        self.is_rehearsal = False
        """Set by `pojmij check`, whose temporary site needs neither staging nor a search index."""

    def on_startup(self, *, command: str, dirty: bool) -> None:
        gc.set_threshold(_OBJECTS_PER_COLLECTION)
        self._command = command
        self._preview = Preview() if command == "serve" else None
        self._compiler.rechecks = Rechecks() if self._preview else None
        # MkDocs keeps one instance for the whole process.
        self._is_dirty, self.is_rehearsal, self.outcome = dirty, False, None

    def on_shutdown(self) -> None:
        gc.set_threshold(*_USUAL_COLLECTION)
        self._compiler.close()
        if self._warm_up:
            self._warm_up.close()
            self._warm_up = None
        if self._compiler.rechecks:
            self._compiler.rechecks.close()
        self._release()

    def _release(self) -> None:
        if self._staging:
            self._staging.release()
            self._staging = None

    @event_priority(200)
    def _configure(self, config: MkDocsConfig) -> MkDocsConfig:
        """Before the other plugins, so that their order in mkdocs.yml makes no difference."""
        self._config, self._typed = config, Typed(config.config_file_path)
        check_settings(config)
        theme = config.theme
        custom = [theme.custom_dir] if theme.custom_dir else []
        stock = [folder for folder in theme.dirs if folder not in (*custom, str(THEME))]
        self._template_dirs = [*custom, str(THEME), *stock]
        self._material = Path(stock[0])
        unused = unused_templates(config, self._material)
        _stop_at([*refused_settings(config, self._typed), *vet(config), *unused])
        if self._command == "gh-deploy":
            config.site_url = public_url(config, self._typed)
        self._mentions, self._look = mentions(config), LookReader(config, self._typed)
        # MkDocs would list Material's 14,000 icons on every build, and copy scripts we never load.
        theme.dirs, theme.static_templates = custom, set()
        theme["language"], theme["font"] = "pl", False
        if config.edit_uri == _MKDOCS_EDIT_URI:
            config.edit_uri = _edit_uri(config)
        return config

    @event_priority(140)
    def _vet_grouped(self, config: MkDocsConfig) -> None:
        """Material's `group` has just added its plugins."""
        _stop_at(list(vet(config)))

    on_config = CombinedEvent(_configure, _vet_grouped)

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        if not (self._preview or self.is_rehearsal):
            self._release()
            check_site_dir(config)  # MkDocs empties the folder right after this event
            self._staging = Staging(config.site_dir, Path(config.docs_dir), dirty=self._is_dirty)

    @event_priority(-200)
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        set_exclusions(files, config)
        self._sources = source_pages(files, config)

    @event_priority(-200)
    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        """The last event before MkDocs reads the pages: other plugins are ready for them."""
        rewriter = self._rewriter(files, config)
        try:
            site = self.outcome = self._compile(self._project(files, config, rewriter))
        except PojmijError as error:
            if isinstance(error, ProblemsFound):
                error = ProblemsFound(rewriter.relocated(error.problems))
            if not self._preview:
                raise error from None
            self.outcome = error
            self._preview.paths |= {page.file.dest_uri for page in self._sources.values()}
            refill(files, [])
            return
        refill(files, site_files(site, self._sources, files, config))
        if self._preview:
            self._preview.paths |= {output.path for output in site.outputs}

    def read_sources(self, config: MkDocsConfig) -> Project:
        """For a command that reads the pages as other plugins leave them, and builds nothing."""
        config.plugins.events["nav"].remove(self.on_nav)
        config = config.plugins.on_config(config)
        files = config.plugins.on_files(get_files(config), config=config)
        config.plugins.on_nav(get_navigation(files, config), config=config, files=files)
        project = read_project(config, self.config, files)
        return replace(project, rewrite=self._rewriter(files, config))

    def _rewriter(self, files: Files, config: MkDocsConfig) -> Rewriter:
        take_over_page_events(config)
        return Rewriter(config, files, self._sources, self.config.meta_keys)

    def _project(self, files: Files, config: MkDocsConfig, rewriter: Rewriter) -> Project:
        look = self._look.read(files)
        _stop_at([*self._look.problems, *unread_pages(files, config)])
        project = read_project(config, self.config, files)
        return replace(
            project,
            look=look,
            mentions=f"{self._mentions}\n{project.mentions}",
            rewrite=rewriter if rewriter.is_needed else None,
        )

    def _is_warming_up(self, project: Project) -> bool:
        is_first_preview = self._preview and not self._search
        if is_first_preview and not project.cache.exists() and will_reload():
            self._warm_up = WarmUp()
        return bool(self._warm_up and not self._warm_up.is_over)

    def _compile(self, project: Project) -> Site:
        preview = self._preview is not None
        compiled = self._compiler.compile(
            project, early_views=not preview, text_only=self._is_warming_up(project)
        )
        sheet = next(self._material.glob("assets/stylesheets/main.*.css"))
        stylesheet = trimmed(sheet.read_bytes())
        return Site(compiled, make_environment(self._template_dirs), stylesheet, preview=preview)

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> Environment:
        if self._staging:
            for file in files:
                file.dest_dir = str(self._staging.folder)
        prepare(env, self._template_dirs)
        if self._on_request and isinstance(self.outcome, Site):
            # Other plugins read finished pages, and a site's own template may fail.
            self._on_request.put_off(files, None if self.outcome.project.rewrite else env)
        return env

    def on_page_context(
        self, context: TemplateContext, /, *, page: Page, config: MkDocsConfig, nav: Any
    ) -> TemplateContext:
        output = page.output if isinstance(page, CompiledPage) else None
        if output and isinstance(site := self.outcome, Site):
            if output.url == addresses.NOT_FOUND:  # as in MkDocs, whose `url` is then absolute
                context.update({"page": None, "base_url": site.root(output)})
            extra = {"site": site, "output": output, "root": site.root(output)}
            context.update({**extra, "addresses": addresses, **output.context})  # type: ignore[typeddict-item]
            if self._on_request:
                self._on_request.keep(output, context)
        return context

    @event_priority(100)
    def _publish(self, *, config: MkDocsConfig) -> None:
        site = self.outcome
        if self._preview and isinstance(site, PojmijError):
            self._preview.show(site, config.site_dir)
        if self.is_rehearsal or not isinstance(site, Site):
            return
        index = partial(build_index, site.library, site.compiled.cache)
        if self._staging:
            write_index(index(), self._staging.folder)
            blank_tags(site.copies, self._staging.folder)
            write_course_list(site.assets, self._staging.folder)
            self._staging.publish()
            site.compiled.cache.prune()
        elif self._search:
            self._search.update(index)
        else:  # a preview's first build, before it has a server
            write_index(index(), Path(config.site_dir))

    @event_priority(-100)
    def _adopt_additions(self, *, config: MkDocsConfig) -> None:
        if self._staging:
            self._staging.adopt_additions()

    on_post_build = CombinedEvent(_publish, _adopt_additions)

    def on_build_error(self, *, error: Exception) -> None:
        if self._staging:
            with suppress(OSError):
                self._staging.discard()
            self._release()
        if failure := explained(error, self._config):
            self.outcome = failure
            if self._search:  # a running preview shows it in the page
                raise failure from None
            log.error(str(failure))
            raise Abort("Aborted with a BuildError!") from None

    def on_serve(
        self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Callable[..., None]
    ) -> LiveReloadServer:
        demos = Path(config.config_file_path).parent / "demos"
        demos.mkdir(exist_ok=True)  # only a folder that exists can be watched for a first lesson
        signal = self._compiler.rechecks and self._compiler.rechecks.signal
        for folder in filter(None, (demos, config.theme.custom_dir, signal)):
            server.watch(str(folder))
        if self._warm_up and self._compiler.rechecks:
            self._warm_up.start(config.config_file_path, self._compiler.rechecks.build_again)
        if self._preview:
            server.builder = self._preview.guard(builder, config.site_dir)
            self._on_request = PagesOnRequest(server.serve_request)
            self._search = PreviewIndex(self._on_request, server.mount_path)
            server.set_app(self._search)
        return server
