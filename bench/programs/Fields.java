import java.util.Locale;

/** Strings: lines of fields are joined, split, rewritten and compared. */
public class Fields {
    static final int LINES = 600_000;
    static final String[] TOWNS = {"Aberdeen", "Bath", "Canterbury", "Derby", "Ely"};

    static long seed = 1;

    static int nextRandom(int limit) {
        seed = seed * 48271 % 2147483647;
        return (int) (seed % limit);
    }

    static String makeName() {
        StringBuilder name = new StringBuilder();
        for (int left = 4 + nextRandom(8); left > 0; left--) name.append((char) ('a' + nextRandom(26)));
        return name.toString();
    }

    static String makeLine(int number) {
        return number + ";  " + makeName() + " ;" + TOWNS[nextRandom(5)] + ";a <b> & \"c\"";
    }

    static String nextField(StringBuilder line) {
        int at = line.indexOf(";");
        if (at < 0) at = line.length();
        String field = line.substring(0, at).trim();
        line.delete(0, at + 1);
        return field;
    }

    static String escaped(String s) {
        StringBuilder result = new StringBuilder();
        for (int i = 0; i < s.length(); i++) {
            char c = s.charAt(i);
            switch (c) {
                case '<' -> result.append("&lt;");
                case '>' -> result.append("&gt;");
                case '&' -> result.append("&amp;");
                default -> result.append(c);
            }
        }
        return result.toString();
    }

    static String binary(int number) {
        String result = "";
        do {
            result = (char) ('0' + (number & 1)) + result;
            number >>= 1;
        } while (number != 0);
        return result;
    }

    static int hash(String s) {
        int result = 0;
        for (int i = 0; i < s.length(); i++) result = (result * 31 + s.charAt(i)) & 0xFFFFF;
        return result;
    }

    public static void main(String[] args) {
        long sum = 0;
        int coastal = 0;
        String last = "";
        for (int i = 1; i <= LINES; i++) {
            StringBuilder line = new StringBuilder(makeLine(i));
            int number = Integer.parseInt(nextField(line));
            String name = new StringBuilder(nextField(line)).reverse().toString().toUpperCase(Locale.ROOT);
            String town = nextField(line);
            if (name.compareTo(last) > 0) last = name;
            switch (town) {
                case "Aberdeen" -> coastal++;
                case "Bath", "Derby" -> sum += binary(number).length();
                default -> {}
            }
            String cell = "<td>" + escaped(name + " " + nextField(line)) + "</td>";
            sum += hash(cell) + cell.indexOf("&amp;") + 1;
        }
        System.out.println("last " + last);
        System.out.println("coastal " + coastal);
        System.out.println("sum " + sum);
    }
}
