from ipaddress import ip_network

import pytest
from aiohttp.test_utils import make_mocked_request

from surefoot.server.web.callers import read_caller

PROXIES = [ip_network("10.0.0.0/8")]


def caller(peer, *headers, proxies=PROXIES):
    headers = [("Host", "inner.test"), *headers]
    request = make_mocked_request("POST", "/graphql", headers).clone(remote=peer)
    return read_caller(request, proxies)


@pytest.mark.parametrize(
    ("peer", "lines", "address"),
    [
        ("192.0.2.1", ["192.0.2.9"], "192.0.2.1"),
        ("10.0.0.1", [], "10.0.0.1"),
        ("10.0.0.1", ["192.0.2.9"], "192.0.2.9"),
        ("::ffff:10.0.0.1", ["::ffff:192.0.2.9"], "192.0.2.9"),
        ("10.0.0.1", ["192.0.2.8, 192.0.2.9, 10.0.0.2"], "192.0.2.9"),
        ("10.0.0.1", ["192.0.2.8", "192.0.2.9"], "192.0.2.9"),
        ("10.0.0.1", ["10.0.0.3, 192.0.2.9"], "192.0.2.9"),
        ("10.0.0.1", ["192.0.2.9:4711"], "192.0.2.9"),
        ("10.0.0.1", ["[2001:db8::1]:4711"], "2001:db8::/64"),
        ("10.0.0.1", ["2001:db8::1:2:3:4"], "2001:db8::/64"),
        ("10.0.0.1", ["192.0.2.8, nonsense"], "None"),
    ],
)
def test_the_address_is_the_last_one_that_is_not_a_trusted_proxy(peer, lines, address):
    assert caller(peer, *(("X-Forwarded-For", line) for line in lines)).address == address


def test_the_scheme_and_host_are_believed_only_from_a_trusted_proxy():
    headers = [
        ("X-Forwarded-Proto", "https"),
        ("X-Forwarded-Host", "outer.test"),
        ("Origin", "https://outer.test"),
    ]
    trusted = caller("10.0.0.1", *headers)
    assert (trusted.is_https, trusted.is_own_origin) == (True, True)
    for untrusted in caller("192.0.2.1", *headers), caller("10.0.0.1", *headers, proxies=[]):
        assert (untrusted.is_https, untrusted.is_own_origin) == (False, False)


def test_the_plain_http_twin_of_an_https_site_is_another_origin():
    headers = [("X-Forwarded-Proto", "https"), ("Origin", "http://inner.test")]
    assert not caller("10.0.0.1", *headers).is_own_origin
