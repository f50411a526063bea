"""One person's way through a round with bots, stopping at each screen as the tours of `tour.py` do."""

import re

from playwright.sync_api import expect

from tests.support.server import Device

UNKNOWN_PLACES = "Playa\nBanco\nChurrería\nMolino\n".encode()


def sit_with_bots(phone, server, *, spy=None, **settings):
    """At the first card, which is the spy's or not as wanted: a round that deals the other is voided."""
    device = phone.create().device(server)
    for _ in range(3):
        device.send("add_bot")
    device.send("configure", settings=settings, bot_level="easy")
    deal_me(device, spy)
    phone.is_in("cards")
    return device


def deal_me(device: Device, spy):
    view = device.send("deal")
    while spy not in (None, view["cards"][view["you"][0]]["spy"]):
        device.send("void_round")
        view = device.send("deal")
    return view


def ask_a_suggestion(phone):
    phone.page.locator(".targets button:enabled").first.click()
    phone.page.locator(".suggested button").first.click()
    phone.page.locator(".composer .primary").click()


def until_asked(phone):
    """Whoever opens, a bot soon asks the person."""
    status = phone.page.locator(".status")
    expect(status).to_contain_text(re.compile("Elige|Toca"))
    if "Elige" in status.inner_text():
        ask_a_suggestion(phone)
    phone.sees("Toca tu respuesta")


def with_bots(new_phone, server):
    host = new_phone("Luis").create()
    host.tap("Añadir", "Añadir un bot")
    host.sees("Tango")
    host.page.keyboard.press("Escape")
    host.device(server).request(f"/api/rooms/{host.code}/pack?name=pueblo.txt", UNKNOWN_PLACES, method="PUT")
    host.sees("Los bots no conocen 2 lugares")
    yield "bots-lobby", host

    phone = new_phone("Ana")
    # As the spy nothing ends the round early: bots need more slips than there is time for here.
    sit_with_bots(phone, server, spy=True, seconds=3600)
    phone.sees("Tu misión")
    yield "bots-briefing", phone
    phone.tap("Ya la he visto")
    until_asked(phone)
    phone.type("Antes, añade algo si quieres", "Según el día, la verdad")
    yield "bots-answer", phone
    phone.tap("Depende")
    phone.sees("Te toca preguntar")
    phone.page.locator(".targets button:enabled").first.click()
    phone.page.locator(".suggested button").first.click()
    yield "bots-ask", phone
    phone.type("Escribe tu pregunta", "¿Qué opinas del tango?")
    phone.tap("Preguntar")
    phone.sees("Esa no la entienden")
    yield "bots-no-match", phone
    phone.tap("Cambiarla")
    phone.type("Escribe tu pregunta", "hace frio?")
    phone.tap("Preguntar")
    phone.sees("¿Querías decir esto?")
    yield "bots-match", phone
    phone.tap("Preguntar esto")
    phone.sees("está escribiendo")
    yield "bots-typing", phone
    phone.tap("Soy el espía", "Descubrirme")
    phone.is_in("guess")
    phone.place("Playa").click()
    phone.tap("Confirmar: Playa")
    expect(phone.page.locator(".all-cards q")).to_have_count(3)
    yield "bots-result", phone
