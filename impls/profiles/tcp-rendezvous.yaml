# Tagged messages of more than 16 KiB wait at their sender. It takes libfabric 2.
format: 1
impl: ofi:tcp
ep: rdm
env: {FI_TCP_MAX_SAVED_SIZE: 16384}
waivers: [../known/tcp.yaml]
