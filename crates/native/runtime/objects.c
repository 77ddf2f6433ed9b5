/* What the class tables say about objects. */

/* Classes are numbered in preorder, so the subclasses of one are a range. */
INLINE int is_in_range(u32 id, u32 first, u32 last) { return id - first <= last - first; }

/* An interface, or an array of them, has a row of bits instead. */
INLINE int is_in_row(u32 id, u32 row) { return subtype_bits[row + id / 8] >> id % 8 & 1; }

INLINE i32 native_isSubtype(i32 id, i32 of) {
    if (class_row[of]) return is_in_row(id, class_row[of]);
    return is_in_range(id, of, class_last[of]);
}

OUTLINE int is_component(u32 id, u32 array) { return native_isSubtype(id, class_component[array]); }

INLINE int can_hold(ref array, ref value) {
    if (array->id == OBJECTS_ID || !value || value->id == class_component[array->id]) return 1;
    return is_component(value->id, array->id);
}

INLINE i32 native_classId(ref object) { return object->id; }
INLINE i32 native_superclassId(i32 id) { return class_superclass[id]; }
INLINE i32 native_componentId(i32 id) { return class_component[id]; }
INLINE i32 native_isInterface(i32 id) { return (class_traits[id] & IS_INTERFACE) != 0; }
INLINE int is_array(ref object) { return class_traits[object->id] & IS_ARRAY; }
INLINE i32 native_arrayLength(ref object) { return is_array(object) ? LENGTH(object) : -1; }

static ref native_classObject(i32 id) {
    static struct CLASS_STRUCT objects[CLASS_COUNT];
    ref object = (ref)&objects[id];
    object->id = CLASS_ID;
    objects[id].CLASS_NUMBER = id;
    return object;
}

static ref native_className(i32 id) {
    return new_bytes(names + name_start[id], name_start[id + 1] - name_start[id]);
}

static ref native_simpleName(i32 id) {
    u32 start = simple_name_start[id];
    return new_bytes(simple_names + start, simple_name_start[id + 1] - start);
}

/* The collector moves nothing. */
INLINE i32 native_identityHash(ref object) {
    return (uintptr_t)object * UINT64_C(0x9E3779B97F4A7C15) >> 33;
}

static ref native_newArrayLike(ref model, i32 length) {
    return new_array_of_class(model->id, length);
}

static ref native_clone(ref object) {
    size_t size = class_size[object->id];
    ref copy;
    if (is_array(object)) {
        copy = native_newArrayLike(object, LENGTH(object));
        size = sizeof(struct array) + size * LENGTH(object);
    } else {
        copy = new_object(object->id, size, is_scanned(object->id));
    }
    return copy ? memcpy(copy, object, size) : 0;
}

/* Between arrays of different classes. */
OUTLINE i32 copy_references(ref from, i32 from_start, ref to, i32 to_start, i32 count) {
    if (!is_scanned(from->id) || !is_scanned(to->id)) return 0;
    for (i32 index = 0; index < count; index++) {
        ref value = AT(ref, from)[from_start + index];
        if (!can_hold(to, value)) return 0;
        AT(ref, to)[to_start + index] = value;
    }
    return 1;
}

static i32 native_arraycopy(ref from, i32 from_start, ref to, i32 to_start, i32 count) {
    if (!from || !to || !is_array(from) || !is_array(to)) return 0;
    if ((from_start | to_start | count) < 0) return 0;
    if (count > LENGTH(from) - from_start || count > LENGTH(to) - to_start) return 0;
    if (from->id != to->id) return copy_references(from, from_start, to, to_start, count);
    size_t size = class_size[from->id];
    memmove(AT(i8, to) + to_start * size, AT(i8, from) + from_start * size, count * size);
    return 1;
}
