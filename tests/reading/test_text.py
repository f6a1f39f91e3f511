import io
import zipfile

import pytest

from generator.problems import InputError
from generator.reading.text import read_text


@pytest.fixture
def read(tmp_path):
    def read_saved(data, name="a.md"):
        (tmp_path / name).write_bytes(data if isinstance(data, bytes) else data.encode())
        return read_text(tmp_path / name, name)

    return read_saved


@pytest.mark.parametrize(
    "text",
    [
        "Où ça ? À l’été, « créée » : 2,5 € — cœur…",
        "Größe, Übermaß: „äußerst“ ‚gut‘, äöüß",
        "¿Cuántas minas? ¡Ñandú, pingüino! 1.º, nº 3",
        "Ação, opções, é, à mão; nºs 1 e 2",
        "Því miður þýðir það ekkert",
        "Hääyö på Ærø, blåbærsyltetøy, Mývatn",
        "São Paulo, Malmö, Curaçao, España, crème brûlée, Tromsø",
        "It’s 2× – “£5”, ½, ±1°, 3 m³, ©®™ ••• § µ",
    ],
)
def test_western_text_in_windows_1252_is_read(read, text):
    assert read(text.encode("cp1252")) == text


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Мины", "cp1251"),
        ("Вероятность выигрыша", "koi8-r"),
        ("Πιθανότητες", "cp1253"),
        ("סיכויים", "cp1255"),
        ("احتمالات", "cp1256"),
        ("Wypłata jest mała", "cp1250"),
        ("Příliš mnoho min", "cp1250"),
        ("Şanse şi câştiguri", "cp1250"),
        ("A nyerés valószínűsége", "cp1250"),
        ("Plata fără cumpărături", "cp1250"),
        ("Mačka i igračka", "cp1250"),
        ("Šansai laimėti", "cp1257"),
        ("Mayın olasılığı", "cp1254"),
        ("扫雷概率", "gbk"),
        ("지뢰 확률", "euc-kr"),
        ("地雷の確率", "shift-jis"),
        ("What’s the chance", "mac-roman"),
    ],
)
def test_text_in_another_code_page_is_told_how_to_be_saved(read, text, encoding):
    with pytest.raises(InputError) as caught:
        read(f"A page that is mostly English.\n{text}\n".encode(encoding))
    assert caught.value.place.line == 2
    assert "save it as UTF-8" in caught.value.remedy


def zipped(size):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as file:
        file.writestr("sheet.xml", "x" * size)
    return archive.getvalue()


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("t.xlsx", zipped(10)),
        ("t.ods", zipped(2_000_000)),
        ("t.csv", zipped(10)),
        ("t.xls", bytes.fromhex("d0cf11e0a1b11ae1") + bytes(500)),
    ],
    ids=["xlsx", "over the limit", "renamed", "xls"],
)
def test_a_workbook_is_told_to_come_as_csv(read, name, data):
    with pytest.raises(InputError, match=r"workbook.*Save the sheet as CSV"):
        read(data, name)


CONFLICT = "<<<<<<< HEAD\nours\n=======\ntheirs\n>>>>>>> topic\n"


@pytest.mark.parametrize(
    "name",
    ["site.yaml", "pages/a.md", "operators/t.csv", "ledger.json", "../templates/layouts/page.html"],
)
def test_a_conflict_is_named_in_any_file(project, name):
    project.operator("acme", "99%", "table: t.csv")
    project.write("operators/t.csv", "mines,picks,multiplier\n3,5,1.90")
    project.write(name, f"one\n{CONFLICT}".replace("\n", "\r\n"))
    said = project.refused()
    assert f"{name.removeprefix('../')}:2: error: this line is a git conflict marker" in said


@pytest.mark.parametrize(
    "text",
    [
        "Chances\n=======\n",
        f"```diff\n{CONFLICT}```\n",
        f"~~~~\n~~~\n{CONFLICT}~~~~\n",
        f"<pre>\n{CONFLICT}</pre>\n",
        "    <<<<<<< HEAD\n\nWrite `>>>>>>> topic`.\n",
    ],
)
def test_a_heading_or_an_example_is_no_conflict(read, text):
    assert read(text) == text


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (f"```\ncode\n```\n{CONFLICT}", 4),
        (f"- ```\n  code\n  ```\n{CONFLICT}", 4),
        (f"```\n{CONFLICT}", 2),
        ("half mended\n>>>>>>> topic\n", 2),
    ],
)
def test_a_marker_outside_an_example_is_found(read, text, line):
    with pytest.raises(InputError, match="conflict marker") as caught:
        read(text)
    assert caught.value.place.line == line
