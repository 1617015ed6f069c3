"""A session that plays a folder of cassettes."""

from contextlib import suppress
from pathlib import Path

from conformance.cases.case import CASES, Case
from conformance.cases.probe import AUTH_FORMS, Probe, Terms
from conformance.engine.lines import STALE, Playback
from conformance.engine.session import Session, as_argument, command
from conformance.engine.trial import Trial
from conformance.errors import NotRun, NoVerdict
from conformance.files import legible
from conformance.options import Options
from conformance.protocol import documents
from conformance.protocol.documents import Object
from conformance.protocol.reply import Reply
from conformance.reports.model import Target
from conformance.reports.records import Result
from conformance.reports.report import Run
from conformance.traffic import cassette


def _is_stale(_: Probe) -> None:
    raise NotRun(STALE)


class ReplaySession(Session):
    def __init__(self, folder: Path, options: Options) -> None:
        super().__init__(options)
        self.folder = folder
        self._names = {path.stem for path in folder.glob(f"*{cassette.SUFFIX}")}
        self._loaded: dict[str, tuple[cassette.Cassette, Terms, Object]] = {}
        if not self._names & CASES.keys():
            raise NoVerdict(
                f"{folder} is not a folder of wirecheck cassettes; "
                "`wirecheck run --record` makes one, and `wirecheck audit` reads other recordings."
            )

    def _load(self, id: str) -> tuple[cassette.Cassette, Terms, Object]:
        if id not in self._loaded:
            path = self.folder / f"{id}{cassette.SUFFIX}"
            recording = cassette.load(path)
            try:
                terms, extra_body = (Terms(**recording.about["terms"]), documents.load(recording.about["extra_body"]))
                texts = [
                    terms.model,
                    terms.version,
                    terms.backend or "",
                    *map(recording.about.__getitem__, ("recorded", "target", "url")),
                ]
                if terms.auth not in AUTH_FORMS or not all(type(text) is str for text in texts):
                    raise ValueError
            except (LookupError, TypeError, ValueError):
                raise NoVerdict(f"Cannot read {path}: its metadata is damaged.") from None
            self._loaded[id] = recording, terms, extra_body
        return self._loaded[id]

    def cases(self) -> list[Case]:
        cases = [case for case in CASES.values() if case.id in self._names]
        for name in sorted(self._names - CASES.keys()):
            with suppress(NoVerdict):  # somebody else's YAML
                self._load(name)
                cases.append(Case(name, "A case that this version does not have", (), _is_stale))
        return cases

    def new_run(self) -> Run:
        target: Target = {"name": self.label or legible(self.folder)}
        for case in self.cases():
            with suppress(NoVerdict):
                recording, self.terms, _ = self._load(case.id)
                about = recording.about
                name = self.label or about["target"]
                target = {"name": name, "url": about["url"], "model": self.terms.model, "recorded": about["recorded"]}
                break
        return Run("replay", target, profile_sizes=self.profile_sizes())

    def attempt(self, case: Case) -> Trial:
        try:
            recording, terms, extra_body = self._load(case.id)
        except NoVerdict as damage:
            return Trial(case, self.terms).skip(str(damage).removesuffix("."))
        playback = Playback(recording.exchanges, extra_body)
        trial = Trial(case, terms).run(playback)
        if playback.unplayed:
            trial.skip(STALE)
        # The rules need no case, so what a stale cassette holds is judged all the same.
        for reply in map(Reply, playback.unplayed):
            trial.record.judge(reply, "streamed" if reply.stream else "plain")
        return trial

    def conclude(self, trial: Trial) -> Result:
        self._loaded.pop(trial.case.id, None)
        return trial.result(command("replay", as_argument(self.folder), "-k", trial.case.id))
