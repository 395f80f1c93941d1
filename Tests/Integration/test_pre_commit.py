"""The hook's definition, run by pre-commit itself."""

import os
import shutil
import subprocess
import sys

from conftest import FIXTURES, ROOT, TOOL, run


def commit_all(folder):
    git = ["git", "-C", folder, "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for arguments in (["init", "-q"], ["add", "-A"], ["commit", "-qm", "Start"]):
        subprocess.run(git + arguments, check=True)


def test_the_hook_fails_only_on_a_new_error(tmp_path):
    hooks, app = tmp_path / "hooks", tmp_path / "app"
    hooks.mkdir()
    app.mkdir()
    shutil.copy(ROOT / ".pre-commit-hooks.yaml", hooks)
    commit_all(hooks)
    shutil.copy(FIXTURES / "Cases/Swift/PlayerBar.swift", app)
    run("init", cwd=app)
    commit_all(app)
    environment = os.environ | {
        "PATH": f"{TOOL.parent}{os.pathsep}{os.environ['PATH']}",
        "PRE_COMMIT_HOME": str(tmp_path / "home"),
    }

    def hook():
        command = [sys.executable, "-m", "pre_commit", "try-repo", hooks, "--all-files"]
        return subprocess.run(command, cwd=app, env=environment, capture_output=True, text=True, check=False)

    passed = hook()
    assert passed.returncode == 0 and "Passed" in passed.stdout, passed.stdout
    shutil.copy(FIXTURES / "Cases/Swift/Spacers.swift", app)
    failed = hook()
    assert failed.returncode == 1 and "ambiguous-size" in failed.stdout, failed.stdout
