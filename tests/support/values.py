"""One or more of every kind of value, by name.

`fixtures/values_0.1.json` holds them as release 0.1 pickled them and wrote them as JSON, and is
never changed. `python -m tests.support.values` prints the same for a later release: save that
beside it.
"""

import json
import pickle
from base64 import b64encode

import pungchow
from pungchow import Hand, Rules, Tile, Wind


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
    }


def stored(value):
    pickles = [b64encode(pickle.dumps(value, protocol)).decode() for protocol in (2, 5)]
    return {"pickles": pickles, "json": value.to_json() if hasattr(value, "to_json") else None}


if __name__ == "__main__":
    lines = (f"{json.dumps(name)}: {json.dumps(stored(value))}" for name, value in values().items())
    print("{\n" + ",\n".join(lines) + "\n}")
