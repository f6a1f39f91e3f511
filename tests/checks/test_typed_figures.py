import re
import tomllib
from pathlib import Path

import pytest

from generator import content
from generator.checks.typed import check_typed_figures
from generator.odds.rules import Rules
from generator.prose.passages import passages
from tests.project import ROOT, text

SENTENCES = Path(__file__).parent / "typed_sentences"


@pytest.mark.parametrize(
    ("prose", "remedy"),
    [
        ("With 3 mines, 6 picks pay 2.35×.", "Write {{ odds(3, 6).multiplier }}."),
        ("It is **49.57%**.", "Write {{ odds(3, 5).chance }} or {{ odds(5, 3).chance }}."),
        (
            "Other pays 2.77x with 10 mines.",
            'Write {{ odds(10, 2, operators["other"]).multiplier }}.',
        ),
        ("It returns 99%.", "Write {{ operator.rtp }}."),
        ("An edge of 3 %.", 'Write {{ operators["other"].edge }}.'),
        ("With 3 mines, 1 in 2,300.", "Write 1 in {{ odds(3, 22).one_in }}."),
        # Four picks pay that.
        ("With 3 mines, 5 picks pay 1.71×.", "For today's, write {{ odds(3, 5).multiplier }}"),
        ("A stale 2.99×.", "For today's, write an expression such as"),
    ],
)
def test_a_typed_figure_is_a_warning_with_its_expression(project, prose, remedy):
    project.operator("other", "97%")
    project.page("a.md", f"`2.35×` is code.\n\n{prose}")
    result = project.run("check")
    assert result.exit_code == 0
    assert "a.md:8: warning" in result.stderr
    assert remedy in result.stderr
    assert project.run("check", "--strict").exit_code == 1


@pytest.mark.parametrize(
    "prose",
    [
        '{{ as_typed("2.35×") }}',
        "It said <q>2.35×</q>.",
        "> It pays 2.35×.\n{.as-typed}",
        "A 5 × 5 board, a 2× target, 3.5% of adults, 100% safe, [a link](https://a.example/2.35x).",
    ],
)
def test_a_quotation_or_another_number_is_not_flagged(project, prose):
    project.page("a.md", prose)
    assert "warning" not in project.build().stderr


def warned(project):
    """The remedies of the typed figures, by file and line."""
    said = project.run("check").stderr
    assert ": error" not in said
    remedy = r"(?:Write|For today's, write) (.*?)\.(?: If it|$)"
    return dict(re.findall(rf"(?m)([\w.-]+:\d+): warning: .* is a typed figure.*?{remedy}", said))


def flagged(project, sentences):
    project.operator("other", "97%")
    for number, sentence in enumerate(sentences):
        project.page(f"{number}.md", sentence)
    files = {place.partition(":")[0] for place in warned(project)}
    return [each for number, each in enumerate(sentences) if f"{number}.md" in files]


