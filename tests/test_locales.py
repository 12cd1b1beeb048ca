import ast
import re
from pathlib import Path
from string import Formatter

import pytest
from fontTools.ttLib import TTFont

from climb import locales
from climb.core.errors import InputError
from climb.locales import FOLDER, LANGUAGES, Catalogue, match_language, messages
from tests.headless import fonts

DOMAINS = sorted(locales.files("en"))
SOURCES = sorted(FOLDER.parent.rglob("*.py"))


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name} - {"count"}


@pytest.mark.parametrize("language", LANGUAGES[1:])
@pytest.mark.parametrize("domain", DOMAINS)
def test_a_translation_has_the_same_messages_and_placeholders(language, domain):
    def shape(table):
        return {
            key.removesuffix(".other"): placeholders(table[key]) for key in table if not key.endswith(".one")
        }

    assert shape(messages(language, domain)) == shape(messages("en", domain))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_string_has_its_glyphs_in_the_shipped_fonts(language):
    def covered(name):
        return set(map(chr, TTFont(fonts() / name).getBestCmap())) if (fonts() / name).exists() else set()

    needed = {char for domain in DOMAINS for text in messages(language, domain).values() for char in text} - {
        "\n"
    }
    for weight in ("text.ttf", "bold.ttf"):
        assert needed - covered(weight) - covered(f"lang-{language}.otf") == set()


def test_every_key_in_the_source_has_a_message():
    pattern = re.compile(
        rf'(?:\bt|Refusal|IllegalAction|NewerVersion)\(\s*"((?:{"|".join(DOMAINS)})\.[\w.]+)"'
    )
    keys = {key for file in SOURCES for key in pattern.findall(file.read_text(encoding="utf-8"))}
    assert len(keys) > 100
    assert [key for key in keys if key not in Catalogue()] == []


def test_no_view_draws_hard_coded_words():
    position = {
        "text": 0,
        "notify": 0,
        "announce": 0,
        "control": 1,
        "button": 2,
        "heading": 2,
        "paragraph": 2,
    }
    found = []
    for file in (
        file for file in SOURCES if {"ui", "view", "lab"} & set(file.relative_to(FOLDER.parent).parts)
    ):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            name = isinstance(node, ast.Call) and getattr(node.func, "attr", getattr(node.func, "id", None))
            for argument in node.args[position[name] :][:1] if name in position else ():
                parts = getattr(argument, "values", getattr(argument, "elts", [argument]))
                words = [part.value for part in parts if isinstance(part, ast.Constant)]
                if any(re.search(r"[^\W\d]{2}", str(word)) for word in words):
                    found.append(f"{Path(file).name}:{node.lineno}")
    assert found == []


@pytest.mark.parametrize("tag", ["zh", "zh-CN", "zh_cn", "ZH", "zh-Hans", " zh_CN.UTF-8 "])
def test_chinese_by_any_tag(tag):
    assert match_language(["tlh", tag, "en"]) == "zh"


def test_a_translators_byte_order_mark_is_ignored_and_a_slip_names_its_file(tmp_path, monkeypatch):
    monkeypatch.setattr(locales, "FOLDER", tmp_path)
    (tmp_path / "tlh").mkdir()
    (tmp_path / "tlh/sound.toml").write_text('yes = "HIja"\r\n', encoding="utf-8-sig")
    (tmp_path / "tlh/slip.toml").write_text('yes = "HIja"\nno = ghobe')
    assert Catalogue("tlh")("sound.yes") == "HIja"
    with pytest.raises(InputError, match=r"slip\.toml is not TOML.*line 2"):
        Catalogue("tlh")("slip.yes")


def test_plurals_and_braces_in_values():
    english = Catalogue("en")
    assert english("shell.runs.moves", count=1) == "1 move"
    assert english("shell.runs.moves", count=2) == "2 moves"
    assert english("shell.runs.seed", seed="{0} %s") == "Seed {0} %s"
