"""`boardgames-cli import`: adds the games in a folder to the history."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from boardgames.history.importing import Imported, import_folder
from ui.terminal.history import opened_store
from ui.terminal.output import print_object, progress_bar, reading, warn

PURPOSE = "add the games in a folder to the history"


def add_options(parser: ArgumentParser) -> None:
    """Declare the arguments of `import`."""
    parser.add_argument("folder", metavar="FOLDER", type=Path, help="those inside it count too")


def run(options: Namespace) -> None:
    """Import the folder, and print a JSON line for each file, or for people a summary."""
    results = []
    with (
        opened_store() as store,
        reading(str(options.folder)),
        progress_bar(beside_output=options.json) as progress,
    ):
        for result in import_folder(store, options.folder, progress):
            results.append(result)
            if options.json:
                print_object(
                    file=str(result.path),
                    games=result.added,
                    duplicates=result.duplicates,
                    error=result.error,
                )
    if not options.json:
        _print_summary(results)


def _print_summary(results: list[Imported]) -> None:
    unread = [result for result in results if result.error]
    for result in unread:
        warn(f"{result.path}: {result.error}")
    added = sum(result.added for result in results)
    known = sum(result.duplicates for result in results)
    print(f"Added: {added}. Already there: {known}. Files not read: {len(unread)}.", flush=True)
