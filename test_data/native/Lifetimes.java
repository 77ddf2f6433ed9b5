// optimized
/** Objects that look local but outlive their frame or their pass through a loop. */
public class Lifetimes {
    static final class Node {
        int value;
        Node next;
        Node(int value, Node next) { this.value = value; this.next = next; }
    }

    static final class Carrier extends RuntimeException {
        Node node;
    }

    static Node kept;
    static Node[] shelf = new Node[1];

    /** Overwrites the frames that have ended. */
    static int scribble(int depth) {
        int[] junk = {-1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1};
        return depth == 0 ? 0 : scribble(depth - 1) + last(junk, depth);
    }

    // These recurse, so that they are not inlined.
    static int last(int[] items, int n) { return n == 0 ? items[11] : last(items, n - 1); }
    static Node same(Node node, int n) { return n == 0 ? node : same(node, n - 1); }
    static Node second(Node node, int n) { return n == 0 ? node.next : second(node, n - 1); }
    static void keepThird(Node node, int n) { if (n == 0) kept = node.next.next; else keepThird(node, n - 1); }
    static Node wrap(Node node, int n) { return n == 0 ? new Node(0, node) : wrap(node, n - 1); }
    static void link(Node from, Node to, int n) { if (n == 0) from.next = to; else link(from, to, n - 1); }

    static void escape(int way) {
        switch (way) {
            case 0 -> kept = same(new Node(10, null), 2);
            case 1 -> kept = second(new Node(0, new Node(11, null)), 2);
            case 2 -> keepThird(new Node(0, new Node(0, new Node(12, null))), 2);
            case 3 -> kept = wrap(new Node(13, null), 2).next;
            case 4 -> {
                Node holder = new Node(0, null);
                link(holder, new Node(14, null), 2);
                kept = holder.next;
            }
            case 5 -> {
                System.arraycopy(new Node[] {new Node(15, null)}, 0, shelf, 0, 1);
                kept = shelf[0];
            }
            case 6 -> kept = new Node[] {new Node(16, null)}.clone()[0];
            case 7 -> {
                Carrier carrier = new Carrier();
                carrier.node = new Node(17, null);
                throw carrier;
            }
            default -> escape(way - 8);
        }
    }

    static void loops(int count) {
        Node previous = new Node(-1, null), holder = new Node(0, previous);
        Node[] slots = new Node[4];
        int sum = 0;
        for (int i = 0; i < count; i++) {
            Node a = new Node(i, null), b = new Node(i * i, null), c = new Node(i, null);
            sum = sum * 10 + previous.value + holder.next.value + c.value;
            previous = same(a, 1);
            holder.next = b;
            c.value += 100;
            slots[i] = new Node(i, null);
        }
        System.out.println(sum + " " + slots[0].value + " " + slots[3].value);
    }

    public static void main(String[] args) {
        for (int way = 8; way < 16; way++) {
            try {
                escape(way);
            } catch (Carrier carrier) {
                kept = carrier.node;
            }
            scribble(20);
            System.out.println(kept.value);
        }
        loops(4);

        // Enough garbage for many collections, with a list and its arrays alive throughout.
        Node list = null;
        int[][] rows = new int[200][];
        for (int i = 0; i < 2_000_000; i++) {
            kept = new Node(i, null);
            if (i % 1000 == 0) list = new Node(i, list);
            int[] row = new int[1 + i % 37];
            row[row.length - 1] += i;
            rows[i % 199] = row;
        }
        long sum = 0;
        for (; list != null; list = list.next) sum += list.value;
        for (int i = 0; i < 199; i++) for (int item : rows[i]) sum += item;
        System.out.println(sum);
    }
}
