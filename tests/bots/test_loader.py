import pickle
import sys
from pathlib import Path

import pytest

from supperclub import BadSetup
from supperclub.bots.loader import GuestBot, load_bot


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "home_made.py").write_text("class Cook:\n def choose(self): ...\nclass Pan: ...")
    (tmp_path / "half_baked.py").write_text("class Cook(")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    yield
    sys.modules.pop("home_made", None)


def test_a_bot_loads_from_the_current_folder():
    assert load_bot("home_made:Cook").__name__ == "Cook"


def test_a_guest_is_pickled_by_its_spec_even_if_its_class_cannot_be():
    made = "Cook = type('Made', (), {'__init__': lambda *_: None, 'choose': lambda *_: 7})"
    Path("home_made.py").write_text(made)
    guest = pickle.loads(pickle.dumps(GuestBot("home_made:Cook", Path.cwd())))
    assert guest(None, 0, None).choose() == 7


@pytest.mark.parametrize(
    ("spec", "said"),
    [
        ("home_made", "my_module:MyBot"),
        ("bots/home_made.py:Cook", "no slashes"),
        ("shop_bought:Cook", "No module named 'shop_bought'"),
        ("half_baked:Cook", r"SyntaxError.*half_baked.py, line 1"),
        ("home_made:Cok", "Did you mean “Cook”"),
        ("home_made:Pan", "not a bot"),
    ],
)
def test_a_bot_that_cannot_be_loaded_is_refused_with_the_reason(spec, said):
    with pytest.raises(BadSetup, match=said):
        load_bot(spec)
