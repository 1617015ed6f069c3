"""A session against a live endpoint, which in gateway mode also runs the backend."""

import traceback
from contextlib import ExitStack, suppress
from dataclasses import asdict, replace
from pathlib import Path
from typing import Self

import orjson

from conformance import __version__
from conformance.cases.bodies import GREETING
from conformance.cases.case import CASES, PLAIN, Case
from conformance.cases.probe import Probe, Terms
from conformance.engine.network import Network
from conformance.engine.preflight import negotiate
from conformance.engine.session import INTERRUPTED, Session, command, suits
from conformance.engine.trial import Trial
from conformance.errors import NoVerdict, Unavailable
from conformance.files import legible
from conformance.options import DEFAULT_BUDGET, Options
from conformance.reports.gate import Gate
from conformance.reports.records import Result
from conformance.reports.report import Run, now, write_files
from conformance.traffic import cassette
from conformance.traffic.budget import Budget, SharedBudget
from conformance.traffic.endpoint import Endpoint
from conformance.traffic.live import Client

# After this many cases in a row without an answer, the rest would only wait out their deadlines too.
PATIENCE = 4
OVERLONG_BUDGET = 2_300_000


def _say_hello(probe: Probe) -> None:
    if not probe.once(probe.request(GREETING)).succeeded:
        raise Unavailable


CONTROL = Case("control", "Whether the endpoint still answers", (), _say_hello, modes=PLAIN)


class LiveSession(Session):
    def __init__(self, url: str, options: Options, agreed: Terms | None = None, ledger: Path | None = None) -> None:
        """`agreed` and `ledger` come from the controller of a run that is spread over processes."""
        super().__init__(options)
        if not options.model:
            raise NoVerdict("Name the model to ask for, with --model.")
        self.endpoint = Endpoint(legible(url), options.header, legible(options.extra_body or ""))
        self.label = self.label or self.endpoint.host
        self.jobs, self._is_agreed = options.jobs, agreed is not None
        self.terms = agreed or replace(self.terms, backend="unknown" if options.upstream_port else None)
        limit = options.budget or DEFAULT_BUDGET + OVERLONG_BUDGET * options.overlong
        self.budget = SharedBudget(limit, ledger) if ledger else Budget(limit)
        client = Client(self.endpoint, options.timeout, options.jobs, options.ca_bundle)
        self._network = Network(client, self.budget)
        self._unanswered = 0
        self._resources = ExitStack()

    def __enter__(self) -> Self:
        with ExitStack() as resources:
            try:
                backend_url = self._start_backend(resources)
                if not self._is_agreed:
                    self.terms = negotiate(self._network, self.endpoint, self.terms, backend_url)
                    self._is_agreed = True
            except (NoVerdict, KeyboardInterrupt) as problem:
                self._report_no_start(str(problem) or INTERRUPTED)
                raise
            self._resources = resources.pop_all()
        return self

    def _report_no_start(self, problem: str) -> None:
        """Or a script would find no report, or take an earlier run's for this one's."""
        if not self._is_agreed:
            with suppress(NoVerdict):  # the first problem says more
                write_files(replace(self.new_run(), problems=[problem]).report(Gate()), self.options)

    def __exit__(self, *_: object) -> None:
        self._network.closed = True
        self._resources.close()

    def _start_backend(self, resources: ExitStack) -> str | None:
        if not self.options.upstream_port:
            return None
        from conformance.reference.backend.backend import Backend
        from conformance.reference.server import serving

        self._network.backend = Backend()
        return resources.enter_context(
            serving(self._network.backend, self.options.upstream_host, self.options.upstream_port)
        )

    def cases(self) -> list[Case]:
        return [
            case for case in CASES.values() if suits(case, self.terms) and (self.options.overlong or not case.costly)
        ]

    @property
    def _public_model(self) -> str:
        return self.endpoint.redactor.label(self.terms.model)

    def new_run(self) -> Run:
        return Run(
            "gateway" if self.terms.backend else "run",
            {"name": self.label, "url": self.endpoint.url, "model": self._public_model},
            profile_sizes=self.profile_sizes(),
        )

    def attempt(self, case: Case) -> Trial:
        trial = Trial(case, self.terms)
        try:
            return trial.skip(self.gave_up) if self.gave_up else trial.run(self._network)
        except BaseException as accident:
            traceback.clear_frames(accident.__traceback__)  # pytest would show their variables, and so the key
            raise

    def conclude(self, trial: Trial) -> Result:
        self._unanswered = self._unanswered + 1 if trial.found_no_one else 0
        if self._unanswered == PATIENCE:
            self._unanswered = 0
            # Cases that fail at once cost no time, and may only share a feature that the server chokes on.
            if trial.seconds >= self.options.timeout or self.attempt(CONTROL).interruption:
                self.gave_up = f"the run gave up after {PATIENCE} cases in a row like this: {trial.interruption}"
        # An unfinished case leaves its earlier cassette as it is.
        if self.options.record and not trial.interruption:
            self._save(self.options.record, trial)
        return trial.result(self._repeat(trial.case))

    def _save(self, folder: Path, trial: Trial) -> None:
        about = {
            "case": trial.case.id,
            "recorded": now(),
            "by": f"wirecheck {__version__}",
            "target": self.label,
            "url": self.endpoint.url,
            "terms": asdict(self.terms) | {"model": self._public_model},
            "extra_body": orjson.dumps(self.endpoint.public_extra_body).decode(),
        }
        exchanges = [reply.exchange for reply in trial.record.replies]
        cassette.save(folder / f"{trial.case.id}{cassette.SUFFIX}", cassette.Cassette(about, exchanges))

    def _repeat(self, case: Case) -> str:
        options, endpoint = self.options, self.endpoint
        words = ["gateway" if self.terms.backend else "run", endpoint.url, "--model", self._public_model, "-k", case.id]
        for name in ("upstream_port", "upstream_host", "seed", "ca_bundle"):
            if (value := getattr(options, name)) != getattr(Options, name):
                words += ["--" + name.replace("_", "-"), str(value)]
        words += [word for name in endpoint.header_names for word in ("--header", f"{name}: REDACTED")]
        words += ["--extra-body", orjson.dumps(endpoint.public_extra_body).decode()] * bool(options.extra_body)
        return command(*words, *["--overlong"] * case.costly)
