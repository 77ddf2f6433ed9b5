/* The process: its start, its surroundings and its end. */

/* Only recursive methods test the stack. The margin is for the calls between two tests. */
enum { LARGEST_STACK = 256 << 20, STACK_MARGIN = 2 << 20 };

static int argument_count;
static char **arguments;
static size_t stack_size, heap_limit;

static ref native_argument(i32 index) {
    return new_bytes_or_null(index < argument_count ? arguments[index] : 0);
}

static ref native_environment(i32 index) {
    char **entry = environ;
    while (*entry && index-- > 0) entry++;
    return new_bytes_or_null(*entry);
}

static i32 native_processId(void) { return getpid(); }
static void native_exit(i32 status) { exit(status); }

/* Past this the kernel ends the process, where a failed allocation is only an exception. */
static u64 usable_memory(void) {
    u64 memory = (u64)sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
    char text[32] = "";
    int file = open("/sys/fs/cgroup/memory.max", O_RDONLY);
    if (file >= 0) {
        u64 allowed = read(file, text, sizeof text - 1) > 0 ? strtoull(text, 0, 10) : 0;
        if (allowed && allowed < memory) memory = allowed;
        close(file);
    }
    return memory < SIZE_MAX ? memory : SIZE_MAX;
}

static void *run(void *unused) {
    char *bottom = __builtin_frame_address(0);
    stack_limit = (uintptr_t)bottom - stack_size;
    start_heap(bottom, heap_limit);
    out_of_memory = support_outOfMemory();
    /* Through a pointer, so that the program's frames all lie beyond `bottom`. */
    volatile function program = support_main;
    program();
    int failed = pending != 0;
    if (failed) support_uncaught(take_pending());
    pending = 0;
    support_finish();
    exit(failed);
}

/* The program runs on a thread of its own, whose stack can be given a size. */
int main(int count, char **values) {
    argument_count = count;
    arguments = values;
    signal(SIGPIPE, SIG_IGN);
    u64 memory = usable_memory();
    heap_limit = memory / 2;
    stack_size = memory / 4 < LARGEST_STACK ? memory / 4 : LARGEST_STACK;
    pthread_attr_t attributes;
    pthread_t thread;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, stack_size + STACK_MARGIN);
    errno = pthread_create(&thread, &attributes, run, 0);
    if (errno) {
        perror("cannot reserve the program's stack");
        return 1;
    }
    return pthread_join(thread, 0);
}
