"""What others may see: a report under --for or --public, and a bundle."""
