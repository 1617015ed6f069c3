import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from conformance.reports.compare import compare
from conformance.reports.views import html
from conformance.reports.views.curl import curl_command
from conformance.reports.views.wire import exchange_data
from tests import sample_report as sample
from tests.conftest import lacking

FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
OPEN_EVERYTHING = """async () => {
    for (let closed; (closed = document.querySelectorAll("details:not([open])")).length; ) {
        const opened = [...closed].map((node) => new Promise((done) => (node.ontoggle = done)));
        for (const node of closed) node.open = true;
        await Promise.all(opened);
    }
}"""


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium")
    if not chromium:
        lacking("there is no chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=FLAGS)


@pytest.fixture
def visit(browser, tmp_path):
    """Opens a document. The test fails if the page logs an error or asks for anything but itself."""
    path, complaints, requested = tmp_path / "report.html", [], set()

    def visit(document, **options):
        path.write_text(document, encoding="utf-8")
        page = browser.new_page(offline=True, **options)
        page.on("console", lambda message: complaints.append(message.text))
        page.on("pageerror", lambda error: complaints.append(error))
        page.on("request", lambda request: requested.add(request.url))
        page.goto(path.as_uri())
        return page

    yield visit
    for context in browser.contexts:
        context.close()
    assert complaints == []
    assert requested == {path.as_uri()}


def opened(page, fold):
    page.locator(f'[id="{fold}"] > summary').click()
    return page.locator(f'[id="{fold}"] .finding').first


def test_the_verdict_and_the_grid_need_no_script(visit):
    page = visit(html.render(sample.typical()), java_script_enabled=False)
    expect(page.locator(".gate")).to_have_text("Gate failed")
    expect(page.locator(".profile h3")).to_have_text(["core broken", "sdk degraded"])
    expect(page.locator(".feature").first.locator(".marks")).to_have_text(["✓ ✓ ✓", "✕ ✕ ✓"])


def test_a_stream_is_a_timeline_with_the_offending_event_marked(visit):
    finding = opened(visit(html.render(sample.typical())), "stream.block-closed-error")
    expect(finding.locator(".timeline > span")).to_have_text(["message", "0 text"])
    expect(finding.locator(".event")).to_have_count(6)
    expect(finding.locator(".event.offending summary span")).to_have_text(["5", "message_delta", "end_turn", "240 ms"])
    expect(finding.locator(".event.offending pre")).to_contain_text('data: {"type": "message_delta"')


def test_a_long_stream_opens_at_the_offending_event(visit):
    stream = sample.exchange(sample.EVENTS[:2] + sample.EVENTS[2:3] * 998)
    report = sample.report(findings=[sample.finding(event=700)], exchanges={"1": stream})
    finding = opened(visit(html.render(report)), "stream.block-closed-error")
    expect(finding.locator(".event")).to_have_count(80)
    finding.locator(".events").scroll_into_view_if_needed()
    expect(finding.locator(".event.offending")).to_be_in_viewport()
    finding.get_by_text("Show all 1000 events").first.click()
    expect(finding.locator(".event")).to_have_count(1000)


def test_a_parity_finding_shows_its_diff(visit):
    finding = opened(visit(html.render(sample.typical())), "parity.content-error")
    expect(finding.locator(".diff td")).to_have_text(["/content/0/input/city", '"Oslo"', "absent"])


def test_a_gateway_finding_shows_both_sides_side_by_side(visit):
    finding = opened(visit(html.render(sample.through_gateway())), "stream.block-closed-error")
    sent, got = (finding.locator(".panel", has_text=title) for title in ("client sent", "backend got"))
    expect(sent).to_contain_text("Be brief.")
    expect(got).not_to_contain_text("Be brief.")
    assert sent.bounding_box()["y"] == got.bounding_box()["y"]


def test_the_curl_command_can_be_copied(visit):
    page = visit(html.render(sample.typical()), permissions=["clipboard-read", "clipboard-write"])
    copy = opened(page, "parity.content-error").locator(".command button").last
    copy.click()
    expect(copy).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == curl_command(sample.exchange()["request"])


def test_search_and_filters(visit):
    page = visit(html.render(sample.typical()))
    rules = page.locator(".fold:visible > summary > code")
    page.get_by_role("searchbox").fill("OSLO city")
    expect(rules).to_have_text(["parity.content"])
    page.get_by_role("searchbox").fill("")
    page.get_by_label("known").uncheck()
    expect(page.locator("output")).to_have_text("5 of 6")
    page.get_by_label("errors").uncheck()
    expect(rules).to_have_text(["headers.request-id", "drift.unknown-field"])


def test_a_case_in_the_grid_leads_to_its_findings(visit):
    page = visit(html.render(sample.typical()))
    page.locator(".feature > summary").first.click()
    page.get_by_role("button", name="text.emoji").click()
    expect(page.locator("output")).to_have_text("1 of 6")
    expect(opened(page, "stream.block-closed-error")).to_contain_text("text.emoji")
    page.locator("#subject").click()
    expect(page.locator("output")).to_have_text("6 of 6")


def test_thousands_of_findings_are_built_a_page_at_a_time(visit):
    page = visit(html.render(sample.large(3000) | {"command": "audit"}))
    expect(page.locator("output")).to_have_text("3000 of 3000")
    assert page.locator("*").count() < 100
    opened(page, "stream.block-closed-error")
    page.get_by_text("Show more (2980 left)").click()
    expect(page.locator(".finding")).to_have_count(40)
    page.get_by_role("searchbox").fill("case-2999")
    expect(page.locator(".finding")).to_have_count(1)


def test_a_report_without_findings(visit):
    page = visit(html.render(sample.report([sample.case("text.short")])))
    expect(page.locator(".gate")).to_have_text("Gate passed")
    expect(page.get_by_text("No findings.")).to_be_visible()


def test_the_page_follows_the_colour_scheme(visit):
    for scheme, colour in ("light", "rgb(246, 247, 249)"), ("dark", "rgb(15, 18, 23)"):
        page = visit(html.render(sample.typical()), color_scheme=scheme)
        expect(page.locator("body")).to_have_css("background-color", colour)


def test_nothing_overflows_a_phone(visit):
    page = visit(html.render(sample.saying("long" * 60)), viewport={"width": 360, "height": 700})
    page.evaluate(OPEN_EVERYTHING)
    overflowing = """[...document.querySelectorAll("html, .card, .panel")]
        .filter((node) => node.scrollWidth > node.clientWidth).map((node) => node.className)"""
    assert page.evaluate(overflowing) == []


def test_a_comparison(visit):
    page = visit(html.render_comparison(compare([sample.typical(), sample.next_day()])))
    expect(page.locator("tr", has_text="image").locator("td")).to_have_text(["unsupported", "-"])
    expect(page.locator("section", has_text="New findings").locator("dd")).to_have_text("error in text.short")


@pytest.mark.parametrize(
    "render",
    [html.render, lambda report: html.render_comparison(compare([sample.typical(), report]))],
    ids=["report", "comparison"],
)
def test_a_servers_text_changes_only_the_text(visit, render):
    def seen(text):
        document = render(sample.saying(text))
        assert not re.search(r"^\s*::|##\w*\[", document, re.MULTILINE)
        page = visit(document, bypass_csp=True)  # the escaping must hold without the policy's help
        page.evaluate(OPEN_EVERYTHING)
        elements = page.evaluate(
            "[...document.querySelectorAll('*')].map((node) => [node.tagName, node.getAttributeNames()])"
        )
        return elements, page.locator("main").text_content()

    elements, text = seen(" ".join(sample.HOSTILE))
    assert elements == seen("harmless")[0]
    assert sample.HOSTILE[0] in text
    assert text.replace("\n", "").isprintable()


def test_the_policy_stops_a_script_that_is_not_ours(browser):
    page = browser.new_page(offline=True)
    page.set_content(html.render(sample.typical()).replace("<main>", "<main><script>window.ran = 1</script>"))
    expect(page.locator("output")).to_have_text("6 of 6")
    assert page.evaluate("window.ran") is None


def test_the_events_add_up_to_the_body():
    exchange = sample.exchange()
    body = exchange["response"]["body"] = f': hello\n\n{exchange["response"]["body"]}data: {{"cut'
    events = exchange_data(exchange)["response"]["events"]
    assert "".join(event["bytes"] for event in events) == body
    assert [event["block"] for event in events] == [None, 0, 0, 0, None, None, None]
