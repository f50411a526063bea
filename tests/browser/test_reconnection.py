"""Sleeping phones, bad Wi-Fi, a killed server and unhelpful proxies."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import accuse, deal, gather, site
from tests.support.nginx import Nginx
from tests.support.server import Device, Server
from tests.support.wifi import Wifi

WAKE_UP = "document.dispatchEvent(new Event('visibilitychange'))"


@pytest.fixture
def wifi(server):
    with Wifi(server.port) as wifi:
        yield wifi


@pytest.fixture
def table(new_phone, server, wifi):
    """A round under way, in which the host's phone is the one on the bad Wi-Fi."""
    ana = new_phone("Ana", site(wifi.port)).create()
    phones = [ana, *(new_phone(name).join(site(server.port, ana.code)) for name in ("Luis", "Marta"))]
    deal(phones)
    for phone in phones:
        phone.is_in("questions")
    return phones


def test_a_host_with_no_signal_keeps_the_seat_and_can_be_replaced_after_a_minute(table, wifi):
    ana, luis, _ = table
    card = ana.read_card()
    wifi.go_down()
    ana.sees("Sin conexión. Reconectando…")
    luis.sees("sin conexión")
    assert luis.button("Tomar el relevo").count() == 0
    luis.button("Tomar el relevo").click(timeout=90_000)
    luis.tap("Pausar")
    wifi.come_back()
    ana.sees("Juego en pausa")
    assert ana.read_card() == card
    expect(ana.button("Reanudar")).to_have_count(0)
    expect(luis.page.get_by_text("sin conexión")).to_have_count(0)


def test_a_phone_that_wakes_with_a_dead_socket_catches_up_without_a_reload(table, wifi):
    ana, luis, marta = table
    ana.page.evaluate("window.samePage = true")
    wifi.go_silent()
    accuse(luis, marta)
    marta.is_in("accusation")
    ana.is_in("questions")
    ana.page.evaluate(WAKE_UP)
    ana.sees("Luis acusa a Marta")
    assert ana.page.evaluate("window.samePage")


def test_a_dead_socket_is_noticed_with_no_help_from_the_browser(table, wifi):
    ana, luis, marta = table
    wifi.go_silent()
    accuse(luis, marta)
    expect(ana.page.get_by_text("Luis acusa a Marta", exact=True)).to_be_visible(timeout=60_000)


def test_a_tap_made_offline_is_plainly_dropped(table, wifi, server):
    ana, luis, _ = table
    wifi.go_down()
    ana.sees("Sin conexión. Reconectando…")
    ana.tap("Pausar")
    ana.sees("eso no se ha enviado")
    wifi.come_back()
    expect(ana.page.locator(".alarm")).to_have_count(0)
    assert luis.device(server).view()["clock"]["running"]


@pytest.mark.parametrize("fault", [Wifi.go_silent, Wifi.lose_answers])
def test_a_tap_that_gets_no_answer_is_delivered_exactly_once(table, wifi, server, fault):
    ana, luis, _ = table
    seats = luis.device(server).view()["round"]["seats"]
    before = seats.index(luis.device(server).view()["turn"]["asker"])
    ana.tap("Menú")
    ana.sees("Saltar el turno")
    fault(wifi)
    ana.tap("Saltar el turno")
    expect(ana.page.locator("dialog")).to_have_count(0)
    assert luis.device(server).view()["turn"]["asker"] == seats[(before + 1) % 3]


def test_a_screen_that_could_not_load_arrives_once_the_signal_is_back(table, wifi):
    ana, *_ = table
    wifi.go_down()
    with ana.page.expect_event("requestfailed", lambda request: request.url.endswith("/menu.js")):
        ana.tap("Menú")
    ana.sees("Sin conexión")
    with ana.page.expect_event("load"):
        wifi.come_back()
    ana.tap("Menú")
    ana.sees("Saltar el turno")


def test_phones_come_back_by_themselves_after_the_server_is_killed_in_mid_vote(new_phone, tmp_path):
    with Server(tmp_path) as server:
        phones = gather(lambda name: new_phone(name, site(server.port)), ("Ana", "Luis", "Marta"))
        spy, (accuser, witness), _ = deal(phones)
        accuse(accuser, spy)
        spy.tap("Inocente")
        spy.sees("Voto sellado")
        server.kill()
        witness.sees("Sin conexión. Reconectando…")
        server.start()
        expect(witness.page.locator(".alarm")).to_have_count(0)
        witness.tap("Culpable")
        for phone in phones:
            phone.sees(f"{spy.name}: no (no cuenta)")


def test_a_phone_that_meets_a_limit_is_told_which(new_phone, tmp_path):
    with Server(tmp_path) as server:
        host = Device(server.url).create("Ana")
        phone = new_phone("Luis", site(server.port))
        statuses = [host.request("/api/rooms/XXXXX")[0] for _ in range(400)]
        assert statuses[-1] == 429
        phone.open("XXXXX").sees("códigos")


@pytest.mark.parametrize("websockets", [True, False], ids=["sockets", "long-polling"])
def test_a_round_is_played_behind_nginx_under_a_sub_path(new_phone, server, tmp_path, websockets):
    with Nginx(tmp_path, server.port, prefix="/espia/", websockets=websockets) as proxy:
        home = site(proxy.port, "espia/")
        asked = []

        def behind_the_proxy(name):
            phone = new_phone(name, home)
            phone.page.on("request", lambda request: asked.append(request.url))
            return phone

        phones = gather(behind_the_proxy, ("Ana", "Luis", "Marta"))
        assert phones[0].link == home + phones[0].code
        spy, (accuser, witness), _ = deal(phones)
        witness.page.reload()
        accuse(accuser, spy)
        witness.tap("Culpable")
        spy.tap("Inocente")
        for phone in phones:
            phone.sees("Gana la mesa")
        assert all(url.startswith(home) for url in asked)
        assert any("/commands" in url for url in asked) or websockets
        # A poll waits for news: a quiet room makes next to no requests.
        asked.clear()
        spy.page.wait_for_timeout(2000)
        assert len(asked) <= 2 * len(phones)
