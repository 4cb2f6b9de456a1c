"""The page, used as a person uses it: by what its buttons and fields say."""

import base64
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
from tests.optimizer.web.serving import eventually

BROWSERS = [os.environ.get("SNL_TEST_BROWSER", ""), "chromium", "chromium-browser", "google-chrome"]
CHROMIUM = next(filter(None, map(shutil.which, BROWSERS)), None)
WAIT_MS = 90_000
UNWANTED = ["background-networking", "component-update", "sync", "quic"]

VALUES = "all => all.map((each) => each.value)"
DROP = """([files, clientX, clientY]) => {
  const dataTransfer = new DataTransfer();
  for (const [name, content] of files) {
    const bytes = Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0));
    dataTransfer.items.add(new File([bytes], name));
  }
  const details = { dataTransfer, clientX, clientY, bubbles: true, cancelable: true };
  const target = document.elementFromPoint(clientX, clientY);
  const kinds = ["dragenter", "dragover", "drop"];
  return kinds.some((kind) => target.dispatchEvent(new DragEvent(kind, details)));
}"""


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

    def field(self, label, within="body"):
        """The first in sight whose label begins so."""
        labelled = self.page.locator(within).get_by_label(re.compile(r"^[\s⟦]*" + label))
        return labelled.and_(self.page.locator(":is(input, select, textarea):visible")).first

    def fill(self, values, within="body"):
        for label, value in values.items():
            field = self.field(label, within)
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

    def give(self, button, name, content):
        self.give_all(button, {name: content})

    def give_all(self, button, contents):
        with self.page.expect_file_chooser() as chooser:
            self.press(button)
        chooser.value.set_files([_file(*each) for each in contents.items()])

    def add_file(self, name, content):
        self.give("Add a file or pictures…", name, content)

    def drop(self, contents, point=(5, 5)):
        """Files by their names."""
        files = [[name, base64.b64encode(content).decode()] for name, content in contents.items()]
        left_to_the_browser = self.page.evaluate(DROP, [files, *point])
        assert not left_to_the_browser

    def cells(self, label="Text"):
        """Of the table of words."""
        return self.page.locator("#words-rows").get_by_label(self.worded(label), exact=True)

    def cell(self, text):
        eventually(lambda: text in self.cells().evaluate_all(VALUES))
        return self.cells().nth(self.cells().evaluate_all(VALUES).index(text))

    def confirm(self, button):
        """The button that closes a dialog when its work is done."""
        self.press(button)
        expect(self.page.locator("dialog[open]")).to_have_count(0)

    def add_words(self, *words):
        self.press("Words")
        self.fill({"Type or paste": "\n".join(words)})
        self.cell(words[-1])
        self.confirm("Use these words")

    def write(self, square, text):
        self.choose(square)
        self.fill({"Words on this square": text})
        self.keys("Enter")
        expect(self.page.locator("#inspector")).to_be_hidden()
        self.settle()

    def pin(self, square):
        self.choose(square)
        self.press("Pin", "Close")
        self.settle()

    def change(self, values, *sections):
        self.press("Title and rules")
        self.page.locator("#settings-dialog[open]").wait_for()
        self.unfold(*sections)
        self.fill(values, "dialog[open]")
        self.confirm("Apply")

    def search(self, button="Another"):
        with self.page.expect_request("**/design?*"):
            self.press(button)
        expect(self.page.locator("#bar-search")).to_be_hidden()
        self.settle()

    def reopen(self, content):
        self.press("New board", "Your own board…")
        self.give("Choose a file…", "saved.json", content)
        expect(self.page.locator("dialog[open]")).to_have_count(0)
        self.settle()

    def link(self):
        self.press("Share a link")
        self.page.locator("#link-dialog[open]").wait_for()
        link = self.page.input_value("[name=link]")
        self.press("Close")
        return link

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
        laid = f"[{start},{end}]"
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

    def saved_set(self):
        """Each board, saved by itself."""
        self.settle()
        tabs, boards = self.page.locator("#set-boards button"), []
        shown = self.page.locator("#set-boards [aria-pressed=true]").inner_text()
        self.fill({"Print, save and share only": True})
        for number in range(tabs.count()):
            tabs.nth(number).click()
            boards.append(self.saved_board())
        self.fill({"Print, save and share only": False})
        tabs.nth(int(shown) - 1).click()
        self.settle()
        return boards

    def shows_figures_of(self, board):
        self.settle()
        exact, tiles = snl.analyze(board), self.page.locator("#tiles b").all_inner_texts()
        expected = [exact.game.minutes, *exact.game.usual_minutes, exact.thrill]
        assert [float(tile) for tile in tiles] == pytest.approx(expected, rel=0.005)

    @property
    def shelf(self):
        return self.page.locator("#shelf .open")
