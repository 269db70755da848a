import zlib

from tests.support.brute import classic_lengths
from tests.support.paths import asset


def test_the_shipped_table_agrees_with_brute_force_on_every_number():
    assert zlib.decompress(asset("lengths-*").read_bytes()) == bytes(classic_lengths(10**6))
