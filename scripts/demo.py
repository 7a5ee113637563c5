"""Runs check, fix and apply on a scratch copy of examples/karpenter-china, against moto."""

import json
import shlex
import shutil
import subprocess
import tempfile
from pathlib import Path

import toolchain
from local_aws import local_aws

EXAMPLE = Path(__file__).resolve().parent.parent / "examples/karpenter-china"


def main() -> None:
    toolchain.install(["terraform", "terraform-provider-aws"])
    with tempfile.TemporaryDirectory() as scratch, local_aws() as endpoint:
        root = shutil.copytree(EXAMPLE, Path(scratch) / EXAMPLE.name)
        env = toolchain.environment(Path(scratch), endpoint) | {"TERM": "xterm"}

        def run(command: str, expect: int = 0, quiet: bool = False) -> str:
            print(f"\n$ {command}", flush=True)
            done = subprocess.run(
                shlex.split(command), cwd=root, env=env, stdout=subprocess.PIPE if quiet else None, text=True
            )
            if done.returncode != expect:
                raise SystemExit(f"{done.stdout or ''}The demo failed: exit status {done.returncode}, not {expect}.")
            return done.stdout

        run("terraform init", quiet=True)
        run("tfpatch check", expect=2)
        run("tfpatch fix")
        print(run("tfpatch apply -auto-approve -no-color", quiet=True).split("\n\nOutputs:")[0].splitlines()[-1])
        policy = json.loads(run("terraform output -raw controller_policy", quiet=True))
        print(json.dumps(next(found for found in policy["Statement"] if "Condition" in found), indent=2))


if __name__ == "__main__":
    main()
