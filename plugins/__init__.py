"""Finding plugins, asking them what they provide, and guarding against their faults."""

from .registry import Registry

__all__ = ["Registry"]
