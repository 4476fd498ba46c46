"""The results are declared lazily, and must still be dataclasses in every way that can be seen."""

import copy
import dataclasses
import inspect
import pickle
import subprocess
import sys
import typing

import pytest

import pungchow as pc

CLASSES = [c for c in vars(pc).values() if dataclasses.is_dataclass(c)]


@dataclasses.dataclass(frozen=True)
class Noted(pc.Payment):
    note: str = ""


@pytest.mark.parametrize("cls", CLASSES)
def test_fields_hints_and_signature_agree(cls):
    names = [field.name for field in dataclasses.fields(cls)]
    assert list(typing.get_type_hints(cls)) == names
    assert sorted(inspect.signature(cls).parameters) == sorted(names)
    assert cls.__dataclass_params__.frozen


def test_a_native_result_is_frozen_and_slotted():
    [split] = pc.decompose("123m456p789s11122z")
    assert not hasattr(split, "__dict__")
    with pytest.raises(dataclasses.FrozenInstanceError, match="pair"):
        split.pair = None
    with pytest.raises(dataclasses.FrozenInstanceError, match="pair"):
        del split.pair
    assert dataclasses.replace(split, pair=None) == pc.Split(split.form, split.sets, None, (), None)


def test_a_subclass_keeps_its_own_fields():
    noted = Noted(pc.Wind.EAST, pc.Wind.SOUTH, 8, "the third hand")
    assert copy.copy(noted) == pickle.loads(pickle.dumps(noted)) == noted
    assert noted.to_json()["note"] == "the third hand"


def test_importing_asking_and_comparing_load_nothing_heavy():
    script = """
import sys
before = set(sys.modules)
import pungchow
splits = pungchow.decompose("11122233344455m")
assert len(set(splits)) == 4 and splits[0] != splits[1]
print(sorted({"dataclasses", "typing", "json"} & set(sys.modules) - before))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"
