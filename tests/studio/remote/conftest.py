from tests.studio.cues.conftest import bench

__all__ = ["bench"]
