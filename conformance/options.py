"""The options, declared once for the command line, for pytest and for `[tool.wirecheck]`."""

from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from conformance.errors import NoVerdict

PROFILES = ("core", "sdk", "claude-code")
DEFAULT_BUDGET = 500_000
NO_ENDPOINT = (
    "wirecheck has nothing to judge: give --wirecheck-url URL and --wirecheck-model NAME, or --wirecheck-replay DIR."
)

# Which commands take an option.
JUDGING, CASES, LIVE, GATEWAY = "judging", "cases", "live", "gateway"


@dataclass(frozen=True)
class Spec:
    group: str
    kind: type
    metavar: str
    help: str
    many: bool = False
    choices: tuple[str, ...] = ()
    settable: bool = True  # in pyproject.toml


def option(default: Any, group: str, kind: type, metavar: str, help: str, **more: Any) -> Any:
    return field(default=default, metadata={"spec": Spec(group, kind, metavar, help, default == (), **more)})


@dataclass(frozen=True)
class Options:
    model: str | None = option(None, LIVE, str, "NAME", "The model to ask for.")
    record: Path | None = option(
        None, LIVE, Path, "DIR", "Save a cassette for each case in this folder.", settable=False
    )
    jobs: int = option(8, LIVE, int, "N", "How many cases run at once.")
    timeout: float = option(120.0, LIVE, float, "SECONDS", "The deadline for one whole exchange.")
    budget: int | None = option(
        None, LIVE, int, "TOKENS", f"Send nothing that could take the run past this. [default: {DEFAULT_BUDGET}]"
    )
    header: tuple[str, ...] = option(
        (), LIVE, str, "'NAME: VALUE'", "Add a header to each request. Its value is kept secret."
    )
    extra_body: str | None = option(None, LIVE, str, "JSON", "Add these fields to each request body.")
    ca_bundle: Path | None = option(None, LIVE, Path, "FILE", "Trust these certificates.")
    seed: int = option(0, LIVE, int, "N", "Vary the facts that the cases plant.")
    overlong: bool = option(
        False, LIVE, bool, "", "Also send a prompt of over a million tokens, twice.", settable=False
    )

    upstream_port: int | None = option(
        None, GATEWAY, int, "N", "The port on which the gateway expects its backend.", settable=False
    )
    upstream_host: str = option(
        "127.0.0.1", GATEWAY, str, "HOST", "The address on which the backend listens.", settable=False
    )

    profile: tuple[str, ...] = option((), CASES, str, "NAME", "Only the cases of this profile.", choices=PROFILES)
    require: tuple[str, ...] = option(
        (), CASES, str, "FEATURE", "Fail if this feature or case is unsupported or inconclusive."
    )

    baseline: Path | None = option(None, JUDGING, Path, "FILE", "Let the findings in this file pass.")
    update_baseline: bool = option(
        False, JUDGING, bool, "", "Write this run's findings to the baseline.", settable=False
    )
    fail_on: str = option(
        "error", JUDGING, str, "LEVEL", "The lowest level that fails the gate.", choices=("error", "warning")
    )
    label: str | None = option(None, JUDGING, str, "TEXT", "The target's name in reports and cassettes.")
    json: Path | None = option(None, JUDGING, Path, "FILE", "Write the report as JSON.")
    junit: Path | None = option(None, JUDGING, Path, "FILE", "Write the report as JUnit XML.")
    html: Path | None = option(None, JUDGING, Path, "FILE", "Write the report as one HTML page.")
    markdown: Path | None = option(None, JUDGING, Path, "FILE", "Write the report as Markdown.")

    def __post_init__(self) -> None:
        for name, highest in {"jobs": 256, "timeout": 86_400, "budget": 10**12, "upstream_port": 65_535}.items():
            if (value := getattr(self, name)) is not None and not 0 < value <= highest:
                raise NoVerdict(f"--{flag(name)} must be above 0 and at most {highest}, not {value}.")
        if self.update_baseline and not self.baseline:
            raise NoVerdict("--update-baseline needs --baseline FILE.")
        if len(set(self.files)) < len(self.files):
            raise NoVerdict("The baseline and each report need a file of their own.")

    @property
    def files(self) -> list[Path]:
        """Those that a command may write."""
        return [path.resolve() for path in (self.baseline, self.json, self.junit, self.html, self.markdown) if path]

    @classmethod
    def gather(cls, given: dict[str, Any], folder: Path) -> "Options":
        """What was given, over what the nearest pyproject.toml sets, over the defaults."""
        present = {name: value for name, value in given.items() if value not in (None, (), []) and value is not False}
        frozen: dict[str, Any] = {name: tuple(v) if isinstance(v, list) else v for name, v in present.items()}
        return cls(**_settings(folder) | frozen)


SPECS: dict[str, Spec] = {each.name: each.metadata["spec"] for each in fields(Options)}


def flag(name: str) -> str:
    return name.replace("_", "-")


def help_for(name: str) -> str:
    default = getattr(Options, name)
    choices = f" One of: {', '.join(SPECS[name].choices)}." if SPECS[name].choices else ""
    return SPECS[name].help + choices + (f" [default: {default}]" if default else "")


def _settings(folder: Path) -> dict[str, Any]:
    import tomllib

    path = next((file for each in (folder, *folder.parents) if (file := each / "pyproject.toml").is_file()), None)
    try:
        text = path.read_text("utf-8-sig") if path else ""
        # Another project's file is none of our business unless it mentions us.
        tools = tomllib.loads(text).get("tool") if "wirecheck" in text else None
    except (OSError, ValueError) as error:
        raise NoVerdict(f"Cannot read {path}: {error}.") from None
    table = tools.get("wirecheck", {}) if isinstance(tools, dict) else {}
    if not isinstance(table, dict):
        raise NoVerdict(f"In {path}, tool.wirecheck must be a table.")
    return {key.replace("-", "_"): _setting(path or folder, key, value) for key, value in table.items()}


def _setting(path: Path, key: str, value: Any) -> Any:
    spec = SPECS.get(key.replace("-", "_"))
    if spec is None or not spec.settable:
        known = ", ".join(flag(name) for name, each in SPECS.items() if each.settable)
        raise NoVerdict(f"[tool.wirecheck] in {path} has {key!r}, but the settings are: {known}.")
    values = value if spec.many and isinstance(value, list) else [value]
    written_as = {Path: (str,), float: (int, float)}.get(spec.kind, (spec.kind,))
    if not all(type(each) in written_as and (not spec.choices or each in spec.choices) for each in values):
        wanted = " or ".join(spec.choices) or {int: "a whole number", float: "a number"}.get(spec.kind, "a string")
        raise NoVerdict(f"[tool.wirecheck] in {path}: {key} must be {wanted}.")
    return tuple(values) if spec.many else path.parent / value if spec.kind is Path else value
