"""A made-up language: each extracted template ⟦in brackets, and longer by an accented word⟧.

It has its English still, so that a tour of the page finds its way.
"""

import re
from functools import cache

from tests.optimizer.web.page.maker import Maker
from tools.catalogues import extract

# What the server says is not the page's to translate.
LISTEN = """{
  window.heard = new Set();
  const hear = (value) => {
    if (typeof value === "string" && value.length < 2000) heard.add(value);
    for (const [key, part] of Object.entries(typeof value === "object" && value || {})) {
      if (!["messages", "kind", "effect", "design"].includes(key)) hear(part);
    }
    return value;
  };
  const [parse, json] = [JSON.parse, Response.prototype.json];
  JSON.parse = (...given) => hear(parse(...given));
  Response.prototype.json = function () { return json.call(this).then(hear); };
}"""
TEXTS = """() => {
  const all = document.querySelectorAll(":not([translate=no], [translate=no] *)");
  const texts = [...all].flatMap((each) => [
    ...["aria-label", "title", "placeholder", "alt"].map((name) => each.getAttribute(name)),
    ...[...each.childNodes].map((node) => node.nodeType === Node.TEXT_NODE && node.data),
  ]);
  return [[...new Set(texts)].filter(Boolean), [...heard]];
}"""


@cache
def templates():
    return [entry.id for entry in extract() if entry.id]


class LongWinded(Maker):
    code, direction, filler = "de", "ltr", "öñçëßåøüéîžłđæřůőąğïœ"

    def __init__(self, page, address):
        def speak(route):
            languages = [{"code": "en", "name": "English"}, {"code": self.code, "name": "Ñöñë"}]
            about = {"code": self.code, "direction": self.direction, "languages": languages}
            route.fulfill(json=about | {"messages": dict(map(self._message, templates()))})

        asking = f"Object.defineProperty(navigator, 'languages', {{ value: ['{self.code}'] }})"
        page.add_init_script(f"{LISTEN}; {asking}")
        page.route(f"**/language?code={self.code}", speak)
        page.route("**/*?language=*", lambda r: r.fallback(url=r.request.url.partition("?")[0]))
        super().__init__(page, address)

    def _message(self, template):
        if isinstance(template, str):
            return template, self._padded(template)
        one, other = map(self._padded, template)
        return template[0], {"one": one, "other": other}

    def _padded(self, template):
        return f"⟦{template} {self.filler[: 4 + len(template) // 3]}⟧"

    def worded(self, english):
        return self._padded(english) if english in templates() else english

    def english_left(self):
        texts, heard = self.page.evaluate(TEXTS)
        heard.sort(key=len, reverse=True)

        def has_english(text):
            while text != (text := re.sub("⟦[^⟦⟧]*⟧", "", text)):
                pass
            for said in heard:
                text = text.replace(said, "") if len(said) > 2 else text
            return re.search("[A-Za-z]{2}", text.replace(" und ", ""))  # German's lists have it.

        return list(filter(has_english, texts))


class RightToLeft(LongWinded):
    code, direction, filler = "ar", "rtl", "ابجد هوزحطي كلمن سعفص"
