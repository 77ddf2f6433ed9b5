import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.*;
import java.util.regex.*;

/** Strings, numbers, formats, regular expressions and files. */
public class Texts {
    static void show(Object... items) { System.out.println(Arrays.deepToString(items)); }

    static void strings() {
        String text = " Größe, ΟΔΟΣ, 😀 ";
        show(text.strip(), text.toUpperCase(Locale.ROOT), text.toLowerCase(Locale.ROOT), text.hashCode(), text.codePointAt(14));
        show(text.indexOf(", "), text.lastIndexOf(','), text.compareTo(" Gro"), "ab".repeat(3), "aXb".replace("X", "--"));
        show(text.getBytes(StandardCharsets.UTF_8).length, new String(new byte[] {97, -61}, StandardCharsets.UTF_8));
        show(new StringBuilder("abc").insert(1, 2.5).reverse().deleteCharAt(0).append('x').append(7L));
        show(String.join("/", List.of("a", "b")), new StringJoiner(",", "<", ">").add("x"), "A".equalsIgnoreCase("a"));
        show(Character.isLetter('ж'), Character.toUpperCase('ÿ'), Character.getNumericValue('Ⅷ'), Character.digit('f', 16));
    }

    static void numbers() {
        show(1e7, 1e-3, 1e-4, 123456.789, -0.0, 0.1 + 0.2, 1f / 3, Double.MAX_VALUE, Double.MIN_VALUE, 0.0 / 0);
        show(Long.MIN_VALUE, Integer.toHexString(-1), Long.toString(-255, 16), Integer.parseInt("-80000000", 16));
        show(Integer.valueOf(127) == Integer.valueOf(127), Long.hashCode(-5), Double.compare(0.0, -0.0));
        show(Long.reverse(6), Integer.highestOneBit(100), Long.divideUnsigned(-1, 10), Double.parseDouble(" 1e3 "));
        show(Math.round(-2.5), Math.round(0.49999999999999994), Math.floorMod(-7, 3), Math.max(0.0, -0.0), Math.pow(2, 0.5));
        Random random = new Random(42);
        show(random.nextInt(), random.nextInt(10), random.nextInt(64), random.nextLong(), random.nextDouble(), random.nextFloat());
        for (Runnable wrong : List.<Runnable>of(() -> Integer.parseInt("2147483648"), () -> Math.addExact(1, Integer.MAX_VALUE),
                () -> String.format("%d", "x"), () -> String.format("%s %s", 1), () -> "abc".substring(2, 1))) {
            try {
                wrong.run();
            } catch (RuntimeException failure) {
                show(failure);
            }
        }
    }

    static void formats() {
        System.out.printf("%5d|%-5d|%05d|%+d|%,d|%(d|%x|%#X|%o%n", 1, 2, -3, 4, -1234567L, -5, (byte) -1, 255, 8);
        System.out.printf("%.2f|%8.3f|%.0f|%e|%.1E|%g|%g|%,.1f|%f%n", 2.675, -0.0005, 0.5, 12345.678, 0.0, 0.00001234, 12.5, 999999.96, 1 / 0.0);
        System.out.printf("%s|%S|%.2s|%c|%b|%b|%2$s|%<s|%%%n", null, "up", "long", 'c', null, 0);
    }

    static void expressions() {
        show("a,b,,c,,".split(","), "a,b,,c,,".split(",", -1), " a  b".split("\\s+"), "abc".split(""), "a:b:c".split(":", 2), "".split(","));
        show("a1b22".replaceAll("(\\d)+", "<$1>"), "aaa".replaceFirst("a*?a", "-"), "a.b".replaceAll(Pattern.quote("."), "\\$"));
        show("ab-12".matches("[a-c]+-\\d{1,2}"), "ABAB".matches("(?i)(ab)\\1"), "x😀".repeat(3_000_000).matches(".+x.{2}"), "fooBar".split("(?<=[a-z])(?=[A-Z])"));
        show("one two".replaceAll("\\b(\\w)", "[$1]"), "a\nb\n".replaceAll("(?m)^|$", "|"), "é1!".replaceAll("[^\\p{L}\\p{Punct}]", ""));
        for (Matcher pair = Pattern.compile("(?<key>\\w+)=(\\w+)?").matcher("a=1, bb=, c=3"); pair.find(); ) {
            show(pair.group("key"), pair.group(2), pair.start(), pair.end());
        }
    }

    static void files() throws IOException {
        File folder = new File("outer/inner"), file = new File(folder, "naïve.txt");
        show(folder.mkdirs(), file.exists(), file.getParent());
        try (PrintWriter out = new PrintWriter(new BufferedWriter(new FileWriter(file)))) {
            out.println("12 x 3.5");
            out.append("é".repeat(9000)).printf("\r\n%s", "end");
        }
        try (BufferedReader in = new BufferedReader(new FileReader(file))) {
            show(in.readLine(), in.readLine().length(), in.readLine(), in.readLine(), file.length(), folder.list());
        }
        try (Scanner in = new Scanner(file)) {
            show(in.nextInt(), in.hasNextInt(), in.next(), in.nextDouble(), in.nextLine(), in.hasNextLine());
        }
        try (RandomAccessFile data = new RandomAccessFile(file, "rw")) {
            data.setLength(2);
            data.seek(2);
            data.writeShort(-2);
            data.seek(0);
            show(data.readInt(), data.read());
        }
        show(folder.delete(), file.delete(), folder.delete());
        try {
            new FileInputStream(file);
        } catch (FileNotFoundException failure) {
            show(failure);
        }
    }

    public static void main(String[] arguments) throws IOException {
        strings();
        numbers();
        formats();
        expressions();
        files();
    }
}
