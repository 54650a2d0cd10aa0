public class Throws {
    public static void main(String[] args) {
        System.out.println(new java.util.ArrayList<Integer>().get(0));
    }
}
