from django.core.files.uploadedfile import SimpleUploadedFile

from accounts.services import clubs
from scoring.models import Match, Player

SHEET = "Date,Anne,<b>Bruno</b>,Weather\n2026-03-14,40,-15,rain\n2026-03-14,5,60,sun\n"
WRONG_TOTALS = "Round,Anne,Bruno\n1,40,-15\n2,5,60\nTotal,45,99\n"


def send(browser, text, **fields):
    return browser.post("/import/", {"file": SimpleUploadedFile("sheet.csv", text.encode()), **fields})


def test_the_preview_shows_what_was_read_as_text_and_saves_nothing(phone):
    page = send(phone, SHEET).text
    for shown in ("14 March 2026", "Import 1 match", "Ignored columns: Weather", "&lt;b&gt;Bruno&lt;/b&gt;"):
        assert shown in page
    assert not Match.objects.exists()
    assert not Player.objects.exists()


def test_confirming_imports_once(phone, owner):
    assert 'name="confirm"' in send(phone, SHEET).text
    assert send(phone, SHEET, confirm="yes").url == "/history/"
    again = send(phone, SHEET).text
    assert "1 match is already in your history" in again
    assert 'name="confirm"' not in again
    assert [seat.total for seat in owner.user.default_club.matches.get().seats.all()] == [45, 45]


def test_a_refusal_brings_forward_the_option_that_settles_it(phone):
    refused = send(phone, WRONG_TOTALS, confirm="yes")
    assert "Row 4 gives Bruno a total of 99" in refused.text
    assert [field.name for field in refused.context["asked"]] == ["ignore_totals"]
    assert not Match.objects.exists()
    assert send(phone, WRONG_TOTALS, confirm="yes", ignore_totals="on").status_code == 302
    assert Match.objects.get().round_count == 2


def test_a_newcomer_needs_no_account(browser_of, anonymous):
    browser = browser_of(anonymous)
    send(browser, SHEET)
    send(browser, SHEET, confirm="yes")
    assert "Anne" in browser.get("/history/").text


def test_a_missing_file_or_an_unknown_choice_is_named(phone):
    assert "Choose a file first." in phone.post("/import/", {"confirm": "yes"}).text
    assert "sideways is not one of the available choices" in send(phone, SHEET, scores="sideways").text


def test_it_goes_into_the_club_that_it_was_opened_from(phone, owner, outsider):
    def confirm(club):
        sheet = SimpleUploadedFile("sheet.csv", SHEET.encode())
        return phone.post(f"/import/?club={club.pk}", {"file": sheet, "confirm": "yes"})

    assert "There is nothing here" in confirm(outsider.user.default_club).text
    other = clubs.create_club(owner.user, "Cousins").club
    assert confirm(other).url == f"/history/?club={other.pk}"
    assert Match.objects.get().club == other
