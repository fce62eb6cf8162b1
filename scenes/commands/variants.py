"""`ninefold customise`, `ninefold export` and `ninefold import`."""

from argparse import Namespace

import game
from game.errors import BadInput
from game.prose import counted, plain
from game.storage import variants
from scenes import own_files
from scenes.sharing import exporting, importing


def customise(args: Namespace) -> None:
    rules = game.load(args.game)
    variant = variants.called(rules.id, args.name)
    if args.off:
        folder = (variants.in_use(rules.id) or variant).folder
        variants.choose(rules.id, None)
        print(f"{rules.title} uses its built-in board and cards. Yours stay in {folder}")
        return
    copied = counted(len(own_files.copy_out(rules.id, variant.name)), "file")
    print(f"{rules.title} now uses the board and cards in {variant.folder} ({copied} copied)")
    listing = variant.pictures_folder / variants.PICTURE_NAMES
    print(f"For your own pictures on cards, backs and mats, see {listing}")


def export(args: Namespace) -> None:
    rules = game.load(args.game)
    version = exporting.export(rules, args.cards, args.output, args.name, paper=args.paper)
    if version.variant and version.cards_path == version.variant.cards_path:
        source = f"the variant {version.variant.name!r}"
    elif version.cards_path and version.variant and args.output.suffix.lower() != ".csv":
        source = f"the cards in {version.cards_path}, and the board and art of {version.variant.name!r}"
    else:
        source = f"the cards in {version.cards_path}" if version.cards_path else "the built-in game"
    print(plain(f"{args.output}: {rules.title}, from {source}"))


def import_(args: Namespace) -> None:
    try:
        variant = importing.install(args.file, args.name, args.replace)
    except variants.NameTaken as error:
        raise BadInput(f"{args.file}: {error}; add --name NAME to keep both, or --replace") from error
    variants.choose(variant.game, variant)
    print(
        plain(f"{game.load(variant.game).title} now uses the variant {variant.name!r}, in {variant.folder}")
    )
