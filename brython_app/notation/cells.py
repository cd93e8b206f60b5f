"""Cut a text into records, and a record into cells, as CSV does. The page has no `csv`."""


def records(text: str) -> list[tuple[int, str]]:
    """Return each line that is not blank, with its number. A quoted cell may go on for lines."""
    found: list[tuple[int, str]] = []
    # In a text with an emoji, the page's `splitlines` takes CR LF for two line ends.
    for number, line in enumerate(text.replace("\r\n", "\n").splitlines(), 1):
        parts = found[-1][1].split('"') if found else [""]
        if len(parts) % 2 == 0 and parts[-2][-1:] in list(",;\t") and line.count('"') % 2:
            found[-1] = (found[-1][0], found[-1][1] + " " + line)
        elif line.strip():
            found.append((number, line))
    return found


def cells_of(record: str, mark: str) -> list[str]:
    """Return the cells that `mark` parts, without quotes, or the ".0" of a whole number."""
    cells = [""]
    for index, part in enumerate(record.replace("│", "|").split('"')):
        first, *rest = [part] if index % 2 else part.split(mark)
        cells[-1] += first
        cells += rest
    cells = [cell.strip().removesuffix(".0") for cell in cells if cell.strip() or mark != " "]
    while cells and not cells[-1]:
        cells.pop()
    return cells[1:] if record.strip()[:1] in ("|", "│") else cells  # A box has a left side.
