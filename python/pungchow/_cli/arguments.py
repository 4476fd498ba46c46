"""Arguments that several commands take. Beside each `add_x` is what reads its arguments."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace, _ActionsContainer
from collections.abc import Iterable, Mapping

from .._errors import RulesError
from .._native import Hand, Rules, tiles_of
from .._text import plural
from .._tiles import Tile
from .errors import UsageError

USUAL_RULES = "mcr"

_WORDS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def add_hand(parser: ArgumentParser) -> None:
    parser.add_argument(
        "hand", nargs="+", metavar="HAND", help="such as 123m456p789s11122z, in one word or several"
    )


def hand_text(args: Namespace) -> str:
    return " ".join(args.hand)


def add_list(parser: _ActionsContainer, flags: str, metavar: str, about: str) -> None:
    """An option that may be repeated, in each spelling of `flags`."""
    parser.add_argument(*flags.split(), action="append", default=[], metavar=metavar, help=about)


def tiles_in(texts: Iterable[str]) -> list[Tile]:
    """The tiles of an option that may be repeated."""
    return [tile for text in texts for tile in tiles_of(text)]


def count(text: str) -> int:
    """A whole number from 0, with or without commas between its thousands."""
    if not re.fullmatch(r"\d{1,10}|\d{1,3}(,\d{3}){1,2}", text.strip()):
        raise ArgumentTypeError(f"expected a whole number from 0, not {text[:40]!r}")
    return int(text.replace(",", ""))


def add_rules(parser: ArgumentParser, default: str | None = USUAL_RULES) -> None:
    """`--rules` and its options. With no default, `--rules` is required."""
    parser.add_argument(
        "-r",
        "--rules",
        default=default,
        required=default is None,
        metavar="RULES",
        help="a preset from `pungchow rules`, or a FILE.toml"
        + (f" (default: {default})" if default else ""),
    )
    add_options(parser)


def add_other_rules(parser: ArgumentParser, usual: str) -> None:
    """`--rules` and its options, where the input gives the `usual` ones."""
    about = f"a preset or a FILE.toml (default: {usual})"
    parser.add_argument("-r", "--rules", metavar="RULES", help=about)
    add_options(parser)


def other_rules(args: Namespace) -> Rules | None:
    if args.option and not args.rules:
        raise UsageError("--option changes a preset, so give --rules too")
    return rules_of(args) if args.rules else None


def add_options(parser: ArgumentParser) -> None:
    """`--option`, and its short forms for what changes from deal to deal."""
    add_list(parser, "--option", "NAME=VALUE", "change one option of the preset; may be repeated")
    for name, metavar, about in [
        ("wild", "TILES", "the kinds that are wild, such as 7z; may be repeated"),
        ("jokers", "N", "how many jokers the set has; write each in a hand as 1j"),
        ("void", "SUIT", "the player's void suit under Sichuan rules: m, p or s"),
    ]:
        setting = f"{name}={{}}".format
        parser.add_argument(
            f"--{name}", dest="option", action="append", type=setting, metavar=metavar, help=about
        )


def rules_of(args: Namespace) -> Rules:
    return rules_with(named_rules(args.rules), option_texts(args.option))


def named_rules(name: str) -> Rules:
    """A preset or a rule file. It is for the command line: a name in a file of hands opens none."""
    if name.lower().endswith(".toml"):
        return Rules.load(name)
    if "." in name:
        raise RulesError(f"{name[-60:]!r} is no preset, and a rule file's name ends in .toml")
    return Rules(name)


def option_texts(settings: Iterable[str]) -> dict[str, str]:
    texts: dict[str, str] = {}
    for setting in settings:
        name, equals, text = (part.strip() for part in setting.partition("="))
        if not equals:
            raise RulesError(f"--option takes NAME=VALUE, not {setting[:40]!r}")
        name = name.lower().replace("-", "_")
        texts[name] = f"{texts[name]} {text}" if name == "wild" and name in texts else text
    return texts


def rules_with(preset: str | Rules, texts: Mapping[str, str]) -> Rules:
    defaults = Rules(preset).options
    if texts.get("void") and "void" not in defaults:
        raise RulesError(f"{Rules(preset).name} rules have no void suit; use --rules sichuan")
    options = {name: _option_value(text, defaults.get(name)) for name, text in texts.items()}
    try:
        return Rules(preset, **options)
    except TypeError as error:
        raise RulesError(str(error)) from None


def title(hand: Hand, rules: Rules) -> str:
    """The first line of an answer: what was asked."""
    return f"{hand}  (rules: {rules_text(rules)})"


def rules_text(rules: Rules) -> str:
    """Their name and each changed option, spelt as `--option` takes it."""
    changed = rules.to_json()["options"]
    others = {name: value for name, value in changed.items() if name != "forms"}
    if changed != others and Rules(unchanged(rules), **others) == rules:
        changed = others  # The forms follow from another option.
    return " ".join([rules.name, *(f"{n}={option_text(rules.options[n])}" for n in changed)])


def unchanged(rules: Rules) -> Rules:
    """The preset or the rule file that some rules start from."""
    return Rules.from_json(rules.to_json() | {"options": {}})


def option_text(value: object) -> str:
    match value:
        case frozenset():
            return ",".join(sorted(value))
        case Mapping():
            return ",".join(f"{key}:{item}" for key, item in value.items())
    return str(value).lower()


def _option_value(text: str, like: object = None) -> object:
    """The inverse of `option_text`. `Rules` decides whether the option takes the value."""
    items = [item.strip() for item in text.split(",") if item.strip()]
    match like:
        case frozenset():
            return items
        case Mapping():
            pairs = (item.partition(":") for item in items)
            return {key.strip(): _option_value(value.strip()) for key, _, value in pairs}
        case bool() if text in ("0", "1"):
            return text == "1"
    if text.lower() in ("", "none") and not isinstance(like, str):
        return None
    if re.fullmatch(r"[-+]?\d{1,30}", text):
        return int(text)
    return _WORDS.get(text.lower(), text)


def add_all(parser: ArgumentParser, about: str) -> None:
    parser.add_argument("--all", action="store_true", help=about)


def first_of(shown: int, total: int, noun: str) -> str:
    """What to say below a list that was cut short."""
    return f"(the first {shown:,} of {plural(total, noun)}; --all prints every one)"


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def add_unicode(parser: ArgumentParser) -> None:
    """For `Screen(unicode=args.unicode)`."""
    parser.add_argument("--unicode", action="store_true", help="print Unicode's tile characters")


def add_output(parser: ArgumentParser) -> None:
    """`--json`, `--unicode`, and `--svg` for `save(args.svg, picture)`."""
    add_json(parser)
    add_unicode(parser)
    parser.add_argument("--svg", metavar="FILE", help="also draw the answer into this SVG file")
