"""`tfpatch pr`: one branch and one pull request for each root and environment."""

from __future__ import annotations

import json
import re
from dataclasses import dataclass
from pathlib import Path

from tfpatch.edits.edit import digest
from tfpatch.edits.holding import is_local
from tfpatch.errors import TfpatchError
from tfpatch.findings import Finding
from tfpatch.forge.branch import Branch, Changes
from tfpatch.forge.forges import Forge, forge_from_environment
from tfpatch.forge.git import Git, repository_of, tracks
from tfpatch.places import argument_of
from tfpatch.progress import say
from tfpatch.report.diffs import file_diff
from tfpatch.report.escaping import markdown_code, printable
from tfpatch.report.markdown import pull_request_body
from tfpatch.report.model import Mending
from tfpatch.source.modules import is_override
from tfpatch.workflows.check import failures, warn_of_idle_ignores
from tfpatch.workflows.fix import keep_patches, wanted_fixes
from tfpatch.workflows.mending import Mender
from tfpatch.workflows.permanent import PermanentEdits, run_rounds
from tfpatch.workflows.proposals import propose_overrides
from tfpatch.workflows.recording import environment_of
from tfpatch.workflows.session import Session, open_session
from tfpatch.workflows.survey import Survey, private_folder, survey_all
from tfpatch.workflows.targets import Scope, Target, find_targets
from tfpatch.write.generated import is_hold_file


@dataclass(frozen=True)
class PullRequestOptions:
    dry_run: bool = False
    unsafe: bool = False
    overrides: bool = False
    base: str | None = None


@dataclass
class Draft:
    branch: str
    title: str
    body: str
    changes: Changes
    outcome: Mending
    # Only a whole plan with nothing to fix shows that an open pull request is no longer needed.
    may_close: bool


def open_pull_requests(scope: Scope, options: PullRequestOptions) -> tuple[list[str], int]:
    """Gives the lines to print, and the exit status."""
    targets = find_targets(scope)
    repository = repository_of(targets[0].root)
    if repository is None:
        raise TfpatchError(f"{scope.directory}: not in a git repository.")
    forge = None if options.dry_run else forge_from_environment()
    lines, statuses = [], set()
    for target in targets:
        try:
            draft = _draft(target, repository, options)
            lines += _preview(draft) if forge is None else [_publish(draft, repository, forge, options.base)]
            statuses.add(draft.outcome.exit_status())
        except TfpatchError as error:
            if len(targets) == 1:
                raise
            statuses.add(len(failures({target: error})))
    return lines, 1 if 1 in statuses else max(statuses)


def _draft(target: Target, repository: Path, options: PullRequestOptions) -> Draft:
    """The fixes are made and proved in the work tree, and the session's end puts every byte back."""
    with open_session([target.root]) as session:
        active = [entry for entry in session.entries if entry.is_active]
        set_aside = [entry for entry in session.entries if not entry.is_active]
        session.generate(active)
        [survey], _ = survey_all([target], session.scratch, 1)
        warn_of_idle_ignores([survey])
        mender = Mender(session, [survey], active)
        allowed = wanted_fixes(options.unsafe, set_aside)
        overridden = {(entry.folder, entry.patch.resource, entry.patch.argument) for entry in active}

        def in_place(finding: Finding, _: Survey) -> bool:
            key = (
                survey.layout.folders.get(finding.resource.module_path),
                finding.resource.block_address,
                argument_of(finding.place),
            )
            return allowed(finding, survey) and not options.overrides and key not in overridden

        edits = PermanentEdits(
            [survey], in_place, lambda path: path.is_relative_to(repository) and bool(tracks(path.resolve()))
        )
        run_rounds(mender, edits.rounds(use_inputs=False, vendor=False))
        edited = {(f.resource.block_address, f.resource.module_path, argument_of(f.place)) for f in mender.fixed}

        def by_override(finding: Finding, _: Survey) -> bool:
            key = (finding.resource.block_address, finding.resource.module_path, argument_of(finding.place))
            return (
                allowed(finding, survey)
                and key not in edited
                and not is_local(finding)
                and _is_committed(finding, survey, repository)
            )

        mender.prove(propose_overrides([survey], by_override))
        for finding in mender.fixed:
            finding.note = "" if finding.disproved else finding.note
        keep_patches(session, mender, session.source_changed(active), set_aside, holds=False, adopt=False)
        outcome = mender.outcome()
        changes = _committable(session, survey, repository)
        has_news = bool(mender.accepted) or any(path.endswith("tfpatch.lock.json") for path in changes)
        unfixed = any(
            finding.rewrite and not is_local(finding) and finding.fix == "none"
            for finding in outcome.sections[0].findings
        )
        where = _describe(survey, repository)
        return Draft(
            _branch_name(survey, repository),
            f"Fix values that AWS rejects in {printable(where)}"[:200],
            pull_request_body(outcome, _advice(changes, where)),
            changes if has_news else {},
            outcome,
            target.flags.plans_everything and not unfixed,
        )


