/* Java's arithmetic, where C's is undefined or different. */

#define INTEGER_OPERATIONS(bits)                                                       \
    INLINE i##bits divide_i##bits(i##bits a, i##bits b) {                              \
        return b == -1 ? (i##bits)-(u##bits)a : a / b;                                 \
    }                                                                                  \
    INLINE i##bits remainder_i##bits(i##bits a, i##bits b) { return b == -1 ? 0 : a % b; } \
    INLINE i##bits saturate_i##bits(f64 x) {                                           \
        if (RARE(!(fabs(x) < -(f64)INT##bits##_MIN))) {                                \
            return x != x ? 0 : x < 0 ? INT##bits##_MIN : INT##bits##_MAX;             \
        }                                                                              \
        return (i##bits)x;                                                             \
    }
INTEGER_OPERATIONS(32)
INTEGER_OPERATIONS(64)

#define COMPARE(a, b, unordered) ((a) > (b) ? 1 : (a) == (b) ? 0 : (a) < (b) ? -1 : (unordered))

#define REINTERPRET(from, to, value) ((union { from in; to out; }){value}).out
INLINE i64 native_doubleBits(f64 x) { return REINTERPRET(f64, i64, x); }
INLINE f64 native_bitsDouble(i64 bits) { return REINTERPRET(i64, f64, bits); }
INLINE i32 native_floatBits(f32 x) { return REINTERPRET(f32, i32, x); }
INLINE f32 native_bitsFloat(i32 bits) { return REINTERPRET(i32, f32, bits); }

INLINE i32 native_bitCount(i64 bits) { return __builtin_popcountll(bits); }
INLINE i32 native_leadingZeros(i64 bits) { return bits ? __builtin_clzll(bits) : 64; }
INLINE i32 native_trailingZeros(i64 bits) { return bits ? __builtin_ctzll(bits) : 64; }
INLINE f64 native_scalb(f64 x, i32 power) { return scalbn(x, power); }

static ref native_formatReal(f64 x, i32 decimals) {
    int length = snprintf(0, 0, "%.*e", decimals, x);
    ref text = new_array(BYTES_ID, length, 1, 0);
    if (text) snprintf(C_STRING(text), length + 1, "%.*e", decimals, x);
    return text;
}

static f64 native_parseDouble(ref text) { return strtod(C_STRING(text), 0); }
static f32 native_parseFloat(ref text) { return strtof(C_STRING(text), 0); }
