"""Keeps resource keys and planned values from being read as anything but text."""

import re

# Control characters, line separators, and the marks that reorder text.
_UNPRINTABLE = re.compile("[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff]")


def printable(text: str) -> str:
    """One line, with no terminal escape, and nothing that GitHub's runner takes for a command."""
    text = _UNPRINTABLE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)
    return re.sub(r"^(\s*):(?=:)", r"\1\\:", text).replace("##[", "##\\[")


def markdown_code(text: str) -> str:
    """Nothing is live inside a code span: no link, HTML or mention."""
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    pad = " " if "`" in text else ""
    return f"{fence}{pad}{printable(text)}{pad}{fence}"


def markdown_text(text: str) -> str:
    escaped = re.sub(r"[\\`*_\[\]|~$!]", r"\\\g<0>", printable(text))
    escaped = escaped.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    # Forges find mentions, issues and addresses after they have read the Markdown. A zero-width space stops that.
    return re.sub(r"(?<=[@#%])(?=\w)|(?<=:)(?=//)|(?<=www)(?=\.)|(?<=[Gg][Hh]-)(?=\d)", "&#8203;", escaped)


def annotation_data(text: str) -> str:
    return "%0A".join(printable(line).replace("%", "%25") for line in text.split("\n"))


def annotation_property(text: str) -> str:
    return annotation_data(text).replace(":", "%3A").replace(",", "%2C")
