"""`twocents browser install` and `uninstall`, in a home folder of the test's own."""

import base64
import hashlib
import json
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these are Linux's folders")


@pytest.fixture
def user(tmp_path):
    (folder := tmp_path / "user").mkdir()
    return folder


@pytest.fixture
def browser(twocents, user):
    data = str(user / "Zoë's $data")
    env = {"HOME": str(user), "XDG_CONFIG_HOME": str(user / ".config"), "TWOCENTS_HOME": data}
    return lambda *args: twocents("browser", *args, env=env)


def files(folder):
    return [path for path in folder.rglob("*") if path.is_file()]


def test_only_the_extension_may_start_the_host_in_each_browser_found(browser, user, examples):
    for sign in (".config/google-chrome", ".config/mozilla/firefox", "other"):
        (user / sign).mkdir(parents=True)
    assert browser("install", "--profile", user / "other").stderr.count("Registered") == 3
    assert not (user / ".config" / "chromium").exists()

    def host(folder):
        return json.loads((user / folder / "org.twocents.host.json").read_text())

    extension = json.loads((examples.parent / "clients/browser/manifest.json").read_text())
    digest = hashlib.sha256(base64.b64decode(extension["chromium"]["key"])).hexdigest()[:32]
    own = digest.translate(str.maketrans("0123456789abcdef", "abcdefghijklmnop"))
    chrome = host(".config/google-chrome/NativeMessagingHosts")
    assert chrome == host("other/NativeMessagingHosts")
    assert chrome["allowed_origins"] == [f"chrome-extension://{own}/"]
    gecko = extension["firefox"]["browser_specific_settings"]["gecko"]
    assert host(".mozilla/native-messaging-hosts")["allowed_extensions"] == [gecko["id"]]

    started = subprocess.run([chrome["path"]], env={}, input=b"", capture_output=True, check=True)
    assert "protocol" in json.loads(started.stdout[4:])

    assert browser("uninstall", "--profile", user / "other").stderr.count("Removed") == 3
    assert files(user) == []


def test_with_no_browser_nothing_is_written(browser, user):
    done = browser("install")
    assert (done.returncode, "found no Chrome" in done.stderr) == (2, True)
    assert "no browser" in browser("uninstall").stderr
    assert files(user) == []
