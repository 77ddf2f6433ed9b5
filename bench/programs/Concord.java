import java.util.BitSet;

/** Scans lines into a table of words, and finds how far apart neighbouring words are. */
public class Concord {
    static final int LINE_COUNT = 150_000;
    static final int TABLE_SIZE = 1021;
    static final String MARKS = " ,.;";

    static final class Entry {
        String name;
        int count;
        Entry next;
    }

    static final Entry[] TABLE = new Entry[TABLE_SIZE];
    static String line;
    static int position, seed = 1, distinct;
    static char ch;

    static int roll(int sides) {
        seed = (seed * 1103 + 12347) % 1_048_573;
        return seed % sides;
    }

    static void makeLine() {
        StringBuilder text = new StringBuilder();
        while (text.length() < 60) {
            for (int left = 2 + roll(5); left > 0; left--) text.append((char) ('a' + roll(4)));
            text.append(MARKS.charAt(roll(4))).append(' ');
        }
        line = text.toString();
        position = 0;
    }

    static void nextCh() {
        ch = position < line.length() ? line.charAt(position++) : 0;
    }

    static boolean isLetter(char c) {
        return c >= 'A' && c <= 'Z' || c >= 'a' && c <= 'z';
    }

    static String readWord() {
        while (!isLetter(ch) && ch != 0) nextCh();
        StringBuilder name = new StringBuilder();
        for (; isLetter(ch); nextCh()) name.append(Character.toUpperCase(ch));
        return name.toString();
    }

    static int hash(String name) {
        int h = 0;
        for (int i = 0; i < name.length(); i++) h = (h * 7 + name.charAt(i)) % TABLE_SIZE;
        return h;
    }

    static void enter(String name, int bucket) {
        Entry p = TABLE[bucket];
        while (p != null && !p.name.equals(name)) p = p.next;
        if (p == null) {
            p = new Entry();
            p.name = name;
            p.next = TABLE[bucket];
            TABLE[bucket] = p;
            distinct++;
        }
        p.count++;
    }

    static int distance(String a, String b) {
        int[] row = new int[b.length() + 1];
        for (int j = 0; j <= b.length(); j++) row[j] = j;
        for (int i = 1; i <= a.length(); i++) {
            int corner = row[0];
            row[0] = i;
            for (int j = 1; j <= b.length(); j++) {
                int best = corner + (a.charAt(i - 1) != b.charAt(j - 1) ? 1 : 0);
                best = Math.min(best, Math.min(row[j], row[j - 1]) + 1);
                corner = row[j];
                row[j] = best;
            }
        }
        return row[b.length()];
    }

    static String stem(String name) {
        return name.endsWith("AD") ? name.substring(0, name.length() - 2) : name;
    }

    static boolean usesOnly(String name, String other) {
        BitSet allowed = new BitSet(256), used = new BitSet(256);
        for (int i = 0; i < other.length(); i++) allowed.set(other.charAt(i));
        for (int i = 0; i < name.length(); i++) used.set(name.charAt(i));
        used.andNot(allowed);
        return used.isEmpty();
    }

    public static void main(String[] args) {
        String previous = "";
        int edits = 0, shared = 0;
        for (int number = 0; number < LINE_COUNT; number++) {
            makeLine();
            nextCh();
            for (String word = readWord(); !word.isEmpty(); word = readWord()) {
                String current = stem(word);
                enter(current, hash(current));
                edits += distance(previous, current);
                if (usesOnly(current, previous)) shared++;
                previous = current;
            }
        }
        System.out.println("distinct " + distinct);
        System.out.println("edits " + edits);
        System.out.println("shared " + shared);
    }
}
