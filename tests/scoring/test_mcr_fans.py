"""Each Chinese Official fan: a hand that has it, and one that nearly does."""

import pytest

from pungchow import MCR, score

PLAIN = "234m567p345s789s11z +2m"

# A case is the hand, `+` and the winning tile, and any flags. The seat is South, the round East.
CASES = {
    "big_four_winds": ("55p111222333444z +5p", "555p11122233344z +5p"),
    "big_three_dragons": ("123m55p555666777z +1m", "123m555p55566677z +1m"),
    "all_green": ("223344666888s66z +2s", "223344666888s77z +2s"),
    "nine_gates": ("11123455678999m +5m", "11123455678999m +4m"),
    "four_kongs": (
        "11z kong(2222m) kong(5555p) kong(7777s) ckong(9999s) +1z",
        "11z kong(2222m) kong(5555p) pung(777s) ckong(9999s) +1z",
    ),
    "seven_shifted_pairs": ("22334455667788p +2p", "11223344556677z +1z"),
    "thirteen_orphans": ("19m19p19s12345677z +1m", "1199m1199p1199s11z +1m"),
    "all_terminals": ("111999m111p11999s +1m", "111999m111p999s11z +1m"),
    "little_four_winds": ("123p11122233344z +1p", "123p11122233355z +1p"),
    "little_three_dragons": ("123m456p55566677z +1m", "123m456p44555666z +1m"),
    "all_honours": ("11122255566677z +1z", "99m111222555666z +1z"),
    "four_concealed_pungs": ("222m444777p999s11z +1z", "222m444777p999s11z +2m"),
    "pure_terminal_chows": ("11223355778899m +1m", "11223344778899m +1m"),
    "quadruple_chow": ("111122223333m55p +5p", "111222333m123p55s +5s"),
    "four_pure_shifted_pungs": ("333444555m11z pung(222m) +1z", "888999m111p11z pung(777m) +1z"),
    "four_pure_shifted_chows": ("123345567789m11z +1z", "123234345567m11z +1z"),
    "three_kongs": (
        "123m11z kong(5555p) kong(7777s) ckong(9999s) +1z",
        "123m11z kong(5555p) pung(777s) ckong(9999s) +1z",
    ),
    "all_terminals_and_honours": ("111m999p111s33355z +1m", "123m999p111s33355z +1m"),
    "seven_pairs": ("1144m2277p5555s11z +1m", "22334455667788p +2p"),
    "greater_honours_and_knitted_tiles": ("14m258p36s1234567z +1m", "147m258p36s123456z +1m"),
    "all_even_pungs": ("222444m666p22888s +2m", "2244m2266p224488s +2m"),
    "full_flush": ("12334556788899p +1p", "123345567888p11z +1p"),
    "pure_triple_chow": ("223344m567p11z chow(234m) +1z", "223344m567p11z chow(345m) +1z"),
    "pure_shifted_pungs": ("333444m567p11z pung(222m) +1z", "999m111p567s11z pung(888m) +1z"),
    "upper_tiles": ("789m777999p78999s +7m", "678m777999p78999s +7m"),
    "middle_tiles": ("456m444666p45666s +4m", "345m444666p45666s +4m"),
    "lower_tiles": ("123m111333p12333s +1m", "234m111333p12333s +2m"),
    "pure_straight": ("123456789m234p11z +1m", "123456678m234p11z +1m"),
    "three_suited_terminal_chows": ("123789m123789p55s +1m", "12355789m123789p +1m"),
    "pure_shifted_chows": ("123345567m789p11z +1m", "123234456m789p11z +1m"),
    "all_fives": ("345567m555p45556s +3m", "345678m555p45556s +3m"),
    "triple_pung": ("222m222p222567s11z +2m", "222m222p567s11222z +2m"),
    "three_concealed_pungs": ("222m444p234777s11z +1z", "222m444p234777s11z +2m"),
    "lesser_honours_and_knitted_tiles": ("147m258p36s123456z +1m", "14m258p36s1234567z +1m"),
    "knitted_straight": ("147m258p369s11555z +1m", "147m258p36s123456z +1m"),
    "upper_four": ("678m777999p78999s +7m", "567m777999p78999s +7m"),
    "lower_four": ("234m111333p12333s +2m", "345m111333p12333s +3m"),
    "big_three_winds": ("123m55p111222333z +1m", "123m555p11122233z +1m"),
    "mixed_straight": ("123m456p222789s11z +1m", "123456m222789s11z +1m"),
    "reversible_tiles": ("123345p456888s55z +1p", "123345p456777s55z +1p"),
    "mixed_triple_chow": ("234m234p234678s11z +2m", "223344m234p678s11z +2m"),
    "mixed_shifted_pungs": ("333m222p444678s11z +3m", "999m111p222678s11z +9m"),
    "chicken_hand": ("234m567p345s11z chow(789s) 1f +2m", "234m567p345s11z chow(789s) +3m"),
    "last_tile_draw": (f"{PLAIN} last_tile self_drawn", f"{PLAIN} last_tile"),
    "last_tile_claim": (f"{PLAIN} last_tile", f"{PLAIN} last_tile self_drawn"),
    "out_with_replacement_tile": (
        "234m567p345s11z kong(8888s) +2m self_drawn replacement",
        "234m567p345s11z kong(8888s) +2m self_drawn",
    ),
    "robbing_the_kong": (f"{PLAIN} robbed_kong", f"{PLAIN} last_of_kind"),
    "two_concealed_kongs": (
        "234m567p11z ckong(3333s) ckong(8888s) +2m",
        "234m567p11z ckong(3333s) kong(8888s) +2m",
    ),
    "all_pungs": ("222m444777p999s11z +2m", "234m444777p999s11z +2m"),
    "half_flush": ("123345567888p11z +1p", "123345567p888s11z +1p"),
    "mixed_shifted_chows": ("234m123p345888s11z +2m", "345m123p567888s11z +3m"),
    "all_types": ("234m567p888s11555z +2m", "234m567p888s11333z +2m"),
    "melded_hand": (
        "11z chow(234m) chow(567p) pung(333s) kong(8888s) +1z",
        "11z chow(234m) chow(567p) pung(333s) ckong(8888s) +1z",
    ),
    "two_dragon_pungs": ("123m456p44555666z +1m", "123m456p44455566z +1m"),
    "outside_hand": ("123m789p111789s11z +1m", "123m789p111678s11z +1m"),
    "fully_concealed_hand": (
        "234m567p345s11z ckong(8888s) +2m self_drawn",
        "234m567p345s11z kong(8888s) +2m self_drawn",
    ),
    "two_melded_kongs": (
        "234m567p11z kong(3333s) kong(8888s) +2m",
        "234m567p11z ckong(3333s) kong(8888s) +2m",
    ),
    "last_tile": ("234m567p345s11z pung(222m) +2m", "234m567p345s11z pung(222m) +4m"),
    "dragon_pung": ("234m567p888s11555z +2m", "234m567p888s33355z +2m"),
    "prevalent_wind": ("234m567p888s11155z +2m", "234m567p888s22255z +2m"),
    "seat_wind": ("234m567p888s22255z +2m", "234m567p888s11155z +2m"),
    "concealed_hand": (PLAIN, "234m567p345s11z chow(789s) +2m"),
    "all_chows": ("234m11567p345789s +2m", PLAIN),
    "tile_hog": ("222234m567p345s11z +4m", "345m567p345s11z ckong(2222m) +5m"),
    "double_pung": ("222m222p345678s11z +2m", "222m333p345678s11z +2m"),
    "two_concealed_pungs": ("222m777p345678s11z +1z", "222m777p345678s11z +2m"),
    "concealed_kong": ("234m567p345s11z ckong(8888s) +2m", "234m567p345s11z kong(8888s) +2m"),
    "all_simples": ("234m22567p345888s +2m", "234m11567p345888s +2m"),
    "pure_double_chow": ("223344m567p888s11z +2m", "234m234567p888s11z +2m"),
    "mixed_double_chow": ("234m234p567888s11z +2m", "234m345p567888s11z +2m"),
    "short_straight": ("234567m345p888s11z +2m", "234678m345p888s11z +2m"),
    "two_terminal_chows": ("123789m345p888s11z +1m", "123m789p345888s11z +1m"),
    "pung_of_terminals_or_honours": ("234m567p888s33355z +2m", "234m567p888s22255z +2m"),
    "melded_kong": ("234m567p345s11z kong(8888s) +2m", "234m567p345s11z ckong(8888s) +2m"),
    "one_voided_suit": ("234678m345888p11z +2m", PLAIN),
    "no_honours": ("234m11567p345888s +2m", PLAIN),
    "edge_wait": ("123m567p345789s11z +3m", "123345m567p789s11z +3m"),
    "closed_wait": ("234m567p345789s11z +3m", "23444m567p345789s +3m"),
    "single_wait": ("234m567p345789s11z +1z", "23455m567p345789s +5m"),
    "self_drawn": ("234m567p345s11z chow(789s) +2m self_drawn", f"{PLAIN} self_drawn"),
    "flower_tiles": (f"18f {PLAIN}", PLAIN),
    "melded_and_concealed_kong": (
        "234m567p11z ckong(3333s) kong(8888s) +2m",
        "234m567p11333s kong(8888s) +2m",
    ),
}


def fans(case):
    hand, win = case.split("+")
    winning, *flags = win.split()
    result = score(hand, winning, MCR, seat="south", round="east", **dict.fromkeys(flags, True))
    return {element.id for element in result.elements}


def test_the_cases_cover_every_fan_in_order():
    assert list(CASES) == [pattern.id for pattern in MCR.patterns]


@pytest.mark.parametrize("fan", CASES)
def test_a_hand_has_the_fan(fan):
    assert fan in fans(CASES[fan][0])


@pytest.mark.parametrize("fan", CASES)
def test_a_hand_nearly_has_the_fan(fan):
    assert fan not in fans(CASES[fan][1])
