"""One module for each subcommand that the C program hands to Python."""
