"""Compares the first plan, with the fixes applied to it, against the second plan."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from tfpatch.canonical import UNKNOWN_TEXT, as_set, block_as_statement, canonical_statement, parse_policy
from tfpatch.findings import Finding
from tfpatch.json_patch import changed_values, operations
from tfpatch.places import YAML, Decode, Each, Key, Place, argument_of, decode, updated, value_at, with_value
from tfpatch.plan.context import PlanContext
from tfpatch.plan.model import Change, Resource
from tfpatch.rewrites import Replace
from tfpatch.rules.policies import POLICY_ARGUMENTS, may_hold_policies
from tfpatch.source.insight import Source
from tfpatch.values import is_known, is_opaque, members

# The guard's outputs show wherever a whole module object is used.
_OWN_NAMES = {"tfpatch", "tfpatch_patches", "tfpatch_hold"}
_DOCUMENT_INPUTS = ("statement", "source_policy_documents", "override_policy_documents")


@dataclass(frozen=True)
class Difference:
    address: str
    # Where in the resource, or "" when it is added, removed or replaced as a whole. Never a value.
    path: str
    what: str = "changes too"

    def __str__(self) -> str:
        return f"{self.address}{self.path} {self.what}"


@dataclass
class Comparison:
    differences: list[Difference] = field(default_factory=list)
    # Fixed as far as the source shows, but unknown in the second plan.
    unproved: set[Finding] = field(default_factory=set)


def compare(
    first: PlanContext, source: Source, second: PlanContext, fixed: Sequence[Finding], replacing: Sequence[str] = ()
) -> Comparison:
    """With nothing fixed, this gives the noise between two plans of the same source."""
    return _Comparer(first, source, second, fixed, replacing).run()


class _Comparer:
    def __init__(
        self,
        first: PlanContext,
        source: Source,
        second: PlanContext,
        fixed: Sequence[Finding],
        replacing: Sequence[str],
    ) -> None:
        self.first, self.source, self.second, self.replacing = first.plan, source, second.plan, replacing
        self.deployment = first.deployment
        self.result = Comparison()
        self.fixed: dict[Resource, list[Finding]] = defaultdict(list)
        for finding in fixed:
            self.fixed[finding.resource].append(finding)
        self.spreading = [finding for finding in fixed if finding.spreads]
        self.holders = {holder for finding in fixed for holder in finding.holders}

    def run(self) -> Comparison:
        old = {(r.address, r.deposed): r for r in self.first.changes if r.mode == "managed"}
        new = {(r.address, r.deposed): r for r in self.second.changes if r.mode == "managed"}
        for key in sorted(old.keys() ^ new.keys(), key=str):
            self._differs(key[0], "", "is in only one of the two plans")
        for key, resource in old.items():
            if key in new:
                self._compare_actions(resource, new[key])
                self._compare_resource(resource, new[key])
        later = {resource.address: resource for resource in self.second.resources if resource.mode == "data"}
        for resource in self.fixed:
            if resource.mode == "data" and resource.address in later:
                self._compare_resource(resource, later[resource.address])
        self._compare_outputs()
        return self.result

    def _differs(self, address: str, path: str, what: str = "changes too") -> None:
        self.result.differences.append(Difference(address, path, what))

    def _compare_actions(self, old: Resource, new: Resource) -> None:
        before, after = old.change.actions, new.change.actions
        if "delete" in after and "delete" not in before and old.address not in self.replacing:
            self._differs(old.address, "", "would be replaced" if "create" in after else "would be deleted")

    def _causes(self, node: tuple[tuple[str, ...], str]) -> list[Finding]:
        """The fixes that a block's values may follow from."""
        blocks = {(resource.module_path, resource.block_address) for resource in self.fixed} - {node}
        reached = {block for block in blocks if self.source.dependencies.reaches(node, block)}
        return [
            f
            for resource, found in self.fixed.items()
            if (resource.module_path, resource.block_address) in reached
            for f in found
        ]

    def _compare_resource(self, old: Resource, new: Resource) -> None:
        own = self.fixed.get(old, [])
        if not own and _same_bytes(old.change, new.change):
            return
        node = (old.module_path, old.block_address)
        causes = self._causes(node)
        expected, actual = _patched(old.values, own), new.values
        for finding in own:
            expected, actual = self._allow_unknown(finding, expected, actual)
        spread = [
            f for f in self.spreading if (f.resource.block_address == old.block_address or f in causes) and f not in own
        ]
        patched = {argument_of(finding.place) for finding in own}
        for name in _DOCUMENT_INPUTS if old.is_document else sorted({*expected, *actual}):
            mine, theirs = _canonical(name, expected.get(name), old), _canonical(name, actual.get(name), old)
            if mine == theirs or (name not in patched and self._is_derived(old, name, own, causes, mine, theirs)):
                continue
            # A resource that holds a patched document, but had no finding, has to keep its policy.
            is_policy = name in POLICY_ARGUMENTS and may_hold_policies(old.type)
            followed = spread + [
                f for f in causes if not is_policy or old in f.holders or old in self.fixed or old.is_document
            ]
            settled = _settled(mine, theirs, followed, may_turn_unknown=bool(causes))
            if name in patched and UNKNOWN_TEXT in str(theirs) and settled == theirs != mine:
                self.result.unproved.update(f for f in own if not _is_visible(f, actual))
            self._report(old.address, f".{name}", settled, theirs)

    def _is_derived(
        self, resource: Resource, name: str, own: list[Finding], causes: list[Finding], mine: Any, theirs: Any
    ) -> bool:
        """The provider works the attribute out, so it moves with what is patched."""
        if (
            not (own or causes or resource.address in self.replacing)
            or self.source.peek(resource, (Key(name),)) is not None
        ):
            return False
        return bool(own) or resource.address in self.replacing or UNKNOWN_TEXT in (mine, theirs)

    def _allow_unknown(self, finding: Finding, expected: dict[str, Any], actual: dict[str, Any]) -> tuple[Any, Any]:
        """A function of a partly unknown value is wholly unknown, and so is a reference to a new resource."""
        place = finding.place
        refers = isinstance(finding.rewrite, Replace) and finding.rewrite.new_reference is not None
        for depth in range(1, len(place) + 1):
            try:
                before, after = value_at(finding.resource.values, place[:depth]), value_at(actual, place[:depth])
            except (LookupError, ValueError):
                break
            if is_opaque(after) or (depth == len(place) and not is_known(after)):
                if is_opaque(after) or not is_known(before) or refers:
                    self.result.unproved.update([] if _is_visible(finding, actual) else [finding])
                if refers or (is_opaque(after) and not is_known(before)):
                    return with_value(expected, place[:depth], after), actual
                break
        return expected, actual

    def _report(self, address: str, path: str, expected: Any, actual: Any) -> None:
        if expected == actual:
            return
        from deepdiff import DeepDiff

        found = DeepDiff(expected, actual, view="tree", ignore_type_in_groups=[(str,)], zip_ordered_iterables=True)
        for inner in sorted({level.path() for levels in found.values() for level in levels}) or ["root"]:
            self._differs(address, path + inner.removeprefix("root"))

    def _compare_outputs(self) -> None:
        old, new = self.first.document.output_changes, self.second.document.output_changes
        for name in sorted((old.keys() | new.keys()) - _OWN_NAMES):
            mine, theirs = (_plain(found[name].planned()) if name in found else None for found in (old, new))
            if mine != theirs:
                causes = self._causes(((), f"output.{name}"))
                self._report(
                    f"output.{name}", "", _settled(mine, theirs, causes, may_turn_unknown=bool(causes)), theirs
                )


