"""Getting in: codes, names, links and languages."""

import io

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.support.browser import SMALL_PHONE
from tests.support.server import Device, Server, seat_table


def scanned(phone):
    picture = phone.page.get_by_role("img", name="Código QR")
    expect(picture).to_have_js_property("complete", True)
    return zxingcpp.read_barcode(Image.open(io.BytesIO(picture.screenshot()))).text


def test_the_qr_code_holds_the_link_on_the_screen(new_phone):
    host = new_phone("Ana", size=SMALL_PHONE).create()
    assert scanned(host) == host.link == host.page.url


def test_a_host_on_localhost_gets_a_link_for_other_phones(new_phone, tmp_path):
    with Server(tmp_path, "--public-url", "http://espia.example/juego") as server:
        host = new_phone("Ana", f"http://localhost:{server.port}/").create()
        assert scanned(host) == host.link == f"http://espia.example/juego/{host.code}"


def test_the_link_can_be_copied_without_the_clipboard_api(new_phone):
    host = new_phone("Ana").create()
    assert host.page.evaluate("[navigator.clipboard, navigator.share]") == [None, None]
    host.tap("Copiar")
    host.sees("Enlace copiado.")
    link = host.link
    host.tap("Añadir")
    host.page.get_by_label("Su nombre").press("ControlOrMeta+V")
    expect(host.page.get_by_label("Su nombre")).to_have_value(link)


def test_a_code_is_typed_in_any_case_and_a_taken_name_is_changed_on_the_spot(new_phone, server):
    host = Device(server.url).create("María José")
    phone = new_phone("").open()
    phone.type("Tu nombre", " maría  JOSÉ")
    phone.type("¿Tienes un código?", "XXXXX")
    phone.tap("Entrar")
    phone.sees("No hay ninguna sala con ese código")
    phone.type("¿Tienes un código?", f" {host.code.lower()} ")
    phone.tap("Entrar")
    phone.sees("Ya hay alguien con ese nombre")
    for name, sentence in (("  ", "Escribe tu nombre"), ("x" * 25, "demasiado largo")):
        phone.type("Tu nombre", name)
        phone.tap("Entrar a jugar")
        phone.sees(sentence)
    phone.type("Tu nombre", "Jo")
    phone.tap("Entrar a jugar")
    phone.sees("Jugadores · 2")
    phone.open()
    expect(phone.page.get_by_label("Tu nombre")).to_have_value("Jo")
    phone.tap(f"Volver a la sala {host.code}")
    phone.sees("Jugadores · 2")


def test_a_dead_link_leads_home_with_a_sentence(new_phone):
    phone = new_phone("").open("XXXXX")
    phone.sees("No hay ninguna sala con ese código")
    phone.sees("Crear partida")


def test_a_thirteenth_player_is_told_that_the_room_is_full(new_phone, server):
    host, *_ = seat_table(server.url, [f"Agente {number}" for number in range(12)])
    phone = new_phone("").open(host.code)
    phone.type("Tu nombre", "Trece")
    phone.tap("Entrar a jugar")
    phone.sees("La sala está llena")


def test_markup_and_emoji_in_names_stay_text(new_party):
    names = ("<img src=x>{name}$&", "👩‍👩‍👧 <b>Jo</b>", "مريم")
    _, accuser, witness = party = new_party(names)
    for player in (accuser, witness):
        player.phone.sees(names[0])
    party.start()
    expect(witness.phone.page.locator(".people bdi")).to_have_text(list(names))
    accuser.phone.tap("Acusar")
    accuser.phone.pick(names[0])
    accuser.phone.page.locator("dialog .primary").click()
    witness.phone.sees(f"{names[1]} acusa a {names[0]}")
    expect(witness.phone.page.locator("main img, main b")).to_have_count(0)


@pytest.mark.parametrize(
    ("locale", "button"), [("en-GB", "Create a game"), ("es-MX", "Crear partida"), ("sw-KE", "Create a game")]
)
def test_the_language_comes_from_the_browser(new_phone, locale, button):
    new_phone("", locale=locale).open().sees(button)


def test_one_table_mixes_languages_and_each_phone_can_switch(new_party):
    party = new_party(("Luis", "Tom", "Ana"))
    party.start()
    luis, tom = party[0].phone, party[1].pick_up(locale="en-US")
    tom.sees("Pirate Ship")
    luis.sees("Barco Pirata")
    tom.location("Bank").click()
    english = tom.read_card()
    tom.tap("Menu")
    tom.choose_language("Español")
    tom.tap("Cerrar")
    expect(tom.page.locator(".crossed bdi")).to_have_text(["Banco"])
    expect(tom.page.locator("html")).to_have_attribute("lang", "es")
    assert tom.read_card() != english
    tom.reload()
    tom.sees("Barco Pirata")
