import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;

/** Generic collections of records: shortest routes. */
public class Routes {
    static final int TOWNS = 20_000;
    static final int ROADS_PER_TOWN = 5;
    static final int SEARCHES = 40;

    record Road(int target, int length) {}

    static final Comparator<Road> BY_LENGTH = (left, right) -> left.length - right.length;
    static final List<List<Road>> MAP = new ArrayList<>();
    static long seed = 1;

    static int nextRandom(int limit) {
        seed = seed * 48271 % 2147483647;
        return (int) (seed % limit);
    }

    static Map<Integer, Integer> distances(int start) {
        Map<Integer, Integer> found = new HashMap<>();
        PriorityQueue<Road> open = new PriorityQueue<>(BY_LENGTH);
        open.add(new Road(start, 0));
        while (!open.isEmpty()) {
            Road nearest = open.poll();
            if (found.containsKey(nearest.target)) continue;
            found.put(nearest.target, nearest.length);
            for (Road next : MAP.get(nearest.target)) {
                if (!found.containsKey(next.target)) open.add(new Road(next.target, nearest.length + next.length));
            }
        }
        return found;
    }

    static int medianDistance(int start) {
        List<Road> sorted = new ArrayList<>();
        for (var pair : distances(start).entrySet()) sorted.add(new Road(pair.getKey(), pair.getValue()));
        sorted.sort(BY_LENGTH);
        return sorted.get(sorted.size() / 2).length;
    }

    public static void main(String[] args) {
        for (int i = 0; i < TOWNS; i++) {
            List<Road> roads = new ArrayList<>();
            for (int j = 0; j < ROADS_PER_TOWN; j++) roads.add(new Road(nextRandom(TOWNS), 1 + nextRandom(1000)));
            MAP.add(roads);
        }
        int sum = 0;
        for (int i = 1; i <= SEARCHES; i++) sum += medianDistance(i);
        System.out.println("medians " + sum);
    }
}
