"""Finding plugins, asking them what they provide, and guarding against their faults."""
