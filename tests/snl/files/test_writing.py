import errno
import os

import pytest

import snl


def test_an_existing_file_is_kept_on_request(classic, tmp_path):
    (path := tmp_path / "board.json").write_text("mine")
    with pytest.raises(snl.InputError, match="already exists"):
        snl.save(classic, path, overwrite=False)
    assert path.read_text() == "mine"
    snl.save(classic, path)
    assert snl.load(path) == classic
    assert os.listdir(tmp_path) == ["board.json"]


def test_a_full_disk_leaves_the_old_file_and_nothing_else(classic, tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    (path := tmp_path / "board.json").write_text("mine")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(snl.InputError, match="No space left"):
        snl.save(classic, path)
    assert (os.listdir(tmp_path), path.read_text()) == (["board.json"], "mine")


def test_a_disk_without_hard_links(classic, tmp_path, monkeypatch):
    def unsupported(*_):
        raise OSError(errno.EPERM, "Operation not permitted")

    monkeypatch.setattr(os, "link", unsupported)
    snl.save(classic, tmp_path / "board.json", overwrite=False)
    assert snl.load(tmp_path / "board.json") == classic
    with pytest.raises(snl.InputError, match="already exists"):
        snl.save(classic, tmp_path / "board.json", overwrite=False)


def test_a_folder_is_not_replaced(classic, tmp_path):
    with pytest.raises(snl.InputError, match="not an ordinary file"):
        snl.save(classic, tmp_path)


def test_a_board_too_large_to_read_back_is_not_written(tmp_path):
    board = snl.Board(10_000, labels=dict.fromkeys(range(1, 5_000), "x" * 500))
    with pytest.raises(snl.InputError, match="2,000,000"):
        snl.save(board, tmp_path / "board.json")
    assert not os.listdir(tmp_path)
