"""A plan together with what can be worked out from it."""

from __future__ import annotations

from typing import Any

from tfpatch.plan.configuration import Configuration
from tfpatch.plan.deployment import Deployment
from tfpatch.plan.insight import Insight, NoInsight
from tfpatch.plan.model import Plan
from tfpatch.plan.secrets import Secrets


class PlanContext:
    def __init__(self, plan: Plan, provider_versions: dict[str, str] | None = None) -> None:
        self.plan = plan
        self.provider_versions = provider_versions or {}
        self.insight: Insight = NoInsight()
        self.configuration = Configuration(plan)
        self.deployment = Deployment(plan, self.configuration, lambda: self.insight)
        self.secrets = Secrets(plan, self.configuration)
        # Indexes that rules build once for a plan.
        self.memo: dict[str, Any] = {}

    def aws_provider_version(self) -> tuple[int, ...] | None:
        version = self.provider_versions.get("aws")
        return tuple(int(part) for part in version.split("-")[0].split(".")) if version else None
