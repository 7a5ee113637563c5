"""Writes docs/rules.md and docs/rule.schema.json from the catalogue. A test keeps both current."""

import json
from collections.abc import Iterator
from pathlib import Path

import msgspec

from tfpatch.report.rule_pages import describe_evidence, describe_module
from tfpatch.rules.catalogue import builtin_rules
from tfpatch.rules.format import Rule

DOCS = Path(__file__).parent.parent / "docs"
_HEAD = """# Rule reference

<!-- Generated from patches/ by scripts/rule_reference.py. -->

`tfpatch explain RULE` prints the same text. No rule has been tested against real AWS. Sources are GitHub repositories
and their threads, and each piece of evidence has a strength:

| Strength | Meaning |
|---|---|
| rejected | Somebody reports AWS's error. |
| vendor | AWS's documentation or tools, or the provider's source, say so. |
| measured | Seen against a local stand-in. |
| inferred | It follows from the sources, and no report shows it. |
| conflicting | The sources disagree. |

| Rule | Severity | Summary |
|---|---|---|"""


def _prose(text: str) -> str:
    return text.replace("*", "\\*").replace("<", "&lt;")


def _section(rule: Rule) -> Iterator[str]:
    yield f"\n## {rule.id}\n\n{_prose(rule.cause)}\n\n```hcl\n{rule.example}```\n\n**Fix.** {_prose(rule.remedy)}"
    lists = {
        "Errors, where `*` stands for any text": [f"`{error}`" for error in rule.errors],
        "Evidence": [f"*{found.strength}*: {_prose(describe_evidence(found))}" for found in rule.evidence],
        "Module versions affected": [describe_module(module) for module in rule.modules],
    }
    for title, items in lists.items():
        if items:
            yield f"\n{title}:\n\n" + "\n".join(f"- {item}" for item in items)


def generated() -> dict[Path, str]:
    rules = builtin_rules()
    rows = [f"| [{rule.id}](#{rule.id}) | {rule.severity} | {_prose(rule.summary)} |" for rule in rules]
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema", **msgspec.json.schema(Rule)}
    return {
        DOCS / "rules.md": "\n".join([_HEAD, *rows, *(line for rule in rules for line in _section(rule))]) + "\n",
        DOCS / "rule.schema.json": json.dumps(schema, indent=2) + "\n",
    }


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text)
