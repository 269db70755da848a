from contextlib import nullcontext

import pytest

from divisor_game import marking
from divisor_game.checker import contained


@pytest.fixture(scope="session")
def started_sandboxes():
    with contained.Sandboxes() as sandboxes:
        yield sandboxes


@pytest.fixture(autouse=True)
def shared_sandboxes(request, started_sandboxes):
    """Tests share Deno's processes, as the solutions of one class do. Each gets a new Python."""
    with pytest.MonkeyPatch.context() as patch:
        for module in () if "own_sandboxes" in request.keywords else (contained, marking):
            patch.setattr(module, "Sandboxes", lambda: nullcontext(started_sandboxes))
        yield


@pytest.fixture
def hurried(monkeypatch):
    """For code that never ends: a sandbox gives each step a fifth of its processor time."""
    send = contained._Remote._send

    def send_less(remote, order):
        send(remote, order if order == "start" else order | {"seconds": order["seconds"] / 5})

    monkeypatch.setattr(contained._Remote, "_send", send_less)


@pytest.fixture
def hand_in(tmp_path, monkeypatch):
    """Write files into the folder "work", beside which the test then runs."""
    monkeypatch.chdir(tmp_path)

    def write(files):
        for name, content in files.items():
            (path := tmp_path / "work" / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / "work"

    return write
