"""An ARN of another partition. Only one that names no foreign account or region can simply be moved."""

import re
from collections.abc import Iterator
from dataclasses import replace

from tfpatch.plan.context import PlanContext
from tfpatch.plan.deployment import partition_of_region
from tfpatch.rewrites import Regex
from tfpatch.rules.elements import Element, Verdict
from tfpatch.values import HOLE, reference_of

_NOBODYS = "|aws|[*]"


def judge(element: Element, suspicion: Verdict, context: PlanContext) -> Iterator[Verdict]:
    partition = context.deployment.partition(element.holder) or ""
    own = context.deployment.account(element.holder)
    groups: dict[tuple[str, str | None], list[str]] = {}
    for arn in dict.fromkeys(suspicion.bad):
        _, written, _, region, account = f"{arn}:::".split(":")[:5]
        if HOLE in written or written == partition:
            continue
        is_own = account == own or (HOLE in account and any(map(_is_callers_account, getattr(arn, "parts", ()))))
        is_abroad = partition_of_region(region) not in (None, partition)
        groups.setdefault(
            (
                written,
                None if is_abroad else "own" if is_own else account if re.search(f"[0-9{HOLE}]", account) else "",
            ),
            [],
        ).append(arn)
    for (written, whose), arns in groups.items():
        verdict = replace(suspicion, bad=arns)
        if element.policy and element.policy.kind != "identity" and element.name.endswith("Resource"):
            # The reports are all of identity policies; other services may store such an ARN and never match it.
            verdict.severity = "warning"
        if whose is None:
            yield verdict.unfixed("Its region is in another partition too, so the right ARN cannot be told.")
            continue
        accounts = {"": _NOBODYS, "own": own or "[0-9]{12}"}.get(whose) or re.escape(whose).replace(HOLE, "[0-9]+")
        rewrite = Regex(f"^arn:{written}:([^:]*:{_regions(arns)}:({accounts}):)", "arn:{partition}:${1}", partition)
        if rewrite.apply(arns) == arns and HOLE not in "".join(arns):
            yield verdict.unfixed("It is not a whole ARN.")
        elif whose in ("", "own"):
            yield verdict.fixed_by(rewrite)
        else:
            yield verdict.fixed_by(
                rewrite,
                "unsafe",
                "The plan does not show that its account is this deployment's, and account numbers do not carry over between partitions.",
            )


def _regions(arns: list[str]) -> str:
    """Leaves an ARN of a foreign region in the same list alone."""
    named = {arn.split(":")[3] for arn in arns if arn.count(":") > 3} - {"", "*"}
    if any(HOLE in region for region in named):
        return "[^:]*"
    return "(?:" + "|".join(["[*]?", *sorted(region.replace("*", "[*]") for region in named)]) + ")"


def _is_callers_account(part: str) -> bool:
    reference = reference_of(part)
    return reference is not None and reference.resource.type == "aws_caller_identity"
