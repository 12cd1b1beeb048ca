import json
import re

from climb.bundle import page


def test_modules_are_joined_once_each_after_their_imports(tmp_path):
    (tmp_path / "a.js").write_text('import { b } from "./b.js";\nimport { c } from "./c.js";\nb(c);\n')
    (tmp_path / "b.js").write_text('import { c } from "./c.js";\nexport const b = () => c;\n')
    (tmp_path / "c.js").write_text("export const c = 1;\n")
    assert page.join_modules(tmp_path / "a.js") == "const c = 1;\n\nconst b = () => c;\n\nb(c);\n"


def test_a_designers_text_stays_text():
    release = {"documents": {"name": "</script><!-- {{site.script}} \\1"}}
    html = page.fill_page("<script>{{site.release}}</script>", release)
    assert html.count("<") == 2
    assert json.loads(html.removeprefix("<script>").removesuffix("</script>")) == release


def test_a_public_address_makes_the_preview_absolute():
    tags = page.links("manifest.webmanifest", "icon.png", "preview.png", "https://example.org/lab")
    assert 'content="https://example.org/lab/preview.png"' in tags


def test_every_word_that_the_page_uses_is_in_every_language():
    source = page.join_modules(page.WEB / "start.js") + (page.WEB / "index.tmpl").read_text(encoding="utf-8")
    used = {
        f"page.{key}" for key in re.findall(r'(?:say\(|showFailure\(|data-text=|button: )"(\w+)"', source)
    }
    assert len(used) > 10
    for words in page.words().values():
        assert used - set(words) == set()
