/* The types that the program and the run-time system share. */

#define _GNU_SOURCE
#define _FILE_OFFSET_BITS 64

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <gc/gc.h>
#include <gc/gc_inline.h>
#include <gc/gc_mark.h>
#include <limits.h>
#include <math.h>
#include <pthread.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <time.h>
#include <unistd.h>

#ifdef __OPTIMIZE__
#define INLINE static inline __attribute__((always_inline))
#else
#define INLINE static
#endif
#define OUTLINE static __attribute__((noinline))
#define COLD static __attribute__((cold, noinline))
#define RARE(condition) __builtin_expect_with_probability(!!(condition), 0, 0.998)
#define USUAL(condition) !RARE(!(condition))
#define KEEP(object) __asm__ volatile("" : : "g"(object))

#if __FLT_EVAL_METHOD__ == 2
#error "x87 arithmetic rounds otherwise than Java: add -msse2 -mfpmath=sse to CC"
#endif

typedef int8_t i8;
typedef int16_t i16;
typedef int32_t i32;
typedef int64_t i64;
typedef uint8_t u8;
typedef uint16_t u16;
typedef uint32_t u32;
typedef uint64_t u64;
typedef float f32;
typedef double f64;

/* Every object starts with the number of its class. */
typedef struct object {
    u32 id;
} *ref;

struct array {
    u32 id;
    i32 length;
};

/* Each type of element has a struct, so that C's aliasing rules tell elements from fields. */
#define ARRAY_OF(type, count) { u32 id; i32 length; type at[count]; }
struct array_i8 ARRAY_OF(i8, );
struct array_i16 ARRAY_OF(i16, );
struct array_u16 ARRAY_OF(u16, );
struct array_i32 ARRAY_OF(i32, );
struct array_i64 ARRAY_OF(i64, );
struct array_f32 ARRAY_OF(f32, );
struct array_f64 ARRAY_OF(f64, );
struct array_ref ARRAY_OF(ref, );

#define LENGTH(object) ((struct array *)(object))->length
#define AT(type, object) ((struct array_##type *)(object))->at

/* The bits of `class_traits`. */
enum { IS_INTERFACE = 1, IS_ARRAY = 2, HOLDS_REFERENCES = 4 };

typedef void (*function)(void);
