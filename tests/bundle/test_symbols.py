from climb.bundle.symbols import trim


def module(imports=(), exports=()):
    def section(kind, entries):
        body = bytes([len(entries)]) + b"".join(entries)
        return bytes([kind, len(body)]) + body

    def entry(name):
        return bytes([len(name)]) + name + b"\0\0"

    return (
        b"\0asm\1\0\0\0"
        + section(2, [b"\3env" + entry(n) for n in imports])
        + section(7, [*map(entry, exports)])
    )


def glue(*names):
    return b"".join(b'var _%s=Module["_%s"]=wasmExports["%s"];' % (name, name, name) for name in names)


def test_only_symbols_that_nothing_names_are_dropped():
    # The byte for a length of 48 is the digit 0, which would run into the name.
    bound = (b"called", b"loaded", b"x" * 48, b"own")
    side, use = module(imports=[b"x" * 48]), b'_called(wasmExports["memory"]);'
    # The JavaScript has no binding for a C++ name.
    wasm = module([b"own"], [b"memory", b"idle", b"_ZNSt3__26localeC1Ev", *bound])
    assert trim(wasm, glue(b"idle", *bound) + use, b"Module._loaded", [side]) == (
        module([b"own"], [b"memory", *bound]),
        glue(*bound) + use,
    )
