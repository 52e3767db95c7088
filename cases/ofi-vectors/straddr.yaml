format: 1
title: An address can be printed, also into too small a buffer
needs: [ofi, connectionless]
parties: {owner: {}}
steps:
  - owner: {ofi.av_open: own}
  - owner: {ofi.av_straddr: own, of: ep, facts: {returns_buffer: 1, fits_size: 1}, rule: OFI-AV-20}
  - owner: {ofi.av_straddr: own, of: ep, size: 4, facts: {overrun: 0, size: {at-least: 5}},
            rule: OFI-AV-21}
catches: [straddr-size-not-updated, straddr-returns-other-text]
