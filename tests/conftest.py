"""What some machines lack, and an empty database of each kind."""

import os

import pytest

_left_out = []


@pytest.fixture
def leave_out(request):
    """Skips the test for a reason that the summary repeats. In CI it fails instead."""

    def leave_out(reason):
        if os.environ.get("CI", "").lower() not in ("", "0", "false"):
            pytest.fail(f"{reason}, and in CI nothing may be left out", pytrace=False)
        _left_out.append((reason, request.node.nodeid))
        pytest.skip(reason)

    return leave_out


def pytest_terminal_summary(terminalreporter):
    for reason in dict(_left_out):
        terminalreporter.section(f"NOT TESTED, because {reason}", yellow=True)
        terminalreporter.write_line("\n".join(test for why, test in _left_out if why == reason))


@pytest.fixture(scope="session")
def postgres_or_none():
    try:
        from .server.postgres import Postgres, find_binaries
    except ImportError:
        binaries = None
    else:
        binaries = find_binaries()
    postgres = binaries and Postgres(binaries)
    yield postgres
    if postgres:
        postgres.remove()


@pytest.fixture
def postgres(postgres_or_none, leave_out):
    return postgres_or_none or leave_out("PostgreSQL or its driver is not installed")


@pytest.fixture
def sqlite_file(tmp_path):
    return tmp_path / "durak.sqlite3"


@pytest.fixture(params=["sqlite", "postgres"])
def location(request, sqlite_file):
    """An empty database of each kind."""
    if request.param == "sqlite":
        return sqlite_file
    return request.getfixturevalue("postgres").new_database()
