"""`reviewrank setup`: what it puts where, and that `--remove` takes it away."""

import json
import platform
import shutil
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from reviewrank.extension_files import bundled_extension, own_ids
from reviewrank.install import confinement
from tests.support.servers import is_listening

HOST_FILE = "org.reviewrank.launcher.json"
FOLDERS = {
    "Linux": {
        ".config/google-chrome/NativeMessagingHosts",
        ".config/chromium/NativeMessagingHosts",
        ".config/microsoft-edge/NativeMessagingHosts",
        ".config/BraveSoftware/Brave-Browser/NativeMessagingHosts",
        ".mozilla/native-messaging-hosts",
    },
    "Darwin": {
        "Library/Application Support/Google/Chrome/NativeMessagingHosts",
        "Library/Application Support/Chromium/NativeMessagingHosts",
        "Library/Application Support/Microsoft Edge/NativeMessagingHosts",
        "Library/Application Support/Mozilla/NativeMessagingHosts",
    },
}


@pytest.fixture(autouse=True)
def on_linux(user_folder, monkeypatch):
    monkeypatch.setattr(platform, "system", lambda: "Linux")


def files_in(folder):
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


def host_for(browser_folder):
    return json.loads(next(browser_folder.rglob(HOST_FILE)).read_text())


@pytest.mark.parametrize("system", FOLDERS)
def test_each_browser_is_registered_and_removal_undoes_it(
    reviewrank, user_folder, home, monkeypatch, free_port, system
):
    monkeypatch.setattr(platform, "system", lambda: system)
    assert "Chrome, Chromium, Edge, Brave, Firefox" in reviewrank("setup").stdout
    assert files_in(user_folder) == {Path(folder, HOST_FILE) for folder in FOLDERS[system]}
    assert reviewrank("setup", "--remove", "--port", free_port).exit_code == 0
    assert files_in(user_folder) == files_in(home) == set()


def test_on_windows_the_browsers_are_registered_by_keys(reviewrank, home, monkeypatch, free_port):
    keys = {}

    def delete(_root, key):
        if keys.pop(key, None) is None:
            raise FileNotFoundError(key)

    registry = SimpleNamespace(
        HKEY_CURRENT_USER=0,
        REG_SZ=1,
        SetValue=lambda _root, key, _kind, value: keys.update({key: value}),
        QueryValue=lambda _root, key: keys[key],
        DeleteKey=delete,
    )
    monkeypatch.setitem(sys.modules, "winreg", registry)
    monkeypatch.setattr(platform, "system", lambda: "Windows")
    reviewrank("setup")
    makers = [r"Google\Chrome", "Chromium", r"Microsoft\Edge", "Mozilla"]
    assert list(keys) == [rf"Software\{maker}\NativeMessagingHosts\org.reviewrank.launcher" for maker in makers]
    assert {json.loads(Path(file).read_text())["path"] for file in keys.values()} == {str(home / "launcher/launch.bat")}
    reviewrank("setup", "--remove", "--port", free_port)
    assert keys == {}


def test_the_extension_is_copied_and_the_steps_name_the_copy(reviewrank, home):
    printed = reviewrank("setup").stdout
    assert files_in(home / "extension") == files_in(bundled_extension())
    assert "Load unpacked" in printed
    assert str(home / "extension") in printed


def test_setting_up_again_replaces_the_old_copy(reviewrank, home):
    reviewrank("setup")
    (home / "extension" / "outdated.js").touch()
    assert "reload" in reviewrank("setup").stdout
    assert files_in(home / "extension") == files_in(bundled_extension())


def test_a_full_disk_leaves_the_old_copy(reviewrank, home, monkeypatch):
    def fill(*_):
        raise OSError(28, "No space left on device")

    reviewrank("setup")
    monkeypatch.setattr(shutil, "copytree", fill)
    result = reviewrank("setup")
    assert result.exit_code == 1
    assert "No space left" in result.stderr
    assert files_in(home / "extension") == files_in(bundled_extension())


def test_a_stores_id_is_allowed_in_its_own_browsers_and_remembered(reviewrank, user_folder):
    reviewrank("setup", "--allow-id", "p" * 32, "--allow-id", "store@example.org")
    reviewrank("setup")
    chromium, firefox = own_ids()
    origins = [f"chrome-extension://{chromium}/", f"chrome-extension://{'p' * 32}/"]
    assert host_for(user_folder / ".config")["allowed_origins"] == origins
    assert host_for(user_folder / ".mozilla")["allowed_extensions"] == [firefox, "store@example.org"]


def test_a_wrong_id_changes_nothing(reviewrank, user_folder, home):
    result = reviewrank("setup", "--allow-id", "*")
    assert result.exit_code == 1
    assert "is not an extension's id" in result.stderr
    assert files_in(user_folder) == set()
    assert not (home / "launcher").exists()


def test_the_other_commands_remember_its_port(reviewrank, start_server):
    server = start_server()
    assert f"use port {server.port}" in reviewrank("setup", "--port", server.port).stdout
    reviewrank("setup")
    assert f"is running on port {server.port}" in reviewrank("doctor").stdout
    assert "stop` ends it" in reviewrank("serve").stderr
    assert reviewrank("stop").stdout == "Stopped.\n"


