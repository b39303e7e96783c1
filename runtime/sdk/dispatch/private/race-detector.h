// A program's ThreadSanitizer cannot see libdispatch's atomic operations, so each tells it of an
// ordering. The relaxed ones do too: libdispatch pairs those with fences, and with other addresses.
#pragma once

#ifdef __cplusplus
extern "C" {
#endif

// They keep every register, so that a program with no sanitizer pays only for a test of the flag.
#pragma GCC visibility push(hidden)
extern bool _dispatch_has_race_detector;
__attribute__((cold, preserve_most)) void _dispatch_tell_acquired(const volatile void *address);
__attribute__((cold, preserve_most)) void _dispatch_tell_releasing(const volatile void *address);
#pragma GCC visibility pop

#ifdef __cplusplus
}
#endif

#define TELL(what, address)                                                                        \
  (__builtin_expect(_dispatch_has_race_detector, 0) ? _dispatch_tell_##what(address) : (void)0)

// The operand comes first, as to compute it may write memory that the operation publishes.
#define BEFORE_WRITE(object, operand)                                                              \
  __auto_type _object = (object);                                                                  \
  __typeof__(__c11_atomic_load(_object, 0)) _operand = (operand);                                  \
  TELL(releasing, _object)

#define AFTER_READ(operation)                                                                      \
  __auto_type _found = (operation);                                                                \
  TELL(acquired, _object);                                                                         \
  _found

#define MODIFY(name, object, operand, order)                                                       \
  ({                                                                                               \
    BEFORE_WRITE(object, operand);                                                                 \
    AFTER_READ(__c11_atomic_##name(_object, _operand, order));                                     \
  })

#define COMPARE(strength, object, expected, operand, ...)                                          \
  ({                                                                                               \
    BEFORE_WRITE(object, operand);                                                                 \
    AFTER_READ(                                                                                    \
        __c11_atomic_compare_exchange_##strength(_object, expected, _operand, __VA_ARGS__));       \
  })

#undef atomic_load_explicit
#define atomic_load_explicit(object, order)                                                        \
  ({                                                                                               \
    __auto_type _object = (object);                                                                \
    AFTER_READ(__c11_atomic_load(_object, order));                                                 \
  })
#undef atomic_store_explicit
#define atomic_store_explicit(object, operand, order)                                              \
  ({                                                                                               \
    BEFORE_WRITE(object, operand);                                                                 \
    __c11_atomic_store(_object, _operand, order);                                                  \
  })
#undef atomic_exchange_explicit
#define atomic_exchange_explicit(...) MODIFY(exchange, __VA_ARGS__)
#undef atomic_fetch_add_explicit
#define atomic_fetch_add_explicit(...) MODIFY(fetch_add, __VA_ARGS__)
#undef atomic_fetch_sub_explicit
#define atomic_fetch_sub_explicit(...) MODIFY(fetch_sub, __VA_ARGS__)
#undef atomic_fetch_and_explicit
#define atomic_fetch_and_explicit(...) MODIFY(fetch_and, __VA_ARGS__)
#undef atomic_fetch_or_explicit
#define atomic_fetch_or_explicit(...) MODIFY(fetch_or, __VA_ARGS__)
#undef atomic_fetch_xor_explicit
#define atomic_fetch_xor_explicit(...) MODIFY(fetch_xor, __VA_ARGS__)
#undef atomic_compare_exchange_strong_explicit
#define atomic_compare_exchange_strong_explicit(...) COMPARE(strong, __VA_ARGS__)
#undef atomic_compare_exchange_weak_explicit
#define atomic_compare_exchange_weak_explicit(...) COMPARE(weak, __VA_ARGS__)
