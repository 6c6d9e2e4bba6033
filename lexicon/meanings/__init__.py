"""What words mean and how common they are: by a list itself, or by WordNet."""
