# The sender writes a long message, instead of the receiver reading it.
format: 1
impl: ofi:tcp;ofi_rxm
env: {FI_OFI_RXM_USE_RNDV_WRITE: 1}
waivers: [../known/rxm.yaml]
