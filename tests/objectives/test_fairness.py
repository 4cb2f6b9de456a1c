import numpy as np
import pytest

import snl
from objectives import Batch, backfire_miss, backfiring, p5_share, short_cut_miss
from optimizer.layouts import Layout
from tests import style_oracle
from tests.optimizer.layouts.test_moves import wander
from tests.oracles import table_of

NO_JUMPS = np.arange(65)


def played(**play):
    boards = list(wander(Layout.of("8x8"), 60))[::8]
    boards = [snl.analyze(board, **play).board for board in boards]
    return boards, Batch([table_of(board) for board in boards], **play)


@pytest.mark.parametrize(("finish", "players"), [("exact", 2), ("over", 4), ("bounce", 1)])
def test_against_the_plain_oracle(finish, players):
    boards, batch = played(rules=snl.Rules(finish=finish), players=players)
    shares = np.array([style_oracle.p5_share(board) for board in boards])
    assert [p5_share(snl.analyze(board)) for board in boards] == pytest.approx(shares)
    middle = float(np.median(shares)) + 1e-3
    clear = abs(shares / middle - 1) > 3e-4
    assert list(short_cut_miss(batch, middle)[clear] > 0) == list(shares[clear] < middle)

    wrong = [sorted(dict(style_oracle.backfiring(board))) for board in boards]
    assert [backfiring(snl.analyze(board), NO_JUMPS) for board in boards] == wrong
    assert list(backfire_miss(batch, NO_JUMPS, lenient=True) > 0) == list(map(bool, wrong))
    assert 0 < sum(map(bool, wrong)) < len(boards)


@pytest.mark.parametrize(
    "rules",
    [{"six_again": True}, {"three_sixes": "restart"}, {"three_sixes": "cancel"}, {"enter_on": 6}],
    ids=str,
)
def test_under_house_rules_a_batch_passes_no_jump_that_backfires(rules):
    boards, batch = played(rules=snl.Rules(**rules))
    passed = backfire_miss(batch, NO_JUMPS) == 0
    wrong = np.array([bool(backfiring(snl.analyze(board), NO_JUMPS)) for board in boards])
    assert not (passed & wrong).any()
    assert (passed | wrong).mean() > 0.9


def test_exempt_jumps_are_left_out(classic):
    assert backfiring(snl.analyze(classic), np.arange(101)) == [56]
    assert not backfiring(snl.analyze(classic), table_of(classic))
    assert not backfire_miss(Batch([table_of(classic)]), np.array(table_of(classic)))[0]


def test_the_snake_that_two_dice_need_does_not_count():
    analysis = snl.analyze(snl.Board(64, snakes={63: 40}), snl.Rules(dice="2d6"))
    assert analysis.jumps[0].backfires and not backfiring(analysis, NO_JUMPS)
