from wizardduel.base.rng import Rng


def test_output_matches_the_reference_implementation():
    rng = Rng.from_numbers(42, 54)
    reference = [0xA15C02B7, 0x7B47F409, 0xBA1D3330, 0x83D2F293, 0xBFA4784B, 0xCBED606E]
    assert [rng.next32() for _ in reference] == reference
