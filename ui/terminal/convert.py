"""`boardgames-cli convert`: writes a game in another format, or as a picture."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from boardgames.formats.files import replace_file, write_game
from ui.terminal.game_files import add_index_option, read_one
from ui.terminal.output import reading, warn

PURPOSE = "write a game in another format"


def add_options(parser: ArgumentParser) -> None:
    """Declare the arguments of `convert`."""
    parser.add_argument("file", metavar="IN", help="a file in any format that info reads")
    parser.add_argument("out", metavar="OUT", type=Path, help="its suffix names the format")
    add_index_option(parser)


def run(options: Namespace) -> None:
    """Write the game, and say on standard error what the new format cannot hold."""
    content = read_one(options.file, options.index)
    out = options.out
    with reading(str(out)):
        if out.suffix.lower() == ".png":
            from ui.terminal.picture import png_without_window  # Only a picture needs Qt.

            replace_file(out, png_without_window(content))
        elif unheld := write_game(out, content):
            warn(f"{out}: this format cannot hold {', '.join(unheld)}")
