format: 1
title: The cost of registering and freeing memory
one-at-a-time: yes
vary:
  size: [4KiB, 64KiB, 1MiB, 4MiB]
  misalign: [0, 1]
  access: {local: {rights: []}, remote: {rights: [remote-read, remote-write]}}
parties:
  owner:
    regions: {buffer: {size: $size, offset: $misalign, fill: pattern, access: $rights, later: yes}}
steps:
  - owner: {measure: registration, region: buffer}
  - owner: {control: memory, at: buffer, equals: unchanged}
