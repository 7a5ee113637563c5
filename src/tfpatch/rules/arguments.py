"""Finds the values that a rule's `attribute` names in a resource."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from tfpatch.places import JSON, YAML, Each, Key, Place, argument_of, decode, describe
from tfpatch.plan.context import PlanContext
from tfpatch.plan.forecast import forecast
from tfpatch.plan.model import Resource
from tfpatch.rules.elements import Element, UndecidedError
from tfpatch.values import HOLE, MORE, UNKNOWN, is_known, is_opaque, reference_of

_USUALLY_COMPUTED = ("inline_policy", "managed_policy_arns")
_DECODERS = {"(json)": JSON, "(yaml)": YAML}


def find_arguments(context: PlanContext, resource: Resource, attribute: str) -> Iterator[Element]:
    """Raises UndecidedError, after yielding all else, when a part of the way is unknown or malformed."""
    gaps: list[str] = []
    yield from _walk(context, resource, resource.values, (), re.findall(r'"[^"]+"|[^.]+', attribute), gaps)
    if gaps:
        raise UndecidedError(gaps[0])


def _walk(
    context: PlanContext, resource: Resource, value: Any, place: Place, rest: Sequence[str], gaps: list[str]
) -> Iterator[Element]:
    if place and (is_opaque(value) or (not rest and not is_known(value))):
        value = see_through(context, resource, place, value)
        if value is UNKNOWN and not rest and (guess := guess_from_references(context, resource, place)):
            yield Element(resource, place, guess, guessed=True)
            return
    if not rest:
        yield Element(resource, place, value)
    elif is_opaque(value):
        gaps.append(f"{describe(place)} is unknown until apply")
    elif isinstance(value, list) and value:
        for index, item in enumerate(value):
            yield from _walk(context, resource, item, (*place, Each(index, (), item)), rest, gaps)
    elif rest[0] in _DECODERS and value:
        step = _DECODERS[rest[0]]
        try:
            decoded = decode(value, step)
        except ValueError as error:
            gaps.append(f"{describe(place)}: {error if is_known(value) else 'unknown until apply'}")
            return
        yield from _walk(context, resource, decoded, (*place, step), rest[1:], gaps)
    elif rest[0] not in _DECODERS and (isinstance(value, Mapping) or (value in (None, []) and len(rest) == 1)):
        name = rest[0].strip('"')
        yield from _walk(context, resource, (value or {}).get(name), (*place, Key(name)), rest[1:], gaps)


def is_left_to_provider(context: PlanContext, resource: Resource, argument: str) -> bool:
    """The argument is unknown only because nothing sets it."""
    if context.insight.has_source(resource):
        return not context.insight.sets(resource, argument)
    if context.configuration.outline(resource) is None:
        return argument in _USUALLY_COMPUTED
    return context.configuration.expression(resource, argument) is None


def see_through(context: PlanContext, resource: Resource, place: Place, planned: Any) -> Any:
    """A value that the plan does not wholly know, with what the source adds. None if it is left to the provider."""
    if planned is MORE:
        return planned
    if not context.insight.has_source(resource):
        return (
            None
            if planned is UNKNOWN and len(place) == 1 and is_left_to_provider(context, resource, argument_of(place))
            else planned
        )
    seen = context.insight.peek(resource, place)
    if isinstance(planned, list):
        known = [member for member in planned if is_known(member)]
        return [*known, *(m for m in seen if m not in known)] if isinstance(seen, list) else planned
    return planned if seen is UNKNOWN else seen


def guess_from_references(context: PlanContext, resource: Resource, place: Place) -> str | None:
    if len(place) != 1:
        return None
    expression = context.configuration.expression(resource, argument_of(place))
    sources = list(context.configuration.sources(resource.module, expression))
    return forecast(sources[0], context.deployment) if len(sources) == 1 and sources[0] else None


def is_settled(member: Any) -> bool:
    """Known, or else an identifier that AWS will hand out, which no rule has a quarrel with."""
    if isinstance(member, Mapping):
        # Only a judge looks at whole objects, and it says what it cannot tell.
        return True
    if not isinstance(member, str):
        return is_known(member)
    if HOLE not in member or (member.startswith("arn:") and HOLE not in member.split(":")[1]):
        return True
    reference = reference_of(member)
    return reference is not None and reference.resource.type.startswith("aws_") and not reference.resource.is_document
