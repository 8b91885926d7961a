"""What a match looks like and how keys steer it."""
