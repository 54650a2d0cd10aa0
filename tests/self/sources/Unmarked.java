class Aardvark {
    public static void main(String[] args) {
        System.out.println("the first helper");
    }
}

class Unmarked {
    public static void main(String[] args) {
        System.out.println(42);
    }
}

class Zebra {
    public static void main(String[] args) {
        System.out.println("the last helper");
    }
}
