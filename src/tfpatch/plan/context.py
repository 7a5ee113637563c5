"""A plan together with what can be worked out from it."""

from __future__ import annotations

from typing import Any, Protocol

from tfpatch.places import Place
from tfpatch.plan.configuration import Configuration
from tfpatch.plan.deployment import Deployment
from tfpatch.plan.model import Plan, Resource
from tfpatch.plan.secrets import Secrets
from tfpatch.values import UNKNOWN


class Insight(Protocol):
    """What only the source can tell."""

    def has_source(self, resource: Resource) -> bool: ...

    def sets(self, resource: Resource, argument: str) -> bool: ...

    def peek(self, resource: Resource, place: Place) -> Any:
        """As much of the value as the source shows. None when it is not set."""

    def depends(self, resource: Resource, on: Resource) -> bool: ...

    def provider_region(self, provider: str) -> str | None: ...


class NoInsight:
    def has_source(self, resource: Resource) -> bool:
        return False

    def sets(self, resource: Resource, argument: str) -> bool:
        return True

    def peek(self, resource: Resource, place: Place) -> Any:
        return UNKNOWN

    def depends(self, resource: Resource, on: Resource) -> bool:
        return True

    def provider_region(self, provider: str) -> str | None:
        return None


class PlanContext:
    def __init__(self, plan: Plan, provider_versions: dict[str, str] | None = None) -> None:
        self.plan = plan
        self.provider_versions = provider_versions or {}
        self.insight: Insight = NoInsight()
        self.configuration = Configuration(plan)
        self.deployment = Deployment(plan, self.configuration, lambda key: self.insight.provider_region(key))
        self.secrets = Secrets(plan, self.configuration)
        # Indexes that rules build once for a plan.
        self.memo: dict[str, Any] = {}

    def aws_provider_version(self) -> tuple[int, ...] | None:
        version = self.provider_versions.get("aws")
        return tuple(int(part) for part in version.split("-")[0].split(".")) if version else None