def _is_committed(finding: Finding, survey: Survey, repository: Path) -> bool:
    """A patch is of use only if the block that it was made on is in the repository, or is downloaded."""
    block = survey.source.as_written.block(finding.resource) if finding.location else None
    if block is None or not survey.layout.is_own(block.file.path):
        return True
    if block.file.path.is_relative_to(repository) and tracks(block.file.path):
        return True
    finding.refuse_fix("It is written in a file that git does not track.")
    return False


def _committable(session: Session, survey: Survey, repository: Path) -> Changes:
    """An override that git ignores is left out: `tfpatch init` writes it from the record."""
    git, changes = Git(repository), {}
    for path, contents in session.transaction.changes().items():
        if not (survey.layout.is_own(path) and path.is_relative_to(repository)) or is_hold_file(path):
            continue
        name = path.relative_to(repository).as_posix()
        if not (is_override(path.name) and git.attempt("check-ignore", "--quiet", "--", name) is not None):
            changes[name] = contents
    return changes


def _describe(survey: Survey, repository: Path) -> str:
    root = survey.layout.home.relative_to(repository).as_posix()
    environment = environment_of(survey, survey.layout.home)
    details = (
        [survey.target.environment] if survey.target.environment else [environment.workspace, *environment.var_files]
    )
    named = ", ".join(detail for detail in details if detail != "default")
    return ("the root module" if root == "." else root) + (f" ({named})" if named else "")


def _branch_name(survey: Survey, repository: Path) -> str:
    environment = environment_of(survey, survey.layout.home)
    root = survey.layout.home.relative_to(repository).as_posix()
    identity = [
        root,
        survey.target.environment,
        environment.workspace,
        environment.var_files,
        survey.context.deployment.region(),
    ]
    words = re.sub(r"[^a-z0-9]+", "-", f"{root} {survey.target.environment}".lower()).strip("-")[:60] or "root"
    return f"tfpatch/{words}-{digest(json.dumps(identity), 8)}"


def _advice(changes: Changes, where: str) -> str:
    advice = (
        f"tfpatch has fixed them in {markdown_code(where)}. It rewrites this branch until somebody else commits to it."
    )
    if any(path.endswith("tfpatch.lock.json") for path in changes):
        advice += " Some fixes are patches in `tfpatch.lock.json`: use `tfpatch init`, or run `tfpatch sync` after `terraform init`."
    return advice


def _preview(draft: Draft) -> list[str]:
    if not draft.changes:
        return [f"Nothing to fix on {draft.branch}."]
    mask = draft.outcome.sections[0].context.secrets.mask_certain
    diff = "".join(file_diff(name, *contents, mask) for name, contents in sorted(draft.changes.items()))
    return [f"Branch: {draft.branch}", f"Title: {draft.title}", "", *draft.body.split("\n"), "", *diff.splitlines()]


def _publish(draft: Draft, repository: Path, forge: Forge, chosen_base: str | None) -> str:
    request = forge.find(draft.branch)
    if request is None and not draft.changes:
        return "Nothing to fix, so no pull request is needed."
    with private_folder() as scratch:
        branch = Branch(repository, scratch, forge, draft.branch)
        published = branch.published_change()
        if published is None:
            if request is None:
                raise TfpatchError(
                    f"somebody has committed to {draft.branch}, which has no open pull request. Delete or rename that branch."
                )
            say(f"somebody has committed to {draft.branch}, so it is left as it is")
            return f"Left alone: {request.url}"
        base = branch.choose_base(chosen_base)
        rules = (
            ", ".join(sorted({fixed.finding.rule for fixed in draft.outcome.fixed}))
            or "patches that are no longer needed"
        )
        built = (
            branch.build(base, draft.changes, f"{draft.title}\n\nMade by tfpatch, for {rules}.")
            if draft.changes
            else None
        )
        if built is None:
            if request is None or not draft.may_close:
                return (
                    f"Left open, since this run does not show that it is needless: {request.url}"
                    if request
                    else f"{base} has these fixes already."
                )
            forge.close(request)
            if branch.tip:
                branch.push(None)
            return f"Closed, since the plan no longer needs it: {request.url}"
        commit, change = built
        if change != published:
            branch.push(commit)
        if request is None:
            return f"Opened {forge.open(draft.branch, base, draft.title, draft.body).url}"
        if (request.title, request.body.replace("\r\n", "\n").strip()) != (draft.title, draft.body):
            forge.update(request, draft.title, draft.body)
        return f"{'Updated' if change != published else 'Nothing new for'} {request.url}"
