"""Who is answered, and what a request can make the server do."""

import base64
import json
import re
from pathlib import Path

import pytest

import optimizer
from snl.inputs import limits

PAGE = Path(optimizer.__file__).parent / "web/page"
BOARD = {"squares": 16, "ladders": [[2, 7]], "snakes": [[14, 5]]}


def refusal(response, status=400):
    assert response.status_code == status, response.text
    return response.json()["error"]


@pytest.mark.parametrize(
    "host", ["localhost", "LOCALHOST:1", "127.0.0.1:80", "[::1]:9", "games.example", "localhost."]
)
def test_it_answers_to_its_own_names(server, host):
    assert server.client.get("status", headers={"Host": host}).status_code == 200


@pytest.mark.parametrize(
    "host",
    ["other.example", "localhost.other.example", "x.games.example", "192.0.2.1", "a@localhost", ""],
)
@pytest.mark.parametrize("path", ["", "api/v1/status"])
def test_it_refuses_other_names(server, host, path):
    response = server.client.get(server.address + path, headers={"Host": host})
    assert "--allow-host" in refusal(response, 403)


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://other.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"},
    ],
)
def test_it_refuses_other_sites(server, headers):
    response = server.client.post("analyze", json={"board": BOARD}, headers=headers)
    assert "other sites" in refusal(response, 403)
    assert "access-control-allow-origin" not in response.headers


def test_its_own_page_a_proxy_and_a_followed_link_are_let_in(server):
    for origin in (server.address.rstrip("/"), "https://games.example"):
        headers = {"Origin": origin, "Sec-Fetch-Site": "same-origin"}
        assert server.client.post("analyze", json={"board": BOARD}, headers=headers).is_success
    for use, status in (("document", 200), ("iframe", 403)):
        headers = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": use}
        assert server.client.get(server.address, headers=headers).status_code == status


@pytest.mark.parametrize("path", ["", "main.js", "api/v1/status", "nothing"])
def test_every_answer_has_a_strict_policy(server, path):
    headers = server.client.get(server.address + path).headers
    policy = headers["content-security-policy"]
    assert "default-src 'none'" in policy and headers["x-frame-options"] == "DENY"
    assert not re.search(r"unsafe|\*|https?:", policy)
    assert headers["x-content-type-options"] == "nosniff"


def test_the_page_names_no_other_site_and_writes_no_markup():
    files = [path for path in PAGE.rglob("*.*") if path.suffix != ".svg"]
    unwanted = re.compile(r"https?://|innerHTML|outerHTML|insertAdjacentHTML|document\.write")
    assert len(files) > 30
    assert [path.name for path in files if unwanted.search(path.read_text("utf-8"))] == []


@pytest.mark.parametrize("path", ["%2e%2e/__init__.py", "..%2f__init__.py", "docs", "openapi.json"])
def test_only_the_page_is_served(server, path):
    assert refusal(server.client.get(server.address + path), 404)


def test_no_request_can_name_a_file(server, tmp_path):
    file = tmp_path / "board.json"
    file.write_text(json.dumps(BOARD))
    name = str(file)
    assert refusal(server.post("analyze", board=name))
    assert refusal(server.post("open", content=base64.b64encode(name.encode()).decode()))
    assert "font" in refusal(server.post("view", board=BOARD, printing={"font": name}))
    for option in ("labels", "font", "out", "board"):
        assert option in refusal(server.post("design", options={option: name}))
    assert refusal(server.post("design", options={"objective": name}))
    words = server.ask("words", content=base64.b64encode(name.encode()).decode())
    assert words["rows"] == [{"text": name}]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "JSON"),
        (b"\xff\xfe{", "JSON"),
        (b"[]", "object"),
        (b"{}", "board"),
        (b'{"board": {"squares": NaN}}', "NaN"),
        (b'{"board": {}, "board": {}}', "twice"),
        (b'{"board": {"ladders": [[4, 400]], "snakes": []}}', "400"),
        (b'{"board": {"squares": 10001, "ladders": [], "snakes": []}}', "10,000"),
        (b'{"board": {"name": "\\ud800", "ladders": [], "snakes": []}}', "name"),
        pytest.param(b"[" * 100_000, "deep", id="nested"),
    ],
)
def test_a_bad_body_gets_its_cause(server, body, cause):
    assert cause in refusal(server.client.post("analyze", content=body))


def test_too_large_a_body_is_refused_whether_or_not_it_says_its_size(server):
    body = b" " * (limits.WEB_REQUEST_BYTES + 1)
    for content in (body, iter([body])):
        assert "too large" in refusal(server.client.post("analyze", content=content), 413)


@pytest.mark.parametrize(
    ("option", "value"), [("count", 31), ("effort", 11), ("players", 101), ("size", "40x40")]
)
def test_a_search_past_a_limit_is_refused_before_it_waits(server, option, value):
    assert re.search(r"30|10\b|100|1,024", refusal(server.post("design", options={option: value})))


def test_a_wrong_method_is_named(server):
    assert "PUT" in refusal(server.client.put("analyze"), 405)
