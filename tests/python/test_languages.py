import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from divisor_game import InputError, parse_number
from divisor_game.bridge import handle
from divisor_game.words import label, speaking, worded
from mkdocs_divisor_game.attributes import LANGUAGES
from tests.support.paths import catalogue
from tooling.sentences import sentences

TRANSLATED = sorted(set(LANGUAGES) - {"en"})


def placeholders(text):
    return set(re.findall("{.*?}", text))


@pytest.mark.parametrize("lang", TRANSLATED)
def test_no_sentence_is_missing_or_left_over(lang):
    assert catalogue(lang).keys() == catalogue("en").keys()
    assert set(catalogue(lang)["sentences"]) == set(sentences())


@pytest.mark.parametrize("lang", TRANSLATED)
def test_each_wording_has_the_placeholders_and_stars_of_its_key(lang):
    for key, entry in catalogue(lang)["sentences"].items():
        forms = entry if isinstance(entry, dict) else {"other": entry}
        assert placeholders(forms["other"]) == placeholders(key), key
        for wording in forms.values():
            assert placeholders(wording) | {"{count}"} == placeholders(key) | {"{count}"}, key
            assert wording.count("*") == key.count("*"), key


def test_spanish_has_a_singular_wherever_english_does():
    assert all("one" in catalogue("es")["sentences"][key] for key in catalogue("en")["sentences"])


@given(st.sampled_from(sorted(LANGUAGES)), st.integers(1, 10**21 - 1))
def test_a_number_on_show_can_be_typed_back_in(lang, n):
    with speaking(lang):
        assert parse_number(label(n)) == n


def test_a_request_chooses_its_language_and_the_library_stays_in_english():
    request = {"op": "verdict", "rules": "classic", "text": "0", "lang": "zh"}
    error = json.loads(handle(json.dumps(request)))["error"]
    with speaking("zh"):
        assert error["reason"] == "too-small" and "太小" in worded(error["message"])
    assert "偶数" in json.loads(handle(json.dumps(request | {"text": "2"})))["value"]["reason"]
    assert label(1000) == "1,000"
    with speaking("es"), pytest.raises(InputError, match="too small"):
        parse_number("0")


def test_chinese_uses_its_own_punctuation():
    wordings = catalogue("zh")["sentences"].values()
    ascii_beside_han = (
        r'[\u4e00-\u9fff][,.:;?!()"]|[,:;("][\u4e00-\u9fff]|[\u3001\u3002\uff01-\uff1f] '
    )
    assert not [it for it in wordings if re.search(ascii_beside_han, it)]
