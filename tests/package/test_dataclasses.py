"""The results are plain dataclasses, though the native module fills them."""

import copy
import dataclasses
import inspect
import pickle
import typing

import pytest

import pungchow as pc

CLASSES = [c for c in vars(pc).values() if dataclasses.is_dataclass(c)]


@dataclasses.dataclass(frozen=True)
class Noted(pc.Payment):
    note: str = ""


@dataclasses.dataclass(frozen=True, slots=True)
class Slotted(pc.Payment):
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


@pytest.mark.parametrize("cls", [Noted, Slotted])
def test_a_subclass_keeps_its_own_fields(cls):
    noted = cls(pc.Wind.EAST, pc.Wind.SOUTH, 8, "the third hand")
    assert copy.copy(noted) == pickle.loads(pickle.dumps(noted)) == noted
    plain = {"payer": "east", "payee": "south", "amount": 8, "note": "the third hand"}
    assert noted.to_json() == pc.to_json(noted) == plain
