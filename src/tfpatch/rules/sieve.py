"""A quick look that clears most policies, so that only suspects are read in full."""

from __future__ import annotations

from typing import Any

from msgspec import DecodeError
from msgspec.json import Decoder

from tfpatch.rules.elements import Policy
from tfpatch.rules.matching import Matcher
from tfpatch.rules.statements import json_fields
from tfpatch.values import HOLE, members

_DECODE = Decoder().decode
# No size limit is lower, but a role's inline policies count together.
_SMALLEST_SIZE_LIMIT = 2048
_INLINE_HOLDERS = {"aws_iam_role_policy", "aws_iam_user_policy", "aws_iam_group_policy"}


class Sieve:
    def __init__(self, by_element: dict[tuple[str, str], list[Matcher]]) -> None:
        self._by_element = by_element
        self._relevant: dict[tuple[str, str, str | None], dict[str, list[Matcher]]] = {}

    def _matchers(self, policy: Policy, partition: str | None) -> dict[str, list[Matcher]]:
        key = (policy.kind, policy.holder.type, partition)
        if key not in self._relevant:
            self._relevant[key] = {
                name: kept
                for (kind, name), matchers in self._by_element.items()
                if kind == policy.kind and (kept := [m for m in matchers if _may_apply(m, policy, partition)])
            }
        return self._relevant[key]

    def passes(self, policy: Policy, text: Any, partition: str | None) -> bool:
        if not isinstance(text, str) or HOLE in text or len(text) > _SMALLEST_SIZE_LIMIT:
            return False
        if policy.holder.type in _INLINE_HOLDERS or len(policy.place) > 1:
            return False
        relevant = self._matchers(policy, partition)
        try:
            for statement in members(_DECODE(text)["Statement"]):
                for name, _, value in json_fields(statement):
                    for matcher in relevant.get(name, ()):
                        if matcher.suspects(value, partition):
                            return False
        except (DecodeError, LookupError, TypeError, AttributeError, RecursionError):
            return False
        return all(getattr(matcher.rule, "judge", None) for matcher in relevant.get("Policy", ()))


def _may_apply(matcher: Matcher, policy: Policy, partition: str | None) -> bool:
    check = matcher.check
    if check.partitions and partition and partition not in check.partitions:
        return False
    return not check.resources or policy.holder.type in check.resources
