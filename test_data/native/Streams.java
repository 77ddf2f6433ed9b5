import java.util.*;
import java.util.stream.*;

/** Streams of objects and of numbers, and their collectors. */
public class Streams {
    static void show(Object... items) { System.out.println(Arrays.deepToString(items)); }

    public static void main(String[] arguments) throws Exception {
        List<String> words = "the quick\nbrown fox\r\nand the dog\n".lines().flatMap(line -> Arrays.stream(line.split(" "))).toList();
        show((Object[]) words.stream().distinct().sorted().skip(1).map(String::toUpperCase).toArray(String[]::new));
        show(words.stream().collect(Collectors.groupingBy(String::length, TreeMap::new, Collectors.joining("+"))));
        show(words.stream().collect(Collectors.groupingBy(word -> word, Collectors.counting())), words.stream().collect(Collectors.toSet()));
        show(words.stream().collect(Collectors.partitioningBy(String::isEmpty, Collectors.summingInt(String::length))));
        show(words.stream().collect(Collectors.toMap(word -> word.charAt(1), String::length, Integer::sum)));
        show(words.stream().max(Comparator.comparing(String::length)), words.stream().reduce("", String::concat), Stream.empty().findFirst());
        show(Stream.of("b", null, "a").sorted(Comparator.nullsLast(Comparator.naturalOrder())).collect(Collectors.toList()));

        Appendable seen = new StringBuilder().append("seen ");
        show(Stream.iterate(1, x -> 2 * x).peek(((StringBuilder) seen)::append).dropWhile(x -> x < 4).limit(3).toList(), seen.append('.'));
        show(IntStream.rangeClosed(1, 10).filter(x -> x % 2 == 0).map(x -> x * x).sum(), IntStream.range(3, 3).max(), "abc".chars().average());
        show(IntStream.range(0, 4).mapToLong(x -> 1L << 40 + x).reduce(1, (a, b) -> a ^ b), LongStream.of(3, 1, 2).sorted().toArray());
        show(DoubleStream.iterate(0.1, x -> x).limit(10).sum(), words.stream().mapToDouble(String::length).min(), IntStream.iterate(2, x -> x + 1).anyMatch(x -> x > 9));
        Stream<String> once = words.stream();
        once.count();
        try {
            once.count();
        } catch (IllegalStateException failure) {
            show(failure);
        }
    }
}
