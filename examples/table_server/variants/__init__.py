"""What each rule set changes in the play."""

from collections.abc import Callable

from pungchow import Rules, Wind

from ..game import Game
from ..moves import Event
from ..wall import Wall
from .riichi import Riichi
from .sichuan import Sichuan
from .taiwanese import Taiwanese


class Mcr(Game):
    hides_concealed_kongs = True


class British(Game):
    bonus_earns_replacement = True


GAMES: dict[str, type[Game]] = {
    "mcr": Mcr,
    "riichi": Riichi,
    "british": British,
    "sichuan": Sichuan,
    "taiwanese": Taiwanese,
}


def new_game(rules: Rules, round: Wind, wall: Wall, tell: Callable[[Event], None]) -> Game:
    return GAMES.get(rules.rule_set, Game)(rules, round, wall, tell)
