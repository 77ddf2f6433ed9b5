/* Allocation. A result of null means that an exception is pending. */

enum { SMALL_GRANULES = 32, LEAST_BETWEEN_COLLECTIONS = 2 << 20 };

/* Both are indexed by whether an object holds references. The collector clears either kind. */
static int kinds[2];
static void *free_lists[2][SMALL_GRANULES + 1];

/* The collector does not follow links through unscanned objects, and would hand them out twice. */
static void GC_CALLBACK on_collection(GC_EventType event) {
    if (event == GC_EVENT_MARK_START) memset(free_lists, 0, sizeof free_lists);
}

static void start_heap(void *stack_bottom, size_t limit) {
    GC_set_stackbottom(0, &(struct GC_stack_base){stack_bottom});
    /* Those on the stack count in any case. */
    GC_set_all_interior_pointers(0);
    GC_set_max_heap_size(limit);
    GC_set_max_retries(1);
    /* Marking dominates on large heaps. This lets them grow to about three times what is live. */
    GC_set_free_space_divisor(1);
    GC_set_warn_proc(GC_ignore_warn_proc);
    GC_INIT();
    /* The collector takes this for waking other threads. It has to go on ending the process. */
    signal(SIGXCPU, SIG_DFL);
    GC_set_min_bytes_allocd(LEAST_BETWEEN_COLLECTIONS);
    GC_set_on_collection_event(on_collection);
    kinds[0] = GC_new_kind(GC_new_free_list(), GC_DS_LENGTH, 0, 1);
    kinds[1] = GC_I_NORMAL;
}

OUTLINE void *refill(size_t granules, int scanned) {
    void *list;
    GC_generic_malloc_many(granules * GC_GRANULE_BYTES, kinds[scanned], &list);
    if (!list) pending = out_of_memory;
    return list;
}

OUTLINE ref allocate_large(u32 id, u64 size, int scanned) {
    ref object = size <= PTRDIFF_MAX ? GC_generic_malloc(size, kinds[scanned]) : 0;
    if (object) object->id = id;
    else pending = out_of_memory;
    return object;
}

INLINE ref allocate(u32 id, u64 size, int scanned) {
    u64 granules = (size + GC_GRANULE_BYTES - 1) / GC_GRANULE_BYTES;
    if (granules > SMALL_GRANULES) return allocate_large(id, size, scanned);
    ref object = free_lists[scanned][granules];
    if (RARE(!object) && !(object = refill(granules, scanned))) return 0;
    free_lists[scanned][granules] = *(void **)object;
    memset(object, 0, sizeof(void *));
    object->id = id;
    return object;
}

/* For code that is not worth the size of `allocate`. */
OUTLINE ref new_object(u32 id, u64 size, int scanned) { return allocate(id, size, scanned); }

OUTLINE ref new_array(u32 id, i32 length, u32 element_size, int scanned) {
    if (RARE(length < 0)) {
        throw_size(length);
        return 0;
    }
    /* With a byte more, a pointer past the last element still keeps the array. */
    ref array = allocate(id, sizeof(struct array) + (u64)length * element_size + 1, scanned);
    if (array) LENGTH(array) = length;
    return array;
}

INLINE int is_scanned(u32 id) { return (class_traits[id] & HOLDS_REFERENCES) != 0; }

static ref new_array_of_class(u32 id, i32 length) {
    return new_array(id, length, class_size[id], is_scanned(id));
}

static ref new_arrays(u32 id, int dimensions, const i32 *lengths) {
    for (int level = 0; level < dimensions; level++) {
        if (lengths[level] < 0) return new_array_of_class(id, lengths[level]);
    }
    ref array = new_array_of_class(id, lengths[0]);
    for (i32 index = 0; array && dimensions > 1 && index < lengths[0]; index++) {
        ref row = new_arrays(class_component[id], dimensions - 1, lengths + 1);
        if (!row) return 0;
        AT(ref, array)[index] = row;
    }
    return array;
}

/* Makes an object of a variable in a method's frame. */
INLINE ref in_frame(void *storage, size_t size, u32 id) {
    ref object = memset(storage, 0, size);
    object->id = id;
    return object;
}

/* Every array of bytes, in the heap or in a frame, has a zero after its end. */
#define C_STRING(bytes) ((char *)AT(i8, bytes))

static ref new_bytes(const void *bytes, size_t count) {
    ref array = new_array(BYTES_ID, count, 1, 0);
    if (array) memcpy(AT(i8, array), bytes, count);
    return array;
}

static ref new_bytes_or_null(const char *text) { return text ? new_bytes(text, strlen(text)) : 0; }

struct weak_cell {
    u32 id;
    void *target;
};

static ref native_weakNew(ref target) {
    struct weak_cell *cell = (void *)new_object(OBJECT_ID, sizeof *cell, 0);
    if (!cell) return 0;
    cell->target = target;
    /* Literals are outside the heap, and stay for ever. */
    if (GC_base(target) && GC_general_register_disappearing_link(&cell->target, target)) {
        pending = out_of_memory;
    }
    return (ref)cell;
}

static ref native_weakGet(ref cell) { return ((struct weak_cell *)cell)->target; }
static void native_collect(void) { GC_gcollect(); }
static i64 native_heapSize(void) { return GC_get_heap_size(); }
static i64 native_freeMemory(void) { return GC_get_free_bytes(); }
