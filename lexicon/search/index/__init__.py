"""The letter index, which a finder builds once it has been asked about many racks."""
