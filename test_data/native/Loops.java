// optimized
import java.util.function.IntSupplier;

/** Loops whose checks move or vanish must still fail at the same pass, with the same work done. */
public class Loops {
    static final int[] EDGES = {Integer.MIN_VALUE, -2, -1, 0, 1, 2, 6, 7, 8, 9, Integer.MAX_VALUE - 1, Integer.MAX_VALUE};
    static int[] data;
    static int passes;

    interface Shape { void run(int[] a, int from, int to, int step); }

    static final Shape[] SHAPES = {
        (a, from, to, step) -> { for (int i = from; i < to; i++) a[i] = ++passes; },
        (a, from, to, step) -> { for (int i = from; i <= to; i++) a[i - 1] = ++passes; },
        (a, from, to, step) -> { for (int i = from; i > to; i--) a[i + 1] = ++passes; },
        (a, from, to, step) -> { for (int i = from; i != to; i++) a[i] = ++passes; },
        (a, from, to, step) -> { for (int i = from; i != to; i--) a[7 - i] = ++passes; },
        (a, from, to, step) -> { for (int i = from; i < to && passes < 40; i += step) a[i] = ++passes; },
        (a, from, to, step) -> { for (int i = from; i >= to && passes < 40; i -= step) a[i] = ++passes; },
        (a, from, to, step) -> { int i = from; do a[++i] = ++passes; while (i < to); },
        (a, from, to, step) -> { int i = from; do a[i--] = ++passes; while (i >= to); },
        (a, from, to, step) -> { for (int i = from; i <= to && passes < 40; i++) a[i * step] = ++passes; },
        (a, from, to, step) -> { for (int i = from; i <= to && passes < 40; i++) a[i - from] = ++passes; },
        (a, from, to, step) -> { for (int i = from; i <= to && passes < 40; i++) a[i + step & 7] = ++passes; },
        (a, from, to, step) -> { for (int i = 0; i < a.length; i += 2) a[i + 1] = a[i % 9] + ++passes; },
        (a, from, to, step) -> { for (int i = 0; i < 8; i++) if (i > from) a[i] = a[to] + ++passes / step; },
        (a, from, to, step) -> { for (int i = 0; i < 8; i++) { data[i] = ++passes; if (i == to) data = new int[3]; } },
    };

    record Cell(int[] items) {}

    static int firstItems(Object maybe) {
        int sum = 0;
        for (int i = 0; i < 4; i++) {
            if (maybe instanceof Cell cell) sum += cell.items[0] + data[i];
        }
        return sum;
    }

    static String attempt(IntSupplier action) {
        try {
            return "" + action.getAsInt();
        } catch (NullPointerException e) {
            return "null";
        } catch (RuntimeException e) {
            return e.getMessage();
        }
    }

    public static void main(String[] args) {
        for (Shape shape : SHAPES) {
            int hash = 0;
            for (int from : EDGES) for (int to : EDGES) for (int step : EDGES) {
                int[] a = data = new int[8];
                passes = 0;
                hash = hash * 31 + attempt(() -> { shape.run(a, from, to, step); return 0; }).hashCode();
                for (int item : a) hash = hash * 31 + item + passes;
            }
            System.out.println(hash + " " + attempt(() -> { shape.run(null, 5, 5, 1); return 0; }));
        }
        data = new int[4];
        for (Object maybe : new Object[] {new Cell(new int[] {5}), new Cell(null), new long[] {1}, null}) {
            System.out.println(attempt(() -> firstItems(maybe)));
        }
    }
}
