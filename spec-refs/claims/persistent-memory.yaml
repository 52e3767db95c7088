# What holds for writes to memory that is backed by a file.
format: 1

claims:
  committed-survives: The bytes of a commit-complete write outlive the target's process.