def _same_bytes(old: Change, new: Change) -> bool:
    return old.after == new.after and old.after_unknown == new.after_unknown


def _is_visible(finding: Finding, values: dict[str, Any]) -> bool:
    """Whether the second plan shows what the fix was to bring."""
    try:
        shown = value_at(values, finding.place)
    except (LookupError, ValueError):
        return False
    brought = [member for member in members(finding.fixed_value) if member not in members(finding.value)]
    return not is_opaque(shown) and is_known(brought) and all(member in members(shown) for member in brought)


def _patched(values: dict[str, Any], findings: Sequence[Finding]) -> dict[str, Any]:
    import jsonpatch

    changes = list(changed_values(values, findings))
    for place, old, new in changes:
        if old is None:
            values = with_value(values, place, new)
    patched: dict[str, Any] = jsonpatch.apply_patch(values, list(operations("", changes)))
    return patched


def _canonical(name: str, value: Any, resource: Resource) -> Any:
    if resource.is_document and name == "statement" and isinstance(value, list):
        return [block_as_statement(block) for block in value]
    if resource.is_document and not value:
        return None
    return _plain(value, name)


def _plain(value: Any, name: str = "") -> Any:
    """Policies and YAML by their meaning, and all lists of strings as sets, since the plan does not say which are."""
    if is_opaque(value):
        return UNKNOWN_TEXT
    if isinstance(value, Mapping):
        return {key: _plain(item, key) for key, item in value.items() if key not in _OWN_NAMES}
    if isinstance(value, list):
        if value and all(is_opaque(item) or (isinstance(item, str) and "{" not in item) for item in value):
            return as_set(value)
        items = [_plain(item) for item in value]
        return sorted(items, key=_by_text) if name == "inline_policy" or name.endswith("_association") else items
    if not isinstance(value, str):
        return value
    if (policy := parse_policy(value)) is not None:
        return policy
    if name in ("mapRoles", "yaml_body") or value.lstrip().startswith(("{", "[")):
        try:
            return _plain(decode(value, YAML))
        except ValueError:
            pass
    return str(value)


