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


LISTS = {
    "cp1250": "żaba łódź książka jabłko słońce gęś źrebię pszczoła chłopiec krzesło",
    "cp1251": "кошка собака школа яблоко солнце книга дерево машина учитель молоко",
    "cp1252": "Größe Bär Tür Käse Straße Löwe Schlüssel Äpfel Frühling Mädchen",
    "cp1253": "γάτα σκύλος σχολείο μήλο ήλιος βιβλίο δέντρο θάλασσα δάσκαλος γάλα",
    "cp1256": "قطة كلب مدرسة تفاحة شمس كتاب شجرة سيارة معلم حليب",
    "gbk": "朋友 学校 老师 苹果 太阳 月亮 汽车 中国 学生 牛奶",
    "cp932": "ねこ いぬ がっこう りんご 太陽 先生 くるま 学生 ともだち 牛乳",
    "cp949": "고양이 강아지 학교 사과 태양 나무 자동차 선생님 친구 우유",
}


@pytest.mark.parametrize(("encoding", "words"), LISTS.items())
def test_an_ordinary_list_needs_no_name(encoding, words):
    with pytest.warns(UserWarning, match=f"which gives '{words.split()[0]}'.*give its encoding"):
        labels = load_labels("\r\n".join(words.split()).encode(encoding))
    assert labels.words == tuple(words.split())


@pytest.mark.filterwarnings("ignore:This seems")
@pytest.mark.parametrize(
    ("word", "encoding", "language"),
    [("狗", "gbk", "zh"), ("قط", "cp1256", "ar"), ("à", "cp1252", "fr")],
)
def test_with_its_language_even_one_word_is_enough(word, encoding, language):
    assert load_labels(word.encode(encoding), language=language).words == (word,)


@pytest.mark.filterwarnings("ignore:This seems")
@pytest.mark.parametrize("count", [1, 3, 30, 300])
@pytest.mark.parametrize(
    "form", ["{} × {}", "{}×{}", "{} ÷ {} = ?", "£{}.{}0", "{}² + {}½", "{}° – {}°"]
)
def test_sums_are_western(form, count):
    sums = tuple(form.format(n % 12 + 1, n % 7 + 1) for n in range(count))
    assert load_labels("\n".join(["Words:", *sums]).encode("cp1252")).words == sums


@pytest.mark.filterwarnings("ignore:This seems")
def test_a_boards_labels_are_read_likewise():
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
        ("cp1252", "neither Unicode nor cp1252; give its encoding"),
        ("utf-8", "neither Unicode nor utf-8"),
        ("klingon", "encoding must be a name such as cp1251, or auto, not 'klingon'"),
        ("base64", "encoding must be a name"),
        (5, "encoding must be a name"),
    ],
)
def test_faults_are_named(encoding, message):
    with pytest.raises(InputError, match=message):
        load_labels("ねこ、いぬ".encode("cp932"), encoding=encoding)
