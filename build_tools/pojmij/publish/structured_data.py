"""An article's JSON-LD."""

from typing import Any

from pojmij.pages import Article
from pojmij.project import Project


def describe_article(article: Article, project: Project, image: str) -> list[dict[str, Any]]:
    url, section = project.url + article.url, project.sections[article.meta.section]
    publisher = {"@type": "Organization", "name": project.name, "url": project.url}
    authors = [{"@type": "Person", "name": name} for name in article.meta.authors]
    trail = [(project.name, ""), (section.title, section.url), (article.title, article.url)]
    things: list[dict[str, Any]] = [
        {
            "@type": "Article",
            "headline": article.rendered.headline,
            "name": article.title,
            "description": article.summary,
            "inLanguage": "pl",
            "articleSection": section.title,
            "dateModified": article.meta.updated.isoformat(),
            "mainEntityOfPage": url,
            "image": project.url + image,
            "author": authors or publisher,
            "publisher": publisher,
            "citation": [source.title for source in article.meta.sources],
        },
        {
            "@type": "BreadcrumbList",
            "itemListElement": [
                {"@type": "ListItem", "position": at, "name": name, "item": project.url + path}
                for at, (name, path) in enumerate(trail, 1)
            ],
        },
    ]
    questions = [
        {
            "@type": "Question",
            "name": each.heading,
            "acceptedAnswer": {"@type": "Answer", "text": each.text},
        }
        for each in article.rendered.questions
    ]
    if questions:
        things.append({"@type": "FAQPage", "mainEntity": questions})
    return [{"@context": "https://schema.org", **thing} for thing in things]
