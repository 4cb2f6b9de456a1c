"""Questions with choices, and lists with another format's marks."""

import pytest

from snl import Labels, load_labels
from tests.refusals import refused

QUIZ = Labels(
    words=("Which flies?", "What is 2 + 2?"),
    choices=(("fox", "owl", "cod"), ("5", "22", "4")),
    answers=("owl", "4"),
)
AIKEN = "Which flies?\nA. fox\nB. owl\nC. cod\nANSWER: B\n\n"
AIKEN += "What is 2 + 2?\nA. 5\nB. 22\nC. 4\nANSWER: C"


def table(header, first, second):
    return f"{header}\nWhich flies?,fox,owl,cod,{first}\nWhat is 2 + 2?,5,22,4,{second}"


QUIZ_AS_SAVED = {
    "a key by number": table("Question,Answer 1,Answer 2,Answer 3,Correct answer", 2, 3),
    "a key by letter": table("Question,A,B,C,Answer", "b", "C"),
    "a key by text": table("question,option_a,option_b,option_c,correct", "Owl", 4),
    "a key by heading": table("Question,Option A,Option B,Option C,Key", "Option B", "Option C"),
    "a key by both": table("Question,A,B,C,Answer", "B) owl", "C) 4"),
    "unknown headings": table("Question,First,Second,Third,Correct", 2, 3),
    "in Spanish": table("Pregunta,Opción 1,Opción 2,Opción 3,Respuesta correcta", 2, 3),
    "in Indonesian": table("Soal,Pilihan A,Pilihan B,Pilihan C,Kunci", "B", "C"),
    "a template": '"Our template",,,\nFill in a row for each.\n'
    '#,Question Text,Answer 1,Answer 2,"Answer 3\n(Optional)","Answer 4\n(Optional)",'
    '"Time Limit (sec)","Correct Answer(s)\n(Only the number)"\n'
    "1,Which flies?,fox,owl,cod,,20,2\n2,What is 2 + 2?,5,22,4,,20,3\n3,,,,,,,\n4,,,,,,,",
    "the key first": "Correct;Question;A;B;C\nB;Which flies?;fox;owl;cod\nC;What is 2 + 2?;5;22;4",
    "columns out of order": "Key,Answer 3,Answer 1,Answer 2,Question\n2,cod,fox,owl,Which flies?\n"
    "3,4,5,22,What is 2 + 2?",
    "pasted from a web page": AIKEN.replace("h f", "h\xa0f").replace(". ", ".\xa0"),
    "choices in one cell": "question,choices,answer\nWhich flies?,fox|owl|cod,owl\n"
    "What is 2 + 2?,5|22|4,4",
    "stars in a table": "Question,A,B,C\nWhich flies?,fox,*owl,cod\nWhat is 2 + 2?,5,22,*4",
    "Aiken": AIKEN,
    "Aiken without blank lines": AIKEN.replace("\n\n", "\n").replace(". ", ") "),
    "Aiken under a title": "Animals and sums\n\n" + AIKEN.replace("\n", "\r\n"),
    "numbered, with stars": "1. Which\nflies?\na) fox\n*b) owl\nc) cod\n"
    "2. What is 2 + 2?\na) 5\nb) 22\nc) 4 *",
    "choices in a row": "Which flies?\nA) fox B) owl C) cod\nAnswer: owl\n"
    "What is 2 + 2?\nA) 5 B) 22 C) 4\nAnswer: 4",
    "JSON": '[{"question": "Which flies?", "choices": ["fox", "owl", "cod"], "answer": "owl"},'
    '{"question": "What is 2 + 2?", "choices": [5, 22, 4], "answer": 4}]',
}


def read(text, **options):
    return load_labels(text.encode(), **options)


@pytest.mark.parametrize("text", QUIZ_AS_SAVED.values(), ids=QUIZ_AS_SAVED)
def test_every_form_gives_the_same_cards(text):
    labels = read(text)
    assert labels == QUIZ and labels.cards
    assert labels.notes[0].startswith("Read 2 cards and 2 answers")


def test_the_right_answer_may_stand_apart_from_the_wrong_ones():
    labels = read("Question,Correct answer,Incorrect answer 1,Incorrect answer 2\nWhy?,so,no,oh")
    assert (labels.choices, labels.answers) == ((("so", "no", "oh"),), ("so",))


def test_several_may_be_right_and_a_question_may_be_open():
    labels = read('Question,A,B,C,Correct\nEven?,2,5,8,"A, C"\nSpell owl,,,,o-w-l')
    assert (labels.choices, labels.answers) == ((("2", "5", "8"), ()), ("2\n8", "o-w-l"))


def test_the_kind_of_key_is_decided_by_the_whole_column():
    rows = "Question,A,B,C,Correct\n1 + 1?,3,1,2,2\n"
    assert read(rows + "4 + 4?,8,9,7,8").answers == ("2", "8")
    assert read(rows + "4 + 4?,8,9,7,1").answers == ("1", "8")
    with refused("line 2: the key '2' could mean '2' or '1'"):
        read(rows)
    assert read(rows.replace("Correct", "Correct answer(s)")).answers == ("1",)


