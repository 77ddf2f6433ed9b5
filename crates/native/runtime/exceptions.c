/* A method throws by setting `pending` and returning. Its callers test that. */

static ref pending;
/* Made at the start, as there is no room for it when it is needed. */
static ref out_of_memory;
static uintptr_t stack_limit;

INLINE ref take_pending(void) {
    ref exception = pending;
    pending = 0;
    return exception;
}

/* If making the exception failed, that failure is thrown instead. */
static void throw_made(ref exception) {
    if (!pending) pending = exception;
}

COLD void throw_null(void) { throw_made(support_nullPointer()); }
COLD void throw_index(i32 at, i32 length) { throw_made(support_indexOutOfBounds(at, length)); }
COLD void throw_divisor(void) { throw_made(support_divideByZero()); }
COLD void throw_cast(ref object, i32 id) { throw_made(support_classCast(object, id)); }
COLD void throw_element(ref object) { throw_made(support_arrayStore(object)); }
COLD void throw_size(i32 length) { throw_made(support_negativeArraySize(length)); }

#define STACK_IS_FULL() RARE((uintptr_t)__builtin_frame_address(0) < stack_limit)

COLD void throw_stack_overflow(void) {
    uintptr_t limit = stack_limit;
    stack_limit = 0;
    throw_made(support_stackOverflow());
    stack_limit = limit;
}

/* There is one thread, so a running initialiser and a finished one need not be told apart. */
enum { UNTOUCHED, STARTED, FAILED };

COLD void initialize(u8 *state, function initializer, i32 id) {
    if (*state == FAILED) {
        throw_made(support_noClassDefinition(id));
        return;
    }
    *state = STARTED;
    initializer();
    if (pending) {
        *state = FAILED;
        throw_made(support_initializerFailed(take_pending()));
    }
}
