"""Every wheel builds its own widget, so none can lack it or hold a stale one."""

import os
import subprocess
import sys
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class WidgetHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        command = [sys.executable, "-m", "tooling.assets"]
        environment = os.environ | {"PYTHONPATH": f"pysrc{os.pathsep}{os.getenv('PYTHONPATH', '')}"}
        if subprocess.run(command, cwd=self.root, env=environment, check=False).returncode:
            raise SystemExit("The widget could not be built, for the reason above.")
