"""`sync`, `status` and `revert`: they need no plan and no credentials."""

from __future__ import annotations

from pathlib import Path
from typing import Literal

from tfpatch.errors import TfpatchError
from tfpatch.progress import say
from tfpatch.settings_files import nearest
from tfpatch.source.layout import Layout
from tfpatch.terraform import Terraform
from tfpatch.workflows.session import locked, open_session
from tfpatch.write.generated import generated_in, is_current, is_hold_file
from tfpatch.write.ledger import GUARD, Entry, Ledger
from tfpatch.write.record import Record, read_record
from tfpatch.write.transaction import RECORD, read_or_none

State = Literal["in place", "missing", "suspended"]


def patch_states(root: Path) -> list[tuple[Entry, State]]:
    ledger = Ledger([Layout(root, Terraform(root).is_opentofu)])
    recipes = ledger.recipes(ledger.entries) if ledger.entries else {}
    wrong = {path.parent for path, recipe in recipes.items() if not is_current(path, read_or_none(path), recipe)}
    states: list[tuple[Entry, State]] = []
    for entry in ledger.entries:
        on_the_way = {entry.layout.folders.get(entry.path[:depth]) for depth in range(len(entry.path))}
        if entry.is_suspended:
            states += [] if entry.is_inherited else [(entry, "suspended")]
        else:
            states.append(
                (entry, "missing" if not entry.is_active or wrong & {entry.folder, *on_the_way} else "in place")
            )
    return states


def status(root: Path) -> tuple[list[tuple[Entry, State]], list[Path], list[Path]]:
    """The patches, the generated files that no record calls for, and the files that hold an add-on's role."""
    with locked([root]):
        ledger = Ledger([Layout(root, Terraform(root).is_opentofu)])
        present = [path for folder in sorted(ledger.folders()) for path in generated_in(folder)]
        recipes = ledger.recipes(ledger.entries)
        orphans = [path for path in present if path not in recipes and not is_hold_file(path)]
        return patch_states(root), orphans, [path for path in present if is_hold_file(path) and "override" in path.name]


def sync(root: Path, frozen: bool = False, keep_holds: bool = True) -> None:
    with open_session([root]) as session:
        session.generate(session.entries, None if keep_holds else (), is_tracked if frozen else None)
        session.transaction.commit()


def is_tracked(path: Path) -> bool:
    """Without git to ask, the guard is taken to be committed, and override files to be ignored."""
    from tfpatch.forge.git import tracks

    if not path.exists() or ".terraform" in path.parts or ".terragrunt-cache" in path.parts:
        return False
    known = tracks(path)
    return path.name in (GUARD, RECORD) if known is None else known


def revert(root: Path, patch_id: str | None) -> list[Entry]:
    """Gives the patches that were removed."""
    damaged: list[Path] = []

    def read_even_if_damaged(path: Path) -> Record:
        try:
            return read_record(path)
        except TfpatchError as error:
            if patch_id or "newer tfpatch" in str(error):
                raise
            damaged.append(path)
            return Record()

    with open_session([root], read=read_even_if_damaged) as session:
        own = [entry for entry in session.entries if not entry.is_inherited]
        removed = [entry for entry in own if patch_id in (None, entry.patch.id, entry.patch.rule)]
        if patch_id and not removed:
            known = [entry.patch.id for entry in own]
            raise TfpatchError(f'no patch "{patch_id}" is recorded. {nearest(patch_id, known) if known else ""}')
        kept = [entry for entry in session.entries if entry not in removed]
        session.generate(kept, None if patch_id else ())
        session.record(kept)
        for path in damaged:
            say(f"{path} is damaged, so the values that its patches changed cannot be listed")
            session.transaction.put(path, None)
        session.transaction.commit()
        return removed
