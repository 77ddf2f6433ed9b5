/** Interfaces and small values: the bounds of a scene that is rebuilt for each frame. */
public class Shapes {
    static final int FRAMES = 3000;
    static final int DEPTH = 6;

    record Point(double x, double y) {}

    static final class Box {
        double lowX = 1e9, lowY = 1e9, highX = -1e9, highY = -1e9;

        void include(Point p) {
            if (p.x < lowX) lowX = p.x;
            if (p.y < lowY) lowY = p.y;
            if (p.x > highX) highX = p.x;
            if (p.y > highY) highY = p.y;
        }

        void include(Box other) {
            include(new Point(other.lowX, other.lowY));
            include(new Point(other.highX, other.highY));
        }
    }

    record Transform(double[][] cells) {
        static Transform shear(double slope, double shift) {
            return new Transform(new double[][] {{1, slope, 0}, {0, 1, shift}});
        }

        Point apply(Point p) {
            return new Point(
                cells[0][0] * p.x + cells[0][1] * p.y + cells[0][2],
                cells[1][0] * p.x + cells[1][1] * p.y + cells[1][2]);
        }

        Transform times(Transform b) {
            double[][] product = new double[2][3];
            for (int i = 0; i < 2; i++) {
                for (int j = 0; j < 3; j++) product[i][j] = cells[i][0] * b.cells[0][j] + cells[i][1] * b.cells[1][j];
                product[i][2] += cells[i][2];
            }
            return new Transform(product);
        }
    }

    interface Shape {
        Box bounds(Transform transform);
    }

    record Polygon(Point[] corners) implements Shape {
        static Polygon of(int count) {
            Point[] corners = new Point[count];
            for (int i = 0; i < count; i++) corners[i] = new Point(i, i * i % 7);
            return new Polygon(corners);
        }

        public Box bounds(Transform transform) {
            Box box = new Box();
            for (Point corner : corners) box.include(transform.apply(corner));
            return box;
        }
    }

    record Moved(Shape inner, Transform movement) implements Shape {
        public Box bounds(Transform transform) { return inner.bounds(transform.times(movement)); }
    }

    record Group(Shape... members) implements Shape {
        public Box bounds(Transform transform) {
            Box box = new Box();
            for (Shape member : members) box.include(member.bounds(transform));
            return box;
        }
    }

    static Shape build(int level, int key) {
        if (level == 0) return Polygon.of(3 + key % 6);
        Shape left = build(level - 1, key + 1);
        return new Group(left, new Moved(build(level - 1, key + 2), Transform.shear(key % 4 * 0.25, level)));
    }

    public static void main(String[] args) {
        long sum = 0;
        for (int frame = 1; frame <= FRAMES; frame++) {
            Shape scene = build(DEPTH, frame);
            for (int view = 1; view <= 20; view++) {
                Box box = scene.bounds(Transform.shear(view * 0.5, 0));
                sum += (long) ((box.highX - box.lowX) * (box.highY - box.lowY));
            }
        }
        System.out.println("area " + sum);
    }
}
