from pojmij.publish.material_css import trimmed


def test_only_what_no_page_can_show_is_dropped():
    sheet = (
        ':root{--md-toc-icon:url("data:a;b");--md-details-icon:url("data:c")}'
        "@media print{.md-nav__icon{mask:var(--md-toc-icon)}[dir=rtl] p{left:0}}"
        ".md-search,.md-typeset :is(ol,ul):not(.md-nav){mask:var(--md-details-icon)}"
        "@keyframes pulse{0%,to{top:0}}.md-source-file{top:0}/*# sourceMappingURL=main.css.map*/"
    )
    assert trimmed(sheet.encode()).decode() == (
        ':root{--md-details-icon:url("data:c")}@media print{}'
        ".md-typeset :is(ol,ul):not(.md-nav){mask:var(--md-details-icon)}"
        "@keyframes pulse{0%,to{top:0}}.md-source-file{top:0}"
    )
