import java.util.*;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.*;

/** Seeded operations on each collection. Its order shows in the digest of what it holds. */
public class Containers {
    enum Day { MON, TUE, WED, THU }

    static final Random RANDOM = new Random(1);
    static int digest;

    static void show(Object... items) { System.out.println(Arrays.deepToString(items)); }

    static void note(Object... items) { digest = 31 * digest + Arrays.deepToString(items).hashCode(); }

    static void exercise(Object subject, Runnable step) {
        for (int round = 0; round < 400; round++) {
            try {
                step.run();
            } catch (IndexOutOfBoundsException | NoSuchElementException | IllegalArgumentException failure) {
                note("refused");
            }
            note(subject);
        }
        show(subject.getClass().getName(), digest);
        digest = 0;
    }

    static void thin(Iterator<?> items) {
        while (items.hasNext()) {
            note(items.next());
            if (RANDOM.nextInt(20) == 0) items.remove();
        }
    }

    static void step(List<Integer> list) {
        int a = RANDOM.nextInt(20), b = RANDOM.nextInt(20);
        switch (RANDOM.nextInt(10)) {
            case 0 -> list.add(a, b);
            case 1 -> note(list.remove(a), list.remove((Integer) b));
            case 2 -> note(list.set(a, b), list.indexOf(a), list.lastIndexOf(a), list.hashCode());
            case 3 -> list.subList(a, a + b / 8).clear();
            case 4 -> list.sort(Comparator.<Integer>comparingInt(x -> x % 3).reversed());
            case 5 -> Collections.shuffle(list, RANDOM);
            case 6 -> thin(list.iterator());
            case 7 -> note(list.removeIf(x -> x == a), list.addAll(b, List.of(a, b)));
            default -> list.add(a);
        }
    }

    static void step(Queue<Integer> queue) {
        int a = RANDOM.nextInt(50);
        switch (RANDOM.nextInt(6)) {
            case 0 -> note(queue.poll(), queue.peek());
            case 1 -> note(queue.remove(a), queue.element());
            case 2 -> {
                if (queue instanceof Deque<Integer> deque) {
                    deque.push(a);
                    note(deque.removeLast());
                    thin(deque.descendingIterator());
                }
            }
            default -> queue.offer(a);
        }
    }

    static void step(Map<String, Integer> map) {
        String key = "k" + RANDOM.nextInt(300);
        switch (RANDOM.nextInt(9)) {
            case 0 -> note(map.remove(key), map.getOrDefault("k1", -1), map.hashCode());
            case 1, 2 -> note(map.merge(key, 1, Integer::sum));
            case 3 -> note(map.computeIfAbsent(key, String::length));
            case 4 -> note(map.compute(key, (k, v) -> v == null ? (Integer) 0 : null));
            case 5 -> note(new HashSet<>(map.keySet()), new HashMap<>(map), map.putIfAbsent(key, 3));
            case 6 -> { if (RANDOM.nextInt(4) == 0) thin(map.values().iterator()); }
            default -> note(map.put(key, 2));
        }
    }

    static void step(TreeSet<Integer> set) {
        int a = RANDOM.nextInt(60), b = RANDOM.nextInt(60);
        NavigableSet<Integer> view = RANDOM.nextBoolean() ? set : set.descendingSet();
        note(set.add(b), view.floor(a), view.higher(a), view.headSet(a), view.tailSet(a, false).ceiling(b));
        note(view.subSet(a, true, b, true).pollLast(), view.first(), view.headSet(b, true).size());
    }

    static void step(BitSet bits) {
        int a = RANDOM.nextInt(200), b = RANDOM.nextInt(200);
        note(bits.nextSetBit(a), bits.nextClearBit(a), bits.previousSetBit(a), bits.length(), bits.hashCode());
        switch (RANDOM.nextInt(4)) {
            case 0 -> bits.flip(a, b);
            case 1 -> bits.set(a, b, a % 2 == 0);
            case 2 -> bits.xor(BitSet.valueOf(new long[] {a, b}));
            default -> bits.clear(a);
        }
    }

    public static void main(String[] arguments) {
        for (List<Integer> list : List.<List<Integer>>of(new ArrayList<>(), new LinkedList<>())) exercise(list, () -> step(list));
        for (Queue<Integer> queue : List.<Queue<Integer>>of(new ArrayDeque<>(), new LinkedList<>(), new PriorityQueue<>())) {
            exercise(queue, () -> step(queue));
        }
        Map<String, Integer> recent = new LinkedHashMap<>(4, 0.75f, true) {
            @Override protected boolean removeEldestEntry(Map.Entry<String, Integer> eldest) { return size() > 40; }
        };
        for (Map<String, Integer> map : List.of(new HashMap<String, Integer>(), recent, new TreeMap<String, Integer>())) {
            exercise(map, () -> step(map));
        }
        TreeSet<Integer> sorted = new TreeSet<>();
        exercise(sorted, () -> step(sorted));
        BitSet bits = new BitSet();
        exercise(bits, () -> step(bits));

        double[] reals = {2, Double.NaN, -0.0, 0, -1};
        Arrays.sort(reals);
        show(reals, Arrays.binarySearch(reals, 1), Arrays.copyOfRange(new char[] {'a', 'b', 'c'}, 1, 3), Arrays.hashCode(reals));
        EnumMap<Day, Integer> hours = new EnumMap<>(Map.of(Day.WED, 3, Day.MON, 1));
        show(hours, EnumSet.complementOf(EnumSet.range(Day.TUE, Day.WED)), Collections.max(hours.entrySet(), Map.Entry.comparingByValue()));
        show(Optional.of(2).map(x -> x * 2), Objects.hash(1, "a", null), Set.of(1, 2).equals(new TreeSet<>(List.of(2, 1))));
        show(new AtomicLong(5).addAndGet(2), new AtomicReference<>("a").updateAndGet(x -> x + x), new ConcurrentHashMap<>(hours).get(Day.MON));
        List<Integer> list = new ArrayList<>(List.of(1, 2, 3));
        try {
            for (Integer item : list) list.add(item);
        } catch (ConcurrentModificationException failure) {
            show(failure, list);
        }
        try {
            Collections.unmodifiableList(list).add(1);
        } catch (UnsupportedOperationException failure) {
            show(failure);
        }
    }
}
