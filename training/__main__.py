"""Train the bots' network, or try to beat it. Stop either at any time: the next run resumes."""

from collections.abc import Callable
from copy import deepcopy
from pathlib import Path
from typing import Annotated

import torch
import typer
from rich.progress import MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

from durak.engine import Rules
from durak.engine.rules import CHOICES

from .challenger import WEIGHTS
from .learner import Learner
from .model import Model
from .playing import match
from .weights import export, load

_ROUNDS_A_CHECKPOINT = 10
_ROOT = Path(__file__).parent.parent
_RUNS = _ROOT / "training/runs"
_SHIPPED = _ROOT / "src/durak/bots/network.bin"
_DUELS = [Rules.from_dict({"variant": variant}) for variant in CHOICES["variant"]]

app = typer.Typer(help=__doc__, add_completion=False)
Checkpoint = Annotated[Path, typer.Option(dir_okay=False, help="Resumed from, if it exists.")]


@app.callback(invoke_without_command=True)
def train(
    context: typer.Context,
    rounds: Annotated[int, typer.Option(min=1, help="Of about 100,000 decisions each.")] = 2000,
    seed: int = 0,
    start: Annotated[
        Path | None, typer.Option(exists=True, dir_okay=False, help="Weights to go on from.")
    ] = None,
    checkpoint: Checkpoint = _RUNS / "self-play.pt",
    weights: Annotated[Path, typer.Option(dir_okay=False, help="Where to write.")] = _SHIPPED,
) -> None:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    # Multiplies in 16 bits on processors that can, which saves a quarter of the time.
    torch.set_float32_matmul_precision("medium")
    torch.manual_seed(seed)
    if context.invoked_subcommand:
        return
    learner = Learner(load(start.read_bytes()) if start else Model(), seed)
    _train(learner, checkpoint, weights, lambda: learner.rounds, rounds)


@app.command()
def exploit(
    minutes: Annotated[float, typer.Option(min=0, help="Of processor time.")] = 60,
    games: Annotated[int, typer.Option(min=1, help="Of the final match, a variant.")] = 20_000,
    checkpoint: Checkpoint = _RUNS / "exploit.pt",
    weights: Annotated[Path, typer.Option(dir_okay=False, help="Where to write.")] = WEIGHTS,
) -> None:
    """Train a copy of the shipped network only to beat it in duels, and see how far it gets."""
    frozen = load(_SHIPPED.read_bytes())
    learner = Learner(deepcopy(frozen), 0, lambda rng: rng.choice(_DUELS), frozen)
    _train(learner, checkpoint, weights, lambda: learner.seconds / 60, minutes)
    for rules in _DUELS:
        print(f"{rules.variant}: the copy scores {match(learner.model, frozen, rules, games):.1%}")


def _train(
    learner: Learner, checkpoint: Path, weights: Path, done: Callable[[], float], total: float
) -> None:
    _resume(learner, checkpoint)
    with _progress() as progress:
        task = progress.add_task("Training", total=total, games=learner.games)
        while done() < total:
            learner.learn(done() / total)
            progress.update(task, completed=done(), games=learner.games)
            if learner.rounds % _ROUNDS_A_CHECKPOINT == 0:
                _save(learner, checkpoint)
    _save(learner, checkpoint)
    weights.write_bytes(export(learner.model))
    print(f"Wrote {weights}")


def _progress() -> Progress:
    extras = MofNCompleteColumn(), TimeElapsedColumn(), TextColumn("{task.fields[games]:,} games")
    return Progress(*Progress.get_default_columns(), *extras, refresh_per_second=1)


def _resume(learner: Learner, checkpoint: Path) -> None:
    if checkpoint.exists():
        learner.restore(torch.load(checkpoint))


def _save(learner: Learner, checkpoint: Path) -> None:
    # A run stopped in mid-write must not lose the checkpoint before.
    checkpoint.parent.mkdir(parents=True, exist_ok=True)
    partial = checkpoint.with_suffix(".partial")
    torch.save(learner.state(), partial)
    partial.replace(checkpoint)


if __name__ == "__main__":
    app()
