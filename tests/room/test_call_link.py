"""The link to the group's call, which the host pins for everyone."""

import pytest

from tests.support.table import refused


@pytest.mark.parametrize(
    "url", ["https://call.example/a?pwd=b#c", "http://call.test:8443/x", "HTTPS://A.TEST"]
)
def test_the_host_pins_a_link_for_everyone_and_takes_it_down(lobby, url):
    lobby.ana.sends("pin_call", url=f" {url}\n")
    assert lobby.luis.view["call_url"] == url
    lobby.ana.sends("pin_call", url="")
    assert lobby.luis.view["call_url"] is None


@pytest.mark.parametrize(
    "url",
    [
        "javascript:alert(1)",
        "javascript://call.example/%0Aalert(1)",
        "data:text/html,hola",
        "ftp://call.example",
        "call.example/abc",
        "//call.example",
        "https://",
        "https://[call.example",
        "https://call.example@other.example",
        "https://other.example\\.call.example",
        "ht\ntps://call.example",
        "https://call.example/a b",
        pytest.param("https://call.example/" + "a" * 300, id="overlong"),
    ],
)
def test_only_a_plain_http_or_https_link_can_be_pinned(lobby, url):
    with refused("bad_link"):
        lobby.ana.sends("pin_call", url=url)
