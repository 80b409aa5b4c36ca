"""Which modules the page's build finds that it must ship."""

from web.build.imports import reachable

EMPTY = ["eager", "lazy", "deep", "fallback", "otherwise", "typed", "script", "pkg/sub/leaf"]
SOURCES = {f"{name}.py": b"" for name in [*EMPTY, "pkg/sub/__init__", "pkg/sibling", "unused"]} | {
    "pkg/__init__.py": b"from . import sibling",
    "pkg/start.py": b"""
import eager
from .sub.leaf import thing
try:
    import _native
except ImportError:
    import fallback
if TYPE_CHECKING:
    import typed
else:
    import otherwise

class Command:
    def main(self):
        import lazy

def main():
    import script
if __name__ == "__main__":
    import script
""",
    "lazy.py": b"def later():\n    from deep import *\n    import pkg.start",
}


def test_every_import_that_can_run_is_followed():
    found = reachable(["pkg.start"], SOURCES)
    assert found >= {"pkg", "pkg.sibling", "pkg.sub", "pkg.sub.leaf", "eager", "lazy", "deep"}
    assert found >= {"_native", "fallback", "otherwise"}
    assert not found & {"typed", "script", "unused"}
