"""A score sheet: proposing a reading of its grid, and following that reading to matches."""

from scoring.imports import cell_values, csv_export, matches, problems, records, score_rows
from scoring.imports.grid import Row
from scoring.imports.guessing import columns, header, rows, scores, starts
from scoring.imports.options import Options
from scoring.imports.parsed import ParsedFile
from scoring.imports.reading import Reading, Role, Scores
from scoring.imports.report import Report
from scoring.imports.table import Table


def read(grid: list[Row], options: Options, file: ParsedFile) -> None:
    """Fill in the file as far as it can be read: the preview shows that much, even of one that is refused."""
    if not grid:
        raise problems.NoScores
    report, exported = file.report, csv_export.is_export([row.cells for row in grid[:2]])
    guessed = csv_export.headers(grid) if exported else header.propose(grid, report)
    file.reading = reading = Reading(rows=guessed | dict(options.rows))
    file.table = table = Table(grid, reading)
    if exported:
        options = csv_export.with_roles(table, options)
    columns.propose(table, reading, options, report)
    rows.propose(table, reading, report)
    rows.propose_date_order(table, reading, options, report)
    if report.refusal:
        return
    sheet_matches = _find_matches(table, reading, options, report)
    if report.refusal:
        return
    for sheet_match in sheet_matches if reading.scores == Scores.RUNNING else ():
        matches.undo_running_totals(sheet_match)
    if not options.ignore_totals:
        matches.check_totals(sheet_matches)
    sheet_matches.reverse()
    while sheet_matches:
        sheet_match = sheet_matches.pop()  # and freed, since the matches take as much memory again
        is_result = reading.scores == Scores.FINAL or (exported and csv_export.is_result(sheet_match))
        match = matches.build(sheet_match, report, is_result=is_result)
        csv_export.read_back(sheet_match, match, report)
        matches.cut_note(match, report)
        match.chosen_date = options.dates.get(sheet_match.row) or (None if sheet_match.day else options.date)
        file.matches.append(match)


def _find_matches(table: Table, reading: Reading, options: Options, report: Report) -> list[records.SheetMatch]:
    """Where matches begin depends on what the figures are, and the reverse. So they are first tried as rounds."""
    lines = score_rows.read(table, reading, with_totals=not options.ignore_totals)
    if not any(line.figures and reading.holds_scores(line.number) for line in lines):
        raise problems.NoScores
    labelled = dict(reading.rows)

    def read_as(kind: str) -> tuple[list[records.SheetMatch], Report]:
        reading.scores, reading.rows, doubts = kind, dict(labelled), Report()
        starts.propose(lines, reading, options, doubts)
        return records.gather(records.read(lines, reading)), doubts

    figures = [column.title for column in table.columns if reading.columns[column.key] == Role.SCORE]
    decided = options.scores or (Scores.FINAL if figures and all(map(cell_values.day, figures)) else "")
    sheet_matches, doubts = read_as(decided or Scores.ROUNDS)
    if (
        not decided
        and scores.propose(sheet_matches, reading, report, last_row_unclear=bool(doubts.refusal)) == Scores.FINAL
    ):
        sheet_matches, doubts = read_as(Scores.FINAL)
    report.add(doubts)
    return sheet_matches
