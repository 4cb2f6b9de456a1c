"""The page, used as a person uses it: by what its buttons and fields say."""

import io
import os
import re
import shutil
from contextlib import contextmanager

import pytest
from PIL import Image
from playwright.sync_api import expect, sync_playwright
from pypdf import PdfReader

import snl

BROWSERS = [os.environ.get("SNL_TEST_BROWSER", ""), "chromium", "chromium-browser", "google-chrome"]
CHROMIUM = next(filter(None, map(shutil.which, BROWSERS)), None)
WAIT_MS = 90_000
UNWANTED = ["background-networking", "component-update", "sync", "quic"]


@contextmanager
def chromium():
    expect.set_options(timeout=WAIT_MS)
    with sync_playwright() as playwright:
        flags = [f"--disable-{feature}" for feature in UNWANTED]
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=flags)


def picture(colour):
    Image.new("RGBA", (60, 60), colour).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def _file(name, content):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": content}


class Maker:
    """`faults` gathers scripts' errors, breaches of the policy and requests to other sites."""

    def __init__(self, page, address):
        self.page, self.faults = page, []
        home = address.partition("#")[0]

        def check_request(request):
            if not request.url.removeprefix("blob:").startswith((home, "data:")):
                self.faults.append(request.url)

        def check_message(message):
            if message.type == "error" and "Failed to load resource" not in message.text:
                self.faults.append(message.text)

        page.on("request", check_request)
        page.on("console", check_message)
        page.on("pageerror", lambda error: self.faults.append(error.stack))
        page.set_default_timeout(WAIT_MS)
        page.goto(address)

    def worded(self, english):
        return english

    def button(self, name):
        name = self.worded(name)
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str))

    def press(self, *names):
        for name in names:
            self.button(name).click()

    def field(self, label):
        """The first in sight whose label begins so."""
        labelled = self.page.get_by_label(re.compile(r"^[\s⟦]*" + label))
        return labelled.and_(self.page.locator(":is(input, select, textarea):visible")).first

    def fill(self, values):
        for label, value in values.items():
            field = self.field(label)
            if isinstance(value, bool):
                field.set_checked(value)
            elif field.evaluate("field => field.tagName") == "SELECT":
                field.select_option(label=self.worded(value))
            else:
                field.fill(str(value))

    def unfold(self, *summaries):
        for summary in summaries:
            self.page.locator("summary:visible", has_text=summary).click()

    def text(self, words):
        return self.page.get_by_text(words).locator("visible=true").first

    def says(self, words):
        expect(self.text(words)).to_be_visible()

    def upload(self, label, name, content):
        self.upload_all(label, {name: content})

    def upload_all(self, label, contents):
        self.field(label).set_input_files([_file(*each) for each in contents.items()])

    def give(self, button, name, content):
        with self.page.expect_file_chooser() as chooser:
            self.press(button)
        chooser.value.set_files(_file(name, content))

    def settle(self):
        expect(self.button("Download PDF")).to_be_enabled()
        expect(self.page.locator("#sheet.waiting")).to_have_count(0)

    def hurry(self):
        self.unfold("More choices", "For game designers")
        self.fill({"Search effort": 0.1})

    def make(self):
        self.press("Make my board")
        self.settle()

    def start_from_classic(self):
        self.press("The classic board")
        self.settle()

    def start_from(self, pairs):
        self.press("Your own board…")
        self.fill({"Or type each snake and ladder": pairs})
        self.press("Open it")
        self.settle()

    def square(self, number):
        return self.page.locator(f"[data-square='{number}']")

    def point(self, square):
        box = self.square(square).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def choose(self, square):
        self.square(square).scroll_into_view_if_needed()
        self.page.mouse.click(*self.point(square))

    def hold(self, origin, square):
        self.square(origin).scroll_into_view_if_needed()
        self.page.mouse.move(*self.point(origin))
        self.page.mouse.down()
        self.page.mouse.move(*self.point(square), steps=4)

    def drag(self, origin, square):
        self.hold(origin, square)
        self.page.mouse.up()
        self.settle()

    def expect_view_with(self, start, end):
        """Not just any view: the page asks ahead for the squares that a drag lingers on."""
        laid = f'"laid":[{start},{end}]'
        return self.page.expect_response(lambda answer: laid in str(answer.request.post_data))

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def download(self, name):
        with self.page.expect_download() as download:
            self.press(name)
        self.file_name = download.value.suggested_filename
        return download.value.path().read_bytes()

    def pdf(self, name="Download PDF"):
        return PdfReader(io.BytesIO(self.download(name)), strict=True).pages

    def saved_board(self):
        return snl.load(self.download("Save board"))

    def shows_figures_of(self, board):
        self.settle()
        exact, tiles = snl.analyze(board), self.page.locator("#tiles b").all_inner_texts()
        expected = [exact.game.minutes, exact.game.p95_minutes, exact.thrill]
        assert [float(tile) for tile in tiles] == pytest.approx(expected, rel=0.005)

    @property
    def shelf(self):
        return self.page.locator("#shelf .open")
