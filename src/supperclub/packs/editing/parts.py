"""What editing .xlsx, .ods and .zip files has in common.

The XML is edited with minidom, which keeps every prefix and namespace. A library that loads a
workbook and saves it again drops formulas' saved results, and charts and shapes.
"""

import io
from collections.abc import Mapping
from copy import copy
from xml.dom.minidom import Document, Element, parseString
from zipfile import ZIP_DEFLATED, ZipFile

from supperclub.packs.export_tables import Value

Cells = Mapping[tuple[int, int], Value]
"""By row and column, which count from 0."""


def with_members(archive: bytes, members: Mapping[str, bytes]) -> bytes:
    """A zip with some files replaced or added. The rest keep their order and compression."""
    file = io.BytesIO()
    with ZipFile(io.BytesIO(archive)) as old, ZipFile(file, "w", ZIP_DEFLATED) as new:
        for info in old.infolist():
            new.writestr(copy(info), members.get(info.filename) or old.read(info))
        for name in sorted(members.keys() - old.namelist()):
            new.writestr(name, members[name])
    return file.getvalue()


def parse(archive: bytes, member: str) -> Document:
    with ZipFile(io.BytesIO(archive)) as files:
        return parseString(files.read(member))


def written(document: Document) -> bytes:
    return document.toxml(encoding="UTF-8", standalone=True)


def named(within: Document | Element, name: str) -> list[Element]:
    """At any depth, and in any namespace."""
    return list(within.getElementsByTagNameNS("*", name))


def add_child(parent: Element, name: str, before: Element | None = None, text: str = "") -> Element:
    """A name with no prefix takes its parent's."""
    document = parent.ownerDocument
    assert document
    tag = f"{parent.prefix}:{name}" if parent.prefix and ":" not in name else name
    child = document.createElementNS(parent.namespaceURI, tag)
    if text:
        child.appendChild(document.createTextNode(text))
    parent.insertBefore(child, before)
    return child


def drop_attributes(element: Element, *names: str) -> None:
    for name in filter(element.hasAttribute, names):
        element.removeAttribute(name)