def test_cards_need_no_answers_if_the_user_says_so():
    text = "Question,A,B\nTea or milk?,tea,milk"
    with refused("line 2: nothing says which choice is right.*--answer-column none"):
        read(text)
    assert read(text, answer_column="none") == Labels(
        words=("Tea or milk?",), choices=(("tea", "milk"),)
    )


@pytest.mark.parametrize(
    "text",
    [
        "# Talk\n\n## Food\n- Name a **red** fruit.\n- Say `hello`.\n\n## Home\n* Who lives there?",
        "Talk\n====\n1. Name a *red* fruit.\n2. Say [hello](hello.html).\n3. Who lives there?",
        "- Name a\n  red fruit.\n- Say hello.\n## Home\n- Who lives there?",
        "## Food\n- Name a red fruit.\n- \\\n- Say hello.\n- Who lives there?",
        "**Food**\n\n- [ ] Name a red fruit.\n- [ ] Say hello.\n\n---\nHome:\n- Who lives there?",
    ],
)
def test_a_markdown_list_loses_only_its_marks(text):
    labels = read(text, cards=True)
    assert labels == Labels(
        words=("Name a red fruit.", "Say hello.", "Who lives there?"), cards=True
    )
    assert "heading" in labels.notes[0]


def test_a_table_of_messages_gives_pairs_and_says_so():
    labels = read(
        "No,Type,Cause,Result,Topic\n1,Ladder,Washed hands,Stayed well,health\n"
        "2,snake,Left food out,Fell ill,food\n3,ladder,Boiled water,Safe drink,water"
    )
    assert labels.ladders == (("Washed hands", "Stayed well"), ("Boiled water", "Safe drink"))
    assert (labels.snakes, labels.words) == ((("Left food out", "Fell ill"),), ())
    assert "2 pairs for ladders and 1 pair for snakes" in labels.notes[0]
    assert "2 unused columns ('No' and 'Topic')" in labels.notes[0]


def test_each_end_may_have_a_column():
    labels = read("Ladder foot,Ladder top,Snake tail,Snake head\nWash,Well,Ill,Pond\nBoil,Safe,,")
    assert labels == Labels(ladders=(("Wash", "Well"), ("Boil", "Safe")), snakes=(("Pond", "Ill"),))
    assert read("Snake head,Snake tail\nPond,Ill", answer_column=2).answers == ("Ill",)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (AIKEN.replace("ANSWER: C", "ANSWER: D"), "line 7: the key 'D' names none"),
        (AIKEN.replace("\nANSWER: B", ""), "nothing says which choice is right"),
        (AIKEN.replace("B. 22\n", ""), "line 9: expected the next choice.* not 'C. 4'"),
        (AIKEN + "\nWho swims?", "line 12: expected choices .* 'Who swims"),
        (AIKEN + "\nANSWER: A", "line 12: expected a question"),
        (table("Question,A,B,C,Key", "B", 3).replace(",22,", ",,") + "\nWho?,a,b,c,E", "line 4"),
        ("Which flies?,fox,owl,cod,B\nWhich swims?,fox,owl,cod,C", "line 1: .*put a header"),
        (
            "Question,Red,Blue,Correct\nWhich flies?,fox,owl,Blue",
            "line 2: the key 'Blue' names none",
        ),
        ("Type,Message\nLadder,Wash\nSnake,Lie", "line 2: a ladder needs a text for each end"),
        ("Seconds allowed,Answer 1,Answer 2,Key\n20,fox,owl,2", "no column has the questions"),
        (
            "Type,Cause,Result\nLader,a,b\nsnake,c,d\nsnake,e,f\nladder,g,h",
            "line 2: .* not 'Lader'",
        ),
        ("#separator:tab\nBirds\nowl\tEule", "line 2: expected a card's sides"),
        ("Which flies?,fox,owl,cod\nWhich swims?,cod,fox,hen", "line 1: 'fox' could be the answer"),
        ("What is red?\napple\n\nWhat is blue?\nsky", "line 2: expected a question"),
        ("Which flies?\nfox\nowl (correct)", "line 3: .* marks of a format"),
        ("Which flies?\n( ) fox\n(x) owl", "line 3: .* marks of a format"),
        ("Which flies? [owl]", "line 1: .* marks of a format"),
        ("::Birds:: Which flies? {=owl ~fox}", "line 1: this is in the GIFT format"),
        ("Which flies?\nfox\n*owl\ncod", "line 3: .* marks of a format that is not read"),
        ("The {owl} flies.\nThe {cod} swims.", "line 1: .* marks of a format"),
        ("- Which flies?\n  - fox\n  - owl", "line 2: expected an item like the others"),
        ("hen###Huhn\nowl###Eule", "two ways: as a table parted by '###' .give --text-column 1"),
    ],
)
def test_what_no_format_reads_is_refused_with_its_place(text, message):
    with refused(message):
        read(text)


def test_each_way_out_that_a_refusal_offers_works():
    text = "hen - Huhn\nowl - Eule"
    assert read(text, text_column=1) == Labels(words=("hen", "owl"), answers=("Huhn", "Eule"))
    assert read(f"Words:\n{text}") == Labels(words=text.splitlines())
    assert read("Words:\n{1, 2}\n*star").words == ("{1, 2}", "*star")
