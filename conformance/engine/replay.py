"""A session that plays a folder of cassettes."""

from collections.abc import Iterable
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


def _each(names: Iterable[str]) -> str:
    return " and ".join(dict.fromkeys(names))


class ReplaySession(Session):
    def __init__(self, folder: Path, options: Options) -> None:
        super().__init__(options)
        self.folder = folder
        self._names = {path.stem for path in folder.glob(f"*{cassette.SUFFIX}")}
        self._loaded: dict[str, tuple[cassette.Cassette, Terms, Object]] = {}
        self._target: Target = {"name": self.label or legible(folder)}
        self._origins: list[Object] = []  # where the cassettes that were played came from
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
        for case in self.cases():
            with suppress(NoVerdict):
                recording, self.terms, _ = self._load(case.id)
                self._name_target(self._origins or [recording.about])
                break
        return Run("replay", self._target, profile_sizes=self.profile_sizes())

    def _name_target(self, origins: list[Object]) -> None:
        """A folder may have been recorded on several servers, and none may be blamed for another."""
        self._target["name"] = self.label or _each(about["target"] for about in origins)
        self._target["url"] = _each(about["url"] for about in origins)
        self._target["model"] = _each(about["terms"]["model"] for about in origins)
        self._target["recorded"] = min(about["recorded"] for about in origins)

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
        if loaded := self._loaded.pop(trial.case.id, None):
            self._origins.append(loaded[0].about)
            self._name_target(self._origins)
        return trial.result(command("replay", as_argument(self.folder), "-k", trial.case.id))
