"""Links as they were once sent. If one of these fails, mend the code and leave the link alone.

These pin the encoding alone, and are not replayed. `tests/corpus` has links that are.
"""

from hashlib import sha256

from wizardduel.game.board_links import BoardLink
from wizardduel.game.fragments import read_fields
from wizardduel.game.links.body import PRIMER, read_body
from wizardduel.game.links.envelope import Envelope
from wizardduel.game.records import read_record
from wizardduel.game.scenarios import Scenario
from wizardduel.game.setup import BoardOptions, NewDuel
from wizardduel.game.wizards import WizardSheet

QUICK_START = (
    "game=101001YuIpqlsXoNZ3UQfz2945p8dcJWT8s0f7cT0dwfRxyDF45IeLqos8Vz4Tf5VaprAE2kX9FIngSL9A8"
    "kAvbRycdx0XukMo16q0FnLjLjT28"
)
ROLLED = (
    "turn=101202tJcdHxVACNZ2QlW3zlQo3J0gOBWUXIlxJVS9KOtUOSwF7OP9OZuaLeOI9B2QiQJhbe3JW6LQOkNA0"
    "E2P8lgNdnJFXaiF0BltuL3FIs6Ief0P4oSwVkkXDM9yOwwIKgmeibRHFzFg1cn1tuHGHMKMDAOM5kqGnGbfe2INl"
    "KcwL6OvgjhS27rPe8AXWWe0"
)
SCENARIO = (
    "turn=101101kKzYZeIJdNZ2otgtJ9F0MPi5auXzkt8eXw1AW2FQdtqFkQElakk0ish2qZoigijhKVTd7DPUwmdWF"
    "3yiJUqxQIqhdhfFQbh7hruew276D9Ww3fJO79Ubg"
)
# Its actions are made up, to use every kind of square code and more than 255 patterns.
LONG = (
    "game=10100Y2aKtea2vQZIKnKmyZYEcR5zbLqGcd6LWoz0Nu3Ts0rgUXmZrRCGkDWFQ00FM60OyX2UN5zhE50MNg"
    "8m5fKu6GscDSHW5OMnQRCzMLu2fEVKPUw5a0pqVptFA3vTdmxn6qzy2wvPvGZTNZ7EboKUjsjFPugGAR6hIf4kMT"
    "zR5fGkpkC0fgfJcVmOBKNY3a0IqqFanvfPY2YLvTdE9LevkVkaQ3vPqPFouA7HX4i9kGF682er1cfhWZCU1bv7wG"
    "y7vFXozEdKob6sJdc8H6BwBzFD2swz02UfZmpo4hS5zC7jqNR3AnWxV8sOokPTx3f3m6CjZkOaIarWoLtkTilAS2"
    "4L4nzN9rWaQee3KN6BnJiKka8LNY76El87LturWgNNPVTKcpuotudeueHzvi6fgL27t2jwGf19YxuYyZceV9kxIW"
    "dcQyVptlQgQ8hRqBMCh3mjhZchad4dXApav11MNidCx6p1EXS770K48c0RTujfTTyRAWMsEM3LiT8iCOSC0LQhrG"
    "WZ0rpFBlenF4jROOzsGnfmxc788oZiNK88jwbQXKr1i8GHUXSxsXKZP1glbCqhJ6Gyj1yvLUMYEllXo9BDVxvvta"
    "G2q1A4NwXQjtAkbFONxRsMEB0pvRm6CQCqEHOxYerbF5ZRtkL4Ib7Zzpf5FAwwLlwghTfu1i4EWfSsaCNdjlUAFQ"
    "F4788aHHjVHFXvB85NCbpebEFdnp2LcyE0VRN0iG2ZGRlR4npbB9Iur4hZQ9pl83weIdk2ksexapdhYgB783Y1xH"
    "eQrNtofxdrZP4BbfSQSZdSKJFSdh506MJu5eTgno1g0GQczp7AKONwH9RiSJiE07FanhxKxQGF6gSa3nEdbaXxlK"
    "d5IAucjYQApbOgPWdmv8UxWBDYsqSRxbdwMoATeCSzdnsuNlljEtNFZxOufOOTUXAXCtDJqF15ZiW2Dq7mSxfemO"
    "9YF0zISXB09vmYjgtfJ6x1ZOHj2r2ihOvkVX98kfVXF6NhIjq3SUdLI85A6IlHuV896I4nClik5smFmPVHLPlEQQ"
    "Rhg1GZanSa7lyeXm6GULLZyP7c9zzbvQ53oJb6xdhct932avlkBipwD5m6LEczzz30icQ64EaGWU48N7Gsx3E9Bt"
    "u8aNINOXXq8PXlXrUAj8IlBgGGpd9Qjcd5CzesK6j2YrGJuCiT5y3ahPukG4P3E6nrLegdZZZc2YLlfKwAaSAaOf"
    "6TjfOWK9OqSmJFIoC5JSvgdxhtlW1i6WzQAwEtusuCIAMHMNXFErKJD9tsNFHRE3SPVeS3L5DBPbrSbksUKq3J0x"
    "mihsvxOnQ0Aagx2e23OGrgbid2RPXoG2LZ0qXqE0mMyGNGTvveBrM6eAaPmwjpcr8yoLmprPlactxzccRyw8TRlP"
    "LMPZyPiSHeQFrbgNqe1pBUCEb4rK1GzvgEnoJcY7GHlkXBO9QIyxDBdv5ETCkUxTYPAlT1ZJhrfnesMerduiiDDB"
    "VTE5HolgA35uJqzZj82GNMczy0k1EHOVmOPLRCadMqtey6in7UQcGhW7fhEpgvAibXT9rt8a200M93RhEftss1Uz"
    "mZD3CSSfEDklxAuoM0i0sQa1W2joeCYcklOK4uu49JVgOFE6IV13F9MKiSGR4CAEoHqeERSdyi2bH25rJ2afHtr5"
    "ZH2bYumeS6x0OipKRdV2e6BL2gUJInFwJHsnyXpkVeON5eHvYqNfEi5mjR60ntaIh7oB6ifSTmoLv7X099cp2K9g"
    "a9WBXjyDoQH7emxdGiGtc4RUG4DqPjFpyrTBnL74asDdhYRCoHTnnW1DFpkGzrQXZq9Ow4jQ96ltHkb2o37NhIet"
    "jXPQBJL7Ncf2s9uAdDfjHfdxoLcCfsopOwhDsQd63qHzUP675Iafd0sK86OmB3EqEYnA1yGNHUTAbOPrJbFCM6Vc"
    "OXhzTVHO6d7lJ3n8hUBVlvOSTHamz3iHlHkKZCYkxqhtatxgfKcAV3PlOiJxwyJWbUrmcvbL02XftreO5mnxBdSL"
    "eYRTgc7xuPaHacj3DsFaVl110otksdEW7qS6QNztC76TOVlLSVcc5JQQw1FXNwo9W6vRhagnBx6GEFynJmGg32Mw"
    "xiN07Nqz8hlgcv80GW"
)


