"""One or more of every kind of value, by name.

`fixtures/values_0.1.json` holds them as release 0.1 pickled them and wrote them as JSON, and is
never changed. `python -m tests.support.values` prints the same for a later release: save that
beside it.
"""

import json
import pickle
from base64 import b64encode

import pungchow
from pungchow import Hand, Rules, Tile, Wind, plan


def values():
    hand = Hand("123m406p55z chow(789s: 8s from left) ckong(1111z) 15f")
    split = pungchow.decompose(hand, "3m")[0]
    call = pungchow.claims("3405m19p19s12345z", "6m", "left", "riichi")[0]
    win = {"seat": "east", "round": "south", "self_drawn": True}
    score = pungchow.score(hand, "3m", "mcr", **win)
    settlement = pungchow.settle({"south": 1000}, "south", "riichi", discarder="west", sticks=1)
    return {
        "tile": Tile.P0,
        "wind": Wind.SOUTH,
        "hand": hand,
        "partial hand": Hand("1112345m", partial=True),
        "preset": Rules("mahjong_soul"),
        "rules": Rules("british", max_chows=0, snake="wriggly", forms={"standard", "snake"}),
        "rules with values": Rules("hong_kong", seven_pairs=True, values={"all_one_suit": 6}),
        "meld": hand.melds[0],
        "split": split,
        "special split": pungchow.decompose("19m19p19s12345677z")[0],
        "set": split.sets[-1],
        "placement": split.placement,
        "discard": pungchow.discards("123456m3457p1189s", "riichi")[0],
        "claim": call,
        "declaration": pungchow.declarations("1111m0555p19s1234z", "1z", "mcr")[1],
        "resolution": pungchow.resolve({"south": call}, "east", "riichi"),
        "element": score.elements[0],
        "score": score,
        "riichi score": pungchow.score("123m406p789s11122z", "3m", "riichi", **win),
        "classical score": pungchow.score(hand, "3m", "classical", **win),
        "payment": settlement.payments[-1],
        "settlement": settlement,
        **other_tables(),
        **plans(),
    }


def other_tables():
    wild = Rules("hong_kong", wild="7z", jokers=2, fifth_copy="melds")
    jokers, norths = Hand("123m456p9s11122z7z1j"), Hand("123456p234789s44z kita(4z)")
    seventeen = Hand("123456m123456p55z chow(123s) 1f", sets=5)
    win = {"seat": "south", "round": "east", "self_drawn": True}
    return {
        "joker": Tile.JOKER,
        "hand with jokers": jokers,
        "hand with norths": norths,
        "hand of five sets": seventeen,
        "rules with wilds": wild,
        "rules with a void suit": Rules("sichuan_online", void="p"),
        "split with wilds": pungchow.decompose(jokers, "1j", wild)[0],
        "split of eight pairs": pungchow.decompose(
            "1111m3344p5566s77z999s", "9s", Rules("taiwanese", eight_pairs=True)
        )[0],
        "kita": pungchow.declarations(norths, "4z", "sanma", allow="kita")[0],
        "score with wilds": pungchow.score(jokers, "1j", wild, **win),
        "score with norths": pungchow.score(norths, "4s", "sanma", **win),
        "score of five sets": pungchow.score(seventeen, "5z", "taiwanese", dealer="west", **win),
        "settlement among three": pungchow.settle({"south": 6000}, "south", "sanma"),
    }


def plans():
    hand, winds = Hand("234m567p2399s55z1z"), {"seat": "south", "round": "east"}
    claim, passing = plan.calls(hand, "5z", "across", "riichi", **winds)
    return {
        "choice of a claim": claim,
        "choice to pass": passing,
        # Written out, as the last digits of a search's figures may change between releases.
        "odds of a discard": plan.Odds(Tile.EAST, 1, 0.75, 0.1, 1234.5),
        "odds between turns": plan.Odds(None, 0, 1.0, 0.0, 0.0),
    }


def stored(value):
    pickles = [b64encode(pickle.dumps(value, protocol)).decode() for protocol in (2, 5)]
    return {"pickles": pickles, "json": value.to_json() if hasattr(value, "to_json") else None}


if __name__ == "__main__":
    lines = (f"{json.dumps(name)}: {json.dumps(stored(value))}" for name, value in values().items())
    print("{\n" + ",\n".join(lines) + "\n}")
