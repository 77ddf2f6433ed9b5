/** When class initialisers run, what they see, and what follows when one fails. */
public class Initializers {
    static int say(String text) {
        System.out.println(text);
        return text.length();
    }

    interface Plain { int PLAIN = say("Plain"); }
    interface Defaulted { int DEFAULTED = say("Defaulted"); default void act() {} }
    static class Base { static int base = say("Base"); static void inherited() {} }
    static class Derived extends Base implements Plain, Defaulted { static int derived = say("Derived"); }

    static class First {
        static final int[] TABLE = new int[Second.peek() + 2];
        static int size() { return TABLE == null ? -1 : TABLE.length; }
    }

    static class Second {
        static int seen = First.size();
        static int peek() { return seen; }
    }

    static class Broken {
        static int value = 1 / say("");
        static void touch() {}
    }

    static class Late { static final int[] SQUARES = {0, 1, 4, 9}; static { say("Late"); } }
    static class Never { static int value = say("Never"); }

    static class Optional {
        static int[] table;
        static { if (say("Optional") == 0) table = new int[3]; }
    }

    public static void main(String[] args) {
        Derived[] none = new Derived[1];
        say("tested " + (none[0] instanceof Derived) + " " + Derived.class.getSimpleName());
        Derived.inherited();
        new Derived();
        say("plain " + Derived.PLAIN);
        say("cycle " + First.size() + " " + Second.seen);
        for (int attempt = 0; attempt < 2; attempt++) {
            try {
                Broken.touch();
            } catch (ExceptionInInitializerError e) {
                say("failed: " + e.getCause());
            } catch (NoClassDefFoundError e) {
                say(e.getMessage());
            }
        }
        say("before the loop");
        int sum = 0;
        for (int i = 0; i < 4; i++) {
            if (i > 1) sum += Late.SQUARES[i];
            if (i > args.length + 9) sum += Never.value;
        }
        say("sum " + sum + " " + (Optional.table == null));
    }
}
