/** A virtual call in a loop, with small targets and a large one, each of which must run. */
public class Targets {
    static class Step {
        long apply(long value) { return value + 1; }
    }

    static class Doubling extends Step {
        long apply(long value) { return value * 2; }
    }

    static class Mixing extends Step {
        long apply(long value) {
            if (value % 5 < 2) throw new IllegalStateException();
            for (int round = 0; round < 3; round++) {
                value ^= value << 13;
                value ^= value >>> 7;
                value ^= value << 17;
                value += value / 3 - value % 11;
                value ^= value >>> 29;
                value *= 31 + round;
                value -= value >> 5;
                value |= value % 5 << 3;
            }
            return value;
        }
    }

    public static void main(String[] args) {
        Step[] steps = {new Step(), new Mixing(), new Doubling()};
        long value = 1;
        int failures = 0;
        for (int i = 0; i < 300; i++) {
            try {
                value = steps[i % 3].apply(value + i);
            } catch (IllegalStateException e) {
                failures++;
            }
        }
        System.out.println(value + " " + failures);
    }
}
