# What holds when a region, a window or a zone is freed.
format: 1

claims:
  freed-buffer-intact: Freeing a region leaves its memory mapped, unchanged and the caller's to use.
  dead-key-refused: A remote operation with the key of a freed region ends in an error.
  dead-key-harmless: A remote operation with the key of a freed region neither reads nor changes it.
  dead-key-status: A read with the key of a freed region ends in a remote access error.
  dead-key-ends-connection: Remote use of a freed region's key ends the connection that carried it.
  bystander-unaffected: A refused access leaves the endpoints that had no part in it working.
  dead-local-key-refused: An operation whose local buffer is in a freed region ends in an error.
  dead-local-key-harmless: An operation whose local buffer is in a freed region does not touch it.
  dead-local-key-inline: A short operation whose source is in a freed region ends in an error.
  free-in-flight: An operation that is under way while its region is freed ends in an error.
  second-free: Freeing a region for the second time is refused.
  pins-released: Freeing a region unpins its pages.

  overlap-independent: Freeing a region leaves another region over the same memory working.
  key-in-use-refused: A registration that asks for the key of a live region is refused.
  freed-key-reusable: A freed region's key can be asked for again, and then names the new region.
  no-right-refused: A remote operation that its region does not allow ends in an error.
  no-right-harmless: A remote operation that its region does not allow neither reads nor changes it.

  busy-region-refused: A region to which a window is bound cannot be freed, and stays usable.
  unbound-region-frees: A region can be freed once its windows are unbound or freed.
  dead-window-refused: >-
    A remote operation through a freed window ends in an error and touches nothing.
  stale-window-refused: A window's earlier key is dead once it is unbound or bound again.
  busy-zone-refused: A zone that holds a region, a window or an endpoint cannot be freed.
