import java.util.Arrays;

/** Everything in main: a sieve, digits of pi and a knapsack. */
public class Puzzles {
    static final int SIEVE_LIMIT = 20_000_000;
    static final int DIGITS = 4000;
    static final int ITEMS = 4000;
    static final int CAPACITY = 50_000;

    public static void main(String[] args) {
        boolean[] composite = new boolean[SIEVE_LIMIT + 1];
        int primes = 0;
        for (int i = 2; i <= SIEVE_LIMIT; i++) {
            if (composite[i]) continue;
            primes++;
            for (int j = 2 * i; j <= SIEVE_LIMIT; j += i) composite[j] = true;
        }
        System.out.println("primes " + primes);

        int[] remainders = new int[10 * DIGITS / 3 + 1];
        Arrays.fill(remainders, 2);
        long sum = 0;
        for (int j = 0; j < DIGITS; j++) {
            int carry = 0;
            for (int i = remainders.length - 1; i >= 1; i--) {
                carry = 10 * remainders[i] + carry * i;
                remainders[i] = carry % (2 * i - 1);
                carry /= 2 * i - 1;
            }
            remainders[1] = carry % 10;
            sum = (sum * 10 + carry / 10) % 1_000_000_007;
        }
        System.out.println("pi " + sum);

        int[][] best = new int[2][CAPACITY + 1];
        for (int i = 1; i <= ITEMS; i++) {
            int weight = 1 + i * 37 % 401, worth = i * 91 % 503;
            int now = i & 1, before = 1 - now;
            for (int j = 0; j <= CAPACITY; j++) {
                best[now][j] = best[before][j];
                if (j >= weight && best[before][j - weight] + worth > best[now][j]) {
                    best[now][j] = best[before][j - weight] + worth;
                }
            }
        }
        System.out.println("knapsack " + best[0][CAPACITY]);
    }
}
