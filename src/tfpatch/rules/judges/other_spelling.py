"""Adds the .com spelling of whichever .com.cn names a condition holds."""

from collections.abc import Iterator
from dataclasses import replace

from tfpatch.plan.context import PlanContext
from tfpatch.rewrites import Add
from tfpatch.rules.conditions import is_present, weigh_condition
from tfpatch.rules.elements import Element, UndecidedError, Verdict
from tfpatch.values import is_known


def judge(element: Element, suspicion: Verdict, context: PlanContext) -> Iterator[Verdict]:
    for name in dict.fromkeys(suspicion.bad):
        wanted = name.removesuffix(".cn")
        if is_present(wanted, element):
            continue
        if not is_known(element.value):
            raise UndecidedError(f"{element.name} is partly unknown until apply")
        verdict = replace(suspicion, bad=[name]).fixed_by(Add(wanted, beside=name))
        weigh_condition(verdict, element)
        yield verdict
