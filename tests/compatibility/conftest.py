"""The two promises, held against each release's own source. Only public behaviour is used."""

from functools import cache

import pytest

from .versions import RELEASES, unpack_release


@pytest.fixture(scope="session")
def unpacked(tmp_path_factory):
    return cache(lambda number: unpack_release(number, tmp_path_factory.mktemp("release")))


@pytest.fixture(params=RELEASES, ids="release{}".format)
def release(request, unpacked, leave_out):
    commit = RELEASES[request.param][:7]
    return unpacked(request.param) or leave_out(
        f"git has no commit {commit} here: clone all history"
    )
