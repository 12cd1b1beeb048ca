import pytest

from climb.bundle import wasm
from climb.bundle.tools import BuildError
from climb.bundle.wasm import number, sized, vector

CALL, TAIL_CALL, REFERENCE = b"\x10", b"\x12", b"\xd2"


def module(sections):
    return wasm.HEADER + b"".join(bytes([kind]) + sized(body) for kind, body in sections.items())


def test_only_functions_that_nothing_leads_to_become_traps():
    imports = [
        b"\3env\6memory\2\1\x80\2\x80\x80\4",
        b"\3env\5table\1\x70\0\5",
        b"\3env\3tag\4\0\0",
        b"\3env\4base\3\x7f\0",
        *[b"\3env\1f\0\0"] * 200,
    ]
    bodies = {
        200: CALL + number(201),  # exported
        201: TAIL_CALL + number(202) + CALL + number(200),
        202: REFERENCE + number(203),
        203: CALL + number(7),
        204: CALL + number(205),  # in the table
        205: b"\1",
        206: b"\1",  # the start function
        207: CALL + number(208),  # a global of this number is exported
        208: CALL + number(207) + CALL + number(200),
    }

    def with_bodies(bodies):
        return module(
            {
                wasm.IMPORTS: vector(imports),
                wasm.EXPORTS: vector([b"\1a\0" + number(200), b"\1b\3" + number(207)]),
                wasm.START: number(206),
                wasm.ELEMENTS: vector([b"\0\x23\0\x0b" + vector([number(204)])]),
                wasm.CODE: vector([*map(sized, bodies.values())]),
            }
        )

    expected = with_bodies(bodies | {207: wasm.TRAP, 208: wasm.TRAP})
    assert wasm.without_dead_code(with_bodies(bodies)) == expected


def test_a_table_is_blanked_only_where_it_is_certain():
    whole = module({wasm.CODE: b"table", wasm.DATA: b"a table, a chair"})
    assert wasm.with_blanks(whole, [b"table"]) == module(
        {wasm.CODE: b"table", wasm.DATA: b"a \0\0\0\0\0, a chair"}
    )
    for table, count in ((b"a ", 2), (b"stool", 0)):
        with pytest.raises(BuildError, match=f"{count} times"):
            wasm.with_blanks(whole, [table])
