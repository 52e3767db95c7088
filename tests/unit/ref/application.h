/* A small libfabric application for the tests of the OFI face. Whatever fails in it fails the test.
 */
#ifndef TESTS_REF_APPLICATION_H
#define TESTS_REF_APPLICATION_H

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <rdma/fi_atomic.h>
#include <rdma/fi_cm.h>
#include <rdma/fi_domain.h>
#include <rdma/fi_endpoint.h>
#include <rdma/fi_errno.h>
#include <rdma/fi_rma.h>

enum { SIZE = 256, PATIENCE_MILLISECONDS = 60 * 1000 };

#define ALL_ACCESS (FI_SEND | FI_RECV | FI_READ | FI_WRITE | FI_REMOTE_READ | FI_REMOTE_WRITE)

/* Each side has a fabric of its own, so neither moves unless it is driven. */
struct side {
    struct fi_info *info;
    struct fid_fabric *fabric;
    struct fid_domain *domain;
    struct fid_eq *eq;
    struct fid_cq *cq;
    struct fid_ep *ep;
    struct fid_mr *regions[4];
    _Alignas(uint64_t) uint8_t memory[SIZE];
};

extern struct side client, server;
extern struct fid_pep *listener;

/* Accepts every mode. A test may change it before it opens the sides. */
extern struct fi_info *hints;

/* cmocka's fixtures. The second closes all that is not null, and clears the option. */
int start_test(void **state);
int end_test(void **state);
#define OFI_TEST(test) cmocka_unit_test_setup_teardown(test, start_test, end_test)

/* Sets one FI_REF_* variable. */
void set_option(const char *variable, const char *value);

int get_info(struct fi_info **info);

/* The steps of connect_sides(), for a test that has to get between them. */
void open_sides(void);
void open_endpoint(struct side *side, struct fi_info *info);
void start_connecting(const void *data, size_t size);
void finish_connecting(void);
void connect_sides(void);

/* The side closes the region at the end. */
struct fid_mr *add_region(struct side *side, void *memory, size_t size, uint64_t access);

void drive(void);

/* These drive both sides until there is something. A completion's `err` is 0 for a success. */
struct fi_cq_err_entry next_completion(struct side *side);
ssize_t next_event(struct side *side, uint32_t *type, void *buffer, size_t size);

/* Writes 8 bytes of the client's with FI_DELIVERY_COMPLETE, and returns the completion's error. */
int write_delivered(uint64_t address, uint64_t key);

#endif