@pytest.mark.parametrize("content", ["", "eighty", "70000"])
def test_a_damaged_record_of_the_port_is_named(reviewrank, home, content):
    (home / "port.txt").write_text(content)
    result = reviewrank("stop")
    assert result.exit_code == 1
    assert f"{home / 'port.txt'} does not hold a port" in result.stderr


def test_setting_up_again_stops_a_server_that_the_browser_would_start_anew(reviewrank, start_server, free_port):
    reviewrank("setup")
    start_server(free_port, ["--idle-minutes", "30"])
    reviewrank("setup")
    assert not is_listening(free_port)


def test_setting_up_again_stops_a_server_run_by_hand_only_if_it_is_of_another_version(
    reviewrank, start_server, free_port, monkeypatch
):
    reviewrank("setup")
    start_server(free_port)
    reviewrank("setup")
    assert is_listening(free_port)
    monkeypatch.setattr("importlib.metadata.version", lambda _: "99.0.0")
    reviewrank("setup")
    assert not is_listening(free_port)


def test_the_folder_for_dictionaries_is_made_and_named(reviewrank, home):
    assert str(home / "dictionaries") in reviewrank("setup").stdout
    assert (home / "dictionaries").is_dir()


def test_a_redirected_data_folder_is_named_by_its_real_path(reviewrank, home, user_folder, monkeypatch):
    (user_folder / "alias").symlink_to(home)
    monkeypatch.setenv("REVIEWRANK_HOME", str(user_folder / "alias"))
    printed = reviewrank("setup").stdout + reviewrank("doctor").stdout
    assert str(home / "extension") in printed
    assert "alias" not in printed
    assert host_for(user_folder / ".mozilla")["path"] == str(home / "launcher" / "launch")


def test_the_microsoft_stores_python_is_named_as_the_problem(reviewrank, monkeypatch):
    prefix = r"C:\Program Files\WindowsApps\PythonSoftwareFoundation.Python.3.12_3.12.2800.0_x64__qbz5n2kfra8p0"
    monkeypatch.setattr(confinement, "sys", SimpleNamespace(base_prefix=prefix))
    printed = reviewrank("setup").stdout
    assert "Microsoft Store" in printed
    assert "can now start the server" not in printed
    assert "problem Launcher: This Python is from the Microsoft Store" in reviewrank("doctor").stdout


@pytest.mark.parametrize("trace", ["snap/firefox", ".var/app/com.google.Chrome"])
def test_a_confined_browser_gets_a_visible_folder_and_a_zip(reviewrank, user_folder, tmp_path, trace):
    (user_folder / trace).mkdir(parents=True)
    printed = reviewrank("setup").stdout
    folder, archive = user_folder / "reviewrank-extension", user_folder / "reviewrank-extension.zip"
    assert {str(folder), str(archive)} <= set(map(str.strip, printed.splitlines()))
    shutil.unpack_archive(archive, tmp_path)
    assert files_in(folder) == files_in(tmp_path) == files_in(bundled_extension())
    assert "cannot read hidden folders" in reviewrank("doctor").stdout
    reviewrank("setup", "--remove")
    assert files_in(user_folder) == set()


def test_a_visible_copy_is_kept_up_to_date_where_it_was_last_asked_for(reviewrank, tmp_path):
    for name in ("first", "second"):
        reviewrank("setup", "--copy-to", tmp_path / name)
    (tmp_path / "second" / "reviewrank-extension" / "outdated.js").touch()
    reviewrank("setup")
    assert files_in(tmp_path / "first") == set()
    assert files_in(tmp_path / "second" / "reviewrank-extension") == files_in(bundled_extension())


def test_a_folder_of_that_name_which_is_not_ours_is_left_alone(reviewrank, tmp_path):
    notes = tmp_path / "reviewrank-extension" / "notes.txt"
    notes.parent.mkdir()
    notes.touch()
    assert "is not ReviewRank's" in reviewrank("setup", "--copy-to", tmp_path).stderr
    assert files_in(notes.parent) == {Path("notes.txt")}


def test_one_browser_that_cannot_be_registered_does_not_hold_up_the_others(reviewrank, user_folder, free_port):
    (user_folder / ".mozilla").touch()
    result = reviewrank("setup")
    assert "Firefox will not be able" in result.stderr
    assert "Chrome, Chromium, Edge, Brave." in result.stdout
    assert reviewrank("setup", "--remove", "--port", free_port).exit_code == 0
    assert files_in(user_folder) == {Path(".mozilla")}


def test_removal_stops_the_server_and_keeps_what_is_not_ours(reviewrank, user_folder, home, start_server):
    others = [home / "dictionaries" / "notes.txt", user_folder / ".mozilla" / "native-messaging-hosts" / "other.json"]
    for path in others:
        path.parent.mkdir(parents=True)
        path.touch()
    server = start_server()
    reviewrank("setup")
    reviewrank("setup", "--remove", "--port", server.port)
    assert not is_listening(server.port)
    assert all(path.exists() for path in others)
