// optimized
/** Every operation on edge values, once unknown to the translator and once as constants. */
public class Arithmetic {
    static int[] ints = {0, 1, -1, 2, 7, -7, 31, 32, 33, 64, 255, 65536, Integer.MIN_VALUE, Integer.MAX_VALUE};
    static long[] longs = {0, 1, -1, 7, -7, 63, 64, 1L << 31, (1L << 53) + 1, Long.MIN_VALUE, Long.MAX_VALUE};
    static double[] reals = {0.0, -0.0, 0.1, -2.5, 3, 2147483647.5, -2147483648.5, 0x1p63, -0x1p63, 1e300,
        Double.MIN_VALUE, Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY};
    static long hash;

    static void mix(long... values) {
        for (long value : values) hash = Long.rotateLeft(hash * 1_000_003, 7) + value;
    }

    static void mixReals(double... values) {
        for (double value : values) mix(Double.doubleToLongBits(value));
    }

    static int bit(boolean condition) {
        return condition ? 1 : 0;
    }

    static void report(String name) {
        System.out.println(name + " " + hash);
        hash = 0;
    }

    static int divide(int a, int b) { return a / b; }
    static int remainder(int a, int b) { return a % b; }
    static int shift(int a, int b) { return a << b ^ a >> b ^ a >>> b; }
    static boolean grows(int a) { return a + 1 > a; }

    public static void main(String[] args) {
        for (int a : ints) {
            mix(-a, (byte) a, (char) a, (short) a, bit(grows(a)), a * 2 / 2, bit(a - 1 < a));
            mixReals((float) a, a);
            for (int b : ints) {
                mix(a + b, a - b, a * b, a & b, a | b, a ^ b, a << b, a >> b, a >>> b);
                if (b != 0) mix(a / b, a % b);
            }
        }
        report("int");
        for (long a : longs) {
            mix(-a, (int) a);
            mixReals((float) a, (double) a);
            for (long b : longs) {
                mix(a + b, a - b, a * b, a << b, a >> b, a >>> b, bit(a < b), bit(a >= b), bit(a == b));
                if (b != 0) mix(a / b, a % b);
            }
        }
        report("long");
        for (double a : reals) {
            float x = (float) a;
            mix((int) a, (long) a, (int) x, (long) x, (byte) a, (char) x);
            for (double b : reals) {
                float y = (float) b;
                mixReals(-a, a + b, a - b, a * b, a / b, a % b, a * b + a, -x, x + y, x * y, x / y, x % y);
                mix(bit(a < b), bit(a <= b), bit(a > b), bit(a >= b), bit(a == b), bit(a != b));
                mix(bit(!(x < y)), bit(!(x <= y)), bit(!(x > y)), bit(!(x >= y)), bit(!(x == y)));
            }
        }
        report("real");
        System.out.println(divide(Integer.MIN_VALUE, -1) + " " + remainder(Integer.MIN_VALUE, -1) + " "
            + shift(-9, 33) + " " + shift(-9, -1) + " " + grows(Integer.MAX_VALUE));
        try {
            System.out.println(divide(1, 0));
        } catch (ArithmeticException e) {
            System.out.println(e.getMessage());
        }
    }
}
