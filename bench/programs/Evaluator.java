import java.util.ArrayList;
import java.util.List;

/** Classes, tagged values and exceptions: a tree-walking interpreter. */
public class Evaluator {
    static final class ScriptException extends RuntimeException {
        ScriptException(String message) { super(message); }
    }

    enum Kind { NUMBER, FLAG, TEXT }

    record Value(Kind kind, long number, boolean flag, String text) {
        static Value of(long number) { return new Value(Kind.NUMBER, number, false, ""); }
        static Value of(boolean flag) { return new Value(Kind.FLAG, 0, flag, ""); }

        long asNumber() {
            if (kind != Kind.NUMBER) throw new ScriptException("not a number: " + text);
            return number;
        }
    }

    static final class Scope {
        final List<String> names = new ArrayList<>();
        final List<Value> values = new ArrayList<>();
        final Scope outer;

        Scope(Scope outer) { this.outer = outer; }

        void define(String name, Value value) {
            names.add(name);
            values.add(value);
        }

        void assign(String name, Value value) {
            int at = names.indexOf(name);
            if (at >= 0) values.set(at, value);
            else define(name, value);
        }

        Value lookup(String name) {
            int at = names.indexOf(name);
            if (at >= 0) return values.get(at);
            if (outer == null) throw new ScriptException("unknown name " + name);
            return outer.lookup(name);
        }
    }

    interface Node {
        Value evaluate(Scope scope);
    }

    record Literal(Value value) implements Node {
        public Value evaluate(Scope scope) { return value; }
    }

    record Get(String name) implements Node {
        public Value evaluate(Scope scope) { return scope.lookup(name); }
    }

    record Put(String name, Node source) implements Node {
        public Value evaluate(Scope scope) {
            Value value = source.evaluate(scope);
            scope.assign(name, value);
            return value;
        }
    }

    record Op(Node left, char symbol, Node right) implements Node {
        public Value evaluate(Scope scope) {
            long a = left.evaluate(scope).asNumber();
            long b = right.evaluate(scope).asNumber();
            switch (symbol) {
                case '+': return Value.of(a + b);
                case '-': return Value.of(a - b);
                case '*': return Value.of(a * b);
                case '<': return Value.of(a < b);
                default:
                    if (b == 0) throw new ScriptException("division by zero");
                    return Value.of(a % b);
            }
        }
    }

    record Sequence(Node first, Node second) implements Node {
        public Value evaluate(Scope scope) {
            first.evaluate(scope);
            return second.evaluate(scope);
        }
    }

    record Loop(Node condition, Node body) implements Node {
        public Value evaluate(Scope scope) {
            Value last = Value.of(false);
            while (condition.evaluate(scope).flag) last = body.evaluate(scope);
            return last;
        }
    }

    record Attempt(Node body, Node handler) implements Node {
        public Value evaluate(Scope scope) {
            try {
                return body.evaluate(scope);
            } catch (ScriptException e) {
                scope.assign("error", Value.of(e.getMessage().length()));
                return handler.evaluate(scope);
            }
        }
    }

    record Choice(Node condition, Node then, Node otherwise) implements Node {
        public Value evaluate(Scope scope) {
            return condition.evaluate(scope).flag ? then.evaluate(scope) : otherwise.evaluate(scope);
        }
    }

    record Call(Node argument) implements Node {
        public Value evaluate(Scope scope) {
            Scope inner = new Scope(GLOBALS);
            inner.define("n", argument.evaluate(scope));
            return functionBody.evaluate(inner);
        }
    }

    static final Scope GLOBALS = new Scope(null);
    static Node functionBody;

    static Node num(long number) { return new Literal(Value.of(number)); }

    public static void main(String[] args) {
        Node n = new Get("n"), count = new Get("count");
        functionBody = new Choice(new Op(n, '<', num(2)), n,
            new Op(new Call(new Op(n, '-', num(1))), '+', new Call(new Op(n, '-', num(2)))));
        System.out.println("fibonacci " + new Call(num(31)).evaluate(GLOBALS).asNumber());

        GLOBALS.define("count", Value.of(0));
        GLOBALS.define("total", Value.of(0));
        Node risky = new Attempt(new Op(count, '%', new Op(count, '%', num(100))), new Get("error"));
        Node step = new Sequence(
            new Put("total", new Op(new Op(new Op(new Get("total"), '*', num(3)), '+', risky), '%', num(1_000_003))),
            new Put("count", new Op(count, '+', num(1))));
        new Loop(new Op(count, '<', num(4_000_000)), step).evaluate(GLOBALS);
        System.out.println("total " + GLOBALS.lookup("total").asNumber());
    }
}
