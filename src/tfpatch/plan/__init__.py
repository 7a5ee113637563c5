"""What a plan says: resources, their known and unknown parts, partitions and secrets."""
