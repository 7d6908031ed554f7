"""`boardgames-cli import`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from boardgames.history.importing import import_folder
from ui.terminal.history import opened_store
from ui.terminal.output import print_object, progress_bar, reading, warn

PURPOSE = "add the games in a folder to the history"


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="FOLDER", type=Path, help="those inside it count too")


def run(options: Namespace) -> None:
    """Print a line for each file, or for people the totals and the files that were not read."""
    results = []
    with (
        opened_store() as store,
        reading(str(options.folder)),
        progress_bar(beside_output=options.json) as progress,
    ):
        for it in import_folder(store, options.folder, progress):
            results.append(it)
            if options.json:
                print_object(
                    file=str(it.path), games=it.added, duplicates=it.duplicates, error=it.error
                )
    if not options.json:
        unread = [it for it in results if it.error]
        for it in unread:
            warn(f"{it.path}: {it.error}")
        added, known = sum(it.added for it in results), sum(it.duplicates for it in results)
        print(f"Added: {added}. Already there: {known}. Files not read: {len(unread)}.", flush=True)
