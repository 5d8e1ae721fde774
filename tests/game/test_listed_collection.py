from tests.collection.tables import read
from wizardduel import Game


def test_a_new_game_takes_a_list_as_a_player_keeps_it_and_stores_it_tidy():
    game = Game.new(board="a", dice="1", collection="Name,HP,AC\nWyrm,75 (10d8+30),5\nGoblins")
    tidy = read("drawer,name,hit dice,ac\nmy monsters,Wyrm,10+30,5\n,goblin")
    assert Game.from_record(game.record()).setup.collection == tidy
