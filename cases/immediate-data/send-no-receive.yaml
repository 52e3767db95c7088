format: 1
title: A send that arrives before its receive is posted keeps its immediate data
about: Such a message is buffered or retried, on another path than an expected one takes.
needs: [retries-sends]
vary:
  len: [0, 8, page+1, 100KiB, 1MiB]
parties:
  receiver: {regions: {dst: {size: $len+1}}}
  sender:   {regions: {src: {size: $len+1, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - sender:   {send: early, from: src(0..$len), data: 0xF1E2D3C4B5A69788 & data_ones}
  - receiver: {control: nothing, rule: receive-works}
  - receiver: {receive: inbox, to: dst}
  - receiver: {expect: completion, of: inbox, len: $len, rule: data-waits-for-receive, by: either}
  - receiver: {expect: completion, of: inbox, data: 0xF1E2D3C4B5A69788 & data_ones,
               rule: send-data-delivered, by: either, convention: data-byte-order}
  - receiver: {expect: memory, at: dst(0..$len), equals: sender.src(0..$len),
               rule: message-in-place}
  - sender:   {expect: completion, of: early, rule: data-waits-for-receive, by: either}
catches: [late-receive-loses-data, receive-spoils-segment-ends, send-shows-stale-error,
          receive-counts-header]
