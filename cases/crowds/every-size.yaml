format: 1
title: A transfer is whole at each size around those where providers change their protocol
about: Those lie at a power of two, or the length of a header below one.
needs: [ofi, $asks]
vary:
  sizes:
    short:    {asks: send, from: [8, 3900], spread: 260, form: default, count: 2080}
    injected: {asks: inject, from: [8, 3900], spread: 260, form: inject, count: 2080}
    long:     {asks: send, from: &powers [8KiB-1, 16KiB-65, 16KiB-1, 32KiB-1, 64KiB-1, 128KiB-1],
               spread: 3, form: default, count: 72}
    copied:   {asks: device-memory, from: *powers, spread: 3, form: vector, count: 72}
parties: {left: {}, right: {}}
connect: [[left, right]]
steps:
  - left: {crowd: sweep, flow: out, count: $count, window: $count, sizes: $from, spread: $spread,
           kinds: [send, tagged, write, read], forms: $form, round: 520}
  - left: {expect: crowd, of: sweep, is: complete, rule: PF-DECLARED}
  - left: {expect: crowd, of: sweep, is: whole, rule: PF-DECLARED}
  - left: {expect: crowd, of: sweep, is: once, rule: PF-STRAY}
catches: [twentieth-send-lost, twentieth-message-spoilt, twentieth-completion-repeats]
