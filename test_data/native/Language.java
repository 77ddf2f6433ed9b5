import java.util.function.*;

/** What javac generates: initialisation, exceptions, lambdas, enums, records and concatenation. */
public class Language {
    enum Suit { CLUBS, HEARTS { @Override String mark() { return "<3"; } }; String mark() { return "%"; } }

    record Card(Suit suit, int rank, double weight, String owner) {}

    interface Shape { double area(); default String describe() { return getClass().getSimpleName() + " " + area(); } }

    record Square(double side) implements Shape { public double area() { return side * side; } }

    static class Broken { static int value = 1 / zero(); }

    static class Resource implements AutoCloseable {
        public void close() { throw new IllegalStateException("closing"); }
    }

    static class Copyable implements Cloneable {
        int value = 4;
        Object copy() throws CloneNotSupportedException { return clone(); }
    }

    static int zero() { return 0; }

    static int endless(int depth) { return endless(depth + 1) + 1; }

    static void fails(Runnable action) {
        try {
            action.run();
            System.out.println("no failure");
        } catch (NullPointerException | ClassCastException failure) {
            System.out.println(failure.getClass().getName());
        } catch (Throwable failure) {
            System.out.println(failure);
        }
    }

    public static void main(String[] arguments) throws Exception {
        Card card = new Card(Suit.valueOf("HEARTS"), 7, 0.1f, null);
        System.out.println(card + " " + card.suit().mark() + card.suit().compareTo(Suit.CLUBS));
        System.out.println(card.equals(new Card(Suit.HEARTS, 7, 0.1f, null)) + " " + arguments.length);
        System.out.println(new Square(1.5).describe() + " " + new Square(2).hashCode());
        System.out.println(switch (card.suit()) { case CLUBS -> 1; case HEARTS -> 2; });
        System.out.println(switch (card.suit().name()) { case "HEARTS" -> 'h'; default -> '?'; });

        int base = zero() + 3;
        Function<Integer, Integer> add = x -> x + base;
        IntFunction<int[]> make = int[]::new;
        Predicate<String> isEmpty = String::isEmpty;
        System.out.println(add.andThen(Object::toString).compose(String::length).apply("four"));
        System.out.println(make.apply(5).length + " " + isEmpty.negate().or(isEmpty).test(""));

        System.out.println(Integer.MIN_VALUE / (zero() - 1) + " " + (1 << base + 30) + " " + (-7L >>> base));
        System.out.println((int) (0.0 / zero()) + " " + (long) (1e30 + base) + " " + -7.5 % base);

        Object[] texts = new String[1];
        fails(() -> texts[0] = 1);
        fails(() -> texts[1] = "");
        fails(() -> texts[0].hashCode());
        fails(() -> System.out.println((Integer) (Object) texts));
        fails(() -> make.apply(-1));
        fails(() -> Suit.valueOf("SPADES"));
        fails(() -> Broken.value++);
        fails(() -> Broken.value++);
        fails(() -> endless(0));
        try (Resource resource = new Resource()) {
            throw new Exception("using", new Error("cause"));
        } catch (Exception failure) {
            System.out.println(failure + " " + failure.getCause() + " " + failure.getSuppressed()[0]);
        }
        System.out.println(((Copyable) new Copyable().copy()).value + " " + new int[2][3].getClass().getName());
        ThreadLocal<StringBuilder> local = ThreadLocal.withInitial(StringBuilder::new);
        synchronized (local) {
            System.out.println(local.get().append(1) == local.get());
        }
    }
}
