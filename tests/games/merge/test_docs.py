from docs.merge_tables import PAGE, tables, with_tables


def test_the_manuals_tables_are_up_to_date():
    """If not, run `make docs`."""
    page = PAGE.read_text(encoding="utf-8")
    assert page == with_tables(page)
    assert [name for name, table in tables().items() if table not in page] == []
