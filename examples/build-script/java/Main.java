public class Main {
    public static void main(String[] args) {
        TRectangle shape = new TRectangle(6, 7);
        System.out.println("a " + Shapes.Describe(shape) + " of area " + shape.Area());
    }
}
