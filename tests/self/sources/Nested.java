class Test {
    public static void main(String[] args) {
        System.out.println("the helper");
    }
}

public class Nested {
    public static class Check {
        public static void main(String[] args) {
            System.out.println("the nested class");
        }
    }

    public static void main(String[] args) {
        System.out.println(42);
    }
}

class Main {
    void main() {}
}
