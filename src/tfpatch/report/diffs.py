"""Unified diffs of what a run changes."""

from __future__ import annotations

import difflib
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from tfpatch.edits.edit import Copy, Edit, splice
from tfpatch.report.model import Section

# A string, with the sign after it if it is a key.
_VALUE = re.compile(r'"(?:[^"\\\n]|\\.)*"(?:[ \t]*[:=])?')


def unified(old: str, new: str, old_name: str, new_name: str, context: int) -> str:
    return "".join(_terminated(difflib.unified_diff(_lines(old), _lines(new), old_name, new_name, n=context)))


def _lines(text: str) -> list[str]:
    *whole, last = text.split("\n")
    return [f"{line}\n" for line in whole] + ([last] if last else [])


def _terminated(lines: Iterator[str]) -> Iterator[str]:
    return (line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n" for line in lines)


def override_diff(edits: Sequence[tuple[Edit, Section]]) -> str:
    """An override repeats whole blocks. This shows only what it makes of the source, as if edited in place."""
    groups: dict[tuple[object, ...], list[tuple[Edit, Section]]] = defaultdict(list)
    for edit, section in edits:
        groups[edit.folder, edit.expr.file.path if edit.expr else (edit.resource, edit.argument)].append(
            (edit, section)
        )
    return "".join(_group_diff([edit for edit, _ in group], group[0][1]) for group in groups.values())


def _group_diff(edits: list[Edit], section: Section) -> str:
    first, layout = edits[0], section.layout
    if first.expr:
        old, name = first.expr.file.text, layout.relative(first.expr.file.path)
        spans = [replace(edit.replacement, start=edit.expr.start, end=edit.expr.end) for edit in edits if edit.expr]
    else:
        module = layout.module_in(first.folder)
        block = module.resource(first.resource) if module else None
        assert block
        old, name = Copy(block, first.argument).text + "\n", f"{layout.relative(block.file.path)} ({first.resource})"
        spans = [edit.replacement for edit in edits]
    new = splice(old, spans).replace("\r\n", "\n")
    return section.mask(unified(old.replace("\r\n", "\n"), new, name, f"{name}, as overridden", 2))


def file_diff(name: str, old: bytes | None, new: bytes | None, mask: Callable[[str], str], has_variables: bool) -> str:
    texts = [(content or b"").decode(errors="replace") for content in (old, new)]
    names = ("/dev/null" if old is None else f"a/{name}", "/dev/null" if new is None else f"b/{name}")
    if not has_variables:
        return mask(unified(texts[0], texts[1], *names, 3))
    # The neighbours of a value in a variable file may be secrets, on other lines and on its own.
    before, after = (Counter(_VALUE.findall(text)) for text in texts)
    same = {text for text in before if before[text] == after[text] and text.endswith('"')}
    diff = unified(texts[0], texts[1], *names, 0)
    return mask(_VALUE.sub(lambda found: '"…"' if found[0] in same else found[0], diff))
