import pytest

from tests.support.profiles import new_profile
from tests.support.visit import Visit


@pytest.fixture(scope="module")
def loaded_home(each_browser, site):
    with new_profile(each_browser) as profile, Visit(profile, site.url) as visit:
        yield visit.ready()


@pytest.fixture
def home(loaded_home):
    """The home page with Python running, paused at the start of the game from 12."""
    loaded_home.set(view="verdict")  # a new view keeps nothing of the last test's
    loaded_home.set(view="watch", autoplay=False, speed=0.5, n="12")
    loaded_home.has_game(7)
    loaded_home.forget()
    yield loaded_home
    loaded_home.check()
