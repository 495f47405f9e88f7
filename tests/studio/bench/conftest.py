from tests.studio.cli.conftest import run

__all__ = ["run"]
