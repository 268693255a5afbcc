"""What the site asks MkDocs to render."""

from dataclasses import dataclass, field
from typing import Any

from pojmij.addresses import NOT_FOUND


@dataclass
class Output:
    """One HTML page, to be rendered by `template`."""

    url: str
    template: str
    title: str
    description: str = ""
    context: dict[str, Any] = field(default_factory=dict)
    content: str = ""
    source: str | None = None

    @property
    def template_path(self) -> str:
        return f"pojmij/{self.template}.html"

    @property
    def path(self) -> str:
        return self.url if self.url == NOT_FOUND else f"{self.url}index.html"
