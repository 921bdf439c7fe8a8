"""Why a file is refused. If an import option would resolve the problem, the fact `option` names it."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from rami.problems import Conflict, Problem


class FileProblem(Problem):
    option = ""

    def __init__(self, **facts: Any) -> None:
        super().__init__("file", **facts, **({"option": self.option} if self.option else {}))


class Unreadable(FileProblem):
    code = "unreadable_file"
    message = _("This file cannot be read. Save the sheet as .xlsx or CSV, without a password.")


class BadEncoding(Unreadable):
    option = "encoding"
    message = _("This file is not text in the encoding “%(encoding)s”. Save it as UTF-8.")


class UnknownEncoding(BadEncoding):
    message = _("This file is not text in a usual encoding. Save it as .xlsx or as CSV in UTF-8.")


class BadQuotes(Unreadable):
    message = _("Row %(row)s opens a quotation mark that is never closed, or holds a cell that is far too long.")


class NoSuchSheet(Unreadable):
    option = "sheet"
    message = _("This workbook has no sheet “%(sheet)s”. Its sheets are: %(sheets)s.")


class TooBig(FileProblem):
    status_code = 413
    code = "too_large"
    message = _("A file can be at most %(mib)s MiB. Split it into several.")


class TooBigUnpacked(TooBig):
    message = _("This workbook holds more than %(mib)s MiB once unpacked. Save the sheet as CSV.")


class TooManySheets(TooBig):
    option = "sheet"
    message = _("Looking through this workbook's sheets takes more than %(seconds)s seconds. Choose one.")


class TooManyRows(TooBig):
    message = _("An import can have at most %(limit)s rows. Split it into several.")


class TooManyColumns(TooBig):
    message = _("Row %(row)s has more than %(limit)s columns. Keep one column for each player.")


class NoScores(FileProblem):
    code = "no_scores"
    message = _(
        "No scores were found. The sheet needs a column of scores for each of two or more players, "
        "or a column of names with scores beside it."
    )


class NoNames(FileProblem):
    code = "missing_names"
    option = "players"
    message = _("No row of names comes before the scores. Add one, or give the %(count)s names.")


class UnnamedColumn(NoNames):
    option = "ignore"
    message = _("Column %(column)s holds scores but has no name. Name it, or leave it out.")


class NoSuchColumn(NoNames):
    message = _("No column is called “%(name)s”. The columns are: %(columns)s.")


class UnknownColumn(NoSuchColumn):
    option = "columns"


class ColumnUnclear(FileProblem):
    code = "ambiguous_column"
    option = "players"
    message = _("Column %(column)s (%(name)s) may or may not be a player. Say what it is.")


class NamesMisaligned(ColumnUnclear):
    option = "ignore"
    message = _(
        "Column %(column)s (%(name)s) only counts the rows, so the names may be one column too far left. "
        "Put each name above its scores, or say what this column is."
    )


class ScoreUnclear(ColumnUnclear):
    option = "columns"
    message = _("More than one column could hold the scores. Say what column %(column)s (%(name)s) is.")


class BadName(FileProblem):
    code = "invalid_name"
    message = _("Row %(row)s, column %(column)s: this cannot be a player's name. %(why)s")


class ScoreInName(BadName):
    message = _("Row %(row)s: “%(value)s” has a score in it. Write one name on each line, with its scores after it.")


class SameName(FileProblem):
    code = "duplicate_player"
    message = _("Row %(row)s gives “%(name)s” a second score. Give each player one, and tell namesakes apart.")


class SamePlayer(SameName):
    option = "names"
    message = _("“%(name)s” and “%(other)s” are in one match, so they cannot both be %(player)s.")


class BadScore(FileProblem):
    code = "bad_cell"
    message = _(
        "Row %(row)s, column %(column)s (%(name)s): “%(value)s” is not a score. "
        "Write a whole number within ±9999, or leave it blank for someone who sat out."
    )


class Uncalculated(BadScore):
    message = _(
        "Row %(row)s, column %(column)s (%(name)s): the formula “%(value)s” has no saved result. "
        "Open the file in a spreadsheet and save it again."
    )


class BadDate(BadScore):
    message = _("Row %(row)s, column %(column)s (%(name)s): “%(value)s” is not a date. Write it like 2026-11-15.")


class MixedDates(BadScore):
    option = "date_order"
    message = _("Row %(row)s, column %(column)s (%(name)s): “%(value)s” has its day and month the other way round.")


class Unaligned(BadScore):
    message = _(
        "Row %(row)s does not line up with the columns, so whose scores these are is unclear. Write - for a gap."
    )


class TotalsMismatch(FileProblem):
    code = "totals_mismatch"
    option = "ignore_totals"
    message = _("Row %(row)s gives %(name)s a total of %(written)s, but the rounds add up to %(sum)s.")


class LastRowUnclear(FileProblem):
    code = "ambiguous_last_row"
    option = "last_row"
    message = _("Row %(row)s looks like totals, but gives %(name)s %(written)s where the rounds add up to %(sum)s.")


class LastRowSums(LastRowUnclear):
    message = _("Row %(row)s is numbered like a round, but adds up those above.")


class MaybeRunning(FileProblem):
    code = "ambiguous_scores"
    option = "scores"
    message = _("From row %(row)s the figures keep growing, like running totals. Say what they are.")


class OnlyOnePlayer(FileProblem):
    code = "too_few_players"
    option = "rows"
    message = _("The match that starts on row %(row)s has scores for only one player. Join it, or leave it out.")


class TooManyPlayers(FileProblem):
    code = "too_many_players"
    message = _("Row %(row)s makes more than %(limit)s players. Leave out what is not a player, or split the match.")


class TooLong(FileProblem):
    code = "too_many_rounds"
    message = _("The match that starts on row %(row)s has more than %(limit)s rounds. Split it.")


class TwoVersions(FileProblem):
    code = "two_versions"
    message = _("“%(other)s” holds another version of one of these matches. Import only the newer file.")


class ImportUnderWay(Conflict):
    code = "import_in_progress"
    message = _("Another import into this club is under way. Try again in a moment.")


class UpdatedSince(Conflict):
    code = "import_updated"
    message = _("A later import has updated some of these matches. Undo that one first.")
