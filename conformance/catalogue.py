"""The cases, the rules and the faults as tables and explanations, for `list`, `explain` and the manual."""

from conformance.cases.case import CASES, Case
from conformance.cases.probe import Terms
from conformance.engine.rehearsal import rehearse
from conformance.protocol.documents import shorten
from conformance.reference.faults import FAULTS
from conformance.rules.clients import effects_of
from conformance.rules.rule import RULES

Table = list[list[str]]


def _need(case: Case) -> str:
    notes = ["optional" if case.optional else "required", *["gateway"] * bool(case.backend), *["opt-in"] * case.costly]
    return ", ".join(notes)


def cases_table() -> Table:
    rows = [[case.id, _need(case), ", ".join(case.profiles), case.title] for case in CASES.values()]
    return [["Case", "Need", "Profiles", "What it shows"], *rows]


def rules_table() -> Table:
    rows = [
        [id, rule.level, "exchange" if rule.check else "case", rule.requirement] for id, rule in sorted(RULES.items())
    ]
    return [["Rule", "Level", "Needs", "Requirement"], *rows]


def faults_table() -> Table:
    return [["Fault", "What the server does"], *([name, fault.description] for name, fault in sorted(FAULTS.items()))]


TABLES = {"cases": cases_table, "rules": rules_table, "faults": faults_table}


def all_ids() -> list[str]:
    return [*CASES, *RULES, *FAULTS]


def explanation(id: str) -> list[tuple[str, str]]:
    """Labelled facts about whatever has this id."""
    facts = []
    if case := CASES.get(id):
        facts += [
            ("case", case.title),
            ("need", _need(case)),
            ("profiles", ", ".join(case.profiles)),
            ("modes", ", ".join(case.modes)),
        ]
        for _, requests in rehearse([] if case.backend else [case], Terms("MODEL")):
            once = requests[: len(requests) // len(case.modes)]
            facts += [("sends", f"{each.method} {each.url} {shorten(each.body.decode(), 1500)}") for each in once]
    if rule := RULES.get(id):
        needs = ", ".join(sorted(rule.needs)) or "any reply" if rule.check else "a case that provokes it"
        facts += [("rule", rule.requirement), ("level", rule.level), ("evidence", needs)]
        facts += [("source", f"{rule.source.url} ({rule.source.basis})")]
        facts += [("client", f"{client}: {effect}") for client, effect in effects_of(id).items()]
        facts += [("see it", f"wirecheck serve --fault {name}") for name, fault in FAULTS.items() if id in fault.trips][
            :3
        ]
    if fault := FAULTS.get(id):
        facts += [("fault", fault.description), ("trips", ", ".join(sorted(fault.trips)))]
    return facts
