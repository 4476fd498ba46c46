"""`pungchow rules`."""

from argparse import ArgumentParser, Namespace

from .._errors import RulesError
from .._native import PRESETS, Rules, option_descriptions, sizes
from .._results.scoring import element_value, other_name
from . import arguments
from .errors import UsageError
from .output import Screen, print_json

EXAMPLES = """\
examples:
  pungchow rules
  pungchow rules riichi
  pungchow rules mcr --patterns
  pungchow rules our_club.toml"""


def configure(parser: ArgumentParser) -> None:
    parser.epilog = EXAMPLES
    parser.add_argument(
        "rules", nargs="?", metavar="RULES", help="a preset, or a FILE.toml to check"
    )
    parser.add_argument("--patterns", action="store_true", help="show what it scores instead")
    parser.add_argument("--toml", action="store_true", help="print its rule file, to start from")
    arguments.add_options(parser)
    arguments.add_json(parser)


def run(args: Namespace) -> int:
    if args.toml and args.option:
        raise UsageError("--toml prints the file as it is: write options in it, under [options]")
    if args.rules is not None:
        rules = arguments.rules_of(args)
        if args.json:
            print_json(_json(rules) | {"patterns": rules.patterns})
        elif args.toml:
            print(rules.toml or f'base = "{rules.preset}"\n', end="")
        elif args.patterns:
            _show_patterns(rules, Screen())
        else:
            _show_options(rules, Screen())
            if "toml" in rules.to_json():
                _show_patterns(rules, Screen())
    elif args.patterns or args.toml or args.option:
        raise RulesError("name a preset, as in: pungchow rules mcr --patterns")
    elif args.json:
        print_json([_json(rules) for rules in PRESETS])
    else:
        _show_presets(Screen())
    return 0


def _json(rules: Rules) -> dict[str, object]:
    return {"preset": rules.preset, "rule_set": rules.rule_set, "options": rules.options}


def _show_presets(screen: Screen) -> None:
    rows = [["preset", "rule set", "players", "hand", "options that differ from the rule set's"]]
    for rules in PRESETS:
        usual = Rules(rules.rule_set).options
        changed = [name for name, value in rules.options.items() if value != usual.get(name)]
        more = f" and {len(changed) - 2} more" if len(changed) > 2 else ""
        table = [str(len(rules.seats)), f"{sizes(rules.sets)[1]} tiles"]
        rows.append([rules.preset, rules.rule_set, *table, ", ".join(changed[:2]) + more])
    screen.table(rows, indent="")
    screen.line()
    screen.line("`pungchow rules PRESET` lists the options, and --patterns what is scored.")


def _show_options(rules: Rules, screen: Screen) -> None:
    screen.heading(f"options of {arguments.rules_text(rules)}")
    for name, description in option_descriptions(rules):
        screen.line(f"  {name}={arguments.option_text(rules.options[name])}")
        screen.line(f"      {description}")


def _show_patterns(rules: Rules, screen: Screen) -> None:
    screen.heading(f"patterns of {arguments.rules_text(rules)}")
    screen.table([p.id, element_value(p), p.name, other_name(p)] for p in rules.patterns)
