from tests.studio.cli.conftest import run, show

__all__ = ["run", "show"]
