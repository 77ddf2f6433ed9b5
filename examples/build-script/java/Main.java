public class Main {
    public static void main(String[] args) {
        System.out.println("a " + Shapes.Describe(6, 7) + " of area " + Shapes.Area(6, 7));
    }
}
