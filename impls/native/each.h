/* EACH(f, a, b, c) is f(3, a) f(2, b) f(1, c), for up to 16 arguments. */
#ifndef PLUGFEST_NATIVE_EACH_H
#define PLUGFEST_NATIVE_EACH_H

#define EACH(f, ...)                                                                               \
    EACH_OF(__VA_ARGS__, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0)(f, __VA_ARGS__)
#define EACH_OF(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, count, ...) EACH_##count
#define EACH_1(f, x) f(1, x)
#define EACH_2(f, x, ...) f(2, x) EACH_1(f, __VA_ARGS__)
#define EACH_3(f, x, ...) f(3, x) EACH_2(f, __VA_ARGS__)
#define EACH_4(f, x, ...) f(4, x) EACH_3(f, __VA_ARGS__)
#define EACH_5(f, x, ...) f(5, x) EACH_4(f, __VA_ARGS__)
#define EACH_6(f, x, ...) f(6, x) EACH_5(f, __VA_ARGS__)
#define EACH_7(f, x, ...) f(7, x) EACH_6(f, __VA_ARGS__)
#define EACH_8(f, x, ...) f(8, x) EACH_7(f, __VA_ARGS__)
#define EACH_9(f, x, ...) f(9, x) EACH_8(f, __VA_ARGS__)
#define EACH_10(f, x, ...) f(10, x) EACH_9(f, __VA_ARGS__)
#define EACH_11(f, x, ...) f(11, x) EACH_10(f, __VA_ARGS__)
#define EACH_12(f, x, ...) f(12, x) EACH_11(f, __VA_ARGS__)
#define EACH_13(f, x, ...) f(13, x) EACH_12(f, __VA_ARGS__)
#define EACH_14(f, x, ...) f(14, x) EACH_13(f, __VA_ARGS__)
#define EACH_15(f, x, ...) f(15, x) EACH_14(f, __VA_ARGS__)
#define EACH_16(f, x, ...) f(16, x) EACH_15(f, __VA_ARGS__)

#endif
