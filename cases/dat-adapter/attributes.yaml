format: 1
title: A provider's attributes lie within the limits that the API sets
parties:
  owner: {}
steps:
  - owner: {dat.query: ia, facts: {max_private_data_size: {at-least: 64}}, rule: IA-11}
  - owner: {dat.query: ia, facts: {optimal_buffer_alignment: [1, 2, 4, 8, 16, 32, 64, 128, 256]},
            rule: IA-12}
  - owner: {dat.query: ia, facts: {lmr_mem_types_supported: 3}, rule: IA-13}
catches: [alignment-is-a-page, adapter-query-forgets]
