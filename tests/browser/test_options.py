"""What the options and rules pages need a browser for."""

import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize(
    ("moment", "time_zone", "day"),
    [("2025-12-24T23:30:00Z", "Europe/Paris", "25"), ("2025-12-24", "Pacific/Auckland", "24")],
)
def test_the_date_opens_on_the_day_shown_and_is_kept_unless_changed(new_phone, moment, time_zone, day):
    phone = new_phone(time_zone=time_zone)
    phone.start("Anne", "Bruno")
    stored = phone.api("PATCH", body={"played_at": moment})["played_at"]
    phone.open(f"/matches/{phone.match_id}/options/")
    phone.tap("#date-and-note summary")
    expect(phone.find("#date-and-note time")).to_have_text(f"Dec. {day}, 2025")
    expect(phone.find("[name=played_at]")).to_have_value(f"2025-12-{day}")
    phone.find("[name=note]").fill("Noël")
    phone.submit("#date-and-note button")
    saved = phone.api("GET")
    assert (saved["played_at"], saved["note"]) == (stored, "Noël")


def test_a_preset_keeps_the_target(phone):
    phone.api("PATCH", body={"rules": {"target": 1000}})
    phone.post_round(600, 0, 0)
    phone.open(f"/matches/{phone.match_id}/rules/")
    phone.tap("main > details > summary")
    expect(phone.button("Rami 500")).to_have_attribute("aria-pressed", "true")
    phone.press("By fives")
    expect(phone.button("By fives")).to_have_attribute("aria-pressed", "true")
    phone.submit("main button.primary")
    saved = phone.api("GET")
    assert (saved["rules"]["card_values"], saved["rules"]["target"], saved["status"]) == ("fives", 1000, "playing")


def test_after_back_the_presets_and_summary_agree_with_the_refilled_form(new_phone):
    phone = new_phone()
    phone.open("/")
    phone.tap("#start > details > summary")
    standard = phone.find("#rules-summary").text_content()
    phone.press("By fives")
    by_fives = phone.find("#rules-summary").text_content()
    assert by_fives != standard
    phone.open("/rules/")
    phone.page.go_back()
    expect(phone.find("[name=card_values]")).to_have_value("fives")
    expect(phone.find("[data-preset][aria-pressed=true]")).to_have_text("By fives")
    expect(phone.find("#rules-summary")).to_have_text(by_fives)
