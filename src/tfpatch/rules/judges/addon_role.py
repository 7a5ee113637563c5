"""An add-on update that would send an empty role."""

from collections.abc import Iterator
from typing import Any

from tfpatch.plan.context import PlanContext
from tfpatch.plan.model import Resource
from tfpatch.rewrites import Hold
from tfpatch.rules.elements import Element, Verdict
from tfpatch.values import members, shown

_ROLE_POLICIES = ("aws_iam_role_policy", "aws_iam_role_policy_attachment", "aws_iam_policy_attachment")


def judge(element: Element, suspicion: Verdict, context: PlanContext) -> Iterator[Verdict]:
    addon = element.resource
    role = addon.before.get("service_account_role_arn")
    if addon.change.actions != ("update",) or not role:
        return
    suspicion.message = suspicion.message.replace("{role}", shown(role))
    command = f"tfpatch apply --remove-addon-role '{addon.address}'"
    doomed = next(_deleted_with_role(role, context), None)
    if doomed:
        yield suspicion.unfixed(
            f"This plan also deletes or replaces {doomed.address}, so a hold would leave the add-on on a dead role. "
            f"First keep the role and all that it needs, and run `{command}` twice. Then delete them."
        )
    else:
        yield suspicion.fixed_by(Hold(role), note=f"The role is still attached. To really remove it: {command}")


def _deleted_with_role(arn: str, context: PlanContext) -> Iterator[Resource]:
    name = arn.rpartition("/")[2]
    known = [resource for resource in (*context.plan.changes, *context.plan.unplanned) if resource.before]
    trust = [
        str(r.before.get("assume_role_policy"))
        for r in known
        if r.type == "aws_iam_role" and r.before.get("arn") == arn
    ]
    attached = {r.before.get("policy_arn") for r in known if r.type in _ROLE_POLICIES and name in _roles(r.before)}
    attached.update(
        p for r in known if r.before.get("arn") == arn for p in members(r.before.get("managed_policy_arns"))
    )
    for resource in context.plan.changes:
        before = resource.before if "delete" in resource.change.actions else {}
        if not before:
            continue
        is_its_provider = resource.type == "aws_iam_openid_connect_provider" and _is_trusted(before, trust)
        if (
            before.get("arn") == arn
            or (resource.type in _ROLE_POLICIES and name in _roles(before))
            or (resource.type == "aws_iam_policy" and before.get("arn") in attached)
            or is_its_provider
        ):
            yield resource


def _roles(values: dict[str, Any]) -> list[Any]:
    return [*members(values.get("role")), *members(values.get("roles"))]


def _is_trusted(provider: dict[str, Any], trust: list[str]) -> bool:
    """Where the plan does not show the role, any EKS issuer may be the one that it trusts."""
    if not trust:
        return "oidc.eks." in str(provider.get("url"))
    return any(str(provider.get("arn")) in policy for policy in trust)
