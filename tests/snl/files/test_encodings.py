"""Files that are not Unicode."""

import pytest

from snl import InputError, load, load_labels

RUSSIAN = "кот\nдом\nмяч\nсок\nлес"


@pytest.mark.parametrize(
    ("encoding", "word"),
    [
        ("cp1250", "łódź"),
        ("Windows-1251", "кот"),
        ("cp1252", "7 × 8"),
        ("cp1253", "γάτα"),
        ("cp1254", "ağaç"),
        ("cp1255", "חתול"),
        ("cp1256", "قطة"),
        ("cp1257", "katė"),
        ("cp1258", "đêm"),
        ("cp874", "แมว"),
        ("gb18030", "猫和狗"),
        ("gbk", "朋友"),
        ("big5", "貓"),
        ("cp932", "ねこ"),
        ("cp949", "고양이"),
        ("mac-roman", "crème"),
        ("utf-16-le", "cat and hen"),
    ],
)
@pytest.mark.filterwarnings("error")
def test_a_named_encoding_reads_even_one_word(encoding, word):
    assert load_labels(word.encode(encoding), encoding=encoding).words == (word,)


def test_without_a_name_a_warning_shows_a_word_as_it_was_read():
    with pytest.warns(UserWarning, match=r"\(cp1252\), which gives 'êîò'.*give its encoding"):
        load_labels(RUSSIAN.encode("cp1251"))
    with pytest.warns(UserWarning, match="which gives 'Größe'"):
        assert load("3,22,Die Größe".encode("cp1252")).labels == {3: "Die Größe"}


def test_auto_lets_the_library_choose_and_says_which():
    with pytest.warns(UserWarning, match="seems to be in cp1251, which gives 'кот'"):
        labels = load_labels(RUSSIAN.encode("cp1251"), encoding="auto")
    assert labels.words == tuple(RUSSIAN.split())


@pytest.mark.parametrize("given", [None, "auto", "cp1251"])
@pytest.mark.parametrize("saved", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.filterwarnings("error")
def test_unicode_is_read_as_such_whatever_is_named(saved, given):
    assert load_labels("кот\né\n🐍".encode(saved), encoding=given).words == ("кот", "é", "🐍")


def test_a_letter_far_into_the_file_counts():
    words = ["a" * 400] * 1000 + ["café"]
    assert load_labels("\n".join(words).encode()).words[-1] == "café"


def test_the_mark_that_ends_an_old_file_is_no_text():
    assert load_labels(b"hen\r\nowl\r\n\x1a").words == ("hen", "owl")


@pytest.mark.parametrize(
    ("encoding", "message"),
    [
        (None, "neither Unicode nor cp1252; give its encoding"),
        ("utf-8", "neither Unicode nor utf-8"),
        ("klingon", "encoding must be a name such as cp1251, or auto, not 'klingon'"),
        ("base64", "encoding must be a name"),
        (5, "encoding must be a name"),
    ],
)
def test_faults_are_named(encoding, message):
    with pytest.raises(InputError, match=message):
        load_labels("ねこ、いぬ".encode("cp932"), encoding=encoding)
