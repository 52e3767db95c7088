# Memory windows. What holds when one is freed or unbound is in lmr-free.yaml.
format: 1

claims:
  window-reaches-range: A window's key reaches every byte of the range to which it is bound.
  window-bounds-refused: A remote operation that reaches outside its window ends in an error.
  window-bounds-harmless: A remote operation neither reads nor changes memory outside its window.
  window-rights-refused: A remote operation that its window does not allow ends in an error.
  window-rights-harmless: A remote operation that its window does not allow touches nothing.
  window-outside-refused: A bind that reaches outside its region ends in an error.
  foreign-bind-refused: A bind whose window or region is in another zone ends in an error.
  windows-independent: Ending a window leaves its region and the region's other windows working.
