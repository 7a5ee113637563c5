"""Says where an empty ARN came from, and whether dropping it takes anything away."""

from collections.abc import Iterator
from typing import Any

from tfpatch.canonical import parse_policy
from tfpatch.places import argument_of
from tfpatch.plan.context import PlanContext
from tfpatch.rules.elements import Element, Verdict
from tfpatch.rules.statements import json_fields
from tfpatch.values import members, strings_in


def judge(element: Element, suspicion: Verdict, context: PlanContext) -> Iterator[Verdict]:
    if variable := _variable(element, context):
        suspicion.message += f" It comes from var.{variable}."
    if element.statement and (element.statement.effect != "Allow" or element.name.startswith("Not")):
        suspicion.unfixed("Under Deny, NotResource or NotPrincipal, leaving a value out can widen the policy.")
    elif suspicion.rewrite and _loses_live_value(element):
        suspicion.fix = "unsafe"
        suspicion.note = "This update also takes a live value out of the policy, so a variable may have been forgotten."
    yield suspicion


def _variable(element: Element, context: PlanContext) -> str | None:
    """The outermost variable that the empty string passed through, which is the one that the user sets."""
    for member in members(context.insight.peek(element.resource, element.place)):
        if member == "" and getattr(member, "variables", ()):
            return str(member.variables[0])
    return None


def _loses_live_value(element: Element) -> bool:
    """Statement by statement, since another statement may name the same ARN for other actions."""
    assert element.policy and element.statement
    prior = element.holder.before.get(argument_of(element.policy.place))
    live = [found for text in strings_in(prior) for found in (parse_policy(text) or {}).get("Statement", [])]
    live = [found for found in live if isinstance(found, dict) and found.get("Effect") == ["Allow"]]
    statement = element.statement
    same = [
        found
        for found in live
        if (statement.sid and found.get("Sid") == [statement.sid])
        or found.get("Action") == sorted(map(str, statement.values("Action")))
    ]
    if not same:
        return bool(_values(live, element.name) - {"", *map(str, element.policy.values(element.name))})
    kept = {
        str(value)
        for peer in element.policy.statements
        if peer is statement or peer.values("Action") == statement.values("Action")
        for value in peer.values(element.name)
    }
    return bool(_values(same, element.name) - {"", *kept})


def _values(statements: list[Any], name: str) -> set[str]:
    return {value for found in statements for key, _, values in json_fields(found) if key == name for value in values}
