"""Infers what kind of product a name and a text are about."""

from twocents.guides.catalog import Catalog


def infer_category(name: str, text: str, catalog: Catalog) -> str | None:
    """The name of the guide that fits, or None until the evidence is clear."""
    return catalog.match_name(name)
