import java.io.Serializable;
import java.util.function.*;

/** Dispatch, type tests, and what javac leaves to bootstrap methods. */
public class Types {
    interface Named { default String name() { return "named"; } }
    interface Titled extends Named { default String name() { return "titled " + Named.super.name(); } }
    interface Sized { int size(); }
    static class Small { public int size() { return 1; } }
    static class A extends Small implements Named, Sized {}
    static class B extends A implements Titled { public int size() { return 2 + super.size(); } }
    static class C extends B { public String name() { return "c " + super.name(); } }
    static class D implements Sized, Named { public int size() { return 4; } }

    enum Sign { PLUS { int of(int x) { return x; } }, MINUS { int of(int x) { return -x; } }; abstract int of(int x); }
    record Mixed(byte b, char c, long l, float f, double d, boolean z, String s, Sign sign) {}

    static char bit(boolean condition) {
        return condition ? '1' : '0';
    }

    static String attempt(Runnable action) {
        try {
            action.run();
            return "fine";
        } catch (RuntimeException | StackOverflowError e) {
            return e.getClass().getSimpleName();
        }
    }

    static int endless(int n) {
        return n == -1 ? 0 : other(n + 1);
    }

    static int other(int n) {
        return endless(n);
    }

    @SuppressWarnings("finally")
    static int unwinds(int n) {
        int trail = 0;
        for (int i = 0; i < 3; i++) {
            try {
                try {
                    trail = trail * 10 + 1;
                    trail += 6 / (n - i);
                    if (i == 2) return trail;
                } finally {
                    trail *= 2;
                    if (n == 0) continue;
                }
            } catch (ArithmeticException e) {
                trail = -trail;
            }
        }
        return trail;
    }

    public static void main(String[] args) {
        for (Named it : new Named[] {new A(), new B(), new C(), new D()}) {
            System.out.println(it.name() + " " + ((Sized) it).size());
        }
        Object[] all = {null, new A(), new C(), new D(), "", new int[0], new int[0][], new B[0], new Titled[0],
            new D[1][1], new Object[0], (Sized & Serializable) () -> 0};
        for (Object it : all) {
            System.out.println("" + bit(it instanceof Small) + bit(it instanceof Titled) + bit(it instanceof Sized)
                + bit(it instanceof Object[]) + bit(it instanceof A[]) + bit(it instanceof Named[])
                + bit(it instanceof Sized[][]) + bit(it instanceof Cloneable[]) + bit(it instanceof Serializable)
                + " " + attempt(() -> { Named[] cast = (Named[]) it; })
                + " " + attempt(() -> ((Object[]) new Sized[1])[0] = it)
                + " " + attempt(() -> ((Object[]) new Object[1][])[0] = it));
        }
        System.out.println(attempt(() -> all[0] = new int[0][args.length - 1]) + " " + attempt(() -> endless(0))
            + " " + attempt(() -> { synchronized (all[0]) {} }) + " " + attempt(() -> { throw null; }));
        System.out.println(unwinds(0) + " " + unwinds(1) + " " + unwinds(5));

        long wide = 1L << 40;
        Function<Integer, Long> add = x -> x + wide;
        ToLongFunction<Character> code = Character::charValue;
        IntFunction<int[]> make = int[]::new;
        Supplier<Sized> create = D::new;
        Supplier<Object> boxed = new B()::size;
        System.out.println(add.apply(2) + " " + code.applyAsLong('a') + " " + make.apply(3).length + " "
            + create.get().size() + " " + boxed.get());

        Mixed one = new Mixed((byte) -1, 'c', wide, 1.5f, Double.NaN, true, "s", null);
        Mixed two = new Mixed((byte) -1, 'c', wide, 1.5f, Double.NaN, true, "s", null);
        System.out.println(one + " " + one.hashCode() + " " + one.equals(two) + " " + one.equals("s"));
        for (Sign sign : Sign.values()) {
            String word = switch (sign) { case PLUS -> "up"; case MINUS -> "down"; };
            int length = switch (word) { case "up" -> 2; case "down" -> 4; default -> 0; };
            System.out.println(word + " " + Sign.valueOf(sign.name()).of(length));
        }
        String awkward = "\"); abort(); /* ??/ \\\n#error \0 \1 \u20ac1 \ud800";
        System.out.println(awkward.length() + " " + awkward.hashCode() + " " + (awkward + wide).hashCode());
    }
}
