from supperclub.workshop.report.page import write_page
from tests.browser.checks import PHONE, assert_accessible
from tests.workshop.report.experiments import FRENZY, boosted, frenzy_pack, plan, play, twins

SPILLS = """() => [...document.querySelectorAll("article, article *:is(text, td, th)")]
    .filter((each) => {
        const {left, right} = each.getBoundingClientRect()
        const frame = (each.closest("svg") ?? document.body).getBoundingClientRect()
        return left < frame.left - 1 || right > frame.right + 1
    })
    .map((each) => each.textContent)"""


def test_a_report_of_two_packs_fits_a_phone_and_is_accessible(device, tmp_path):
    first, *others = twins("A character whose name is far too long for a chart", "Bo", "Cy", "Di")
    dishes = frenzy_pack().dishes[:12]
    packs = [
        frenzy_pack(characters=(one, *others), dishes=dishes) for one in (boosted(first), first)
    ]
    report = tmp_path / "report.html"
    variants = play(*(plan(FRENZY, 60, bot="random", pack=pack) for pack in packs))
    report.write_text(write_page(variants), encoding="utf-8")

    page = device(report.as_uri(), PHONE)
    page.get_by_text("As a table").first.click()
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE[0]
    assert page.evaluate(SPILLS) == []
    assert_accessible(page)
