"""A Hatch build hook that lets a clone live in a folder with a Korean or Chinese name.

An editable install is a .pth file that holds the clone's path in UTF-8. Before 3.12.4, Python reads
it in the locale's encoding, such as cp949 or GBK on Windows, and then does not start at all.
"""

import base64
import hashlib
import re
import zipfile
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class AsciiPath(BuildHookInterface):
    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        # A plain path stays where it can, since editors follow one and do not run a line of code.
        if version != "editable" or self.root.isascii():
            return
        with zipfile.ZipFile(artifact_path) as wheel:
            files = {name: wheel.read(name) for name in wheel.namelist()}
        (pth,) = (name for name in files if name.endswith(".pth"))
        (record,) = (name for name in files if name.endswith("/RECORD"))

        files[pth] = f"import sys; sys.path.append({self.root!a})\n".encode()
        digest = base64.urlsafe_b64encode(hashlib.sha256(files[pth]).digest()).decode().rstrip("=")
        row = f"{pth},sha256={digest},{len(files[pth])}"
        files[record] = re.sub(rf"(?m)^{pth},.*", row, files[record].decode()).encode()
        with zipfile.ZipFile(artifact_path, "w") as wheel:
            for name, content in files.items():
                wheel.writestr(name, content)
