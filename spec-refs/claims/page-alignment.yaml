# What holds at the edges of pages and of regions.
format: 1

claims:
  transfer-exact: A transfer moves the bytes that it names and no others, however they are aligned.
  gather-in-order: The segments of a source are sent end to end, in the order of their list.
  scatter-in-order: The segments of a destination are filled in list order, as far as the data goes.
  vector-region-joins: A region made of several ranges is those ranges, end to end.
  out-of-bounds-refused: A remote operation that reaches outside its region ends in an error.
  out-of-bounds-harmless: A remote operation neither reads nor changes memory outside its region.
  local-bounds-refused: >-
    An operation whose local segment reaches outside its region ends in an error.
