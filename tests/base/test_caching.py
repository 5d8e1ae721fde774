import weakref

from wizardduel.base.caching import Table, by_identity


class Token:
    def __init__(self, number):
        self.number = number


def test_a_table_works_out_each_entry_once():
    table = Table(lambda key: [key])
    assert table[3] == [3]
    assert table[3] is table[3]


def test_a_result_is_kept_for_the_very_same_object():
    listed, token = by_identity(most=4)(lambda token: [token.number]), Token(1)
    assert listed(token) is listed(token)


def test_a_new_object_never_gets_the_result_of_a_dead_one():
    number_of = by_identity(most=4)(lambda token: token.number)
    assert [number_of(Token(number)) for number in range(50)] == list(range(50))


def test_only_so_many_objects_are_held():
    number_of, alive = by_identity(most=4)(lambda token: token.number), weakref.WeakSet()
    for token in map(Token, range(50)):
        alive.add(token)
        number_of(token)
    assert len(alive) <= 4
