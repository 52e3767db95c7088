# Long transfers go through shared buffers, as where process_vm_writev is forbidden.
format: 1
impl: ofi:shm
env: {FI_SHM_DISABLE_CMA: 1}
waivers: [../known/shm.yaml]