def _by_text(value: Any) -> str:
    return json.dumps(value, sort_keys=True, default=str)


def _settled(expected: Any, actual: Any, causes: Sequence[Finding], may_turn_unknown: bool) -> Any:
    """What is expected, with each difference that follows from a fix taken over from the second plan."""
    if expected == actual or (may_turn_unknown and UNKNOWN_TEXT in (expected, actual)):
        return actual
    if isinstance(expected, dict) and "Effect" in expected and actual in _successors(expected, causes):
        return actual
    if isinstance(expected, dict) and isinstance(actual, dict):
        return {key: _settled(item, actual.get(key), causes, may_turn_unknown) for key, item in expected.items()}
    if isinstance(expected, list) and isinstance(actual, list):
        if sorted(expected, key=_by_text) == sorted(actual, key=_by_text) and all(
            "Effect" in _by_text(i) for i in actual
        ):
            return actual
        if may_turn_unknown and UNKNOWN_TEXT in actual and all(item in (*expected, UNKNOWN_TEXT) for item in actual):
            return actual
        if len(expected) == len(actual) and not all(isinstance(item, str) for item in expected):
            return [_settled(*pair, causes, may_turn_unknown) for pair in zip(expected, actual, strict=True)]
    return actual if actual in _rewritten(expected, causes) else expected


def _rewritten(value: Any, causes: Sequence[Finding]) -> Iterator[Any]:
    """What a copy of a patched value becomes."""
    for finding in causes:
        assert finding.rewrite
        if _plain(finding.value) == value or (
            isinstance(value, str | list) and any(m in finding.bad for m in members(value))
        ):
            value = _plain(finding.rewrite.apply(value))
            yield value
        elif isinstance(value, str) and isinstance(finding.value, str) and finding.value and finding.value in value:
            value = value.replace(finding.value, str(finding.fixed_value))
            yield value


def _statement_place(finding: Finding) -> Place | None:
    place = finding.place
    for depth, step in enumerate(place[:-1]):
        if step in (Key("statement"), Key("Statement")) and isinstance(place[depth + 1], Each):
            return place[: depth + 2]
    return None


def _successors(statement: dict[str, Any], causes: Sequence[Finding]) -> Iterator[Any]:
    """What a statement becomes that is, or is a twin of, one that was patched."""
    groups: dict[tuple[Resource, Place], list[Finding]] = defaultdict(list)
    for finding in causes:
        if (place := _statement_place(finding)) is not None:
            groups[finding.resource, place].append(finding)
    for (_, place), findings in groups.items():
        step = place[-1]
        assert isinstance(step, Each)
        canonical = canonical_statement if any(isinstance(each, Decode) for each in place) else block_as_statement
        new = step.element
        for finding in findings:
            assert finding.rewrite
            new = updated(new, finding.place[len(place) :], finding.rewrite.apply)
        before, after = canonical(step.element), canonical(new)
        if before == statement:
            yield after
        elif any(finding.spreads for finding in findings) and before.get("Condition") == statement.get("Condition"):
            yield statement | {"Condition": after.get("Condition")}
