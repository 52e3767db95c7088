# Zones and local rights. Remote rights and keys are in lmr-free.yaml and rma.yaml.
format: 1

claims:
  zone-serves-own: A region serves the endpoints of its zone, whichever zone that is.
  foreign-key-harmless: A remote operation neither reads nor changes a region of another zone.
  foreign-local-refused: An operation whose local buffer is in another zone ends in an error.
  foreign-local-harmless: An operation does not touch a local buffer that is in another zone.
  local-write-right-refused: A read or a receive into a region without that right ends in an error.
  local-write-right-harmless: A read or a receive does not change a region without that right.
  local-read-right-refused: A send or a write from a region without that right ends in an error.
