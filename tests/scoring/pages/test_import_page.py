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
    notice = refused.context["files"][0]["notices"][0]
    assert ([control.option for control in notice["controls"]], "ignore_totals" in notice["text"]) == (
        ["ignore_totals"],
        False,
    )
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
    assert "Choose one of: rounds" in send(phone, SHEET, scores="sideways").text


def test_it_goes_into_the_club_that_it_was_opened_from(phone, owner, outsider):
    def confirm(club):
        sheet = SimpleUploadedFile("sheet.csv", SHEET.encode())
        return phone.post(f"/import/?club={club.pk}", {"file": sheet, "confirm": "yes"})

    assert "There is nothing here" in confirm(outsider.user.default_club).text
    other = clubs.create_club(owner.user, "Cousins").club
    assert confirm(other).url == f"/history/?club={other.pk}"
    assert Match.objects.get().club == other


def test_a_long_sheet_is_shown_around_its_fault_and_can_be_paged(phone):
    sheet = "Anne,Bruno\n" + "".join(f"{n % 7 * 5},{n % 11 * -5}\n" for n in range(2000))

    def rows(text, **fields):
        [block] = send(phone, text, **fields).context["files"][0]["blocks"]
        return [row["number"] for row in block["rows"]]

    assert rows(sheet) == list(range(1, 61))
    assert rows(sheet, per_file='{"1": {"from_row": 1500}}') == [1, *range(1500, 1560)]
    assert rows(sheet + "5,oops")[-1] == 2002


def test_undoing_from_the_page(phone):
    assert "Undo…" in phone.get(send(phone, SHEET, confirm="yes").url).text
    [past] = phone.get("/import/").context["past"]
    assert "The import was undone" in phone.post(f"/import/{past.public_id}/undo/", follow=True).text
    assert not Player.objects.exists()


def test_a_member_whose_session_lapsed_is_asked_to_log_in(browser_of, anonymous, owner):
    assert browser_of(anonymous).get(f"/import/?club={owner.user.default_club_id}").url.startswith("/login/")


def test_the_preview_of_many_wide_sheets_stays_small(phone):
    wide = (",".join(f"c{n}" for n in range(100)) + "\n5,10\n") * 30
    files = [SimpleUploadedFile(f"{n}.csv", wide.replace("5,", f"{n},").encode()) for n in range(10)]
    assert phone.post("/import/", {"file": files}).text.count("<select") < 1_200
