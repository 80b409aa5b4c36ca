import json

import pytest

from durak.cli import main


def test_the_site_is_written_and_can_be_written_again(tmp_path):
    for _ in range(2):
        assert main(["export-site", str(tmp_path / "a" / "b")]) == 0
    written = {path.name for path in (tmp_path / "a" / "b").rglob("*")}
    assert {"index.html", "sw.js", "manifest.webmanifest", "pyodide.asm.wasm"} <= written


def test_another_site_is_not_overwritten(tmp_path, capsys):
    (tmp_path / "index.html").write_text("mine")
    assert main(["export-site", str(tmp_path)]) == 1
    assert "another site" in capsys.readouterr().err
    assert (tmp_path / "index.html").read_text() == "mine"


def test_a_file_is_no_destination(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert main(["export-site", str(tmp_path / "file")]) == 1
    assert "not a folder" in capsys.readouterr().err


def test_each_export_names_its_own_server_or_none(tmp_path):
    def pointer(*flags):
        assert main(["export-site", str(tmp_path), *flags]) == 0
        return json.loads((tmp_path / "server.json").read_text("utf-8"))

    named = pointer("--server", "https://durak.example.org/club")
    assert named == {"format": 1, "server": "https://durak.example.org/club/"}
    assert pointer() == {"format": 1, "server": None}


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("", "an address such as"),
        ("durak.example.org", "an address such as"),
        ("ws://durak.example.org", "an address such as"),
        ("https://durak.example.org:port", "an address such as"),
        ("https://[::1", "an address such as"),
        ("https://anna:secret@durak.example.org", "no user name"),
        ("https://durak.example.org/#/online", "fragment"),
        ("http://durak.example.org", "plain HTTP"),
    ],
)
def test_a_bad_server_is_refused_before_anything_is_written(tmp_path, capsys, address, cause):
    assert main(["export-site", str(tmp_path / "site"), "--server", address]) == 1
    assert cause in capsys.readouterr().err
    assert not (tmp_path / "site").exists()


@pytest.mark.parametrize("ending", ["", "/", "/index.html"])
def test_a_links_picture_has_the_published_address(tmp_path, ending):
    assert main(["export-site", str(tmp_path), "--url", f"https://example.org/a&b{ending}"]) == 0
    page = (tmp_path / "index.html").read_text("utf-8")
    assert 'og:image" content="https://example.org/a&amp;b/pictures/preview.jpg"' in page
    assert (tmp_path / "pictures/preview.jpg").is_file()
    # A host would send these in place of the page.
    assert not list(tmp_path.glob("index.html.*"))


def test_a_bad_published_address_is_refused(tmp_path, capsys):
    assert main(["export-site", str(tmp_path / "site"), "--url", "example.org"]) == 1
    assert "--url needs an address such as" in capsys.readouterr().err
    assert not (tmp_path / "site").exists()