def labelled(name):
    return tomllib.loads((SENTENCES / f"{name}.toml").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", ["tuning", "held-out"])
def test_the_docs_give_the_measured_rates(project, name):
    typed, innocent = (labelled(name)[sort] for sort in ("typed", "innocent"))
    found = flagged(project, typed + innocent)
    missed = [each for each in typed if each not in found]
    wrong = [each for each in innocent if each in found]
    rates = (
        f"{len(part)} of {len(whole)} ({len(part) / len(whole):.0%})"
        for part, whole in ((missed, typed), (wrong, innocent))
    )
    docs = (ROOT / "docs/reference/typed-figures.md").read_text(encoding="utf-8")
    assert f"| {name} | {' | '.join(rates)} |" in docs, (missed, wrong)


@pytest.mark.parametrize(
    ("prose", "expression"),
    [
        ("With 3 mines, 5 picks pay 2.99×.", "{{ odds(3, 5).multiplier }}"),
        ("Three mines and five picks are safe 49.6% of the time.", "{{ odds(3, 5).chance }}"),
        ("With 3 mines, a 10 bet pays 19.97.", "{{ odds(3, 5).payout(10) }}"),
        ("With 3 mines the fair multiplier is 2.37×.", "{{ odds(3, 6).fair }}"),
        ("With 3 mines the odds are 2,299 to 1.", "{{ odds(3, 22).against }}"),
        ("With 3 mines and 5 picks, a $10 bet pays $20.", "{{ odds(3, 5).payout(10) }}"),
        ("Other has an RTP of 94%.", '{{ operators["other"].rtp }}'),
        ("With 12 mines, 5,044,291x.", '{{ odds(12, 13, operators["other"]).multiplier }}'),
        ("Mines|Picks|Paid\n-|-|-\n10|7|70.00", "{{ odds(10, 7).multiplier }}"),
    ],
)
def test_the_remedy_is_worked_out_from_the_words_and_the_value(project, prose, expression):
    project.operator("other", "97%")
    project.page("a.md", prose)
    assert list(warned(project).values()) == [expression]


@pytest.mark.parametrize(
    ("prose", "figure"),
    [
        ("With 3 mines and 5 picks you lose {} of the time.", "50.43%"),
        ("With 3 mines, after 5 picks, the next tile is safe {} of the time.", "85.00%"),
        ("With 3 mines, 5 picks on a bet of 10 pay {}.", "19.97"),
    ],
)
def test_taking_the_remedy_prints_the_same_figure(project, prose, figure):
    project.page("index.md", prose.format(figure))
    (expression,) = warned(project).values()
    assert text(project.body(prose.format(expression))) == prose.format(figure)


def test_each_figure_is_reported_where_it_was_typed(project):
    notes = "notes:\n- Its edge is {{ as_typed('2%') }}.\n- At {{ operator }} the RTP is 97%."
    project.operator("other", "97%", notes)
    project.write("snippets/s.md", "Words.\n\nIt pays 2.35&times;.\n")
    body = (
        "<q>99%</q> [a link](https://a.example/99%25)\n\n"
        "```\n99%\n```\n\n"
        "1. The RTP is\n   99&nbsp;%.\n\n"
        '{% include "s.md" %}'
    )
    project.page("a.md", body, "description: The house edge is 1%.", title="It pays 2.35×")
    project.page("b.md", '{% include "s.md" %}')
    found = warned(project)
    assert set(found) == {"a.md:2", "a.md:4", "a.md:13", "s.md:3", "other.yaml:5"}
    assert found["other.yaml:5"] == "{{ operator.rtp }}"


CHANCE, PAID = "{{ odds(3, 5).chance }}", "{{ odds(3, 22).multiplier }}"
PAYOUT, ONE_IN = "{{ odds(3, 5).payout(10) }}", "{{ odds(3, 22).one_in }}"
IN_EACH_LANGUAGE = {
    "en": {"With 3 mines it pays 1.125×.": "{{ odds(3, 1).unrounded }}"},
    "pt-BR": {
        "Com 3 minas, paga 2.277×.": PAID,
        "Com 3 minas, a chance é de 49,6%.": CHANCE,
        "Com 3 minas, 1 em 2.300.": f"1 em {ONE_IN}",
        "Com 3 minas, uma aposta de R$ 10 paga R$ 19,97.": PAYOUT,
        "A vantagem da casa é de 2 por cento.": "{{ operator.edge }}",
        "85% dos jogadores retornam em uma semana.": None,
        "Veja o vídeo em 1,25x.": None,
    },
    "es": {
        "Con 3 minas, la probabilidad es del 49,57 %.": CHANCE,
        "Con tres minas paga 2.277 veces la apuesta.": PAID,
        "El juego devuelve el 96,5 %.": "{{ operator.rtp }}",
        "Le pasa a 1 de cada 100 adultos.": None,
    },
    "es-MX": {"Con 3 minas paga 2,277×.": PAID},
    "ru": {
        "При 3 минах шанс — 1 из 2\xa0300.": f"1 из {ONE_IN}",
        "При 3 минах множитель 2 277,00х.": PAID,
        "При 3 минах ставка 10 приносит 19,97.": PAYOUT,
        "Преимущество казино — 2 %.": "{{ operator.edge }}",
        "85 % игроков возвращаются через неделю.": None,
    },
    "hi": {
        "12 माइन पर अधिकतम 51,48,297.00× है।": "{{ odds(12, 13).multiplier }}",
        "3 माइन पर संभावना ४९.६ प्रतिशत है।": CHANCE,
        "3 माइन पर 2,300 में से 1।": f"{ONE_IN} में से 1",
        "85% खिलाड़ी वापसी करते हैं।": None,
    },
    "de": {
        "Es sind 49,57 %.": f"{CHANCE} or {{{{ odds(5, 3).chance }}}}",
        "Höchstens 5.148.297×.": "{{ odds(12, 13).multiplier }} or {{ odds(13, 12).multiplier }}",
        "Die Quote liegt bei 99 %.": "{{ operator.rtp }}",
        "Der RTP beträgt 96 %.": "{{ operator.rtp }}",
        "85 % der Spieler kommen wieder.": None,
    },
}


@pytest.mark.parametrize("language", IN_EACH_LANGUAGE)
def test_a_figure_is_read_as_its_language_writes_it(project, language):
    project.settings(f"language: {language}")
    cases = IN_EACH_LANGUAGE[language]
    project.page("a.md", "\n\n".join(cases))
    found = warned(project)
    assert {each: found.get(f"a.md:{6 + 2 * n}") for n, each in enumerate(cases)} == cases


def test_thousands_of_figures_written_as_entities_each_find_their_line():
    lines = ["An edge of 1&#37;."] * 3000
    found = passages("<p>{}</p>".format("\n".join(lines)), lines)
    assert [each.line for each in found] == list(range(3000))


def test_judging_a_figure_prices_only_the_cells_near_it(project, monkeypatch):
    for number in range(20):
        project.operator(f"big{number}", f"{70 + number}%", "tiles: 100")
    project.operator("acme", "99%", "notes: ['It pays 5,148,297×, or a stale 7,777.77×.']")
    site = content.load(project.content, [], None)
    priced, cell = [], Rules.cell
    monkeypatch.setattr(Rules, "cell", lambda *given: priced.append(given) or cell(*given))
    assert len(check_typed_figures(site, [])) == 2
    assert 0 < len(priced) < 20


@pytest.mark.parametrize(
    ("name", "title", "prose", "is_flagged"),
    [
        ("a.md", "A review", "This bingo game has an RTP of 95.2%.", False),
        ("a.md", "A review", "The slots at Acme have an RTP of 96.1%.", False),
        ("a.md", "Star Bingo", "Its RTP is 95.2%.", False),
        ("slots/a.md", "Starfall", "| RTP |\n|-|\n| 96.1% |", False),
        ("a.md", "Star Bingo", "Mines has an RTP of 99%.", True),
        ("a.md", "Mines against slots", "Its RTP is 99%.", True),
    ],
)
def test_the_rtp_of_another_game_is_not_taken_for_an_operators(
    project, name, title, prose, is_flagged
):
    project.page(name, prose, title=title)
    assert ("typed figure" in project.run("check").stderr) == is_flagged
