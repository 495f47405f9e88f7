"""The verdict on the dice."""

import pytest

from studio.devices.calibration import Tally, verdict

EVEN = [(face, 7 - face) for face in range(1, 7)]


# Chi-square is 0, 11.0 and 14.8. Tables put the 5% point at 11.07, and the 1% point at 15.09.
@pytest.mark.parametrize(
    ("counts", "p"), [((10,) * 6, 1.0), ((17, 4, 13, 6, 10, 10), 0.0514), ((18, 2, 13, 7, 11, 9), 0.0113)]
)
def test_p_value_is_the_tail_of_chi_square(counts, p):
    assert Tally(counts).p_value == pytest.approx(p, abs=0.0001)


@pytest.mark.parametrize("throws", [0, 29])
def test_too_few_throws_get_their_counts_and_no_p_value(throws):
    words = verdict([(6, 1)] * throws)
    assert "too few throws" in words.en
    assert words.en.endswith(f"0, {throws}. Blue, faces 1 to 6: {throws}, 0, 0, 0, 0, 0.")
    assert "少なすぎる" in words.ja


def test_even_dice_show_no_sign_of_bias():
    assert verdict(EVEN * 5).en == (
        "No sign of bias in 30 throws. Red, faces 1 to 6: 5, 5, 5, 5, 5, 5 (p = 1.000). "
        "Blue, faces 1 to 6: 5, 5, 5, 5, 5, 5 (p = 1.000)."
    )


def test_one_loaded_die_is_enough_for_doubt():
    words = verdict([(red, 6) for red, _ in EVEN * 5]).en
    assert words.startswith("The dice look biased")
    assert words.endswith("Blue, faces 1 to 6: 0, 0, 0, 0, 0, 30 (p < 0.001).")


def test_impossible_face_is_refused():
    with pytest.raises(ValueError, match="not 7"):
        verdict([(1, 7)])
