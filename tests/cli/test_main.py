import pytest

from tests.cli.running import output, refusal
from wizardduel.cli.main import COMMANDS


def test_help_lists_every_command():
    text = output("--help")
    assert all(name in text for name in [*COMMANDS, "--port", "--no-browser"])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["dance"], "dance"),
        (["--colour"], "--colour"),
        (["--two\nlines"], "--two lines"),
        (["build"], "DIR"),
        (["--port", "many"], "many"),
        (["--port", "70000"], "from 0 to 65535"),
        (["--port", "-1"], "from 0 to 65535"),
    ],
)
def test_bad_arguments_get_one_line(arguments, cause):
    assert cause in refusal(*arguments)
