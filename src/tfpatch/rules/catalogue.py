"""Loads the rules that ship with tfpatch and the user's own."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import TypeVar

import msgspec
import yaml

from tfpatch.config import Config, matches
from tfpatch.errors import TfpatchError
from tfpatch.rewrites import compile_shared
from tfpatch.rules.format import BuiltinRule, Check, Rule
from tfpatch.settings_files import convert, nearest, read_text

R = TypeVar("R", bound=Rule)
_PACKAGE = Path(__file__).parent.parent
# A wheel has the catalogue inside the package; a checkout has it at the top.
FOLDER = _PACKAGE / "patches" if (_PACKAGE / "patches").is_dir() else _PACKAGE.parent.parent / "patches"
_PRINCIPALS = [f"{side}.{kind}" for side in ("Principal", "NotPrincipal") for kind in ("AWS", "Service", "Federated")]
_ELEMENTS = ["Policy", "Sid", "Action", "NotAction", "Resource", "NotResource", *_PRINCIPALS]
_PYTHON_ONLY_REGEX = re.compile(r"(?<!\\)(?:\\\\)*(\(\?<?[=!]|\(\?[>#(]|\(\?P=|\\[1-9Z])")
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@cache
def builtin_rules() -> tuple[BuiltinRule, ...]:
    rules = [msgspec.convert(yaml.load(path.read_bytes(), _LOADER), BuiltinRule) for path in FOLDER.glob("*.yaml")]
    return tuple(sorted(rules, key=lambda rule: rule.order))


def all_rules(config: Config) -> list[Rule]:
    """In catalogue order, which is the order in which rewrites of one value compose."""
    rules: list[Rule] = [*builtin_rules()]
    for name in config.rules.folders:
        folder = config.path.parent / name
        if not folder.is_dir():
            raise TfpatchError(f'{config.path}: rules.folders names "{name}", which is not a folder')
        for path in sorted(path for path in folder.iterdir() if path.suffix in (".yaml", ".yml")):
            rule = load_rule(path, Rule)
            if any(rule.id == other.id for other in rules):
                raise TfpatchError(f'{path}: id "{rule.id}" is taken by another rule')
            rules.append(rule)
    return rules


def active_rules(config: Config) -> list[Rule]:
    rules, choice = all_rules(config), config.rules
    named = {
        "rules.select": choice.select,
        "rules.disable": choice.disable,
        "rules.severity": list(choice.severity),
        "ignore.rule": [entry.rule for entry in config.ignores],
    }
    for key, patterns in named.items():
        for pattern in patterns:
            if not any(matches(pattern, rule.id) for rule in rules):
                hint = nearest(pattern, (rule.id for rule in rules))
                raise TfpatchError(f'{config.path}: {key} names "{pattern}", which is no rule. {hint}')
    return [
        rule
        for rule in rules
        if any(matches(pattern, rule.id) for pattern in choice.select)
        and not any(matches(pattern, rule.id) for pattern in choice.disable)
    ]


def load_rule(path: Path, shape: type[R]) -> R:
    try:
        data = yaml.safe_load(read_text(path))
    except (yaml.YAMLError, RecursionError) as error:
        reason = " ".join(str(getattr(error, "problem", error)).split())
        mark = getattr(error, "problem_mark", None)
        raise TfpatchError(f"{path}{f':{mark.line + 1}' if mark else ''}: not valid YAML: {reason}") from None
    rule = convert(data, shape, path)
    for index, check in enumerate(rule.checks):
        for mistake in _mistakes(check, has_judge=bool(getattr(rule, "judge", None))):
            raise TfpatchError(f"{path}: checks[{index}]{mistake}")
    return rule


def _mistakes(check: Check, has_judge: bool) -> Iterator[str]:
    when = check.when
    if check.policies or check.elements:
        if check.attribute or not (check.policies and check.elements):
            yield ": policies and elements go together, and without attribute"
    elif not (check.resources and check.attribute):
        yield ": needs resources and attribute, or policies and elements"
    for element in check.elements:
        if element not in _ELEMENTS and not element.startswith("Condition."):
            yield f'.elements cannot hold "{element}". {nearest(element, [*_ELEMENTS, "Condition.<key>"])}'
    if not (when.equals or when.matches or when.missing or when.lacks or has_judge):
        yield ".when needs equals, matches, missing or lacks"
    if when.unknown and not has_judge:
        yield ".when.unknown is for built-in rules alone"
    for key, pattern in (("when.matches", when.matches), *((f"where.{k}", v) for k, v in check.where.items())):
        try:
            compile_shared(pattern or "")
        except re.error as error:
            yield f".{key} is not a regular expression: {error}"
    if check.rewrite:
        yield from _rewrite_mistakes(check)


def _rewrite_mistakes(check: Check) -> Iterator[str]:
    when, rewrite = check.when, check.rewrite
    assert rewrite
    if sum([rewrite.add is not None, rewrite.replace is not None, rewrite.regex is not None, rewrite.drop]) != 1:
        yield ".rewrite needs exactly one of add, replace, regex and drop"
    if rewrite.add is not None and rewrite.add != when.lacks:
        yield ".rewrite.add must be the value that when.lacks names"
    if rewrite.replace is not None and not (when.equals or when.matches or when.missing):
        yield ".rewrite.replace needs when.equals, when.matches or when.missing"
    if rewrite.drop and not (when.equals or when.matches):
        yield ".rewrite.drop needs when.equals or when.matches"
    if rewrite.regex is None:
        return
    if not when.matches:
        yield ".rewrite.regex needs when.matches"
    elif found := _PYTHON_ONLY_REGEX.search(when.matches):
        yield f'.when.matches uses "{found[1]}", which Terraform\'s regular expressions lack'
    elif any(int(group) > re.compile(when.matches).groups for group in re.findall(r"\$\{(\d+)\}", rewrite.regex)):
        yield ".rewrite.regex names a group that when.matches does not have"
