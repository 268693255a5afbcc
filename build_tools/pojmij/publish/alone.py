"""Each demo on a page of its own, for a projector or for a frame in another site."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from pojmij import addresses
from pojmij.library import Library
from pojmij.live.blocks import LiveDemo
from pojmij.publish.output import Output


def demo_pages(library: Library, draw: Callable[[LiveDemo, str], str]) -> Iterator[Output]:
    """A demo starts as in the first article that places it."""
    taken = {page.url for page in library.pages}
    for page in [*library.articles, *library.plain_pages]:
        for demo in page.demos:
            url, spec = addresses.demo_url(demo.lesson.name), demo.frame.spec
            if url not in taken:
                taken.add(url)
                block = replace(demo.block, anchor=f"demo-{demo.lesson.name}")
                html = draw(replace(demo, block=block, steps=()), url)
                context = {"origin": page, "anchor": demo.block.anchor}
                yield Output(url, "alone", spec["title"], spec["task"], context, html)
