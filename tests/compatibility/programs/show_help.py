"""Given commands such as "admin backup", prints the `--help` of each."""

import contextlib
import io
import json
import runpy
import sys

pages = {}
for command in json.load(sys.stdin):
    sys.argv = ["durak", *command.split(), "--help"]
    with contextlib.redirect_stdout(io.StringIO()) as page, contextlib.suppress(SystemExit):
        runpy.run_module("durak", run_name="__main__")
    pages[command] = page.getvalue()
print(json.dumps(pages))
