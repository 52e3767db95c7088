"""The lab: a QEMU guest with soft-RoCE and soft-iWARP devices, for machines without RDMA cards."""
