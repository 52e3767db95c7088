"""Certification: levels, the bundle, and the decision that `certify` and `verify` share."""
