format: 1
waivers:
  - impl: "acme"
    cases: ["lmr-free/remote-write-unused"]
    variants:
      - "len=8"
      - "len=256KiB"
    rules: ["FREE-07"]
    since: "2.0"
    before: "2.1"
    reason: "Baseline: FREE-07: expected write second: an error; observed write second: success"
    link: "https://example.org/bugs/1"
  - impl: "acme"
    cases: ["needs"]
    rules: ["PF-NEEDS"]
    since: "2.0"
    before: "2.1"
    reason: "Baseline: PF-NEEDS: expected the capability tagged; observed acme does not declare it"
    link: "https://example.org/bugs/1"