def decoded(fragment):
    envelope = Envelope.opened(fragment.partition("=")[2])
    assert (envelope.version, envelope.edition) == (1, 1)
    header, actions = read_body(envelope.body)
    return envelope.for_side, read_record(header).setup, actions


def digest(data):
    return sha256(data).hexdigest()[:16]


def test_a_quick_start():
    setup = NewDuel(1, BoardOptions("moss tower"), "7")
    actions = ["drop 1,12 dagger", "cast 1,12 sleep 1,16", "move 1,12 2,14", "choose rogue"]
    assert decoded(QUICK_START) == (0, setup, actions)


def test_rolled_wizards():
    wizards = (
        WizardSheet("Ælfgifu", (8, 9, 10, 11, 12, 13), "sleep", ("staff",)),
        WizardSheet("Мерлин 🧙", (18, 17, 16, 15, 14, 3), "darkness", ()),
    )
    setup = NewDuel(1, BoardOptions("塔", "large", 2, 0), "a1", True, wizards)
    assert decoded(ROLLED) == (2, setup, ["choose go-first", "choose start 29,6"])


def test_a_scenario():
    setup = Scenario(1, 'map = "1..........2"\n[wizard.1]\ngear = ["dagger"]\n')
    actions = [
        "move 1,1 8,1 via 3,1",
        "end",
        "move 12,1 10,1",
        "end",
        "attack 8,1 10,1 with dagger",
    ]
    assert decoded(SCENARIO) == (1, setup, actions)


def test_a_long_game():
    actions = decoded(LONG)[2]
    assert (len(actions), actions[-1]) == (504, "use 20,3 power-29 25,5")
    assert digest("\n".join(actions).encode()) == "8a5fab8331a148f9"


def test_the_primer_is_unchanged():
    assert digest(PRIMER) == "605fbe54214ab7e3"


def test_a_board_link():
    link = BoardLink(BoardOptions("moss tower", "large", 2, 0), "7", classic=True)
    fragment = "board=moss%20tower&check=5db9701&size=large"
    fragment += "&path-width=2&hazards=0&classic=1&dice=7&end=1"
    assert BoardLink.from_fields(read_fields(fragment)) == link
