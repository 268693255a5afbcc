"""Material's style sheet, without the parts of its own page that Pojmij does not render."""

import re
from functools import lru_cache

# These need Material's script, its navigation or its plugins, or a language written from the right.
_NEVER_RENDERED = re.compile(
    r"\.md-(annotation|clipboard|code|consent|feedback|footer|header|nav|pagination|path|post|"
    r"progress|search|select|sidebar|source(?!-file)|status|tabs|tooltip2?|top|version)(?![a-z])"
    r"|\[dir=rtl\]"
)
_RULE = re.compile(r"(?<=[{}])([^{}@]+)(\{[^{}]*\})")
_SELECTOR = re.compile(r"(?:\([^)]*\)|[^,])+")
_ICON = re.compile(r'(--md-[\w-]+):url\("[^"]*"\);?')
# With `+*` in any rule, Chromium restyles all of an element's children when it gets another.
_AFTER_A_TABLE = "table:not([class])+"
_BLOCKS = ":where(p,ul,ol,dl,div,pre,blockquote,details,figure,table,h2,h3,h4,h5,h6)"


def _without_idle_selectors(rule: re.Match[str]) -> str:
    selectors = _SELECTOR.findall(rule[1])
    # What stands in `:not(…)` need not be there.
    kept = [each for each in selectors if not _NEVER_RENDERED.search(re.sub(r"\(.*?\)", "", each))]
    return ",".join(kept) + rule[2] if kept else ""


@lru_cache(maxsize=1)
def trimmed(sheet: bytes) -> bytes:
    """Expects it minified, as Material ships it."""
    rules = _RULE.sub(_without_idle_selectors, sheet.decode().partition("/*# sourceMappingURL")[0])
    rules = rules.replace(f"{_AFTER_A_TABLE}*", _AFTER_A_TABLE + _BLOCKS)
    return _ICON.sub(lambda icon: icon[0] if f"var({icon[1]})" in rules else "", rules).encode()
