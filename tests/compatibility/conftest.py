"""The two promises, held against the release's own source. Only public behaviour is used."""

import pytest

from .versions import RELEASE, unpack_release


@pytest.fixture(scope="session")
def release_or_none(tmp_path_factory):
    return unpack_release(tmp_path_factory.mktemp("release"))


@pytest.fixture
def release(release_or_none, leave_out):
    return release_or_none or leave_out(f"git has no commit {RELEASE[:7]} here: clone all history")
