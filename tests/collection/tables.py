from tests.support.positions import RULES
from wizardduel.collection.collections import Collection
from wizardduel.collection.importing.lists import read_list
from wizardduel.collection.summaries import summary

CLEAN = """\
drawer,name,count,hit dice,ac,to hit,damage
Shoe box,goblin,12,,,,
Shoe box,Dust Bunny,3,0.5,12,-1,1d4
Shoe box,Crème brûlée,1,2+1,14,2,1d6+1
Attic,"Rex, the Bold",1,8,17,7,2d8
Attic,blob,2,,,,
"""


def read(text):
    return Collection.read(text, RULES)


def kinds_in(text):
    return [kind for drawer in summary(read(text), RULES)["drawers"] for kind in drawer["kinds"]]


def one_kind(name="blob", **cells):
    """A table of one row."""
    header = ["drawer", "name", *(column.replace("_", " ") for column in cells)]
    return "\t".join(header) + "\n" + "\t".join(["box", name, *map(str, cells.values())]) + "\n"


def many_kinds(kinds, drawers=1):
    rows = (f"box {n % drawers},kind {n * 7919**5 % 10**15:x},{n % 9 + 1}\n" for n in range(kinds))
    return "drawer,name,hit dice\n" + "".join(rows)


# A name in each code page. The one in GBK begins with bytes that are good UTF-8.
NAMES_IN = {
    "cp1252": "Drachenkönig",
    "mac-roman": "Fée",
    "cp1250": "Żmij Łukasz",
    "cp1257": "Pūķis",
    "cp1254": "Şahmaran",
    "cp1258": "Đô",
    "cp1251": "Змей Горыныч",
    "cp1253": "Δράκος",
    "cp1255": "דרקון",
    "cp1256": "تنين",
    "cp874": "มังกร",
    "gbk": "毛怪",
    "gb18030": "毛怪",
    "big5hkscs": "飛龍",
    "koi8-r": "Леший",
    "cp950": "飛龍",
    "cp932": "ソラの竜",
    "cp949": "도깨비",
}


def saved_in(code_page):
    return f"drawer;name\r\nbox;{NAMES_IN[code_page]}\r\n".encode(code_page)


def imported(text, armour=None):
    return read_list(text, RULES, armour)


def imported_kinds(text, armour=None):
    """Each kind of a list that has no fault and no doubt, by name."""
    understood = imported(text, armour)
    assert not understood.is_armour_unclear
    drawers = summary(understood.whole(), RULES)["drawers"]
    return {kind["name"]: kind for drawer in drawers for kind in drawer["kinds"]}
