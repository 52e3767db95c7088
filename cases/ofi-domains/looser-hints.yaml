format: 1
title: Hints that leave a part or a member out are answered, and the answer can be opened
needs: [ofi]
vary:
  part: [nothing, tx_attr, rx_attr, ep_attr, domain_attr, mr_mode, caps, modifiers]
parties: {owner: {}}
steps:
  - owner: {ofi.ask_without: $part, facts: {answered: 1}, rule: OFI-INFO-40, stop: yes}
  - owner: {ofi.ask_without: $part, facts: {refused_by: nothing}, rule: OFI-INFO-42}
  - owner: {ofi.ask_without: $part, facts: {lost_caps: 0}, rule: OFI-INFO-41,
            if: $part = modifiers}
catches: [later-answers-of-other-type, answer-cannot-be-opened, modifiers-not-implied]
