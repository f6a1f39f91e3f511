"""`serve`."""

import gc
import os
import time
from datetime import date
from pathlib import Path

import click

from generator import pipeline
from generator.cli import options, terminal
from generator.formatting import counted
from generator.model.cache import Cache
from generator.problems import Problem


@click.command(epilog="\b\nExample:\n  mines-odds serve --port 8080")
@options.content
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@options.today
def serve(content: Path, port: int, today: date) -> None:
    """Preview the site on this computer; it reloads when you save."""
    from watchfiles import watch

    from generator.cli.preview import Preview

    if not content.is_dir():
        raise click.BadParameter(f"There is no folder {content}.", param_hint="--content")
    try:
        server = Preview(port)
    except OSError as error:
        cause = f"Port {port} cannot be used ({error.strerror}). Choose another with --port."
        raise click.ClickException(cause) from None
    cache = Cache()

    def rebuild() -> None:
        nonlocal cache
        start = time.perf_counter()
        problems: list[Problem] = []
        cache = cache.following()
        built = pipeline.build(pipeline.Inputs(content, today, "", cache), problems)
        server.update(built, [p for p in terminal.arranged(problems) if p.level == "error"])
        terminal.show(p for p in problems if p.level != "note")
        if built:
            click.echo(
                f"Built {counted(built.pages, 'page')} in {time.perf_counter() - start:.2f} s."
            )
        gc.collect()  # `main` turned the collector off

    project = Path(os.path.abspath(content)).parent
    with server.running():
        started = False
        while True:
            # Watching starts afresh when templates/ comes or goes.
            folders = _sources(content, project)
            for changes in watch(*folders, step=10, rust_timeout=200, yield_on_timeout=True):
                if changes or not started or folders != _sources(content, project):
                    rebuild()
                if not started:
                    click.echo(f"Serving {server.url} (Ctrl+C stops it)")
                    started = True
                if folders != _sources(content, project):
                    break


def _sources(content: Path, project: Path) -> list[Path]:
    return [folder for folder in (content, project / "templates") if folder.is_dir()]
