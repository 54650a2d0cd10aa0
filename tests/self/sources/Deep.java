public class Deep {
    static int depth(int calls) {
        return calls == 0 ? 0 : 1 + depth(calls - 1);
    }

    public static void main(String[] args) {
        System.out.println(depth(500042) - 500000);
    }
}
